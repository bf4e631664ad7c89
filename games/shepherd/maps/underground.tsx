<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="underground" tilewidth="32" tileheight="32" tilecount="416" columns="32">
 <image source="underground.svg" width="1024" height="416"/>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="200"/>
   <frame tileid="95" duration="200"/>
   <frame tileid="96" duration="200"/>
   <frame tileid="97" duration="200"/>
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="200"/>
   <frame tileid="100" duration="200"/>
   <frame tileid="101" duration="200"/>
   <frame tileid="102" duration="200"/>
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="200"/>
   <frame tileid="104" duration="200"/>
   <frame tileid="105" duration="200"/>
   <frame tileid="106" duration="200"/>
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="200"/>
   <frame tileid="111" duration="200"/>
   <frame tileid="112" duration="200"/>
   <frame tileid="113" duration="200"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="200"/>
   <frame tileid="115" duration="200"/>
   <frame tileid="116" duration="200"/>
   <frame tileid="117" duration="200"/>
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="200"/>
   <frame tileid="119" duration="200"/>
   <frame tileid="120" duration="200"/>
   <frame tileid="121" duration="200"/>
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="200"/>
   <frame tileid="124" duration="200"/>
   <frame tileid="125" duration="200"/>
   <frame tileid="126" duration="200"/>
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="200"/>
   <frame tileid="128" duration="200"/>
   <frame tileid="129" duration="200"/>
   <frame tileid="130" duration="200"/>
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="200"/>
   <frame tileid="132" duration="200"/>
   <frame tileid="133" duration="200"/>
   <frame tileid="134" duration="200"/>
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="200"/>
   <frame tileid="136" duration="200"/>
   <frame tileid="137" duration="200"/>
   <frame tileid="138" duration="200"/>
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
 <tile id="147">
  <animation>
   <frame tileid="147" duration="200"/>
   <frame tileid="148" duration="200"/>
   <frame tileid="149" duration="200"/>
   <frame tileid="150" duration="200"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="200"/>
   <frame tileid="152" duration="200"/>
   <frame tileid="153" duration="200"/>
   <frame tileid="154" duration="200"/>
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="200"/>
   <frame tileid="156" duration="200"/>
   <frame tileid="157" duration="200"/>
   <frame tileid="158" duration="200"/>
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="200"/>
   <frame tileid="160" duration="200"/>
   <frame tileid="161" duration="200"/>
   <frame tileid="162" duration="200"/>
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="200"/>
   <frame tileid="202" duration="200"/>
   <frame tileid="203" duration="200"/>
   <frame tileid="204" duration="200"/>
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="200"/>
   <frame tileid="215" duration="200"/>
   <frame tileid="216" duration="200"/>
   <frame tileid="217" duration="200"/>
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="200"/>
   <frame tileid="251" duration="200"/>
   <frame tileid="252" duration="200"/>
   <frame tileid="253" duration="200"/>
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="200"/>
   <frame tileid="255" duration="200"/>
   <frame tileid="256" duration="200"/>
   <frame tileid="257" duration="200"/>
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="200"/>
   <frame tileid="259" duration="200"/>
   <frame tileid="260" duration="200"/>
   <frame tileid="261" duration="200"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="200"/>
   <frame tileid="263" duration="200"/>
   <frame tileid="264" duration="200"/>
   <frame tileid="265" duration="200"/>
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="200"/>
   <frame tileid="267" duration="200"/>
   <frame tileid="268" duration="200"/>
   <frame tileid="269" duration="200"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="200"/>
   <frame tileid="271" duration="200"/>
   <frame tileid="272" duration="200"/>
   <frame tileid="273" duration="200"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="200"/>
   <frame tileid="275" duration="200"/>
   <frame tileid="276" duration="200"/>
   <frame tileid="277" duration="200"/>
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="278" duration="200"/>
   <frame tileid="279" duration="200"/>
   <frame tileid="280" duration="200"/>
   <frame tileid="281" duration="200"/>
  </animation>
 </tile>
 <tile id="283">
  <animation>
   <frame tileid="283" duration="200"/>
   <frame tileid="284" duration="200"/>
   <frame tileid="285" duration="200"/>
   <frame tileid="286" duration="200"/>
  </animation>
 </tile>
 <tile id="287">
  <animation>
   <frame tileid="287" duration="200"/>
   <frame tileid="288" duration="200"/>
   <frame tileid="289" duration="200"/>
   <frame tileid="290" duration="200"/>
  </animation>
 </tile>
 <tile id="291">
  <animation>
   <frame tileid="291" duration="200"/>
   <frame tileid="292" duration="200"/>
   <frame tileid="293" duration="200"/>
   <frame tileid="294" duration="200"/>
  </animation>
 </tile>
 <tile id="295">
  <animation>
   <frame tileid="295" duration="200"/>
   <frame tileid="296" duration="200"/>
   <frame tileid="297" duration="200"/>
   <frame tileid="298" duration="200"/>
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="200"/>
   <frame tileid="300" duration="200"/>
   <frame tileid="301" duration="200"/>
   <frame tileid="302" duration="200"/>
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="200"/>
   <frame tileid="304" duration="200"/>
   <frame tileid="305" duration="200"/>
   <frame tileid="306" duration="200"/>
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="200"/>
   <frame tileid="308" duration="200"/>
   <frame tileid="309" duration="200"/>
   <frame tileid="310" duration="200"/>
  </animation>
 </tile>
 <tile id="311">
  <animation>
   <frame tileid="311" duration="200"/>
   <frame tileid="312" duration="200"/>
   <frame tileid="313" duration="200"/>
   <frame tileid="314" duration="200"/>
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="200"/>
   <frame tileid="316" duration="200"/>
   <frame tileid="317" duration="200"/>
   <frame tileid="318" duration="200"/>
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="200"/>
   <frame tileid="320" duration="200"/>
   <frame tileid="321" duration="200"/>
   <frame tileid="322" duration="200"/>
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="200"/>
   <frame tileid="324" duration="200"/>
   <frame tileid="325" duration="200"/>
   <frame tileid="326" duration="200"/>
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="200"/>
   <frame tileid="328" duration="200"/>
   <frame tileid="329" duration="200"/>
   <frame tileid="330" duration="200"/>
  </animation>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="331" duration="200"/>
   <frame tileid="332" duration="200"/>
   <frame tileid="333" duration="200"/>
   <frame tileid="334" duration="200"/>
  </animation>
 </tile>
 <tile id="335">
  <animation>
   <frame tileid="335" duration="200"/>
   <frame tileid="336" duration="200"/>
   <frame tileid="337" duration="200"/>
   <frame tileid="338" duration="200"/>
  </animation>
 </tile>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="200"/>
   <frame tileid="340" duration="200"/>
   <frame tileid="341" duration="200"/>
   <frame tileid="342" duration="200"/>
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="200"/>
   <frame tileid="344" duration="200"/>
   <frame tileid="345" duration="200"/>
   <frame tileid="346" duration="200"/>
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="200"/>
   <frame tileid="349" duration="200"/>
   <frame tileid="350" duration="200"/>
   <frame tileid="351" duration="200"/>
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
 <tile id="358">
  <animation>
   <frame tileid="358" duration="200"/>
   <frame tileid="359" duration="200"/>
   <frame tileid="360" duration="200"/>
   <frame tileid="361" duration="200"/>
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="200"/>
   <frame tileid="367" duration="200"/>
   <frame tileid="368" duration="200"/>
   <frame tileid="369" duration="200"/>
  </animation>
 </tile>
</tileset>
