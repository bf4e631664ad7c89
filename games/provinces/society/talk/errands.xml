<game>
  <!-- These come before and after every kind of request, so they say nothing of the subject. -->
  <lines id="preamble">
    <line voice="blunt">Right. Listen.</line>
    <line voice="blunt">I'll say this once.</line>
    <line voice="blunt">Here it is.</line>
    <line voice="florid">Attend, and I shall unfold.</line>
    <line voice="florid">Where to begin? With a sigh, I think.</line>
    <line voice="florid">Lend me both ears, {say(address)}.</line>
    <line voice="anxious">Promise that you won't laugh.</line>
    <line voice="anxious">Well. Oh dear. Here goes.</line>
    <line voice="anxious">Stop me if I'm doing it wrong.</line>
    <line voice="wry">You'll enjoy this. I haven't.</line>
    <line voice="wry">I'll give you the version in which I come out best.</line>
    <line voice="wry">You have only yourself to blame for asking.</line>
    <line voice="wry">Do stop me if you've lived this one.</line>
    <line voice="warm">You're kind to ask, {say(address)}.</line>
    <line voice="warm">Come here, and I'll tell you.</line>
    <line voice="warm">It'll do me good just to say it.</line>
    <line voice="weary">I'll go through it once more.</line>
    <line voice="weary">Lean on something.</line>
    <line voice="weary">Well, it's this, on top of everything.</line>
    <line voice="weary">Let me get my breath first.</line>
    <line voice="grand">You will not interrupt.</line>
    <line voice="grand">I shall take you into my confidence. Wipe your feet.</line>
    <line voice="grand">The position is as follows.</line>
    <line voice="gossipy">Now, this goes no further.</line>
    <line voice="gossipy">Is anyone listening? Pity.</line>
    <line voice="gossipy">You'll only hear it wrong from someone else.</line>
    <line voice="precise">The facts are these.</line>
    <line voice="precise">I shall take questions at the end.</line>
    <line voice="precise">First, the background.</line>
    <line voice="dreamy">It goes like this, I think.</line>
    <line voice="dreamy">Wait, I had the beginning a moment ago.</line>
    <line voice="dreamy">I've only ever told this to a cow.</line>
    <line>Well, since you ask.</line>
    <line>It's soon told.</line>
    <line>{say(oath)} Where do I start?</line>
    <line>You'll have heard worse, in your line.</line>
    <line if="trait(me, temper) gte 60">I shall try to say this without shouting.</line>
    <line if="mood(me) lt 35">I've been carrying this about for a while.</line>
    <line voice="blunt">Short version.</line>
    <line voice="blunt">No questions till I've done.</line>
    <line voice="blunt">Pin your ears back.</line>
    <line voice="blunt">It's stupid, but here goes.</line>
    <line voice="florid">Picture, if you can bear to, the following.</line>
    <line voice="florid">It is a tale to make a gatepost weep.</line>
    <line voice="florid">Let the lamps be lowered.</line>
    <line voice="florid">I shall be brief, by my standards.</line>
    <line voice="anxious">I've written it on my hand, but it's run.</line>
    <line voice="anxious">You won't think less of me? You hardly could, we've barely met.</line>
    <line voice="anxious">I'll say it quickly, and then it's said.</line>
    <line voice="anxious">It may be my fault. I'll just put that first.</line>
    <line voice="wry">It's a comedy, from the outside.</line>
    <line voice="wry">I'll leave out the parts where I sigh.</line>
    <line voice="wry">I had better tell it before it gets any sillier.</line>
    <line voice="wry">You may want to arrange your face.</line>
    <line voice="warm">Well, you'll understand, I know.</line>
    <line voice="warm">Have a peppermint, and I'll tell you.</line>
    <line voice="warm">Nobody's meant any harm, mind.</line>
    <line voice="warm">Oh, it's a silly thing, {say(address)}.</line>
    <line voice="weary">It doesn't improve with telling.</line>
    <line voice="weary">I'll start in the middle. It's nearer.</line>
    <line voice="weary">You'll wish you hadn't.</line>
    <line voice="weary">Same as it was yesterday, but you weren't here.</line>
    <line voice="grand">What follows is not for the servants.</line>
    <line voice="grand">I shall state it once, and you will grasp it.</line>
    <line voice="grand">You may stand easy for this.</line>
    <line voice="grand">It is beneath me, but it has begun to rise.</line>
    <line voice="gossipy">Well! Are you comfortable?</line>
    <line voice="gossipy">Look as if we're talking about the weather.</line>
    <line voice="gossipy">I'll have to use real names.</line>
    <line voice="gossipy">I've only told five people this.</line>
    <line voice="precise">I shall keep to what can be proved.</line>
    <line voice="precise">In order of occurrence, then.</line>
    <line voice="precise">This takes fifty seconds. I have timed it.</line>
    <line voice="precise">I omit the weather.</line>
    <line voice="dreamy">It sounds like something that happened to somebody else.</line>
    <line voice="dreamy">Let me find the end of the wool.</line>
    <line voice="dreamy">I'll shut my eyes, it comes out straighter.</line>
    <line voice="dreamy">It's a sort of grey shape, but I'll try it in words.</line>
    <line if="trait(me, loyalty) gte 70">I feel a sneak, even saying it.</line>
    <line if="trait(me, fellowship) gte 70">I feel as if I'd known you for years, so here it is.</line>
    <line if="trait(me, wanderlust) gte 70">You'll have met odder things on the road.</line>
    <line if="trait(me, defiance) gte 70">I've been asked not to go on about this.</line>
    <line if="trait(me, leadership) gte 70">Here's the situation, and then I'll tell you your part.</line>
    <line if="trait(me, luxury) gte 70">Let me get comfortable first. There.</line>
    <line if="trait(me, curiosity) gte 70">I'd be fascinated, if it were happening to anyone else.</line>
    <line if="trait(me, vanity) gte 70">You'll wonder that it could happen to me, of all people.</line>
    <line if="trait(me, greed) gte 70">I'll be quick, in case you charge by the hour.</line>
    <line if="mood(me) gte 65">I can almost laugh about it, today.</line>
    <line if="mood(me) lt 35">I don't expect that anything can be done.</line>
    <line if="is_elite(me)">You'd think that I would be past this sort of thing.</line>
    <line if="is_roaming(me)">This doesn't go in the log.</line>
    <line if="culture(me) == 'keeping quiet' and not is_elite(me) and not is_roaming(me)">We don't talk about things here, so bear with me.</line>
    <line if="culture(me) == 'public argument' and not is_elite(me) and not is_roaming(me)">I'll put the case, and you're not to take the other
      side.</line>
  </lines>

  <lines id="terms">
    <line voice="blunt">{$what}. When it's done.</line>
    <line voice="blunt">The pay's {$what}. Don't haggle.</line>
    <line voice="blunt">{$what} in it for you. Yes or no?</line>
    <line voice="florid">My undying gratitude shall be yours, and also {$what}.</line>
    <line voice="florid">I shall shower you with {$what}, slowly, so that they last.</line>
    <line voice="florid">What is money? In this case, {$what}.</line>
    <line voice="anxious">Would {$what} be rude? I didn't know who to ask.</line>
    <line voice="anxious">I've got {$what} put by. I've washed them.</line>
    <line voice="anxious">I can pay {$what}, if that's what one does.</line>
    <line voice="wry">Virtue is its own reward, but I'll add {$what}.</line>
    <line voice="wry">I value my peace of mind at {$what}, it turns out.</line>
    <line voice="wry">There's {$what} in it, and the anecdote.</line>
    <line voice="wry">I can offer {$what}, and a marked absence of speeches.</line>
    <line voice="warm">You'll take {$what} for it, and no arguing.</line>
    <line voice="warm">I've {$what} in the teapot, and I'd like you to have them.</line>
    <line voice="warm">I'd see you right, {say(address)}. Say {$what}?</line>
    <line voice="weary">I can run to {$what}. It's the only running I do.</line>
    <line voice="weary">{$what}. They would only have gone on the roof.</line>
    <line voice="weary">It's worth {$what} to me to stop thinking about it.</line>
    <line voice="weary">I've {$what}, if I can find where I put them down.</line>
    <line voice="grand">One does not discuss money. It will be {$what}.</line>
    <line voice="grand">You will find me not ungenerous, to the extent of {$what}.</line>
    <line voice="grand">There is an honorarium of {$what}.</line>
    <line voice="gossipy">I'll give you {$what}, but if anyone asks, it was double.</line>
    <line voice="gossipy">It's {$what}, which is more than some round here would pay, naming no names.</line>
    <line voice="gossipy">{$what}, and I get to hear all about it.</line>
    <line voice="precise">The fee is {$what}, on completion.</line>
    <line voice="precise">I have set aside {$what}, in an envelope marked You.</line>
    <line voice="precise">I make it {$what}, including wear to the scarf.</line>
    <line voice="dreamy">I found {$what} in a winter coat. They must have been for this.</line>
    <line voice="dreamy">I have {$what}. I keep forgetting to spend them.</line>
    <line voice="dreamy">Shall we say {$what}? It has a nice sound.</line>
    <line>I can manage {$what}.</line>
    <line>There's {$what} for your trouble.</line>
    <line opens="scarf">The rate for a scarf is {$what}, I'm told.</line>
    <line if="trait(me, greed) gte 60">I'll pay {$what}. Give me a moment, I've never said that aloud.</line>
    <line if="trait(me, greed) gte 60">{$what}, and I should like a receipt.</line>
    <line if="trait(me, greed) lt 30">Have {$what}. They only sit there.</line>
    <line if="trait(me, luxury) gte 60">I'll give you {$what}. They were going to be a footstool.</line>
    <line voice="blunt">You'll get {$what}. You won't get a hug.</line>
    <line voice="blunt">{$what}. It's fair, and you know it.</line>
    <line voice="blunt">Do it and it's {$what}. Don't and it isn't.</line>
    <line voice="blunt">I pay {$what}, and I pay on the day.</line>
    <line voice="florid">{$what} shall be yours, each one warm from my hand.</line>
    <line voice="florid">I lay at your feet {$what}, or shall, when your feet have been.</line>
    <line voice="florid">Name your price! No, I shall: {$what}.</line>
    <line voice="florid">For this, {$what}, and a place in my memoirs.</line>
    <line voice="anxious">Is {$what} enough? Don't say if it isn't, I'll see it in your face.</line>
    <line voice="anxious">I've counted it four times, and three of them it was {$what}.</line>
    <line voice="anxious">There'd be {$what}. Not that I think you're that sort.</line>
    <line voice="anxious">I could do {$what}. I'd put them in something, so that we needn't look.</line>
    <line voice="wry">The going rate for my dignity is {$what}.</line>
    <line voice="wry">You would get {$what}, and I should get to blame somebody.</line>
    <line voice="wry">I'm offering {$what}. I have seen worse done for more.</line>
    <line voice="wry">It pays {$what}, which you may think of as damages.</line>
    <line voice="warm">It's {$what}, and you're to spend some of it on socks.</line>
    <line voice="warm">I'll not have you out of pocket. Call it {$what}.</line>
    <line voice="warm">You shall have {$what}, and I wish it were more.</line>
    <line voice="warm">I've {$what} for you, and there'd be cake if you ever stood still.</line>
    <line voice="weary">{$what}. I haven't the strength to be beaten up or down.</line>
    <line voice="weary">I was saving {$what} for a rainy day, and look at it.</line>
    <line voice="weary">You can have {$what}. They're only something else to carry.</line>
    <line voice="weary">Call it {$what}, and let's both sit down.</line>
    <line voice="grand">A sum of {$what} will be left where you can find it.</line>
    <line voice="grand">It is usual, I believe, to give you people {$what}.</line>
    <line voice="grand">You will accept {$what}. It is not a question.</line>
    <line voice="grand">I shall part with {$what}, and not refer to it again.</line>
    <line voice="gossipy">It's {$what}, and I know for a fact that the last one got less.</line>
    <line voice="gossipy">I've {$what} that nobody knows about. Well, hardly anybody.</line>
    <line voice="gossipy">Say {$what}, and I'll throw in what I heard about the carrier.</line>
    <line voice="gossipy">You'll have {$what}, and a very good name by Friday.</line>
    <line voice="precise">I have costed it at {$what}. The working is available.</line>
    <line voice="precise">{$what}, all facing the same way.</line>
    <line voice="precise">Terms: {$what}, in arrears, no deductions.</line>
    <line voice="precise">The sum is {$what}. It was not arrived at lightly.</line>
    <line voice="dreamy">I've {$what} in a jar. They look like fish, from the side.</line>
    <line voice="dreamy">I think it comes to {$what}. That's the number that keeps coming.</line>
    <line voice="dreamy">You could have {$what}. They'd like to see the world.</line>
    <line voice="dreamy">People give money, don't they? I've {$what}.</line>
    <line if="trait(me, loyalty) gte 70">I say {$what}, and if I have to sell the bed it will be {$what}.</line>
    <line if="trait(me, fellowship) gte 70">It seems cold, between friends, but there's {$what} in it.</line>
    <line if="trait(me, wanderlust) gte 70">I'll give you {$what}, out of the jar marked Coach.</line>
    <line if="trait(me, temper) gte 70">It's {$what}, and the last one who said Is that all can tell you the rest.</line>
    <line if="trait(me, defiance) gte 70">I'm told that I shouldn't offer above half, so it's {$what}.</line>
    <line if="trait(me, leadership) gte 70">You'll have {$what}. I look after my people.</line>
    <line if="trait(me, curiosity) gte 70">I'll pay {$what}. What do you spend it on? I've often wondered.</line>
    <line if="trait(me, vanity) gte 70">I'll pay {$what}. You might mention that, if you're asked who's generous.</line>
    <line if="mood(me) lt 35">You can have {$what}. They've done nothing for me.</line>
    <line if="mood(me) gte 65">Let's say {$what}! I like saying it.</line>
    <line if="is_elite(me)">I can give you {$what}. When I was young, that was a cow.</line>
    <line if="is_roaming(me)">I'll pay {$what}. Some are a bit green, from where we found them.</line>
    <line if="leads(me) and not is_elite(me) and not is_roaming(me)">I can put {$what} through the books as string.</line>
    <line if="job(me) == 'clerk' or job(me) == 'tallier' or job(me) == 'steward'">It's {$what}, and you'll have to sign in two places.</line>
    <line if="job(me) == 'pawnbroker' or job(me) == 'valuer'">I'd put the job at {$what}, as seen.</line>
    <line if="job(me) == 'apprentice' or job(me) == 'porter'">I've {$what}. It took a while.</line>
    <line if="culture(me) == 'laying bets' and not is_elite(me) and not is_roaming(me)">I've {$what} that say you can do it.</line>
  </lines>

  <lines id="accepted">
    <line voice="blunt">Good. Why are you still here?</line>
    <line voice="blunt">Right. Don't make a mess of it.</line>
    <line voice="blunt">That's settled, then.</line>
    <line voice="florid">Go, and may the very stiles lie down before you!</line>
    <line voice="florid">Hope, which I had given to the jumble, is returned to me!</line>
    <line voice="florid">I shall stand just so until you come back.</line>
    <line voice="anxious">You will? Oh. I hadn't prepared anything for if you said yes.</line>
    <line voice="anxious">Thank you. Be careful, and if it's a bother, don't.</line>
    <line voice="anxious">Oh, good. Now I can worry about you instead.</line>
    <line voice="wry">Splendid. I shall begin lowering my hopes.</line>
    <line voice="wry">You agreed very quickly. I should have that looked at.</line>
    <line voice="wry">Good. If it goes wrong, we have never met.</line>
    <line voice="wry">Then I shall go back to looking as if nothing were the matter.</line>
    <line voice="warm">Oh, you are a good soul. Have you had something to eat?</line>
    <line voice="warm">That's a weight off. Wrap up, now.</line>
    <line voice="warm">I knew you would. I said so to the cat.</line>
    <line voice="weary">Good. That's one thing that somebody else is doing.</line>
    <line voice="weary">Thank you. I'll be here, I always am.</line>
    <line voice="weary">Off you go, then. Not so briskly, it's upsetting.</line>
    <line voice="weary">Well, it can't make it worse. I've said that before, mind.</line>
    <line voice="grand">Naturally. You may go.</line>
    <line voice="grand">You have chosen well.</line>
    <line voice="grand">I shall expect to hear. Use the front door.</line>
    <line voice="gossipy">Lovely! Remember everybody's faces, I shall want them done.</line>
    <line voice="gossipy">Not a word to anyone. I'll see to that side of it.</line>
    <line voice="gossipy">Ooh, it's started. Come to me first, after.</line>
    <line voice="precise">Agreed. I have noted the time.</line>
    <line voice="precise">Good. I shall move it from Worries to Pending.</line>
    <line voice="precise">Then we have a contract. A nod is sufficient.</line>
    <line voice="dreamy">Oh, good. It feels further off already.</line>
    <line voice="dreamy">I'll watch you till you're a dot.</line>
    <line voice="dreamy">How strange, that it'll be going on without me.</line>
    <line>{say(obliged)} You know where I am.</line>
    <line>{say(obliged)} I'll leave it with you.</line>
    <line>{say(oath)} I should have asked months ago.</line>
    <line>Shake on it, then. Sorry about the hand.</line>
    <line if="trait(me, leadership) gte 60">Good. I'd start at once, and with the left foot.</line>
    <line if="trait(me, loyalty) gte 60">You've given your word, and that's enough for me.</line>
    <line if="trait(me, wanderlust) gte 60">I half wish that I were coming with you.</line>
    <line voice="blunt">Done. Off you go.</line>
    <line voice="blunt">About time somebody did.</line>
    <line voice="blunt">Good. Don't tell me how, just tell me when.</line>
    <line voice="blunt">Right. I'll hold you to it.</line>
    <line voice="florid">Oh, noble scarf! Oh, tolerable world!</line>
    <line voice="florid">Then fly, and I shall supply the wind.</line>
    <line voice="florid">I shall put a lamp in the window, and myself beside it, in profile.</line>
    <line voice="florid">It is sealed! Somebody ought to ring something.</line>
    <line voice="anxious">Really? You can still get out of it. I'll look away.</line>
    <line voice="anxious">Oh, thank you. I feel sick, but it's a different sick.</line>
    <line voice="anxious">Right. Good. Should I be doing anything? I'll stand here.</line>
    <line voice="anxious">If anyone's annoyed, say that I was against it.</line>
    <line voice="wry">How rash. Thank you.</line>
    <line voice="wry">Then it's your problem. What a lovely phrase.</line>
    <line voice="wry">I shall try not to get used to hope.</line>
    <line voice="wry">Excellent. I'll prepare both faces.</line>
    <line voice="warm">Bless your heart. Take an apple for the way.</line>
    <line voice="warm">I feel better already, and you've not done a thing.</line>
    <line voice="warm">Go steady, now. It's not worth a wet foot.</line>
    <line voice="warm">Whoever brought you up did it nicely.</line>
    <line voice="weary">That's the most that's happened since spring.</line>
    <line voice="weary">Good. I'll have a sit down on the strength of it.</line>
    <line voice="weary">You sound so sure. It's nice to hear it in somebody.</line>
    <line voice="weary">Right. I'll go on as I was, but with a reason.</line>
    <line voice="grand">That is the answer that I had allowed for.</line>
    <line voice="grand">You may say that you come from me. It opens some doors, and explains others.</line>
    <line voice="grand">Proceed. I shall be thinking of something else.</line>
    <line voice="grand">Very proper. I shall not see you out.</line>
    <line voice="gossipy">Oh, I wish I could be a fly on your hat.</line>
    <line voice="gossipy">Go the front way, so that people wonder.</line>
    <line voice="gossipy">Lovely. If there's shouting, get the words.</line>
    <line voice="gossipy">I shan't breathe a word till you're round the corner.</line>
    <line voice="precise">Thank you. I shall worry at the reduced rate.</line>
    <line voice="precise">That is a yes. I like to have it confirmed.</line>
    <line voice="precise">Good. I have allowed for one setback.</line>
    <line voice="precise">Entered, and underlined with a ruler.</line>
    <line voice="dreamy">There it goes, out of my head and into yours.</line>
    <line voice="dreamy">Good. Give my love to the way there.</line>
    <line voice="dreamy">I'll leave a gap for when you come back.</line>
    <line voice="dreamy">You said that just as I'd imagined, only with a cough.</line>
    <line if="trait(me, fellowship) gte 70">And come and see me anyway, whichever way it goes.</line>
    <line if="trait(me, temper) gte 70">Good. It's you or me, and I'd only break something.</line>
    <line if="trait(me, defiance) gte 70">Good. If anybody tells you that you can't, that's the way.</line>
    <line if="trait(me, luxury) gte 70">Then I shall go and have a bath about it.</line>
    <line if="trait(me, curiosity) gte 70">So that's how it's done! I can't wait to see what you do next.</line>
    <line if="trait(me, vanity) gte 70">I thought you would. People do like to do things for me.</line>
    <line if="trait(me, greed) gte 70">The price is fixed now, mind, however long it takes.</line>
    <line if="mood(me) lt 35">Well. That's the first yes I've had this month.</line>
    <line if="mood(me) gte 65">There! I knew that it was going to be that sort of day.</line>
    <line if="is_elite(me)">Good. Don't dawdle, I say that to everyone now.</line>
    <line if="is_roaming(me)">Good. Dry socks, and never be first into a hole.</line>
    <line if="leads(me) and not is_elite(me) and not is_roaming(me)">Good. I wish I had three of you at {shop(me)}.</line>
    <line if="job(me) == 'ostler' or job(me) == 'carter'">Walk on, then.</line>
    <line if="job(me) == 'clerk' or job(me) == 'copyist' or job(me) == 'tallier'">I'll blot that, before you change your mind.</line>
    <line if="culture(me) == 'seeing people off' and not is_elite(me) and not is_roaming(me)">I'd get the band out for you, but they're seeing off the
      postman.</line>
  </lines>

  <lines id="waiting">
    <line voice="blunt">Done it? No. Thought not.</line>
    <line voice="blunt">You're here. It isn't.</line>
    <line voice="blunt">Less visiting, more doing.</line>
    <line voice="florid">What tidings? No, I read them in your empty hands.</line>
    <line voice="florid">I wait, as the shore waits, but with more sighing.</line>
    <line voice="florid">Each footfall has been yours, and most of them were a sheep's.</line>
    <line voice="anxious">Is it bad news? It's no news. Is that bad?</line>
    <line voice="anxious">I'm not hurrying you. This is just my face.</line>
    <line voice="anxious">You haven't forgotten? No. Sorry. You haven't, though?</line>
    <line voice="wry">Don't tell me: you are letting it mature.</line>
    <line voice="wry">How nice of you to come and show me that you're not doing it.</line>
    <line voice="wry">No hurry. I come of a long-lived family.</line>
    <line voice="wry">I take it that this is the interval.</line>
    <line voice="warm">Not yet? Never mind, {say(address)}, you're doing your best.</line>
    <line voice="warm">Don't go wearing yourself out on my account.</line>
    <line voice="warm">It's nice just to see you, news or no news.</line>
    <line voice="weary">Not yet. No. It never is.</line>
    <line voice="weary">I'm still waiting. It's the part I'm good at.</line>
    <line voice="weary">Wake me if it's done.</line>
    <line voice="weary">I didn't get my hopes up, so there's no harm done.</line>
    <line voice="grand">I am not accustomed to waiting. I find that I do it rather well.</line>
    <line voice="grand">You have come to report progress, and I see that you have left it outside.</line>
    <line voice="grand">The matter remains with you, I think.</line>
    <line voice="gossipy">Well? Well? Oh, you might have made something up.</line>
    <line voice="gossipy">I've heard how you're getting on, but I'd like your version.</line>
    <line voice="gossipy">Do hurry, I've already told two people how it ends.</line>
    <line voice="precise">My records show the matter as open.</line>
    <line voice="precise">You are not late, since we fixed no date. I regret that now.</line>
    <line voice="precise">Is it finished? Nearly is a kind of no.</line>
    <line voice="dreamy">I dreamt that you'd done it. You had antlers.</line>
    <line voice="dreamy">Is it afterwards yet?</line>
    <line voice="dreamy">I asked you for something, didn't I? I can feel the place.</line>
    <line>Anything yet, {say(address)}?</line>
    <line>I saw the scarf, and my heart went up. I'll put it back.</line>
    <line opens="wisps">Don't leave it too long. That's how wisps get started.</line>
    <line if="trait(me, temper) gte 60">I'm being patient. You can see the marks on the table.</line>
    <line if="trait(me, greed) gte 60">The money's still here. I visit it.</line>
    <line if="trait(me, curiosity) gte 60">Not done? Then tell me the middle, at least.</line>
  </lines>

  <lines id="refuse">
    <line voice="blunt">For {first(giver)}? No. For {$count} coins, yes, or for a favour.</line>
    <line voice="florid">Lift a finger for {first(giver)}? It would need {$count} coins to raise it, or some service to myself.</line>
    <line voice="anxious">Not for {first(giver)}, I'm sorry, I'd come out in a rash. Unless it was {$count} coins, or you did something for me?</line>
    <line voice="wry">My dislike of {first(giver)} is a matter of principle. The principle costs {$count} coins, or one favour.</line>
    <line voice="warm">I'd do it for you, but it's for {first(giver)}, isn't it? Do me a good turn first, or make it {$count} coins.</line>
    <line voice="weary">Not {first(giver)} again. Give me {$count} coins, or take something off my own plate.</line>
    <line voice="grand">I do not oblige {first(giver)}. I might oblige a person who had done me a service, or mislaid {$count} coins near me.</line>
    <line voice="gossipy">After what {first(giver)} said at the wedding? It'll be {$count} coins, dear, or a little something in return.</line>
    <line voice="precise">For anyone else, free. For {first(giver)}, {$count} coins, or one favour of equal value.</line>
    <line voice="dreamy">When you say {first(giver)}, everything in me shuts, like a daisy. It might open for {$count} coins, or a kindness.</line>
    <line>{first(giver)} has a nerve. You can pay me {$count} coins, or you can run an errand of mine first.</line>
  </lines>

  <lines id="bribed">
    <line voice="blunt">That'll do. Still don't like it.</line>
    <line voice="florid">Behold how the frost of years gives way before a little sunshine!</line>
    <line voice="anxious">Oh, put it away, put it away. In this pocket.</line>
    <line voice="wry">How odd. I can't feel my principles at all.</line>
    <line voice="warm">I feel awful taking it. I'll get something nice for the neighbours.</line>
    <line voice="weary">It was tiring, holding out. Go on, then.</line>
    <line voice="grand">I did not see that. I have, quite separately, changed my mind.</line>
    <line voice="gossipy">If anyone asks, you wept.</line>
    <line voice="precise">That is the correct amount. My objection is withdrawn.</line>
    <line voice="dreamy">Isn't it heavy? I can't think now what I was cross about.</line>
    <line if="trait(me, greed) gte 60">Say what you like about grudges, they do hold their value.</line>
    <line>Well, I'm not made of stone.</line>
  </lines>

  <lines id="unmoved">
    <line voice="blunt">No. Try another.</line>
    <line voice="florid">Your arrow was prettily feathered, and has hit a tree.</line>
    <line voice="anxious">I'm so sorry, that doesn't do anything for me. Was it meant to?</line>
    <line voice="wry">That would have worked beautifully on somebody else.</line>
    <line voice="warm">It's a nice try, {say(address)}, but that's not me at all.</line>
    <line voice="weary">I've had that one before. I didn't get up for it then.</line>
    <line voice="grand">You have mistaken me for some other kind of person.</line>
    <line voice="gossipy">Who told you that would work on me? No, really, who?</line>
    <line voice="precise">The argument is sound, but wrongly addressed.</line>
    <line voice="dreamy">It went by, but it didn't stop.</line>
    <line>You haven't been listening to me, have you?</line>
    <line>If you'd asked me about myself, you'd know better than that.</line>
    <line voice="blunt">Nothing. Not a twitch.</line>
    <line voice="blunt">Wrong tree.</line>
    <line voice="blunt">Is that it?</line>
    <line voice="blunt">Don't care about that. Never have.</line>
    <line voice="florid">You have serenaded the wrong window.</line>
    <line voice="florid">I listen for an answering chord, and hear only my lunch.</line>
    <line voice="florid">A lovely key, but I am not that lock.</line>
    <line voice="florid">Alas, the seed has fallen on my hat.</line>
    <line voice="anxious">Oh dear. I can see that you worked hard on it.</line>
    <line voice="anxious">I did try to be persuaded. I think I'm doing it wrong.</line>
    <line voice="anxious">No, sorry. Is there another one?</line>
    <line voice="anxious">I'm nodding, but it's only nerves.</line>
    <line voice="wry">I'm moved, but only to look at the time.</line>
    <line voice="wry">No. But I enjoyed being taken for that sort of person.</line>
    <line voice="wry">Do you have it in any other colour?</line>
    <line voice="wry">I felt something then, but it was my foot going to sleep.</line>
    <line voice="warm">Oh, bless you, no. Have another go.</line>
    <line voice="warm">You said it very nicely. It's just not a thing I mind about.</line>
    <line voice="warm">That'd do for my cousin, {say(address)}. Not for me.</line>
    <line voice="warm">I'd love to say yes to that, but you'd know I was being kind.</line>
    <line voice="weary">No. And now we're both tireder.</line>
    <line voice="weary">That's a young person's reason.</line>
    <line voice="weary">I waited for it to take, and it hasn't.</line>
    <line voice="weary">It'd need to be more than that to shift me.</line>
    <line voice="grand">I shall pretend that you were clearing your throat.</line>
    <line voice="grand">That may answer with tradespeople.</line>
    <line voice="grand">No. You may try again, from further back.</line>
    <line voice="grand">One is not got at in that way.</line>
    <line voice="gossipy">Ooh, no. You want three doors down for that.</line>
    <line voice="gossipy">Is that what they say I'm like?</line>
    <line voice="gossipy">I shall tell people that you tried that, you know.</line>
    <line voice="gossipy">No, but I know who it would work on, and you'd be surprised.</line>
    <line voice="precise">That is a reason, but it is not one of mine.</line>
    <line voice="precise">No. I can put that in writing.</line>
    <line voice="precise">I have weighed it, and the needle did not move.</line>
    <line voice="precise">Incorrect. You have others, I take it.</line>
    <line voice="dreamy">That's somebody else's coat. It's nice, but the arms are wrong.</line>
    <line voice="dreamy">Sorry, I was watching your mouth go.</line>
    <line voice="dreamy">No. It didn't make the little bell ring.</line>
    <line voice="dreamy">I dropped that in, and I haven't heard it land.</line>
    <line if="mood(me) lt 35">I'm hard to lift this week, and that wasn't the handle.</line>
    <line if="mood(me) gte 65">Ha! No. But do go on, I'm enjoying this.</line>
    <line if="is_elite(me)">That was tried on me before you were born, and better.</line>
    <line if="is_roaming(me)">I've had that from a toll keeper, and I swam.</line>
    <line>No, that's not where I itch.</line>
    <line>You've got me mixed up with somebody.</line>
  </lines>

  <lines id="advice_taken">
    <line voice="blunt">Fair enough. I'll do it.</line>
    <line voice="florid">The scales fall from my eyes, with a tinkle! It shall be done.</line>
    <line voice="anxious">You really think so? Then I will, quickly, before I hear from me.</line>
    <line voice="wry">How annoying. That's exactly right.</line>
    <line voice="warm">I needed somebody to say it. I will, {say(address)}.</line>
    <line voice="weary">All right. It's less work than going on not doing it.</line>
    <line voice="grand">I had been about to think of that. It shall be done.</line>
    <line voice="gossipy">I will! Oh, wait till they hear.</line>
    <line voice="precise">I can find no flaw in that. I shall begin today.</line>
    <line voice="dreamy">Yes. It's as if it had been in the room all along, under a cloth.</line>
    <line>{say(oath)} Put like that, I'd be a fool not to.</line>
  </lines>

  <lines id="advice_spurned">
    <line voice="blunt">No. Mind your own.</line>
    <line voice="florid">You would prune the oak to suit the window box! Never.</line>
    <line voice="anxious">Oh, I couldn't. I've gone cold just being advised.</line>
    <line voice="wry">Thank you. I'll put it with the other advice.</line>
    <line voice="warm">You mean it kindly, I know. But no, {say(address)}.</line>
    <line voice="weary">I dare say. But I'd have to start, you see.</line>
    <line voice="grand">I do not recall ringing for an opinion.</line>
    <line voice="gossipy">My cousin's neighbour did that, and we all know about her.</line>
    <line voice="precise">I have considered it. That was the pause.</line>
    <line voice="dreamy">It's a lovely idea. I hope that it finds somebody.</line>
    <line if="trait(me, defiance) gte 60">I might have, if you hadn't told me to.</line>
    <line>You'll be in another town by Thursday, and I'd be here with it.</line>
  </lines>

  <!-- The guide to the first quest, which has to be plain. -->
  <lines id="guide_inn">
    <line>Ask the innkeeper at {$what} who needs help. Innkeepers always know.</line>
    <line>Troubles end up at the inn. Go to {$what}, and ask the innkeeper who needs help.</line>
    <line>Start at {$what}, where the innkeeper can tell you who needs help.</line>
    <line>A go-between needs two people to go between. The innkeeper at {$what} knows who needs help.</line>
    <line>The innkeeper at {$what} will know who could do with a hand. Go and ask.</line>
  </lines>

  <lines id="guide_ask">
    <line>Ask anyone where {full(them)} is. People like to be asked.</line>
    <line>Stop somebody, and ask where to find {full(them)}.</line>
    <line>You have a name: {full(them)}. Ask anyone where {he(them)} is.</line>
    <line>Somebody will know where {full(them)} is. Ask the first person you meet.</line>
    <line>Ask about for {full(them)}. It is not a large town.</line>
  </lines>

  <lines id="guide_find">
    <line>Find {full(them)} {$where}, and ask what the matter is.</line>
    <line>{full(them)} is {$where}. Go and ask what is wrong.</line>
    <line>Look for {full(them)} {$where}, and ask what is troubling {him(them)}.</line>
    <line>You will find {full(them)} {$where}. Ask what is wrong, and then listen.</line>
    <line>Go and ask {full(them)} what is wrong. {he(them)} is {$where}.</line>
  </lines>

  <!-- Follows `terms`, where the pay includes one. -->
  <lines id="blueprint">
    <line voice="blunt">And a blueprint. I don't use it.</line>
    <line voice="blunt">Blueprint too. Don't fold it wrong.</line>
    <line voice="blunt">You get a blueprint as well.</line>
    <line voice="florid">To which I add a blueprint, blue as longing.</line>
    <line voice="florid">And a blueprint, that you may make something besides my happiness.</line>
    <line voice="florid">There is also a blueprint, which has lain next to my heart and is slightly curved.</line>
    <line voice="anxious">And a blueprint, if that isn't showing off.</line>
    <line voice="anxious">There's a blueprint too. The stain is only tea.</line>
    <line voice="anxious">You can have my blueprint as well. I'm frightened of tearing it.</line>
    <line voice="wry">I'll throw in a blueprint, in case you ever want honest work.</line>
    <line voice="wry">There's a blueprint too. It has been keeping a draught out.</line>
    <line voice="wry">Also a blueprint, by someone who could draw.</line>
    <line voice="warm">And I've a blueprint put by for you. It's good to have a trade.</line>
    <line voice="warm">You shall have Gran's blueprint too. She'd like it to be used.</line>
    <line voice="warm">I'll pop a blueprint in with it.</line>
    <line voice="weary">And a blueprint. I was always going to get round to it.</line>
    <line voice="weary">Take the blueprint too. It looks at me.</line>
    <line voice="weary">There's a blueprint as well, if you like making more work.</line>
    <line voice="grand">A blueprint will be included. One has people for that sort of thing.</line>
    <line voice="grand">I shall add a blueprint from the family papers.</line>
    <line voice="grand">You will also be favoured with a blueprint.</line>
    <line voice="gossipy">And a blueprint, and never mind whose it was.</line>
    <line voice="gossipy">There's a blueprint too, that a certain person would give their ears for.</line>
    <line voice="gossipy">I'll slip you a blueprint as well. Read the back.</line>
    <line voice="precise">Plus one blueprint, folded in eight.</line>
    <line voice="precise">There is also a blueprint. I have corrected the spelling.</line>
    <line voice="precise">A blueprint is included, and is to scale.</line>
    <line voice="dreamy">And a blueprint. I thought for years that it was a map of a lake.</line>
    <line voice="dreamy">There's a blueprint too. I only kept it for the blue.</line>
    <line voice="dreamy">You can have the blueprint that came in the wind.</line>
    <line if="trait(me, greed) gte 70">And a blueprint, which costs me nothing, as I've taken a copy.</line>
    <line if="trait(me, curiosity) gte 70">And a blueprint. I know how it comes out now.</line>
    <line if="is_elite(me)">You shall have a blueprint too. I can't see the small lines any more.</line>
    <line if="is_roaming(me)">And a blueprint that we found in a jar, a long way down.</line>
  </lines>

  <!-- To a player who turns down a quest or an objective, or who gives one up halfway. -->
  <lines id="declined">
    <line voice="blunt">Suit yourself.</line>
    <line voice="blunt">Right. That's that, then.</line>
    <line voice="blunt">Well, you said it to my face.</line>
    <line voice="florid">Then I shall droop here, like a flag in a cellar.</line>
    <line voice="florid">Go! I forgive you, and shall be doing so loudly for some time.</line>
    <line voice="florid">So the sail passes, and the castaway returns to the limpets.</line>
    <line voice="anxious">No, of course. I shouldn't have asked. Sorry.</line>
    <line voice="anxious">That's quite all right. I'd have said no to me too.</line>
    <line voice="anxious">Oh. Yes. We can still say hello, though, can't we?</line>
    <line voice="wry">A sound decision. I'd get out of it myself if I could.</line>
    <line voice="wry">Never mind. I should only have had to be grateful.</line>
    <line voice="wry">Then I shall fall back on brooding.</line>
    <line voice="warm">Never you mind, {say(address)}. You can't carry everybody.</line>
    <line voice="warm">That's all right. It was good of you to listen.</line>
    <line voice="warm">Don't look like that, I'm not cross. Come by anyway.</line>
    <line voice="weary">No. Well. It's kept this long.</line>
    <line voice="weary">I thought not. It saves being surprised.</line>
    <line voice="weary">I'll put it back where it was, then.</line>
    <line voice="grand">We shall say that the subject never arose.</line>
    <line voice="grand">I see. You may withdraw.</line>
    <line voice="grand">It was offered as a distinction.</line>
    <line voice="gossipy">Well! I shan't tell a soul, or not in those words.</line>
    <line voice="gossipy">Had a better offer? Who from?</line>
    <line voice="gossipy">I'll say that you were called away. I'll think of what by.</line>
    <line voice="precise">Noted. It goes back under Outstanding.</line>
    <line voice="precise">Very well. I shall rub you out; you were only in pencil.</line>
    <line voice="precise">That is a no. Thank you for not making it a perhaps.</line>
    <line voice="dreamy">Oh. Then it'll just go on being there, like the hill.</line>
    <line voice="dreamy">Never mind. Somebody else may blow in.</line>
    <line voice="dreamy">I'd got as far as imagining it done. That was nice, anyway.</line>
    <line if="trait(me, temper) gte 70">Fine. That's fine. I'm going to go and look at a wall.</line>
    <line if="trait(me, greed) gte 70">Well, that's the money saved.</line>
    <line if="trait(me, loyalty) gte 70">Better to say so than to leave me counting on it.</line>
    <line if="mood(me) lt 35">No, it's been that sort of year.</line>
    <line if="is_elite(me)">I have outlasted bigger disappointments, and been to their funerals.</line>
    <line if="is_roaming(me)">No shame in turning back. It's how I got to be this age.</line>
  </lines>

  <!-- Before an appeal, which may be for a quest, a guild or a vote. Most end in a tell of the trait to appeal to. -->
  <lines id="convince_me">
    <line voice="blunt">Give me a reason. {say(tell_plea)}</line>
    <line voice="blunt">Why should I? {say(tell_plea)}</line>
    <line voice="blunt">I'm listening. Not for long. {say(tell_plea)}</line>
    <line voice="florid">Woo me, then! {say(tell_plea)}</line>
    <line voice="florid">The gates are shut, but you may sing beneath them. {say(tell_plea)}</line>
    <line voice="florid">I am marble, {say(address)}. Find the vein. {say(tell_plea)}</line>
    <line voice="anxious">Oh, I don't know. I'd have to be talked into it. {say(tell_plea)}</line>
    <line voice="anxious">Must I? You'd better tell me why. {say(tell_plea)}</line>
    <line voice="anxious">I was going to say no, if that's all right. {say(tell_plea)}</line>
    <line voice="wry">I assume that there's a speech. {say(tell_plea)}</line>
    <line voice="wry">I am open to persuasion, in the way that a museum is. {say(tell_plea)}</line>
    <line voice="wry">Go on, talk me round. {say(tell_plea)}</line>
    <line voice="warm">I'd like to oblige, but you'll have to help me to it. {say(tell_plea)}</line>
    <line voice="warm">Well, now. Tell me why, {say(address)}. {say(tell_plea)}</line>
    <line voice="warm">I'm not saying no, and I'm not saying yes. {say(tell_plea)}</line>
    <line voice="weary">It would have to be a very good reason. {say(tell_plea)}</line>
    <line voice="weary">I'd just got used to things as they are. {say(tell_plea)}</line>
    <line voice="weary">Go on, then. Shift me. {say(tell_plea)}</line>
    <line voice="grand">You may make your case. {say(tell_plea)}</line>
    <line voice="grand">I am not easily prevailed upon. {say(tell_plea)}</line>
    <line voice="grand">I shall hear you, without prejudice to my refusing. {say(tell_plea)}</line>
    <line voice="gossipy">Ooh, am I being got round? {say(tell_plea)}</line>
    <line voice="gossipy">Now why would I do that? {say(tell_plea)}</line>
    <line voice="gossipy">Go on, what were you told to say to me? {say(tell_plea)}</line>
    <line voice="precise">On what grounds? {say(tell_plea)}</line>
    <line voice="precise">I shall need one reason, and it must be the right one. {say(tell_plea)}</line>
    <line voice="precise">My present answer is no. It is subject to review. {say(tell_plea)}</line>
    <line voice="dreamy">I might. I'd need something to blow me that way. {say(tell_plea)}</line>
    <line voice="dreamy">I can't feel myself wanting to, yet. {say(tell_plea)}</line>
    <line voice="dreamy">Say something, and I'll see if it lands. {say(tell_plea)}</line>
    <line>It depends how you put it. It always has, with me.</line>
    <line>People who know me can get me to do anything. Do you know me?</line>
    <line>You can try. It would help if we'd had a chat first.</line>
  </lines>
</game>
