<game>
  <!-- What the whole chapter shares. Each map has a file of its own here, and another in dialogue/. -->

  <!-- The doors on the main path all test this one quest, which only moves forward. -->
  <quest id="clocks" title="Plenty of Time">
    <stage id="choose">Choose a subject. Ms Okafor is waiting, and she is very good at it.</stage>
    <stage id="commons">Follow the corridor east to the Commons.</stage>
    <stage id="prefect">Get a hall pass from Hugo, west of the Commons.</stage>
    <stage id="laminate">Have the pass laminated in the Forge, north of the Commons.</stage>
    <stage id="greenhouse">Enter the Greenhouse, past Hugo, and find the head gardener.</stage>
    <stage id="capsule">Dig up the time capsule in the Fern Walk. The sundial has a clue.</stage>
    <stage id="taps">Go north-east to the Lily Pond, and turn on its three taps.</stage>
    <stage id="shed">Find Marnie in the potting shed, at the top of the Terraces.</stage>
    <stage id="dome">Wake whatever is in the Great Dome. Today, ideally.</stage>
    <stage id="done" final="true">It is half past three.</stage>
  </quest>

  <quest id="lost_wilf" title="Room 14B">
    <stage id="asked">Wilf cannot find Room 14B. Try the notices in the West Hall.</stage>
    <stage id="found">Room 14B is right beside Wilf. Tell him, gently.</stage>
    <stage id="done" final="true">Wilf is going in on three.</stage>
  </quest>
  <quest id="three_dots" title="Three Dots">
    <stage id="asked">Priya won't answer Jas. She was last seen by the Lily Pond's wishing well.</stage>
    <stage id="found">Tell Jas, in the Commons, what Priya wished.</stage>
    <stage id="done" final="true">Sent.</stage>
  </quest>
  <quest id="first_class" title="First Class Post">
    <stage id="asked">Take the urgent note to the Scarecrow, on the Terraces.</stage>
    <stage id="done" final="true">Delivered within the decade.</stage>
  </quest>
  <quest id="busy_bee" title="Between Flowers">
    <stage id="asked">Find Beatrix some pollen. Something on the Terraces must have flowered.</stage>
    <stage id="done" final="true">Beatrix is rushed off her feet, all six.</stage>
  </quest>

  <item id="options_form" name="Options form" image="art/items/options_form.svg" held="true" droppable="false">
    <text if="reached(clocks, commons)">Seven boxes, one tick, no signature.</text>
    <text>Seven boxes. Three weeks in your bag have made it as soft as cloth.</text>
  </item>
  <item id="hall_pass" name="Hall pass" image="art/items/hall_pass.svg" droppable="false">
    <text if="reached(clocks, greenhouse)">Laminated. It will outlast the sun.</text>
    <text>Unlaminated. Legally, a bookmark.</text>
  </item>
  <item id="timetable_page" name="Timetable page" image="art/items/timetable_page.svg" droppable="false">
    <text>Marnie's, in nine colours. On the back is one sentence, crossed out with a ruler.</text>
  </item>
  <item id="trowel" name="Trowel" image="art/items/trowel.svg" droppable="false">
    <text>To Gnorman, a spade.</text>
  </item>
  <item id="goggles" name="Cracked goggles" image="art/items/goggles.svg" droppable="false">
    <text>Science's keepsake. They leave a red ring round your face for life.</text>
  </item>
  <item id="watch" name="Stopped watch" image="art/items/watch.svg" droppable="false">
    <text>History's keepsake. Right twice a day, according to some sources.</text>
  </item>
  <item id="urgent_note" name="Urgent note" image="art/items/urgent_note.svg" droppable="false">
    <text>For the Scarecrow. Damp.</text>
  </item>
  <item id="pollen" name="Pollen" image="art/items/pollen.svg" droppable="false">
    <text>A bee's whole working week.</text>
  </item>

  <!-- No map places these two. One of them comes out of the time capsule. -->
  <character id="science" name="Science" sprite="art/people/science.svg" portrait="art/people/science-face.svg"/>
  <character id="history" name="History" sprite="art/people/history.svg" portrait="art/people/history-face.svg"/>

  <!-- Robin's reason for not choosing. With neither, it is "I didn't feel ready". -->
  <var id="fears_losing" start="false"/>
  <var id="fears_failing" start="false"/>

  <event id="half_past" on="call" ending="win" title="Half Past Three" image="art/ending.svg">
    <text>The bell stops. In the Greenhouse everything flowers at once, and somebody small says "ribbit", and is surprised.

      Far away, in a hall of ten thousand little desks, the Invigilator turns a page. "Question two," he says.

      End of chapter one.</text>
  </event>
</game>
