<game>
  <class id="english" name="English" hp="1.05" attack="1.1" defence="1.1" magic="1.1" will="1.1">
    <learns level="1" skill="cutting_remark"/>
    <learns level="4" skill="comic_relief"/>
    <learns level="7" skill="hyperbole"/>
    <learns level="10" skill="pathetic_fallacy"/>
    <learns level="13" skill="dramatic_irony"/>
    <learns level="16" skill="soliloquy"/>
    <learns level="19" skill="all_a_dream"/>
  </class>

  <skill id="cutting_remark" name="Cutting Remark" tp="4" timing="charge" animation="letters.svg" sound="slash">
    <about>A strong physical hit that often lowers defence. You thought of it at the time, for once.</about>
    <hit power="1.15"/>
    <inflict status="defence_down" if="$timed" chance="50%"/>
  </skill>
  <skill id="comic_relief" name="Comic Relief" tp="6" target="ally" animation="speech.svg" sound="heal">
    <about>Heal an ally, and cure them. Enter a gravedigger.</about>
    <restore hp="stat(self, magic) * 0.7"/>
    <cure/>
  </skill>
  <skill id="hyperbole" name="Hyperbole" tp="7" target="ally" animation="buff.svg" sound="buff">
    <about>Raise an ally's attack a million billion times. (Twice.)</about>
    <inflict status="attack_up"/>
    <inflict status="attack_up"/>
  </skill>
  <skill id="pathetic_fallacy" name="Pathetic Fallacy" tp="12" target="enemies" timing="scribble" animation="boom.svg" sound="boom">
    <about>You are cross, so it thunders. Magic damage to every enemy.</about>
    <hit with="magic" power="1.2"/>
  </skill>
  <skill id="dramatic_irony" name="Dramatic Irony" tp="12" target="ally" animation="shield.svg" sound="buff">
    <about>Everyone knows what will happen except the enemy. Half of each blow at an ally goes back.</about>
    <inflict status="reflect"/>
  </skill>
  <skill id="soliloquy" name="Soliloquy" tp="12" target="self" animation="speech.svg" sound="buff">
    <about>Hold the stage behind a shield, and draw every blow.</about>
    <inflict status="taunt"/>
    <inflict status="shield"/>
  </skill>
  <skill id="all_a_dream" name="It Was All a Dream" tp="32" target="self" animation="sleep.svg" sound="snore">
    <about>Revive the fallen, and put the enemies to sleep. You were told never to use this.</about>
    <revive hp="max_hp(target) / 2" on="allies"/>
    <inflict status="sleep" on="enemies"/>
  </skill>
</game>
