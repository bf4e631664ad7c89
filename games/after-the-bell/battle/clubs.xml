<game>
  <!-- What Robin is until the form is filled in. -->
  <class id="undecided" name="Undecided"/>

  <club id="chess" name="Chess Club" skill="castling"/>
  <club id="drama" name="Drama Club" skill="death_scene"/>
  <club id="choir" name="the Choir" skill="descant"/>

  <skill id="castling" name="Castling" tp="4" target="ally" animation="shield.svg" sound="buff">
    <about>Swap places with an ally. You take their blows for three rounds, behind a shield.</about>
    <inflict status="cover" if="name(target) != name(self)"/>
    <inflict status="shield" on="self"/>
  </skill>
  <skill id="death_scene" name="Death Scene" tp="8" target="enemies" timing="scribble" animation="speech.svg" sound="debuff">
    <about>Die at such length that every enemy takes magic damage. You are fine.</about>
    <announce>{name(self)} dies, rallies, and dies again.</announce>
    <hit with="magic" power="0.6"/>
  </skill>
  <skill id="descant" name="Descant" tp="7" target="allies" timing="charge" animation="heal.svg" sound="heal">
    <about>Hold the top note. The party heals at the end of each of three rounds.</about>
    <inflict status="regen" if="$timed"/>
    <inflict status="regen" if="not $timed" rounds="1"/>
  </skill>
</game>
