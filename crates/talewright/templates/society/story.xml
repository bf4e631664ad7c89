<game>
  <!-- The aim of the game. Everybody but Aunt Win is generated, and `talewright gen` lists them. -->
  <event id="arrival" on="turn">
    <text>Aunt Win's apples are ripe, and her ladder has been on loan for eleven years. Nobody in Much Obliged would be so rude as to ask
      for a thing back. Do three good turns, she says, then find her here in the square. They will know at the inn who needs one.</text>
  </event>

  <!-- A resident is someone of your own among the generated. `helped()` counts finished quests: raise the 3 for a longer game. -->
  <resident at="square" character="aunt"/>
  <character id="aunt" name="Aunt Win" sprite="art/people/aunt.png" portrait="art/faces/aunt.svg">
    <text>She is keeping one eye on the wasps.</text>
    <brain>
      <when if="helped() gte 3"><call event="ladder_returned"/></when>
      <when if="helped() == 2"><text>"It has been seen going past a window," says Aunt Win. "One more good turn, dear."</text></when>
      <when if="helped() == 1"><text>"Somebody has left a rung on the step," says Aunt Win. "That's a start. Two more."</text></when>
      <when><text>"Three good turns," says Aunt Win. "Ask at the inn. And if anybody admires your scarf, keep walking."</text></when>
    </brain>
  </character>

  <!-- While a hint holds, it takes the place of the way to the next quest. -->
  <hint if="helped() gte 3">That makes three. Aunt Win is in the square.</hint>

  <event id="ladder_returned" on="call" ending="win" title="What Comes Round">
    <text>Fourteen ladders are leaning on the apple tree, each with a note to say that it was no trouble. Your neighbours are up them, picking.

      Aunt Win finds her own, and turns it over. There is a name burnt into the bottom rung. "Oh dear," she says. "It's the vicar's."</text>
  </event>
</game>
