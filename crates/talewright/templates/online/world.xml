<game>
  <!-- This file says what things are. The foot of each file in maps/ says where they stand.
       Players share the maps and the creatures. Each has their own items, variables and quests. -->

  <!-- A map's text is for players who cannot see it. -->
  <map id="green" name="The Green">
    <text>A cottage, some apple trees and a worried gardener. Stepping stones lead east, to the cabbages.</text>
  </map>
  <map id="patch" name="The Cabbage Patch">
    <text>Four rows of cabbages, some of them rustling. The green is back to the west.</text>
  </map>
  <sign id="notice" name="Notice" sprite="sign.svg">
    <text>VEGETABLE SHOW, SATURDAY. Entries must be more cabbage than hole.</text>
  </sign>

  <!-- FIGHTING. Every `round` ticks a fighter rolls two dice, $r1 and $r2, and sets their $atk against
       the other's $def. The next line gives a player's figures by $level, and the XP that a level takes in all.
       `talewright sim` shows what a change does to the odds. The text is for a player who dies. -->
  <melee round="5" dice="6 6" hits="$r1 gt 2" damage="max(1, $atk + floor($r2 / 3) - $def)"
         atk="2 + $level" def="1 + $level" hp="30 + 5 * $level" xp="15 * $level * $level" levels="10"
         slots="hand" mends="2" wake="green" death_loss="10%">
    <text>You come round on the green. Someone has wheeled you there in a barrow.</text>
  </melee>

  <!-- A creature does the first of its behaviours that has something to do. Its drops lie in its corpse.
       Add <hunt prey="player" sight="3"/> under <retaliate/>, and it will start the fights itself. -->
  <creature id="rat" name="Rat" sprite="rat.svg" corpse="rat-corpse.svg" atk="2" def="1" hp="12" xp="5"
            leash="6" respawn="100" sound="squeak">
    <retaliate/>
    <patrol radius="2" every="12" chance="70%"/>
    <drop item="rat_tail"/>
    <drop item="coin" count="1..3"/>
    <drop item="cheese" chance="25%"/>
  </creature>

  <!-- ITEMS. unique="false" makes copies, which are counted. What one player drops, another can take. -->
  <item id="coin" name="Coin" image="art/items/coin.svg" unique="false" held="true" count="10" droppable="true"/>
  <item id="knife" name="Pruning knife" image="art/items/knife.svg" unique="false" droppable="true" slot="hand" atk="2">
    <text>Good for roses, and bad for rats.</text>
  </item>
  <item id="cheese" name="Cheese" image="art/items/cheese.svg" unique="false" droppable="true" heals="10">
    <text>Restores 10 HP. Eat from the end without the toothmarks.</text>
  </item>
  <item id="rat_tail" name="Rat tail" image="art/items/rat_tail.svg" unique="false" droppable="true">
    <text>The gardener ties up his beans with them.</text>
  </item>

  <shop id="shed" name="The potting shed" currency="coin">
    <sells item="knife" price="8"/>
    <sells item="cheese" price="3"/>
    <buys item="knife" price="4"/>
  </shop>

  <!-- PEOPLE answer to typed words, which are also shown as buttons. Talk starts with "hi" and ends with "bye".
       Of several keywords with the same words, the first whose condition holds is the answer. -->
  <character id="gardener" name="Mr Dibble" sprite="gardener.svg">
    <text>He has come second for nineteen years, and this was to be the one.</text>
    <keyword words="hi"><say>Morning, {your_name()}! If it's work you want, I have rats.</say></keyword>
    <keyword words="work, job, rats" if="started(patrol) and count(rat_tail) gte 2">
      <say>Two fewer! Here's your pay. There will be more by the time you've counted it.</say>
      <take item="rat_tail" count="2"/>
      <give item="coin" count="5"/>
      <earn xp="10"/>
      <quest id="patrol" stage="paid"/>
    </keyword>
    <keyword words="work">
      <say>They're in my cabbages, to the east. Five coins for two tails. Say "trade" if you need a knife.</say>
      <quest id="patrol" stage="asked"/>
    </keyword>
    <keyword words="trade, buy, sell"><shop id="shed"/></keyword>
    <!-- A secret keyword has no button. -->
    <keyword words="sprouts" secret="true"><say>We do not use that word here.</say></keyword>
  </character>

  <!-- The journal shows the present stage. A quest only ever moves forward. -->
  <quest id="patrol" title="The Cabbage Patrol">
    <stage id="asked">Bring Mr Dibble 2 rat tails from the cabbage patch.</stage>
    <stage id="paid" final="true">The cabbages are safer. Mr Dibble will always pay for more tails.</stage>
  </quest>

  <!-- An online game has no ending. `talewright check` proves instead that no player can lose the way to this. -->
  <goal id="first_pay" if="finished(patrol)"/>

  <!-- The first hint that holds is shown. `talewright bots` plays by what each says to try. -->
  <hint if="your_health() lt 0.4" try="wait 100">You are hurt. Keep out of trouble, and you will mend.</hint>
  <hint if="at(green) and not started(patrol)" try="talk gardener; say work; say bye">Click Mr Dibble, or say "hi" near him. Then ask for "work".</hint>
  <hint if="at(green) and count(rat_tail) gte 2" try="talk gardener; say work; say bye">Say "work" to Mr Dibble, and he will pay for the tails.</hint>
  <hint if="at(green) and not has(knife) and count(coin) gte 8"
        try="talk gardener; say trade; buy knife; leave; say bye; equip knife">Say "trade" to buy a knife, and put it in your hand.</hint>
  <hint if="at(green)" try="go patch">The rats are east, along the stepping stones.</hint>
  <hint if="count(rat_tail) gte 2" try="go green">Take the tails west, to Mr Dibble.</hint>
  <hint if="at(patch)" try="walk 9 5; wait 50; attack rat; wait; take all">Click a rat to attack it, and then click what is left.</hint>

  <achievement id="ratter" name="Friend of the Cabbage" image="art/badge.svg" if="finished(patrol)">Earn your first pay.</achievement>
</game>
