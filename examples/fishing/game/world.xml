<game>
  <scene id="cottage" name="The Cottage">
    <text>The pan is hot, there are two plates, and the cat is being very polite.</text>
    <exit to="river"/>
  </scene>
  <scene id="river" name="The Weir">
    <text>Brown water slides over the sill, and stands about below it.</text>
    <exit to="cottage"/>
  </scene>

  <item id="trout" name="Trout" unique="false" max="4"/>
  <pool id="weir" at="river" fish="trout" stock="2" bite="50%"/>

  <event id="first_fish" on="catch"><text>It looks as surprised as you are.</text></event>
  <event id="supper" at="cottage" if="count(trout) gte 2" ending="win"><text>One each, and the heads for the cat.</text></event>
  <event id="cat" kind="repeat" at="cottage" if="has(trout)">
    <take item="trout"/>
    <text>You put your one trout down for a moment. The cat washes its face.</text>
  </event>
  <event id="more_fish" kind="repeat" at="river" if="fish_left(weir) lt 2">
    <restock pool="weir"/>
    <text>More trout have come down over the weir.</text>
  </event>
</game>
