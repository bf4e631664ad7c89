<game>
  <scene id="signpost" name="The Crossroads" image="art/scenes/signpost.svg">
    <text if="done(second_arm_fixed)">The post has two arms, and looks as if it were about to explain something. The carrier has a choice
      of roads, and is taking it badly.</text>
    <text if="done(arm_fixed)">The post has one arm, and one road has come out of the mist to see where it is supposed to go. The carrier
      has done up his coat, and made room for you among the clocks.</text>
    <text>Four roads meet on the top of the moor, at a post with nothing on it. Each road goes a little way into the mist, loses its
      nerve, and comes back. A carrier sits on his cart, facing no direction in particular.</text>
    <layer image="art/layers/arm-up.svg" if="done(arm_fixed)"/>
    <layer image="art/layers/second-arm-up.svg" if="done(second_arm_fixed)"/>
    <exit to="inn" label="Into The Four Ways" aliases="in inn" area="780 330 130 120"/>
    <exit to="market_hasty" label="Ride to Market Hasty" aliases="town cart" if="done(arm_fixed) and not done(second_arm_fixed)"
          area="10 330 368 160"/>
    <exit to="pasture" label="Up the sheep track" aliases="track" area="412 312 56 60"/>
    <exit to="dawdling" label="The long way round, to Long Dawdling" area="130 208 110 64"/>
  </scene>

  <scene id="inn" name="The Four Ways" image="art/scenes/inn.svg" music="inn">
    <text if="reached(fast_clock, wedding)">A fire, a bar, and Mrs Oake behind it. The drover has finished the vicar's tea, so as not to
      see it wasted.</text>
    <text>A fire, a bar, and Mrs Oake behind it. A vicar and a drover have been about to leave since Tuesday. There is a heavy bolt on
      the cellar trapdoor, and it is on this side.</text>
    <layer image="art/layers/vicar-seated.svg" if="not reached(fast_clock, wedding)"/>
    <exit to="signpost" label="Out to the crossroads" aliases="out" area="12 184 114 250"/>
    <exit to="yard" label="Into the yard" area="836 184 114 250"/>
    <exit to="stair" label="Through the trapdoor" aliases="down trapdoor" if="done(leave_given)" area="676 440 232 128">
      <barred>"Nobody goes down there without a reason," says Mrs Oake, "and I have not heard yours."</barred>
    </exit>
  </scene>

  <scene id="yard" name="The Inn Yard" image="art/scenes/yard.svg">
    <text>The gale has left the yard very clean. The lid is off the coal-hole, and a long white scrape leads to it across the cobbles.
      A cat on the wall knows all about it.</text>
    <exit to="inn" label="Back inside" aliases="in back" area="52 200 118 250"/>
  </scene>

  <scene id="stair" name="The Cellar Stair" image="art/scenes/stair.svg" music="cellars">
    <text>Brick steps go down into a greenish dark. Every landlord of The Four Ways has dug one more cellar, and none has ever filled one in.
      By the door stands a crate of empty bottles, with the corks still in.</text>
    <exit to="inn" label="Up to the taproom" aliases="up back" area="52 124 144 330"/>
    <exit to="cellars" label="Down into the cellars" aliases="down" if="has(lantern) and has(popgun)" area="418 90 344 452">
      <barred if="not has(lantern)">It is too dark to go down. There is usually a lantern in the yard.</barred>
      <barred>Something down there shifts, with a sound like a wet wheel. You will want the popgun from over the fire.</barred>
    </exit>
  </scene>

  <item id="nails" name="County nails" image="art/items/nails.svg" held="true">
    <text>Four nails, one for each arm. You signed for them.</text>
    <otherwise>There is nothing here that the county wants nailing.</otherwise>
  </item>
  <item id="lantern" name="Stable lantern" image="art/items/lantern.svg" found="yard" area="648 262 80 80" aliases="lamp">
    <text>It smells of horse, which will come to seem a great luxury.</text>
  </item>
  <item id="popgun" name="Popgun" image="art/items/popgun.svg" found="inn" area="335 124 90 90" aliases="gun">
    <text>The late Mr Oake's. It has a twist in the barrel, so that a cork goes round corners.</text>
  </item>
  <item id="arm" name="Signpost arm" image="art/items/arm.svg" consumed="true">
    <text>It says MARKET HASTY 4. It tugs a little in your hand, like a dog that has seen its own gate.</text>
    <otherwise>It points firmly at the front door, and beyond that at the post.</otherwise>
  </item>

  <event id="arrival" at="signpost">
    <text>You are Tamsin, apprentice sign-painter to the county, and you have been sent to touch up the lettering. There is no lettering.
      There are no arms to put it on.</text>
  </event>

  <action id="try_road" label="Try one of the roads" at="signpost" if="not done(arm_fixed)" area="262 305 150 110">
    <otherwise>You walk briskly into the mist for ten minutes, and bump into the post from behind.</otherwise>
  </action>
  <action id="ask_carrier" label="Talk to the carrier" at="signpost" if="not done(arm_fixed)" area="115 324 72 102">
    <otherwise if="has(arm)">"That's her," he says. "That's Market Hasty. Get her up, girl, I've a load of clocks here going stale."</otherwise>
    <otherwise>"A road's only a bit of ground until it's told where it goes," he says. "I saw one arm come down. It went over the inn,
      end over end, and I heard it land in the yard."</otherwise>
  </action>
  <event id="arm_fixed" kind="permanent" item="arm nails" at="signpost" if="has(arm)" keep="true">
    <take item="arm"/>
    <sound name="hammer"/>
    <text>One nail, three blows. The arm swings round by itself and settles, and far off in the mist you hear a road pull itself together.

      "Hop up," says the carrier. "I saw another of them go off that way, and it was making good time."</text>
  </event>
  <event id="second_arm_fixed" kind="permanent" item="second_arm nails" at="signpost" if="has(second_arm)" keep="true">
    <take item="second_arm"/>
    <sound name="hammer"/>
    <text>Another nail, three more blows. The arm goes once round the post from habit, and stops. Away to the west a road yawns, and sets
      out for Long Dawdling.</text>
    <quest id="fast_clock" stage="fixed"/>
  </event>
  <action id="wave_off" label="See the carrier off" at="signpost" if="done(second_arm_fixed)" area="10 330 368 160"/>
  <event id="one_road" action="wave_off" ending="win" title="Both Ways" image="art/ending.svg">
    <text if="has(bottle)">The carrier gives both roads a fair hearing, and takes the one with cake at the end. Far off a clock strikes eight,
      and it is. You get out your paints. There are two arms still to find, but there is a moon, and you have a bottle of very old port.</text>
    <text if="has(teapot)">The carrier gives both roads a fair hearing, and takes the one with cake at the end. Far off a clock strikes eight,
      and it is. You get out your paints. There are two arms still to find, but you own a teapot now, and they can wait until it has drawn.</text>
    <text if="has(fleece)">The carrier gives both roads a fair hearing, and takes the one with cake at the end. Far off a clock strikes eight,
      and it is. You get out your paints. There are two arms still to find, and a frost coming, but you have most of Tuesday to sit on.</text>
    <text>The carrier gives both roads a fair hearing, and takes the one with cake at the end. Far off a clock strikes eight, and it is. You
      get out your paints. There are two arms still to find, but a there and a back are enough to be going on with.</text>
  </event>

  <action id="ask_landlady" label="Talk to Mrs Oake" at="inn" area="606 176 132 148">
    <otherwise if="done(arm_found)">"You smell of it," she says, with respect.</otherwise>
    <otherwise if="done(leave_given)">"Two corks apiece. If it's a whiff, he's two steps off. If it's a stink, he's next door, and you
      shoot before you look. And the count's in vaults, not passages."</otherwise>
    <otherwise>"Nobody can leave and nobody can come, so it evens out," she says. "If you've lost something, look in the yard. Most things
      end up there."</otherwise>
  </action>
  <event id="leave_given" action="ask_landlady" requires="scrape_seen">
    <text>"Down the coal-hole?" She puts down her cloth. "Then it's at the far end, with the Stiltons. My grandfather laid them down to
      ripen, and nobody liked to disturb them, and now it's the other way about."

      She draws the bolt. "Take the popgun. Two corks quiets a cheese."</text>
  </event>
  <action id="ask_vicar" label="Talk to the vicar" at="inn" if="not reached(fast_clock, wedding)" area="224 382 92 182"/>
  <event id="vicar_asked" kind="repeat" action="ask_vicar">
    <text if="has(bottle)">"Is that the '47?" he says faintly. "I am not asking for myself."</text>
    <text>The vicar looks up from a cup of tea that he has been finishing since Tuesday.</text>
    <talk node="VicarAtTheInn"/>
  </event>
  <action id="ask_drover" label="Talk to the drover" at="inn" area="420 380 102 188">
    <otherwise if="$half_day">"Somebody in Long Dawdling has left Tuesday a field in their will," he says. "She's been impossible."</otherwise>
    <otherwise if="$ewe_shorn">"Got Tuesday to stand still and eat?" he says. "You're wasted on signposts."</otherwise>
    <otherwise>"Sent the flock on ahead," he says. "They've been past the window nine times."</otherwise>
  </action>

  <action id="look_down" label="Look down the coal-hole" at="yard" area="232 490 290 66">
    <otherwise>Still down there, and still too narrow for you.</otherwise>
  </action>
  <event id="scrape_seen" action="look_down">
    <text>The scrape is white paint: county issue, second coat. A long way down, on the coal, something is pointing at the wall. The hole is
      too narrow for you, but cellars have doors, and doors have landladies.</text>
  </event>
  <action id="ask_cat" label="Ask the cat" at="yard" area="498 222 78 122">
    <otherwise>The cat looks at the coal-hole, then at you, and shuts its eyes. It has done all that it can.</otherwise>
  </action>

  <action id="read_tallies" label="Read the chalk marks" at="stair" area="816 188 120 180">
    <otherwise>CHEESES IN: 3. CHEESES OUT: 0. POT-BOYS IN: 4. Under that, someone has started to write POT-BOYS OUT.</otherwise>
  </action>
  <action id="draw_corks" label="Pull some corks" at="stair" area="792 430 148 136"/>
  <event id="corks_drawn" kind="repeat" action="draw_corks">
    <text if="count(cork) gte 6">Your pocket holds no more.</text>
    <text>You fill your pocket. There are plenty more, if you waste these.</text>
    <give item="cork" count="6 - count(cork)"/>
  </event>
</game>
