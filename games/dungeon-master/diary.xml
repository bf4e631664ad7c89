<game>
  <!-- Aldous's diary turns up a page at a time. Only steps with no smell count, so it never interrupts a hunt. -->
  <var id="quiet_steps" start="0" min="0" max="53"/>
  <event id="diary" kind="background" on="step" if="$quiet_steps lt 53 and smell() == 'none'">
    <set var="quiet_steps" to="$quiet_steps + 1"/>
    <text if="$quiet_steps == 5">A page from a diary, stuck on a spike of rock. "I, Aldous, have come down to prove that there is no such
      thing as an Otyugh. I shall be back by tea. Have brought a hen, to test the air."</text>
    <text if="$quiet_steps == 13">Another page. "The hen will not go down certain passages. I have explained to her about superstition. She
      is called Margaret."</text>
    <text if="$quiet_steps == 21">Another page, with a bite out of it. "I withdraw my thesis."</text>
    <text if="$quiet_steps == 29">Another page. "Margaret and I have had words about who is to be eaten if it comes to that. She has laid an
      egg. I call that handsome."</text>
    <text if="$quiet_steps == 37">Another page. "Note for science: they live only in the caves, never the tunnels, and they do not leave
      home. We sleep in the tunnels. Margaret takes first watch."</text>
    <text if="$quiet_steps == 45">Another page. "Have given up the map, and am following Margaret. We have not been anywhere twice
      since."</text>
    <text if="$quiet_steps == 53">The last page, under a stone. "She has found the ladder. It is behind one of Them, naturally. We have two
      arrows, and a plan in which I am the diversion. Whoever you are: it can be done, or this is a very sad thing to have found."</text>
  </event>
</game>
