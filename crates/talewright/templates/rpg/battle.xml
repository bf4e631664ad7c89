<game>
  <!-- Every number in a fight is in this file. After a change, `talewright sim` shows what it did. -->
  <combat stat="floor((10 + 2 * $level) * $multiplier)"
          damage="max(1, floor($A * $A * $power * $r / (100 * ($A + $D))))" variance="90..110" critical="5%"
          xp="10 * $level * ($level - 1)" levels="10" slots="weapon" currency="coin"
          attack="swat" guard="duck" guard_timing="press"
          music="battle" background="art/battle/cave.svg"/>

  <stat id="hp" name="Max HP"/>
  <stat id="tp" name="TP" formula="4 + 2 * $level"/>
  <stat id="attack" name="Attack" against="defence"/>
  <stat id="defence" name="Defence"/>

  <!-- THE PARTY. A class gives each stat's $multiplier. -->
  <member id="hero" name="Wren" class="grandchild" portrait="hero-face.svg"/>
  <class id="grandchild" name="Grandchild" hp="1.5" attack="1" defence="0.8">
    <learns level="1" skill="whirl"/>
    <learns level="2" skill="deep_breath"/>
  </class>

  <!-- timing is press, hold, sequence or mash. -->
  <skill id="swat" name="Swat" timing="press" animation="slash.svg">
    <about>Press on the mark to hit twice as hard.</about>
    <hit/>
  </skill>
  <skill id="duck" name="Duck" target="self">
    <about>Take half the damage for this round.</about>
    <inflict status="ducking"/>
  </skill>
  <skill id="whirl" name="Whirl" tp="3" target="enemies" timing="mash" animation="slash.svg">
    <about>Spin round with your arms out. It hits every enemy, and may make them dizzy.</about>
    <hit power="0.7"/>
    <inflict status="dizzy" chance="40%"/>
  </skill>
  <skill id="deep_breath" name="Deep Breath" tp="4" target="self" animation="sparkle.svg">
    <about>Count to ten, and get half your HP back.</about>
    <restore hp="max_hp(self) / 2"/>
  </skill>
  <!-- A skill with an item is what that item does. -->
  <skill id="eat_bun" item="bun" target="ally" animation="sparkle.svg"><restore hp="12"/></skill>

  <status id="ducking" name="Ducking" icon="guard.svg" rounds="1" taken="50%"/>
  <status id="dizzy" name="Dizzy" icon="dizzy.svg" harmful="true" rounds="1" skips="true"/>

  <!-- THE ENEMY. The first rule that holds chooses its move. With none, it uses its basic one. -->
  <enemy id="bat" name="Cave bat" sprite="sprites/bat.svg" image="art/battle/bat.svg" frames="2"
         hp="13" attack="6" defence="6" xp="10" basic="nip">
    <rule use="dive" if="allies() == 1" chance="50%"/>
  </enemy>
  <skill id="nip" name="Nip"><hit/></skill>
  <skill id="dive" name="Dive" animation="slash.svg">
    <announce>{name(self)} dives, for the honour of the family.</announce>
    <hit power="1.8"/>
  </skill>

  <!-- `talewright test` fights the bats thousands of times, and fails if the result is out of these ranges. -->
  <lineup id="beginner"><fighter class="grandchild"/></lineup>
  <balance id="bats_are_fair" lineup="beginner" fights="bats" wins="95%.." rounds="2..5"/>
</game>
