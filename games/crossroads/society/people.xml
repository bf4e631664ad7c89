<game>
  <trait id="loyalty" name="loyalty" appeal="Say that it has always been done"/>
  <trait id="fellowship" name="fellowship" appeal="Put the kettle on"/>
  <trait id="wanderlust" name="wanderlust" appeal="Call it an outing"/>
  <trait id="travel" name="getting about"/>
  <trait id="temper" name="temper" appeal="Say what Market Hasty thinks of them"/>
  <trait id="defiance" name="defiance" appeal="Say that the county is against it"/>
  <trait id="leadership" name="leadership" appeal="Offer them the chair of a committee"/>
  <trait id="luxury" name="love of cushions" appeal="Explain that it can be done lying down"/>

  <culture id="elevenses" name="elevenses" suits="luxury" jars="temper"><line>We keep elevenses strictly here, from nine until four.</line></culture>
  <culture id="goodbyes" name="long goodbyes" suits="fellowship" jars="wanderlust">
    <line>We see a guest to the gate, and then it's only manners for them to see us back to the door. My aunt married hers.</line>
  </culture>
  <culture id="second_thoughts" name="second thoughts" suits="defiance" jars="leadership"><line>We're known for it. Well, I say known.</line></culture>

  <interest id="moss" name="moss" suits="loyalty"><line>I have been gathering it for years. The secret is not to roll.</line></interest>
  <interest id="timetables" name="timetables" suits="wanderlust"><line>I don't believe in them, but the language is beautiful.</line></interest>
  <interest id="paint" name="paint" suits="luxury"><line>You're in signs? Do tell me when you have one drying. I'll bring sandwiches.</line></interest>
  <leisure id="snails" name="snail racing" suits="temper"><line>I have a shilling on the Easter meeting, and they're just coming to the bend.</line></leisure>
  <leisure id="leaning" name="leaning" suits="fellowship"><line>Gates, mostly. I did a wall once, for a bet.</line></leisure>
  <leisure id="chess" name="chess" suits="leadership"><line>I play my late uncle. It's his move, and we have no reason to think he has given up.</line></leisure>
  <ambition id="shelf" name="putting up a shelf" suits="loyalty"><line>I have the wall. People don't realise how much of it is the wall.</line></ambition>
  <ambition id="morning" name="seeing a morning" suits="wanderlust"><line>They say it's like an evening, but the other way up.</line></ambition>
  <ambition id="retort" name="answering back" suits="defiance"><line>A boy called me Puddingface at school, and I have very nearly got it.</line></ambition>

  <lines id="greet">
    <line>Good morning, or whatever has become of it.</line>
    <line>You came across that square like a hare. Is somebody ill?</line>
    <line>Ah. I was just going to be about to do something.</line>
    <line>County, is it? We did get your letter. It's behind the clock, ripening.</line>
    <line if="trait(me, temper) gte 60">Don't rush me. Hello.</line>
  </lines>
  <lines id="greet_again">
    <line>Back already? I hadn't finished seeing you go.</line>
    <line>As I was saying.</line>
  </lines>
  <lines id="greet_grateful"><line>I have started your thank-you letter. It says Dear.</line></lines>
  <lines id="greet_thief"><line>Stop, thief. We have been meaning to shout it.</line></lines>
  <lines id="troubled">
    <line>Something urgent came up, the year before last.</line>
    <line>I am at my wits' end, or shall be by the spring.</line>
  </lines>

  <lines id="work">
    <line if="job_liking(me) lt 35">I'm a(n) {job(me)} at {shop(me)}. I only came in to shelter. {say(tell)}</line>
    <line if="job_liking(me) lt 35">{job(me)}. I would watch the clock, but it's no quicker than I am. {say(tell)}</line>
    <line if="job_liking(me) gte 35">I'm a(n) {job(me)} at {shop(me)}. Some weeks it's one thing after another, and that's both things. {say(tell)}</line>
    <line if="job_liking(me) gte 35">They took me on as a(n) {job(me)}, and I expect to make a start any day. {say(tell)}</line>
    <line if="job_liking(me) gte 70">I love being a(n) {job(me)}. I could sit and think about it for hours. {say(tell)}</line>
  </lines>
  <!-- Each gives away an appeal that may work. -->
  <lines id="tell">
    <line if="trait(me, loyalty) gte 65">My grandmother did it this way, and I am still on the one she began.</line>
    <line if="trait(me, fellowship) gte 65">I'd agree to most things over a pot of tea.</line>
    <line if="trait(me, wanderlust) gte 65">I keep a packed lunch by the door, in case of an outing.</line>
    <line if="trait(me, temper) gte 65">And if Market Hasty has anything to say about it, I should like to hear.</line>
    <line if="trait(me, defiance) gte 65">The county sent a form on the proper method. It's under the table leg.</line>
    <line if="trait(me, leadership) gte 65">What it needs is a committee, with the right person in the chair.</line>
    <line if="trait(me, luxury) gte 65">I have got most of it so that I can reach it from the sofa.</line>
    <line if="max(max(max(trait(me, loyalty), trait(me, fellowship)), max(trait(me, wanderlust), trait(me, temper))),
              max(max(trait(me, defiance), trait(me, leadership)), trait(me, luxury))) lt 65">I don't feel strongly about anything, so far.</line>
  </lines>
  <lines id="town">
    <line if="town_liking(me) lt 35">I stormed out of {town(me)} six years ago. This is as far as I have got.</line>
    <line if="town_liking(me) gte 35">{town(me)} grows on you. Most things do, if you keep still.</line>
    <line if="town_liking(me) gte 35">They say that the roads have stopped going anywhere. We hadn't liked to push them.</line>
  </lines>
  <lines id="leading"><line>They asked for a volunteer to run {shop(me)}, and I was the last to step back.</line></lines>
  <lines id="preamble"><line>I'll be brief. You may want a chair.</line><line>To begin near the beginning.</line></lines>
  <lines id="terms"><line>There's {$count} farthings in it, and I'll start counting them now.</line></lines>
  <lines id="accepted"><line>What, today?</line><line>Bless you. Don't run, it upsets the hens.</line></lines>
  <lines id="declined"><line>Quite right. Sleep on it. I have.</line></lines>
  <lines id="waiting"><line>No hurry. I have never been able to get any.</line></lines>
  <lines id="unmoved"><line>No, I can feel myself not budging.</line></lines>
  <lines id="rest"><line>Breakfast is from eleven, or from yesterday.</line></lines>
</game>
