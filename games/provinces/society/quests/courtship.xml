<game>
  <plot id="courtship_passing_cart" conflict="courtship">
    <title>The Cart Went By</title>
    <title>What Did {first(other)} Say</title>
    <ask>Last market day I asked {full(other)} to marry me, and {he(other)} answered, and a cart of empty churns went by. I said thank you, and went home. That was three weeks ago. Find out what the answer was, without letting on if you can.</ask>
    <ask voice="anxious">I proposed to {full(other)}, I really did, only a cart came past just as {he(other)} replied. It was quite a long reply. I nodded! Now I don't know whether I am engaged, and I have been hiding in case, so please find out.</ask>
    <ask voice="wry">I may be getting married. I put the question to {full(other)}, and the answer was drowned by forty churns on cobbles. It seems a poor start to admit that I wasn't listening, so perhaps you could make enquiries.</ask>
    <way label="Somebody must have overheard.">
      <step kind="ask" count="2" near="other" label="Were you near the churns on market day?">
        <task>Ask two people in {town(other)} what {first(other)} said.</task>
        <reply>I only caught the end. It was, and I shall look for it on the first of the month.</reply>
        <reply>It began with yes, if. Then churns. Then something about a pot, to stand on the sill, that nobody else had had.</reply>
        <reply>{first(other)} has cleared a windowsill, and looks at it a good deal, and then looks up the road.</reply>
      </step>
      <step kind="make" item="pot" count="1" to="other" label="The pot you asked for.">
        <task>Make a new pot at a workbench, and take it to {full(other)}.</task>
        <reply>{first(giver)} remembered! I only wanted to know whether {he(giver)} listens. Everyone else I ever walked out with just nodded.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <thanks>It was yes! And you and I will take the rest of it to our graves. I am going to listen so hard from now on.</thanks>
    </way>
    <way label="Own up, and ask again somewhere quiet.">
      <step kind="persuade" to="innkeeper" label="Could the street be kept quiet for an hour?">
        <task>Persuade {full(innkeeper)} to turn away the carts for an evening.</task>
        <reply>No carts, no deliveries and no singing, on my best night. It will cost me dear. I shall want to listen at the hatch.</reply>
      </step>
      <step kind="deliver" to="other" thing="a request to say it again" label="There was a cart.">
        <task>Take {first(giver)}'s confession to {full(other)}.</task>
        <reply>Didn't hear? I made the speech of my life, and {he(giver)} said thank you and left! I have been so wretched. Tell {him(giver)} that I'll come, and that it will be shorter.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="value" who="innkeeper" by="-8"/>
      <change kind="mood" who="other" by="15"/>
      <thanks>One word, and I heard all of it. So did {first(innkeeper)}, who dropped a tray.</thanks>
    </way>
  </plot>

  <plot id="courtship_borrowed_pen" conflict="courtship">
    <title>In Another Hand</title>
    <title>The Author of the Letters</title>
    <ask>{full(other)} has had twelve beautiful letters from me, and {first(colleague)} wrote every one. Now {first(other)} wants to meet and hear me talk like that. And {first(colleague)} has refused to do any more, and won't say why. I need a thirteenth letter, or the nerve to do without.</ask>
    <ask voice="blunt">Can't write love letters. Got {first(colleague)} to do mine to {full(other)}, and they worked. Now {first(colleague)} has stopped and {first(other)} wants more. Fix it.</ask>
    <ask voice="florid">My heart is a furnace, but on paper it comes out as hoping this finds you well. So {first(colleague)} has been my pen, and {full(other)} is half won! And now the pen sulks. Get me one more letter, or tell me what to do instead.</ask>
    <way label="I'll get one more letter written.">
      <step kind="persuade" to="colleague" label="One more, to finish the job.">
        <task>Persuade {full(colleague)} to write the last letter.</task>
        <reply>One more. It won't take long, I have had it by heart for a year. No, I never needed to make anything up. Don't look at me like that, just take it.</reply>
      </step>
      <step kind="deliver" to="other" thing="the thirteenth letter" label="The last of the set.">
        <task>Take the letter to {full(other)}.</task>
        <reply>Oh. It reads almost like a goodbye. Whoever could write this, I would be a fool to let go. Tell {first(giver)} yes.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="tie" who="colleague" with="giver" as="rival"/>
      <change kind="mood" who="colleague" by="-20"/>
      <thanks>Yes! I asked {first(colleague)} to give the speech at the wedding, and {he(colleague)} walked straight out of the room. Overcome, I suppose.</thanks>
    </way>
    <way label="Write it yourself, however it comes out.">
      <step kind="fetch" item="paper" count="1" label="Just put what is true.">
        <task>Bring {full(giver)} some paper.</task>
        <reply>I have put, The others were by {first(colleague)}. I am not clever. I saved you the crusty end of the loaf on Tuesday and then was too shy, and ate it. Is that a letter?</reply>
      </step>
      <step kind="deliver" to="other" thing="a letter with a thumbprint" label="This one is genuine.">
        <task>Take {first(giver)}'s own letter to {full(other)}.</task>
        <reply>Thank heaven. I have been paying a schoolmaster to do my answers, and dreading the day we met. The crusty end! How did {he(giver)} know?</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="trait" id="vanity" by="-10"/>
      <thanks>We sat on a wall for two hours and hardly said a thing. It was just like the letters, only true.</thanks>
    </way>
  </plot>

  <plot id="courtship_imaginary_bees" conflict="courtship">
    <title>Forty Hives</title>
    <title>A Slight Exaggeration</title>
    <ask>{full(other)} mentioned liking honey, and I heard myself say that I keep bees. It has got up to forty hives. Now {he(other)} is coming to see them, and I have never been nearer a bee than I could help. Get me some bees, or get me out of it with my chances alive.</ask>
    <ask voice="anxious">I only wanted {full(other)} to go on talking to me, so I said I kept bees. I have given some of them names. And now {he(other)} wants to visit, and there is just a yard with a mangle in it! Can you do anything?</ask>
    <ask voice="grand">In the course of paying my addresses to {full(other)}, I allowed it to be understood that I am a considerable keeper of bees. An inspection is now proposed. I shall need either the bees or a form of words.</ask>
    <way label="Then you had better have bees.">
      <step kind="fetch" item="basket" count="1" label="Upside down, it's a hive.">
        <task>Bring {full(giver)} a basket to serve as a hive.</task>
        <reply>That's one. I shall say that the other thirty-nine are away on the heather.</reply>
      </step>
      <step kind="fetch" thing="a swarm in a pillowcase" at="farm" label="Shake the bough">
        <task>Collect a swarm from {$farm}.</task>
        <reply>It hangs from an apple tree, about the size of a ham, muttering. It drops into the pillowcase all at once. You find that you can walk very smoothly.</reply>
      </step>
      <step kind="deliver" to="other" thing="an invitation to meet the bees" label="The bees will see you now.">
        <task>Take the invitation to {full(other)}.</task>
        <reply>There are some? But my mother kept bees, and I knew from the first word. {he(giver)} told me that {he(giver)} milks them. And now {he(giver)} has gone and got real ones, for me? I had better come before somebody is hurt.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="trait" id="curiosity" by="15"/>
      <thanks>Stung eleven times, and {first(other)} did every one with a blue-bag. I have never had such an afternoon.</thanks>
    </way>
    <way label="The bees could be stolen.">
      <step kind="deliver" to="innkeeper other" thing="a bill offering a reward for bees" label="There has been a shocking theft.">
        <task>Take the reward bill to {full(them)}.</task>
        <reply>Forty hives, in one night? And a cart from {shop(stranger)} seen on the road? Poor {first(giver)} shouldn't be alone at such a time.</reply>
        <reply>Last seen heading towards {shop(stranger)}. Well, I never trusted {first(stranger)}. Somebody ought to go and hold {first(giver)}'s hand.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="tie" who="stranger" with="giver" as="rival"/>
      <change kind="value" who="stranger" by="-10"/>
      <thanks>{first(other)} has been comforting me daily, and it has led to an understanding. I have had a very stiff letter from {first(stranger)}. I did just pick the name off a crate.</thanks>
    </way>
  </plot>

  <plot id="courtship_in_the_margins" conflict="courtship" pays="blueprint">
    <title>Notes in the Margin</title>
    <title>A Treatise on Drains</title>
    <ask>There is one book at the inn, A Treatise on Drains, and for two years somebody has been answering my pencil notes in it. I know the hand now: it is {full(other)}, who has no idea that I am me. I was to sign my name on the last page. But {first(innkeeper)} has sold the book, so get it back, or find me another way to say it.</ask>
    <ask voice="dreamy">{full(other)} and I have been walking together for two years, down the margins of the inn's book on drains. {he(other)} knows me only as a pencil. I meant to put my name at the end, and now the book is sold, and we are stopped for ever in the middle of culverts. Could you get us to the last page?</ask>
    <ask voice="precise">Since page four of the inn's Treatise on Drains I have been exchanging unsigned notes with {full(other)}. I have been in love since page ninety. The book was sold with six pages to go, and I need it recovered or my name otherwise conveyed.</ask>
    <way label="I'll get the book back.">
      <step kind="persuade" to="stranger" label="I need your book on drains.">
        <task>Persuade {full(stranger)} in {town(stranger)}, who bought the book, to give it up.</task>
        <reply>But I haven't finished! Not the drains, the two in the margin. I read it out to the whole shop at dinner time. Take it, then, but I must be told how it ends.</reply>
      </step>
      <step kind="deliver" to="other" thing="A Treatise on Drains" label="You might look at the last page.">
        <task>Take the book to {full(other)}, with {first(giver)}'s card in the last page.</task>
        <reply>I needn't look. I skipped ahead a year ago and wrote my answer there, under the index, in case it was {first(giver)}. I should have rubbed it out for anyone else.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="tie" with="stranger" as="friend"/>
      <thanks>Under the index, all that time. I never read an index. We have asked {first(stranger)} to the wedding, as our public.</thanks>
    </way>
    <way label="Begin a second volume.">
      <step kind="make" item="paper" count="2" label="Leave wide margins.">
        <task>Make two lots of paper at a workbench, and bring them to {full(giver)}.</task>
        <reply>I have written in the margin, As we were saying, and signed it. The middle I have left blank. It looks terribly bare without the drains.</reply>
      </step>
      <step kind="deliver" to="other" thing="a book that is all margin" label="Volume two.">
        <task>Take the new book to {full(other)}.</task>
        <reply>{first(giver)}? That is the pencil? But we have met, and talked about the weather! I thought my friend had got tired of me at culverts. Wait there, I want to write in the middle.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="mood" who="innkeeper" by="-10"/>
      <change kind="trait" id="fellowship" by="10"/>
      <thanks>Right across the middle, in ink. We shall do our reading at home now, and {first(innkeeper)} may think about that when {he(innkeeper)} counts the takings.</thanks>
    </way>
  </plot>

  <plot id="courtship_when_stars_underfoot" conflict="courtship">
    <title>Stars at Noon</title>
    <title>A Figure of Speech</title>
    <ask>I asked {full(other)} to walk out with me, and {he(other)} said, when I see stars at noon. {he(other)} was smiling, though, and I think that it may have been a specification. Help me meet it. Or if it was only no, find that out, and I'll bear it.</ask>
    <ask voice="florid">When I see stars at noon! So spoke {full(other)}, when I laid my heart down, and a lesser lover would have gone home. Bring me the heavens at dinner time, go-between, or bring me word that I must hope no more.</ask>
    <ask voice="blunt">{full(other)} will have me when there are stars at noon. Those were the words. Either get me the stars or get me a plain answer.</ask>
    <way label="Stars can be arranged.">
      <step kind="visit" at="mine" label="Look into the old gallery">
        <task>See whether it is dark enough at noon in {$mine}.</task>
        <reply>Ten steps in, the day goes out. The roof is wet and black and full of small holes, and on the wall a child has long ago scratched {first(other)}'s name, and the words MY SKY.</reply>
      </step>
      <step kind="fetch" item="glimmer" count="3" label="One for each hole, if you break it small.">
        <task>Bring {full(giver)} three pieces of glimmer to set in the roof.</task>
        <reply>{first(other)} played there? Then it wasn't just a saying. They have dug out all the glimmer since. I shall put it back, if it takes all night.</reply>
      </step>
      <step kind="deliver" to="other" thing="an invitation for twelve o'clock" label="Bring a coat. It's damp.">
        <task>Take the invitation to {full(other)}.</task>
        <reply>The old gallery? I have said that to five people, and four of them sulked and one bought me a telescope. Nobody ever went and looked. I'll be there at ten to.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="mood" who="other" by="20"/>
      <thanks>{first(other)} says that I have got the Plough backwards. We are going again tomorrow, to put it right, and most days after that.</thanks>
    </way>
    <way label="I'll ask for a plain answer.">
      <step kind="persuade" to="other" label="Is it yes or no?">
        <task>Persuade {full(other)} to say plainly what {he(other)} meant.</task>
        <reply>If {first(giver)} has to send and ask, then it is no. I am sorry. I do like {him(giver)}, and I oughtn't to set riddles for people I like. Say that I have a spare chair on Sundays, and that it is only a chair.</reply>
      </step>
      <step kind="fetch" item="mead" count="1" label="It was no. I brought this.">
        <task>Break it to {full(giver)}, with some mead.</task>
        <reply>Ah. Well. You might pour it, my hands are being silly.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="fellowship" by="10"/>
      <thanks>It is a rest, in a way. I had a crick from looking up. I believe I shall try the chair.</thanks>
    </way>
  </plot>

  <plot id="courtship_penny_owing" conflict="courtship">
    <title>A Penny Owing</title>
    <title>The Open Account</title>
    <ask>I have owed {full(other)} a penny for four years. Every week {he(other)} sends a reminder and I send an excuse, and it is the best part of my life. Now {first(other_boss)} is closing the old accounts, and means to write it off. Keep that penny owing, or help me find something else to say.</ask>
    <ask voice="wry">My whole romance with {full(other)} consists of a debt of one penny, and two hundred letters about it. {first(other_boss)} now proposes to forgive the debt. I have never been so threatened. Stop it, or get me on to some other footing.</ask>
    <ask voice="warm">It's only a penny, dear, but so long as I owe it {full(other)} has to write to me, and lately the reminders have had bits about the garden. And now {first(other_boss)} wants the books tidied. I can't lose those letters. What shall we do?</ask>
    <way label="Pay the penny, and say why it took so long.">
      <step kind="deliver" to="other_boss" thing="one penny" label="In full settlement.">
        <task>Pay the penny to {full(other_boss)} at {shop(other_boss)}.</task>
        <reply>That account? It was paid four years ago. {first(other)} put the penny in out of {his(other)} own pocket, the first week. What I am trying to stop is the postage.</reply>
      </step>
      <step kind="persuade" to="other" label="You paid it yourself.">
        <task>Persuade {full(other)} to admit why the reminders kept coming.</task>
        <reply>Well, then it's me that {first(giver)} owes, isn't it? And with interest. I make it about forty years of evenings. You may say that I am prepared to discuss terms.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="mood" who="other" by="15"/>
      <thanks>Forty years! I shan't haggle. I have never looked forward so much to being ruined.</thanks>
    </way>
    <way label="The books can't be closed if they're in a muddle." if="not same_shop(other)">
      <step kind="sabotage" of="other_boss" label="Shuffle the accounts">
        <task>Muddle the papers on the workbench at {shop(other_boss)}.</task>
        <reply>You deal four years of bills into five heaps, and put one of the heaps behind the others. It will take two people all winter.</reply>
      </step>
      <step kind="deliver" to="other" thing="an offer to work off the debt" label="Your debtor is good at sorting.">
        <task>Take {first(giver)}'s offer of help to {full(other)}.</task>
        <reply>Every evening, side by side, with the one candle? At a farthing a month, that should just clear it. What a dreadful thing to have happened. Tell {first(giver)} seven o'clock.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="value" who="other_boss" by="-12"/>
      <change kind="tie" who="other_boss" with="giver" as="rival"/>
      <thanks>We had got as far as the second heap when {first(other)} took my hand. {first(other_boss)} has guessed, and says that I am to be charged for the candle.</thanks>
    </way>
  </plot>

  <plot id="courtship_family_arrangement" conflict="courtship" pays="blueprint">
    <title>Spoken For</title>
    <title>A Very Good Match</title>
    <ask>My {bond(kin)} {first(kin)} has arranged for me to marry a cousin of {full(stranger)}, and has had a goose on account. I have never met the cousin. I want {full(other)}, and was just working up to saying so. Get me out of the one and, if you can, into the other.</ask>
    <ask voice="weary">I turned my back for a week, and {first(kin)} betrothed me to some cousin of {full(stranger)}. A goose has changed hands. All I ever wanted was {full(other)} and an early night. Please undo it.</ask>
    <ask voice="gossipy">Have you heard who's engaged? Me! I had it from the carrier. {first(kin)} fixed it up with {full(stranger)}, for a cousin, and took a goose on it, when anyone could have told them I'm sweet on {full(other)}. Do get it broken off before {first(other)} hears.</ask>
    <way label="I'll have it called off honourably.">
      <step kind="persuade" to="kin" label="You might have asked first.">
        <task>Persuade {full(kin)} to give up the match.</task>
        <reply>I only did it because {first(giver)} eats standing up. I can't bear to think of it going on after I am gone. If there's somebody already, then good. But we have had the goose.</reply>
      </step>
      <step kind="fetch" item="grain" count="4" to="stranger" label="In place of one goose.">
        <task>Repay {full(stranger)} in {town(stranger)} with four lots of grain.</task>
        <reply>That is about what went into it. To be honest, I was wondering how to tell you. My cousin climbed out of a window on Tuesday, and has gone to sea.</reply>
      </step>
      <step kind="deliver" to="other" thing="a proposal" label="From someone who is now free.">
        <task>Take {first(giver)}'s proposal to {full(other)}.</task>
        <reply>I heard about the cousin, and I was so angry that I had to ask myself why. Yes. Does the family want a goose? I could run to a duck.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="mood" who="kin" by="10"/>
      <thanks>We had supper last night, sitting down. {first(kin)} has been told, and claims to have planned it.</thanks>
    </way>
    <way label="Announce the other engagement first.">
      <step kind="persuade" to="other" label="How would you like to be engaged by tonight?">
        <task>Persuade {full(other)} to be engaged at once.</task>
        <reply>I had hoped to be asked by {first(giver)}, under a tree. But I have been hoping for two years, and it has taken a goose to get this far. Go on, put my name down.</reply>
      </step>
      <step kind="deliver" to="kin stranger" thing="an engagement card" label="You will want to send congratulations.">
        <task>Take an engagement card to {full(them)}.</task>
        <reply>On a card! I am told on a card! Somebody has made a fool of me, and I know who was on the other end of that goose.</reply>
        <reply>Well, that is the last time I do business with that family, or this one. Who pays for the bird?</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <change kind="tie" who="kin" with="stranger" as="rival"/>
      <change kind="mood" who="kin" by="-10"/>
      <thanks>Engaged, and to the right person. {first(kin)} and {first(stranger)} are going to law about the goose, which will give them both an interest.</thanks>
    </way>
  </plot>
</game>
