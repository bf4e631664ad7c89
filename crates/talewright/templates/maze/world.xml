<game>
  <!-- An option is a flag of `play`, and a field of the browser's New game form. -->
  <option id="size" label="Size" min="5" max="100" default="7"/>
  <option id="boars" label="Boars" min="1" max="1000" default="2"/>

  <!-- `talewright gen` shows the maze that a seed makes. -->
  <maze id="hedges" name="The Hedge Maze" rows="$size" columns="$size" extra="2" percent="15" monsters="$boars"
        ammunition="acorn" treasure="apple" sprite="gardener">
    <pictures tiles="art/hedges" chest="art/basket.svg" flight="art/acorn.svg" exit="art/gate.svg"/>
    <monster name="boar" sprite="boar"/>
    <text if="in_cave()">A round lawn, between high hedges.</text>
    <text>A gravel path.</text>
    <message for="faint">There is a whiff of boar.</message>
    <message for="strong">There is a reek of boar.</message>
    <message for="wound">Thock! You hear a grunt. One more acorn should do it.</message>
    <message for="kill">Thock! You hear a yawn, and then snoring.</message>
    <message for="dead">A boar is asleep here.</message>
    <message for="eaten">A boar chases you over three hedges and into the next county.</message>
    <message for="finish">You are at the gate. Apples found: {count(apple)}.</message>
  </maze>

  <sprite id="gardener" image="art/gardener.svg" rows="idle_south walk_south walk_north walk_east"/>
  <sprite id="boar" image="art/boar.svg" rows="idle hurt dead"/>

  <item id="acorn" name="Acorn" image="art/acorn.svg" unique="false" held="true" count="3"/>
  <item id="apple" name="Apple" image="art/apple.svg" unique="false"/>

  <!-- An item of your own lies somewhere in the maze, and an event says what using it does. -->
  <item id="whistle" name="Whistle" image="art/whistle.svg" found="hedges"/>
  <event id="whistled" kind="repeat" item="whistle">
    <text>You count the answering grunts: {monsters_left(hedges)}.</text>
  </event>

  <!-- A verb of your own. -->
  <action id="sniff" label="Sniff the air">
    <otherwise if="smell() == 'none'">Box hedge and cut grass.</otherwise>
    <otherwise>Boar, without a doubt.</otherwise>
  </action>

  <!-- Without this line `talewright check` would report that a player can waste every acorn. -->
  <doomed if="not winnable()"/>
</game>
