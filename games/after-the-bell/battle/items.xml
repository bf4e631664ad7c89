<game>
  <item id="coin" name="Coin" image="art/items/coin.svg" held="true" unique="false" count="12" droppable="false">
    <text>Dinner money. Technically.</text>
  </item>
  <item id="crystal" name="Crystal" image="art/items/crystal.svg" unique="false" droppable="false">
    <text>Grown on a string, in a jam jar, over half term. The Forge runs on them.</text>
  </item>

  <item id="crisps" name="Crisps" image="art/items/crisps.svg" unique="false" droppable="false">
    <text>Restores 10 HP. The rest of the bag is air.</text>
  </item>
  <skill id="eat_crisps" item="crisps" target="ally" animation="heal.svg"><restore hp="10"/></skill>

  <item id="toastie" name="Toastie" image="art/items/toastie.svg" unique="false" droppable="false">
    <text>Restores 12 HP to everyone. The tomato is still at four hundred degrees.</text>
  </item>
  <skill id="share_toastie" item="toastie" target="allies" animation="heal.svg"><restore hp="12"/></skill>

  <item id="juice" name="Juice" image="art/items/juice.svg" unique="false" droppable="false">
    <text>Restores 15 TP. Contains orange.</text>
  </item>
  <skill id="drink_juice" item="juice" target="ally" animation="buff.svg"><restore tp="15"/></skill>

  <item id="mint" name="Mint" image="art/items/mint.svg" unique="false" droppable="false">
    <text>Cures an ally of anything, sleep included, and restores 4 HP. From the bottom of a pocket.</text>
  </item>
  <skill id="suck_mint" item="mint" target="ally" animation="heal.svg"><cure/><restore hp="4"/></skill>

  <item id="paper_towel" name="Wet paper towel" image="art/items/paper_towel.svg" unique="false" droppable="false">
    <text>Gets an ally back up, with most of their HP. Blue.</text>
  </item>
  <skill id="dab" item="paper_towel" target="fallen" animation="heal.svg"><revive hp="max_hp(target) * 0.75"/></skill>

  <item id="stink_bomb" name="Stink bomb" image="art/items/stink_bomb.svg" unique="false" droppable="false">
    <text>Does 12 damage to every enemy. Sold as egg sandwiches.</text>
  </item>
  <skill id="let_off" item="stink_bomb" target="enemies" animation="fizz.svg" sound="fizz"><harm hp="12"/></skill>

  <recipe id="recipe_sharpen" name="Recipe: Sharpen" image="art/items/recipe_sharpen.svg" droppable="false" cost="1" slots="weapon" attack="+2" magic="+2">
    <text>For weapons. Best done slowly, at the bin, during a test.</text>
  </recipe>
  <recipe id="recipe_laminate" name="Recipe: Laminate" image="art/items/recipe_laminate.svg" droppable="false" cost="1" slots="armour accessory" defence="+3" will="+3">
    <text>For armour and accessories. Wipe-clean, and final.</text>
  </recipe>
  <recipe id="recipe_glitter" name="Recipe: Glitter" image="art/items/recipe_glitter.svg" droppable="false" cost="2" magic="+5">
    <text>For anything. There is no recipe for taking it off.</text>
  </recipe>
  <recipe id="recipe_hardback" name="Recipe: Hardback" image="art/items/recipe_hardback.svg" droppable="false" cost="3" hp="+8" defence="+2">
    <text>For anything. The same inside, but it hurts less to be dropped.</text>
  </recipe>
</game>
