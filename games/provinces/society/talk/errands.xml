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
  </lines>

  <lines id="terms">
    <line voice="blunt">{$count}. When it's done.</line>
    <line voice="blunt">Pay's {$count}. Don't haggle.</line>
    <line voice="blunt">{$count} in it for you. Yes or no?</line>
    <line voice="florid">My undying gratitude shall be yours, and also {$count}.</line>
    <line voice="florid">I shall shower you with {$count}, slowly, so that it lasts.</line>
    <line voice="florid">What is money? In this case, {$count}.</line>
    <line voice="anxious">Would {$count} be rude? I didn't know who to ask.</line>
    <line voice="anxious">I've got {$count} put by. It's clean.</line>
    <line voice="anxious">I can pay {$count}, if that's what one does.</line>
    <line voice="wry">Virtue is its own reward, but I'll add {$count}.</line>
    <line voice="wry">I value my peace of mind at {$count}, it turns out.</line>
    <line voice="wry">There's {$count} in it, and the anecdote.</line>
    <line voice="wry">I can offer {$count}, and a marked absence of speeches.</line>
    <line voice="warm">You'll take {$count} for it, and no arguing.</line>
    <line voice="warm">There's {$count} in the teapot, and I'd like you to have it.</line>
    <line voice="warm">I'd see you right, {say(address)}. Say {$count}?</line>
    <line voice="weary">I can run to {$count}. It's the only running I do.</line>
    <line voice="weary">{$count}. It would only have gone on the roof.</line>
    <line voice="weary">It's worth {$count} to me to stop thinking about it.</line>
    <line voice="weary">There's {$count}, if I can find where I put it down.</line>
    <line voice="grand">One does not discuss money. It will be {$count}.</line>
    <line voice="grand">You will find me not ungenerous, to the extent of {$count}.</line>
    <line voice="grand">There is an honorarium of {$count}.</line>
    <line voice="gossipy">I'll give you {$count}, but if anyone asks, it was double.</line>
    <line voice="gossipy">It's {$count}, which is more than some round here would pay, naming no names.</line>
    <line voice="gossipy">{$count}, and I get to hear all about it.</line>
    <line voice="precise">The fee is {$count}, on completion.</line>
    <line voice="precise">I have set aside {$count}, in an envelope marked You.</line>
    <line voice="precise">I make it {$count}, including wear to the scarf.</line>
    <line voice="dreamy">I found {$count} in a winter coat. It must have been for this.</line>
    <line voice="dreamy">There's {$count}. I keep forgetting to spend it.</line>
    <line voice="dreamy">Shall we say {$count}? It has a nice sound.</line>
    <line>I can manage {$count}.</line>
    <line>There's {$count} for your trouble.</line>
    <line opens="scarf">{$count} is the rate for a scarf, I'm told.</line>
    <line if="trait(me, greed) gte 60">I'll pay {$count}. Give me a moment, I've never said that aloud.</line>
    <line if="trait(me, greed) gte 60">{$count}, and I should like a receipt.</line>
    <line if="trait(me, greed) lt 30">Have {$count}. It only sits there.</line>
    <line if="trait(me, luxury) gte 60">I'll give you {$count}. It was going to be a footstool.</line>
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
    <line voice="blunt">For {first(giver)}? No. For {$count}, yes, or for a favour.</line>
    <line voice="florid">Lift a finger for {first(giver)}? It would need {$count} to raise it, or some service to myself.</line>
    <line voice="anxious">Not for {first(giver)}, I'm sorry, I'd come out in a rash. Unless it was {$count}, or you did something for me?</line>
    <line voice="wry">My dislike of {first(giver)} is a matter of principle. The principle costs {$count}, or one favour.</line>
    <line voice="warm">I'd do it for you, but it's for {first(giver)}, isn't it? Do me a good turn first, or make it {$count}.</line>
    <line voice="weary">Not {first(giver)} again. Give me {$count}, or take something off my own plate.</line>
    <line voice="grand">I do not oblige {first(giver)}. I might oblige a person who had done me a service, or mislaid {$count} near me.</line>
    <line voice="gossipy">After what {first(giver)} said at the wedding? It'll be {$count}, dear, or a little something in return.</line>
    <line voice="precise">For anyone else, free. For {first(giver)}, {$count}, or one favour of equal value.</line>
    <line voice="dreamy">When you say {first(giver)}, everything in me shuts, like a daisy. It might open for {$count}, or a kindness.</line>
    <line>{first(giver)} has a nerve. You can pay me {$count}, or you can run an errand of mine first.</line>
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
    <line>Find {$what}, and ask the innkeeper who could do with a hand.</line>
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
</game>
