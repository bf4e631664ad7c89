<game>
  <map id="dome" name="The Great Dome">
    <text>Lilac haze, and a stopped clock. In the middle, something enormous is having a lie-in.</text>
  </map>

  <trigger id="dome_arrival" name="Into the haze" node="DomeWelcome" once="true"/>

  <character id="plenty" name="Plenty-of-Time" sprite="art/people/plenty.svg" portrait="art/people/plenty-face.svg"
             node="Plenty">
    <text>She smells of Sunday morning.</text>
  </character>
  <character id="invigilator_end" name="The Invigilator" sprite="art/people/invigilator.svg" portrait="art/people/invigilator-face.svg"
             node="InvigilatorWaits">
    <text>He is reading over your shoulder, from in front.</text>
  </character>

  <sign id="dome_bench" name="Bench" node="DomeBench"/>
  <sign id="great_clock" name="Great clock" node="GreatClock"/>
</game>
