<game>
  <!-- What the engine says, where a game has no <lines> of the same id. `me` is always the speaker. -->

  <!-- Greetings, which change from day to day. -->
  <lines id="greet"><line>Good day.</line></lines>
  <lines id="greet_again"><line>You again. What is it?</line></lines>
  <!-- From someone whose quest the player has finished; and from anyone, in a town where the player is wanted. -->
  <lines id="greet_grateful"><line>I have not forgotten what you did.</line></lines>
  <lines id="greet_thief"><line>I have heard about you. Keep your hands where I can see them.</line></lines>
  <!-- Follows a greeting, from someone who has a quest to give. -->
  <lines id="troubled"><line>There is something on my mind, if you have a moment.</line></lines>

  <!-- Themselves. `boss` is their leader, if that is someone else. -->
  <lines id="work">
    <line if="job_liking(me) lt 35">I am a(n) {job(me)} at {shop(me)}, and I count the hours.</line>
    <line if="job_liking(me) gte 35">I am a(n) {job(me)} at {shop(me)}. It suits me.</line>
  </lines>
  <lines id="guild">
    <line if="guild_loyalty(me) lt 40">I belong to {guild(me)}. One has to belong to something.</line>
    <line if="guild_loyalty(me) gte 40">I would not hear a word against {guild(me)}.</line>
  </lines>
  <!-- Follows `guild`, from the leader of a shop that would rather belong to $rival. -->
  <lines id="guild_doubt"><line>Some of us think that we should do better under {$rival}.</line></lines>
  <lines id="town">
    <line if="town_liking(me) lt 35">I have had about enough of {town(me)}.</line>
    <line if="town_liking(me) gte 35">There are worse places than {town(me)}.</line>
  </lines>
  <!-- Compare trait(me, wanderlust), the taste for travel, with trait(me, travel), the amount. -->
  <lines id="travels">
    <line if="trait(me, wanderlust) gt trait(me, travel)">I do not get about as much as I should like.</line>
    <line if="trait(me, wanderlust) lte trait(me, travel)">I have seen all the road that I want to.</line>
  </lines>
  <lines id="boss">
    <line if="opinion(boss) lt 40">{first(boss)} is in charge. That is all that I shall say.</line>
    <line if="opinion(boss) gte 40">{first(boss)} knows {his(boss)} business.</line>
  </lines>
  <!-- The same question, to a leader. -->
  <lines id="leading"><line>Somebody has to run {shop(me)}.</line></lines>
  <lines id="comforts">
    <line if="trait(me, luxury) gte 50">I like things to be nice.</line>
    <line if="trait(me, luxury) lt 50">I want very little.</line>
  </lines>

  <!-- Of another person, `them`: a close one; one whom they know of; one whom they do not. -->
  <lines id="close"><line>{first(them)} is my {bond(them)}.</line></lines>
  <lines id="acquainted">
    <line if="opinion(them) lt 40">I know {first(them)}, and keep out of {his(them)} way.</line>
    <line if="opinion(them) gte 40">I know {first(them)}. A decent sort.</line>
  </lines>
  <lines id="unknown"><line>I have never heard of {him(them)}.</line></lines>
  <!-- Follows the first two. $where is such as "at the Gilt Anvil, north of the square". -->
  <lines id="whereabouts"><line>You will find {him(them)} {$where}.</line></lines>

  <!-- Of $what, which has no line that suits them. -->
  <lines id="no_comment"><line>{$what}? There is not much that I can tell you.</line></lines>

  <!-- The world. $count is how firm the rule is, from 0 to 100. -->
  <lines id="ruler">
    <line if="$count lt 50">{$ruler} runs {$here}, for now.</line>
    <line if="$count gte 50">{$ruler} runs {$here}, and always will.</line>
  </lines>
  <lines id="overlord">
    <line if="$count lt 50">{$province} belongs to {$overlord}, but it would not take much.</line>
    <line if="$count gte 50">{$province} belongs to {$overlord}, from end to end.</line>
  </lines>
  <!-- Follows a view of some lore. $what is a book on it, and $where is such as "the Blue Owl in Oxmere". -->
  <lines id="recommend"><line>You should read {$what}. Try {$where}.</line></lines>

  <!-- Directions to $what, which is $where: such as "north of the square". -->
  <lines id="directions"><line>{$what} is {$where}.</line></lines>
  <lines id="no_directions"><line>{$what}? I have never been. Ask someone who gets about more.</line></lines>
  <!-- $what is a list of shops in the town. -->
  <lines id="hiring"><line>I hear that they are short of hands at {$what}.</line></lines>
  <lines id="not_hiring"><line>Nobody here is taking on.</line></lines>
  <!-- Follows what they say of their trade. $what is a good that it makes or needs, and $where is where it is gathered or sold most cheaply. -->
  <lines id="source"><line>If you want {$what}, go to {$where}.</line></lines>

  <!-- At the inn. $count people have quests, and $what names them. -->
  <lines id="inn_quests"><line>I know of {$count} who could do with help: {$what}. Ask about, and someone will tell you where.</line></lines>
  <lines id="inn_no_quests"><line>Nobody has come to me with anything.</line></lines>
  <lines id="rest"><line>Sleep well.</line></lines>
  <!-- From anyone who is stood a drink. -->
  <lines id="treated"><line>That is kind of you.</line></lines>
  <lines id="fine_paid"><line>That squares you with {$here}.</line></lines>
  <!-- $what is the book. -->
  <lines id="lend"><line>Bring {$what} back to any of us.</line></lines>
  <lines id="returned"><line>Thank you.</line></lines>
  <!-- From the leader who speaks for the nexus's ruler. -->
  <lines id="permit"><line>This will take you over any border of {$province}.</line></lines>

  <!-- Quests. `preamble` comes before an <ask>, and `terms` after it, where $what is the pay and $count its number. -->
  <lines id="preamble"><line>It is like this.</line></lines>
  <lines id="terms"><line>I can pay {$what}.</line></lines>
  <!-- Follows them, where the pay includes one. -->
  <lines id="blueprint"><line>There is a blueprint in it for you, too.</line></lines>
  <!-- To a player who will not take a quest or an objective, or who gives one up. -->
  <lines id="declined"><line>Well, you know where I am.</line></lines>
  <lines id="accepted"><line>Thank you.</line></lines>
  <lines id="waiting"><line>Is there any news?</line></lines>
  <!-- From someone who dislikes the `giver`. $what is the money that they would take instead of a favour, and $count its number. -->
  <lines id="refuse"><line>For {first(giver)}? Not for less than {$what}, unless you do something for me.</line></lines>
  <lines id="bribed"><line>Well, that puts it in another light.</line></lines>
  <!-- Before an appeal, and after a wrong one. -->
  <lines id="convince_me"><line>And why should I?</line></lines>
  <lines id="unmoved"><line>You will have to do better than that.</line></lines>
  <!-- Narration, as one of a ruin's wisps is laid. $count are left. -->
  <lines id="wisp"><line>The wisp thins, and is gone.</line></lines>

  <!-- Advice. -->
  <lines id="advice_taken"><line>You are right. I shall do it.</line></lines>
  <lines id="advice_spurned"><line>That is easy for you to say.</line></lines>

  <!-- Guilds. $what is the guild, and at a hub $count is the player's level with it, from 1 to 5. -->
  <lines id="hub_welcome"><line>Nobody joins {$what}, but we remember who works for us.</line></lines>
  <lines id="donated"><line>It will be written down.</line></lines>
  <lines id="swayed"><line>There may be something in what you say of {$what}.</line></lines>
  <lines id="joined"><line>Very well. We shall hang out the colours of {$what}.</line></lines>
  <lines id="vote"><line>You have my vote.</line></lines>
  <lines id="elected"><line>The elders have spoken. You are one of us.</line></lines>
  <!-- $where is the hub that the guild's goods are to be taken to. -->
  <lines id="consigned"><line>Take these to {$where}, and a tenth is yours.</line></lines>
  <lines id="consignment_sold"><line>All in order. Here is your cut.</line></lines>

  <!-- Narration. In these `me` is the leader of the shop, and $what the goods. -->
  <lines id="stolen"><line>Nobody is looking, and the {$what} will not be missed until tonight.</line></lines>
  <lines id="caught"><line>{first(me)} takes you by the wrist. By evening all {$here} will know.</line></lines>
  <lines id="pardoned"><line>{first(me)} catches you at it, but you have friends, and nothing comes of it.</line></lines>
  <lines id="sabotaged"><line>It will be some time before anything is made at that bench.</line></lines>
  <!-- Narration, of the place $what, which belongs to the guild $where. -->
  <lines id="see_town"><line>{$what}, a town of {$where}.</line></lines>
  <lines id="see_outpost"><line>{$what}, an outpost of {$where}.</line></lines>
  <lines id="see_farm"><line>{$what}, where elders of {$where} live.</line></lines>
  <lines id="see_mine"><line>{$what}, which {$where} works.</line></lines>
  <lines id="see_ruin"><line>{$what}, which {$where} claims.</line></lines>

  <!-- The guide to a player's first quest. After that the engine's own are said. -->
  <lines id="guide_inn"><line>The innkeeper at {$what} knows who needs help.</line></lines>
  <lines id="guide_ask"><line>Ask anyone where {full(them)} is.</line></lines>
  <lines id="guide_find"><line>Find {full(them)} {$where}, and ask what is wrong.</line></lines>
</game>
