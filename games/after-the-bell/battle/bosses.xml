<game>
  <!-- A blow that has been announced always comes first. Each boss extends these. -->
  <tactics id="on_a_deadline" extends="default">
    <rule use="hand_it_in" if="has_status(self, deadline)"/>
  </tactics>
  <skill id="hand_it_in" name="Hand It In" target="enemies" animation="boom.svg" sound="boom">
    <announce>The Deadline arrives!</announce>
    <hit power="2"/>
    <cure status="deadline" on="self"/>
  </skill>

  <enemy id="marnie" name="Marnie" image="art/enemies/marnie.svg" frames="2" tactics="on_a_deadline"
         level="4" hp="150" attack="12" defence="10" magic="13" will="10" xp="40" gold="12"
         basic="ring_binder" skills="red_pen" immune="sleep">
    <rule use="colour_code" if="$turn == 1"/>
    <rule use="set_deadline" if="$turn % 4 == 2"/>
    <drop item="crystal" count="2"/>
  </enemy>
  <enemy id="highlighter" name="Highlighter" image="art/enemies/highlighter.svg" frames="2"
         hp="14" attack="6" defence="5" magic="7" will="5" basic="highlight"/>
  <skill id="colour_code" name="Colour-Code" target="self">
    <announce>Marnie cannot possibly begin without the yellow one.</announce>
    <summon id="highlighter"/>
  </skill>
  <skill id="ring_binder" name="Ring Binder" animation="bonk.svg"><announce>Marnie files {name(target)} under Later.</announce><hit/></skill>
  <skill id="red_pen" name="Red Pen" animation="letters.svg" sound="debuff">
    <announce>Marnie finds a tiny mistake in {name(target)}. She knows how that feels.</announce>
    <hit with="magic" power="0.8"/>
    <inflict status="defence_down"/>
  </skill>
  <skill id="highlight" name="Highlight" animation="paint.svg">
    <announce>{name(self)} decides that all of {name(target)} is important.</announce>
    <hit with="magic"/>
  </skill>

  <enemy id="plenty" name="Plenty-of-Time" image="art/enemies/plenty.svg" frames="2" tactics="on_a_deadline"
         level="5" hp="190" attack="15" defence="14" magic="16" will="14" xp="80" gold="30"
         basic="tuck_in" skills="it_will_keep" immune="sleep">
    <rule use="lullaby" if="$turn == 1"/>
    <rule use="set_deadline" if="$turn % 4 == 3"/>
    <phase becomes="night_before" music="boss-2" background="art/backgrounds/dome-night.svg">
      <text>"What TIME is it? WHAT TIME IS IT? Why did nobody WAKE me?"</text>
      <inflict status="deadline"/>
    </phase>
    <drop item="crystal" count="3"/>
  </enemy>
  <skill id="tuck_in" name="Tuck In" animation="bonk.svg"><announce>Plenty-of-Time tucks {name(target)} in, very firmly.</announce><hit/></skill>
  <skill id="lullaby" name="Lullaby" animation="art/effects/sleep.svg" sound="snore">
    <announce>"You'd do it so much better after a little nap, {name(target)}."</announce>
    <inflict status="sleep"/>
  </skill>
  <skill id="it_will_keep" name="It'll Keep" target="enemies" animation="spiral.svg" sound="debuff">
    <announce>"It's hardly worth starting now, poppets. It's nearly teatime."</announce>
    <hit with="magic" power="0.5"/>
    <inflict status="attack_down" chance="50%"/>
  </skill>

  <enemy id="night_before" name="The Night Before" image="art/enemies/night_before.svg" frames="2" tactics="on_a_deadline"
         level="6" hp="220" attack="18" defence="12" magic="18" will="12" basic="panic" skills="printer_jam" immune="sleep">
    <rule use="set_deadline" if="$turn % 3 == 0"/>
  </enemy>
  <skill id="panic" name="Panic" target="random" animation="slash.svg" sound="slash">
    <announce>The Night Before does three things at once, badly.</announce>
    <hit power="0.4" times="3"/>
  </skill>
  <skill id="printer_jam" name="Printer Jam" target="enemies" animation="letters.svg" sound="fizz">
    <announce>The printer is out of cyan. It is a black and white essay.</announce>
    <hit with="magic" power="0.6"/>
  </skill>

  <encounter id="marnie" name="Marnie" enemies="marnie" escapable="false" music="miniboss" background="art/backgrounds/shed.svg"/>
  <encounter id="plenty" name="Plenty-of-Time" enemies="plenty" escapable="false" music="boss-1" background="art/backgrounds/dome.svg"/>
</game>
