<game>
  <!-- `check` summarises the currency and the goods, so no rule outside the society may test, give or take them. -->
  <item id="farthing" name="Farthing" image="art/society/items/coin.svg" unique="false" held="true" count="40">
    <text>Your expenses. They are good only round Long Dawdling, where the county did not expect you to get.</text>
  </item>
  <item id="thyme" name="Wild thyme" image="art/society/items/herbs.svg" unique="false">
    <text>They have any amount of it here, and have heard the joke, and are getting ready to laugh.</text>
  </item>
  <item id="honey" name="Set honey" image="art/society/items/honey.svg" unique="false"><text>The runny sort was felt to be showing off.</text></item>
  <item id="clay" name="Clay" image="art/society/items/clay.svg" unique="false"><text>A mountain that has let itself go.</text></item>
  <item id="stewpot" name="Stewpot" image="art/society/items/pot.svg" unique="false"><text>Guaranteed never to boil, watched or not.</text></item>
  <item id="candle" name="Bedtime candle" image="art/society/items/candle.svg" unique="false"><text>It lasts one flight of stairs, or four hours.</text></item>
  <item id="cordial" name="Composing cordial" image="art/society/items/tonic.svg" unique="false"><text>One spoonful, at the first sign of an idea.</text></item>

  <good id="thyme" called="sprigs of thyme" price="3" found="wild" sprite="art/society/nodes/herbs.svg"/>
  <good id="honey" called="jars of honey" price="4" found="farm" sprite="art/society/nodes/honey.svg"/>
  <good id="clay" called="lumps of clay" price="3" found="mine" sprite="art/society/nodes/clay.svg"/>
  <good id="stewpot" called="stewpots" price="8" from="clay"/>
  <good id="candle" called="candles" price="9" from="honey"/>
  <good id="cordial" called="bottles of cordial" price="13" from="thyme honey"/>

  <job id="chair" name="deputy chair" priority="95" suits="leadership" jars="defiance" travel="10"/>
  <job id="minute_taker" name="taker of minutes" priority="90" suits="loyalty" jars="wanderlust" travel="10"/>
  <job id="grower" name="grower" priority="80" suits="loyalty" jars="temper" travel="30"/>
  <job id="potter" name="potter" priority="80" suits="defiance" jars="luxury" travel="15"/>
  <job id="steeper" name="steeper" priority="80" suits="luxury" jars="wanderlust" travel="10"/>
  <job id="innkeeper" name="innkeeper" priority="80" suits="fellowship" jars="temper" travel="10"/>
  <job id="shopkeeper" name="shopkeeper" priority="80" suits="leadership" jars="wanderlust" travel="15"/>
  <job id="waker" name="waker-up" priority="60" suits="temper" jars="fellowship" travel="25"/>
  <job id="apologiser" name="apologiser" priority="50" suits="fellowship" jars="defiance" travel="45"/>
  <job id="fetcher" name="fetcher" priority="40" suits="wanderlust" jars="luxury" travel="75"/>
  <job id="minder" name="minder" priority="20" suits="loyalty" jars="wanderlust" travel="15"/>

  <focus id="growing" kind="gathering" name="letting things grow" emblem="art/society/emblems/foraging.svg" colour="#6f7a3c"
         names="Friends of the Fallow, Leaners on Gates" subgroups="the Late Risers, the Later Risers, the Hedge Watchers">
    <line>The founder put off the weeding for eleven years, and it turned out to be herbs.</line>
  </focus>
  <focus id="pottering" kind="crafting" name="pottering" emblem="art/society/emblems/pottery.svg" colour="#a04a38"
         names="Worshipful Potterers, Order of the Slow Wheel" subgroups="the Handles, the Lids, the Nearly Dry">
    <line>The first meeting was adjourned for lunch, and the guild is what has grown up round the lunch.</line>
  </focus>
  <focus id="steeping" kind="magic" name="steeping" emblem="art/society/emblems/alchemy.svg" colour="#7d5577"
         names="College of Infusion, Leave-It-to-Soak Society" subgroups="the Stirrers, the Anti-Stirrers, the Dregs">
    <line>They hold that lead turns into gold by itself if nobody fusses it. They have some in a drawer.</line>
  </focus>

  <trade id="thyme_shop" name="thyme shop" focus="growing" makes="thyme" jobs="grower waker fetcher minder" furniture="3 7 8"
         sign="art/society/signs/herbalist.svg"><line>We tried dealing in runner beans, but nobody could keep up.</line></trade>
  <trade id="apiary" name="apiary" focus="growing" makes="honey" jobs="grower apologiser fetcher minder" furniture="5 8 9"
         sign="art/society/signs/apiary.svg"><line>Ours are not busy bees. They have one or two things on.</line></trade>
  <trade id="pottery" name="pottery" focus="pottering" makes="stewpot clay" jobs="potter waker fetcher minder" furniture="3 4 6"
         sign="art/society/signs/pottery.svg"><line>The wheel stays where it is, and we stroll round it.</line></trade>
  <trade id="chandlery" name="candle shop" focus="pottering" makes="candle" jobs="shopkeeper apologiser fetcher minder" furniture="6 9 13"
         sign="art/society/signs/lampwright.svg"><line>A man once asked for one that burnt at both ends. We sat him down until it passed.</line></trade>
  <trade id="still_room" name="still-room" focus="steeping" makes="cordial" jobs="steeper waker apologiser minder" furniture="9 12 13"
         sign="art/society/signs/apothecary.svg"><line>It is the stillest room for miles. We have a certificate.</line></trade>
  <trade id="tavern" name="inn" neutral="inn" guild="Licensed Lingerers" makes="cordial" jobs="innkeeper waker apologiser minder" furniture="3 4 5 11"
         sign="art/society/signs/tavern.svg"><line>Last orders were called in my father's day, and people are just finishing up.</line></trade>
  <trade id="stores" name="general store" neutral="store" guild="Union of Back Orders" makes="thyme honey clay candle" furniture="5 6 7"
         jobs="shopkeeper apologiser fetcher minder" sign="art/society/signs/general_store.svg">
    <line>We have the new calendars in. You'll like them. It was a good year.</line>
  </trade>
  <trade id="pawnshop" name="pawnshop" neutral="pawn" guild="League of Extensions" makes="stewpot" jobs="shopkeeper waker fetcher minder"
         furniture="6 9 10" sign="art/society/signs/pawn_shop.svg"><line>If it isn't claimed in three generations, we send a note.</line></trade>

  <objective id="stock_up" kind="donate" level="1" pay="15"><line>We resolved to lay in {$what}, and that tired us. Bring {$count}.</line></objective>
  <objective id="look_in" kind="cheer" level="1" pay="15"><line>A member in {$what} has begun a sigh. Get there before the end of it.</line></objective>
</game>
