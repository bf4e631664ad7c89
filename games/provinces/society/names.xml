<game>
  <names id="women">
    Abra, Adela, Agnet, Ailsa, Alba, Aldith, Amabel, Annick, Anwen, Arla, Asha, Aud, Avice, Aziza, Bathilde, Beda, Benna, Berit, Bettany, Bina,
    Blythe, Branka, Brida, Bryony, Calla, Carys, Cassia, Cecily, Chenna, Clemency, Cora, Dagny, Dalia, Damaris, Delphy, Dessa, Dilys, Dorrit, Dova,
    Ebba, Edda, Edme, Effie, Elspet, Eluned, Emmot, Enid, Esme, Etta, Evadne, Fadila, Fenna, Ffion, Fliss, Frida, Gerda, Ghita, Gilda, Greer, Gudrun,
    Gwenna, Hadley, Halka, Hana, Hattie, Hedda, Hesper, Hilde, Honor, Ida, Idony, Ilka, Imke, Ines, Iola, Isaut, Ishbel, Jacoba, Jessamy, Jinny,
    Jolana, Jorun, Junia, Kaisa, Kamala, Kerra, Keziah, Kezzy, Kiri, Lalla, Leda, Lettice, Linnet, Lio, Lisbet, Lotte, Lowri, Luz, Mabyn, Maren,
    Marisol, Maud, Meena, Merrin, Mirela, Moll, Morwen, Nadira, Nan, Nerys, Nessa, Nkechi, Noor, Nuala, Oda, Olwen, Oona, Orla, Ottilie, Parnel,
    Pernilla, Petra, Philippa, Pia, Prue, Quilla, Rafaela, Renske, Rhoda, Roswen, Runa, Sabeth, Sanna, Saskia, Sefa, Senara, Sidony, Sunniva, Suvi,
    Tabitha, Tamsin, Tansy, Thirza, Tilde, Tova, Ulla, Una, Ursel, Vashti, Verity, Vesna, Wenna, Wilmet, Winnow, Xanthe, Yara, Yeva, Ysolt, Yuna,
    Zelie, Zofia, Zuri
  </names>
  <names id="men">
    Abner, Alaric, Aldo, Ambrose, Anders, Ansel, Anwar, Arlo, Arvid, Aubin, Bakari, Barnaby, Bartle, Bastian, Benno, Bertil, Bevis, Bram, Brannock,
    Cadoc, Caspar, Cathal, Clem, Colm, Corin, Cosmo, Crispin, Cuddy, Dacre, Dario, Davit, Denzil, Diggory, Dov, Drew, Dunstan, Eben, Edric, Egon, Eli,
    Emeka, Emrys, Enzo, Esben, Ewart, Fabian, Faris, Fenn, Ferris, Finlo, Florian, Fulke, Gamel, Garrick, Gervase, Gethin, Gil, Goran, Gower, Gus,
    Hakon, Hale, Hamo, Harbin, Haru, Hew, Hob, Hollis, Humbert, Idris, Ilario, Ingram, Isidor, Ivo, Jabez, Jago, Janko, Jarvis, Jem, Joachim, Jory,
    Joss, Kasimir, Kenelm, Kester, Kit, Kofi, Lambert, Lasse, Lemuel, Leofric, Linus, Lorcan, Ludo, Madoc, Malin, Mateo, Matthias, Merrick, Milo,
    Mungo, Nahum, Navid, Ned, Nils, Noll, Norrie, Obed, Odo, Olin, Orrin, Osbert, Oswin, Otho, Pascoe, Pavel, Perrin, Piers, Pim, Quentin, Quill,
    Radek, Rafe, Ranulf, Ravi, Remy, Rollo, Rufus, Sacheverell, Samir, Saul, Selwyn, Silas, Sim, Soren, Stellan, Tadeo, Talbot, Tam, Tancred, Teodor,
    Tibor, Tobit, Tomo, Torold, Ulric, Umar, Urian, Valter, Vidal, Viggo, Wat, Wendel, Wilkin, Wystan, Xavi, Yannick, Yestin, Yorath, Yusuf, Zeb,
    Zeno, Zoltan
  </names>
  <names id="family">
    Abbery, Ackwell, Addlecott, Adeyo, Aldermoor, Amblin, Anand, Applegarth, Arkle, Ashgrove, Averill, Baddock, Bakshi, Balcombe, Bantry, Barleyman,
    Bascombe, Beddow, Bellwether, Benesh, Birtle, Blenkin, Bodkin, Bolliver, Brack, Bramwick, Brisket, Budge, Bunting, Burdock, Cadwell, Calloway,
    Cantle, Carbery, Castellan, Catchpole, Chaffin, Chivers, Clabber, Cobbold, Comfrey, Corvane, Crake, Crumlin, Culpin, Dabney, Dacosta, Dallow,
    Darnock, Delacorn, Dibble, Dimmock, Dovetail, Drabble, Dunnock, Durrant, Eastlake, Eddowes, Elbery, Ellory, Embleton, Eskell, Esposa, Fairlie,
    Fallowes, Farrago, Fennick, Ferreby, Fettle, Finchley, Flitch, Follet, Furlong, Gadsby, Gallimore, Garbutt, Gimlet, Glossop, Goodlake, Gorringe,
    Grice, Gudgeon, Gullick, Haddow, Halloran, Halvard, Harkaway, Hathersage, Hazeldine, Hebble, Hobday, Holt, Huckaby, Hurdle, Ibbet, Idle, Imbrie,
    Inchbald, Inkpen, Ivimey, Jaggard, Jellico, Jessop, Jolliffe, Juniper, Kaskel, Keddle, Kettleby, Kimber, Knapp, Kovane, Lacey, Lambrick, Larkspur,
    Latchett, Lindqvar, Linsey, Lovage, Lumb, Maddern, Makepeace, Malbeck, Marchetto, Marrable, Mbeka, Medlar, Merridew, Mirabel, Mossop, Mudge,
    Nabarro, Nancarrow, Nettleship, Niblett, Noakes, Norvell, Nuttall, Oakshott, Oddie, Okoro, Ollery, Orlovic, Osei, Ostrander, Ottaway, Paddick,
    Pargeter, Pellow, Pennifold, Pereda, Perrow, Pickering, Pilbeam, Plumtree, Pocket, Purslane, Quarrell, Quennell, Quibell, Quince, Raddle, Rahmani,
    Ravenel, Reddaway, Rennet, Ridout, Rookery, Rumbold, Saffery, Sallow, Sandoval, Sayeed, Scantle, Scrimshaw, Sedgwick, Shadlock, Sillitoe,
    Skerritt, Sorrel, Spargo, Stroud, Swale, Tadlow, Takano, Tamblyn, Tanvir, Tapsell, Teasel, Thackray, Thimble, Tolliver, Trewin, Trundle, Tuckett,
    Twill, Udall, Umber, Underhay, Upjohn, Urrutia, Valdane, Vandermolen, Varley, Velasko, Venn, Verrill, Vetch, Voss, Wadlow, Wainscot, Wayland,
    Weatherall, Whimbrel, Wickens, Winnick, Woodruff, Wrenn, Yarrow, Yelland, Yewdall, Youle, Zabala, Zeller, Zoric
  </names>
  <names id="place_start">
    Alder, Apple, Ash, Badger, Barley, Bean, Beck, Birch, Bitter, Black, Bramble, Bran, Brock, Broom, Buckle, Butter, Candle, Chalk, Cherry, Cinder,
    Clover, Cobble, Cold, Copper, Crab, Crow, Curd, Damson, Dapple, Dew, Dove, Drove, Dun, Eel, Elder, Ewe, Fallow, Feather, Fern, Fiddle, Flax, Fox,
    Gander, Goose, Gorse, Hare, Harrow, Hazel, Heron, Hither, Hob, Honey, Kettle, Lamb, Lark, Leek, Linnet, Long, Mallow, Marl, Mead, Moss, Mutton,
    Nether, Nettle, Oat, Otter, Over, Ox, Pease, Pepper, Pewter, Pike, Plover, Plum, Quince, Rook, Rush, Rye, Sallow, Sedge, Sloe, Sparrow, Tallow,
    Teasel, Thistle, Tinker, Wether, Willow, Wren
  </names>
  <names id="place_end">
    bridge, bury, by, combe, cote, croft, dale, den, ditch, field, fold, garth, gate, green, ham, hithe, holme, hope, hurst, ley, low, market, marsh,
    mere, mill, moor, ness, pool, ridge, shaw, stead, stile, stoke, stow, thorpe, thwaite, ton, well, wick, worth
  </names>
  <names id="province_start">
    Amber, Arden, Aster, Bel, Bracken, Brindle, Caller, Carra, Corve, Dar, Dimmer, Dorn, Elm, Ester, Even, Far, Fenner, Gala, Glim, Hal, Harl, Hinder,
    Ister, Iver, Kel, Kinder, Lang, Lorn, Lother, Mar, Mickle, Morrow, Nor, Oller, Orra, Pen, Quern, Raven, Rother, Sarn, Sel, Sunder, Tarn, Thrum,
    Ulver, Umber, Var, Wender, Whin, Yonder
  </names>
  <names id="province_end">
    acre, dales, downs, fells, garth, heath, holt, ings, land, march, mark, mead, moors, reach, shire, side, vale, weald, wick, wold
  </names>
  <names id="shop_start">
    Blue, Borrowed, Brazen, Civil, Contented, Copper, Crooked, Dancing, Drowsy, Dusty, Early, Faithful, Folded, Gallant, Gilt, Green, Honest, Hopeful,
    Humble, Jolly, Knotted, Last, Late, Laughing, Leaning, Little, Lost, Lucky, Mended, Merry, Modest, Nimble, Obliging, Odd, Old, Other, Painted,
    Patient, Polished, Prudent, Punctual, Quiet, Reluctant, Round, Russet, Rusty, Scarlet, Second, Silver, Sleeping, Solemn, Speckled, Spotted,
    Startled, Stout, Striped, Stubborn, Tall, Thankful, Thrifty, Tin, Upright, Velvet, Wandering, Whistling, White, Willing, Winking, Wooden, Yellow
  </names>
  <names id="shop_end">
    Acorn, Aunt, Badger, Barrow, Bear, Beetle, Bell, Boot, Bridge, Bucket, Button, Cat, Chimney, Cloud, Cockerel, Comet, Compass, Cousin, Cricket,
    Daisy, Donkey, Drum, Duck, Eel, Fiddle, Finch, Fox, Gander, Gate, Glove, Goat, Goose, Hare, Hat, Hedgehog, Hen, Heron, Hound, Kettle, Key, Ladder,
    Lark, Latch, Lodger, Magpie, Milestone, Mole, Moon, Moth, Mouse, Neighbour, Newt, Oak, Otter, Owl, Ox, Pear, Penny, Pig, Pigeon, Pike, Plover,
    Plum, Pony, Purse, Quince, Radish, Ram, Robin, Rook, Rose, Snail, Spoon, Squirrel, Star, Swan, Thistle, Toad, Tortoise, Trout, Turnip, Umbrella,
    Uncle, Walnut, Weasel, Weathercock, Wheel, Whistle, Willow, Wren
  </names>
  <names id="outpost">
    Beacon, Halt, Keep, Lodge, Lookout, Post, Rest, Seat, Tower, Watch
  </names>
  <names id="mine">
    Deep, Delving, Diggings, Drift, Gamble, Hole, Lode, Pit, Shaft, Workings
  </names>
  <names id="ruin">
    Arches, Engine, Folly, Mistake, Pillars, Puzzle, Remains, Steps, Stump, Tumble
  </names>
  <names id="farm">
    Acre, Croft, Farm, Furrow, Grange, Holding, Meadow, Orchard, Pasture, Patch
  </names>
</game>
