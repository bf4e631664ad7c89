<game>
  <plot id="turf_helpful_quarry" conflict="turf_war">
    <title>Under Observation</title>
    <title>The Weekly Report</title>
    <ask>For four years I have watched {shop(other)} from behind a water butt, and sent a report to {guild(giver)} every week. Nothing has come of it. I want one real blow struck against {$rival} before my knees go.</ask>
    <ask voice="precise">I have filed two hundred and nine secret reports on {full(other)}, of {$rival}, from a position behind a water butt. I have never been detected. It is time that the intelligence was acted upon.</ask>
    <ask voice="anxious">Don't look at me, look at the sky. I spy on {shop(other)} for {guild(giver)}. Nobody asked me to, but {$rival} has the whole town, and someone must. It's been four years behind a water butt. Could you do whatever comes next?</ask>
    <way label="I'll see what your guild made of the reports.">
      <step kind="fetch" thing="a sack of unopened reports" at="outpost" label="Look under the short table leg">
        <task>Find where the reports end up at {$outpost}.</task>
        <reply>None has been opened, so you open some. Tuesday: subject coughed again. Should see someone. Friday: subject did a very fine piece of work and nobody said so.</reply>
      </step>
      <step kind="deliver" to="other" thing="a sack of opened reports" label="Somebody ought to read these.">
        <task>Take the reports to their subject, {full(other)}.</task>
        <reply>Oh, I know about the water butt. I put the little roof on it. But I didn't know {he(giver)} had noticed that Friday. In twenty years I've had nothing from {$rival} but receipts. Is your lot all like this?</reply>
      </step>
      <change kind="defect" who="other" to="giver"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>Turned! By sheer pressure of surveillance! I am asked to tea, indoors. I shall sit a little behind the teapot, to begin with.</thanks>
    </way>
    <way label="Four years must have shown you a weak spot.">
      <step kind="pickup" thing="a minute-by-minute timetable" from="giver" label="When is the bench left alone?">
        <task>Get the enemy's movements from {full(giver)}.</task>
        <reply>At eleven every day {first(other)} goes out to the yard, leaves a hot drink on top of my water butt and forgets it. Criminally careless. You'll have three minutes.</reply>
      </step>
      <step kind="sabotage" of="other" label="Muddle the measures">
        <task>Tamper with the workbench at {shop(other)}.</task>
        <reply>You shave every measure a little short. Pinned above the bench is a note: Spy takes two sugars.</reply>
      </step>
      <change kind="value" who="other" by="-20"/>
      <change kind="mood" who="other" by="-10"/>
      <thanks>A week's work spoiled! And they have tightened up, too, for there was no drink left out today. I find that I had come to rely on their slackness.</thanks>
    </way>
  </plot>

  <plot id="turf_oath_on_a_loaf" conflict="turf_war">
    <title>While the Loaf Lasts</title>
    <title>A Stale Oath</title>
    <ask>{full(other)} would make a fine member of {guild(giver)}, but {he(other)} swore on a loaf to stand by {$rival} until it was eaten. That is the usual form, and it's meant to last till teatime. Somebody hid the loaf. That was sixteen years ago.</ask>
    <ask voice="grand">By what right does {$rival} hold {shop(other)}? By a loaf. {full(other)} swore to serve until it should be eaten, and it was at once removed to a place of safety. I call upon you, in the name of {guild(giver)}, to do something about that loaf.</ask>
    <ask voice="wry">{full(other)} is bound to {$rival} until a certain loaf is eaten. It was to be a day's trial. They have had the thing down {$mine} for sixteen years, and I'm afraid I rather admire it.</ask>
    <way label="I'll find it. You bring an appetite.">
      <step kind="fetch" thing="a sixteen-year-old loaf" at="mine" label="Tap the odd-looking prop">
        <task>Search {$mine} for the loaf.</task>
        <reply>It is wedged under a beam, and has been helping to hold up the roof. You put a rock in its place, and the roof settles slightly.</reply>
      </step>
      <step kind="make" item="mead" count="1" label="Soak it in this.">
        <task>Make mead to soften the loaf, and bring both to {full(giver)}.</task>
        <reply>For {guild(giver)}. Oh, that's grit. That is mostly grit. Talk to me while I chew, and then take {him(other)} the plate.</reply>
      </step>
      <step kind="deliver" to="other" thing="an empty plate" label="You are free.">
        <task>Show the empty plate to {full(other)}.</task>
        <reply>All of it? I baked that myself, and it wasn't nice new. I only swore on it because I knew nobody could. Well, if I'm wanted as much as that, I had better come.</reply>
      </step>
      <change kind="defect" who="other" to="giver"/>
      <change kind="trait" id="loyalty" by="10"/>
      <thanks>One more for {guild(giver)}. I shall come and cheer as soon as I can stand up straight.</thanks>
    </way>
    <way label="An oath like that can be crowded out.">
      <step kind="fetch" item="bread" count="1" to="other" label="Would you swear on this one too?">
        <task>Take a fresh loaf to {full(other)}.</task>
        <reply>To think kindly of {guild(giver)} till it's eaten? There's nothing against two loaves. It smells good. It will be gone by supper, you know.</reply>
      </step>
      <step kind="persuade" to="other" label="There could be another tomorrow.">
        <task>Persuade {full(other)} to take the oath daily.</task>
        <reply>And be asked afresh every morning, and free every night? Nobody has asked me in sixteen years. They just tell me that the loaf is keeping well.</reply>
      </step>
      <change kind="loyalty" who="other" to="giver" by="25"/>
      <change kind="loyalty" who="other" to="own" by="-15"/>
      <thanks>I go round at seven with the bread. {first(other)} is theirs on paper, but has started leaving me the crust, and I know what that means.</thanks>
    </way>
  </plot>

  <plot id="turf_great_banner" conflict="turf_war">
    <title>Showing the Colours</title>
    <title>Nine Yards of Insolence</title>
    <ask>{full(other)} has hung the banner of {$rival} down the whole back of {shop(other)}. It is nine yards long, and it's the first thing I see every morning. I didn't join {guild(giver)} to be flapped at. Get it down.</ask>
    <ask voice="florid">It billows, go-between! Nine yards of {$rival}, down the back of {shop(other)}, blotting out my sunrise! Every thread is a slap to {guild(giver)}. Strike those colours, and I shall breathe again.</ask>
    <ask voice="blunt">Banner. Back of {shop(other)}. Belongs to {$rival}, and it's huge. I want it gone.</ask>
    <way label="I'll ask why anyone needs one so large.">
      <step kind="ask" count="2" near="other" label="When did that banner go up?">
        <task>Ask two people in {town(other)} about the banner.</task>
        <reply>The morning after the big gale. I never knew {first(other)} was so keen. {he(other)} had it nailed down at all four corners.</reply>
        <reply>I saw the cat walk through it once. Not under. Through, at about the height of the first floor.</reply>
        <reply>{first(other)} wrote to {$rival} for help after the gale, and that's what came. With a note saying Stand firm.</reply>
      </step>
      <step kind="make" item="planks" count="3" to="other" label="There's no wall behind it, is there?">
        <task>Make three lots of planks, and take them to {full(other)} with the compliments of {guild(giver)}.</task>
        <reply>Not for two winters. I asked for timber and they sent morale. Who did you say these were from? I shall want to spell it properly.</reply>
      </step>
      <change kind="loyalty" who="other" to="giver" by="30"/>
      <change kind="loyalty" who="other" to="own" by="-15"/>
      <thanks>It's down, and cut up for dusters. To think that I stood there every morning, shaking my fist at somebody's bedroom.</thanks>
    </way>
    <way label="It must be tied to something.">
      <step kind="sabotage" of="other" label="Slip the knot">
        <task>The banner's rope is made fast to the workbench at {shop(other)}. Loosen it.</task>
        <reply>The rope whips away, and the room becomes very light. There is no wall behind the banner. There has evidently been none for some time, and it is coming on to rain.</reply>
      </step>
      <step kind="fetch" thing="nine yards of wet banner" at="farm" label="Unwrap the cow">
        <task>Recover the banner from {$farm}, before {first(other)} does.</task>
        <reply>It has come down over a cow, who has declared for {$rival} and does not want to give it up.</reply>
      </step>
      <change kind="value" who="other" by="-20"/>
      <change kind="tie" with="other" as="rival"/>
      <thanks>A captured standard! Their stock is soaked, and I can see {first(other)} at breakfast. {he(other)} can see me, too. Neither of us will be the first to move the table.</thanks>
    </way>
  </plot>

  <plot id="turf_slip_of_the_pen" conflict="turf_war" pays="blueprint">
    <title>A Member in Good Standing</title>
    <title>The Other One</title>
    <ask>I hear that {$rival} has just given a long-service medal to somebody called Furbelow, at {shop(other)}. There is no Furbelow at {shop(other)}. There is only {full(other)}, who got nothing. I smell an opening for {guild(giver)}.</ask>
    <ask voice="gossipy">Have you heard? A medal came to {shop(other)} from {$rival}, for twenty years' dues, and it's made out to a Furbelow! Nobody knows any Furbelow. {first(other)} had to sign for it. Now, couldn't {guild(giver)} make something of that?</ask>
    <ask voice="weary">I have tried argument on {full(other)}, and I've tried pamphlets. Now {$rival} has sent {his(other)} long-service medal to somebody named Furbelow, and I suppose I ought to try that. You go. I've been.</ask>
    <way label="I'll find out who Furbelow is.">
      <step kind="pickup" thing="a first receipt for dues" from="other" label="May I see your oldest receipt?">
        <task>Ask {full(other)} for {his(other)} papers.</task>
        <reply>Here. That's my signature, I had a bad pen. It doesn't look a bit like... oh. It does, rather. Then who have I been paying for?</reply>
      </step>
      <step kind="deliver" to="hub" thing="a first receipt for dues" label="What does this mean in law?">
        <task>Show the receipt to {full(hub)} at {shop(hub)}.</task>
        <reply>It means that Furbelow is in {$rival}, and {full(other)} is in nothing at all. Twenty years without a guild! I have never seen one before. Take this form, and run.</reply>
      </step>
      <step kind="deliver" to="other" thing="a backdated form" label="Sign here. In capitals.">
        <task>Get the form to {full(other)} before anyone else notices.</task>
        <reply>Loose! All that time, and I went about in the street! Give it here. They can keep Furbelow. I hope he's very happy.</reply>
      </step>
      <change kind="defect" who="other" to="giver"/>
      <change kind="loyalty" to="own" by="10"/>
      <thanks>Ours, and legibly. I understand that Furbelow has fallen behind with his dues, and that they are sending somebody round.</thanks>
    </way>
    <way label="A man with a medal should be heard from.">
      <step kind="fetch" item="ink" count="1" label="Furbelow has some orders to place.">
        <task>Bring {full(giver)} ink for Furbelow's correspondence.</task>
        <reply>As senior member at {shop(other)}, I require forty buns daily, for the poor, on the shop's account. He's coming out rather nicer than I meant.</reply>
      </step>
      <step kind="deliver" to="innkeeper" thing="an order signed Furbelow" label="A standing order.">
        <task>Place Furbelow's order with {full(innkeeper)}.</task>
        <reply>The one with the medal? What a good man. {first(other)} can query it if {he(other)} likes, but I know which of the two {$rival} thinks more of.</reply>
      </step>
      <change kind="value" who="other" by="-15"/>
      <change kind="loyalty" who="other" to="own" by="-15"/>
      <change kind="value" who="innkeeper" by="5"/>
      <thanks>{first(other)} wrote to complain, and was told to take Furbelow as an example. There is talk of a statue. I am a little jealous of him myself.</thanks>
    </way>
  </plot>

  <plot id="turf_picket_of_one" conflict="turf_war">
    <title>Do Not Shop Here</title>
    <title>A Picket of One</title>
    <ask>Every market day I stand outside {shop(other)} with a placard, on behalf of {guild(giver)}. It says Scandalously Cheap, Thanks to {$rival}. I have kept it up for two years, and their trade has trebled. I begin to think I need advice.</ask>
    <ask voice="grand">I am the opposition in this town. Each market day I denounce {shop(other)} from its own doorstep, as the place where {$rival} sells far too much for far too little. Crowds gather. Then they go in. Explain it, and reverse it.</ask>
    <ask voice="warm">I don't like to be unkind, so when I picket {shop(other)} for {guild(giver)} I just tell people that it's too good for {$rival}. And I hold the door, if they have parcels. It doesn't seem to be bringing them down, dear. What would you do?</ask>
    <way label="Try being in favour of them.">
      <step kind="ask" count="2" near="other" label="What do you make of the picket?">
        <task>Ask two people in {town(other)} what effect {first(giver)} has on them.</task>
        <reply>I'd never noticed the shop until I was told not to. Now I feel quite wicked every time I go in. It sets me up for the week.</reply>
        <reply>It's the only thing you can do in this town that anyone disapproves of. I wouldn't bother otherwise.</reply>
        <reply>I go because {first(giver)} says not to. If {he(giver)} said it was good for me, I'd never go again.</reply>
      </step>
      <step kind="make" item="paper" count="2" label="Write Wholesome and Improving.">
        <task>Make two lots of paper for a new placard, and bring them to {full(giver)}.</task>
        <reply>Approved by Your Elders. You Really Ought To. It goes against the grain, but I'll say it with a smile.</reply>
      </step>
      <change kind="value" who="other" by="-20"/>
      <change kind="trait" id="defiance" by="-10"/>
      <thanks>That place will be empty by ten o'clock. {first(other)} will come out and beg me to call {him(other)} a menace, and I shall say that I
        have nothing but respect.</thanks>
    </way>
    <way label="Go on strike, and let me name your terms.">
      <step kind="deliver" to="other" thing="a folded placard" label="The picket has downed tools.">
        <task>Tell {full(other)} that there will be no protest this week.</task>
        <reply>Not coming? But I've ordered extra! Is it the step? I can have a mat put down. What does {he(giver)} want?</reply>
      </step>
      <step kind="persuade" to="other" label="A hearing for the other guild, for a start.">
        <task>Persuade {full(other)} to pay for the picket in kind.</task>
        <reply>One evening a month at your meetings, and your pamphlets on my counter. And in return I'm a blight on the town, from nine till four? Done. It's more than {$rival} ever did for me.</reply>
      </step>
      <change kind="loyalty" who="other" to="giver" by="30"/>
      <change kind="value" who="other" by="5"/>
      <thanks>{first(other)} came to the meeting and seconded a motion against {his(other)} own shop. I think that we are getting somewhere, though I couldn't draw you a diagram.</thanks>
    </way>
  </plot>

  <plot id="turf_wrong_door" conflict="turf_war" pays="blueprint">
    <title>Three Knocks and a Cough</title>
    <title>The Honorary Treasurer</title>
    <ask>All winter I have been going to the secret meetings of {guild(giver)}, in hoods, in a cellar. Last week they made me treasurer and gave me the seal, and it is the seal of {$rival}. I have had the wrong cellar. {full(other)} is in the chair. What do I do?</ask>
    <ask voice="anxious">I'd die for {guild(giver)}, you know I would. But it was dark, and it's the same knock, and everyone says Our Guild and Those Others. I've been going to {$rival} since autumn. {full(other)} has made me treasurer. Oh, help.</ask>
    <ask voice="wry">It seems that all guilds hold the same meeting. I sat through five months of them in a hood before I found that I was in the cellar of {shop(other)}, among {$rival}. I'm the treasurer now. It would be a pity to waste it.</ask>
    <way label="Own up. I'll take the seal back.">
      <step kind="deliver" to="other" thing="a treasurer's seal" label="Your treasurer belongs to the other side.">
        <task>Return the seal to {full(other)}, and explain.</task>
        <reply>Not the one with the sensible ideas? But we've adopted them all. The sick fund, the half day... Do you mean to say that's what {guild(giver)} believes? We were told that you ate swans.</reply>
      </step>
      <step kind="persuade" to="other" label="You have been one of them since about midwinter.">
        <task>Persuade {full(other)} to make it official.</task>
        <reply>It's that or repeal the half day. Very well. We needn't even change the knock.</reply>
      </step>
      <change kind="defect" who="other" to="giver"/>
      <change kind="trait" id="leadership" by="10"/>
      <thanks>The whole cellar! I did go and look for our own meeting, by the way. It was a man storing apples. So it's as well that we have one now.</thanks>
    </way>
    <way label="A treasurer may spend the treasury.">
      <step kind="fetch" thing="a fighting fund in a sock" at="ruin" label="Try the seal in the niche">
        <task>Use the seal to draw the branch's savings from their hiding place at {$ruin}.</task>
        <reply>The sock is heavy, and labelled For use against {guild(giver)}. The rules, pinned to the heel, say only that it must be spent on the enemy.</reply>
      </step>
      <step kind="deliver" to="hub" thing="a fighting fund in a sock" label="This is to be spent on you.">
        <task>Spend the fund on the enemy, by giving it to {full(hub)}.</task>
        <reply>Quite in order. We shall have the chimney done. Here is a receipt, and tell {first(giver)} that we had wondered where {he(giver)} had got to.</reply>
      </step>
      <change kind="value" who="other" by="-20"/>
      <change kind="value" who="hub" by="10"/>
      <thanks>I read out the accounts last night. Entire fund expended on the enemy, I said, with great effect on their chimney. I have been re-elected.</thanks>
    </way>
  </plot>

  <plot id="turf_flourishing_branch" conflict="turf_war">
    <title>The Vanished Forty</title>
    <title>A Flourishing Branch</title>
    <ask>I may have let {guild(giver)} believe that we have forty keen supporters in {town(giver)}. It cheered them up so. Now {full(elder)} wants a list of the names, and {$rival} has everybody. I need one real convert, or a very good reason for having none.</ask>
    <ask voice="dreamy">I used to write to {guild(giver)} about how it might be here, if {$rival} didn't rule. Forty of us, and a glee club. I must have left out the might. {full(elder)} has asked for the names, and I only know what they all look like.</ask>
    <ask voice="blunt">Told {guild(giver)} I'd signed up forty. I've signed up none. {full(elder)} wants names. Get me out of it, and hurt {$rival} if you can.</ask>
    <way label="I'll borrow some names from the other side.">
      <step kind="persuade" to="other" label="Could you lend us a few members, on paper?">
        <task>Persuade {full(other)} to lend some names.</task>
        <reply>You can have my sixty. They're off gravestones, mostly. I've been telling {$rival} the same thing for years, and I thought that I was the only one. Put me at the top, so there's somebody breathing.</reply>
      </step>
      <step kind="deliver" to="elder" thing="a list of sixty-one supporters" label="The names you asked for.">
        <task>Take the list to {full(elder)}.</task>
        <reply>Dearly Beloved. Also His Wife. Yes, I had these in my own branch, as a youngster. But this one at the top has pressed quite hard. Send that one a ham.</reply>
      </step>
      <change kind="loyalty" who="other" to="giver" by="30"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>{first(other)} has had the ham, and is deeply affected. We meet on Mondays now, to write our reports together. {he(other)} has let me have a bassoonist.</thanks>
    </way>
    <way label="Say that the enemy drove all forty away.">
      <step kind="visit" at="giver" label="Lay a wreath">
        <task>Leave a tribute to the Vanished Forty at the landmark of {town(giver)}.</task>
        <reply>You prop up a card: To the Forty, hounded out by {shop(other)}. A passer-by takes off his hat, and says that he thinks he knew one of them.</reply>
      </step>
      <step kind="ask" count="2" label="Do you remember the Forty?">
        <task>Ask two people in {town(giver)} for evidence to send to {first(elder)}.</task>
        <reply>Now you mention it, it has been quieter. And to think that I buy from {first(other)}! Well, not any more.</reply>
        <reply>There was a tall one, wasn't there? Lovely voice. It's a wicked shame.</reply>
        <reply>{first(other)} says there never were any such people. That's just what {he(other)} would say.</reply>
      </step>
      <change kind="value" who="other" by="-20"/>
      <change kind="mood" who="other" by="-15"/>
      <thanks>{first(elder)} has sent condolences, and nobody will go near {shop(other)}. I ought to be pleased, but I do miss the tall one.</thanks>
    </way>
  </plot>
</game>
