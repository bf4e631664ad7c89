<game>
  <!-- Money and goods are items. The penny's `count` is what the player starts with. -->
  <item id="penny" name="Penny" image="art/items/coin.svg" unique="false" held="true" count="30"><text>The only thing here that is yours.</text></item>
  <item id="wheat" name="Wheat" image="art/items/grain.svg" unique="false"><text>Borrowed from the field, until spring.</text></item>
  <item id="honey" name="Honey" image="art/items/honey.svg" unique="false"><text>They will want the jar back.</text></item>
  <item id="salt" name="Salt" image="art/items/salt.svg" unique="false"><text>Most friendships here began with a pinch of it.</text></item>
  <item id="loaf" name="Loaf" image="art/items/bread.svg" unique="false"><text>The usual way of saying sorry.</text></item>
  <item id="candle" name="Candle" image="art/items/candle.svg" unique="false"><text>For looking at the back of the shed.</text></item>

  <!-- A good is `found` at a farm, mine or ruin or in the wild, or is made `from` other goods. It needs an item of the same id. -->
  <good id="wheat" called="sheaves of wheat" price="3" found="farm" sprite="art/nodes/grain.svg"/>
  <good id="honey" called="jars of honey" price="4" found="wild" sprite="art/nodes/honey.svg"/>
  <good id="salt" called="bags of salt" price="3" found="mine" sprite="art/nodes/salt.svg"/>
  <good id="loaf" called="loaves" price="9" from="wheat salt"/>
  <good id="candle" called="candles" price="8" from="honey"/>

  <!-- A shop's leader has its job of the highest priority. `suits` and `jars` name the traits that make a job loved or hated. -->
  <job id="reckoner" name="reckoner of favours" priority="90" suits="leadership" jars="defiance" travel="10"/>
  <job id="keeper" name="proprietor" priority="80" suits="leadership" jars="wanderlust" travel="10"/>
  <job id="baker" name="baker" priority="60" suits="luxury" jars="wanderlust" travel="10"/>
  <job id="gatherer" name="gatherer" priority="60" suits="defiance" jars="luxury" travel="40"/>
  <job id="reminder" name="gentle reminder" priority="40" suits="fellowship" jars="temper" travel="50"/>
  <job id="carrier" name="carrier" priority="30" suits="wanderlust" jars="luxury" travel="80"/>
  <job id="labeller" name="labeller" priority="20" suits="loyalty" jars="defiance" travel="15"/>

  <!-- Each guild has one focus, and takes one of its names. Its line is the guild's history. A new focus needs a trade. -->
  <focus id="growing" kind="gathering" name="growing" emblem="art/emblems/farming.svg" colour="#6f8a3c"
         names="Windfall Society, Fellowship of the Shared Scythe" subgroups="the Gleaners, the Scrumpers, the Early Birds">
    <line>It began as a queue for the one scythe, and somebody brought sandwiches.</line>
  </focus>
  <focus id="baking" kind="crafting" name="baking" emblem="art/emblems/baking.svg" colour="#c8553d"
         names="Company of the Cup of Sugar, Thirteenth Bun Club" subgroups="the Crusts, the Crumbs, the Night Shift">
    <line>All its bread is descended from one spoonful of yeast, which was only lent for the weekend.</line>
  </focus>
  <focus id="finding" kind="magic" name="finding things" emblem="art/emblems/lights.svg" colour="#7d5577"
         names="Order of the Last Place, College of Finders" subgroups="the Rummagers, the Dowsers, the Sofa Scholars">
    <line>A thing is always in the last place that you look. The founders had the idea of looking there first.</line>
  </focus>

  <!-- A trade is a kind of shop, and its lines are what its people say of it. `furniture` picks from the interior sheet's second row. -->
  <trade id="granary" name="granary" focus="growing" makes="wheat salt" jobs="keeper gatherer carrier labeller" furniture="5 6 7"
         sign="art/signs/granary.svg"><line>We lend to the mice, chiefly.</line></trade>
  <trade id="apiary" name="apiary" focus="growing" makes="honey" jobs="keeper gatherer reminder labeller" furniture="5 8 9"
         sign="art/signs/apiary.svg"><line>The bees are next door's. So are the flowers. We supply the jars.</line></trade>
  <trade id="bakery" name="bakery" focus="baking" makes="loaf" jobs="keeper baker carrier labeller" furniture="3 7 13"
         sign="art/signs/bakery.svg"><line>Nobody may return a dish empty, so we do very well.</line></trade>
  <trade id="chandlery" name="candle shop" focus="finding" makes="candle" jobs="keeper reminder carrier labeller" furniture="9 10 12"
         sign="art/signs/lampwright.svg"><line>The flame leans towards whatever you have lost. Or there's a draught.</line></trade>
  <!-- Every game has these three, which stay out of the guilds' quarrels. -->
  <trade id="inn" name="inn" neutral="inn" guild="Hosts' Circle" makes="loaf" jobs="keeper baker reminder labeller" furniture="3 4 5 11"
         sign="art/signs/inn.svg"><line>No two of our chairs match, and every one is expected home.</line></trade>
  <trade id="store" name="general store" neutral="store" guild="Grocers' Union" makes="wheat honey salt candle" furniture="5 6 7"
         jobs="keeper carrier labeller" sign="art/signs/general_store.svg"><line>We sold a rake once. The whole town is still using it.</line></trade>
  <trade id="pawnshop" name="pawnshop" neutral="pawn" guild="League of Uncles" makes="candle" jobs="keeper reminder labeller" furniture="6 9 10"
         sign="art/signs/pawn_shop.svg"><line>It's the one place where people know where their things are.</line></trade>

  <!-- Work that a guild's hub hands out, beside the quests. Other kinds let a player take over shops and towns. -->
  <objective id="stock_up" kind="donate" level="1" pay="15"><line>Could you spare us some {$what}? {$count} would do.</line></objective>
  <objective id="look_in" kind="cheer" level="1" pay="15"><line>A member in {$what} is feeling low. Go and lend an ear.</line></objective>
</game>
