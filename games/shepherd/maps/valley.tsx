<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="valley" tilewidth="32" tileheight="32" tilecount="640" columns="32">
 <image source="valley.svg" width="1024" height="640"/>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="200"/>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
   <frame tileid="25" duration="200"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="200"/>
   <frame tileid="27" duration="200"/>
   <frame tileid="28" duration="200"/>
   <frame tileid="29" duration="200"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="200"/>
   <frame tileid="31" duration="200"/>
   <frame tileid="32" duration="200"/>
   <frame tileid="33" duration="200"/>
  </animation>
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="200"/>
   <frame tileid="42" duration="200"/>
   <frame tileid="43" duration="200"/>
   <frame tileid="44" duration="200"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="200"/>
   <frame tileid="51" duration="200"/>
   <frame tileid="52" duration="200"/>
   <frame tileid="53" duration="200"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="200"/>
   <frame tileid="55" duration="200"/>
   <frame tileid="56" duration="200"/>
   <frame tileid="57" duration="200"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="200"/>
   <frame tileid="59" duration="200"/>
   <frame tileid="60" duration="200"/>
   <frame tileid="61" duration="200"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="200"/>
   <frame tileid="69" duration="200"/>
   <frame tileid="70" duration="200"/>
   <frame tileid="71" duration="200"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="200"/>
   <frame tileid="73" duration="200"/>
   <frame tileid="74" duration="200"/>
   <frame tileid="75" duration="200"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="200"/>
   <frame tileid="77" duration="200"/>
   <frame tileid="78" duration="200"/>
   <frame tileid="79" duration="200"/>
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="200"/>
   <frame tileid="126" duration="200"/>
   <frame tileid="127" duration="200"/>
   <frame tileid="128" duration="200"/>
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="200"/>
   <frame tileid="130" duration="200"/>
   <frame tileid="131" duration="200"/>
   <frame tileid="132" duration="200"/>
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="200"/>
   <frame tileid="140" duration="200"/>
   <frame tileid="141" duration="200"/>
   <frame tileid="142" duration="200"/>
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="200"/>
   <frame tileid="144" duration="200"/>
   <frame tileid="145" duration="200"/>
   <frame tileid="146" duration="200"/>
  </animation>
 </tile>
 <tile id="227">
  <animation>
   <frame tileid="227" duration="200"/>
   <frame tileid="228" duration="200"/>
   <frame tileid="229" duration="200"/>
   <frame tileid="230" duration="200"/>
  </animation>
 </tile>
 <tile id="382">
  <animation>
   <frame tileid="382" duration="200"/>
   <frame tileid="383" duration="200"/>
   <frame tileid="384" duration="200"/>
   <frame tileid="385" duration="200"/>
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="389" duration="200"/>
   <frame tileid="390" duration="200"/>
   <frame tileid="391" duration="200"/>
   <frame tileid="392" duration="200"/>
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="200"/>
   <frame tileid="598" duration="200"/>
   <frame tileid="599" duration="200"/>
   <frame tileid="600" duration="200"/>
  </animation>
 </tile>
</tileset>
