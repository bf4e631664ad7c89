<game>
  <!-- Long Dawdling and its neighbours are generated from the seed. The win depends on the one pinned plot. -->
  <society called="farthings" id="dawdling" name="Long Dawdling" guilds="3" home="Long Dawdling" currency="farthing" hub_jobs="chair minute_taker"
           interior="art/society/tiles/interior.svg" props="art/society/props" town_music="pasture" city_music="market" inside_music="inn"
           ruin_music="cellars"/>
  <dimension id="low_moor" name="The Low Moor" landscapes="heath"/>
  <landscape id="heath" name="heaths" sheet="art/society/tiles/heath.svg" colour="#a6a358" woods="12" ponds="6" music="moor"/>

  <event id="dawdling_reached" at="dawdling">
    <text>Long Dawdling is thinking of getting the washing in before the gale. Somebody here is putting off a stock-take.</text>
  </event>

  <resident at="square" door="stile" in="everywhere"/>
  <door id="stile" name="The stile to the crossroads" to="signpost" sprite="art/society/stile.svg"/>

  <guise for="woman" sprite="art/society/people/woman-02.svg" portrait="art/society/faces/woman-02.svg"/>
  <guise for="woman" sprite="art/society/people/woman-05.svg" portrait="art/society/faces/woman-05.svg"/>
  <guise for="woman" sprite="art/society/people/woman-08.svg" portrait="art/society/faces/woman-08.svg"/>
  <guise for="man" sprite="art/society/people/man-01.svg" portrait="art/society/faces/man-01.svg"/>
  <guise for="man" sprite="art/society/people/man-07.svg" portrait="art/society/faces/man-07.svg"/>
  <guise for="man" sprite="art/society/people/man-09.svg" portrait="art/society/faces/man-09.svg"/>

  <names id="women">
    Ada, Agatha, Alice, Annis, Augusta, Beatrix, Bertha, Bessie, Blanche, Bridget, Cecily, Clara, Clemency, Connie, Cora, Daphne, Dilys, Dinah,
    Dorcas, Dulcie, Edith, Effie, Elsie, Enid, Esther, Ethel, Eunice, Flora, Freda, Gertie, Gladys, Greta, Harriet, Hester, Hilda, Honor, Ida,
    Iris, Ivy, Jemima, Joan, Keziah, Lavinia, Lettice, Lottie, Mabel, Marjorie, Maud, Mercy, Mildred, Minnie, Muriel, Nancy, Nell, Nora, Olive,
    Pearl, Phoebe, Prudence, Queenie, Rhoda, Ruth, Selina, Sybil, Tabitha, Thirza, Una, Ursula, Vera, Violet, Wilma, Winnie
  </names>
  <names id="men">
    Abel, Albert, Alfred, Amos, Archie, Arnold, Basil, Bernard, Bertram, Caleb, Cecil, Cedric, Clem, Clifford, Cuthbert, Cyril, Denis, Dudley,
    Eben, Edgar, Edwin, Eli, Enoch, Ernest, Eustace, Ezra, Felix, Frank, Gideon, Gilbert, Godfrey, Harold, Hector, Herbert, Horace, Hubert, Hugh,
    Isaac, Ivor, Jabez, Jasper, Jethro, Job, Jonah, Lemuel, Leonard, Lionel, Luther, Maurice, Morris, Ned, Noah, Norman, Obadiah, Osbert, Oswald,
    Percy, Ralph, Reuben, Rodney, Rufus, Saul, Septimus, Seth, Sidney, Silas, Stanley, Titus, Toby, Vernon, Walter, Zachary
  </names>
  <names id="family">
    Aftermost, Amble, Anon, Awhile, Backlog, Bide, Bolster, Byandby, Coast, Crawley, Dabble, Daly, Dally, Dither, Dodder, Doze, Drift, Drowse,
    Easey, Evenso, Falter, Footle, Fortnight, Gradual, Halfway, Hammock, Haver, Hindmost, Hover, Idle, Lagg, Lapse, Lately, Latter, Linger, Loiter,
    Loll, Lull, Maunder, Meander, Mooch, Morrow, Mosey, Mull, Napper, Nodd, Overdue, Pause, Pending, Plodd, Ponder, Potter, Presently, Ramble,
    Saunter, Seldom, Settle, Shortly, Shuffle, Sloe, Slipper, Snell, Stroll, Tarry, Toddle, Traipse, Trundle, Waite, Whenever, Yawnley
  </names>
  <names id="place_start">Amble, Bide, Dally, Dither, Doze, Idle, Lag, Linger, Loiter, Mull, Nod, Potter, Slack, Snail, Tarry, Yawn</names>
  <names id="place_end">bottom, bury, by, combe, ford, ham, stead, thorpe, wick, worth</names>
  <names id="province_start">After, Hind, Late, Morrow, Nether, Slow, Yester, Yonder</names>
  <names id="province_end">dale, fold, moor, shire, wold</names>
  <names id="shop_start">Belated, Eventual, Gradual, Lingering, Overdue, Patient, Reclining, Seated, Second, Sleeping, Stopped, Unwound</names>
  <names id="shop_end">Armchair, Carthorse, Cushion, Dormouse, Heron, Kettle, Postman, Slipper, Snail, Sundial, Toad, Tortoise</names>
  <names id="outpost">Adjournment, Breather, Pause, Sit</names>
  <names id="mine">Dent, Dip, Scrape, Start</names>
  <names id="ruin">Afterthought, Beginnings, Foundations, Intention</names>
  <names id="farm">Fallow, Leavings, Ley, Thistles</names>
</game>
