<game>
  <quest id="first_sheep" title="A Sheep of One's Own">
    <stage id="told">Buy a lamb from Farmer Hob, west of the village.</stage>
    <stage id="bought">Fatten her on berries, and sell her to Master Tallow in the village.</stage>
    <stage id="sold" final="true">You have sold your first sheep. Hob has more.</stage>
  </quest>
  <quest id="blanket" title="A Blanket for Edda">
    <stage id="asked">Bring 3 wolf pelts to the woodcutter in Howlet Wood.</stage>
    <stage id="made" final="true">Edda sleeps warm.</stage>
  </quest>

  <!-- The first hint that holds is shown. `talewright bots` plays by what each says to try. -->
  <hint if="at(village) and not started(first_sheep)" try="talk warden; say bye">Click or tap where you want to go, or use the arrow keys. Click the warden, or say "hi" near her.</hint>
  <hint if="your_health() lt 0.5 and at(farm)" try="walk 23 18; wait 200">You are hurt. Rest in the paddock, where no rat goes, and you will mend.</hint>
  <hint if="your_health() lt 0.5" try="wait 100">You are hurt. Walk away from trouble and you will mend, or use a potion from your pack.</hint>

  <hint if="weight() gte 100 and at(village)" try="talk wool_buyer; say sell sheep; say yes; say bye">Master Tallow is by the wool hall, north-west of the well. Say "hi", then "sell sheep".</hint>
  <hint if="weight() gte 100 and (at(farm) or at(plains))" try="go village">She is as fat as a sheep can be. Take her to the village, and sell her.</hint>

  <!-- The paddock takes nine minutes, so there is news of her about every three quarters of one. -->
  <hint if="at(farm) and weight() gte 93" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">Nearly there. She has stopped walking between bushes, and leans instead. At 100, take her east to Master Tallow.</hint>
  <hint if="at(farm) and weight() gte 86" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">A wren has gone into her fleece, and has not come out. Have a last go at the rats: the warden pays 3 a tail.</hint>
  <hint if="at(farm) and weight() gte 80" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">She is now a fat sheep, and takes it as a promotion. The last twenty berries are worth 30 coins, so let her finish.</hint>
  <hint if="at(farm) and weight() gte 72" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">She has begun to have a near side and a far side. Sold at 100, she brings 150 coins and 100 XP, which is a beginner's whole first level.</hint>
  <hint if="at(farm) and weight() gte 64" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">She looks north, where the wolves are, and asks you something with her mouth full. Wild berries are quicker, but wait for level 4.</hint>
  <hint if="at(farm) and weight() gte 56" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">Past half way. She chews forty times on the left and forty on the right, and you have caught yourself joining in. Hob has more to tell, the bigger she gets.</hint>
  <hint if="at(farm) and weight() gte 48" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">She has found her shadow, and is pleased with how it is coming along. Tib has thought of another riddle.</hint>
  <hint if="at(farm) and weight() gte 40" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">She is a sheep now. It happened between two berries, and she does not want a fuss. Rats by the barn still carry coins.</hint>
  <hint if="at(farm) and weight() gte 32" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">She has tried the fence, the sign and your sleeve, and is going back to berries. There is time to stroll over to Hob, and ask him about "mary".</hint>
  <hint if="at(farm) and weight() gte 24" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">Her chin is purple, and her legs no longer look like somebody else's. Tib, on the south hedge, has a riddle for you while she eats.</hint>
  <hint if="owns(sheep) and at(farm) and $rats lt 1" try="walk 23 18; wait 150; walk 14 10; attack rat; wait; take all; walk 23 18">Stand among the paddock's bushes, and she will eat. If you leave, so does she. For coins, go west and click a rat, and then its remains.</hint>
  <hint if="owns(sheep) and at(farm)" try="walk 23 18; wait 400; walk 14 10; attack rat; wait; take all; walk 23 18">Each berry adds 1 to her weight, and she is worth a coin and a half for each. She eats only near you. Click Tib, on the south hedge, to pass the time.</hint>
  <hint if="owns(sheep) and at(village)" try="go farm">Sheep fatten on berries: safely at the farm, or faster among the wolves to the north.</hint>

  <hint if="at(village) and finished(first_sheep) and not has(knife) and count(coin) gte 80 and your_level() lt 3" try="talk smith; say weapons; buy knife; leave; say bye; equip knife">Spend it! The smith, over the bridge, has a knife for 30. Choose it in your pack to take it in hand. Keep 50 for the next lamb.</hint>
  <hint if="not owns(sheep) and at(village) and count(coin) gte 50" try="go farm">Lambs are 50 coins at the farm. Take the west lane.</hint>
  <hint if="not owns(sheep) and at(farm) and count(coin) gte 50" try="talk farmer; say buy sheep; say yes; say bye">Click Farmer Hob, or say "hi" near him. Then say "buy sheep".</hint>
  <hint if="not owns(sheep) and at(village)" try="go farm">Too poor for a lamb? The rats at the farm carry coins, and the warden buys their tails.</hint>
  <hint if="not owns(sheep) and at(farm)" try="walk 14 10; attack rat; wait; take all; walk 16 11; wait 100">Click a rat by the barn, to the west, and then what is left of it. You need 50 coins.</hint>

  <hint if="at(plains) and your_level() lt 3" try="go village">Stay in the south: a wolf will beat you. If one goes for your sheep, hit it and lead her away.</hint>
  <hint if="your_level() lt 3" try="go plains">This is no place for a beginner. Come back at level 4, with a weapon.</hint>

  <achievement id="first_lamb" name="Little Bo" image="badges/first_lamb.svg" if="owns(sheep)">Buy a lamb.</achievement>
  <achievement id="prize_sheep" name="Best in Show" image="prize_sheep.svg" if="$has_sold_a_prize">Sell a sheep that weighs 100.</achievement>
  <achievement id="ratter" name="Ratter" image="ratter.svg" if="$rats gte 20">Kill 20 rats.</achievement>
  <achievement id="wolf_slayer" name="Not This One" image="wolf_slayer.svg" if="$wolves gte 1">Kill a wolf.</achievement>
  <achievement id="kind_heart" name="Kind Heart" image="kind_heart.svg" if="$has_given">Give to Old Perrin.</achievement>
  <achievement id="seasoned" name="Weathered" image="seasoned.svg" if="your_level() gte 5">Reach level 5.</achievement>
  <achievement id="dragon_slayer" name="Overqualified" image="dragon_slayer.svg" if="$dragons gte 1">Kill a dragon.</achievement>
</game>
