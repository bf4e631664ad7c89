<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="town" tilewidth="32" tileheight="32" tilecount="384" columns="24">
 <image source="../art/town/tiles.svg" width="768" height="512"/>
 <tile id="277">
  <animation>
   <frame tileid="277" duration="200"/>
   <frame tileid="278" duration="200"/>
   <frame tileid="279" duration="200"/>
   <frame tileid="280" duration="200"/>
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="200"/>
   <frame tileid="283" duration="200"/>
   <frame tileid="284" duration="200"/>
   <frame tileid="285" duration="200"/>
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="200"/>
   <frame tileid="287" duration="200"/>
   <frame tileid="288" duration="200"/>
   <frame tileid="289" duration="200"/>
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="200"/>
   <frame tileid="291" duration="200"/>
   <frame tileid="292" duration="200"/>
   <frame tileid="293" duration="200"/>
  </animation>
 </tile>
 <tile id="294">
  <animation>
   <frame tileid="294" duration="200"/>
   <frame tileid="295" duration="200"/>
   <frame tileid="296" duration="200"/>
   <frame tileid="297" duration="200"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="200"/>
   <frame tileid="299" duration="200"/>
   <frame tileid="300" duration="200"/>
   <frame tileid="301" duration="200"/>
  </animation>
 </tile>
 <tile id="302">
  <animation>
   <frame tileid="302" duration="200"/>
   <frame tileid="303" duration="200"/>
   <frame tileid="304" duration="200"/>
   <frame tileid="305" duration="200"/>
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="200"/>
   <frame tileid="307" duration="200"/>
   <frame tileid="308" duration="200"/>
   <frame tileid="309" duration="200"/>
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="200"/>
   <frame tileid="311" duration="200"/>
   <frame tileid="312" duration="200"/>
   <frame tileid="313" duration="200"/>
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="200"/>
   <frame tileid="315" duration="200"/>
   <frame tileid="316" duration="200"/>
   <frame tileid="317" duration="200"/>
  </animation>
 </tile>
 <tile id="352">
  <animation>
   <frame tileid="352" duration="200"/>
   <frame tileid="353" duration="200"/>
   <frame tileid="354" duration="200"/>
   <frame tileid="355" duration="200"/>
  </animation>
 </tile>
 <tile id="356">
  <animation>
   <frame tileid="356" duration="200"/>
   <frame tileid="357" duration="200"/>
   <frame tileid="358" duration="200"/>
   <frame tileid="359" duration="200"/>
  </animation>
 </tile>
</tileset>
