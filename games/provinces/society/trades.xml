<game>
  <!-- A guild's hub. -->
  <job id="steward" name="steward" priority="95" suits="leadership" jars="defiance" travel="20"/>
  <job id="tallier" name="tallier" priority="90" suits="loyalty" jars="wanderlust" travel="10"/>

  <!-- Heads of their trades. -->
  <job id="sawyer" name="sawyer" priority="80" suits="temper" jars="vanity" travel="20"/>
  <job id="charcoal_burner" name="charcoal burner" priority="80" suits="defiance" jars="fellowship" travel="30"/>
  <job id="assayer" name="assayer" priority="80" suits="greed" jars="fellowship" travel="25"/>
  <job id="salter" name="salter" priority="80" suits="loyalty" jars="luxury" travel="15"/>
  <job id="miller" name="miller" priority="80" suits="greed" jars="wanderlust" travel="10"/>
  <job id="beekeeper" name="beekeeper" priority="80" suits="curiosity" jars="temper" travel="20"/>
  <job id="shearer" name="shearer" priority="80" suits="fellowship" jars="vanity" travel="45"/>
  <job id="herbalist" name="herbalist" priority="80" suits="curiosity" jars="greed" travel="35"/>
  <job id="basket_maker" name="basket maker" priority="80" suits="fellowship" jars="temper" travel="10"/>
  <job id="founder" name="founder" priority="80" suits="leadership" jars="luxury" travel="10"/>
  <job id="smith" name="smith" priority="80" suits="temper" jars="luxury" travel="10"/>
  <job id="weaver" name="weaver" priority="80" suits="loyalty" jars="wanderlust" travel="5"/>
  <job id="tailor" name="tailor" priority="80" suits="vanity" jars="defiance" travel="10"/>
  <job id="potter" name="potter" priority="80" suits="curiosity" jars="vanity" travel="10"/>
  <job id="baker" name="baker" priority="80" suits="fellowship" jars="luxury" travel="5"/>
  <job id="brewer" name="brewer" priority="80" suits="luxury" jars="temper" travel="10"/>
  <job id="apothecary" name="apothecary" priority="80" suits="curiosity" jars="temper" travel="15"/>
  <job id="inkmaker" name="inkmaker" priority="80" suits="defiance" jars="vanity" travel="10"/>
  <job id="charmwright" name="charmwright" priority="80" suits="vanity" jars="loyalty" travel="15"/>
  <job id="salvager" name="salvager" priority="80" suits="defiance" jars="luxury" travel="60"/>
  <job id="bookseller" name="bookseller" priority="80" suits="curiosity" jars="fellowship" travel="20"/>
  <job id="librarian" name="librarian" priority="80" suits="loyalty" jars="temper" travel="5"/>
  <job id="lampwright" name="lampwright" priority="80" suits="leadership" jars="greed" travel="15"/>
  <job id="optician" name="optician" priority="80" suits="curiosity" jars="defiance" travel="15"/>
  <job id="innkeeper" name="innkeeper" priority="85" suits="fellowship" jars="wanderlust" travel="5"/>
  <job id="storekeeper" name="storekeeper" priority="80" suits="greed" jars="wanderlust" travel="10"/>
  <job id="pawnbroker" name="pawnbroker" priority="80" suits="greed" jars="fellowship" travel="10"/>

  <!-- Skilled hands. -->
  <job id="feller" name="feller" priority="60" suits="temper" jars="luxury" travel="45"/>
  <job id="prospector" name="prospector" priority="60" suits="wanderlust" jars="fellowship" travel="80"/>
  <job id="stoker" name="stoker" priority="50" suits="temper" jars="vanity" travel="5"/>
  <job id="weigher" name="weigher" priority="55" suits="loyalty" jars="defiance" travel="5"/>
  <job id="forager" name="forager" priority="60" suits="wanderlust" jars="leadership" travel="60"/>
  <job id="carder" name="carder" priority="55" suits="fellowship" jars="curiosity" travel="5"/>
  <job id="dyer" name="dyer" priority="60" suits="vanity" jars="loyalty" travel="15"/>
  <job id="moulder" name="moulder" priority="60" suits="loyalty" jars="curiosity" travel="5"/>
  <job id="striker" name="striker" priority="60" suits="temper" jars="leadership" travel="5"/>
  <job id="glazer" name="glazer" priority="58" suits="luxury" jars="temper" travel="5"/>
  <job id="taster" name="taster" priority="58" suits="luxury" jars="defiance" travel="10"/>
  <job id="grinder" name="grinder" priority="56" suits="loyalty" jars="wanderlust" travel="5"/>
  <job id="cooper" name="cooper" priority="60" suits="fellowship" jars="vanity" travel="10"/>
  <job id="mender" name="mender" priority="52" suits="curiosity" jars="greed" travel="15"/>
  <job id="copyist" name="copyist" priority="56" suits="loyalty" jars="defiance" travel="5"/>
  <job id="binder" name="binder" priority="60" suits="luxury" jars="wanderlust" travel="5"/>
  <job id="valuer" name="valuer" priority="60" suits="greed" jars="loyalty" travel="30"/>
  <job id="cook" name="cook" priority="60" suits="temper" jars="wanderlust" travel="5"/>
  <job id="ostler" name="ostler" priority="45" suits="loyalty" jars="vanity" travel="15"/>

  <!-- On the road. -->
  <job id="buyer" name="buyer" priority="42" suits="greed" jars="loyalty" travel="70"/>
  <job id="carter" name="carter" priority="36" suits="wanderlust" jars="luxury" travel="85"/>
  <job id="pedlar" name="pedlar" priority="34" suits="wanderlust" jars="loyalty" travel="95"/>

  <!-- Found in most trades. Whichever is lowest in a shop is the one that it repeats. -->
  <job id="clerk" name="clerk" priority="25" suits="loyalty" jars="wanderlust" travel="5"/>
  <job id="porter" name="porter" priority="15" suits="fellowship" jars="vanity" travel="25"/>
  <job id="apprentice" name="apprentice" priority="10" suits="curiosity" jars="leadership" travel="10"/>

  <trade id="lumberyard" name="lumberyard" focus="forestry" sign="art/signs/lumberyard.svg" furniture="3 4 6"
         makes="timber planks" jobs="sawyer feller carter clerk porter">
    <line>A plank wants a year's drying for each inch. There is a slab out at the back that is promised to somebody's grandchild.</line>
    <line opens="old_roads">Now and then the saw finds a brass tack in the heart of an oak, with a number on it. They were marking out a road, and the
      tree went on without them.</line>
    <line voice="blunt">Top of the saw pit gets the credit. Bottom gets the sawdust. That's all I know about politics.</line>
    <line voice="dreamy">You can find the year you were born, in the end of a log. Mine was thin, and leaned a little to the east.</line>
    <line voice="anxious">We count fingers at the start of the day and again at the end. It's always come out the same, but I do like to hear the
      total.</line>
  </trade>
  <trade id="charcoal_burner" name="charcoal yard" focus="forestry" sign="art/signs/charcoal_burner.svg" furniture="4 6 7"
         makes="charcoal" jobs="charcoal_burner feller stoker carter apprentice">
    <line>You watch a burn for five nights on a stool with one leg. If you drop off, so does the stool.</line>
    <line>White smoke, go on waiting. Blue smoke, stop up the holes. No smoke, go and find whoever was minding it.</line>
    <line voice="wry">We take a ton of good wood and make it into a quarter of a ton. It is considered a skill.</line>
    <line if="job_liking(me) lt 50">I had a proper wash for a wedding once, and was asked which side of the family I was on.</line>
    <line voice="precise">Good charcoal rings when you drop it. Alder gives very nearly the same note as a teaspoon.</line>
  </trade>
  <trade id="ore_yard" name="ore yard" focus="mining" sign="art/signs/ore_yard.svg" furniture="5 6 7 12"
         makes="ore" jobs="assayer prospector weigher carter porter">
    <line>You tell good ore by licking it. There are other ways, which we use when customers are looking.</line>
    <line>Every week somebody brings in a yellow pebble wrapped in a sock. We keep a chair for breaking it to them.</line>
    <line opens="folding">Dig deep enough and the seam turns over and comes back the way it went. That's the fold, and we knock off for the
      day.</line>
    <line voice="weary">It comes in as a big heap and goes out as several small ones. I have given my knees to that.</line>
    <line voice="grand">Every hinge, hook and ploughshare in the province began as dirt in our yard. One does not look for thanks, but one
      notices.</line>
  </trade>
  <trade id="saltern" name="saltern" focus="mining" sign="art/signs/saltern.svg" furniture="5 7 13"
         makes="salt clay" jobs="salter stoker weigher carter porter">
    <line>Nothing rots in a saltern. There's a sandwich on the beam that belonged to the founder.</line>
    <line>We dig through the clay to get at the salt, and for ninety years we threw the clay away. The woman who asked why has a plaque.</line>
    <line if="job_liking(me) lt 50">I know about every cut on my hands. I know about them all day.</line>
    <line voice="dreamy" opens="surveyors">There was a sea here, till the Surveyors wanted the space. The pans still rise a finger's breadth twice a
      day.</line>
    <line voice="gossipy">You can tell who has a pig that the guild doesn't know about. Nobody needs a stone of salt for boiled eggs.</line>
  </trade>
  <trade id="granary" name="granary" focus="farming" sign="art/signs/granary.svg" furniture="5 6 7"
         makes="grain flour" jobs="miller weigher buyer carter porter">
    <line>The cats are on the books as staff. One of them is senior to me.</line>
    <line>You push your arm into the bin up to the shoulder. If it's warm in there, everybody's evening is cancelled.</line>
    <line voice="wry">Everyone knows that a miller keeps a thumb on the scale. We tried leaving it off for a month, and people said that the flour was
      heavy.</line>
    <line voice="anxious">Flour dust goes up if you so much as think of a candle. I try not to think of one. Now look what you've done.</line>
    <line opens="elders">The elders send their wheat in with a note of what they expect it to weigh. We have learned to find that it does.</line>
  </trade>
  <trade id="apiary" name="apiary" focus="farming" sign="art/signs/apiary.svg" furniture="3 5 8 9"
         makes="honey candle" jobs="beekeeper cooper taster pedlar apprentice">
    <line>The bees have to be told all the news, or they sulk. We leave out guild elections, which make them swarm.</line>
    <line>One year they found the dyer's drain, and the honey came out blue. We're still asked for it.</line>
    <line opens="ember">Hives in Ember never know when to stop. They think it's nearly bedtime, and fit in one more flower, for years.</line>
    <line voice="blunt">Yes, I get stung. No, you don't get used to it. That's both questions.</line>
    <line voice="florid">Forty thousand sisters in a straw hat, and not one cross word among them! They save it all for me.</line>
  </trade>
  <trade id="shearer" name="shearing shed" focus="farming" sign="art/signs/shearer.svg" furniture="4 6 7"
         makes="wool" jobs="shearer carder buyer carter apprentice">
    <line>Sit a sheep on its rump and it gives up entirely. I have often wished that it worked on people.</line>
    <line>After shearing the lambs don't know their mothers. It's an hour of bawling, and then introductions.</line>
    <line if="trait(me, vanity) gte 60">A fleece should come off in one piece, like a coat from a guest.</line>
    <line opens="rime">In Rime they can't shear without lending the sheep something to wear. Half the clip goes straight back on.</line>
    <line voice="warm">It's the grease that does it. Feel that hand! The roughest people in town, and we've all got palms like a baby's.</line>
  </trade>
  <trade id="herbalist" name="herb shop" focus="foraging" sign="art/signs/herbalist.svg" furniture="3 7 8 9"
         makes="herbs mushrooms" jobs="herbalist forager weigher pedlar apprentice">
    <line>A good mushroom patch is left in a will. I know of one that was left to two cousins, half the directions each.</line>
    <line>We keep one of every mushroom that we sell, labelled with the customer's name. It's only a precaution.</line>
    <line opens="wisps">The best sorrel grows in the ruins, where the wisps go to and fro. It's never stepped on, you see, only hurried over.</line>
    <line voice="precise">There are eleven plants called allheal. No two do the same thing, and four of them do nothing.</line>
    <line voice="wry">If it's in your garden it's a weed. If I have hung it upside down for a fortnight, it's five coins.</line>
  </trade>
  <trade id="basketry" name="basket works" focus="foraging" sign="art/signs/basketry.svg" furniture="4 5 6 8"
         makes="reeds basket" jobs="basket_maker forager mender pedlar apprentice">
    <line>We do cradles, hampers and coffins. It's all the same weave, and you just go on for longer.</line>
    <line>Reeds have to soak overnight before they'll bend. I apply the same rule to bad news.</line>
    <line voice="gossipy">A basket comes back for mending with everything still stuck in the bottom. I could tell you who eats their shopping on the
      way home.</line>
    <line if="job_liking(me) lt 50">I go round and round, and it gets slowly higher, and then somebody puts turnips in it.</line>
    <line voice="dreamy">I leave one end untucked in each, so that the basket can get out if it has to.</line>
  </trade>
  <trade id="foundry" name="foundry" focus="smithing" sign="art/signs/foundry.svg" furniture="6 7 13 14"
         makes="iron" jobs="founder moulder stoker buyer carter porter">
    <line>The furnace hasn't been out in sixty years. When we moved premises it was carried across the road in nine buckets.</line>
    <line>Nobody speaks during a pour. Someone proposed marriage in one, and had to do it with eyebrows, and hadn't any.</line>
    <line opens="tock">We offered to cast the brass fellow a spare knee. He thanked us, and asked how many thousand we could manage.</line>
    <line voice="blunt">If it's red, it's hot. If it's grey, it's hot and lying about it.</line>
    <line voice="florid">When the plug is drawn, out comes a little sunrise and runs along the floor! And then we make it into drain covers.</line>
  </trade>
  <trade id="smithy" name="smithy" focus="smithing" sign="art/signs/smithy.svg" furniture="5 6 14"
         makes="nails tools" jobs="smith striker mender buyer apprentice">
    <line>A nail is seven blows. A beginner takes twenty, and a master takes six and talks about it.</line>
    <line>You never hit a bare anvil. It isn't bad luck, it's only that the hammer comes back.</line>
    <line opens="old_roads">We once tried to draw a spike out of the old road, to see how it was made. After eleven feet we put it back.</line>
    <line voice="warm">People bring in their grandad's spade for a new blade, and next year for a new handle. They'd never part with it.</line>
    <line voice="weary">Everyone who comes in says that it's only a small job. I hear that less clearly every year, which is a mercy.</line>
  </trade>
  <trade id="weaver" name="weaving shed" focus="weaving" sign="art/signs/weaver.svg" furniture="4 7 15"
         makes="cloth" jobs="weaver dyer carder buyer apprentice">
    <line>It takes three days to thread the loom, and you find out about the mistake on the fifth.</line>
    <line>We all lip-read, because of the clatter. I'd be careful what you say on the far side of the square.</line>
    <line opens="scarf">That's an odd weave, your scarf. It's made to flap, and I don't think that it was meant for a neck at all.</line>
    <line voice="precise">Forty threads to the inch. You will be offered thirty-eight elsewhere, and on a windy day you will miss those two.</line>
    <line voice="gossipy">You can read a weaver's week in the cloth. It goes tight where the in-laws came to stay.</line>
  </trade>
  <trade id="tailor" name="tailor's shop" focus="weaving" sign="art/signs/tailor.svg" furniture="3 9 12 15"
         makes="coat" jobs="tailor dyer mender buyer apprentice">
    <line>We take two sets of measurements. One is for the coat, and one is for reading aloud.</line>
    <line>Every coat has an inch hidden in the seams, in case the customer should prosper.</line>
    <line opens="creases">Always button up before you go through a Crease. We get coats back with the lining on the outside and the stitches never
      broken.</line>
    <line voice="gossipy">Three people in this town have had a coat made reversible, in two guilds' colours. I say no more than that.</line>
    <line voice="grand">Anybody can keep the rain off you. We see to it that the rain feels it has been introduced.</line>
  </trade>
  <trade id="pottery" name="pottery" focus="pottery" sign="art/signs/pottery.svg" furniture="3 4 6 9"
         makes="pot" jobs="potter glazer stoker carter apprentice">
    <line>One pot in six cracks in the kiln. We've tried leaving that one out.</line>
    <line>Our best green came of somebody dropping their lunch in the glaze. We have never found out what was in the sandwich.</line>
    <line voice="wry">A good family quarrel is worth four plates to us. I don't say that we resent your profession, but we do follow it.</line>
    <line voice="dreamy">Really I make the hollow. The clay is only to show where it stops.</line>
    <line opens="lost_town">People still dig up jugs stamped Little Amble. They pour beautifully, and nobody can get the trick of the lip.</line>
  </trade>
  <trade id="bakery" name="bakery" focus="baking" sign="art/signs/bakery.svg" furniture="3 7 9 13"
         makes="bread" jobs="baker stoker taster pedlar apprentice">
    <line>The leaven is older than the building. It goes home with one of us at holidays, and has its own blanket.</line>
    <line>We're up at three, so we see who else is. It's why nobody ever complains about the bread.</line>
    <line voice="warm">The oven stays hot till noon, so the whole street brings its dinners round. I know everyone by their dish.</line>
    <line voice="precise">You knock on the bottom of the loaf. It should sound like a small room with nobody in it.</line>
    <line if="job_liking(me) lt 50">People say how lovely it must be, the smell. I haven't smelt bread since my second week.</line>
  </trade>
  <trade id="meadery" name="meadery" focus="baking" sign="art/signs/meadery.svg" furniture="3 5 13"
         makes="mead" jobs="brewer cooper taster carter porter">
    <line>Mead takes a year to make and an evening to regret. We only charge for the year.</line>
    <line>You listen at the bung. While it's muttering you leave it, and when it goes quiet you get suspicious, as with children.</line>
    <line opens="guilds">We put down a cask for each truce between the guilds, to be opened on its tenth anniversary. We're running out of
      cellar.</line>
    <line voice="florid">It is a whole summer, my dear, persuaded into a jug! Clover at the front, lime blossom behind, and at the very end a
      suspicion of wasp.</line>
    <line voice="blunt">It's honey that's gone off. We're just good at it.</line>
  </trade>
  <trade id="apothecary" name="apothecary's shop" focus="alchemy" sign="art/signs/apothecary.svg" furniture="8 9 12 13"
         makes="tonic" jobs="apothecary grinder forager taster clerk apprentice">
    <line>We made a tonic that tasted pleasant, once. It worked just as well, and they all brought it back.</line>
    <line>The big red bottle in the window is coloured water. It has cured more passers-by than anything that we sell.</line>
    <line voice="gossipy">It's always for a friend. There's a friend in this town with the most shocking feet.</line>
    <line voice="anxious">I read the labels when it's quiet. I have had everything up to the third shelf.</line>
    <line opens="rime">We send a cough mixture to Rime in slabs. The dose is one corner.</line>
  </trade>
  <trade id="inkmaker" name="ink works" focus="alchemy" sign="art/signs/inkmaker.svg" furniture="5 9 12 13"
         makes="ink paper" jobs="inkmaker grinder forager pedlar apprentice">
    <line>The mushrooms melt into ink by themselves, if you leave them overnight. The craft is in being somewhere else for the smell.</line>
    <line>We do one that fades in a month. It's meant for dress patterns, but we sell a lot round election time.</line>
    <line opens="surveyors">Nobody has matched the Surveyors' blue. Spill some that's been dug up, and by morning there's a stream there.</line>
    <line voice="wry">I have been at the bottom of every great love letter in the district, and also the replies.</line>
    <line voice="weary">Blue to the elbow on Monday and black on Tuesday. By Saturday people ask if I've had a fall.</line>
  </trade>
  <trade id="charm_shop" name="charm shop" focus="charms" sign="art/signs/charm_shop.svg" furniture="3 8 9 10"
         makes="charm" jobs="charmwright glazer valuer pedlar apprentice">
    <line>A charm does one small thing. This one stops toast landing face down, but the toast has to be wearing it.</line>
    <line opens="wisps">Glimmer is what rubs off a wisp. It still wants to be useful, so we put it in clay and give it something easy.</line>
    <line>We don't do love. We do one that makes you slightly better at remembering birthdays, and it comes to the same.</line>
    <line voice="precise">It is guaranteed against wolves, floods and falling masonry. We have never had a customer come back to complain.</line>
    <line voice="dreamy">At night they all hum a bit, on their hooks. I think they're asking each other if anyone's been wanted yet.</line>
  </trade>
  <trade id="salvager" name="salvage yard" focus="charms" sign="art/signs/salvager.svg" furniture="5 6 7 9"
         makes="glimmer shard" jobs="salvager prospector valuer carter porter">
    <line>First rule of a ruin, if it's ticking, leave it. Second rule, if it stops, leave.</line>
    <line opens="tock">We've a crate of things that nobody knows the use of. The brass gentleman looked in it once, and said that he had wondered
      where that went.</line>
    <line>We found a lever last spring and pulled it. Nothing happened here, but we've had a very stiff letter from a place ninety miles off.</line>
    <line voice="blunt" opens="surveyors">It's not stealing. If the Surveyors want it back they can come and say so, and then we'll all have learned
      something.</line>
    <line voice="anxious">I always leave a receipt. I put it under a stone, and next time it has been initialled.</line>
  </trade>
  <trade id="bookseller" name="bookshop" focus="letters" sign="art/signs/bookseller.svg" furniture="4 10 12"
         makes="book_surveyors book_folding book_guilds book_creases book_wisps book_guildless book_margin book_lost_town"
         jobs="bookseller binder copyist buyer clerk">
    <line>We shelve by how far people get. Those by the door have all been finished by somebody.</line>
    <line>Every copy is written out by hand, so they drift. There's a history going round in which the other side now wins.</line>
    <line voice="wry">There's a man who has read a whole book here, standing up, a page a day. We sold it last week, and I haven't the heart to tell
      him that he's on a different one.</line>
    <line voice="grand">We do not sell books to just anyone. We should like to, but they will not come in.</line>
    <line opens="margin">Travel sells best, and the further the better. Anything on the Margin goes in a day, though it's mostly blank pages.</line>
  </trade>
  <trade id="library" name="library" focus="letters" lends="true" sign="art/signs/library.svg" furniture="3 4 10 12"
         makes="paper" jobs="librarian binder copyist mender clerk">
    <line>Borrow here and return it to any library that you like. It's how the books get to see the country.</line>
    <line>We keep what people use as bookmarks. So far it's two wills, a rasher and a proposal of marriage, unopened.</line>
    <line voice="precise" opens="lost_town">Our longest loan is to a Mrs Orrin of Little Amble. The fine now exceeds the value of the province.</line>
    <line voice="warm">Half of them only come in for the stove. I put something good face up beside it, and wait.</line>
    <line>We make our own paper out at the back. It began as a way of dealing with the poetry.</line>
  </trade>
  <trade id="lampwright" name="lamp works" focus="lights" sign="art/signs/lampwright.svg" furniture="3 6 9 14"
         makes="lamp" jobs="lampwright grinder moulder pedlar apprentice">
    <line>A shard gives back whatever daylight it took in. Some of ours are still on a wet afternoon from before the Folding.</line>
    <line opens="ember">You'd think that we would do well in Ember. But it's never quite dark enough there to give in and light one.</line>
    <line>We sell a dim one for dining rooms and a bright one for reading contracts. The guilds order a lot of the dim.</line>
    <line voice="warm">I walk home the long way and count ours in the windows. Thirty-one, and one who's always up late with the baby.</line>
    <line voice="weary">Moths. Nobody tells you, when you go into lamps.</line>
  </trade>
  <trade id="optician" name="optician's shop" focus="lights" sign="art/signs/optician.svg" furniture="4 9 12"
         makes="spyglass" jobs="optician grinder valuer buyer apprentice">
    <line>A lens takes nine days to grind and one sneeze to finish.</line>
    <line>Everybody says that it's for birds. I had no idea that so many birds lived opposite.</line>
    <line opens="margin">We built one eleven feet long, to look for the Margin. You could just make out somebody with a spyglass, looking further
      on.</line>
    <line voice="precise">The shards come with little numbers in them, which we polish out. Customers don't care to know the exact width of their
      friends.</line>
    <line voice="dreamy">I like to see people try their first pair of lenses. They always go and look at a tree.</line>
  </trade>
  <trade id="inn" name="inn" neutral="inn" guild="Fellowship of the Latch" sign="art/signs/inn.svg" furniture="3 4 5 11"
         makes="bread mead" jobs="innkeeper cook ostler brewer porter">
    <line>All guilds drink here. We've a round table for the purpose, and they have still worked out which end is the head.</line>
    <line>You hear everything, wiping a table. I have wiped some right through the varnish.</line>
    <line opens="scarf">There's a peg by the door that's kept for an orange scarf. It's in the lease, and nobody knows who put it there.</line>
    <line voice="weary">The soup has been on since before my time. We add to it, and they take away from it, and neither side is winning.</line>
    <line voice="warm" opens="guildless">Nobody's turned from this door, badge or no badge. We had one with none at all, once, and I gave him the big
      towel.</line>
  </trade>
  <trade id="general_store" name="general store" neutral="store" guild="Company of the Counter" sign="art/signs/general_store.svg" furniture="5 6 7 9"
         makes="timber wool grain salt candle" jobs="storekeeper weigher buyer carter clerk">
    <line>If we haven't got it, you can do without it. That's painted over the door, in smaller letters than the name.</line>
    <line>We take stock once a year. Last time we found another room.</line>
    <line voice="gossipy">Two candles a week for six years, and now suddenly it's four. Either she's reading or there's someone in the loft.</line>
    <line opens="guilds">We take no side between the guilds. We sell each of them the same string, and call it by their own name.</line>
    <line voice="precise">Everything is in order of how often it is dropped. It is perfectly simple once you have worked here.</line>
  </trade>
  <trade id="pawn_shop" name="pawn shop" neutral="pawn" guild="Society of the Ticket" sign="art/signs/pawn_shop.svg" furniture="6 9 10 12"
         makes="lamp charm coat" jobs="pawnbroker valuer mender clerk porter">
    <line>There's a coat that comes in every Monday and goes out every Saturday. We think of it as a lodger.</line>
    <line>We don't ask where it came from. People tell us anyway, at length, and that's how we know to knock a third off.</line>
    <line voice="warm">I wind the watches and play the fiddles a bit. Things ought to go home in good heart.</line>
    <line voice="wry">Everything here was somebody's grandmother's. She must have been a remarkable woman, with eleven trombones.</line>
    <line opens="guildless">A man tried to pawn his guild badge once. We drew the blind, sat him down and sent for his mother.</line>
  </trade>
</game>
