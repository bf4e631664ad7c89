<game>
  <!-- Fish up the key, move the hen and oil the works. Starting the clock waits for the other two jobs. -->

  <action id="ask_vicar" label="Talk to the vicar" at="churchyard" aliases="vicar quill" area="675 325 130 240"/>
  <event id="vicar" kind="repeat" action="ask_vicar">
    <text if="done(oil_clock)">"I shall rather miss ten to six. One had always just time for something, and never had to do it. I believe that it is the nearest I have come to explaining eternity."</text>
    <text if="done(unlock_tower)">"A hen! Well, well. One is reminded of Saint Peter, though that was a cockerel, and of course he had the keys, which is where the comparison becomes painful."</text>
    <text if="done(catch_key)">"That which was lost is found! No, no, do not give it to me. Put it in the door yourself. I have another crust about me somewhere, and I do not trust the pair of us."</text>
    <text if="done(catch_scuttle)">"A coal scuttle? Ah. Yes. That was the winter when I was carrying the scuttle and a crust. Do cast again. I feel that the key would be near it."</text>
    <text if="playing(goat)">"Ah, Alderman. I was at the pond, you see, and I threw in the tower key. I feel I can tell you, since you ate the harvest sermon and never said a word."</text>
    <text>"The key. Yes. I was at the pond, with the key in one hand and a crust in the other, and I have since tried the door with the crust. It is a large iron key. I do feel that there is a sense in which it could be fished for."</text>
  </event>

  <action id="ask_duck" label="Consult the duck" at="pond" aliases="duck" area="690 395 130 100"/>
  <event id="duck" kind="repeat" action="ask_duck">
    <text if="done(catch_key)">The duck has nothing further.</text>
    <text if="playing(goat)">You and the duck go over the position frankly. She says it is iron, it is deep, and the tall ones will need a magnet on a string.</text>
    <text>The duck turns upside down, stays there for some time, and comes up looking like someone who has been promised bread and hit with a key.</text>
  </event>

  <event id="tie_line" item="magnet" with="twine" who="hand">
    <text>You tie the magnet to the twine with a reef knot, then a granny, then several more to be going on with.</text>
    <take item="magnet"/>
    <take item="twine"/>
    <give item="line"/>
  </event>
  <event id="catch_scuttle" item="line" at="pond" keep="true">
    <text>Clonk. You haul in a coal scuttle, and a newt gets out of it with its belongings. Something is still glinting down there, and the knots look good for one more cast.</text>
    <give item="scuttle"/>
  </event>
  <event id="catch_key" item="line" at="pond" requires="catch_scuttle">
    <text>Clink. Up comes the tower key, wearing a little weed. While you are admiring it the duck takes the twine, magnet and all, in settlement.</text>
    <give item="key"/>
  </event>
  <event id="unlock_tower" kind="permanent" item="key" at="churchyard" lasting_image="art/layers/tower-open.svg">
    <text>You poke the crumbs out of the keyhole, and the key turns. It is agreed that it had better stay in the lock.</text>
  </event>

  <action id="shoo_hen" label="Reason with the hen" at="belfry" if="not done(rehouse_hen)" aliases="hen shoo" area="130 195 140 125"/>
  <event id="hen" kind="repeat" action="shoo_hen">
    <text if="playing(goat)">You lower your horns. The hen looks at you. You remember an appointment.</text>
    <text>The hen spreads slightly. She has found somewhere dark, snug and made of iron, and she will move when she is offered somewhere darker and snugger.</text>
  </event>
  <event id="rehouse_hen" kind="permanent" item="scuttle" at="belfry" lasting_image="art/layers/hen-in-scuttle.svg">
    <text>The hen views the scuttle twice, asks about the damp, and moves in. Where she was sitting, the wheels are thick with rust.</text>
  </event>
  <event id="spare_hen" kind="repeat" item="oilcan" at="belfry" if="not done(rehouse_hen)" keep="true">
    <text>There is no way to oil the clock without oiling the hen. You save the squirt until she has moved.</text>
  </event>
  <event id="oil_clock" kind="permanent" item="oilcan" at="belfry" requires="rehouse_hen" lasting_image="art/layers/clock-oiled.svg">
    <text>The oil creeps from wheel to wheel, and each gives a small tick, like a knuckle. The clock is ready to go.</text>
    <call event="tally"/>
  </event>

  <action id="push_pendulum" label="Push the pendulum" at="belfry" if="not done(strike_six)" aliases="push pendulum" area="685 220 110 300">
    <otherwise if="not done(rehouse_hen)">The pendulum swings once. The hen goes round a quarter of an inch and says so. It stops.</otherwise>
    <otherwise if="not done(oil_clock)">It shrieks and sticks. The works need oil.</otherwise>
    <otherwise if="not done(pie_ready) and not done(band_ready)">Ten minutes from now the supper would begin, with no pie and no band. There are villages where that is still talked about. You leave it for the moment.</otherwise>
    <otherwise if="not done(pie_ready)">Start it now, and sixty people will sit down to no pie. Miss Tibb must have that first.</otherwise>
    <otherwise if="not done(band_ready)">Start it now, and the vicar will fill the silence. Mr Pym must have his tuba first.</otherwise>
    <otherwise>It would be easy. But it is {your_name()}'s first day, and some things a person should get to do.</otherwise>
  </action>
  <event id="strike_six" action="push_pendulum" who="hand" requires="oil_clock pie_ready band_ready">
    <sound name="chime"/>
    <text>Tock, says the clock. You listen to it for ten minutes, and recall too late what you are standing under.

      On the first stroke you start down the steps. By the third, every door in the village has opened. By the sixth you have been picked up by the crowd and are crossing the green with your feet off the ground.</text>
    <move to="barn" arrive="true"/>
  </event>
</game>
