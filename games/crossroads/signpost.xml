<game>
  <scene id="signpost" name="The Crossroads" image="art/scenes/signpost.svg">
    <text if="done(fourth_arm_fixed)">The post has four arms. Three roads have gone about their business, and the fourth lies at your feet
      with its head on one side. Everybody has come out of the inn to watch.</text>
    <text if="done(third_arm_fixed)">The post has three arms, and the look of a man carrying too many parcels. One road is still in the mist,
      and it is the one that you came by.</text>
    <text if="done(second_arm_fixed)">The post has two arms, and looks as if it were about to explain something. The carrier has done up his
      coat, and made room for you among the clocks.</text>
    <text if="done(arm_fixed)">The post has one arm, and one road has come out of the mist to see where it is supposed to go. A sheep track
      goes up behind it, sheep being unable to read.</text>
    <text>Four roads meet on the top of the moor, at a post with nothing on it. Each road goes a little way into the mist, loses its
      nerve, and comes back. A carrier sits on his cart, facing no direction in particular.</text>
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
    <text>You are Tamsin, apprentice sign-painter to the county. (All its apprentices are called Tamsin. It saves on forms.) You have been
      sent to touch up the lettering, and to be home for supper. There is no lettering. There are no arms to put it on. And now that you
      look round, there is no way home.</text>
    <quest id="post" stage="yard"/>
  </event>

  <action id="try_road" label="Try one of the roads" at="signpost" if="not done(arm_fixed)" area="262 305 120 110">
    <otherwise>You walk briskly into the mist for ten minutes, and bump into the post from behind.</otherwise>
  </action>
  <action id="try_further" label="Try the road to Much Further" at="signpost" if="done(third_arm_fixed)" area="620 510 300 84">
    <otherwise>It is.</otherwise>
  </action>
  <action id="ask_carrier" label="Talk to the carrier" at="signpost" if="not done(second_arm_fixed)" area="115 324 72 102">
    <otherwise if="has(second_arm)">"That's Market Hasty," he says. "Get her up, girl, I've a load of clocks here going stale."</otherwise>
    <otherwise if="has(arm)">"Well, use your nails, girl," he says. "It won't stay up out of respect."</otherwise>
    <otherwise if="done(arm_fixed)">"Long Dawdling's no use to me," he says. "I took a clock there once. They buried it."</otherwise>
    <otherwise>"A road's only a bit of ground until it's told where it goes," he says. "I saw one arm come down. It went over the inn,
      end over end, and something in the yard said miaow."</otherwise>
  </action>

  <event id="arm_fixed" item="arm nails" at="signpost" if="has(arm)" keep="true">
    <take item="arm"/>
    <sound name="hammer"/>
    <text>One nail, three blows. The arm swings round by itself, in its own time. Away to the west a road yawns, and sets out for Long
      Dawdling.

      "Mine went down the coal-hole," says the carrier, "and that cellar's under guild seal. You'll have to ask in Dawdling. Take something
      to read."</text>
    <quest id="post" stage="guild"/>
  </event>
  <event id="second_arm_fixed" item="second_arm nails" at="signpost" if="has(second_arm)" keep="true">
    <take item="second_arm"/>
    <sound name="hammer"/>
    <text>Another nail. The road to Market Hasty is over the hill before the third blow has landed.

      "Hop up," says the carrier. "Sheep in the back, clergy on the clocks. I saw a third arm go off that way, and it was making good time."</text>
    <quest id="post" stage="hasty"/>
  </event>
  <event id="third_arm_fixed" item="third_arm nails" at="signpost" if="has(third_arm)" keep="true">
    <take item="third_arm"/>
    <sound name="hammer"/>
    <text>The third arm goes once round the post from habit, and stops. The road to Much Further sighs, and picks up its bags.</text>
  </event>
  <event id="fourth_arm_fixed" item="fourth_arm nails" at="signpost" requires="third_arm_fixed" if="has(fourth_arm)" keep="true">
    <take item="fourth_arm"/>
    <sound name="hammer"/>
    <music name="title"/>
    <text>The last nail goes in, and nothing happens. The cheese has eaten the lettering.

      "A road goes where it's told," says the carrier slowly, and looks at your paintbox. So does everyone else. It is, after all, what you
      came for.</text>
    <quest id="post" stage="blank"/>
  </event>

  <action id="letter_home" label="Letter it HOME" at="signpost" if="done(fourth_arm_fixed)"/>
  <action id="letter_sea" label="Letter it THE SEA" at="signpost" if="done(fourth_arm_fixed)"/>
  <event id="road_home" action="letter_home" ending="win" title="Home for Supper" image="art/ending.svg">
    <quest id="post" stage="lettered"/>
    <text>You give it four letters and a drop shadow, and it is the best thing that you have ever done. You forget to say whose home, so it
      works for everybody. The drover's flock goes down it in a body. Four pot-boys come up out of the coal-hole, ask what year it is, and
      follow.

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
    <text>One for each arm. You signed for them.</text>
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
    <text>It says MUCH FURTHER 12. It is still rather giddy.</text>
    <otherwise>It points at everything in turn, and then, with an effort, at the crossroads.</otherwise>
  </item>
  <item id="fourth_arm" name="Fourth arm" image="art/items/fourth-arm.svg">
    <text>It would go well with a biscuit.</text>
    <otherwise>It has no idea. It goes on the post, after the other three.</otherwise>
  </item>
</game>
