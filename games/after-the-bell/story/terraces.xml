<game>
  <map id="terraces" name="The Terraces">
    <text>Vegetable beds climb north. At the top are a bench, a fire exit to the Commons, and the potting shed.</text>
  </map>

  <character id="scarecrow" name="The Scarecrow" sprite="art/people/scarecrow.svg" portrait="art/people/scarecrow-face.svg"
             node="Scarecrow">
    <text>Forgot his kit, once.</text>
  </character>

  <sign id="marrow" name="Marrow" node="Marrow"/>
  <sign id="bench" name="Bench" node="Bench"/>
  <sign id="seed_packets" name="Seed packets" node="SeedPackets"/>
  <sign id="todo_list" name="To-do list" node="TodoList"/>

  <chest id="terrace_chest" name="Sparkling chest" sprite="art/people/chest-garden.svg">
    <text>Two crystals and a recipe for glitter. You will be finding it in your ears at forty.</text>
    <give item="recipe_glitter"/>
    <give item="crystal" count="2"/>
  </chest>
  <door id="shortcut" name="Fire exit (one way, to the Commons)" to="commons" x="2" y="3"/>
  <door id="shed_door" name="Shed door" to="shed" x="7" y="10"/>
</game>
