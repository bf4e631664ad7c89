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
    <line voice="wry" if="not is_elite(me) and not is_roaming(me)">Welcome to {$here}. That concludes the festivities.</line>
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
    <line voice="blunt">Don't know you. Doesn't mean I won't.</line>
    <line voice="blunt">That's a loud scarf. Are you?</line>
    <line voice="blunt">You're in my light. Talk or shift.</line>
    <line voice="blunt">Lost? Most are.</line>
    <line voice="florid">What wind has blown you hither, and may I write and thank it?</line>
    <line voice="florid">A new face! I shall need a whole fresh adjective.</line>
    <line voice="florid">Stand so, with the road still on you. I want to remember it for my diary.</line>
    <line voice="florid" if="not is_elite(me) and not is_roaming(me)">Welcome to {$here}, which until this moment lacked only yourself.</line>
    <line voice="anxious">Were you waving at me? I waved back, but I can say it was a fly.</line>
    <line voice="anxious">Good morning. Afternoon. Oh, I've spoilt it.</line>
    <line voice="anxious">I'm {first(me)}, if that's convenient.</line>
    <line voice="anxious">You're not from the guild, are you? I did post it.</line>
    <line voice="wry" if="not is_elite(me) and not is_roaming(me)">Of all the people in {$here}. Well, you weren't to know.</line>
    <line voice="wry">Good day. I'm one of the sights.</line>
    <line voice="wry">Do come and talk to me. I was in danger of getting something done.</line>
    <line voice="wry">I see that you dress to be found in snow.</line>
    <line voice="warm">You're new! Has anybody shown you where the water is?</line>
    <line voice="warm">Oh, your poor boots. I'm {first(me)}.</line>
    <line voice="warm">Hello! Somebody knitted that with love, and ran out of the first orange.</line>
    <line voice="warm">No need to hover, {say(address)}. Nobody bites before supper.</line>
    <line voice="weary">Hello. Don't mind if I lean.</line>
    <line voice="weary">A stranger. That's another name to forget.</line>
    <line voice="weary">If it's good news, you've the wrong person.</line>
    <line voice="weary">I'm {first(me)}. I have been since five this morning.</line>
    <line voice="grand">You have been told to ask for me, I expect.</line>
    <line voice="grand">I am at home to callers, wherever I happen to be standing.</line>
    <line voice="grand">You need not bow. I see that you had not been going to.</line>
    <line voice="grand">State your business, and then your name, if it is needed.</line>
    <line voice="gossipy">You'll be the one who was asking the way. It's all round.</line>
    <line voice="gossipy">Now whose are you? You've a look of the Tuckers about the chin.</line>
    <line voice="gossipy">Somebody new! Stand close, I've things that everyone else has heard.</line>
    <line voice="gossipy">I was just saying that we never get anybody, and I shall have to go round and take it back.</line>
    <line voice="precise">We have not met. I keep a list.</line>
    <line voice="precise">Good day. One question at a time, please, and in order of size.</line>
    <line voice="precise">You are the fourth person to address me today, and the first in orange.</line>
    <line voice="precise">{full(me)}. It is spelt as it ought to be.</line>
    <line voice="dreamy">Sh. No, it's gone. It was going to be a tune.</line>
    <line voice="dreamy">Hello. Did you see that cloud, or was it only for me?</line>
    <line voice="dreamy">I thought that you were a lantern, coming along by itself.</line>
    <line voice="dreamy">Have we met? It may not have happened yet.</line>
    <line if="trait(me, loyalty) gte 70">I can talk, so long as I don't leave this spot. I said I'd be on it.</line>
    <line if="trait(me, fellowship) gte 70">Somebody I don't know! I'd thought that I had run out.</line>
    <line if="trait(me, wanderlust) gte 70">Which road did you come by? Say it slowly.</line>
    <line if="trait(me, temper) gte 70">If it was you who moved my bucket, say so now. No? Then good day.</line>
    <line if="trait(me, defiance) gte 70">We've been told not to stand about talking to strangers. How long have you got?</line>
    <line if="trait(me, leadership) gte 70">You look spare. Stand there, and I'll find you something in a minute.</line>
    <line if="trait(me, luxury) gte 70">Forgive me if I keep my hands in my sleeves. I've just got them warm.</line>
    <line if="trait(me, curiosity) gte 70">Good day. What's in the left pocket? It hangs lower.</line>
    <line if="trait(me, vanity) gte 70">Yes, it's me. You'll have had me described.</line>
    <line if="trait(me, greed) gte 70">Good day. That one's free.</line>
    <line if="mood(me) lt 35">Hello. I got out of bed on the only side there is.</line>
    <line if="mood(me) lt 35">If you've come to cheer me up, two have tried.</line>
    <line if="mood(me) gte 65">Isn't it a day? I've said so to a horse already.</line>
    <line if="mood(me) gte 65">Hello! I've just found last year's toffee in this coat.</line>
    <line if="town_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">You've come to {$here}? On purpose?</line>
    <line if="town_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">First time in {$here}? Oh, I do envy you.</line>
    <line if="leads(me) and not is_elite(me) and not is_roaming(me)">If it's about {shop(me)}, it's me. If it's a complaint, I'm out.</line>
    <line if="is_elite(me)">You've come a long way to see an elder. We look better from the town.</line>
    <line if="is_elite(me)">A visitor, at {town(me)}! Somebody wake the others.</line>
    <line if="is_roaming(me)">Mind the guy ropes. Everyone does it once.</line>
    <line if="is_roaming(me)">Friend or foe? It's only for the log.</line>
    <line if="job(me) == 'baker' or job(me) == 'miller'">I won't shake hands, or you'll go about all day with the print of it.</line>
    <line if="job(me) == 'smith' or job(me) == 'striker' or job(me) == 'founder'">GOOD DAY. Sorry. It takes an hour to wear off.</line>
    <line if="job(me) == 'clerk' or job(me) == 'copyist' or job(me) == 'tallier'">One moment, I'm carrying a seven. There.</line>
    <line if="job(me) == 'porter' or job(me) == 'carter'">Is it heavy, and is it upstairs? Oh, you only want to talk.</line>
    <line if="job(me) == 'apprentice'">Me? Are you sure you don't want somebody who knows something?</line>
    <line if="job(me) == 'innkeeper'">Come in, come in, or if you're in, stay.</line>
    <line if="job(me) == 'ostler'">Whoa, there. Stand. Sorry, it's the only way I know to begin.</line>
    <line if="job(me) == 'cook' or job(me) == 'taster'">Open your mouth. Does that want salt? Thank you. Who are you?</line>
    <line if="job(me) == 'weaver' or job(me) == 'tailor' or job(me) == 'dyer'">Who dyed that? No, I'm only asking so as to avoid them.</line>
    <line if="job(me) == 'pawnbroker' or job(me) == 'valuer'">Boots, four. Bag, two. Scarf, sentimental. Good day.</line>
    <line if="job(me) == 'librarian' or job(me) == 'bookseller' or job(me) == 'binder'">Put your finger there a moment, I've nothing else to keep the
      place.</line>
    <line if="culture(me) == 'bell-ringing' and not is_elite(me) and not is_roaming(me)">Be quick, we've six minutes before the bells.</line>
    <line if="culture(me) == 'competitive hats' and not is_elite(me) and not is_roaming(me)">No hat? Never mind, we'll all look somewhere else.</line>
    <line if="culture(me) == 'keeping quiet' and not is_elite(me) and not is_roaming(me)">Good day. There, that's more than I said on Tuesday.</line>
    <line if="culture(me) == 'laying bets' and not is_elite(me) and not is_roaming(me)">A go-between, before noon on market week! That's twopence I've
      won.</line>
    <line if="culture(me) == 'by-laws' and not is_elite(me) and not is_roaming(me)">Good day. We have to say it, within nine feet.</line>
    <line if="culture(me) == 'public argument' and not is_elite(me) and not is_roaming(me)">Good day, and I'm prepared to defend that.</line>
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
    <line if="not is_elite(me) and not is_roaming(me)">Back in {$here}, or haven't you managed to leave?</line>
    <line opens="wisps">To and fro, to and fro. You'll end up a wisp, you will.</line>
    <line voice="blunt">Forget something?</line>
    <line voice="blunt">Still alive, then.</line>
    <line voice="blunt">You're wearing a groove.</line>
    <line voice="blunt">Spit it out. We're past manners.</line>
    <line voice="florid">Twice in one lifetime! The comet does less.</line>
    <line voice="florid">You return, as the swallow does, and to much the same spot.</line>
    <line voice="florid">Enter the go-between, left, with mud.</line>
    <line voice="florid">I knew your step, and my heart put on its hat.</line>
    <line voice="anxious">Hello again. Is it again? I don't want to presume.</line>
    <line voice="anxious">I've thought of what I should have said before, but it won't fit now.</line>
    <line voice="anxious">You're not cross? You walked up a bit like someone cross.</line>
    <line voice="anxious">Oh, good, I thought that you'd fallen in something.</line>
    <line voice="wry">We must stop meeting like this. I suggest by letter.</line>
    <line voice="wry">Back so soon. Was the rest of the world shut?</line>
    <line voice="wry">I kept your place. There was little demand.</line>
    <line voice="wry">Ah, my public.</line>
    <line voice="warm">It's you! I saved you a bit of something, and then I ate it.</line>
    <line voice="warm">You've caught the sun, {say(address)}. Or it's the scarf.</line>
    <line voice="warm">That button's still hanging by a thread. It's been on my mind.</line>
    <line voice="warm">Back safe. That's all I wanted to see.</line>
    <line voice="weary">Oh, we're doing this again.</line>
    <line voice="weary">I'm where you left me.</line>
    <line voice="weary">Is it tomorrow already?</line>
    <line voice="weary">You've been somewhere and come back, and I've been meaning to move that pail.</line>
    <line voice="grand">You are becoming a habit. I have very few.</line>
    <line voice="grand">I had not sent for you, but it shows the right instinct.</line>
    <line voice="grand">We are acquainted, I think. You stood just there.</line>
    <line voice="grand">You find me, once more, available.</line>
    <line voice="gossipy">Don't tell me where you've been. Well, do, and I'll say if it's right.</line>
    <line voice="gossipy">Just the person! No, I've nothing to say, I only want to be seen with you.</line>
    <line voice="gossipy">You've missed such a lot. Somebody's had a parcel.</line>
    <line voice="gossipy">I heard that you'd left, and under a cloud. I may have said it.</line>
    <line voice="precise">You were here before. I have left your page open.</line>
    <line voice="precise">To continue.</line>
    <line voice="precise">I have one correction to our last talk, but it is only a comma.</line>
    <line voice="precise">Good day again. The earlier one has not expired, but have both.</line>
    <line voice="dreamy">There you are. I'd left you by a gate, in my mind.</line>
    <line voice="dreamy">You keep coming round, like the moon, but lower.</line>
    <line voice="dreamy">Is this the same time as before, or another one?</line>
    <line voice="dreamy">Oh, good. I'd got your face nearly right.</line>
    <line if="trait(me, loyalty) gte 70">I said I'd be here if you wanted me, so I've not liked to go for my dinner.</line>
    <line if="trait(me, fellowship) gte 70">That's twice, so we're friends. When's your birthday?</line>
    <line if="trait(me, wanderlust) gte 70">You've new burrs on you. Where do they grow?</line>
    <line if="trait(me, temper) gte 70">You've just missed me shouting. There'll be another along.</line>
    <line if="trait(me, defiance) gte 70">I was told off for talking to you. So, where were we?</line>
    <line if="trait(me, leadership) gte 70">Good, you're back. Report.</line>
    <line if="trait(me, luxury) gte 70">You again, and just as I'd found the one spot out of the wind.</line>
    <line if="trait(me, curiosity) gte 70">Oh, good. I thought of five more questions as soon as you'd gone.</line>
    <line if="trait(me, vanity) gte 70">Couldn't keep away? No, people can't.</line>
    <line if="trait(me, greed) gte 70">You again. I should do you a season ticket.</line>
    <line if="mood(me) lt 35">Still me, I'm afraid.</line>
    <line if="mood(me) lt 35">You look well. I try not to hold it against people.</line>
    <line if="mood(me) gte 65">Hello again! I've been whistling since you left, and not because of it.</line>
    <line if="mood(me) gte 65">Back for more? I don't blame you.</line>
    <line if="town_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">You got out of {$here} and came back? Or haven't you found the
      way?</line>
    <line if="town_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I knew you'd stop on. {$here} gets people like that.</line>
    <line if="leads(me) and not is_elite(me) and not is_roaming(me)">Quickly, then. {shop(me)} can go ten minutes without me, and has never been tried
      at eleven.</line>
    <line if="is_elite(me)">The young person again. I had just dropped off.</line>
    <line if="is_elite(me)">Back at {town(me)}? At this rate you'll be getting a shawl.</line>
    <line if="is_roaming(me)">I heard you a field away. You'd never do for our line.</line>
    <line if="is_roaming(me)">Back again, and with all your fingers. Well done.</line>
    <line if="job(me) == 'baker' or job(me) == 'miller' or job(me) == 'cook'">You've a knack of turning up when something's just come out.</line>
    <line if="job(me) == 'clerk' or job(me) == 'copyist' or job(me) == 'tallier'">I'll put you down as ditto.</line>
    <line if="job(me) == 'porter' or job(me) == 'carter' or job(me) == 'pedlar'">You do more miles than I do, and with nothing on your back.</line>
    <line if="job(me) == 'apprentice'">You came back to me! Wait till I tell them.</line>
    <line if="job(me) == 'innkeeper'">That makes you a regular. You can have a peg.</line>
    <line if="job(me) == 'ostler'">The grey mare's been asking after you.</line>
    <line if="job(me) == 'storekeeper' or job(me) == 'pawnbroker'">They all come back. It's what the door's for.</line>
    <line>Hello, it's the scarf.</line>
    <line>I thought I saw something bright go past the end of the road.</line>
    <line>And what is it this time?</line>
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
    <line voice="blunt">You. Good. I don't say that to many.</line>
    <line voice="blunt">Anyone gives you trouble, give them my name.</line>
    <line voice="blunt">Still sorted. Thought you'd want to know.</line>
    <line voice="blunt">I owe you one. Don't let it go to your head.</line>
    <line voice="florid">Behold the hand that drew me from the ditch! May I see the other?</line>
    <line voice="florid">I have named a marrow for you, and it is doing wonderfully.</line>
    <line voice="florid">If I had a trumpet, you would be hearing it now.</line>
    <line voice="florid">Benefactor! I had a speech, but it has outgrown the daylight.</line>
    <line voice="anxious">It's still all right. I keep going and checking.</line>
    <line voice="anxious">I made you a card, but it looked too much, so I made a smaller one, and I've lost it.</line>
    <line voice="anxious">You haven't come to undo it, have you? No. Oh, good.</line>
    <line voice="anxious">I went a whole hour yesterday without dreading anything. That was you.</line>
    <line voice="wry">My rescuer. I'm told that I have become almost pleasant, and I hold you responsible.</line>
    <line voice="wry">I find that I'm still grateful. I had expected it to clear up.</line>
    <line voice="wry">Ah, the only person who ever did what I asked.</line>
    <line voice="wry">I speak well of you, you know. People think that I'm ill.</line>
    <line voice="warm">Come here and be looked at. I tell everybody about you.</line>
    <line voice="warm">I'm knitting you something. Don't ask what, it hasn't decided.</line>
    <line voice="warm">There's my good turn, walking about on two legs!</line>
    <line voice="warm">I think of you whenever I put the kettle on, so that's a lot.</line>
    <line voice="weary">It's you. I'd get up, and for you I nearly mean it.</line>
    <line voice="weary">One thing went right this year, and here it comes.</line>
    <line voice="weary">I've other troubles now, but they're a nice change.</line>
    <line voice="weary">I caught myself looking forward to something. I suppose that's your doing.</line>
    <line voice="grand">I do not forget a service. I have someone remind me.</line>
    <line voice="grand">You may use my name, in moderation.</line>
    <line voice="grand">Ah, my go-between. I have been asked where I got you.</line>
    <line voice="grand">You gave satisfaction. I have said so in writing.</line>
    <line voice="gossipy">Here's the one I was telling you about! Oh, they've gone.</line>
    <line voice="gossipy">Three people have asked me what you're really like, and I've told them three things.</line>
    <line voice="gossipy">You've quite spoilt me for news. I was the best story I had.</line>
    <line voice="gossipy">Not a bad word have I said about you, and you know what that costs me.</line>
    <line voice="precise">I have reviewed your work at intervals, and it is still correct.</line>
    <line voice="precise">The matter remains closed. I sometimes get it out to look at.</line>
    <line voice="precise">You were paid in full, and yet there seems to be a remainder.</line>
    <line voice="precise">I am eleven per cent happier. I thought that you should have the figure.</line>
    <line voice="dreamy">Oh, it's you, from when things got better.</line>
    <line voice="dreamy">I put you in a dream the other night, as a bridge.</line>
    <line voice="dreamy">It's so roomy, not minding about it any more.</line>
    <line voice="dreamy">I wave to orange things now, in case.</line>
    <line if="trait(me, loyalty) gte 70">You stood by me, so that's for life. I'm sorry if it's inconvenient.</line>
    <line if="trait(me, fellowship) gte 70">You're coming to us at midwinter. It's all arranged, you're next to Gran.</line>
    <line if="trait(me, temper) gte 70">Somebody called you a busybody, and I've been asked to pay for the fence.</line>
    <line if="trait(me, leadership) gte 70">We made a good job of that, you and I. You did the walking.</line>
    <line if="trait(me, curiosity) gte 70">I still don't see how you did it. Go through it again, from the door.</line>
    <line if="trait(me, vanity) gte 70">They tell me that I look years younger since. Do you think so? How many?</line>
    <line if="trait(me, greed) gte 70">I've thought about what I paid you, and I hardly mind at all.</line>
    <line if="trait(me, luxury) gte 70">I've been sleeping till nine, thanks to you. It used to be only half past eight.</line>
    <line if="trait(me, wanderlust) gte 70">I follow you on the map, you know. You're the orange pin.</line>
    <line if="trait(me, defiance) gte 70">I'm told that one thanks a go-between only once. Thank you. Thank you.</line>
    <line if="mood(me) lt 35">It's not been much of a week, but I do get out what you did and look at it.</line>
    <line if="is_elite(me)">At my age one doesn't expect things to be put right. It has quite upset my plans.</line>
    <line if="is_roaming(me)">There's a place at our fire for you, on the side away from the smoke.</line>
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
    <line voice="blunt">Something's wrong, and it's not mending itself.</line>
    <line voice="blunt">You fix things? I've a thing.</line>
    <line voice="blunt">I need help. There, I've said it.</line>
    <line voice="blunt">Don't wander off. I want you.</line>
    <line voice="florid">And yet there is a worm in this apple, and I long to introduce you.</line>
    <line voice="florid">You come upon me in my third act, where all seems lost.</line>
    <line voice="florid">That sound was a sigh. I have others.</line>
    <line voice="florid">Had I but a messenger! I say it daily, and today it has worked.</line>
    <line voice="anxious">Could I ask you something? Not that, that wasn't it.</line>
    <line voice="anxious">I don't want to be a nuisance, but I think I'm going to be.</line>
    <line voice="anxious">If somebody needed help, how would they bring it up?</line>
    <line voice="anxious">It isn't an emergency. It only feels like one, all the time.</line>
    <line voice="wry">I have a small disaster on hand, if you collect them.</line>
    <line voice="wry">I had hoped to get through life without a go-between. So much for that.</line>
    <line voice="wry">You'll be sorry to hear that I could use you.</line>
    <line voice="wry">Everything is fine, apart from the obvious, which I'd be happy to explain.</line>
    <line voice="warm">Now, I wouldn't ask, only I've been fretting.</line>
    <line voice="warm">I'm better at other people's troubles. Would you look at one of mine?</line>
    <line voice="warm">You'll say if you're busy, won't you? Only I'm in a bit of a pickle.</line>
    <line voice="warm">I've been putting a brave face on something, and it's starting to ache.</line>
    <line voice="weary">There's a thing. There's always a thing, but this one's mine.</line>
    <line voice="weary">I've tried ignoring it, and I've tried lying down. That leaves you.</line>
    <line voice="weary">If you're taking on troubles, I've one that's hardly been off my back.</line>
    <line voice="weary">I wasn't going to mention it, but not mentioning it is such work.</line>
    <line voice="grand">There is a small commission, which I am minded to bestow.</line>
    <line voice="grand">Something has been allowed to go wrong.</line>
    <line voice="grand">I am told that people confide in you. I might try it.</line>
    <line voice="grand">You will have noticed that I am bearing up.</line>
    <line voice="gossipy">And you'll never guess who needs a go-between.</line>
    <line voice="gossipy">I've something to tell you, and for once it's first hand.</line>
    <line voice="gossipy">Ask me what's up. Go on, I'm bursting.</line>
    <line voice="gossipy">There's a thing going on, and I'm sorry to say that I've the best seat.</line>
    <line voice="precise">I have a problem, in two parts, of which you could be the second.</line>
    <line voice="precise">There is a discrepancy between how things are and how I left them.</line>
    <line voice="precise">I require assistance. I have ruled out the alternatives.</line>
    <line voice="precise">When you have a moment, I need about six.</line>
    <line voice="dreamy">Something's the matter. It's been following me about like a calf.</line>
    <line voice="dreamy">I think I've been waiting for you. I thought it was for rain.</line>
    <line voice="dreamy">There's a stone in my day, and I can't shake it out.</line>
    <line voice="dreamy">Would you hold a worry for me? It's quite tame.</line>
    <line if="trait(me, loyalty) gte 70">I don't like to carry tales, but there's something I can't see my way round.</line>
    <line if="trait(me, fellowship) gte 70">I've told all my friends my trouble, and they've been lovely, and it's still there.</line>
    <line if="trait(me, wanderlust) gte 70">You get about. There's something that needs somebody who does.</line>
    <line if="trait(me, defiance) gte 70">I've been advised to let a certain matter drop. So I'd like a word.</line>
    <line if="trait(me, leadership) gte 70">I have a job for somebody, and I've picked you.</line>
    <line if="trait(me, luxury) gte 70">Something has been putting me off my breakfast, and I won't have that.</line>
    <line if="trait(me, curiosity) gte 70">How does one go about hiring you? I ask partly because I need to.</line>
    <line if="trait(me, vanity) gte 70">You'd never know it to look at me, but I have a worry.</line>
    <line if="trait(me, greed) gte 70">What do you charge for listening? Nothing? Then I've something to tell you.</line>
    <line if="mood(me) lt 35">And it's all gone wrong, if you were wondering.</line>
    <line if="is_elite(me)">People bring their troubles to an elder. Nobody says where we're to take ours.</line>
    <line if="is_roaming(me)">I can manage bogs and bad weather. This is something else, and I need help.</line>
    <line if="leads(me) and not is_elite(me) and not is_roaming(me)">I can't say this in front of the staff, but I'm stuck.</line>
  </lines>
</game>
