<game>
  <quest id="post" title="Four Arms, Four Nails">
    <stage id="yard">Find the signpost's four arms, and nail them up. One came down in the yard of the inn.</stage>
    <stage id="cat">The first arm is under the cat. The vicar, in the taproom, has milk.</stage>
    <stage id="milk">Use the saucer of milk in the yard.</stage>
    <stage id="first">Take the first arm out to the crossroads, and use it or the nails there.</stage>
    <stage id="guild">One arm is up. The second is in the inn's cellars, which a guild has sealed. Go to Long Dawdling, and ask who needs help
      with a stock-take.</stage>
    <stage id="tuesday">The guild will give you a warrant for the cellars when Tuesday comes round. See that it does.</stage>
    <stage id="warrant">Take the stile back to the crossroads, and use the guild's warrant at the inn.</stage>
    <stage id="cellars">Take the popgun, the lantern and some corks through the trapdoor, and find the far end of the cellars. Shoot
      the Stilton there twice.</stage>
    <stage id="second">Take the second arm from the coal, climb out, and nail it up at the crossroads.</stage>
    <stage id="hasty">Two arms are up. Ride to Market Hasty, which has the key to the last door, and ask at the clock tower about the
      third arm.</stage>
    <stage id="wedding">The clock's own minute hand is in the churchyard, to the north-east. Get the vicar past the beadle, and walk in.</stage>
    <stage id="cake">They are married. The minute hand is in the cake, and you may pull it out.</stage>
    <stage id="ladder">Climb the ladder on the clock tower, and change the minute hand for the arm.</stage>
    <stage id="key">Mrs Dash, at the red stall, now has time to find the key. Buy it with Tuesday's fleece.</stage>
    <stage id="door">Nail up the third arm. Then go down the coal-hole in the inn yard, and unlock the last door.</stage>
    <stage id="cheese">The fourth arm is in the Old Original. Get it out.</stage>
    <stage id="fourth">Climb back to the crossroads, and nail up every arm that you have.</stage>
    <stage id="blank">Four arms are up, and the last is blank. You are a sign-painter. Say where it goes.</stage>
    <stage id="lettered" final="true">The post has four arms, and every road goes somewhere.</stage>
  </quest>

  <hint if="at(cellars) and not winnable()">The Stilton at the far end needs two corks. Pick some up, or leave by the way in and pull more.</hint>
  <hint if="at(cellars)">Shoot the Stilton at the far end twice.</hint>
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
