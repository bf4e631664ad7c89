<game>
  <map id="classroom" name="Form Room">
    <text if="won(plenty)">Amber sun, a little lower than it was.</text>
    <text>Amber sun, chairs on desks, and a bell that will not stop. The door is in the north-east corner.</text>
  </map>

  <!-- The start of the game is an arrival. -->
  <event id="last_bell" on="arrive" at="classroom"><talk node="LastBell"/></event>

  <character id="okafor" name="Ms Okafor" sprite="art/people/okafor.svg" portrait="art/people/okafor-face.svg"
             node="Okafor">
    <text>Her mug says NO.</text>
  </character>
  <character id="invigilator" name="The Invigilator" sprite="art/people/invigilator.svg" portrait="art/people/invigilator-face.svg"
             facing="west" present="not reached(clocks, commons)" node="Invigilator">
    <text>His face says 3:29.</text>
  </character>

  <sign id="whiteboard" name="Whiteboard">
    <text>OPTIONS FORMS DUE THURSDAY. Beneath, for ever, is the Venn diagram that a supply teacher drew in the wrong pen.</text>
  </sign>
  <sign id="class_clock" name="Clock">
    <text>3:29. You always suspected it could do this.</text>
  </sign>
  <sign id="own_desk" name="Your desk">
    <text>Three weeks ago you wrote DO FORM on it. You have since given the letters shading.</text>
  </sign>
  <sign id="hamster" name="Hamster" node="Hamster"/>

  <chest id="teachers_drawer" name="Confiscation drawer" sprite="art/people/chest-school.svg">
    <text>Two bags of crisps. Ms Okafor looks hard out of the window.</text>
    <give item="crisps" count="2"/>
  </chest>
  <door id="classroom_door" name="Classroom door" to="corridor" x="4" y="7" if="reached(clocks, commons)">
    <barred>"The bell does not dismiss you," says Ms Okafor. "Subject first."</barred>
  </door>
</game>
