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
        <reply>{first(other)}? Don't march in and ask. Have a chat first, about work, or the town, or anything, and listen to what {he(other)} cares about. Then choose your argument to match.</reply>
        <reply>What melts one person only annoys the next. Chat to {first(other)}, and listen for what {he(other)} is proud of or pining for, before you pick a way to persuade {him(other)}. A wrong guess comes out of your pay.</reply>
        <reply>People will tell you how to persuade them, if you let them run on. Chat to {first(other)} and listen, and only then choose what to appeal to. My mother got a husband and a cart that way.</reply>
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
