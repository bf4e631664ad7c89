<game>
  <maze id="cellars" name="The Cellars" rows="6" columns="7" extra="2" percent="12" monsters="3" ammunition="cork"
        treasure="sixpence bottle" back="stair" to="yard" sprite="tamsin" music="cellars">
    <pictures tiles="art/cellars" chest="art/chest.svg" flight="art/flight.svg" entrance="art/entrance.svg" exit="art/exit.svg"
              stench="art/stench.svg"/>
    <monster name="Stilton" sprite="stilton"/>

    <text if="in_cave() and lot() lt 25">A vault, lined with barrels that have been emptied from the inside.</text>
    <text if="in_cave() and lot() lt 50">A vault. The cobwebs here have cobwebs of their own.</text>
    <text if="in_cave() and lot() lt 75">A vault, with a round, greasy track across the floor.</text>
    <text if="in_cave()">A vault. Your lantern finds a pot-boy's cap, and you decide not to look under it.</text>
    <text if="lot() lt 50">A brick passage, dug by a landlord who was shorter than you.</text>
    <text>A passage. The walls are furred with something that flinches.</text>

    <message for="faint">There is a whiff of cheese. A Stilton is two steps off.</message>
    <message for="strong">The stink is like a hand on your face. A Stilton is next door, or several are close.</message>
    <message for="wounded">A Stilton sulks here, with a cork in it.</message>
    <message for="dead">There are crumbs here, and a feeling of peace.</message>
    <message for="miss">Pop. The cork goes bouncing away among the barrels.</message>
    <message for="wound">Pop, and a thick, offended squelch. One more should do it.</message>
    <message for="kill">Pop, and the sound of a great cheese subsiding.</message>
    <message for="eaten">You have walked into a Stilton. It draws itself up to its full height, and breathes out.</message>
    <message for="escaped">The corked Stilton rolls at you, veers, and hits a barrel.</message>
    <message for="gamble">You have too few corks to be sure of getting through. The crate is just up the stairs.</message>
    <message for="hopeless">You have not the corks to get through. There are more in the crate, at the top of the stairs.</message>
    <message for="finish">Coal, and moonlight falling on it. You climb the heap, and with the bricks knocked loose by a century of cheese, the
      coal-hole is just wide enough.</message>
  </maze>

  <sprite id="tamsin" image="art/tamsin.svg"
          rows="idle_south idle_north idle_east walk_south walk_north walk_east shoot_south shoot_north shoot_east fall cheer"/>
  <sprite id="stilton" image="art/stilton.svg" rows="idle hurt attack dead"/>

  <item id="cork" name="Cork" image="art/items/cork.svg" unique="false">
    <text>It follows the bends of a passage, flies straight across a vault, and drops in the vault that you count to.</text>
  </item>
  <item id="sixpence" name="Sixpence" image="art/items/sixpence.svg" unique="false">
    <text>The king on it is nobody that you have heard of.</text>
  </item>
  <item id="bottle" name="Old port" image="art/items/bottle.svg" unique="false" aliases="port">
    <text>The label has gone, but the dust is of a very good year.</text>
  </item>

  <event id="lantern_lit" at="cellars">
    <text>You hold up the lantern. The arm is somewhere at the far end, and so is the largest of the cheeses.</text>
  </event>
  <event id="arm_found" on="finish">
    <give item="arm"/>
    <text>The signpost's arm was stuck in the coal, pointing patiently at nothing. You have brought it with you.</text>
  </event>
</game>
