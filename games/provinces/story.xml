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
    <text if="helped() gte 11">SURVEYOR, 9 FEET. You turn round very quickly. There is a pigeon at about that distance, and you give it a long
      look.</text>
    <text if="helped() gte 10">SURVEYOR, 10 YARDS. That is inside the square. You go over everybody in it, and none of them is carrying so much as a
      ruler.</text>
    <text if="helped() gte 9">SURVEYOR, 60 YARDS. They must be just round the corner. You do something about your hair.</text>
    <text if="helped() gte 8">SURVEYOR, 200 YARDS. It occurs to you that they only ever get nearer while you are off seeing to somebody else.</text>
    <text if="helped() gte 7">SURVEYOR, HALF A MILE. After such a start they have slowed down badly. Perhaps it is a blister.</text>
    <text if="helped() gte 6">SURVEYOR, 1 MILE. You watch the road for a while. Nobody comes along it but a woman with a goose.</text>
    <text if="helped() gte 5">SURVEYOR, 4 MILES. You try the figure with a fingernail. It is cut half an inch deep, and has a very old snail asleep in
      it.</text>
    <text if="helped() gte 4">SURVEYOR, 12 MILES. You ask a passer-by whether it has always said that. He says that it says 900, and always
      has.</text>
    <text if="helped() gte 3">SURVEYOR, 40 MILES. Whoever it is must be making very good time.</text>
    <text if="helped() gte 2">SURVEYOR, 150 MILES. There are no chippings on the ground, and nobody about with a chisel.</text>
    <text if="helped() gte 1">SURVEYOR, 300 MILES. The moss has grown over the figures, all but the 3, which is sharp and clean.</text>
    <text>A waystone, like the one in every square. It has no arrow, and names no town. It says SURVEYOR, 900 MILES.</text>
  </sign>
</game>
