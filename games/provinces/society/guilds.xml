<game>
  <focus id="forestry" kind="gathering" name="forestry" emblem="art/emblems/forestry.svg" colour="#3f8f4a"
         names="Order of the Long Saw, Coppice League, Greenwood Assembly, Company of the Wedge, Stump Parliament"
         subgroups="the Top Sawyers, the Underdogs, the Acorn Counters, the Smoke Watchers, the Windfall Party, the Old Growth">
    <line>They began as two people with one saw, who could not stop to quarrel without losing the stroke. Meetings are still held in pairs.</line>
    <line>Their founder planted an oak to make the guild's table from. It is nearly ready, and meanwhile they stand.</line>
    <line>They were hired by the Surveyors to clear a line for a road, and nobody came to say when to stop. They regard the rest of their business as
      a sideline.</line>
    <line>They hold their woods on a lease that runs until the last leaf falls. They have planted a great deal of holly.</line>
  </focus>
  <focus id="mining" kind="gathering" name="mining" emblem="art/emblems/mining.svg" colour="#6f7787"
         names="Deep Seam Union, Brine and Pick Company, Lower Chamber, League of the Lode, Candle End Society"
         subgroups="the Night Shift, the Prop Setters, the Pan Scrapers, the Canary Fanciers, the Downward Tendency, the Surface Members">
    <line>Two gangs tunnelled into each other in the dark, and agreed terms before either saw who the other was. They would never have done it by
      daylight.</line>
    <line>They began as a club for getting a cow out of a hole. The cow came up with ore on her feet.</line>
    <line>By their charter they own everything more than six feet down. They send a polite bill to anyone who digs a well.</line>
    <line>They once dug clean through the map, and came up in somebody's cellar in Rime. They still pay for the floor by instalments.</line>
  </focus>
  <focus id="farming" kind="gathering" name="farming" emblem="art/emblems/farming.svg" colour="#e0b430"
         names="Sheaf and Skep Union, Harvest Table, Fallow League, Order of the Shut Gate, Good Weight Alliance"
         subgroups="the Gleaners, the Rain Complainers, the Swarm Catchers, the Early Lambs, the Barn Cats, the Second Helpings">
    <line>They were formed to find out who had left a gate open. The inquiry is still sitting, and has had to go into trade to meet its costs.</line>
    <line>In the hungry year they opened their barns to everyone, and took no payment. They did take names.</line>
    <line>Their minutes record three hundred harvests, of which none was good. They own most of the valley.</line>
    <line>They chose their first leader by seeing whom a swarm settled on. She ruled wisely, and very still.</line>
  </focus>
  <focus id="foraging" kind="gathering" name="foraging" emblem="art/emblems/foraging.svg" colour="#9bc53d"
         names="Hedgerow Concord, Wet Boot Society, League of the Verge, Finders' Assembly, Bramble Covenant"
         subgroups="the Dawn Pickers, the Reed Cutters, the Second Opinions, the Nettle Graspers, the Puffballs, the Long Way Rounders">
    <line>They noticed that the Surveyors' map gave every hedge a line and no owner. They have lived off the thickness of that line ever since.</line>
    <line>They were founded by the nine people who got up from a dinner for fourteen. The recipe is read out every year, as a warning.</line>
    <line>For a century each member thought that nobody else knew about a certain wood. They all met there one morning, and it was form a guild or
      never speak again.</line>
    <line>Their charter was not granted but found, under a hedge. It is made out to somebody else, but it fits.</line>
  </focus>
  <focus id="smithing" kind="crafting" name="ironwork" emblem="art/emblems/smithing.svg" colour="#c8452f"
         names="Anvil Compact, Order of the Quench, Hot Iron League, Rivet Union, Company of the Tongs"
         subgroups="the Nailers, the Old Hammers, the Bellows Hands, the Left Tongs, the Slag Pickers, the Hard of Hearing">
    <line>They downed tools over a matter of beer, and have never formally gone back. All their work since is classed as a hobby.</line>
    <line>They made the hinge on which the map was folded, or say that they did. They keep a can of oil ready.</line>
    <line>Each member forges one link of the guild's chain of office. The leader now wears the first yard, and the rest follows in a cart.</line>
    <line>Their founders were all too deaf to hear one another's objections. The constitution was passed in four minutes, and is much admired.</line>
  </focus>
  <focus id="weaving" kind="crafting" name="clothwork" emblem="art/emblems/weaving.svg" colour="#3d6fd1"
         names="Warp and Weft Alliance, Shuttle League, Selvedge Society, Order of the Thimble, Blue Hand Company"
         subgroups="the Plain Weaves, the Loose Ends, the Invisible Menders, the Vat Stirrers, the Pin Money Club, the Bias Cutters">
    <line>They wove the flags for both sides in a long dispute, and ended it by running late with the order.</line>
    <line>Their history is kept as a tapestry, which is forty years behind. The members try not to do anything with horses in it.</line>
    <line>They split from an older guild over which way a coat should button. The older guild has died out, of draughts, they say.</line>
    <line>They got rich in the first week after the Folding, by being the only people to ask what the weather was like in Rime.</line>
  </focus>
  <focus id="pottery" kind="crafting" name="pottery" emblem="art/emblems/pottery.svg" colour="#b5703a"
         names="Kiln Fellowship, Order of the Wheel, Slip and Glaze Union, Thumbprint Society, Red Clay Compact"
         subgroups="the Throwers, the Seconds, the Handle Pullers, the Kiln Sitters, the Lid Matchers, the Crackle Faction">
    <line>Their founders broke a dish and took a piece each. It is put together at every annual meeting, and there are now enough pieces for two
      dishes and a jug.</line>
    <line>Their rules are baked on tiles, and so cannot be amended. From time to time one is dropped.</line>
    <line>They began as neighbours who could afford only one kiln between them. Rank is still spoken of as being near the back, where it is
      hot.</line>
    <line>They made the pint pot by which all others are measured. They have never said what they measured it by.</line>
  </focus>
  <focus id="baking" kind="crafting" name="baking and brewing" emblem="art/emblems/baking.svg" colour="#f09a5b"
         names="Order of the Crust, Leaven League, Thirteenth Loaf Society, Oven and Cask Union, Small Hours Company"
         subgroups="the Early Risers, the Crumb Sweepers, the Heel Eaters, the Bung Listeners, the Slow Provers, the Sweet Tooth">
    <line>Every shop of theirs has a piece of the same dough. When one leaves the guild, somebody is sent round with a jar to fetch it back.</line>
    <line>They first took power by calling the town meeting for four in the morning, when nobody else was up.</line>
    <line>The bakers and the brewers went to law over who owned the yeast. After nine years it was cheaper to marry.</line>
    <line>They packed the Surveyors' last lunch, and the basket has not been returned. They take this to mean that the Surveyors are coming
      back.</line>
  </focus>
  <focus id="alchemy" kind="magic" name="alchemy" emblem="art/emblems/alchemy.svg" colour="#22b5a0"
         names="College of the Retort, Bitter Cup Society, Order of the Third Drop, Green Flame Circle, Sediment Institute"
         subgroups="the Stirrers, the Shakers of Bottles, the Volunteers, the Label Writers, the Dregs, the Eyebrowless">
    <line>They set out to turn lead into gold, and got something that shifts a cough. They are rich, and consider themselves failures.</line>
    <line>Their founder discovered a cure for forgetfulness, and put it down somewhere. The guild grew out of the search party.</line>
    <line>They have had seven halls. The sites of the first six are valued locally as ponds.</line>
    <line>Their charter is written in an ink of their own invention, and can be read only in wet weather. Members' rights vary accordingly.</line>
  </focus>
  <focus id="charms" kind="magic" name="charm-making" emblem="art/emblems/charms.svg" colour="#a44fd0"
         names="Circle of the Knot, Glimmer Concord, Touch Wood Society, Order of Small Mercies, Lucky Find Company"
         subgroups="the Knot Tiers, the Ruin Creepers, the Wisp Followers, the Crossed Fingers, the Odd Numbers, the Doubters">
    <line>Their founder followed a wisp for eleven years to see where it was going. She never found out, but she swept up behind it.</line>
    <line>They were formed to prevent a great calamity, which has not happened. They point this out whenever the dues go up.</line>
    <line>They began as scrap dealers, until a bucket that they had sold started finding lost spoons. The prices were revised that afternoon.</line>
    <line>They have never had a thirteenth member. The dues of the vacancy are paid promptly every quarter, and nobody likes to ask.</line>
  </focus>
  <focus id="letters" kind="magic" name="letters" emblem="art/emblems/letters.svg" colour="#e0679c"
         names="Society of the Footnote, Quill Assembly, Fair Copy League, Order of the Dog Ear, Overdue Fellowship"
         subgroups="the Blotters, the Errata, the Hushers, the Spine Menders, the Last Page Readers, the Friends of the Comma">
    <line>They were engaged to write the index to the Surveyors' map. They have reached Ab.</line>
    <line>They owe their lands to a comma in a treaty, which they had been asked to copy out. It is a very well-formed comma.</line>
    <line>They began as a circle for reading one long book aloud. No member has yet lived to hear both ends of it.</line>
    <line>They found that a thing written down three times in good ink tends to become so. They use this sparingly, and mostly about rent.</line>
  </focus>
  <focus id="lights" kind="magic" name="lamps and lenses" emblem="art/emblems/lights.svg" colour="#5cc8f0"
         names="Lantern League, Order of the Long View, Bright Glass Company, Prism Concord, Last Lamp Society"
         subgroups="the Wick Trimmers, the Squinters, the Moth Wardens, the Fine Grinders, the Night Owls, the Shade Party">
    <line>They put a lamp in a window on the night the Surveyors left, in case it was wanted. The guild is the rota.</line>
    <line>Their founder ground the first spyglass, looked through it, and saw what her partner was doing with the takings. The guild dates from that
      afternoon.</line>
    <line>They lit the streets of a whole town for nothing, for one month. Then they asked if anybody would like them to go on.</line>
    <line>They mean to get the sun in Ember either up or down, and have been saving for the mirrors for two hundred years.</line>
  </focus>

  <!-- What a hub asks for. Each says what is to come true, and leaves the means to the player. -->
  <objective id="bare_shelves" kind="donate" level="1" pay="20">
    <line>Our store is down to a mouse and an echo. We want {$what}, {$count} in all.</line>
    <line>The ledger says that we have {$what}, and the shelf says otherwise. {$count} would settle the argument.</line>
    <line voice="blunt">We need {$what}. Make it {$count}. I shan't ask where from.</line>
  </objective>
  <objective id="guild_supper" kind="donate" level="1" pay="25">
    <line>The annual supper is upon us, and tradition calls for {$what}, to the number of {$count}. Nobody remembers why.</line>
    <line>An elder is coming to inspect our {$what}. It would be as well if there were {$count} to inspect.</line>
    <line voice="anxious">I promised somebody {$what}, {$count} of the best, and I said it in front of people. Could that be true quite soon?</line>
  </objective>
  <objective id="long_faces" kind="cheer" level="1" pay="25">
    <line>One of ours in {$what} has been sighing on the paperwork. We should like a member there to be happier.</line>
    <line>The last report from {$what} read, in full, Oh well. Let somebody of ours there have a better week.</line>
    <line voice="warm">Our people in {$what} have had a thin time of it. If even one of them were whistling again, I'd sleep better.</line>
  </objective>
  <objective id="dry_till" kind="enrich" level="1" pay="30">
    <line>{$what} in {$where} paid its last dues in buttons. We want it valued at {$count}.</line>
    <line>A spider has been able to finish a web across the door of {$what}, in {$where}. The place should be worth {$count}.</line>
    <line voice="precise">{$what}, {$where}. The figure against it ought to be {$count}, and I have left a space.</line>
  </objective>
  <objective id="small_beginnings" kind="enrich" level="1" pay="35">
    <line>We have had a new sign painted for {$what} in {$where}, and it is now worth more than the shop. Bring the shop up to {$count}.</line>
    <line>I told the elders that {$what} in {$where} would reach {$count}. I should like to have been right.</line>
    <line voice="wry">{$what} in {$where} is described in our books as promising. It has promised {$count} for some time.</line>
  </objective>
  <objective id="shore_up" kind="loyalty" level="2" pay="50">
    <line>{$what} in {$where} has been using our banner to stop a draught. We want its loyalty at {$count}.</line>
    <line>They used to sign themselves Yours ever, at {$what} in {$where}, and now it is Regards. See their loyalty back to {$count}.</line>
    <line voice="blunt">{$what} in {$where} is wobbling. Loyalty of {$count}, and then I'll stop looking at it.</line>
  </objective>
  <objective id="down_a_peg" kind="weaken" level="2" pay="60">
    <line>{$what} in {$where} has put up a second awning. We feel that a value of {$count} would be better for its character.</line>
    <line>There is a queue outside {$what} in {$where}, and it goes past one of our windows. We should like the place down to {$count}.</line>
    <line voice="wry">We wish {$what} in {$where} every success, up to a value of {$count}.</line>
  </objective>
  <objective id="good_report" kind="cheer" level="2" pay="45">
    <line>It is being said that nobody of ours in {$what} ever smiles. One exception would do.</line>
    <line>Our members in {$what} have taken to singing the guild song at half speed. Let one of them have something to be glad of.</line>
    <line voice="gossipy">I hear that there's been crying in a stockroom, in {$what}. I want to hear next that one of ours there has cheered up, and
      all the details.</line>
  </objective>
  <objective id="shop_window" kind="enrich" level="2" pay="60">
    <line>People judge the whole guild by {$what} in {$where}, which is unlucky. It needs to be worth {$count}.</line>
    <line>We have borrowed against {$what} in {$where} as though it were worth {$count}. It would be tidiest if it were.</line>
    <line voice="grand">{$what} in {$where} bears our arms, and has a bucket under the skylight. Let it stand at {$count}.</line>
  </objective>
  <objective id="late_dues" kind="loyalty" level="2" pay="55">
    <line>The dues from {$what} in {$where} arrive a day later every month. They will soon have saved a whole payment. We want a loyalty of {$count}
      there.</line>
    <line>Nobody from {$what} in {$where} came to the picnic. Their loyalty should be {$count} before the next one.</line>
    <line voice="weary">I have written to {$what} in {$where} four times about its attitude. Tell me that its loyalty is {$count}, and I can put the
      pen down.</line>
  </objective>
  <objective id="new_colours" kind="convert" level="3" pay="120">
    <line>{$what} in {$where} is a good shop in the wrong guild. We should like that corrected.</line>
    <line>By a clerk's mistake we have had a banner made for {$what} in {$where}. It is too good to waste, so the shop had better join us.</line>
    <line voice="florid">{$what}, the pearl of {$where}, and in such a setting! I shall not rest until it is ours, beyond the usual eight
      hours.</line>
  </objective>
  <objective id="missing_tooth" kind="convert" level="3" pay="140">
    <line>I have a map with pins in it, and {$what} in {$where} is the wrong colour. It catches my eye at meals.</line>
    <line>Our founder was once refused credit at {$what} in {$where}. It would round off the story if the shop were to join us.</line>
    <line voice="blunt">{$what}, in {$where}. It's theirs. I want it ours.</line>
  </objective>
  <objective id="lean_season" kind="weaken" level="3" pay="110">
    <line>{$what} in {$where} pays for our rivals' dinners. At a value of {$count} they would have to bring sandwiches.</line>
    <line>If {$what} in {$where} were to sink to {$count}, we should be very sorry. The card is already written.</line>
    <line voice="precise">{$what} in {$where} is overvalued. The correct figure is {$count}, and I should like events to agree.</line>
  </objective>
  <objective id="price_of_a_joke" kind="weaken" level="3" pay="130">
    <line>They do an imitation of me at {$what} in {$where}. I am told that it is very good. I want the place down to {$count}.</line>
    <line>{$what} in {$where} has copied our prices, our wrapping and our cat. Let it be worth no more than {$count}.</line>
    <line voice="anxious">I don't want anyone upset. I only want {$what} in {$where} to fall to {$count}, and not to know how.</line>
  </objective>
  <objective id="true_as_nails" kind="loyalty" level="3" pay="100">
    <line>Somebody has been sending hampers to {$what} in {$where}, and it is not us. We need a loyalty there of {$count}.</line>
    <line>There is trouble coming, and {$what} in {$where} knows where we keep things. Its loyalty must reach {$count}.</line>
    <line voice="warm">I started out sweeping floors in a place like {$what}. I'd hate to lose it. Let me hear from {$where} that its loyalty is
      {$count}.</line>
  </objective>
  <objective id="town_keys" kind="take_town" level="4" pay="250">
    <line>{$what} is run by people who cannot keep a pump working. It should be run by us.</line>
    <line>We have ordered a chair for the head of the council table in {$what}. It would be awkward if it got there first.</line>
    <line voice="grand">{$what} has managed without our government for long enough. It has been very brave.</line>
  </objective>
  <objective id="old_claim" kind="take_town" level="4" pay="280">
    <line>We lost {$what} eighty years ago, on a show of hands, to a man holding a glove on a stick. We want it back.</line>
    <line>Every cart of ours pays a toll at {$what}. It has been worked out that it would be cheaper to rule the place.</line>
    <line voice="dreamy">I keep seeing {$what} with our flags all down the street. I should like other people to be able to see it too.</line>
  </objective>
  <objective id="quiet_outpost" kind="raid" level="4" pay="220">
    <line>Our rivals do all their thinking at {$what}. At a value of {$count} they would be thinking about the roof.</line>
    <line>{$what} overlooks our road, and somebody there takes notes. We want it brought down to {$count}.</line>
    <line voice="wry">The elders at {$what} are always praising the simple life. Let them try it at {$count}.</line>
  </objective>
  <objective id="empty_larder" kind="raid" level="4" pay="240">
    <line>Whatever we do to our rivals, they make it good out of {$what}. That would stop if it fell to {$count}.</line>
    <line>They have built a weathercock at {$what} in the shape of our founder. The place is to be worth {$count} at most.</line>
    <line voice="blunt">{$what}. Down to {$count}. Nobody hurt, and nothing in writing.</line>
  </objective>
  <objective id="prize_catch" kind="convert" level="4" pay="200">
    <line>Our rivals take visitors to see {$what} in {$where}. Next time we should like them to find our colours over the door.</line>
    <line>It is said that {$what} in {$where} will change guilds when the river runs uphill. We have no views on the river.</line>
    <line voice="gossipy">Imagine their faces, if {$what} came over to us! All {$where} would talk of nothing else. Do let it happen.</line>
  </objective>
  <objective id="whole_cloth" kind="take_province" level="5" pay="500">
    <line>There is one thing left that we want, and it is {$what}.</line>
    <line>Our stationery has described us for years as the ruling guild of {$what}. There are eleven boxes left, and we mean to use them
      honestly.</line>
    <line voice="grand">History will ask when {$what} came under our care. I should like to be able to tell it this year.</line>
  </objective>
  <objective id="border_to_border" kind="take_province" level="5" pay="450">
    <line>We are tired of asking leave to cross {$what}. We should like to be the ones who are asked.</line>
    <line>Our oldest elder wishes to see us rule {$what} before she dies. She says that she is in no hurry, but she has stopped buying green
      pears.</line>
    <line voice="weary">They want {$what} now. All of it. I only pass these things on.</line>
  </objective>
  <objective id="keystone" kind="take_town" level="5" pay="380">
    <line>Three stewards have tried for {$what}, and all three now keep bees. It is still wanted.</line>
    <line>Whoever holds {$what} is listened to everywhere else. We have a good deal to say.</line>
    <line voice="precise">The plan has forty-one steps, of which forty follow easily. The first is that we rule {$what}.</line>
  </objective>
  <objective id="last_word" kind="take_town" level="5" pay="400">
    <line>Our rivals have sworn to eat their charter if we ever rule {$what}. It is on vellum, and we have bought the mustard.</line>
    <line>There is a plinth in our yard, inscribed To Whoever Wins Us {$what}. The pigeons have had it long enough.</line>
    <line voice="florid">Give me {$what}, with its chimneys and its ingratitude! I ask nothing more of this life until the next quarter day.</line>
  </objective>
</game>
