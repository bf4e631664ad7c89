<game>
  <scene id="green" name="The Green" image="art/scenes/green.svg">
    <image src="art/scenes/green-dusk.svg" if="done(strike_six)"/>
    <text if="done(strike_six)">Evening has come all at once, having been kept waiting. The green is empty, the bench is empty, and the ink is drying in Miss Tibb's inkwell. Light spills from the tithe barn, along with the smell of pie and the bottom half of a polka.</text>
    <text if="done(band_ready) and done(pie_ready) and done(oil_clock)">The whole village has drifted on to the green in its good shoes, and is not looking at the church. Miss Tibb has ruled a line under the afternoon. Mr Pym has taken a breath, and would be glad to know how long he is to hold it.</text>
    <text if="done(pie_ready)">The pie stands on Miss Tibb's table, and the people of Nether Tarrying keep finding that their way lies past it. One man has posted the same letter three times. The ducks have formed a deputation.</text>
    <text if="done(band_ready)">Nether Tarrying stands round its green, looking at its watch. Miss Tibb, the Parish Clerk, keeps her table by the job board. On the bench Mr Pym is running through the evening's programme, and small flakes of whitewash are coming off the bakery.</text>
    <text if="done(oil_mill)">The thump of the mill comes up the lane, and the village has fallen back into step with it. Miss Tibb is stamping things on the beat. On the bench Mr Pym's foot has started tapping, and he is looking at it sadly.</text>
    <text if="done(rehouse_hen)">News of the hen has reached the green, and two old men are each claiming to have said so all along. Miss Tibb is looking up whether it owes rent. Mr Pym, on the bench, turns over a page of music that he is not playing.</text>
    <text if="done(catch_scuttle)">It is still ten to six. A woman who put an egg on to boil on Sunday has come to her door to ask if there is any news. Miss Tibb, at her table, notes that you have been in the pond, or near enough. Mr Pym sighs, in B flat.</text>
    <text>Nether Tarrying stands round its green: bakery, smithy, church, tithe barn, and a lane going off to the pond. Miss Tibb, the Parish Clerk, has set up a table by the job board. On the bench sits Mr Pym, the village band, with his arms curved round nothing.</text>
    <layer image="art/layers/tick-pie.svg" if="done(pie_ready) and not done(strike_six)"/>
    <layer image="art/layers/tick-band.svg" if="done(band_ready) and not done(strike_six)"/>
    <layer image="art/layers/tick-clock.svg" if="done(oil_clock) and not done(strike_six)"/>
    <exit to="bakery" label="Into the bakery" aliases="shop" area="20 200 180 155"/>
    <exit to="smithy" label="Into the smithy" aliases="forge" area="230 220 150 135"/>
    <exit to="churchyard" label="Up to the church" aliases="church" area="405 70 130 285"/>
    <exit to="barn" label="Into the tithe barn" aliases="supper" area="575 200 220 155" if="done(strike_six)">
      <barred>By-law 9: the doors open for the Harvest Supper when the church clock strikes six, and on no other evidence.</barred>
    </exit>
    <exit to="pond" label="Down the lane to the pond" aliases="lane" area="845 280 115 160"/>
  </scene>

  <scene id="bakery" name="Oddie's Bakery" image="art/scenes/bakery.svg">
    <text if="done(bake_pie)">The shop smells of hot apple and will until Christmas. Mrs Oddie is wiping down the counter with the calm of a general after a battle. The cat, who was in the proving basket when you first came, has risen slightly.</text>
    <text>It is as warm as a pocket in here. Mrs Oddie stands behind a pie dish the size of a hip bath, holding a rolling pin and having nothing to roll. The oven has been ready since dawn. A cat is asleep in the proving basket.</text>
    <layer image="art/layers/dish-apples.svg" if="$peeled gt 0 and not done(bake_pie)"/>
    <layer image="art/layers/dish.svg" if="not done(bake_pie)"/>
    <exit to="green" label="Out to the green" aliases="out" area="805 130 135 290"/>
  </scene>

  <scene id="smithy" name="The Smithy" image="art/scenes/smithy.svg">
    <text if="done(mend_tuba)">Hester is still humming B flat, and so are all the horseshoes. Whatever she was making has turned out to have a mouthpiece. The barrel of oil stands in its corner.</text>
    <text if="has(oilcan) and charges(oilcan) == 0">Hester hears how empty the can is from the way you open the door. Without looking up, she points the hammer at the barrel. The thing on the anvil was a hinge when you last came, and is now having doubts.</text>
    <text>Hester Bunce is hitting something until it becomes something else. Everything in the smithy is black, apart from the fire and a geranium. There is a barrel of oil in the corner, and a notice saying BORROW WHAT YOU LIKE, I KNOW WHERE YOU LIVE.</text>
    <exit to="green" label="Out to the green" aliases="out" area="385 140 145 245"/>
  </scene>

  <scene id="churchyard" name="St Botolph's" image="art/scenes/churchyard.svg">
    <text if="done(strike_six)">The clock says a little after six and is visibly pleased about it. The rooks have been thrown into confusion. The Reverend Mr Quill is lingering among the graves to finish composing the grace, which stands at eleven minutes.</text>
    <text if="done(oil_clock)">It is still ten to six, but only just. A drop of oil is making its way down the tower. The Reverend Mr Quill has gone back to the start of his pockets, for the pleasure of it.</text>
    <text if="done(unlock_tower)">The tower door stands open, and a feather comes down the steps, one at a time. The Reverend Mr Quill keeps looking at the key in the lock, with both hands behind his back. The clock says ten to six.</text>
    <text>The church clock has said ten to six since Sunday. Under it the old parishioners lean together in the long grass, in no more hurry than they ever were. The Reverend Mr Quill is going through his pockets again. From high in the tower comes a cluck.</text>
    <layer image="art/layers/clock-stopped.svg" if="not done(strike_six)"/>
    <layer image="art/layers/clock-six.svg" if="done(strike_six)"/>
    <exit to="belfry" label="Up the tower" aliases="up tower" area="235 255 105 140" if="done(unlock_tower)">
      <barred>The tower door is locked. The vicar avoids your eye.</barred>
    </exit>
    <exit to="green" label="Back to the green" aliases="back" area="825 260 135 180"/>
  </scene>

  <scene id="belfry" name="The Clock Room" image="art/scenes/belfry.svg">
    <text if="done(strike_six)">The clock is going, with a slow wooden tock like someone walking about upstairs. The bell is still humming to itself. In the scuttle, the hen has laid an egg, on the hour, and looks set to make a habit of it.</text>
    <text if="done(oil_clock)">Every wheel is wet and bright, and the whole clock seems to be holding its breath. One push on the pendulum would do it. The hen watches from her scuttle with the air of a previous tenant who could tell you a few things.</text>
    <text if="done(rehouse_hen)">With the hen out of the way you can see the works, which are brown with rust and could do with oil. Daylight comes through the back of the dial. From this side it is ten past six, but the by-law is clear about which side counts.</text>
    <text>Sixty-two steps up, behind a locked door, there is a hen. She is sitting in the works of the clock, on the one wheel that all the others depend on. Daylight comes through the back of the dial. The pendulum hangs as still as a ham.</text>
    <layer image="art/layers/hen-in-clock.svg" if="not done(rehouse_hen)"/>
    <exit to="churchyard" label="Down the steps" aliases="down" area="805 420 150 160"/>
  </scene>

  <scene id="pond" name="The Millpond" image="art/scenes/pond.svg">
    <text if="done(catch_key) and done(band_ready)">Each of Mr Pym's notes comes down the lane and crosses the pond as a single ring. A frog has taken over the second trombone's part. The mill stands at the far end, and a white gate leads to the orchard.</text>
    <text if="has(tuba)">The pond shows you a tuba going along on a pair of legs. The duck, who has heard it played, moves her family to the far side. The lane goes up to the green, and the white gate back to the orchard.</text>
    <text if="done(catch_key) and done(tell_bees)">The news about the postman has come over the hedge by bee, and the moorhens have it now. He is on the far bank, behind a bulrush, eating his lunch. The mill stands at the far end, and a white gate leads to the orchard.</text>
    <text if="done(catch_key) and done(oil_mill)">With the mill wheel turning, the whole pond goes slowly round, and the village's lost property comes up in turn for a look. You see a boot, a bedstead and the minutes for 1931. A white gate leads to the orchard.</text>
    <text if="done(catch_key)">The pond has given up two of its secrets and is keeping the rest. A duck is towing your twine round the lilies in a slow lap of honour. The mill stands at the far end, and a white gate leads to the orchard.</text>
    <text>Everything the village has ever lost is in here, under two yards of green water. Something made of iron glints well out from the jetty, and a duck is parked beside it. The mill stands at the far end, and a white gate leads to the orchard.</text>
    <layer image="art/layers/glint.svg" if="not done(catch_key)"/>
    <layer image="art/layers/mill-race.svg" if="done(oil_mill)"/>
    <exit to="green" label="Up the lane to the green" aliases="back lane" area="0 290 115 170"/>
    <exit to="orchard" label="Through the white gate" aliases="gate" area="270 215 130 100"/>
    <exit to="mill" label="Into the mill" aliases="in" area="750 195 110 130"/>
  </scene>

  <scene id="mill" name="The Mill" image="art/scenes/mill.svg">
    <text>The great gear has seized, dry as a biscuit, and for the first time in three hundred years the mill is quiet. Mr Dunnock, the miller, cannot sleep for it. He lies on his sacks with his eyes wide open, listening to a mouse chew.</text>
    <layer image="art/layers/miller-awake.svg" if="not done(oil_mill)"/>
    <exit to="pond" label="Out to the pond" aliases="out" area="830 140 120 228"/>
  </scene>

  <scene id="orchard" name="The Orchard" image="art/scenes/orchard.svg">
    <music name="waltz" if="$waltz"/>
    <text if="$waltz">A waltz is wobbling out of the gramophone, and beyond the gate the Colonel has folded up like a card table. It is a short record. Anyone with business in the paddock should see to it now and come straight back.</text>
    <text if="done(eat_hedge)">One old tree does all the work here. Behind it the hedge has a goat-shaped hole. A gramophone stands by the paddock gate, and the Colonel, a bull, stands behind it. The sign says: DO NOT ENTER UNLESS HE IS ASLEEP. THIS WILL BE THE END OF YOU.</text>
    <text>One old tree does all the work here. Bees come and go over a tall, juicy hedge. A gramophone stands by the paddock gate, and the Colonel, a bull, stands behind it. The sign says: DO NOT ENTER UNLESS HE IS ASLEEP. THIS WILL BE THE END OF YOU.</text>
    <layer image="art/layers/bull-awake.svg" if="not $waltz"/>
    <layer image="art/layers/bull-asleep.svg" if="$waltz"/>
    <exit to="pond" label="Back to the pond" aliases="back" area="0 440 110 150"/>
    <exit to="paddock" label="Over the gate, to the bull" aliases="bull" area="650 215 200 180"/>
    <exit to="hives" label="Through the hole in the hedge" aliases="hole" area="350 290 110 105" if="done(eat_hedge)"/>
  </scene>

  <scene id="paddock" name="The Colonel's Paddock" image="art/scenes/paddock-awake.svg">
    <music name="waltz" if="$waltz"/>
    <image src="art/scenes/paddock.svg" if="$waltz"/>
    <text if="$waltz">The Colonel lies in the buttercups, going up and down. Around him is what remains of Thursday's band practice: a music stand, one shoe, and a line of footprints getting further and further apart. You can still hear the waltz. Do not be here when it stops.</text>
    <text>There is no music. There are buttercups, a bent music stand, and a great deal of bull, all of it awake. The Colonel looks at you, then at the horizon, like a golfer judging the distance, and shuffles his feet.</text>
    <exit to="orchard" label="Back over the gate" aliases="back out" area="0 260 170 150"/>
    <fatal if="not $waltz" title="A Position in the Next Parish">The Colonel takes a short run. You see the orchard from above, then the mill, then a good deal of the county, and come down in a haystack at Upper Tarrying, where they are short of staff. It is the end of you, as far as this village is concerned.</fatal>
  </scene>

  <scene id="hives" name="Mr Lovibond's Garden" image="art/scenes/hives.svg">
    <text if="done(gnome_home) and done(tell_bees)">The hollyhocks have reached the gutter and the three straw hives are humming in close harmony. Gerald is back on his plinth, with the look of a gnome who has seen the world. Mr Lovibond keeps going over to dust him.</text>
    <text if="done(gnome_home)">The hollyhocks have reached the gutter and the three straw hives are still sulking. Gerald is back on his plinth, with the look of a gnome who has seen the world. Mr Lovibond keeps going over to dust him.</text>
    <text if="done(tell_bees)">The three straw hives are humming in close harmony, mostly about the postman. Mr Lovibond stands among the hollyhocks in his veil, trying not to look at a small plinth with nobody on it.</text>
    <text>The hedge closed over Mr Lovibond's gate in June, and he has not liked to make a fuss. He stands among the hollyhocks in his veil. There are three straw hives, sulking audibly, and a small plinth with nobody on it.</text>
    <layer image="art/layers/bees-sulking.svg" if="not done(tell_bees)"/>
    <exit to="orchard" label="Back through the hedge" aliases="back hole" area="420 260 120 125"/>
  </scene>

  <scene id="barn" music="supper" name="The Tithe Barn" image="art/scenes/barn.svg">
    <text>Lanterns hang from every beam, and all Nether Tarrying is sitting under them with its elbows out. The pie is going down well. The band is going round again. On a stand by itself lies the Parish Book, open at a clean line, with a pen tied to it.</text>
    <layer image="art/heroes/nan-standing.svg" area="435 410 90 170" if="not near(nan)"/>
    <layer image="art/heroes/goat-standing.svg" area="525 465 125 115" if="not near(goat)"/>
    <exit to="green" label="Out to the green" aliases="out" area="0 190 100 250"/>
  </scene>
</game>
