<game>
  <!-- Three apples, then flour and honey together, then the pie to the Clerk. -->
  <var id="peeled" start="0" min="0" max="3"/>

  <action id="ask_baker" label="Talk to Mrs Oddie" at="bakery" aliases="baker oddie" area="470 140 200 240"/>
  <event id="baker" kind="repeat" action="ask_baker">
    <text if="done(bake_pie)">"Forty years I've made that pie and never had a slice. I like to watch their faces. You can tell who's had it shop-bought."</text>
    <text if="$peeled == 3 and has(flour) and has(honey)">"Well, don't stand there cuddling them. Use them."</text>
    <text if="$peeled == 3">"Now flour from Dunnock and honey from Lovibond, and hand me both at once. Lovibond's behind the orchard somewhere. He used to have a gate."</text>
    <text if="playing(goat)">"Out," says Mrs Oddie. "Unless that's three apples you've brought, in which case wipe your feet. All of them."</text>
    <text if="playing(nan)">"Three apples, Nan, as if you didn't know." You run a finger along her shelf, and look at it. "And you're retired," says Mrs Oddie.</text>
    <text>"Three apples, my duck, off the old tree. After that, flour and honey. I'd go myself, but if I take my eye off that oven it goes out to spite me."</text>
  </event>

  <action id="shake_tree" label="Shake the apple tree" at="orchard" aliases="shake tree" area="110 130 210 300"/>
  <event id="butt_tree" kind="repeat" action="shake_tree" who="goat">
    <sound name="bleat"/>
    <place item="apple" at="orchard" count="3"/>
    <text if="lies(apple, orchard)">You back off, lower your head and put the motion to the tree. It is carried. There are apples in the grass, up to the usual limit of three.</text>
    <text>The tree takes it well. It lets out three apples at a time, like a library, and all three are out.</text>
  </event>
  <event id="shake" kind="repeat" action="shake_tree" who="hand nan">
    <place item="apple" at="orchard"/>
    <text if="lies(apple, orchard)">The tree parts with one apple a shake, and never has more than three out at once. You look in the grass and there is fruit. A harder head would be quicker.</text>
    <text>Nothing falls. The tree lets out three apples at a time, like a library, and all three are out.</text>
  </event>

  <!-- The loop takes the apples, so the event keeps the one that was used. -->
  <event id="peel" kind="repeat" item="apple" at="bakery" if="$peeled lt 3" keep="true">
    <while test="has(apple) and $peeled lt 3">
      <take item="apple"/>
      <set var="peeled" to="$peeled + 1"/>
      <text if="$peeled == 1">"One," says Mrs Oddie, and the peel comes off in a single piece.</text>
      <text if="$peeled == 2">"Two." She does this one without looking.</text>
      <text>"Three." It seems to undress out of respect.</text>
    </while>
    <if test="$peeled == 3">
      <text>Sliced her way, they fill the dish. "Now flour and honey, my duck. Both together."</text>
    <else/>
      <text>"And {3 - $peeled} to come."</text>
    </if>
  </event>
  <event id="eat_apple" kind="repeat" item="apple">
    <text if="playing(goat)">You eat the apple, the core, the stalk and a short distance beyond.</text>
    <text if="playing(nan)">You eat it in slices, off a penknife. They were sharper when you were a girl. There are more on the tree.</text>
    <text>You eat the apple, in parish time. There are more on the tree.</text>
  </event>

  <action id="ask_miller" label="Talk to Mr Dunnock" at="mill" aliases="miller dunnock" area="655 372 250 170"/>
  <event id="miller" kind="repeat" action="ask_miller">
    <text if="done(oil_mill)">He smiles in his sleep and says something about barley.</text>
    <text if="playing(goat)">"I tried counting you," says Mr Dunnock. "One. It's not enough. Get somebody to oil that gear."</text>
    <text>"Four nights," says Mr Dunnock, to the ceiling. "I can hear my own hair. One squirt of oil on that gear and you can have all the flour you like. I'd fetch Hester's can myself, only I'm too tired to be spoken to."</text>
  </event>
  <event id="oil_mill" kind="permanent" item="oilcan" at="mill" lasting_image="art/layers/mill-running.svg">
    <text>The gear groans, thinks it over and turns. The floor begins to shake. Flour pours down the chute and fills a bag, and you shout to ask if you may take it, but Mr Dunnock is already asleep.</text>
    <lasting_text>The mill thunders, clacks and shudders, and the air is soft with flour. It is like standing inside a drum full of spoons. In the middle of it Mr Dunnock lies on his sacks, sleeping like a child.</lasting_text>
    <give item="flour"/>
  </event>

  <action id="try_hedge" label="Look into the hedge" at="orchard" if="not done(eat_hedge)" aliases="hedge" area="465 250 140 140">
    <otherwise if="playing(nan)">There was a gate here in June. It is all young hawthorn and honeysuckle now, and you know of an alderman who would regard it as lunch.</otherwise>
    <otherwise>Somebody is humming on the other side. The hedge is too thick to push through, all tender shoots and honeysuckle. To a goat it would look delicious.</otherwise>
  </action>
  <event id="eat_hedge" kind="permanent" action="try_hedge" at="orchard" who="goat" lasting_image="art/layers/hedge-hole.svg">
    <sound name="bleat"/>
    <text>You look into the hedge, and go on looking into it, with your mouth, until you come out at the other side. Part of it was a gate. There is a garden through here.</text>
  </event>

  <action id="ask_keeper" label="Talk to Mr Lovibond" at="hives" aliases="keeper lovibond" area="670 320 135 245"/>
  <event id="keeper" kind="repeat" action="ask_keeper">
    <text if="done(tell_bees) and done(gnome_home)">"We're all very well, thank you," says Mr Lovibond. "All forty thousand and two of us."</text>
    <text if="done(tell_bees)">"They're much brighter. I don't suppose you've seen a gnome? He was taken through the hedge by something with horns. It's no trouble if you haven't."</text>
    <text if="playing(nan)">"Mrs Tolley! They won't part with any honey until they have had the news. Would you tell them? All of it? I shall stand over here and hum."</text>
    <text>"Honey? Oh dear. Bees have to be told the village news, you see, or they won't part with any, and I haven't had any news since June. It would need someone who really knows what's been going on. Is Mrs Tolley still with us?"</text>
  </event>
  <action id="talk_bees" label="Tell the bees the news" at="hives" aliases="bees" area="50 290 280 160">
    <otherwise if="done(tell_bees)">The bees are still discussing the postman.</otherwise>
    <otherwise if="playing(goat)">You say what you always say. The bees have heard it.</otherwise>
    <otherwise>You tell them that the bus was on time. The bees wait for the rest. They want someone who has lived here, and listened at things.</otherwise>
  </action>
  <event id="tell_bees" kind="permanent" action="talk_bees" at="hives" who="nan" lasting_image="art/layers/bees.svg">
    <text>You knock on each hive and begin with the births. Then the weddings, in the order they became necessary. Then who was seen holding the postman's bicycle, and for how long. The humming stops altogether, and comes back a third higher.

      Mr Lovibond, rather pink, draws off a jar of honey.</text>
    <give item="honey"/>
  </event>

  <event id="bake_pie" item="flour honey" needs="flour honey" at="bakery" if="$peeled == 3">
    <text>Mrs Oddie takes the flour in one hand and the honey in the other, and there follows a sort of white weather. When it clears she is drawing the pie out of the oven, golden, with a pastry leaf on one corner.

      "Straight to Miss Tibb," she says. "And don't let it see the ducks."</text>
    <give item="pie"/>
  </event>
  <event id="ducks_follow" kind="background" on="turn" at="green pond churchyard orchard" if="has(pie)" image="art/layers/ducks.svg">
    <text>Three ducks are walking behind you. When you turn round, they look at the view.</text>
  </event>
  <event id="pie_ready" item="pie" at="green">
    <text>Miss Tibb measures the pie, enters it under Assets and sets it where she can see it. The ducks are told that they may apply in writing.</text>
    <call event="tally"/>
  </event>
</game>
