<game>
  <plot id="only_came_in_to_say" conflict="hated_job">
    <title>I Only Came In to Say</title>
    <title>You Must Be the New One</title>
    <ask>Eight years ago I stepped into {shop(giver)} with a message. {full(other)} said, you must be the new one, and handed me an apron, and there has not been a gap in the conversation since. I never wanted to be a(n) {job(giver)}. Get me out, or at least get me asked.</ask>
    <ask voice="anxious">I don't really work here. I only came in with a message, and {full(other)} thought I had come about the job, and it seemed rude to say. That was eight years ago. Somewhere there is a real {job(giver)}, and I have had all their wages.</ask>
    <ask voice="wry">People ask what drew me to the life of a(n) {job(giver)}. I came in with a message, and was standing near an apron. After eight years I feel that {full(other)} might be told.</ask>
    <way label="I'll find you a job on purpose, and pass the message on.">
      <step kind="post" label="Would you take someone who means to come?">
        <task>Find a shop that will take {first(giver)} on.</task>
        <reply>Eight years, out of politeness? I can use that. I shall ask {him(giver)} twice whether {he(giver)} wants it, and leave a good long pause.</reply>
      </step>
      <step kind="deliver" to="other" thing="an eight-year-old message" label="This is what it was about.">
        <task>Take the original message to {full(other)}.</task>
        <reply>Sorry, cannot take the job after all, am sending this by a passer-by. Oh. Oh dear. And I have told so many people that I can always spot a born {job(giver)}.</reply>
      </step>
      <change kind="move"/>
      <change kind="trait" id="defiance" by="10"/>
      <thanks>{shop(employer)}, and I chose it. I shall go as soon as I have finished what I was doing that morning. I believe I was on my way to buy eggs.</thanks>
    </way>
    <way label="You never had an interview. Let's see if you pass.">
      <step kind="pickup" thing="a list of questions for applicants" from="other" label="There was never an interview.">
        <task>Get {full(other)} to hold the interview, eight years late.</task>
        <reply>I know there wasn't. I knew by noon. But {he(giver)} had put the whole back room straight by then, and I didn't dare leave a gap. Here are the questions. {he(giver)} can say no, I suppose. That is what I was afraid of.</reply>
      </step>
      <step kind="fetch" item="paper" count="1" label="Question four is what you would change.">
        <task>Bring {full(giver)} the questions, and paper for the answers.</task>
        <reply>What would I change? Am I allowed both sides? Don't go, I may want another sheet.</reply>
      </step>
      <step kind="persuade" to="other" label="The candidate has some conditions.">
        <task>Persuade {full(other)} to meet the candidate's terms.</task>
        <reply>Thirty-one conditions, and I can't fault one. Please say that we have seen a very strong field, and should like to offer {him(giver)} the position.</reply>
      </step>
      <change kind="content"/>
      <change kind="value" by="5"/>
      <thanks>I got it! I said that I would need a night to think it over, and I walked about all night being wanted. It is a different apron altogether.</thanks>
    </way>
  </plot>

  <plot id="unsackable" conflict="hated_job">
    <title>Grounds for Dismissal</title>
    <title>A Breath of Fresh Air</title>
    <ask>My articles say that I can be sacked, but I can't resign. So since spring I have been telling the customers exactly what I think. Takings are up by a fifth, and {full(other)} has given me a ham. I can't stand this work, and I don't know how to be any worse at it.</ask>
    <ask voice="blunt">Can't resign, it's in my articles. Got to be sacked. I've been rude to every customer since spring and {full(other)} gave me a ham. Help.</ask>
    <ask voice="weary">Nobody tells you how tiring it is, trying to be dismissed. My articles allow no other way out. I get up early to be late, I insult the customers till I'm hoarse, and {full(other)} says that I am a breath of fresh air.</ask>
    <way label="I'll do something dreadful, and you can have the blame.">
      <step from="mischief"/>
      <step kind="persuade" to="other" label="Guess who was behind that. Surely it's the sack?">
        <task>Lay the blame on {first(giver)}, and persuade {full(other)} to dismiss {him(giver)}.</task>
        <reply>Sack {him(giver)}? But {he(giver)} has got other people in to help now. That's management. Oh, is that what it has all been for? Poor soul. Very well, never darken my door. Have I said it right?</reply>
      </step>
      <step kind="post" label="I have someone who was dismissed with distinction.">
        <task>Find a shop that will take {first(giver)} on, in spite of everything.</task>
        <reply>The one who told the magistrate about his breath? I've been hoping {he(giver)} would come free.</reply>
      </step>
      <change kind="move"/>
      <change kind="mood" who="other" by="-10"/>
      <thanks>Sacked! In disgrace! I mean to be perfectly charming at {shop(employer)}, and I only hope they won't be disappointed.</thanks>
    </way>
    <way label="Why on earth do the customers like it?">
      <step kind="ask" count="3" label="Why do you go there to be insulted?">
        <task>Ask three people in {town(giver)} what {first(giver)} said to them.</task>
        <reply>That I didn't need it and couldn't afford it. I didn't, and I couldn't. I won't shop anywhere else now.</reply>
        <reply>That I looked like death and should see somebody. It was my gall bladder. I send a card every month.</reply>
        <reply>That my intended was a wet sack. Everyone else had just said how nice. I got the deposit back on the hall.</reply>
      </step>
      <step kind="deliver" to="other" thing="three testimonials" label="You have the wrong person doing the wrong half.">
        <task>Show {full(other)} what the customers come for.</task>
        <reply>Then it's a waste to have {him(giver)} doing anything else after lunch. {he(giver)} shall have a chair by the door, and a card saying Opinions.</reply>
      </step>
      <change kind="content"/>
      <change kind="value" by="10"/>
      <change kind="trait" id="temper" by="-10"/>
      <thanks>A chair. It seems that it wasn't the work I hated, it was saying certainly, madam. That scarf does nothing for you, by the way. No charge.</thanks>
    </way>
  </plot>

  <plot id="five_generations" conflict="hated_job">
    <title>In the Blood</title>
    <title>The Family Calling</title>
    <ask>There has been a(n) {job(giver)} in our family for five generations, and this time it is me. I loathe it. But my {bond(kin)} {first(kin)} keeps the founder's daybook wrapped in a cloth, and I can't be the one who breaks the line. Is there any way round five dead people?</ask>
    <ask voice="grand">I am the fifth {job(giver)} of my line, and the first to detest it. My {bond(kin)} {first(kin)} guards the ancestral daybook, and would never survive the news. Find out what the dynasty will bear.</ask>
    <ask voice="anxious">It skipped me. Five generations, each a born {job(giver)}, and I feel sick every Sunday night. {first(kin)} has the family daybook and talks about it in a special voice. What would they all say?</ask>
    <way label="Let's see what your ancestors really thought.">
      <step kind="pickup" thing="the family daybook" from="kin" label="May I borrow the daybook?">
        <task>Borrow the daybook from {full(kin)}.</task>
        <reply>Clean hands, please. No, I have never opened it. One doesn't read it, one has it.</reply>
      </step>
      <step kind="deliver" to="giver" thing="the family daybook" label="Start at page one.">
        <task>Read the daybook with {full(giver)}.</task>
        <reply>Took this on for a fortnight, until something turns up. And here's her son: Loathe it, but it would kill Mother. And his daughter has just drawn a scream. All of them! Every one!</reply>
      </step>
      <step kind="post" label="A family has been waiting for something to turn up.">
        <task>Find {first(giver)} the thing that never turned up.</task>
        <reply>No experience of our sort of work, going back a century and a half? Then there will be no bad habits. Send {him(giver)} along.</reply>
      </step>
      <change kind="move"/>
      <change kind="mood" who="kin" by="-5"/>
      <thanks>I have written the last entry: Something turned up, {shop(employer)}. It was a long fortnight, but we got through it as a family.</thanks>
    </way>
    <way label="Perhaps you are doing it their way, and not yours.">
      <step kind="pickup" thing="the founder's gloves" from="kin" label="What else was handed down?">
        <task>Ask {full(kin)} how the family method began.</task>
        <reply>From the founder, exactly, every movement. These were her gloves, and you can see the wear. All on the left. Yes, and she stood four foot nine. Why?</reply>
      </step>
      <step kind="make" item="planks" count="2" to="other" label="Everything needs to go up, and to the right.">
        <task>Make two lots of planks, and take them to {full(other)} to rebuild {first(giver)}'s corner.</task>
        <reply>Do you mean that all that crouching and reaching across isn't part of it? I have been bringing visitors to watch.</reply>
      </step>
      <change kind="content"/>
      <change kind="tie" with="kin" as="friend"/>
      <thanks>I did a whole day standing up, with my right hand, and it's easy. It's even rather interesting. We thought that backache was what a vocation felt like.</thanks>
    </way>
  </plot>

  <plot id="is_anybody_there" conflict="hated_job" pays="blueprint">
    <title>Is Anybody There</title>
    <title>The Back of the Docket</title>
    <ask>I do my bit, it goes out of the door, and I never hear of it again. For two years I have been tucking a slip into every parcel for {town(stranger)}, saying Is anybody there? Not a word. Find out if there is any point in me, or find me work where I can see the other end.</ask>
    <ask voice="dreamy">I sometimes think there is no {town(stranger)}, and the cart just tips our parcels off the edge of the map. I put a little slip in each one, asking if anybody is there. Two years, and nobody is. It makes it so hard to be a(n) {job(giver)}.</ask>
    <ask voice="precise">I have enclosed one hundred and four slips in our parcels to {town(stranger)}, each reading Is anybody there? I have had no replies. I conclude that my work is pointless, but I should like that checked.</ask>
    <way label="I'll follow a parcel.">
      <step kind="pickup" thing="a receipt with writing on the back" from="stranger" label="Is anybody there?">
        <task>Call on {full(stranger)} in {town(stranger)}, who gets the parcels.</task>
        <reply>Yes! I keep saying so! Every week, on the back of the receipt. I have told that person things I haven't told my own family, and all I ever get is the same question. Here is this week's.</reply>
      </step>
      <step kind="pickup" thing="a spike of old receipts" from="other" label="What do you do with the receipts?">
        <task>Ask {full(other)} where the receipts go.</task>
        <reply>On the spike, face up, like anyone. Backs? I didn't know that they had backs.</reply>
      </step>
      <change kind="content"/>
      <change kind="tie" with="stranger" as="friend"/>
      <thanks>Two years of letters, each with a hole through the middle. {first(stranger)} can tell which parcels are mine by the knot, and opens them last, for a treat. Excuse me, I have one to do, and I want it to be nice.</thanks>
    </way>
    <way label="You need work with a face at the end of it.">
      <step kind="post" in="town" label="Do your people get to see the customers?">
        <task>Find {first(giver)} another place in {town(giver)}.</task>
        <reply>See them? We can't get rid of them. They stand there and tell you how it's going. {first(giver)} is welcome to the lot.</reply>
      </step>
      <step kind="deliver" to="stranger" thing="a last slip" label="There won't be any more of these.">
        <task>Take {first(giver)}'s last slip to {full(stranger)} in {town(stranger)}.</task>
        <reply>Never mind, it says. So it was a person? I thought it was the cellar, asking. I have had it blessed twice, and I sleep at my cousin's.</reply>
      </step>
      <change kind="move"/>
      <change kind="mood" who="stranger" by="15"/>
      <thanks>Blessed twice! So I did have an effect on somebody. I shall go to {shop(employer)} with my head up.</thanks>
    </way>
  </plot>

  <plot id="the_great_hobday" conflict="hated_job">
    <title>Hobday Never Did</title>
    <title>A Hard Act to Follow</title>
    <ask>Before me, the {job(giver)} here was somebody called Hobday. Hobday never dropped things. Hobday sang. I hear it from {full(other)} ten times a day, and I have come to hate the work, the shop and the letter H. Find out how Hobday did it, or get me somewhere that Hobday has never been.</ask>
    <ask voice="florid">I toil in the shadow of a colossus, and its name is Hobday! Hobday, who had my place before me, whom {full(other)} mourns hourly, whose very sweepings were neat! Bring me the secret, or bear me away.</ask>
    <ask voice="gossipy">Has {full(other)} told you about Hobday yet? Give it a minute. Hobday had my job, and was perfect, and I am sick of the whole trade because of it. Retired to {$farm}, they say, and nobody ever visits, which I call odd.</ask>
    <way label="I'll go and sit at Hobday's feet.">
      <step kind="fetch" thing="Hobday's letter of dismissal" at="farm" label="Speak to the figure in the deckchair">
        <task>Look for Hobday at {$farm}.</task>
        <reply>Hobday gets up to greet you, and knocks over the table, the tea and a goose. Asked for the secret, Hobday looks puzzled, and pulls out a letter that has been stopping a draught.</reply>
      </step>
      <step kind="deliver" to="other" thing="Hobday's letter of dismissal" label="Is this your handwriting?">
        <task>Show the letter to {full(other)}.</task>
        <reply>The worst {job(giver)} I ever had, and not a patch on Tibbs. Did I put that? I did. I never seem to like people until they have gone. I had better try it on {first(giver)} now, while {he(giver)} is here. It will feel very peculiar.</reply>
      </step>
      <change kind="content"/>
      <change kind="trait" who="other" id="fellowship" by="15"/>
      <thanks>{first(other)} came up behind me today and said, that was good, that, what you just did. I dropped it, of course. Just like Hobday.</thanks>
    </way>
    <way label="There must be one shop that hasn't heard of Hobday.">
      <step kind="post" label="Does the name Hobday mean anything to you?">
        <task>Find a shop that will take {first(giver)} on.</task>
        <reply>Is it a holiday? No? Then no. Our last one ate the string and left in the night, so {first(giver)} has only to turn up.</reply>
      </step>
      <step kind="deliver" to="other" thing="a folded apron" label="You are losing another one.">
        <task>Return {first(giver)}'s apron to {full(other)}.</task>
        <reply>Going? Look how it's folded. Nobody ever folded an apron like {first(giver)}. Those were the great days, and we didn't know it. I pity whoever comes next.</reply>
      </step>
      <change kind="move"/>
      <change kind="trait" id="vanity" by="10"/>
      <thanks>I hear that I used to sing. I shall leave a note in the drawer for the next one, and then I am off to {shop(employer)} to be ordinary.</thanks>
    </way>
  </plot>

  <plot id="a_wisp_of_ones_own" conflict="hated_job" pays="blueprint">
    <title>Not Dead, Only at Work</title>
    <title>A Wisp of One's Own</title>
    <ask>A carter tells me there is a wisp at {$ruin} with my walk. Wisps are errands that were never finished, and I thought one had to be dead. I know this job has taken something out of me, but I didn't expect it to be seen. Would you go and look?</ask>
    <ask voice="wry">I have always said that being a(n) {job(giver)} would be the death of me, and now I gather that I am haunting {$ruin}. There's a wisp there with my stoop. It seems to get out more than I do, and I should like to know what it's for.</ask>
    <ask voice="weary">They say one of the wisps at {$ruin} is mine. Something I set out to do, I suppose, before this job closed over my head. I can't think what, and I am too tired to go and ask it.</ask>
    <way label="I'll lay it, and bring back what it was carrying.">
      <step kind="clear" label="Stand in the wisp's way">
        <task>Lay the wisps at {$ruin}.</task>
        <reply>The last wisp has {first(giver)}'s walk, but younger. It goes up to a door that isn't there, lifts a hand to knock, and thinks that tomorrow would do. You knock for it. It drops a card, and goes out.</reply>
      </step>
      <step kind="post" label="I am calling about a vacancy. It was some time ago.">
        <task>The card says Ask if they need anyone. Finish the errand, at any shop with room for {first(giver)}.</task>
        <reply>We do, as it happens. We generally do. {he(giver)} had only to ask.</reply>
      </step>
      <change kind="move"/>
      <thanks>I remember. I had washed my neck specially. I got as far as the step, and thought, I'll just stay on until the busy time is over. {shop(employer)}! I shall walk straight in.</thanks>
    </way>
    <way label="Leave it be. I'll see what it has that you haven't.">
      <step kind="visit" at="ruin" label="Watch from behind a pillar">
        <task>Watch the wisp at {$ruin}.</task>
        <reply>It is doing the work of a(n) {job(giver)}, in the air, slowly, with a flourish at the end. Then it stands back and looks. You have never seen {first(giver)} stand back. The errand seems to be to do one properly.</reply>
      </step>
      <step kind="ask" count="2" label="When did the flourish stop?">
        <task>Ask two people in {town(giver)} what {first(giver)} was like at the start.</task>
        <reply>Keen as mustard. Then {first(other)} got that egg-timer.</reply>
        <reply>Children used to watch at the window. But it was all four minutes a job after the timer came, and no time for the twiddle.</reply>
        <reply>The timer? It came free with some eggs. I don't believe {first(other)} ever meant anything by it.</reply>
      </step>
      <step kind="persuade" to="other" label="Could the egg-timer go back to eggs?">
        <task>Persuade {full(other)} to let {first(giver)} take {his(giver)} time.</task>
        <reply>I only turn it over because I like to watch the sand. Has {he(giver)} been racing it? For six years? I'll take it home tonight.</reply>
      </step>
      <change kind="content"/>
      <change kind="value" by="5"/>
      <thanks>I took nine minutes over one thing this morning, and something came in at the window and went down the back of my neck, quite warm. The carter says they are one short at {$ruin}.</thanks>
    </way>
  </plot>

  <plot id="after_you" conflict="hated_job" if="trait(giver, fellowship) gt 30">
    <title>After You</title>
    <title>Staying for {first(colleague)}</title>
    <ask>I would have left {shop(giver)} years ago, but I can't abandon {full(colleague)}, who loves the place and would never manage alone. So I go in every day and look cheerful, and it is wearing through. Would you find out, gently, whether I could be spared?</ask>
    <ask voice="warm">Dear {first(colleague)} is so happy at {shop(giver)}, and whistles all day, and I whistle back so as not to spoil it. I hate every minute, my love. See if anything can be done that won't hurt {him(colleague)}.</ask>
    <ask voice="blunt">Hate the job. Only stay for {full(colleague)}, who'd be lost without me. Sound {him(colleague)} out. Don't say I asked.</ask>
    <way label="I'll break it gently, and find you a place.">
      <step kind="pickup" thing="a list of vacancies, much folded" from="colleague" label="Suppose somebody here were to leave.">
        <task>Sound out {full(colleague)}.</task>
        <reply>Who told you? I'd never do it. It would break {first(giver)}'s heart, {he(giver)} lives for this place. I only keep the list to look at. What? {he(giver)} what? But the whistling!</reply>
      </step>
      <step kind="post" label="Are you still on this list?">
        <task>Find a shop that will take {first(giver)} on.</task>
        <reply>There's room for one. I've had a note from {first(colleague)} to say that {first(giver)} must have it, and one from {first(giver)} to say the opposite. I have tossed a coin, or we'd be here till spring.</reply>
      </step>
      <change kind="move"/>
      <change kind="tie" with="colleague" as="friend"/>
      <change kind="trait" who="colleague" id="defiance" by="15"/>
      <thanks>Six years, each of us holding the door for the other. I go to {shop(employer)}, and {first(colleague)} says that with nobody to be brave for, {he(colleague)} is going to start complaining.</thanks>
    </way>
    <way label="Which part do you hate? I'll compare notes.">
      <step kind="pickup" thing="a list of hated chores" from="colleague" label="What is the worst of your day?">
        <task>Ask {full(colleague)} which parts of the work {he(colleague)} could do without.</task>
        <reply>The counting and the locking up. I grab them first, so that {first(giver)} can have the nice jobs, like the yard and the complaints. I'd give anything for a day in that yard.</reply>
      </step>
      <step kind="persuade" to="other" label="They have each been hogging the other's favourite.">
        <task>{first(giver)} longs to count and lock up. Persuade {full(other)} to let the two change over.</task>
        <reply>I did wonder why they raced each other to the jobs that made them cry. Let them swap. Will it stop the whistling? Then let them swap today.</reply>
      </step>
      <change kind="content"/>
      <change kind="content" who="colleague"/>
      <change kind="mood" who="other" by="10"/>
      <thanks>I counted everything, and then I locked it up. Bliss. We have agreed to be much less considerate in future.</thanks>
    </way>
  </plot>
</game>
