<game>
  <item id="coin" name="Coin" image="art/items/coin.svg" unique="false" held="true" count="100" droppable="true">
    <text>A ram on one side, and the rest of him on the other.</text>
  </item>

  <shop id="smithy" name="The smithy" currency="coin">
    <sells item="knife" price="30"/>
    <sells item="club" price="80"/>
    <sells item="spear" price="170"/>
    <sells item="axe" price="360"/>
    <sells item="long_sword" price="700"/>
    <sells item="two_hand_sword" price="1200"/>
    <buys item="knife" price="12"/>
    <buys item="club" price="32"/>
    <buys item="spear" price="68"/>
    <buys item="axe" price="144"/>
    <buys item="long_sword" price="280"/>
    <buys item="two_hand_sword" price="480"/>
    <buys item="green_scale_sword" price="900"/>
    <buys item="black_scale_sword" price="1500"/>
    <buys item="boar_tusk" price="25"/>
    <buys item="gem" price="60"/>
  </shop>
  <shop id="armoury" name="The armoury" currency="coin">
    <sells item="buckler" price="25"/>
    <sells item="small_shield" price="80"/>
    <sells item="medium_shield" price="200"/>
    <sells item="large_shield" price="450"/>
    <sells item="tower_shield" price="900"/>
    <sells item="leather_armour" price="30"/>
    <sells item="studded_armour" price="90"/>
    <sells item="scale_armour" price="220"/>
    <sells item="chain_armour" price="450"/>
    <sells item="plate_armour" price="800"/>
    <sells item="field_plate_armour" price="1300"/>
    <sells item="full_plate_armour" price="2000"/>
    <buys item="buckler" price="10"/>
    <buys item="small_shield" price="32"/>
    <buys item="medium_shield" price="80"/>
    <buys item="large_shield" price="180"/>
    <buys item="tower_shield" price="360"/>
    <buys item="green_scale_shield" price="900"/>
    <buys item="black_scale_shield" price="1500"/>
    <buys item="leather_armour" price="12"/>
    <buys item="studded_armour" price="36"/>
    <buys item="scale_armour" price="88"/>
    <buys item="chain_armour" price="180"/>
    <buys item="plate_armour" price="320"/>
    <buys item="field_plate_armour" price="520"/>
    <buys item="full_plate_armour" price="800"/>
    <buys item="green_scale_armour" price="900"/>
    <buys item="black_scale_armour" price="1500"/>
  </shop>
  <shop id="herb_stall" name="The herb stall" currency="coin">
    <sells item="small_potion" price="10"/>
    <sells item="potion" price="25"/>
    <sells item="great_potion" price="60"/>
    <buys item="ham" price="4"/>
    <buys item="cheese" price="2"/>
  </shop>
  <shop id="wool_hall" name="The wool hall" currency="coin">
    <buys item="wolf_pelt" price="14"/>
    <buys item="bear_pelt" price="55"/>
  </shop>
</game>
