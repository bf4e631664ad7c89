<game>
  <plot id="estrangement_torn_recipe" conflict="estrangement">
    <title>Half a Pudding</title>
    <title>Torn Down the Middle</title>
    <ask>When we cleared the old house, my {bond(other)} {first(other)} and I both had hold of the pudding recipe. I got the amounts and {he(other)} got what they are amounts of. We have not spoken since, and I have had six winters of guessing. I want to taste it once more.</ask>
    <ask voice="precise">I possess the left half of the family pudding recipe: four ounces, two spoons, a pinch. My {bond(other)} {first(other)} tore off the right half, in {town(other)}, during a disagreement. I have tried ninety-one combinations. Kindly obtain the nouns.</ask>
    <ask voice="warm">It never feels like midwinter without our pudding, and I can't make it, because {first(other)} has half the recipe. We tore it between us, quarrelling, and my own {bond(other)} too. Would you see about the other half? I don't only mean the paper.</ask>
    <way label="I'll take your half over, as a gift.">
      <step kind="deliver" to="other" thing="the left half of a recipe" label="No conditions. It's yours.">
        <task>Take {first(giver)}'s half of the recipe to {full(other)} in {town(other)}.</task>
        <reply>Just given? Four ounces! I have been putting in a pound. Hold it against mine. There's a line at the foot that neither of us could read: it takes two, one to stir and one to hold the bowl.</reply>
      </step>
      <step kind="fetch" item="honey" count="2" to="other" label="You'll be wanting this.">
        <task>Bring {full(other)} two lots of honey for the pudding.</task>
        <reply>That is everything but the other person. Tell {first(giver)} that I have the bowl out, and that I'm not going to chase it round the table by myself another year.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="other" by="15"/>
      <thanks>I held and {first(other)} stirred. Do you know, it isn't a very nice pudding. It never was. We had three helpings.</thanks>
    </way>
    <way label="Somebody outside the family must have tasted it.">
      <step kind="pickup" thing="a printed recipe" from="innkeeper" label="Do you know this pudding?">
        <task>Ask {full(innkeeper)} about the family pudding.</task>
        <reply>Four ounces, two spoons, a pinch? That's off the side of the flour sack. Every house in the province had it. Here, take a label.</reply>
      </step>
      <step kind="deliver" to="other" thing="a flour sack label" label="The family secret.">
        <task>Show the label to {full(other)} in {town(other)}.</task>
        <reply>Handed down for nine generations, we were told! Six years I have gone without a {bond(giver)} for the side of a sack. I must see {first(giver)}. Nobody else will understand how angry I am.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="other" by="-10"/>
      <change kind="trait" id="loyalty" by="-10"/>
      <thanks>We sat up till two, going through everything else we were told. We no longer think that the clock came from a duke.</thanks>
    </way>
  </plot>

  <plot id="estrangement_twelfth_letter" conflict="estrangement">
    <title>The Twelfth Letter</title>
    <title>Unopened</title>
    <ask>Every spring since we quarrelled, my {bond(other)} {first(other)} has sent me a letter, and I have put it behind the clock unopened. There are eleven. This spring there was none. I need to know why, and I can't make myself open the others.</ask>
    <ask voice="blunt">{first(other)} writes once a year. My {bond(other)}. I don't read them, that's the point. This year nothing came, and I'm not sleeping, so go and find out.</ask>
    <ask voice="anxious">I never opened {first(other)}'s letters, because so long as I didn't they might be apologies. Eleven years, from my own {bond(other)}! And now they have stopped, and what if the last one said that {he(other)} was ill? Please find out what has happened.</ask>
    <way label="I'll go and ask why they stopped.">
      <step kind="ask" count="2" near="other" label="Is all well with the letter-writer?">
        <task>Ask two people in {town(other)} after {first(other)}.</task>
        <reply>Well enough, in body. {he(other)} walked to the carrier's this spring with a letter, stood a bit, and walked home with it.</reply>
        <reply>{first(other)} said that twelve would look like begging.</reply>
        <reply>There's an envelope on {first(other)}'s mantelpiece that gets dusted more than the rest of the house.</reply>
      </step>
      <step kind="persuade" to="other" label="Send one more. This one will be opened.">
        <task>Persuade {full(other)} to send the twelfth letter.</task>
        <reply>It's blank. They all are, after the first. I knew {first(giver)} wouldn't open them, so I saved the ink. I only wanted {him(giver)} to have something to not open. Wait, then. I'll put a word in this one.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="other" by="15"/>
      <thanks>It says, Well? That is {first(other)} exactly. I have answered at some length, and I am taking it myself.</thanks>
    </way>
    <way label="Let somebody else read them to you.">
      <step kind="deliver" to="innkeeper" thing="eleven unopened letters" label="Would you read these, and say if they're safe?">
        <task>Take the letters to {full(innkeeper)}, who is used to bad news.</task>
        <reply>Ten of them are blank. The first says, I was wrong, come for Sunday. Eleven years ago, that is. Oh, I can't keep a thing like this to myself. I shall try, but I can't.</reply>
      </step>
      <step kind="fetch" item="ink" count="1" label="You have an invitation to answer.">
        <task>Bring {full(giver)} some ink for the answer.</task>
        <reply>Come for Sunday. It was behind the clock. I wound that clock every night. Give me the pen.</reply>
      </step>
      <step kind="deliver" to="other" thing="a late acceptance" label="Is Sunday still convenient?">
        <task>Take the answer to {full(other)} in {town(other)}.</task>
        <reply>It is. I didn't say which Sunday. But I had the whole story from a pedlar yesterday, with gestures, and I shall have something to say to that innkeeper.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="tie" who="other" with="innkeeper" as="rival"/>
      <thanks>I went for Sunday and came back on Thursday. The whole province seems to know, and strangers press my hand.</thanks>
    </way>
  </plot>

  <plot id="estrangement_doorpost" conflict="estrangement" pays="blueprint">
    <title>The Doorpost</title>
    <title>Heights</title>
    <ask>My {bond(other)} {first(other)} sold the old house without asking me, and it was pulled down for the timber. I could forgive the house. But all our heights were cut in the kitchen doorpost, four generations of them. Find me that post, or something that will do instead, and I might forgive the rest.</ask>
    <ask voice="dreamy">There was a doorpost in our old kitchen, with a notch for each of us on every birthday. I was three foot two there, and somebody had a hand flat on my head. Then {first(other)} sold the house for timber, and I have not had a {bond(other)} since. I think that if I had the post again I could stop being angry.</ask>
    <ask voice="grand">The records of my family were kept upon a doorpost, and my {bond(other)} {first(other)} disposed of it along with the house. Relations were broken off. They may be resumed when the post is found, or made good.</ask>
    <way label="I'll trace the timber.">
      <step kind="pickup" thing="a timber merchant's docket" from="stranger" label="Where did the old house go?">
        <task>Ask {full(stranger)} in {town(stranger)}, who bought the timber.</task>
        <reply>It went for pit props, the lot. Here's the docket. You are the second to ask. The other has been down every mine but one, on Sundays, with a candle.</reply>
      </step>
      <step kind="fetch" thing="a notched doorpost" at="mine" label="Hold a light to the props">
        <task>Find the doorpost at {$mine}.</task>
        <reply>It is in the stack by the mouth, next to go down. The names climb it like beans. The miners have been measuring themselves against {first(giver)}, aged nine.</reply>
      </step>
      <step kind="deliver" to="other" thing="a notched doorpost" label="You can have your Sundays back.">
        <task>Take the doorpost to {full(other)} in {town(other)}.</task>
        <reply>I had to sell, there were debts that {first(giver)} never knew of. I forgot the post until the cart had gone. Leave it with me. I want to be the one who carries it in.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="other" by="20"/>
      <thanks>{first(other)} came up the road with it on one shoulder, and I couldn't think of a single thing that I had been going to say. We have both shrunk half an inch.</thanks>
    </way>
    <way label="Start a new post.">
      <step kind="make" item="planks" count="1" to="other" label="Stand against this, please.">
        <task>Make planks for a new post, and take them to {full(other)} in {town(other)} to be marked.</task>
        <reply>Heels in? Like this? You can't do your own, you know, the knife goes crooked. It wants somebody's hand flat on your head. Oh. I see. That is why {first(giver)} has left {his(giver)} side blank.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="loyalty" by="-5"/>
      <thanks>Two notches, on a bit of new deal. It isn't four generations. But {first(other)} says that the old one began with somebody standing still, too.</thanks>
    </way>
  </plot>

  <plot id="estrangement_draughts_by_post" conflict="estrangement">
    <title>Your Move</title>
    <title>The Long Game</title>
    <ask>My {bond(other)} {first(other)} and I used to play draughts by post. Five years ago I sent a rather good move, and {he(other)} never replied, out of pure spite. The board is still set out, and I eat round it. Get me a move or a resignation.</ask>
    <ask voice="wry">I am five years into a game of draughts with my {bond(other)} {first(other)}, who is thinking. I had just sent the winning move when the letters stopped. I should like my table back, and, at a pinch, my {bond(other)}.</ask>
    <ask voice="weary">Five years I have dusted that draughts board, waiting for {first(other)} to post a move. You would think that a(n) {bond(other)} could lose with some grace. I don't even care who wins now. Just get it going, or get it over.</ask>
    <way label="I'll ask for the next move.">
      <step kind="pickup" thing="a copy of the other board" from="other" label="It's your move.">
        <task>Ask {full(other)} in {town(other)} for {his(other)} move.</task>
        <reply>Mine? It's {first(giver)}'s! I answered by return, and have been eating round the board ever since. Here is how it stands. I sent it care of {shop(neighbour)}, as always.</reply>
      </step>
      <step kind="persuade" to="neighbour" label="Did a letter come here five years ago?">
        <task>Persuade {full(neighbour)} to look for the lost letter.</task>
        <reply>It's under the short leg of the counter. It was just the thickness. I always meant to find something else, and then they stopped speaking, and it seemed tactless to bring it up.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="tie" with="neighbour" as="rival"/>
      <thanks>Under a counter! I shall deal with {first(neighbour)} presently. And look at this move, it takes three of mine. Oh, I have missed {him(other)}.</thanks>
    </way>
    <way label="Resign. It's only a game.">
      <step kind="ask" count="2" label="How would you play this position?">
        <task>Show the position to two people in {town(giver)}, to help {first(giver)} swallow it.</task>
        <reply>Black wins in four. But I used to play my father, and I would give a good deal to be losing to him now.</reply>
        <reply>That's a won game. How long did you say? Then it's a dear one.</reply>
        <reply>Whoever is black has only to sit tight, and can go on being right for the rest of their life.</reply>
      </step>
      <step kind="deliver" to="other" thing="a black king" label="Your opponent resigns.">
        <task>Take {first(giver)}'s king to {full(other)} in {town(other)}.</task>
        <reply>Resigns? From there? I posted a move five years ago, and thought that I was being ignored. But {first(giver)} never gave up a game in {his(giver)} life. Is {he(giver)} ill? I am coming over.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="vanity" by="-15"/>
      <thanks>{first(other)} arrived with calf's-foot jelly, and was furious to find me well. We have started another. I am allowed to mention the last one once a year.</thanks>
    </way>
  </plot>

  <plot id="estrangement_reported_drowned" conflict="estrangement">
    <title>Lost at Sea</title>
    <title>Not as Dead as All That</title>
    <ask>After our quarrel I told someone that my {bond(other)} {first(other)} was dead to me, and they missed the last two words. By Sunday it was a drowning, and people were so kind that I let it stand. There is a memorial bench. Now {first(other)} has written to make peace and wants to visit, and I want that too, so what am I to do?</ask>
    <ask voice="anxious">My {bond(other)} {first(other)} wants to come and make it up, and I'd love that, only everyone here thinks {he(other)} drowned. I never exactly said so! I just didn't stop them, and then there were pies, and then a bench. Please help, before the coach comes.</ask>
    <ask voice="gossipy">You'll have heard how I lost my poor {bond(other)} {first(other)}. Well, between ourselves, {he(other)} is in {town(other)}, and in the pink. We had words, and the story got away from me, and the town put up a bench. Now {he(other)} wants to visit and be friends, and somebody has to be told something.</ask>
    <way label="Tell the town the truth.">
      <step kind="deliver" to="innkeeper neighbour" thing="a correction" label="There is good news, of a kind.">
        <task>Take {first(giver)}'s correction to {full(them)}.</task>
        <reply>Alive? I gave two shillings for that bench. I have sat on it and thought about how short life is.</reply>
        <reply>I am very glad, of course. I baked for a month, you know. Tell {first(giver)} that I should like the dishes back.</reply>
      </step>
      <step kind="persuade" to="other" label="You should know that you have been dead.">
        <task>Persuade {full(other)} in {town(other)} to come anyway.</task>
        <reply>Drowned! In what? And what does the bench say? Sorely missed, every day. Who chose that? {first(giver)} did? Well, I had better come and sit on it.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="tie" who="neighbour" with="giver" as="rival"/>
      <change kind="value" by="-5"/>
      <thanks>We had our sandwiches on it. {first(neighbour)} walked past without a word, and I have a great many pies to repay, but I have a(n) {bond(other)} again.</thanks>
    </way>
    <way label="The drowned are sometimes washed ashore.">
      <step kind="fetch" item="reeds" count="3" to="other" label="Wear these, and look dazed.">
        <task>Take three lots of reeds to {full(other)} in {town(other)}, and explain the part.</task>
        <reply>Seven years on an island, living on eggs? It is the most shameful thing I ever heard. Should I have a limp? I think I should have a limp.</reply>
      </step>
      <step kind="persuade" to="innkeeper" label="A castaway has been sighted. There should be a feast.">
        <task>Persuade {full(innkeeper)} to lay on a welcome for the castaway.</task>
        <reply>Saved! After all this time! It shall be on the house, all of it, and hang the cost. Funny, I could have sworn that I saw the name on a parcel.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="value" who="innkeeper" by="-10"/>
      <change kind="trait" who="other" id="vanity" by="15"/>
      <thanks>They carried {first(other)} twice round the square. Nothing brings a family together like something that must never come out. The island has a volcano now.</thanks>
    </way>
  </plot>

  <plot id="estrangement_missed_funeral" conflict="estrangement">
    <title>The Empty Place</title>
    <title>A Day Late</title>
    <ask>My {bond(other)} {first(other)} did not come to Aunt Hester's burying, and Hester brought up half the family. I took {his(other)} corner of the coffin as well as my own. {he(other)} has never said why, and I have never asked. I am asking now, through you.</ask>
    <ask voice="blunt">We buried Aunt Hester and {first(other)} didn't turn up. My own {bond(other)}. Four years, and no reason given. Get me one, or get me a sorry.</ask>
    <ask voice="weary">I am tired of being angry with {first(other)}. It has been four years since {he(other)} left me to bury Aunt Hester alone, and I have to get up every morning and start it again. Find me some reason to have my {bond(other)} back. It needn't be a large one.</ask>
    <way label="I'll find out where the day went.">
      <step kind="pickup" thing="a coach ticket, never clipped" from="other" label="Where were you that day?">
        <task>Ask {full(other)} in {town(other)} about the funeral.</task>
        <reply>I missed the coach, and took the short cut by the ruin. I walked an hour, and came out on Thursday. You see? You don't believe it either. I thought I would rather be hated than laughed at.</reply>
      </step>
      <step kind="visit" at="ruin" label="Follow the short cut">
        <task>Look at the short cut by {$ruin}.</task>
        <reply>A crease runs across the path, fine as a hair, where the map was folded. Just inside it lies a bunch of sweet peas with a black ribbon and a card in {first(other)}'s writing. They are still wet.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="curiosity" by="10"/>
      <thanks>Sweet peas. Aunt Hester grew them up the privy. And still fresh? Then {first(other)} and I can fetch them, and take them to the grave together, and they won't be late at all.</thanks>
    </way>
    <way label="Never mind why. Hold it again.">
      <step kind="fetch" item="candle" count="2" label="For the second funeral.">
        <task>Bring {full(giver)} two candles.</task>
        <reply>She always said that she never got the good of anything the first time. I'll see to the ham.</reply>
      </step>
      <step kind="persuade" to="other" label="It's on Saturday. You have a corner.">
        <task>Persuade {full(other)} in {town(other)} to come to a second funeral.</task>
        <reply>And no questions? Then I'll set out on Wednesday, by the main road. I have had the words ready for four years, and nowhere to put them down.</reply>
      </step>
      <step kind="deliver" to="innkeeper neighbour" thing="a black-edged card" label="Aunt Hester, again.">
        <task>Take a card to {full(them)}.</task>
        <reply>Again? She hasn't been up, has she? Well, it was a good ham.</reply>
        <reply>I'll come. I coughed through the last one, and have always felt badly.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="other" by="20"/>
      <thanks>It was much better than the first. {first(other)} spoke, and I cried, which I had been too cross to do before.</thanks>
    </way>
  </plot>

  <plot id="estrangement_invented_fund" conflict="estrangement" pays="blueprint">
    <title>The Benevolent Fund</title>
    <title>From a Well-Wisher</title>
    <ask>My {bond(other)} {first(other)} would never take a penny from me, not since the quarrel. So for years I have sent it as the Fund for Deserving Persons, which I made up. Now {he(other)} has written to {full(hub)} at the guild, asking to thank the committee. Find me a committee, or find me some courage.</ask>
    <ask voice="precise">I am the chairman, treasurer and sole subscriber of the Fund for Deserving Persons. Its one object is my {bond(other)} {first(other)}, who does not speak to me. {he(other)} has now applied to {full(hub)} for the Fund's address. I need it either confirmed or wound up.</ask>
    <ask voice="wry">I can't stand my {bond(other)} {first(other)}, and send {him(other)} money every quarter under the name of a charity. It has worked well. But {he(other)} has begun asking {full(hub)} who is behind it, and I must either be found out or become an institution.</ask>
    <way label="The guild could make the Fund real.">
      <step kind="persuade" to="hub" label="The guild has always had this Fund, surely?">
        <task>Persuade {full(hub)} to put the Fund in the guild's books.</task>
        <reply>If it's in the books it must have money, and other deserving persons, and it will all come out of my roof. Oh, very well. It needs a second trustee. Somebody who has had the benefit.</reply>
      </step>
      <step kind="deliver" to="other" thing="an appointment as trustee" label="The committee meets on Fridays.">
        <task>Take the appointment to {full(other)} in {town(other)}.</task>
        <reply>An honour. And the other trustee is {first(giver)}? I didn't know that {he(giver)} had it in {him(giver)} to care about anybody. I suppose I can be civil, for the sake of the poor.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="value" who="hub" by="-10"/>
      <change kind="loyalty" to="own" by="15"/>
      <thanks>We have had three meetings, and the last one went on to supper. {first(other)} thinks that the founder must have been a saint. I say that I heard otherwise.</thanks>
    </way>
    <way label="Wind it up, and sign your name.">
      <step kind="deliver" to="other" thing="the Fund's last report" label="The list of subscribers is short.">
        <task>Take the signed report to {full(other)} in {town(other)}.</task>
        <reply>I know. No charity spells quarterly with a k. I asked for the address to smoke {him(giver)} out. I haven't spent any, and you can take it back to where it came from.</reply>
      </step>
      <step kind="persuade" to="other" label="Keep it. It was the only way of writing to you.">
        <task>Persuade {full(other)} to keep the money.</task>
        <reply>Twenty-eight letters, then, if you count them that way, and I never answered one. I'll keep half. The rest can go on coach fares, in both directions.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="value" who="other" by="10"/>
      <thanks>There is no k? Well, I am glad that I never knew. {first(other)} is coming on the tenth, at the Fund's expense.</thanks>
    </way>
  </plot>
</game>
