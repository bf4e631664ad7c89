<game>
  <!-- What people are made of. The `tell_` lines in talk/tells.xml give away whichever of these a person has much of. -->
  <trait id="loyalty" name="loyalty" appeal="Appeal to their sense of duty"/>
  <trait id="fellowship" name="fellowship" appeal="Ask as a friend"/>
  <trait id="wanderlust" name="wanderlust" appeal="Make it sound an adventure"/>
  <trait id="travel" name="time on the road"/>
  <trait id="temper" name="temper" appeal="Get their blood up"/>
  <trait id="defiance" name="defiance" appeal="Hint that it isn't allowed"/>
  <trait id="leadership" name="leadership" appeal="Ask them to take the lead"/>
  <trait id="luxury" name="love of comfort" appeal="Promise an easier life"/>
  <trait id="curiosity" name="curiosity" appeal="Make them wonder"/>
  <trait id="vanity" name="vanity" appeal="Appeal to their pride"/>
  <trait id="greed" name="greed" appeal="Point out the profit"/>

  <!-- A voice is a hint, and no more. The conditions are loose, so that the two which anyone can have do not crowd out the rest. -->
  <voice id="blunt" if="trait(me, temper) gte 55 or trait(me, defiance) gte 65"/>
  <voice id="florid" if="trait(me, vanity) gte 50"/>
  <voice id="anxious" if="trait(me, defiance) lt 55 and trait(me, leadership) lt 60"/>
  <voice id="wry"/>
  <voice id="warm" if="trait(me, fellowship) gte 45 and trait(me, temper) lt 75"/>
  <voice id="weary"/>
  <voice id="grand" if="trait(me, leadership) gte 60 or trait(me, luxury) gte 60"/>
  <voice id="gossipy" if="trait(me, curiosity) gte 50"/>
  <voice id="precise" if="trait(me, greed) gte 60 or trait(me, loyalty) gte 60"/>
  <voice id="dreamy" if="trait(me, wanderlust) gte 50"/>
</game>
