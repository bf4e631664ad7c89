<game>
  <map id="pond" name="Lily Pond">
    <text>Boardwalks cross still water. There are taps in the north-west, south-east and north-east, and a gate by the last.</text>
  </map>

  <character id="frog" name="Tad" sprite="art/people/frog.svg" portrait="art/people/frog-face.svg"
             node="Tad">
    <text>He has the legs for it.</text>
  </character>
  <character id="bee" name="Beatrix" sprite="art/people/bee.svg" portrait="art/people/bee-face.svg"
             node="Beatrix">
    <text>Not busy.</text>
  </character>

  <var id="tap_a" start="false"/>
  <var id="tap_b" start="false"/>
  <var id="tap_c" start="false"/>
  <sign id="valve_a" name="Stiff tap" node="StiffTap"/>
  <sign id="valve_b" name="Push tap" node="PushTap"/>
  <sign id="valve_c" name="Dreadful tap" node="DreadfulTap"/>

  <sign id="pond_label" name="Pond notice">
    <text>The gate works by water. Turn on all THREE taps, in any order. Do not just read about turning them on.</text>
  </sign>
  <sign id="wishing_well" name="Wishing well" node="WishingWell"/>
  <trigger id="tomato_warning" name="A ticking noise" node="Ticking" once="true"/>

  <chest id="pond_chest" name="Damp chest" sprite="art/people/chest-garden.svg">
    <text>A Forge recipe, perfectly dry, and a toastie, which was under it.</text>
    <give item="recipe_laminate"/>
    <give item="toastie"/>
  </chest>
  <chest id="island_chest" name="Island chest" sprite="art/people/chest-garden.svg">
    <text>A calculator. Upside down, it says hELLO.</text>
    <give item="pocket_calculator"/>
  </chest>
  <door id="pond_gate" name="Water gate" to="terraces" x="4" y="20" if="reached(clocks, shed)">
    <barred>The wheel needs all three taps running: north-west, south-east, and the one just here.</barred>
  </door>
</game>
