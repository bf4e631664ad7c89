<game>
  <item id="letter" name="Letter of appointment" image="art/items/letter.svg" held="true" droppable="false" consumed="true">
    <text>"The bearer, {your_name()}, is engaged as Odd-Job Officer for one day, on trial. Hand this to the Clerk on the green. Do not put it down anywhere. There is a goat."</text>
    <otherwise>You read it again. It still wants handing to the Clerk, on the green.</otherwise>
  </item>

  <!-- The handbag is the hint line: it names the first thing still undone. -->
  <item id="handbag" name="Nan's handbag" image="art/items/handbag.svg" held_by="nan" droppable="false">
    <text>It has not been put down since the flood. Inside are peppermints and a notebook with the answer to everything. Use it when you are stuck.</text>
    <otherwise if="not done(signed_in)">The notebook says: "New hands must give their letter to Miss Tibb. She has the twine."</otherwise>
    <otherwise if="not done(tie_line)">The notebook says: "Things in pond. Magnet from the smithy. Use it with the twine."</otherwise>
    <otherwise if="not done(catch_key)">The notebook says: "Fish the pond twice. It is never the first thing."</otherwise>
    <otherwise if="not done(unlock_tower)">The notebook says: "Tower key goes in tower door. Have had to explain this to two vicars."</otherwise>
    <otherwise if="not done(rehouse_hen)">The notebook says: "Hen in clock. Offer her the scuttle."</otherwise>
    <otherwise if="not (done(oil_clock) and done(oil_mill) and done(oil_gramophone))">The notebook says: "Oil the clock, the mill and the gramophone. Can holds two goes. Barrel at the smithy."</otherwise>
    <otherwise if="not done(mend_tuba)">The notebook says: "Wind gramophone, in, grab tuba, OUT. Dents to Hester."</otherwise>
    <otherwise if="not done(band_ready)">The notebook says: "Tuba to Mr Pym. Stand well back."</otherwise>
    <otherwise if="$peeled lt 3">The notebook says: "Three apples to Mrs Oddie. Goat is quickest."</otherwise>
    <otherwise if="not done(eat_hedge)">The notebook says: "Lovibond lives behind the orchard hedge. Send the goat."</otherwise>
    <otherwise if="not done(tell_bees)">The notebook says: "Bees want the news. Go myself."</otherwise>
    <otherwise if="not done(bake_pie)">The notebook says: "Flour and honey to the bakery together. Drop the honey for someone with two hands."</otherwise>
    <otherwise if="not done(pie_ready)">The notebook says: "Pie to Miss Tibb. All of it."</otherwise>
    <otherwise if="not done(gnome_home)">The notebook says: "New hand starts the clock and signs the book. Goes down better if Lovibond has his gnome back first."</otherwise>
    <otherwise>The notebook says: "New hand starts the clock and signs the book. Sit down." You have a peppermint.</otherwise>
  </item>

  <item id="twine" name="Ball of twine" image="art/items/twine.svg" aliases="string">
    <text>Parish issue. Most of Nether Tarrying is held up with it.</text>
    <otherwise if="playing(goat)">Knots are beyond you. You eat a few inches and leave the rest for the new hand.</otherwise>
    <otherwise if="playing(nan)">Knots take two hands, and one of yours is spoken for. Drop it for the new hand.</otherwise>
    <otherwise>It needs something on the end. Use it with whatever you mean to dangle.</otherwise>
  </item>

  <item id="magnet" name="Magnet" image="art/items/magnet.svg" found="smithy" area="565 175 85 85">
    <text>Hester uses it to find dropped nails and, once, a bicycle.</text>
    <otherwise if="playing(goat)">It sticks to your bell. This is work for the new hand.</otherwise>
    <otherwise if="at(pond)">The pond is two yards deep and your arm is shorter. Use the magnet with something long.</otherwise>
    <otherwise>It collects a hairpin.</otherwise>
  </item>

  <item id="oilcan" name="Oilcan" image="art/items/oilcan.svg" found="smithy" area="835 375 90 90" charges="2" aliases="oil can">
    <text if="charges(oilcan) == 0">Empty. The barrel at the smithy will fill it.</text>
    <text if="charges(oilcan) == 1">One good squirt left, by the slosh.</text>
    <text>Full, which means two good squirts.</text>
    <otherwise if="charges(oilcan) == 0">The can goes "plip". There is a barrel at the smithy.</otherwise>
    <otherwise>Nothing here needs it, so you save the oil.</otherwise>
  </item>

  <item id="apple" name="Apple" image="art/items/apple.svg" found="orchard" area="205 480 80 80" unique="false" max="3" consumed="true" aliases="apples">
    <text>A Tarrying Late. It ripens when it is ready.</text>
  </item>

  <item id="flour" name="Bag of flour" image="art/items/flour.svg">
    <text>Stone-ground, and still warm from the stones.</text>
    <otherwise if="at(bakery) and $peeled lt 3">"Apples first," says Mrs Oddie. "There's an order to things."</otherwise>
    <otherwise if="at(bakery)">"With the honey," says Mrs Oddie. "Both at once, from the one person. I've no room to have it stood about."</otherwise>
    <otherwise>A little gets on you. The rest is for the bakery.</otherwise>
  </item>

  <item id="honey" name="Jar of honey" image="art/items/honey.svg">
    <text>Clover, lime blossom and a trace of scandal.</text>
    <otherwise if="at(bakery) and $peeled lt 3">"Apples first," says Mrs Oddie. "I don't make the rules. Well, I do."</otherwise>
    <otherwise if="at(bakery) and playing(nan)">"With the flour, Nan, both at once. If you won't put that bag down, put the honey down and let the youngster bring it."</otherwise>
    <otherwise if="at(bakery)">"With the flour," says Mrs Oddie. "Both at once, or the pastry knows."</otherwise>
    <otherwise>Mrs Oddie will be able to tell. You leave the lid on.</otherwise>
  </item>

  <item id="pie" name="Harvest pie" image="art/items/pie.svg" consumed="true">
    <text>It feeds sixty. Miss Tibb, on the green, has a form for it.</text>
    <otherwise if="playing(goat)">You think of your public position, and do not eat it.</otherwise>
    <otherwise>Several people stop what they are doing to watch you. The pie goes to Miss Tibb.</otherwise>
  </item>

  <item id="tuba" name="Tuba" image="art/items/tuba-dented.svg" found="paddock" area="190 400 130 130" consumed="true">
    <image src="art/items/tuba.svg" if="done(mend_tuba)"/>
    <text if="done(mend_tuba)">Round again in all the right places. Mr Pym is waiting on the green.</text>
    <text>It has been sat on by a ton of bull. A smith might do something.</text>
    <otherwise if="at(green)">Mr Pym looks at the dent and has to be fanned. "Take it to Hester," he whispers. "I can't see her like this."</otherwise>
    <otherwise if="done(mend_tuba)">You get one note out of it. Far off, a cow answers.</otherwise>
    <otherwise>It makes the noise of a boot leaving mud.</otherwise>
  </item>
</game>
