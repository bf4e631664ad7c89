<game>
  <!-- The first thing that anyone says. They may be indoors or out, at any hour, in any of the three dimensions. -->
  <lines id="greet">
    <line voice="blunt">Well? You've stopped, so you want something.</line>
    <line voice="blunt">{first(me)}. That's me introduced. Your turn, and keep it short.</line>
    <line voice="blunt">If you're selling, no. If you're asking, ask.</line>
    <line voice="florid">A stranger, and in orange! It is as if the sunset had come round in person.</line>
    <line voice="florid">Hail, {say(address)}! You find me between two thoughts, and I can spare you the whole interval.</line>
    <line voice="florid">{full(me)}, at your service, at your disposal and, if you will move that foot, at your feet.</line>
    <line voice="anxious">Oh! Is it about me? It's all right if it is, only I'd like to sit down.</line>
    <line voice="anxious">Hello. Sorry. Was I in the way, or did you mean to come here?</line>
    <line voice="anxious" opens="scarf">That's a go-between's scarf, isn't it? Nobody's sent me anything, have they?</line>
    <line voice="wry">A new face. We had nearly finished with the old ones.</line>
    <line voice="wry">You have the look of someone about to ask where something is.</line>
    <line voice="wry" opens="scarf">Ah, the orange scarf. Who isn't speaking to whom?</line>
    <line voice="wry">Welcome to {$here}. That concludes the festivities.</line>
    <line voice="warm">Hello, {say(address)}! You look as if you'd walked all of it.</line>
    <line voice="warm">There's a face I don't know. I'm {first(me)}, so that's one of us put right.</line>
    <line voice="warm">Come round this side, {say(address)}, out of the draught.</line>
    <line voice="weary">Hello. I'd put more into it, but it has to last all day.</line>
    <line voice="weary">Go on, then. I had only just stopped, but go on.</line>
    <line voice="weary">You'll be wanting something. It's all right, everybody does.</line>
    <line voice="weary">I saw you coming, and I thought, that'll be for me.</line>
    <line voice="grand">You may approach. That will do.</line>
    <line voice="grand">You are addressing {full(me)}. Take a moment, if you need one.</line>
    <line voice="grand">I do not believe that we have been introduced. I am prepared to overlook it.</line>
    <line voice="gossipy">You're the go-between! I'd heard taller.</line>
    <line voice="gossipy">Now don't tell me who you are, I've had three versions and I want to guess.</line>
    <line voice="gossipy">Ooh, a stranger. Who have you been to so far, and what did they say?</line>
    <line voice="precise">Good day. That is a wish, and not a report.</line>
    <line voice="precise">{full(me)}, {job(me)}. I can give you four minutes.</line>
    <line voice="precise">One end of your scarf is longer than the other. There, now I can attend.</line>
    <line voice="dreamy">Oh, hello. I was a long way off, but I can come back.</line>
    <line voice="dreamy">You smell of road. Is it still going where it was?</line>
    <line voice="dreamy" opens="ember">That's just the colour of the sky in Ember. Hello, I should have said that first.</line>
    <line if="mood(me) lt 35">Good day, or so I'm told.</line>
    <line if="mood(me) lt 35">You haven't caught me at my best. Nobody has, lately.</line>
    <line if="mood(me) gte 65">Hello! I've had two yolks in one egg, and I'm ready for anything.</line>
    <line if="mood(me) gte 65">Was I humming? I'm told I do.</line>
    <line>How do. {first(me)}, of {shop(me)}.</line>
    <line>{say(oath)} You do come up quietly, for someone in that colour.</line>
    <line>Good day to you, {say(address)}.</line>
    <line opens="scarf">My gran always said to be civil to an orange scarf. So, good day.</line>
    <line opens="tock">Oh, it's a person. I heard a buckle clink, and took you for that brass fellow, Tock.</line>
    <line opens="creases">You're a bit crumpled. Have you come through a Crease, or is it just how you pack?</line>
  </lines>

  <lines id="greet_again">
    <line voice="blunt">You. What now?</line>
    <line voice="blunt">Back, are you? Get on with it.</line>
    <line voice="blunt">I've said hello to you once. It still stands.</line>
    <line voice="florid">The wanderer returns! I had begun an elegy, but it will do for someone else.</line>
    <line voice="florid">Again that scarf, like a marigold on a ploughed field!</line>
    <line voice="florid">Ah, {say(address)}! The hours since we parted have gone by on their hands and knees.</line>
    <line voice="anxious">Was it something I said last time? I've been going over it.</line>
    <line voice="anxious">Oh, it's you. That's good, I've done you before.</line>
    <line voice="anxious">You've come back. People don't, as a rule, unless I've got something wrong.</line>
    <line voice="wry">You again. People will say that I'm interesting.</line>
    <line voice="wry">Still here? We shall have to put you on the map.</line>
    <line voice="wry">Ah. I thought that it had been peaceful.</line>
    <line voice="wry">Come for the second half? It's much like the first.</line>
    <line voice="warm">There you are! I was only saying, I hope that one's had some dinner.</line>
    <line voice="warm">Hello again, {say(address)}. How are the feet?</line>
    <line voice="warm">I'd know that scarf anywhere. Come and tell me how you've been.</line>
    <line voice="weary">You again. I don't know where you find the legs.</line>
    <line voice="weary">Nothing has happened since. I've been here for all of it.</line>
    <line voice="weary">Hello. Same as before, only later.</line>
    <line voice="weary">Round you come, like washday.</line>
    <line voice="grand">Ah, the go-between. You see, I remember people.</line>
    <line voice="grand">You have called before. I do not say it as a reproach.</line>
    <line voice="grand">You may resume, {say(address)}.</line>
    <line voice="gossipy">There you are! You've been seen, you know. All over.</line>
    <line voice="gossipy">Back again? Somebody's said something, I can tell by your ears.</line>
    <line voice="gossipy">I've been telling everyone about you. Stop me if any of it comes back.</line>
    <line voice="precise">We have met. I propose that we take the greetings as read.</line>
    <line voice="precise">You again, and with mud of a different colour.</line>
    <line voice="precise">Good day. Is this new business, or matters arising?</line>
    <line voice="dreamy">Oh, you're real. I had put you down as something I ate.</line>
    <line voice="dreamy">Have you been away, or did I blink?</line>
    <line voice="dreamy">I was just thinking of something orange, and here you are.</line>
    <line if="mood(me) lt 35">Oh, it's you. Don't ask how I am, I might tell you.</line>
    <line if="mood(me) lt 35">Hello again. No, no better.</line>
    <line if="mood(me) gte 65">Here's my go-between! I call you that. I hope you don't mind.</line>
    <line if="mood(me) gte 65">You again, and it's still a good week. You may be lucky.</line>
    <line>Hello again, {say(address)}.</line>
    <line>{say(oath)} Do you never sit down?</line>
    <line>Still going between, then?</line>
    <line>Back in {$here}, or haven't you managed to leave?</line>
    <line opens="wisps">To and fro, to and fro. You'll end up a wisp, you will.</line>
  </lines>

  <lines id="greet_grateful">
    <line voice="blunt">You did right by me. I shan't go on about it, but it's there.</line>
    <line voice="florid">My deliverer! I have put you in a poem, where you rhyme with almost nothing.</line>
    <line voice="anxious">Did I thank you properly? I did it several times, but I wasn't happy with any of them.</line>
    <line voice="wry">It's you. I have had nothing to complain of since, and it has left a gap in my evenings.</line>
    <line voice="warm">Here's the one who sorted me out! There's a chair at ours for you, any night you like.</line>
    <line voice="weary">I slept right through, after what you did. I'd forgotten that there was a far end to it.</line>
    <line voice="grand">You were once of service to me. I have mentioned it in quite good houses.</line>
    <line voice="gossipy">I've told everyone what you did for me. There's a wolf in it now, I hope that's all right.</line>
    <line voice="precise">I have you down as owed one good turn. I carry it forward every week.</line>
    <line voice="dreamy">I keep feeling for that old worry, like a tooth, and there's only a nice smooth place.</line>
    <line>I was hoping that you'd come by. It has all held, you know.</line>
    <line>I can't see a carrot now without thinking kindly of you.</line>
  </lines>

  <lines id="greet_thief">
    <line voice="blunt">Thief. Say what you want from there.</line>
    <line voice="florid">So this is the magpie of {$here}! And in such plumage.</line>
    <line voice="anxious">I haven't got anything! Well, a button. Please don't.</line>
    <line voice="wry">Do stay and talk. I'll just stand with my back to my pockets.</line>
    <line voice="warm">Oh, {say(address)}, I heard. If you were short, you only had to say.</line>
    <line voice="weary">You're the one who takes things. Now I shall have to count everything again.</line>
    <line voice="grand">I have been told what you are. You will oblige me by clapping until you leave.</line>
    <line voice="gossipy">It's you, that was caught! Did you really have it up your jumper?</line>
    <line voice="precise">I have eleven articles about me. I shall have eleven when you go.</line>
    <line voice="dreamy">They say that things follow you out of shops. I should put a stop to it.</line>
    <line>All {$here} knows what you did. Pay your fine, and we can start forgetting.</line>
    <line>That's a poor colour to go stealing in.</line>
  </lines>

  <!-- Follows any of the greetings, and must fit any request. -->
  <lines id="troubled">
    <line voice="blunt">I've got a problem. You'll do.</line>
    <line voice="blunt">There's a job wants doing, and I can't do it.</line>
    <line voice="blunt">Ask me what's wrong. I'm not going to hint.</line>
    <line voice="florid">But mark this brow! There is a cloud on it, and you have not asked.</line>
    <line voice="florid">You see me smile. It is a painted door, {say(address)}, and behind it all is ruin.</line>
    <line voice="florid">I bear a burden, and I have been looking for someone to bear it at.</line>
    <line voice="anxious">There is a thing, actually. It's probably nothing. It's been nothing for weeks now.</line>
    <line voice="anxious">You don't take on, well, troubles, do you? Only I've one ready.</line>
    <line voice="anxious">I've been practising how to ask you something, and it has all gone.</line>
    <line voice="wry">As it happens, I have a difficulty. I've reared it from an egg.</line>
    <line voice="wry">I don't suppose that you are short of other people's problems?</line>
    <line voice="wry">I am bearing something in silence, by the way. Do ask.</line>
    <line voice="wry">My affairs have reached the stage where a passer-by could only improve them.</line>
    <line voice="warm">I hate to put on you, {say(address)}, but I could do with a hand.</line>
    <line voice="warm">When you've got your breath, there's something I'd be glad to talk over.</line>
    <line voice="warm">I'm not quite myself, to tell the truth, and you've a listening sort of face.</line>
    <line voice="weary">There's a thing I keep hoping will go away. It has unpacked.</line>
    <line voice="weary">I've something on my mind, and it's no lighter for being carried about.</line>
    <line voice="weary">I could tell you what's the matter. It's the only thing I have the strength for.</line>
    <line voice="weary">I was awake at three again, with the usual.</line>
    <line voice="grand">A matter has arisen. You may enquire into it.</line>
    <line voice="grand">I am not in difficulties. I am, however, adjacent to one.</line>
    <line voice="grand">It is possible that I have a use for you.</line>
    <line voice="gossipy">I know somebody who's in a fix. Come closer. It's me.</line>
    <line voice="gossipy">There's one story in {town(me)} that I haven't passed on, and that's because I'm in it.</line>
    <line voice="gossipy">Has anyone said anything about my trouble? No? Then you can have it fresh.</line>
    <line voice="precise">I have one item outstanding, and it falls within your line of work.</line>
    <line voice="precise">Something is wrong. I have checked, and it is not me.</line>
    <line voice="precise">I should like to consult you. I have put the facts in order.</line>
    <line voice="dreamy">There's something I keep walking round, in my head. I've worn quite a path.</line>
    <line voice="dreamy">I knew that I was unhappy about something, and seeing you has brought it back.</line>
    <line voice="dreamy">I tied a knot in my sleeve to ask somebody for help. You could be who it's for.</line>
    <line>You wouldn't have time for a bit of trouble, would you? Mine, I mean.</line>
    <line>I've been looking out for that scarf since Tuesday. I need a go-between.</line>
    <line>{say(oath)} I nearly let you go without asking. Could you help me with something?</line>
    <line>Before you go, there's a thing I can't manage by myself.</line>
    <line if="mood(me) lt 35">I'm at my wits' end, and it wasn't a long walk. Will you hear about it?</line>
    <line if="mood(me) gte 65">I've only the one worry in the world, if you'd care to make it none.</line>
    <line if="trait(me, temper) gte 60">And if I don't tell somebody what's the matter, I shall kick something.</line>
    <line opens="scarf">They say that an orange scarf has to listen, if asked. I'm asking.</line>
  </lines>
</game>
