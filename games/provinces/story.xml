<game>
  <!-- What is written by hand among the generated. Nothing depends on any of it. -->

  <event id="arrival" on="turn">
    <text>The carrier sets you down in the square with sixty coins, a new orange scarf and no particular plan. Several people look at the scarf,
      open their mouths, and think better of it. Try the inn, where they always know who needs a go-between.</text>
  </event>

  <!-- The Surveyors' story ends at the twelfth. -->
  <goal id="twelve_quests" if="helped() gte 12"/>
  <achievement id="go_between" name="Go-between" if="helped() gte 1">Finish a quest.</achievement>
  <achievement id="well_known" name="Known by the Scarf" if="helped() gte 12">Finish twelve quests.</achievement>
  <achievement id="ticking" name="Tick" if="$tock_ticking">Have Tock's report ticked.</achievement>
  <achievement id="surveyor" name="Surveyor, 0 Feet" if="helped() gte 50">Finish fifty quests.</achievement>

  <resident at="square" character="odile"/>
  <resident at="square" character="tock" in="nexus"/>
  <resident at="square" sign="waystone" in="everywhere"/>

  <!-- Whether Odile has opened Tock's report, and ticked it; and whether he has had it back. -->
  <var id="report_ticked" start="false"/>
  <var id="tock_ticking" start="false"/>

  <!-- Chapters are listed from the earliest, so a player who has been away hears them in order, one to a talk. -->
  <character id="odile" name="Odile Farthing" sprite="art/people/odile.svg" portrait="art/faces/odile.svg">
    <text if="$report_ticked">A retired Surveyor. She has been telling the pigeons.</text>
    <text>A retired go-between. Her scarf has faded to the colour of a biscuit, and one hand stays in her coat pocket.</text>
    <brain>
      <when node="OdileMeets" once="true"/>
      <when if="helped() gte 1" node="OdileFirstErrand" once="true"/>
      <when if="helped() gte 3" node="OdileLetter" once="true"/>
      <when if="helped() gte 6" node="OdileSearch" once="true"/>
      <when if="helped() gte 12" node="OdileOpens" once="true"/>
      <when node="Odile"/>
    </brain>
  </character>

  <character id="tock" name="Tock" sprite="art/people/tock.svg" portrait="art/faces/tock.svg">
    <text if="$tock_ticking">The Surveyors' last clockwork. Tick, he goes, and tock, and now and then an extra tick for the pleasure of it.</text>
    <text>The Surveyors' last clockwork, in brass. He goes tock, and then there is a gap, and then he goes tock.</text>
    <brain>
      <when node="TockMeets" once="true"/>
      <when if="helped() gte 1" node="TockMeasures" once="true"/>
      <when if="helped() gte 3" node="TockFolding" once="true"/>
      <when if="helped() gte 6" node="TockReport" once="true"/>
      <when if="helped() gte 12" node="TockSalutes" once="true"/>
      <when if="$report_ticked and not $tock_ticking" node="TockTicked"/>
      <when node="Tock"/>
    </brain>
  </character>

  <sign id="waystone" name="Waystone" sprite="art/props/waystone.svg">
    <text if="helped() gte 12">SURVEYOR, 2 FEET. There is nobody behind the stone. You take a step back to look round the square, and it says
      SURVEYOR, 4 FEET.</text>
    <text if="helped() gte 6">SURVEYOR, 1 MILE. You watch the road for a while. Nobody comes along it but a woman with a goose.</text>
    <text if="helped() gte 3">SURVEYOR, 40 MILES. Whoever it is must be making very good time.</text>
    <text if="helped() gte 1">SURVEYOR, 300 MILES. The moss has grown over the figures, all but the 3, which is sharp and clean.</text>
    <text>A waystone, like the one in every square. It has no arrow, and names no town. It says SURVEYOR, 900 MILES.</text>
  </sign>
</game>
