<game>
  <map id="market_hasty" name="Market Hasty" x="12" y="21" music="market">
    <text if="opened(town_clock)">Market Hasty, at the right time. People are standing about in the square, finding out what their
      neighbours look like.</text>
    <text>Clock tower to the north, church to the north-east, and everybody late for both.</text>
    <music name="moor" if="opened(town_clock)"/>
  </map>
  <door id="moor_road" name="The road to the crossroads" to="signpost"/>

  <event id="town_reached" at="market_hasty">
    <sound name="bell"/>
    <text>The clock strikes four and, as you climb down, five. Its minute hand says MUCH FURTHER 12.</text>
  </event>

  <!-- The square -->
  <character id="carrier" name="Carrier" sprite="carrier-walk.svg" portrait="carrier-face.svg" facing="west" node="Carrier">
    <text>He has arrived somewhere, and it has taken years off him.</text>
  </character>
  <character id="pinion" name="Miss Pinion" sprite="pinion-walk.svg" portrait="pinion-face.svg">
    <text>The keeper of the clock. She has oil on her apron, and has wound it eleven times since lunch.</text>
    <brain>
      <when if="opened(town_clock)" node="PinionAtRest"/>
      <when if="has(minute_hand)" node="PinionSeesTheHand"/>
      <when node="Pinion"/>
    </brain>
  </character>
  <character id="dash" name="Mrs Dash" sprite="dash-walk.svg" portrait="dash-face.svg" node="Dash">
    <text>She sells keepsakes, and has your change ready before you have thought of anything.</text>
  </character>
  <character id="nipper" name="Nipper" sprite="nipper-walk.svg" portrait="nipper-face.svg" wander="3" node="Nipper">
    <text>An errand boy, several errands behind.</text>
  </character>
  <character id="baker" name="Mr Crumb" sprite="baker-walk.svg" portrait="baker-face.svg" wander="2" node="Baker">
    <text>The baker. A small cloud of flour is trying to keep up with him.</text>
  </character>

  <chest id="town_clock" name="Town clock" sprite="clock-hands.svg" if="has(minute_hand)">
    <barred>The arm goes by, and goes by again. "Not without another to put in its place!" calls Miss Pinion.</barred>
    <take item="minute_hand"/>
    <give item="third_arm"/>
    <sound name="bell"/>
    <text>You swap hand for arm. The clock says tick. A good while later it says tock. Everybody coasts to a halt.</text>
    <quest id="post" stage="key"/>
  </chest>

  <sign id="milestone" name="Milestone">
    <text>THE CROSSROADS 4. Under that, in chalk: 3 IF YOU RUN.</text>
  </sign>
  <sign id="notices" name="Notice board">
    <text>BY ORDER. Christmas has been and gone. Lost property is kept by the pond, and so is the goose. Claims should be made to the goose.</text>
  </sign>
  <sign id="fountain" name="Fountain">
    <text>Given by Alderman Brisk, that the weary traveller might drink without stopping.</text>
  </sign>
  <sign id="bakery" name="Bakery door">
    <text>TOMORROW'S BREAD, HALF PRICE TO CLEAR.</text>
  </sign>
  <sign id="clock_shop" name="Clock shop door">
    <text>BACK IN FIVE MINUTES. The card is worn out from being turned over.</text>
  </sign>
  <sign id="greens" name="Fruit stall">
    <text>EARLY PLUMS. EARLY APPLES. NEXT YEAR'S RHUBARB, PLEASE ASK.</text>
  </sign>

  <!-- The churchyard. The beadle steps into his box, which can be reached only through him. -->
  <character id="beadle" name="Beadle" sprite="beadle-walk.svg" portrait="beadle-face.svg">
    <text>He is exactly as wide as the gate. It is thought to be why he got the post.</text>
    <brain>
      <when if="$gate_open" node="BeadleInHisBox"/>
      <when node="Beadle"/>
    </brain>
  </character>
  <var id="gate_open" start="false"/>
  <var id="married" start="false"/>
  <trigger id="lych_gate" name="The churchyard" node="Wedding" once="true"/>

  <character id="vicar" name="Vicar" sprite="vicar-walk.svg" portrait="vicar-face.svg" node="VicarInTown">
    <text>He still has the inn's teaspoon.</text>
  </character>
  <character id="bride" name="Patience" sprite="bride-walk.svg" portrait="bride-face.svg" facing="west" node="Bride">
    <text>The only person in Market Hasty who has been standing still. She said that the vicar would come. She has said it every day, and her
      bouquet has taken root a little.</text>
  </character>
  <character id="groom" name="Wilfred" sprite="groom-walk.svg" portrait="groom-face.svg" facing="east" node="Groom">
    <text>He has checked that he has the ring four thousand times.</text>
  </character>
  <chest id="cake" name="Wedding cake" sprite="cake.svg" if="$married">
    <barred>Nobody touches the cake until after the wedding.</barred>
    <give item="minute_hand"/>
    <text>The minute hand brings a neat slice with it.</text>
    <quest id="post" stage="ladder"/>
  </chest>
  <sign id="headstone" name="Headstone">
    <text>ALDERMAN BRISK. NEVER LATE UNTIL NOW.</text>
  </sign>

  <!-- The pond -->
  <creature id="goose" name="Goose" sprite="goose-walk.svg" corpse="art/town/feathers.svg" atk="2" def="1" hp="20" xp="5" leash="5" respawn="150">
    <retaliate/>
    <patrol radius="1" every="8"/>
    <drop item="biscuit"/>
    <slain>
      <if test="not has(quill)">
        <give item="quill"/>
        <text>It is nothing of the kind. It gets up, remembers an appointment, and leaves a feather on account.</text>
      </if>
    </slain>
  </creature>
  <chest id="lost_property" name="Lost property" sprite="lost-property.svg">
    <give item="sixpence" count="3"/>
    <text>One sock, and three sixpences that nobody had time to pick up.</text>
  </chest>

  <!-- The key is all that the fleece can buy, and sixpences buy nothing that the story needs. -->
  <var id="key_bought" start="false"/>
  <shop id="drawer" name="Mrs Dash's Bottom Drawer" currency="fleece">
    <sells item="key" price="1"/>
  </shop>
  <shop id="keepsakes" name="Dash's Keepsakes" currency="sixpence">
    <sells item="egg_timer" price="1" stock="1"/>
    <sells item="teapot" price="3" stock="1"/>
    <buys item="bottle" price="2"/>
  </shop>

  <item id="biscuit" name="Water biscuit" image="art/items/biscuit.svg" unique="false" droppable="true">
    <text>The natural enemy of cheese. In a battle it restores 15 HP and 4 TP.</text>
  </item>
  <item id="minute_hand" name="Minute hand" image="art/items/minute-hand.svg" aliases="hand">
    <text>A yard of gilded iron, and some marzipan.</text>
    <otherwise>It belongs on the town clock. Climb the ladder, and open the clock.</otherwise>
  </item>
  <item id="egg_timer" name="Egg timer" image="art/items/egg-timer.svg" aliases="timer">
    <text>The Market Hasty pattern. It does a three-minute egg in forty seconds.</text>
  </item>
  <item id="teapot" name="Souvenir teapot" image="art/items/teapot.svg">
    <text>It says A PRESENT FROM MARKET HAS. The painter had to be somewhere.</text>
  </item>
  <item id="quill" name="Goose quill" image="art/items/quill.svg" aliases="feather">
    <text>Just the thing for small lettering, of an angry kind.</text>
  </item>
</game>
