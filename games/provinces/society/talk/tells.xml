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
    <line if="trait(me, fellowship) gte 60">It takes me an hour to cross the square, what with asking after everybody's leg.</line>
    <line if="trait(me, fellowship) gte 60">I've keys to half the street, for the cats.</line>
    <line if="trait(me, fellowship) gte 60">I can't eat an egg without someone across the table.</line>
    <line if="trait(me, fellowship) gte 60">Whatever else, I know all the birthdays.</line>
    <line if="trait(me, fellowship) gte 60">I leave my door on the latch, in case anyone should want a chat in the night.</line>
    <line if="trait(me, fellowship) gte 60">I join any queue that I see, for the company.</line>
    <line if="trait(me, fellowship) gte 60">You must come round and meet everyone; bring a chair.</line>
    <line voice="blunt weary" if="trait(me, fellowship) gte 60">I'd sit up with any one of the neighbours, and I have, with most.</line>
    <line voice="grand precise" if="trait(me, fellowship) gte 60">I am godparent to seventeen of the inhabitants.</line>
    <line if="trait(me, temper) gte 60">And if I find who leaves that barrow across the lane, they'll be wearing it.</line>
    <line if="trait(me, temper) gte 60">I'm not allowed at the town meeting now, since the business with the jug.</line>
    <line if="trait(me, temper) gte 60">Don't start me on the bell-ringers, I can feel my neck going.</line>
    <line if="trait(me, temper) gte 60">I had words with the pump on Tuesday, and you can still see the dent.</line>
    <line if="trait(me, temper) gte 60">I'm on my third front door, from shutting it.</line>
    <line if="trait(me, temper) gte 60">There's a goose on the green that crosses over when it sees me.</line>
    <line if="trait(me, temper) gte 60">Somebody told me to calm down once, and they've since moved.</line>
    <line if="trait(me, temper) gte 60">I threw a boot at the cockerel this morning, and I'd like it back, to throw again.</line>
    <line voice="anxious warm dreamy" if="trait(me, temper) gte 60">I did go for someone with a leek last week, but he'd pushed in, and it all went
      red.</line>
    <line voice="grand precise" if="trait(me, temper) gte 60">I have snapped four pens this month, writing to the council.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and trait(me, fellowship) lt 45">I keep myself to myself, and we get on very
      well.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and trait(me, fellowship) lt 45">I nod to the neighbours, and in time I may ask
      their names.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60">Next door has a trumpet, but I can't say that it bothers me.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and trait(me, fellowship) lt 45">I see most of it from behind my own
      hedge.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60">I'm asked to things, and sometimes I go.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60">Somebody built a shed on my beans, and I expect they had their reasons.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60 and trait(me, fellowship) lt 45">I don't go to things.</line>
    <line if="trait(me, fellowship) lt 60 and trait(me, temper) lt 60">{say(tic_again)}</line>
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
    <line if="trait(me, leadership) gte 60">I tried the big chair once, after hours, and it was just my height.</line>
    <line if="trait(me, leadership) gte 60">I find it quickest to tell the others what was meant.</line>
    <line if="trait(me, leadership) gte 60">I can't watch three people move a table without saying left a bit.</line>
    <line if="trait(me, leadership) gte 60">At school I was the one who picked the sides.</line>
    <line if="trait(me, leadership) gte 60">Somebody has to say right, then, and it's generally me.</line>
    <line voice="dreamy warm" if="trait(me, leadership) gte 60">It's odd, but when I get up to go anywhere, the others get their coats.</line>
    <line if="trait(me, defiance) gte 60">I'll do anything at all, so long as I haven't been told to.</line>
    <line if="trait(me, defiance) gte 60">I was asked to use the back door, and I've not touched it since.</line>
    <line if="trait(me, defiance) gte 60">There's a notice up about mugs, and I stand mine on it.</line>
    <line if="trait(me, defiance) gte 60">I come in at one minute past, and it takes some planning.</line>
    <line if="trait(me, defiance) gte 60">I was told that it wasn't my place to ask, so now I ask daily.</line>
    <line if="trait(me, loyalty) gte 60">But that's between us; outside the shop I'd not say a word but good.</line>
    <line if="trait(me, loyalty) gte 60">I've been offered a place elsewhere, and I handed the letter in unopened.</line>
    <line if="trait(me, loyalty) gte 60">I said that I'd stay until I wasn't needed, and I shall.</line>
    <line if="trait(me, loyalty) gte 60">Right or wrong, I carry the umbrella.</line>
    <line if="trait(me, loyalty) gte 60">I took the blame for the window, and I'd take it again.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, loyalty) lt 60">I wouldn't have the job myself, not with jam
      on.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, loyalty) lt 60">I do as I'm asked, and go home.</line>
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
    <line if="trait(me, leadership) gte 60">If the whole town were lost in a fog, I know who'd be in front.</line>
    <line voice="wry weary" if="trait(me, leadership) gte 60">I keep meaning to let somebody else decide, and then I hear my own voice.</line>
    <line if="trait(me, defiance) gte 60">The guild sends me instructions, and they draw the stove beautifully.</line>
    <line if="trait(me, defiance) gte 60">We were told to shut on Wednesdays, so that's our late night.</line>
    <line if="trait(me, defiance) gte 60">The inspector says that my sign is an inch too wide, and next year it will be two.</line>
    <line if="trait(me, defiance) gte 60">I only took it on because I was advised not to.</line>
    <line if="trait(me, temper) gte 60">I throw the ledger about once a week, but they know to duck.</line>
    <line if="trait(me, temper) gte 60">The staff hang a red sock on the door when I'm best left.</line>
    <line if="trait(me, temper) gte 60">That dent in the counter was a traveller in buttons, or very nearly.</line>
    <line if="trait(me, temper) gte 60">I count to ten, as I was taught, but I shout the numbers.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">I'd hand it over tomorrow, if anyone would catch
      my eye.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">I put things to the vote, and abstain.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">When I have to give an order, I leave a note and
      go for a walk.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">I was out of the room when they chose.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">Mostly I sign where the pencil cross is.</line>
    <line if="trait(me, leadership) lt 60 and trait(me, defiance) lt 60 and trait(me, temper) lt 60">{say(tic)}</line>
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
</game>
