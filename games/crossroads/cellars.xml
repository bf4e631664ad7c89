<game>
  <maze id="cellars" name="The Cellars" rows="6" columns="7" extra="2" percent="12" monsters="3" ammunition="cork"
        treasure="sixpence bottle" back="stair" to="coal" sprite="tamsin" music="cellars">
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
    <message for="wounded">A Stilton is here, taking up most of the room.</message>
    <message for="dead">There are crumbs here, and a feeling of peace.</message>
    <message for="miss">Pop. The cork goes bouncing away among the barrels.</message>
    <message for="wound">Pop, and a thick, offended squelch. One more should do it.</message>
    <message for="kill">Pop, and the sound of a great cheese subsiding.</message>
    <message for="eaten">You have walked into a Stilton. It draws itself up to its full height, and breathes out.</message>
    <message for="escaped">The corked Stilton rolls at you, veers, and hits a barrel.</message>
    <message for="gamble">You have too few corks to go round. Keep two for the Stilton at the far end.</message>
    <message for="hopeless">You have too few corks. The party can fight its way past a Stilton, but the one at the far end needs two.
      There are more in the crate, by the way in.</message>
    <message for="finish">Coal, and moonlight falling on it. You have come to the far end.</message>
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
    <text>You hold up the lantern. The vicar walks directly behind you, where it is harder to get lost, and Tuesday behind him. The arm is
      somewhere at the far end, and there are three Stiltons to count on the way.</text>
  </event>

  <scene id="coal" name="The Coal Cellar" image="art/scenes/coal.svg" music="cellars">
    <text if="done(door_unlocked)">The last door stands open. The air that comes out of it could be sliced.</text>
    <text>Moonlight comes down the coal-hole, which a century of cheese has loosened enough to climb. Opposite is one last door, with a
      great many locks on it, all but one of which have been pushed off from the inside.</text>
    <layer image="art/layers/door-open.svg" if="done(door_unlocked)"/>
    <exit to="yard" label="Up the coal-hole" aliases="up out" if="has(second_arm) or done(second_arm_fixed)" area="130 20 190 300">
      <barred>Not without the arm that you came for.</barred>
    </exit>
    <exit to="ripening_room" label="Through the last door" aliases="door" if="done(door_unlocked)" area="560 150 260 340"/>
  </scene>
  <event id="coal_reached" on="finish">
    <text>"Three cheeses," says the vicar, who has been keeping count. "Did not the guild lay down four?" Behind the door, something turns
      over in its sleep.</text>
    <quest id="post" stage="second"/>
  </event>
  <action id="try_door" label="Try the last door" at="coal" if="not $key_bought" area="560 150 260 340">
    <otherwise>Locked. Through the keyhole you can see the fourth arm, going slowly up and down. On the hook where the key should be is a
      receipt: DASH'S KEEPSAKES, MARKET HASTY. ONE KEY, TAKEN IN PART EXCHANGE.</otherwise>
  </action>
  <action id="unlock" label="Unlock the last door" at="coal" if="$key_bought and not done(door_unlocked)" area="560 150 260 340"/>
  <event id="door_unlocked" action="unlock">
    <take item="key"/>
    <sound name="door"/>
    <text>The key turns. The door does not so much open as give up. Your lantern burns green, and Tuesday lowers her head.</text>
    <quest id="post" stage="cheese"/>
  </event>

  <scene id="ripening_room" name="The Ripening Room" image="art/scenes/ripening-room.svg" music="cellars">
    <text if="done(original_beaten)">There are about nine hundred portions, and a feeling of peace.</text>
    <text>The room was built round the Old Original, and has since been let out twice. The fourth arm is stuck in the top of it, like the
      little flag at a buffet.</text>
    <layer image="art/layers/portions.svg" if="done(original_beaten)"/>
    <layer image="art/layers/old-original.svg" if="not done(original_beaten)"/>
    <exit to="coal" label="Back to the coal cellar" aliases="back out" area="10 200 110 300"/>
  </scene>
  <action id="pull_arm" label="Pull out the arm" at="ripening_room" if="not done(original_beaten)" area="300 70 380 460"/>
  <event id="cheese_woken" kind="repeat" action="pull_arm"><talk node="OldOriginal"/></event>
  <event id="original_beaten" on="call">
    <give item="fourth_arm"/>
    <text>"I WAS NEARLY READY," says the Old Original, and falls into wedges. You pull out the fourth arm, and write 4 on the back of your
      hand, for the guild. Then you cross it out, and put 3.</text>
    <quest id="post" stage="fourth"/>
  </event>

  <item id="key" name="The last key" image="art/items/key.svg">
    <text>The label says DO NOT, and the rest has been eaten.</text>
    <otherwise if="at(coal)">You hold it up, and it leans toward the keyhole. All that remains is to unlock the last door.</otherwise>
    <otherwise>It fits the last door, at the bottom of the coal-hole in the inn yard.</otherwise>
  </item>
</game>
