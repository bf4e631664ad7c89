<game>
  <map id="workshop" name="The Forge">
    <text>The technology room, hot as a toastie. The Commons is south.</text>
  </map>

  <character id="smith" name="Mrs Anvil-Jones" sprite="art/people/smith.svg" portrait="art/people/smith-face.svg"
             node="Smith">
    <text>Ten fingers, and proud of it.</text>
  </character>

  <sign id="forge_fire" name="Forge">
    <text>Four thousand wonky key rings were born in this fire.</text>
  </sign>
  <sign id="safety_poster" name="Safety poster">
    <text>COLIN DID NOT TIE HIS HAIR BACK. The picture has been removed at the request of parents.</text>
  </sign>

  <chest id="offcuts" name="Offcuts bin" sprite="art/people/chest-school.svg">
    <text>Under the failed bird boxes are two jam-jar crystals, marked B minus.</text>
    <give item="crystal" count="2"/>
  </chest>
</game>
