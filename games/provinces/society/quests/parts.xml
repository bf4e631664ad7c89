<game>
  <!-- Steps for any quest. They name only the giver and the other, and none leaves the player holding anything. -->

  <!-- gift: the other is given a present, and softens. Nothing is agreed yet. -->

  <part pool="gift" kind="fetch" item="honey" count="1" to="other" label="This has nothing to do with anything.">
    <task>Sweeten {full(other)} with some honey.</task>
    <reply>Honey, out of a clear sky, from somebody in an orange scarf. I know perfectly well what this is. It is very annoying that it works.</reply>
    <reply voice="blunt">That's a bribe. Good one. Put it there.</reply>
  </part>
  <part pool="gift" kind="make" item="candle" count="1" to="other" label="I made this for you.">
    <task>Make a candle at a workbench, as a present for {full(other)}.</task>
    <reply>You made it yourself? Yes, I see that you did. I shall stand it where the floor slopes, and it will be the only upright thing in the room.</reply>
    <reply voice="warm">Oh, it has your thumb in it! I shan't ever light it. Well, perhaps the top.</reply>
  </part>
  <part pool="gift" kind="fetch" item="bread" count="1" to="other" label="Have you had any lunch?">
    <task>Take a loaf to {full(other)}, who is easier to deal with when fed.</task>
    <reply>I haven't, now that you mention it. Do you know, I thought I was angry with the whole province, and it was only that.</reply>
    <reply voice="weary">Lunch. I remember lunch. Stand in front of me while I eat it, so that nobody can ask me anything.</reply>
  </part>
  <part pool="gift" kind="deliver" to="other" thing="a pair of knitted bedsocks" label="The size is a guess.">
    <task>Take {first(giver)}'s present of bedsocks to {full(other)}.</task>
    <reply>One is a good deal longer than the other. So is one of my feet, and I have never told a soul. How very thoughtful.</reply>
    <reply voice="grand">A person in my position is not supposed to have cold feet. You may leave them on the chair, and look out of the window for a moment.</reply>
  </part>
  <part pool="gift" kind="fetch" item="herbs" count="2" to="other" label="Think of them as flowers.">
    <task>Gather two lots of herbs, and take them to {full(other)} as a posy.</task>
    <reply>Nobody has brought me a bunch of anything since I had mumps. I shall look at it until six, and then it is going in the soup.</reply>
    <reply voice="dreamy">It smells of a back step that I used to sit on. What was I being difficult about? No, don't remind me yet.</reply>
  </part>

  <!-- rumour: the other's town says what the other is like. It settles nothing, so a plot can go any way after it. -->

  <part pool="rumour" kind="ask" count="2" near="other" label="When is a good time to ask for something?">
    <task>Ask two people in {town(other)} when to catch {full(other)}.</task>
    <reply>Never before breakfast. {first(other)} once refused a legacy before breakfast.</reply>
    <reply>When it's raining, and {he(other)} is in and other people are out. It makes {him(other)} feel that things are being properly run.</reply>
    <reply>Just after {he(other)} has found {his(other)} pencil. It's behind the left ear, if you want to hurry things on.</reply>
  </part>
  <part pool="rumour" kind="ask" count="2" near="other" label="What do people say, behind the hand?">
    <task>Collect the gossip about {full(other)} from two people in {town(other)}.</task>
    <reply>{first(other)} practises conversations in the yard, doing both voices. I have heard {him(other)} lose.</reply>
    <reply>They say that {he(other)} has a drawer full of things {he(other)} ought to have said at the time, filed by year.</reply>
    <reply>I saw {him(other)} beg a gatepost's pardon, and then look round, and then take it back.</reply>
  </part>
  <part pool="rumour" kind="ask" count="2" near="other" label="Has that mind ever been changed?">
    <task>Ask two people in {town(other)} whether {full(other)} has ever been talked round.</task>
    <reply>Once, about parsnips. It took a whole winter, and now {he(other)} tells people that {he(other)} discovered them.</reply>
    <reply>The first no is only {first(other)} clearing {his(other)} throat. It's the third that you want to worry about.</reply>
    <reply>My niece did it, and she's five. She listened to everything {he(other)} had to say, and then asked why.</reply>
  </part>
  <part pool="rumour" kind="ask" count="3" near="other" label="I hear there is a story about a wardrobe.">
    <task>Get the story of {full(other)} and the wardrobe from three people in {town(other)}.</task>
    <reply>{first(other)} carried it four miles, uphill, sooner than admit to having bid by accident.</reply>
    <reply>Nine miles, in snow, and the auctioneer was inside. You don't get anywhere with {first(other)} by saying that {he(other)} has made a mistake.</reply>
    <reply>It was a small cupboard, and I had the other end. But leave {him(other)} a way to back down with dignity, all the same.</reply>
  </part>
  <part pool="rumour" kind="ask" count="2" near="other" label="Were you two at school together?">
    <task>Ask two people in {town(other)} what {full(other)} was like as a child.</task>
    <reply>Exactly the same, but nearer the ground. {he(other)} was ink monitor, and has never really stood down.</reply>
    <reply>Before my time, but they still tell how {he(other)} ran away from home, and left a note saying what hours {he(other)} could be called on.</reply>
    <reply>{first(other)} was the back third of the map in the Folding pageant, and wouldn't bend until somebody said please. I'd bear that in mind.</reply>
  </part>

  <!-- mischief: the other is given a bad day, and nobody is hurt. -->

  <part pool="mischief" kind="sabotage" of="other" label="Move everything an inch">
    <task>Tamper with the workbench at {shop(other)}.</task>
    <reply>You move everything on the bench one inch to the left. There is nothing to see, and {first(other)} will be picking up air until Thursday.</reply>
  </part>
  <part pool="mischief" kind="sabotage" of="other" label="Post a kipper behind the drawer">
    <task>Hide something in the workbench at {shop(other)}.</task>
    <reply>There is a gap behind the second drawer of just the size and shape of a kipper. You can't think what else the joiner meant it for.</reply>
  </part>
  <part pool="mischief" kind="sabotage" of="other" label="Let the cricket out">
    <task>Leave a lodger in the workbench at {shop(other)}.</task>
    <reply>The cricket walks into a knot-hole and tunes up. You take a step towards it, and it stops. You step back, and it starts. It is a professional.</reply>
  </part>
  <part pool="mischief" kind="deliver" to="other" thing="an unsigned note" label="I was asked not to say who from.">
    <task>Unsettle {full(other)} with an unsigned note.</task>
    <reply>It says, Don't worry, hardly anyone has noticed. Noticed what? Is it something I do? Come back! Is it on the back of me?</reply>
    <reply voice="precise">Don't worry, hardly anyone has noticed. Hardly is not a number. I shall have to go through everything, from the beginning.</reply>
  </part>
  <part pool="mischief" kind="ask" count="2" near="other" label="Is it true about the snails? A penny each?">
    <task>Ask two people in {town(other)} whether it is true that {full(other)} is buying snails.</task>
    <reply>{first(other)} is? A penny each? I have a wall that's worth a fortune. Where's my bucket?</reply>
    <reply>It's the first I've heard of it, so it must be new. I'll tell the school, they get out at three.</reply>
    <reply>I shouldn't think so. Still, it costs nothing to leave a few dozen on the step.</reply>
  </part>
</game>
