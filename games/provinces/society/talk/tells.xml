<game>
  <!-- A tell is one sentence that shows a trait of 60 or more, and so which appeal will work. Each topic gives away two or three traits. Someone who
    has none of them says something that rules them out, so a tell never misleads. It must follow any line of its topic, glad or sour. -->
  <!-- Work: vanity, greed and curiosity. -->
  <lines id="tell_work">
    <line if="trait(me, vanity) gte 60">You'll have seen my work about, though they won't let me sign it.</line>
    <line if="trait(me, vanity) gte 60">I'm told that people come in just to watch how I stand.</line>
    <line if="trait(me, vanity) gte 60">I was once mentioned in the guild newsletter, and I happen to have it on me.</line>
    <line if="trait(me, vanity) gte 60">I've moved my place so that the light gets my good side.</line>
    <line if="trait(me, vanity) gte 60">Somebody called me the best in {$province}, and I didn't like to contradict them, or let them leave.</line>
    <line if="trait(me, vanity) gte 60">I have had the apron taken in.</line>
    <line if="trait(me, vanity) gte 60">When I'm off sick I ask afterwards who noticed.</line>
    <line voice="florid grand" if="trait(me, vanity) gte 60">I am sitting for a portrait in the act of doing it.</line>
    <line voice="anxious weary" if="trait(me, vanity) gte 60">Nobody has said well done since the third of last month, not that I keep track.</line>
    <line if="trait(me, greed) gte 60">Talking to you has cost me a farthing so far, by the way.</line>
    <line if="trait(me, greed) gte 60">I count my pay twice, the second time for pleasure.</line>
    <line if="trait(me, greed) gte 60">Whatever falls on the floor is mine, by arrangement, and it's surprising what falls.</line>
    <line if="trait(me, greed) gte 60">What does yours bring in, after boots?</line>
    <line if="trait(me, greed) gte 60">I've a sideline in the string off the parcels.</line>
    <line if="trait(me, greed) gte 60">I let out my stool while I'm at dinner.</line>
    <line if="trait(me, greed) gte 60">They gave me a medal for long service, and I got four and six for it.</line>
    <line voice="blunt precise" if="trait(me, greed) gte 60">Anything past six o'clock is time and a half, including goodbyes.</line>
    <line voice="warm dreamy" if="trait(me, greed) gte 60">Pay day does make such a pretty noise.</line>
    <line if="trait(me, curiosity) gte 60">I took the clock to bits last week, to see what it was waiting for.</line>
    <line if="trait(me, curiosity) gte 60">I keep wanting to know what would happen if we did it all backwards.</line>
    <line if="trait(me, curiosity) gte 60">There's a trapdoor under the mat that nobody has ever lifted, and I think of little else.</line>
    <line if="trait(me, curiosity) gte 60">How do you get into your line, and what's in the bag, and does the scarf come off?</line>
    <line if="trait(me, curiosity) gte 60">I've tasted everything on the premises, including the polish.</line>
    <line if="trait(me, curiosity) gte 60">I once followed a customer home, to find out what it was for.</line>
    <line if="trait(me, curiosity) gte 60">I read the backs of all the labels, in case they say something different.</line>
    <line voice="gossipy wry" if="trait(me, curiosity) gte 60">I can read a letter upside down at four feet, which helps the day along.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60">I couldn't tell you what it pays; it goes in the
      jug.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60 and trait(me, vanity) lt 50">I don't suppose that
      anyone knows it's me who does it, and that's fine.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60 and trait(me, curiosity) lt 50">I've never asked what
      happens in the other room.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60">I do it the way I was shown.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60 and trait(me, vanity) lt 50">They spelt my name wrong
      on the peg, and I've let it stand.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60">Anyway, that's the daytime.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60">{say(tic)}</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60">{say(tic_again)}</line>
  </lines>

  <!-- The guild: loyalty and defiance. -->
  <lines id="tell_guild">
    <line if="trait(me, loyalty) gte 60">Still, I gave my word at fourteen, and I haven't had it back.</line>
    <line if="trait(me, loyalty) gte 60">I've not missed a meeting, even the one when it was only me.</line>
    <line if="trait(me, loyalty) gte 60">Whatever I think, if they ring the bell I'll be there with a bucket.</line>
    <line if="trait(me, loyalty) gte 60">Mind you, I'd never walk out on anything; I still go to the barber who did this ear.</line>
    <line if="trait(me, loyalty) gte 60">An oath's an oath, and I'd say the same if I'd sworn it to a goat.</line>
    <line if="trait(me, loyalty) gte 60">When it's my turn on the rota I go, and I went on my wedding day.</line>
    <line if="trait(me, loyalty) gte 60">I once held a ladder for five hours, because nobody came to say that he was down.</line>
    <line if="trait(me, loyalty) gte 60">I signed, and when I sign a thing it stays signed.</line>
    <line voice="anxious warm" if="trait(me, loyalty) gte 60">I couldn't ever let them down, though, not when I'm on the list for chairs.</line>
    <line voice="grand precise" if="trait(me, loyalty) gte 60">One's obligations are not, of course, a matter of taste.</line>
    <line if="trait(me, defiance) gte 60">There's a rule against whistling in the hall, which is how I learned to whistle.</line>
    <line if="trait(me, defiance) gte 60">I wear the badge upside down, and I'm waiting for someone to mention it.</line>
    <line if="trait(me, defiance) gte 60">I vote against everything, even when it's my own motion.</line>
    <line if="trait(me, defiance) gte 60">Rule forty is new, and it's about me.</line>
    <line if="trait(me, defiance) gte 60">They've a door marked Private, and it's a very handy short cut.</line>
    <line if="trait(me, defiance) gte 60">I was going to go to the dinner, until they said that attendance was expected.</line>
    <line if="trait(me, defiance) gte 60">I pay my dues in halfpence, in treacle.</line>
    <line if="trait(me, defiance) gte 60">When they say all rise, I find that I've a stone in my shoe.</line>
    <line voice="warm dreamy" if="trait(me, defiance) gte 60">It's funny, but as soon as I see Keep Off the Grass, there I am on it.</line>
    <line if="trait(me, loyalty) lt 60 and trait(me, defiance) lt 60 and guild_loyalty(me) lt 65">I go along with things, until it's raining.</line>
    <line if="trait(me, loyalty) lt 60 and trait(me, defiance) lt 60">I clap when the others clap.</line>
    <line if="trait(me, loyalty) lt 60 and trait(me, defiance) lt 60">I've never read the rules, or had occasion to break one.</line>
    <line if="trait(me, loyalty) lt 60 and trait(me, defiance) lt 60 and guild_loyalty(me) lt 65">I did swear something, but I had a cold and didn't
      catch what.</line>
    <line if="trait(me, loyalty) lt 60 and trait(me, defiance) lt 60 and guild_loyalty(me) lt 65">I send my apologies to most of it.</line>
    <line if="trait(me, loyalty) lt 60 and trait(me, defiance) lt 60 and guild_loyalty(me) gte 65">Though if a better offer came, I suppose I'd read
      it.</line>
    <line if="trait(me, loyalty) lt 60 and trait(me, defiance) lt 60">That's as political as I get.</line>
    <line if="trait(me, loyalty) lt 60 and trait(me, defiance) lt 60">{say(tic)}</line>
  </lines>

  <!-- The town: fellowship and temper. -->
  <lines id="tell_town">
    <line if="trait(me, fellowship) gte 60">I had nine to supper last night, and I only own four forks.</line>
    <line if="trait(me, fellowship) gte 60 and not is_elite(me) and not is_roaming(me)">It takes me an hour to cross the square, what with asking
      after everybody's leg.</line>
    <line if="trait(me, fellowship) gte 60 and not is_elite(me) and not is_roaming(me)">I've keys to half the street, for the cats.</line>
    <line if="trait(me, fellowship) gte 60">I can't eat an egg without someone across the table.</line>
    <line if="trait(me, fellowship) gte 60">Whatever else, I know all the birthdays.</line>
    <line if="trait(me, fellowship) gte 60">I leave my door on the latch, in case anyone should want a chat in the night.</line>
    <line if="trait(me, fellowship) gte 60 and not is_elite(me) and not is_roaming(me)">I join any queue that I see, for the company.</line>
    <line if="trait(me, fellowship) gte 60">You must come round and meet everyone; bring a chair.</line>
    <line voice="blunt weary" if="trait(me, fellowship) gte 60">I'd sit up with any one of the neighbours, and I have, with most.</line>
    <line voice="grand precise" if="trait(me, fellowship) gte 60 and not is_elite(me) and not is_roaming(me)">I am godparent to seventeen of the
      inhabitants.</line>
    <line if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">And if I find who leaves that barrow across the lane, they'll be
      wearing it.</line>
    <line if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">I'm not allowed at the town meeting now, since the business with
      the jug.</line>
    <line if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">Don't start me on the bell-ringers, I can feel my neck
      going.</line>
    <line if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">I had words with the pump on Tuesday, and you can still see the
      dent.</line>
    <line if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">I'm on my third front door, from shutting it.</line>
    <line if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">There's a goose on the green that crosses over when it sees
      me.</line>
    <line if="trait(me, temper) gte 60">Somebody told me to calm down once, and they've since moved.</line>
    <line if="trait(me, temper) gte 60">I threw a boot at the cockerel this morning, and I'd like it back, to throw again.</line>
    <line voice="anxious warm dreamy" if="trait(me, temper) gte 60">I did go for someone with a leek last week, but he'd pushed in, and it all went
      red.</line>
    <line voice="grand precise" if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">I have snapped four pens this month, writing
      to the council.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and trait(me, fellowship) lt 45">I keep myself to myself, and we get on very
      well.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and trait(me, fellowship) lt 45">I nod to the neighbours, and in time I may ask
      their names.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and not is_elite(me) and not is_roaming(me)">Next door has a trumpet, but I
      can't say that it bothers me.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and trait(me, fellowship) lt 45">I see most of it from behind my own
      hedge.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60">I'm asked to things, and sometimes I go.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60">Somebody built a shed on my beans, and I expect they had their reasons.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and trait(me, fellowship) lt 45">I don't go to things.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60">{say(tic_again)}</line>
    <line if="trait(me, fellowship) gte 60 and (is_elite(me) or is_roaming(me))">When I see somebody on the road, I have the kettle on before they've
      a face.</line>
    <line if="trait(me, temper) gte 60 and (is_elite(me) or is_roaming(me))">There's an echo out here, and I've had words with it.</line>
  </lines>

  <!-- Travel: wanderlust and curiosity. -->
  <lines id="tell_travels">
    <line if="trait(me, wanderlust) gte 60">Even so, I can't pass a signpost without reading both arms aloud.</line>
    <line if="trait(me, wanderlust) gte 60">When the geese go over, I have to be spoken to twice.</line>
    <line if="trait(me, wanderlust) gte 60">I sleep with the window open on the side where the coach horn is.</line>
    <line if="trait(me, wanderlust) gte 60">Where did you wake up this morning, and what could you see from it?</line>
    <line if="trait(me, wanderlust) gte 60">Show me a hill, though, and I have to know that I could be over it by dark.</line>
    <line if="trait(me, wanderlust) gte 60">I've papered the bedroom with maps, and worn a hole in one with my finger.</line>
    <line if="trait(me, wanderlust) gte 60">I say the names of far-off towns to get to sleep, and it wakes me up.</line>
    <line if="trait(me, wanderlust) gte 60">My boots live by the door, pointing out.</line>
    <line voice="blunt precise" if="trait(me, wanderlust) gte 60">Any road I haven't been down, I take personally.</line>
    <line if="trait(me, curiosity) gte 60">What I'd like to know is who winds the milestones.</line>
    <line if="trait(me, curiosity) gte 60" opens="creases">I put a marked potato through a Crease once, to see which way up it came out.</line>
    <line if="trait(me, curiosity) gte 60" opens="margin">Has anybody looked on the back of the map, do you know, or only round the Margin?</line>
    <line if="trait(me, curiosity) gte 60" opens="wisps">I followed a wisp for a whole afternoon once, taking notes.</line>
    <line if="trait(me, curiosity) gte 60">Wherever I am, I have to open all the cupboards.</line>
    <line if="trait(me, curiosity) gte 60" opens="folding">I keep folding my handkerchief in three, to work out where we'd all be touching.</line>
    <line if="trait(me, curiosity) gte 60">Why is it always shorter coming back, and has anyone measured?</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60 and trait(me, wanderlust) lte trait(me, travel) + 15 and trait(me, wanderlust) lt 50 and trait(me, curiosity) lt 50">One
      place is much like another, once you're indoors.</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60 and trait(me, wanderlust) lte trait(me, travel) + 15 and trait(me, wanderlust) lt 50 and trait(me, curiosity) lt 50">I've
      never wondered what's over the hill; I expect it's the other side.</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60 and trait(me, wanderlust) lte trait(me, travel) + 15 and trait(me, wanderlust) lt 50 and trait(me, curiosity) lt 50">The
      best thing I ever saw on a journey was my own gate.</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60 and trait(me, wanderlust) lte trait(me, travel) + 15 and trait(me, wanderlust) lt 50 and trait(me, curiosity) lt 50">On
      a coach I pull the blind down.</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60 and trait(me, wanderlust) lte trait(me, travel) + 15 and trait(me, wanderlust) lt 50 and trait(me, curiosity) lt 50">People
      show me their souvenirs, and I say, well I never.</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60 and trait(me, wanderlust) gt trait(me, travel) + 15">It's only a small itch,
      mind, and a day at the pond would cure it.</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60 and trait(me, wanderlust) gt trait(me, travel) + 15">Though I dare say I'd be
      wanting my own bed by the second night.</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60">I take my own sandwiches, even to next door.</line>
    <line if="trait(me, wanderlust) lt 60 and trait(me, curiosity) lt 60">{say(tic)}</line>
  </lines>

  <!-- The boss: leadership, defiance and loyalty. -->
  <lines id="tell_boss">
    <line if="trait(me, leadership) gte 60">Of course, when anything catches fire it's me they all look at.</line>
    <line if="trait(me, leadership) gte 60">I've drawn up a rota, unasked, and people seem to be following it.</line>
    <line if="trait(me, leadership) gte 60">I have a list of what I'd change in my first week.</line>
    <line if="trait(me, leadership) gte 60 and not is_elite(me) and not is_roaming(me)">I tried the big chair once, after hours, and it was just my
      height.</line>
    <line if="trait(me, leadership) gte 60">I find it quickest to tell the others what was meant.</line>
    <line if="trait(me, leadership) gte 60">I can't watch three people move a table without saying left a bit.</line>
    <line if="trait(me, leadership) gte 60">At school I was the one who picked the sides.</line>
    <line if="trait(me, leadership) gte 60">Somebody has to say right, then, and it's generally me.</line>
    <line voice="dreamy warm" if="trait(me, leadership) gte 60">It's odd, but when I get up to go anywhere, the others get their coats.</line>
    <line if="trait(me, defiance) gte 60">I'll do anything at all, so long as I haven't been told to.</line>
    <line if="trait(me, defiance) gte 60 and not is_elite(me) and not is_roaming(me)">I was asked to use the back door, and I've not touched it
      since.</line>
    <line if="trait(me, defiance) gte 60">There's a notice up about mugs, and I stand mine on it.</line>
    <line if="trait(me, defiance) gte 60 and not is_elite(me) and not is_roaming(me)">I come in at one minute past, and it takes some planning.</line>
    <line if="trait(me, defiance) gte 60">I was told that it wasn't my place to ask, so now I ask daily.</line>
    <line if="trait(me, loyalty) gte 60 and not is_elite(me) and not is_roaming(me)">But that's between us; outside the shop I'd not say a word but
      good.</line>
    <line if="trait(me, loyalty) gte 60">I've been offered a place elsewhere, and I handed the letter in unopened.</line>
    <line if="trait(me, loyalty) gte 60">I said that I'd stay until I wasn't needed, and I shall.</line>
    <line if="trait(me, loyalty) gte 60">Right or wrong, I carry the umbrella.</line>
    <line if="trait(me, loyalty) gte 60">I took the blame for the window, and I'd take it again.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, loyalty) lt 60">I wouldn't have the job myself, not with jam
      on.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, loyalty) lt 60 and not is_elite(me) and not is_roaming(me)">I do
      as I'm asked, and go home.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, loyalty) lt 60">So long as somebody else does the
      deciding.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, loyalty) lt 60">If it were someone else tomorrow, I dare say I'd
      say good morning just the same.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, loyalty) lt 60">I stand at the back, where it's mostly over by
      the time it reaches you.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, loyalty) lt 60">{say(tic_again)}</line>
  </lines>

  <!-- Being the boss: leadership, defiance and temper. -->
  <lines id="tell_leading">
    <line if="trait(me, leadership) gte 60">I like the moment when nobody knows what to do, and they all turn round.</line>
    <line if="trait(me, leadership) gte 60">Stand a little to the left, would you, and you, over there, find something to carry.</line>
    <line if="trait(me, leadership) gte 60">I went to a wedding as a guest, and by the soup I was running it.</line>
    <line if="trait(me, leadership) gte 60">I can decide six things before the kettle boils, and some of them for other people.</line>
    <line if="trait(me, leadership) gte 60">On my day off I organise the ducks.</line>
    <line if="trait(me, leadership) gte 60">Give me four people and a rope, and I'm happy.</line>
    <line if="trait(me, leadership) gte 60 and not is_elite(me) and not is_roaming(me)">If the whole town were lost in a fog, I know who'd be in
      front.</line>
    <line voice="wry weary" if="trait(me, leadership) gte 60">I keep meaning to let somebody else decide, and then I hear my own voice.</line>
    <line if="trait(me, defiance) gte 60 and not is_elite(me) and not is_roaming(me)">The guild sends me instructions, and they draw the stove
      beautifully.</line>
    <line if="trait(me, defiance) gte 60 and not is_elite(me) and not is_roaming(me)">We were told to shut on Wednesdays, so that's our late
      night.</line>
    <line if="trait(me, defiance) gte 60 and not is_elite(me) and not is_roaming(me)">The inspector says that my sign is an inch too wide, and next
      year it will be two.</line>
    <line if="trait(me, defiance) gte 60">I only took it on because I was advised not to.</line>
    <line if="trait(me, temper) gte 60">I throw the ledger about once a week, but they know to duck.</line>
    <line if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">The staff hang a red sock on the door when I'm best left.</line>
    <line if="trait(me, temper) gte 60 and not is_elite(me) and not is_roaming(me)">That dent in the counter was a traveller in buttons, or very
      nearly.</line>
    <line if="trait(me, temper) gte 60">I count to ten, as I was taught, but I shout the numbers.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">I'd hand it over tomorrow, if anyone would catch
      my eye.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">I put things to the vote, and abstain.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">When I have to give an order, I leave a note and
      go for a walk.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">I was out of the room when they chose.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">Mostly I sign where the pencil cross is.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">{say(tic)}</line>
    <line if="trait(me, defiance) gte 60">There is a proper way to do it, and I keep a copy so as to be sure of missing it.</line>
  </lines>

  <!-- Comforts: the line itself shows luxury, and the tell adds greed or vanity. -->
  <lines id="tell_comforts">
    <line if="trait(me, greed) gte 60">But nothing's so restful as stacking coins by size.</line>
    <line if="trait(me, greed) gte 60">My mattress is getting lumpy, in the best way.</line>
    <line if="trait(me, greed) gte 60">I never pay what's on the ticket, and I keep the ticket to sell.</line>
    <line if="trait(me, greed) gte 60">What did you give for that scarf, and what would you take?</line>
    <line if="trait(me, greed) gte 60">I lend a bit, to friends, at a friendly eight per cent.</line>
    <line if="trait(me, greed) gte 60">I once went down a well after a penny, and came up with two.</line>
    <line if="trait(me, greed) gte 60">Best of all is when somebody else is paying.</line>
    <line if="trait(me, vanity) gte 60">A looking glass I count as a necessity, and the second is for the back.</line>
    <line if="trait(me, vanity) gte 60">I do give my hair its hundred strokes, since people have come to expect it.</line>
    <line if="trait(me, vanity) gte 60">You haven't said anything about my collar, but I saw you notice.</line>
    <line if="trait(me, vanity) gte 60">Guess how old I am; no, go on, everybody's wrong.</line>
    <line if="trait(me, vanity) gte 60">I keep a little book of nice things that have been said about me.</line>
    <line if="trait(me, vanity) gte 60">I walk home by the shop windows, the long way, for the view.</line>
    <line if="trait(me, vanity) gte 60">I've been told that I have the best ankles in {town(me)}, and I've checked.</line>
    <line if="trait(me, greed) lt 60 and trait(me, vanity) lt 60">What's left over I generally lose.</line>
    <line if="trait(me, greed) lt 60 and trait(me, vanity) lt 60 and trait(me, vanity) lt 50">I haven't seen myself since the mirror went, but I hear
      no complaints.</line>
    <line if="trait(me, greed) lt 60 and trait(me, vanity) lt 60">I couldn't tell you what any of it cost.</line>
    <line if="trait(me, greed) lt 60 and trait(me, vanity) lt 60">It's not for show; nobody comes up.</line>
    <line if="trait(me, greed) lt 60 and trait(me, vanity) lt 60">We're all made differently.</line>
    <line if="trait(me, greed) lt 60 and trait(me, vanity) lt 60">{say(tic_again)}</line>
    <line if="trait(me, greed) lt 60 and trait(me, vanity) lt 60">{say(tic)}</line>
  </lines>

  <!-- Before an appeal: only the strongest trait, since no other strong one is among the appeals on offer. Of two that are level, the later in
    character.xml counts as the stronger. -->
  <lines id="tell_plea">
    <line if="trait(me, loyalty) gte 75 and trait(me, loyalty) gt trait(me, fellowship) and trait(me, loyalty) gt trait(me, wanderlust)
      and trait(me, loyalty) gt trait(me, temper) and trait(me, loyalty) gt trait(me, defiance) and trait(me, loyalty) gt trait(me, leadership)
      and trait(me, loyalty) gt trait(me, luxury) and trait(me, loyalty) gt trait(me, curiosity) and trait(me, loyalty) gt trait(me, vanity)
      and trait(me, loyalty) gt trait(me, greed)">{say(plea_loyalty)}</line>
    <line if="trait(me, fellowship) gte 75 and trait(me, fellowship) gte trait(me, loyalty) and trait(me, fellowship) gt trait(me, wanderlust)
      and trait(me, fellowship) gt trait(me, temper) and trait(me, fellowship) gt trait(me, defiance) and trait(me, fellowship) gt trait(me, leadership)
      and trait(me, fellowship) gt trait(me, luxury) and trait(me, fellowship) gt trait(me, curiosity) and trait(me, fellowship) gt trait(me, vanity)
      and trait(me, fellowship) gt trait(me, greed)">{say(plea_fellowship)}</line>
    <line if="trait(me, wanderlust) gte 75 and trait(me, wanderlust) gte trait(me, loyalty) and trait(me, wanderlust) gte trait(me, fellowship)
      and trait(me, wanderlust) gt trait(me, temper) and trait(me, wanderlust) gt trait(me, defiance) and trait(me, wanderlust) gt trait(me, leadership)
      and trait(me, wanderlust) gt trait(me, luxury) and trait(me, wanderlust) gt trait(me, curiosity) and trait(me, wanderlust) gt trait(me, vanity)
      and trait(me, wanderlust) gt trait(me, greed)">{say(plea_wanderlust)}</line>
    <line if="trait(me, temper) gte 75 and trait(me, temper) gte trait(me, loyalty) and trait(me, temper) gte trait(me, fellowship)
      and trait(me, temper) gte trait(me, wanderlust) and trait(me, temper) gt trait(me, defiance) and trait(me, temper) gt trait(me, leadership)
      and trait(me, temper) gt trait(me, luxury) and trait(me, temper) gt trait(me, curiosity) and trait(me, temper) gt trait(me, vanity)
      and trait(me, temper) gt trait(me, greed)">{say(plea_temper)}</line>
    <line if="trait(me, defiance) gte 75 and trait(me, defiance) gte trait(me, loyalty) and trait(me, defiance) gte trait(me, fellowship)
      and trait(me, defiance) gte trait(me, wanderlust) and trait(me, defiance) gte trait(me, temper) and trait(me, defiance) gt trait(me, leadership)
      and trait(me, defiance) gt trait(me, luxury) and trait(me, defiance) gt trait(me, curiosity) and trait(me, defiance) gt trait(me, vanity)
      and trait(me, defiance) gt trait(me, greed)">{say(plea_defiance)}</line>
    <line if="trait(me, leadership) gte 75 and trait(me, leadership) gte trait(me, loyalty) and trait(me, leadership) gte trait(me, fellowship)
      and trait(me, leadership) gte trait(me, wanderlust) and trait(me, leadership) gte trait(me, temper) and trait(me, leadership) gte trait(me, defiance)
      and trait(me, leadership) gt trait(me, luxury) and trait(me, leadership) gt trait(me, curiosity) and trait(me, leadership) gt trait(me, vanity)
      and trait(me, leadership) gt trait(me, greed)">{say(plea_leadership)}</line>
    <line if="trait(me, luxury) gte 75 and trait(me, luxury) gte trait(me, loyalty) and trait(me, luxury) gte trait(me, fellowship)
      and trait(me, luxury) gte trait(me, wanderlust) and trait(me, luxury) gte trait(me, temper) and trait(me, luxury) gte trait(me, defiance)
      and trait(me, luxury) gte trait(me, leadership) and trait(me, luxury) gt trait(me, curiosity) and trait(me, luxury) gt trait(me, vanity)
      and trait(me, luxury) gt trait(me, greed)">{say(plea_luxury)}</line>
    <line if="trait(me, curiosity) gte 75 and trait(me, curiosity) gte trait(me, loyalty) and trait(me, curiosity) gte trait(me, fellowship)
      and trait(me, curiosity) gte trait(me, wanderlust) and trait(me, curiosity) gte trait(me, temper) and trait(me, curiosity) gte trait(me, defiance)
      and trait(me, curiosity) gte trait(me, leadership) and trait(me, curiosity) gte trait(me, luxury) and trait(me, curiosity) gt trait(me, vanity)
      and trait(me, curiosity) gt trait(me, greed)">{say(plea_curiosity)}</line>
    <line if="trait(me, vanity) gte 75 and trait(me, vanity) gte trait(me, loyalty) and trait(me, vanity) gte trait(me, fellowship)
      and trait(me, vanity) gte trait(me, wanderlust) and trait(me, vanity) gte trait(me, temper) and trait(me, vanity) gte trait(me, defiance)
      and trait(me, vanity) gte trait(me, leadership) and trait(me, vanity) gte trait(me, luxury) and trait(me, vanity) gte trait(me, curiosity)
      and trait(me, vanity) gt trait(me, greed)">{say(plea_vanity)}</line>
    <line if="trait(me, greed) gte 75 and trait(me, greed) gte trait(me, loyalty) and trait(me, greed) gte trait(me, fellowship)
      and trait(me, greed) gte trait(me, wanderlust) and trait(me, greed) gte trait(me, temper) and trait(me, greed) gte trait(me, defiance)
      and trait(me, greed) gte trait(me, leadership) and trait(me, greed) gte trait(me, luxury) and trait(me, greed) gte trait(me, curiosity)
      and trait(me, greed) gte trait(me, vanity)">{say(plea_greed)}</line>
    <line if="trait(me, loyalty) lt 75 and trait(me, fellowship) lt 75 and trait(me, wanderlust) lt 75
      and trait(me, temper) lt 75 and trait(me, defiance) lt 75 and trait(me, leadership) lt 75
      and trait(me, luxury) lt 75 and trait(me, curiosity) lt 75 and trait(me, vanity) lt 75 and trait(me, greed) lt 75">Take
      your time.</line>
  </lines>

  <!-- For `tell_plea`, by trait. -->
  <lines id="plea_loyalty">
    <line>I once stood in the rain for a day, because I'd said that I would.</line>
    <line>I've never yet missed my turn at anything.</line>
    <line>If I thought that anyone was counting on me, it would be different.</line>
    <line>I still water the fern of a man who left nine years ago.</line>
    <line>I was brought up to finish what I'd put my name to.</line>
    <line>I can't sleep if I've let somebody down, even a cat.</line>
    <line>I've kept every promise I ever made, and some were very silly.</line>
  </lines>

  <lines id="plea_fellowship">
    <line>It's not as if you and I had ever had a cup of tea together.</line>
    <line>I moved a piano on Sunday, for someone I'd met on Saturday.</line>
    <line>It's so stiff, being asked things like a stranger.</line>
    <line>Call me {first(me)}, at least, while you're about it.</line>
    <line>I've never cared what the job was, only who else was coming.</line>
    <line>I was hoping that you'd just come for a chat.</line>
    <line>I've six godchildren, and I've never worked out how to refuse a seventh.</line>
  </lines>

  <lines id="plea_wanderlust">
    <line>It all sounds so like staying where I am.</line>
    <line>Sorry, was that the coach horn? Go on.</line>
    <line>The last thing that I said yes to, I woke up on a barge.</line>
    <line>Nothing ever happens to me that I'd need boots for.</line>
    <line>I keep a bag packed, and nobody ever gives me cause.</line>
    <line>I only like a thing if I can't see the far end of it.</line>
    <line>You've road dust on your cuff. I can't stop looking at it.</line>
  </lines>

  <lines id="plea_temper">
    <line>I'm perfectly calm. I've been perfectly calm since I broke the mangle.</line>
    <line>I never do anything until I'm cross, and then I do it all.</line>
    <line>If you see this vein start going, stand clear.</line>
    <line>The last time that I was told something unfair, I dug the whole garden by moonlight.</line>
    <line>Mind what you say, I've only just simmered down.</line>
    <line>I once walked eleven miles to finish an argument.</line>
    <line>Hold my cup. I tend to be holding just the handle, afterwards.</line>
  </lines>

  <lines id="plea_defiance">
    <line>I suppose that everyone thinks I ought to, which is what puts me off.</line>
    <line>If it's all been approved, I can't see the attraction.</line>
    <line>The last sign that I obeyed said Wet Paint, and only afterwards.</line>
    <line>I learned to swim the day they fenced the pond.</line>
    <line>Just don't tell me that I have to.</line>
    <line>My mother got me to eat greens by locking them up.</line>
    <line>I've been barred from the bowling green, and I never used to go.</line>
  </lines>

  <lines id="plea_leadership">
    <line>I generally find that things go better when I have drawn up the plan.</line>
    <line>Who's in charge of this? It doesn't look as if anyone is.</line>
    <line>Stand up straight, and begin with your main point.</line>
    <line>I can already see three ways that it should be organised.</line>
    <line>I've never been any good at the back of a procession.</line>
    <line>Things generally start when I say Right.</line>
    <line>I was a sheep in the school play, and by the second night the shepherds were following me.</line>
  </lines>

  <lines id="plea_luxury">
    <line>It sounds like the sort of thing that involves standing up.</line>
    <line>Be quick, there's a hot brick in my bed and it won't keep.</line>
    <line>I've just got everything so that I can reach it from the chair.</line>
    <line>I'd go a long way for a quiet life, if there were cushions in the coach.</line>
    <line>Will there be draughts? There generally are.</line>
    <line>I changed my baker once, to save a hill.</line>
    <line>I have my slippers warmed in relays.</line>
  </lines>

  <lines id="plea_curiosity">
    <line>The trouble is that I can see how it all comes out.</line>
    <line>What's that in your bag, by the way? No, tell me after. No, now.</line>
    <line>I once sat through a whole sermon to see what was under the cloth.</line>
    <line>I never could leave a parcel alone.</line>
    <line>Don't tell me everything at once, or I shall lose interest.</line>
    <line>I lost these eyebrows finding something out, and it was worth it.</line>
    <line>I have to read the last page first, or I can't eat.</line>
  </lines>

  <lines id="plea_vanity">
    <line>I suppose that you've asked several people, and I'm merely one.</line>
    <line>Come round to this side, it's my better one.</line>
    <line>I did something of the kind once before, and there wasn't so much as a plaque.</line>
    <line>Would people know that it was me?</line>
    <line>You might begin with what you've heard about me.</line>
    <line>I see that you've noticed the new collar.</line>
    <line>Wait, there's a puddle, and I just want to check my hair.</line>
  </lines>

  <lines id="plea_greed">
    <line>So far I haven't heard a figure.</line>
    <line>I did something for nothing once, and I still wake up about it.</line>
    <line>Don't mind the pencil, I always add up while people talk.</line>
    <line>I charged my own mother for the wedding cake, but only cost.</line>
    <line>That's a nice full sound your purse makes.</line>
    <line>I can hear a coin drop through two walls, and tell you the date.</line>
    <line>I like a thing to have something left over at the bottom of the column.</line>
  </lines>

  <!-- The work of elders and adventurers, who have no shop: vanity, greed and curiosity. -->
  <lines id="tell_afield">
    <line if="trait(me, vanity) gte 60">There's a ballad with me in it, and I can start you off if you've forgotten.</line>
    <line if="trait(me, vanity) gte 60">I'm told that I look very well against a skyline.</line>
    <line if="trait(me, vanity) gte 60">I have already chosen the pose for the statue.</line>
    <line if="trait(me, greed) gte 60">Visitors generally leave a little something, and the dish is just there.</line>
    <line if="trait(me, greed) gte 60">I claim for candles, and sit in the dark.</line>
    <line if="trait(me, greed) gte 60">I know to a farthing what everything here would fetch.</line>
    <line if="trait(me, curiosity) gte 60">There's a stone out there that sounds hollow, and I've only had it up twice.</line>
    <line if="trait(me, curiosity) gte 60">What are they saying in the towns, and who's saying it, and why?</line>
    <line if="trait(me, curiosity) gte 60">I've a notebook just for noises.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60">It's out of doors, a good deal of it.</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60">{say(tic)}</line>
    <line if="trait(me, vanity) lt 60 and trait(me, greed) lt 60 and trait(me, curiosity) lt 60">{say(tic_again)}</line>
  </lines>
</game>
