<game>
  <class id="psychology" name="Psychology" hp="1.5" attack="0.8" defence="0.8" magic="2.0" will="0.8">
    <learns level="1" skill="open_question"/>
    <learns level="4" skill="growth_mindset"/>
    <learns level="7" skill="dissonance"/>
    <learns level="10" skill="flow_state"/>
    <learns level="13" skill="projection"/>
    <learns level="16" skill="circle_time"/>
    <learns level="19" skill="breakthrough"/>
  </class>

  <skill id="open_question" name="Open Question" tp="5" timing="charge" animation="spiral.svg" sound="debuff">
    <about>Magic damage, and the enemy's attack falls while it thinks about that.</about>
    <announce>{name(self)} asks {name(target)} how it thinks this is going.</announce>
    <hit with="magic" power="0.85"/>
    <inflict status="attack_down" if="$timed"/>
  </skill>
  <skill id="growth_mindset" name="Growth Mindset" tp="7" target="allies" animation="buff.svg" sound="buff">
    <about>Raise the whole party's attack. They are not weak. They are not strong yet.</about>
    <inflict status="attack_up"/>
  </skill>
  <skill id="dissonance" name="Dissonance" tp="9" target="enemies" animation="spiral.svg" sound="debuff">
    <about>Show every enemy that it holds two views at once. Their defence falls.</about>
    <inflict status="defence_down"/>
  </skill>
  <skill id="flow_state" name="Flow State" tp="8" target="ally" animation="buff.svg" sound="buff">
    <about>An ally forgets to check the time. Critical hits come far more often.</about>
    <inflict status="focus"/>
    <inflict status="attack_up"/>
  </skill>
  <skill id="projection" name="Projection" tp="12" target="ally" animation="shield.svg" sound="buff">
    <about>An ally decides that it is the enemy who is hurt. Half of each blow goes back.</about>
    <inflict status="reflect"/>
  </skill>
  <skill id="circle_time" name="Circle Time" tp="16" target="allies" animation="heal.svg" sound="buff">
    <about>Cure the party and raise its defence. Only the one holding the bear may speak.</about>
    <cure/>
    <inflict status="defence_up"/>
  </skill>
  <skill id="breakthrough" name="Breakthrough" tp="28" timing="charge" animation="boom.svg" sound="boom">
    <about>Heavy magic damage, and far more to an enemy whose attack or defence is down.</about>
    <hit with="magic" power="1.5 + stacks(target, attack_down) / 2 + stacks(target, defence_down) / 2"/>
  </skill>
</game>
