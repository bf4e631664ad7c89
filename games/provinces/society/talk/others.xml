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
    <line voice="blunt">Go and look {$where}.</line>
    <line voice="blunt">Look {$where}. Don't say I sent you.</line>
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
    <line voice="warm">Pop along and look {$where}.</line>
    <line voice="weary">{he(them)}'s {$where}. I'd point, but you get the idea.</line>
    <line voice="weary">{he(them)}'ll be {$where}. Nobody ever goes anywhere.</line>
    <line voice="weary">You'll have to go and look {$where}. Sooner you than me.</line>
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
  </lines>
</game>
