<?xml version="1.0" encoding="UTF-8"?>
<!-- The supper. The player may leave it and come back, so the box can still be found. -->
<game>
  <scene id="supper" music="supper" name="The Choosing Supper" image="art/scenes/supper.svg">
    <text if="has(box)">Seven cities sit at trestles under the lanterns, being good about it in advance. At your place are seven empty dishes and a stool that you have outgrown. Whichever of the seven things you use now, its city will be home. The biscuit box is on your knees, and for once nobody is shouting.</text>
    <text>Seven cities sit at trestles under the lanterns, being good about it in advance. At your place are seven empty dishes and a stool that you have outgrown. Whichever of the seven things you use now, its city will be home. There is no hurry, they keep saying. Take a walk first, if you like.</text>
    <exit to="hill" label="Slip away to the old table" aliases="south s out back" area="50 515 230 85"/>
  </scene>

  <action id="ask_why" label="Ask why nobody said anything" at="supper" aliases="ask" area="28 335 165 175">
    <otherwise>"We rushed you last time," says the bathkeeper. "We all knew you at once. You stand on the side of one foot."

      You start to apologise for the seven things, and for the thirty years. The Lord Justice rules it out of order. You were seven, he says, and they were supposed to be the grown-ups.</otherwise>
  </action>
  <action id="ask_which" label="Ask Mrs Odgers which is which" at="supper" aliases="odgers which" area="700 360 100 160">
    <otherwise>"Tap for Rinse, whistle for Peal, snuffer for Tallow. Rubber's Whereas, spoon's Simmer, scissors Espalier, and the wool is Offing. There's no wrong one." She lowers her voice. "You did say you'd an answer of your own put by. Something to do with whistling at the waterfall. It's your supper."</otherwise>
  </action>

  <event id="endgame" requires="rinse_rebuilt peal_rebuilt tallow_rebuilt whereas_rebuilt simmer_rebuilt espalier_rebuilt offing_rebuilt">
    <text>The yellow wagon is waiting, with the carrier, Mrs Odgers, at the reins. You climb onto the tailboard without being told.

      You have all of it now. Seven homes, one for each day, and a birthday when you were to keep one and disappoint six. No things, no choosing: it had seemed watertight. You hid them, and lay down in the sacks, and woke on a wharf.

      The wagon tops the hill. Everyone is there, in the meadow, standing up.

      "We needn't do it," says the cook. "Only the Office wants an address for you, and we'd like to know where to send the soup."</text>
    <move to="supper"/>
  </event>

  <event id="end_rinse" item="tap" at="supper" ending="win" title="Monday's Child" image="art/endings/rinse.svg">
    <text>You take up the tap handle, and wait for six cities to fall down. Somebody passes the potatoes. That is all that happens, and it is all that would have happened then.

      They give you the room over the boilers, and all thirty green coats. You become Keeper of the Bath, whose one duty is to say when. It turns out that people will come a long way for this. Widowers come, and people who have been angry since a wedding. They sit in the copper tub with their knees up and tell you about it, and you let it run for as long as it needs to, and then you say the word.

      Your first night, you find that you have some thirty years of your own to get through. The bathkeeper sits outside the door with a warm towel and does not hurry you.

      "When," you say at last.

      "Ears," she says.</text>
  </event>
  <event id="end_peal" item="whistle" at="supper" ending="win" title="Here I Am" image="art/endings/peal.svg">
    <text>You take up the whistle. Peal is so moved that it is silent for nearly a second, and the other six cities, who had braced themselves, find that they are clapping.

      You lodge in the ninth belfry and go slightly deaf. Your old teacher takes you back to page one. By spring you are big enough for bells, and they finish the great one in the foundry with your chalk still inside it, spelling and all.

      You ring it every evening at the hour when children are called in. It has one thing to say. Then you stand with your hand on the warm bronze, and from across the valley come the answers: a gong, a foghorn, a saucepan, somebody's gavel, a sleepy shout from Tallow. Nobody goes to bed until all seven are counted.

      At the orphanage you used to hum three notes, over and over, and were told to stop. You had been saying it the whole time. They were only too far off to hear.</text>
  </event>
  <event id="end_tallow" item="snuffer" at="supper" ending="win" title="An Early Night" image="art/endings/tallow.svg">
    <text>You take up the snuffer. The delegation from Tallow has to be woken and told.

      They carry you home over the moor, and put a longer end on the little bed. You have always slept with your shoes pointing at the door, and a feeling that you ought to be somewhere. You had put it down to character. It had not occurred to you that a whole city was waiting up.

      In time you take over the lamplighter's round, going the other way, putting out. You know every candle by name. The skies above Tallow become famous, and astronomers come, and are asked to keep their voices down.

      But that is later. Tonight the old man lowers himself into the chair and opens his log. You can hear the pencil. It is a short entry, and when he has nodded off you lean over to read it.

      Wednesday, it says. All in.</text>
  </event>
  <event id="end_whereas" item="rubber" at="supper" ending="win" title="No Case to Answer" image="art/endings/whereas.svg">
    <text>You take up the rubber. Six cities waive their right of appeal.

      Whereas makes you Commissioner for Second Thoughts, with a window. Your first act is to send for your old files and put eleven villages and a canal back on the map. Several turn out to have been there all along, wondering about the post.

      Your second takes longer. Mr Crake stands on the carpet with his hat in his hands and an old census return in the hat. He has prepared a statement of forty pages. You ask to see the signature, and it is as you thought: a junior registrar would not have been trusted with ink.

      It takes four strokes. He looks for some time at the place where his name was.

      "And the child?" he says. "Who ran off with the things?"

      You have been putting that one off. You slide the rubber across the desk, and he does it for you, very neatly. Then you both have a biscuit.</text>
  </event>
  <event id="end_simmer" item="spoon" at="supper" ending="win" title="Needs Salt" image="art/endings/simmer.svg">
    <text>You take up the spoon. "Thank heaven," says the bathkeeper of Rinse, "look how thin," and you realise that the other six had been hoping somebody would feed you.

      You resume your duties as Chief Taster. The two cushions are removed, and later, as you fill out, the arms of the chair. You make one change to the constitution: meals begin when they are hot, whoever is missing, and a plate is kept in the oven. It is surprising how many people turn up, once they know that nobody is starving on their account.

      The table gets longer. By the third summer it reaches the crossroads, and the other cities have only to bring chairs.

      One Friday the cook, who is very old now, holds out the spoon and asks what it needs. You taste it carefully. You think of thirty years of dinners for one.

      "Nothing," you say.

      She has to go and stand in the pantry.</text>
  </event>
  <event id="end_espalier" item="scissors" at="supper" ending="win" title="The Other Half of the Haircut" image="art/endings/espalier.svg">
    <text>You take up the scissors, and the old gardener has a towel round your neck before the applause is over. He had done only the left side when they called you to supper. You have always wondered why it grew like that.

      You learn the trade. He shows you how a pear tree will try to go every way at once, and how you choose one bud and cut the rest, and it does not die of it. You say that this seems hard on the rest. He takes you round behind the shed, where he has stuck every cutting he ever made into a pot. There are thousands, all doing nicely.

      So that autumn you go round with the barrow and plant one against a south wall in each of the other six cities. They need a good deal of looking at. You have to call about once a week.

      On Saturdays he measures you against the doorpost. No change, he says, with deep content.</text>
  </event>
  <event id="end_offing" item="wool" at="supper" ending="win" title="The End of the Ball" image="art/endings/offing.svg">
    <text>You take up the wool, and confess that you are not sure you can stay anywhere. You have had no practice.

      "Who said stay?" says the pilot.

      They give you a small tarred house with a sail. You write to the Office, resigning from Deletions, and set out to look for the other places that have stopped answering letters. There are a great many. You find an island that has been holding its breath, and a town that went indoors after a remark. Usually it is some little thing, and usually a child knows where.

      The bowline has been let out to fit your wrist. The red thread runs back over the stern, across all that water, to a thumb. You never do come to the end of the ball.

      Some evenings, a long way out, you feel two tugs. You used to think that being looked for was a kind of trouble you were in. You put the helm over, and are home by Sunday.</text>
  </event>
  <event id="end_someday" item="box" at="supper" ending="win" title="Someday, Comes After Sunday" image="art/endings/someday.svg">
    <text>The eleven knots take a while. Inside is one sheet of sum paper, and you read it out.

      NO THANK YOU. I LIKE IT HOW IT IS. IF YOU MISS ME ON THE OTHER DAYS YOU COULD COME TOO.

      Nobody speaks. Seven cities look at one another, across tables they have shared only once before.

      "It never crossed our minds," says the Lord Justice.

      Mr Crake asks for your Form 9. He turns it over, rules seven lines on the back, and writes Address at the top. His hand shakes, but the lines are straight.

      On Monday the wagon takes you to Rinse, with half the valley walking behind, carrying towels. It is tiring, all that visiting, and people begin leaving things at the crossroads to save the trip: a bell, an oven, a few beds. Pear trees get planted. Offing digs a canal.

      When the Office next sends someone, she finds a city that is not on the map, with everything pushed close together. She asks what it is called. You spell it for her, correctly, first time.</text>
  </event>
</game>
