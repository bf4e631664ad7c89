<game>
  <plot id="wander_room_kept" conflict="wanderlust">
    <title>Unavoidably Detained</title>
    <title>The Guest in Number Four</title>
    <ask>Eight years ago I took a room at {shop(other)}, in {$haven}. Something came up, so I wrote to put it off a week, and I have written every week since. I do want to go. But what must they think of me? Find out, or cancel it and let me rest.</ask>
    <ask voice="anxious">I'm expected in {$haven}. I've been expected for eight years. Every week I write to {full(other)} that I am detained, and I ran out of true reasons in the first month, and now I daren't show my face. Could you go ahead, and see how bad it is?</ask>
    <ask voice="grand">A room is held for me at {shop(other)}, in {$haven}. Affairs have obliged me to postpone some four hundred times. I now wish either to arrive or to be released.</ask>
    <way label="I'll see whether the room is still there.">
      <step kind="pickup" thing="the key of Number Four" from="other" label="I've come about a late arrival.">
        <task>Ask {full(other)} in {$haven} about the room.</task>
        <reply>You know our Number Four? We read the letters out on Saturdays. The flood! The trial! That winter with the bear! People book ahead to hear them. Here's the key, but I do hope nothing goes right.</reply>
      </step>
      <step kind="persuade" to="other" label="Let your guest come under another name.">
        <task>Persuade {full(other)} that {first(giver)} could visit and still be detained.</task>
        <reply>Stay in Number Five, and write from there? It would save on postage. And {he(giver)} should hear how the bear goes down. All right. Not a word to the regulars.</reply>
      </step>
      <change kind="trait" id="travel" by="30"/>
      <change kind="value" who="other" by="10"/>
      <thanks>I'm going on Friday! I have just written to say that I can't. It's eagles, this time.</thanks>
    </way>
    <way label="I'll cancel it, and settle the bill.">
      <step kind="fetch" item="candle" count="2" to="other" label="Your guest is not coming. What is owing?">
        <task>{full(other)} has kept a light in the window for eight years. Take two candles towards it.</task>
        <reply>Never? But the excuses are the best thing that comes to this town. We read them aloud. Nothing happens here, you know. We all long to see {town(giver)}, where there are such floods and bears.</reply>
      </step>
      <step kind="visit" at="other" label="See what there is to miss">
        <task>Look at the landmark of {$haven}, so as to describe it honestly.</task>
        <reply>It takes about a minute. On its far side, someone has scratched an arrow and the distance to {town(giver)}, and worn the place smooth with leaning.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="-30"/>
      <change kind="settle"/>
      <thanks>They want to come here? Because of me? I had better stay and keep it interesting. I wonder where one hires a bear.</thanks>
    </way>
  </plot>

  <plot id="wander_armchair_guide" conflict="wanderlust" pays="blueprint">
    <title>Rambles in {$haven}</title>
    <title>By One Who Knows</title>
    <ask>I wanted to see {$haven} so badly that I wrote a guide to it, out of my head. It has gone into five editions. Now I can never go, because they would find out about the Whispering Stair, and I should find out that there isn't one. Go and see how much harm I've done.</ask>
    <ask voice="dreamy">I know every stone of {$haven}. The Whispering Stair, the blue doors, the bell they ring for the first pear. I made them all up, and put them in a little guidebook, and people bought it. I should love to go, only I'm afraid it won't be there.</ask>
    <ask voice="precise">I am the author of the standard guide to {$haven}. It contains one hundred and twelve statements, of which I have verified none, never having been. I cannot travel until I know the extent of the errors.</ask>
    <way label="I'll check it against the place.">
      <step kind="ask" count="2" near="other" label="Which way to the Whispering Stair?">
        <task>Ask two people in {$haven} for the sights in the guide.</task>
        <reply>Shut on Mondays. It's my aunt who does the whispering, and she has her feet seen to.</reply>
        <reply>We put it up after the second edition. Visitors kept asking, and we thought that we must have mislaid it.</reply>
        <reply>Past the blue doors. Mind, they're wet. We're only up to chapter six.</reply>
      </step>
      <step kind="pickup" thing="a list of queries for the author" from="other" label="I know who wrote it.">
        <task>Tell {full(other)} that you come from the author.</task>
        <reply>Thank goodness. What is a gloaming-house? We've dug the footings, but we daren't go on. Tell {him(giver)} to come at once, and then to go and do the next town, for they're very jealous.</reply>
      </step>
      <change kind="trait" id="travel" by="30"/>
      <change kind="value" who="other" by="10"/>
      <thanks>It's all there? Then I wasn't lying, I was early. Hand me my bag. I shall have to think what a gloaming-house is on the way.</thanks>
    </way>
    <way label="Keep your own version. I'll get it called fiction.">
      <step kind="persuade" to="other" label="Would you sell the guide as a story?">
        <task>Persuade {full(other)}, who stocks the guide, to move it to another shelf.</task>
        <reply>Oh, we never took it for us. We thought there must be another {$haven} somewhere, that had got it right. I read it when it rains. Is there any more?</reply>
      </step>
      <step kind="make" item="ink" count="1" label="They want a second volume.">
        <task>Make ink for the sequel, and bring it to {full(giver)}.</task>
        <reply>More? Well, there's the coast. I have always felt that it had a coast.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="-30"/>
      <change kind="trait" id="curiosity" by="10"/>
      <thanks>I shall be at the harbour by bedtime, and never get my feet wet. I can't think why anyone goes by coach.</thanks>
    </way>
  </plot>

  <plot id="wander_travelled_boots" conflict="wanderlust">
    <title>Breaking Them In</title>
    <title>The Boots Go On Ahead</title>
    <ask>I bought boots for walking to {$haven}, and they pinched, so I lent them to a carter to break in. He lent them to a drover. That was five years ago, and they have been everywhere, and I have been here. I won't start without them.</ask>
    <ask voice="wry">My boots have seen all three folds of the map. I lent them out to be broken in, and I get news of them from time to time. They were last heard of in {$haven}, where I have always meant to go. One doesn't like to be outdone by footwear.</ask>
    <ask voice="blunt">Lent out my walking boots. They've been to {$haven} four times. I haven't been once. Get them back.</ask>
    <way label="I'll bring them home.">
      <step kind="pickup" thing="a bootlace and a forwarding address" from="other" label="Have some boots been staying here?">
        <task>Ask after the boots at {shop(other)}, in {$haven}.</task>
        <reply>You've just missed them. They go to anyone who's stuck, you see, and there was a girl walking to {$mine} for work. Thirty-one people, it's been. They all say, if you meet the owner, there's a bed at mine.</reply>
      </step>
      <step kind="fetch" thing="a pair of famous boots" at="mine" label="Take down the boots">
        <task>Catch up with the boots at {$mine}.</task>
        <reply>They have had four new soles and two new uppers. Thirty-two addresses are inked inside, running down into the toes.</reply>
      </step>
      <change kind="trait" id="travel" by="30"/>
      <change kind="trait" id="fellowship" by="10"/>
      <thanks>A bed in thirty-two places! I shall begin with the left heel and work forward. Do you know, they still pinch.</thanks>
    </way>
    <way label="Let them go on. You could have their news.">
      <step kind="make" item="paper" count="2" to="other" label="A diary, to be tied to the boots.">
        <task>Make two lots of paper for the boots' diary, and leave them with {full(other)}.</task>
        <reply>Each wearer to write a page? They're in tonight, as it happens. I'll get the whole taproom to put down what they remember, and send it after you.</reply>
      </step>
      <step kind="fetch" thing="the diary of a pair of boots" at="outpost" label="Look through the post">
        <task>Collect the first instalment from the post at {$outpost}.</task>
        <reply>Monday, rain. Tuesday, rain, bull. Wednesday, slept in ditch, lost toenail. Thursday, reached famous view; fog. It goes on for sixty pages, in many hands.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="-30"/>
      <change kind="trait" id="luxury" by="10"/>
      <thanks>I read it in bed, with toast. I have never enjoyed travel so much. When I got to the ditch I put another blanket on.</thanks>
    </way>
  </plot>

  <plot id="wander_smudged_fortune" conflict="wanderlust">
    <title>A Short Journey</title>
    <title>What the Card Said</title>
    <ask>When I was nine, a fortune-teller wrote on a card that I should die in {$haven}. Naturally I have never been, and naturally I think of nowhere else. I don't dare set foot on any road, in case it bends. She lived out at {$ruin}. See if there's any way round it.</ask>
    <ask voice="florid">Doom has an address, and it is {$haven}! There I shall die: I had it in writing, at nine years old, from the sibyl of {$ruin}. And oh, how the place calls to me! Get the sentence lifted, or get it out of my heart.</ask>
    <ask voice="weary">I've a card from a fortune-teller saying that I'll die in {$haven}. So I stop at home, and want to go, and it wears a person out. She kept shop at {$ruin}. Perhaps there's small print.</ask>
    <way label="She may have kept a copy.">
      <step kind="clear" label="Quieten the booth">
        <task>Lay the wisps round the fortune-teller's old booth at {$ruin}.</task>
        <reply>The last wisp has been trying for years to run after a child with a correction. It drops a counterfoil: You will DINE in {$haven}. Mention my name for a tenth off.</reply>
      </step>
      <step kind="deliver" to="other" thing="a fortune-teller's counterfoil" label="Is this still good?">
        <task>Show the counterfoil to {full(other)} in {$haven}.</task>
        <reply>Oh, her! The old landlord paid her a penny a card. He never could make out why trade fell off. Yes, I'll honour it. Tell your friend that it's mutton.</reply>
      </step>
      <change kind="trait" id="travel" by="30"/>
      <change kind="value" who="other" by="5"/>
      <thanks>Dine. One letter! Well, I am going, and I shall have pudding. It's odd to think that I might now die anywhere.</thanks>
    </way>
    <way label="Then you can't die anywhere else.">
      <step kind="persuade" to="other" label="I need somebody barred for life.">
        <task>Persuade {full(other)} to have {first(giver)} turned back from {$haven}, should {he(giver)} ever come.</task>
        <reply>It's usual to do something first. But I see the point: we'd be saving a life, indefinitely. I'll put the name up behind the bar.</reply>
      </step>
      <step kind="deliver" to="giver" thing="a lifelong ban" label="Keep this on you, and you are immortal.">
        <task>Bring {full(giver)} the ban, in writing.</task>
        <reply>So I might go up a mountain? I might eat a whelk? And there's the whole of the rest of the map, with nothing foretold in it anywhere.</reply>
      </step>
      <change kind="trait" id="travel" by="30"/>
      <change kind="trait" id="defiance" by="15"/>
      <thanks>All these years I've been careful, and I was the one person who needn't be. I am off in the other direction, on the roof of the coach, standing up.</thanks>
    </way>
  </plot>

  <plot id="wander_nightly_handle" conflict="wanderlust">
    <title>Six Turns at Dusk</title>
    <title>The Handle</title>
    <ask>There is an iron handle in my cellar, and every dusk I give it six turns, as my grandmother did. She never said what it was for, only that it mustn't be missed. So I have never spent a night away, and I do so want to see {$haven}.</ask>
    <ask voice="anxious">I'd go to {$haven} tomorrow, but who would do the handle? It's in the cellar. Six turns, every dusk, it's been in the family since the Surveyors. I think it may be what keeps the map folded. I was late once, and there was thunder.</ask>
    <ask voice="precise">{$haven} is further than can be gone and returned between one dusk and the next. At dusk I must turn a handle in my cellar six times. Its purpose is not recorded. You see the difficulty.</ask>
    <way label="I'll find the other end of it.">
      <step kind="ask" count="2" label="Does anything happen here at dusk?">
        <task>Ask two people in {town(giver)} what they notice at dusk.</task>
        <reply>There's a sort of grinding under the street. It goes off towards {first(neighbour)}'s.</reply>
        <reply>Only {first(neighbour)}, running home. {he(neighbour)} has never once stayed to the end of a party.</reply>
        <reply>Six squeaks, and then a bit later six more, the other way. I put the children to bed by it.</reply>
      </step>
      <step kind="persuade" to="neighbour" label="Leave your handle alone tonight.">
        <task>Persuade {full(neighbour)} to tell you what is in {his(neighbour)} cellar.</task>
        <reply>It turns by itself, every dusk, and I have to wind it back before something dreadful happens. My grandfather always... whose cellar? Do you mean that it's just a rod?</reply>
      </step>
      <change kind="trait" id="travel" by="30"/>
      <change kind="trait" who="neighbour" id="travel" by="15"/>
      <change kind="tie" with="neighbour" as="friend"/>
      <thanks>My grandmother and {his(neighbour)} grandfather! It was how they said good night. We are going halves on the coach to {$haven}, and I don't know where to look.</thanks>
    </way>
    <way label="I'll ask someone who would know what it does.">
      <step kind="fetch" thing="a Surveyor's maintenance plate" at="ruin" label="Rub the moss off">
        <task>Look for the Surveyors' instructions at {$ruin}.</task>
        <reply>The plate shows a handle, a rod and a second handle, and nothing else at all. But the corner with the heading has broken off, and it could be taken for something tremendous.</reply>
      </step>
      <step kind="deliver" to="other" thing="a Surveyor's maintenance plate" label="Your guests might like to see the real one.">
        <task>Hang the plate at {shop(other)}, where the travellers of {$haven} will see it.</task>
        <reply>The handle that holds the world shut? And one may watch it turned? I have a party of nine who have seen everything. They can be there on Thursday.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="-30"/>
      <change kind="value" by="10"/>
      <thanks>I have had people from all three folds on my cellar steps, telling me about home. It's like travelling, but they do the walking. What did the plate say? No, don't.</thanks>
    </way>
  </plot>

  <plot id="wander_farewell_clock" conflict="wanderlust">
    <title>Still Here, Then</title>
    <title>The Send-Off</title>
    <ask>Six years ago I was leaving for {$haven}, and the town gave me a send-off, with a band and a presentation clock. The speeches ran long and I missed the coach. I can't put them through all that again, and I can't very well slip away. I have the clock.</ask>
    <ask voice="gossipy">Hasn't anybody told you? I'm the one who didn't go! Band, bunting, engraved clock, and {first(innkeeper)} spoke for so long that the coach for {$haven} went without me. Six years ago! And one simply can't leave twice.</ask>
    <ask voice="weary">I've had my send-off. It was six years ago, and the coach left during the speeches. Every day since, somebody has said, still here, then. I'd like to get to {$haven}, or anywhere, without another band.</ask>
    <way label="Give back the clock, and go quietly.">
      <step kind="deliver" to="innkeeper" thing="a presentation clock" label="This was given under a misapprehension.">
        <task>Return the clock to {full(innkeeper)}, who made the speech.</task>
        <reply>I had four lines written. Then I saw the coach come round the corner, and I found that I couldn't stop. I did the history of the drains. I'm sorry. We none of us wanted {him(giver)} to go.</reply>
      </step>
      <step kind="post" in="elsewhere" label="Have you a place for a late starter?">
        <task>Find {first(giver)} a place in another town.</task>
        <reply>Six years late for a coach? We open at eight, but I like someone who is hard to part with. Yes.</reply>
      </step>
      <change kind="move"/>
      <change kind="trait" id="wanderlust" by="-20"/>
      <thanks>{shop(employer)}, by the early coach. {first(innkeeper)} is coming to see me off, and has promised to do it with a mouthful of bun.</thanks>
    </way>
    <way label="What they owe you is a welcome home.">
      <step kind="persuade" to="innkeeper" label="Nobody ever welcomed the traveller back.">
        <task>Persuade {full(innkeeper)} to hold the other half of the ceremony.</task>
        <reply>That's true. On the town's books {he(giver)} is still away. And once someone has been and come back, well, they're a person who travels, and can pop off whenever they like. I'll say a few words.</reply>
      </step>
      <step kind="fetch" item="mead" count="2" to="innkeeper" label="For the toast. The toast comes first.">
        <task>Bring {full(innkeeper)} two lots of mead for the homecoming.</task>
        <reply>Before the speech? But then nobody will... yes. I see. Perhaps that's best.</reply>
      </step>
      <change kind="trait" id="travel" by="30"/>
      <change kind="settle"/>
      <thanks>They all said how well I looked, and that I'd picked up an accent. It is good to be back. I'm off to {$haven} on Tuesday, and nobody has so much as looked up.</thanks>
    </way>
  </plot>

  <plot id="wander_for_your_sake" conflict="wanderlust" pays="blueprint" if="same_town(friend)">
    <title>Who Would Keep {first(friend)} Company</title>
    <title>Two Tins</title>
    <ask>I have the fare to {$haven} in a tin, and have had for years. But {full(friend)} is such a homebody, and would be lost without me. I've never so much as mentioned it. Could you see that {he(friend)} would be all right?</ask>
    <ask voice="warm">I'd love to see {$haven}, but it would break poor {first(friend)}'s heart. {he(friend)} is always saying how nice it is that neither of us wants to go anywhere. So I say it too. Would you find out, very gently, whether I could be spared?</ask>
    <ask voice="blunt">I want to see {$haven}. Can't. {full(friend)} would pine. Sort {him(friend)} out, and don't say it came from me.</ask>
    <way label="I'll sound your friend out.">
      <step kind="pickup" thing="a tin of coach money" from="friend" label="How would you manage on your own?">
        <task>Ask {full(friend)}, in a general way, about being left.</task>
        <reply>Who told you? I'd never go, {first(giver)} would be lost without me. Here, take the tin, it only tempts me. Buy {him(giver)} something for the house. {he(giver)} does so love the house.</reply>
      </step>
      <step kind="deliver" to="other" thing="two tins of coach money" label="Two rooms. Each is a surprise for the other.">
        <task>Take both tins to {full(other)} in {$haven}, and book.</task>
        <reply>I know these names. They've each written every spring to ask my prices, and begged me to reply in a plain cover.</reply>
      </step>
      <change kind="trait" id="travel" by="30"/>
      <change kind="trait" who="friend" id="travel" by="30"/>
      <thanks>All those evenings, saying how snug we were! We have had the first real row of our lives, and are finishing it on the coach.</thanks>
    </way>
    <way label="I'll bring the place here, for the two of you.">
      <step kind="persuade" to="other" label="Could you spare an evening's worth of your inn?">
        <task>Persuade {full(other)} to lend a tablecloth, a menu and some local colour.</task>
        <reply>Take the cloth. For the full effect, put one of you in a draught and lose the other's luggage. And charge for the candle.</reply>
      </step>
      <step kind="fetch" item="mushrooms" count="2" to="friend" label="You are dining abroad tonight.">
        <task>Take {full(friend)} two lots of mushrooms, for the dish that {$haven} is known for.</task>
        <reply>You slice them slantwise, there. I just happen to know. I may have read a few things. Is {first(giver)} doing this for me? How did {he(giver)} guess?</reply>
      </step>
      <change kind="trait" id="wanderlust" by="-25"/>
      <change kind="mood" who="friend" by="15"/>
      <thanks>{first(friend)} knew all the street names! I think it was having nobody to talk to about it that ached. We are doing somewhere mountainous next week, on the stairs.</thanks>
    </way>
  </plot>
</game>
