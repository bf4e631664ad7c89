<game>
  <map id="field" name="The Field"/>
  <creature id="hare" name="Hare" sprite="hare.svg">
    <patrol radius="20" every="20"/>
  </creature>
</game>
