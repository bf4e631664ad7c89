<game>
  <class id="math" name="Math" hp="1.5" attack="0.5" defence="1.5" magic="1.0" will="1.4">
    <learns level="1" skill="word_problem"/>
    <learns level="4" skill="brackets"/>
    <learns level="7" skill="substitution"/>
    <learns level="10" skill="line_of_symmetry"/>
    <learns level="13" skill="long_division"/>
    <learns level="16" skill="common_denominator"/>
    <learns level="19" skill="qed"/>
  </class>

  <skill id="word_problem" name="Word Problem" tp="4" timing="recite" animation="numbers.svg" sound="magic">
    <about>Magic damage, and every enemy has to deal with you for two rounds.</about>
    <announce>{name(self)} buys sixty watermelons, and demands to know why.</announce>
    <hit with="magic" power="1.7"/>
    <inflict status="taunt" on="self"/>
  </skill>
  <skill id="brackets" name="Brackets" tp="8" target="allies" animation="shield.svg" sound="buff">
    <about>Put a shield round everyone. Whatever is inside gets dealt with first.</about>
    <inflict status="shield"/>
  </skill>
  <skill id="substitution" name="Substitution" tp="6" target="ally" animation="shield.svg" sound="buff">
    <about>Let an ally equal you. You take their blows for three rounds, with raised defence.</about>
    <inflict status="cover"/>
    <inflict status="defence_up" on="self"/>
  </skill>
  <skill id="line_of_symmetry" name="Line of Symmetry" tp="12" target="self" animation="shield.svg" sound="buff">
    <about>Draw every blow, and send half of each one back.</about>
    <inflict status="taunt"/>
    <inflict status="reflect"/>
  </skill>
  <skill id="long_division" name="Long Division" tp="16" animation="numbers.svg" sound="slash">
    <about>Take a third of what an enemy has left, within reason, whatever its defence. Show your working.</about>
    <harm hp="min(hp(target) / 3, 3 * stat(self, magic))"/>
  </skill>
  <skill id="common_denominator" name="Common Denominator" tp="20" target="allies" animation="shield.svg" sound="buff">
    <about>Go underneath everyone. You take the whole party's blows, behind a shield.</about>
    <inflict status="cover" if="name(target) != name(self)"/>
    <inflict status="shield" on="self"/>
  </skill>
  <skill id="qed" name="Q.E.D." tp="28" target="enemies" timing="recite" animation="numbers.svg" sound="boom">
    <about>Magic damage to every enemy, and more the better your defence. There is no arguing with it.</about>
    <hit with="magic" power="1 + stat(self, defence) / stat(self, magic)"/>
  </skill>
</game>
