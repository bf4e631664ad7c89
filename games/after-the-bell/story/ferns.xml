<game>
  <map id="ferns" name="Fern Walk">
    <text>Ferns, all tightly curled, under old glass. There are three patches of loose soil, and a gate in the north-east.</text>
  </map>

  <trigger id="ferns_arrival" name="Under the glass" node="FernsWelcome" once="true"/>

  <character id="gnome" name="Gnorman" sprite="art/people/gnome.svg" portrait="art/people/gnome-face.svg"
             node="Gnorman">
    <text>Leaning on something.</text>
  </character>
  <character id="snail" name="Express" sprite="art/people/snail.svg" portrait="art/people/snail-face.svg"
             node="Express">
    <text>Flat out.</text>
  </character>

  <sign id="fern_label" name="Plant label">
    <text>COMMON FERN. Unfurls in spring. "Spring" has been changed to "a minute".</text>
  </sign>
  <sign id="sundial" name="Sundial" node="Sundial"/>
  <sign id="compost" name="Compost heap" node="Compost"/>
  <sign id="dig_a" name="Soil by the red pot" node="DigByPot"/>
  <sign id="dig_b" name="Soil by the blue watering can" node="DigByCan"/>
  <sign id="dig_c" name="Soil by the stone frog" node="DigByFrog"/>

  <chest id="fern_chest" name="Mossy chest" sprite="art/people/chest-garden.svg">
    <text>A recorder. Somebody's parent came a long way to hide this.</text>
    <give item="recorder"/>
  </chest>
  <door id="ferns_gate" name="Fern gate" to="pond" x="4" y="20" if="reached(clocks, taps)">
    <barred>POND VISITS IN PAIRS ONLY. Gnorman, by the entrance, may know where to dig somebody up.</barred>
  </door>
</game>
