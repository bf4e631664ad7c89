<game>
  <!-- The boy lends the ewe until she is shorn, and she then stays shorn, so this can be done in any order. -->
  <plot id="stock_take" conflict="hated_job" if="not is_neutral(giver)" pinned="true">
    <title>The Stock-Take</title>
    <ask>{guild(giver)} left four Stiltons in Mrs Oake's cellar, last century. Do count them. But no warrant before the appointed day.</ask>
    <accepted><quest id="post" stage="tuesday"/></accepted>
    <way label="I'll find out which day that is.">
      <step kind="pickup" from="other" thing="the guild's minutes" label="When is the guild's stock-take?">
        <task>Get the guild's minutes from {full(other)}, at {shop(other)}.</task>
        <reply>RESOLVED, to count them WHEN TUESDAY COMES ROUND. And we're still on Monday. The only other Tuesday is a ewe, and you could post
          her.</reply>
      </step>
      <step kind="story" if="$ewe_shorn" label="Tuesday has come round. I had her shorn, to be sure.">
        <task>Over the square's stile and up the sheep track, get Tuesday round for {full(giver)}.</task>
        <reply>And it doesn't say which Tuesday. Oh, it doesn't say!</reply>
      </step>
      <change kind="content"/>
      <thanks>Your warrant. I could get fond of this job, from a distance.</thanks>
      <finished><give item="warrant"/><quest id="post" stage="warrant"/></finished>
    </way>
  </plot>

  <plot id="hasty_words" conflict="feud">
    <title>Hasty Words</title>
    <ask>{full(other)} said that I was brisk. In the street, in front of a horse. I have been turning on my heel ever since.</ask>
    <way label="I'll ask for it to be taken back.">
      <step kind="persuade" to="other" label="Will you take back the word brisk?">
        <task>Hear {full(other)} on the subject of work, and then find the argument that suits {him(other)}.</task>
        <reply>Brisk? I was saying brisket. It was an invitation to dinner, and {he(giver)} left before the end of the word.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <thanks>Brisket! Then it should be just about done. I'll get my hat.</thanks>
    </way>
  </plot>

  <plot id="whirlwind" conflict="courtship">
    <title>A Whirlwind Romance</title>
    <ask>I nodded to {full(other)} at the harvest supper, twelve years back, and I can't stand the pace. It must be settled. Would you take
      {him(other)} this? It was a bunch of flowers when I decided on it.</ask>
    <way label="I'll carry it level.">
      <step kind="deliver" to="other" thing="a bag of pot-pourri" label="These are from an admirer.">
        <task>Take the pot-pourri to {full(other)}, at {shop(other)}.</task>
        <reply>From {first(giver)}? But this is so sudden. I was going to nod back on Friday.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <thanks>We are to walk out! As far as the pump, to begin with, and see how our feet are.</thanks>
    </way>
  </plot>

  <plot id="grand_opening" conflict="failing_shop">
    <title>The Grand Opening</title>
    <ask>We have not had a customer at {shop(giver)} since I took it on, and I am beginning to see a pattern. Find out what people have against us.</ask>
    <way label="I'll ask about.">
      <step kind="ask" count="2" label="Why does nobody shop there?">
        <task>Ask two people in {town(giver)} about {shop(giver)}.</task>
        <reply>Is it open? The card in the window says OPENING SOON. I have been looking forward to it since I was six.</reply>
        <reply>One doesn't like to go in before they are ready.</reply>
      </step>
      <change kind="value" by="20"/>
      <thanks>That card! Father asked me to take it down. A sign-painter, are you? Just a line through the SOON, then, and stand back.</thanks>
    </way>
  </plot>

  <plot id="the_new_broom" conflict="bad_leader">
    <title>The New Broom</title>
    <ask>{first(other)} went to Market Hasty for the day, and has come back saying chop-chop. We have had to do a thing in the same week as
      being asked. There is a cordial for it.</ask>
    <way label="I'll see to the dose.">
      <step kind="fetch" item="cordial" count="1" to="other" label="Drink this. It saves time.">
        <task>Buy a bottle of cordial at the inn, and take it to {full(other)}.</task>
        <reply>Saves time? Give it here, quick, I have nine things to. To. What a very interesting ceiling.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <thanks>{he(other)} said chop this morning, and we are not expecting the other one until the autumn.</thanks>
    </way>
  </plot>

  <plot id="the_late_lamented" conflict="haunting">
    <title>The Late Arrivals</title>
    <ask>There are lights at {$ruin}. It's the builders. They said they would be back to finish, two hundred years ago, and I do think they
      might have come while they were alive.</ask>
    <way label="I'll tell them to knock off.">
      <step kind="clear">
        <task>Go to {$ruin}, and send each of the wisps home.</task>
        <reply>The last one looks at the wall, sucks in its breath, and goes to see about a part.</reply>
      </step>
      <change kind="mood" by="15"/>
      <thanks>Gone for a part? Then that's the last we shall see of them.</thanks>
    </way>
  </plot>

  <plot id="abroad_by_proxy" conflict="wanderlust">
    <title>The Grand Tour</title>
    <ask>I have always meant to see {$haven}, and I have got as far as the boots. You look as if you go to places. Would you mind seeing it
      for me?</ask>
    <way label="I'll give it a good look.">
      <step kind="visit" at="other">
        <task>Go to {$haven}, and look at the monument in the square.</task>
        <reply>You see it once for {first(giver)} and once for yourself. The inscription says IN MEMORY OF, and the mason is expected back.</reply>
      </step>
      <change kind="trait" id="wanderlust" by="-25"/>
      <thanks>Did I like it? Oh, good. But it's nice to be home.</thanks>
    </way>
  </plot>

  <plot id="stopgap" conflict="hated_job">
    <title>Just for a Minute</title>
    <ask>I'm not really a(n) {job(giver)}. Somebody asked me to hold this while he did up his boot, and I have since been given a clock for it.</ask>
    <way label="I'll find you something else.">
      <step kind="post" label="Do you need another pair of hands?">
        <task>Find a shop that will take {first(giver)} on.</task>
        <reply>We do. The last one went out for a match. Tell {first(giver)} to start at once, any time before Christmas.</reply>
      </step>
      <change kind="move"/>
      <thanks>{shop(employer)}! I'll just put this down, then. Well, look at that. It stays there by itself.</thanks>
    </way>
  </plot>

  <plot id="a_little_thyme" conflict="favour">
    <title>A Little More Thyme</title>
    <ask>I can't decide a thing like that without more thyme. No, with an H. It's for a stew, and I can't think until it's on.</ask>
    <way label="I'll find you some.">
      <step kind="fetch" item="thyme" count="2" label="Take all the thyme you need.">
        <task>Bring {full(giver)} two sprigs of thyme.</task>
        <reply>Yes, people do say that.</reply>
      </step>
      <thanks>There. That will be ready on Sunday week, and I am all yours until it wants stirring.</thanks>
    </way>
  </plot>
</game>
