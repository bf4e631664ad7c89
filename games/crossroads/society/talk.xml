<game>
  <!-- What the Low Moor says. Any <lines> that is missing here is said in the engine's own words. -->
  <lines id="greet">
    <line>Good morning, or whatever has become of it.</line>
    <line>You came across that square like a hare. Is somebody ill?</line>
    <line>Ah. I was just going to be about to do something.</line>
    <line>County? We did get your letter. It's ripening.</line>
    <line if="trait(me, temper) gte 60">Don't rush me. Hello.</line>
    <line>Hello. I saw you coming, and I have been getting that ready.</line>
    <line>Is that a new face? I hadn't finished with the old ones.</line>
    <line>Come in out of the draught. Oh, it's you making it.</line>
    <line>Happy New Year, if I haven't said.</line>
    <line>You'll excuse my not getting up. Oh, I am up.</line>
    <line>A sign-painter! We had one in to do SLOW on the road. He's on the O.</line>
    <line>One moment. There. No, one more.</line>
  </lines>
  <lines id="greet_again">
    <line>Back already? I hadn't finished seeing you go.</line>
    <line>As I was saying.</line>
    <line>You again. It's like living beside a railway.</line>
    <line>I have been thinking about what you said, and hello to you too.</line>
    <line>Twice in one year! People will talk, eventually.</line>
    <line>I kept your place. I haven't moved anything, including me.</line>
    <line>Don't tell me that you have been somewhere. You were only just here.</line>
    <line>I had nearly finished your last visit.</line>
  </lines>
  <lines id="greet_grateful">
    <line>I have started your thank-you letter. It says Dear.</line>
    <line>I have told everybody what you did. Well, I have told Mother, and it will spread.</line>
    <line>There is talk of a statue. We have chosen the hill that the stone is in.</line>
  </lines>
  <lines id="greet_thief">
    <line>Stop, thief. We have been meaning to shout it.</line>
  </lines>
  <lines id="troubled">
    <line>Something urgent came up, the year before last.</line>
    <line>I am at my wits' end, or shall be by the spring.</line>
    <line>I have been meaning to panic.</line>
    <line>There is a crisis, when you have a month.</line>
    <line>I would wring my hands, if I could get them both together.</line>
  </lines>
  <lines id="work">
    <line if="job_liking(me) lt 35">I'm a(n) {job(me)} at {shop(me)}. I only came in to shelter. {say(tell)}</line>
    <line if="job_liking(me) lt 35">{job(me)}. I would watch the clock, but it's no quicker than I am. {say(tell)}</line>
    <line if="job_liking(me) gte 35">I'm a(n) {job(me)} at {shop(me)}. Some weeks it's one thing after another, and that's both things. {say(tell)}</line>
    <line if="job_liking(me) gte 35">They took me on as a(n) {job(me)}, and I expect to make a start any day. {say(tell)}</line>
    <line if="job_liking(me) gte 70">I love being a(n) {job(me)}. I could sit and think about it for hours. {say(tell)}</line>
    <line if="job_liking(me) lt 35">I'm a(n) {job(me)}. I gave a week's notice, and you know what the weeks are here. {say(tell)}</line>
    <line if="job_liking(me) lt 35">They have me down as a(n) {job(me)}. I am working to rule, and it has meant speeding up. {say(tell)}</line>
    <line if="job_liking(me) gte 35">I'm the {job(me)}. You have caught us in the rush. That was him, just going out. {say(tell)}</line>
    <line if="job_liking(me) gte 35">I'm a(n) {job(me)}, like my father. In fact it's the same job. He left it half done. {say(tell)}</line>
    <line if="job_liking(me) gte 35">{job(me)}, at {shop(me)}. We never put off till tomorrow what will keep till the spring. {say(tell)}</line>
    <line if="job_liking(me) gte 35">I'm a(n) {job(me)}. I have two trays, Pending and Resting. {say(tell)}</line>
    <line if="job_liking(me) gte 35">I do a bit as a(n) {job(me)}. It's the same bit, but I am getting it very smooth. {say(tell)}</line>
  </lines>
  <!-- Each gives away an appeal that may work. -->
  <lines id="tell">
    <line if="trait(me, loyalty) gte 65">My grandmother did it this way, and I am still on the one she began.</line>
    <line if="trait(me, fellowship) gte 65">I'd agree to most things over a pot of tea.</line>
    <line if="trait(me, wanderlust) gte 65">I keep a packed lunch by the door, in case of an outing.</line>
    <line if="trait(me, temper) gte 65">And if Market Hasty has anything to say about it, I should like to hear.</line>
    <line if="trait(me, defiance) gte 65">The county sent a form on the proper method. It's under the table leg.</line>
    <line if="trait(me, leadership) gte 65">What it needs is a committee, with the right person in the chair.</line>
    <line if="trait(me, luxury) gte 65">I have got most of it so that I can reach it from the sofa.</line>
    <line if="max(max(max(trait(me, loyalty), trait(me, fellowship)), max(trait(me, wanderlust), trait(me, temper))),
              max(max(trait(me, defiance), trait(me, leadership)), trait(me, luxury))) lt 65">I don't feel strongly about anything, so far.</line>
    <line if="trait(me, loyalty) gte 65">We have always done it so, and I shouldn't like the dead to think that they'd been wasting their time.</line>
    <line if="trait(me, fellowship) gte 65">Nothing gets decided with me until the kettle's on.</line>
    <line if="trait(me, wanderlust) gte 65">I'd do twice as much if it were somewhere else, with sandwiches.</line>
    <line if="trait(me, temper) gte 65">They called us sluggards in Market Hasty, and I am coming up to the boil about it.</line>
    <line if="trait(me, defiance) gte 65">I'd have given it up years ago, only the county told me to.</line>
    <line if="trait(me, leadership) gte 65">I have never been asked to chair anything. I have the little hammer, in case.</line>
    <line if="trait(me, luxury) gte 65">I ask only one thing of a job, and that's whether it can be done lying down.</line>
  </lines>
  <lines id="town">
    <line if="town_liking(me) lt 35">I stormed out of {town(me)} six years ago. This is as far as I have got.</line>
    <line if="town_liking(me) gte 35">{town(me)} grows on you. Most things do, if you keep still.</line>
    <line if="town_liking(me) gte 35">They say that the roads have stopped going anywhere. We hadn't liked to push them.</line>
    <line if="town_liking(me) lt 35">I shook the dust of {town(me)} from my feet, but it has had time to settle again.</line>
    <line if="town_liking(me) lt 35">It's all go here now. Somebody has moved the bench.</line>
    <line if="town_liking(me) lt 35">I am only in {town(me)} between coaches. I came as a baby.</line>
    <line if="town_liking(me) gte 35">{town(me)} was meant to be ten miles further on, but the founders sat down.</line>
    <line if="town_liking(me) gte 35">We had an echo here once. We're expecting it back.</line>
    <line if="town_liking(me) gte 35">There was a war that we were asked to, and we do still mean to go.</line>
    <line if="town_liking(me) gte 35">The river used to run through {town(me)}. Now it walks.</line>
    <line if="town_liking(me) gte 35">I was born here, three weeks late, and they thought me pushing.</line>
    <line if="town_liking(me) gte 35">It's a healthy spot. People are given a month to live, and make it last for years.</line>
  </lines>
  <lines id="leading">
    <line>They asked for a volunteer to run {shop(me)}, and I was the last to step back.</line>
    <line>I lead from behind. It's where everybody is.</line>
    <line>I gave an order at {shop(me)} when I took over, and I like to think that it is sinking in.</line>
    <line>My door is always open. I have asked somebody to see to it.</line>
    <line>It is lonely at the top, but there's a chair with arms.</line>
  </lines>
  <lines id="preamble">
    <line>I'll be brief. You may want a chair.</line>
    <line>To begin near the beginning.</line>
    <line>Stop me if I go too fast.</line>
    <line>You'll need a little background. In the beginning, it was all moor.</line>
  </lines>
  <lines id="terms">
    <line>It's {$count} farthings. I'll start counting now.</line>
    <line>I can run to {$count} farthings. Well, not run.</line>
    <line>It's {$count} farthings. They were worth a good deal when I put them by.</line>
  </lines>
  <lines id="accepted">
    <line>What, today?</line>
    <line>Bless you. Don't run, it upsets the hens.</line>
    <line>Just like that? Don't you want to dread it first?</line>
    <line>Oh, she's off. Look at her go. Hold on to the tablecloth.</line>
  </lines>
  <lines id="declined">
    <line>Quite right. Sleep on it. I have.</line>
  </lines>
  <lines id="waiting">
    <line>No hurry. I have never been able to get any.</line>
    <line>Is it done? No, don't tell me. I am enjoying the suspense, and I'd like to get the wear out of it.</line>
    <line>I have been pacing up and down. Up, so far.</line>
  </lines>
  <lines id="unmoved">
    <line>No, I can feel myself not budging.</line>
    <line>That went in, but it hasn't met anything.</line>
    <line>No. I might have said it more slowly, but it would have been the same word.</line>
  </lines>
  <lines id="rest">
    <line>Breakfast is from eleven, or from yesterday.</line>
    <line>Shall I call you? I can do Wednesday.</line>
    <line>The bed is aired. We began in April.</line>
  </lines>
  <lines id="boss">
    <line if="opinion(boss) lt 40">{first(boss)} drums {his(boss)} fingers. One on Monday, one on Wednesday. It goes right through you.</line>
    <line if="opinion(boss) lt 40">{first(boss)} once asked me when a thing would be ready. I thought it coarse.</line>
    <line if="opinion(boss) lt 40">{first(boss)} stands over me while I work. We have both had to sit down.</line>
    <line if="opinion(boss) lt 40">I am not speaking to {first(boss)}. {he(boss)} should notice by the summer.</line>
    <line if="opinion(boss) gte 40">{first(boss)} never asks us to do anything that {he(boss)} wouldn't put off {him(boss)}self.</line>
    <line if="opinion(boss) gte 40">{first(boss)} caught me asleep at the counter, and went for a blanket.</line>
    <line if="opinion(boss) gte 40">I would follow {first(boss)} anywhere. So far it hasn't come up.</line>
    <line if="opinion(boss) gte 40">{first(boss)} has a mind like lightning. About twice a year, and a good way off.</line>
    <line if="opinion(boss) gte 40">{first(boss)} is firm, but fair, but mostly upstairs.</line>
    <line if="opinion(boss) gte 40">We had a few words, {first(boss)} and I, when I started. We hope to have some more.</line>
  </lines>
  <lines id="guild">
    <line if="guild_loyalty(me) lt 40">I sent {guild(me)} my resignation, and they have put it on the agenda. It's after the drains.</line>
    <line if="guild_loyalty(me) lt 40">I only joined {guild(me)} because I took it for the end of a queue.</line>
    <line if="guild_loyalty(me) lt 40">I have stopped paying my dues to {guild(me)}. They are still cashing my grandfather's.</line>
    <line if="guild_loyalty(me) lt 40">There is a secret handshake, in {guild(me)}. I lost a whole Easter to it.</line>
    <line if="guild_loyalty(me) gte 40">I never miss a meeting of {guild(me)}. It's the same one, so it would be hard to.</line>
    <line if="guild_loyalty(me) gte 40">We have a marching song, in {guild(me)}. It is often taken for a hymn, or a cow.</line>
    <line if="guild_loyalty(me) gte 40">I am with {guild(me)}, to the death. It's the one date that they think we can keep.</line>
    <line if="guild_loyalty(me) gte 40">{guild(me)} looked after us when Father stopped. It turned out that he was thinking.</line>
    <line if="guild_loyalty(me) gte 40">I am on the young people's committee of {guild(me)}. I was young when I applied.</line>
    <line if="guild_loyalty(me) gte 40">Say what you like about {guild(me)}, they have never done anything to be ashamed of, or otherwise.</line>
  </lines>
  <lines id="travels">
    <line if="trait(me, wanderlust) gt trait(me, travel)">I have a trunk packed. I expect that the clothes will come back in.</line>
    <line if="trait(me, wanderlust) gt trait(me, travel)">I ran away to sea once. They found me at the gate, and brought my dinner out.</line>
    <line if="trait(me, wanderlust) gt trait(me, travel)">I often look at that hill, and wonder what is on this side of it.</line>
    <line if="trait(me, wanderlust) gt trait(me, travel)">I have a ticket for the coach. It's a child's single, but I am hoping that they'll be
      reasonable.</line>
    <line if="trait(me, wanderlust) gt trait(me, travel)">I should like to see Much Further. I'd settle for A Bit.</line>
    <line if="trait(me, wanderlust) gt trait(me, travel)">I have itchy feet. I mean to scratch them, one of these days.</line>
    <line if="trait(me, wanderlust) gt trait(me, travel)">They say that travel broadens the mind. I have had to do it with sitting.</line>
    <line if="trait(me, wanderlust) gt trait(me, travel)">I moved my bed to the other wall, and for a week it was just like abroad.</line>
    <line if="trait(me, wanderlust) lte trait(me, travel)">I went to Market Hasty once. I am told that I had a nice time, but it was over before I
      could see.</line>
    <line if="trait(me, wanderlust) lte trait(me, travel)">I have been to the far end of the street, and it's only people, the same as here.</line>
    <line if="trait(me, wanderlust) lte trait(me, travel)">The trouble with going anywhere is that you have then got to be there.</line>
    <line if="trait(me, wanderlust) lte trait(me, travel)">They send me all over. I have worn out a pair of boots, and they were hardly my
      father's.</line>
    <line if="trait(me, wanderlust) lte trait(me, travel)">I stay put. Everything comes past in the end, and some of it twice.</line>
  </lines>
  <lines id="comforts">
    <line if="trait(me, luxury) gte 50">I have a cushion for my cushion. It was getting flat, with all it had to do.</line>
    <line if="trait(me, luxury) gte 50">I like a little lie-down after my nap.</line>
    <line if="trait(me, luxury) gte 50">I ran a bath on Sunday, and I am looking forward to it very much.</line>
    <line if="trait(me, luxury) gte 50">My chair has taken my shape so well that people talk to it when I'm out.</line>
    <line if="trait(me, luxury) gte 50">I have breakfast in bed. It saves getting up between that and supper.</line>
    <line if="trait(me, luxury) gte 50">I keep a second pair of slippers half way across the room.</line>
    <line if="trait(me, luxury) lt 50">Give me a plain wall, and something to look at it from.</line>
    <line if="trait(me, luxury) lt 50">I had a feather bed, but I kept sleeping through the best part of doing nothing.</line>
    <line if="trait(me, luxury) lt 50">I want for nothing. It was such a long walk to the shop.</line>
    <line if="trait(me, luxury) lt 50">A crust does me. It's generally a loaf when I start toward it.</line>
    <line if="trait(me, luxury) lt 50">I don't hold with armchairs. A person ought to be able to stop under their own power.</line>
  </lines>
  <lines id="close">
    <line>{first(them)} is my {bond(them)}. It came on gradually.</line>
    <line>{first(them)}? My {bond(them)}. We are in the middle of a conversation, as it happens. It's my turn.</line>
    <line>That's my {bond(them)}. I owe {him(them)} a birthday card, for the twenty-first.</line>
    <line>{first(them)} is my {bond(them)}, unless there has been news.</line>
    <line>I have known {first(them)} for years, and it looks as if {he(them)} is going to be my {bond(them)}. In fact {he(them)} is.</line>
  </lines>
  <lines id="acquainted">
    <line if="opinion(them) lt 40">{first(them)} overtook me once, on a stair.</line>
    <line if="opinion(them) lt 40">{first(them)} finishes my sentences. I had been saving some of those.</line>
    <line if="opinion(them) lt 40">I cross the road when I see {first(them)}. I have to start early.</line>
    <line if="opinion(them) lt 40">{first(them)} blows on {his(them)} tea. That's the sort of person we are dealing with.</line>
    <line if="opinion(them) gte 40">{first(them)} is restful. It's like knowing a pond.</line>
    <line if="opinion(them) gte 40">I have a lot of time for {first(them)}. Well, I have a lot of time.</line>
    <line if="opinion(them) gte 40">{first(them)} would give you the shirt off {his(them)} back, if you could wait for the buttons.</line>
    <line if="opinion(them) gte 40">You always know where you are with {first(them)}. It's where you were.</line>
    <line if="opinion(them) gte 40">{first(them)} told me a joke at a christening, and I am expecting to enjoy it.</line>
    <line if="opinion(them) gte 40">I never heard {first(them)} say a hasty word, or get to the end of a slow one.</line>
    <line if="opinion(them) gte 40">{first(them)} will go far, they used to say, but {he(them)} lived it down.</line>
    <line if="opinion(them) lt 40">{first(them)} was early for something once. It isn't spoken of.</line>
    <line if="opinion(them) lt 40">{first(them)} owns a watch, and looks at it.</line>
    <line if="opinion(them) lt 40">I mean to give {first(them)} a piece of my mind, when I can spare one.</line>
    <line if="opinion(them) gte 40">{first(them)} is sound. I have seen a bird nest on {him(them)}.</line>
    <line if="opinion(them) gte 40">I queued behind {first(them)} one winter, and I never had a better view.</line>
    <line if="opinion(them) gte 40">{first(them)} borrowed my ladder, and has had the delicacy never to go up it.</line>
    <line if="opinion(them) gte 40">I like {first(them)}. You can leave {him(them)} anywhere, and there {he(them)} is.</line>
    <line if="opinion(them) gte 40">{first(them)} and I are on nodding terms. Nodding off, mostly.</line>
  </lines>
  <lines id="unknown">
    <line>The name hasn't reached me. It may be on its way.</line>
    <line>No. But ask me in a year or two, as things do come back to me.</line>
    <line>I haven't got round to {him(them)}. I am doing people in order.</line>
  </lines>
  <lines id="whereabouts">
    <line>Last spring {he(them)} was {$where}, so I should try there.</line>
    <line>You'll find {him(them)} {$where}. There's no need to run. There is never any need to run.</line>
    <line>{he(them)} is {$where}. If {he(them)} has just left, it will still be the place.</line>
    <line>Look {$where}, and give {him(them)} time to focus.</line>
    <line>{he(them)} will be {$where}, under a light dust.</line>
  </lines>
  <lines id="directions">
    <line>{$what} is {$where}. I should break the journey.</line>
    <line>{$what} is {$where}. People have done it in a day.</line>
    <line>{$what}? It's {$where}. Remember me to it.</line>
  </lines>
  <lines id="no_directions">
    <line>{$what}? I set out for it once, but it came on to be Thursday.</line>
    <line>I have heard of {$what}, but I put it down to talk.</line>
  </lines>
  <lines id="no_comment">
    <line>{$what}? I am still forming a view. It's at the runny stage.</line>
    <line>I shall have to come back to you on {$what}. Leave an address for your heirs.</line>
  </lines>
  <lines id="ruler">
    <line if="$count lt 50">{$ruler} has {$here}, but there's a revolution on. You can see it if you line it up with the chimney.</line>
    <line if="$count lt 50">{$ruler} is losing its grip on {$here}. We give it thirty years.</line>
    <line if="$count gte 50">{$ruler} seized power in {$here}. Somebody had left it on a chair.</line>
    <line if="$count gte 50">{$ruler} rules {$here} with a rod of iron. It's holding up some beans at present.</line>
  </lines>
  <lines id="overlord">
    <line>{$province} belongs to {$overlord}. They have been written to, and will be so pleased.</line>
    <line>{$overlord} swept through {$province} in my grandmother's time. They are just doing the corners.</line>
  </lines>
  <lines id="hiring">
    <line>They want somebody at {$what}. Immediate start, it says, but that's only a manner of speaking.</line>
    <line>There's a place going at {$what}. Not going fast.</line>
  </lines>
  <lines id="not_hiring">
    <line>Nobody is short of hands. It's getting them out of the pockets.</line>
  </lines>
  <lines id="source">
    <line>For {$what} you want {$where}. Order now, for your old age.</line>
    <line>We get {$what} from {$where}, or we shall when the boy comes back.</line>
  </lines>
  <lines id="inn_quests">
    <line>There's {$what}. All emergencies, and all keeping nicely. Anyone will tell you where.</line>
    <line>You might try {$what}. They came in shouting for help, one time and another, and stayed for a half. Ask anybody the way.</line>
  </lines>
  <lines id="inn_no_quests">
    <line>Nobody needs anything. You have gone through this place like a dose of salts.</line>
  </lines>
  <lines id="treated">
    <line>For me? I'll make it last. Call in at Christmas, and see how I am getting on.</line>
    <line>Your health. I hope that it's still good when I get to the bottom.</line>
    <line>That's handsome. I shall get the next one, and you may tell your grandchildren to expect it.</line>
    <line>I'll just let the head go down. And then mine.</line>
    <line>I don't as a rule, before noon, but I can't remember which noon we're before.</line>
  </lines>
  <lines id="convince_me">
    <line>You can try. I am slow to take an idea, but then I am slow to put it down.</line>
    <line>Go on, then. Start with the part that I'll like.</line>
  </lines>
  <lines id="advice_taken">
    <line>You're right. I shall do it this minute, as soon as this minute is convenient.</line>
  </lines>
  <lines id="advice_spurned">
    <line>I have been advised before. It passes off.</line>
  </lines>
  <lines id="see_town">
    <line>{$what}, a town of {$where}. The foundation stone says TO BE CONTINUED.</line>
    <line>{$what}, in the care of {$where}. The sundial has been put back an hour, to take the pressure off.</line>
  </lines>
</game>
