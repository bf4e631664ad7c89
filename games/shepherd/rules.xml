<game>
  <!-- Times are in ticks, ten to a second. -->
  <melee round="5" dice="6 6"
         critical="$r1 == 6 and $r2 == 6" critical_damage="$atk"
         hits="$atk gt floor($def / 6) + $r1" damage="max(0, floor($atk / 6) + $r2 - $def)"
         atk="2 + $level" def="2 + $level" hp="100 + 10 * $level" levels="50"
         xp="max(100, 128 * floor((10 * $level + 5 * pow($level, 2) + 10 * pow($level, 3) + 80) / 128))"
         slots="armour right_hand left_hand" mends="2 + floor($level / 3)" mends_every="10" calm="40"
         wake="village" death_loss="10%" corpse_ticks="900">
    <text>Everything goes dark, and then smells of nettle soup. You wake by the well, a tenth less wise.</text>
  </melee>

  <!-- `talewright check` proves that no player can ever lose the way back to this. -->
  <goal id="lamb" if="owns(sheep)"/>

  <map id="village" name="Woolbridge" music="village">
    <text>A well, a bridge, and a smell of wet wool. The farm is west, and the plains are north.</text>
  </map>
  <map id="farm" name="Hob's Farm" music="farm">
    <text>The lambing pen is by the lane, with the home paddock south of it. Rats have the barn and the granary, to the west.</text>
  </map>
  <map id="plains" name="The Plains" music="plains">
    <text>Wind, heather and berry bushes. The further north, the better the berries and the worse the company.</text>
  </map>
  <map id="forest" name="Howlet Wood" music="forest">
    <text>The brambles here are the best in the valley. The wolves know that you know.</text>
  </map>
  <map id="caves" name="The Old Workings" music="caves">
    <text>The miners left in a hurry. Each chamber holds something larger than the last.</text>
  </map>
  <map id="lair" name="The Two Halls" music="lair">
    <text>One hall drips, and one smokes. Both are breathing.</text>
  </map>

  <sign id="square_sign" name="Signpost"><text>WOOLBRIDGE. West: lambs. North: wolves. Please do not mix them up.</text></sign>
  <sign id="north_sign" name="Notice"><text>A wolf is a match for a shepherd of level 2, and wolves do not come singly. Be level 4, or be quick.</text></sign>
  <sign id="paddock_sign" name="Paddock sign"><text>HOME PADDOCK. No wolves, by order. Stand near a bush, and your sheep will do the rest.</text></sign>
  <sign id="sleeping_lamb" name="Mary" sprite="lamb-asleep.svg"><text>Mary is asleep on her breakfast, so as to be early for it.</text></sign>
  <sign id="dozing_lamb" name="The other Mary" sprite="lamb-dozing.svg"><text>She tried counting the others, and got as far as one.</text></sign>
  <sign id="plains_sign" name="Waymark"><text>Wild berries fatten a sheep half as fast again. East, the wood. North, the Workings. South, supper.</text></sign>
  <sign id="forest_sign" name="Nailed board"><text>If one howls, there are three. If it grunts, it is a boar, and below level 6 you should not have poked it.</text></sign>
  <sign id="cave_sign" name="Miners' slate"><text>Rats, level 2. Bears, level 7 and chain mail. Trolls, level 9 and plate. Both with a blade and a shield. Past that, we did not get the measurements.</text></sign>
  <sign id="lair_sign" name="Scorched sign"><text>Green, level 12 and the best that money buys. Black, level 16 and what the green one drops. That is a coin toss, so bring friends. Bring potions. Do not bring the sheep.</text></sign>
</game>
