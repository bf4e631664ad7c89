<game>
  <!-- An enemy's own rules come first. After them, the default heals an ally in need, else sometimes uses one of its
       skills, else uses its basic attack. -->

  <enemy id="dust_bunny" name="Dust Bunny" image="art/enemies/dust_bunny.svg" frames="2" sprite="art/people/dust_bunny.svg"
         level="1" hp="8" attack="5" defence="2" magic="5" will="2" xp="10" gold="2" basic="tumble" skills="sneeze"/>
  <skill id="tumble" name="Tumble" animation="dust.svg"><announce>{name(self)} rolls at {name(target)}, gathering hair.</announce><hit/></skill>
  <skill id="sneeze" name="Sneeze" animation="dust.svg">
    <announce>{name(self)} gets up {name(target)}'s nose.</announce>
    <hit with="magic"/>
  </skill>

  <enemy id="snooze_beetle" name="Snooze Beetle" image="art/enemies/snooze_beetle.svg" frames="2" sprite="art/people/snooze_beetle.svg"
         level="2" hp="26" attack="9" defence="9" magic="6" will="5" xp="10" gold="4" basic="alarm">
    <rule use="nine_more_minutes" if="enemies() > 1 and enemies_with(sleep) == 0" chance="30%" once="true"/>
    <drop item="mint" chance="50%"/>
  </enemy>
  <skill id="alarm" name="Alarm" animation="bonk.svg"><announce>{name(self)} goes off in {name(target)}'s ear.</announce><hit/></skill>
  <skill id="nine_more_minutes" name="Nine More Minutes" animation="art/effects/sleep.svg" sound="snore">
    <announce>{name(self)} offers {name(target)} nine more minutes.</announce>
    <inflict status="sleep" chance="80%"/>
  </skill>

  <enemy id="open_tab" name="Open Tab" image="art/enemies/open_tab.svg" frames="2" sprite="art/people/open_tab.svg"
         level="2" hp="14" attack="6" defence="4" magic="9" will="5" xp="8" gold="3" basic="autoplay">
    <rule use="one_more_thing" if="$round == 1 and allies() &lt; 3" once="true"/>
  </enemy>
  <skill id="autoplay" name="Autoplay" animation="speech.svg">
    <announce>{name(self)} starts playing a video. Nobody can find which.</announce>
    <hit with="magic"/>
  </skill>
  <skill id="one_more_thing" name="One More Thing" target="self">
    <announce>{name(self)} just quickly looks something up.</announce>
    <summon id="open_tab"/>
  </skill>

  <!-- It teaches the Deadline, and is too tough to be beaten before that lands. -->
  <enemy id="pomodoro" name="Pomodoro" image="art/enemies/pomodoro.svg" frames="2" sprite="art/people/pomodoro.svg"
         level="3" hp="140" attack="20" defence="12" magic="8" will="12" xp="20" gold="8" immune="sleep">
    <rule use="tick" if="$turn == 1"/>
    <rule use="set_deadline" if="$turn == 2"/>
    <rule use="ding"/>
    <drop item="crystal"/>
  </enemy>
  <skill id="tick" name="Tick" target="self" sound="tick"><announce>{name(self)} ticks. There is ages yet.</announce></skill>
  <skill id="set_deadline" name="Deadline" target="self" sound="tick">
    <announce>{name(self)} looks at the time.</announce>
    <inflict status="deadline"/>
  </skill>
  <skill id="ding" name="Ding" target="enemies" animation="boom.svg" sound="boom">
    <announce>Ding! {name(self)} becomes soup, in all directions.</announce>
    <hit power="1.05"/>
    <fall on="self"/>
  </skill>

  <enemy id="snack_break" name="Snack Break" image="art/enemies/snack_break.svg" frames="2" sprite="art/people/snack_break.svg"
         level="3" hp="22" attack="11" defence="7" magic="8" will="7" xp="7" gold="5" basic="crumbs" skills="put_the_kettle_on">
    <drop item="crisps" chance="60%"/>
  </enemy>
  <skill id="crumbs" name="Crumbs" animation="dust.svg"><announce>{name(self)} gets crumbs in {name(target)}'s keyboard.</announce><hit/></skill>
  <skill id="put_the_kettle_on" name="Put the Kettle On" tp="20" target="ally" animation="heal.svg">
    <announce>{name(self)} thinks that {name(target)} has earned a little something.</announce>
    <restore hp="8"/>
  </skill>

  <enemy id="sticky_note" name="Sticky Note" image="art/enemies/sticky_note.svg" frames="2" sprite="art/people/sticky_note.svg"
         level="3" hp="12" attack="10" defence="4" magic="8" will="6" xp="6" gold="3" basic="paper_cut">
    <rule use="reminder" if="not has_status(target, nagged)" chance="50%"/>
  </enemy>
  <skill id="paper_cut" name="Paper Cut" animation="slash.svg" sound="slash"><hit/></skill>
  <skill id="reminder" name="Reminder" animation="letters.svg">
    <announce>{name(self)} sticks to {name(target)}. It says "DON'T FORGET THE", and that is all.</announce>
    <inflict status="nagged"/>
  </skill>

  <encounter id="bunnies" name="Dust Bunnies" enemies="dust_bunny dust_bunny" escapable="false"/>
  <encounter id="beetles" name="Snooze Beetles" enemies="snooze_beetle snooze_beetle" background="art/backgrounds/ferns.svg">
    <victory><text>The beetles will get up and go in a minute.</text></victory>
  </encounter>
  <encounter id="tabs" name="Open Tabs" enemies="open_tab open_tab open_tab" background="art/backgrounds/pond.svg">
    <victory><text>You close the last one. You were never going to read it.</text></victory>
  </encounter>
  <encounter id="tomato" name="Pomodoro" enemies="pomodoro" background="art/backgrounds/pond.svg">
    <victory><text>You have earned a five-minute break, and you take it. Everybody feels new.</text><heal/></victory>
  </encounter>
  <encounter id="snacks" name="Snack Breaks" enemies="snack_break sticky_note snack_break" background="art/backgrounds/terraces.svg">
    <victory><text>You were not even hungry.</text></victory>
  </encounter>
  <encounter id="strays" name="Things you meant to get round to" enemies="sticky_note dust_bunny open_tab dust_bunny" background="art/backgrounds/terraces.svg">
    <victory><text>That took four minutes. You had been dreading it since June.</text><give item="crystal"/></victory>
  </encounter>
</game>
