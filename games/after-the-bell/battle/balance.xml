<game>
  <!-- `talewright test` holds the chapter to these, for each of the seven classes. Nobody here has been to the tuck shop
       or the Forge, joined a club, or done a side quest. -->
  <lineup id="alone">
    <fighter class="art science math psychology history english languages"/>
  </lineup>
  <lineup id="in_the_greenhouse" items="crisps crisps paper_towel">
    <fighter class="art science math psychology history english languages" level="2" wears="ruler blazer" effort="hp hp hp magic magic"/>
    <fighter class="science" beside="math psychology history" level="2" wears="pe_kit" effort="hp hp hp magic magic"/>
    <fighter class="history" beside="art science english languages" level="2" wears="pe_kit" effort="hp hp hp magic magic"/>
    <fighter class="english" joins="plenty" level="4" effort="hp hp attack attack"/>
  </lineup>
  <lineup id="at_the_dome" items="crisps toastie paper_towel">
    <fighter class="art science math psychology history english languages" level="4" wears="ruler blazer" effort="hp hp hp magic"/>
    <fighter class="science" beside="math psychology history" level="4" wears="pe_kit" effort="hp hp hp magic"/>
    <fighter class="history" beside="art science english languages" level="4" wears="pe_kit" effort="hp hp hp magic"/>
    <fighter class="english" level="4" effort="hp hp attack attack"/>
  </lineup>

  <balance id="first_fight" lineup="alone" fights="bunnies" wins="97%.." rounds="1.9..3" level="2"/>
  <balance id="first_fight_forgives" lineup="alone" fights="bunnies" policy="careless" wins="85%.."/>
  <balance id="ordinary_fights" lineup="in_the_greenhouse" fights="beetles tabs tomato rest snacks" wins="95%.." rounds="2..3"/>
  <balance id="optional_fight" lineup="in_the_greenhouse" fights="beetles tabs tomato rest strays" wins="95%.." rounds="2..3"/>
  <balance id="miniboss" lineup="in_the_greenhouse" fights="beetles tabs tomato rest snacks rest marnie" wins="90%.." level="4"/>
  <balance id="no_grinding" lineup="in_the_greenhouse" fights="beetles tabs tomato rest snacks rest marnie rest plenty" wins="80%.." level="5"/>
  <balance id="boss" lineup="at_the_dome" fights="plenty" wins="90%.." rounds="5..14"/>
  <balance id="boss_without_timing" lineup="at_the_dome" fights="plenty" timing="false" wins="75%.."/>
  <balance id="boss_punishes" lineup="at_the_dome" fights="plenty" policy="careless" wins="..45%"/>
</game>
