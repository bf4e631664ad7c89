<?xml version="1.0" encoding="UTF-8"?>
<!-- The chalk downs, with Whereas (Thursday) and the road to the capital. -->
<game>
  <scene id="tollgate" name="The Tollgate" image="art/scenes/tollgate.svg">
    <text if="done(whereas_rebuilt)">The toll bar has been raised and tied up with pink tape. Paper darts sail over from Whereas in the west, some of them beautifully drafted. The statue of Justice is still short of a nose but seems to be taking it better. A schoolhouse stands to the north, the carrier's yard to the south.</text>
    <text>Loose pages blow along the chalk road from Whereas, in the west, and collect against the toll bar. A statue of Justice has lifted one corner of her blindfold to look for somebody. She has lost her nose doing it. A schoolhouse stands to the north, and the carrier's yard to the south.</text>
    <layer image="art/events/bar-down.svg" if="not done(whereas_rebuilt)"/>
    <layer image="art/events/bar-up.svg" if="done(whereas_rebuilt)"/>
    <exit to="whereas" label="West to Whereas" aliases="west w" area="20 160 190 190"/>
    <exit to="school" label="North to the schoolhouse" aliases="north n" area="410 210 140 130"/>
    <exit to="yard" label="South to the carrier's yard" aliases="south s" area="380 515 230 85"/>
    <exit to="crossroads" label="East to the crossroads" aliases="east e" area="830 320 130 140"/>
  </scene>

  <scene id="whereas" name="Whereas" image="art/scenes/whereas.svg">
    <music name="ruin" if="not done(whereas_rebuilt)"/>
    <text>The city of lawyers held an inquiry, and the evidence has brought down the roofs. Paper fills the colonnades and slides in dunes across the square. All of it refers back to one sheet, on a lectern before the courthouse, bearing a single line in pencil. A trench has been kept open to the steps of Lost Property.</text>
    <exit to="tollgate" label="East to the tollgate" aliases="east e" area="815 245 135 200"/>
    <exit to="lost_property" label="Down to Lost Property" aliases="down d in" area="105 375 170 200"/>
  </scene>

  <scene id="lost_property" name="Lost Property" image="art/scenes/lost_property.svg">
    <text if="done(whistle_claimed)">Umbrellas hang from the vault like bats. Behind the brass grille, pigeonhole 114 is empty, and the clockwork attendant has folded its arms with the satisfaction of a job that took only thirty years. The register lies open on the counter, at a page gone soft with handling.</text>
    <text>Umbrellas hang from the vault like bats. Behind a brass grille are numbered pigeonholes, and in 114 something made of tin catches the light. A clockwork attendant waits with one arm raised, beside a slot marked TICKETS. A sign adds: Lost your ticket? Have you tried the wash? The register lies open.</text>
    <layer image="art/events/attendant-waiting.svg" if="not done(whistle_claimed)"/>
    <layer image="art/events/attendant-resting.svg" if="done(whistle_claimed)"/>
    <exit to="whereas" label="Up to Whereas" aliases="up u out" area="28 150 160 350"/>
  </scene>

  <scene id="school" name="The Schoolhouse" image="art/scenes/school.svg">
    <text>Morning falls through tall windows onto one small desk. The judges of Whereas took it in turns to teach here, and a wig still hangs on the peg. The blackboard shows a lesson on what iron will do for a magnet. On the desk an exercise book lies open, worn nearly through with corrections.</text>
    <exit to="tollgate" label="South to the tollgate" aliases="south s out" area="26 160 128 290"/>
  </scene>

  <scene id="yard" name="The Carrier's Yard" image="art/scenes/yard.svg">
    <text if="done(locker_opened)">The old yellow wagon stands with its shafts in the nettles. Behind the seat is a heap of sacks, with a hollow in it that you keep not looking at. The locker has given up its secret and is airing. A waybill is nailed to the stable door, and a track runs south to the chalk pit.</text>
    <text>A yellow wagon stands with its shafts in the nettles and the days of the week painted round its side. Behind the seat is a heap of sacks, and below the seat a locker, whose hinges have rusted solid. A waybill is nailed to the stable door. A track runs south to the chalk pit.</text>
    <layer image="art/events/locker-open.svg" if="done(locker_opened)"/>
    <exit to="tollgate" label="North to the tollgate" aliases="north n" area="765 240 145 150"/>
    <exit to="quarry" label="South to the chalk pit" aliases="south s" area="420 510 230 90"/>
  </scene>

  <scene id="quarry" name="The Chalk Pit" image="art/scenes/quarry.svg">
    <text if="$built gt 3">Mr Crake's stone crusher waits under the white cliff, and a wren has started building in its jaws. Of the seven bays marked out for gravel, most have had their signs turned to the wall. Through the open door of his hut you can see a ledger, a kettle and one cup.</text>
    <text>Under a white cliff stands Mr Crake's stone crusher, greased and ready. Seven bays have been marked out beside it, each with the name of a city and a grade of gravel. He has been a long time preparing. Through the open door of his hut you can see a ledger, a kettle and one cup.</text>
    <layer image="art/events/wren-nest.svg" if="$built gt 3"/>
    <exit to="yard" label="North to the yard" aliases="north n" area="10 180 140 220"/>
  </scene>

  <item id="whistle" name="Tin whistle" image="art/items/whistle.svg" aliases="pipe">
    <text>Six holes, and tooth marks. Three of the holes are worn brighter than the rest. A tiny bell is stamped on the barrel.</text>
    <otherwise if="at(peal)">Forty belfries reply. They would like you to know that they heard.</otherwise>
    <otherwise if="at(moor) or at(foundry)">You have only drawn breath, and all of Peal seems to lean closer. It should be done in the open street.</otherwise>
    <otherwise if="at(tarn) or at(cave)">The waterfall joins in, half a beat behind.</otherwise>
    <otherwise if="at(offing)">The wind hands the notes straight back. Offing had some other system.</otherwise>
    <otherwise if="at(whereas)">The noise is taken down and added to the evidence.</otherwise>
    <otherwise if="at(tallow)">Nobody in Tallow needs help staying awake.</otherwise>
    <otherwise>You play three notes. Nobody here was listening for them.</otherwise>
  </item>

  <item id="scissors" name="Small scissors" image="art/items/scissors.svg" aliases="shears">
    <text>Round at the tips, with handles shaped like pear leaves. Caught in the hinge is a snip of hair, about your colour.</text>
    <otherwise if="at(espalier)">You tidy a leaf. A gardener says that he was getting to that.</otherwise>
    <otherwise if="at(shed)">They fit the smallest outline exactly. But there is a job to finish outside.</otherwise>
    <otherwise if="at(maze)">That would be cheating, and would take until spring.</otherwise>
    <otherwise if="at(whereas)">You cut some red tape. Now there are two pieces.</otherwise>
    <otherwise if="at(offing)">Offing has cut quite enough ties.</otherwise>
    <otherwise if="at(tallow)">A trimmed wick only burns brighter.</otherwise>
    <otherwise if="at(peal)">You could free the bells, but nobody would ring them until they had heard what they are waiting for.</otherwise>
    <otherwise>Snip, snip. Nothing here has got in anybody's eyes.</otherwise>
  </item>

  <item id="magnet" name="Magnet on a string" image="art/items/magnet.svg" found="school" aliases="horseshoe" area="730 428 80 80">
    <text>A red horseshoe on three yards of string. It has clearly been used for fishing.</text>
    <otherwise if="at(tarn)">Nothing else is biting.</otherwise>
    <otherwise if="at(lost_property)">The attendant's arm swings toward you, then recollects its duty. Tickets only.</otherwise>
    <otherwise if="at(yard)">It sticks to the locker. Now two things are stuck. You work it loose.</otherwise>
    <otherwise if="at(rinse) or at(bridge)">You catch a safety pin, and throw it back.</otherwise>
    <otherwise if="at(offing)">The right idea, but they are too far out, and mostly wood.</otherwise>
    <otherwise>It swings round and takes an interest in your belt buckle.</otherwise>
  </item>

  <item id="chalk" name="Lump of chalk" image="art/items/chalk.svg" found="quarry" aliases="chork" area="510 506 76 76">
    <text>A good piece, with a corner for detail. You have picked it up in your left hand, which the orphanage went to some trouble to cure.</text>
    <otherwise if="at(school)">You write MEASURED on the board. It has never looked right to you with the A.</otherwise>
    <otherwise if="at(whereas)">The last thing Whereas needs is more writing.</otherwise>
    <otherwise if="at(under_table) or at(someday)">It is finished. You know when to leave a picture alone.</otherwise>
    <otherwise if="at(cave) or at(wreck) or at(foundry) or at(heart)">You copy one of the letters, for comparison, and then cannot tell which is the copy.</otherwise>
    <otherwise>You draw a small house. Without meaning to, you give it arms.</otherwise>
  </item>

  <item id="nose" name="The nose of Justice" image="art/items/nose.svg" found="tollgate" area="636 518 72 72">
    <text>Marble, Roman, and about the weight of a potato. It looks as though it has smelled something and is reserving judgment.</text>
    <otherwise if="at(tollgate)">It will not stay on. She has got used to breathing freely.</otherwise>
    <otherwise if="at(whereas)">You poke it into other people's business. It is quite at home.</otherwise>
    <otherwise if="at(simmer) or at(pantry) or at(lane)">You could swear that one nostril flared.</otherwise>
    <otherwise if="at(quarry)">You put it to the grindstone, briefly, so as to be able to say you have.</otherwise>
    <otherwise if="at(supper)">Of all the things you might pick tonight, seven cities beg you to reconsider this one.</otherwise>
    <otherwise>You hold it out and follow it for a few steps. It is no better than your own.</otherwise>
  </item>

  <action id="appeal" label="Appeal to Justice" at="tollgate" aliases="justice statue" area="620 330 130 170">
    <otherwise if="done(whereas_rebuilt)">A card has been hung on the scales: FOUND FOR THE CHILD. The eye under the blindfold is shut at last, or else it is winking.</otherwise>
    <otherwise if="has(rubber)">You put the rubber in one pan of her scales, and an armful of loose pages in the other. The rubber goes down. You take it back, and look west.</otherwise>
    <otherwise if="has(ticket)">She cannot help you without the proper ticket. You have the proper ticket. In that case you want Lost Property, down the steps at Whereas.</otherwise>
    <otherwise>She reserves judgment. The plinth says WEIGH ALL THINGS, and under that someone has chalked: 3 STONE 4 WITH BOOTS. The left pan hangs a little low to this day.</otherwise>
  </action>
  <action id="read_sheet" label="Read the sheet on the lectern" at="whereas" aliases="sheet lectern" area="452 402 116 148">
    <otherwise if="done(whereas_rebuilt)">A clean sheet, slightly furry in the middle. People come and look at it in their lunch hour.</otherwise>
    <otherwise>IT MUST BE SOMEBODY'S FAULT.

      The nearest drift consists of motions to strike this out, all refused, since crossing out leaves it legible. One judge observes that it is only pencil, and that the court used to own a remedy.</otherwise>
  </action>
  <action id="read_register" label="Read the register" at="lost_property" aliases="register" area="298 340 174 90">
    <otherwise>Glove, left. Temper, the Recorder's. Thread, of an argument. Then, entered by every citizen in turn, for ninety pages: Child, ours.</otherwise>
  </action>
  <action id="read_exercises" label="Read the exercise book" at="school" aliases="book exercises" area="420 380 155 90">
    <otherwise>One divided by seven, attempted eleven times. It will not come out. The pupil has written IT JUST GOES ON AND ON AND THERE IS ALWAYS SOME LEFT OVER.

      In the margin, a Lord Justice: Never mind. What do we do with mistakes on Thursdays? We rub them out and have a biscuit.</otherwise>
  </action>
  <action id="try_locker" label="Try the locker" at="yard" if="not done(locker_opened)" aliases="locker" area="568 286 94 90">
    <otherwise>Something small slides about inside, but the hinges will not stir without oil. All the oil in this valley went to Tallow.</otherwise>
  </action>
  <action id="read_waybill" label="Read the waybill" at="yard" aliases="waybill" area="95 240 92 95">
    <otherwise>Night of the Supper. To the capital, Coal Wharf, forty empty sacks, left there in a bundle. H. Odgers, carrier.

      Added afterwards, and gone over many times: They were heavy for empties.</otherwise>
  </action>
  <action id="read_ledger" label="Look in the ledger" at="quarry" aliases="ledger" area="796 358 100 86">
    <otherwise>Estimates, mostly. Pressed between two pages is an old census return, with seven addresses crammed onto a line meant for one. It is stamped REJECTED, CHILD MUST CHOOSE, and signed L. Crake, Junior Registrar. It has been folded and unfolded until it feels like cloth.</otherwise>
  </action>

  <event id="whistle_claimed" item="ticket" at="lost_property">
    <text>The slot swallows the ticket. The attendant shudders, runs along its rail and returns with a tin whistle, which it lays before you with a printed slip: RETURNED TO OWNER. You look for a way to report the error, but there is no slot for that.</text>
    <give item="whistle"/>
  </event>
  <event id="locker_opened" item="oilcan" at="yard">
    <text>A drop on each hinge, and the lid comes up like a yawn. Inside is a pair of small scissors. On the underside of the lid is chalked THATS ALL 7. NOW I WILL HAVE A LIE DOWN IN THE SACKS.</text>
    <give item="scissors"/>
  </event>

  <event id="whereas_rebuilt" kind="permanent" item="rubber" at="whereas" image="art/events/glow.svg" lasting_image="art/scenes/whereas-rebuilt.svg">
    <text>You rub out the line, and blow away the crumbs.

      With nothing to refer to, the footnotes go first. Then the affidavits turn blank, dune after dune, and lift off the square like gulls off a field. Columns straighten their backs. The courthouse dome, relieved of the appendices, rises to its full height. Underneath everything are the people of Whereas, each with a finger still pointing, mostly at their own chests. They lower their arms.

      "No case to answer," says the Lord Justice hoarsely. "That goes for everyone present." He makes sure that you have heard, and gives you a biscuit.</text>
    <lasting_text>Whereas is white and airy, with a dome like a peeled egg. The courts have risen for the summer. Barristers sit along the steps above Lost Property with their wigs off, folding the blank evidence into kites. Two people collide on the corner, and both agree that it was just one of those things.</lasting_text>
    <call event="remember"/>
  </event>
</game>
