<game>
  <quest id="post" title="Four Arms, Four Nails">
    <stage id="yard">Find the signpost's four arms, and nail them up.</stage>
    <stage id="cat">The first arm is under the cat. The vicar has milk.</stage>
    <stage id="milk">You have milk for the cat.</stage>
    <stage id="first">The first arm is ready to nail up.</stage>
    <stage id="guild">The second arm is in the inn's cellars, which a guild in Long Dawdling has sealed.</stage>
    <stage id="tuesday">No warrant for the cellars until Tuesday comes round.</stage>
    <stage id="warrant">You have the guild's warrant.</stage>
    <stage id="cellars">The second arm is at the far end of the cellars, behind a Stilton.</stage>
    <stage id="second">The second arm is ready to nail up.</stage>
    <stage id="hasty">The third arm and the last key are in Market Hasty.</stage>
    <stage id="wedding">The clock's own minute hand is in the churchyard.</stage>
    <stage id="cake">The minute hand is in the cake.</stage>
    <stage id="ladder">Change the minute hand for the arm.</stage>
    <stage id="key">Mrs Dash will swap the key for a fleece.</stage>
    <stage id="door">You have the key to the last door, down the inn's coal-hole.</stage>
    <stage id="cheese">The fourth arm is in the Old Original.</stage>
    <stage id="fourth">You have the last of the arms.</stage>
    <stage id="blank">The last arm is blank, and you are a sign-painter.</stage>
    <stage id="lettered" final="true">The post has four arms, and every road goes somewhere.</stage>
  </quest>

  <hint if="at(cellars) and not winnable()">The Stilton at the far end needs two corks. Pick some up, or leave by the way in and pull more.</hint>
  <hint if="at(cellars) and smell() == 'strong' and has(cork)">Shoot before you look: pick an unexplored way, and a distance of 1.</hint>
  <hint if="at(cellars) and monsters_left(cellars) lt 3">Stiltons left: {monsters_left(cellars)}. Step over each that falls: one guards the far end.</hint>
  <hint if="at(cellars)">Shoot the Stilton at the far end twice.</hint>
  <hint if="at(pasture) and owns(ewe) and weight() == 3">She now has a side view. Stay by the bushes. Bilberries to go: 4.</hint>
  <hint if="at(pasture) and owns(ewe) and weight() == 5">The wind has started going round her. Stay by the bushes. Bilberries to go: 2.</hint>
  <hint if="at(pasture) and owns(ewe) and weight() lt 7">Stand by a bush, and attack any crows. Bilberries to go: {7 - weight()}.</hint>
  <hint if="at(pasture) and owns(ewe) and not has(shears)">Attack the Great Crow, to the north.</hint>
  <hint if="at(pasture) and owns(ewe)">Talk to the boy, and say "shear".</hint>
  <hint if="at(pasture) and not $ewe_shorn and stage(post, tuesday)">Talk to the boy, and say "help".</hint>
  <hint if="at(pasture) and stage(post, tuesday)">Leave by the south gate.</hint>
  <hint if="at(pasture)">Nothing up here is pressing. The gate to the south leads back to the crossroads.</hint>
  <hint if="stage(post, yard)">Talk to the cat, behind the inn.</hint>
  <hint if="stage(post, cat)">Ask the vicar for milk.</hint>
  <hint if="stage(post, milk)">Use the saucer in the yard.</hint>
  <hint if="stage(post, first)">Use the nails at the post.</hint>
  <hint if="stage(post, guild) and not at(dawdling)">Go to Long Dawdling.</hint>
  <hint if="stage(post, tuesday) and not at(dawdling) and $ewe_shorn">Report to Long Dawdling.</hint>
  <hint if="stage(post, tuesday) and not at(dawdling)">Take the sheep track from the crossroads.</hint>
  <hint if="stage(post, warrant) and at(dawdling)">Take the stile in the square, and use the warrant at Mrs Oake's.</hint>
  <hint if="stage(post, warrant)">Use the warrant at Mrs Oake's.</hint>
  <hint if="stage(post, cellars) and not has(popgun)">Take the popgun from over the taproom fire.</hint>
  <hint if="stage(post, cellars) and not has(lantern)">Take the lantern from the yard.</hint>
  <hint if="stage(post, cellars)">Take the trapdoor, and pull some corks.</hint>
  <hint if="stage(post, second) and not has(second_arm)">Take the second arm.</hint>
  <hint if="stage(post, second)">Nail up the second arm.</hint>
  <hint if="reached(post, hasty) and not reached(post, door) and not at(market_hasty)">Ride to Market Hasty.</hint>
  <hint if="stage(post, hasty)">Talk to Miss Pinion, at the tower.</hint>
  <hint if="stage(post, wedding) and not $gate_open">Talk to the beadle, to the east.</hint>
  <hint if="stage(post, wedding)">Walk north, into the churchyard.</hint>
  <hint if="stage(post, cake)">Open the cake.</hint>
  <hint if="stage(post, ladder)">Climb the ladder, and open the clock.</hint>
  <hint if="stage(post, key)">Talk to Mrs Dash, at the red stall.</hint>
  <hint if="reached(post, door) and at(market_hasty)">Take the road south.</hint>
  <hint if="stage(post, door) and has(third_arm)">Nail up the third arm.</hint>
  <hint if="stage(post, door)">Unlock the door down the inn's coal-hole.</hint>
  <hint if="stage(post, cheese)">Pull the arm from the Old Original.</hint>
  <hint if="stage(post, fourth)">Nail up what you have.</hint>
  <hint if="stage(post, blank)">Letter the last arm.</hint>

  <achievement id="pointed" name="Pointed Remark" image="art/items/arm.svg" if="done(arm_fixed)">Nail up an arm.</achievement>
  <achievement id="well_rounded" name="Well Rounded" image="art/items/fleece.svg" if="$ewe_shorn">Make Tuesday come round.</achievement>
  <achievement id="any_other_business" name="Any Other Business" image="art/items/warrant.svg" if="helped() gte 3">Finish three errands
    for the people of the Low Moor.</achievement>
  <achievement id="pot_boys_out" name="Pot-Boys Out: 1" image="art/items/lantern.svg" if="done(coal_reached)">Get through the cellars.</achievement>
  <achievement id="boo" name="Boo" image="art/items/quill.svg" if="has(quill)">Say it to a goose.</achievement>
  <achievement id="present" name="A Present from Market Has" image="art/items/teapot.svg" if="has(teapot)">Own the teapot.</achievement>
  <achievement id="hard_cheese" name="Hard Cheese" image="art/items/key.svg" if="done(original_beaten)">Take stock of the Old Original.</achievement>
  <achievement id="home" name="Home for Supper" image="art/items/nails.svg" if="done(road_home)">Send the fourth road home.</achievement>
  <achievement id="sea" name="Exceeding Her Instructions" image="art/items/fourth-arm.svg" if="done(road_sea)">Send it somewhere else.</achievement>
</game>
