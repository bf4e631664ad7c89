<game>
  <!-- $good may be a plural or a mass, so it is never the subject of a verb, nor "it" or "them". -->

  <plot id="mostly_turnip" conflict="shortage">
    <title>Mostly Turnip</title>
    <title>Just as Good</title>
    <ask>Nobody in {town(giver)} can sell me {$good}, so since the autumn I have been using turnip. You would be surprised what can be done, with varnish. But the warm weather is coming, and I need the real thing from {full(other)} before anybody finds out.</ask>
    <ask voice="anxious">Shut the door. You know how my work needs {$good}? Well, I ran out, and there was a turnip, and it was only going to be the once. It's in everything now. Please get {full(other)} to supply me, before something sprouts.</ask>
    <ask voice="wry">There is no substitute for {$good}, and I have been using one since the autumn. It's turnip. {full(other)} has the genuine article, and I should like to go straight.</ask>
    <way label="I'll get the real thing, and you can own up.">
      <step kind="fetch" item="lack" count="2" label="The genuine article.">
        <task>Bring {full(giver)} two lots of {$good}, to be going on with.</task>
        <reply>Oh, look. No peel. I had forgotten how little carving there is, when you do it properly.</reply>
      </step>
      <step kind="ask" count="2" label="Have you noticed anything about that shop's work?">
        <task>Offer two people in {town(giver)} their money back.</task>
        <reply>The turnip? We all know. But {first(giver)} looked so worried, and had taken such pains.</reply>
        <reply>I'll keep mine, thank you. It has put out a leaf, and the children have named it.</reply>
        <reply>Who do you think has been leaving the turnips? We couldn't let the shop close.</reply>
      </step>
      <step kind="persuade" to="other" label="A reformed character would like a standing order.">
        <task>Persuade {full(other)}, in {town(other)}, to supply {shop(giver)}.</task>
        <reply>A whole town kept a straight face for six months? Then that's a shop that won't go under owing me. Every second Wednesday.</reply>
      </step>
      <change kind="supply"/>
      <change kind="settle"/>
      <thanks>They knew, and they paid, and they said how nice. I shall never leave this town, and I shall never look at a swede.</thanks>
    </way>
    <way label="A trick like that must be worth something.">
      <step kind="deliver" to="other" thing="a varnished turnip" label="What do you think of this, as an expert?">
        <task>Show a sample to {full(other)}, in {town(other)}.</task>
        <reply>One of ours, and a good batch. I'd know it anywhere. It's a what? Give it here. Thirty years I have been in {$good}. Who else has seen this?</reply>
      </step>
      <step kind="pickup" thing="the turnip method, in writing" from="giver" label="I have a buyer for the method.">
        <task>Get {full(giver)} to write the method down.</task>
        <reply>It's mainly a matter of not losing your nerve. There. Is {he(other)} going into production?</reply>
      </step>
      <step kind="deliver" to="other" thing="the turnip method, in writing" label="The only copy, for a regular delivery.">
        <task>Trade the method to {full(other)}.</task>
        <reply>Into the stove with it. {first(giver)} shall have all {he(giver)} wants, at cost, for life, so long as {he(giver)} never goes near a root vegetable with a knife.</reply>
      </step>
      <change kind="supply"/>
      <change kind="value" by="10"/>
      <change kind="mood" who="other" by="-10"/>
      <thanks>At cost! I have given my word about the turnips. Nothing was said about marrow, but I hope it won't come to that.</thanks>
    </way>
  </plot>

  <plot id="no_hurry_at_all" conflict="shortage">
    <title>No Hurry at All</title>
    <title>At Your Convenience</title>
    <ask>I ordered {$good} from {full(other)} fourteen months ago, and put No hurry, as one does. I have since written five times to say that it really doesn't matter. I don't see how I can be any plainer, and I am about to go out of business.</ask>
    <ask voice="warm">I don't like to bother {first(other)}, who I'm sure is very busy. I did say there was no hurry for the {$good}. Only it's been fourteen months, and we have started burning the shelves. Could you mention it, if it comes up?</ask>
    <ask voice="grand">I have informed {full(other)} that my order for {$good} is of no consequence whatever. In my family, that is the last step before lawyers. Fourteen months have passed. One begins to think that {he(other)} cannot read.</ask>
    <way label="I'll translate.">
      <step kind="pickup" thing="five polite letters" from="other" label="Have you had any letters from that shop?">
        <task>Ask {full(other)}, in {town(other)}, what became of the order.</task>
        <reply>My favourite customer! Everyone else shouts. That order has been packed since the first week, and whenever I am about to send it I get another sweet note, and let somebody desperate have it instead.</reply>
      </step>
      <step kind="fetch" item="paper" count="1" label="Let's go through these, and put what you meant.">
        <task>Bring {full(giver)} the letters, and paper for a phrase book.</task>
        <reply>No hurry is Thursday. Whenever suits is tomorrow. Please don't give it another thought is, well, I can't write that. I'll draw it.</reply>
      </step>
      <step kind="deliver" to="other" thing="a small phrase book" label="You will want to look up Kind regards.">
        <task>Take the phrase book to {full(other)}.</task>
        <reply>Good grief. And I had that one framed. The cart goes tonight, and tell {him(giver)} it is no trouble, by which I mean that it is no trouble.</reply>
      </step>
      <change kind="supply"/>
      <change kind="tie" with="other" as="friend"/>
      <thanks>It has come! I wrote that {he(other)} really shouldn't have, and {he(other)} looked it up, and has sent the same again.</thanks>
    </way>
    <way label="You need to learn to shout.">
      <step kind="visit" at="mine" label="Listen at the shaft">
        <task>Take a lesson in plain speaking from the echo at {$mine}.</task>
        <reply>The old shaft gives everything back three times, louder. You read it {first(giver)}'s last letter, and by the third time round it has worn off everything but four words. You take them down.</reply>
      </step>
      <step kind="deliver" to="giver" thing="a note of four words" label="Sign this. No, don't add anything.">
        <task>Get {full(giver)} to sign the note, without softening it.</task>
        <reply>Send my order now. Not even Dear? Could I put a little flower? No. Oh, my heart is going like anything. Is this how other people feel all day?</reply>
      </step>
      <step kind="deliver" to="other" thing="a note of four words" label="There is no reply expected, only a cart.">
        <task>Take the note to {full(other)}, in {town(other)}.</task>
        <reply>Oh. Well, of course, at once. It goes on the pile with the shouters, and they get theirs weekly. It's a pity, though. I used to save those letters for bad days.</reply>
      </step>
      <change kind="supply"/>
      <change kind="trait" id="defiance" by="15"/>
      <change kind="mood" who="other" by="-10"/>
      <thanks>Weekly! And this morning I told a man that he was standing on my foot. He had been there some time.</thanks>
    </way>
  </plot>

  <plot id="signed_for" conflict="shortage" pays="blueprint">
    <title>Signed For</title>
    <title>Received with Thanks</title>
    <ask>{full(other)} has sent me three loads of {$good}, and has three receipts to prove it. I have had nothing. The carter says that he hands over at dusk, near {$ruin}, to a pale sort of person who is very glad to see him. I have no pale sort of person.</ask>
    <ask voice="precise">Three consignments of {$good} have left {shop(other)}, and none has arrived. All were signed for, near {$ruin}. The signature is faintly luminous, and is dated before the Folding. I dispute it.</ask>
    <ask voice="blunt">Something at {$ruin} is taking in my {$good}. Signs for the lot. Now {full(other)} won't send more till I pay. Go and see.</ask>
    <way label="I'll have a word with whoever is signing.">
      <step kind="clear" label="Say that there is nothing more to come">
        <task>Lay the wisps at {$ruin}.</task>
        <reply>One wisp keeps to the old gateway, looking up the road. Somebody once asked it to wait in for a parcel. You tell it that the parcel has come, and that it can go out now. It leaves like a child let out of school.</reply>
      </step>
      <step kind="fetch" thing="three crates, kept dry" at="ruin" label="Look behind the gate">
        <task>Recover the missing loads from {$ruin}.</task>
        <reply>They are stacked under the only bit of roof. Behind them are generations of other people's parcels, none opened, all dusted.</reply>
      </step>
      <step kind="deliver" to="other" thing="payment for three loads" label="They were left with a neighbour.">
        <task>Settle the account with {full(other)}, in {town(other)}.</task>
        <reply>Then we'll say no more, and start again on Monday. Was there a birdcage, did you notice? My grandmother went to her grave about a birdcage.</reply>
      </step>
      <change kind="supply"/>
      <change kind="mood" who="other" by="10"/>
      <thanks>Not a mark on any of it. I have had living staff who took less care.</thanks>
    </way>
    <way label="It's always in, and it signs. That's a depot.">
      <step kind="visit" at="ruin" label="Ask if there is anything for collection">
        <task>Call at {$ruin}, and ask nicely.</task>
        <reply>The wisp goes away, and you hear things being moved. It returns with the right crate and a stub for you to sign. It is shining so hard that you can read the small print. Nobody has ever come to collect.</reply>
      </step>
      <step kind="make" item="planks" count="2" to="other" label="These are for shelving, at your new depot.">
        <task>Make two lots of planks for shelves, and put the scheme to {full(other)}.</task>
        <reply>Open all night, no wages, and it saves the carter the hill? I'll send everything that way. Does it want anything? Just to be told that it's a help? I could manage that, I suppose. I've never tried.</reply>
      </step>
      <change kind="supply"/>
      <change kind="value" who="other" by="10"/>
      <change kind="trait" id="curiosity" by="10"/>
      <thanks>I walk out on Fridays with the barrow. It has started keeping things back that it thinks I might like. Last week it was a birdcage.</thanks>
    </way>
  </plot>

  <plot id="the_horse_knew_the_way" conflict="shortage">
    <title>The Horse Knew the Way</title>
    <title>Old Noakes's Round</title>
    <ask>For twenty years Old Noakes brought me {$good} from {town(other)}, every Tuesday, asleep under a sack. I never had to say a word to him. Now the cart has stopped coming, and {full(other)} swears that it still sets out. Find out what has happened to Noakes.</ask>
    <ask voice="gossipy">No {$good} for a month! It's Old Noakes, the carter. Twenty years regular, never lifted his hat off his face, and now he sets out from {shop(other)} and doesn't arrive. I say there's a woman in it, out by {$farm}.</ask>
    <ask voice="weary">One thing in my life I never had to think about, and that was Old Noakes and the Tuesday cart from {shop(other)}. So of course it has stopped. I am out of {$good}, and I suppose I shall have to take an interest.</ask>
    <way label="I'll get the cart going again.">
      <step kind="fetch" thing="a hat, a coat and a bolster" at="farm" label="Wake the carter">
        <task>Look for the cart at {$farm}.</task>
        <reply>The cart is at the paddock rail, where the horse is leaning on a grey mare. You shake Noakes by the shoulder, and he comes apart. A note on the bolster says, Gone to my sister's, the horse knows. It is eleven years old.</reply>
      </step>
      <step kind="persuade" to="other" label="Your carter would like a colleague.">
        <task>Persuade {full(other)} to buy the grey mare, and run a pair.</task>
        <reply>Eleven years? I told that bolster about my operation. I gave it a long-service medal. Well, the horse has earned something, and it may as well be a wife. Put Noakes back on the seat, though. People like to see him.</reply>
      </step>
      <change kind="supply"/>
      <change kind="value" who="other" by="5"/>
      <thanks>On the stroke of Tuesday, two horses and Noakes. I took him out his tea as usual. I always did wonder why he let it go cold.</thanks>
    </way>
    <way label="You might try dealing with a person, awake.">
      <step kind="ask" count="2" near="other" label="When did you last speak to Noakes?">
        <task>Ask two people in {town(other)} about the carter.</task>
        <reply>Speak to? He has been a bolster for years. We thought your end knew.</reply>
        <reply>The horse retired last month. {first(other)} would take the load over in person, but has never been asked, and thinks {first(giver)} must be very grand.</reply>
        <reply>Twenty years those two have done business, and neither knows what the other looks like. {first(other)} imagines a beard.</reply>
      </step>
      <step from="gift"/>
      <step kind="deliver" to="other" thing="an invitation to Tuesday lunch" label="You are asked to come with the goods.">
        <task>Invite {full(other)} to bring the load over {him(other)}self.</task>
        <reply>Me? To {town(giver)}? I have written that address a thousand times, and never thought of it as a place where one could have lunch. I'll borrow a donkey.</reply>
      </step>
      <change kind="supply"/>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" who="other" id="travel" by="10"/>
      <thanks>{he(other)} was two hours late, and talked all afternoon, and had forgotten one of the boxes. It isn't the service we had from Noakes, but I find I look forward to it.</thanks>
    </way>
  </plot>

  <plot id="the_bad_penny" conflict="shortage">
    <title>Nailed to the Counter</title>
    <title>The Bad Penny</title>
    <ask>The only {$good} for miles must be had from {full(other)}, who won't serve my family. My great-grandfather passed a bad penny there, and it is still nailed to the counter with our name under it. I have offered a good one. {he(other)} says that isn't the point.</ask>
    <ask voice="florid">A curse lies on my house! My great-grandsire passed one false penny at {shop(other)}, and there it is nailed to this day, and not a scrap of {$good} may be sold to his seed. Lift it, I beg, by fair means or a claw hammer.</ask>
    <ask voice="blunt">Need {$good}. {full(other)} won't sell. Great-grandad's bad penny is nailed to the counter, and till it's off, we're barred. Get it off.</ask>
    <way label="Has anyone checked that it is bad?">
      <step kind="pickup" thing="a rubbing of a penny" from="other" label="May I take a rubbing?">
        <task>Examine the penny at {shop(other)}, in {town(other)}.</task>
        <reply>Rub away. A child could see it. The map on the back is the wrong shape: all in one piece, with no creases.</reply>
      </step>
      <step kind="visit" at="ruin" label="Compare the rubbing with the carving">
        <task>Compare the rubbing with the Surveyors' seal at {$ruin}.</task>
        <reply>They match, line for line. It is a flat penny, from before the Folding. Only three are known, and one would buy a street, provided that nobody had put a nail through it.</reply>
      </step>
      <step kind="deliver" to="other" thing="a valuation, with and without the hole" label="There is the matter of the change.">
        <task>Show {full(other)} what the penny was worth.</task>
        <reply>He bought a ha'porth of string with that? And we called him a crook, and got the hammer? Then we owe his family, let me see. I feel unwell. Would {first(giver)} take it in {$good}, weekly, for ever?</reply>
      </step>
      <change kind="supply"/>
      <change kind="value" by="10"/>
      <change kind="value" who="other" by="-5"/>
      <thanks>Poor Great-grandfather. He always said that he got it in a cracker. We have turned his picture round to face the room.</thanks>
    </way>
    <way label="No penny, no ban.">
      <step kind="sabotage" of="other" label="Draw the nail">
        <task>Get the penny off the woodwork at {shop(other)}.</task>
        <reply>The nail is much longer than you expected. As it comes out there is a creak, and one end of the bench sinks gently to the floor. It appears that the grudge was structural.</reply>
      </step>
      <step kind="make" item="nails" count="1" to="other" label="I happened to be passing with these.">
        <task>Make nails, and take them to {full(other)} with {first(giver)}'s sympathy.</task>
        <reply>From that family? After all we have said? And the penny has rolled off somewhere, so I have nothing to point at. It is very hard to keep it up without pointing. What was it that {he(giver)} wanted?</reply>
      </step>
      <change kind="supply"/>
      <change kind="value" who="other" by="-10"/>
      <change kind="trait" id="greed" by="10"/>
      <thanks>The first load is in. Is that the penny? Give it here. I shall put it towards the bill.</thanks>
    </way>
  </plot>

  <plot id="before_it_runs_out" conflict="shortage">
    <title>While Stocks Last</title>
    <title>A Word to the Wise</title>
    <ask>{full(other)} sends a load of {$good} to this town every month, and I never see any. {full(neighbour)} meets the cart at the bridge and buys the lot, with no earthly use for the stuff. I can't think what started it. Get me my share.</ask>
    <ask voice="gossipy">You'll never guess who has been buying up all the {$good} from {shop(other)}. {first(neighbour)}! Can't shut the bedroom door! And I'd only just been saying to {him(neighbour)} how one never knows. Do get some out of {him(neighbour)}, I'm down to scrapings.</ask>
    <ask voice="anxious">I always said that we'd run out of {$good}. I said it to everyone, for years, when there was plenty. And now {full(neighbour)} buys every load from {shop(other)} before it gets here, and I was right, and it's no comfort at all.</ask>
    <way label="I'll ask what it is all for.">
      <step kind="pickup" thing="a diary of warnings" from="neighbour" label="Why do you need so much?">
        <task>Ask {full(neighbour)} about the hoard.</task>
        <reply>There's going to be a shortage. I have it from someone in the trade. Look, I write down what {first(giver)} says, and every time I buy a load {he(giver)} says it has got worse. I am only just keeping ahead.</reply>
      </step>
      <step kind="deliver" to="giver" thing="a diary of warnings" label="I have traced the rumour to its source.">
        <task>Show the diary to {full(giver)}.</task>
        <reply>Can't last, mark my words, we shall all be sorry. But I say that about everything. It's just how I say good morning.</reply>
      </step>
      <step kind="persuade" to="neighbour" label="I am asked to tell you that things are looking up.">
        <task>Persuade {full(neighbour)} that it is safe to let the cart through.</task>
        <reply>{first(giver)} said that? Looking up? Then it must be true, it would half kill {him(giver)}. {he(giver)} can start on the stairs. I should like to see my bed by winter.</reply>
      </step>
      <change kind="supply"/>
      <change kind="tie" with="neighbour" as="friend"/>
      <change kind="mood" who="neighbour" by="15"/>
      <thanks>All I can use, and just across the way. It can't la... it is very nice. It is a nice morning.</thanks>
    </way>
    <way label="One rumour can be cured with another.">
      <step kind="ask" count="3" label="Have you heard about the glut? And about spoons?">
        <task>Let three people in {town(giver)} know that there is a glut of {$good}, and that spoons are getting scarce.</task>
        <reply>A glut? I'd better tell {first(neighbour)}. No, let me, I'd enjoy it.</reply>
        <reply>Now that you mention it, I had six and I can only find five.</reply>
        <reply>I heard that an hour ago, and it was forks too. You are behind the times.</reply>
      </step>
      <step kind="deliver" to="other" thing="a standing order" label="I think you are about to lose a customer.">
        <task>Take {first(giver)}'s order to {full(other)}, in {town(other)}.</task>
        <reply>I just have. Cancelled the lot, by runner, and asked if I knew anyone in cutlery. {first(giver)} can have the load, and welcome. I never liked selling to somebody who cried.</reply>
      </step>
      <change kind="supply"/>
      <change kind="value" who="neighbour" by="-15"/>
      <thanks>The cart came right to the door. I would offer you tea, but there isn't a spoon to be had in the town. Somebody should look into it.</thanks>
    </way>
  </plot>

  <plot id="the_same_crate" conflict="shortage" pays="blueprint">
    <title>The Crate That Goes Round</title>
    <title>Something in Hand</title>
    <ask>The guild's inspector likes to see a crate of {$good} in reserve, so {full(neighbour)}, {full(stranger)} and I have one between us, and pass it on ahead of him. Now I have really run out, and for the first time somebody needs to open it. Find whose turn it is.</ask>
    <ask voice="wry">On paper this district is rich in {$good}. It is one crate, which {first(neighbour)}, {first(stranger)} and I lend each other for inspections, and it has seen more of the country than I have. I now have the vulgar need to use some.</ask>
    <ask voice="precise">There is one reserve crate of {$good}, shown to the inspector in rotation by myself, {full(neighbour)} and {full(stranger)}. It has been counted ninety times. I am out of stock, and propose to take the unprecedented step of opening it.</ask>
    <way label="I'll fetch the crate, and we'll have the lid off.">
      <step kind="pickup" thing="a well-travelled crate" from="stranger" label="It is wanted for use.">
        <task>Collect the crate from {full(stranger)}, in {town(stranger)}.</task>
        <reply>Use? Is that wise? Only I did once borrow a very little, from underneath, and made up the weight. I expect it won't show.</reply>
      </step>
      <step kind="deliver" to="neighbour" thing="a well-travelled crate" label="You should be present for this.">
        <task>Open the crate before {full(neighbour)}, as a witness.</task>
        <reply>Three bricks. That one's mine, I'll be honest, and that is {first(stranger)}'s. So whose is the one wrapped in {first(giver)}'s old apron? Well! We had better club together and order some.</reply>
      </step>
      <step kind="deliver" to="other" thing="a joint order from three shops" label="Between them, it makes a cartload.">
        <task>Take the joint order to {full(other)}, in {town(other)}.</task>
        <reply>At last. I have wanted to run a cart that way for years, but the inspector's reports always said you were overflowing.</reply>
      </step>
      <change kind="supply"/>
      <change kind="tie" with="neighbour" as="friend"/>
      <change kind="tie" with="stranger" as="friend"/>
      <thanks>I had honestly forgotten about my brick. We are going to keep the crate going round, all the same. It's how we keep in touch.</thanks>
    </way>
    <way label="Let the inspector find the shelf bare.">
      <step kind="pickup" thing="an honest stock return" from="giver" label="Write down what you really have.">
        <task>Get a true return of stock from {full(giver)}.</task>
        <reply>None. It looks so naked. I suppose that they will take away my sign.</reply>
      </step>
      <step kind="deliver" to="hub" thing="an honest stock return" label="One of your shops has nothing in reserve.">
        <task>Take the return to {full(hub)}, at the guild's hub.</task>
        <reply>None? But that's what the inspection is for. If a shop has none, we send some. We have had a fund for it for thirty years, and never a claim. The inspector did say it was odd that every crate had the same knot-hole.</reply>
      </step>
      <step kind="fetch" item="lack" count="1" label="This is from the guild, on account.">
        <task>Bring {full(giver)} the first of the guild's {$good}.</task>
        <reply>They send some? That is all that happens? I once carried that crate through a river, at night, on my head.</reply>
      </step>
      <change kind="supply"/>
      <change kind="loyalty" to="own" by="20"/>
      <change kind="mood" who="neighbour" by="-5"/>
      <thanks>Monthly, then, and paid for. {first(neighbour)} will say that I have spoiled it for everyone, and put in a claim.</thanks>
    </way>
  </plot>
</game>
