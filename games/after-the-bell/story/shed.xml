<game>
  <map id="shed" name="Potting Shed" music="none">
    <text>Timetables cover everything, including other timetables. The Dome is through the north-east door.</text>
  </map>

  <character id="marnie" name="Marnie" sprite="art/people/marnie.svg" portrait="art/people/marnie-face.svg"
             node="Marnie">
    <text>She has not blinked since Tuesday.</text>
  </character>

  <sign id="timetable" name="Timetable" node="Timetable"/>
  <sign id="blank_essay" name="Essay" node="Essay"/>

  <chest id="shed_chest" name="Box marked REWARDS" sprite="art/people/chest-garden.svg">
    <text>A toastie and a juice, labelled "For when I have earned it". Unopened.</text>
    <give item="toastie"/>
    <give item="juice"/>
  </chest>
  <door id="dome_door" name="Dome door" to="dome" x="10" y="15" if="in_party(marnie)">
    <barred>It is papered shut with next week. Only Marnie knows which bit to pull.</barred>
  </door>
</game>
