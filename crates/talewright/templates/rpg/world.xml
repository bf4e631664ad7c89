<game>
  <!-- This file says what things are. The foot of each file in maps/ says where they stand,
       the files in dialogue/ hold what people say, and battle.xml has the rules of a fight. -->

  <!-- A map's text is for players who cannot see it. -->
  <map id="home" name="Gran's Cottage">
    <text>One warm room, with a fire, a teapot and an old chest. The door is to the south.</text>
  </map>
  <map id="village" name="Little Dawdle">
    <text>A village green with a well, a market stall, and a pond to the south-west. In the north-east,
      a gap in a fence leads to a cave in the cliff.</text>
  </map>
  <map id="cave" name="Squeak Hollow">
    <text>Crystals glitter in the lamplight. A wide passage runs east, then north to the bats' best room.</text>
  </map>

  <!-- The journal shows the present stage. A quest only ever moves forward. -->
  <quest id="lost_ring" title="The Lost Ring">
    <stage id="asked">A bat took Gran's ring to the cave. You will need a pass and a lamp.</stage>
    <stage id="found">Take the ring home to Gran.</stage>
    <stage id="returned" final="true">The ring is back where it belongs.</stage>
  </quest>

  <!-- Gran's last node says `call ring_returned`, which ends the game. -->
  <event id="ring_returned" on="call" ending="win" title="Home in Time for Tea">
    <text>That evening Gran leaves a brass curtain ring on the windowsill. By morning it has gone,
      and in its place is a very small thank-you note, written upside down.</text>
  </event>

  <!-- ITEMS. unique="false" makes copies, which are counted. -->
  <item id="coin" name="Coin" image="art/items/coin.svg" unique="false" held="true" count="8"/>
  <item id="lamp" name="Lamp" image="art/items/lamp.svg">
    <text>Guaranteed against all ordinary darkness.</text>
  </item>
  <item id="pass" name="Cave pass" image="art/items/pass.svg">
    <text>"Admit one. Valid until further notice." Nobody has noticed it for fifty years.</text>
  </item>
  <item id="ring" name="Gran's ring" image="art/items/ring.svg">
    <text>It is engraved inside: "Told you I'd ask."</text>
  </item>
  <item id="pelt" name="Bat jumper" aliases="jumper" image="art/items/pelt.svg" unique="false">
    <text>Outgrown, but hardly worn. The label is sewn in upside down.</text>
  </item>
  <item id="bun" name="Sticky bun" image="art/items/bun.svg" unique="false">
    <text>Restores 12 HP. Mostly icing.</text>
  </item>

  <!-- 8 coins and 4 jumpers make 24: enough for the lamp and both buns.
       Raise the stock to 3, and `talewright check` will show how a player gets stuck. -->
  <shop id="stall" name="Mae's Stall" currency="coin">
    <sells item="lamp" price="20"/>
    <sells item="bun" price="2" stock="2"/>
    <buys item="pelt" price="4"/>
  </shop>

  <!-- AT HOME -->
  <trigger id="opening" name="The bedside" node="Opening" once="true"/>

  <!-- A brain chooses what someone says. The first entry that holds wins. -->
  <character id="gran" name="Gran" sprite="gran.svg" portrait="gran-face.svg">
    <text>Five feet tall, counting the bun.</text>
    <brain>
      <when if="has(ring)" node="GranThanks"/>
      <when if="started(lost_ring)" node="GranHints"/>
      <when node="GranAsks"/>
    </brain>
  </character>

  <!-- A chest's effects run once. -->
  <chest id="old_chest" name="Old chest" sprite="chest.svg">
    <text>Under eleven tablecloths you find Grandad's cave pass.</text>
    <give item="pass"/>
  </chest>

  <!-- IN THE VILLAGE -->
  <character id="mae" name="Mae" sprite="mae.svg" portrait="mae-face.svg" node="Mae">
    <text>She has already worked out what is in your pockets.</text>
  </character>

  <!-- XML and Yarn share their variables. GuardYields sets this one. -->
  <var id="guard_moved" start="false"/>
  <character id="guard" name="Sergeant Plum" sprite="guard.svg" portrait="guard-face.svg">
    <text>Exactly as wide as the gap in the fence. It is how he got the job.</text>
    <brain>
      <when if="$guard_moved" node="GuardRests"/>
      <when if="has(pass)" node="GuardYields"/>
      <when node="GuardRefuses"/>
    </brain>
  </character>

  <character id="pip" name="Pip" sprite="pip.svg" portrait="pip-face.svg" facing="west" node="Pip">
    <text>Six and three quarters, and dressed for puddles.</text>
  </character>

  <!-- wander is how many tiles someone strays. -->
  <character id="cat" name="Biscuit" sprite="cat.svg" portrait="cat-face.svg" wander="3" node="Cat">
    <text>The real owner of the village.</text>
  </character>

  <chest id="pelt_chest" name="Lost property chest" sprite="chest.svg">
    <text>The lid says "Lost property. Please, somebody, take it." Inside are four tiny jumpers.</text>
    <give item="pelt" count="4"/>
  </chest>

  <sign id="village_sign" name="Village sign" sprite="sign.svg">
    <text>LITTLE DAWDLE. East for the market and the cave. South for the pond and lost property. No hurry.</text>
  </sign>
  <sign id="cave_sign" name="Warning sign" sprite="sign.svg">
    <text>SQUEAK HOLLOW. No entry without a pass. No point without a lamp.</text>
  </sign>

  <!-- A door with a condition is defined here. A plain one is a single line in its map, like Gran's. -->
  <door id="cave_mouth" name="Cave mouth" to="cave" x="4" y="13" if="has(lamp)">
    <barred>It is too dark to go in without a lamp. Something inside giggles.</barred>
  </door>

  <!-- IN THE CAVE -->
  <door id="cave_exit" name="Way out" to="village" x="20" y="3"/>

  <sign id="bat_sign" name="Upside-down sign" sprite="sign.svg">
    <text>You stand on your head to read it. "The treasure is NOT in the far north-east corner. Signed, not the bats."</text>
  </sign>

  <!-- battle.xml says how bats fight. With no <defeat>, a player who loses tries again. -->
  <encounter id="bats" name="Two cave bats" enemies="bat bat">
    <text>They swoop, squeaking dreadful threats.</text>
    <victory>
      <text>You mention Gran. The bats remember an appointment elsewhere.</text>
    </victory>
  </encounter>

  <chest id="ring_chest" name="The bats' hoard" sprite="chest.svg">
    <text>Nine teaspoons, a thimble, the key to the village hall... and Gran's ring!</text>
    <give item="ring"/>
    <quest id="lost_ring" stage="found"/>
  </chest>
</game>
