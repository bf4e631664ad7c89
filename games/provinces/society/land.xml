<game>
  <society id="country" name="The Provinces" currency="coin" interior="art/tiles/interior.svg" props="art/props" hub_jobs="steward tallier"
           town_music="town" city_music="city" inside_music="inside" ruin_music="ruin"/>

  <dimension id="hearthside" name="Hearthside" landscapes="downs fen heath pines"/>
  <dimension id="ember" name="Ember" landscapes="cinders amber"/>
  <dimension id="rime" name="Rime" landscapes="snow glass"/>

  <landscape id="downs" name="chalk downs" sheet="art/tiles/downs.svg" colour="#8fbc5c" woods="22" ponds="8" music="road"/>
  <landscape id="fen" name="fens" sheet="art/tiles/fen.svg" colour="#5a9658" woods="18" ponds="40" music="wold"/>
  <landscape id="heath" name="heaths" sheet="art/tiles/heath.svg" colour="#a6a358" woods="12" ponds="6" music="wold"/>
  <landscape id="pines" name="pine woods" sheet="art/tiles/pines.svg" colour="#3f6b50" woods="48" ponds="12" music="road"/>
  <landscape id="cinders" name="cinder plains" sheet="art/tiles/cinders.svg" colour="#664852" woods="12" ponds="22" music="ember"/>
  <landscape id="amber" name="amber woods" sheet="art/tiles/amber.svg" colour="#c07446" woods="42" ponds="8" music="ember"/>
  <landscape id="snow" name="snowfields" sheet="art/tiles/snow.svg" colour="#d8e4f4" woods="28" ponds="10" music="rime"/>
  <landscape id="glass" name="glass flats" sheet="art/tiles/glass.svg" colour="#527ca0" woods="16" ponds="28" music="rime"/>
</game>
