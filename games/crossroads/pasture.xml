<game>
  <!-- The one place where time passes by itself. Its numbers are ticks, ten to a second. -->
  <map id="pasture" name="The High Pasture" realtime="true" music="pasture">
    <text>Heather, a tarn, and a ring worn in the turf by a flock that was sent on ahead. The drover's boy is by the gate, to the south.
      Bilberries grow just north of him, and the crows beyond consider them spoken for.</text>
  </map>
  <door id="moor_gate" name="The gate to the crossroads" to="signpost"/>

  <melee atk="3 + $level" def="1" hp="20 + 5 * $level" xp="10 * $level" levels="2" mends="2" wake="pasture"
         hits="$r1 gt 1" damage="max(1, $atk + floor($r2 / 3) - $def)">
    <text>You sit down in the heather until the crows lose interest. The boy is good enough to be looking the other way.</text>
  </melee>

  <quest id="thin_ewe" title="The Thin End of the Flock">
    <stage id="lent">Stand among the bilberries until Tuesday is round, and shoo off any crows. Then ask the boy to shear her.</stage>
    <stage id="shorn" final="true">You have Tuesday's fleece. Mrs Dash, in Market Hasty, buys wool.</stage>
  </quest>
  <var id="ewe_shorn" start="false"/>

  <character id="drovers_boy" name="Drover's boy" aliases="boy" sprite="boy-walk.svg">
    <text>He was told to keep up with the flock, and has worked out that he need only wait.</text>
    <keyword words="hi" if="$half_day"><say>She's had a card from Long Dawdling. She ate it, but you could tell she was pleased.</say></keyword>
    <keyword words="hi" if="$ewe_shorn"><say>She's gone round twice since. It's the lightness.</say></keyword>
    <keyword words="hi" if="owns(ewe)"><say>She'll only eat if somebody's stopped. Say when you want her shorn.</say></keyword>
    <keyword words="hi"><say>No road, so they go round. One ewe's walked herself to a thread. You could help, if you can stand still.</say></keyword>
    <keyword words="help, ewe, yes" if="not owns(ewe) and not $ewe_shorn">
      <say>That's Tuesday, from when she last ate. Get six bilberries into her, and the fleece is yours.</say>
      <adopt creature="ewe"/>
      <sound name="bleat"/>
      <quest id="thin_ewe" stage="lent"/>
    </keyword>
    <keyword words="shear, shorn, fleece" if="owns(ewe) and weight() gte 7">
      <say>Now that's a sheep. Hold her ears. There! Mrs Dash gives two sixpences for those, in Market Hasty.</say>
      <release/>
      <give item="fleece"/>
      <set var="ewe_shorn" to="true"/>
      <quest id="thin_ewe" stage="shorn"/>
    </keyword>
    <keyword words="shear" if="owns(ewe)"><say>Shear what? I'd go straight through. Bilberries to go: {7 - weight()}.</say></keyword>
    <keyword words="crows, crow"><say>Fetch one a clout, and it has a lie down. They've been at the inn's bins, so look underneath.</say></keyword>
    <keyword words="flock"><say>Four, or else four hundred. It depends when you stop counting.</say></keyword>
  </character>

  <creature id="ewe" name="Tuesday" sprite="ewe-thin-walk.svg" hp="30" def="2" step="2" weight="1" max_weight="7" sound="bleat">
    <stage weight="7" name="Tuesday, rounded up" sprite="moor/ewe-walk.svg"/>
    <flee cry="Meh!"/>
    <follow distance="7"/>
    <graze food="bilberry" sight="5"/>
    <follow distance="2"/>
  </creature>
  <creature id="flock_ewe" name="Ewe, going on ahead" sprite="moor/ewe-walk.svg" peaceful="true" step="5" sound="bleat">
    <patrol radius="3" every="6"/>
  </creature>
  <food id="bilberry" name="Bilberry bush" sprite="bilberry.svg" holds="5" regrows="150" chew="40" heals="2"/>

  <!-- Corks are what the cellars are fought with. -->
  <creature id="crow" name="Crow" sprite="crow-walk.svg" corpse="crow-down.svg" atk="1" def="1" hp="8" xp="5" leash="9" respawn="600" sound="caw">
    <retaliate/>
    <hunt prey="ewe" sight="4"/>
    <patrol radius="3" every="12" chance="70%"/>
    <drop item="cork"/>
  </creature>

  <item id="fleece" name="Tuesday's fleece" image="art/items/fleece.svg" aliases="wool">
    <text>Faintly purple. Left on a table, it creeps round to the left.</text>
  </item>
</game>
