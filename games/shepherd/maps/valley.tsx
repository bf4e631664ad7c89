<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="valley" tilewidth="32" tileheight="32" tilecount="960" columns="32">
 <image source="valley.svg" width="1024" height="960"/>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="200"/>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
   <frame tileid="24" duration="200"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="200"/>
   <frame tileid="26" duration="200"/>
   <frame tileid="27" duration="200"/>
   <frame tileid="28" duration="200"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="200"/>
   <frame tileid="30" duration="200"/>
   <frame tileid="31" duration="200"/>
   <frame tileid="31" duration="200"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="200"/>
   <frame tileid="50" duration="200"/>
   <frame tileid="51" duration="200"/>
   <frame tileid="51" duration="200"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="200"/>
   <frame tileid="53" duration="200"/>
   <frame tileid="54" duration="200"/>
   <frame tileid="55" duration="200"/>
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="200"/>
   <frame tileid="62" duration="200"/>
   <frame tileid="63" duration="200"/>
   <frame tileid="63" duration="200"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="200"/>
   <frame tileid="65" duration="200"/>
   <frame tileid="66" duration="200"/>
   <frame tileid="66" duration="200"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="200"/>
   <frame tileid="69" duration="200"/>
   <frame tileid="70" duration="200"/>
   <frame tileid="70" duration="200"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="200"/>
   <frame tileid="81" duration="200"/>
   <frame tileid="82" duration="200"/>
   <frame tileid="82" duration="200"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="200"/>
   <frame tileid="84" duration="200"/>
   <frame tileid="85" duration="200"/>
   <frame tileid="85" duration="200"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="200"/>
   <frame tileid="87" duration="200"/>
   <frame tileid="88" duration="200"/>
   <frame tileid="88" duration="200"/>
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="200"/>
   <frame tileid="98" duration="200"/>
   <frame tileid="99" duration="200"/>
   <frame tileid="100" duration="200"/>
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="200"/>
   <frame tileid="102" duration="200"/>
   <frame tileid="103" duration="200"/>
   <frame tileid="103" duration="200"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="200"/>
   <frame tileid="149" duration="200"/>
   <frame tileid="150" duration="200"/>
   <frame tileid="151" duration="200"/>
  </animation>
 </tile>
 <tile id="221">
  <animation>
   <frame tileid="221" duration="200"/>
   <frame tileid="222" duration="200"/>
   <frame tileid="223" duration="200"/>
   <frame tileid="223" duration="200"/>
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="200"/>
   <frame tileid="225" duration="200"/>
   <frame tileid="226" duration="200"/>
   <frame tileid="226" duration="200"/>
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="200"/>
   <frame tileid="230" duration="200"/>
   <frame tileid="231" duration="200"/>
   <frame tileid="231" duration="200"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="200"/>
   <frame tileid="233" duration="200"/>
   <frame tileid="234" duration="200"/>
   <frame tileid="234" duration="200"/>
  </animation>
 </tile>
 <tile id="235">
  <animation>
   <frame tileid="235" duration="200"/>
   <frame tileid="236" duration="200"/>
   <frame tileid="237" duration="200"/>
   <frame tileid="237" duration="200"/>
  </animation>
 </tile>
 <tile id="239">
  <animation>
   <frame tileid="239" duration="200"/>
   <frame tileid="240" duration="200"/>
   <frame tileid="241" duration="200"/>
   <frame tileid="241" duration="200"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="200"/>
   <frame tileid="243" duration="200"/>
   <frame tileid="244" duration="200"/>
   <frame tileid="244" duration="200"/>
  </animation>
 </tile>
 <tile id="245">
  <animation>
   <frame tileid="245" duration="200"/>
   <frame tileid="246" duration="200"/>
   <frame tileid="247" duration="200"/>
   <frame tileid="247" duration="200"/>
  </animation>
 </tile>
 <tile id="353">
  <animation>
   <frame tileid="353" duration="200"/>
   <frame tileid="354" duration="200"/>
   <frame tileid="355" duration="200"/>
   <frame tileid="356" duration="200"/>
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="200"/>
   <frame tileid="563" duration="200"/>
   <frame tileid="564" duration="200"/>
   <frame tileid="564" duration="200"/>
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="200"/>
   <frame tileid="566" duration="200"/>
   <frame tileid="567" duration="200"/>
   <frame tileid="567" duration="200"/>
  </animation>
 </tile>
 <tile id="569">
  <animation>
   <frame tileid="569" duration="200"/>
   <frame tileid="570" duration="200"/>
   <frame tileid="571" duration="200"/>
   <frame tileid="571" duration="200"/>
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="200"/>
   <frame tileid="573" duration="200"/>
   <frame tileid="574" duration="200"/>
   <frame tileid="574" duration="200"/>
  </animation>
 </tile>
 <tile id="575">
  <animation>
   <frame tileid="575" duration="200"/>
   <frame tileid="576" duration="200"/>
   <frame tileid="577" duration="200"/>
   <frame tileid="577" duration="200"/>
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="200"/>
   <frame tileid="579" duration="200"/>
   <frame tileid="580" duration="200"/>
   <frame tileid="580" duration="200"/>
  </animation>
 </tile>
 <tile id="581">
  <animation>
   <frame tileid="581" duration="200"/>
   <frame tileid="582" duration="200"/>
   <frame tileid="67" duration="200"/>
   <frame tileid="67" duration="200"/>
  </animation>
 </tile>
 <tile id="583">
  <animation>
   <frame tileid="583" duration="200"/>
   <frame tileid="584" duration="200"/>
   <frame tileid="585" duration="200"/>
   <frame tileid="585" duration="200"/>
  </animation>
 </tile>
 <tile id="589">
  <animation>
   <frame tileid="589" duration="200"/>
   <frame tileid="590" duration="200"/>
   <frame tileid="591" duration="200"/>
   <frame tileid="591" duration="200"/>
  </animation>
 </tile>
 <tile id="592">
  <animation>
   <frame tileid="592" duration="200"/>
   <frame tileid="593" duration="200"/>
   <frame tileid="594" duration="200"/>
   <frame tileid="594" duration="200"/>
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="200"/>
   <frame tileid="596" duration="200"/>
   <frame tileid="597" duration="200"/>
   <frame tileid="597" duration="200"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="200"/>
   <frame tileid="599" duration="200"/>
   <frame tileid="600" duration="200"/>
   <frame tileid="600" duration="200"/>
  </animation>
 </tile>
 <tile id="601">
  <animation>
   <frame tileid="601" duration="200"/>
   <frame tileid="602" duration="200"/>
   <frame tileid="603" duration="200"/>
   <frame tileid="603" duration="200"/>
  </animation>
 </tile>
 <tile id="750">
  <animation>
   <frame tileid="750" duration="200"/>
   <frame tileid="751" duration="200"/>
   <frame tileid="752" duration="200"/>
   <frame tileid="752" duration="200"/>
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="200"/>
   <frame tileid="754" duration="200"/>
   <frame tileid="755" duration="200"/>
   <frame tileid="755" duration="200"/>
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="200"/>
   <frame tileid="757" duration="200"/>
   <frame tileid="758" duration="200"/>
   <frame tileid="758" duration="200"/>
  </animation>
 </tile>
 <tile id="759">
  <animation>
   <frame tileid="759" duration="200"/>
   <frame tileid="760" duration="200"/>
   <frame tileid="761" duration="200"/>
   <frame tileid="761" duration="200"/>
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="200"/>
   <frame tileid="763" duration="200"/>
   <frame tileid="764" duration="200"/>
   <frame tileid="764" duration="200"/>
  </animation>
 </tile>
 <tile id="765">
  <animation>
   <frame tileid="765" duration="200"/>
   <frame tileid="766" duration="200"/>
   <frame tileid="767" duration="200"/>
   <frame tileid="767" duration="200"/>
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="200"/>
   <frame tileid="769" duration="200"/>
   <frame tileid="770" duration="200"/>
   <frame tileid="770" duration="200"/>
  </animation>
 </tile>
 <tile id="772">
  <animation>
   <frame tileid="772" duration="200"/>
   <frame tileid="773" duration="200"/>
   <frame tileid="774" duration="200"/>
   <frame tileid="774" duration="200"/>
  </animation>
 </tile>
 <tile id="775">
  <animation>
   <frame tileid="775" duration="200"/>
   <frame tileid="776" duration="200"/>
   <frame tileid="777" duration="200"/>
   <frame tileid="777" duration="200"/>
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="936" duration="200"/>
   <frame tileid="937" duration="200"/>
   <frame tileid="938" duration="200"/>
   <frame tileid="939" duration="200"/>
  </animation>
 </tile>
</tileset>
