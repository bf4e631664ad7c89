<game>
  <!-- Rounds count down at the end of each round, the one in which a status starts included. -->
  <status id="guard" name="Guarding" icon="statuses/guard.svg" rounds="1" taken="25%"/>
  <status id="attack_up" name="Attack up" icon="attack-up.svg" rounds="4" stacking="stack" most="2" attack="1.25" magic="1.25"/>
  <status id="attack_down" name="Attack down" icon="attack-down.svg" harmful="true" rounds="3" stacking="stack" most="2" attack="0.85" magic="0.85"/>
  <status id="defence_up" name="Defence up" icon="defence-up.svg" rounds="4" stacking="stack" most="2" defence="1.5" will="1.5"/>
  <status id="defence_down" name="Defence down" icon="defence-down.svg" harmful="true" rounds="3" stacking="stack" most="2" defence="0.7" will="0.7"/>

  <status id="poison" name="Poisoned" icon="poison.svg" harmful="true" rounds="3">
    <announce>{name(self)} breathes it in, and goes a colour.</announce>
    <on_round><text>The fumes get to {name(self)}.</text><harm hp="stat(source, magic) / 8"/></on_round>
  </status>
  <status id="earworm" name="Earworm" icon="earworm.svg" harmful="true" rounds="3" stacking="stack" most="3">
    <announce>{name(self)} has got it stuck in their head.</announce>
    <on_round><text>{name(self)} hums it again.</text><harm hp="$stacks * stat(source, magic) / 10"/></on_round>
  </status>
  <status id="nagged" name="Nagged" icon="nagged.svg" harmful="true" rounds="2" stacking="extend">
    <announce>{name(self)} is sure there was something.</announce>
    <on_round><text>It nags at {name(self)}.</text><harm hp="1"/></on_round>
  </status>
  <status id="regen" name="Recovering" icon="regen.svg" rounds="3">
    <on_round><restore hp="1 + max_hp(self) / 6" if="health(self) &lt; 1"/></on_round>
  </status>

  <status id="sleep" name="Asleep" icon="statuses/sleep.svg" harmful="true" rounds="2" stacking="keep" skips="true" fragile="true">
    <announce>{name(self)} is just resting their eyes.</announce>
  </status>
  <status id="shield" name="Shield" icon="statuses/shield.svg" rounds="3" shield="stat(self, defence) / 4"/>
  <status id="cover" name="Covered" icon="statuses/cover.svg" rounds="3" redirects="true"/>
  <status id="taunt" name="Everyone's problem" icon="taunt.svg" rounds="2" taunts="true"/>
  <status id="focus" name="Focused" icon="focus.svg" rounds="4" critical="35%"/>
  <status id="reflect" name="Reflecting" icon="reflect.svg" rounds="3" reflects="50%"/>

  <!-- The chapter's one trick: this shows for a round, and then something huge lands. -->
  <status id="deadline" name="Deadline" icon="deadline.svg" rounds="2">
    <announce>DEADLINE! {name(self)} will strike next round. Guard!</announce>
  </status>

  <status id="resit" name="Resit" icon="resit.svg" stacking="stack" most="5" hp="1.15" attack="1.1" defence="1.15" magic="1.1" will="1.15"/>
</game>
