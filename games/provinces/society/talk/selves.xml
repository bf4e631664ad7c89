<game>
  <!-- What people say of themselves. Each line gives the facts in the speaker's voice, and ends in a tell (see tells.xml), so that manner and
    character vary apart. Two sentences leave room for it. -->
  <lines id="work">
    <line voice="blunt" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. Hate it.
      {say(tell_work)}</line>
    <line voice="florid" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">They call me a(n) {job(me)}, as one might call a
      skylark a paperweight. My cage is {shop(me)}. {say(tell_work)}</line>
    <line voice="anxious" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}, and I start feeling
      ill about Monday on the Friday. {say(tell_work)}</line>
    <line voice="wry" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I am a(n) {job(me)} at {shop(me)}. I assume that I did
      something. {say(tell_work)}</line>
    <line voice="warm" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">They're dears at {shop(me)}, so I've never let on that I
      can't abide being a(n) {job(me)}. {say(tell_work)}</line>
    <line voice="weary" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I went to {shop(me)} as a(n) {job(me)} for a fortnight,
      to oblige. It has been a long fortnight. {say(tell_work)}</line>
    <line voice="grand" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I am at present obliging {shop(me)} as a(n) {job(me)}.
      There has plainly been a mistake. {say(tell_work)}</line>
    <line voice="gossipy" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">The last {job(me)} at {shop(me)} went out for string
      and never came back. I've got the post now, and I often think about string. {say(tell_work)}</line>
    <line voice="precise" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I am a(n) {job(me)} at {shop(me)}. I dislike nine of
      my duties, and the tenth is going home. {say(tell_work)}</line>
    <line voice="dreamy" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">There's somebody at {shop(me)} being a(n) {job(me)} all
      day with my hands. I do feel sorry for them. {say(tell_work)}</line>
    <line if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. I know every crack in the wall under
      the clock. {say(tell_work)}</line>
    <line if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">My aunt got me in at {shop(me)} as a(n) {job(me)}. I didn't go to her
      funeral. {say(tell_work)}</line>
    <line voice="wry weary" if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. Whenever I smell
      smoke, I have a moment of hope. {say(tell_work)}</line>
    <line if="job_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)" opens="wisps">I'm a(n) {job(me)} at {shop(me)}. I've seen wisps get
      more out of a day's work. {say(tell_work)}</line>
    <line voice="blunt" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">{job(me)}, at {shop(me)}. It's
      work. {say(tell_work)}</line>
    <line voice="florid" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I am a(n) {job(me)} at
      {shop(me)}. It is no grand passion, but we have grown used to each other's snoring. {say(tell_work)}</line>
    <line voice="anxious" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at
      {shop(me)}. I think it's going all right, or somebody would have said, wouldn't they? {say(tell_work)}</line>
    <line voice="wry" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I do an impression of a(n)
      {job(me)} at {shop(me)}. It has had a long run. {say(tell_work)}</line>
    <line voice="warm" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at
      {shop(me)}, {say(address)}. Some days are better than others, and there's always the kettle. {say(tell_work)}</line>
    <line voice="weary" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at
      {shop(me)}. I get it all done, and in the morning there it is again. {say(tell_work)}</line>
    <line voice="grand" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I am associated with
      {shop(me)}, in the capacity of {job(me)}. It is adequate. {say(tell_work)}</line>
    <line voice="gossipy" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at
      {shop(me)}. The work's neither here nor there, but you can hear next door beautifully. {say(tell_work)}</line>
    <line voice="precise" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I am a(n) {job(me)} at
      {shop(me)}. I enjoy it until about twenty past two. {say(tell_work)}</line>
    <line voice="dreamy" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at
      {shop(me)}, I'm nearly sure. It goes by, like a field. {say(tell_work)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. I meant to
      be something else, but I forget what, so it can't have been urgent. {say(tell_work)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}, as my
      mother was. The apron still ties where she tied it. {say(tell_work)}</line>
    <line voice="wry weary" if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at
      {shop(me)}. It keeps the weekends apart. {say(tell_work)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)" opens="guilds">The guild had a hole the
      shape of a(n) {job(me)} at {shop(me)}, and I was passing. That's how guilds work. {say(tell_work)}</line>
    <line voice="blunt" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. Best job there is,
      and I won't discuss it. {say(tell_work)}</line>
    <line voice="florid" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I am a(n) {job(me)} as the sea is wet! They unlock
      {shop(me)}, and I pour in. {say(tell_work)}</line>
    <line voice="anxious" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}, and I love it. I
      try not to show it, in case it's somebody else's turn. {say(tell_work)}</line>
    <line voice="wry" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. I have tried to be
      bitter about it, but it gives me nothing to work with. {say(tell_work)}</line>
    <line voice="warm" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}, and aren't I lucky? I
      pat the door on the way in. {say(tell_work)}</line>
    <line voice="weary" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. It has had my knees
      and my back, and it's welcome to the rest. {say(tell_work)}</line>
    <line voice="grand" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">One does not become a(n) {job(me)}, one is sent for. In
      my case, by {shop(me)}. {say(tell_work)}</line>
    <line voice="gossipy" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}, and don't spread it
      about, but I've been known to go in on a holiday. {say(tell_work)}</line>
    <line voice="precise" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I am a(n) {job(me)} at {shop(me)}. I have had one
      dull day there, and it proved to be a cold coming on. {say(tell_work)}</line>
    <line voice="dreamy" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. When it's going well
      I look up, and somebody has made it evening. {say(tell_work)}</line>
    <line if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I played at being a(n) {job(me)} when I was five. Now I do it at
      {shop(me)}, and nobody calls me in for bed. {say(tell_work)}</line>
    <line if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. They gave me a week off once, and I
      spent it looking in at the window. {say(tell_work)}</line>
    <line voice="wry weary" if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I'm a(n) {job(me)} at {shop(me)}. It's the one part
      of the day that I wouldn't send back. {say(tell_work)}</line>
    <line if="job_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)" opens="folding">I'm a(n) {job(me)} at {shop(me)}. If there were a
      second Folding, I'd ask to finish what I was doing. {say(tell_work)}</line>
    <line if="job_liking(me) lt 35 and is_elite(me)">I'm an elder at {shop(me)}. You work forty years, and they put you where you can't interfere.
      {say(tell_afield)}</line>
    <line if="job_liking(me) lt 35 and is_elite(me)">They made me an elder, and sent me out to {shop(me)}. I used to make things. Now I'm consulted.
      {say(tell_afield)}</line>
    <line if="job_liking(me) lt 35 and is_elite(me)">I'm an elder. It's one long meeting, with a bed in it. {say(tell_afield)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and is_elite(me)">I'm an elder at {shop(me)}. People come a long way to ask me things,
      and I say that it depends. {say(tell_afield)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and is_elite(me)">I'm one of the elders here. We vote after dinner, those who are awake.
      {say(tell_afield)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and is_elite(me)">I am an elder of {guild(me)}. Chiefly I remember why we stopped doing
      it that way. {say(tell_afield)}</line>
    <line if="job_liking(me) gte 65 and is_elite(me)">I'm an elder at {shop(me)}. I've had these opinions all my life, and at last somebody writes
      them down. {say(tell_afield)}</line>
    <line if="job_liking(me) gte 65 and is_elite(me)">I'm an elder. I say Hm, and three towns change their plans. {say(tell_afield)}</line>
    <line if="job_liking(me) gte 65 and is_elite(me)">I'm an elder at {shop(me)}, with a chair in the sun and the last word. I recommend it.
      {say(tell_afield)}</line>
    <line if="job_liking(me) lt 35 and is_roaming(me)">I'm an adventurer. It's mostly being damp somewhere that hasn't a name.
      {say(tell_afield)}</line>
    <line if="job_liking(me) lt 35 and is_roaming(me)">I went for an adventurer because of a song. The song left out the feet.
      {say(tell_afield)}</line>
    <line if="job_liking(me) lt 35 and is_roaming(me)">I'm an adventurer, camped at {town(me)}. I dream of a counter, and a little bell.
      {say(tell_afield)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and is_roaming(me)">I'm an adventurer. One day in thirty it's treasure, and the rest it's
      whose turn to wash the pan. {say(tell_afield)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and is_roaming(me)">I go into places for the guilds, and come out and say what was there.
      Usually it's sheep. {say(tell_afield)}</line>
    <line if="job_liking(me) gte 35 and job_liking(me) lt 65 and is_roaming(me)">I'm an adventurer, at {town(me)} for now. It's steadier than it sounds.
      {say(tell_afield)}</line>
    <line if="job_liking(me) gte 65 and is_roaming(me)">I'm an adventurer! I woke up this morning with a frog in my boot, and thought, they pay me for
      this. {say(tell_afield)}</line>
    <line if="job_liking(me) gte 65 and is_roaming(me)">I'm an adventurer. Show me a hole with a warning over it, and I'm at home.
      {say(tell_afield)}</line>
    <line if="job_liking(me) gte 65 and is_roaming(me)">I'm an adventurer, camped at {town(me)}. I tried a ceiling once, and didn't take to it.
      {say(tell_afield)}</line>
  </lines>

  <lines id="guild">
    <line voice="blunt" if="guild_loyalty(me) lt 40">I'm in {guild(me)}. Shower of hats. {say(tell_guild)}</line>
    <line voice="florid" if="guild_loyalty(me) lt 40">I am yoked to {guild(me)}, as a violet might be to a dead ox. {say(tell_guild)}</line>
    <line voice="anxious" if="guild_loyalty(me) lt 40">I'm with {guild(me)}, and very happy. Is anyone behind me, because I'm not.
      {say(tell_guild)}</line>
    <line voice="wry" if="guild_loyalty(me) lt 40">I belong to {guild(me)}, in the way that a fly belongs to a paper. {say(tell_guild)}</line>
    <line voice="warm" if="guild_loyalty(me) lt 40">I'm sure that they mean well at {guild(me)}. I've been sure for years, and it's getting to be an
      effort. {say(tell_guild)}</line>
    <line voice="weary" if="guild_loyalty(me) lt 40">I pay my dues to {guild(me)}, and every year I get a letter to say that they've gone up.
      {say(tell_guild)}</line>
    <line voice="grand" if="guild_loyalty(me) lt 40">I lend my name to {guild(me)}. It has not been returned in good condition.
      {say(tell_guild)}</line>
    <line voice="gossipy" if="guild_loyalty(me) lt 40">I'm with {guild(me)}, and you didn't hear it from me, but the widows' fund has a very nice new
      carriage. {say(tell_guild)}</line>
    <line voice="precise" if="guild_loyalty(me) lt 40">I have had three things from {guild(me)}: a badge, a bill for the badge, and a reminder.
      {say(tell_guild)}</line>
    <line voice="dreamy" if="guild_loyalty(me) lt 40">I'm in {guild(me)}. Sometimes I leave the badge on a wall, to see if it will go home to somebody
      else. {say(tell_guild)}</line>
    <line if="guild_loyalty(me) lt 40" opens="guildless">It's {guild(me)} or go guildless. I do the sum again every quarter day, and it gets closer.
      {say(tell_guild)}</line>
    <line if="guild_loyalty(me) lt 40">I've a badge from {guild(me)}. It's under the short leg of the table. {say(tell_guild)}</line>
    <line if="guild_loyalty(me) lt 40 and policy(me, money) gte 60">I'm with {guild(me)}. When my father died they sent a wreath, and a boy to fetch
      it back after. {say(tell_guild)}</line>
    <line if="guild_loyalty(me) lt 40 and policy(me, members) lt 40">I broke my arm, and had a visit from {guild(me)}. They wanted to know about the
      other one. {say(tell_guild)}</line>
    <line voice="blunt" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">{guild(me)}. No worse than the others. {say(tell_guild)}</line>
    <line voice="florid" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I sail under the flag of {guild(me)}. It does not stir the blood,
      but it keeps off some of the rain. {say(tell_guild)}</line>
    <line voice="anxious" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I'm in {guild(me)}. I hope that's the right answer; one never
      knows who you've been talking to. {say(tell_guild)}</line>
    <line voice="wry" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I was put down for {guild(me)} at birth. I am told that I screamed,
      but I've mellowed. {say(tell_guild)}</line>
    <line voice="warm" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I'm with {guild(me)}. They're like cousins, really: you wouldn't pick
      them, but you'd miss the card. {say(tell_guild)}</line>
    <line voice="weary" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I'm in {guild(me)}. I thought of changing once, but there was a
      form. {say(tell_guild)}</line>
    <line voice="grand" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I am on nodding terms with {guild(me)}. They nod first.
      {say(tell_guild)}</line>
    <line voice="gossipy" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I'm with {guild(me)}. I can take or leave the speeches, but I
      wouldn't miss the cloakroom. {say(tell_guild)}</line>
    <line voice="precise" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I am a member of {guild(me)}. I agree with the odd-numbered rules.
      {say(tell_guild)}</line>
    <line voice="dreamy" if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65">I'm in {guild(me)}. There's a nice damp patch on the ceiling at
      meetings, like a coast. {say(tell_guild)}</line>
    <line if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65" opens="guilds">Everybody has to be in a guild, and {guild(me)} had the shortest
      queue. {say(tell_guild)}</line>
    <line if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65" opens="creases">I'm with {guild(me)}. Say what you like about guilds, somebody has
      to keep the Creases swept. {say(tell_guild)}</line>
    <line if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65 and not is_neutral(me)">I'm with {guild(me)}, and inside that, {subgroup(me)}. I
      know the first verse of the song, and the shape of the rest. {say(tell_guild)}</line>
    <line if="guild_loyalty(me) gte 40 and guild_loyalty(me) lt 65 and is_neutral(me)">We've our own guild in this line, {guild(me)}. We meet once a
      year, to agree to stay out of it. {say(tell_guild)}</line>
    <line voice="blunt" if="guild_loyalty(me) gte 65">{guild(me)}. Best of the lot, and the rest know it. {say(tell_guild)}</line>
    <line voice="florid" if="guild_loyalty(me) gte 65">Cut me, and you will find the colours of {guild(me)} going all the way through!
      {say(tell_guild)}</line>
    <line voice="anxious" if="guild_loyalty(me) gte 65">I don't know what I'd do without {guild(me)}. I've sewn the badge on, and pinned the stitches.
      {say(tell_guild)}</line>
    <line voice="wry" if="guild_loyalty(me) gte 65">I make fun of most things. You will notice that I have just said {guild(me)} in an ordinary voice.
      {say(tell_guild)}</line>
    <line voice="warm" if="guild_loyalty(me) gte 65">When our roof came in, there were nine from {guild(me)} on it by dinner time. You don't forget
      that. {say(tell_guild)}</line>
    <line voice="weary" if="guild_loyalty(me) gte 65">I've not much faith left, and what there is I keep with {guild(me)}. {say(tell_guild)}</line>
    <line voice="grand" if="guild_loyalty(me) gte 65">There is, on the one hand, {guild(me)}. I understand that there are also some clubs.
      {say(tell_guild)}</line>
    <line voice="gossipy" if="guild_loyalty(me) gte 65">I could tell you things about every guild but {guild(me)}. And I've looked, mind.
      {say(tell_guild)}</line>
    <line voice="precise" if="guild_loyalty(me) gte 65">I have compared the guilds under fourteen heads, and placed {guild(me)} first in thirteen. The
      other was biscuits. {say(tell_guild)}</line>
    <line voice="dreamy" if="guild_loyalty(me) gte 65">When they bring out the banner of {guild(me)}, I go all over like a field of barley.
      {say(tell_guild)}</line>
    <line if="guild_loyalty(me) gte 65">I learned my letters off the banner of {guild(me)}. I'm still shaky on the ones that aren't in it.
      {say(tell_guild)}</line>
    <line if="guild_loyalty(me) gte 65" opens="elders">One of the elders of {guild(me)} once asked me to pass the salt. We've still got the salt.
      {say(tell_guild)}</line>
    <line if="guild_loyalty(me) gte 65 and not is_neutral(me)">I'm with {guild(me)}, and one of {subgroup(me)} at that. I've asked to have both on my
      stone. {say(tell_guild)}</line>
    <line if="guild_loyalty(me) gte 65 and policy(me, members) gte 60">I was ill a whole winter, and there was a pie from {guild(me)} on the step
      every Friday. Never the same pie. {say(tell_guild)}</line>
  </lines>

  <lines id="guild_doubt">
    <line voice="blunt">We'd be better off under {$rival}. There, it's said.</line>
    <line voice="florid">And yet at night I hear, far off and sweet, the subscription rates of {$rival}.</line>
    <line voice="anxious">I did read a leaflet from {$rival}. It blew in, and I only kept it so that it shouldn't blow anywhere else.</line>
    <line voice="wry">I have no thought of joining {$rival}. I have it most days, at about four.</line>
    <line voice="warm">Only I've my people to think of, and I hear such kind things of {$rival}.</line>
    <line voice="weary">Some nights I think that we might as well be let down by {$rival}, for a change.</line>
    <line voice="grand">We have had overtures from {$rival}. I did not leave the room.</line>
    <line voice="gossipy">Now, a certain shop has been seen having lunch with {$rival}. I had the fish.</line>
    <line voice="precise">I have costed a year under {$rival}, purely as an exercise. I have now done the exercise five times.</line>
    <line voice="dreamy">I keep picturing our door in the colours of {$rival}. It looks so rested.</line>
    <line>Between ourselves, I've measured the wall for the banner of {$rival}.</line>
    <line>It's being said in our back room that we'd do better with {$rival}. I haven't been shushing it.</line>
  </lines>

  <lines id="town">
    <line voice="blunt" if="town_liking(me) lt 35">{town(me)} is a hole. Put that on a jug. {say(tell_town)}</line>
    <line voice="florid" if="town_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">{town(me)}! Where hope comes to change coaches, and is
      told that there isn't one. {say(tell_town)}</line>
    <line voice="anxious" if="town_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">I've never felt that {town(me)} and I got off on the
      right foot. Even the pump looks at me. {say(tell_town)}</line>
    <line voice="wry" if="town_liking(me) lt 35">{town(me)} has a great deal to offer, and I wish that it would. {say(tell_town)}</line>
    <line voice="warm" if="town_liking(me) lt 35">I've tried to love {town(me)}, I really have. It's like hugging a gate. {say(tell_town)}</line>
    <line voice="weary" if="town_liking(me) lt 35">Every morning I open the shutters, and it's {town(me)} again. {say(tell_town)}</line>
    <line voice="grand" if="town_liking(me) lt 35">I do not live in {town(me)}. I am detained there. {say(tell_town)}</line>
    <line voice="gossipy" if="town_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">Nothing happens in {town(me)}. I've had to make one
      elopement last since the year of the floods. {say(tell_town)}</line>
    <line voice="precise" if="town_liking(me) lt 35">{town(me)} has two advantages, and they are the same road in different directions.
      {say(tell_town)}</line>
    <line voice="dreamy" if="town_liking(me) lt 35">I think that {town(me)} was meant for somebody else, and they've got mine. {say(tell_town)}</line>
    <line if="town_liking(me) lt 35" opens="lost_town">They lost the whole of Little Amble in the Folding, and {town(me)} came through without a
      scratch. There's no justice. {say(tell_town)}</line>
    <line if="town_liking(me) lt 35" opens="surveyors">I believe that {town(me)} is where one of the Surveyors put down a wet cup.
      {say(tell_town)}</line>
    <line if="town_liking(me) lt 35 and not is_elite(me) and not is_roaming(me)">My chimney smokes, my step floods, and {town(me)} has a committee for
      neither. {say(tell_town)}</line>
    <line voice="wry weary" if="town_liking(me) lt 35">People say that {town(me)} grows on you. So does a wart. {say(tell_town)}</line>
    <line voice="blunt" if="town_liking(me) gte 35 and town_liking(me) lt 65">{town(me)}'s all right. It's got a roof on most of it.
      {say(tell_town)}</line>
    <line voice="florid" if="town_liking(me) gte 35 and town_liking(me) lt 65">{town(me)} is a plain bun of a place, but now and then one strikes a
      currant. {say(tell_town)}</line>
    <line voice="anxious" if="town_liking(me) gte 35 and town_liking(me) lt 65">{town(me)} is quite nice, I think. Why, have you heard something?
      {say(tell_town)}</line>
    <line voice="wry" if="town_liking(me) gte 35 and town_liking(me) lt 65">{town(me)} is the sort of place that people come from.
      {say(tell_town)}</line>
    <line voice="warm" if="town_liking(me) gte 35 and town_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">{town(me)} is no beauty,
      bless it, but it does its best on market day. {say(tell_town)}</line>
    <line voice="weary" if="town_liking(me) gte 35 and town_liking(me) lt 65">I've lived in {town(me)} so long that I've stopped having a view.
      {say(tell_town)}</line>
    <line voice="grand" if="town_liking(me) gte 35 and town_liking(me) lt 65">{town(me)} is coming along. I have let it be known that I am not
      displeased. {say(tell_town)}</line>
    <line voice="gossipy" if="town_liking(me) gte 35 and town_liking(me) lt 65">{town(me)} looks quiet, but you should count the washing. Some lines
      have more shirts than they've any right to. {say(tell_town)}</line>
    <line voice="precise" if="town_liking(me) gte 35 and town_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I rate {town(me)} at six
      out of ten. It was seven, until they moved the bench. {say(tell_town)}</line>
    <line voice="dreamy" if="town_liking(me) gte 35 and town_liking(me) lt 65">{town(me)} is rather lovely in a puddle. The right way up, it's only
      so-so. {say(tell_town)}</line>
    <line if="town_liking(me) gte 35 and town_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">{town(me)} is known for {specialty(me)},
      and after a year you stop noticing. {say(tell_town)}</line>
    <line if="town_liking(me) gte 35 and town_liking(me) lt 65" opens="old_roads">{town(me)} is where one of the old roads stopped to think. We've
      made the best of it. {say(tell_town)}</line>
    <line if="town_liking(me) gte 35 and town_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">I came to {town(me)} to get a wheel
      mended. It's a fair enough place, and the wheel is promised for spring. {say(tell_town)}</line>
    <line voice="wry weary" if="town_liking(me) gte 35 and town_liking(me) lt 65 and not is_elite(me) and not is_roaming(me)">There are better places
      than {town(me)}, but I would have to find out where the baker's was. {say(tell_town)}</line>
    <line voice="blunt" if="town_liking(me) gte 65">{town(me)} suits me. They'll get me out in a box. {say(tell_town)}</line>
    <line voice="florid" if="town_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">{town(me)}, my jewel, my nest! I have kissed the
      pump, and in a frost. {say(tell_town)}</line>
    <line voice="anxious" if="town_liking(me) gte 65">I do love {town(me)}. You won't tell people, will you, or they'll come and wear it out.
      {say(tell_town)}</line>
    <line voice="wry" if="town_liking(me) gte 65">I came to {town(me)} to sneer, and have somehow planted asparagus. {say(tell_town)}</line>
    <line voice="warm" if="town_liking(me) gte 65">Oh, {town(me)} is home, {say(address)}. I could find my way round it by the smell of the dinners.
      {say(tell_town)}</line>
    <line voice="weary" if="town_liking(me) gte 65">The one thing I never get tired of is the last corner before {town(me)}. {say(tell_town)}</line>
    <line voice="grand" if="town_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">{town(me)} is the centre of {$province}. The maps are
      being looked into. {say(tell_town)}</line>
    <line voice="gossipy" if="town_liking(me) gte 65">I wouldn't live anywhere but {town(me)}. I'm in the middle of eleven people's stories.
      {say(tell_town)}</line>
    <line voice="precise" if="town_liking(me) gte 65">{town(me)} is the right size, and faces the right way. I would not move a drain.
      {say(tell_town)}</line>
    <line voice="dreamy" if="town_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">There's a minute when the lamps are lit and all
      {town(me)} seems to be afloat. I plan my day round it. {say(tell_town)}</line>
    <line if="town_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">I've picked my plot in {town(me)}, and I take my sandwiches there on
      Sundays. {say(tell_town)}</line>
    <line if="town_liking(me) gte 65" opens="folding">When the map was folded, {town(me)} came out on top. You can feel it in the air.
      {say(tell_town)}</line>
    <line if="town_liking(me) gte 65 and not is_elite(me) and not is_roaming(me)">You can't beat {town(me)} for {specialty(me)}, or for anything else
      that I've had occasion to want. {say(tell_town)}</line>
    <line voice="wry weary" if="town_liking(me) gte 65">I have looked for years for the catch in {town(me)}. I begin to fear that I'm happy.
      {say(tell_town)}</line>
    <line if="town_liking(me) lt 35 and (is_elite(me) or is_roaming(me))">{town(me)} is a long way from a bun, in any direction. {say(tell_town)}</line>
    <line if="town_liking(me) lt 35 and (is_elite(me) or is_roaming(me))">They said that {town(me)} had views. It has one, and I've had it.
      {say(tell_town)}</line>
    <line if="town_liking(me) gte 35 and town_liking(me) lt 65 and (is_elite(me) or is_roaming(me))">{town(me)} is quiet. We had a cart by in the spring,
      and still discuss it. {say(tell_town)}</line>
    <line if="town_liking(me) gte 35 and town_liking(me) lt 65 and (is_elite(me) or is_roaming(me))">You get used to {town(me)}. The wind comes from the
      left, and the post on Thursdays. {say(tell_town)}</line>
    <line if="town_liking(me) gte 65 and (is_elite(me) or is_roaming(me))">You can hear a lark from end to end at {town(me)}. I wouldn't go back to
      pavements. {say(tell_town)}</line>
    <line if="town_liking(me) gte 65 and (is_elite(me) or is_roaming(me))">I went into town last month, and was home at {town(me)} before the soup was
      cold. {say(tell_town)}</line>
  </lines>

  <!-- The three bands are those who travel less than they would like, more, and about as much. -->
  <lines id="travels">
    <line voice="blunt" if="trait(me, wanderlust) gt trait(me, travel) + 15">I don't get away enough. It's making me nasty. {say(tell_travels)}</line>
    <line voice="florid" if="trait(me, wanderlust) gt trait(me, travel) + 15">I have the soul of a swallow, and the engagements of a doorstop.
      {say(tell_travels)}</line>
    <line voice="anxious" if="trait(me, wanderlust) gt trait(me, travel) + 15">I'd go away more, I would. I get as far as the coach, and then somebody
      else looks as if they need the seat. {say(tell_travels)}</line>
    <line voice="wry" if="trait(me, wanderlust) gt trait(me, travel) + 15">I am widely travelled, if you count pacing. {say(tell_travels)}</line>
    <line voice="warm" if="trait(me, wanderlust) gt trait(me, travel) + 15">I'd love to get about more. I always see the coach off, and wave,
      whoever's in it. {say(tell_travels)}</line>
    <line voice="weary" if="trait(me, wanderlust) gt trait(me, travel) + 15">I was going to see the world. Then there was the gutter to do.
      {say(tell_travels)}</line>
    <line voice="grand" if="trait(me, wanderlust) gt trait(me, travel) + 15">There are whole provinces that have had to manage without a visit from
      me. It weighs on one. {say(tell_travels)}</line>
    <line voice="gossipy" if="trait(me, wanderlust) gt trait(me, travel) + 15">I get all my abroad second-hand, from the carters. I'm sure that they
      leave out the best bits. {say(tell_travels)}</line>
    <line voice="precise" if="trait(me, wanderlust) gt trait(me, travel) + 15">I have planned nineteen journeys, with connections. I have made none of
      them. {say(tell_travels)}</line>
    <line voice="dreamy" if="trait(me, wanderlust) gt trait(me, travel) + 15" opens="margin">I'd like to go on until the ground turns white, and sit
      with my legs over the Margin. I never seem to start. {say(tell_travels)}</line>
    <line if="trait(me, wanderlust) gt trait(me, travel) + 15">My bag has been packed so long that I've grown out of what's in it.
      {say(tell_travels)}</line>
    <line if="trait(me, wanderlust) gt trait(me, travel) + 15" opens="creases">Three worlds, a Crease apart, and I can't get a Thursday off.
      {say(tell_travels)}</line>
    <line if="trait(me, wanderlust) gt trait(me, travel) + 15 and trait(me, travel) gte 50">I'm away a good deal, and it's never enough. It's always
      just as it gets interesting that one has to turn round. {say(tell_travels)}</line>
    <line if="trait(me, wanderlust) gt trait(me, travel) + 15 and trait(me, travel) lt 30">I've had these boots six years, and you can still read the
      maker's name on the sole. It's a reproach. {say(tell_travels)}</line>
    <line voice="blunt" if="trait(me, travel) gt trait(me, wanderlust) + 15">Too much road. It's all the same mud. {say(tell_travels)}</line>
    <line voice="florid" if="trait(me, travel) gt trait(me, wanderlust) + 15">I am a shuttlecock, {say(address)}, batted from inn to inn, and losing
      feathers! {say(tell_travels)}</line>
    <line voice="anxious" if="trait(me, travel) gt trait(me, wanderlust) + 15">They keep sending me to places. All the way there I'm thinking, did I
      leave the cat in, and all the way back, did I leave it out? {say(tell_travels)}</line>
    <line voice="wry" if="trait(me, travel) gt trait(me, wanderlust) + 15">Travel broadens the mind. It has had a different effect on the part that I
      sit on. {say(tell_travels)}</line>
    <line voice="warm" if="trait(me, travel) gt trait(me, wanderlust) + 15">I'm away more than I'd like. You come back, and somebody's baby has
      learned to walk without you. {say(tell_travels)}</line>
    <line voice="weary" if="trait(me, travel) gt trait(me, wanderlust) + 15">I've been on so many coaches that I can't drink tea unless somebody
      shakes the chair. {say(tell_travels)}</line>
    <line voice="grand" if="trait(me, travel) gt trait(me, wanderlust) + 15">I am obliged to go about a great deal. I cannot see why the places should
      not come to me. {say(tell_travels)}</line>
    <line voice="gossipy" if="trait(me, travel) gt trait(me, wanderlust) + 15">I'm forever being sent off, and that's always the week that somebody
      gets left at the altar. {say(tell_travels)}</line>
    <line voice="precise" if="trait(me, travel) gt trait(me, wanderlust) + 15">I exceeded my preferred mileage for the year on the ninth of February.
      {say(tell_travels)}</line>
    <line voice="dreamy" if="trait(me, travel) gt trait(me, wanderlust) + 15">I've been sent about so much that some of me hasn't got back yet.
      {say(tell_travels)}</line>
    <line if="trait(me, travel) gt trait(me, wanderlust) + 15">I'm on the road so often that my own dog asks to see my badge.
      {say(tell_travels)}</line>
    <line if="trait(me, travel) gt trait(me, wanderlust) + 15" opens="rime">I've had chilblains in Rime and no proper night's sleep in Ember. I'd like
      to try having neither. {say(tell_travels)}</line>
    <line if="trait(me, travel) gt trait(me, wanderlust) + 15" opens="old_roads">I've had more than my share of the old roads. Whoever laid them that
      straight never had to look at them. {say(tell_travels)}</line>
    <line voice="wry weary" if="trait(me, travel) gt trait(me, wanderlust) + 15">I have slept in most of the beds in {$province}, and there's a lump
      that follows me about. {say(tell_travels)}</line>
    <line voice="blunt" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">I go as far as I want, and then I come back.
      {say(tell_travels)}</line>
    <line voice="florid" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">The road and I have an understanding. Neither asks more than the
      other can give. {say(tell_travels)}</line>
    <line voice="anxious" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">I travel just about the right amount. I hope that saying so
      hasn't spoiled it. {say(tell_travels)}</line>
    <line voice="wry" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">I am away exactly as much as I wish to be. Others might wish it more.
      {say(tell_travels)}</line>
    <line voice="warm" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">I get about as much as suits me, thank you, {say(address)}. Nobody
      ever asks! {say(tell_travels)}</line>
    <line voice="weary" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">The amount of travelling is about right. It's the only thing that
      is, so I don't poke it. {say(tell_travels)}</line>
    <line voice="grand" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">I go when I choose, and I stay when I choose. The coach has learned
      to work round it. {say(tell_travels)}</line>
    <line voice="gossipy" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">I'm away just enough to have something to tell, and home just
      enough to tell it. {say(tell_travels)}</line>
    <line voice="precise" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">My journeys and my wish for journeys balanced last year to within
      a mile. {say(tell_travels)}</line>
    <line voice="dreamy" if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15">Just when I start to wonder about somewhere, I find that I'm on
      the way. It's very well arranged. {say(tell_travels)}</line>
    <line if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15 and trait(me, travel) lt 35">I hardly stir, and that's how I like it. If a place
      is any good, somebody will bring a cake from it. {say(tell_travels)}</line>
    <line if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15 and trait(me, travel) gte 60">I'm off somewhere most weeks, and wouldn't change
      it. I sleep best with a wheel under me. {say(tell_travels)}</line>
    <line if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15 and trait(me, travel) gte 35 and trait(me, travel) lt 60">A trip in spring and a
      trip in autumn. It airs me, like a mattress. {say(tell_travels)}</line>
    <line if="abs(trait(me, wanderlust) - trait(me, travel)) lte 15" opens="tock">I've no complaints about my mileage. I asked that brass fellow Tock
      about his, and he's still working it out. {say(tell_travels)}</line>
  </lines>

  <lines id="boss">
    <line voice="blunt" if="opinion(boss) lt 40">{first(boss)} couldn't run a bath. {say(tell_boss)}</line>
    <line voice="florid" if="opinion(boss) lt 40">{first(boss)}! A frost in May, a wasp in the jam of my days. {say(tell_boss)}</line>
    <line voice="anxious" if="opinion(boss) lt 40">I can tell {first(boss)}'s step from three rooms off. I generally drop something, to get it over
      with. {say(tell_boss)}</line>
    <line voice="wry" if="opinion(boss) lt 40">{first(boss)} has an open door. It's how the draught gets to the rest of us. {say(tell_boss)}</line>
    <line voice="warm" if="opinion(boss) lt 40">I expect that somebody was unkind to {first(boss)} once. I'm ashamed to say that I can see their side.
      {say(tell_boss)}</line>
    <line voice="weary" if="opinion(boss) lt 40">{first(boss)} has had another idea. We've only just buried the last one. {say(tell_boss)}</line>
    <line voice="grand" if="opinion(boss) lt 40">{first(boss)} is under the impression that {he(boss)} is my superior. It is a kind of illness.
      {say(tell_boss)}</line>
    <line voice="gossipy" if="opinion(boss) lt 40 and not is_elite(me) and not is_roaming(me)">I say nothing against {first(boss)}. I only ask why
      {his(boss)} own mother shops elsewhere. {say(tell_boss)}</line>
    <line voice="precise" if="opinion(boss) lt 40">{first(boss)} has been right twice. I have both dates. {say(tell_boss)}</line>
    <line voice="dreamy" if="opinion(boss) lt 40">When {first(boss)} talks, I think of {him(boss)} getting smaller and smaller on a raft.
      {say(tell_boss)}</line>
    <line if="opinion(boss) lt 40 and not is_elite(me) and not is_roaming(me)">{first(boss)} calls me by the name of the person who had the job
      before. {he(boss)} didn't like them either. {say(tell_boss)}</line>
    <line if="opinion(boss) lt 40">{first(boss)} says we when there's lifting to do, and I when it's been done. {say(tell_boss)}</line>
    <line voice="wry weary" if="opinion(boss) lt 40 and not is_elite(me) and not is_roaming(me)">We all bring something to the shop. {first(boss)}
      brings a lovely feeling when {he(boss)} goes out. {say(tell_boss)}</line>
    <line if="opinion(boss) lt 40" opens="rime">If {first(boss)} stood in a field in Rime, the field would ask for a blanket. {say(tell_boss)}</line>
    <line voice="blunt" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} will do. I've had worse. {say(tell_boss)}</line>
    <line voice="florid" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} is neither sun nor storm, but a long, mild, overcast
      afternoon. {say(tell_boss)}</line>
    <line voice="anxious" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} said carry on to me last week. I've looked at it from all
      sides, and I think it was friendly. {say(tell_boss)}</line>
    <line voice="wry" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} does very little harm, for someone with keys.
      {say(tell_boss)}</line>
    <line voice="warm" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} is all right once {he(boss)} has had something to eat. We keep
      a bun by. {say(tell_boss)}</line>
    <line voice="weary" if="opinion(boss) gte 40 and opinion(boss) lt 65 and not is_elite(me) and not is_roaming(me)">{first(boss)} is my fourth. They
      come, they move the shelves, they go. {say(tell_boss)}</line>
    <line voice="grand" if="opinion(boss) gte 40 and opinion(boss) lt 65">I find {first(boss)} quite satisfactory. I have no plans to replace
      {him(boss)}. {say(tell_boss)}</line>
    <line voice="gossipy" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} is fair enough. But {he(boss)} has one drawer that's always
      locked, and it smells of toffee. {say(tell_boss)}</line>
    <line voice="precise" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} is correct three times in five. One learns which days.
      {say(tell_boss)}</line>
    <line voice="dreamy" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} comes in and goes out, like the little figure on a weather
      house. I've nothing against it. {say(tell_boss)}</line>
    <line if="opinion(boss) gte 40 and opinion(boss) lt 65 and not is_elite(me) and not is_roaming(me)">{first(boss)} knows the trade, and about half
      of our names. {say(tell_boss)}</line>
    <line if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} and I have one joke. It has done us for years. {say(tell_boss)}</line>
    <line voice="wry weary" if="opinion(boss) gte 40 and opinion(boss) lt 65">{first(boss)} leaves me alone, and I return the compliment.
      {say(tell_boss)}</line>
    <line if="opinion(boss) gte 40 and opinion(boss) lt 65 and not is_elite(me) and not is_roaming(me)" opens="elders">{first(boss)} is easy enough,
      except in the week before the elders look at the books. {say(tell_boss)}</line>
    <line voice="blunt" if="opinion(boss) gte 65">{first(boss)} is sound. I don't say that about many. {say(tell_boss)}</line>
    <line voice="florid" if="opinion(boss) gte 65">{first(boss)} is the pole star of {shop(me)}, and we are so many grateful little boats.
      {say(tell_boss)}</line>
    <line voice="anxious" if="opinion(boss) gte 65">I broke something dear in my first week, and {first(boss)} said that {he(boss)} had never liked
      it. I still go hot with gratitude. {say(tell_boss)}</line>
    <line voice="wry" if="opinion(boss) gte 65">{first(boss)} is fair, able and kind. It has ruined our dinner-hour conversation.
      {say(tell_boss)}</line>
    <line voice="warm" if="opinion(boss) gte 65">{first(boss)} sat up with me when I had the quinsy, and did the voices in the book.
      {say(tell_boss)}</line>
    <line voice="weary" if="opinion(boss) gte 65">{first(boss)} notices when I'm done in, and finds me something to count sitting down.
      {say(tell_boss)}</line>
    <line voice="grand" if="opinion(boss) gte 65">I have met one person fit to give me an instruction, and by good luck it is {first(boss)}.
      {say(tell_boss)}</line>
    <line voice="gossipy" if="opinion(boss) gte 65 and not is_elite(me) and not is_roaming(me)">{first(boss)} paid for the porter's teeth, and thinks
      that nobody knows. I've seen to it that they do. {say(tell_boss)}</line>
    <line voice="precise" if="opinion(boss) gte 65">{first(boss)} once made an error, and announced it. I had not even got my notebook out.
      {say(tell_boss)}</line>
    <line voice="dreamy" if="opinion(boss) gte 65 and not is_elite(me) and not is_roaming(me)">When {first(boss)} comes in, everything on the shelves
      seems to sit up and feel better. {say(tell_boss)}</line>
    <line if="opinion(boss) gte 65">{first(boss)} takes the worst stool and the cracked cup, and thinks that we haven't noticed.
      {say(tell_boss)}</line>
    <line if="opinion(boss) gte 65">{first(boss)} taught me all I know, and lets me tell it back to {him(boss)} as news. {say(tell_boss)}</line>
    <line voice="wry weary" if="opinion(boss) gte 65">I keep waiting for {first(boss)} to turn out like the others. {he(boss)} is leaving it very
      late. {say(tell_boss)}</line>
    <line if="opinion(boss) gte 65" opens="surveyors">If the Surveyors had had {first(boss)} over them, they'd have finished the job and swept up.
      {say(tell_boss)}</line>
  </lines>

  <lines id="leading">
    <line voice="blunt" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}. Into the ground, at present.
      {say(tell_leading)}</line>
    <line voice="florid" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">I am captain of {shop(me)}, and the band is playing, and
      my ankles are wet. {say(tell_leading)}</line>
    <line voice="anxious" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">I'm in charge of {shop(me)}. I've started opening the
      bills with my eyes shut. {say(tell_leading)}</line>
    <line voice="wry" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}. We offer the customer a rare chance to be
      alone. {say(tell_leading)}</line>
    <line voice="warm" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">Things are thin at {shop(me)}. I tell the others that I had
      my dinner earlier. {say(tell_leading)}</line>
    <line voice="weary" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}. I move the one bucket between the three
      leaks. {say(tell_leading)}</line>
    <line voice="grand" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">Under my direction, {shop(me)} has become extremely
      exclusive. {say(tell_leading)}</line>
    <line voice="gossipy" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">You'll hear that I've got {shop(me)} into low water. Who
      from, though, that's what I want to know. {say(tell_leading)}</line>
    <line voice="precise" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">I manage {shop(me)}. We have had to send out for more red
      ink, on credit. {say(tell_leading)}</line>
    <line voice="dreamy" if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">I look after {shop(me)}. It's so quiet now that you can
      hear the dust land. {say(tell_leading)}</line>
    <line if="fortune(me) lt 40 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}. When the door opens we all look up, and it's generally
      the wind. {say(tell_leading)}</line>
    <line voice="blunt" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I'm the boss at {shop(me)}. It pays
      its way. {say(tell_leading)}</line>
    <line voice="florid" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">The crown of {shop(me)} is mine,
      and like all crowns it is chiefly felt at the back of the neck. {say(tell_leading)}</line>
    <line voice="anxious" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I'm head of {shop(me)}. Whenever
      something goes wrong I look round for whoever's in charge, and they're all looking at me. {say(tell_leading)}</line>
    <line voice="wry" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}. That is, I am told
      things last. {say(tell_leading)}</line>
    <line voice="warm" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I've the running of {shop(me)}. It's
      mostly knowing who's had a bad night. {say(tell_leading)}</line>
    <line voice="weary" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I'm first in at {shop(me)} and last
      out, and in between I'm asked where the scissors are. {say(tell_leading)}</line>
    <line voice="grand" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I preside over {shop(me)}. There is
      no one above me but the lodger. {say(tell_leading)}</line>
    <line voice="gossipy" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}. The worst of it
      is that they stop talking when I come in. {say(tell_leading)}</line>
    <line voice="precise" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I am responsible for {shop(me)},
      from the ridge tile to the second step. The third step is disputed. {say(tell_leading)}</line>
    <line voice="dreamy" if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">They gave me the keys of
      {shop(me)}. There's one that doesn't fit anything, and it's my favourite. {say(tell_leading)}</line>
    <line if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}. We end each year about where we
      began, but with a different cat. {say(tell_leading)}</line>
    <line if="fortune(me) gte 40 and fortune(me) lt 60 and not is_elite(me) and not is_roaming(me)" opens="elders">I answer for {shop(me)} to the
      guild, and the guild answers to the elders. I've never heard that the elders answer. {say(tell_leading)}</line>
    <line voice="blunt" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">{shop(me)} is mine, and it's doing well. No secret: we
      turn up. {say(tell_leading)}</line>
    <line voice="florid" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">I found {shop(me)} a puddle, and shall leave it a
      fountain, with dolphins! {say(tell_leading)}</line>
    <line voice="anxious" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}, and we're doing terribly well. It's
      such a long way down. {say(tell_leading)}</line>
    <line voice="wry" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}, which is thriving. I try not to get in its
      way. {say(tell_leading)}</line>
    <line voice="warm" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">We've had a lovely year at {shop(me)}. I'm the head, but I
      only hold the coats. {say(tell_leading)}</line>
    <line voice="weary" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">I've made a success of {shop(me)}. Nobody warned me that
      it would bring customers. {say(tell_leading)}</line>
    <line voice="grand" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">You will have heard of {shop(me)}. I am the reason.
      {say(tell_leading)}</line>
    <line voice="gossipy" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}, and I shan't say how we're doing, but
      a certain neighbour has taken to walking the other way. {say(tell_leading)}</line>
    <line voice="precise" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">I direct {shop(me)}. We have had to paste a further
      sheet to the top of the chart. {say(tell_leading)}</line>
    <line voice="dreamy" if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">I'm head of {shop(me)}, and it keeps on growing. I think
      it does it at night. {say(tell_leading)}</line>
    <line if="fortune(me) gte 60 and not is_elite(me) and not is_roaming(me)">I run {shop(me)}. We've worn out two doormats since the spring.
      {say(tell_leading)}</line>
    <line if="not is_elite(me) and not is_roaming(me)">I only came in to {shop(me)} to shelter, and one thing led to another. Now I have the keys.
      {say(tell_leading)}</line>
    <line opens="guilds" if="not is_elite(me) and not is_roaming(me)">I run {shop(me)}, and the guild runs me. It's all in the charter, under
      Blessings. {say(tell_leading)}</line>
    <line if="is_elite(me)">I'm the senior elder at {shop(me)}. It goes by who has been sitting down longest. {say(tell_leading)}</line>
    <line if="is_elite(me)">I take the chair at {shop(me)}. The others were all in charge of something once, and it's like herding bishops.
      {say(tell_leading)}</line>
    <line if="is_elite(me)">I have the casting vote here, and the key of the biscuits. {say(tell_leading)}</line>
    <line if="is_roaming(me)">I lead this party. That is, I go in first. {say(tell_leading)}</line>
    <line if="is_roaming(me)">I carry the map, so it's my fault. {say(tell_leading)}</line>
    <line if="is_roaming(me)">They follow me, more or less. We've never come back with fewer than we took, and once with more.
      {say(tell_leading)}</line>
  </lines>

  <lines id="comforts">
    <line voice="blunt" if="trait(me, luxury) lt 35">Bed, bowl, spoon. Anything else wants dusting. {say(tell_comforts)}</line>
    <line voice="florid" if="trait(me, luxury) lt 35">Give me a crust, a plank and the stars! And I can do without the plank.
      {say(tell_comforts)}</line>
    <line voice="anxious" if="trait(me, luxury) lt 35">I was given a cushion once. I keep it in its paper, and sit near it.
      {say(tell_comforts)}</line>
    <line voice="wry" if="trait(me, luxury) lt 35">I own a chair. Some evenings I go wild and lean back. {say(tell_comforts)}</line>
    <line voice="warm" if="trait(me, luxury) lt 35">I don't need much, {say(address)}. Somebody gave me a quilt, and it looks ever so well on next
      door's baby. {say(tell_comforts)}</line>
    <line voice="weary" if="trait(me, luxury) lt 35">I can sleep on anything. A soft bed would only be wasted on me. {say(tell_comforts)}</line>
    <line voice="grand" if="trait(me, luxury) lt 35">I wash in cold water, in the yard. Upholstery is for people with no inner resources.
      {say(tell_comforts)}</line>
    <line voice="gossipy" if="trait(me, luxury) lt 35">I've bare boards and no curtains. Well, you can't see out through curtains.
      {say(tell_comforts)}</line>
    <line voice="precise" if="trait(me, luxury) lt 35">I have twenty-three possessions, counting the boots separately. {say(tell_comforts)}</line>
    <line voice="dreamy" if="trait(me, luxury) lt 35">I had some furniture, but it got in the way of the light. {say(tell_comforts)}</line>
    <line if="trait(me, luxury) lt 35">Bread and dripping, on the step. I've tried other dinners, and they're just longer. {say(tell_comforts)}</line>
    <line if="trait(me, luxury) lt 35">This coat was my uncle's, and before that I believe it was a horse's. It does me very well.
      {say(tell_comforts)}</line>
    <line if="trait(me, luxury) lt 35" opens="rime">I leave the window open all winter. I was brought up by an aunt from Rime.
      {say(tell_comforts)}</line>
    <line voice="blunt" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">Dry socks and a hot dinner. I don't need it to have a sauce.
      {say(tell_comforts)}</line>
    <line voice="florid" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">Six days I am a hermit, and on the seventh there is a dumpling.
      {say(tell_comforts)}</line>
    <line voice="anxious" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">I do have sugar, but only the one, and I don't stir it.
      {say(tell_comforts)}</line>
    <line voice="wry" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">I like a little comfort. It gives me something to be called away from.
      {say(tell_comforts)}</line>
    <line voice="warm" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">A bit of fire and something on toast, and I wouldn't call the elders
      my uncles. {say(tell_comforts)}</line>
    <line voice="weary" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">Taking my boots off. That's it, that's what I put them on for.
      {say(tell_comforts)}</line>
    <line voice="grand" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">I keep a plain table. It is, however, a very large one.
      {say(tell_comforts)}</line>
    <line voice="gossipy" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">I've one good teapot, for callers. You get a lot more out of
      people with a good teapot. {say(tell_comforts)}</line>
    <line voice="precise" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">One bath, one egg and one new candle, weekly. More would blunt the
      effect. {say(tell_comforts)}</line>
    <line voice="dreamy" if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">There's a patch of sun that gets to my bed on Sundays. I try to be
      in. {say(tell_comforts)}</line>
    <line if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">I've a best cup and an ordinary cup. Knowing that the best one's there does for
      most days. {say(tell_comforts)}</line>
    <line if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60">I can take or leave most things, but I do like a pudding with a skin on it.
      {say(tell_comforts)}</line>
    <line if="trait(me, luxury) gte 35 and trait(me, luxury) lt 60" opens="ember">A sit down after supper, with the light going. They say that Ember
      is like that all day, but I think it would pall. {say(tell_comforts)}</line>
    <line voice="blunt" if="trait(me, luxury) gte 60">I want the best, and I want it warmed first. {say(tell_comforts)}</line>
    <line voice="florid" if="trait(me, luxury) gte 60">Goose down, {say(address)}! Candied pears, and a bath so deep that it has a far shore!
      {say(tell_comforts)}</line>
    <line voice="anxious" if="trait(me, luxury) gte 60">I can't sleep if there's a seam in the sheet. I've tried to be brave, but I know where it is.
      {say(tell_comforts)}</line>
    <line voice="wry" if="trait(me, luxury) gte 60">My needs are simple. I simply need the expensive one. {say(tell_comforts)}</line>
    <line voice="warm" if="trait(me, luxury) gte 60">Oh, I love a bit of spoiling. Cream on everything, and a hot brick for each foot.
      {say(tell_comforts)}</line>
    <line voice="weary" if="trait(me, luxury) gte 60">All that gets me through the day is the thought of four pillows. {say(tell_comforts)}</line>
    <line voice="grand" if="trait(me, luxury) gte 60">I have my bread buttered on both sides, and somebody to hold it by the edges.
      {say(tell_comforts)}</line>
    <line voice="gossipy" if="trait(me, luxury) gte 60">They'll tell you that I have silk next to the skin on weekdays. Well, who do you think told
      them? {say(tell_comforts)}</line>
    <line voice="precise" if="trait(me, luxury) gte 60">Tea is to be four minutes, in thin china, with the slippers already facing the right way.
      {say(tell_comforts)}</line>
    <line voice="dreamy" if="trait(me, luxury) gte 60">I lie in the bath till the candle's gone, eating sugared violets and being a lily.
      {say(tell_comforts)}</line>
    <line if="trait(me, luxury) gte 60">I have a cushion that I take to other people's houses. They've got used to it. {say(tell_comforts)}</line>
    <line if="trait(me, luxury) gte 60" opens="ember">I send to Ember for my peaches. They ripen all evening, you know, and the evening never stops.
      {say(tell_comforts)}</line>
    <line if="trait(me, luxury) gte 60">I went without a new roof to get my armchair. I sit in it under an umbrella, perfectly happy.
      {say(tell_comforts)}</line>
  </lines>
</game>
