<game>
  <!-- At the inn. $count may be 1, so nothing agrees with it. -->
  <lines id="inn_quests">
    <line voice="blunt">In trouble, {$count}: {$what}. Anyone will tell you where.</line>
    <line voice="florid">Sorrow has {$count} on its books: {$what}. Ask the way of any passer-by.</line>
    <line voice="anxious">I oughtn't to say, but I know of {$count} not sleeping: {$what}. Somebody will know where to look.</line>
    <line voice="wry">I have {$count} sighing into my beer at present: {$what}. Ask about, and you'll be pointed.</line>
    <line voice="warm">I'm worried about {$count} of mine: {$what}. Ask anyone the way, and go gently.</line>
    <line voice="weary">I've had {$count} telling me all about it till closing time: {$what}. Ask someone where, and let me get to bed.</line>
    <line voice="grand">The house knows of {$count} in want of assistance: {$what}. Directions may be had in the street.</line>
    <line voice="gossipy">Well! I make it {$count} with something the matter: {$what}. Anyone will tell you where, and I want to hear after.</line>
    <line voice="precise">Persons in difficulty, {$count}: {$what}. For addresses, ask any resident.</line>
    <line voice="dreamy">You can tell by the rings that the glasses leave, and I've seen {$count} like that: {$what}. Somebody will know where.</line>
    <line>Going by what's left on the plates, I know of {$count} in need of you: {$what}. Ask about for the way.</line>
    <line voice="blunt">Try {$what}. Ask the way, I'm not a map.</line>
    <line voice="blunt">Long faces this week: {$what}. Anyone can point.</line>
    <line voice="blunt">You want {$what}. Somebody will tell you where.</line>
    <line voice="florid">I have seen tears fall in my good ale, and I name {$what}. Any passer-by will be your star.</line>
    <line voice="florid">The cast of our present tragedy: {$what}. Ask, and you shall be directed.</line>
    <line voice="florid">Fly to {$what}! Enquire the way first, and then fly.</line>
    <line voice="anxious">You might look in on {$what}. Don't say it was me. Anyone could tell you where.</line>
    <line voice="anxious">I may be wrong, but I didn't like the look of {$what}. Do ask somebody the way.</line>
    <line voice="anxious">It's not my business, only I lie awake about {$what}. People will know where to send you.</line>
    <line voice="wry">Today's specials: {$what}. Ask anyone for the way.</line>
    <line voice="wry">For quiet desperation I can recommend {$what}. Anybody will point.</line>
    <line voice="wry">I have been told It's nothing, at length, by {$what}. Ask about for the address.</line>
    <line voice="warm">I do wish that you'd go and see {$what}. Anyone will set you on your way.</line>
    <line voice="warm">I've been giving extra dumplings to {$what}, and it hasn't answered. Ask, and you'll be shown where.</line>
    <line voice="warm">It would ease my mind if you called on {$what}. Just ask somebody where.</line>
    <line voice="weary">I've heard it all from {$what}, and now it's your turn. Anyone knows where.</line>
    <line voice="weary">Go and see {$what}, and I might get the chairs up by midnight. Ask the way.</line>
    <line voice="weary">This week it's {$what}. It's always somebody. Ask about.</line>
    <line voice="grand">You may wait upon {$what}. Somebody will direct you.</line>
    <line voice="grand">I have observed a want of spirits in {$what}. The way is common knowledge.</line>
    <line voice="grand">This house does not repeat confidences. It merely says {$what}, and suggests that you ask the way.</line>
    <line voice="gossipy">Who doesn't? But start with {$what}. Anyone will tell you where, and a bit more.</line>
    <line voice="gossipy">I had it through the hatch, so it's fresh: {$what}. Ask the way, and watch their faces.</line>
    <line voice="gossipy">Not a word, but {$what}. I'll say no more. Ask anybody where.</line>
    <line voice="precise">The current list reads: {$what}. Directions are available from the public.</line>
    <line voice="precise">I have noted sighing from {$what}. Any resident can supply the location.</line>
    <line voice="precise">As of last orders: {$what}. Ask the way, and have it repeated.</line>
    <line voice="dreamy">The fire leans away from people with troubles. It's been doing it to {$what}. Somebody will know where.</line>
    <line voice="dreamy">I keep laying a place in my head for {$what}. Ask about, and you'll be wafted.</line>
    <line voice="dreamy">There's a sort of drizzle round {$what}. Anyone can tell you where it's falling.</line>
    <line if="trait(me, greed) gte 70">I've had one half pint made to last all night by {$what}. See to it, would you? Anyone will say where.</line>
    <line if="trait(me, fellowship) gte 70">I can't enjoy a full house for thinking of {$what}. Ask anyone the way.</line>
    <line if="trait(me, leadership) gte 70">Here's your round: {$what}. Ask the way as you go.</line>
    <line if="trait(me, curiosity) gte 70">I can't get to the bottom of {$what}, and I've tried with gin. Ask somebody where to look.</line>
    <line if="trait(me, temper) gte 70">If I hear one more sigh out of {$what}, I shall throw a cheese. Ask the way, and hurry.</line>
  </lines>

  <lines id="inn_no_quests">
    <line voice="blunt">Nobody. Try another town.</line>
    <line voice="florid">Peace lies upon {$here} like gravy. You must seek your sorrows down the road.</line>
    <line voice="anxious">Nobody has said a thing. You don't think that they're telling some other inn?</line>
    <line voice="wry">Everyone is content. It's ruinous for trade.</line>
    <line voice="warm">They're all right just now, every one. Isn't that nice? You might try the next town.</line>
    <line voice="weary">Nothing, for once. Don't stir them up.</line>
    <line voice="grand precise">The house has no troubles on hand. You might enquire in the next town.</line>
    <line voice="gossipy">Not a thing, and I've left the hatch open all week.</line>
    <line>Nobody's been lingering over the last inch lately. Try further along the road.</line>
  </lines>

  <lines id="rest">
    <line voice="blunt">Up the stairs. Boots off.</line>
    <line voice="florid">May sleep come down on you like a warm pancake!</line>
    <line voice="anxious">If you hear a noise, it's only the pipes. We haven't any pipes, but that's what we say.</line>
    <line voice="wry">The bed has been highly spoken of, by people who were very tired.</line>
    <line voice="warm">I've put a brick in for you. Sleep tight, {say(address)}.</line>
    <line voice="weary">A whole night, lying down. Tell me about it in the morning.</line>
    <line voice="grand">You have the room in which an elder once nearly stayed.</line>
    <line voice="gossipy">Sleep well. If you talk in it, speak up.</line>
    <line voice="precise">Second door, third hook, one candle. Good night.</line>
    <line voice="dreamy">There's a dream left in that room from the last guest. It's quite a nice one, about barges.</line>
    <line>Roll to the middle. You will anyway.</line>
  </lines>

  <lines id="fine_paid">
    <line voice="blunt">Paid. You're square with {$here}. Stay that way.</line>
    <line voice="florid">The stain is lifted, and {$here} takes you again to its bosom!</line>
    <line voice="anxious">That's you cleared with {$here}. Oh, I am glad, I'm no good at glaring.</line>
    <line voice="wry">{$here} now recalls that you were always honest.</line>
    <line voice="warm">There, that's done with, and nobody in {$here} will bring it up. I'll see that they don't.</line>
    <line voice="weary">That squares you with {$here}. Now I've to go round and take down the drawings.</line>
    <line voice="grand precise">The account is closed. {$here} has no further opinion of you.</line>
    <line voice="gossipy">All forgotten, all over {$here}. I'll go and remind everyone that it is.</line>
    <line>That puts you right with {$here}. People will start leaving things on windowsills again.</line>
  </lines>

  <lines id="lend">
    <line voice="blunt">{$what}. Bring it back to any of us. Dry.</line>
    <line voice="florid">Go, little book! Take {$what}, and restore it to any of our shelves when it has changed you.</line>
    <line voice="anxious">You won't read {$what} near soup? Any of our branches will take it back.</line>
    <line voice="wry">Here is {$what}. Any library will take it back, and be astonished.</line>
    <line voice="warm">Take {$what}, and take your time. Hand it in to any of us.</line>
    <line voice="weary">{$what}. Back to any library. I'd only just shelved it.</line>
    <line voice="grand precise">{$what} is entrusted to you, and may be returned at any branch. A kipper is not a bookmark.</line>
    <line voice="dreamy">{$what} has been wanting an outing. Leave it with any of us, and it will find its way home.</line>
    <line>That's {$what} stamped. It can go back to any library you pass.</line>
  </lines>

  <lines id="returned">
    <line voice="blunt">Back, and in one piece. Good.</line>
    <line voice="florid">Home from its wanderings, and smelling of hedges!</line>
    <line voice="anxious">Oh, there it is. I'd been leaving its gap just as it was.</line>
    <line voice="wry">You've brought it back. I shall have to look up what we do.</line>
    <line voice="warm">Did you like it? Don't tell me the end, I'm saving it for when I'm ill.</line>
    <line voice="precise">Returned, with one crumb. I shall waive the crumb.</line>
    <line voice="gossipy">And which page did you turn down? Oh, that one.</line>
    <line>{say(obliged)} The others had begun to lean.</line>
    <line>{say(obliged)} I'll give it a night by the stove before it goes out again.</line>
  </lines>

  <lines id="permit">
    <line voice="blunt">Permit. Gets you over any border of {$province}. Don't lose it.</line>
    <line voice="florid">At the sight of this paper, every gate of {$province} will swoon open!</line>
    <line voice="anxious">This lets you over any border of {$province}. I think I've signed it in the right place, so I did the other places
      too.</line>
    <line voice="wry">This says that you may leave {$province} by any border. Many would give a lot for it.</line>
    <line voice="warm">There, that's good for any border of {$province}. You will come back and see us?</line>
    <line voice="weary">Any border of {$province}. There's only more of it on the other side, you know.</line>
    <line voice="grand precise">The bearer may cross any border of {$province}, in either direction. You are the bearer.</line>
    <line voice="dreamy" opens="margin">This will take you over any edge of {$province}. Go on long enough, and you might give my love to the
      Margin.</line>
    <line>Show this at any border of {$province}. They can't all read, but they respect the ribbon.</line>
  </lines>

  <!-- At a guild's hub. -->
  <lines id="hub_welcome">
    <line if="$count lt 2">This is the hub of {$what}. A go-between can't join, but can be useful, and we keep a list.</line>
    <line if="$count lt 2">You are not much known to {$what} yet. That is easily mended: we have jobs, and you have legs.</line>
    <line if="$count lt 2" opens="creases">Welcome to {$what}. We keep the Crease, the accounts and a long memory for anyone who helps. Stay on the
      drugget.</line>
    <line if="$count == 2">Ah, the go-between. You have a card in the files of {$what} now, with your name nearly right.</line>
    <line if="$count == 2">You've been heard of at {$what}. You may use the bench.</line>
    <line if="$count == 3">Come in. You have done enough for {$what} to be given a cup with a handle.</line>
    <line if="$count == 3">Your name came up at a meeting of {$what}, and nobody said who.</line>
    <line if="$count == 4">Here's a good friend of {$what}. We've put up a peg for the scarf.</line>
    <line if="$count == 4" opens="elders">The elders of {$what} have been asking what you are like. We said punctual, to be going on with.</line>
    <line if="$count gte 5">Everybody up, it's our go-between! There is no door at {$what} that you need knock on.</line>
    <line if="$count gte 5">The apprentices of {$what} are taught about you now. You come just after the founder.</line>
  </lines>

  <lines id="donated">
    <line voice="blunt">Put it there. It'll be counted for you.</line>
    <line voice="florid">Such bounty! It shall be entered in the ledger with a flourish under it.</line>
    <line voice="anxious">For us? I'll write it down at once, in case I'm asked where I got it.</line>
    <line voice="wry">A gift. We shall remember it, which is our way of not paying.</line>
    <line voice="warm">Oh, that will be such a help. I'll see that they know it was you.</line>
    <line voice="weary">That's good of you. I'll find a corner, and a line in the book.</line>
    <line voice="grand">The guild is pleased to accept. Your name will be read out, towards the end.</line>
    <line voice="precise">Received, counted, counted again and credited.</line>
    <line>{say(obliged)} It goes in the book, on the side that we show people.</line>
  </lines>

  <lines id="swayed">
    <line voice="blunt">{$what}, eh? You've got a point. I'll chew on it.</line>
    <line voice="florid">You have dropped {$what} into my soul, and the rings are spreading.</line>
    <line voice="anxious">I hadn't thought of {$what} like that. Oh dear, now I shall.</line>
    <line voice="wry">I find that I dislike {$what} less than I did. Kindly stop there.</line>
    <line voice="warm">They do sound nice at {$what}, the way you tell it.</line>
    <line voice="weary">Perhaps it would be no worse under {$what}. That's the most I've felt in years.</line>
    <line voice="grand">You may tell {$what} that I did not yawn.</line>
    <line voice="gossipy">Is that so, about {$what}? Nobody tells me the good things.</line>
    <line voice="precise">I have revised my estimate of {$what}, upward.</line>
    <line voice="dreamy">{$what}. It's beginning to sound like somewhere I've been happy.</line>
    <line>I'll say this for {$what}: I had an answer ready, and I've not used it.</line>
  </lines>

  <lines id="joined">
    <line voice="blunt">Done. We're with {$what}. Somebody get the ladder.</line>
    <line voice="florid">Strike the old colours! From this hour we live and breathe for {$what}!</line>
    <line voice="anxious">All right, we'll join {$what}. Would you be the one to tell the old guild?</line>
    <line voice="wry">We have always been devoted to {$what}, as of now.</line>
    <line voice="warm">We'll go in with {$what}, then. I'll send the old lot a pie, so there's no feeling.</line>
    <line voice="weary">Very well, {$what}. That's all the aprons to unpick.</line>
    <line voice="grand">You may inform {$what} of their good fortune.</line>
    <line voice="gossipy">We're going over to {$what}! Give me ten minutes' start, I want to see their faces.</line>
    <line voice="precise">We belong to {$what} with effect from noon. The old notepaper will be used for lists.</line>
    <line voice="dreamy">{$what}, then. I wonder if the mornings will feel different.</line>
    <line>Then it's {$what}. The old banner will do for the marrows.</line>
  </lines>

  <lines id="vote">
    <line voice="blunt">You've got my vote. Don't make a speech.</line>
    <line voice="florid">My hand shall rise for you like a lark!</line>
    <line voice="anxious">I'll vote for you. It is secret, isn't it? Then I've spoiled it.</line>
    <line voice="wry">You have my vote. I've met the alternatives.</line>
    <line voice="warm">Of course I'll vote for you. It'll be lovely to have somebody young to pass things.</line>
    <line voice="weary">Have my vote. You'll find out.</line>
    <line voice="grand">I shall support you. The others generally watch to see what I do.</line>
    <line voice="gossipy">You've got mine, and I know something that will get you another.</line>
    <line voice="precise">You have one vote, namely mine.</line>
    <line voice="dreamy">Yes, I'll put my bean in your jar.</line>
    <line>I'll put my hand up for you, if somebody wakes me.</line>
  </lines>

  <lines id="elected">
    <line opens="elders">The beans have been counted, and you are an elder. It doesn't hurt, and the age comes later.</line>
    <line>It is carried. You are one of us, and it's your turn to bring the cake.</line>
    <line>The elders have voted, and there is a chair for you. It's the one in the draught; we have all had it.</line>
    <line voice="blunt">You're in. Elder. Sit down.</line>
    <line voice="florid grand">Rise, elder! Let it be cried in all three folds of the map that the scarf has come to the high table.</line>
    <line voice="wry weary">You are elected an elder. I am so sorry; we did all like you.</line>
    <line voice="warm gossipy">You're an elder, {say(address)}! Two of them cried, and one was on your side.</line>
    <line voice="precise anxious">I have counted three times, and it comes out the same. You are an elder of the guild.</line>
  </lines>

  <lines id="consigned">
    <line voice="blunt">These go to {$where}. You get a tenth. They're counted.</line>
    <line voice="florid">Bear these treasures to {$where}, and one part in ten shall be your laurel!</line>
    <line voice="anxious">They're for {$where}, and a tenth is yours. You won't run, or stop suddenly?</line>
    <line voice="wry">Take these to {$where}. You keep a tenth, which we find works out cheaper than trust.</line>
    <line voice="warm">These are for {$where}, and there's a tenth in it for you. Bend your knees, now.</line>
    <line voice="weary">To {$where}, for a tenth. They'll only send something back.</line>
    <line voice="grand precise">You will convey these to {$where}. Your commission is one tenth, of the price and not of the goods.</line>
    <line>They're waiting for these at {$where}. A tenth of what they fetch is yours.</line>
  </lines>

  <lines id="consignment_sold">
    <line voice="blunt">All there. Here's your tenth.</line>
    <line voice="florid">The argosy is in! Take your share, brave mariner.</line>
    <line voice="anxious">It's all here! I had you in a ditch. This is your cut.</line>
    <line voice="wry">The same number as set out. How original. Your tenth.</line>
    <line voice="warm">You carried all that? Here's your share, and sit down a minute.</line>
    <line voice="weary">More to put away. Here's your cut.</line>
    <line voice="grand precise">The goods agree with the note. Your tenth is in this envelope.</line>
    <line>{say(obliged)} Here's your tenth, less nothing, which surprised the tallier.</line>
  </lines>

  <!-- Narration. $what may be a plural or a mass, so nothing agrees with it. -->
  <lines id="stolen">
    <line>{first(me)} turns to see about a noise. You and the {$what} leave together.</line>
    <line>It turns out that a scarf will cover the {$what} very well. It was not given to you for that.</line>
    <line>You take the {$what}. {first(me)} wishes you a good day, which is the worst part.</line>
    <line>The shop cat watches you take the {$what}, and decides that it is not paid enough.</line>
    <line>You close up the gap where the {$what} stood. The shelf looks almost better.</line>
    <line>Nobody sees the {$what} go. Tonight {first(me)} will count twice, and blame {his(me)} eyes.</line>
  </lines>

  <lines id="caught">
    <line>{first(me)} has been watching in the side of the kettle. By supper all {$here} will have your description, which is one word long.</line>
    <line>A hand comes down on the end of your scarf. It is {first(me)}'s, and {he(me)} has a voice that reaches the whole of {$here}.</line>
    <line>The floorboard that {first(me)} has been meaning to fix speaks up. {$here} will hear the rest from {him(me)}.</line>
    <line>{first(me)} says nothing, but goes to the door and rings a small bell. All over {$here}, other small bells answer.</line>
    <line>A child asks loudly what you are doing. {first(me)} would like to know too, and soon so would {$here}.</line>
    <line if="trait(me, temper) gte 60">{first(me)} sees you, and draws a long breath. They hear it on the far side of {$here}.</line>
  </lines>

  <lines id="pardoned">
    <line>{first(me)} sees it all, remembers who your friends are, and takes an interest in the ceiling.</line>
    <line>{first(me)} opens {his(me)} mouth, works out whom {he(me)} would have to complain to, and shuts it.</line>
    <line>You are caught in the act. {first(me)} supposes, through {his(me)} teeth, that it is guild business.</line>
    <line>{first(me)} starts to shout, and somebody whispers in {his(me)} ear. It is finished as a cough.</line>
    <line>{first(me)} catches you, and writes out a complaint. A friend of yours will be lighting a pipe with it by Friday.</line>
  </lines>

  <lines id="sabotaged">
    <line>You take out one small peg. The bench thinks about it, and kneels.</line>
    <line>You put every tool back in very nearly its right place. It will take {first(me)} days.</line>
    <line>A spoonful of honey, in the part that goes round. Nothing will be made here for a while but remarks.</line>
    <line>You shave a quarter of an inch off the measuring stick, and leave the rest to {first(me)}.</line>
    <line>You tighten everything that should be loose, and then, for fairness, the reverse.</line>
    <line>Something inside the bench goes tink, and rolls a long way. Work is over for the present.</line>
  </lines>

  <!-- From anyone who is stood a drink. -->
  <lines id="treated">
    <line voice="blunt">Go on, then. Cheers.</line>
    <line voice="blunt">What's it for? Nothing? Huh. Ta.</line>
    <line voice="blunt">That's wet. That'll do.</line>
    <line voice="florid">Nectar! Or at any rate, near it.</line>
    <line voice="florid">I drink to the scarf, and to all who sail in it!</line>
    <line voice="florid">See how the light stands in it. It seems a pity, but here goes.</line>
    <line voice="anxious">For me? Do I get the next one? When?</line>
    <line voice="anxious">Oh, I shouldn't. Oh, I have.</line>
    <line voice="anxious">Just a small one. Is it rude if I hold it with both hands?</line>
    <line voice="wry">If this is a bribe, it's working.</line>
    <line voice="wry">Your health. Mine is past helping.</line>
    <line voice="wry">I had been wondering what people saw in you.</line>
    <line voice="warm">Oh, you shouldn't have! Have a sip of it yourself.</line>
    <line voice="warm">Here's to you, {say(address)}, and whoever's missing you.</line>
    <line voice="warm">That's gone right down to my boots. Aren't you kind?</line>
    <line voice="weary">That's the first thing today that's come to me.</line>
    <line voice="weary">Oh, that's better. Don't talk for a moment.</line>
    <line voice="weary">I'll be asleep by four, and thank you.</line>
    <line voice="grand">I do not as a rule. You may leave the jug.</line>
    <line voice="grand">An unassuming little drink. It does you credit.</line>
    <line voice="grand">I shall take it in the spirit in which it was poured.</line>
    <line voice="gossipy">People will talk! Sit where they can see.</line>
    <line voice="gossipy">Ooh, lovely. Two of these and I do the voices.</line>
    <line voice="gossipy">Now what are you hoping I'll let slip? Because I will.</line>
    <line voice="precise">Thank you. That is a quarter inch short, but the fault is not yours.</line>
    <line voice="precise">I shall enter it under Windfalls.</line>
    <line voice="precise">Your health, for a period of one year.</line>
    <line voice="dreamy">It tastes like a barn in the sun.</line>
    <line voice="dreamy">Oh, look, all the little bubbles are leaving.</line>
    <line voice="dreamy">I was thirsty! So that's what it was.</line>
    <line if="trait(me, greed) gte 70">They do taste better when they're somebody else's.</line>
    <line if="trait(me, luxury) gte 70">Is there a cushion to go with it? No, this is lovely.</line>
    <line if="trait(me, fellowship) gte 70">Only if you'll stop and have it with me.</line>
    <line if="mood(me) lt 35">I didn't think that anyone had noticed.</line>
    <line if="is_elite(me)">I was told to give this up by a doctor, rest him.</line>
    <line if="is_roaming(me)">In a cup, too! We've been using the lid of something.</line>
  </lines>
</game>
