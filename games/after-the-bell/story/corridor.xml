<game>
  <map id="corridor" name="Long Corridor">
    <text if="reached(clocks, prefect)">Teal lockers and wet lino, with one set of footprints. Mr Grout is looking from them to
      your shoes. The Commons is east, and your form room west.</text>
    <text>Teal lockers and wet lino. Fire doors stand half open to the east, with the Commons beyond.</text>
  </map>

  <var id="notebook_given" start="false"/>
  <character id="caretaker" name="Mr Grout" sprite="art/people/caretaker.svg" portrait="art/people/caretaker-face.svg"
             node="Grout">
    <text>Ninety keys. He uses two.</text>
  </character>
  <character id="year7" name="Wilf" sprite="art/people/year7.svg" portrait="art/people/year7-face.svg"
             node="Wilf">
    <text>A rucksack, with legs.</text>
  </character>

  <sign id="noticeboard" name="Noticeboard">
    <text>The Time Management Workshop has been moved to next week. Under that notice are eleven more like it.</text>
  </sign>
  <sign id="trophy_case" name="Trophy case" node="TrophyCase"/>
  <sign id="fountain" name="Water fountain">
    <text>Press gently for nothing. Press firmly for trousers.</text>
  </sign>
  <sign id="staff_room" name="Staff room">
    <text>Through the door you hear a teacher being called by a first name. You back away.</text>
  </sign>

  <chest id="lost_property" name="Lost property" sprite="art/people/chest-school.svg">
    <text>A PE kit. It has been worn by everyone who ever forgot theirs, and it fears nothing.</text>
    <give item="pe_kit"/>
  </chest>
  <trigger id="first_fight" name="Fire doors" node="DustBunnies" once="true"/>
</game>
