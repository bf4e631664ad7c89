<game>
  <!-- A creature does the first of its behaviours that has something to do. `step` is the ticks that a tile takes it. -->
  <creature id="sheep" name="Lamb" aliases="lamb" sprite="lamb.svg" corpse="sheep-corpse.svg" atk="0" def="1" hp="30" xp="0"
            step="2" leash="6" weight="10" max_weight="100" sound="bleat">
    <stage weight="40" name="Sheep" sprite="creatures/sheep.svg"/>
    <stage weight="80" name="Fat sheep" sprite="fat_sheep.svg"/>
    <flee cry="Baa!"/>
    <follow distance="7"/>
    <graze food="paddock_bush bush bramble" sight="6"/>
    <follow distance="2"/>
  </creature>

  <!-- 90 berries make a lamb fat: nine minutes in the paddock, six on the plains and four in the wood. -->
  <food id="paddock_bush" name="Berry bush" sprite="bush.svg" holds="5" regrows="150" chew="60" heals="2"/>
  <food id="bush" name="Wild berry bush" sprite="bush.svg" holds="5" regrows="120" chew="40" heals="2"/>
  <food id="bramble" name="Bramble" sprite="bramble.svg" holds="5" regrows="100" chew="25" heals="3"/>

  <creature id="rat" name="Rat" sprite="rat.svg" corpse="rat-corpse.svg" atk="3" def="2" hp="10" xp="5"
            step="3" leash="6" respawn="200" sound="squeak">
    <retaliate/>
    <hunt prey="player" sight="2"/>
    <patrol radius="2" every="9" chance="70%"/>
    <drop item="coin" count="2..5"/>
    <drop item="rat_tail" chance="60%"/>
    <drop item="cheese" chance="15%"/>
    <slain><set var="rats" to="$rats + 1"/></slain>
  </creature>
  <creature id="cave_rat" name="Cave rat" sprite="cave_rat.svg" corpse="cave_rat-corpse.svg" atk="6" def="2" hp="20" xp="10"
            step="3" leash="8" respawn="250" sound="squeak">
    <retaliate/>
    <hunt prey="player" sight="4"/>
    <patrol radius="3" every="9" chance="70%"/>
    <drop item="coin" count="4..10"/>
    <drop item="rat_tail" chance="80%"/>
    <drop item="small_potion" chance="10%"/>
    <drop item="gem" chance="3%"/>
    <slain><set var="rats" to="$rats + 1"/></slain>
  </creature>
  <creature id="wolf" name="Wolf" sprite="wolf.svg" corpse="wolf-corpse.svg" atk="6" def="4" hp="35" xp="18"
            step="3" leash="11" respawn="450" sound="howl">
    <call within="9" every="200" cry="Auuuuuu!"/>
    <flee below="20%" cry="Yip!"/>
    <retaliate/>
    <hunt prey="sheep player" sight="5"/>
    <patrol radius="4" every="12" chance="75%"/>
    <drop item="wolf_pelt" chance="70%"/>
    <drop item="ham" chance="25%"/>
    <drop item="coin" count="3..9" chance="50%"/>
    <slain><set var="wolves" to="$wolves + 1"/></slain>
  </creature>
  <creature id="boar" name="Boar" sprite="boar.svg" corpse="boar-corpse.svg" atk="48" def="4" hp="55" xp="45"
            step="3" leash="9" respawn="600" sound="growl">
    <retaliate/>
    <patrol radius="3" every="20" chance="60%"/>
    <drop item="ham" count="1..3"/>
    <drop item="boar_tusk" chance="70%"/>
  </creature>
  <creature id="bear" name="Bear" sprite="bear.svg" corpse="bear-corpse.svg" atk="72" def="4" hp="80" xp="110"
            step="4" leash="9" respawn="700" sound="growl">
    <retaliate/>
    <hunt prey="sheep player" sight="4"/>
    <patrol radius="2" every="25" chance="60%"/>
    <drop item="bear_pelt" chance="70%"/>
    <drop item="ham" count="1..2" chance="60%"/>
    <drop item="gem" chance="10%"/>
  </creature>
  <creature id="troll" name="Troll" sprite="troll.svg" corpse="troll-corpse.svg" atk="90" def="4" hp="90" xp="240"
            step="5" leash="9" respawn="900" sound="growl">
    <retaliate/>
    <hunt prey="player sheep" sight="5"/>
    <patrol radius="2" every="30" chance="60%"/>
    <drop item="coin" count="30..80"/>
    <drop item="gem" chance="40%"/>
    <drop item="potion" chance="40%"/>
    <drop item="club" chance="30%"/>
  </creature>
  <creature id="green_dragon" name="Green dragon" sprite="green_dragon.svg" corpse="green_dragon-corpse.svg" atk="108" def="5" hp="200" xp="900"
            step="4" leash="7" respawn="3000" sound="roar">
    <retaliate/>
    <hunt prey="sheep player" sight="4"/>
    <patrol radius="2" every="30" chance="50%"/>
    <drop item="coin" count="200..400"/>
    <drop item="gem" count="1..3"/>
    <drop item="green_scale_sword" chance="35%"/>
    <drop item="green_scale_shield" chance="35%"/>
    <drop item="green_scale_armour" chance="35%"/>
    <slain><set var="dragons" to="$dragons + 1"/></slain>
  </creature>
  <creature id="black_dragon" name="Black dragon" sprite="black_dragon.svg" corpse="black_dragon-corpse.svg" atk="174" def="4" hp="235" xp="2000"
            step="4" leash="7" respawn="4500" sound="roar">
    <retaliate/>
    <hunt prey="sheep player" sight="4"/>
    <patrol radius="2" every="30" chance="50%"/>
    <drop item="coin" count="500..900"/>
    <drop item="gem" count="2..5"/>
    <drop item="black_scale_sword" chance="35%"/>
    <drop item="black_scale_shield" chance="35%"/>
    <drop item="black_scale_armour" chance="35%"/>
    <slain><set var="dragons" to="$dragons + 1"/></slain>
  </creature>

  <var id="rats" start="0" min="0" max="20"/>
  <var id="wolves" start="0" min="0" max="1"/>
  <var id="dragons" start="0" min="0" max="1"/>
</game>
