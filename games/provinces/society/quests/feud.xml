<game>
  <plot id="feud_missing_rung" conflict="feud">
    <title>One Rung Short</title>
    <title>The Ladder</title>
    <ask>Nine years ago I lent {full(other)} a ladder of twelve rungs, and it came back with eleven. {he(other)} says that it always had eleven. I tread on that gap every time I go up, and I want the matter closed, with the rung or without it.</ask>
    <ask voice="precise">The ladder went to {full(other)} with twelve rungs and returned with eleven. I have raised this on two hundred and six occasions. I should like either the rung or an ending.</ask>
    <ask voice="blunt">{full(other)} owes me a rung. Had it out of my ladder nine years ago and lied. Settle it, before I break my neck.</ask>
    <way label="I'll find out where the rung went.">
      <step kind="ask" count="2" near="other" label="Do you know anything about a rung?">
        <task>Ask two people in {town(other)} about the missing rung.</task>
        <reply>Nine years ago? That was when {first(other)} came home from {$farm} with a limp, and wouldn't say why.</reply>
        <reply>There was a child stuck on the barn roof at {$farm} that year. Somebody fetched her down, and came the last part rather fast.</reply>
        <reply>All I know is that {first(other)} won't go up so much as a stool now, and can't hear {$farm} mentioned.</reply>
      </step>
      <step kind="fetch" thing="a snapped rung" at="farm" label="Look behind the barn">
        <task>Search {$farm} for the rung.</task>
        <reply>It hangs on a nail, in two halves, with a child's ribbon round it. The wood is rotten right through. Whoever owned that ladder had no business lending it.</reply>
      </step>
      <step kind="deliver" to="other" thing="a snapped rung" label="It was rotten, wasn't it?">
        <task>Show the rung to {full(other)}.</task>
        <reply>Like cheese. I was six weeks in bed. But {first(giver)} was so proud of that ladder, and would never have got over nearly killing me. It seemed kinder to be a thief.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="temper" by="-15"/>
      <thanks>Rotten. And I have been calling {him(other)} names for nine years, from the top of it. I am going round there now, and I shall carry things for {him(other)} until further notice.</thanks>
    </way>
    <way label="I'll make a rung, and say who sent it.">
      <step kind="make" item="planks" count="1" label="This comes with an apology.">
        <task>Make planks for a new rung at a workbench, and bring them to {full(giver)}.</task>
        <reply>From {first(other)}? So {he(other)} admits it! I must tell everyone. I must tell some of them twice.</reply>
      </step>
      <change kind="tie" with="other" as="none"/>
      <change kind="mood" who="other" by="-15"/>
      <thanks>Twelve rungs, and a confession. I dare say {first(other)} will go about denying that too, but I can afford to be large about
        it.</thanks>
    </way>
  </plot>

  <plot id="feud_early_eulogy" conflict="feud" pays="blueprint">
    <title>The Late {first(giver)}</title>
    <title>Punctual and Clean</title>
    <ask>When I had the fever, {full(other)} was asked to get a few words ready for my funeral. I recovered, and I have seen them. They say that I was punctual and clean. I want something better out of {him(other)}, or I want to get even.</ask>
    <ask voice="florid">I lay at death's door, and {full(other)} took up the pen to mourn me, and what flowed forth? Punctual and clean! I rose from my bed on the strength of it. Get me a worthier lament, or get me revenge.</ask>
    <ask voice="wry">I had the bad taste to survive my own funeral address. {full(other)} wrote it, and it runs, in full, punctual and clean. We have not been civil since, and I should like it revised or repaid.</ask>
    <way label="There may have been a longer draft.">
      <step kind="pickup" thing="a bundle of spoiled drafts" from="innkeeper" label="Was the address written here?">
        <task>Ask {full(innkeeper)}, who ordered the address, what else was written.</task>
        <reply>At that table, all one night. I kept the spoiled sheets for spills and then hadn't the heart. Fourteen of them, and the ink has run on every one, and my roof doesn't leak.</reply>
      </step>
      <step kind="persuade" to="other" label="These ought to be read while there is time.">
        <task>Persuade {full(other)} to let {first(giver)} read the drafts.</task>
        <reply>Punctual and clean was all I could get through aloud. Oh, let {him(giver)} see them. Not page nine. No, all right, page nine.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="other" by="10"/>
      <thanks>I have read page nine. I didn't know that anyone had noticed that about me. It seems a pity that one generally has to be dead.</thanks>
    </way>
    <way label="Write one back, and I'll pass it round.">
      <step kind="fetch" item="ink" count="1" label="Ink. Do your worst.">
        <task>Bring {full(giver)} some ink.</task>
        <reply>Here lies {full(other)}, who was often present. There. I have never been so happy with anything.</reply>
      </step>
      <step kind="deliver" to="innkeeper neighbour other" thing="a very short obituary" label="Some sad news, in advance.">
        <task>Take a copy of the obituary to {full(them)}.</task>
        <reply>Often present. Well, it can't be called untrue, and it will never be forgotten.</reply>
        <reply>Is that all? I have turned it over, and that is all. Dear me.</reply>
      </step>
      <change kind="tie" with="other" as="none"/>
      <change kind="mood" who="other" by="-20"/>
      <change kind="tie" who="other" with="innkeeper" as="rival"/>
      <thanks>We are quits, and I feel nothing about {him(other)} at all. {first(innkeeper)} has pinned it over the bar, so {first(other)} has somebody new not to speak to.</thanks>
    </way>
  </plot>

  <plot id="feud_shared_tortoise" conflict="feud">
    <title>Alternate Weeks</title>
    <title>The Widow's Tortoise</title>
    <ask>An old widow left her tortoise to {full(other)} and me, week and week about. I call him Captain, {first(other)} calls him Mildred, and we hand him over in silence. Now he has walked off, and each of us blames the other. Find him, and settle whose he is.</ask>
    <ask voice="anxious">The tortoise has gone, and it was on a changeover day, so {full(other)} says it's my fault and I say it's {his(other)}. We were left him jointly, you see, and have fought ever since. He has had three weeks' start and could be anywhere within a mile. Please find him, and stop all this.</ask>
    <ask voice="grand">I am joint heir, with {full(other)}, to a tortoise. The arrangement has been one long war, and now the estate has absconded. Recover it, and let there be a final settlement.</ask>
    <way label="I'll find him, and you can both be there.">
      <step kind="fetch" thing="a tortoise" at="farm" label="Part the lettuces">
        <task>Look for the tortoise at {$farm}.</task>
        <reply>The tortoise is behind the cold frame, filling in a hole. There are two eggs in it. On the question of names, {first(other)} appears to have been right.</reply>
      </step>
      <step kind="deliver" to="other" thing="a tortoise and two eggs" label="Congratulations.">
        <task>Take the tortoise and her eggs to {full(other)}.</task>
        <reply>Mildred! You clever girl. They'll need watching day and night, and I can't do both. Ask {first(giver)} if {he(giver)} would take nights. Say that one of them can be Captain.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <thanks>Nights! I shall bring a flask. It is hard to keep up a quarrel with someone when you are both going to be grandparents.</thanks>
    </way>
    <way label="I'll have the will read in your favour.">
      <step kind="persuade" to="neighbour" label="You witnessed the will. Think back.">
        <task>Persuade {full(neighbour)}, who witnessed the will, to remember it in {first(giver)}'s favour.</task>
        <reply>She did say {first(giver)}'s name first. It may have been the alphabet. But I'll swear to it, if it will get me some peace.</reply>
      </step>
      <step kind="fetch" thing="a tortoise" at="farm" label="Pick up the tortoise">
        <task>Fetch the tortoise from {$farm}.</task>
        <reply>The tortoise is making for the horizon with everything it has. You stroll after it.</reply>
      </step>
      <change kind="tie" with="other" as="none"/>
      <change kind="tie" who="other" with="neighbour" as="rival"/>
      <change kind="mood" who="other" by="-15"/>
      <thanks>Mine, every week of the year, and I need never see {first(other)} again. Somebody has left a dandelion on the step. I shall not enquire.</thanks>
    </way>
  </plot>

  <plot id="feud_forgotten_cause" conflict="feud">
    <title>Whatever It Was</title>
    <title>The Original Offence</title>
    <ask>{full(other)} has sent word that {he(other)} will forgive me as soon as I say what I am sorry for. I would, gladly, but I have forgotten. It was eleven years ago, and I think there was a bucket in it. Find out, or get me off somehow.</ask>
    <ask voice="weary">Eleven years I have been at daggers with {full(other)}, and it is like keeping a horse. I can have peace if I apologise for the particular thing. I don't remember the particular thing. Help me.</ask>
    <ask voice="gossipy">Now, I can tell you what everybody else in {town(giver)} fell out about, but my own business with {full(other)} has clean gone. And {he(other)} won't make up until I name it! Do find out what I did. I hope it was good.</ask>
    <way label="Somebody must remember.">
      <step kind="ask" count="3" label="How did that quarrel begin?">
        <task>Ask three people in {town(giver)} how the feud began.</task>
        <reply>It was over a hedge. Or a hymn. I had it from {first(innkeeper)}.</reply>
        <reply>Something one of them said about the other's ears. {first(innkeeper)} told me, the same week that the betting started.</reply>
        <reply>I don't know, but I have fourpence on it lasting till spring. {first(innkeeper)} keeps the book.</reply>
        <reply>I never heard either of them say a thing. It was always {first(innkeeper)} who passed it on.</reply>
      </step>
      <step kind="pickup" thing="a betting book" from="innkeeper" label="I'd like to see the book.">
        <task>Get the betting book from {full(innkeeper)}.</task>
        <reply>It was a slow winter. I only told each of them that I wouldn't repeat what the other had said. They did the rest themselves, and it paid for the roof.</reply>
      </step>
      <step kind="deliver" to="other" thing="a betting book" label="Nobody did anything.">
        <task>Show the betting book to {full(other)}.</task>
        <reply>Nothing? I only asked {first(giver)} to name it because I couldn't remember either. Eleven years! And look at the odds {first(innkeeper)} was giving on me.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="tie" with="innkeeper" as="rival"/>
      <change kind="value" who="innkeeper" by="-10"/>
      <thanks>{first(other)} and I are having supper together on Friday, to discuss {first(innkeeper)}. It is so nice to have an interest in common.</thanks>
    </way>
    <way label="Apologise for everything. It must be in there.">
      <step kind="fetch" item="paper" count="2" label="Begin at the beginning.">
        <task>Bring {full(giver)} two lots of paper for a general confession.</task>
        <reply>Item, the bucket. Item, my tone, throughout. Goodness, it mounts up. I had thought of myself as rather nice.</reply>
      </step>
      <step kind="deliver" to="other" thing="a list of ninety apologies" label="It is one of these.">
        <task>Take the list to {full(other)}.</task>
        <reply>Ah, yes. It was, er, this one. Forty. Certainly. Tell {first(giver)} that it is forgiven. Wait, what is this at sixty-two, about my marrow?</reply>
      </step>
      <change kind="tie" with="other" as="none"/>
      <change kind="trait" id="vanity" by="-15"/>
      <change kind="mood" who="other" by="-5"/>
      <thanks>Forty! Fancy minding that. Well, we are on nodding terms, and I gather the marrow will blow over.</thanks>
    </way>
  </plot>

  <plot id="feud_by_presents" conflict="feud">
    <title>With Compliments</title>
    <title>The War of the Presents</title>
    <ask>{full(other)} once gave me a jar of plums, in a certain tone. I replied with a cheese. It has gone on from there, and last week {he(other)} sent me a harp. I can't afford to hate {him(other)} any longer, so help me win or help me stop.</ask>
    <ask voice="wry">Other people's enemies break their windows. Mine is {full(other)}, and sends presents, each a little better than my last. I am one harp behind and living on turnips. End it, in whichever direction you like.</ask>
    <ask voice="grand">I will not be out-given by {full(other)}. Unhappily {he(other)} has now sent a harp, and I have sold most of the chairs. Find me a gift that cannot be answered, or a peace that I can be seen in.</ask>
    <way label="We'll send something unanswerable.">
      <step kind="fetch" thing="a Surveyor's brass plumb" at="ruin" label="Lift down the plumb">
        <task>Find something beyond price at {$ruin}.</task>
        <reply>A brass plumb hangs from a broken arch, a little sideways, towards where down was before the map was folded. There can't be another in the province.</reply>
      </step>
      <step kind="deliver" to="other" thing="a Surveyor's brass plumb" label="Just a little something.">
        <task>Present the plumb to {full(other)}.</task>
        <reply>How kind. How very, very kind. I have already borrowed against next year for the harp. Tell {first(giver)} that I have nothing to send but thanks, and I hope {he(giver)} chokes on them.</reply>
      </step>
      <change kind="tie" with="other" as="none"/>
      <change kind="mood" who="other" by="-20"/>
      <change kind="trait" id="vanity" by="10"/>
      <thanks>Just thanks? With nothing round it? Then I have won. I should sit down, if there were anywhere.</thanks>
    </way>
    <way label="Ask for something instead.">
      <step kind="persuade" to="other" label="Could you spare a cup of salt?">
        <task>Persuade {full(other)} that {first(giver)} truly needs to borrow some salt.</task>
        <reply>Needs something? From me? That is surrender, you know. I'd be glad to, only I haven't any. I haven't had salt since the harp. Don't tell {him(giver)}.</reply>
      </step>
      <step kind="fetch" item="salt" count="1" to="other" label="Then lend this.">
        <task>Slip {full(other)} some salt to lend.</task>
        <reply>You are a decent creature. I'll take it round myself. They were only plums, you know. I had a cold, that was all the tone was.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="luxury" by="-10"/>
      <thanks>{first(other)} brought the salt and stayed for turnips. We are selling the harp and going halves.</thanks>
    </way>
    <way label="Send everything to the pawnshop, and say so.">
      <step kind="deliver" to="neighbour other" thing="a notice of sale" label="Everything must go.">
        <task>Take notice of the sale of {first(other)}'s presents to {full(them)}.</task>
        <reply>All of it, and the harp? With the little cards still on? Well, nobody will send another after that.</reply>
        <reply>A public sale. That is the rudest thing I ever heard of, and I suppose it is a relief.</reply>
      </step>
      <change kind="tie" with="other" as="none"/>
      <change kind="value" by="10"/>
      <change kind="tie" who="other" with="neighbour" as="rival"/>
      <thanks>I am solvent. {first(neighbour)} bought the harp and plays it with the window open, and {first(other)} has transferred all {his(other)} feelings there.</thanks>
    </way>
  </plot>

  <plot id="feud_catchy_song" conflict="feud" if="not same_shop(other)">
    <title>The One with the Duck</title>
    <title>Eight Verses and a Chorus</title>
    <ask>I fell in a pond once, and {full(other)} made a song of it. It has eight verses and a part where everybody quacks. Yesterday I caught myself humming it. I want it stopped, or answered.</ask>
    <ask voice="blunt">You've heard the duck song. I'm who it's about, and {full(other)} wrote it. Shut it up or pay {him(other)} out.</ask>
    <ask voice="dreamy">Sometimes I think I shall be dead a hundred years, and children will still be quacking about the day I fell in the pond. {full(other)} made that song, and works to it all day long. I should so like to be remembered for something else, or to have {him(other)} look silly too.</ask>
    <way label="Let the songwriter have an accident worth singing.">
      <step kind="sabotage" of="other" label="Slacken the bench legs">
        <task>Tamper with the workbench at {shop(other)}.</task>
        <reply>You ease out two pegs and set a pail of whitewash on the far end. It will hold until somebody thumps the bench, as one does at the chorus.</reply>
      </step>
      <step kind="deliver" to="innkeeper stranger" thing="a ballad about whitewash" label="New words to an old tune.">
        <task>Take {first(giver)}'s new ballad to {full(them)}.</task>
        <reply>Oh, this is better than the duck. There's a bit where you all stamp.</reply>
        <reply>White as a bride from the crown to the boot! I shall have that by heart by tonight.</reply>
      </step>
      <change kind="tie" with="other" as="none"/>
      <change kind="value" who="other" by="-10"/>
      <change kind="tie" who="other" with="stranger" as="rival"/>
      <thanks>Not a quack all day. They say {first(stranger)} sings it with actions, and that {first(other)} has written to {him(stranger)} about it. I am quite out of the whole thing.</thanks>
    </way>
    <way label="The song needs a last verse.">
      <step kind="ask" count="2" label="What happened at the pond?">
        <task>Ask two people in {town(giver)} what the song leaves out.</task>
        <reply>Fell? {first(giver)} jumped. There was a sack in that pond, and it was mewing.</reply>
        <reply>Half the cats in town are descended from what {first(giver)} came out with. The duck was only passing.</reply>
        <reply>{first(other)} got there late, and saw the duck and nothing else. And {first(giver)} is too proud to mention kittens.</reply>
      </step>
      <step kind="persuade" to="other" label="You left out the kittens.">
        <task>Persuade {full(other)} to finish the song properly.</task>
        <reply>Kittens? Nobody told me kittens. Oh, that's an ending. You go slow there, and the quacks come back very soft. There won't be a dry eye.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="fellowship" by="10"/>
      <thanks>They sang all nine last night, and a carter wept on me. I have told {first(other)} that I will do the splash.</thanks>
    </way>
  </plot>

  <plot id="feud_friend_on_rota" conflict="feud" pays="blueprint" if="same_town(other)">
    <title>Mondays, Wednesdays and Fridays</title>
    <title>Custody of {first(friend)}</title>
    <ask>Since {full(other)} and I fell out we have shared {first(friend)} by rota. I have Mondays, Wednesdays and Fridays. Now {first(friend)} has a birthday coming, on a Sunday, and Sundays were never settled. Get me that Sunday, or think of something better.</ask>
    <ask voice="precise">Under the terms of my quarrel with {full(other)}, our friend {first(friend)} dines with each of us three nights in seven. The birthday falls on the seventh. I require a ruling, and I should like it to be final.</ask>
    <ask voice="warm">Poor {first(friend)} is fond of me and of {full(other)} both, and has been eating two of every feast since we quarrelled. We go by days of the week. But the birthday is a Sunday, which is nobody's, and I can't bear to miss it. Do sort us out.</ask>
    <way label="Has anybody asked the one with the birthday?">
      <step kind="pickup" thing="a birthday wish" from="friend" label="What would you like for your birthday?">
        <task>Ask {full(friend)} what {he(friend)} wants.</task>
        <reply>Nobody has asked me that in four years. Here, it's written down. One table, three chairs, and to tell a story once.</reply>
      </step>
      <step kind="make" item="candle" count="1" to="other" label="You are to bring this. There is a cake at the other end.">
        <task>Make a candle for the cake, and take it with {first(friend)}'s wish to {full(other)}.</task>
        <reply>So {first(giver)} has the cake and I have the candle, and neither is any use alone. That is very cheap of you. What time?</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="friend" by="20"/>
      <thanks>{first(friend)} told the one about the eel, and we both came in at the same place, and after that it was no good. I have torn up the rota.</thanks>
    </way>
    <way label="I'll get you every day of the week.">
      <step kind="persuade" to="other" label="Give up your three days.">
        <task>Persuade {full(other)} to give up {his(other)} share of {first(friend)}.</task>
        <reply>Have them, then. If {first(friend)} can be won by sending a go-between, I have been wasting good suppers. You may tell {him(friend)} that I said so.</reply>
      </step>
      <step kind="deliver" to="friend" thing="a new rota" label="You are free on Tuesdays.">
        <task>Take the new rota to {full(friend)}.</task>
        <reply>{first(other)} just gave me up? Like a pew? I see. No, I am perfectly all right. I liked Tuesdays, that's all.</reply>
      </step>
      <change kind="tie" with="other" as="none"/>
      <change kind="tie" who="friend" with="other" as="rival"/>
      <change kind="mood" who="friend" by="-15"/>
      <thanks>All seven, and nothing left to fight about. {first(friend)} is quieter than I remember. I expect it's the age.</thanks>
    </way>
  </plot>
</game>
