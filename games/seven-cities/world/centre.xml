<?xml version="1.0" encoding="UTF-8"?>
<!-- The crossroads and Table Hill, with the opening and the way to the box. -->
<game>
  <!-- How many cities stand again. -->
  <var id="built" start="0" min="0" max="7"/>

  <scene id="crossroads" name="The Crossroads" image="art/scenes/crossroads.svg">
    <text if="$built == 7">All four roads have fresh wheel marks, and every one of them turns up Table Hill. The signpost has been washed, oiled and furnished with a footnote. From the north come bells, from the south a smell of onions. Even the carrier's shelter has been swept.</text>
    <text if="$built == 6">Six arms of the signpost have been repainted, and a pot and brush stand ready under the seventh. North for Peal and Tallow, east for Rinse and Offing, south for Simmer and Espalier, west for Whereas. Trestles are going up Table Hill, carried by people who tell you, unasked, that it is nothing to do with anything.</text>
    <text if="$built == 5">You have to wait for a gap in the traffic. North for Peal and Tallow, east for Rinse and Offing, south for Simmer and Espalier, west for Whereas. Two carters have locked wheels outside the shelter and are having the first quarrel here for thirty years, slowly, to make it last. On Table Hill somebody is counting chairs.</text>
    <text if="$built == 4">The pothole has been filled in. You step over it anyway. North for Peal and Tallow, east for Rinse and Offing, south for Simmer and Espalier, west for Whereas. Children have come out to play round the shelter and up Table Hill, and the game is hide and seek, with a new rule that everybody says where they are going.</text>
    <text if="$built == 3">There is a queue at the carrier's shelter, with nowhere particular to go as yet. North for Peal and Tallow, east for Rinse and Offing, south for Simmer and Espalier, west for Whereas. As you pass, all of it takes an interest in Table Hill. One woman has got a tape measure half out of her bag, and is looking at your shoulders.</text>
    <text if="$built == 2">The grass down the middle of the roads has been trodden flat. North for Peal and Tallow, east for Rinse and Offing, south for Simmer and Espalier, west for Whereas. On the step of the shelter, facing Table Hill, someone has left a glass of milk, and someone else has left a slightly larger one.</text>
    <text if="$built gt 0">Four roads meet under a signpost with seven arms. North for Peal and Tallow, east for Rinse and Offing, south for Simmer and Espalier, west for Whereas. Someone has been by since you last looked, and pulled the ivy off the carrier's shelter. A path climbs Table Hill.</text>
    <text>Four roads meet under a signpost with seven arms. North for Peal and Tallow, east for Rinse and Offing, south for Simmer and Espalier, west for Whereas. Grass grows down the middle of them all. There is a carrier's shelter, and behind it a path climbs a small round hill with a table on top.</text>
    <layer image="art/events/shelter-ivy.svg" if="$built == 0"/>
    <layer image="art/events/carrier-note.svg"/>
    <exit to="moor" label="North to the moor" aliases="north n" area="420 310 110 110"/>
    <exit to="bridge" label="East to the bridge" aliases="east e" area="850 430 110 85"/>
    <exit to="lane" label="South down the lane" aliases="south s" area="370 510 270 90"/>
    <exit to="tollgate" label="West to the tollgate" aliases="west w" area="0 400 150 90"/>
    <exit to="hill" label="Up Table Hill" aliases="up u" area="590 190 180 130"/>
    <exit to="shelter" label="Into the carrier's shelter" aliases="in inside" area="655 325 160 130"/>
  </scene>

  <scene id="shelter" name="The Carrier's Shelter" image="art/scenes/shelter.svg">
    <text>Three walls, a tin roof and a bench. A timetable hangs behind cracked glass, next to a notice that has been rained on for thirty years. At one end of the bench somebody has nailed a wooden step, so that a very short passenger could get up without being lifted.</text>
    <exit to="crossroads" label="Out to the crossroads" aliases="out outside" area="0 180 205 300"/>
  </scene>

  <scene id="hill" name="Table Hill" image="art/scenes/hill.svg">
    <text if="done(endgame)">The old stone table has been let off tonight, being far too small for the numbers. Seven chairs and a stool stand round it under the walnut tree. The noise is coming from the meadow just beyond, where they are keeping your place and pretending not to watch the path.</text>
    <text>A stone table stands under a walnut tree, on a base as solid as a bread oven. It has seven chairs and one high stool. Seven shallow dishes are carved in the top, all within reach of the stool, all empty. The whole slab tilts a little; anything round would roll straight off. Words run along the rim.</text>
    <layer image="art/events/meadow-lanterns.svg" if="done(endgame)"/>
    <exit to="crossroads" label="Down to the crossroads" aliases="down d" area="160 485 145 115"/>
    <exit to="under_table" label="Under the table" aliases="under in" if="done(marble_rolls)" area="400 445 200 85"/>
    <exit to="supper" label="Over to the supper" aliases="meadow north n" if="done(endgame)" area="25 285 200 120"/>
  </scene>

  <scene id="under_table" music="underground" name="Under the Table" image="art/scenes/under_table.svg">
    <text if="done(handle_drawn)">The hollow under the table is as cramped as ever, but the chalk door now stands ajar, with an inch of yellow light down one side. You have decided against mentioning this in your report. Steps lead down, cut for legs about half the length of yours.</text>
    <text>The base of the table is hollow. From here a person could see fourteen grown-up knees and hear everything that was said about them. On the back wall is a door, drawn in chalk, with hinges, a number 8 and a letterbox. The artist was called away before getting to the handle.</text>
    <layer image="art/events/door-open.svg" if="done(handle_drawn)"/>
    <exit to="hill" label="Crawl out" aliases="out up u" area="50 180 250 300"/>
    <exit to="someday" label="Through the chalk door" aliases="down d in door" if="done(handle_drawn)" area="535 195 170 280"/>
  </scene>

  <scene id="someday" name="Someday" image="art/scenes/someday.svg">
    <text>Among the walnut roots lies an eighth city, four feet across. It has thimble bells, a sardine tin harbour, candle ends, a bathhouse made from a soap dish. Bits of all seven have been pushed together so that nobody has far to walk. A luggage label gives its name as SOMEDAY, COMES AFTER SUNDAY. It is the only city here that never fell down.</text>
    <exit to="under_table" label="Back up the steps" aliases="up u out" area="35 125 140 320"/>
  </scene>

  <item id="form" name="Form 9" image="art/items/form.svg" held="true" aliases="paper">
    <text if="$built gt 0">Notice of Discontinuance of a Place. Places listed: 7. Places since crossed out, on the ground that somebody there waved at you: {$built}.</text>
    <text>Notice of Discontinuance of a Place. It has a box for the reason, a quarter of an inch wide.</text>
    <otherwise if="at(supper)">You put it under the short leg of the trestle. It is the first time a Form 9 has been known to help. You retrieve it, from habit.</otherwise>
    <otherwise if="at(whereas)">Whereas has enough paper. It would be like bringing a glass of water to a shipwreck.</otherwise>
    <otherwise if="at(lost_property)">The slot takes one look and returns it. Tickets only.</otherwise>
    <otherwise>You uncap your pen and find the dotted line. Your hand, which has discontinued eleven villages and a canal, declines.</otherwise>
  </item>

  <item id="bun" name="Travel bun" image="art/items/bun.svg" found="shelter" aliases="cake" area="700 330 80 80">
    <text>Baked for long journeys, and so far equal to it. One of the currants may be a rivet.</text>
    <otherwise if="at(simmer) and not done(simmer_rebuilt)">Simmer has food enough. What it lacks is somebody to take the first mouthful, and this is no bun to begin on.</otherwise>
    <otherwise if="at(simmer)">A baker turns it over, finds her own mark, and asks you quietly to take it away.</otherwise>
    <otherwise if="at(offing) or at(strand)">A gull lands, looks the bun over, and remembers an appointment.</otherwise>
    <otherwise if="at(peal) or at(foundry)">You rap it with a knuckle. B flat.</otherwise>
    <otherwise if="at(supper)">Crake offers you fourpence for it, as building material.</otherwise>
    <otherwise>You try a corner. The bun wins.</otherwise>
  </item>

  <item id="box" name="Biscuit box" image="art/items/box.svg" found="someday" aliases="tin" area="686 464 90 90">
    <text>A tin box with a lighthouse on the lid, tied up in eleven knots. The label says MY ANSER. TO BE OPENED AT SUPPER WHEN EVERYBODY HAS STOPPED SHOUTING.</text>
    <otherwise>The label says at supper, with everybody there. You have always been good about labels.</otherwise>
  </item>

  <!-- The hint line, at the one place that every errand passes: first what is in hand, then what is still to find. -->
  <action id="read_tag" label="Read the carrier's note on the signpost" at="crossroads" aliases="note signpost" area="285 325 90 90">
    <otherwise if="$built == 7 and has(box)">A parcel label, in fresh pencil. "You have everything, dear. They are keeping it hot. Wipe your face. H. Odgers."</otherwise>
    <otherwise if="$built == 7">A parcel label, in fresh pencil. "All seven delivered. If you have never whistled at the waterfall, or followed up what you found there, I should do it before you sit down. Supper has waited longer. H. Odgers."</otherwise>
    <otherwise if="has(whistle) and not done(peal_rebuilt)">A parcel label, in fresh pencil. "Whistle, tin, one. There is a city up north that has not dropped a pin in thirty years, in case it should miss that. H. Odgers."</otherwise>
    <otherwise if="has(rubber) and not done(whereas_rebuilt)">A parcel label, in fresh pencil. "Rubber, India, bitten. For the west road. All that paper, and only the one line of it wants attention. H. Odgers."</otherwise>
    <otherwise if="has(wool) and not done(offing_rebuilt)">A parcel label, in fresh pencil. "Wool, red, one ball. It is not for knitting. Think who has gone a long way out, and has no way of knowing when to come in. H. Odgers."</otherwise>
    <otherwise if="has(spoon) and not done(simmer_rebuilt)">A parcel label, in fresh pencil. "Spoon, small. URGENT, PERISHABLE. There are four thousand people down the lane being polite. H. Odgers."</otherwise>
    <otherwise if="has(snuffer) and not done(tallow_rebuilt)">A parcel label, in fresh pencil. "Nightcap, brass. North, and then toward the glare. It is a long way past somebody's bedtime. H. Odgers."</otherwise>
    <otherwise if="has(scissors) and not done(espalier_rebuilt)">A parcel label, in fresh pencil. "Scissors, one pair. Carry them points down, and do not run. The appointment was for a Saturday, and they have kept the chair. H. Odgers."</otherwise>
    <otherwise if="has(tap) and not done(rinse_rebuilt)">A parcel label, in fresh pencil. "Handle, HOT. Follow the soap upstream. The heron has asked me to mark this one urgent. H. Odgers."</otherwise>
    <otherwise if="has(ticket)">A parcel label, in fresh pencil. "Tickets are honoured at Whereas, down the steps. They never throw anything away there. It is what is the matter with them. H. Odgers."</otherwise>
    <otherwise if="has(magnet) and not done(tap_fished)">A parcel label, in fresh pencil. "That magnet has not had a day's fishing in years. Try the tarn, over the moor, and do not lean out. H. Odgers."</otherwise>
    <otherwise if="has(oilcan) and not done(locker_opened)">A parcel label, in fresh pencil. "If that is oil I can smell, my old wagon is in the yard by the tollgate. It has had a rattle under the seat since the night of the Supper. H. Odgers."</otherwise>
    <otherwise if="done(chart_studied) and lies(spoon, wreck)">A parcel label, in fresh pencil. "Now that you know the way over the sands, you might see who has been keeping house in the wreck. Mast in line, remember. H. Odgers."</otherwise>
    <otherwise if="lies(wool, foundry)">A parcel label, in fresh pencil. "Seven small things went missing, and each was put in some other city's cupboard. So go indoors, dear, wherever there is an indoors. The bell foundry at Peal would do for a start. H. Odgers."</otherwise>
    <otherwise if="lies(rubber, pantry)">A parcel label, in fresh pencil. "Nobody at Simmer has opened the prunes in thirty years. I do not blame them, but it does make you think. H. Odgers."</otherwise>
    <otherwise if="not done(ticket_found)">A parcel label, in fresh pencil. "They wash everything at Rinse and never turn out a pocket. The coats are up the ladder. H. Odgers."</otherwise>
    <otherwise if="lies(magnet, school)">A parcel label, in fresh pencil. "The schoolhouse by the tollgate was doing magnets when it stopped. I do not suppose anyone put the apparatus away. H. Odgers."</otherwise>
    <otherwise if="not done(chart_studied)">A parcel label, in fresh pencil. "There is a flag in the porthole of that wreck, and it was never the captain's. Do not try the sand until you have been in the pilot house at Offing. H. Odgers."</otherwise>
    <otherwise if="lies(snuffer, heart)">A parcel label, in fresh pencil. "Nobody has been to the middle of the maze since. The way is on the wall of the potting shed at Espalier, in cross-stitch. H. Odgers."</otherwise>
    <otherwise>A parcel label, in fresh pencil. "One thing is stuck fast in my old wagon, and the last oil in the valley is under Tallow. I would fetch it myself, but my boots squeak, and they have only just got off. H. Odgers."</otherwise>
  </action>
  <action id="read_timetable" label="Read the timetable" at="shelter" aliases="timetable" area="350 150 172 210">
    <otherwise>THE LODGER'S WEEK. Monday, Rinse, for a bath. Tuesday, Peal, for music. Wednesday, Tallow, for an early night. Thursday, Whereas, for sums. Friday, Simmer, for feeding up. Saturday, Espalier, for a haircut. Sunday, Offing, for fresh air.

      Underneath: The child having been found at this crossroads, at an equal distance from all parties, all parties shall have a turn.</otherwise>
  </action>
  <action id="read_notice" label="Read the notice" at="shelter" aliases="notice" area="570 202 118 150">
    <otherwise if="$built == 7">The notice is still there. Across it, in seven different inks, people have written FOUND.</otherwise>
    <otherwise>LOST, on the night of the Choosing Supper, our LODGER, aged seven. Green coat. Cannot spell. Hums when thinking. Also missing, seven small household articles, which do not matter.

      You read it twice, and stop humming to turn up your collar.</otherwise>
  </action>
  <action id="read_rim" label="Read the rim of the table" at="hill" aliases="rim" area="320 360 340 82">
    <otherwise>HERE ON THE SEVENTH BIRTHDAY EACH CITY SHALL SET DOWN ONE THING THE CHILD KNOWS IT BY. WHICHEVER THE CHILD TAKES UP, THAT CITY SHALL BE HOME, AND THE OTHER SIX SHALL BE GOOD ABOUT IT.

      Lower down, in chalk, out of the rain: NO THINGS NO CHOOSING.</otherwise>
  </action>

  <event id="opening" at="crossroads">
    <text>The Office of Maps has sent you to delete seven cities. None has answered a letter in thirty years. Once you sign Form 9 they will be left off the next edition, and a Mr Crake will have them for gravel. One inhabitant apiece would save them, but nobody expects you to look hard.

      You are good at this work. You were found at seven years old on a wharf in the capital, with a fever that took everything before it, and the Office regards having no home town as a qualification.

      So it is odd that you stepped over that pothole before you saw it.</text>
  </event>

  <!-- Called by each rebuilding, so that memory returns in the same order whichever city comes first. -->
  <event id="remember" kind="repeat" on="call">
    <set var="built" to="$built + 1"/>
    <sound name="rebuilt"/>
    <text if="$built == 1">You cross one name off Form 9. There is no procedure for this.</text>
    <text if="$built == 2">That makes two. People keep starting to say something to you, and being nudged.</text>
    <text if="$built == 3">Three. From nowhere you remember the tailboard of a cart, and your boots not reaching the road.</text>
    <text if="$built == 4">Four. You remember running in the dark with your pockets clanking, and being sure it was a good plan.</text>
    <text if="$built == 5">Five. You remember climbing under some sacks, only until the shouting stopped.</text>
    <text if="$built == 6">Six. It was a green coat. The second button was a toggle. You sit down for a bit.</text>
    <text>Seven. Far off, on Table Hill, someone is lighting lanterns, and you can hear a cart on the road. It will meet you whichever way you go.</text>
  </event>

  <event id="marble_rolls" item="marble" at="hill">
    <text>You set the marble on the table. It thinks, rolls the length of the slab, drops onto a root and disappears through a curtain of ivy at the base. You hear it go on rolling, indoors. When you reach in after it your arm goes in to the shoulder. There is room under there for a person who does not mind about trousers.</text>
  </event>
  <event id="handle_drawn" item="chalk" at="under_table">
    <text>You draw a handle. It comes out lopsided, with a little tail where the circle fails to meet, exactly like the top of the 8. Then, since nobody is looking, you turn it.</text>
  </event>
</game>
