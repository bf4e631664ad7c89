<game>
  <!-- Of somebody close. Each line gives the bond, since it may be the only place where the player hears it. -->
  <lines id="close">
    <line voice="blunt" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)}'s my {bond(them)}. Good one, too. Don't pass that on.</line>
    <line voice="florid" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)}! My {bond(them)}, and the lamp in my window, and very often
      the window.</line>
    <line voice="anxious" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)} is my {bond(them)}. Why, what's happened? Was it the
      ladder?</line>
    <line voice="wry" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)} is my {bond(them)}, and bears it very well.</line>
    <line voice="warm" if="tie(them) != 'rival' and opinion(them) gte 45">Our {first(them)}! That's my {bond(them)}. If you see {him(them)}, say to
      wear a vest.</line>
    <line voice="weary" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)} is my {bond(them)}. We can sit for an hour and not say
      anything, and it's the best hour I get.</line>
    <line voice="grand" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)} has the distinction of being my {bond(them)}, and has on the
      whole deserved it.</line>
    <line voice="gossipy" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)}? That's my {bond(them)}, so my lips are sealed. Ask
      {him(them)} about the goat.</line>
    <line voice="precise" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)} is my {bond(them)}. I have found four faults in
      {him(them)}, and would not part with any.</line>
    <line voice="dreamy" if="tie(them) != 'rival' and opinion(them) gte 45">{first(them)} is my {bond(them)}. I always think of {him(them)} as a sort
      of Thursday, and I do like Thursdays.</line>
    <line voice="blunt" if="tie(them) != 'rival' and opinion(them) lt 45">{first(them)}'s my {bond(them)}. Not my idea.</line>
    <line voice="florid grand" if="tie(them) != 'rival' and opinion(them) lt 45">{first(them)} is my {bond(them)}. The name is not spoken at my table,
      and we have had to stop having a dish that sounds like it.</line>
    <line voice="anxious warm" if="tie(them) != 'rival' and opinion(them) lt 45">{first(them)} is my {bond(them)}. We're not quite, at the moment. Did
      {he(them)} mention me?</line>
    <line voice="wry" if="tie(them) != 'rival' and opinion(them) lt 45">{first(them)} is my {bond(them)}. We are very close, like a boot and a
      blister.</line>
    <line voice="weary dreamy" if="tie(them) != 'rival' and opinion(them) lt 45">{first(them)} is my {bond(them)}. We used to laugh a lot, and I can't
      think now what at.</line>
    <line voice="gossipy precise" if="tie(them) != 'rival' and opinion(them) lt 45">{first(them)} is my {bond(them)}, and knows what {he(them)} said,
      and on which birthday.</line>
    <line if="tie(them) != 'rival' and opinion(them) lt 45">{first(them)} is my {bond(them)}. We're down to a card at midwinter, and last year it
      wasn't signed.</line>
    <line voice="blunt" if="tie(them) == 'rival'">{first(them)}. My {bond(them)}. If you're going that way, tread on {his(them)} lettuces.</line>
    <line voice="florid grand" if="tie(them) == 'rival'">{first(them)} presumes to be my {bond(them)}, as the slug might be the rose's.</line>
    <line voice="anxious warm" if="tie(them) == 'rival'">{first(them)} is my {bond(them)}, I'm afraid. I never wanted one, and now I've to think of
      things to say back.</line>
    <line voice="wry" if="tie(them) == 'rival'">{first(them)} is my {bond(them)}. I wish {him(them)} a long life, with stairs.</line>
    <line voice="weary dreamy" if="tie(them) == 'rival'">{first(them)} is my {bond(them)}. It's been going on so long that I'd not know what to think
      about in the bath.</line>
    <line voice="gossipy" if="tie(them) == 'rival'">{first(them)}? My {bond(them)}, dear, and I'd never stoop to repeat what I know. How long have you
      got?</line>
    <line voice="precise" if="tie(them) == 'rival'">{first(them)} is my {bond(them)}. The score stands at thirty-one to twenty-nine, with one marrow
      under appeal.</line>
    <line if="tie(them) == 'rival'">{first(them)} is my {bond(them)}. When {he(them)} painted {his(them)} door, I had to do the whole house.</line>
    <line if="tie(them) == 'family' and opinion(them) gte 45">{first(them)} is my {bond(them)}. You'd know if you saw us sneeze.</line>
    <line if="tie(them) == 'family' and opinion(them) gte 45">That's my {bond(them)}. We've one good funeral hat in the family, and {first(them)} has
      it just now.</line>
    <line if="tie(them) == 'family' and opinion(them) gte 45 and not same_town(them)">{first(them)} is my {bond(them)}, over in {town(them)}. We've
      been sending the same cake back and forth for years.</line>
    <line if="tie(them) == 'family' and opinion(them) lt 45">{first(them)} is my {bond(them)}. There was a will, and there was a clock, and {he(them)}
      has the clock.</line>
    <line if="tie(them) == 'family'">{first(them)} is my {bond(them)}. The same ears, but we've done different things with them.</line>
    <line if="tie(them) == 'partner' and opinion(them) gte 45">{first(them)} is my {bond(them)}. I still take the long way round, to go past where
      {he(them)} works.</line>
    <line if="tie(them) == 'partner' and opinion(them) gte 45">{first(them)} is my {bond(them)}. {he(them)} has the crusts and I have the middles, and
      that's the whole secret.</line>
    <line if="tie(them) == 'partner' and opinion(them) lt 45">{first(them)} is my {bond(them)}. We've been talking through the cat since
      spring.</line>
    <line if="tie(them) == 'partner'">{first(them)} is my {bond(them)}, and has the coldest feet in {$province}.</line>
    <line if="tie(them) == 'friend'">{first(them)} is my {bond(them)}. We were sick on the same coach, and never looked back.</line>
    <line if="tie(them) == 'friend'">{first(them)} is my {bond(them)}. {he(them)} has had my wheelbarrow six years, and I've got {his(them)} stair
      carpet.</line>
    <line if="tie(them) == 'friend' and opinion(them) gte 65">{first(them)} is my {bond(them)}. If I turned up at midnight with a spade, {he(them)}
      would only ask how deep.</line>
    <line if="tie(them) == 'friend' and not same_town(them)">{first(them)} is my {bond(them)}, and had to go and live in {town(them)}. I save things
      up to tell {him(them)}.</line>
    <line>Know {him(them)}? {first(them)} is my {bond(them)}.</line>
  </lines>

  <lines id="acquainted">
    <line voice="blunt" if="opinion(them) lt 40">{first(them)}? Can't stand {him(them)}.</line>
    <line voice="florid" if="opinion(them) lt 40">I know {first(them)}, as the bare foot knows the thistle.</line>
    <line voice="anxious" if="opinion(them) lt 40">I know {first(them)} a bit. I once stayed behind a barrel for some time, so as not to know
      {him(them)} more.</line>
    <line voice="wry" if="opinion(them) lt 40">I have met {first(them)}. I am told that it gets easier.</line>
    <line voice="warm" if="opinion(them) lt 40">I know {first(them)}. I'm sure that {he(them)} is very good with animals, or something.</line>
    <line voice="weary" if="opinion(them) lt 40">{first(them)}, yes. I have to lie down afterwards.</line>
    <line voice="grand" if="opinion(them) lt 40">{first(them)} has been pointed out to me. I asked that it should not happen again.</line>
    <line voice="gossipy" if="opinion(them) lt 40">{first(them)}? Puts a button in the collection, and takes change.</line>
    <line voice="precise" if="opinion(them) lt 40">I have spoken with {first(them)} three times. Two would have been enough to go on.</line>
    <line voice="dreamy" if="opinion(them) lt 40">{first(them)} is like a wet sleeve. I can't put it any better.</line>
    <line if="opinion(them) lt 40">I know {first(them)}. {he(them)} once watched me carry a wardrobe, and gave advice.</line>
    <line if="opinion(them) lt 40">{first(them)}, the {job(them)}? Finishes your sentences, and gets them wrong.</line>
    <line if="opinion(them) lt 40 and not same_guild(them)">{first(them)} is with {guild(them)}, and it shows.</line>
    <line voice="wry weary" if="opinion(them) lt 40">{first(them)} speaks {his(them)} mind. It doesn't take long, but {he(them)} goes round
      again.</line>
    <line voice="blunt" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}. {job(them)}. No harm in {him(them)}.</line>
    <line voice="florid" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} and I have passed like two barges at dusk, with a low, civil
      noise.</line>
    <line voice="anxious" if="opinion(them) gte 40 and opinion(them) lt 65">I know {first(them)} to nod to. At least, I nod, and I think that
      {he(them)} may just have a stiff neck.</line>
    <line voice="wry" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} and I have been agreeing about the weather for years.</line>
    <line voice="warm" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}, from {shop(them)}? I keep meaning to have {him(them)}
      round.</line>
    <line voice="weary" if="opinion(them) gte 40 and opinion(them) lt 65">I know {first(them)}. {he(them)} has never made any extra work for me, which
      is all I ask.</line>
    <line voice="grand" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} is some sort of {job(them)}, I believe. One hears nothing
      against {him(them)}.</line>
    <line voice="gossipy" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}, at {shop(them)}? I've nothing on {him(them)} at all, and I
      call that sly.</line>
    <line voice="precise" if="opinion(them) gte 40 and opinion(them) lt 65">{full(them)}, {job(them)}, of {town(them)}. I have formed no opinion, for
      want of material.</line>
    <line voice="dreamy" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}, yes. I saw {him(them)} once with a ladder, and so I always
      think of {him(them)} as going to a ladder.</line>
    <line if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}? A(n) {job(them)}, isn't {he(them)}? We once shared a doorway in a
      hailstorm.</line>
    <line if="opinion(them) gte 40 and opinion(them) lt 65">I know {first(them)} by sight, and better still from behind, from queues.</line>
    <line if="opinion(them) gte 40 and opinion(them) lt 65 and same_guild(them)">{first(them)} is one of ours. Sits by the stove at meetings, and
      seconds things.</line>
    <line if="opinion(them) gte 40 and opinion(them) lt 65 and leads(them)">{first(them)} runs {shop(them)}. You can hear the keys before you see
      {him(them)}.</line>
    <line voice="blunt" if="opinion(them) gte 65">{first(them)}'s all right. That's high, from me.</line>
    <line voice="florid" if="opinion(them) gte 65">{first(them)}! If {he(them)} were a pudding, I should ask for the dish to scrape.</line>
    <line voice="anxious" if="opinion(them) gte 65">Oh, {first(them)} is nice. I called {him(them)} by the wrong name for a year, and {he(them)}
      answered to it.</line>
    <line voice="wry" if="opinion(them) gte 65">I like {first(them)}. I have been into it carefully, and there seems to be no way out.</line>
    <line voice="warm" if="opinion(them) gte 65">{first(them)} is a love. Carried my shopping once, and it wasn't even on {his(them)} way.</line>
    <line voice="weary" if="opinion(them) gte 65">{first(them)} asks how you are, and then waits to hear. You don't get that.</line>
    <line voice="grand" if="opinion(them) gte 65">I think highly of {first(them)}. You may tell {him(them)}, if {he(them)} is sitting down.</line>
    <line voice="gossipy" if="opinion(them) gte 65">{first(them)}? Lovely. And you know who mends the almshouse gate at night, and thinks that
      nobody's looking?</line>
    <line voice="precise" if="opinion(them) gte 65">I lent {first(them)} a pencil, and it came back sharpened. I need say no more.</line>
    <line voice="dreamy" if="opinion(them) gte 65">{first(them)} has a laugh like apples going down a chute. I go round that way in case of it.</line>
    <line if="opinion(them) gte 65">{first(them)}, the {job(them)}? I'd trust {him(them)} with my last match.</line>
    <line if="opinion(them) gte 65">{first(them)} stopped a whole coach once, for a hedgehog. I've liked {him(them)} ever since.</line>
    <line if="opinion(them) gte 65 and not same_guild(them)" opens="guilds">{first(them)} is the best thing in {guild(them)}. It's a pity about
      guilds, sometimes.</line>
    <line voice="wry weary" if="opinion(them) gte 65">If there were more like {first(them)}, you would be out of work.</line>
    <line voice="blunt" if="opinion(them) lt 40">{first(them)}. Waste of a hat.</line>
    <line voice="blunt" if="opinion(them) lt 40">I know {first(them)}. Wish I didn't.</line>
    <line voice="florid" if="opinion(them) lt 40">{first(them)}! The name goes through me like a cold spoon.</line>
    <line voice="florid" if="opinion(them) lt 40">Into every summer some {first(them)} must fall.</line>
    <line voice="anxious" if="opinion(them) lt 40">{first(them)} once said Well, well to me. I still don't know what I'd done.</line>
    <line voice="anxious" if="opinion(them) lt 40">I'm sure that it's my fault I don't like {first(them)}.</line>
    <line voice="wry" if="opinion(them) lt 40">{first(them)} lights up a room, on the way out.</line>
    <line voice="wry" if="opinion(them) lt 40">I can't fault {first(them)}. There isn't time.</line>
    <line voice="warm" if="opinion(them) lt 40">I've tried with {first(them)}. I took a pie round, and got the dish back dirty.</line>
    <line voice="warm" if="opinion(them) lt 40">I expect that {first(them)} was a dear little baby.</line>
    <line voice="weary" if="opinion(them) lt 40">{first(them)} is uphill all the way.</line>
    <line voice="weary" if="opinion(them) lt 40">I had {first(them)} next to me at a wedding. It's still going on, somewhere.</line>
    <line voice="grand" if="opinion(them) lt 40">I know {first(them)} only in the sense that one knows of drains.</line>
    <line voice="grand" if="opinion(them) lt 40">{first(them)} once called me by my first name.</line>
    <line voice="gossipy" if="opinion(them) lt 40">{first(them)}? I say nothing. But count your pegs.</line>
    <line voice="gossipy" if="opinion(them) lt 40">{first(them)} buys {his(them)} jam, and puts it in {his(them)} own jars.</line>
    <line voice="precise" if="opinion(them) lt 40">{first(them)} has owed me an apology for two years and five months.</line>
    <line voice="precise" if="opinion(them) lt 40">{first(them)} says Roughly. I need not go on.</line>
    <line voice="dreamy" if="opinion(them) lt 40">When {first(them)} comes by, all my thoughts go in, like snails.</line>
    <line voice="dreamy" if="opinion(them) lt 40">{first(them)} is the colour of a Monday.</line>
    <line if="trait(me, temper) gte 70 and opinion(them) lt 40">{first(them)}! Wait, let me put down what I'm holding.</line>
    <line if="trait(me, greed) gte 70 and opinion(them) lt 40">{first(them)} had a stamp off me once. I can still see it.</line>
    <line if="trait(me, vanity) gte 70 and opinion(them) lt 40">{first(them)} has been introduced to me three times, and asked my name at each.</line>
    <line if="trait(me, loyalty) gte 70 and opinion(them) lt 40">{first(them)} said that {he(them)} would help with the chairs, and I did the
      chairs.</line>
    <line voice="blunt" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}? Seen worse.</line>
    <line voice="blunt" if="opinion(them) gte 40 and opinion(them) lt 65">I know {first(them)}. Two arms, does {his(them)} job.</line>
    <line voice="blunt" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} leaves me alone. I return it.</line>
    <line voice="florid" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} is a figure in the middle distance of my life, perhaps
      holding a rake.</line>
    <line voice="florid" if="opinion(them) gte 40 and opinion(them) lt 65">Ah, {first(them)}! A page that I have often turned, and never read.</line>
    <line voice="florid" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} and I are two notes that have not yet been wanted in the same
      tune.</line>
    <line voice="anxious" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} and I once both stepped the same way, five times. We haven't
      spoken of it.</line>
    <line voice="anxious" if="opinion(them) gte 40 and opinion(them) lt 65">I think that I know {first(them)}. It's too late to ask, now.</line>
    <line voice="anxious" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} seems nice. I've not liked to find out.</line>
    <line voice="wry" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} and I are on coughing terms.</line>
    <line voice="wry" if="opinion(them) gte 40 and opinion(them) lt 65">I have nothing against {first(them)}, but it's early days.</line>
    <line voice="wry" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} is perfectly all right. Somebody has to be.</line>
    <line voice="warm" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}? Had a nasty chest last winter. I hope that it's
      cleared.</line>
    <line voice="warm" if="opinion(them) gte 40 and opinion(them) lt 65">I don't know {first(them)} as well as I'd like. {he(them)} always looks as if
      {he(them)} could do with a scarf.</line>
    <line voice="warm" if="opinion(them) gte 40 and opinion(them) lt 65">Oh, {first(them)}, yes. {he(them)} held a gate for me once.</line>
    <line voice="weary" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} says Morning, and I say Is it. That's as far as we've
      got.</line>
    <line voice="weary" if="opinion(them) gte 40 and opinion(them) lt 65">I know {first(them)}. I haven't had the time to think anything.</line>
    <line voice="weary" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} looks how I feel, some days.</line>
    <line voice="grand" if="opinion(them) gte 40 and opinion(them) lt 65">I have inclined my head to {first(them)}. It was not abused.</line>
    <line voice="grand" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} is one of those people of whom there are so many.</line>
    <line voice="grand" if="opinion(them) gte 40 and opinion(them) lt 65">I believe that {first(them)} once handed me something.</line>
    <line voice="gossipy" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} gets a letter every second Friday, and that's all I've been
      able to do.</line>
    <line voice="gossipy" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}? Quiet. Two pillows on the line, though.</line>
    <line voice="gossipy" if="opinion(them) gte 40 and opinion(them) lt 65">I knew {first(them)}'s aunt, and it hasn't come out in {him(them)}
      yet.</line>
    <line voice="precise" if="opinion(them) gte 40 and opinion(them) lt 65">I have met {first(them)} on six occasions, all of them adequate.</line>
    <line voice="precise" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} is of medium height, and I would say the same of the
      rest.</line>
    <line voice="precise" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} is an acquaintance, second class.</line>
    <line voice="dreamy" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)} goes by sometimes, like weather in another valley.</line>
    <line voice="dreamy" if="opinion(them) gte 40 and opinion(them) lt 65">I know the back of {first(them)}'s head very well. It has a kind
      expression.</line>
    <line voice="dreamy" if="opinion(them) gte 40 and opinion(them) lt 65">{first(them)}. I get {him(them)} mixed up with a gatepost that I'm fond
      of.</line>
    <line if="trait(me, fellowship) gte 70 and opinion(them) gte 40 and opinion(them) lt 65">I've only had {first(them)} to tea twice, so I hardly
      know {him(them)}.</line>
    <line if="trait(me, curiosity) gte 70 and opinion(them) gte 40 and opinion(them) lt 65">{first(them)} keeps one pocket buttoned. I'd give a lot to
      know.</line>
    <line if="trait(me, leadership) gte 70 and opinion(them) gte 40 and opinion(them) lt 65">{first(them)} could be useful, if somebody pointed
      {him(them)} at something.</line>
    <line if="trait(me, greed) gte 70 and opinion(them) gte 40 and opinion(them) lt 65">{first(them)} and I are square, to the farthing. It's a kind
      of friendship.</line>
    <line if="trait(me, vanity) gte 70 and opinion(them) gte 40 and opinion(them) lt 65">{first(them)} admired my coat once, so {he(them)} has an
      eye.</line>
    <line if="trait(me, luxury) gte 70 and opinion(them) gte 40 and opinion(them) lt 65">I've sat on {first(them)}'s sofa. I don't hold it against
      {him(them)}.</line>
    <line if="same_shop(them) and opinion(them) gte 40 and opinion(them) lt 65">I see {first(them)} every day. We've a way of passing the
      kettle.</line>
    <line if="not same_town(them) and opinion(them) gte 40 and opinion(them) lt 65">{first(them)}, over at {town(them)}? We've met at funerals.</line>
    <line if="is_elite(them) and opinion(them) gte 40 and opinion(them) lt 65">{first(them)} is an elder. One doesn't so much know them as get looked
      at.</line>
    <line if="is_roaming(them) and opinion(them) gte 40 and opinion(them) lt 65">{first(them)} goes down holes for a living, and has always come up so
      far.</line>
    <line voice="blunt" if="opinion(them) gte 65">{first(them)} says a thing and does it. Rare.</line>
    <line voice="blunt" if="opinion(them) gte 65">I'd lend {first(them)} my good saw.</line>
    <line voice="florid" if="opinion(them) gte 65">{first(them)}! When {he(them)} was made, they licked the spoon.</line>
    <line voice="florid" if="opinion(them) gte 65">If {first(them)} were a month, we should all be married in it.</line>
    <line voice="anxious" if="opinion(them) gte 65">I dropped a whole tray once, and {first(them)} dropped something too, to keep me company.</line>
    <line voice="anxious" if="opinion(them) gte 65">I hardly rehearse at all, for {first(them)}.</line>
    <line voice="wry" if="opinion(them) gte 65">{first(them)} is a good sort. I try not to let it come between us.</line>
    <line voice="wry" if="opinion(them) gte 65">I have been known to cross the road towards {first(them)}.</line>
    <line voice="warm" if="opinion(them) gte 65">Oh, I could eat {first(them)} on toast.</line>
    <line voice="warm" if="opinion(them) gte 65">{first(them)} remembered my bad knee, and which one.</line>
    <line voice="weary" if="opinion(them) gte 65">{first(them)} is like finding that there's one stair fewer.</line>
    <line voice="weary" if="opinion(them) gte 65">{first(them)} once took the other handle, without being asked.</line>
    <line voice="grand" if="opinion(them) gte 65">{first(them)} would be an ornament to a much better town.</line>
    <line voice="grand" if="opinion(them) gte 65">I have twice allowed {first(them)} to finish a sentence.</line>
    <line voice="gossipy" if="opinion(them) gte 65">I've been through {first(them)} with a fine comb, and it's all good. Sickening.</line>
    <line voice="gossipy" if="opinion(them) gte 65">You didn't hear it from me, but it was {first(them)} who paid for the widow's coal.</line>
    <line voice="precise" if="opinion(them) gte 65">{first(them)} is punctual, and shuts gates.</line>
    <line voice="precise" if="opinion(them) gte 65">I once corrected {first(them)}, and was wrong, and {he(them)} has never raised it.</line>
    <line voice="dreamy" if="opinion(them) gte 65">{first(them)} is like the warm side of a wall.</line>
    <line voice="dreamy" if="opinion(them) gte 65">I always think that it's going to be fine, after I've seen {first(them)}.</line>
    <line if="trait(me, temper) gte 70 and opinion(them) gte 65">I've never once shouted at {first(them)}. People come to watch.</line>
    <line if="trait(me, greed) gte 70 and opinion(them) gte 65">I stood {first(them)} a bun once. With my own money.</line>
    <line if="trait(me, defiance) gte 70 and opinion(them) gte 65">{first(them)} is the only one I'll take telling from, and {he(them)} never
      does.</line>
    <line if="trait(me, loyalty) gte 70 and opinion(them) gte 65">{first(them)} did me a kindness nine years ago, and can have my coat whenever
      {he(them)} likes.</line>
  </lines>

  <lines id="unknown">
    <line voice="blunt">Never heard of {him(them)}.</line>
    <line voice="blunt">Who? No.</line>
    <line voice="blunt">Don't know {him(them)}. Ask someone who does.</line>
    <line voice="florid">I let the name down into the well of memory, and there is no splash.</line>
    <line voice="florid">{full(them)}! What a name to have lived so long without.</line>
    <line voice="florid">Alas, our stars have never so much as jostled.</line>
    <line voice="anxious">I don't know {him(them)}. Should I? Oh no, have we met?</line>
    <line voice="anxious">No, sorry. I could pretend, but I'd only send you wrong.</line>
    <line voice="anxious">I don't think so. If {he(them)} says that {he(them)} knows me, then I do, and I apologise.</line>
    <line voice="wry">No. But then I have been spared so many people.</line>
    <line voice="wry">{first(them)} and I have so far kept it to total ignorance.</line>
    <line voice="wry">If you made that name up, it's very good.</line>
    <line voice="wry">I don't know {him(them)}, though I'm willing to disapprove on your word.</line>
    <line voice="warm">I don't know {him(them)}, {say(address)}, and I'm sure it's my loss.</line>
    <line voice="warm">Oh, what a shame, no. I hope that somebody's looking after {him(them)}.</line>
    <line voice="warm">Not one of mine. Do bring {him(them)} by, when you find {him(them)}.</line>
    <line voice="weary">No. I know too many people as it is.</line>
    <line voice="weary">Is that another one? They keep making them.</line>
    <line voice="weary">I may have known once. I had to let some go, to make room.</line>
    <line voice="weary">Can't help you. It's almost a rest.</line>
    <line voice="grand">The name has not reached me.</line>
    <line voice="grand">I do not know {him(them)}. Very likely {he(them)} knows me.</line>
    <line voice="grand">One cannot be expected to have heard of the public.</line>
    <line voice="gossipy">{full(them)}? No! How has {he(them)} kept that quiet?</line>
    <line voice="gossipy">I don't know {him(them)}, and it's not often I say so. What's {he(them)} done?</line>
    <line voice="gossipy">Not a whisper. Come back and tell me when you've found out, and get the ages.</line>
    <line voice="precise">I know nobody of that name. I know two that rhyme with it, but that is no use to you.</line>
    <line voice="precise">Not under {first(them)}, and not under the surname.</line>
    <line voice="precise">No. I could guess, but then you would have a guess.</line>
    <line voice="dreamy">No, but it would be a good name for a boat.</line>
    <line voice="dreamy">I thought I did, but I was thinking of a heron.</line>
    <line voice="dreamy">{first(them)}, {first(them)}. No, it just goes round and comes out again.</line>
    <line>It rings no bell. Try somebody in the same line of work.</line>
    <line>That's nobody I know. You might ask {his(them)} own guild, if you know which it is.</line>
    <line if="not same_town(them)">Not from {town(me)}, or I'd have heard the name called in at bedtime.</line>
    <line>I knew a dog called {first(them)}. I don't suppose that helps.</line>
    <line opens="lost_town">Never heard of {him(them)}. Not from Little Amble, is {he(them)}? You'd have a long look.</line>
    <line opens="guildless">No. {he(them)} will be on some guild's roll, though, unless {he(them)} is one of the guildless.</line>
  </lines>

  <!-- These follow an opinion, good or bad, and the place may be near or far. -->
  <lines id="whereabouts">
    <line voice="blunt">{he(them)}'s {$where}.</line>
    <line voice="blunt">Go and find {him(them)} {$where}.</line>
    <line voice="blunt">Try for {him(them)} {$where}. Don't say I sent you.</line>
    <line voice="florid">Seek {him(them)} {$where}, and may the way be strewn with something.</line>
    <line voice="florid">Fate has set {him(them)} down {$where}.</line>
    <line voice="florid">Even now {he(them)} draws breath {$where}.</line>
    <line voice="anxious">{he(them)} should be {$where}. Please don't be cross if {he(them)} has moved.</line>
    <line voice="anxious">I think {he(them)} is {$where}. It's all right to tell you that, isn't it?</line>
    <line voice="anxious">{he(them)} is {$where}, not that I've been watching.</line>
    <line voice="wry">{he(them)} can be viewed {$where}, free of charge.</line>
    <line voice="wry">{he(them)} is {$where}. What you do with that is your own affair.</line>
    <line voice="wry">They keep {him(them)} {$where}.</line>
    <line voice="wry">If you must have the original, it's {$where}.</line>
    <line voice="warm">You'll find {him(them)} {$where}, {say(address)}. Mind how you go.</line>
    <line voice="warm">{he(them)}'ll be {$where}. Say that {first(me)} said hello.</line>
    <line voice="warm">Pop along, and you'll see {him(them)} {$where}.</line>
    <line voice="weary">{he(them)}'s {$where}. I'd point, but you get the idea.</line>
    <line voice="weary">{he(them)}'ll be {$where}. Nobody ever goes anywhere.</line>
    <line voice="weary">You'll have to go and look for {him(them)} {$where}. Sooner you than me.</line>
    <line voice="weary">{he(them)} was {$where} when I last had the energy to notice.</line>
    <line voice="grand">I understand that {he(them)} is to be had {$where}.</line>
    <line voice="grand">You will enquire {$where}.</line>
    <line voice="grand">{he(them)} is to be found, I am informed, {$where}.</line>
    <line voice="gossipy">{he(them)}'s {$where}, and has been for longer than the errand needs.</line>
    <line voice="gossipy">You'll catch {him(them)} {$where}. Notice who with.</line>
    <line voice="gossipy">I happen to know that {he(them)} is {$where}. Never mind how.</line>
    <line voice="precise">{he(them)} is {$where}, to within a few yards.</line>
    <line voice="precise">Present position: {$where}.</line>
    <line voice="precise">Barring fire, {he(them)} is {$where}.</line>
    <line voice="dreamy">When I shut my eyes, {he(them)} is {$where}. It's usually right.</line>
    <line voice="dreamy">{he(them)}'ll be {$where}, with {his(them)} shadow.</line>
    <line voice="dreamy">{he(them)} generally washes up {$where}.</line>
    <line>You'll find {him(them)} {$where}.</line>
    <line>If you want {him(them)}, {he(them)} is {$where}.</line>
    <line>As a rule {he(them)} is {$where}.</line>
    <line>Your best chance is {$where}.</line>
    <line voice="blunt">{$where}. Can't miss {him(them)}.</line>
    <line voice="blunt">You want {him(them)}, {he(them)}'s {$where}.</line>
    <line voice="blunt">{$where}. Use your legs.</line>
    <line voice="blunt">{he(them)}'s {$where}, or ought to be.</line>
    <line voice="florid">{he(them)} is even now adorning the scene {$where}.</line>
    <line voice="florid">Bend your steps, and you shall come upon {him(them)} {$where}.</line>
    <line voice="florid">The curtain rises on {him(them)} daily, {$where}.</line>
    <line voice="florid">{he(them)} has {his(them)} orbit {$where}.</line>
    <line voice="anxious">{he(them)}'s {$where}. Or was. People do move, don't they?</line>
    <line voice="anxious">I'd try for {him(them)} {$where}, but do check with somebody.</line>
    <line voice="anxious">{he(them)} is {$where}. Oh, I hope it wasn't a secret.</line>
    <line voice="anxious">I'm almost certain that {he(them)} is {$where}. Now I've said it, less so.</line>
    <line voice="wry">{he(them)} is {$where}, doing what passes for it.</line>
    <line voice="wry">The last sighting was {$where}.</line>
    <line voice="wry">{he(them)} occurs {$where}.</line>
    <line voice="wry">You'll find {him(them)} {$where}. I take no responsibility.</line>
    <line voice="warm">{he(them)}'s {$where}. See if {he(them)} has had any lunch.</line>
    <line voice="warm">You'll get {him(them)} {$where}. I'd walk you there if I could.</line>
    <line voice="warm">{he(them)}'ll be {$where}, and glad of a visitor, I should think.</line>
    <line voice="warm">{he(them)}'s {$where}. Come back if you get muddled.</line>
    <line voice="weary">{he(them)}'s {$where}. It's further than it sounds.</line>
    <line voice="weary">{$where}, same as ever.</line>
    <line voice="weary">{he(them)}'ll be {$where}, getting older.</line>
    <line voice="weary">{he(them)}'s {$where}. Don't make me do the arms.</line>
    <line voice="grand">{he(them)} is kept, I believe, {$where}.</line>
    <line voice="grand">One would send for {him(them)}. You will have to find {him(them)} {$where}.</line>
    <line voice="grand">{he(them)} receives, if that is the word, {$where}.</line>
    <line voice="grand">Persons wanting {him(them)} apply {$where}.</line>
    <line voice="gossipy">{he(them)}'s {$where}, in the same collar as yesterday.</line>
    <line voice="gossipy">You'll find {him(them)} {$where}. Cough before you go up.</line>
    <line voice="gossipy">{he(them)}'s {$where}, or that's the story.</line>
    <line voice="gossipy">{he(them)}'ll be {$where}. Tell me if {he(them)} goes red.</line>
    <line voice="precise">At this hour, {he(them)} is {$where}.</line>
    <line voice="precise">{he(them)} is {$where}. I shall not repeat it, as it will not have changed.</line>
    <line voice="precise">Nine times in ten, {he(them)} is {$where}.</line>
    <line voice="precise">I have {him(them)} down as {$where}.</line>
    <line voice="dreamy">{he(them)}'s {$where}, where the afternoon collects.</line>
    <line voice="dreamy">I always picture {him(them)} {$where}, and {he(them)} is good enough to be there.</line>
    <line voice="dreamy">If you drift a bit, you'll fetch up against {him(them)} {$where}.</line>
    <line voice="dreamy">{he(them)} is {$where}, being {first(them)}.</line>
    <line if="trait(me, leadership) gte 70">{he(them)} is {$where}. Go straight there, and don't stop to look at things.</line>
    <line if="trait(me, curiosity) gte 70">{he(them)}'s {$where}. What do you want {him(them)} for?</line>
    <line if="trait(me, greed) gte 70">{he(them)}'s {$where}. Some would charge for that.</line>
    <line if="trait(me, vanity) gte 70">{he(them)}'s {$where}. Mention me, and you'll be well received.</line>
    <line if="trait(me, fellowship) gte 70">{he(them)}'s {$where}. Say hello to everybody on the way for me.</line>
    <line if="trait(me, temper) gte 70">{he(them)}'s {$where}, and you're the third to ask. Do I look like a signpost?</line>
    <line if="trait(me, luxury) gte 70">{he(them)}'s {$where}. I'd take something to sit on.</line>
    <line if="trait(me, wanderlust) gte 70">{he(them)}'s {$where}. I'd go the long way, myself.</line>
    <line if="trait(me, defiance) gte 70">It's not my place to say, so: {he(them)}'s {$where}.</line>
    <line if="is_elite(me)">Unless things have changed since anyone told me anything, {he(them)} is {$where}.</line>
    <line if="is_roaming(me)">You'll pick up {his(them)} tracks {$where}.</line>
    <line if="job(me) == 'porter' or job(me) == 'carter' or job(me) == 'pedlar'">Anything for {him(them)}, I leave {$where}.</line>
  </lines>
</game>
