<game>
  <!-- How people may look. Add guises for a more varied crowd. -->
  <guise for="woman" sprite="art/people/woman-1.png" portrait="art/faces/woman-1.svg"/>
  <guise for="woman" sprite="art/people/woman-2.png" portrait="art/faces/woman-2.svg"/>
  <guise for="woman" sprite="art/people/woman-3.png" portrait="art/faces/woman-3.svg"/>
  <guise for="woman" sprite="art/people/woman-4.png" portrait="art/faces/woman-4.svg"/>
  <guise for="man" sprite="art/people/man-1.png" portrait="art/faces/man-1.svg"/>
  <guise for="man" sprite="art/people/man-2.png" portrait="art/faces/man-2.svg"/>
  <guise for="man" sprite="art/people/man-3.png" portrait="art/faces/man-3.svg"/>
  <guise for="man" sprite="art/people/man-4.png" portrait="art/faces/man-4.svg"/>

  <!-- The rules need these eight, so keep their ids. An `appeal` wins over someone whose strongest trait it is. -->
  <trait id="loyalty" appeal="Say that it is their duty"/>
  <trait id="fellowship" appeal="Ask as a neighbour"/>
  <trait id="wanderlust" appeal="Make it sound an adventure"/>
  <trait id="travel"/>
  <trait id="temper" appeal="Let them have a good shout"/>
  <trait id="defiance" appeal="Say that it isn't allowed"/>
  <trait id="leadership" appeal="Ask them to set an example"/>
  <trait id="luxury" appeal="Promise them cake"/>

  <!-- Each person has one voice whose condition holds, and favours the lines that are marked with it. -->
  <voice id="warm" if="trait(me, fellowship) gte 40"/>
  <voice id="gruff" if="trait(me, fellowship) lt 60"/>

  <!-- A town has two cultures. They decide who is happy there, and the more that you write, the more towns differ. -->
  <culture id="open_doors" name="open doors" suits="fellowship" jars="temper">
    <line>Nobody locks up here. There is a key, but it's out on loan.</line>
    <line>I came down this morning and a neighbour was borrowing my breakfast.</line>
  </culture>
  <culture id="notes" name="thank-you notes" suits="loyalty" jars="defiance">
    <line>We write to say thank you, and then they write to thank us for the note. I have one going from my christening.</line>
    <line>A short note means trouble. I once got one that just said "Thanks."</line>
  </culture>
  <culture id="short_cuts" name="short cuts" suits="wanderlust" jars="luxury">
    <line>Every hedge here has a gap in it, the shape of somebody carrying a mangle.</line>
    <line>The quickest way to the square is through my kitchen. Stir the pot as you pass.</line>
  </culture>

  <!-- Each person has an interest, a leisure and an ambition, and says one of its lines. Add as many as you can think of. -->
  <interest id="sheds" name="sheds" suits="luxury">
    <line>Other people's sheds. It's how I keep in touch with my things.</line>
    <line>I got to the back of my shed last spring. There was another shed.</line>
  </interest>
  <interest id="string" name="string" suits="loyalty">
    <line>I keep string. I have a box for the pieces that are too short to keep.</line>
    <line>Ask me how long a piece of string is. Go on. I have tables.</line>
  </interest>
  <leisure id="band" name="the band" suits="fellowship">
    <line>I'm in the band. I have the tuba on Tuesdays.</line>
    <line>I play the triangle, or the two sides of it that came back.</line>
  </leisure>
  <leisure id="marrows" name="marrows" suits="temper">
    <line>I grow marrows. Last year's went under the fence, and won a prize for next door.</line>
    <line>Marrows. You leave them on a doorstep, knock, and run.</line>
  </leisure>
  <ambition id="quits" name="being quits" suits="defiance">
    <line>To owe nobody anything, for one whole day. I expect that I'd be lonely by lunch.</line>
    <line>I am down to one egg and an umbrella, and then I'm quits with the world.</line>
  </ambition>
  <ambition id="sea" name="seeing the sea" suits="wanderlust">
    <line>To see the sea. They say that it goes out, and comes back without being asked.</line>
    <line>I have a shell with the sea in it. One day I must go and return it.</line>
  </ambition>
</game>
