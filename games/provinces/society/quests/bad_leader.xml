<game>
  <plot id="all_my_own_work" conflict="bad_leader">
    <title>All My Own Work</title>
    <title>It Came to Me in the Bath</title>
    <ask>Whenever I suggest something, {full(other)} says no, and a week later it comes to {him(other)} in the bath. {he(other)} has had nineteen of my ideas, and a medal for one of them. I want my name on what is mine, or I want {him(other)} found out.</ask>
    <ask voice="wry">{full(other)} has the finest mind in {town(giver)}, and I should like it back. Nineteen of my ideas have now occurred to {him(other)} in the bath. Get me the credit, or let {him(other)} have one idea too many.</ask>
    <ask voice="precise">On nineteen occasions I have made a suggestion, and {full(other)} has thought of it between six and eight days later. I have the dates. I want either acknowledgement or consequences.</ask>
    <way label="Think of something really stupid, and leave it lying about.">
      <step kind="deliver" to="other" thing="a plan marked Private" label="This isn't for you. I'll just put it down here.">
        <task>Let {full(other)} catch sight of {first(giver)}'s worst idea.</task>
        <reply>Open only at night, so as to miss the rush. What rubbish. Take it away. Is there any hot water, do you know?</reply>
      </step>
      <step kind="ask" count="2" label="What do you make of the new hours?">
        <task>Ask two people in {town(giver)} how the new idea has gone down.</task>
        <reply>Three customers in a week, and two were moths. {first(other)} has told everybody that it was all {his(other)} own idea.</reply>
        <reply>I asked {him(other)} what the thinking was, and {he(other)} went and looked in {first(giver)}'s drawer.</reply>
        <reply>The guild wants it explained, along with the other nineteen. In person, with a blackboard.</reply>
      </step>
      <step kind="persuade" to="other" label="It is all twenty, or none of them.">
        <task>Persuade {full(other)} to own up and stand down.</task>
        <reply>So I am either a fool or a thief. Thief, I think; it sounds brisker. They were all {first(giver)}'s, and {he(giver)} had better have the keys. I have been so clean, these last years, and so frightened.</reply>
      </step>
      <change kind="promote"/>
      <change kind="value" by="-5"/>
      <change kind="mood" who="other" by="-15"/>
      <thanks>The keys, and the medal. My first idea is that we open in the daytime, and it is being very well received.</thanks>
    </way>
    <way label="I'll have the record put straight, all of it.">
      <step kind="pickup" thing="the shop's book of improvements" from="other" label="Everything should go under its right name.">
        <task>Get the record of improvements from {full(other)}.</task>
        <reply>Everything? By all means. I take the credit, I don't deny it. I take whatever is going. Mind the second half, the pages are singed.</reply>
      </step>
      <step kind="fetch" item="ink" count="1" label="Sign for whichever are yours.">
        <task>Bring {full(giver)} the book, and ink to correct it.</task>
        <reply>Mine, mine, mine. What's this? The self-stoking stove. Entirely my own fault, signed {first(other)}, fined forty. And the indoor pulley. And the ferrets. {he(other)} had those in the bath as well?</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="vanity" by="-15"/>
      <thanks>Nineteen good ones and twenty-six bad, and {he(other)} paid for the ferrets out of {his(other)} own pocket. We had better sign jointly
        from now on. I shan't press for it to be backdated.</thanks>
    </way>
  </plot>

  <plot id="government_by_note" conflict="bad_leader">
    <title>See Me</title>
    <title>The Little Notes</title>
    <ask>{full(other)} has not spoken to me for two years. I get notes. There was one on my sandwich. When I went and poured my heart out about it, {he(other)} smiled, and said, about half past two. I can't work for such a person, so change the person or change the work.</ask>
    <ask voice="blunt">Notes. On my peg, in my boots. {full(other)} won't say a thing to my face, and walks off when I talk. Sort {him(other)} out or get me out.</ask>
    <ask voice="anxious">There was another note from {full(other)} this morning. It just said Bucket. {he(other)} used to talk, and now it's all notes, and when I say sorry {he(other)} stares at my mouth. What have I done? What about the bucket?</ask>
    <way label="I'll find out when the talking stopped.">
      <step kind="ask" count="2" label="Does anyone else get notes?">
        <task>Ask two people in {town(giver)} about {full(other)}'s manners.</task>
        <reply>I told {him(other)} that my aunt had died, and {he(other)} said, good, good, keep it up.</reply>
        <reply>Nerves of iron, that one. A dray went over right behind {him(other)}, forty barrels, and {he(other)} never turned round.</reply>
        <reply>Dropped out of the glee club two years back. Said that we had all started mumbling.</reply>
      </step>
      <step kind="make" item="pot" count="1" to="other" label="The narrow end goes in your ear.">
        <task>Make a pot, knock the bottom out, and take it to {full(other)} for an ear trumpet.</task>
        <reply>I don't need it, I'm not at all... is that a blackbird? Has that been going on all the time? I thought that if it got about, they would put me out to grass. What was it {first(giver)} said, that day? It looked important.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="mood" who="other" by="20"/>
      <thanks>{he(other)} asked me to say it all again, down the pot. I couldn't, not with {him(other)} looking so eager. I said that it had been about the bucket, and we had a lovely talk.</thanks>
    </way>
    <way label="Two can leave notes.">
      <step kind="post" label="Do you talk to your staff?">
        <task>Find {first(giver)} a place where orders are given aloud.</task>
        <reply>Talk? They have asked me to stop. I couldn't write a note if I wanted to, somebody's had the pencil since harvest.</reply>
      </step>
      <step kind="sabotage" of="other" label="Paste up the notes">
        <task>Leave {first(giver)}'s notice on the workbench at {shop(other)}, one word to a note.</task>
        <reply>It takes sixty notes. One is there already, under the ledge, in {first(other)}'s writing, and has been rubbed out and begun again many times. It says, Could you speak up a little.</reply>
      </step>
      <change kind="move"/>
      <change kind="mood" who="other" by="-15"/>
      <thanks>Speak up? Oh. Oh, I wish you had found that before the paste dried. I shall go to {shop(employer)}, since it's settled, but I think I'll write.</thanks>
    </way>
  </plot>

  <plot id="sixth_retirement" conflict="bad_leader" pays="blueprint">
    <title>Positively the Last Farewell</title>
    <title>Five Clocks</title>
    <ask>{full(other)} has retired five times. Each time I am promised the shop, and get up the collection, and each Monday there {he(other)} is, just looking in, with {his(other)} coat off. The sixth dinner is next week. Make it stick, or get me away before I have to buy another clock.</ask>
    <ask voice="weary">Five farewell dinners I have given {full(other)}. Five clocks. I have been about to take over for so long that I shall soon want a clock myself. See that {he(other)} goes this time, or that I do.</ask>
    <ask voice="grand">I am heir apparent to {shop(giver)}. {full(other)} has abdicated five times, accepted five clocks, and been restored by the Monday. I will have the succession, or I will go into exile.</ask>
    <way label="What goes wrong between Saturday and Monday?">
      <step kind="pickup" thing="five presentation clocks" from="other" label="What is it like at home?">
        <task>Ask {full(other)} why {he(other)} keeps coming back.</task>
        <reply>Have you ever sat in a small room with five clocks? No two agree. It's ten minutes of midnight, every night. I come to work for the quiet, and then they go and give me another. Take them. Please.</reply>
      </step>
      <step kind="deliver" to="innkeeper" thing="five presentation clocks" label="Could you use a clock or five?">
        <task>Find the clocks a home with {full(innkeeper)}.</task>
        <reply>I'll open by the fast one and close by the slow one. That's an hour a week, clear profit.</reply>
      </step>
      <step kind="make" item="basket" count="1" to="other" label="It's for fishing. It makes no noise at all.">
        <task>Make a basket, and present it to {full(other)} instead of a clock.</task>
        <reply>Listen to that. Nothing. Tell {first(giver)} that the keys are on the hook. I may do the odd day, but as a pair of hands, and {he(giver)} can tell me where to put them.</reply>
      </step>
      <change kind="promote"/>
      <change kind="mood" who="other" by="15"/>
      <change kind="value" who="innkeeper" by="5"/>
      <thanks>Monday came, and {he(other)} put {his(other)} head in and asked what I wanted doing. I had to go and sit in the yard. To think that I chose those clocks for their tone.</thanks>
    </way>
    <way label="Let the sixth dinner be yours.">
      <step kind="post" label="Does anyone here keep promising to leave?">
        <task>Find {first(giver)} another place before the dinner.</task>
        <reply>I intend to die in harness, and I tell everyone so at the start. People find it restful.</reply>
      </step>
      <step kind="deliver" to="innkeeper other" thing="an amended menu" label="There is one small change, at the top.">
        <task>Take {full(them)} the menu, with the guest of honour's name altered.</task>
        <reply>Farewell to {first(giver)}? And not coming back on the Monday? I didn't know that it could be done that way.</reply>
        <reply>So {first(giver)} is the one who sits still and gets the clock. Who is going to carry the chairs?</reply>
      </step>
      <change kind="move"/>
      <change kind="value" who="other" by="-5"/>
      <thanks>{first(other)} made the speech, and knew it by heart, naturally. The clock has {his(other)} name on it with a line through. I shall use it to be early at {shop(employer)}.</thanks>
    </way>
  </plot>

  <plot id="round_robin" conflict="bad_leader">
    <title>Signed in a Circle</title>
    <title>The Round Robin</title>
    <ask>I have drawn up a petition against {full(other)}, who dithers, sulks, and hides when the rent is due. It is to be signed in a circle, so that nobody can tell who began it. So far there is only me, and it is not much of a circle. Would you take it round?</ask>
    <ask voice="florid">The hour has struck at {shop(giver)}! Here are fourteen charges against the tyrant {first(other)}, to be signed in a ring, that no ringleader be known. At present the ring consists of my name, slightly bent.</ask>
    <ask voice="gossipy">Don't look now, but this is a mutiny. It's all down here, how {full(other)} dithers and sulks and hides in the cupboard. We sign in a circle so that nobody's first. I've done mine, and {first(colleague)} is ripe, I can tell.</ask>
    <way label="I'll get it signed, and serve it.">
      <step kind="persuade" to="colleague" label="There is room on the curve.">
        <task>Persuade {full(colleague)} to sign.</task>
        <reply>I'll sign, but two names is just a sandwich. You want a third before it goes round.</reply>
      </step>
      <step kind="deliver" to="other" thing="a nearly round robin" label="You had better read this.">
        <task>Serve the petition on {full(other)}.</task>
        <reply>Dithers, yes. Hides, yes. Oh, this is very good, somebody ought to have said it years ago. Lend me your pen. There, now it's a circle. I only got the job by being out of the room. Who wrote it? They should be running the place.</reply>
      </step>
      <change kind="promote"/>
      <change kind="content" who="other"/>
      <thanks>Carried unanimously, including the accused. {first(other)} is going about like a lamb in a field. It seems that the rent is due on Friday, and I have been noticing what a roomy cupboard that is.</thanks>
    </way>
    <way label="A mutiny needs a captain. I'll see who people would follow.">
      <step kind="ask" count="2" label="Who do you ask for at that shop?">
        <task>Ask two people in {town(giver)} who really keeps {shop(giver)} going.</task>
        <reply>{first(colleague)}. You go to {first(giver)} to hear what's wrong, and to {first(colleague)} to have it put right.</reply>
        <reply>The quiet one, who pays the rent through the cupboard door. {first(colleague)}, is it?</reply>
        <reply>{first(giver)} writes a lovely grievance, I will say. But I leave my order with {first(colleague)}.</reply>
      </step>
      <step kind="persuade" to="colleague" label="You are doing it already.">
        <task>Persuade {full(colleague)} to take charge.</task>
        <reply>Only if {first(giver)} goes on drawing up petitions. I have been working through the last one, it's how I know what needs doing.</reply>
      </step>
      <step kind="deliver" to="other" thing="terms of surrender" label="You can come out now.">
        <task>Take the terms to {full(other)}.</task>
        <reply>{first(colleague)}? I thought {he(colleague)} had taken over last year. I have been keeping out of the way so as not to make it awkward.</reply>
      </step>
      <change kind="promote" who="colleague"/>
      <change kind="tie" with="colleague" as="friend"/>
      <change kind="value" by="10"/>
      <thanks>I had rather pictured myself on the barricade. But I am to hand in a grievance every Friday, and be paid for it, and I don't suppose many rebels do better.</thanks>
    </way>
  </plot>

  <plot id="ten_minutes_a_day" conflict="bad_leader">
    <title>Ten Minutes a Day</title>
    <title>Time Owing</title>
    <ask>The bell at {shop(giver)} goes ten minutes late every evening. {full(other)} rings it by an old sundial, and won't be argued with. I have worked it out, and {he(other)} has had thirty-one days of my life. I want them back, or I want to know why.</ask>
    <ask voice="precise">{full(other)} rings the evening bell ten minutes late. Over six years, allowing for holidays, that is thirty-one working days. I do not say stolen. I have written it down, but I do not say it.</ask>
    <ask voice="dreamy">Every evening {full(other)} keeps us ten minutes past the hour, and they are the ten when the light is best. It comes to thirty-one days, all sunset. I do so grudge them. Could they be got back?</ask>
    <way label="I'll claim them in a lump.">
      <step kind="pickup" thing="a copy of the shop's rules" from="other" label="What do the rules say about time owed?">
        <task>Get the rules of the shop from {full(other)}.</task>
        <reply>Time is repaid in kind, rule nine. I wrote it to catch latecomers. Whoever takes another's time shall be at their disposal for as long. Why are you smiling?</reply>
      </step>
      <step kind="fetch" item="paper" count="1" label="Put it in the form of a bill.">
        <task>Bring {full(giver)} paper for the bill.</task>
        <reply>To one {full(other)}, at my disposal, thirty-one days. I shall begin by having {him(other)} look at the sundial while I go home.</reply>
      </step>
      <step kind="persuade" to="other" label="It is your own rule.">
        <task>Persuade {full(other)} to serve the thirty-one days under {first(giver)}.</task>
        <reply>I have never broken a rule of mine, and I shan't start. And {he(giver)} takes the accounts as well? And the drains, and the guild's letters? Hm. Suppose we didn't count the days too strictly. Suppose we didn't count them.</reply>
      </step>
      <change kind="promote"/>
      <change kind="trait" who="other" id="leadership" by="-15"/>
      <thanks>{he(other)} won't take it back! {he(other)} stands by the door at five to six with {his(other)} coat on, looking at me. Still, it's my bell.</thanks>
    </way>
    <way label="First I'll make sure of the right time.">
      <step kind="visit" at="outpost" label="Read the Surveyors' dial">
        <task>Check the hour by the Surveyors' dial at {$outpost}.</task>
        <reply>The shop's time is ten minutes slow, sure enough. A plate on the dial explains that anything set before the Folding will be. It strikes you that a dial which is slow at night is also slow in the morning.</reply>
      </step>
      <step kind="ask" count="2" label="When does work start at that shop?">
        <task>Ask two people in {town(giver)} when {first(giver)} gets to work.</task>
        <reply>On the stroke of the bell, with toast. So ten past, by anyone else.</reply>
        <reply>I've seen {first(other)} stand there with the rope in {his(other)} hand, looking up the street, and not pull till {first(giver)} is round the corner.</reply>
        <reply>Twenty past, in winter. It's the only bell I know that waits for people.</reply>
      </step>
      <step kind="deliver" to="other" thing="a bill for thirty-one days, crossed out" label="I was going to give you this.">
        <task>Show {full(other)} the bill, and what became of it.</task>
        <reply>I make it twelve days the other way, but who's counting? I am, obviously. Tell {him(giver)} we'll call it square, and that there is generally jam on {his(giver)} chin.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" id="defiance" by="-10"/>
      <thanks>I have always been so proud of never missing that bell. I took in a second piece of toast today, and neither of us said anything.</thanks>
    </way>
  </plot>

  <plot id="ask_the_hen" conflict="bad_leader" if="trait(other, leadership) lt 80">
    <title>The Senior Partner</title>
    <title>I Shall Have to Ask the Hen</title>
    <ask>{full(other)} settles everything by hen. {he(other)} puts down a card marked Yes and a card marked No, and sees which she pecks. She has turned down my rise three times. I don't mind being under somebody, but I think it should be a mammal.</ask>
    <ask voice="blunt">A hen runs this shop. {full(other)} lays out Yes and No and does what she pecks. She's refused my rise three times. One of them has to go.</ask>
    <ask voice="wry">You will have taken {full(other)} for the head of {shop(giver)}. In fact every question goes to a hen, who pecks Yes or No. She is sound on purchasing, but she has a blind spot about my wages.</ask>
    <way label="I'll find out how the hen makes up her mind.">
      <step kind="ask" count="2" label="Have you watched the hen decide?">
        <task>Ask two people in {town(giver)} about the hen's record.</task>
        <reply>Hardly ever wrong. They do it after lunch, at the table where {first(giver)} has been reading the post and eating a bun.</reply>
        <reply>{first(giver)} fiddles with the cards, you know, thinking aloud. Taps the one {he(giver)} would pick. With bun on {his(giver)} finger.</reply>
        <reply>The week {first(giver)} had a cold, that hen bought nine hundred left-handed mittens.</reply>
      </step>
      <step kind="fetch" item="grain" count="1" to="other" label="Watch. I can make her say anything.">
        <task>Bring some grain, and show {full(other)} how the hen is advised.</task>
        <reply>Crumbs? So it has been {first(giver)} all along? And {he(giver)} tapped No to {his(giver)} own rise, three times, because we couldn't afford it. I must ask the hen what to do. No. No, I see what to do.</reply>
      </step>
      <change kind="promote"/>
      <change kind="trait" id="leadership" by="15"/>
      <thanks>I have been running the place for four years, and hating whoever it was. I've looked at the books, and I still can't have that rise.</thanks>
    </way>
    <way label="The hen is due a holiday.">
      <step kind="pickup" thing="a hen in authority" from="other" label="She is wanted for a conference.">
        <task>Borrow the hen from {full(other)}.</task>
        <reply>She says Yes. Bring her back soon, won't you? I decided something myself once, and a man's shed fell down.</reply>
      </step>
      <step kind="visit" at="farm" label="Introduce the hen to the yard">
        <task>Show the hen round {$farm}.</task>
        <reply>Within the hour she has the other hens in two rows. The farmer asks her, as a joke, whether to cut the hay, and then goes quiet, and fetches his scythe.</reply>
      </step>
      <step kind="deliver" to="other" thing="a hen in authority" label="She has had another offer.">
        <task>Take the hen back to {full(other)} to work out her notice.</task>
        <reply>She must take it. Do you know, somebody wanted an answer while she was out, and I just turned to {first(giver)} and said, what do you think? And {he(giver)} told me! With reasons! You never get reasons from a hen.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <change kind="trait" who="other" id="leadership" by="15"/>
      <thanks>We talk things over now. It is slower, and there are no eggs, but I had my rise by the second pot of tea.</thanks>
    </way>
  </plot>

  <plot id="jar_of_fines" conflict="bad_leader" pays="blueprint">
    <title>A Penny for Sighing</title>
    <title>The Jar on the Shelf</title>
    <ask>{full(other)} fines us. It's a penny for sneezing, twopence for leaning, and threepence for asking where the fines go. Last week I worked six days and owed fourpence. People say there must be a kind heart underneath, but I have looked. Do something.</ask>
    <ask voice="weary">A penny for sighing. That's where most of mine goes. {full(other)} has a fine for everything, and it all goes into the jar, and last week I paid to come to work. There, that was another.</ask>
    <ask voice="anxious">Is {first(other)} looking? It's twopence for talking to a go-between. There's a fine for everything here, and a fine for looking worried about it, so you can imagine. I can't afford this job much longer.</ask>
    <way label="Money that goes in must be written down as something.">
      <step kind="pickup" thing="nine years of receipts" from="giver" label="Did you get receipts?">
        <task>Collect the receipts for the fines from {full(giver)}.</task>
        <reply>Every one. They were a halfpenny each, and there was a fine for not having one.</reply>
      </step>
      <step kind="deliver" to="hub" thing="nine years of receipts" label="Does the guild know about these?">
        <task>Take the receipts to {full(hub)}, at the guild's hub.</task>
        <reply>Fines? The guild takes half of all fines, and we've had none. Let me see the returns. Ah. To get out of paying us, {first(other)} has entered them as purchases of shares. Your friend has sneezed {his(giver)} way to fifty-three parts in a hundred.</reply>
      </step>
      <step kind="deliver" to="other" thing="a certificate of ownership" label="You are leaning on somebody else's counter.">
        <task>Break the news to {full(other)}.</task>
        <reply>It was the hay fever summer that did it. I thought at the time that it was too good to be true.</reply>
      </step>
      <change kind="promote"/>
      <change kind="mood" who="other" by="-20"/>
      <change kind="loyalty" to="own" by="10"/>
      <thanks>I have abolished all the fines, from tomorrow. {first(other)} has sighed eleven times since lunch, and I am going to have a pie.</thanks>
    </way>
    <way label="What is the fine for leaving?">
      <step from="rumour"/>
      <step kind="post" label="What do you charge your people for sneezing?">
        <task>Find {first(giver)} a place where the money goes the usual way.</task>
        <reply>Charge? We say bless you. No, that's free as well.</reply>
      </step>
      <step kind="pickup" thing="a bag of pennies" from="other" label="What is the fine for keeping a go-between waiting?">
        <task>Go through the list of fines with {full(other)}, who has never been held to it.</task>
        <reply>It applies to all persons on the premises, yes. Well, I may have leaned. That wasn't a sigh, it was a breath. That was not a tone! Stop counting! Take it, take it and go, and take {first(giver)} with you.</reply>
      </step>
      <change kind="move"/>
      <change kind="value" who="other" by="-10"/>
      <thanks>Two years' wages, in a quarter of an hour. When I get to {shop(employer)} I am going to lean on everything they have.</thanks>
    </way>
  </plot>
</game>
