<game>
  <maze id="cellars" name="The Cellars" rows="5" columns="5" extra="2" percent="12" monsters="3" ammunition="cork"
        treasure="sixpence bottle" back="stair" to="coal" sprite="tamsin" music="cellars">
    <pictures tiles="art/cellars" chest="art/chest.svg" flight="art/flight.svg" entrance="art/entrance.svg" exit="art/exit.svg"
              stench="art/stench.svg"/>
    <monster name="Stilton" sprite="stilton"/>

    <text if="in_cave() and lot() lt 8">A vault of barrels, emptied from the inside.</text>
    <text if="in_cave() and lot() lt 17">A vault. The cobwebs have cobwebs.</text>
    <text if="in_cave() and lot() lt 25">A vault, with greasy tracks. Tuesday declines to step in them.</text>
    <text if="in_cave() and lot() lt 33">A vault, and a pot-boy's cap. You don't look under it.</text>
    <text if="in_cave() and lot() lt 42">A vault. "Norman," says the vicar, of the arch. "Or possibly Keith."</text>
    <text if="in_cave() and lot() lt 50">Chalked on this vault: DAY 9. HAVE EATEN THE CHALK. You wonder about that.</text>
    <text if="in_cave() and lot() lt 58">A vault, where the mice have set a trap and baited it with a mouse.</text>
    <text if="in_cave() and lot() lt 67">A vault, marked NO ENTERY. You have your brush out before the vicar can stop you.</text>
    <text if="in_cave() and lot() lt 75">A vault with an echo. Tuesday says "Meh", and it agrees.</text>
    <text if="in_cave() and lot() lt 83">A vault of pickled onions, who are keeping out of it.</text>
    <text if="in_cave() and lot() lt 92">A vault. Somebody has laid a table for one, and been it.</text>
    <text if="in_cave()">A vault, whose damp is so old that it has stopped rising and sat down.</text>
    <text if="lot() lt 12">A passage, dug by a shorter landlord. The vicar finds this out.</text>
    <text if="lot() lt 25">A passage, furred with something that flinches.</text>
    <text if="lot() lt 38">A passage. The vicar is paying out a thread, which proves to be his cardigan.</text>
    <text if="lot() lt 50">A passage, dug from both ends by brothers who were not speaking.</text>
    <text if="lot() lt 62">A narrow passage. Tuesday, being round, goes through it with a pop.</text>
    <text if="lot() lt 75">A passage. An arrow on the wall says THIS WAY, and a later hand adds NO.</text>
    <text if="lot() lt 88">A passage. The vicar tries a hymn, and something hums the bass.</text>
    <text>A passage, where the lantern asks to be carried a little higher.</text>

    <message for="faint">A whiff: a Stilton is two steps off.</message>
    <message for="strong">A stink: a Stilton is next door, or several are close.</message>
    <message for="wounded">A Stilton is here, taking up most of the room.</message>
    <message for="dead">There are crumbs here, and a feeling of peace.</message>
    <message for="miss">Pop. The cork goes bouncing away among the barrels.</message>
    <message for="wound">Pop. An offended squelch. Once more.</message>
    <message for="kill">Pop. A great cheese subsides.</message>
    <message for="eaten">You have walked into a Stilton. It draws itself up to its full height, and breathes out.</message>
    <message for="escaped">The corked Stilton rolls at you, veers, and hits a barrel.</message>
    <message for="gamble">You have too few corks to go round. Keep two for the Stilton at the far end.</message>
    <message for="hopeless">You have too few corks. The party can fight its way past a Stilton, but the one at the far end needs two.
      There are more in the crate, by the way in.</message>
    <message for="finish">The far end.</message>
  </maze>

  <sprite id="tamsin" image="art/tamsin.svg"
          rows="idle_south idle_north idle_east walk_south walk_north walk_east shoot_south shoot_north shoot_east fall cheer"/>
  <sprite id="stilton" image="art/stilton.svg" rows="idle hurt attack dead"/>

  <item id="cork" name="Cork" image="art/items/cork.svg" unique="false" droppable="true">
    <text>It follows the bends of a passage, flies straight across a vault, and drops in the vault that you count to.</text>
  </item>
  <item id="sixpence" name="Sixpence" image="art/items/sixpence.svg" unique="false">
    <text>The king on it is nobody that you have heard of.</text>
  </item>
  <item id="bottle" name="Old port" image="art/items/bottle.svg" unique="false" aliases="port">
    <text>The label has gone, but the dust is of a very good year.</text>
  </item>

  <event id="lantern_lit" at="cellars">
    <text>The vicar walks behind you, where it is harder to get lost.</text>
  </event>

  <scene id="coal" name="The Coal Cellar" image="art/scenes/coal.svg" music="cellars">
    <text if="done(door_unlocked)">The air from the open door could be sliced.</text>
    <text>A coal-hole leads up. The last door's locks, all but one, have been pushed off from the inside.</text>
    <layer image="art/layers/door-open.svg" if="done(door_unlocked)"/>
    <exit to="yard" label="Up the coal-hole" aliases="up out" if="has(second_arm) or done(second_arm_fixed)" area="130 20 190 300">
      <barred>Not without the arm that you came for.</barred>
    </exit>
    <exit to="ripening_room" label="Through the last door" aliases="door" if="done(door_unlocked)" area="560 150 260 340"/>
  </scene>
  <event id="coal_reached" on="finish">
    <text>"Three cheeses," says the vicar. "Were there not four?" Something turns over in its sleep.</text>
    <quest id="post" stage="second"/>
  </event>
  <action id="try_door" label="Try the last door" at="coal" if="not $key_bought" area="560 150 260 340">
    <otherwise>Through the keyhole, the fourth arm rises and falls. On the key's hook is a receipt: DASH'S, MARKET HASTY.</otherwise>
  </action>
  <action id="unlock" label="Unlock the last door" at="coal" if="$key_bought and not done(door_unlocked)" area="560 150 260 340"/>
  <event id="door_unlocked" action="unlock">
    <take item="key"/>
    <sound name="door"/>
    <text>The door does not so much open as give up.</text>
    <quest id="post" stage="cheese"/>
  </event>

  <scene id="ripening_room" name="The Ripening Room" image="art/scenes/ripening-room.svg" music="cellars">
    <text if="done(original_beaten)">The room was built round the Old Original, and let out twice. It now holds about nine hundred portions, and
      a feeling of peace.</text>
    <text>The fourth arm is stuck in the Old Original, like the flag at a buffet.</text>
    <layer image="art/layers/portions.svg" if="done(original_beaten)"/>
    <layer image="art/layers/old-original.svg" if="not done(original_beaten)"/>
    <exit to="coal" label="Back to the coal cellar" aliases="back out" area="10 200 110 300"/>
  </scene>
  <action id="pull_arm" label="Pull out the arm" at="ripening_room" if="not done(original_beaten)" area="300 70 380 460"/>
  <event id="cheese_woken" kind="repeat" action="pull_arm"><talk node="OldOriginal"/></event>
  <event id="original_beaten" on="call">
    <give item="fourth_arm"/>
    <text>"I WAS NEARLY READY," it says, and falls into wedges. You take the arm, and amend the stock-take to three.</text>
    <quest id="post" stage="fourth"/>
  </event>

  <item id="key" name="The last key" image="art/items/key.svg">
    <text>The label says DO NOT, and the rest has been eaten.</text>
    <otherwise if="at(coal)">You hold it up, and it leans toward the keyhole. All that remains is to unlock the last door.</otherwise>
    <otherwise>It fits the last door, at the bottom of the coal-hole in the inn yard.</otherwise>
  </item>
</game>
