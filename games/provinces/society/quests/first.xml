<game>
  <!-- The guided first quest. Both ways stay inside the first town. -->

  <plot id="notice_in_the_hat" conflict="hated_job" pinned="true">
    <title>The Notice in the Hat</title>
    <title>Three Years' Notice</title>
    <ask>Three years ago I wrote out my notice to {first(other)} and put it in my hat, to wait for the right moment. It has been an excellent hat, but I am still a(n) {job(giver)}, and I still hate it. You have the orange scarf, so you say things for people. Find me another place in town, or get {first(other)} to make this one bearable.</ask>
    <ask voice="anxious">You're a go-between? Oh, good. Oh dear. There is a letter of notice in my hat, and it has been there three years, because whenever I take the hat off to {first(other)} I only say good morning. I can't go on as I am, so could you find me other work, or else have a word with {him(other)}?</ask>
    <ask voice="blunt">I hate my job. Wrote my notice three years back, stuck it in my hat, never handed it in. Get me a new place or get {first(other)} to mend this one. I want my hat back.</ask>
    <way label="I'll find you another place, and hand that in.">
      <step kind="post" in="town" label="Have you room for one more?">
        <task>Ask at the shops of {town(giver)} until you find one that will take {first(giver)} on. Anyone can tell you who is short of hands.</task>
        <reply>{first(giver)}? Who has stuck three years at a hated job, and never once been late? I should like to see what {he(giver)} can do with one {he(giver)} likes. Monday.</reply>
      </step>
      <step kind="deliver" to="other" thing="a hat-shaped letter of notice" label="This is for you. It is a little overdue.">
        <task>Take the notice to {full(other)} at {shop(other)}. Ask anyone the way.</task>
        <reply>So that's what it was. A corner has been sticking out since the spring before last, and all I could ever read was Dear {first(other)}, I can no longer. I have lain awake finishing it. Tell {first(giver)} good luck, and that I mean it.</reply>
      </step>
      <change kind="move"/>
      <thanks>{shop(employer)}, on Monday! And my hat comes right down to my ears. I had forgotten it did that. If you have a taste for this work, ask at any inn: everybody in this country has something in their hat.</thanks>
    </way>
    <way label="Keep your hat on. I'll talk to your boss.">
      <step kind="ask" count="2" label="What is the way to win someone round here?">
        <task>Ask two people in {town(giver)} how to get round {full(other)}.</task>
        <!-- The first person gives the first reply, and the second the next that fits. That is the boss's strongest trait, since each is tested against those below it. -->
        <reply>{first(other)}? Don't march in and ask. What melts one person only annoys the next, and a wrong guess comes out of your pay. I have never worked {him(other)} out myself, so try one more of us. Somebody will have a story.</reply>
        <reply if="trait(other, greed) gte max(trait(other, vanity), max(trait(other, curiosity), max(trait(other, luxury), max(trait(other, leadership), max(trait(other, defiance), max(trait(other, temper), max(trait(other, wanderlust), max(trait(other, fellowship), trait(other, loyalty)))))))))">
          I once saw {first(other)} follow a dropped penny down a drain, and come up with two. Show {him(other)} where the profit is, and then stand clear.</reply>
        <reply if="trait(other, vanity) gte max(trait(other, curiosity), max(trait(other, luxury), max(trait(other, leadership), max(trait(other, defiance), max(trait(other, temper), max(trait(other, wanderlust), max(trait(other, fellowship), trait(other, loyalty))))))))">
          {first(other)} goes home the long way, because it has more windows to look in. Not through. In. I should work on {his(other)} pride.</reply>
        <reply if="trait(other, curiosity) gte max(trait(other, luxury), max(trait(other, leadership), max(trait(other, defiance), max(trait(other, temper), max(trait(other, wanderlust), max(trait(other, fellowship), trait(other, loyalty)))))))">
          {first(other)} once took a clock to bits to see where the tick was kept. Leave {him(other)} wondering about something, and {he(other)} will follow you down the street.</reply>
        <reply if="trait(other, luxury) gte max(trait(other, leadership), max(trait(other, defiance), max(trait(other, temper), max(trait(other, wanderlust), max(trait(other, fellowship), trait(other, loyalty))))))">
          {first(other)} has a cushion for sitting on, and another for while the first one is being plumped. Tell {him(other)} that life would be easier, and speak softly.</reply>
        <reply if="trait(other, leadership) gte max(trait(other, defiance), max(trait(other, temper), max(trait(other, wanderlust), max(trait(other, fellowship), trait(other, loyalty)))))">
          {first(other)} once joined a queue, and by noon it had a rota. Put {him(other)} in charge of the idea, and {he(other)} will never notice that it was yours.</reply>
        <reply if="trait(other, defiance) gte max(trait(other, temper), max(trait(other, wanderlust), max(trait(other, fellowship), trait(other, loyalty))))">
          We could never get {first(other)} to the spring fair, until somebody put up a sign saying KEEP OUT. You might let slip that the thing is forbidden.</reply>
        <reply if="trait(other, temper) gte max(trait(other, wanderlust), max(trait(other, fellowship), trait(other, loyalty)))">
          {first(other)} once lost an argument with a gate, and went back the next day with fresh points. Get {his(other)} blood up, and aim it away from yourself.</reply>
        <reply if="trait(other, wanderlust) gte max(trait(other, fellowship), trait(other, loyalty))">
          {first(other)} knows the coach times by heart, and waves to every one. Make it sound like setting off somewhere, even if it is only across the shop.</reply>
        <reply if="trait(other, fellowship) gte trait(other, loyalty)">
          {first(other)} sat up three nights with my cough, and I had only said good morning. Don't be clever. Ask as you would ask a friend.</reply>
        <reply>{first(other)} once promised to hold a man's ladder, and was still there at dusk. The man had gone home over the roof. Tell {him(other)} that it is {his(other)} duty.</reply>
      </step>
      <step kind="persuade" to="other" label="Could the work be made a little kinder?">
        <task>Chat to {full(other)} at {shop(other)} and listen. Then choose the appeal that suits {him(other)}.</task>
        <reply>Hates it? But I give {first(giver)} all the worst jobs because {he(giver)} is the only one who never complains. I thought {he(giver)} liked them! We shall take turns from tomorrow, and {he(giver)} can have the stool by the window.</reply>
      </step>
      <change kind="content"/>
      <thanks>Turns! And the window! I could have asked for that three years ago, couldn't I? Don't answer. I shall light the stove with the notice, and you should try the inn, where they always know who else needs a go-between.</thanks>
    </way>
  </plot>
</game>
