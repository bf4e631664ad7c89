<game>
  <!-- Each <lines> replaces the engine's plain wording of the same id. A speaker picks a line that fits, so more lines mean fewer repeats. -->
  <lines id="greet">
    <line>Good day. Are you bringing something, or fetching it?</line>
    <line>You're Win's relation. I know the scarf. I had it for a winter.</line>
    <line>If it's about the ladder, I passed it on.</line>
    <line>Fine weather for apples. The high ones especially.</line>
    <line voice="warm">Come in, come in. Mind the harp, it isn't ours.</line>
    <line voice="gruff">Whatever it is, I'm still using it.</line>
  </lines>
  <lines id="greet_again">
    <line>Back so soon? That's more than my saucepan is.</line>
    <line>Did you leave something? It will have gone by now.</line>
    <line voice="warm">There you are! I was just telling somebody about you.</line>
    <line voice="gruff">You again. Go on, then.</line>
  </lines>
  <lines id="greet_grateful"><line>I owe you one. I have written it on the wall.</line><line>Anything of mine is yours, if you can find who has it.</line></lines>
  <lines id="troubled"><line>I don't suppose that you could spare a minute?</line><line>I could do with a hand. You'd get it back.</line></lines>

  <!-- `me` is the speaker. An `if` ties a line to how they feel, and a(n) becomes a or an. -->
  <lines id="work">
    <line if="job_liking(me) lt 40">I'm a(n) {job(me)}. I was lent to {shop(me)} for an afternoon, and nobody came for me. {say(tell_work)}</line>
    <line if="job_liking(me) lt 40">A(n) {job(me)}, worse luck. Even the apron is somebody else's. {say(tell_work)}</line>
    <line if="job_liking(me) gte 40">I'm a(n) {job(me)} at {shop(me)}, and I wouldn't swap. {say(tell_work)}</line>
    <line if="job_liking(me) gte 40">A(n) {job(me)}, like my mother. It's her stool. {say(tell_work)}</line>
  </lines>
  <lines id="town">
    <line if="town_liking(me) lt 35">I have borrowed everything in {town(me)} twice. It's time that I moved on. {say(tell_town)}</line>
    <line if="town_liking(me) lt 35">In {town(me)} they remember every egg. {say(tell_town)}</line>
    <line if="town_liking(me) gte 35">I couldn't leave {town(me)}. My things are all over it. {say(tell_town)}</line>
    <line if="town_liking(me) gte 35">Sneeze in {town(me)}, and six people bring you your own handkerchief. {say(tell_town)}</line>
  </lines>
  <!-- An id of your own is for `say`. Each of these gives away the strongest of three traits, and so which appeal will persuade. -->
  <lines id="tell_work">
    <line if="trait(me, loyalty) gte max(trait(me, defiance), trait(me, leadership))">I have never missed a day. One has a duty.</line>
    <line if="trait(me, defiance) gte max(trait(me, loyalty), trait(me, leadership))">There's a list of rules. I wedge the door with it.</line>
    <line if="trait(me, leadership) gte max(trait(me, loyalty), trait(me, defiance))">People look to me for an example, you know.</line>
  </lines>
  <lines id="tell_town">
    <line if="trait(me, fellowship) gte max(trait(me, temper), trait(me, luxury))">I'd do anything for a neighbour.</line>
    <line if="trait(me, temper) gte max(trait(me, fellowship), trait(me, luxury))">I have only shouted at it twice this week.</line>
    <line if="trait(me, luxury) gte max(trait(me, fellowship), trait(me, temper))">The cake is good, and I think of little else.</line>
  </lines>
  <lines id="guild">
    <line if="guild_loyalty(me) lt 40">I only joined {guild(me)} for the use of the wheelbarrow.</line>
    <line if="guild_loyalty(me) gte 40">I owe {guild(me)} everything. They sent me a list.</line>
    <line if="guild_loyalty(me) gte 40">I'm with {guild(me)}. It's my month to wear the badge.</line>
  </lines>
  <lines id="boss">
    <line if="opinion(boss) lt 40">{first(boss)} borrows my ideas, and brings them back bent.</line>
    <line if="opinion(boss) gte 40">{first(boss)} would give you the coat off {his(boss)} back. It's mine, but still.</line>
    <line if="opinion(boss) gte 40">{first(boss)} always leaves us the last biscuit. We have had it for years.</line>
  </lines>
  <lines id="leading"><line>I run {shop(me)}, until whoever owns it turns up.</line><line>I have the keys, so I suppose that it's me.</line></lines>
  <lines id="travels">
    <line if="trait(me, wanderlust) gte 50">My suitcase has had all sorts of adventures. I should like to go with it, once.</line>
    <line if="trait(me, wanderlust) lt 50">I have been away. It was full of people who didn't owe me anything.</line>
  </lines>
  <lines id="comforts">
    <line if="trait(me, luxury) gte 50">A deep chair, a hot pie, and somebody else's slippers.</line>
    <line if="trait(me, luxury) lt 50">I need very little, which is lucky, as it's what I have left.</line>
  </lines>

  <!-- `them` is whoever the player asks about. -->
  <lines id="close"><line>{first(them)}? My {bond(them)}. We have the same colander.</line><line>{first(them)} is my {bond(them)}, for keeps.</line></lines>
  <lines id="acquainted">
    <line if="opinion(them) lt 40">I know {first(them)}. Ask {him(them)} how my shears are getting on.</line>
    <line if="opinion(them) lt 40">{first(them)} turns down the corners of pages. I say no more.</line>
    <line if="opinion(them) gte 40">{first(them)} brings a thing back cleaner than it went.</line>
    <line if="opinion(them) gte 40">Dear {first(them)}. I am wearing {his(them)} socks.</line>
  </lines>
  <lines id="unknown"><line>I can't have lent {him(them)} anything, or I'd know.</line><line>No. Has {he(them)} got something of yours?</line></lines>

  <!-- The engine fills in $what and the like. These are said round every quest. -->
  <lines id="inn_quests"><line>You could do a good turn for {$what}. Anybody will tell you the way.</line></lines>
  <lines id="preamble"><line>I don't like to ask.</line><line>Between neighbours, then.</line><line voice="gruff">I'll say this once.</line></lines>
  <lines id="terms"><line>There's {$what} in it, to keep.</line><line>I can raise {$what} by teatime.</line></lines>
  <lines id="accepted"><line>Much obliged.</line><line voice="warm">You are a treasure. I shall tell your aunt.</line></lines>
  <lines id="waiting"><line>No hurry. I only mention it.</line><line>Any luck?</line></lines>
  <lines id="refuse"><line>For {first(giver)}, who still has my good scissors? Not for less than {$what}.</line></lines>
  <lines id="convince_me"><line>I'll lend you an ear. The good one.</line><line>Give me one reason.</line></lines>
  <lines id="unmoved"><line>No, you can have that one back.</line><line>That might work on somebody else.</line></lines>
  <lines id="see_town"><line>The stone says {$what}. A label on the back says PROPERTY OF THE NEXT TOWN.</line></lines>
</game>
