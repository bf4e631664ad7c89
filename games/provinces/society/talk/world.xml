<game>
  <!-- Who rules, and how firmly. A guild's name may be singular or plural, so no verb here agrees with one. -->
  <lines id="ruler">
    <line voice="blunt" if="$count lt 40">{$here} is under {$ruler}. One good shove would do it.</line>
    <line voice="florid" if="$count lt 40">The sceptre of {$here} trembles in the hand of {$ruler}, like a spoon in a jelly.</line>
    <line voice="anxious" if="$count lt 40">It's {$ruler} in {$here}, or it was this morning. I've been cheering rather vaguely, to be safe.</line>
    <line voice="wry" if="$count lt 40">{$here} is ruled by {$ruler}. I shouldn't have it engraved.</line>
    <line voice="warm" if="$count lt 40">It's {$ruler} here, poor things, and only just. I took them round a cake.</line>
    <line voice="weary" if="$count lt 40">It's {$ruler} in {$here}, this week. Then it'll be somebody else, and new bunting.</line>
    <line voice="grand" if="$count lt 40">{$here} is held by {$ruler}, if one can call that holding.</line>
    <line voice="gossipy" if="$count lt 40">Officially it's {$ruler}. But I know who's been round {$here} measuring for curtains.</line>
    <line voice="precise" if="$count lt 40">{$here} is governed by {$ruler}, by a margin that one bad cold could remove.</line>
    <line voice="dreamy" if="$count lt 40">{$here} belongs to {$ruler}, the way a dandelion clock belongs to the stalk.</line>
    <line if="$count lt 40">It's {$ruler} in {$here}, but the signwriter has been told to use chalk.</line>
    <line if="$count lt 40 and in_power(me)">We hold {$here}, we of {$ruler}, by our fingernails. Don't jog anyone.</line>
    <line if="$count lt 40 and not in_power(me)">{$here} is run by {$ruler}, for now. Some of us have our flags ironed.</line>
    <line voice="blunt" if="$count gte 40 and $count lt 65">{$here} answers to {$ruler}. Mostly.</line>
    <line voice="florid" if="$count gte 40 and $count lt 65">Over {$here} floats the banner of {$ruler}, neither drooping nor quite cracking in the
      breeze.</line>
    <line voice="anxious" if="$count gte 40 and $count lt 65">We're under {$ruler} in {$here}, fairly safely. I don't like that fairly.</line>
    <line voice="wry" if="$count gte 40 and $count lt 65">{$here} is run by {$ruler}, with the consent of those who weren't listening.</line>
    <line voice="warm" if="$count gte 40 and $count lt 65">We've {$ruler} looking after {$here}. There's some grumbling, but people still go to the
      fête.</line>
    <line voice="weary" if="$count gte 40 and $count lt 65">{$here} has {$ruler}. They could be got out, if anyone had a free month.</line>
    <line voice="grand" if="$count gte 40 and $count lt 65">The affairs of {$here} are left to {$ruler}. There is an opposition, which one has to
      tea.</line>
    <line voice="gossipy" if="$count gte 40 and $count lt 65">It's {$ruler} in {$here}, though I could name two or three shops that only mouth the
      song.</line>
    <line voice="precise" if="$count gte 40 and $count lt 65">{$here} is controlled by {$ruler}. I should call the position stable, but not
      fixed.</line>
    <line voice="dreamy" if="$count gte 40 and $count lt 65">It's the colours of {$ruler} that you see most in {$here}. There are others underneath,
      when it rains.</line>
    <line if="$count gte 40 and $count lt 65">{$here} goes with {$ruler}. It would take more than one shop turning, but not a great many more.</line>
    <line if="$count gte 40 and $count lt 65" opens="guilds">It's {$ruler} here. Whichever guild has most weight in the shops gets the town, and the
      bill for the pump.</line>
    <line voice="blunt" if="$count gte 65">{$here} belongs to {$ruler}. Get used to it.</line>
    <line voice="florid" if="$count gte 65">As the oak to the acorn, as the crust to the pie, so {$ruler} to {$here}, for ever!</line>
    <line voice="anxious" if="$count gte 65">It's {$ruler} in {$here}, completely, and I think that's marvellous. Could you say that I said so?</line>
    <line voice="wry" if="$count gte 65">In {$here} you may support anyone you like, so long as it's {$ruler}.</line>
    <line voice="warm" if="$count gte 65">Oh, it's always been {$ruler} in {$here}. The children think that it's part of the address.</line>
    <line voice="weary" if="$count gte 65">{$here} was under {$ruler} when I got up, and it will be when I'm dug in.</line>
    <line voice="grand" if="$count gte 65">{$here} is the property of {$ruler}. The question does not arise.</line>
    <line voice="gossipy" if="$count gte 65">It's {$ruler}, top to bottom. Somebody in {$here} did speak against them once, and he's in turnips
      now.</line>
    <line voice="precise" if="$count gte 65">{$here} is held by {$ruler}. The opposition meets on Fridays, if he is well enough.</line>
    <line voice="dreamy" if="$count gte 65">I think that if you dug under {$here} you'd find {$ruler}, going down and down.</line>
    <line if="$count gte 65">Even the pigeons in {$here} are with {$ruler}.</line>
    <line if="$count gte 65 and in_power(me)">{$here} is ours, meaning {$ruler}. We've had the name put on the drain covers.</line>
    <line if="$count gte 65 and not in_power(me)">It's all {$ruler} in {$here}. The rest of us are allowed to use the pavement.</line>
  </lines>

  <lines id="overlord">
    <line voice="blunt" if="$count lt 40">{$province} goes to {$overlord}. Not for long, by the look of it.</line>
    <line voice="florid" if="$count lt 40">All {$province} lies beneath {$overlord}, like a large dog beneath a small child.</line>
    <line voice="anxious" if="$count lt 40">{$province} is under {$overlord}, but only barely. I've been laying in candles.</line>
    <line voice="wry" if="$count lt 40">{$province} is in the grip of {$overlord}. I've had firmer from a haddock.</line>
    <line voice="warm" if="$count lt 40">It's {$overlord} over {$province}, and they do look tired. One more town would finish them.</line>
    <line voice="weary" if="$count lt 40">{$province} is with {$overlord} until the next upset. I've stopped learning the anthems.</line>
    <line voice="grand" if="$count lt 40">{$province} is claimed by {$overlord}. I have not troubled to call.</line>
    <line voice="gossipy" if="$count lt 40">They say {$overlord} for {$province}, but I hear that the best spoons have been sent to an aunt's.</line>
    <line voice="precise" if="$count lt 40">{$province} is assigned to {$overlord}. In my own atlas I have done it in pencil.</line>
    <line voice="dreamy" if="$count lt 40">{$province} has {$overlord} on it like frost. It only wants a bit of sun.</line>
    <line if="$count lt 40">{$province} is held by {$overlord}, and a town or two would tip it.</line>
    <line if="$count lt 40" opens="elders">It's {$overlord} over {$province}, just. Their elders are said to be sleeping in their boots.</line>
    <line voice="blunt" if="$count gte 40 and $count lt 65">{$province} is run by {$overlord}. They've got enough of it.</line>
    <line voice="florid" if="$count gte 40 and $count lt 65">The mantle of {$overlord} is spread over {$province}, though the feet stick out.</line>
    <line voice="anxious" if="$count gte 40 and $count lt 65">It's {$overlord} for {$province}. I don't think that anything's going to happen, but I
      didn't last time.</line>
    <line voice="wry" if="$count gte 40 and $count lt 65">{$province} is governed by {$overlord}, in the parts near the road.</line>
    <line voice="warm" if="$count gte 40 and $count lt 65">We've {$overlord} over {$province}. Not everyone's choice, but they did do the
      bridges.</line>
    <line voice="weary" if="$count gte 40 and $count lt 65">{$province} pays its tolls to {$overlord}. It's the same hand whoever's on the end of
      it.</line>
    <line voice="grand" if="$count gte 40 and $count lt 65">{$province} is administered by {$overlord}, with moderate success and no style.</line>
    <line voice="gossipy" if="$count gte 40 and $count lt 65">{$province} is under {$overlord}, but there's a town or two been writing to somebody
      else.</line>
    <line voice="precise" if="$count gte 40 and $count lt 65">{$province} is ruled by {$overlord}, with a working majority. I have not seen it
      work.</line>
    <line voice="dreamy" if="$count gte 40 and $count lt 65">I suppose that all {$province} belongs to {$overlord}. I wonder if the hares have been
      told.</line>
    <line if="$count gte 40 and $count lt 65">It's {$overlord} over {$province}. They've the biggest slice, but there's plenty of cake.</line>
    <line if="$count gte 40 and $count lt 65" opens="creases">{$province} is with {$overlord}, on the whole. Watch who keeps the Creases, if you want
      to know how long for.</line>
    <line voice="blunt" if="$count gte 65">{$province} is sewn up. {$overlord}, end to end.</line>
    <line voice="florid" if="$count gte 65">From the first milestone of {$province} to the last, the very larks sing of {$overlord}!</line>
    <line voice="anxious" if="$count gte 65">All of {$province} is under {$overlord}. It's a comfort, in a way, like a very heavy blanket.</line>
    <line voice="wry" if="$count gte 65">{$province} is a hobby of {$overlord}. They have nearly the full set.</line>
    <line voice="warm" if="$count gte 65">It's {$overlord} right across {$province}, {say(address)}. You can go anywhere and get the same
      biscuit.</line>
    <line voice="weary" if="$count gte 65">You can walk for a week in {$province}, and it's still {$overlord}. I've tried.</line>
    <line voice="grand" if="$count gte 65">{$province} is the seat of {$overlord}, and is very thoroughly sat on.</line>
    <line voice="gossipy" if="$count gte 65">Nobody sneezes in {$province} without it getting back to {$overlord}. I do admire the system.</line>
    <line voice="precise" if="$count gte 65">{$province} is held by {$overlord}. The exceptions would go on a stamp.</line>
    <line voice="dreamy" if="$count gte 65">If you were a bird, all {$province} would be the colour of {$overlord}.</line>
    <line if="$count gte 65">{$province} has belonged to {$overlord} for so long that people think it's geology.</line>
    <line if="$count gte 65" opens="surveyors">You'd need the Surveyors back to get {$province} away from {$overlord}.</line>
    <line if="$count gte 65" opens="folding">It would take another Folding to shake {$overlord} out of {$province}.</line>
  </lines>

  <lines id="directions">
    <line voice="blunt">{$what}? It's {$where}.</line>
    <line voice="blunt">{$what} is {$where}. Use your eyes after that.</line>
    <line voice="blunt">{$what}: {$where}. Off you go.</line>
    <line voice="florid">There, {$where}, {$what} will break upon you like the dawn.</line>
    <line voice="florid">{$what} lies {$where}, waiting, as we all are, to be found.</line>
    <line voice="florid">Ah, {$what}! It is {$where}, and I envy you the first sight of it.</line>
    <line voice="anxious">{$what} is {$where}. Yes. Yes, it is, I nearly said the other thing.</line>
    <line voice="anxious">I believe that {$what} is {$where}, but do ask someone else as well.</line>
    <line voice="anxious">{$what}? It's {$where}. I shall worry now until you've got there.</line>
    <line voice="wry">{$what} is {$where}. It seldom goes out.</line>
    <line voice="wry">{$what} is {$where}. People say that you can't miss it, but I have faith in you.</line>
    <line voice="wry">We keep {$what} {$where}, to give visitors a walk.</line>
    <line voice="wry">{$what} is {$where}. Don't build it up too much beforehand.</line>
    <line voice="warm">{$what} is {$where}, {say(address)}. Come back if you get in a muddle.</line>
    <line voice="warm">You'll find {$what} {$where}. I'd walk you there if I could leave this.</line>
    <line voice="warm">{$what}? It's {$where}, and watch the step, everyone goes over on it.</line>
    <line voice="weary">{$what} is {$where}. It gets further every year.</line>
    <line voice="weary">{$what} is {$where}. I ought to have a board made.</line>
    <line voice="weary">It's {$where}, {$what}. It'll still be there if you have a sit down first.</line>
    <line voice="weary">{$what} is {$where}, and uphill, to my mind, both ways.</line>
    <line voice="grand">I am not a signpost. However, {$what} is {$where}.</line>
    <line voice="grand">{$what} is {$where}. You may mention my name.</line>
    <line voice="grand">One is generally taken to {$what}, but I believe it to be {$where}.</line>
    <line voice="gossipy">{$what}? It's {$where}. Now what would you be wanting there?</line>
    <line voice="gossipy">{$what} is {$where}, and you're the second to ask today.</line>
    <line voice="gossipy">You'll find {$what} {$where}. Have a look at the state of the windows.</line>
    <line voice="precise">{$what} is {$where}. Coming back, reverse that.</line>
    <line voice="precise">{$what} is {$where}. I have paced it, but your legs would give a different figure.</line>
    <line voice="precise">You will find {$what} {$where}. There is a short cut, which is longer.</line>
    <line voice="dreamy">{$what} is {$where}. I generally get there by meaning to go somewhere else.</line>
    <line voice="dreamy">Once you are {$where}, {$what} will sort of happen.</line>
    <line voice="dreamy">{$what} is {$where}, under that cloud. Well, the cloud may not wait.</line>
    <line>{$what} is {$where}. If you come to a field, you've overdone it.</line>
    <line>You'll find {$what} {$where}, by where the big elm used to be.</line>
    <line>{$what}? That's {$where}.</line>
    <line>{$what} is {$where}. There's a dog on the way, but it's all talk.</line>
    <line opens="surveyors">{$what} is {$where}. The Surveyors had it down as a pond, so go by me.</line>
    <line opens="folding">{$what} is {$where}, and has been ever since the Folding.</line>
  </lines>

  <lines id="recommend">
    <line voice="blunt">Read {$what}. Get it from {$where}.</line>
    <line voice="florid">But drink at the spring itself! Read {$what}, which slumbers at {$where}.</line>
    <line voice="anxious">I may have that wrong. It's put properly in {$what}, if you ask at {$where}.</line>
    <line voice="wry">For the same thing at greater length, see {$what}. They have it at {$where}.</line>
    <line voice="warm">You'd love {$what}. Try {$where}, and don't start it at bedtime.</line>
    <line voice="weary">It's all in {$what}, from {$where}. I got as far as the ribbon.</line>
    <line voice="grand">Everyone who matters has read {$what}. Send to {$where} for it.</line>
    <line voice="gossipy">Get {$what} from {$where}. It falls open at the good part.</line>
    <line voice="precise">My source is {$what}, obtainable at {$where}. Disregard the index.</line>
    <line voice="dreamy">I left part of myself in {$what}. If you get it from {$where}, do look out for me.</line>
    <line>There's more in {$what}, if you're a reader. Ask at {$where}.</line>
  </lines>

  <lines id="hiring">
    <line voice="blunt">They're short at {$what}.</line>
    <line voice="florid">The cry for hands goes up from {$what}, and echo alone replies!</line>
    <line voice="anxious">I did hear that there's a place going at {$what}. I hope that nobody died.</line>
    <line voice="wry">Anyone with the usual number of arms might try {$what}.</line>
    <line voice="warm">They'd be so glad of somebody at {$what}. They're run off their feet.</line>
    <line voice="weary">There's work at {$what}. There's always more of it somewhere.</line>
    <line voice="grand">I understand that there is difficulty in getting staff at {$what}.</line>
    <line voice="gossipy">There's a peg free at {$what}, and I could tell you why.</line>
    <line voice="precise">Vacancies at present: {$what}.</line>
    <line voice="dreamy">There's a gap just the shape of a person at {$what}.</line>
    <line>I saw a card in the window at {$what}.</line>
  </lines>

  <lines id="not_hiring">
    <line voice="blunt">No jobs here. Try the next town.</line>
    <line voice="florid">Every niche in {$here} has its statue.</line>
    <line voice="anxious">I don't think that anyone's taking on. You haven't heard that mine's going, have you?</line>
    <line voice="wry">{$here} is fully staffed. You wouldn't think it to watch.</line>
    <line voice="warm">There's nothing going in {$here}, {say(address)}, and I do wish there were.</line>
    <line voice="weary">Nobody's taking on. There's plenty of work, but it's all been given to me.</line>
    <line voice="grand precise">There are no vacancies in {$here}. You should apply to some other town.</line>
    <line voice="gossipy">Not a place to be had, though there's a cough at one shop that I'm keeping an eye on.</line>
    <line>Every peg in {$here} has a coat on it.</line>
  </lines>

  <lines id="source">
    <line voice="blunt">For {$what}, go to {$where}. Anywhere else, you're being robbed.</line>
    <line voice="florid">Do you pine for {$what}? Then fly to {$where}!</line>
    <line voice="anxious">I'd try {$where} for {$what}. I don't get anything for saying so.</line>
    <line voice="wry">Those who must have {$what} go to {$where}, and seem to recover.</line>
    <line voice="warm">If you're ever after {$what}, {say(address)}, {$where} is the place.</line>
    <line voice="weary">For {$what} it's {$where}, and then you've to carry it all back.</line>
    <line voice="grand">One gets one's {$what} from {$where}.</line>
    <line voice="gossipy">I'll tell you where those in the know get their {$what}: {$where}.</line>
    <line voice="precise">The best source of {$what} is {$where}. I have allowed for shoe leather.</line>
    <line voice="dreamy">Whenever I think of {$what}, I think of {$where}. That's where you'd go.</line>
    <line>A word from the trade: for {$what}, try {$where}.</line>
  </lines>

  <!-- Narration, of places. -->
  <lines id="see_town">
    <line>{$what}. The colours of {$where} hang over the square, and somebody's washing hangs over the colours.</line>
    <line>{$what}, by permission of {$where}. The last four words are on a board that unhooks.</line>
    <line>This is {$what}, a town of {$where}. The stone is worn smooth at the height of people waiting for other people.</line>
    <line>{$what}, in the care of {$where}. A pigeon has been left in charge.</line>
    <line>The plaque gives {$what}, {$where}, and the date of a visit by someone who was expected.</line>
    <line opens="surveyors">{$what}, a town of {$where}. Low down is a Surveyors' mark, and the word Provisional.</line>
    <line opens="scarf">{$what}, under {$where}. Somebody long ago tied a strip of orange wool to the railing, and nobody has liked to take it
      off.</line>
  </lines>

  <lines id="see_outpost">
    <line>{$what}, an outpost of {$where}. The flag is a size too large for the building.</line>
    <line>{$what}. From here a watch is kept for {$where}, chiefly on the road by which the dinner comes.</line>
    <line>{$what}, held for {$where}. The visitors' book is on its first page.</line>
    <line>A notice declares {$what} the furthest reach of {$where}. Beyond it is a row of their beans.</line>
    <line opens="guilds">{$what}, where {$where} can see what the other guilds are up to. Far off, a spyglass flashes back.</line>
    <line opens="old_roads">{$what}, an outpost of {$where}. It stands beside an old road, at a respectful distance.</line>
  </lines>

  <lines id="see_farm">
    <line opens="elders">{$what}, where elders of {$where} have retired from affairs. Three messengers are waiting in the yard.</line>
    <line>{$what}. The elders of {$where} live here, and the hens go in by seniority.</line>
    <line>{$what}, home to elders of {$where}. The scarecrow wears last year's robes of office.</line>
    <line opens="elders">At {$what} the elders of {$where} grow marrows, and decide things while appearing to look at them.</line>
    <line>{$what}, kept by {$where} for the elders. There is a bench facing each kind of weather.</line>
  </lines>

  <lines id="see_mine">
    <line>{$what}, worked by {$where}. Cold air comes out of it, and part of a song.</line>
    <line>{$what}. A board gives the owner as {$where}, and the days since the last surprise as two.</line>
    <line>{$what}, a mine of {$where}. A row of dinner cans waits at the mouth, each under its own stone.</line>
    <line>The hole is {$what}, and belongs to {$where}. So does the hill that used to be in it.</line>
    <line opens="folding">{$what}, dug by {$where}. The stripes in the rock go along, think better of it, and come back.</line>
  </lines>

  <lines id="see_ruin">
    <line>{$what}, claimed by {$where}. The claim is nailed to the only door, which has no wall.</line>
    <line opens="wisps">{$what}, claimed by {$where}. The floor is worn in a line between two places where there is nothing now.</line>
    <line opens="surveyors">{$what}. It is claimed by {$where}, but the coat pegs are still labelled for Surveyors.</line>
    <line>{$what}, the property of {$where}. A staircase goes up eleven steps, in good faith.</line>
    <line>Nettles have the use of {$what}, under a notice from {$where}.</line>
    <line opens="lost_town">{$what}, claimed by {$where}. A fallen fingerpost says Little Amble 2, and points into the ground.</line>
  </lines>

  <lines id="wisp">
    <line if="$count gte 1">You tell the wisp that the message got there. It sags with relief, and goes out. That leaves {$count}.</line>
    <line if="$count gte 2">The wisp holds out nothing, carefully, and you sign for it. Another {$count} are still hurrying about.</line>
    <line if="$count gte 1">It only wanted someone to hold the other end of the tape. You do, and it is gone, leaving {$count}.</line>
    <line if="$count gte 1" opens="wisps">The wisp has been looking for the person in charge since before the roof fell. You say that it can leave it
      with you. {$count} to go.</line>
    <line if="$count gte 2">You say that they have found the left-handed mallet, thank you. The wisp winks out, and {$count} carry on.</line>
    <line if="$count == 1">The wisp hands over a smell of hot tea, three hundred years late, and fades. One is left.</line>
    <line if="$count == 1">You tell it to keep the change. It goes off like a blown seed, and the last one pretends not to have seen.</line>
    <line if="$count lt 1">The last wisp looks round, finds nothing more to be done, and puts itself out. The ruin is only a place now.</line>
    <line if="$count lt 1">You tell the last wisp that it can go home. It had not thought of that.</line>
    <line if="$count lt 1" opens="surveyors">The last one waits to be dismissed. You say that the Surveyors are much obliged, and it goes out like a
      sigh.</line>
    <line if="$count gte 1">The wisp has been holding a door for somebody. You go through, and thank it. That leaves {$count}.</line>
    <line if="$count gte 1">You tell the wisp that it was in the other coat all along. It goes out with a small click of the tongue, leaving
      {$count}.</line>
    <line if="$count gte 1">This one was told to watch a pot. You say that it has boiled. {$count} to go.</line>
    <line if="$count gte 1">The wisp shows you a list, worn quite blank. You tick it. That leaves {$count}.</line>
  </lines>

  <!-- Of $what, on which the speaker has no view. -->
  <lines id="no_comment">
    <line voice="blunt">{$what}? Nothing to say.</line>
    <line voice="blunt">Don't know about {$what}. Won't pretend.</line>
    <line voice="florid">On {$what}, for once, the fountain is dry.</line>
    <line voice="florid">{$what}! I open my lips, and a moth flies out.</line>
    <line voice="anxious">{$what}? Oh dear, I didn't know that it would come up.</line>
    <line voice="anxious">I'd rather not say about {$what}, in case it's wrong.</line>
    <line voice="wry">I have kept my mind clear of {$what}, in case I should need the room.</line>
    <line voice="wry">{$what}? I'm saving that for my old age.</line>
    <line voice="warm">I'm no use to you on {$what}, {say(address)}. Ask me another.</line>
    <line voice="warm">{$what}? I wish I knew, since it's you asking.</line>
    <line voice="weary">{$what}. I never got round to having a view.</line>
    <line voice="weary">Somebody else will have to care about {$what}.</line>
    <line voice="grand">I have not been briefed on {$what}.</line>
    <line voice="grand">One leaves {$what} to those who like that sort of thing.</line>
    <line voice="gossipy">{$what}? Not a thing. Why, what have you heard?</line>
    <line voice="gossipy">If it isn't somebody, I don't really follow it, and {$what} isn't.</line>
    <line voice="precise">On {$what} I have no figures.</line>
    <line voice="precise">I know too little of {$what} to be wrong about it usefully.</line>
    <line voice="dreamy">{$what}. No, it's all mist in that part.</line>
    <line voice="dreamy">I had a thought about {$what} once, but I left it on a wall.</line>
  </lines>

  <!-- Of $what, a place that the speaker does not know. Travellers know more. -->
  <lines id="no_directions">
    <line voice="blunt">{$what}? Never been. Ask a carter.</line>
    <line voice="blunt">No idea. Find someone with muddier boots.</line>
    <line voice="florid">{$what} is to me a name upon the wind. Seek one who travels!</line>
    <line voice="florid">Alas, my feet have never tasted {$what}. Ask a pair that gets about.</line>
    <line voice="anxious">{$what}? I'd only send you into a pond. Do ask somebody who travels.</line>
    <line voice="anxious">I don't know the way, I'm sorry. A carter would. They're quite nice, some of them.</line>
    <line voice="wry">I have always managed without {$what}. Try someone who gets about.</line>
    <line voice="wry">I could direct you to {$what}, but it would be fiction. Ask a traveller.</line>
    <line voice="warm">I've never been to {$what}, {say(address)}. One of the carters would know.</line>
    <line voice="warm">Oh, I'd hate to get you lost. Ask somebody who's on the road more.</line>
    <line voice="weary">{$what} is further than I've ever had to go. Ask someone with legs left.</line>
    <line voice="weary">Couldn't tell you. Try one of those people who go to places.</line>
    <line voice="grand">I have had no occasion for {$what}. Enquire of a carrier.</line>
    <line voice="grand">One is driven. Ask somebody who looks out of the window.</line>
    <line voice="gossipy">{$what}? I know who's been, but not how. Try a pedlar.</line>
    <line voice="gossipy">I've only ever heard things about {$what}. You want someone who gets about.</line>
    <line voice="precise">I have not been to {$what}, and do not give directions at second hand. Ask a traveller.</line>
    <line voice="precise">{$what} is outside my area. A carter's is larger.</line>
    <line voice="dreamy">I've a way to {$what} in my head, but it goes through a wardrobe. Ask somebody who travels.</line>
    <line voice="dreamy">{$what}. It sounds as if it would be on the left. A carter would really know.</line>
  </lines>
</game>
