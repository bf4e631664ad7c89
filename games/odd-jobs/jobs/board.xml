<game>
  <!-- The opening, the job board, the lost gnome and the supper. -->

  <event id="welcome" at="green">
    <text>The bus puts you down in Nether Tarrying and leaves before anyone can ask it to do anything.

      "{your_name()}," says the Clerk, blotting it. "You are the new Odd-Job Officer. Tonight is the Harvest Supper, for which we have no pie, no band and no six o'clock. I shall want your letter. Then read the board."</text>
  </event>

  <event id="signed_in" item="letter" at="green">
    <text>Miss Tibb reads the letter, which she wrote, and finds it in order. She issues you with one ball of twine.

      "You have two hands, so you will carry two things. You may also call on Nan Tolley, who had the job before you, and on the goat. Put yourself in their place whenever you like. They wander, and they move things. We have written to them about it."</text>
    <give item="twine"/>
  </event>

  <action id="read_board" label="Read the job board" at="green" aliases="board jobs" area="25 375 175 190"/>
  <event id="board" kind="repeat" action="read_board">
    <call event="board_pie"/>
    <call event="board_band"/>
    <call event="board_clock"/>
    <call event="board_gnome"/>
  </event>
  <event id="board_pie" kind="repeat" on="call">
    <text if="done(pie_ready)">1. PIE. Done.</text>
    <text if="done(bake_pie)">1. PIE. Baked. Bring it to the Clerk.</text>
    <text if="$peeled == 3">1. PIE. Apples received. Mrs Oddie now wants flour (mill) and honey (Mr Lovibond, beyond the orchard), brought together.</text>
    <text>1. PIE. Mrs Oddie wants three apples (has {$peeled}), then flour and honey.</text>
  </event>
  <event id="board_band" kind="repeat" on="call">
    <text if="done(band_ready)">2. BAND. Done, as you can hear.</text>
    <text if="done(mend_tuba)">2. BAND. Return the tuba to Mr Pym.</text>
    <text if="not lies(tuba, paddock)">2. BAND. Have the tuba straightened at the smithy.</text>
    <text>2. BAND. Recover the tuba from the bull's paddock, past the orchard. Ask Mr Pym first. The parish is not insured.</text>
  </event>
  <event id="board_clock" kind="repeat" on="call">
    <text if="done(strike_six)">3. CLOCK. Done. Officer to sign the book in the barn.</text>
    <text if="done(oil_clock)">3. CLOCK. Mended. Officer to start it in person, once 1 and 2 are done.</text>
    <text if="done(rehouse_hen)">3. CLOCK. Oil the works.</text>
    <text if="done(unlock_tower)">3. CLOCK. Remove whatever is in it, kindly.</text>
    <text if="done(catch_key)">3. CLOCK. Unlock the tower.</text>
    <text>3. CLOCK. Stopped. See the vicar about the tower key.</text>
  </event>
  <event id="board_gnome" kind="repeat" on="call">
    <text if="done(gnome_home)">ANY OTHER BUSINESS. None, for the first time on record.</text>
    <text>ANY OTHER BUSINESS (optional). Mr Lovibond's gnome has been seen about the village again. It is not thought to be moving by itself.</text>
  </event>

  <!-- Called as each of the three jobs is finished. -->
  <event id="tally" kind="repeat" on="call">
    <sound name="done"/>
    <text if="done(pie_ready) and done(band_ready) and done(oil_clock)">That is all three. It only remains for {your_name()} to set the pendulum going.</text>
    <text if="(done(pie_ready) and done(band_ready)) or (done(pie_ready) and done(oil_clock)) or (done(band_ready) and done(oil_clock))">Two jobs done. Around the village, people begin looking for their good shoes.</text>
    <text>One job done. Word goes round that the new hand may last the day.</text>
  </event>

  <action id="ask_clerk" label="Talk to Miss Tibb" at="green" if="not done(strike_six)" aliases="clerk tibb" area="210 385 125 185"/>
  <event id="clerk" kind="repeat" action="ask_clerk">
    <text if="playing(goat)">"Good afternoon, Alderman," says Miss Tibb, and moves the minutes out of reach.</text>
    <text if="playing(nan)">"You are retired, Mrs Tolley. It was minuted." You tell her you are only out for the air, and straighten her table.</text>
    <text if="has(letter)">"The letter," says Miss Tibb. "It is in your hand. Use it."</text>
    <text if="done(pie_ready) and done(band_ready) and done(oil_clock)">"The pendulum, {your_name()}. Up the tower." Miss Tibb squares her papers. "I have already written that it went well. Please do not make me use the rubber."</text>
    <text if="done(pie_ready)">"I am not smelling it," says Miss Tibb. "I am monitoring it. What remains is on the board."</text>
    <text if="done(eat_hedge) and not done(tell_bees)">"I understand that Mr Lovibond has been found. We had him down as abstaining. If it is news that his bees want, Mrs Tolley has all of it, including some that has not happened yet."</text>
    <text if="done(band_ready)">"I had forgotten," says Miss Tibb, between notes, "that there was a case," and waits, "for leaving it with the bull."</text>
    <text if="done(catch_key)">"One ball of twine, issued," says Miss Tibb. You explain about the duck. She turns to the back of the ledger, where the duck has a page.</text>
    <text>"Take the jobs in any order, {your_name()}. If you are stuck, Mrs Tolley has it all written down in that handbag. I have applied to see it four times."</text>
  </event>

  <event id="gnome_home" kind="permanent" item="gnome" at="hives" lasting_image="art/layers/gnome-home.svg">
    <text>"Gerald," says Mr Lovibond. He sets the gnome on the plinth and turns him a little, toward the sun. "I shan't ask where you've been." Something is going on behind the veil, and you look at the hollyhocks until it is over.</text>
  </event>

  <event id="supper" at="barn">
    <text>The doors go back and the village goes in like bathwater. Mr Dunnock is carried in asleep. The vicar gets as far as "For what we are about to" and is overtaken by the pie.

      Miss Tibb taps a glass. "The trial period has expired," she says. "If {your_name()} would care to sign the book."</text>
  </event>

  <action id="sign_book" label="Sign the Parish Book" at="barn" aliases="sign book" area="700 395 140 180">
    <otherwise if="playing(goat)">You have been asked not to go near the book again. This line is for the new hand.</otherwise>
    <otherwise>Your name is in it already, fifty-one years up the page. This line is for the new hand.</otherwise>
  </action>
  <event id="freedom" action="sign_book" who="hand" requires="gnome_home" ending="win" title="The Freedom of the Parish" image="art/layers/win-freedom.svg">
    <text>You sign. Then Mr Lovibond stands up, for the first time at any meeting, and says that nobody had to bring Gerald home and somebody did. He moves that {your_name()} be given the Freedom of the Parish. It is carried by sixty votes and a goat.

      You may now drive geese across the green and be late for anything. Later, during the dancing, Nan Tolley puts her handbag down on a chair, and asks if you would keep an eye on it.</text>
  </event>
  <event id="taken_on" action="sign_book" who="hand" if="not done(gnome_home)" ending="win" title="Taken On" image="art/layers/win.svg">
    <text>You write {your_name()} under Nan Tolley, and Miss Tibb blots it. Somebody hands you a plate. Somebody else has saved you the corner with the pastry leaf.

      "You'll do," says Nan, and gives you a peppermint. "Pump's leaking, by the way." The last bus goes by outside with nobody on it, except, in the back window, what looks like a gnome.</text>
  </event>
</game>
