<game>
  <!-- The maze would end the game when a Stilton is met. This starts a battle in its place. -->
  <reprieve ending="cellars_eaten"><battle encounter="cheese"/></reprieve>

  <encounter id="cheese" name="A ripe Stilton" enemies="stilton" escapable="false">
    <victory>
      <heal/>
      <text>The Stilton sags against the wall to get its wind back. You can edge past it, but only corks put one down for good. If it is
        sitting on the way out, step back and shoot it twice.</text>
    </victory>
  </encounter>

  <encounter id="old_original" name="The Old Original" enemies="old_original" escapable="false">
    <victory>
      <heal/>
      <call event="original_beaten"/>
    </victory>
    <defeat>
      <heal/>
      <text>You come round on the coal, with the vicar fanning you. "One does get used to the smell," he says. "I think that we should do
        better for another try. Do hold your nose when it breathes in."</text>
      <move to="coal"/>
    </defeat>
  </encounter>

  <combat stat="floor((9 + 3 * $level) * $multiplier)"
          damage="max(1, floor($A * $A * $power * $r / (100 * ($A + $D))))" variance="90..110" critical="5%"
          xp="15 * $level * ($level - 1)" levels="5" attack="swipe" guard="hold_nose" guard_timing="press"
          mercy="used_to_it"
          music="battle" background="art/battle/cellar.svg"/>
  <stat id="hp" name="Max HP"/>
  <stat id="tp" name="TP" formula="5 + 3 * $level"/>
  <stat id="vigour" name="Vigour" against="stomach"/>
  <stat id="stomach" name="Stomach"/>

  <member id="tamsin" name="Tamsin" class="sign_painter" portrait="tamsin-face.svg"/>
  <class id="sign_painter" name="Sign-painter" hp="2" vigour="1" stomach="0.8">
    <learns level="1" skill="turpentine"/>
    <learns level="1" skill="plain_lettering"/>
    <learns level="1" skill="second_coat"/>
  </class>
  <!-- He fights only while he is walking with her. -->
  <member id="vicar" class="clergy"/>
  <class id="clergy" name="Clergy" hp="1.6" vigour="0.7" stomach="1.4">
    <learns level="1" skill="sermon"/>
    <learns level="1" skill="nice_cup"/>
  </class>
  <member id="tuesday" name="Tuesday" class="sheep" portrait="tuesday-face.svg" if="$ewe_shorn"/>
  <class id="sheep" name="Sheep" hp="1.8" vigour="1.1" stomach="1">
    <learns level="1" skill="come_round"/>
  </class>

  <skill id="swipe" name="Swipe" timing="press" animation="pop.svg">
    <about>Hit it with whatever you are holding.</about>
    <announce>{name(self)} takes a swipe.</announce>
    <hit/>
  </skill>
  <skill id="hold_nose" name="Hold Nose" target="self">
    <about>Take a third of the damage for this round, and stop feeling queasy.</about>
    <announce>{name(self)} breathes through the mouth.</announce>
    <cure/>
    <inflict status="pegged"/>
  </skill>
  <skill id="turpentine" name="Turpentine" tp="3" target="enemies" timing="hold" animation="whiff.svg">
    <about>Uncork the turps. It is the only thing down here that smells worse.</about>
    <hit power="1.1"/>
  </skill>
  <skill id="plain_lettering" name="Plain Lettering" tp="4" timing="sequence" animation="pop.svg">
    <about>Paint MILD on it, in letters a foot high. It takes this very hard.</about>
    <hit power="1.5"/>
    <inflict status="mild"/>
  </skill>
  <skill id="second_coat" name="Second Coat" tp="4" target="ally">
    <about>Touch up the worst of the damage.</about>
    <restore hp="max_hp(target) / 2"/>
  </skill>
  <skill id="sermon" name="Sermon" tp="4" target="enemies" timing="mash" animation="whiff.svg">
    <about>Seventeenthly.</about>
    <hit power="0.6"/>
    <inflict status="dozing" chance="40%"/>
  </skill>
  <skill id="nice_cup" name="Nice Cup of Tea" tp="4" target="allies">
    <about>Restores everyone a little, and settles the stomach.</about>
    <announce>{name(self)} turns out to have brought the pot.</announce>
    <restore hp="8"/>
    <cure/>
  </skill>
  <skill id="come_round" name="Come Round" tp="4" timing="hold" animation="pop.svg">
    <about>Once round the cellar, and in from behind.</about>
    <announce>{name(self)} sets off in the wrong direction. There is a pause.</announce>
    <hit power="1.7"/>
  </skill>
  <skill id="eat_biscuit" name="Water biscuit" item="biscuit" target="ally"><restore hp="15" tp="4"/></skill>

  <status id="used_to_it" name="Used to it" icon="battle/guard.svg" stacking="stack" most="3" taken="75%"/>
  <status id="pegged" name="Nose held" icon="battle/guard.svg" rounds="1" taken="33%"/>
  <status id="queasy" name="Queasy" icon="queasy.svg" harmful="true" rounds="3">
    <announce>{name(self)} goes a delicate green.</announce>
    <on_round><harm hp="1"/></on_round>
  </status>
  <status id="mild" name="Mild" harmful="true" rounds="3" vigour="0.75"/>
  <status id="dozing" name="Dozing" harmful="true" rounds="2" skips="true" fragile="true"/>

  <enemy id="stilton" name="Stilton" image="art/battle/stilton.svg" frames="2" hp="48" vigour="10" stomach="8" xp="30" basic="roll">
    <rule use="breathe" if="$turn == 1"/>
    <rule use="crumble" if="health(self) lt 0.7" once="true"/>
  </enemy>
  <enemy id="crumb" name="Crumb" image="art/battle/crumb.svg" frames="2" hp="5" vigour="4" stomach="4" basic="roll"/>
  <skill id="roll" name="Roll"><announce>{name(self)} rolls over {name(target)}'s foot.</announce><hit/></skill>
  <skill id="breathe" name="Breathe" target="enemies" animation="whiff.svg">
    <announce>{name(self)} lets out a hundred and twelve years.</announce>
    <hit power="0.6"/>
    <inflict status="queasy"/>
  </skill>
  <skill id="crumble" name="Crumble" target="self">
    <announce>A piece falls off, and sets up on its own.</announce>
    <summon id="crumb"/>
  </skill>

  <!-- It draws breath one round before it lets it out, so that there is time to hold one's nose. -->
  <enemy id="old_original" name="The Old Original" image="art/battle/old-original.svg" frames="2" hp="120" vigour="13" stomach="9" xp="60"
         basic="roll" immune="dozing">
    <rule use="inhale" if="$turn % 3 == 1"/>
    <rule use="exhale" if="$turn % 3 == 2"/>
    <phase becomes="runny_original" if="health(self) lt 0.45"><text>The Old Original reaches room temperature.</text></phase>
  </enemy>
  <enemy id="runny_original" name="The Old Original, Runny" image="art/battle/runny-original.svg" frames="2" hp="120" vigour="14" stomach="7"
         basic="roll">
    <rule use="crumble" once="true"/>
  </enemy>
  <skill id="inhale" name="Breathe In" target="self">
    <announce>{name(self)} breathes in. Hold your nose.</announce>
    <text>The candles lean toward it.</text>
  </skill>
  <skill id="exhale" name="Breathe Out" target="enemies" animation="whiff.svg">
    <announce>{name(self)} lets out the whole of the last century.</announce>
    <hit power="1.1"/>
  </skill>

  <lineup id="party"><fighter class="sign_painter"/><fighter class="clergy"/><fighter class="sheep"/></lineup>
  <balance id="cheese_can_be_beaten" lineup="party" fights="cheese" wins="98%.." rounds="2..4" runs="200"/>
  <balance id="original_is_fair" lineup="party" fights="old_original" wins="95%.." rounds="4..9" runs="200"/>
  <balance id="original_forgives" lineup="party" fights="old_original" policy="careless" wins="40%..95%" runs="200"/>
</game>
