<game>
  <plot id="road_while_passing" conflict="road_weariness">
    <title>While You're Passing</title>
    <title>No Trouble at All</title>
    <ask>I should be home three nights in four, if it weren't for {full(other)}. Whenever I get my boots off, there is another little parcel to drop at {$mine}, while I'm passing. Nobody passes {$mine}. I said once that it was no trouble, and I can't find the way back.</ask>
    <ask voice="weary">I get in, I sit down, and there's {full(other)} with a parcel for {$mine}. Seven years of it. They're heavy, too. I should like to find out what my chair is like in the afternoon.</ask>
    <ask voice="warm">{full(other)} is the kindest neighbour in the world, and I wouldn't say a word. But it's a parcel for {$mine} every time I come home, and my poor feet! Could you get me let off, without its seeming to be me?</ask>
    <way label="I'll see who gets these parcels.">
      <step kind="fetch" thing="one of three hundred parcels" at="mine" label="Look in the parcel shed">
        <task>Find out what becomes of the parcels at {$mine}.</task>
        <reply>Nobody has ever called for them. Each holds one brick. The miners have built a shed out of the early ones, to keep the rest in.</reply>
      </step>
      <step kind="deliver" to="other" thing="a well-wrapped brick" label="Why bricks?">
        <task>Take the brick back to {full(other)}.</task>
        <reply>{first(giver)} told me once that {he(giver)} went mad without somewhere to go. And {he(giver)} always looks so wretched, coming home. I've had nothing to send for years. I am halfway through the wash-house.</reply>
      </step>
      <change kind="trait" id="travel" by="-30"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>I said that when I was twenty! Well, I am stopping at home now. We have a wash-house to rebuild, and the miners can bring it back themselves.</thanks>
    </way>
    <way label="Two can send parcels.">
      <step kind="fetch" item="clay" count="3" label="Wrap this up nicely.">
        <task>Bring {full(giver)} three lots of clay, the wetter the better.</task>
        <reply>For {$outpost}, by hand, this way up. Oh, it's horrible. It shifts as you walk.</reply>
      </step>
      <step kind="persuade" to="other" label="Only if you're passing.">
        <task>Persuade {full(other)} to return the favour.</task>
        <reply>Me? Go myself? I've never been asked. I only ever sent things so as to hear about the road afterwards. Does one take sandwiches? I could do my own parcels on the way.</reply>
      </step>
      <change kind="trait" id="travel" by="-25"/>
      <change kind="trait" who="other" id="travel" by="25"/>
      <change kind="trait" who="other" id="wanderlust" by="20"/>
      <thanks>It was meant as a lesson, and {first(other)} has come back with a tan, asking if there's anything else. I said that I'd look out something for Thursday.</thanks>
    </way>
  </plot>

  <plot id="road_pear_blossom" conflict="road_weariness">
    <title>You Should Have Seen It Last Week</title>
    <title>The Pear Tree</title>
    <ask>I planted a pear tree ten years ago, and I have never seen it in flower. I am always on the road. Every spring {full(other)} tells me that I've just missed it, and that it was the best year yet. I want to be home for it, once.</ask>
    <ask voice="dreamy">They say my pear tree is like a cloud that has come down to be stroked. {full(other)} tells me so every spring, when I get back. Ten years, and I've only ever seen it as a stick. I think about it on all the wet roads.</ask>
    <ask voice="blunt">Got a pear tree. Never seen it bloom, I'm always away. {full(other)} says it's marvellous. I'm sick of hearing it.</ask>
    <way label="Stay home this spring. I'll get the date.">
      <step kind="persuade" to="other" label="Which week does it flower?">
        <task>Persuade {full(other)} to say exactly when {first(giver)} should be at home.</task>
        <reply>It doesn't. It died the first winter. {he(giver)} came up the road so tired, asking how it had been, and I said lovely. I've been buying the pears.</reply>
      </step>
      <step kind="fetch" thing="a pear sapling" at="farm" label="Choose a sapling">
        <task>Get a live pear tree from {$farm}.</task>
        <reply>The label says Water daily for three years. Will not thrive if left. You consider taking it off, and tie it on tighter.</reply>
      </step>
      <change kind="trait" id="travel" by="-30"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>Ten years of blossom, all out of {first(other)}'s head. I doubt that a real one can live up to it. But it says daily, so I have told them that I can't be sent anywhere.</thanks>
    </way>
    <way label="There must be blossom somewhere on your road.">
      <step kind="visit" at="farm" label="Look over the wall">
        <task>Walk {first(giver)}'s road as far as {$farm}, looking up.</task>
        <reply>There is a line of young pear trees along the verge, one at each place where a person might sit down and finish a pear. They go on over the hill, exactly a lunch apart.</reply>
      </step>
      <step kind="pickup" thing="a sprig of pear blossom" from="other" label="Who gives the traveller pears for the road?">
        <task>Ask {full(other)} about the pears.</task>
        <reply>I do, every trip. From the cores? All that way? And {he(giver)} walks with {his(giver)} head down, thinking of home. Here, a carter left me this. Tell {him(giver)} whose it is.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="30"/>
      <change kind="trait" id="curiosity" by="10"/>
      <thanks>I have an orchard forty miles long and one tree wide. Well, it will want looking over. If I start from the south end I can have spring for a month.</thanks>
    </way>
  </plot>

  <plot id="road_bed_too_still" conflict="road_weariness" pays="blueprint">
    <title>Too Quiet to Sleep</title>
    <title>The Night Coach to Nowhere</title>
    <ask>I have spent so many nights in coaches that I can't sleep in anything that keeps still. So I take every journey going, just for the rest. I hate it. I have a beautiful bed, and I lie in it like a fork.</ask>
    <ask voice="wry">I loathe travel, and do a great deal of it, since I can now sleep only in a moving coach. Last week I went to the coast and back for a nap. I feel that there must be a cheaper way.</ask>
    <ask voice="florid">Sleep, that others find upon a pillow, I must pursue by coach! I cannot close an eye unless I am being flung about. I am an exile from my own mattress, go-between. Bring me home to it.</ask>
    <way label="We'll make the bed worse.">
      <step kind="make" item="planks" count="2" label="Rockers. One is shorter than the other.">
        <task>Make two lots of planks for rockers, and bring them to {full(giver)}.</task>
        <reply>That's the pothole at the crossroads to the life. But something's missing. There's always somebody opposite, going on and on about their leg.</reply>
      </step>
      <step kind="persuade" to="other" label="Have you any troubles you'd like to go over?">
        <task>Persuade {full(other)} to sit with {first(giver)} in the evenings, and talk.</task>
        <reply>From the beginning? And {he(giver)} won't interrupt, or give advice? I've been wanting to tell somebody about my brother-in-law for nine years.</reply>
      </step>
      <change kind="trait" id="travel" by="-30"/>
      <change kind="mood" who="other" by="15"/>
      <thanks>Eleven hours! I never get further than the christening. {first(other)} says that I am the best listener {he(other)} has ever met.</thanks>
    </way>
    <way label="Perhaps it isn't the stillness.">
      <step kind="ask" count="2" label="What is it like here at night?">
        <task>Ask two people in {town(giver)} what keeps a person awake.</task>
        <reply>Nothing, once you're used to {first(other)}'s weathercock. It took me about four nights running. I suppose some people never get four nights running.</reply>
        <reply>What shriek? Oh, that shriek. That's only {shop(other)}. It's on a shaft from the workbench, I believe.</reply>
        <reply>We had a visitor who went grey. But you don't hear it if you live here properly.</reply>
      </step>
      <step kind="sabotage" of="other" label="Jam the shaft">
        <task>Silence the weathercock, whose shaft comes down by the workbench at {shop(other)}.</task>
        <reply>You wedge it with a rag. A noise that you had taken for part of your own head stops. All down the street, dogs look up.</reply>
      </step>
      <change kind="trait" id="travel" by="-30"/>
      <change kind="value" who="other" by="-10"/>
      <thanks>I slept like a stone, and I have given up my seat on the coach. Nobody else in town has had a wink. They say that it's too quiet.</thanks>
    </way>
  </plot>

  <plot id="road_classed_as_visitor" conflict="road_weariness">
    <title>We Hope You Enjoy Your Stay</title>
    <title>A Visitor to These Parts</title>
    <ask>I am away so much that {town(giver)} has put me down as a visitor. I was charged a penny to look at my own front door. To count as living here I need thirty nights together, and I have never managed four.</ask>
    <ask voice="grand">On my return last week I was handed a leaflet about {town(giver)}. My own house is in it. It appears that I am so often abroad as to be classed as a tourist, and I will not have it.</ask>
    <ask voice="anxious">Somebody asked me yesterday if it was my first time in {town(giver)}, and I said yes, so as not to embarrass them. It was my cousin. I'm never here, you see. I must get off the road before I'm quite forgotten.</ask>
    <way label="I'll find you work that stays put.">
      <step kind="post" in="town" label="Have you a job that never goes outdoors?">
        <task>Find {first(giver)} a place in {town(giver)} with no journeys in it.</task>
        <reply>We don't as a rule take people from away. But if someone local will speak for {him(giver)}, the stool is there.</reply>
      </step>
      <step kind="pickup" thing="a character reference" from="other" label="Will you swear that you have a neighbour?">
        <task>Get {full(other)} to vouch for {first(giver)}.</task>
        <reply>I should think so. I've lit that lamp and rumpled that doormat every night for six years, so that the place would look lived in. It's been rather like having a friend. I'd be glad to try it with somebody there.</reply>
      </step>
      <change kind="move"/>
      <change kind="trait" id="travel" by="-30"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>{shop(employer)}, and my own bed. I always wondered why the house was warm. I thought that it was just a warm house.</thanks>
    </way>
    <way label="Visitors are treated rather well, you know.">
      <step kind="pickup" thing="a book of visitor's vouchers" from="innkeeper" label="What does a visitor get?">
        <task>Ask {full(innkeeper)} what a visitor is entitled to.</task>
        <reply>No rates, no turn at the drains, and a free bun on each arrival. It's the same in every town. How many arrivals? Since when? I shall have to send out for flour.</reply>
      </step>
      <step kind="visit" at="giver" label="Take the tour">
        <task>Go with the leaflet to the landmark of {town(giver)}, and see what visitors see.</task>
        <reply>From the spot marked with a star, the town looks like somewhere you would be sorry to leave. Residents hurry through the view with buckets.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="30"/>
      <change kind="value" who="innkeeper" by="-5"/>
      <thanks>Four hundred buns, and no drains! I stood on the star, too. What a charming little place. I must be off, so that I can come again.</thanks>
    </way>
  </plot>

  <plot id="road_inherited_mule" conflict="road_weariness">
    <title>The Mule's Round</title>
    <title>All Stops</title>
    <ask>I bought a dead pedlar's mule, to save my legs. She will only go his old round. Wherever I want to be, I get there by way of {$farm}, {$mine} and twenty minutes at {$ruin}. A morning's errand takes me four days.</ask>
    <ask voice="precise">My journeys should total nine miles a week. They total a hundred and four, because my mule belonged to a pedlar and keeps to his round. It includes a halt of twenty minutes at {$ruin}, where there is nothing. I have tried reasoning.</ask>
    <ask voice="gossipy">You knew old Tansy the pedlar? Well, I've got his mule, and she still does all his calls, with me on top! I'm never home. And she stops dead at {$ruin} for twenty minutes, and I should dearly like to know what he got up to there.</ask>
    <way label="I'll see what she is waiting for.">
      <step kind="clear" label="Wait where the mule waits">
        <task>Lay the wisps at {$ruin}, where the mule stops.</task>
        <reply>One small wisp hangs back, at about the height of a nose. It is the pedlar's last errand. He had just got down to fetch her an apple.</reply>
      </step>
      <step kind="fetch" thing="an apple" at="farm" label="Pick a good one">
        <task>Get the mule her apple from {$farm}.</task>
        <reply>You take some trouble over it. It is three years late, and had better be red.</reply>
      </step>
      <change kind="trait" id="travel" by="-30"/>
      <change kind="trait" id="temper" by="-10"/>
      <thanks>She ate it very slowly, and had a look round for him, and then she walked me straight home. We neither of us mean to go far again.</thanks>
    </way>
    <way label="If you must do the round, take something to sell.">
      <step kind="make" item="basket" count="2" label="Panniers.">
        <task>Make two baskets for the mule, and bring them to {full(giver)}.</task>
        <reply>People do keep coming out to their gates with money. I've been saying sorry, and looking at her ears.</reply>
      </step>
      <step kind="persuade" to="other" label="Would you trust a mule with some stock?">
        <task>Persuade {full(other)} to fill the baskets on credit.</task>
        <reply>Trust her? She was the business. The old man was asleep most of the time. If she stands on {first(giver)}'s foot, it means that {he(giver)} is asking too little.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="30"/>
      <change kind="value" who="other" by="10"/>
      <thanks>There's tea at every gate, now that I'm some use. I quite look forward to it. She has only stood on me twice, and I think I may be made a partner.</thanks>
    </way>
  </plot>

  <plot id="road_upstairs_window" conflict="road_weariness">
    <title>The Upstairs Window</title>
    <title>Somebody to Wave To</title>
    <ask>I could give up the long road tomorrow, but there is an old lady at the top window of {$farm}. I wave, and she lifts her hand. It's been nine years, and I don't believe she has anyone else. I can't just stop coming. Would you break it to her?</ask>
    <ask voice="warm">I'm worn out with the road, my dear, and I only keep it up for the old soul in the top window at {$farm}. We've never spoken, but she's always there to wave, in all weathers. I couldn't bear her to look out and not see me.</ask>
    <ask voice="weary">Twelve miles out and twelve back, and the business that took me there dried up years ago. But there's an old woman who waves from the top of {$farm}. You get into these things. See if she can spare me.</ask>
    <way label="I'll go up and speak to her.">
      <step kind="fetch" thing="a nightgown on a hanger" at="farm" label="Climb to the top room">
        <task>Call on the old lady at {$farm}.</task>
        <reply>It is a nightgown, on a hanger. A string runs from the cuff to the kitchen, with a note: Pull for the poor traveller, who has nobody else. There is a rota.</reply>
      </step>
      <step kind="deliver" to="other" thing="a nightgown on a hanger" label="Your name is on this rota.">
        <task>Ask {full(other)} about the rota.</task>
        <reply>Alternate Fridays. The old lady went to live with her son, years back, and nobody could face {first(giver)}'s little wave going to waste. I have to run to get there first. Can we really stop?</reply>
      </step>
      <change kind="trait" id="travel" by="-30"/>
      <change kind="mood" who="other" by="15"/>
      <thanks>Fourteen people, in all weathers, so that I shouldn't be lonely. I am having them all to supper. The nightgown can have the head of the table.</thanks>
    </way>
    <way label="I'll find her someone else to wave to.">
      <step kind="ask" count="2" label="Do you ever go by the farm?">
        <task>Ask two people in {town(giver)} if they could take over the waving.</task>
        <reply>I would, but I do the shepherd at the ford. Only I'd be lost on a Wednesday without {first(giver)} going by. That's how I know to turn the cheeses.</reply>
        <reply>Give up? But my mother takes her drops by {him(giver)}. And the school lets out when {he(giver)} gets to the bridge.</reply>
        <reply>There's a child out that way who learned to count on {first(giver)}. They call {him(giver)} Wednesday. I thought {he(giver)} knew.</reply>
      </step>
      <step kind="make" item="coat" count="1" label="From everybody along the road.">
        <task>The whole road has subscribed. Make a warm coat, and take it to {full(giver)}.</task>
        <reply>To Wednesday, with thanks. Who are all these people? I only ever looked at the one window.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="30"/>
      <change kind="trait" id="fellowship" by="10"/>
      <thanks>There are sixty-three names on this. I shall have to wave to them all, and I'll never notice my feet. I might even take on a
        Saturday.</thanks>
    </way>
  </plot>

  <plot id="road_just_missed" conflict="road_weariness" pays="blueprint">
    <title>You've Just Missed Her</title>
    <title>The Travelling Registrar</title>
    <ask>To be excused from travelling I need a signature from the Registrar of {guild(giver)}, who is on circuit. I have been following her for three years. Wherever I get to, she has just left. I've gone further in trying to stop than I ever did for work.</ask>
    <ask voice="blunt">One signature and I'm off the road. The Registrar of {guild(giver)} has to give it. Three years I've chased her, always a day behind. Catch her.</ask>
    <ask voice="wry">{guild(giver)} is happy to excuse any member from travel, on application to the Registrar, in person, wherever she may be. I have been round the province nineteen times. I'm told that she is very nice.</ask>
    <way label="I'll find out why she never stops.">
      <step kind="pickup" thing="the Registrar's itinerary" from="stranger" label="Has the Registrar been through?">
        <task>Ask {full(stranger)} in {town(stranger)}, where she was last seen.</task>
        <reply>Yesterday, poor thing, and dropped this. She's got a paper that she must put into some member's own hand before she can retire. Always just ahead of her, she says. Name of {full(giver)}.</reply>
      </step>
      <step kind="persuade" to="giver" label="It is a circle. Sit down.">
        <task>Persuade {full(giver)} to stay in one place for a week.</task>
        <reply>Not go after her? But she'll get further and further away, until she's... behind me. Oh. Oh, for pity's sake. Is that chair taken?</reply>
      </step>
      <change kind="trait" id="travel" by="-35"/>
      <change kind="trait" id="temper" by="-5"/>
      <thanks>Here I stop, then, till she catches up. Three years with my own exemption at my heels! I shall have a basin ready, and she can put her
        feet in it too.</thanks>
    </way>
    <way label="Leave her to it. I'll find you a sitting job.">
      <step kind="deliver" to="hub" thing="a much-travelled application" label="Can nobody else sign this?">
        <task>Take the application to {full(hub)} at {shop(hub)}.</task>
        <reply>Nineteen circuits, and knows every inn? By the rules, that makes {first(giver)} the Deputy Registrar. {he(giver)} could have signed it {him(giver)}self any time since the twelfth.</reply>
      </step>
      <step kind="post" label="Have you a place for somebody who won't budge?">
        <task>Find a shop that wants someone who will never ask to go anywhere.</task>
        <reply>Not even to the post? I've had three leave to see the world. Tell {him(giver)} that there's a cushion.</reply>
      </step>
      <change kind="move"/>
      <change kind="trait" id="travel" by="-30"/>
      <thanks>I have considered my case, and found it deserving. One last journey, to {shop(employer)}. If a woman with a satchel asks for me, say that she has just missed me.</thanks>
    </way>
  </plot>
</game>
