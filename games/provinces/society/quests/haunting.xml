<game>
  <plot id="haunt_straight_back" conflict="haunting">
    <title>And Come Straight Back</title>
    <title>A Pennyworth of Salt</title>
    <ask>A wisp from {$ruin} has taken to following me about. It's a small one, and it dawdles, and it trails along railings. It does no harm, but whenever I see it I feel that I'm in trouble. I haven't eaten properly for weeks.</ask>
    <ask voice="anxious">There's a little wisp that comes from {$ruin} and stands behind me. It only comes up to here. I don't know what it wants, but I keep saying that it wasn't my fault, and I don't know what wasn't. Please make it stop.</ask>
    <ask voice="grand">I am being attended by a wisp out of {$ruin}. It is undersized, and it scuffs. I cannot think what connection it presumes to have with me, and I wish it sent home.</ask>
    <way label="I'll find out whose errand it is.">
      <step kind="clear" label="Follow the small one">
        <task>Lay the wisps of {$ruin}, and watch where the small one goes.</task>
        <reply>It sinks beside a puddle with excellent frogs in it. Under a stone are a penny and a note: Salt, {first(giver)}, and come straight back.</reply>
      </step>
      <step kind="fetch" item="salt" count="1" label="You were sent for this.">
        <task>Bring {full(giver)} the salt, and the note.</task>
        <reply>That's Gran's writing. I was six. I told her that the shop had run out, and we ate that soup as it was, and she said she preferred it.</reply>
      </step>
      <change kind="mood" by="25"/>
      <change kind="trait" id="temper" by="-10"/>
      <thanks>I shall make that soup tonight, with the salt in. I'm back, Gran. There, I said it out loud, like a fool. I believe that I could eat
        three bowls.</thanks>
    </way>
    <way label="I'll have it laid, and no questions asked.">
      <step kind="pickup" thing="an old shop slate" from="other" label="How does one get rid of a small wisp?">
        <task>Ask {full(other)}, who hears about every wisp in the district.</task>
        <reply>That one? Some child sent for salt, who stopped to look at frogs. The grandmother came in after and bought it herself, and never let on. It's marked paid, here. Show it that.</reply>
      </step>
      <step kind="clear" label="Hold up the slate">
        <task>Take the slate to {$ruin}, and lay the wisps.</task>
        <reply>The small wisp reads the slate, with its whole body, as beginners do. Then it goes and looks at the frogs with a clear conscience, and is gone.</reply>
      </step>
      <change kind="mood" by="20"/>
      <change kind="trait" id="curiosity" by="15"/>
      <thanks>I feel as if I'd been let off something. I was late for work today, you know. There was a puddle, and I can't think when I last looked in one.</thanks>
    </way>
  </plot>

  <plot id="haunt_say_when" conflict="haunting">
    <title>Say When</title>
    <title>Another Stick</title>
    <ask>Every night the wisps from {$ruin} leave kindling at the door of {shop(giver)}. It was pleasant at first. We now go in by the window. Somebody must once have sent them for firewood, and never said how much.</ask>
    <ask voice="weary">Sticks. Every morning, more sticks. The wisps bring them from {$ruin} and stack them against {shop(giver)}, and I spend till noon finding the door. I have tried saying thank you. It encourages them.</ask>
    <ask voice="precise">The wisps of {$ruin} deliver, on average, four hundred sticks a night to {shop(giver)}. We use six. By my reckoning the building will be lost to view in the autumn.</ask>
    <way label="There must be a word that stops them.">
      <step kind="persuade" to="other" label="You know something about those sticks.">
        <task>Persuade {full(other)}, who has gone rather quiet, to talk about firewood.</task>
        <reply>They used to come here. The first landlord told the pot-boy to keep them coming till he said when, and then dropped dead. I couldn't find the word, so I moved our old boot-scraper to {first(giver)}'s door. They go by the scraper.</reply>
      </step>
      <step kind="clear" label="Say when">
        <task>Go to {$ruin} and say what the landlord never did.</task>
        <reply>You try Stop, and Enough, and That will do. Then you say, When. There is a clatter of four hundred sticks, and a long, contented sigh.</reply>
      </step>
      <change kind="value" by="15"/>
      <change kind="mood" by="15"/>
      <change kind="tie" with="other" as="rival"/>
      <thanks>We have a door! It's green. And I have been round to {first(other)} about that boot-scraper, which I was given for my birthday.</thanks>
    </way>
    <way label="First, let's sell what they have brought.">
      <step kind="make" item="charcoal" count="2" to="other" label="A sample. There is a good deal more.">
        <task>Make two lots of charcoal, and show {full(other)} what the heap could be.</task>
        <reply>I'll take all there is. It's odd, we've a standing order for kindling in our oldest book, and it has never once come. I suppose the street was renumbered.</reply>
      </step>
      <step kind="clear" label="Sign for the delivery">
        <task>Take word to {$ruin} that the firewood has reached the inn.</task>
        <reply>You tell them that it has arrived, and was just what was wanted. They go out one by one. The last puts down its stick, thinks, and straightens it.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="value" who="other" by="10"/>
      <thanks>Paid by the cartload! It's the best year that we have had. This morning I had to go out and look for a stick, and I hardly knew how.</thanks>
    </way>
  </plot>

  <plot id="haunt_long_weight" conflict="haunting" pays="blueprint">
    <title>A Long Weight</title>
    <title>Striped Paint</title>
    <ask>It's a custom at {shop(giver)} to send each new apprentice for something that doesn't exist. A long weight, a left-handed basket. I have sent a few myself. Nobody considered that those errands can't be finished. They are all out at {$ruin}, and they have started coming back to ask.</ask>
    <ask voice="wry">For generations {shop(giver)} has sent its beginners out for striped paint and the like, and how we laughed. Every one of those errands is now a wisp at {$ruin}. They queue at the foot of my bed, looking willing.</ask>
    <ask voice="blunt">We used to send apprentices for daft things. Long weights. Glass nails. Now the wisps from {$ruin} turn up every night, still looking. Joke's over. End it.</ask>
    <way label="Then the things will have to exist.">
      <step kind="make" item="iron" count="1" label="One long weight.">
        <task>Make a bar of iron, as long as may be, and show it to {full(giver)}.</task>
        <reply>That's a weight, and it's long. I feel as though a friend had died. I'll do the striped paint, I think I see how, if you freeze it.</reply>
      </step>
      <step kind="clear" label="Fill the orders">
        <task>Take the impossible goods to {$ruin}, and lay the wisps.</task>
        <reply>Each wisp takes its item, with an air of having known all along that it would be somewhere. The oldest gets the long weight, and has had one.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="trait" id="curiosity" by="10"/>
      <thanks>Peace! And I put the spares in the window, and every apprentice in the province is being sent here and going home with one. Their masters have to pay up. It's a very steady line.</thanks>
    </way>
    <way label="Somebody has to tell them it was a joke.">
      <step kind="ask" count="2" label="Were you ever sent for a long weight?">
        <task>Ask two people in {town(giver)} how it felt.</task>
        <reply>I knew perfectly well. I went fishing. It was the only afternoon off I had in seven years.</reply>
        <reply>Everybody knows. You say Right away, and go and lie in a field. The only one who ever really looked was {first(giver)}. Three days, and came back crying.</reply>
        <reply>Oh, ours were never real errands, we didn't mean to do them. It takes somebody very earnest to leave a wisp. {first(giver)} was sent eleven times.</reply>
      </step>
      <step kind="clear" label="Tell them they looked very hard">
        <task>Go to {$ruin}, and let the wisps off.</task>
        <reply>Now that you look, they all have {first(giver)}'s walk. You tell them that there was no such thing, and that nobody could have looked harder. They take the second part with them.</reply>
      </step>
      <change kind="mood" by="25"/>
      <change kind="trait" id="fellowship" by="10"/>
      <thanks>All mine? I did think that the glass nails might be real. Well. The next apprentice is to be given an afternoon off, and told that that's what it is.</thanks>
    </way>
  </plot>

  <plot id="haunt_penny_a_look" conflict="haunting">
    <title>Wisps Nightly</title>
    <title>Fresh Every Evening</title>
    <ask>There used to be three wisps at {$ruin}, and one hardly noticed. Now there are dozens, and they overflow into {shop(giver)} and fidget with things. They are such silly ones, too. One spent all night nearly fetching a spoon. Where are they coming from?</ask>
    <ask voice="gossipy">Now, I say nothing. But {$ruin} is suddenly heaving with wisps, they're all over {shop(giver)} at night, and {full(other)} is doing guided walks at a penny a head and has a new hat. I only put the things side by side.</ask>
    <ask voice="florid">A plague of lights, go-between! They pour from {$ruin} and swarm through {shop(giver)}, and not one has a tragic bearing. They potter! I could endure to be haunted, but not by trifles.</ask>
    <way label="I'll stop them at the source.">
      <step kind="ask" count="2" near="other" label="Has anyone sent you on an errand lately?">
        <task>Ask two people in {town(other)} who is leaving so much undone.</task>
        <reply>{first(other)} gives me a halfpenny to go for a spoon and think better of it. I do six or seven of an evening.</reply>
        <reply>I'm on piecework at {shop(other)}, not posting letters. You have to really mean to, that's the skill.</reply>
        <reply>The visitors complained that three wasn't enough for a penny. So now we all go round to the inn and get sidetracked.</reply>
      </step>
      <step kind="persuade" to="other" label="You are breeding them.">
        <task>Persuade {full(other)} to give up making wisps.</task>
        <reply>I've been meaning to stop. I set out to, on Monday, and... oh dear. That will be the big one. Very well, I'll do it now, while you watch.</reply>
      </step>
      <step kind="clear" label="Fetch the spoon">
        <task>Lay the wisps of {$ruin}.</task>
        <reply>You fetch nineteen spoons, post a blank letter and see about a dog. It is the least interesting night of your life, and at the end of it the ruin is dark.</reply>
      </step>
      <change kind="mood" by="20"/>
      <change kind="value" by="10"/>
      <change kind="value" who="other" by="-10"/>
      <thanks>Everything was where I left it this morning. {first(other)} has sold the hat, or at any rate has set out to.</thanks>
    </way>
    <way label="Sightseers might pay more to see them go.">
      <step kind="deliver" to="other" thing="a bill for a Grand Last Night" label="Half the takings, and we say nothing.">
        <task>Put it to {full(other)}, who shows visitors round {$ruin}.</task>
        <reply>You know that I make them, then? Sending people for spoons and calling them back? It's a relief, really. I haven't been able to get anything actually brought to me for months.</reply>
      </step>
      <step kind="fetch" item="candle" count="2" to="other" label="Footlights.">
        <task>Bring {full(other)} two candles for the performance.</task>
        <reply>Sold out, at sixpence. Do the spoons first, and work up to the one who was going to apologise to her sister.</reply>
      </step>
      <step kind="clear" label="Give the performance">
        <task>Lay the wisps of {$ruin}, before an audience.</task>
        <reply>As the wisps wink out, the crowd grows thoughtful. Several people leave before the end, walking quickly, like those who have remembered something.</reply>
      </step>
      <change kind="value" by="15"/>
      <change kind="value" who="other" by="10"/>
      <thanks>Quiet nights and half the gate! And a man came in today and returned a thing that he borrowed before I was born.</thanks>
    </way>
  </plot>

  <plot id="haunt_other_end" conflict="haunting" pays="blueprint">
    <title>Hold This a Moment</title>
    <title>The Other End</title>
    <ask>I was passing {$ruin} when a wisp handed me the end of a measuring tape, and went off with the rest. One doesn't like to let go. That was in spring. I have it tied to my belt, and it goes out under the door, and every so often it tugs.</ask>
    <ask voice="dreamy">A wisp at {$ruin} gave me the end of a tape to hold, months ago, and drifted away unrolling it. At night I can feel it going over hills. It's rather lovely, but I can't turn round twice in the same direction, and I am so tired.</ask>
    <ask voice="precise">Since the ninth of last month I have been nought. A wisp from {$ruin} gave me that end of a Surveyor's tape, and has not returned with the other. I wish to know what is being measured, and when I may put it down.</ask>
    <way label="I'll follow the tape.">
      <step kind="visit" at="outpost" label="Follow the tape">
        <task>Follow the tape as far as {$outpost}.</task>
        <reply>It goes twice round the landmark, off over the horizon, and comes back from the opposite side, heading for {$ruin}. Somebody is checking the size of everything.</reply>
      </step>
      <step kind="clear" label="Write down the figure">
        <task>Find the far end at {$ruin}, and lay the wisps.</task>
        <reply>The wisp has had the answer for weeks, and nobody to call it out to. You write it down. Beside it on the wall is the figure from before the folding, and the world has come out four inches bigger.</reply>
      </step>
      <change kind="mood" by="25"/>
      <change kind="trait" id="curiosity" by="15"/>
      <thanks>It went slack at teatime, and I fell over. Four inches? That will be when I leaned out for the milk. Don't tell anyone. It's nice to think that there's a bit extra.</thanks>
    </way>
    <way label="Anything could hold a tape. I'll get you a peg.">
      <step kind="fetch" item="nails" count="1" label="Stand still while I transfer you.">
        <task>Bring {full(giver)} some nails, to fix the tape to the doorstep of {shop(giver)}.</task>
        <reply>Oh, my back. Oh, that's wonderful. Is it all right, do you think? It has stopped tugging. It feels rather as if it were writing something down.</reply>
      </step>
      <step kind="clear" label="Call out All fast">
        <task>Tell the wisps of {$ruin} that the end is fixed.</task>
        <reply>That was all they needed: one point that would keep still. They scratch a last line on the wall and go out. It says that all distances are henceforth from {shop(giver)}.</reply>
      </step>
      <step kind="deliver" to="other" thing="a rubbing of the Surveyors' last line" label="Your milestone is wrong.">
        <task>Show the ruling to {full(other)}.</task>
        <reply>But they've always been measured from my pump! It's on the tankards! And now I'm merely near somewhere.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="value" who="other" by="-5"/>
      <thanks>People come just to stand on the step and be no distance from anything. Then they feel that they ought to spend something.</thanks>
    </way>
  </plot>

  <plot id="haunt_orange_wisp" conflict="haunting">
    <title>The Answer Is</title>
    <title>One of Yours</title>
    <ask>There's a wisp from {$ruin} with a streak of orange round its neck, so I think it is one of yours. It comes to my window every night, clears its throat, and says, The answer is. Then it goes away. I never asked anything. I'm going out of my mind.</ask>
    <ask voice="blunt">Wisp from {$ruin}. Wears a scarf like yours. Comes at two in the morning, says The answer is, and stops. Your trade, your mess.</ask>
    <ask voice="warm">I hardly like to say it to you, dear, but there's a wisp from {$ruin} in a little orange scarf. It comes to my window and says, The answer is, and then it can't go on. I think some poor go-between never got there. It breaks my heart nightly.</ask>
    <way label="I'll finish the message. We do that for each other.">
      <step kind="clear" label="Take over the errand">
        <task>Lay the wisps of {$ruin}, and relieve the orange one.</task>
        <reply>It looks at your scarf, and sags with relief. Where it stood is a slip of paper, sixty years old, for a young man who lodged where {first(giver)} sleeps. It says No. The go-between hadn't the heart.</reply>
      </step>
      <step kind="deliver" to="other" thing="a sixty-year-old No" label="Is he still alive?">
        <task>Ask {full(other)} where the young man can be found.</task>
        <reply>That's Grandfather. He got tired of waiting for an answer and went round himself, and she was so embarrassed that she said yes. Fifty-one years, they had. I'll sign for it, and then I think I'll light the fire with it.</reply>
      </step>
      <change kind="mood" by="25"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>So there's a whole family that only exists because somebody dawdled. I slept right through. If you are ever given a No for me, do take the long way.</thanks>
    </way>
    <way label="It may only need to be asked something.">
      <step kind="fetch" item="paper" count="1" label="Write down a question. Any question.">
        <task>Bring {full(giver)} paper, to put a question to the wisp.</task>
        <reply>I've put, Is it too late for me to make something of myself? I meant to put something about the weather. No, take it, it's done now.</reply>
      </step>
      <step kind="clear" label="Read out the question">
        <task>Take the question to {$ruin}, and lay the wisps.</task>
        <reply>The orange wisp has carried a No for sixty years, and could never bear to say it. It hears the question through. You have never seen a light so happy. No, it says, and goes out.</reply>
      </step>
      <change kind="mood" by="20"/>
      <change kind="value" by="10"/>
      <change kind="trait" id="leadership" by="15"/>
      <thanks>It said no? Just like that, as if it was sure? Well. Well, then. I have one or two ideas for {shop(giver)}, as it happens.</thanks>
    </way>
  </plot>

  <plot id="haunt_night_shift" conflict="haunting">
    <title>Showing Me Up</title>
    <title>The Night Shift</title>
    <ask>Something comes from {$ruin} at night and finishes whatever I have left undone at {shop(giver)}. It does it better than I do. People have begun asking for the night work specially. Wisps aren't supposed to finish things, are they? I want it stopped while I still have a name.</ask>
    <ask voice="grand">I am being assisted, and I resent it. Each night a light comes down from {$ruin} and completes my work at {shop(giver)}, with small corrections. I have not been corrected since I was eleven.</ask>
    <ask voice="anxious">I leave things half done at night, and in the morning they're done, beautifully, and there's been a light at the window. It must be from {$ruin}. What if {shop(giver)} finds out that it doesn't need me? What if the wisp wants the job?</ask>
    <way label="I'll lay the wisps, and we'll see.">
      <step kind="clear" label="Look for a handy one">
        <task>Lay the wisps of {$ruin}.</task>
        <reply>They are the usual sort, and could not finish a biscuit. But somebody has been sitting here among them, with a lantern, practising. The dinner tin is marked {first(colleague)}.</reply>
      </step>
      <step kind="persuade" to="colleague" label="There are no wisps left to blame.">
        <task>Persuade {full(colleague)} to own up to the night work.</task>
        <reply>I asked once if I could try, and {first(giver)} said perhaps when I was ready. So I went and got ready. Then I didn't know how to bring it up. Was it really all right? The corners?</reply>
      </step>
      <change kind="value" by="15"/>
      <change kind="content" who="colleague"/>
      <change kind="tie" with="colleague" as="friend"/>
      <thanks>{first(colleague)}! And I've been leaving out saucers of milk. {he(colleague)} is to do it by daylight from now on, and show me how {he(colleague)} gets those corners.</thanks>
    </way>
    <way label="Leave it something that can't be done.">
      <step kind="sabotage" of="giver" label="Set the trap">
        <task>Rig the workbench at {shop(giver)} with a hopeless job and a bag of flour.</task>
        <reply>You lay out two pieces that cannot possibly fit, and dust the floor. When you look again they fit. The footprints are {first(colleague)}'s, and there is a note: Please don't tell. I only like it when nobody's watching.</reply>
      </step>
      <step kind="clear" label="Lay the innocent">
        <task>Lay the wisps of {$ruin}, so as to have something to report.</task>
        <reply>They had nothing to do with it, but they are glad to go. You work out a form of words that is true.</reply>
      </step>
      <step kind="fetch" item="candle" count="1" to="colleague" label="Use a smaller light, and leave in one mistake.">
        <task>Slip {full(colleague)} a candle that won't show at the window.</task>
        <reply>A mistake? On purpose? I suppose I could do one of {first(giver)}'s. Thank you. It's the best part of my day, the night.</reply>
      </step>
      <change kind="mood" by="20"/>
      <change kind="mood" who="colleague" by="15"/>
      <change kind="trait" id="vanity" by="15"/>
      <thanks>No more lights. And do you know, I find in the mornings that I've got further than I thought, and in my own style. It was only a matter of confidence.</thanks>
    </way>
  </plot>
</game>
