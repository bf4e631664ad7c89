<game>
  <maze id="caves" name="The Undercaves" rows="$rows" columns="$columns" extra="$extra" wrap="$wrap" percent="$treasure"
        monsters="$monsters" ammunition="arrow" treasure="diamond ruby sapphire" sprite="huntress" music="caves">
    <pictures tiles="art/caves" chest="art/chest.svg" flight="art/flight.svg" entrance="art/entrance.svg" exit="art/exit.svg"
              stench="art/stench.svg"/>
    <monster name="Otyugh" sprite="otyugh" hits="2" survival="50%"/>
    <ending for="win" title="Daylight" image="art/win.svg"/>
    <ending for="lose" title="Supper" image="art/lose.svg"/>

    <text if="in_cave() and lot() lt 10">A cave, and somewhere in it a drip that has been keeping time since before there were clocks.</text>
    <text if="in_cave() and lot() lt 20">A cave so high that your torch gives up half way to the roof.</text>
    <text if="in_cave() and lot() lt 30">A cave. Pale fungus leans toward your light, and thinks better of it.</text>
    <text if="in_cave() and lot() lt 40">A cave with a floor of fine, cold sand. Something with three feet has crossed it, not lately.</text>
    <text if="in_cave() and lot() lt 50">A low cave, ribbed like the roof of a mouth. You wish that you had not thought of that.</text>
    <text if="in_cave() and lot() lt 60">A cave. Someone once chalked an arrow on the wall here, crossed it out, and chalked another.</text>
    <text if="in_cave() and lot() lt 70">A cave full of small echoes, all of them yours. You count them to be sure.</text>
    <text if="in_cave() and lot() lt 80">A cave where the rock glitters. It is only mica; it always is.</text>
    <text if="in_cave() and lot() lt 90">A round cave, worn smooth by a river that has moved on.</text>
    <text if="in_cave()">A cave, very still. The flame of your torch stands straight up.</text>
    <text if="lot() lt 17">A tunnel, just wider than your shoulders.</text>
    <text if="lot() lt 34">A tunnel. Roots have come all this way down, and are still looking for something.</text>
    <text if="lot() lt 51">A tunnel, polished at about the height of an Otyugh.</text>
    <text if="lot() lt 68">A tunnel with a thread of water down its middle.</text>
    <text if="lot() lt 85">A tunnel. The tip of your bow scrapes the roof.</text>
    <text>A tunnel, and a warm breath of air along it.</text>

    <message for="faint">There is a faint stink of old meat. An Otyugh is two steps away.</message>
    <message for="strong">The stench makes your eyes run. An Otyugh is one step away, or several are within two.</message>
    <message for="wounded">A wounded Otyugh is hunched against the wall. Its eye follows you on its stalk.</message>
    <message for="dead">A dead Otyugh lies here. It smells no worse than it did.</message>
    <message for="miss">The arrow hisses away round the rock, and clatters on stone.</message>
    <message for="wound">A roar shakes dust from the roof. You have wounded an Otyugh. One more arrow will finish it.</message>
    <message for="kill">A long, bubbling groan, and then quiet. You have killed an Otyugh.</message>
    <message for="eaten">Three legs, two tentacles, one eye, and all the rest is mouth. The Otyugh eats you, and saves the bow for later.</message>
    <message for="escaped">The wounded Otyugh lunges, and its jaws close on the place where you were.</message>
    <message for="gamble">There are too few arrows in these caves to kill all that bars your way. They cannot be won without a gamble: you
      will have to wound an Otyugh and slip past it.</message>
    <message for="hopeless">You can no longer win: there are not enough arrows left to get past the Otyughs. You may still explore.</message>
    <message for="finish" if="count(diamond) + count(ruby) + count(sapphire) gt 0">Behind the Otyugh's nest, a ladder goes up into the
      morning. You climb it slowly, because of the weight in your pockets.

      Diamonds: {count(diamond)}. Rubies: {count(ruby)}. Sapphires: {count(sapphire)}.</message>
    <message for="finish">Behind the Otyugh's nest, a ladder goes up into the morning. You climb it with empty pockets, and all your
      arms and legs.</message>
  </maze>

  <sprite id="huntress" image="art/huntress.svg"
          rows="idle_south idle_north idle_east walk_south walk_north walk_east shoot_south shoot_north shoot_east fall cheer"/>
  <sprite id="otyugh" image="art/otyugh.svg" rows="idle hurt attack dead"/>

  <item id="arrow" name="Arrow" image="art/items/arrow.svg" unique="false" held="true" count="3">
    <text>Cut from a crooked yew. It follows every bend of a tunnel, flies straight across a cave, and drops in the cave that you count to.</text>
  </item>
  <item id="diamond" name="Diamond" image="art/items/diamond.svg" unique="false" aliases="diamonds">
    <text>It makes eleven torches out of one.</text>
  </item>
  <item id="ruby" name="Ruby" image="art/items/ruby.svg" unique="false" aliases="rubies">
    <text>The size of a plum stone, and slightly chewed.</text>
  </item>
  <item id="sapphire" name="Sapphire" image="art/items/sapphire.svg" unique="false" aliases="sapphires">
    <text>The colour of the sky, as far as you remember it.</text>
  </item>

  <event id="descent">
    <text>The rope gives way above you. The only other way out is through the den of an Otyugh.

      You will smell one before you see it. Two arrows kill it, and you have {count(arrow)}.</text>
  </event>
  <event id="daylight" on="finish"><music name="victory"/></event>

  <!-- A player is free to waste arrows. -->
  <doomed if="not winnable()"/>
</game>
