<game>
  <plot id="view_on_a_plate" conflict="wish_to_leave">
    <title>A Present from {$haven}</title>
    <title>The View on the Plate</title>
    <ask>I have a plate that says A Present from {$haven}, with a little town on it in the evening light. I have eaten my way down to that town every night for years, and then looked up and seen {town(giver)}. Find out where the painter stood. I want to live there.</ask>
    <ask voice="dreamy">There is a town at the bottom of my dinner plate, all gold, with the smoke going straight up. It says {$haven} round the rim. Nobody there has ever had a cold or a cross word. I can't stay in {town(giver)}, knowing about it.</ask>
    <ask voice="blunt">See this plate? That's {$haven}. See out there? That's {town(giver)}. I'd rather live on the plate. Arrange it.</ask>
    <way label="I'll find the very spot.">
      <step kind="deliver" to="other" thing="a painted plate" label="Whereabouts is this?">
        <task>Show the plate to {full(other)}, at the inn in {$haven}.</task>
        <reply>We sell hundreds, but it isn't us. The painter tried for a week and said that we hadn't a good side. He used one he'd done on the way here, from a gate at some farm.</reply>
      </step>
      <step kind="visit" at="farm" label="Lean on the gate and look back">
        <task>Try the view from {$farm}.</task>
        <reply>You hold up the plate, and lower it, and nothing changes. It is {town(giver)}, from far enough off. The one lit window, which the painter has put in with a single hair, is {first(giver)}'s.</reply>
      </step>
      <change kind="settle"/>
      <change kind="trait" id="wanderlust" by="-10"/>
      <thanks>I walked out and looked. All these years I have envied whoever lived behind that window. I have been scraping gravy off myself.</thanks>
    </way>
    <way label="Never mind the painter. I'll find you work away from here.">
      <step kind="post" in="elsewhere" label="Would you take someone from out of town?">
        <task>Find {first(giver)} a place in another town. It need not be {$haven}.</task>
        <reply>Gladly. That's a pretty plate. It's nothing like here, mind, except for a few minutes in September.</reply>
      </step>
      <step kind="make" item="pot" count="1" label="This one is plain. You can paint it when you get there.">
        <task>Make a pot for {first(giver)}'s new kitchen.</task>
        <reply>Nothing on it at all. I shall have to look out of the window. A few minutes in September, you say? That is more than I was ever promised here.</reply>
      </step>
      <change kind="move"/>
      <thanks>{town(employer)}! I must pack. If I drop the old plate, do you know, it will only be one thing less to wrap.</thanks>
    </way>
  </plot>

  <plot id="trunk_sent_ahead" conflict="wish_to_leave">
    <title>Luggage in Advance</title>
    <title>The Quiet Lodger</title>
    <ask>Seven years ago I sent my trunk ahead to the inn at {$haven}, meaning to follow on the Tuesday. Everything nice I own is in it. I have been camping in {town(giver)} ever since, with one fork, hating the place. It is time that the trunk and I lived in the same town.</ask>
    <ask voice="wry">My luggage emigrated to {$haven} seven years ago, and I understand that it is doing well. I stayed behind to see to one or two things, with a fork and no curtains. I can't think why {town(giver)} has never felt like home.</ask>
    <ask voice="weary">I got as far as sending the trunk. That was seven years ago, to {full(other)} at {$haven}, with my quilt in it and my good cups. I sit on a crate and loathe {town(giver)}. Move one of us, I don't mind which.</ask>
    <way label="I'll get you a reference, and a place to go to.">
      <step kind="pickup" thing="a glowing reference" from="other" label="I have come about the trunk.">
        <task>Call on {full(other)}, at the inn in {$haven}.</task>
        <reply>Number four? The best guest we ever had. Never a sound, never a crumb. We put {him(giver)} on the lighting committee three years ago, and {he(giver)} hasn't made an enemy. A reference? I should be honoured.</reply>
      </step>
      <step kind="post" in="elsewhere" label="I have someone very well spoken of.">
        <task>Use the reference to find {first(giver)} a place in another town.</task>
        <reply>Solid, square, keeps things to {him(giver)}self, brass corners. I don't follow the last bit, but it's just what we want.</reply>
      </step>
      <change kind="move"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>The trunk is to meet me at {town(employer)}. I am a little nervous. It has done so much more with its life.</thanks>
    </way>
    <way label="Try living here with your things in it.">
      <step kind="persuade" to="other" label="Number four is checking out.">
        <task>Persuade {full(other)}, at the inn in {$haven}, to part with the trunk.</task>
        <reply>But people come in specially to sit on it. There have been two proposals. Oh, very well, and I won't charge for the seven years. It has been like one of the family, only no trouble.</reply>
      </step>
      <step kind="deliver" to="giver" thing="a well-loved trunk" label="Where do you want it?">
        <task>Carry the trunk home to {full(giver)}.</task>
        <reply>Just for now, then. Oh, my quilt. My other forks! I'll only put the rug down to air it. Those curtains would fit that window, as it happens, if I had anything to hang them on.</reply>
      </step>
      <step kind="fetch" item="timber" count="1" label="A curtain pole. Just for now.">
        <task>Bring {full(giver)} timber for a curtain pole.</task>
        <reply>Left a bit. There. It's quite a good street, isn't it, with something down each side?</reply>
      </step>
      <change kind="settle"/>
      <change kind="trait" id="luxury" by="10"/>
      <thanks>If somebody called now, I could give them a cup, and they might stay an hour. I thought {town(giver)} was a cold sort of place, and it
        was the floor.</thanks>
    </way>
  </plot>

  <plot id="already_said_goodbye" conflict="wish_to_leave">
    <title>Gone but Not Gone</title>
    <title>Sadly Missed</title>
    <ask>Last spring {town(giver)} gave me a send-off to {$haven}. There were speeches, and a bench with my name on. Then I overslept and missed the coach, and everyone was too embarrassed to notice. They still say how much they miss me, to my face. I must really go, or somehow come back.</ask>
    <ask voice="anxious">You can see me, can't you? Only I had a leaving party, for {$haven}, and then missed the coach, and they had spent so much on the bench. So we have all been going on as if I'd went. Gone. I can't live here like this.</ask>
    <ask voice="gossipy">Have you heard about me? I went to {$haven} last spring, and I'm doing marvellously. I get it all from the neighbours. The truth is that I missed the coach after the party, and nobody has liked to say, and I would give anything to be where they think I am.</ask>
    <way label="You can't come back without arriving.">
      <step kind="pickup" thing="a luggage label from the inn" from="other" label="I need proof of a stay that never happened.">
        <task>Get something convincing from {full(other)}, at the inn in {$haven}.</task>
        <reply>{first(giver)}! I have a sack of post for {him(giver)}, all from {town(giver)}. It's not the same without you, saw you at the pump today and missed you dreadfully. What a peculiar place. Here's a label.</reply>
      </step>
      <step kind="deliver" to="innkeeper" thing="news of a homecoming" label="Guess who is on Friday's coach.">
        <task>Tell {full(innkeeper)} that {first(giver)} is coming home.</task>
        <reply>Oh, thank goodness. I mean, what a surprise! I've been serving {him(giver)} as a commercial traveller for a year. Tell {him(giver)} to get on at the corner, and we'll have the bunting up by the time it reaches the square.</reply>
      </step>
      <change kind="settle"/>
      <change kind="mood" who="innkeeper" by="10"/>
      <thanks>Eighty yards, and I cried the whole way. They all said that travel had changed me. It is true, you know: you don't appreciate a place until you have been away.</thanks>
    </way>
    <way label="This time, slip off quietly.">
      <step kind="post" in="elsewhere" label="I have someone who left a year ago, and could start soon.">
        <task>Find {first(giver)} a place in another town.</task>
        <reply>A year on the road, and not here yet? Well, we aren't a fast shop. I'll keep the place open.</reply>
      </step>
      <step kind="persuade" to="innkeeper" label="No party. Just a knock at five.">
        <task>Persuade {full(innkeeper)} to wake {first(giver)} for the coach.</task>
        <reply>I was meant to last time. I stood outside that door with my hand up, and I thought, if I don't knock, {he(giver)} won't go. It didn't work out as I hoped. I'll knock.</reply>
      </step>
      <change kind="move"/>
      <change kind="tie" with="innkeeper" as="friend"/>
      <thanks>{first(innkeeper)} has told me, and I have been asked back from {town(employer)} every midwinter, as myself. I had a last sit on my bench. It says Sadly Missed, which is just what happened.</thanks>
    </way>
  </plot>

  <plot id="the_knocker_up" conflict="wish_to_leave" pays="blueprint">
    <title>Four in the Morning</title>
    <title>The Knocker-Up</title>
    <ask>Every morning at four, a wisp comes over from {$ruin} and taps on my window. I have changed lodgings twice, and it finds me. I have not seen {town(giver)} except through a headache, and I hear that in {$haven} people sleep. Get rid of it, or get me out of range.</ask>
    <ask voice="weary">Tap, tap, tap. Four o'clock, every day, a wisp from {$ruin}. I hate this town, I hate its chimneys, I hate the way it swims about. They say {$haven} is very quiet. What was I asking you?</ask>
    <ask voice="precise">At two minutes past four each morning a wisp from {$ruin} taps eleven times on my window. I have lost some two thousand hours of sleep, and formed a low opinion of {town(giver)}. I propose {$haven}, unless you have a better idea.</ask>
    <way label="It's an errand. Errands can be finished.">
      <step kind="ask" count="2" label="Who used to be woken at four?">
        <task>Ask two people in {town(giver)} who the wisp is looking for.</task>
        <reply>There was a Surveyor's lad who paid a penny to be knocked up on the day of the Folding. He was to hold the other end. They say that's why it went crooked.</reply>
        <reply>It tries all the heavy sleepers. It did me for a year. It moves on if you look as though you'll never amount to anything.</reply>
        <reply>A knocker-up can't leave till she's answered. What does {first(giver)} shout? No, that isn't an answer, that's a suggestion.</reply>
      </step>
      <step kind="clear" label="Call out that you are up">
        <task>Lay the wisps at {$ruin}.</task>
        <reply>The last wisp is tapping on a window frame with no wall round it. You say, all right, all right, I'm up. It sags with relief, holds out what might be a hand for what might be a penny, and is gone.</reply>
      </step>
      <change kind="settle"/>
      <change kind="trait" id="temper" by="-20"/>
      <thanks>I slept for nineteen hours, and somebody has been round and made the town charming. Was that fountain always there? Were the people always that shape?</thanks>
    </way>
    <way label="Some trades would pay for a wisp like that.">
      <step kind="post" in="elsewhere" label="How early do you start?">
        <task>Find {first(giver)} a place in another town, beyond the wisp's round.</task>
        <reply>Nineish. I have known it be tennish. If {he(giver)} drops off, we generally put a cloth over them.</reply>
      </step>
      <step kind="persuade" to="neighbour" label="How would you like never to be late again?">
        <task>Persuade {full(neighbour)} to take over {first(giver)}'s window, so that the wisp won't follow.</task>
        <reply>Every day, without fail, for nothing? I have been paying a boy, and having to wake him. I'll put {first(giver)}'s nightcap on the sill tonight, to draw it over.</reply>
      </step>
      <change kind="move"/>
      <change kind="value" who="neighbour" by="10"/>
      <thanks>Off to {town(employer)}. It went to {first(neighbour)} this morning, and I woke at four anyway and listened to it tapping for somebody else. It's absurd to feel slighted.</thanks>
    </way>
  </plot>

  <plot id="when_the_pear_bears" conflict="wish_to_leave" if="same_town(kin)">
    <title>When the Pear Tree Bears</title>
    <title>A Shy Fruiter</title>
    <ask>I promised my {bond(kin)} {first(kin)} that I would not leave for {$haven} until our pear tree had fruited. That was nine years ago. It blossoms like a bride, and a week later there is nothing on it. Get me one pear, and I can get out of {town(giver)}.</ask>
    <ask voice="warm">I gave {first(kin)} my word that I'd stay until the pear tree bore, and I wouldn't break it for anything. But it has been nine springs, my dear, and not one pear, and I do so long for {$haven}. Could you find out what ails the poor thing?</ask>
    <ask voice="florid">I am chained to {town(giver)} by a vegetable! Not till the pear tree bears, I vowed to {first(kin)}, and nine years it has flowered and mocked me, while {$haven} waits. One pear! Is it so much?</ask>
    <way label="I'll get you your pear.">
      <step kind="ask" count="2" label="What is wrong with that pear tree?">
        <task>Ask two people in {town(giver)} about the tree.</task>
        <reply>Some kind of pest. It comes at night, in May, with a stepladder.</reply>
        <reply>I couldn't say. But {first(kin)} makes a wonderful pear-blossom wine, and I have never known where {he(kin)} gets the blossom.</reply>
        <reply>There's one it missed, this year. Up the back, over the wash-house. {first(kin)} has been looking at it for weeks.</reply>
      </step>
      <step kind="pickup" thing="one small pear" from="kin" label="I think you have something in your pocket.">
        <task>Have a quiet word with {full(kin)}.</task>
        <reply>It was only going to be the one spring, until I had got used to the idea. But the tree kept growing, and I am not getting any better on ladders. Take it. It's as hard as a doorknob, so {he(giver)} will have to stay until it's ripe.</reply>
      </step>
      <step kind="post" in="elsewhere" label="I have someone who will be free in about a fortnight.">
        <task>Find {first(giver)} a place in another town.</task>
        <reply>When a pear is ready? I've had vaguer. And there's a spare bed over the shop, if any family should want to visit.</reply>
      </step>
      <change kind="move"/>
      <change kind="mood" who="kin" by="-10"/>
      <thanks>Every blossom, by hand, for nine years. I was going to be furious. We had half each, and I am taking the pips to {town(employer)}.</thanks>
    </way>
    <way label="Let me get you let off the promise, and see how you feel.">
      <step kind="persuade" to="kin" label="Would you call off the bargain about the tree?">
        <task>Persuade {full(kin)} to release {first(giver)} from the promise.</task>
        <reply>Gladly. Do you know what it's like, having somebody stay with you like a dog tied outside a shop? Here is the coach fare, I've had it ready for years. Any day {he(giver)} likes.</reply>
      </step>
      <step kind="deliver" to="giver" thing="an open coach ticket" label="You can go tomorrow.">
        <task>Give {full(giver)} the ticket.</task>
        <reply>Tomorrow? Well, not tomorrow, it's skittles. And then there's the fair. And I should like to see how they get on with the bridge. Any day at all, it says?</reply>
      </step>
      <change kind="settle"/>
      <change kind="tie" with="kin" as="friend"/>
      <thanks>I shall keep it behind the clock, and every morning I can decide not to. It looks quite a different town already. And {first(kin)} says
        that we may get pears next year, and seems very sure.</thanks>
    </way>
  </plot>

  <plot id="everybodys_spare_key" conflict="wish_to_leave">
    <title>Everybody's Spare Key</title>
    <title>While You're Here</title>
    <ask>I would be in {$haven} by now, but every time I mention it somebody asks me to look after their spare key. I have thirty-four. Nobody in {town(giver)} wants me for anything but a hook, and I can't leave until they are all given back.</ask>
    <ask voice="blunt">Thirty-four spare keys. Other people's. I say I'm off to {$haven}, and somebody hands me another. I clank. Get them off me.</ask>
    <ask voice="anxious">I can't go to {$haven}, because what if someone is locked out? I have thirty-four people's keys, and they always bring a new one just when I have got my courage up. I don't even like it here. I daren't go near the pond.</ask>
    <way label="I'll hand them back, and find you a place.">
      <step kind="deliver" to="neighbour" thing="thirty-four keys" label="One of these is yours.">
        <task>Begin giving back the keys, with {full(neighbour)}.</task>
        <reply>The big one. Though it's more of a, well, it's off a clock. So {he(giver)} really means it? Try {first(innkeeper)} with the rest. I think I'll just go and stand in the back.</reply>
      </step>
      <step kind="persuade" to="innkeeper" label="Would you take on the other thirty-three?">
        <task>Persuade {full(innkeeper)} to take the keys, and to stop people bringing more.</task>
        <reply>I'll call it off. It's what we do here, instead of saying things. But {he(giver)} is to keep mine, which is the only real one, and it's the side door, at any hour.</reply>
      </step>
      <step kind="post" in="elsewhere" label="I have someone whom a whole town trusts.">
        <task>Find {first(giver)} a place in another town. It need not be {$haven}.</task>
        <reply>Thirty-four, and never lost one? Send {him(giver)} to me. I am told that I have a cellar, and I should love to see it again.</reply>
      </step>
      <change kind="move"/>
      <change kind="tie" with="innkeeper" as="friend"/>
      <thanks>I keep walking faster than I meant to. {town(employer)}, with one key! It is odd how heavy just the one is.</thanks>
    </way>
    <way label="Has anyone ever come to borrow theirs?">
      <step kind="ask" count="3" label="Which door does your key fit?">
        <task>Ask three people in {town(giver)} about their spare keys.</task>
        <reply>Door? We have a latch. I bought the key specially, the day {first(giver)} started on about {$haven}.</reply>
        <reply>There isn't a lock in our street. But you can't just go up to a person and say don't go, can you? Not in the daytime.</reply>
        <reply>Mine's for sardines. {he(giver)} sat up with my father, you know, the last three nights.</reply>
      </step>
      <step kind="make" item="planks" count="1" label="They don't open anything. You may as well display them.">
        <task>Make planks for a key rack, and tell {full(giver)} what the keys are for.</task>
        <reply>None of them? But I have been oiling them. Then what did they all... oh. Oh, the idiots. Thirty-four.</reply>
      </step>
      <change kind="settle"/>
      <change kind="trait" id="fellowship" by="15"/>
      <thanks>They shall go up over the fire. And I'll order thirty-four of my own to hand round, and we need never speak of it.</thanks>
    </way>
  </plot>

  <plot id="a_detached_portion" conflict="wish_to_leave" pays="blueprint">
    <title>A Detached Portion</title>
    <title>Born in the Crease</title>
    <ask>I have never fitted in {town(giver)}, and I believe I know why. My grandmother always said that our house was in {$haven} until the map was folded, and came off on this side like wet ink. There should be a Surveyor's slip about it at {$ruin}. I want to go home.</ask>
    <ask voice="grand">I am not from {town(giver)}. I was merely born here. My family's house belonged to {$haven}, and was transferred in the Folding by a clerical smudge. The proof lies at {$ruin}, and I wish to be restored to my people.</ask>
    <ask voice="dreamy">Our kitchen has always had different weather from the street. I think it came off {$haven} when the map was folded, the way a pressed flower leaves a mark. The Surveyors' papers are at {$ruin}. It would explain why I am so homesick, never having been away.</ask>
    <way label="If the house is in the other town, you needn't move.">
      <step kind="fetch" thing="a Surveyor's slip of errata" at="ruin" label="Look through the pigeonholes">
        <task>Search {$ruin} for the Surveyors' corrections.</task>
        <reply>It is there, between a misplaced pond and an apology to a hill. The old woman was right, as to the pantry and eleven inches of the passage.</reply>
      </step>
      <step kind="persuade" to="other" label="Your town is larger than you think.">
        <task>Persuade {full(other)}, who keeps the roll of {$haven} at the inn, to recognise the pantry.</task>
        <reply>An overseas possession! We have never had one. {first(giver)} shall be Governor, with a sash. Nobody need do anything, need they? No. Then I'll send a flag.</reply>
      </step>
      <step kind="make" item="cloth" count="1" label="Your sash, Excellency.">
        <task>Make cloth for the Governor's sash, and take it to {full(giver)}.</task>
        <reply>I shall wear it among the jars. And when I step out into the kitchen, I shall be abroad, and make allowances.</reply>
      </step>
      <change kind="settle"/>
      <change kind="trait" id="vanity" by="10"/>
      <thanks>{town(giver)} is delightful, to a foreigner. Such quaint customs, and so handy for home.</thanks>
    </way>
    <way label="I'll ask whether they remember your family there.">
      <step kind="ask" count="2" near="other" label="Did this town ever lose a house?">
        <task>Ask two people in {$haven} about {first(giver)}'s people.</task>
        <reply>That family? Never settled. Always telling us that they were really from somewhere else.</reply>
        <reply>They didn't come off in any Folding. They had a cart. They had been here two years, and it was thought a long time, for them.</reply>
        <reply>My gran had a saying: happy as one of that lot with a box to pack.</reply>
      </step>
      <step kind="post" in="elsewhere" label="I have someone who needs a place to be not really from.">
        <task>Find {first(giver)} a place in any other town, as the family always has.</task>
        <reply>We are all from somewhere better, here. {he(giver)} will fit in beautifully, as long as nobody tells {him(giver)} so.</reply>
      </step>
      <change kind="move"/>
      <change kind="trait" id="wanderlust" by="15"/>
      <thanks>A cart! So that is what I have been homesick for. I shall tell them in {town(employer)} that I really belong in {town(giver)}. I can feel it coming on already.</thanks>
    </way>
  </plot>
</game>
