<game>
  <plot id="while_the_candle_lasts" conflict="divided_loyalty">
    <title>While the Candle Lasts</title>
    <title>An Inch of Wax</title>
    <ask>I swore to be true to {guild(giver)} for as long as a candle lasted. I thought that meant the evening. Then they blew it out and took it away to {$outpost}. Now {$rival} would have me, and I'd like to go, but I have never broken my word. See how that candle is getting on.</ask>
    <ask voice="wry">I promised {guild(giver)} my loyalty while the candle lasted, and they pinched it out and put it in a drawer at {$outpost}. One has to admire it. I should prefer to admire it from inside {$rival}.</ask>
    <ask voice="florid">My heart is with {$rival}, but my honour is in a box at {$outpost}! I swore to {guild(giver)} while one candle should last, and the villains blew it out. Must I be bound for ever by an inch of wax?</ask>
    <way label="Candles can be lit again.">
      <step kind="fetch" thing="a candle end with a label" at="outpost" label="Go through the drawer">
        <task>Find {first(giver)}'s candle at {$outpost}.</task>
        <reply>There are hundreds, each with a name tied on. The mice have been at the drawer, and about a third of the guild has been free for years without knowing it. {first(giver)}'s is untouched.</reply>
      </step>
      <step kind="deliver" to="other" thing="a candle end with a label" label="Have you a light?">
        <task>Take the candle to {full(other)}, to be burnt before a witness.</task>
        <reply>Four minutes, and there it goes. Now {he(giver)} can swear to us. There's none of that trickery here: it is just for as long as this pebble lasts.</reply>
      </step>
      <change kind="defect" to="rival"/>
      <thanks>I felt it go out, in the middle of my tea. A pebble, you say? Well, at least one knows where one is with a pebble.</thanks>
    </way>
    <way label="I'll ask why they keep it.">
      <step kind="visit" at="outpost" label="Read the notice over the drawer">
        <task>See how the candles are kept at {$outpost}.</task>
        <reply>The notice gives the whole oath, of which {first(giver)} has remembered half. The guild, for its part, will not see the member cold or hungry while the candle lasts. In the hard winter, says a note, the sentries sat in the dark sooner than burn one.</reply>
      </step>
      <step kind="make" item="candle" count="1" label="This is for the sentries, if you'd like to send it.">
        <task>Make a candle, and tell {full(giver)} the other half of the oath.</task>
        <reply>In the dark? All that winter? That was the year somebody kept leaving coal on my step. I thanked the wrong person with a goose.</reply>
      </step>
      <change kind="loyalty" to="own" by="40"/>
      <change kind="loyalty" to="rival" by="-20"/>
      <thanks>I am staying. I shall write and ask if mine could be kept somewhere cool.</thanks>
    </way>
  </plot>

  <plot id="dear_member" conflict="divided_loyalty">
    <title>Dear Member</title>
    <title>Yours Very Truly</title>
    <ask>In twelve years, {guild(giver)} have never once got my name right. Last time I was Mrs Gravel. And here is {full(other)}, of {$rival}, writing to say that mine is the one shop {he(other)} lies awake wanting. I am inclined to go where I'm noticed. Should I?</ask>
    <ask voice="grand">My own guild addresses me as Mrs Gravel. {full(other)}, of {$rival}, addresses me as the brightest jewel of {town(giver)}. I think it is clear which of them has troubled to learn the facts.</ask>
    <ask voice="gossipy">Now, I shouldn't show you this, but it's from {full(other)}, of {$rival}. The one shop {he(other)} lies awake wanting! And my own lot have been calling me Mrs Gravel for twelve years. Well, what would you do?</ask>
    <way label="I'll see whether anyone else has had a letter.">
      <step kind="ask" count="3" label="Have you had any nice post lately?">
        <task>Ask three people in {town(giver)} whether {full(other)} has written.</task>
        <reply>Don't spread it about, but ours is the one shop {he(other)} lies awake wanting.</reply>
        <reply>I am the brightest jewel of {town(giver)}. You can feel where the name has been pasted in.</reply>
        <reply>One came for the pump. It says that {he(other)} has long admired it from afar.</reply>
      </step>
      <step kind="fetch" thing="an application to join" at="outpost" label="Look under G">
        <task>Find out at {$outpost} where Mrs Gravel came from.</task>
        <reply>Here is {first(giver)}'s own application. You turn the signature this way and that, and it says Mrs Gravel. Pinned to it are twelve years of clerks' notes: fond of plums, bad chest in February, do not put next to the drum.</reply>
      </step>
      <change kind="loyalty" to="own" by="35"/>
      <change kind="loyalty" to="rival" by="-30"/>
      <change kind="trait" id="vanity" by="-10"/>
      <thanks>The pump. And I always wondered why there were plums. They have been taking such care of that woman that I haven't the heart to tell them.</thanks>
    </way>
    <way label="Say yes, and I'll see that it is spelt properly.">
      <step kind="fetch" item="ink" count="1" label="In capitals, perhaps.">
        <task>Bring {full(giver)} ink for the reply.</task>
        <reply>I have put that I too have lain awake. Is that too much? It's only a guild. No, leave it in.</reply>
      </step>
      <step kind="deliver" to="other" thing="a warm acceptance" label="An answer to your letter.">
        <task>Take the acceptance to {full(other)}.</task>
        <reply>An answer? I send out four hundred of those a year, and nobody has ever answered. Oh, but this is lovely. I feel dreadful. Tell me everything about {him(giver)}, quickly, so that I can have meant it.</reply>
      </step>
      <change kind="defect" to="rival"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>I've had a second letter. It is much shorter, and full of crossings-out, and it asks after my chest. I don't know why, but I like it better.</thanks>
    </way>
  </plot>

  <plot id="both_sides_of_the_table" conflict="divided_loyalty" pays="blueprint">
    <title>Both Sides of the Table</title>
    <title>The Other Delegate</title>
    <ask>I belong to {guild(giver)}. On Thursdays, in spectacles, I also belong to {$rival}, who are more fun. Now the two are to hold talks about a ditch, and each has picked its most reasonable member. I am to meet myself on the ninth. One of me has got to resign.</ask>
    <ask voice="anxious">I only went to {$rival} once, to look, in a pair of spectacles, and now I'm on the committee. And they're having talks with {guild(giver)}, and both sides have chosen a delegate, and they're both me. There's only going to be one door. I've checked.</ask>
    <ask voice="precise">I hold two memberships: {guild(giver)} as myself, and {$rival} as a cousin, in spectacles. Each has appointed me to negotiate with the other. I have exchanged three letters so far, and the tone is deteriorating.</ask>
    <way label="The one in spectacles had better emigrate.">
      <step kind="deliver" to="other" thing="a pair of plain-glass spectacles" label="Your delegate has been called abroad.">
        <task>Take the spectacles, and the sad news, to {full(other)}.</task>
        <reply>Gone? And left these? The best we ever had. Between ourselves, we only wanted {him(giver)} for the talks. We'd heard that the other side's delegate was a bit of a pudding.</reply>
      </step>
      <step kind="deliver" to="hub" thing="a treaty about a ditch" label="The other side has withdrawn.">
        <task>Report the end of the talks to {full(hub)}.</task>
        <reply>The whole ditch! I told them {first(giver)} would do it. They said, against that brilliant cousin? And I said, I would back ours against anybody, in any spectacles.</reply>
      </step>
      <change kind="loyalty" to="own" by="35"/>
      <change kind="loyalty" to="rival" by="-30"/>
      <thanks>A pudding, am I? And {first(hub)} said that? Then I know where I belong. I never really liked that cousin, always so pleased with everything.</thanks>
    </way>
    <way label="Hold the talks, and lose them.">
      <step kind="fetch" item="paper" count="2" label="One lot for each of you.">
        <task>Bring {full(giver)} two lots of paper, for both sides' minutes.</task>
        <reply>It went to four hours. I was stubborn, but I was magnificent, and in the end I saw my point. {$rival} give up the ditch, and get {shop(giver)} in exchange.</reply>
      </step>
      <step kind="persuade" to="hub" label="You get the ditch. There is one small clause.">
        <task>Persuade {full(hub)} to ratify the treaty.</task>
        <reply>Gave up {his(giver)} own shop, to win us the ditch? That is the noblest thing I ever heard. We shall name a stretch of it after {him(giver)}.</reply>
      </step>
      <step kind="deliver" to="other" thing="a treaty about a ditch" label="Signed by both delegates.">
        <task>Take the treaty to {full(other)}.</task>
        <reply>The same blot on both signatures, I see. Tell {first(giver)} that {he(giver)} can leave the spectacles off now. We have been calling {him(giver)} {first(giver)} since the second week, and {he(giver)} has been answering.</reply>
      </step>
      <change kind="defect" to="rival"/>
      <change kind="trait" id="leadership" by="10"/>
      <thanks>One subscription, and one face. I shall miss the negotiating. It is so seldom that one meets a really first-class mind.</thanks>
    </way>
  </plot>

  <plot id="the_comfortable_spy" conflict="divided_loyalty">
    <title>Nothing to Report</title>
    <title>The Comfortable Spy</title>
    <ask>{full(hub)} asked me to get friendly with {$rival} and send back reports. That was four years ago, and I have got very friendly. They gave me a cake on my birthday, and I went home and reported it. I can't go on. Bring me in, or let me go over.</ask>
    <ask voice="warm">I'm a spy, dear. {first(hub)} sent me to worm my way in with {$rival}, and they have been so sweet about it, not knowing. I've held their babies. I should like to stop being a worm, one way or the other.</ask>
    <ask voice="weary">Four years I have been spying on {$rival} for {full(hub)}. A report every week, in lemon juice, and never a word back. The enemy at least asks how I am. Find out whose side I'm on.</ask>
    <way label="I'll take your confession across.">
      <step from="gift"/>
      <step kind="deliver" to="other" thing="a spy's confession" label="You may want to sit down.">
        <task>Take the confession to {full(other)}.</task>
        <reply>Oh, we know. {he(giver)} asks people to spell things. We have been borrowing the reports from the carrier for years, they are so much better than our own minutes. Would {he(giver)} be secretary?</reply>
      </step>
      <step kind="deliver" to="hub" thing="a final report" label="This one is in ordinary ink.">
        <task>Take {first(giver)}'s resignation to {full(hub)}.</task>
        <reply>Joined them outright, shop and all, and been made secretary? What cover! What an artist! Say that I quite understand. Say it with a wink.</reply>
      </step>
      <change kind="defect" to="rival"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>I have told {first(hub)} three times that I really have left, and {he(hub)} just taps {his(hub)} nose. But my conscience is clear, and I need never smell another lemon.</thanks>
    </way>
    <way label="I'll find out why you never hear back.">
      <step kind="pickup" thing="two hundred blank pages" from="hub" label="What did you think of the reports?">
        <task>Ask {full(hub)} about the reports.</task>
        <reply>What reports? I get a blank sheet every week, smelling of pancakes. I took it as a reproach. I have kept them all, and answered every one, in milk, as we arranged. Or was it milk for {him(giver)} and lemon for me?</reply>
      </step>
      <step kind="fetch" item="candle" count="1" label="Have you been getting blank paper too?">
        <task>Bring {full(giver)} a candle, to warm {his(giver)} own blank post.</task>
        <reply>I've been lining the shelves with it. Wait, it's coming up brown. Are you all right. Please say if it is too much. Come home whenever you like, we are keeping your peg. That is the whole top shelf.</reply>
      </step>
      <change kind="loyalty" to="own" by="40"/>
      <change kind="loyalty" to="rival" by="-15"/>
      <change kind="tie" with="hub" as="friend"/>
      <thanks>I shall have every shelf in the place down. It was a nice cake, but it wasn't two hundred letters. Tell them I am coming in.</thanks>
    </way>
  </plot>

  <plot id="the_burial_club" conflict="divided_loyalty">
    <title>A Plot with a View</title>
    <title>Six Plumes and a Band</title>
    <ask>I went to a funeral given by {$rival}, and I have not been easy since. They had six plumes and a band. All I get from {guild(giver)}, after years in the burial club, is a plot at {$outpost} that I have never seen. I should like to compare, while I can still change my mind.</ask>
    <ask voice="grand">One dies only once, and I do not intend it to be skimped. {$rival} offer plumes. {guild(giver)} offer some ground at {$outpost}. I shall give my living allegiance to whichever has the better plans for me afterwards.</ask>
    <ask voice="dreamy">I think a good deal about my funeral. {$rival} do such lovely ones, with a band, and with {guild(giver)} it is only a plot at {$outpost}. I would change guilds tomorrow, if I were sure that I'd be happier dead.</ask>
    <way label="I'll go and look at your plot.">
      <step kind="visit" at="outpost" label="Look for plot sixty-one">
        <task>Inspect {first(giver)}'s plot at {$outpost}.</task>
        <reply>Plot sixty-one has a fine view, and is under leeks. The marker has {first(giver)}'s name on it, and eight others, with a note asking members to try to be spaced out.</reply>
      </step>
      <step kind="persuade" to="other" label="Would you honour the years already paid?">
        <task>Persuade {full(other)} to take over {first(giver)}'s burial policy.</task>
        <reply>In full, with sole occupancy. And we hold a rehearsal every spring, so that members can hear the band while it's some good to them. Does {he(giver)} get carriage-sick lying down?</reply>
      </step>
      <change kind="defect" to="rival"/>
      <change kind="trait" id="luxury" by="10"/>
      <thanks>Nine to a bed, and leeks! I have had my rehearsal, and waved, which I'm told is not usual. I have never felt so well.</thanks>
    </way>
    <way label="I'll ask how they come to be so good at funerals.">
      <step kind="ask" count="2" near="other" label="How did that band get so good?">
        <task>Ask two people in {town(other)} about the funerals of {$rival}.</task>
        <reply>Practice.</reply>
        <reply>It all goes on plumes, you see. There has been nothing left for the sick fund since my mother's day. Or for the hub stairs.</reply>
        <reply>If you cough at one of their meetings, the cornet player looks up.</reply>
      </step>
      <step kind="fetch" thing="the burial club's accounts" at="outpost" label="Look in the club's box">
        <task>Find out at {$outpost} where {first(giver)}'s own subscriptions go.</task>
        <reply>Flannel, broth, a handrail, more flannel. The club has not buried anyone for six years. The treasurer has written underneath that it comes much cheaper this way.</reply>
      </step>
      <step kind="fetch" item="tonic" count="1" label="The club says you are overdue for this.">
        <task>Bring {full(giver)} a tonic, as the club's rules require, and the accounts.</task>
        <reply>So that's why a woman comes every autumn and feels my vest. I thought she was measuring me.</reply>
      </step>
      <change kind="loyalty" to="own" by="35"/>
      <change kind="loyalty" to="rival" by="-25"/>
      <thanks>It will be a shabby little funeral, and a very long way off. On the whole I'll take it.</thanks>
    </way>
  </plot>

  <plot id="the_borrowed_oilskin" conflict="divided_loyalty" if="trait(giver, loyalty) gt 25">
    <title>The Night of the Flood</title>
    <title>Somebody in an Oilskin</title>
    <ask>On the night of the flood, somebody carried my whole stock upstairs and left before I could see a face. They forgot their oilskin, and it has the badge of {$rival} on it. Nobody came from {guild(giver)} at all. I have felt in the wrong guild ever since, and I want to thank someone.</ask>
    <ask voice="blunt">Flood came. Somebody saved my stock, in the dark, and left a coat with the badge of {$rival}. My own guild? Not a sniff. Find who it was. I pay my debts.</ask>
    <ask voice="florid">Out of the tempest came a figure, bore my goods above the waters, and was gone, leaving but an oilskin with the badge of {$rival}! And where was {guild(giver)}? Abed! Find my deliverer, and my shop is theirs.</ask>
    <way label="I'll find out who was inside the coat.">
      <step kind="deliver" to="other" thing="an oilskin" label="Is this one of yours?">
        <task>Show the oilskin to {full(other)}.</task>
        <reply>It's mine. It went off a peg at the joint dinner, that very night, and I had to stay for the cheese. Somebody heard that the river was up, and ran out in the first coat to hand. They left me this one, marked {first(hub)}.</reply>
      </step>
      <step kind="persuade" to="hub" label="How is your back, since the flood?">
        <task>Get {full(hub)} to admit it.</task>
        <reply>Forty-four trips, and a turn in the stairs. I couldn't say anything. The head of the hub, seen in that badge? And I had let {first(other)} blame the waiter.</reply>
      </step>
      <change kind="loyalty" to="own" by="40"/>
      <change kind="loyalty" to="rival" by="-25"/>
      <change kind="tie" with="hub" as="friend"/>
      <thanks>{first(hub)}! And I have been cutting {him(hub)} dead, and thinking how stiffly {he(hub)} bowed. I am going round with liniment and next year's dues.</thanks>
    </way>
    <way label="Thank the whole guild, and join it.">
      <step kind="make" item="coat" count="1" to="other" label="To replace one that was left behind.">
        <task>Make a new coat, and take it to {full(other)} with {first(giver)}'s thanks.</task>
        <reply>The flood? Ah. Yes. One doesn't like to speak of it. Was it a great deal of stock, that I carried? Up the stairs, was it? That sounds like me.</reply>
      </step>
      <step kind="deliver" to="hub" thing="a resignation, with reasons" label="It is about the night of the flood.">
        <task>Take {first(giver)}'s resignation to {full(hub)}.</task>
        <reply>Because nobody came. I see. And {first(other)} says it was {him(other)}? No, I have nothing to add. Would you put it on the desk? I haven't been able to lift my arms since about then.</reply>
      </step>
      <change kind="defect" to="rival"/>
      <change kind="tie" who="hub" with="other" as="rival"/>
      <change kind="mood" who="hub" by="-15"/>
      <thanks>It is good to be among people who turn out. {first(other)} is so modest about it that {he(other)} can't even remember which side the stairs are.</thanks>
    </way>
  </plot>

  <plot id="all_that_was_issued" conflict="divided_loyalty" pays="blueprint">
    <title>To Be Returned on Leaving</title>
    <title>One Badge, One Mug, One Good Turn</title>
    <ask>I want to take the shop over to {$rival}, and {full(elder)} says that I may, as soon as I hand back all that {guild(giver)} ever gave me. I have found the badge and the mug. That leaves a lamp, and one piece of good advice. How do I return advice?</ask>
    <ask voice="precise">To join {$rival} I must first return to {full(elder)} everything issued to me by {guild(giver)}. Outstanding: lamp, one; advice, good, one piece. The second has been used.</ask>
    <ask voice="wry">Anyone may leave {guild(giver)}. One simply gives back all one has had from them, and {full(elder)} has kept a list. I am down to a lamp and a piece of good advice, and {$rival} are beginning to look at the clock.</ask>
    <way label="I'll return the lamp, and the advice too.">
      <step kind="make" item="lamp" count="1" to="elder" label="One lamp. What was the advice?">
        <task>Make a lamp, and return it to {full(elder)}.</task>
        <reply>Tick. The advice was my own, given on {his(giver)} first day: Never hang on to a thing just because you have had it a long time. It must be handed back to someone in the guild who needs it. Nobody does, so there we are.</reply>
      </step>
      <step kind="persuade" to="elder" label="Never hang on to a thing just because...">
        <task>Give {full(elder)} the advice back.</task>
        <reply>Oh, that is low. That is very neatly done. I have had {first(giver)} on my list for such a long time, that's all. Tick.</reply>
      </step>
      <step kind="deliver" to="other" thing="a clean discharge" label="Nothing owing.">
        <task>Take the discharge to {full(other)}.</task>
        <reply>I've never seen one of these. I didn't know that they had any printed. Here is {his(giver)} badge and {his(giver)} mug, and if I might offer a word of... no? No.</reply>
      </step>
      <change kind="defect" to="rival"/>
      <change kind="mood" who="elder" by="-10"/>
      <thanks>Free, and I owe nobody anything. I have sent {first(elder)} the mug as a present, so that {he(elder)} will have something of mine to put on a list.</thanks>
    </way>
    <way label="That rule must work in both directions.">
      <step kind="ask" count="3" label="What has the guild had from that shop?">
        <task>Ask three people in {town(giver)} what {first(giver)} has given {guild(giver)}.</task>
        <reply>The trestles. Every do they have ever held has been on {first(giver)}'s trestles.</reply>
        <reply>Nine years of Saturdays, and a tooth, in the tug of war.</reply>
        <reply>The tune of the guild song. {he(giver)} was only humming, and somebody wrote it down.</reply>
      </step>
      <step kind="deliver" to="elder" thing="a longer list" label="These are to be returned first.">
        <task>Present the other list to {full(elder)}.</task>
        <reply>We can't give back the tune. We should have to just stand there and say it. I had no idea, I only ever kept the one column. Would {he(giver)} consider staying on as our principal creditor? There is a chair with arms.</reply>
      </step>
      <change kind="loyalty" to="own" by="40"/>
      <change kind="loyalty" to="rival" by="-15"/>
      <change kind="value" by="5"/>
      <thanks>They read my list out at the dinner, and stood for the tooth. I can hardly leave now. So much of it is me.</thanks>
    </way>
  </plot>
</game>
