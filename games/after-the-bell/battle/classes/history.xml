<game>
  <class id="history" name="History" hp="1.2" attack="0.6" defence="1.2" magic="1.5" will="1.2">
    <learns level="1" skill="tithe"/>
    <learns level="4" skill="restoration"/>
    <learns level="7" skill="golden_age"/>
    <learns level="10" skill="plague"/>
    <learns level="13" skill="hindsight"/>
    <learns level="16" skill="repeat_itself"/>
    <learns level="19" skill="renaissance"/>
  </class>

  <skill id="tithe" name="Tithe" tp="5" timing="recite" animation="dust.svg" sound="magic">
    <about>Magic damage, and a share of it goes round the party as healing. It is traditional.</about>
    <hit with="magic" power="1.1"/>
    <restore hp="1 + stat(self, magic) / 10" on="allies" if="$timed and health(target) &lt; 1"/>
  </skill>
  <skill id="restoration" name="The Restoration" tp="10" target="allies" animation="heal.svg" sound="heal">
    <about>Heal the party, and put anyone who is down back on the throne.</about>
    <restore hp="stat(self, magic) / 3"/>
    <revive hp="stat(self, magic) / 4" on="allies"/>
  </skill>
  <skill id="golden_age" name="Golden Age" tp="10" target="allies" animation="heal.svg" sound="buff">
    <about>The party heals a little every round. Nobody will notice until it is over.</about>
    <inflict status="regen"/>
  </skill>
  <skill id="plague" name="Plague" tp="12" target="enemies" animation="dust.svg" sound="debuff">
    <about>Poison every enemy, and lower its attack. Wages will rise.</about>
    <inflict status="poison"/>
    <inflict status="attack_down"/>
  </skill>
  <skill id="hindsight" name="Hindsight" tp="10" target="ally" animation="heal.svg" sound="heal">
    <about>Heal an ally fully and cure them. It was obvious all along.</about>
    <restore hp="max_hp(target)"/>
    <cure/>
  </skill>
  <skill id="repeat_itself" name="Repeat Itself" tp="18" timing="swing" animation="dust.svg" sound="slash">
    <about>Hit twice: once as tragedy, and once as farce.</about>
    <hit with="magic" power="1.4"/>
    <hit power="1.4"/>
  </skill>
  <skill id="renaissance" name="Renaissance" tp="34" target="allies" animation="heal.svg" sound="heal">
    <about>Revive and fully heal everyone, and raise their attack. Ruffs optional.</about>
    <revive hp="1" on="allies"/>
    <restore hp="max_hp(target)" on="allies"/>
    <inflict status="attack_up" on="allies"/>
  </skill>
</game>
