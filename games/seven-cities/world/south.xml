<?xml version="1.0" encoding="UTF-8"?>
<!-- The orchards, with Simmer (Friday) and Espalier (Saturday). -->
<game>
  <!-- How many of the maze's arches have been taken in the right order. -->
  <var id="arches" start="0" min="0" max="2"/>

  <scene id="lane" name="Windfall Lane" image="art/scenes/lane.svg">
    <text if="done(simmer_rebuilt) and done(espalier_rebuilt)">Barrows are going by in both directions, pears west from Espalier and pies east from Simmer, and the wasps hardly know whom to follow. It is still four in the afternoon, but now it feels like a choice. The yew maze stands to the south, keeping out of it.</text>
    <text if="done(simmer_rebuilt)">The windfalls have all been gathered, and from Simmer in the west comes a smell of crumble. A covered plate has been left at the mouth of the leafy tunnel that goes east to Espalier, in case anyone in there is still peckish. The yew maze stands to the south.</text>
    <text if="done(espalier_rebuilt)">The way east to Espalier has been clipped square, and the sun comes down it for the first time in years. The gardeners have stacked their best pears on the road west to Simmer, where the soup goes on smelling and nobody comes out. The yew maze stands to the south.</text>
    <text>A sunken lane, ankle deep in pears, where it always seems to be four in the afternoon. From Simmer in the west comes a smell of soup. The way east to Espalier is a tunnel of leaves. To the south stands a wall of black yew, with a small sign that says MAZE, in case you took it personally.</text>
    <exit to="simmer" label="West to Simmer" aliases="west w" area="0 200 190 180"/>
    <exit to="espalier" label="East to Espalier" aliases="east e" area="680 230 200 200"/>
    <exit to="maze" label="South to the maze" aliases="south s" area="380 450 230 150"/>
    <exit to="crossroads" label="North to the crossroads" aliases="north n" area="420 200 150 170"/>
  </scene>

  <scene id="simmer" name="Simmer" image="art/scenes/simmer.svg">
    <music name="ruin" if="not done(simmer_rebuilt)"/>
    <text>One table runs the length of the high street, laid for four thousand and grey with cobweb. The houses on either side have grown so thin that you can see the sky through them. At the head of the table a cauldron ticks over a low flame, beside a chair with two cushions. That place has a card, a bowl, and nothing to eat with.</text>
    <exit to="lane" label="East to the lane" aliases="east e" area="790 290 150 175"/>
    <exit to="pantry" label="Down to the pantry" aliases="down d in" area="46 270 124 195"/>
  </scene>

  <scene id="pantry" name="The Great Pantry" image="art/scenes/pantry.svg">
    <text>Jars go up into the dimness like the windows of a cathedral, plum and quince and piccalilli. A recipe is pinned to the end of the shelves. Down on the lowest, a jar labelled PRUNES has been emptied and used as a hiding place, by somebody who reasoned that no one would ever look there.</text>
    <exit to="simmer" label="Up to Simmer" aliases="up u out" area="40 80 160 300"/>
  </scene>

  <scene id="espalier" name="Espalier" image="art/scenes/espalier.svg">
    <music name="ruin" if="not done(espalier_rebuilt)"/>
    <text>There is a city in here somewhere. Pear trees have shouldered off the roofs, and roses have the town hall by the throat. In the square stands a barber's chair with a plank across its arms. One long green curl of vine hangs over it, just where a fringe would get in the eyes. A label is tied to the chair, near the potting shed.</text>
    <exit to="lane" label="West to the lane" aliases="west w" area="14 256 130 180"/>
    <exit to="shed" label="Into the potting shed" aliases="in inside" area="716 330 136 150"/>
  </scene>

  <scene id="shed" name="The Potting Shed" image="art/scenes/shed.svg">
    <text>Warm dust, string and flowerpots. The tools hang against their painted outlines, from the great hedging shears down to one very small outline with nothing on it. Pencil marks climb the doorpost and stop at the height of your ribs. On the wall hangs a sampler, stitched with a picture of the maze.</text>
    <exit to="espalier" label="Out to Espalier" aliases="out outside" area="36 110 145 390"/>
  </scene>

  <scene id="maze" name="The Yew Maze" image="art/scenes/maze.svg">
    <text if="done(maze_solved)">The three arches stand round their patch of gravel, under the stone pear, the stone moon and the stone bee. Having been beaten once, the maze has lost interest, and lets you see a gap that goes straight through to the middle. It was there the whole time.</text>
    <text>A patch of gravel, walled in yew, with three arches leading on. Over one is a stone pear, over the next a moon, over the third a bee. Every junction further in looks just like this one. The gardeners of Espalier planted it for a child, and will have kept the answer somewhere handy.</text>
    <layer image="art/events/maze-gap.svg" if="done(maze_solved)"/>
    <exit to="lane" label="North to the lane" aliases="north n out" area="24 250 115 245"/>
    <exit to="heart" label="Through to the middle" aliases="south s in middle" if="done(maze_solved)" area="780 220 90 215"/>
  </scene>

  <scene id="heart" name="The Middle of the Maze" image="art/scenes/heart.svg">
    <text if="lies(snuffer, heart)">A round lawn, as quiet as the inside of a hat. On a plinth sits a stone hare, and someone has tucked it in with a dishcloth and given it a small brass nightcap on a stick. Chalked under the ledge is the message NOT A HIDING PLACE, GO AWAY, THANK YOU.</text>
    <text>A round lawn, as quiet as the inside of a hat. The stone hare sits bareheaded on its plinth, still tucked in with a dishcloth. It has the look of someone who was asked to mind a thing for five minutes and has done so for thirty years.</text>
    <exit to="maze" label="Back through the maze" aliases="north n out" area="105 215 112 190"/>
  </scene>

  <item id="rubber" name="India rubber" image="art/items/rubber.svg" found="pantry" aliases="eraser" area="579 474 74 74">
    <text>Pink, worn round at one end and bitten at the other. It is stamped PROPERTY OF THE COURT, and smells of long division and prunes.</text>
    <otherwise if="at(whereas)">There is nothing left against anyone. You take a smudge off the railings.</otherwise>
    <otherwise if="at(school) or at(lost_property) or at(tollgate)">The mistakes here are small ones. The big one is in the square at Whereas.</otherwise>
    <otherwise if="at(simmer)">It has been tasted already, and it is not cutlery.</otherwise>
    <otherwise if="at(rinse)">It is the wrong shape for a plug, and the trouble is at the other end.</otherwise>
    <otherwise if="at(cave) or at(under_table) or at(wreck)">You would not rub out a line of it.</otherwise>
    <otherwise>You look about for something that somebody wishes they had never written.</otherwise>
  </item>

  <item id="snuffer" name="Brass snuffer" image="art/items/snuffer.svg" found="heart" aliases="nightcap hat" area="380 175 90 90">
    <text>A little cone on a stick, sooty inside. A bobble has been soldered to the tip, to make it more like a nightcap.</text>
    <otherwise if="at(tallow)">The one lamp left is doing no harm. Let them sleep.</otherwise>
    <otherwise if="at(oil_cellar)">The candlestick is gone from the shelf. They have put it up in the square.</otherwise>
    <otherwise if="at(simmer)">Put out the flame, after they have kept it hot all this time? You haven't the heart.</otherwise>
    <otherwise if="at(peal)">It looks like a bell with no tongue. Peal has plenty of those.</otherwise>
    <otherwise if="at(heart)">The hare has slept enough.</otherwise>
    <otherwise>You try it on your fingertip. Nothing here is up past its bedtime.</otherwise>
  </item>

  <action id="climb_ladder" label="Climb the pear ladder" at="lane" aliases="ladder climb" area="255 170 110 210">
    <otherwise if="done(simmer_rebuilt) and done(espalier_rebuilt)">Two people hold the ladder, and a third holds them. You pick one pear. There is applause.</otherwise>
    <otherwise if="has(spoon) and not done(simmer_rebuilt)">The sun catches the spoon in your pocket. Away to the west, in Simmer, four thousand stomachs rumble like a cart on a bridge.</otherwise>
    <otherwise if="has(scissors) and not done(espalier_rebuilt)">Not with scissors in your hand. From the bottom rung you can see the top of a barber's chair, east in Espalier, and that is where they are wanted.</otherwise>
    <otherwise if="not lies(snuffer, heart)">You can see the middle of the maze from here. The hare looks cold without its hat.</otherwise>
    <otherwise>You skip the fifth rung, which turns out to be rotten. From the top you can see into the middle of the maze, where two stone ears stick up, with a wink of brass beside them. Cut in the bark by your hand are the words NO LOOKING THIS IS CHEETING.</otherwise>
  </action>
  <action id="read_card" label="Read the place card" at="simmer" aliases="card" area="405 405 90 85">
    <otherwise if="done(simmer_rebuilt)">The card is under a dish of dumplings, and someone has their elbow on the dish.</otherwise>
    <otherwise>RESERVED FOR THE CHIEF TASTER. On the back, in gravy browning: It is manners to wait. Nobody starts until the Lodger has tried it and told us what it needs.</otherwise>
  </action>
  <action id="read_recipe" label="Read the recipe" at="pantry" aliases="recipe" area="814 188 116 150">
    <otherwise>FRIDAY SOUP. Take what there is. Cook until the cart comes. Lift the child to the pot, with the little pearwood one, as metal burns the lip. Child will say it needs salt. It never does. Pretend to add salt. Serve.</otherwise>
  </action>
  <action id="read_label" label="Read the label" at="espalier" aliases="label" area="534 460 84 90">
    <otherwise if="done(espalier_rebuilt)">A new label says NEXT, PLEASE.</otherwise>
    <otherwise>Everything is to be left exactly as it was, so that the child will know the place. Not a twig to be cut until we have finished Saturday's haircut.

      You look round at what has come of keeping things exactly as they were.</otherwise>
  </action>
  <action id="read_sampler" label="Read the sampler" at="shed" aliases="sampler" area="718 132 156 188">
    <otherwise>No pear until the bee has been,
      no bee until the moon's gone in.
      Take them as the garden does
      and you'll be where the rabbit was.

      A different needle has added: HARE.</otherwise>
  </action>
  <action id="arch_pear" label="Take the pear arch" at="maze" if="not done(maze_solved)" aliases="pear" area="225 100 130 335"/>
  <action id="arch_moon" label="Take the moon arch" at="maze" if="not done(maze_solved)" aliases="moon" area="415 100 130 335"/>
  <action id="arch_bee" label="Take the bee arch" at="maze" if="not done(maze_solved)" aliases="bee" area="605 100 130 335"/>

  <!-- Moon, bee, pear. The right turns come first, so that they shadow maze_lost. -->
  <event id="maze_first" kind="repeat" action="arch_moon">
    <text>The path curls inward, and the noise of the wasps drops away. You come to three more arches. It feels like a beginning.</text>
    <set var="arches" to="1"/>
  </event>
  <event id="maze_second" kind="repeat" action="arch_bee" if="$arches == 1">
    <text>Deeper in. The gravel here has hardly been walked on, and you can smell mown grass. Three arches again.</text>
    <set var="arches" to="2"/>
  </event>
  <event id="maze_solved" action="arch_pear" if="$arches == 2">
    <text>You duck for a branch that must once have been well over your head, and the hedges open.</text>
    <set var="arches" to="0"/>
    <move to="heart"/>
  </event>
  <event id="maze_lost" kind="repeat" action="arch_bee arch_pear">
    <text>You walk briskly for some time and come upon a set of footprints, which are yours. This is the entrance again.</text>
    <set var="arches" to="0"/>
  </event>
  <event id="maze_left" kind="background" at="lane" if="$arches gt 0">
    <set var="arches" to="0"/>
  </event>

  <event id="simmer_rebuilt" kind="permanent" item="spoon" at="simmer" image="art/events/glow.svg" lasting_image="art/scenes/simmer-rebuilt.svg">
    <text>You dip the spoon and blow on it. The soup has had thirty years to think, and it is the best thing you ever put in your mouth.

      "Needs salt," you hear yourself say.

      A sigh goes down the table. The cobwebs in the chairs turn out to have people in them. A cook, thin as a skewer, shakes an empty fist over the pot, and four thousand bowls come forward. As they eat, the houses fill out. Walls plump up, roofs rise and brown, and somewhere a bay window lets out its belt.

      The cook cannot look at you. She cuts your bread into soldiers.</text>
    <lasting_text>Simmer is on its ninth course. Round, crusty houses lean over the long table with all their chimneys going, and dishes travel up and down from hand to hand. Children are sent to the pantry and come back chewing. You cannot stand still anywhere for long without being given a dumpling.</lasting_text>
    <call event="remember"/>
  </event>
  <event id="espalier_rebuilt" kind="permanent" item="scissors" at="espalier" image="art/events/glow.svg" lasting_image="art/scenes/espalier-rebuilt.svg">
    <text>You take half an inch off the curl.

      The snip goes through the city like a rumour. Roses let go of the town hall. Boughs lie back along the walls and hand the roofs down gently into place, and the leaves fall in a long green hush, leaving avenues. Several bushes, on being trimmed, prove to be gardeners.

      The oldest one stands you against the door of the shed, lays a pencil flat on your head and makes a mark, a long way above the last.

      "Shot up," he remarks, to the pencil.</text>
    <lasting_text>Espalier has had its hair cut and can see again. Pear trees lie flat against warm brick, with their arms out, and the avenues run straight to the sky. There is a queue for the barber's chair, thirty years of beard apiece. Outside the potting shed they are planting something new, just to see.</lasting_text>
    <call event="remember"/>
  </event>
</game>
