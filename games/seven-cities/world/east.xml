<?xml version="1.0" encoding="UTF-8"?>
<!-- The river and the shore, with Rinse (Monday) and Offing (Sunday). -->
<game>
  <scene id="bridge" name="Lather Bridge" image="art/scenes/bridge.svg">
    <text if="done(rinse_rebuilt) and done(offing_rebuilt)">Thirty years of seagoing laundry is crossing the bridge in handcarts, from Offing in the east to Rinse in the north. Some of it could have walked. The river runs cold and clear, and the heron is watching the handcarts with a dawning suspicion. Steps lead south to the strand.</text>
    <text if="done(offing_rebuilt)">The river still comes steaming down from Rinse, in the north. Sailors from Offing, in the east, sit along the bank with their feet in it, and say that it seems a pity to tell anyone. The heron has moved to the far end of the parapet. Steps lead south to the strand.</text>
    <text if="done(rinse_rebuilt)">The river has turned cold and clear, and a heron is standing in it with the air of one whose complaint has finally been dealt with. Upstream to the north, Rinse has its washing out. The road goes on east to the harbour of Offing, and steps lead south to the strand.</text>
    <text>The river under this bridge is warm and smells of soap. It comes steaming down from Rinse, in the north, with now and then a flannel in it. A heron stands on the parapet, very clean and out of temper. The road goes on east to the harbour of Offing, and steps lead south to the strand.</text>
    <layer image="art/events/river-soapy.svg" if="not done(rinse_rebuilt)"/>
    <layer image="art/events/river-clear.svg" if="done(rinse_rebuilt)"/>
    <exit to="rinse" label="North to Rinse" aliases="north n" area="255 115 240 150"/>
    <exit to="offing" label="East to Offing" aliases="east e" area="840 230 120 160"/>
    <exit to="strand" label="South to the strand" aliases="south s down d" area="590 400 180 200"/>
    <exit to="crossroads" label="West to the crossroads" aliases="west w" area="0 310 110 120"/>
  </scene>

  <scene id="rinse" name="Rinse" image="art/scenes/rinse.svg">
    <music name="ruin" if="not done(rinse_rebuilt)"/>
    <text>The city of laundries is drowned to its upper windows in bathwater. Tiled domes stand out of the steam like knees. It all comes from one small copper tub at the top of the bathhouse steps, where a tap is running, with a bare square spindle on top. A slate hangs from the pipe. A ladder leads to a drying loft.</text>
    <exit to="bridge" label="South to the bridge" aliases="south s" area="380 520 180 80"/>
    <exit to="loft" label="Up to the drying loft" aliases="up u in" area="690 155 120 330"/>
  </scene>

  <scene id="loft" name="The Drying Loft" image="art/scenes/loft.svg">
    <text>Sheets hang in long aisles, with the sun coming through the slats. On the last line is a row of green coats, each a size larger than the one before. Only the smallest has ever been worn, a spare for wash days. Somebody went on making the others, one a year, guessing.</text>
    <exit to="rinse" label="Down to Rinse" aliases="down d out" area="10 415 198 150"/>
  </scene>

  <scene id="offing" name="Offing" image="art/scenes/offing.svg">
    <music name="ruin" if="not done(offing_rebuilt)"/>
    <text>Here are the streets, the doorsteps and the stumps of a great many piers. The houses have gone. Offing built them on hulls, and one night it cast off, all of it, to search the sea. You can make out a few chimneys on the horizon. On the quay remain the stone pilot house and one bollard, with words cut in it.</text>
    <exit to="bridge" label="West to the bridge" aliases="west w" area="5 320 105 120"/>
    <exit to="pilot_house" label="Into the pilot house" aliases="in inside" area="205 330 95 130"/>
  </scene>

  <scene id="pilot_house" name="The Pilot House" image="art/scenes/pilot_house.svg">
    <text>A round room with a telescope and a cold stove. The chart on the table has been ruled into squares, and every square crossed out. Over the stove hangs a snapshot: a large man asleep in a deckchair, with a red thread running from his thumb, out of the picture, toward the sea.</text>
    <exit to="offing" label="Out to the quay" aliases="out outside" area="35 155 135 360"/>
  </scene>

  <scene id="strand" name="The Strand" image="art/scenes/strand.svg">
    <text if="done(chart_studied)">A mile of shining sand, most of it hungry. But stand by the white post, put the wreck's mast in line with it, and a row of mussel stakes falls into order, marking a firm path east. It would be quite safe for a child. The steps to the bridge are north.</text>
    <text>A mile of shining sand, with a white post at the near edge. Out to the east an old herring boat lies on her side, with something like a flag in a porthole. The sand between quivers when you look at it. If there is a safe way over, a pilot would have written it down.</text>
    <layer image="art/events/causeway.svg" if="done(chart_studied)"/>
    <exit to="bridge" label="North to the bridge" aliases="north n up u" area="60 155 165 250"/>
    <exit to="wreck" label="East to the wreck" aliases="east e" if="done(chart_studied)" area="655 170 235 200">
      <barred>The sand takes your leg to the knee and is slow to give it back. You need to know the way.</barred>
    </exit>
  </scene>

  <scene id="wreck" name="The Wreck of the Patience" image="art/scenes/wreck.svg">
    <text>Inside, the ribs go up like a chapel's, and light off the wet sand wobbles on the planks. Someone has kept house here. A fish crate is laid for dinner with seven cockle shells, each given exactly the same amount of sand. On a beam is chalked I LIKE THEM ALL THE SAME. I HAVE MESURED.</text>
    <exit to="strand" label="West to the strand" aliases="west w out" area="35 285 170 220"/>
  </scene>

  <item id="spoon" name="Wooden spoon" image="art/items/spoon.svg" found="wreck" area="700 422 76 76">
    <text>A child's spoon of pearwood, stained with gravy. Burnt into the handle are the words CHIEF TASTER.</text>
    <otherwise if="at(simmer)">Eleven people at once hold out something for you to try.</otherwise>
    <otherwise if="at(pantry) or at(lane)">The spoon would rather have something hot. It is not far off.</otherwise>
    <otherwise if="at(rinse)">You bail for a while. It makes a spoonful of difference.</otherwise>
    <otherwise if="at(peal)">You tap a mattress. They are listening for something else.</otherwise>
    <otherwise if="at(whereas)">There has been enough stirring here.</otherwise>
    <otherwise if="at(strand) or at(quarry)">You dig a small hole, and feel better than you expected.</otherwise>
    <otherwise>You taste the air. It needs salt.</otherwise>
  </item>

  <item id="ticket" name="Claim ticket" image="art/items/ticket.svg" consumed="true" aliases="stub">
    <text>Much laundered. CITY OF WHEREAS, LOST PROPERTY, No. 114. Handed in by: a child. Reason: SO IT WILL BE LOST.</text>
    <otherwise if="at(whereas)">The right city. Lost Property is down the steps.</otherwise>
    <otherwise if="at(tollgate) or at(shelter)">Not valid for travel.</otherwise>
    <otherwise>You hold it up. Nobody here has anything of yours.</otherwise>
  </item>

  <item id="sock" name="The other sock" image="art/items/sock.svg" found="loft" area="560 470 80 80">
    <text>Grey, with a blue heel. You lost its twin nine years ago, in a different part of the country. So this is where they go.</text>
    <otherwise if="at(rinse)">As a plug it would only make matters worse, and it has been washed enough.</otherwise>
    <otherwise if="at(tallow)">Over a candle? It has been through so much already.</otherwise>
    <otherwise if="at(offing) or at(strand)">You hold it up. Wind south-westerly, size nine.</otherwise>
    <otherwise if="at(lost_property)">There is a drawer marked Socks, Other. It is full.</otherwise>
    <otherwise if="at(supper)">The sock says a few words of thanks. It goes down well with the children, but it is not an answer.</otherwise>
    <otherwise>You put it on your hand and ask what it thinks. It thinks you are doing your best.</otherwise>
  </item>

  <action id="greet_heron" label="Say good morning to the heron" at="bridge" if="not done(rinse_rebuilt)" aliases="heron" area="505 145 110 150">
    <otherwise if="has(tap)">The heron looks at the tap handle. It looks upstream, at Rinse. It looks at you, and moves its foot so as not to be in your way.</otherwise>
    <otherwise if="has(magnet)">It inspects your magnet and string, as one angler to another, and points its beak a long way off, over the moor. Nothing has bitten here since the soap.</otherwise>
    <otherwise if="has(sock)">The heron stabs the river, brings up a sock, and compares it with yours. No.</otherwise>
    <otherwise>"Morning, Your Worship," you say, and wonder where that came from. The heron opens its beak to reply. A bubble comes out, and you both watch it as far as the sea.</otherwise>
  </action>
  <action id="ask_angler" label="Ask the heron about the fishing" at="bridge" if="done(rinse_rebuilt)" aliases="fishing" area="375 420 115 145">
    <otherwise if="has(wool) and not done(offing_rebuilt)">It looks at your wool, and then east to Offing. With that much line, in its opinion, a person could land something really large.</otherwise>
    <otherwise>A small tail goes down the inside of its neck. There is mud on its knees, and it would like you to notice.</otherwise>
  </action>
  <action id="read_slate" label="Read the slate" at="rinse" aliases="slate" area="500 315 84 84">
    <otherwise if="done(rinse_rebuilt)">The slate has been wiped. It now says BATHS, TWENTY MINUTES, and the twenty is underlined.</otherwise>
    <otherwise>The child will be cold when found, so keep the bath topped up. Under that: Cannot turn it off anyhow, the top has gone. Under that: Could use pliers. And last: Nobody is to use pliers. The Lodger always says when.</otherwise>
  </action>
  <action id="search_coats" label="Go through the coat pockets" at="loft" aliases="pockets coats search" area="210 250 535 185">
    <otherwise>The other pockets hold only lavender. You try on the last coat in the row. They guessed very well.</otherwise>
  </action>
  <action id="read_bollard" label="Read the bollard" at="offing" aliases="bollard" area="590 440 105 135">
    <otherwise if="done(offing_rebuilt)">It is hard to read for all the ropes. They have tied up with everything they own, and double knots.</otherwise>
    <otherwise>GONE TO LOOK. BACK WHEN WE FEEL A TUG. Round the waist of the bollard runs a groove, far too fine for any rope, with a wisp of red caught in it.</otherwise>
  </action>
  <action id="study_chart" label="Study the chart" at="pilot_house" aliases="chart" area="310 405 350 130">
    <otherwise>From the white post on the strand, keep the mast in line. The rest of the chart is sea, and they have looked there.</otherwise>
  </action>
  <action id="turn_snapshot" label="Turn the snapshot over" at="pilot_house" aliases="snapshot photo" area="715 135 128 122">
    <otherwise>Sunday. Our system. The Lodger may paddle to the end of the ball. Two tugs means come home, and it works from either end.</otherwise>
  </action>

  <event id="ticket_found" action="search_coats">
    <text>In the smallest coat you find a conker, past its best, and a cardboard ticket from the Lost Property Office at Whereas. You leave the conker.</text>
    <give item="ticket"/>
  </event>
  <event id="chart_studied" action="study_chart">
    <text>One corner shows the strand south of the bridge, with a dotted line across the quicksand. From the white post, keep the mast in line. Beside it the pilot has noted: Lodger's secret way to the wreck. We do not know about it.</text>
  </event>

  <event id="rinse_rebuilt" kind="permanent" item="tap" at="rinse" image="art/events/glow.svg" lasting_image="art/scenes/rinse-rebuilt.svg">
    <text>The handle drops onto the spindle. It takes both hands, as you somehow knew it would. "When," you say.

      There is one last drip. Then, from deep under the city, comes the longest gurgle in the history of plumbing. Streets rise streaming into the sun, with every tile in place and cleaner than the day it was fired. Attic windows open. Down the ladders come the people of Rinse, wrinkled as walnuts, already sorting whites from colours.

      The bathkeeper looks behind your ears before she can stop herself. "Beg pardon," she says. "Took you for someone."</text>
    <lasting_text>Rinse shines like a plate. Blue and white domes step down to a canal that knows its place, and ten thousand sheets are cracking on lines between them. Everyone is enjoying being dry. At the top of the bathhouse steps, by the ladder to the loft, the copper tub has been stood upside down to drain.</lasting_text>
    <call event="remember"/>
  </event>
  <event id="offing_rebuilt" kind="permanent" item="wool" at="offing" image="art/events/glow.svg" lasting_image="art/scenes/offing-rebuilt.svg">
    <text>You take a turn round the bollard and throw the ball at the sea. It unrolls to the horizon and goes taut. You tug twice.

      After a long moment, something tugs back.

      You wind. In comes a fish shop, bearded with weed, then a terrace, then the chapel with its congregation rowing. Each house noses up to its own doorstep and stops. Last is a large old man in a deckchair on a raft, with the end of the wool round his thumb. He hands it back to you.

      "Went out a bit far," he says. It is unclear which of you he means.</text>
    <lasting_text>Offing is in. Tarred and painted houses jostle along the piers, rising a little with each wave, so that the whole high street seems to be breathing. People are walking about bow-legged, patting the ground. Red pennants fly from every chimney, and the pilot house has a queue for news.</lasting_text>
    <call event="remember"/>
  </event>
</game>
