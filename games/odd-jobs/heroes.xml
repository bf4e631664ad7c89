<game>
  <!-- Every picture keeps the ground from x 345 to 650, below y 400, clear for these three. -->
  <hero id="hand" name="The New Hand" image="art/heroes/hand.svg" figure="art/heroes/hand-standing.svg" area="345 400 90 180">
    <text>{your_name()}, Odd-Job Officer (on trial). Two hands, both free by arrangement. Drifts back to the job board when left alone.</text>
    <wander chance="5%" in="green"/>
  </hero>

  <hero id="nan" name="Nan Tolley" image="art/heroes/nan.svg" start="green" figure="art/heroes/nan-standing.svg" area="435 410 90 170">
    <text>Did the odd jobs for fifty-one years and retired on Tuesday. Knows everything about everyone. Tidies things to where they ought to be, in her opinion.</text>
    <wander chance="15%" in="green bakery churchyard" moves="gnome twine"/>
  </hero>

  <hero id="goat" name="Alderman" image="art/heroes/goat.svg" start="pond" figure="art/heroes/goat-standing.svg" area="525 465 125 115">
    <text>The parish goat. Has two panniers, a hard head and, through a clerical error, a vote.</text>
    <wander chance="20%" in="green pond orchard churchyard" moves="gnome"/>
  </hero>
</game>
