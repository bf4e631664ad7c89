<game>
  <!-- $r is a whole percentage, so it is divided by 100 last, where no rounding can creep in. -->
  <combat stat="floor(10 * pow(1.18537581656, $level) * $multiplier * (1 + $effort / 16))"
          damage="max(1, floor($A * $A * $power * $r / (100 * ($A + $D))))" variance="95..105"
          critical="5%" critical_factor="2"
          xp="10 + 10 * $level * ($level - 1)" levels="20" points="$level + $clubs" most_effort="8"
          party="3" summons="2" skills="4" slots="weapon armour accessory accessory" currency="coin"
          attack="fight" guard="guard" missed="50%" blocked="50%" guard_timing="flinch"
          escape="0.6 + 0.2 * $tries" mercy="resit"
          music="battle" victory_music="victory" defeat_music="game-over" background="art/backgrounds/corridor.svg"/>

  <stat id="hp" name="Max HP" aliases="health"/>
  <stat id="tp" name="TP" formula="15 + 5 * $level"/>
  <stat id="attack" name="Physical Attack" against="defence"/>
  <stat id="defence" name="Physical Defence"/>
  <stat id="magic" name="Magic Attack" against="will"/>
  <stat id="will" name="Magic Defence"/>

  <timing id="swing" kind="press" seconds="0.9" window="0.14"/>
  <timing id="flinch" kind="press" seconds="0.8" window="0.11"/>
  <timing id="charge" kind="hold" seconds="1.1" window="0.14"/>
  <timing id="recite" kind="sequence" seconds="3" presses="4"/>
  <timing id="scribble" kind="mash" seconds="2.5" presses="10"/>

  <skill id="fight" name="Fight" timing="swing" animation="bonk.svg">
    <about>A plain physical attack. Press on the mark.</about>
    <announce>{name(self)} attacks!</announce>
    <hit/>
  </skill>
  <skill id="guard" name="Guard" target="self">
    <about>Take a quarter of the damage for this round, and recover 2 TP.</about>
    <announce>{name(self)} gets under the desk.</announce>
    <inflict status="guard"/>
    <restore tp="2" if="tp(self) &lt; stat(self, tp)"/>
  </skill>

  <member id="robin" name="Robin" class="undecided" portrait="art/people/robin-face.svg"/>
  <member id="science" class="science" level="2"/>
  <member id="history" class="history" level="2"/>
  <member id="marnie" class="english" level="4"/>

  <forge name="The Forge" crystal="crystal" cost="$cost * pow(3, $enchantments)" most="4"/>
</game>
