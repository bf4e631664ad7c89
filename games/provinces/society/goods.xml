<game>
  <!-- Gathered. Their items are in items.csv, and the books are in lore.xml. -->
  <good id="timber" called="timber" price="4" found="wild" sprite="art/nodes/timber.svg"/>
  <good id="reeds" called="reeds" price="3" found="wild" sprite="art/nodes/reeds.svg"/>
  <good id="herbs" called="herbs" price="5" found="wild" sprite="art/nodes/herbs.svg"/>
  <good id="mushrooms" called="mushrooms" price="5" found="wild" sprite="art/nodes/mushrooms.svg"/>
  <good id="wool" called="wool" price="5" found="farm" sprite="art/nodes/wool.svg"/>
  <good id="grain" called="grain" price="3" found="farm" sprite="art/nodes/grain.svg"/>
  <good id="honey" called="honey" price="6" found="farm" sprite="art/nodes/honey.svg"/>
  <good id="ore" called="ore" price="5" found="mine" sprite="art/nodes/ore.svg"/>
  <good id="clay" called="clay" price="3" found="mine" sprite="art/nodes/clay.svg"/>
  <good id="salt" called="salt" price="4" found="mine" sprite="art/nodes/salt.svg"/>
  <good id="glimmer" called="glimmer" price="8" found="ruin" sprite="art/nodes/glimmer.svg"/>
  <good id="shard" called="shards" price="7" found="ruin" sprite="art/nodes/shard.svg"/>

  <!-- Made. Each costs about half as much again as what goes into it. -->
  <good id="planks" called="planks" price="6" from="timber"/>
  <good id="charcoal" called="charcoal" price="6" from="timber"/>
  <good id="iron" called="bars of iron" price="17" from="ore charcoal"/>
  <good id="nails" called="nails" price="26" from="iron"/>
  <good id="tools" called="tools" price="35" from="iron planks"/>
  <good id="cloth" called="bolts of cloth" price="15" from="wool wool"/>
  <good id="coat" called="coats" price="30" from="cloth wool"/>
  <good id="basket" called="baskets" price="9" from="reeds reeds"/>
  <good id="paper" called="paper" price="5" from="reeds"/>
  <good id="flour" called="flour" price="5" from="grain"/>
  <good id="bread" called="loaves" price="14" from="flour salt"/>
  <good id="mead" called="mead" price="17" from="honey herbs"/>
  <good id="pot" called="pots" price="14" from="clay charcoal"/>
  <good id="lamp" called="lamps" price="36" from="shard iron"/>
  <good id="tonic" called="tonics" price="15" from="herbs mushrooms"/>
  <good id="charm" called="charms" price="17" from="glimmer clay"/>
  <good id="ink" called="ink" price="17" from="mushrooms charcoal"/>
  <good id="candle" called="candles" price="14" from="honey reeds"/>
  <good id="spyglass" called="spyglasses" price="47" from="shard shard iron"/>
</game>
