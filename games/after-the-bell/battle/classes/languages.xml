<game>
  <class id="languages" name="Languages" hp="1.25" attack="2.0" defence="0.6" magic="1.5" will="0.7">
    <learns level="1" skill="conjugate"/>
    <learns level="4" skill="alphabet_song"/>
    <learns level="7" skill="false_friend"/>
    <learns level="10" skill="rolled_r"/>
    <learns level="13" skill="listening_test"/>
    <learns level="16" skill="subjunctive"/>
    <learns level="19" skill="exchange_trip"/>
  </class>

  <skill id="conjugate" name="Conjugate" tp="6" timing="recite" animation="slash.svg" sound="slash">
    <about>Three quick physical hits, and the endings go round and round the enemy's head.</about>
    <announce>{name(self)} hits, has hit, and will have been hitting.</announce>
    <hit power="0.3" times="3"/>
    <inflict status="earworm" if="$timed"/>
  </skill>
  <skill id="alphabet_song" name="Alphabet Song" tp="8" target="enemies" timing="scribble" animation="letters.svg" sound="magic">
    <about>Magic damage and an earworm for every enemy. It has actions.</about>
    <hit with="magic" power="0.5"/>
    <inflict status="earworm"/>
  </skill>
  <skill id="false_friend" name="False Friend" tp="8" timing="swing" animation="speech.svg" sound="slash">
    <about>It does not mean what the enemy thinks. Two hits, and its defence falls.</about>
    <inflict status="defence_down"/>
    <hit power="0.55" times="2"/>
  </skill>
  <skill id="rolled_r" name="Rolled R" tp="12" target="random" timing="scribble" animation="slash.svg" sound="slash">
    <about>Six physical hits at rrrrrrandom.</about>
    <hit power="0.3" times="6"/>
  </skill>
  <skill id="listening_test" name="Listening Test" tp="14" target="enemies" animation="speech.svg" sound="debuff">
    <about>Two earworms for every enemy. It is set in a railway station, and they will hear it twice.</about>
    <inflict status="earworm"/>
    <inflict status="earworm"/>
  </skill>
  <skill id="subjunctive" name="Subjunctive" tp="12" target="self" animation="buff.svg" sound="buff">
    <about>Were you to hit critically, it would be because of this.</about>
    <inflict status="focus"/>
    <inflict status="attack_up"/>
  </skill>
  <skill id="exchange_trip" name="Exchange Trip" tp="30" target="enemies" timing="recite" animation="slash.svg" sound="slash">
    <about>Five hits on every enemy. They come back changed, and keep saying so.</about>
    <hit power="0.35" times="5"/>
    <inflict status="earworm"/>
  </skill>
</game>
