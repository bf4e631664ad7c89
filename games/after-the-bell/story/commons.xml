<game>
  <map id="commons" name="The Commons">
    <text if="in_party(marnie)">Word has gone round that Marnie has written a sentence. Several people have quietly got their own
      homework out, and are looking at it. The Forge is north, the West Hall west, and the nurse south-east.</text>
    <text if="reached(clocks, taps)">It has been 3:29 for so long that Year 8 has formed a government. Clubs are south-west, the
      nurse south-east and the tuck shop north-east. The Forge is north, and the West Hall west.</text>
    <text if="reached(clocks, greenhouse)">Your pass is still warm, and people stand aside for it. Hugo and the Greenhouse are
      west. If you want a club (south-west), a rest (south-east) or tuck (north-east), now is the time. It is always now.</text>
    <text if="stage(clocks, laminate)">Somebody threw a paper plane at 3:29, and people have started hanging coats on it. The
      Forge is north, where the shouting is. Clubs are south-west, the nurse south-east and the tuck shop north-east.</text>
    <text>Everyone who stays late ends up here. Clubs are south-west, the nurse south-east and the tuck shop north-east.
      The Forge is north, and the West Hall west.</text>
  </map>

  <trigger id="commons_arrival" name="Way in" node="CommonsWelcome" once="true"/>

  <var id="joined_club" start="false"/>
  <character id="nurse" name="Nurse Pell" sprite="art/people/nurse.svg" portrait="art/people/nurse-face.svg"
             node="Nurse">
    <text>Slightly damp.</text>
  </character>
  <character id="dinner" name="Doreen" sprite="art/people/dinner.svg" portrait="art/people/dinner-face.svg"
             node="Doreen">
    <text>She knew your mum.</text>
  </character>
  <character id="counsellor" name="Mr Lull" sprite="art/people/counsellor.svg" portrait="art/people/counsellor-face.svg"
             node="Lull">
    <text>He wanted to be a pilot.</text>
  </character>
  <character id="chess" name="Ivo" sprite="art/people/chess.svg" portrait="art/people/chess-face.svg"
             node="ChessClub">
    <text>Eleven, going on sixty.</text>
  </character>
  <character id="drama" name="Persephone" sprite="art/people/drama.svg" portrait="art/people/drama-face.svg"
             node="DramaClub">
    <text>On the register, Steph.</text>
  </character>
  <character id="choir" name="Big Sam" sprite="art/people/choir.svg" portrait="art/people/choir-face.svg"
             node="ChoirClub">
    <text>Trying to stand behind himself.</text>
  </character>
  <character id="couple" name="Jas" sprite="art/people/couple.svg" portrait="art/people/couple-face.svg"
             node="Jas">
    <text>Lit from below.</text>
  </character>

  <shop id="tuck_shop" name="Tuck Shop" currency="coin">
    <sells item="crisps" price="4"/>
    <sells item="toastie" price="10"/>
    <sells item="juice" price="8"/>
    <sells item="mint" price="3"/>
    <sells item="paper_towel" price="12"/>
    <sells item="stink_bomb" price="9"/>
    <sells item="lanyard" price="15"/>
    <sells item="lab_apron" price="18"/>
  </shop>

  <sign id="own_locker" name="Your locker" node="OwnLocker"/>
  <sign id="sofa" name="Sofa" node="Sofa"/>
  <sign id="locker_a" name="Marnie's locker">
    <text>It has a contents page.</text>
  </sign>
  <sign id="locker_b" name="Humming locker">
    <text>Somebody left a yoghurt in here in Year 8. It is now in Year 10.</text>
  </sign>
  <sign id="locker_c" name="Tall locker">
    <text>You knock. "Is cross-country over?" it whispers.</text>
  </sign>
  <sign id="vending" name="Vending machine">
    <text>One flapjack hangs from its coil, about to fall. That is not the clocks. It has been like that since March.</text>
  </sign>
  <sign id="club_board" name="Club board">
    <text>CHESS. DRAMA. CHOIR. Join ONE, for an effort point and a new spell. All meet on Thursdays, out of spite.</text>
  </sign>
  <sign id="hub_clock" name="Clock">
    <text>3:29. This one used to say ten to six, so it has improved.</text>
  </sign>

  <chest id="jammed_locker" name="Jammed locker" sprite="art/people/chest-school.svg">
    <text>Lift, thump, apologise. It opens! Inside is a rubber that nobody has ever stabbed with a pencil.</text>
    <give item="lucky_rubber"/>
  </chest>
</game>
