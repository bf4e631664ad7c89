<game>
  <scene id="shore" name="The Shore" image="art/shore.svg">
    <text>The tide is turning, and one boat is still out. The lighthouse ought to be lit by now.</text>
    <exit to="hut" label="Into the net hut" aliases="hut west" area="90 330 220 170"/>
    <exit to="lamp_room" label="Up the lighthouse" aliases="up" if="done(unlock)" area="650 110 140 330">
      <barred>The lighthouse door is locked.</barred>
    </exit>
  </scene>

  <scene id="hut" name="The Net Hut" image="art/hut.svg">
    <text>Tar, rope and old weather. The keeper's coat hangs by the door.</text>
    <exit to="shore" label="Back to the shore" aliases="out east" area="700 150 170 340"/>
  </scene>

  <scene id="lamp_room" name="The Lamp Room" image="art/lamp-room.svg">
    <text>The great lens is cold. The wick is trimmed and ready.</text>
    <exit to="shore" label="Down the stairs" aliases="down"/>
  </scene>

  <!-- An item that is found somewhere, and one that an event gives. -->
  <item id="matches" name="Matches" image="art/matches.svg" found="hut" area="200 335 80 80">
    <text>Three left, and dry.</text>
  </item>
  <item id="key" name="Brass key" image="art/key.svg" usable="shore" consumed="true">
    <text>The label says: DOOR.</text>
  </item>

  <action id="search_coat" label="Search the coat" at="hut" area="520 170 130 260">
    <otherwise>Only a peppermint, and it is not yours.</otherwise>
  </action>

  <event id="find_key" action="search_coat">
    <text>There is something heavy in the pocket.</text>
    <give item="key"/>
  </event>

  <event id="unlock" item="key" at="shore">
    <text>The key turns, and stays in the lock.</text>
  </event>

  <event id="light" item="matches" at="lamp_room" image="art/beam.svg" ending="win" title="Safe Home">
    <text>The second match takes. Far out on the water, a small sail turns toward you.</text>
  </event>
</game>
