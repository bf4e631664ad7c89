<game>
  <scene id="signpost" name="The Crossroads" image="art/scenes/signpost.svg">
    <text if="done(fourth_arm_fixed)">The post has four arms. Three roads have gone about their business, and the fourth lies at your feet
      with its head on one side. Everybody has come out of the inn to watch.</text>
    <text if="done(third_arm_fixed)">The post has three arms, like a man carrying too many parcels.</text>
    <text if="done(second_arm_fixed)">The post has two arms, and seems about to explain something.</text>
    <text if="done(arm_fixed)">One arm, one road. There is also a sheep track, sheep being unable to read.</text>
    <text>Four roads meet at a bare post. Each goes a little way into the mist, loses its nerve, and comes back.</text>
    <layer image="art/layers/arm-up.svg" if="done(arm_fixed)"/>
    <layer image="art/layers/second-arm-up.svg" if="done(second_arm_fixed)"/>
    <layer image="art/layers/third-arm-up.svg" if="done(third_arm_fixed)"/>
    <layer image="art/layers/fourth-arm-up.svg" if="done(fourth_arm_fixed)"/>
    <exit to="inn" label="Into The Four Ways" aliases="in inn" area="780 330 130 120"/>
    <exit to="dawdling" label="The road to Long Dawdling" if="done(arm_fixed)" area="250 270 130 56"/>
    <exit to="market_hasty" label="Ride to Market Hasty" aliases="town cart" if="done(second_arm_fixed)" area="10 330 368 160"/>
    <exit to="pasture" label="Up the sheep track" aliases="track" area="392 312 56 60"/>
  </scene>

  <event id="arrival" on="turn" at="signpost">
    <text>You are Tamsin, county sign-painter, sent to touch up the lettering and be home for supper. The gale has taken the lettering, all four
      arms, and the way home.</text>
    <quest id="post" stage="yard"/>
  </event>

  <action id="try_road" label="Try one of the roads" at="signpost" if="not done(arm_fixed)" area="262 305 120 110">
    <otherwise>You walk briskly into the mist for ten minutes, and bump into the post from behind.</otherwise>
  </action>
  <action id="try_further" label="Try the road to Much Further" at="signpost" if="done(third_arm_fixed)" area="620 510 300 84">
    <otherwise>It is.</otherwise>
  </action>
  <action id="ask_carrier" label="Talk to the carrier" at="signpost" if="not done(second_arm_fixed)" area="115 324 72 102">
    <otherwise if="has(second_arm)">"That's Market Hasty," he says. "Get her up, girl, I've a load of clocks here going stale. I saw a third arm
      go off that way, and it was making good time."</otherwise>
    <otherwise if="has(arm)">"Well, use your nails, girl," he says. "It won't stay up out of respect."</otherwise>
    <otherwise if="done(arm_fixed)">"Long Dawdling's no use to me," he says. "I took a clock there once. They buried it."</otherwise>
    <otherwise>"A road's only a bit of ground until it's told where it goes," he says. "I saw one arm come down. It went over the inn,
      end over end, and something in the yard said miaow."</otherwise>
  </action>

  <event id="arm_fixed" item="arm nails" at="signpost" if="has(arm)" keep="true">
    <take item="arm"/>
    <sound name="hammer"/>
    <text>A road yawns, and sets out for Long Dawdling.

      "Next arm's in the guild's cellar," says a carrier. "Ask in Dawdling. Take something to read."</text>
    <quest id="post" stage="guild"/>
  </event>
  <event id="second_arm_fixed" item="second_arm nails" at="signpost" if="has(second_arm)" keep="true">
    <take item="second_arm"/>
    <sound name="hammer"/>
    <text>The road to Market Hasty is over the hill before the nail is in.

      "Hop up," says the carrier. "Sheep in the back, clergy on the clocks."</text>
    <quest id="post" stage="hasty"/>
  </event>
  <event id="third_arm_fixed" item="third_arm nails" at="signpost" if="has(third_arm)" keep="true">
    <take item="third_arm"/>
    <sound name="hammer"/>
    <text>The road to Much Further sighs, and picks up its bags.</text>
  </event>
  <event id="fourth_arm_fixed" item="fourth_arm nails" at="signpost" requires="third_arm_fixed" if="has(fourth_arm)" keep="true">
    <take item="fourth_arm"/>
    <sound name="hammer"/>
    <music name="title"/>
    <text>Nothing happens. The cheese has eaten the lettering.

      "A road goes where it's told," says the carrier, and looks at your paintbox.</text>
    <quest id="post" stage="blank"/>
  </event>

  <action id="letter_home" label="Letter it HOME" at="signpost" if="done(fourth_arm_fixed)"/>
  <action id="letter_sea" label="Letter it THE SEA" at="signpost" if="done(fourth_arm_fixed)"/>
  <event id="road_home" action="letter_home" ending="win" title="Home for Supper" image="art/ending.svg">
    <quest id="post" stage="lettered"/>
    <text>You forget to say whose home, so it works for everybody. Four pot-boys climb out of the coal-hole and ask what year it is.

      Far off a clock strikes eight, and it is. Mrs Oake has cut you something for the journey, and it is hardly struggling at all.</text>
    <sound name="bell"/>
    <text if="has(teapot)">Your mother asks what kept you. You give her the teapot, and say that it needed a second coat.</text>
    <text>Your mother asks what kept you. You say that it needed a second coat.</text>
  </event>
  <event id="road_sea" action="letter_sea" ending="win" title="The Sea ¼" image="art/ending-sea.svg">
    <quest id="post" stage="lettered"/>
    <text>The sea is ninety miles off. You think about that, and paint THE SEA ¼. There is a long, grinding pause while geography looks
      for a way out of it, and then a gull lands on the post.

      Everybody goes. The vicar paddles. Market Hasty has been and come back before the towels are down, and Long Dawdling is expected for
      the summer after next. Tuesday, shorn and shining, walks into the water in a perfectly straight line.</text>
    <sound name="bell"/>
    <text if="has(bottle)">The county will write to you about this. You open the port, and hope that they use the road to Much Further.</text>
    <text>The county will write to you about this. But the letter has to come by road, and you have plenty of paint.</text>
  </event>

  <item id="nails" name="County nails" image="art/items/nails.svg" held="true">
    <text>One for each arm. You signed for them as Tamsin. All the county's apprentices are called Tamsin: it saves on forms.</text>
    <otherwise>There is nothing here that the county wants nailing.</otherwise>
  </item>
  <item id="arm" name="First arm" image="art/items/arm.svg">
    <text>It says LONG DAWDLING 9. It is still warm, and does not want to get up.</text>
    <otherwise>It points, without much conviction, toward the post.</otherwise>
  </item>
  <item id="second_arm" name="Second arm" image="art/items/second-arm.svg" found="coal" area="120 360 130 130">
    <text>It says MARKET HASTY 4. It tugs a little in your hand, like a dog that has seen its own gate.</text>
    <otherwise>It points firmly at the crossroads, and taps.</otherwise>
  </item>
  <item id="third_arm" name="Third arm" image="art/items/third-arm.svg">
    <text>It says MUCH FURTHER 12. It has been looking for it all round the clock, very fast, and is still rather giddy.</text>
    <otherwise>It points at everything in turn, and then, with an effort, at the crossroads.</otherwise>
  </item>
  <item id="fourth_arm" name="Fourth arm" image="art/items/fourth-arm.svg">
    <text>It would go well with a biscuit.</text>
    <otherwise>It has no idea. It goes on the post, after the other three.</otherwise>
  </item>
</game>
