<game>
  <trait id="loyalty" name="loyalty" appeal="Say that it has always been done"/>
  <trait id="fellowship" name="fellowship" appeal="Put the kettle on"/>
  <trait id="wanderlust" name="wanderlust" appeal="Call it an outing"/>
  <trait id="travel" name="getting about"/>
  <trait id="temper" name="temper" appeal="Say what Market Hasty thinks of them"/>
  <trait id="defiance" name="defiance" appeal="Say that the county is against it"/>
  <trait id="leadership" name="leadership" appeal="Offer them the chair of a committee"/>
  <trait id="luxury" name="love of cushions" appeal="Explain that it can be done lying down"/>

  <culture id="elevenses" name="elevenses" suits="luxury" jars="temper">
    <line>We keep elevenses strictly here, from nine until four.</line>
    <line>We had a go at twelveses one year, but it made such a rush of the afternoon.</line>
    <line>It is rude here to come between a person and a bun. We had a fire once, and it waited.</line>
  </culture>
  <culture id="goodbyes" name="long goodbyes" suits="fellowship" jars="wanderlust">
    <line>We see a guest to the gate, and then it's only manners for them to see us back to the door. My aunt married hers.</line>
    <line>I'll say goodbye now, if you don't mind, so as to be well into it when you go.</line>
    <line>That man by the pump came to read the meter. We're down to the waving.</line>
  </culture>
  <culture id="second_thoughts" name="second thoughts" suits="defiance" jars="leadership">
    <line>We're known for it. Well, I say known.</line>
    <line>We voted for a bridge, and then against, and it goes half way. People like it. Or they did.</line>
    <line>Our motto is ON THE OTHER HAND. It was going to be something else.</line>
  </culture>

  <interest id="moss" name="moss" suits="loyalty">
    <line>Moss. I have been gathering it for years. The secret is not to roll.</line>
    <line>I have a piece of moss that I have known since it was a stain.</line>
    <line>I keep moss. It's all on my north side. I try to stand so that it gets the benefit.</line>
    <line>Moss, for me. I tried lichen, but it was too much like gambling.</line>
  </interest>
  <interest id="timetables" name="timetables" suits="wanderlust">
    <line>Timetables. I don't believe in them, but the language is beautiful.</line>
    <line>I read timetables. My favourite is the 9.14. Nobody has ever seen it, but it has a little dagger.</line>
    <line>I am half way through the winter timetable. Don't tell me if they get to Market Hasty.</line>
    <line>I like the part of a timetable where it says Sundays excepted. I have taken it as a rule of life.</line>
  </interest>
  <interest id="paint" name="paint" suits="luxury">
    <line>You're in signs? Do tell me when you have one drying. I'll bring sandwiches.</line>
    <line>I watch paint. I saw a green door through from wet to tacky, once. You never forget your first.</line>
    <line>I follow paint. Gloss is for the young. Give me an undercoat, and a damp week.</line>
    <line>Watching paint dry. I missed the end of the chapel railings. I only went in for my scarf.</line>
  </interest>
  <leisure id="snails" name="snail racing" suits="temper">
    <line>Snail racing. I have a shilling on the Easter meeting, and they're just coming to the bend.</line>
    <line>I race snails. Mine was disqualified for being on a lettuce that somebody picked up.</line>
    <line>Snail racing. There was a false start in June, and we are still calling them back.</line>
    <line>I train snails. You walk in front with a cabbage, and try not to get ahead.</line>
  </leisure>
  <leisure id="leaning" name="leaning" suits="fellowship">
    <line>I lean. Gates, mostly. I did a wall once, for a bet.</line>
    <line>I lean left, as a rule, and my brother right. We can do without the gate, if we're both there.</line>
    <line>Leaning. I had a fence taken away from under me in March, and finished the afternoon.</line>
    <line>Leaning on things. It's all in the elbow. Beginners try to look at something.</line>
  </leisure>
  <leisure id="chess" name="chess" suits="leadership">
    <line>Chess. I play my late uncle. It's his move, and we have no reason to think he has given up.</line>
    <line>I touched a bishop in the autumn, so I suppose that I shall have to move him.</line>
    <line>I play chess by post. He lives next door, but it gives one time to think.</line>
    <line>Chess, but I lost my queen last year. Woodworm.</line>
  </leisure>
  <ambition id="shelf" name="putting up a shelf" suits="loyalty">
    <line>To put up a shelf. I have the wall. People don't realise how much of it is the wall.</line>
    <line>A shelf. I have bought one bracket. I want to see how we get on.</line>
    <line>I mean to put up a shelf. The acorn is in.</line>
    <line>A shelf. Meanwhile I am holding the things that will go on it. You get used to it.</line>
  </ambition>
  <ambition id="morning" name="seeing a morning" suits="wanderlust">
    <line>To see a morning. They say it's like an evening, but the other way up.</line>
    <line>I stayed up to see a morning, but I dropped off just as it was getting grey, and they tell me that's the best part.</line>
    <line>I should like to see a morning. Grandfather did. He said that it was wet underfoot and full of birds, and he never spoke of it again.</line>
    <line>To see a morning. I have the alarm clock. I am letting it get used to the house.</line>
  </ambition>
  <ambition id="retort" name="answering back" suits="defiance">
    <line>A boy called me Puddingface at school, and I have very nearly got it.</line>
    <line>I am working on a retort. It is going to begin with "Oh, yes?" I don't want to give away the rest.</line>
    <line>To answer somebody back. I had a beauty ready for the old schoolmaster. I went and said it to the headstone, and it wasn't the same.</line>
    <line>One good retort. I have got it down to "So are you." Now I need somebody to say the right thing first.</line>
  </ambition>
</game>
