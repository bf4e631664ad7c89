<game>
  <class id="science" name="Science" hp="0.5" attack="1.3" defence="0.8" magic="2.0" will="1.5">
    <learns level="1" skill="squeaky_pop"/>
    <learns level="4" skill="the_video"/>
    <learns level="7" skill="fume_cupboard"/>
    <learns level="10" skill="osmosis"/>
    <learns level="13" skill="van_de_graaff"/>
    <learns level="16" skill="fair_test"/>
    <learns level="19" skill="thermite"/>
  </class>

  <skill id="squeaky_pop" name="Squeaky Pop" tp="5" timing="charge" animation="flame.svg" sound="fizz">
    <about>Magic damage, and the fumes usually poison. The test for hydrogen, and for eyebrows.</about>
    <hit with="magic" power="0.85"/>
    <inflict status="poison" if="$timed" chance="75%"/>
  </skill>
  <skill id="the_video" name="The Video" tp="8" target="enemies" animation="sleep.svg" sound="snore">
    <about>Wheel in the television. Each enemy will probably fall asleep.</about>
    <announce>{name(self)} dims the lights. It was made in 1979.</announce>
    <inflict status="sleep" chance="70%"/>
  </skill>
  <skill id="fume_cupboard" name="Fume Cupboard" tp="10" target="enemies" timing="scribble" animation="fizz.svg" sound="fizz">
    <about>Open it. Magic damage and poison to every enemy.</about>
    <hit with="magic" power="0.5"/>
    <inflict status="poison"/>
  </skill>
  <skill id="osmosis" name="Osmosis" tp="10" timing="swing" animation="fizz.svg" sound="magic">
    <about>Magic damage, half of which moves to you across a partially permeable membrane.</about>
    <hit with="magic" power="1.2" drain="50%"/>
  </skill>
  <skill id="van_de_graaff" name="Van de Graaff" tp="16" target="enemies" timing="scribble" animation="boom.svg" sound="fizz">
    <about>Heavy magic damage to every enemy. Everybody hold hands.</about>
    <hit with="magic" power="1.2"/>
  </skill>
  <skill id="fair_test" name="Fair Test" tp="12" target="allies" animation="buff.svg" sound="buff">
    <about>Remove every unwanted variable from the party, and sharpen their aim.</about>
    <cure/>
    <inflict status="focus"/>
  </skill>
  <skill id="thermite" name="Thermite" tp="30" timing="charge" animation="boom.svg" sound="boom">
    <about>Enormous magic damage. Done once, on the field, by a teacher who then left.</about>
    <hit with="magic" power="3"/>
  </skill>
</game>
