<game>
  <!-- Three additions, each made of an option, a character and its events. The engine knows none of them. -->

  <option id="pits" label="Pits" type="boolean"/>
  <character id="pit" name="Pit" sprite="art/pit.svg" present="$pits" count="min(100, ceil($rows * $columns / 25))" where="aside">
    <text>A pit gapes in the floor, with a ledge round it one boot wide.</text>
    <near>A cold draught comes from somewhere close, and from below.</near>
  </character>
  <event id="pit_fall" kind="repeat" character="pit" chance="33%" ending="lose" title="A Long Way Down">
    <sound name="fall"/>
    <text>The ledge crumbles. You have time to notice that the pit has no smell at all, and that this is rather pleasant.</text>
  </event>
  <event id="pit_skirted" kind="repeat" character="pit" chance="100%">
    <text>The floor is not there. You get a hand to the wall, and edge round.</text>
  </event>

  <option id="thief" label="A thief" type="boolean"/>
  <sprite id="thief" image="art/thief.svg" rows="idle"/>
  <character id="thief" name="Thief" sprite="thief" present="$thief" wander="70%">
    <text>A small person with a large sack is pretending to be a stalagmite.</text>
    <near>Something close by goes clink, and then, more quietly, "Hush".</near>
  </character>
  <event id="theft" kind="repeat" character="thief" if="has(diamond) or has(ruby) or has(sapphire)">
    <sound name="steal"/>
    <text>Someone bumps into you, begs your pardon, and is gone. So is your treasure.</text>
    <take item="diamond" count="count(diamond)"/>
    <take item="ruby" count="count(ruby)"/>
    <take item="sapphire" count="count(sapphire)"/>
    <flee/>
  </event>
  <event id="thief_routed" on="strike" character="thief">
    <text>A yelp, and running feet that do not come back. A ruby rolls all the way to your boot.</text>
    <give item="ruby"/>
    <vanish/>
  </event>

  <option id="prowler" label="A roaming monster" flags="--roaming" type="boolean"/>
  <sprite id="prowler" image="art/prowler.svg" rows="idle"/>
  <character id="prowler" name="Prowler" sprite="prowler" present="$prowler" wander="50%">
    <near>Long feet patter nearby, and stop when you do.</near>
  </character>
  <event id="prowler_kills" kind="repeat" character="prowler" chance="50%" ending="lose" title="It Had No Smell">
    <sound name="prowl"/>
    <text>Something pale lets itself down from the roof, one leg at a time. It takes a while, but you have nowhere to go.</text>
  </event>
  <event id="prowler_repelled" kind="repeat" character="prowler" chance="100%">
    <sound name="prowl"/>
    <text>Something pale drops from the roof. You push the torch at it, and it pours away into the dark.</text>
    <flee/>
  </event>
  <event id="prowler_slain" on="strike" character="prowler">
    <sound name="kill"/>
    <text>A thin shriek, and a sound like an umbrella being folded. The prowler is dead.</text>
    <vanish/>
  </event>
</game>
