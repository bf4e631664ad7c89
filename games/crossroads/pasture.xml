<game>
  <!-- Times are ticks, ten to a second. -->
  <map id="pasture" name="The High Pasture" realtime="true" music="pasture">
    <text>A flock goes round and round. Beyond the boy are bilberries, and a crow like a coal scuttle.</text>
  </map>
  <door id="moor_gate" name="The gate to the crossroads" to="signpost"/>

  <melee atk="3 + $level" def="1" hp="40 + 5 * $level" xp="10 * $level" levels="2" mends="2" wake="pasture"
         hits="$r1 gt 1" damage="max(1, $atk + floor($r2 / 3) - $def)">
    <text>You have been beaten by a bird. You come round in the heather, where the boy is good enough to be looking the other way.</text>
  </melee>

  <quest id="thin_ewe" title="The Thin End of the Flock">
    <stage id="lent">Stand among the bilberries until Tuesday is round, and get the shears off the Great Crow. Then ask the boy to shear her.</stage>
    <stage id="shorn" final="true">Tuesday has come round, and you have the fleece to prove it.</stage>
  </quest>
  <var id="ewe_shorn" start="false"/>

  <character id="drovers_boy" name="Drover's boy" aliases="boy" sprite="boy-walk.svg">
    <text>The flock was sent on ahead, and has worn a ring in the turf. He was told to keep up, and has worked out that he need only
      wait.</text>
    <keyword words="hi" if="$ewe_shorn"><say>She looks well on it. Has she hit anything yet?</say></keyword>
    <keyword words="hi" if="owns(ewe)"><say>She only eats if you stand still.</say></keyword>
    <keyword words="hi"><say>One ewe's walked herself to a thread. You could help.</say></keyword>
    <keyword words="help, ewe, yes" if="not owns(ewe) and not $ewe_shorn">
      <say if="started(thin_ewe)">Here she is. She only does that for the attention. Six bilberries, and keep the crows off.</say>
      <say>That's Tuesday, from when she last ate. Stand still while she has six bilberries, and get my shears off that crow.</say>
      <adopt creature="ewe"/>
      <sound name="bleat"/>
      <quest id="thin_ewe" stage="lent"/>
    </keyword>
    <keyword words="shear, shorn, fleece" if="owns(ewe) and weight() gte 7 and has(shears) and not $ewe_shorn">
      <say>Now that's round. Keep the fleece. And her: she's decided you're the flock.</say>
      <release/>
      <adopt creature="shorn_ewe"/>
      <take item="shears"/>
      <give item="fleece"/>
      <set var="ewe_shorn" to="true"/>
      <quest id="thin_ewe" stage="shorn"/>
    </keyword>
    <!-- A spare, so that the key never waits on how the first fleece was kept. It also keeps the proof short. -->
    <keyword words="shear" if="$ewe_shorn and not has(fleece) and not $key_bought">
      <say>Lost it? There's a bit left round the back. It's the bilberries.</say>
      <give item="fleece"/>
    </keyword>
    <keyword words="shear" if="owns(ewe) and weight() gte 7"><say>What with? That Great Crow's got my shears, up by the stone.</say></keyword>
    <keyword words="shear" if="owns(ewe)"><say>Shear what? I'd go straight through. Bilberries to go: {7 - weight()}.</say></keyword>
    <keyword words="crows, crow"><say>Fetch one a clout, and it has a lie down. They've been at the inn's corks, so look underneath.</say></keyword>
    <keyword words="flock"><say>Four, or else four hundred. It depends when you stop counting.</say></keyword>
  </character>

  <creature id="ewe" name="Tuesday" sprite="ewe-thin-walk.svg" hp="80" def="2" step="2" weight="1" max_weight="7" sound="bleat">
    <stage weight="7" name="Tuesday, rounded up" sprite="moor/ewe-walk.svg"/>
    <flee cry="Meh!"/>
    <follow distance="7"/>
    <graze food="bilberry" sight="5"/>
    <follow distance="2"/>
  </creature>
  <creature id="shorn_ewe" name="Tuesday" sprite="ewe-shorn-walk.svg" hp="80" step="2" weight="7" max_weight="7" sound="bleat">
    <follow distance="2"/>
  </creature>
  <creature id="flock_ewe" name="Ewe, going on ahead" sprite="moor/ewe-walk.svg" peaceful="true" step="5" sound="bleat">
    <patrol radius="3" every="6"/>
  </creature>
  <food id="bilberry" name="Bilberry bush" sprite="bilberry.svg" holds="5" regrows="150" chew="40" heals="2"/>

  <creature id="crow" name="Crow" sprite="crow-walk.svg" corpse="crow-down.svg" atk="1" def="1" hp="8" xp="5" leash="9" respawn="600" sound="caw">
    <retaliate/>
    <hunt prey="ewe" sight="4"/>
    <patrol radius="3" every="12" chance="70%"/>
    <drop item="cork" chance="75%"/>
  </creature>

  <!-- Everyone who is striking it when it falls gets shears of their own, and it is soon back for whoever was not. -->
  <creature id="great_crow" name="Great Crow" sprite="great-crow-walk.svg" corpse="crow-down.svg" atk="2" def="1" hp="36" xp="10" leash="7"
            respawn="100" sound="caw">
    <retaliate/>
    <patrol radius="2" every="15" chance="60%"/>
    <drop item="biscuit" count="2"/>
    <slain>
      <if test="not has(shears) and not $ewe_shorn">
        <give item="shears"/>
        <text>"Dead?" says the Great Crow, and you catch the shears.</text>
      </if>
    </slain>
  </creature>

  <item id="shears" name="Shears" image="art/items/shears.svg">
    <text>One careful owner, and one crow, who is now lying down and thinking about fables.</text>
    <otherwise>That is skilled work. Ask the drover's boy to shear her.</otherwise>
  </item>
  <!-- It has copies so that it can be a shop's currency. -->
  <item id="fleece" name="Fleece" image="art/items/fleece.svg" unique="false" aliases="wool">
    <text>Tuesday's, and faintly purple. Left on a table, it creeps round to the left.</text>
    <otherwise>Somebody, somewhere, is cold enough to want this.</otherwise>
  </item>
</game>
