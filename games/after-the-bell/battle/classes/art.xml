<game>
  <class id="art" name="Art" hp="0.8" attack="1.0" defence="1.0" magic="1.5" will="1.3">
    <learns level="1" skill="doodle"/>
    <learns level="4" skill="paint_splash"/>
    <learns level="7" skill="pinch_pot"/>
    <learns level="10" skill="negative_space"/>
    <learns level="13" skill="paper_crane"/>
    <learns level="16" skill="cubism"/>
    <learns level="19" skill="masterpiece"/>
  </class>

  <skill id="doodle" name="Doodle" tp="7" timing="scribble" animation="paint.svg" sound="magic">
    <about>Jab an enemy with your pencil, and a stick man climbs off the point to fight for three rounds.</about>
    <announce>{name(self)} doodles in the margin.</announce>
    <hit with="magic" power="0.55"/>
    <summon id="stick_man" rounds="3"/>
  </skill>
  <skill id="paint_splash" name="Paint Splash" tp="8" target="enemies" timing="charge" animation="paint.svg" sound="magic">
    <about>Magic damage to every enemy. It does not come out.</about>
    <hit with="magic" power="1.0"/>
  </skill>
  <skill id="pinch_pot" name="Pinch Pot" tp="10" target="self" animation="poof.svg">
    <about>Summon a lumpy ashtray that draws every blow. Nobody at home smokes.</about>
    <summon id="pinch_pot"/>
  </skill>
  <skill id="negative_space" name="Negative Space" tp="10" target="ally" animation="shield.svg" sound="buff">
    <about>Draw everything except an ally. Half of each blow goes back to its sender.</about>
    <inflict status="reflect"/>
  </skill>
  <skill id="paper_crane" name="Paper Crane" tp="14" target="self" animation="poof.svg">
    <about>Summon a crane that heals whoever needs it. Only 999 to go.</about>
    <summon id="paper_crane"/>
  </skill>
  <skill id="cubism" name="Cubism" tp="16" target="random" timing="recite" animation="paint.svg" sound="magic">
    <about>Four magic hits at random, from every angle at once.</about>
    <hit with="magic" power="0.6" times="4"/>
  </skill>
  <skill id="masterpiece" name="Masterpiece" tp="30" target="self" animation="poof.svg">
    <about>Summon your final piece. It is bigger than the door.</about>
    <summon id="masterpiece"/>
  </skill>

  <!-- A summon has its summoner's level, and the usual stats for it unless it says otherwise. -->
  <summon id="stick_man" name="Stick Man" image="art/enemies/doodle.svg" frames="2" hp="3 + $level" basic="scribble_over"/>
  <summon id="pinch_pot" name="Pinch Pot" image="art/enemies/pinch_pot.svg" frames="2" class="math">
    <rule use="sit_there" if="not has_status(self, taunt)"/>
  </summon>
  <summon id="paper_crane" name="Paper Crane" image="art/enemies/paper_crane.svg" frames="2" class="history" skills="flutter"/>
  <summon id="masterpiece" name="Masterpiece" image="art/enemies/masterpiece.svg" frames="2" class="art" skills="paint_splash cubism"/>

  <skill id="scribble_over" name="Scribble" animation="slash.svg"><announce>{name(self)} throws a line at it.</announce><hit power="0.6"/></skill>
  <skill id="sit_there" name="Sit There" target="self"><announce>{name(self)} looks breakable.</announce><inflict status="taunt"/></skill>
  <skill id="flutter" name="Flutter" target="ally" animation="heal.svg"><restore hp="stat(self, magic) / 2"/></skill>
</game>
