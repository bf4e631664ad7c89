<game>
  <map id="west_hall" name="West Hall">
    <text if="reached(clocks, capsule)">The hall runs west, then north to the Greenhouse. The ivy has got as far as Hugo, and been
      asked for its pass.</text>
    <text if="stage(clocks, greenhouse)">The hall runs west, then north to the Greenhouse. Hugo has smelled the hot plastic, and
      is standing to attention.</text>
    <text>The hall runs west, then north to the Greenhouse. Ivy is coming the other way.</text>
  </map>

  <character id="prefect" name="Hugo" sprite="art/people/prefect.svg" portrait="art/people/prefect-face.svg"
             node="Hugo">
    <text>He clinks.</text>
  </character>

  <sign id="art_display" name="Art display">
    <text>Thirty drawings of half a pepper. Yours is the one that got mounted upside down, and commended.</text>
  </sign>
  <sign id="exam_notice" name="Exam notice" node="ExamNotice"/>
  <sign id="old_photo" name="Old photograph" node="OldPhoto"/>

  <chest id="radiator" name="Behind the radiator" sprite="art/people/chest-school.svg">
    <text>Six coins and a carton of juice, mulled.</text>
    <give item="juice"/>
    <give item="coin" count="6"/>
  </chest>
  <door id="greenhouse_door" name="Greenhouse door" to="ferns" x="4" y="18" if="reached(clocks, greenhouse)">
    <barred>"Pass!" cries Hugo. "A laminated one!" He has waited all year for this.</barred>
  </door>
</game>
