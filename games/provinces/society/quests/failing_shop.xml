<game>
  <plot id="shop_five_minutes" conflict="failing_shop">
    <title>Back in Five Minutes</title>
    <title>Only Minding It</title>
    <ask>I don't own {shop(giver)}, you know. I came in to ask the time, and the woman said would I mind things for five minutes. That was twelve years ago. I haven't liked to change the prices, and they are ruining us. Find her, or find me the right to.</ask>
    <ask voice="anxious">I'm only minding {shop(giver)}. The owner stepped out for five minutes, twelve years ago, and I have kept everything just as she had it, even the prices. We lose on every sale. What will she say? Could you find her, or find out what I'm allowed to touch?</ask>
    <ask voice="wry">I was asked to mind {shop(giver)} for five minutes, and after twelve years I am beginning to suspect something. We still charge what we charged that morning. I should like permission to stop before the money does.</ask>
    <way label="I'll see which way she went.">
      <step kind="fetch" thing="an apron with a note in it" at="farm" label="Look over the scarecrow">
        <task>The owner was last seen passing {$farm}. Look for some trace of her.</task>
        <reply>The scarecrow wears a good shop apron. A note in the pocket says: I was only minding it myself. A man asked me. Ask at the big shop, they saw.</reply>
      </step>
      <step kind="deliver" to="other" thing="an apron with a note in it" label="Whose shop is it, then?">
        <task>Show the note to {full(other)}, whose shop has the longest memory.</task>
        <reply>Oh, and he had it from a pedlar. Nobody has owned {shop(giver)} since the map was folded. They generally bolt inside two years, so we all think of {first(giver)} as the founder.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="trait" id="leadership" by="15"/>
      <thanks>Then it's as much mine as anybody's. I have put everything up by a third, and taken off my coat. You don't happen to have the time?</thanks>
    </way>
    <way label="Mind it properly. I'll get you the going rates.">
      <step kind="persuade" to="other" label="Would you lend out your price list?">
        <task>Persuade {full(other)} to show {first(giver)} what things cost nowadays.</task>
        <reply>Must I? I have been sending my nephew there with a barrow for years, and selling it on. It's most of my profit. Oh, take the list. The boy has started asking questions about right and wrong.</reply>
      </step>
      <step kind="fetch" item="paper" count="2" label="For the new tickets.">
        <task>Bring {full(giver)} two lots of paper for new price tickets.</task>
        <reply>That much? For that? I shall write them in pencil, so that she can rub them out.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="value" who="other" by="-10"/>
      <thanks>At these prices we shall be in profit by Tuesday. I'll put it in a jar for her, and I must say I hope she takes her time.</thanks>
    </way>
  </plot>

  <plot id="shop_thursday_beard" conflict="failing_shop">
    <title>The Thursday Customer</title>
    <title>A Beard with Money</title>
    <ask>{shop(giver)} has one customer left. He comes on Thursdays at dusk, in an enormous beard, pays without a word and goes off towards {$farm}. If he ever catches cold, we close. Find me more like him, or find out how to get more out of him.</ask>
    <ask voice="gossipy">We're down to a single customer, but my dear, such a one! Thursdays, after dark, all beard, and last week it was on crooked. He goes off by way of {$farm}. I can't keep {shop(giver)} open on one mystery, so do see what can be made of him.</ask>
    <ask voice="blunt">One customer. Thursdays. Big beard, no talk, leaves towards {$farm}. I need ten of him, or him ten times richer.</ask>
    <way label="I'll follow the beard.">
      <step kind="fetch" thing="an enormous beard" at="farm" label="Feel inside the hollow gatepost">
        <task>Find where the customer goes at {$farm}.</task>
        <reply>The beard is in a hollow gatepost, neatly brushed. It hooks over the ears. A laundry tape inside says {full(other)}.</reply>
      </step>
      <step kind="persuade" to="other" label="Come on Thursday without it.">
        <task>Persuade {full(other)} to be seen at {shop(giver)} barefaced.</task>
        <reply>I told the whole town once that I wouldn't be found dead in there. Then I went in out of the rain, and it was so much better run than mine. Very well. Noon, by the front door. I have had a rash since spring.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>{first(other)} came in at noon, and half the town after, to see what the rich are buying. But my Thursday gentleman has stopped coming. I do hope they didn't frighten him off.</thanks>
    </way>
    <way label="Make him comfortable, and charge for it.">
      <step kind="make" item="mead" count="1" label="Offer him a cup of this.">
        <task>Make mead for the customer, and bring it to {full(giver)}.</task>
        <reply>Pour it out, he's just coming. There! He has lifted up the beard to drink, and... well. Good evening, {first(other)}. No, don't run. Wait while I write you a little bill.</reply>
      </step>
      <step kind="deliver" to="other" thing="a bill for discretion" label="You left before this was ready.">
        <task>Take the bill to {full(other)}, who once swore never to set foot in {shop(giver)}.</task>
        <reply>To not mentioning it, per quarter. That is robbery, and beautifully laid out. You see why I go there.</reply>
      </step>
      <change kind="value" by="25"/>
      <change kind="value" who="other" by="-10"/>
      <change kind="trait" id="greed" by="10"/>
      <thanks>I have opened a back door for people who would rather not be seen. It turns out to be nearly everybody. We lend the beard.</thanks>
    </way>
  </plot>

  <plot id="shop_honest_opinion" conflict="failing_shop" pays="blueprint">
    <title>You Don't Need That</title>
    <title>An Honest Opinion</title>
    <ask>{shop(giver)} is full from morning to night, and we took fourpence last week. People come in, we have a good talk about what they want, and they go away quite happy with nothing. I can't see where it goes wrong.</ask>
    <ask voice="warm">Such lovely people we get at {shop(giver)}, and I always sit them down and ask if they're quite sure. And then somehow there's nothing in the till. You couldn't find out why, could you? Only don't press anybody.</ask>
    <ask voice="precise">Last month {shop(giver)} had three hundred and twelve callers and made two sales, one of which I afterwards thought it right to reverse. There is a flaw somewhere in the procedure.</ask>
    <way label="I'll ask the people who went away happy.">
      <step kind="ask" count="3" label="Why didn't you buy anything?">
        <task>Ask three people in {town(giver)} what happens at {shop(giver)}.</task>
        <reply>I went in with a full purse, and {first(giver)} showed me that I was only lonely. I have written to my sister.</reply>
        <reply>I always go there first, whatever I'm after. If {first(giver)} can't talk me out of it, I know I need it, and I get it from {first(other)}.</reply>
        <reply>{he(giver)} has saved me from a boat, a second pig and a man called Denzil. I'd pay for that, if there were anywhere to put the money.</reply>
      </step>
      <step kind="make" item="pot" count="1" label="Put this by the door. Twopence a no.">
        <task>Make a pot to take the fees, and bring it to {full(giver)}.</task>
        <reply>Charge for talking them out of things? But do they really need... no, I see. I am doing it now.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="value" who="other" by="-5"/>
      <thanks>That pot will be full by noon. And if I ever tell somebody that they really do need a thing, they'll be so shaken that they buy
        three.</thanks>
    </way>
    <way label="You need a lesson from someone with no scruples.">
      <step kind="persuade" to="other" label="Would you teach a competitor to sell?">
        <task>Persuade {full(other)} to part with the secret of selling.</task>
        <reply>{first(giver)} asks them whether they're sure. I have heard it through the window. My old master cured me of that in a week, and it only takes honey, boiled hard.</reply>
      </step>
      <step kind="fetch" item="honey" count="2" label="Boil this. One piece per customer.">
        <task>Bring {full(giver)} two lots of honey for toffee.</task>
        <reply>And I offer it to them? Oh, I take it myself, as they reach for their money. But then how am I to... mmf.</reply>
      </step>
      <change kind="value" by="25"/>
      <change kind="trait" id="fellowship" by="-10"/>
      <thanks>There, it's gone. Why, they would be out of the door before I got my teeth apart. Some of them will regret it, I know. I shall be eating
        meat again, and bearing up.</thanks>
    </way>
  </plot>

  <plot id="shop_on_the_fold" conflict="failing_shop">
    <title>Lost in the Crease</title>
    <title>Not on the Plan</title>
    <ask>Every traveller to {town(giver)} is handed a plan of the town, folded in three, out of respect for the Surveyors. {shop(giver)} is exactly on the fold. We wear away in the pocket before they have finished breakfast. Get me back on the map.</ask>
    <ask voice="dreamy">They fold the visitors' plan of {town(giver)} just where we are, and after a day in a pocket there is only a soft white line. Some mornings I feel a little rubbed myself. Nobody comes to {shop(giver)} any more. Could you make us be somewhere?</ask>
    <ask voice="grand">{shop(giver)} has been abolished by a crease. It runs down the visitors' plan of {town(giver)} and directly through my premises. I did not give my life to commerce to be a worn place in somebody's trousers.</ask>
    <way label="I'll have it folded somewhere else.">
      <step kind="pickup" thing="the town's folding board" from="innkeeper" label="Who folds the plans?">
        <task>Ask {full(innkeeper)}, who hands out the plans, how they are folded.</task>
        <reply>I do, round this board. It used to put the fold through the horse trough. {first(other)} very kindly had it planed for me, about the time {shop(other)} began to do so well.</reply>
      </step>
      <step kind="make" item="planks" count="1" to="innkeeper" label="Try one a quarter-inch wider.">
        <task>Make planks for a new folding board, and take them to {full(innkeeper)}.</task>
        <reply>There's {shop(giver)}, plain as day. It has gone a touch past the trough, though. What was it that used to be just there? Large place. Ah.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="value" who="other" by="-15"/>
      <thanks>A man came in today on purpose! And I hear that {first(other)} has taken to standing in the street, telling people that {he(other)} is there.</thanks>
    </way>
    <way label="People will go a long way for a place they can't find.">
      <step kind="visit" at="giver" label="Chalk up a hint">
        <task>Leave a very small clue on the landmark of {town(giver)}.</task>
        <reply>Low down, you chalk an arrow and the words Not for everyone. A well-dressed couple have stopped before you can wipe your fingers.</reply>
      </step>
      <step kind="deliver" to="stranger" thing="a card with nothing on it" label="Please don't tell anyone about this shop.">
        <task>Swear {full(stranger)} of {town(stranger)} to secrecy about {shop(giver)}.</task>
        <reply>So choice that they've had it taken off the plan? I shan't breathe a word. Is it all right if I don't breathe it to about six people?</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="trait" id="vanity" by="15"/>
      <thanks>They arrive exhausted and triumphant, and buy anything. {first(innkeeper)} offered to reprint the plan, and I have had to threaten {him(innkeeper)}.</thanks>
    </way>
  </plot>

  <plot id="shop_whitewashed_slate" conflict="failing_shop">
    <title>A Clean Slate</title>
    <title>Two Coats</title>
    <ask>Everything that was owed to {shop(giver)} was chalked on the back wall, nine years of it. I went away for a day, and {first(colleague)} whitewashed the place as a surprise. I have said that it looks lovely. We have about a month.</ask>
    <ask voice="weary">I kept the debts on the wall, because a wall can't be mislaid. Then {first(colleague)} gave it two coats of whitewash, to cheer me up. Half the town owes {shop(giver)} money, and I don't know which half.</ask>
    <ask voice="florid">Behold that wall, white as the first morning! Beneath it lies every debt ever owed to {shop(giver)}, entombed by {first(colleague)} in a spirit of helpfulness. Raise me those dead, go-between, or I must join them.</ask>
    <way label="Send everyone a bill that says You Know How Much.">
      <step kind="fetch" item="ink" count="1" label="Four words each. Underline the second.">
        <task>Bring {full(giver)} ink for the bills.</task>
        <reply>I had better do one for everybody, to be safe. Even {first(other)}, who has never had a thing from us on credit.</reply>
      </step>
      <step kind="deliver" to="innkeeper neighbour" thing="a bill with no figure" label="I am to wait for the answer.">
        <task>Take a bill to {full(them)}, and look grave.</task>
        <reply>Yes. Yes, I do know. Does that include the thing at midsummer? I'll put in for the thing at midsummer.</reply>
        <reply>Oh, it's the not saying that I can't stand. Take it, take the odd shilling too.</reply>
      </step>
      <step kind="deliver" to="other" thing="a bill with no figure" label="And one for you.">
        <task>Take the last bill to {full(other)}, for form's sake.</task>
        <reply>Who told {him(giver)}? It was twenty years ago, and it was only a barrow to start with. Here. No, take the bag. And we shall never speak of this.</reply>
      </step>
      <change kind="value" by="25"/>
      <change kind="value" who="other" by="-10"/>
      <thanks>That is twice what was on the wall, and most of it from {first(other)}. I would give a good deal to know what I know.</thanks>
    </way>
    <way label="Whoever painted it had a good long look first.">
      <step kind="persuade" to="colleague" label="What was on that wall?">
        <task>Persuade {full(colleague)} to remember what {he(colleague)} painted over.</task>
        <reply>Every line. I did it on purpose. People were crossing the road sooner than come in and see their names. They can't pay, most of them. They could dig, though, or carry.</reply>
      </step>
      <step kind="ask" count="2" label="Would you work it off instead?">
        <task>Put {first(colleague)}'s idea to two people in {town(giver)}.</task>
        <reply>It's painted out? I could go in? I'll do the gutters on Saturday. I've been walking to the next town for three years.</reply>
        <reply>I was just above the skirting, where the children could read it. Tell {first(giver)} that I'm good with floors.</reply>
        <reply>I never owed a penny, but I didn't like to shop under my mother's name. I'll bring her. She can do the windows.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="tie" with="colleague" as="friend"/>
      <thanks>New gutters, and faces I haven't seen in years, all paying on the nail. I have bought a small book that shuts. It really does look lovely, that wall.</thanks>
    </way>
  </plot>

  <plot id="shop_closing_down" conflict="failing_shop">
    <title>Positively the Last Week</title>
    <title>Everything Must Go</title>
    <ask>I gave up last spring and held a closing-down sale, and it went so well that I could afford not to. People felt cheated. They had said such nice things. Now nobody will come near {shop(giver)}, and I may have to close, and no one will believe it.</ask>
    <ask voice="wry">The only good week {shop(giver)} ever had was its last. Unfortunately it paid for another, and the town has not forgiven me. There had been a wreath. I need either a pardon or a more convincing death.</ask>
    <ask voice="anxious">I did mean to close, truly. Only everyone came to the sale and cried, and then there was money, so on the Monday I sort of opened. They haven't been back to {shop(giver)} since. Do you think they're angry? I think they're angry.</ask>
    <way label="Close for good, and open as your own successor.">
      <step kind="persuade" to="other" label="Would you buy a shop for one night?">
        <task>Persuade {full(other)} to buy {shop(giver)} for a penny, and sell it back in the morning.</task>
        <reply>So that it's under new management twice. Very well, but I shall go over the books while they're mine. I have never been able to own a thing without tidying it.</reply>
      </step>
      <step kind="make" item="coat" count="1" label="The new management wears this.">
        <task>Make a coat for the new proprietor, and bring it to {full(giver)}.</task>
        <reply>I look like somebody who would have sacked me. And {first(other)} has left six pages of notes on the last owner, and I agree with all of them.</reply>
      </step>
      <change kind="value" by="25"/>
      <change kind="trait" id="leadership" by="10"/>
      <thanks>Everyone will know perfectly well, but honour will be satisfied. They can lean on the counter and tell me what a fool the last one
        was.</thanks>
    </way>
    <way label="I'll find out what they are really sore about.">
      <step kind="ask" count="2" label="Why won't you go back?">
        <task>Ask two people in {town(giver)} why they avoid {shop(giver)}.</task>
        <reply>Angry? No. I held {first(giver)}'s hand and said that {he(giver)} was the heart of this town. I can't go in after that and ask for the usual.</reply>
        <reply>I sang. I hadn't been asked to. I don't think I can meet {his(giver)} eye, unless it were the last week again.</reply>
        <reply>Best day we ever had here. You can't say those things to somebody who's going to be there on Monday.</reply>
      </step>
      <step kind="deliver" to="innkeeper" thing="a notice of the Annual Closing Down" label="One for the town calendar.">
        <task>Have {full(innkeeper)} put the closing of {shop(giver)} in the calendar, every spring.</task>
        <reply>With nothing said on the day to be held against anyone after? Oh, that will do. We've been needing something between the lambing and the wasps.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="settle"/>
      <change kind="value" who="innkeeper" by="5"/>
      <thanks>They are all back, and very offhand with me, saving it up. I had no idea that I lived somewhere so fond.</thanks>
    </way>
  </plot>

  <plot id="shop_resident_grumbler" conflict="failing_shop" pays="blueprint">
    <title>The Man in the Chair</title>
    <title>Not What It Was</title>
    <ask>For years an old man called Mr Ambry sat in the corner of {shop(giver)}, finding fault. I finally asked him to leave, and he went to {shop(other)}, and all my customers went with him. I never thought I'd say it, but I want him back, or something as bad.</ask>
    <ask voice="blunt">Old Ambry sat in my corner and moaned for fifteen years. I threw him out. Now he moans at {shop(other)} and they've got my trade. Fix it.</ask>
    <ask voice="gossipy">You'll have seen old Mr Ambry at {shop(other)}, sucking his teeth? He used to be ours! I had one sharp word with him and off he went, and would you believe it, the custom went too. I don't know what he's got, but {shop(giver)} can't do without it.</ask>
    <way label="I'll make their corner less comfortable.">
      <step kind="sabotage" of="other" label="Cure the wobble">
        <task>Mr Ambry sits by the workbench at {shop(other)}. See what would shift him.</task>
        <reply>You had meant to break something, but he is clearly thriving on the faults. So you level the bench, oil the vice and stop the draught. He looks about him in growing horror.</reply>
      </step>
      <step kind="fetch" thing="a really dreadful chair" at="ruin" label="Try the chair">
        <task>Find something at {$ruin} to tempt him home.</task>
        <reply>It has three and a half legs and a knob just where the spine goes. There are years of conversation in it.</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="value" who="other" by="-10"/>
      <thanks>He is back, and says that it's a disgrace. He said it about the shelves too, and do you know, he's right. I hadn't noticed anything going wrong since he left, and that was what was wrong.</thanks>
    </way>
    <way label="I'll find out what he does for them.">
      <step kind="pickup" thing="a notebook of complaints" from="other" label="How do you put up with him?">
        <task>Ask {full(other)} the secret of Mr Ambry.</task>
        <reply>I write it all down and do it. He has never been wrong yet. Here, have the first volume, it's mostly about your place. And do take him Tuesdays. I have started hearing him in the bath.</reply>
      </step>
      <step kind="fetch" item="candle" count="2" label="Page one: it is too dark to see the stock.">
        <task>Bring {full(giver)} two candles, and the notebook.</task>
        <reply>He did use to say that it was like shopping in a boot. I thought it was just a thing he said. Good heavens, is that the colour of the floor?</reply>
      </step>
      <change kind="value" by="20"/>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="other" by="10"/>
      <thanks>I shall go through it page by page. He is sure to come in and say that it was better before, and {first(other)} tells me that's the
        highest mark he gives.</thanks>
    </way>
  </plot>
</game>
