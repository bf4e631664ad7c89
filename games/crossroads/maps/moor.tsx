<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="moor" tilewidth="32" tileheight="32" tilecount="408" columns="24">
 <image source="../art/moor/tiles.svg" width="768" height="544"/>
 <tile id="355">
  <animation>
   <frame tileid="355" duration="300"/>
   <frame tileid="356" duration="300"/>
   <frame tileid="357" duration="300"/>
   <frame tileid="358" duration="300"/>
  </animation>
 </tile>
 <tile id="359">
  <animation>
   <frame tileid="359" duration="300"/>
   <frame tileid="360" duration="300"/>
   <frame tileid="361" duration="300"/>
   <frame tileid="362" duration="300"/>
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="300"/>
   <frame tileid="364" duration="300"/>
   <frame tileid="365" duration="300"/>
   <frame tileid="366" duration="300"/>
  </animation>
 </tile>
 <tile id="370">
  <animation>
   <frame tileid="370" duration="300"/>
   <frame tileid="371" duration="300"/>
   <frame tileid="372" duration="300"/>
   <frame tileid="373" duration="300"/>
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="300"/>
   <frame tileid="375" duration="300"/>
   <frame tileid="376" duration="300"/>
   <frame tileid="377" duration="300"/>
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="300"/>
   <frame tileid="379" duration="300"/>
   <frame tileid="380" duration="300"/>
   <frame tileid="381" duration="300"/>
  </animation>
 </tile>
 <tile id="382">
  <animation>
   <frame tileid="382" duration="300"/>
   <frame tileid="383" duration="300"/>
   <frame tileid="384" duration="300"/>
   <frame tileid="385" duration="300"/>
  </animation>
 </tile>
</tileset>
