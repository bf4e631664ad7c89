<game>
  <!-- A plot becomes a quest wherever somebody has its conflict. They are the `giver`, and here `other` is their rival.
       Each way is one solution: steps for the player, then changes that last. To add a quest, copy a plot and change its conflict. -->
  <plot id="pie_dish" conflict="feud">
    <title>{first(other)} and the Pie Dish</title>
    <ask>{full(other)} has had my pie dish for six years, and now crosses the road when we meet. I miss the dish. I rather miss {him(other)}.</ask>
    <ask voice="gruff">I lent {full(other)} a pie dish, and we have not spoken since. Sort it out.</ask>
    <way label="I'll talk them round.">
      <step kind="persuade" to="other" label="It's about a pie dish.">
        <task>Ask {full(other)} about work, life here and travel, and then pick the appeal that suits {him(other)}.</task>
        <reply>The hen is nesting in it. I didn't know how to say. Would {first(giver)} take it back with the hen?</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <thanks>A hen! Then we shall have to share the eggs, and that means breakfast.</thanks>
    </way>
    <way label="I'll take them a peace offering.">
      <step kind="fetch" item="honey" count="1" to="other" label="This comes with no hard feelings.">
        <task>Buy or gather a jar of honey, and take it to {full(other)}.</task>
        <reply>From {first(giver)}? Now I have the jar as well. It's no good, I shall have to go round with a pie.</reply>
      </step>
      <change kind="tie" with="other" as="friend"/>
      <thanks>It came back with a pie in it! I have lent it straight out again, to keep things going.</thanks>
    </way>
  </plot>

  <!-- With several titles, asks or replies, the same plot reads differently from town to town. -->
  <plot id="umbrella" conflict="courtship">
    <title>{first(other)}'s Umbrella</title>
    <title>A Chance of Showers</title>
    <ask>I have borrowed {full(other)}'s umbrella forty times, and it hasn't rained since May. Take it back for me. There's a note inside.</ask>
    <ask>{full(other)} lent me an umbrella, and I have thought of nothing else. I've written it all down, and rolled it up in the spokes.</ask>
    <way label="I'll see that it's opened.">
      <step kind="deliver" to="other" thing="an umbrella with a note in it" label="Your umbrella. Do look inside.">
        <task>Take the umbrella to {full(other)}, at {shop(other)}.</task>
        <reply>At last! I bought it on purpose. Tell {first(giver)} that there is room under it for two.</reply>
        <reply>Oh. Oh! Tell {first(giver)} that I think it may rain on Sunday, at about three, by the pond.</reply>
      </step>
      <change kind="tie" with="other" as="partner"/>
      <thanks>{he(other)} said that? I must borrow a clean shirt.</thanks>
    </way>
  </plot>

  <!-- A `post` step fills the role `employer`, and `move` gives the giver the new job. -->
  <plot id="on_loan" conflict="hated_job">
    <title>{first(giver)}, on Loan</title>
    <ask>I came to {shop(giver)} to return a spoon, and they were short of a(n) {job(giver)}. That was nine years ago. Does anybody else want me?</ask>
    <ask>I am no good as a(n) {job(giver)}, and they are all too kind to say so. Find me somewhere else, before I get a long-service clock.</ask>
    <way label="I'll find you another place.">
      <step kind="post" label="Could you use another pair of hands?">
        <task>Find a shop that will take {first(giver)} on.</task>
        <reply>We could. We lent ours to the band. Send {first(giver)} round on Monday.</reply>
      </step>
      <change kind="move"/>
      <thanks>{shop(employer)}! And they actually asked for me? I shall take the spoon.</thanks>
    </way>
  </plot>

  <!-- Everyone who is asked gives another of the replies. -->
  <plot id="no_sale" conflict="failing_shop">
    <title>No Sale at {shop(giver)}</title>
    <ask>The shelves at {shop(giver)} are bare by noon, and so is the till. I can't make it out. Would you ask about?</ask>
    <ask>Everybody leaves {shop(giver)} with a full basket and a smile, and we are going broke. Find out what I'm doing wrong.</ask>
    <way label="I'll ask the neighbours.">
      <step kind="ask" count="2" label="Do you ever buy anything there?">
        <task>Ask two people in {town(giver)} about {shop(giver)}.</task>
        <reply>Buy? I thought that {first(giver)} was just very generous.</reply>
        <reply>So that's what the little numbers are. I took them for the days that you could keep it.</reply>
      </step>
      <change kind="value" by="20"/>
      <thanks>A card in the window, saying SHOP. It's bold, but I'll try it.</thanks>
    </way>
  </plot>
</game>
