<game>
  <scene id="inn" name="The Four Ways" image="art/scenes/inn.svg" music="inn">
    <text if="done(leave_given)">Mrs Oake's bar, less one vicar.</text>
    <text>Mrs Oake's bar. A vicar and a drover are still about to leave. The cellar is heavily bolted, on this side.</text>
    <layer image="art/layers/vicar-seated.svg" if="not done(leave_given)"/>
    <layer image="art/layers/trapdoor-bolted.svg" if="not done(leave_given)"/>
    <layer image="art/layers/trapdoor-open.svg" if="done(leave_given)"/>
    <exit to="signpost" label="Out to the crossroads" aliases="out" area="12 184 114 250"/>
    <exit to="yard" label="Into the yard" area="836 184 114 250"/>
    <exit to="stair" label="Through the trapdoor" aliases="down trapdoor" if="done(leave_given)" area="676 440 232 128">
      <barred>"Not without a warrant from the guild," says Mrs Oake.</barred>
    </exit>
  </scene>

  <action id="ask_landlady" label="Talk to Mrs Oake" at="inn" area="606 176 132 148">
    <otherwise if="has(warrant)">"If that's a warrant," she says, "it's no good in your pocket. Use it."</otherwise>
    <otherwise if="done(original_beaten)">"That's the ploughman's lunch settled," she says, "for this ploughman and his heirs."</otherwise>
    <otherwise if="done(coal_reached)">"The key? Mr Oake swapped it in Market Hasty, for an egg timer. He said he slept better."</otherwise>
    <otherwise if="done(leave_given)">"If it's a whiff, he's two steps off. If it's a stink, he's next door, and you shoot before you look. The
      count's in vaults, not passages. Or you can walk up and hit him, if there's enough of you, but not the one on the coal."</otherwise>
    <otherwise>"Nobody can leave and nobody can come, so it evens out," she says. "If you've lost something, look in the yard. If it's gone in
      the cellars, you want the guild at Long Dawdling. Every landlord dug one more, and the guild laid down some Stiltons, and nobody liked to
      disturb them, and now it's the other way about."</otherwise>
  </action>
  <event id="leave_given" item="warrant" at="inn">
    <text>Mrs Oake draws the bolt. "Popgun, lantern, and two corks a cheese. Save two for the one on the coal."</text>
    <quest id="post" stage="cellars"/>
    <talk node="VicarVolunteers"/>
  </event>
  <action id="ask_vicar" label="Talk to the vicar" at="inn" if="not done(leave_given)" area="224 382 92 182"/>
  <event id="vicar_asked" kind="repeat" action="ask_vicar"><talk node="VicarAtTheInn"/></event>
  <action id="ask_drover" label="Talk to the drover" at="inn" area="420 380 102 188">
    <otherwise if="$ewe_shorn">"Got Tuesday to stand still and eat?" he says. "You're wasted on signposts. Mind her head, she leads with it."</otherwise>
    <otherwise>"Sent the flock on ahead," he says. "They've been past the window nine times."</otherwise>
  </action>

  <scene id="yard" name="The Inn Yard" image="art/scenes/yard.svg">
    <text if="done(coal_reached)">The coal-hole has widened. The cat saw this coming.</text>
    <text if="done(cat_moved)">The lid is off the coal-hole, and a long white scrape leads to it across the cobbles. The cat is washing the
      place where the county was.</text>
    <text>One arm has landed on the wall, and a cat has landed on the arm.</text>
    <layer image="art/layers/arm-under-cat.svg" if="not done(cat_moved)"/>
    <layer image="art/items/saucer.svg" if="done(cat_moved)" area="448 296 56 56"/>
    <exit to="inn" label="Back inside" aliases="in back" area="52 200 118 250"/>
    <exit to="signpost" label="Round to the crossroads" aliases="out"/>
    <exit to="coal" label="Down the coal-hole" aliases="down" if="done(second_arm_fixed)" area="232 490 290 66"/>
  </scene>

  <action id="look_down" label="Look down the coal-hole" at="yard" if="not done(coal_reached)" area="232 490 290 66">
    <otherwise>A scrape of white paint leads to it: county issue, second coat. A long way down, a second arm is pointing at the wall. The hole
      is too narrow for you, but cellars have doors, and doors have landladies.</otherwise>
  </action>
  <action id="ask_cat" label="Talk to the cat" at="yard" area="498 222 78 122">
    <otherwise if="has(saucer)">The cat is not listening. It is waiting for you to use the saucer.</otherwise>
    <otherwise if="not done(cat_moved)">The cat goes on looking at the vicar's milk.</otherwise>
    <otherwise>The cat shuts its eyes. It has done all that it can.</otherwise>
  </action>
  <event id="cat_asked" action="ask_cat" if="not has(saucer) and not done(cat_moved)">
    <text>You mention county property. The cat becomes four times as heavy, and looks at the vicar's milk.</text>
    <quest id="post" stage="cat"/>
  </event>
  <event id="cat_moved" item="saucer" at="yard">
    <give item="arm"/>
    <text>The cat cannot be bought. It does stand up to look into the matter, and you take the arm.</text>
    <quest id="post" stage="first"/>
  </event>

  <scene id="stair" name="The Cellar Stair" image="art/scenes/stair.svg" music="cellars">
    <text>Steps go down into a greenish dark, past a crate of corked empties.</text>
    <exit to="inn" label="Up to the taproom" aliases="up back" area="52 124 144 330"/>
    <exit to="cellars" label="Down into the cellars" aliases="down" if="has(lantern) and has(popgun)" area="418 90 344 452">
      <barred if="not has(lantern)">It is too dark to go down. There is usually a lantern in the yard.</barred>
      <barred>Something down there shifts, with a sound like a wet wheel. You will want the popgun from over the fire.</barred>
    </exit>
  </scene>

  <action id="read_tallies" label="Read the chalk marks" at="stair" area="816 188 120 180">
    <otherwise>CHEESES IN: 4. CHEESES OUT: 0. POT-BOYS IN: 4. Under that, someone has started to write POT-BOYS OUT.</otherwise>
  </action>
  <action id="draw_corks" label="Pull some corks" at="stair" area="792 430 148 136">
    <otherwise>The rest are in too tight. You have enough to be going on with.</otherwise>
  </action>
  <event id="corks_drawn" kind="repeat" action="draw_corks" if="count(cork) lt 3">
    <give item="cork" count="4"/>
    <text>You work four loose. There are more.</text>
  </event>

  <item id="saucer" name="Saucer of milk" image="art/items/saucer.svg" consumed="true" usable="yard" aliases="milk">
    <text>The milk of human kindness, with a skin on it.</text>
    <otherwise>You are not that thirsty. The cat in the yard is.</otherwise>
  </item>
  <item id="lantern" name="Stable lantern" image="art/items/lantern.svg" found="yard" area="648 262 80 80" aliases="lamp">
    <text>It smells of horse, which will come to seem a great luxury.</text>
    <otherwise>It is lit already, and doing its best.</otherwise>
  </item>
  <item id="popgun" name="Popgun" image="art/items/popgun.svg" found="inn" area="335 124 90 90" aliases="gun">
    <text>The late Mr Oake's. It has a twist in the barrel, so that a cork goes round corners.</text>
    <otherwise>It is for cheese, and only in season.</otherwise>
  </item>
  <item id="warrant" name="Guild's warrant" image="art/items/warrant.svg" consumed="true" usable="inn">
    <text>THE BEARER is to go down and count the cheeses, and come up again if convenient.</text>
    <otherwise>It is addressed to Mrs Oake, at The Four Ways.</otherwise>
  </item>
</game>
