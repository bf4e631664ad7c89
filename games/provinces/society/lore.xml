<game>
  <!-- Known from the start. Every other topic can be reached from these. -->
  <lore id="folding" name="the Folding" known="true">
    <line opens="surveyors">The country used to lie flat, and it took a year to get a letter across. So the Surveyors folded the map in three, and the
      country went with it.</line>
    <line opens="creases">Three lands, one on top of another, like a sheet in a drawer. This one, that one and the other, and the Creases to get
      between.</line>
    <line opens="lost_town">They say that the Folding took about as long as a sneeze, and nobody was hurt. They say it rather quickly, because of
      Little Amble.</line>
    <line if="trait(me, defiance) gte 60" opens="surveyors">Nobody was asked about the Folding. There was a notice, it turns out, and it's on the part
      that went underneath.</line>
    <line if="trait(me, greed) gte 60" opens="ember">Three lots of land on the one plot, and rent from only one. There's a field in Ember exactly
      under mine, and I think about it most days.</line>
    <line voice="precise" opens="rime">It is a letter fold, and not a zigzag. Rime was turned in first, which is why it gets no sun to speak
      of.</line>
    <line voice="dreamy" opens="ember">Since the Folding there's always somebody just under you, in Ember, or just over. When I'm suddenly happy for
      no reason, I think it's theirs.</line>
    <line voice="weary">Somebody had a big thing to put away, and folded it badly, and went home. I've never found the Folding hard to
      understand.</line>
  </lore>
  <lore id="guilds" name="the guilds" known="true">
    <line opens="guildless">Everybody belongs to a guild. It buries you, finds you work and tells you whom to dislike. Without one you'd be guildless,
      and have to do all that yourself.</line>
    <line opens="elders">A guild is shops at the bottom, a hub in the middle, and elders on top. Whichever has most of a town runs it, and gets blamed
      for the drains.</line>
    <line if="guild_loyalty(me) gte 65" opens="creases">When the Surveyors went, somebody had to mind the Creases, and the guilds stepped forward.
      When my roof came in, {guild(me)} was there before the rain.</line>
    <line if="guild_loyalty(me) lt 35" opens="guildless">I was put down for a guild at three days old, on the strength of my grip. I have been paying
      for that handshake ever since.</line>
    <line if="trait(me, leadership) gte 60" opens="elders">There's nothing wrong with the guilds that one sensible person couldn't put right, if the
      elders would only move along the bench.</line>
    <line voice="wry">The guilds exist to protect us from the other guilds. It's hard to see how we should manage without them.</line>
    <line voice="gossipy" opens="elders">They're all at daggers in public, the guilds. But the elders were at school together, and I know who sends
      whom a goose.</line>
  </lore>
  <lore id="scarf" name="the orange scarf" known="true">
    <line>An orange scarf means a go-between. You can walk into any guild's shop and say what somebody else daren't, and nobody may throw anything
      till you've finished.</line>
    <line opens="wisps">It's orange so that you can be seen coming, and people have time to get their story straight. Even the wisps make way for
      it.</line>
    <line opens="tock">Nobody knows who wore the first scarf. Tock takes his hat off to it, or the part of his head that comes off.</line>
    <line if="trait(me, curiosity) gte 60" opens="surveyors">Why has that scarf got eyelets down one end? They all have. I've seen the same in an old
      picture of the Surveyors, but that was on a pole.</line>
    <line if="trait(me, vanity) gte 60">I could have been a go-between, but orange takes all the life out of me. It's very brave on you.</line>
    <line if="guild_loyalty(me) gte 65" opens="guildless">I don't hold with a person working for every guild and joining none. The scarf counts as a
      badge, I know. It's the only one that keeps you warm.</line>
    <line voice="warm">A go-between got my parents speaking again, when I was six. I only remember the scarf, and that afterwards there was
      cake.</line>
    <line voice="blunt">It means you carry messages. Don't let anyone tell you it's a calling. They'll want it cheaper.</line>
  </lore>

  <!-- Opened by a line. -->
  <lore id="surveyors" name="the Surveyors">
    <line opens="old_roads">The Surveyors measured everything, and whatever they wrote down was so. They laid the old roads, folded the map, and
      haven't been heard from since.</line>
    <line opens="tock">Nobody saw the Surveyors go. There were just fewer of them about, and then somebody noticed that Tock had been standing there a
      long time.</line>
    <line opens="wisps">The Surveyors left in the middle of things. There are ruins with the kettle on, and wisps still running about with the
      messages.</line>
    <line if="trait(me, loyalty) gte 60" opens="tock">The Surveyors said that they'd be back to check. I keep my bit of hedge where they put
      it.</line>
    <line if="trait(me, defiance) gte 60" opens="margin">Who surveyed the Surveyors? Some people turn up with a stick and tell you where you are. I'd
      have moved.</line>
    <line voice="grand">The Surveyors were persons of the first quality. One can tell from their having left before the end.</line>
    <line voice="dreamy" opens="scarf">I don't think the Surveyors went anywhere. I think they put down the poles to help somebody with something, and
      one thing led to another.</line>
    <line voice="anxious" opens="margin">What if the Surveyors only worked in pencil? Has anybody checked?</line>
  </lore>
  <lore id="creases" name="the Creases">
    <line opens="ember">A Crease is where the lands touch. The guilds keep them, in their hubs. You step in here, feel briefly ironed, and step out in
      Ember.</line>
    <line opens="rime">The Creases go through to Ember and Rime, and each has a guild's hub built over it. You can tell the Rime side by the
      mop.</line>
    <line if="guild_loyalty(me) gte 65">A Crease has to be aired, watched and kept from spreading. People who grumble at the guilds have never had one
      open in their larder.</line>
    <line if="guild_loyalty(me) lt 35" opens="guildless">The guilds say that they keep the Creases. They found a hole, and put a desk in front of
      it.</line>
    <line if="trait(me, wanderlust) gte 60" opens="margin">Two whole lands, no further off than the back of this page! I go and stand near the hub
      sometimes, for the draught.</line>
    <line voice="anxious" opens="lost_town">I won't use a Crease. They say that it's perfectly safe, but I expect they said that in Little
      Amble.</line>
    <line voice="precise">One does not go through a Crease. One stays where one is, and is somewhere else there.</line>
  </lore>
  <lore id="ember" name="Ember">
    <line opens="creases">Ember was folded at sunset, and it stuck. It's all amber woods and warm cinders, and always about time to be getting
      back.</line>
    <line opens="rime">It's always evening in Ember. They've a hundred words for nearly bedtime, and send their milk to Rime to keep.</line>
    <line if="trait(me, luxury) gte 60">The ground is warm in Ember. Warm all over, like a seat that somebody nice has just left.</line>
    <line if="trait(me, vanity) gte 60">Everybody looks well in Ember, with that light. I thought it rather unfair on those of us who do
      anyway.</line>
    <line if="trait(me, greed) gte 60" opens="guilds">In Ember they pay by the day, and it hasn't ended yet. I do admire that.</line>
    <line voice="florid" opens="folding">Ember! Where the sun has stood three centuries on the doorstep, saying that it really must go!</line>
    <line voice="weary">Ember is the last hour of the working day, for ever. I don't need to visit.</line>
  </lore>
  <lore id="rime" name="Rime">
    <line opens="folding">Rime is the part that was folded inside. Snow, pines, and so quiet that you can hear your own eyelashes.</line>
    <line opens="creases">Nothing goes off in Rime, including grudges. Take a coat through the Crease, and don't lick anything.</line>
    <line if="trait(me, fellowship) gte 60">In Rime no door is ever locked, and they sleep nine to a stove. I can't think why it's called a hard
      life.</line>
    <line if="trait(me, luxury) gte 60" opens="ember">I have read about Rime. They break the ice to wash. I had to go and look at a picture of
      Ember.</line>
    <line if="trait(me, curiosity) gte 60" opens="wisps">They say that words freeze in Rime, and come out in the thaw. But there's never been a thaw,
      so what's in all those drifts?</line>
    <line voice="blunt">Rime's cold. People try to make it more interesting than that.</line>
    <line voice="gossipy" opens="elders">When an elder goes to Rime for their health, it's somebody else's health. I name no names, but she's been
      there since the audit.</line>
  </lore>
  <lore id="elders" name="the elders">
    <line opens="guilds">The elders are who a guild really listens to. They live out on the farms and outposts, so that anyone with a complaint has a
      good walk to think it over.</line>
    <line opens="surveyors">You'll find elders on the farms and at the outposts. Each was told something by an elder, who was told it by an elder, who
      had it from a Surveyor. It's thought to be about gates.</line>
    <line if="guild_loyalty(me) gte 65">One of our elders once looked at me and said, That one will do. It may have been about a bucket, but I have
      tried to live up to it.</line>
    <line if="guild_loyalty(me) lt 35" opens="guildless">The elders live simply, on a farm, on our dues. It takes about forty of us to keep one that
      simple.</line>
    <line if="trait(me, leadership) gte 60">Elders are voted in by the other elders. It's a matter of being useful for years, and then standing where
      they can see you.</line>
    <line voice="wry">An elder is somebody who has been wrong for so long that it's come round again.</line>
    <line voice="warm" opens="lost_town">Go and see the elders, if you're passing. Everyone brings them decisions, and nobody brings them a bun. Some
      can still sing you the Little Amble skipping song.</line>
  </lore>
  <lore id="wisps" name="wisps">
    <line opens="surveyors">A wisp is an errand that the Surveyors never got round to. Whoever was sent has gone, and the going has carried on by
      itself.</line>
    <line opens="scarf">Wisps are leftover errands. They don't hurt. Go up to one as if you'd take it from here, and it goes out like a sigh.</line>
    <line if="trait(me, loyalty) gte 60" opens="tock">Three hundred years, those wisps at {$ruin}, and not one has said that it isn't their job. I
      take my hat off when I pass.</line>
    <line if="trait(me, greed) gte 60">Where a wisp has stood about, you get glimmer. I think it's a mistake to lay them, when they could be kept
      waiting.</line>
    <line if="trait(me, temper) gte 60">I had a wisp hover at my elbow for an hour at {$ruin}. Well? I said. WELL? It had forgotten.</line>
    <line voice="anxious">I once said that I'd pop back with somebody's dish, and I never did. I keep thinking that it's out at {$ruin} now,
      glowing.</line>
    <line voice="dreamy" opens="lost_town">I walked through a wisp once, and all that day I wanted to take a ladder to Little Amble.</line>
  </lore>
  <lore id="old_roads" name="the old roads">
    <line opens="surveyors">The Surveyors' roads are dead straight, and pinned down with spikes. They were laid before the Folding, so a good many now
      go briskly into a hill.</line>
    <line opens="lost_town">You come on bits of old road in the woods, without a weed on them. One in three has a milestone for Little Amble.</line>
    <line if="trait(me, travel) gte 60">An old road is shorter than the ground that it's on. You save an hour, but your feet know, and they want it
      back at night.</line>
    <line if="trait(me, wanderlust) gte 60" opens="margin">Every old road goes to the Margin, if you can find the next piece. I know where there are
      two pieces.</line>
    <line if="trait(me, defiance) gte 60">The old roads go where the Surveyors thought that we should want to. I walk alongside, in the ditch.</line>
    <line voice="precise" opens="tock">The old roads are sixteen feet wide. Tock says sixteen feet and a hair, and has shown me the hair.</line>
    <line voice="weary">Our lanes go round things. The old roads were made by people who had never been tired or met a bull.</line>
  </lore>
  <lore id="guildless" name="the guildless">
    <line>Everybody must have a guild, so there aren't any guildless. That's why it's so odd that people leave bread out for them.</line>
    <line opens="margin">They say that the guildless live out towards the Margin, and do a bit of whatever needs doing. It sounds exhausting.</line>
    <line if="guild_loyalty(me) gte 65" opens="elders">No guild! But who would know if you were ill? Who would come to the funeral, and in what
      colour?</line>
    <line if="guild_loyalty(me) lt 35" opens="old_roads">I met one of the guildless once, on an old road. I asked who he was with, and he said, You,
      at the moment. I've thought about it ever since.</line>
    <line if="trait(me, greed) gte 60">The guildless pay no dues. I worked out what that comes to over a lifetime, and had to be given water.</line>
    <line if="trait(me, fellowship) gte 60" opens="scarf">I can't bear to think of the guildless, with no annual supper. At least you have the
      scarf.</line>
    <line voice="gossipy">There's somebody in {town(me)} whose badge is a jam lid. Twenty years! We all know, and we all admire the polish.</line>
    <line voice="grand">One does not meet the guildless. One is occasionally handed something by a person one does not look into.</line>
  </lore>
  <lore id="tock" name="Tock">
    <line opens="surveyors">Tock is the last of the Surveyors' clockwork. He stands in the square of every province's chief town, and it's the same
      him. It's best not to go on about it.</line>
    <line opens="scarf">They call him Tock because that's all he does. Put your ear to him. Tock, and a gap, and tock. He perks up when he sees an
      orange scarf.</line>
    <line if="trait(me, curiosity) gte 60" opens="folding">Stick a pin through folded paper and you get a lot of holes, but how many pins? That's
      Tock. I asked him, and he said that I was warm.</line>
    <line if="trait(me, loyalty) gte 60" opens="wisps">Tock was told to wait, and he's waiting. I don't see what people find funny.</line>
    <line if="trait(me, greed) gte 60">There's two hundredweight of good brass in Tock. I only mention it. He told me the figure himself, and watched
      me.</line>
    <line voice="warm">Somebody always knits Tock a muffler for the winter. He can't feel it, but he tells them how many stitches, and you can see
      that he's pleased.</line>
    <line voice="blunt">Brass man. Stands in squares. Ask him how far it is to anywhere, but not if you're in a hurry.</line>
  </lore>
  <lore id="margin" name="the Margin">
    <line opens="surveyors">The Margin is where the map stops. It's plain white, they say, with here and there a bit of the Surveyors'
      arithmetic.</line>
    <line opens="old_roads">Nobody's reached the Margin. However far you go there's another province, and people in it who think that you must have
      come from near the Margin.</line>
    <line if="trait(me, wanderlust) gte 60" opens="guildless">Think of it, the Margin. Not a thing there, and nobody has even been disappointed by it
      yet.</line>
    <line if="trait(me, wanderlust) lt 40">If the Margin's blank, I've a ceiling at home.</line>
    <line if="trait(me, greed) gte 60">All that land in the Margin, and no owner. I have a share in a company. We've not found it yet, but we have
      divided it up.</line>
    <line voice="precise" opens="folding">If the map was folded, the Margin must have been folded with it, and may be quite close. I have been looking
      behind things.</line>
    <line voice="dreamy" opens="surveyors">I think the Margin keeps moving because somebody's still drawing. They hear us coming, and do another
      field.</line>
  </lore>
  <lore id="lost_town" name="Little Amble">
    <line opens="folding">Little Amble stood exactly on the line when the map was folded. It isn't in any of the three lands now. It made very good
      jugs.</line>
    <line opens="creases">Little Amble is the town that went into the fold. If you go through a Crease slowly, you can smell their washing day.</line>
    <line if="trait(me, loyalty) gte 60">My people had cousins in Little Amble. We still send a card. They don't come back, so they must be getting
      somewhere.</line>
    <line if="trait(me, defiance) gte 60" opens="guildless">Lost, they call it. Little Amble owed nine years' dues, and had been seen out measuring
      with a long string. I say good luck to them.</line>
    <line if="guild_loyalty(me) gte 65" opens="elders">We keep a chair for the member from Little Amble at every meeting of {guild(me)}. They're put
      down as late.</line>
    <line voice="wry">Little Amble has had no visitors, no news and no government for three centuries. There's a fund for rescuing them, I can't think
      why.</line>
    <line voice="florid" opens="wisps">Little Amble, pressed like a violet in the book of the world! And every wisp that was bound there still out
      looking for the turning!</line>
  </lore>

  <!-- Books. Their text is in items.csv, and the bookseller in trades.xml makes them. -->
  <good id="book_surveyors" price="34" lore="surveyors"/>
  <good id="book_folding" price="26" lore="folding"/>
  <good id="book_guilds" price="18" lore="guilds"/>
  <good id="book_creases" price="28" lore="creases"/>
  <good id="book_wisps" price="30" lore="wisps"/>
  <good id="book_guildless" price="40" lore="guildless"/>
  <good id="book_margin" price="36" lore="margin"/>
  <good id="book_lost_town" price="45" lore="lost_town"/>
</game>
