<?xml version="1.0" encoding="UTF-8"?>
<!-- The moor, with Peal (Tuesday) and Tallow (Wednesday). -->
<game>
  <scene id="moor" name="The Moor" image="art/scenes/moor.svg">
    <text if="done(peal_rebuilt) and done(tallow_rebuilt)">Dusk has settled on the heather and looks glad to be back. Peal is practising something in the west, and from the east a voice in a nightcap is asking whether it has to. The sheep have resumed their opinions. North, a thread of water falls into a tarn.</text>
    <text if="done(peal_rebuilt)">Bells roll over the heather from Peal in the west, and the sheep have begun answering back. In the east Tallow still glares on its ridge, so that every stone has a second shadow. A track goes north to where a thread of water falls into a tarn.</text>
    <text if="done(tallow_rebuilt)">With Tallow dark in the east, there are stars over the heather. To the west the towers of Peal still lean together without a sound, and the sheep on that side walk on tiptoe. A track goes north to where a thread of water falls into a tarn.</text>
    <text>Up here it is always about to be evening. To the west the towers of Peal lean together without a sound. To the east Tallow glares on its ridge, so that every stone has a second shadow. The sheep look tired and do not bleat. A track goes north to where a thread of water falls into a tarn.</text>
    <layer image="art/events/tallow-glare.svg" if="not done(tallow_rebuilt)"/>
    <exit to="peal" label="West to Peal" aliases="west w" area="20 165 230 150"/>
    <exit to="tallow" label="East to Tallow" aliases="east e" area="740 190 180 130"/>
    <exit to="tarn" label="North to the tarn" aliases="north n" area="440 200 140 150"/>
    <exit to="crossroads" label="South to the crossroads" aliases="south s" area="390 490 220 110"/>
  </scene>

  <scene id="peal" name="Peal" image="art/scenes/peal.svg">
    <music name="ruin" if="not done(peal_rebuilt)"/>
    <text>Forty belfries, and every bell tied up in a mattress. Straw lies deep in the streets. The masons put down their hammers so as to make no noise, and the towers have been falling ever since, as quietly as they can. From each window an ear trumpet points at the moor. An order is posted by the foundry door.</text>
    <exit to="moor" label="East to the moor" aliases="east e" area="805 310 150 190"/>
    <exit to="foundry" label="Into the bell foundry" aliases="in inside" area="405 385 88 120"/>
  </scene>

  <scene id="foundry" music="underground" name="The Bell Foundry" image="art/scenes/foundry.svg">
    <text>A bell the size of a cottage hangs over its casting pit, never finished. Beneath it stands a music stand, wound down as low as it will go, with a lesson book still open. Something is chalked inside the lip of the bell, where only a person hiding there would think to write.</text>
    <exit to="peal" label="Out to Peal" aliases="out outside" area="35 270 125 190"/>
  </scene>

  <scene id="tallow" name="Tallow" image="art/scenes/tallow.svg">
    <music name="ruin" if="not done(tallow_rebuilt)"/>
    <text>Every lamp in Tallow is lit, and has been for thirty years. They burned the oil, then the furniture, then the roofs. Wax has run down the streets and set in drifts as high as the door knockers. In the square one small bedside candle burns on a pillar, and all the rest seem to take their lead from it. The pillar has a plaque.</text>
    <exit to="moor" label="West to the moor" aliases="west w" area="25 305 140 185"/>
    <exit to="oil_cellar" label="Down to the oil cellar" aliases="down d in" area="758 380 128 165"/>
  </scene>

  <scene id="oil_cellar" music="underground" name="The Oil Cellar" image="art/scenes/oil_cellar.svg">
    <text>Empty vats go back into the hill, each with the date it ran dry. This was always the darkest place in Tallow, so here they put the small bed, with a quilt and a shelf for a candlestick. The lamplighter's log lies on the chair where somebody used to sit until the breathing slowed.</text>
    <exit to="tallow" label="Up to Tallow" aliases="up u out" area="30 45 160 440"/>
  </scene>

  <scene id="tarn" name="The Tarn" image="art/scenes/tarn.svg">
    <text if="done(tap_fished) and done(echo_answers)">The tarn lies black and level, with nothing left in it but the sky. Now that you know where to look, the ledge behind the waterfall is as plain as a front path. It is even worn a little in the middle, by someone who did not weigh much.</text>
    <text if="done(tap_fished)">The tarn lies black and level, with nothing left in it but the sky. At the far end a waterfall comes down the cliff with an oddly hollow note, like someone talking into a jug. Your cough comes back to you a moment late, and slightly improved.</text>
    <text>The water is very clear and cold enough to stop a watch. Two yards down, on a ledge, lies a small iron wheel with four spokes, well beyond the reach of your arm. At the far end a waterfall comes down the cliff with an oddly hollow note, like someone talking into a jug.</text>
    <layer image="art/events/sunken-tap.svg" if="not done(tap_fished)"/>
    <layer image="art/events/tarn-ledge.svg" if="done(echo_answers)"/>
    <exit to="moor" label="South to the moor" aliases="south s" area="560 520 190 80"/>
    <exit to="cave" label="Behind the waterfall" aliases="north n in waterfall" if="done(echo_answers)" area="540 110 100 240"/>
  </scene>

  <scene id="cave" music="underground" name="Behind the Waterfall" image="art/scenes/cave.svg">
    <text>A dry room with a wall of moving water. Chalk drawings go all round it at the height of your belt: seven houses, each with a face, each holding out two long arms. In the middle stands a very small person with fourteen hands, trying to reach them all. There is some writing by the floor.</text>
    <exit to="tarn" label="Out to the tarn" aliases="out south s" area="580 80 330 390"/>
  </scene>

  <item id="wool" name="Ball of red wool" image="art/items/wool.svg" found="foundry" aliases="yarn ball" area="754 462 80 80">
    <text>Oiled wool, smelling faintly of herring. One end is tied in a very good bowline, about the size of a child's wrist. However much you unwind, the ball gets no smaller.</text>
    <otherwise if="at(offing)">Everyone is in. You give it one small tug anyway, and all along the quay people look up.</otherwise>
    <otherwise if="at(strand) or at(wreck) or at(pilot_house)">The loose end lifts and points along the shore, toward the quay at Offing.</otherwise>
    <otherwise if="at(maze)">A classical approach. The hedge passes the end back to you, neatly coiled.</otherwise>
    <otherwise if="at(tarn)">It floats. Whoever tied that knot knew saltier water than this.</otherwise>
    <otherwise if="at(peal)">Peal has been wrapped up enough.</otherwise>
    <otherwise if="at(espalier)">Nothing in Espalier needs encouraging to hold on.</otherwise>
    <otherwise if="at(moor)">The sheep look at it, and then at you.</otherwise>
    <otherwise>You pay out a yard and tug. Nobody here is far enough away.</otherwise>
  </item>

  <item id="tap" name="Iron tap handle" image="art/items/tap.svg" aliases="handle wheel">
    <text>A four-spoked wheel with a square hole in the middle. The china button says HOT. There is still soap in the lettering.</text>
    <otherwise if="at(rinse)">The bathkeeper says that is quite enough water for one century.</otherwise>
    <otherwise if="at(loft) or at(bridge)">The right water, but too far from where it starts.</otherwise>
    <otherwise if="at(offing) or at(strand)">The sea does not turn off.</otherwise>
    <otherwise if="at(tallow)">Tallow could do with turning off, but it does not run on plumbing.</otherwise>
    <otherwise if="at(under_table)">It is a handle, certainly. The door would prefer one in its own medium.</otherwise>
    <otherwise if="at(tarn)">You look the waterfall over for a spindle. It seems to be meant to do that.</otherwise>
    <otherwise>You give it a half turn in the air. Nothing here has been left running.</otherwise>
  </item>

  <item id="oilcan" name="Oil can" image="art/items/oilcan.svg" found="oil_cellar" aliases="oil can" area="262 492 80 80">
    <text>The last spoonful of oil in Tallow, kept back so that a bedroom door should never squeak.</text>
    <otherwise if="at(tallow)">More oil is the one thing Tallow has already tried.</otherwise>
    <otherwise if="at(yard)">The hinges have had all they can drink.</otherwise>
    <otherwise if="at(offing) or at(strand)">The waters are not that troubled.</otherwise>
    <otherwise if="at(whereas)">The wheels of justice would need a barrel.</otherwise>
    <otherwise>The can says tock. Nothing here is rusted shut.</otherwise>
  </item>

  <item id="marble" name="Green marble" image="art/items/marble.svg" found="cave" area="538 478 72 72">
    <text>Green glass with a white twist. It has one chip, which your thumb finds without being told.</text>
    <otherwise if="at(hill)">It takes the same way down as before, into the ivy. You fetch it back.</otherwise>
    <otherwise if="at(someday)">You stand it on the steps of the matchbox town hall. It used to be mayor.</otherwise>
    <otherwise if="at(simmer) or at(school)">This one is dead level. The marble had a different table in mind.</otherwise>
    <otherwise>It rolls a few inches in the direction of Table Hill and waits to be picked up.</otherwise>
  </item>

  <action id="count_sheep" label="Count the sheep" at="moor" aliases="sheep count" area="265 450 125 95">
    <otherwise if="done(peal_rebuilt) and done(tallow_rebuilt)">You get as far as nine, and wake with heather printed on your cheek. One of them has been counting you.</otherwise>
    <otherwise if="done(tallow_rebuilt)">All asleep, in a heap, and impossible to tell apart. One begins to snore. The rest look toward Peal, and sit on it.</otherwise>
    <otherwise if="has(snuffer)">They have seen the snuffer. They form a line, unasked, and it points at Tallow.</otherwise>
    <otherwise if="done(peal_rebuilt)">They answer to their numbers now, hoarsely. They would trade it all for one dark night.</otherwise>
    <otherwise if="has(whistle)">The oldest ewe looks at your whistle, then west at Peal, and draws a breath that she has been saving.</otherwise>
    <otherwise>Eleven, twelve, umpteen, Gladys. You stop. That is not how the Office counts, and yet an elderly ewe has looked up.</otherwise>
  </action>
  <action id="read_order" label="Read the order" at="peal" aliases="order" area="495 395 80 90">
    <otherwise if="done(peal_rebuilt)">It has been pasted over with a concert bill. The programme is Everything, twice.</otherwise>
    <otherwise>BY ORDER. A child may be calling for help on the moor. No bell, hammer or conversation until we hear. The child knows to blow three notes if lost, and we shall not miss them through any noise of ours.</otherwise>
  </action>
  <action id="read_lesson" label="Look at the lesson book" at="foundry" aliases="lesson book" area="432 435 105 100">
    <otherwise>First Tunes for Six Holes. The open page has three notes, under the title Here I Am. The teacher has pencilled: Too small for bells as yet. Does well on tin. Breathe!</otherwise>
  </action>
  <action id="read_bell" label="Read the chalk in the bell" at="foundry" aliases="chalk bell" area="370 328 260 84">
    <otherwise>I PUT EVERYBODYS THING IN SOMEBODY ELSES PLACE. And further round, in a better mood: IF YOU WISSLE AT THE WATERFALL IT WISSLES BACK.</otherwise>
  </action>
  <action id="read_plaque" label="Read the plaque" at="tallow" aliases="plaque" area="432 432 96 88">
    <otherwise if="done(tallow_rebuilt)">It is too dark to read. Somebody nearby is snoring like a happy drain.</otherwise>
    <otherwise>WE LEFT A LIGHT ON. Below that, added later: AND ANOTHER, IN CASE. Below that, in a wandering hand: Nobody goes to bed until the Lodger has put this candle out in the usual way.</otherwise>
  </action>
  <action id="read_log" label="Read the lamplighter's log" at="oil_cellar" aliases="log" area="420 430 100 90">
    <otherwise>Wednesday. Lodger will not have the candle blown out, as it is rude. Must have its little hat put on and be told goodnight. Wednesday. The same. Wednesday. The same, and I am to say goodnight to it also.

      The later pages all say: Still up.</otherwise>
  </action>
  <action id="reach_in" label="Reach into the water" at="tarn" if="not done(tap_fished)" aliases="reach" area="325 450 170 90">
    <otherwise>You are four feet short and can no longer feel your elbow. The thing is iron, by the rust. It might be persuaded to come up by itself, if you had something attractive.</otherwise>
  </action>
  <action id="read_cave" label="Read the writing" at="cave" aliases="writing" area="110 400 285 80">
    <otherwise>I HAVE MADE A BETTER CITY AND MY ANSER IS IN IT. NOBODY KNOWS THE WAY BUT MY MARBEL. START HIM ON THE BIG TABEL. BRING CHORK.</otherwise>
  </action>

  <event id="tap_fished" item="magnet" at="tarn">
    <text>You let the magnet down on its string. It sways, noses along the ledge, and takes hold with a click that you feel in your teeth. Up comes the handle of a tap, a long way from any bath.</text>
    <give item="tap"/>
  </event>
  <event id="echo_answers" item="whistle" at="tarn">
    <text>You blow, and the waterfall blows back. The echo comes from behind it, with the ring of a small dry room. You follow the sound along the foot of the cliff, and there is a ledge going in.</text>
  </event>

  <event id="peal_rebuilt" kind="permanent" item="whistle" at="peal" image="art/events/glow.svg" lasting_image="art/scenes/peal-rebuilt.svg">
    <text>Your fingers pick three notes. They are thin and a bit flat, and every ear trumpet in the city swings round.

      Somebody coughs. Somebody says, "Was that..." Then a mattress bursts, and another, and the great tenor of Peal clears thirty years from its throat. The sound gets under the fallen stones and lifts them, course by course, in time. People climb out of the straw, bawling news at each other. An old music teacher stops in front of you with her mouth trembling.

      "You still don't breathe," she says, and hurries off.</text>
    <lasting_text>Forty belfries stand up straight, all talking. Feathers from the mattresses are still coming down. The people of Peal have thirty years of remarks to get through and are making them simultaneously, from balconies. The ear trumpets have been planted with geraniums. At the foundry, even the door is enjoying a good bang.</lasting_text>
    <call event="remember"/>
  </event>
  <event id="tallow_rebuilt" kind="permanent" item="snuffer" at="tallow" image="art/events/glow.svg" lasting_image="art/scenes/tallow-rebuilt.svg">
    <text>You put the little hat on the candle. "Goodnight," you say, since it seems rude not to.

      The dark spreads outward from the pillar, street by street, like a sheet being shaken over a bed. Under cover of it you hear wax creeping back uphill and rafters settling into their sockets. What you took for drips along the walls are people, grey with watching, who now begin to yawn. The lamplighter peers at you for a long moment.

      "There you are, then," he says, and is asleep before he has quite sat down.</text>
    <lasting_text>Tallow is asleep under new slates and a great many stars. The streets are clear, the shutters closed, and a moth is going about with nothing to do. One amber lamp is left on over the cellar steps, which is a reasonable number. You find that you are walking on the sides of your feet.</lasting_text>
    <call event="remember"/>
  </event>
</game>
