<game>
  <!-- `home` names the first town. `guilds` can be no more than the focuses in work.xml. -->
  <society id="country" home="Much Obliged" guilds="3" currency="penny" called="pennies" hub_jobs="reckoner"
           interior="art/tiles/interior.png" props="art/props"/>

  <!-- Each province takes one of its dimension's landscapes. Add one with another sheet, or with more woods or ponds. -->
  <dimension id="county" name="The County" landscapes="downs"/>
  <landscape id="downs" name="orchard country" sheet="art/tiles/downs.png" colour="#8fbc5c" woods="20" ponds="8"/>

  <!-- Names are the quickest way to make the place your own. A province has over 1,000 people, so longer lists repeat less. -->
  <names id="women">
    Abbie, Agnes, Anya, Bea, Bryony, Carys, Cleo, Dot, Edie, Elsa, Fern, Gwen, Hattie, Hazel, Imelda, Josie, June, Kit, Lena, Lois, Mabel,
    Meg, Mina, Nan, Nesta, Opal, Peg, Polly, Posy, Rita, Rosa, Sal, Sunita, Tess, Thea, Tilly, Una, Vi, Wren, Zara
  </names>
  <names id="men">
    Alf, Anil, Barney, Ben, Bram, Col, Davy, Dickon, Eli, Emlyn, Fred, Gil, Gus, Hal, Hob, Idris, Ike, Jem, Joss, Kofi, Lem,
    Lew, Milo, Monty, Nat, Noel, Ollie, Otto, Perry, Pip, Rafe, Rollo, Sam, Sid, Ted, Tom, Vic, Wat, Wilf, Zeb
  </names>
  <names id="family">
    Barrow, Bodkin, Bradawl, Bramley, Broom, Bucket, Cadge, Codlin, Colander, Costard, Crock, Damson, Dibber, Gage, Gimlet, Griddle, Hamper,
    Hod, Kettle, Ladle, Lender, Mallet, Mangle, Medlar, Pail, Pippin, Pitcher, Quince, Rake, Riddle, Russet, Scuttle, Skillet, Spade,
    Tarpaulin, Thimble, Trestle, Trivet, Trowel, Trug
  </names>
  <!-- A town or a province is a start joined to an end, as in Owingford. A shop is two words, as in the Spare Teapot. -->
  <names id="place_start">Apple, Beholden, Borrow, Cadge, Favour, Lend, Owing, Pippin, Quits, Spare, Swap, Thank</names>
  <names id="place_end">bridge, bury, combe, ford, ham, stow, well, wick</names>
  <names id="province_start">Borrow, Kindly, Neighbour, Orchard, Tally</names>
  <names id="province_end">down, shire, vale, wold</names>
  <names id="shop_start">Borrowed, Lent, Mended, Mislaid, Obliging, Odd, Other, Promised, Returned, Second, Shared, Spare</names>
  <names id="shop_end">Barrow, Boot, Bucket, Goose, Hat, Jug, Key, Mangle, Saucepan, Spoon, Teapot, Umbrella</names>
  <!-- A site is called after a family or a place, as in Trug's Folly. -->
  <names id="outpost">Lodge, Lookout, Shed</names>
  <names id="mine">Delve, Pit, Scrape</names>
  <names id="ruin">Folly, Remains, Tower</names>
  <names id="farm">Acre, Meadow, Orchard</names>
</game>
