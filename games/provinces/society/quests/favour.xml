<game>
  <!-- The price of a refusal: one quick step, and nothing changes. -->

  <plot id="favour_claimed_mushrooms" conflict="favour">
    <title>A Secret Patch</title>
    <title>The Great Forager</title>
    <ask>I have been boasting for years about my secret mushroom patch, and now people are coming to supper. There is no patch. Bring me three mushrooms, and we can talk.</ask>
    <ask voice="grand">I am known as a forager of genius, and tonight I am expected to prove it. Three mushrooms, by the back door, and you will find me more obliging.</ask>
    <way label="Three mushrooms, and not a word.">
      <step kind="fetch" item="mushrooms" count="3" label="From your secret patch.">
        <task>Bring {full(giver)} three mushrooms.</task>
        <reply>Lovely. Where did you find them? No, don't. I lie better when I don't know.</reply>
      </step>
      <thanks>That is my good name safe until autumn. Now, what was it you wanted?</thanks>
    </way>
  </plot>

  <plot id="favour_whistling_wall" conflict="favour">
    <title>Nearly a Tune</title>
    <title>The Hole by the Bed</title>
    <ask>There is a hole in the wall by my bed, and the wind plays the first three notes of something on it. Bring me two lumps of clay. I may be more reasonable when I have slept.</ask>
    <ask voice="weary">Nine nights I have lain listening to a crack in the wall whistle. I can't say yes to anything in this state. Two lumps of clay, please.</ask>
    <way label="I'll fetch the clay.">
      <step kind="fetch" item="clay" count="2" label="This should stop it.">
        <task>Bring {full(giver)} two lumps of clay.</task>
        <reply>One for the hole, and one for wherever it breaks out next. Now I shall never know how the tune ends.</reply>
      </step>
      <thanks>I feel kinder already. Ask me again.</thanks>
    </way>
  </plot>

  <plot id="favour_initials_at_ruin" conflict="favour">
    <title>Carved in Haste</title>
    <title>Two Sets of Initials</title>
    <ask>At fifteen I carved my initials at {$ruin}, along with somebody else's. Go and see whether they can still be read. Then I'll think about your business.</ask>
    <ask voice="anxious">First I need to know something. There is a heart cut in the stone at {$ruin}, with my initials in it, and I was very young. Would you see if it still shows?</ask>
    <way label="I'll go and look.">
      <step kind="visit" at="ruin" label="Look for the initials">
        <task>Look for {first(giver)}'s initials at {$ruin}.</task>
        <reply>Moss has covered the whole wall, except for one small heart. Somebody has been coming here with a brush.</reply>
      </step>
      <thanks>With a brush? Lately? Well. Yes, whatever it was you wanted, yes. I must sit down.</thanks>
    </way>
  </plot>

  <plot id="favour_retired_donkey" conflict="favour">
    <title>News of the Alderman</title>
    <title>Out to Grass</title>
    <ask>My old donkey, the Alderman, has retired to {$farm}. They tell me he is happy, but they would. Go and see for yourself, and then we'll talk.</ask>
    <ask voice="warm">I'll tell you what would soften me, dear. My donkey went out to grass at {$farm}, and I can't visit, because we both get upset. Look in on him for me.</ask>
    <way label="I'll call on the donkey.">
      <step kind="visit" at="farm" label="Look for the donkey">
        <task>Look in on {first(giver)}'s donkey at {$farm}.</task>
        <reply>A very round donkey is standing in the gateway, where he can hold up the most work. He has the look of one who has found his calling.</reply>
      </step>
      <thanks>In everybody's way? Oh, that's him. That's him all over. Very well, I am at your service.</thanks>
    </way>
  </plot>

  <plot id="favour_last_sleeve" conflict="favour">
    <title>One Sleeve Short</title>
    <title>The Growing Nephew</title>
    <ask>I began a jersey for my nephew two years ago, and he has been growing faster than I knit. With two lots of wool I could catch him by Sunday. Do that, and I'll listen.</ask>
    <ask voice="precise">My nephew gains an inch a quarter. His jersey gains an inch and a half, when there is wool, and there is none. Two lots, and I shall reopen your case.</ask>
    <way label="I'll find you some wool.">
      <step kind="fetch" item="wool" count="2" label="Knit quickly.">
        <task>Bring {full(giver)} two lots of wool.</task>
        <reply>It isn't the same colour. Never mind, nor is the rest. You can count his birthdays by the stripes.</reply>
      </step>
      <thanks>Go on, then. I can oblige you and count stitches.</thanks>
    </way>
  </plot>

  <plot id="favour_lucky_spoon" conflict="favour">
    <title>The Spoon on the Ledge</title>
    <title>Lunch at the Mine</title>
    <ask>I ate my lunch at {$mine} last month and left my spoon there. I have had it since I had two teeth, and nothing tastes right. Bring it back, and you may ask me again.</ask>
    <ask voice="blunt">Left my spoon at {$mine}. No, another spoon won't do. Fetch it and we'll see.</ask>
    <way label="I'll find your spoon.">
      <step kind="fetch" thing="a horn spoon" at="mine" label="Pick up the spoon">
        <task>Find {first(giver)}'s spoon at {$mine}.</task>
        <reply>It is on a ledge, worn lopsided by one mouth. The miners have taken it for a shrine, and left it a candle end.</reply>
      </step>
      <thanks>There you are, old friend. Not you. Though you may have what you came for.</thanks>
    </way>
  </plot>

  <plot id="favour_travelling_dish" conflict="favour">
    <title>Never Send It Back Empty</title>
    <title>The Pie Dish</title>
    <ask>{first(neighbour)} lent me this dish with a pie in it, and one can't return a dish empty. We have been stuck like that for six years. Take it back with nothing in it, and say that it was your idea.</ask>
    <ask voice="wry">{first(neighbour)} and I have been returning the same dish for six years, each too well brought up to send it empty. You look as if you weren't brought up at all. End it, and I'm yours.</ask>
    <way label="I'll take the blame.">
      <step kind="deliver" to="neighbour" thing="an empty pie dish" label="It's empty. That was my idea.">
        <task>Take the empty dish to {full(neighbour)} at {shop(neighbour)}.</task>
        <reply>Empty? Oh, thank goodness. It isn't even my dish.</reply>
      </step>
      <thanks>Free! I never liked pastry. Now, your business.</thanks>
    </way>
  </plot>

  <plot id="favour_name_the_stew" conflict="favour">
    <title>Off the Menu</title>
    <title>A Dish of That Name</title>
    <ask>{first(innkeeper)} has named a dumpling after me. It is pale and heavy, and I hear people sending it back. Get it called something else, and I'll reconsider.</ask>
    <ask voice="florid">Nightly, at {shop(innkeeper)}, my name is bawled across the room, and what answers to it? A dumpling! Have {first(innkeeper)} strike it from the board, and ask of me what you will.</ask>
    <way label="I'll speak to the innkeeper.">
      <step kind="persuade" to="innkeeper" label="About that dumpling.">
        <task>Persuade {full(innkeeper)} to rename the dumpling.</task>
        <reply>It was meant kindly. It's the one thing on the board that has never let me down. But very well: from tonight it is the Go-Between.</reply>
      </step>
      <thanks>Never let {him(innkeeper)} down? Hm. I almost wish you hadn't. Still, a bargain is a bargain.</thanks>
    </way>
  </plot>

  <plot id="favour_false_birthday" conflict="favour">
    <title>Many Unhappy Returns</title>
    <title>The Wrong Birthday</title>
    <ask>{first(colleague)} has given me a cake on the wrong day for five years, and it is far too late for me to mention it. You could, though. Take this note, and then I'll help you.</ask>
    <ask voice="anxious">It's only that {first(colleague)} thinks my birthday is next week, and it isn't, and I have looked surprised five years running. I have put the real date in a note. If you deliver it I'll do anything.</ask>
    <way label="I'll break it gently.">
      <step kind="deliver" to="colleague" thing="a note of the right date" label="There has been a small mistake.">
        <task>Take the note to {full(colleague)} at {shop(colleague)}.</task>
        <reply>I know when it is. Next week is the day {first(giver)} first came here, and I thought somebody should mark it. I just never liked to say.</reply>
      </step>
      <thanks>Oh. Well, I shall have two, then. What did you want? You can't catch me in a better mood.</thanks>
    </way>
  </plot>

  <plot id="favour_early_cockerel" conflict="favour">
    <title>A Bird Ahead of Its Time</title>
    <title>Three in the Morning</title>
    <ask>{first(neighbour)} keeps a cockerel that crows at three in the morning, and I can hear it wherever I lie. Get it shut in at night. Until then my answer to everything is no.</ask>
    <ask voice="gossipy">You've heard about {first(neighbour)}'s cockerel? Well, you've heard it, everyone has, at three every morning. They say it's never seen a dawn, it's that worn out by then. Have it shut up and I'll see you right.</ask>
    <way label="I'll see about the cockerel.">
      <step kind="persuade" to="neighbour" label="Could the cockerel sleep indoors?">
        <task>Persuade {full(neighbour)} to shut the cockerel in at night.</task>
        <reply>It's my fault. I get up at three to see if he's all right, and the candle sets him off. I'll try to trust him.</reply>
      </step>
      <thanks>Peace at last. I expect I shall wake at three to enjoy it. Now, what can I do for you?</thanks>
    </way>
  </plot>

  <plot id="favour_word_for_it" conflict="favour">
    <title>The Tip of the Tongue</title>
    <title>That Word</title>
    <ask>There is a word for the last sheaf of the harvest, and it has been on the tip of my tongue since Tuesday. I can attend to nothing until I have it. Ask somebody, would you?</ask>
    <ask voice="dreamy">Sorry, did I say no? I was trying to think what one calls the last sheaf of the harvest. If you asked about and found out, there would be room in my head for you.</ask>
    <way label="I'll ask about.">
      <step kind="ask" count="1" label="What do you call the last sheaf?">
        <task>Ask someone in {town(giver)} what the last sheaf of the harvest is called.</task>
        <reply>The straggle. My grandfather used to take his hat off to it.</reply>
        <reply>That's the straggle. You hang it over the door, and it drops earwigs on callers.</reply>
      </step>
      <thanks>Straggle! Of course. What a disappointing word. Well, you have my whole attention.</thanks>
    </way>
  </plot>

  <plot id="favour_bee_apology" conflict="favour">
    <title>Amends to the Bees</title>
    <title>A Hard Word at the Hive</title>
    <ask>I said something to my bees that I regret, and they have gone on half work. Bring me some honey, so that I can show them how it ought to look. Then we'll see about you.</ask>
    <ask voice="wry">My bees have downed tools. I mean to be seen eating somebody else's honey, in the garden, with every sign of enjoyment. Supply it, and I'll drop my objection.</ask>
    <way label="I'll bring some honey.">
      <step kind="fetch" item="honey" count="1" label="From a rival hive.">
        <task>Bring {full(giver)} some honey.</task>
        <reply>Oh, that is good. I SAID, THAT IS GOOD. There, look, two of them have gone in to tell the others.</reply>
      </step>
      <thanks>Nothing like jealousy for getting work done. And what was your trouble?</thanks>
    </way>
  </plot>
</game>
