<game>
  <!-- Put the bull to sleep, fetch the tuba, have it straightened and hand it back.
       Anyone can wind the gramophone, so whoever or whatever is left in the paddock can be got out again. -->
  <var id="waltz" start="false" lasts="4"/>

  <action id="ask_pym" label="Talk to Mr Pym" at="green" if="not done(strike_six)" aliases="pym band" area="685 400 150 170"/>
  <event id="pym" kind="repeat" action="ask_pym">
    <text if="playing(goat) and not done(band_ready)">Mr Pym puts his cap over his music. "You've had the second page already," he says. "If you want to be useful, the gramophone in the orchard sends that bull to sleep."</text>
    <text if="done(band_ready)">"Pom," says Mr Pym, through the tuba. "Pom, pom." He has never been so happy.</text>
    <text if="done(mend_tuba)">"I heard her, from the smithy. I'd know that B flat anywhere." Mr Pym has wiped his hands on his trousers, and is holding them out.</text>
    <text if="not lies(tuba, paddock)">"She's out? Is she... no, don't tell me. Take her to Hester." He shuts his eyes. "Did she ask for me?"</text>
    <text if="done(oil_gramophone)">"Wind it, over the gate, pick her up and come straight back," says Mr Pym. "Don't stop for the shoe. I have got used to the one."</text>
    <text>"There were eleven of us once. I just play my own part and leave the gaps. On Thursday I was practising in the paddock, and the Colonel turned out to have views on marches. He only likes waltzes. They send him right off. There's a gramophone by the gate for the vet."</text>
  </event>

  <action id="wind_gramophone" label="Wind the gramophone" at="orchard" aliases="wind gramophone" area="735 405 150 175">
    <otherwise>The handle has rusted solid. It wants a squirt of oil.</otherwise>
  </action>
  <event id="oil_gramophone" item="oilcan" at="orchard">
    <text>A squirt on the spindle, and the handle comes free. The gramophone is ready to wind. The record is "Roses of Droitwich", and someone has written on the label: GOOD FOR FOUR MOVES. DO NOT DAWDLE.</text>
  </event>
  <event id="play_waltz" kind="repeat" action="wind_gramophone" requires="oil_gramophone">
    <text>Out comes "Roses of Droitwich". The Colonel sways, sighs and goes down in stages. The record is good for four more moves. Be out of the paddock by then, and leave nobody behind.</text>
    <set var="waltz" to="true"/>
  </event>
  <event id="snore" kind="background" on="turn" at="paddock" if="$waltz">
    <text>The record is running down. One of the Colonel's ears turns in your direction.</text>
  </event>

  <action id="ask_smith" label="Talk to Hester" at="smithy" aliases="smith hester" area="170 260 165 300"/>
  <event id="smith" kind="repeat" action="ask_smith">
    <text if="has(tuba) and not done(mend_tuba)">Hester looks at the tuba. "Give," she says.</text>
    <text if="playing(nan)">"Nan," says Hester. "Hester," you say. You have always been able to talk to each other.</text>
    <text if="playing(goat)">Hester scratches you between the horns with a rasp. It is the best thing that has ever happened.</text>
    <text if="has(oilcan) and charges(oilcan) == 0">Hester flicks the oilcan with a fingernail, and listens. "Barrel," she says.</text>
    <text if="done(band_ready)">Hester tilts her head toward the green, where Mr Pym is playing. "Flat," she says. Her next blow, and all those after it, come in the gaps.</text>
    <text if="done(catch_key)">"Magnet?" says Hester. "Duck," you say. She nods, and looks at you with new respect, as one talker to another.</text>
    <text>"Magnet," says Hester, pointing with the hammer. "Oilcan. Two squirts. Barrel." She hits the iron for a while. "Welcome."</text>
  </event>
  <action id="fill_can" label="Fill the oilcan" at="smithy" aliases="fill barrel" area="675 335 130 180">
    <otherwise if="has(oilcan)">The can is full already.</otherwise>
    <otherwise>You need the oilcan for that. People have tried with hats.</otherwise>
  </action>
  <event id="refill" kind="repeat" action="fill_can" if="has(oilcan) and charges(oilcan) lt 2">
    <text>The barrel clears its throat and fills the can: two more squirts.</text>
    <recharge item="oilcan"/>
  </event>

  <event id="mend_tuba" item="tuba" at="smithy" keep="true">
    <text>Hester walks once round the tuba and hits it, quite gently, on the side away from the dent. It springs out with a low B flat and drops Mr Pym's sandwiches on the floor. "Bull," she says, and hands it back.</text>
  </event>
  <event id="band_ready" item="tuba" at="green" requires="mend_tuba">
    <text>The tuba fits into Mr Pym's arms like the last piece of a jigsaw. He plays one note, counts eleven bars' rest with his eyes shut, and plays it again. "That's the tune," he says. "You'll have recognised it."</text>
    <call event="tally"/>
  </event>
</game>
