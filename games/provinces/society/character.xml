<game>
  <!-- A settlement has two cultures. Each name fits "known for …". -->
  <culture id="bells" name="bell-ringing" suits="fellowship" jars="luxury">
    <line>We ring bells here. There's a peal for a birth, a peal for a fire, and a short one for when somebody has found the other glove.</line>
    <line>Visitors ask how we sleep through the bells. The rope broke one night, and the whole town sat up and said, What was that?</line>
    <line opens="lost_town">We ring seven bells and leave a gap for the eighth. It was sent to Little Amble to be mended.</line>
    <line if="trait(me, temper) gte 60">Bells at five. Bells at six. I have been up that tower with a blanket and a ball of twine, and I'll go
      again.</line>
    <line if="trait(me, leadership) gte 60">Our bell-ringers were all over the place until somebody stood in the middle and counted. I hadn't been
      asked, but I could see that they wanted it.</line>
    <line voice="dreamy">After the bells stop, there's a bit that goes on. I followed it as far as the pond once.</line>
  </culture>
  <culture id="debate" name="public argument" suits="defiance" jars="loyalty">
    <line>We hold a public argument every Thursday. You draw your opinion out of a bucket at the door.</line>
    <line>If somebody in {town(me)} agrees with you straight off, ask after their health. We argue with people we like.</line>
    <line opens="margin">The town has been debating for sixty years whether the Margin exists. The Ayes sent someone to look, and have been a vote
      short ever since.</line>
    <line if="trait(me, defiance) gte 60">They'll tell you that this is an argumentative town. It is not. Who said so?</line>
    <line voice="anxious">It's all debating here. I once said that it was a nice day, and somebody seconded it, and then there was an
      amendment.</line>
    <line voice="precise">We are said to argue about everything. It is nearly everything, and I have written in about that.</line>
  </culture>
  <culture id="feasts" name="long suppers" suits="luxury" jars="greed">
    <line>We take supper seriously. The tables go out in the street at six, and carts have to go round or be passed the potatoes.</line>
    <line>Nobody here may leave supper until the eldest has. Ours is ninety-four, and naps between courses.</line>
    <line opens="ember">Our long suppers were brought from Ember, where you stay at table until the sun goes down. We've had to adapt it.</line>
    <line if="trait(me, greed) gte 60">Everyone brings a dish to the street supper. I bring the salt, and I bring it home again.</line>
    <line if="trait(me, fellowship) gte 60" voice="warm">Come to the street supper! I always lay one place too many, and I've never yet had to wash it
      up clean.</line>
    <line voice="weary">Eleven courses, every week, and then somebody's uncle sings. I have been full since I was nine.</line>
  </culture>
  <culture id="thrift" name="making do" suits="greed" jars="luxury">
    <line>Nothing is thrown away in {town(me)}. My door was a table, and before that it was a different door.</line>
    <line>We make do here. There's one wedding dress, and engagements are arranged round it.</line>
    <line opens="old_roads">We never buy what we can find. Half our doorsteps came off the old road, and they're all still pointing the same
      way.</line>
    <line if="trait(me, luxury) gte 60">They're great menders here. I bought a new blanket once, and had to have it delivered after dark with a patch
      tacked on.</line>
    <line if="trait(me, greed) gte 60">People call this a thrifty town, but I've seen candle ends put out as long as my thumbnail. I have them at home
      now.</line>
    <line voice="blunt">We patch things. Then we patch the patch. It's not a philosophy, we just don't like shops.</line>
  </culture>
  <culture id="hats" name="competitive hats" suits="vanity" jars="defiance">
    <line>You'll have noticed the hats. It began with two sisters and one feather, and now we've had to raise the doorways.</line>
    <line>Our best hats are kept for the spring judging. There's a class for height, a class for fruit, and one for anything still alive.</line>
    <line opens="scarf">A hat tells you everything about a person here. Only go-betweens are let off, as the scarf is thought to be saying
      enough.</line>
    <line if="trait(me, vanity) gte 60">I take no notice of the hat judging. I was second in the year of the floods, and the winner's mother was on
      the panel.</line>
    <line if="trait(me, luxury) lt 40">The whole town's mad for hats. I have one. It goes between me and the rain.</line>
    <line voice="florid">To see {town(me)} on hat day, with a breeze behind it! We lost a churchwarden over the rooftops once, and he never looked
      better.</line>
  </culture>
  <culture id="quiet" name="keeping quiet" suits="loyalty" jars="fellowship">
    <line>We don't say much here. This will do me till Friday.</line>
    <line>It's a quiet town, on purpose. We had a crier, but he was asked to come round and tell people individually.</line>
    <line opens="wisps">We keep an hour's silence every evening. If the wind's right you can hear the wisps out at {$ruin}, clearing their
      throats.</line>
    <line if="trait(me, fellowship) gte 60">They like their quiet here, so I'm very glad you asked me something. Ask me something else. Have you any
      brothers?</line>
    <line if="trait(me, fellowship) lt 40">People here leave you be. I've had the same neighbour for twelve years, and I think the world of him, or
      her.</line>
    <line voice="gossipy">It's all done with eyebrows in this town. Look at her by the pump. Well! I'd never have dared say that.</line>
  </culture>
  <culture id="welcome" name="fussing over strangers" suits="fellowship" jars="temper">
    <line>We make a fuss of strangers. If you stand still much longer, somebody will put a blanket on you.</line>
    <line>It's the custom to ask a guest three times to stay. There's a man at the end of our road who came to read a gatepost in my mother's
      day.</line>
    <line opens="guildless">We feed a stranger first and ask their guild after. Once or twice there's been no answer, and we've just gone on to
      pudding.</line>
    <line if="trait(me, temper) gte 60">We are famous for our welcome. So wipe your feet, sit where you're put and be welcomed.</line>
    <line if="trait(me, greed) gte 60">A stranger's first meal is free here, by custom. I've thought of going out and coming in by the other
      road.</line>
    <line voice="grand">We receive all comers in {town(me)}, however they may be dressed. You need not feel it at all.</line>
  </culture>
  <culture id="leaving" name="seeing people off" suits="wanderlust" jars="loyalty">
    <line>Everyone here is sent away for a year at sixteen, with a band and a cheese. We're better at send-offs than at anything you'd stay
      for.</line>
    <line>We walk every traveller to the first milestone. Then it seems rude not to walk us back, and some have been days getting away.</line>
    <line opens="creases">We give a proper send-off here. If it's through a Crease you get two, in case you come out the other way round.</line>
    <line if="trait(me, wanderlust) gte 60">I've played in the farewell band for years. I always go on a few yards after the others have
      stopped.</line>
    <line if="trait(me, wanderlust) lt 40">They do love a send-off. I had mine, went round behind the mill, and came home when it was dark.</line>
    <line voice="wry">The town turns out to cheer whenever anybody leaves. One tries not to compare the cheers.</line>
  </culture>
  <culture id="rules" name="by-laws" suits="loyalty" jars="defiance">
    <line>We have nine hundred by-laws. You're breaking two, but one of them cancels the other on market days.</line>
    <line>Every citizen may make one by-law, on turning fifty. That's why nobody here can whistle near a Mrs Abbery.</line>
    <line opens="surveyors">Our first by-law was left by the Surveyors. It says Do Not Lean On This, and as we don't know what it was pinned to, we
      all stand up very straight.</line>
    <line if="trait(me, defiance) gte 60">There's a by-law against sitting on the pump. It had never crossed my mind until I read that, and now I have
      my lunch there.</line>
    <line if="trait(me, loyalty) gte 60">People laugh at our by-laws, but somebody took trouble over each of them. I carry the bucket in my left hand,
      and I'm glad to.</line>
    <line voice="precise">It is often said that we have a by-law for everything. There is none for herons. I have a draft with me.</line>
  </culture>
  <culture id="wagers" name="laying bets" suits="greed" jars="loyalty">
    <line>We'll bet on anything here. Don't look round, but there's money on which way you leave.</line>
    <line>There's really only about forty coins in {town(me)}. They've been won by everybody.</line>
    <line opens="tock">The longest bet in town is on when the brass man will run down. It's been handed on through five generations, and he asks after
      it.</line>
    <line if="trait(me, greed) gte 60">It's a great town for a wager. I never bet myself. I hold the stakes, and a little comes off on the
      hands.</line>
    <line if="trait(me, temper) gte 60">We bet on snails here, and mine was nudged. I don't care if it was four years ago. It was nudged.</line>
    <line voice="anxious">They lay odds on everything. I had a cough last winter, and people I hardly knew kept stopping to ask how it was, with
      pencils.</line>
  </culture>
  <culture id="gardens" name="window boxes" suits="vanity" jars="wanderlust">
    <line>It's all window boxes here. There are people who haven't seen daylight indoors since May.</line>
    <line>You may say what you like about a person's family in {town(me)}, but you don't mention greenfly.</line>
    <line opens="rime">Somebody here has a window box of frost ferns from Rime. She has to be cold to them all summer.</line>
    <line if="trait(me, vanity) gte 60">The window boxes are all very nice. People do tend to stop at one in particular, but I keep behind the curtain
      and only listen.</line>
    <line if="trait(me, wanderlust) gte 60">Everyone here is tied to a window box. I sowed mine with dandelions, so that something of mine would get
      out.</line>
    <line voice="warm">When anyone's poorly, the street does their window box. You can tell who's loved, because it's drowned.</line>
  </culture>
  <culture id="tinkering" name="home-made contraptions" suits="curiosity" jars="luxury">
    <line>Everybody here has invented something. Knock at any door, and stand well to the left.</line>
    <line>We're a town for contraptions. There's one that lets the cat out, and it takes only two people to work it.</line>
    <line opens="tock">We all build things in sheds. Every few years somebody makes a clockwork man, and Tock sends it a card.</line>
    <line if="trait(me, curiosity) gte 60">There's a machine in every shed here, and I've had the back off most of them. I have eleven small springs
      that nobody has missed yet.</line>
    <line if="trait(me, curiosity) lt 40">They're forever inventing things here. I hear a bang, I get the washing in.</line>
    <line voice="weary">This town has produced two hundred devices for saving labour. I carry most of them upstairs.</line>
  </culture>

  <!-- What people follow. Each name fits "knows all about …". -->
  <interest id="maps" name="old maps" suits="wanderlust">
    <line>I collect old maps. I like the wrong ones best, where somebody has put in a lake because they were tired.</line>
    <line opens="folding">I've a map from before the Folding. It's three times too wide for the wall, and goes on round the pantry.</line>
    <line opens="lost_town">Old maps, mostly. Every one of them has Little Amble on it, and on every one it's just where the paper has worn
      through.</line>
    <line if="trait(me, wanderlust) gte 60">I read maps in bed. I have worn one road quite white with my finger, and I know where I'd stop for
      lunch.</line>
    <line if="trait(me, greed) gte 60">Old maps. They aren't making any more, you see, and every damp winter mine go up.</line>
    <line voice="precise">I correct maps. There is a pond near here shown forty feet from where it is, and I have asked for one or the other to be
      moved.</line>
  </interest>
  <interest id="beetles" name="beetles" suits="curiosity">
    <line>Beetles. There are ninety kinds within a mile of here, and every one looks as if it's on its way to a meeting.</line>
    <line opens="ember">I study beetles. There's one in Ember that comes out only at dusk, and the poor thing is exhausted.</line>
    <line if="trait(me, curiosity) gte 60">Beetles! Have you ever looked underneath one? Why six? Hold still, there's something on your collar that I
      haven't got.</line>
    <line if="trait(me, vanity) gte 60">There is a beetle named after me. It's not official, but I have told a good many of them.</line>
    <line voice="blunt">Beetles. They get on with it.</line>
  </interest>
  <interest id="weather" name="the weather" suits="curiosity">
    <line>I keep a weather diary. Nineteen years, and there's beginning to be a plot.</line>
    <line opens="rime">I follow the weather. All our frosts leak through from Rime, you know. You can see the print of their hedges in it.</line>
    <line if="trait(me, temper) gte 60">I do weather forecasts, and they are correct. If the sky chooses to do something else, that's between it and
      its conscience.</line>
    <line voice="anxious">I watch the weather. Somebody should. There was a cloud on Tuesday that I'm sure I had seen before.</line>
    <line voice="dreamy">I like rain. I think about how far each bit has come, and then it gets my sleeve.</line>
  </interest>
  <interest id="pedigrees" name="family trees" suits="loyalty">
    <line>I do family trees. Give me an hour and your grandmother's name, and I'll tell you who you shouldn't marry.</line>
    <line opens="elders">I trace families. For anything far back you have to go and ask the elders, and they tell you who it really was.</line>
    <line if="trait(me, loyalty) gte 60">I keep up the family tree, and visit all the graves. There's one that turned out not to be ours, but I
      couldn't very well stop.</line>
    <line voice="grand">I have traced my descent from a person who held a Surveyor's horse. We have always had the wrists.</line>
    <line voice="gossipy">Family trees! You take the date of the wedding, and the date of the christening, and then it's only arithmetic.</line>
  </interest>
  <interest id="politics" name="guild politics" suits="leadership">
    <line>I follow guild politics. It's like watching cows cross a stream, but you can have favourites.</line>
    <line opens="elders">Guild politics. Never mind the stewards. Watch which elder has been sent a ham.</line>
    <line if="trait(me, leadership) gte 60">I keep an eye on guild affairs. I've laid out the whole province in spoons on my table, and I could have
      it running properly by spring.</line>
    <line if="trait(me, defiance) gte 60">I go to every guild meeting. If I missed one, something might be unanimous.</line>
    <line voice="wry">I take an interest in politics. {$ruler} promised us a new pump, and has kept that promise, in excellent condition, for eleven
      years.</line>
  </interest>
  <interest id="cheese" name="cheese" suits="luxury">
    <line>Cheese. I've one under the stairs that I am hoping to be old enough for.</line>
    <line opens="creases">I'm a student of cheese. Take a mild one through a Crease and back, and it comes out knowing things.</line>
    <line if="trait(me, luxury) gte 60">Cheese, if it's properly kept. Mine has the north bedroom, and I have the landing.</line>
    <line if="trait(me, greed) gte 60">I know a good deal about cheese. If you look thoughtful they let you taste five or six, and that's
      lunch.</line>
    <line voice="florid">Cheese! Milk's one bid for greatness! I have wept at a rind, and not only for the usual reason.</line>
  </interest>
  <interest id="coins" name="odd coins" suits="greed">
    <line>I collect odd coins. I've one with tails on only one side, and people have come miles.</line>
    <line opens="lost_town">I look out for odd coins. I had one from Little Amble in my change last year, and it was new.</line>
    <line if="trait(me, greed) gte 60">I collect coins. Rare ones, did you say? Yes, those too.</line>
    <line if="trait(me, fellowship) gte 60">I keep one coin from everyone I've been fond of. I could buy a pony by now, but I'd know who it was made
      of.</line>
    <line voice="precise">Misstruck coins. I have two hundred and twelve, each wrong in a different way, and in order.</line>
  </interest>
  <interest id="ballads" name="long ballads" suits="fellowship">
    <line>I learn ballads, the long ones. If there's a river in the first verse, don't get fond of the sister.</line>
    <line opens="guildless">I collect ballads. The best is The Man With No Badge. It has no chorus, as there's nobody to join in.</line>
    <line if="trait(me, fellowship) gte 60">Ballads, so long as there's a chorus. I can't hold a tune by myself, but put me between two others and I
      stay up.</line>
    <line if="trait(me, temper) gte 60">I know all ninety verses of The Miller's Boots, and when I've started, people will kindly stay where they
      are.</line>
    <line voice="weary">Old ballads. Everyone in them gets to lie down at the end.</line>
  </interest>
  <interest id="ruins" name="Surveyors' relics" suits="curiosity">
    <line opens="surveyors">I pick up things that the Surveyors left. I have a brass one with a hinge, which either measured the sky or did
      eggs.</line>
    <line opens="wisps">I go poking about at {$ruin}, for relics. The wisps don't mind, if you hold doors for them.</line>
    <line>Relics. Most of what the Surveyors left turns out to be pencil ends, and they chewed them just as we do.</line>
    <line if="trait(me, defiance) gte 60">I collect relics, from the parts of {$ruin} marked Keep Out. It's a very good system of labelling.</line>
    <line voice="anxious">I have a Surveyors' relic at home. It's never done anything. I look in on it several times a night.</line>
  </interest>
  <interest id="fashion" name="the cut of a coat" suits="vanity">
    <line>I notice coats. Collars are going up this year, and I think that it's the political situation.</line>
    <line opens="scarf">I follow fashion. Everything has been in and out twice in my time, except that scarf of yours, which has never been
      either.</line>
    <line if="trait(me, vanity) gte 60">I take an interest in tailoring. Go on talking, and would you move a little left? You're between me and the
      window.</line>
    <line if="trait(me, luxury) gte 60">It's the lining that makes a coat. Mine is quilted plum, and nobody has ever seen it, and I think of it all
      day.</line>
    <line voice="gossipy">Coats! You can't hide a thing in one. I knew about a certain legacy a week before the family, just from the buttons.</line>
  </interest>
  <interest id="lawsuits" name="famous lawsuits" suits="temper">
    <line>I read old lawsuits. There's one about a goose that outlived both parties, and was awarded costs.</line>
    <line opens="old_roads">I follow the law. There's a case still running on who should sweep the old roads, which have never been known to get
      dirty.</line>
    <line if="trait(me, temper) gte 60">I read up lawsuits. There's one from ninety years ago, about a drain, that I can't take to bed or I don't
      sleep.</line>
    <line if="trait(me, defiance) gte 60">I study the law. You have to know just where a fence is, to get the good of sitting on it.</line>
    <line voice="precise">Case law. People say that a thing is not fair, when they mean that it is distinguishable from Budge and Budge.</line>
  </interest>
  <interest id="stars" name="the stars" suits="wanderlust">
    <line>I watch the stars. I've my own names for them, as the proper ones were all guild officials.</line>
    <line opens="folding">The stars. They weren't folded with the rest of us, so on a clear night you can see where we used to be.</line>
    <line if="trait(me, wanderlust) gte 60">I know the stars pretty well. There's a low one in the south that must be right over somebody's inn, and I
      wonder what they charge.</line>
    <line if="trait(me, luxury) gte 60">I'm keen on astronomy. I have had the bed moved under the skylight, and do it from there, with toast.</line>
    <line voice="dreamy">I look at stars. If you lie there long enough it turns into down, and you have to hold on to the grass.</line>
  </interest>
  <interest id="coaches" name="coach timetables" suits="travel">
    <line>I know the coach timetables. Not when the coaches come, that's quite a different subject.</line>
    <line opens="old_roads">Coaches. They go round by the lanes, you know, when there's an old road dead straight. The horses don't like arriving so
      suddenly.</line>
    <line if="trait(me, travel) gte 60">I rate coaches. After so many miles I can tell you the maker with my eyes shut, from where it hurts.</line>
    <line if="trait(me, travel) lt 40">I collect timetables. I could get you to the far side of {$province} with two changes. I'm told that it's very
      nice.</line>
    <line voice="blunt">Coaches. I write down their numbers. No, there isn't any more to it.</line>
  </interest>
  <interest id="ailments" name="unusual ailments" suits="fellowship">
    <line>I'm interested in ailments. You're carrying that shoulder rather nicely. How long have you had it?</line>
    <line opens="creases">Ailments. There's one you get from too many Creases, where your parting changes sides.</line>
    <line if="trait(me, fellowship) gte 60">I like to hear about an illness. I go round with broth, and they have to tell me, as I've got the
      spoon.</line>
    <line if="trait(me, vanity) gte 60">I've made a study of ailments. I had a rash once that two apothecaries were sent for to see, and one of them
      drew it.</line>
    <line voice="anxious">I read about diseases, so as to be ready. There's one where the first sign is feeling perfectly well.</line>
  </interest>
  <interest id="pigeons" name="racing pigeons" suits="loyalty">
    <line>Racing pigeons. You take them a hundred miles, at great expense, and the best one is the one that thinks least of the idea.</line>
    <line opens="margin">I keep pigeons. I sent one with a man who was going to the Margin, and it came home after six years and won't be drawn on the
      subject.</line>
    <line if="trait(me, loyalty) gte 60">Pigeons. I've one that has never come home, from a race nine years ago. I leave the hatch up. It may have
      been the wind.</line>
    <line if="trait(me, leadership) gte 60">I fly pigeons. I give them a short talk beforehand, and you can see them take it in.</line>
    <line voice="wry">I race pigeons. Mine generally walks the last part, so as not to seem eager.</line>
  </interest>
  <interest id="rogues" name="celebrated swindles" suits="defiance">
    <line>I read up on swindles. There was a woman who sold the same bridge to both banks.</line>
    <line opens="guildless">Great frauds. My favourite is the man who made up a guild, to hide that he hadn't one. It has four hundred members
      now.</line>
    <line if="trait(me, defiance) gte 60">I like a good swindle. There's a fellow who taxed a guild for six years, with nothing but a hat and a
      receipt book. I have his picture up.</line>
    <line if="trait(me, greed) gte 60">I study famous frauds, purely as a warning. It's nearly always the same small mistake that they make, and it
      would be so easy not to.</line>
    <line voice="warm">I read about swindlers. They do listen to people so nicely. It seems a shame that it's only them.</line>
  </interest>

  <!-- What people do with an evening. Each name fits "fond of …". -->
  <leisure id="fishing" name="fishing" suits="loyalty">
    <line>I go fishing. There's a pike that I have been after for eight years, and we're both beginning to stoop.</line>
    <line opens="lost_town">I fish. I once landed a wet newspaper from Little Amble, with that day's date.</line>
    <line if="trait(me, fellowship) lt 40">I fish, on the far bank. Some days I put a hook on, but the rod's generally enough to keep people
      off.</line>
    <line if="trait(me, temper) gte 60">I fish, for the calm. I'm on my fifth rod.</line>
    <line voice="weary">I go fishing. It's sitting down, but nobody can say so.</line>
  </leisure>
  <leisure id="dancing" name="country dancing" suits="fellowship">
    <line>I go dancing. It's mostly being handed from one neighbour to another, like a bucket at a fire.</line>
    <line opens="ember">Dancing. I went to one in Ember that was to finish at nightfall. I believe it's still going.</line>
    <line if="trait(me, leadership) gte 60">I go to the dances. There's a caller, officially, but he's grateful for the help.</line>
    <line if="trait(me, vanity) gte 60">I dance a little. People tend to clear a space, and I've never liked to ask them not to.</line>
    <line voice="anxious">I go dancing. I'm all right so long as nobody speaks to me, because I'm on five, six.</line>
  </leisure>
  <leisure id="walking" name="long walks" suits="wanderlust">
    <line>I walk. Out until the sandwich, and then back.</line>
    <line opens="old_roads">I go for long walks. If I'm late I come home by the old road, though it does make the dog sick.</line>
    <line if="trait(me, wanderlust) gte 60">I walk, on my day off. The hard part is the turning round. I have to pick a tree beforehand, and
      promise.</line>
    <line if="trait(me, curiosity) gte 60">I set out on a walk most evenings. I got nearly to the corner yesterday, but there was something living in
      the wall.</line>
    <line voice="blunt">I walk. Alone. That wasn't a hint, but it can be.</line>
  </leisure>
  <leisure id="cards" name="cards" suits="greed">
    <line>I play cards. It's been the same four of us and the same pack so long that we know them all by the stains.</line>
    <line opens="tock">Cards. I had a hand with Tock once. He told me what I was holding, by the weight, and then apologised and lost.</line>
    <line if="trait(me, greed) gte 60">A hand of cards, just for fun. We play for beans. I have most of the beans in the district, and I'm
      waiting.</line>
    <line if="trait(me, temper) gte 60">I enjoy a quiet game of cards. We play at my house now, where the table's screwed down.</line>
    <line voice="gossipy">Cards, on Wednesdays. Some weeks we get so far as dealing.</line>
  </leisure>
  <leisure id="baths" name="hot baths" suits="luxury">
    <line>I have a bath. It takes eleven kettles, and the first has gone cold by the ninth, so there's skill in it.</line>
    <line opens="rime">A hot bath. In Rime they run out afterwards and roll in the snow, but I think that's only because the towels are kept in the
      other building.</line>
    <line if="trait(me, luxury) gte 60">I lie in the bath. I've a board that goes across, with a place for the candle and a place for the pear.</line>
    <line if="trait(me, greed) gte 60">I take a hot bath. Then I do the sheets in it, then the floor, and then the leeks have it.</line>
    <line voice="grand">I bathe. I am not at home between seven and nine, and can be heard not being.</line>
  </leisure>
  <leisure id="whittling" name="whittling" suits="curiosity">
    <line>I whittle. It starts as a horse, and if that goes wrong it's a dog, and I have a great many pegs.</line>
    <line opens="surveyors">I whittle little Surveyors. Nobody knows what they looked like, so I give them all my aunt's nose.</line>
    <line if="trait(me, fellowship) gte 60">I carve spoons, and give them to people. What's your mouth like? No, just be natural.</line>
    <line if="trait(me, temper) gte 60">I whittle when somebody has annoyed me. I got through a gatepost last week.</line>
    <line voice="dreamy">I whittle. There's a bird in most sticks, but I often go straight past it.</line>
  </leisure>
  <leisure id="choir" name="singing in the choir" suits="fellowship">
    <line>I sing in the choir. We have nineteen altos and a man who can do one very low note, so we choose pieces with that in.</line>
    <line opens="wisps">I'm in the choir. We practised at {$ruin} once, for the echo, and a wisp went round giving out nothing to everybody, very
      carefully.</line>
    <line if="trait(me, vanity) gte 60">I sing with the choir. Well, they sing with me.</line>
    <line if="trait(me, defiance) gte 60">I'm in the choir. There's a note in the guild anthem that I don't agree with, and I sing the one that it
      should be.</line>
    <line voice="warm">Choir night! We're dreadful. But you all breathe in at the same time, and I don't know where else you get that.</line>
  </leisure>
  <leisure id="napping" name="afternoon naps" suits="luxury">
    <line>I nap. I've a short one that I do standing, and a long one for Sundays that needs equipment.</line>
    <line opens="elders">I have a nap. I'm hoping to be an elder one day, and they say that you can't begin too young.</line>
    <line if="trait(me, travel) gte 60">I sleep, when I'm home. I have to get somebody to joggle the bed and shout out the names of towns.</line>
    <line if="trait(me, defiance) gte 60">I have a nap. It's best between two and three, when I'm supposed to be somewhere.</line>
    <line voice="precise">I sleep from ten past two until half past. It is not dozing. Dozing is unplanned.</line>
  </leisure>
  <leisure id="wrestling" name="wrestling on the green" suits="temper">
    <line>I wrestle, on the green. You meet everybody, and from such unusual angles.</line>
    <line opens="guildless">Wrestling. You take your badge off for a bout, so for three minutes you're guildless. Some people lose slowly on
      purpose.</line>
    <line if="trait(me, temper) gte 60">I wrestle on Saturdays. I keep a list during the week.</line>
    <line if="trait(me, fellowship) gte 60">I do a bit of wrestling. I never win, as once I've got my arms round somebody I start asking after their
      mother.</line>
    <line voice="florid">I wrestle! Breast to breast upon the daisies, like the heroes of old! And then I am sat on by a cooper.</line>
  </leisure>
  <leisure id="theatricals" name="amateur theatricals" suits="vanity">
    <line>I'm in the town play. I've been Second Shepherd for six years, and First Shepherd has a nasty cough.</line>
    <line opens="folding">I act. We do the Folding every winter, with a bedsheet. Last year we lost a child in it until the interval.</line>
    <line if="trait(me, vanity) gte 60">I act a little. I was only a messenger last time, but I found a way of staying on.</line>
    <line if="trait(me, leadership) gte 60">I help with the town play. I began as prompter, and now I find that it saves time to say it all
      first.</line>
    <line voice="wry">Amateur theatricals. It's a chance to see one's neighbours pretending to be people, and how hard they find it.</line>
  </leisure>
  <leisure id="pickling" name="pickling things" suits="greed">
    <line>I pickle. If it holds still and fits through the neck, it's had its chance.</line>
    <line opens="ember">I make pickles. I've a jar of plums from Ember that you can read by.</line>
    <line if="trait(me, greed) gte 60">I pickle things. Four hundred jars. No, I don't open them. Then I'd have three hundred and ninety-nine.</line>
    <line if="trait(me, curiosity) gte 60">I pickle things, to see. Don't bother with toast.</line>
    <line voice="anxious">I make pickles, in case. I lie awake and listen for the lids.</line>
  </leisure>
  <leisure id="committees" name="sitting on committees" suits="leadership">
    <line>I sit on committees. There's one for the pump, and one for finding out what became of the last one for the pump.</line>
    <line opens="elders">Committees, most nights. We decide things, and send them up to the elders, and they come back with jam on.</line>
    <line if="trait(me, leadership) gte 60">I'm on a few committees. I only go to listen, but there's always one chair left, and it's always at the
      end.</line>
    <line if="trait(me, loyalty) gte 60">I'm on the Bridge Committee. The bridge was finished in my father's time, and the others have dropped away,
      but I take the minutes.</line>
    <line voice="weary">Committees. I scratched my ear at the wrong moment, eleven years ago.</line>
  </leisure>
  <leisure id="scrumping" name="a little light poaching" suits="defiance">
    <line>I take an evening stroll, in a coat with a big pocket. Sometimes a rabbit has had the same idea.</line>
    <line opens="elders">I help the elders with their pears. At night, so as not to be thanked.</line>
    <line if="trait(me, defiance) gte 60">I poach. I don't even like pheasant, but they will keep putting up notices.</line>
    <line if="trait(me, luxury) gte 60">I do a little poaching. Only trout, and only when there's a lemon to be had.</line>
    <line voice="grand">I have the shooting over most of {$farm}. They are not aware of it.</line>
  </leisure>
  <leisure id="kites" name="flying kites" suits="wanderlust">
    <line>I fly kites. It's like having a dog that might really go.</line>
    <line opens="creases">I fly a kite. It went into a Crease once, and came down with snow on it and a note about somebody's chimney.</line>
    <line if="trait(me, wanderlust) gte 60">Kites. I let out all the string, and think, well, it can see the next town.</line>
    <line if="trait(me, leadership) gte 60">I fly kites. It's a matter of letting them think that it was their idea.</line>
    <line voice="dreamy">I take the kite out. After an hour or so I'm not sure which end I am.</line>
  </leisure>

  <!-- What people hope for. Each name fits "dreams of …". -->
  <ambition id="own_shop" name="a name over a door" suits="leadership">
    <line>I'd like my name over a door. I have had the first letter painted already, as I could afford it.</line>
    <line opens="elders">A shop of my very own, owing nothing to anybody. It only wants an elder's signature, and she has had it under a teapot since
      spring.</line>
    <line if="trait(me, leadership) gte 60">My own name over the door, and six people inside doing things properly. I've picked the six. They don't
      know.</line>
    <line if="trait(me, vanity) gte 60">I want {full(me)} over a door, in gold. I have paced it out, and it'll need to be a corner site.</line>
    <line voice="anxious">I'd like my name over a door one day. Quite small. Perhaps on the inside.</line>
  </ambition>
  <ambition id="margin" name="a sight of the Margin" suits="wanderlust">
    <line opens="margin">I want to see the Margin. I'd just put one foot on the white, and then I could come home and be tiresome about it.</line>
    <line opens="margin">One day I shall walk to the Margin. I've been breaking in the boots, and I am on the third pair.</line>
    <line if="trait(me, wanderlust) gte 60" opens="margin">The Margin. I keep a bag packed by the door, and change the sandwich every morning.</line>
    <line if="trait(me, luxury) gte 60" opens="margin">I should love to see the Margin, as soon as somebody has put a decent inn there.</line>
    <line voice="blunt" opens="margin">Get to the Margin. Look over. Spit.</line>
  </ambition>
  <ambition id="elder" name="a seat among the elders" suits="leadership">
    <line opens="elders">I mean to be an elder. I've been practising saying Hm, and leaving it there.</line>
    <line>I'd like to finish up an elder, on a farm, with people walking miles to be told what they already think.</line>
    <line if="trait(me, leadership) gte 60">I have no wish to be an elder. But if they came and begged, I've a few notes, in that trunk and the other
      one.</line>
    <line if="trait(me, defiance) gte 60">I want to be an elder, so as to get at the rules from behind.</line>
    <line voice="weary">I hope to be made an elder. I have seen the chairs.</line>
  </ambition>
  <ambition id="cottage" name="a cottage with a pear tree" suits="loyalty">
    <line>A cottage, with a pear tree. I've got the pip.</line>
    <line opens="ember">I want a cottage with a pear tree, and a bench for the evenings. In Ember, if I can, where you get the use of it.</line>
    <line if="trait(me, travel) gte 60">A cottage, a pear tree, and the same ceiling every morning. I'd like to see one thing right through from
      blossom to wasps.</line>
    <line if="trait(me, fellowship) lt 40">A cottage with a pear tree, at the end of a very long lane. With a ford. A deep one.</line>
    <line voice="warm">A little place with a pear tree by the wall, and a low bit in the wall, so that the children can steal them safely.</line>
  </ambition>
  <ambition id="fortune" name="a chest too heavy to lift" suits="greed">
    <line>I'd like a chest of money that I can't lift. I am working at it from both ends, by saving and by taking no exercise.</line>
    <line opens="lost_town">I mean to be rich. There's a bank in Little Amble where nobody has drawn anything out for three hundred years, and think
      of the interest.</line>
    <line if="trait(me, greed) gte 60">I only want enough. I've had it twice, and both times it turned out to be a bit further on.</line>
    <line if="trait(me, fellowship) gte 60">I want a great chest of money, so that just once I can stand up at the inn and say, No, put that away, all
      of you.</line>
    <line voice="precise">I intend to have four thousand and six coins. The six are for the chest.</line>
  </ambition>
  <ambition id="book" name="a book with a proper spine" suits="curiosity">
    <line>I'm going to write a book. I have the pen, and I've thought of some people not to thank.</line>
    <line opens="wisps">I want to write the book on wisps. I have interviewed forty, but they all had to dash.</line>
    <line if="trait(me, vanity) gte 60">I am writing my life. I'm on the third volume, and shall soon be born.</line>
    <line if="trait(me, temper) gte 60">I mean to write a book, and certain people are going to be in it, with one letter changed.</line>
    <line voice="florid">A book! One slim, immortal volume, to be found in the pockets of the drowned! So far I have the word Whereas.</line>
  </ambition>
  <ambition id="statue" name="a statue in the square" suits="vanity">
    <line>I'd like a statue. I don't mind what for.</line>
    <line opens="tock">I should like a statue in the square. Tock says that standing there is not all it seems, but he gets asked the time.</line>
    <line if="trait(me, vanity) gte 60">There's been talk of a statue of me. Only a little, so far, and I've had to start most of it.</line>
    <line if="trait(me, fellowship) gte 60">I'd like to be a statue, the sitting kind, with a lap. People would arrange to meet at me.</line>
    <line voice="wry">I hope for a statue. I have been ignored in that square for years, and should like it put on a permanent footing.</line>
  </ambition>
  <ambition id="table" name="a full table" suits="fellowship">
    <line>I want a table for twenty, and all of them there. I've eleven chairs so far, and about four people.</line>
    <line opens="rime">I'd like to get the whole family round one table. Some are in Rime, and would have to be put at the end away from the
      fire.</line>
    <line if="trait(me, fellowship) gte 60">A house so full that somebody has to eat on the stairs. I'd like it to be me, listening.</line>
    <line if="trait(me, leadership) gte 60">A long table, with everyone I know down the sides, and I'd carve. They would get the piece that was good
      for them.</line>
    <line voice="gossipy">Everybody I know, at one dinner. I've done the seating. Oh, it would be dreadful, I think of it constantly.</line>
  </ambition>
  <ambition id="masterpiece" name="one perfect piece of work" suits="loyalty">
    <line>I'd like to do one job with nothing wrong with it. Not even the bit at the back that only I know about.</line>
    <line opens="old_roads">I want to make one thing as well as the old roads are made. You can't get a hair into the joins, and they never even
      signed them.</line>
    <line if="job_liking(me) lt 35">I'd like to do one perfect day's work as a(n) {job(me)}. Then they'd all know what they were losing, and I'd get
      my coat.</line>
    <line if="trait(me, temper) gte 60">One perfect piece of work. I came close in the autumn. You can still see the mark on the wall.</line>
    <line voice="precise">I should like to do something perfectly. I did once, but I had not been watching, so it cannot be counted.</line>
  </ambition>
  <ambition id="no_badge" name="a year without a badge" suits="defiance">
    <line opens="guildless">I'd like one year in no guild at all. Just to find out which of my opinions stayed on.</line>
    <line opens="guildless">Some day I'll leave my badge on a gatepost and keep walking. I have tried it as far as the next gatepost.</line>
    <line if="trait(me, defiance) gte 60">A year with no badge, no dues and nobody's song to stand up for. And if they ever allow it, I'll think of
      something else.</line>
    <line if="guild_loyalty(me) gte 60">I'd like a year away from {guild(me)}, so as to have the pleasure of joining again.</line>
    <line voice="anxious">I sometimes think of going without my badge for a bit. Not outdoors. You won't say that I said so?</line>
  </ambition>
  <ambition id="bed" name="a feather bed" suits="luxury">
    <line>A feather bed. I pick one up whenever I see it, and I've nearly enough for an elbow.</line>
    <line opens="rime">I want a bed of Rime goose down. They say that you have to tell somebody before you get in.</line>
    <line if="trait(me, luxury) gte 60">A feather bed, with curtains, and steps up to it. And a smaller one beside it, for resting on the way.</line>
    <line if="trait(me, luxury) lt 40">I'd like to try a feather bed, once. I expect I should lie beside it, but it would be nice to have it
      there.</line>
    <line voice="weary">A feather bed. That's all. I used to want justice as well.</line>
  </ambition>
  <ambition id="three_leaves" name="a breakfast in each of the three lands" suits="travel">
    <line opens="creases">I want to have breakfast in Hearthside, Ember and Rime, all on one morning. With the Creases it's only a matter of
      appetite.</line>
    <line opens="ember">I mean to eat breakfast in all three lands. The difficulty is Ember, where it's never been breakfast time.</line>
    <line if="trait(me, travel) gte 60">Breakfast in all three lands. I've had it in sixty towns, and I begin to think that there's only the one
      egg.</line>
    <line if="trait(me, greed) gte 60">I'd like breakfast in all three lands in one day. If it's the same chain of inns, I believe that they can only
      charge once.</line>
    <line voice="dreamy">I'd like to have breakfast in all three lands, and leave a crumb in each, just over one another.</line>
  </ambition>
  <ambition id="apology" name="an apology in writing" suits="temper">
    <line>There's an apology owing to me, and I want it in writing. I have the frame.</line>
    <line opens="surveyors">I want an apology from the Surveyors. My family had a sea view.</line>
    <line if="trait(me, temper) gte 60">I want one person to admit one thing. They know who. I'm perfectly calm about it. I have been calm for ELEVEN
      YEARS.</line>
    <line if="trait(me, loyalty) gte 60">I want an apology, in writing, for something that was said about a friend of mine. The friend has forgotten,
      so it falls to me.</line>
    <line voice="grand">I await a written apology from a certain quarter. I shall then be magnanimous, and they will wish that I had not.</line>
  </ambition>
  <ambition id="answer" name="the reason for the Folding" suits="curiosity">
    <line opens="folding">I want to know why they folded it. You don't fold a thing unless you mean to put it away or to post it.</line>
    <line opens="surveyors">I'd like five minutes with a Surveyor. I have one question, and I've spent twenty years getting it down to five
      minutes.</line>
    <line if="trait(me, curiosity) gte 60">I have to know why the map was folded. And why in three. And what it was lying on! Has nobody asked what it
      was lying on?</line>
    <line if="trait(me, defiance) gte 60">I mean to find out the real reason for the Folding. I've been told it, several times, so that's one ruled
      out.</line>
    <line voice="blunt">I want to know why they folded it. Then I want to tell them it was stupid.</line>
  </ambition>
</game>
