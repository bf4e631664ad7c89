<game>
  <maze id="caves" name="The Undercaves" rows="$rows" columns="$columns" extra="$extra" wrap="$wrap" percent="$treasure"
        monsters="$monsters" ammunition="arrow" treasure="diamond ruby sapphire" sprite="huntress" music="caves">
    <pictures tiles="art/caves" chest="art/chest.svg" flight="art/flight.svg" entrance="art/entrance.svg" exit="art/exit.svg"
              stench="art/stench.svg"/>
    <monster name="Otyugh" sprite="otyugh" hits="2" survival="50%"/>
    <ending for="win" title="Daylight" image="art/win.svg"/>
    <ending for="lose" title="Supper" image="art/lose.svg"/>

    <text if="in_cave() and lot() lt 4">A cave, and somewhere in it a drip that has been keeping time since before there were clocks.</text>
    <text if="in_cave() and lot() lt 8">A cave so high that your torch gives up half way to the roof.</text>
    <text if="in_cave() and lot() lt 12">A cave. Pale fungus leans toward your light, and thinks better of it.</text>
    <text if="in_cave() and lot() lt 16">A cave with a floor of fine, cold sand. Something with three feet has crossed it, not lately.</text>
    <text if="in_cave() and lot() lt 20">A low cave, ribbed like the roof of a mouth. You wish that you had not thought of that.</text>
    <text if="in_cave() and lot() lt 24">A cave. Someone once chalked an arrow on the wall here, crossed it out, and chalked another.</text>
    <text if="in_cave() and lot() lt 28">A cave full of small echoes, all of them yours. You count them to be sure.</text>
    <text if="in_cave() and lot() lt 32">A cave where the rock glitters. It is only mica; it always is.</text>
    <text if="in_cave() and lot() lt 36">A round cave, worn smooth by a river that has moved on.</text>
    <text if="in_cave() and lot() lt 40">A cave, very still. The flame of your torch stands straight up.</text>
    <text if="in_cave() and lot() lt 44">A cave. Chalked on the wall: DAY 1. SPIRITS HIGH. HAVE EATEN THE SANDWICHES. The signature is Aldous, with a
      flourish.</text>
    <text if="in_cave() and lot() lt 48">A cave where a stalactite and a stalagmite are a finger apart. You go round, so as not to put them
      off.</text>
    <text if="in_cave() and lot() lt 52">A cave with a black pool in it. A white fish rises, and does not look at you, having nothing to do it
      with.</text>
    <text if="in_cave() and lot() lt 56">A cave. In chalk: SMELLED IT, AND WENT TO SEE. DO NOT GO TO SEE. ALDOUS. The letters slope toward the way
      out.</text>
    <text if="in_cave() and lot() lt 60">A cave whose roof is made of bats. It ripples as your torch goes under, and settles.</text>
    <text if="in_cave() and lot() lt 64">A cave. A suit of armour lies in one corner, opened like a mussel.</text>
    <text if="in_cave() and lot() lt 68">A cave with seashells in the wall. Even the sea got out of here, given time.</text>
    <text if="in_cave() and lot() lt 72">A cave. In chalk: ARROWS GO ROUND BENDS. COUNT CAVES, NOT STEPS. I HAD TWELVE WHEN I BEGAN FINDING THIS OUT.
      ALDOUS.</text>
    <text if="in_cave() and lot() lt 76">A cave where somebody long ago painted a hunt in red ochre. The hunters are the ones in front.</text>
    <text if="in_cave() and lot() lt 80">A cave with a ring of stones, some cold ash, and a kettle with a bite out of it.</text>
    <text if="in_cave() and lot() lt 84">A cave. In chalk: ONE ARROW ONLY ANNOYS IT. ALDOUS. This is written very high up.</text>
    <text if="in_cave() and lot() lt 88">A cave hung with blue glow-worms. For a moment you look for the Plough.</text>
    <text if="in_cave() and lot() lt 92">A cave of six-sided pillars, so neatly fitted that you wipe your feet.</text>
    <text if="in_cave() and lot() lt 96">A cave. In chalk: I HAVE BEEN HERE BEFORE. Under that: SO I HAVE. Under that: HELLO, ALDOUS.</text>
    <text if="in_cave()">A cave with one boot standing in the middle. It has been unlaced, which you find encouraging.</text>
    <text if="lot() lt 4">A tunnel, just wider than your shoulders.</text>
    <text if="lot() lt 8">A tunnel. Roots have come all this way down, and are still looking for something.</text>
    <text if="lot() lt 12">A tunnel, polished at about the height of an Otyugh.</text>
    <text if="lot() lt 16">A tunnel with a thread of water down its middle.</text>
    <text if="lot() lt 20">A tunnel. The tip of your bow scrapes the roof.</text>
    <text if="lot() lt 24">A tunnel, and a warm breath of air along it.</text>
    <text if="lot() lt 28">A tunnel so low that you go through it on your elbows, pushing the torch ahead and thinking thin thoughts.</text>
    <text if="lot() lt 32">A tunnel. A length of string runs along the floor, and ends in a wet fray.</text>
    <text if="lot() lt 36">A tunnel, propped with timber. The props are being held up by the fungus.</text>
    <text if="lot() lt 40">A tunnel. In chalk, with an arrow: THIS WAY. A yard on, in the same hand: SORRY.</text>
    <text if="lot() lt 44">A tunnel floored with loose slates. You could not make more noise with a tray.</text>
    <text if="lot() lt 48">A tunnel. A cricket as pale as a candle feels your boot all over, and lets you pass.</text>
    <text if="lot() lt 52">A tunnel where the rock has run like tallow, and set in the act of dripping.</text>
    <text if="lot() lt 56">A tunnel, ankle deep in water so clear that you learn of it from your socks.</text>
    <text if="lot() lt 60">A tunnel. In chalk: DAY 9, OR A LONG DAY 2. ALDOUS.</text>
    <text if="lot() lt 64">A tunnel with pick marks in the wall. They stop in the middle of a stroke.</text>
    <text if="lot() lt 68">A tunnel. A spider has webbed it from side to side, and has been waiting all its life for something smaller than
      you.</text>
    <text if="lot() lt 72">A tunnel striped red and white, like bacon. You had breakfast a long time ago.</text>
    <text if="lot() lt 76">A tunnel. Your shadow goes ahead round the rock, and you give it a moment in case anything happens to it.</text>
    <text if="lot() lt 80">A tunnel. In chalk: IF IT DOES NOT STINK, WALK ON. IT IS ALL THE PHILOSOPHY I HAVE LEFT. ALDOUS.</text>
    <text if="lot() lt 84">A tunnel furred with frost. Your breath hangs about behind you, not wanting to come.</text>
    <text if="lot() lt 88">A tunnel. A mine cart lies on its back with one wheel turning. You decide that it is the draught.</text>
    <text if="lot() lt 92">A tunnel that hums, on a note just too low to hear. Your teeth pass it on.</text>
    <text if="lot() lt 96">A tunnel. Small bones have been swept to one side of it. Something here is house-proud.</text>
    <text>A tunnel. In chalk: RUNNING SHORT OF CHA</text>

    <message for="faint" if="lot() % 3 == 1">There is a faint stink, as of a larder after a long holiday. An Otyugh is two steps away.</message>
    <message for="faint" if="lot() % 3 == 2">A faint stink comes and goes, at about the pace of breathing. An Otyugh is two steps away.</message>
    <message for="faint">There is a faint stink of old meat. An Otyugh is two steps away.</message>
    <message for="strong" if="lot() % 3 == 1">The stench is so thick that your torch burns green. An Otyugh is one step away, or several are within
      two.</message>
    <message for="strong" if="lot() % 3 == 2">You try the stench through your mouth, and it is worse. An Otyugh is one step away, or several are
      within two.</message>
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
      morning. You climb it slowly, because of the weight in your pockets. On the top rung is a crumb of chalk, and a very small A.

      Diamonds: {count(diamond)}. Rubies: {count(ruby)}. Sapphires: {count(sapphire)}.</message>
    <message for="finish">Behind the Otyugh's nest, a ladder goes up into the morning. You climb it with empty pockets, and all your
      arms and legs. On the top rung is a crumb of chalk, and a very small A.</message>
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
  <event id="first_whiff" on="step" if="smell() == 'strong'">
    <text>Go carefully now. It may be down any passage that you have not walked. Shoot one cave along it and listen, or look for a
      way round.</text>
  </event>
  <event id="daylight" on="finish">
    <music name="victory"/>
    <text if="$quiet_steps gte 5">In the grass at the top, still warm, is an egg.</text>
  </event>

  <!-- A player is free to waste arrows. -->
  <doomed if="not winnable()"/>
</game>
