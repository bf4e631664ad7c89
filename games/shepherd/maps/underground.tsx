<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="underground" tilewidth="32" tileheight="32" tilecount="640" columns="32">
 <image source="underground.svg" width="1024" height="640"/>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="200"/>
   <frame tileid="127" duration="200"/>
   <frame tileid="128" duration="200"/>
   <frame tileid="128" duration="200"/>
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="200"/>
   <frame tileid="130" duration="200"/>
   <frame tileid="131" duration="200"/>
   <frame tileid="131" duration="200"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="200"/>
   <frame tileid="133" duration="200"/>
   <frame tileid="134" duration="200"/>
   <frame tileid="134" duration="200"/>
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="200"/>
   <frame tileid="136" duration="200"/>
   <frame tileid="137" duration="200"/>
   <frame tileid="137" duration="200"/>
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="200"/>
   <frame tileid="139" duration="200"/>
   <frame tileid="140" duration="200"/>
   <frame tileid="140" duration="200"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="200"/>
   <frame tileid="153" duration="200"/>
   <frame tileid="154" duration="200"/>
   <frame tileid="154" duration="200"/>
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="200"/>
   <frame tileid="156" duration="200"/>
   <frame tileid="157" duration="200"/>
   <frame tileid="157" duration="200"/>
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
 <tile id="163">
  <animation>
   <frame tileid="163" duration="200"/>
   <frame tileid="164" duration="200"/>
   <frame tileid="165" duration="200"/>
   <frame tileid="166" duration="200"/>
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="200"/>
   <frame tileid="168" duration="200"/>
   <frame tileid="169" duration="200"/>
   <frame tileid="169" duration="200"/>
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="200"/>
   <frame tileid="171" duration="200"/>
   <frame tileid="172" duration="200"/>
   <frame tileid="172" duration="200"/>
  </animation>
 </tile>
 <tile id="181">
  <animation>
   <frame tileid="181" duration="200"/>
   <frame tileid="182" duration="200"/>
   <frame tileid="183" duration="200"/>
   <frame tileid="183" duration="200"/>
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="200"/>
   <frame tileid="185" duration="200"/>
   <frame tileid="186" duration="200"/>
   <frame tileid="187" duration="200"/>
  </animation>
 </tile>
 <tile id="188">
  <animation>
   <frame tileid="188" duration="200"/>
   <frame tileid="189" duration="200"/>
   <frame tileid="190" duration="200"/>
   <frame tileid="191" duration="200"/>
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="200"/>
   <frame tileid="198" duration="200"/>
   <frame tileid="199" duration="200"/>
   <frame tileid="199" duration="200"/>
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="200"/>
   <frame tileid="205" duration="200"/>
   <frame tileid="206" duration="200"/>
   <frame tileid="206" duration="200"/>
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="200"/>
   <frame tileid="213" duration="200"/>
   <frame tileid="214" duration="200"/>
   <frame tileid="214" duration="200"/>
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="200"/>
   <frame tileid="216" duration="200"/>
   <frame tileid="217" duration="200"/>
   <frame tileid="217" duration="200"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="200"/>
   <frame tileid="219" duration="200"/>
   <frame tileid="220" duration="200"/>
   <frame tileid="220" duration="200"/>
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="200"/>
   <frame tileid="226" duration="200"/>
   <frame tileid="227" duration="200"/>
   <frame tileid="227" duration="200"/>
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="200"/>
   <frame tileid="229" duration="200"/>
   <frame tileid="230" duration="200"/>
   <frame tileid="230" duration="200"/>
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
 <tile id="284">
  <animation>
   <frame tileid="284" duration="200"/>
   <frame tileid="285" duration="200"/>
   <frame tileid="286" duration="200"/>
   <frame tileid="287" duration="200"/>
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
 <tile id="340">
  <animation>
   <frame tileid="340" duration="200"/>
   <frame tileid="341" duration="200"/>
   <frame tileid="342" duration="200"/>
   <frame tileid="342" duration="200"/>
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="200"/>
   <frame tileid="344" duration="200"/>
   <frame tileid="345" duration="200"/>
   <frame tileid="345" duration="200"/>
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="200"/>
   <frame tileid="347" duration="200"/>
   <frame tileid="348" duration="200"/>
   <frame tileid="349" duration="200"/>
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="200"/>
   <frame tileid="351" duration="200"/>
   <frame tileid="352" duration="200"/>
   <frame tileid="353" duration="200"/>
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="200"/>
   <frame tileid="355" duration="200"/>
   <frame tileid="356" duration="200"/>
   <frame tileid="356" duration="200"/>
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="200"/>
   <frame tileid="358" duration="200"/>
   <frame tileid="359" duration="200"/>
   <frame tileid="359" duration="200"/>
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="200"/>
   <frame tileid="361" duration="200"/>
   <frame tileid="362" duration="200"/>
   <frame tileid="363" duration="200"/>
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="200"/>
   <frame tileid="365" duration="200"/>
   <frame tileid="366" duration="200"/>
   <frame tileid="367" duration="200"/>
  </animation>
 </tile>
 <tile id="368">
  <animation>
   <frame tileid="368" duration="200"/>
   <frame tileid="369" duration="200"/>
   <frame tileid="370" duration="200"/>
   <frame tileid="371" duration="200"/>
  </animation>
 </tile>
 <tile id="372">
  <animation>
   <frame tileid="372" duration="200"/>
   <frame tileid="373" duration="200"/>
   <frame tileid="374" duration="200"/>
   <frame tileid="374" duration="200"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="200"/>
   <frame tileid="376" duration="200"/>
   <frame tileid="158" duration="200"/>
   <frame tileid="158" duration="200"/>
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="200"/>
   <frame tileid="378" duration="200"/>
   <frame tileid="379" duration="200"/>
   <frame tileid="379" duration="200"/>
  </animation>
 </tile>
 <tile id="380">
  <animation>
   <frame tileid="380" duration="200"/>
   <frame tileid="381" duration="200"/>
   <frame tileid="382" duration="200"/>
   <frame tileid="383" duration="200"/>
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="200"/>
   <frame tileid="385" duration="200"/>
   <frame tileid="386" duration="200"/>
   <frame tileid="387" duration="200"/>
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="200"/>
   <frame tileid="389" duration="200"/>
   <frame tileid="390" duration="200"/>
   <frame tileid="391" duration="200"/>
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="200"/>
   <frame tileid="393" duration="200"/>
   <frame tileid="394" duration="200"/>
   <frame tileid="394" duration="200"/>
  </animation>
 </tile>
 <tile id="395">
  <animation>
   <frame tileid="395" duration="200"/>
   <frame tileid="396" duration="200"/>
   <frame tileid="397" duration="200"/>
   <frame tileid="397" duration="200"/>
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="200"/>
   <frame tileid="399" duration="200"/>
   <frame tileid="400" duration="200"/>
   <frame tileid="401" duration="200"/>
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="200"/>
   <frame tileid="403" duration="200"/>
   <frame tileid="404" duration="200"/>
   <frame tileid="405" duration="200"/>
  </animation>
 </tile>
 <tile id="406">
  <animation>
   <frame tileid="406" duration="200"/>
   <frame tileid="407" duration="200"/>
   <frame tileid="408" duration="200"/>
   <frame tileid="408" duration="200"/>
  </animation>
 </tile>
 <tile id="409">
  <animation>
   <frame tileid="409" duration="200"/>
   <frame tileid="410" duration="200"/>
   <frame tileid="411" duration="200"/>
   <frame tileid="411" duration="200"/>
  </animation>
 </tile>
 <tile id="412">
  <animation>
   <frame tileid="412" duration="200"/>
   <frame tileid="413" duration="200"/>
   <frame tileid="414" duration="200"/>
   <frame tileid="415" duration="200"/>
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="200"/>
   <frame tileid="417" duration="200"/>
   <frame tileid="418" duration="200"/>
   <frame tileid="419" duration="200"/>
  </animation>
 </tile>
 <tile id="420">
  <animation>
   <frame tileid="420" duration="200"/>
   <frame tileid="421" duration="200"/>
   <frame tileid="422" duration="200"/>
   <frame tileid="422" duration="200"/>
  </animation>
 </tile>
 <tile id="423">
  <animation>
   <frame tileid="423" duration="200"/>
   <frame tileid="424" duration="200"/>
   <frame tileid="425" duration="200"/>
   <frame tileid="425" duration="200"/>
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="200"/>
   <frame tileid="428" duration="200"/>
   <frame tileid="429" duration="200"/>
   <frame tileid="429" duration="200"/>
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="200"/>
   <frame tileid="431" duration="200"/>
   <frame tileid="432" duration="200"/>
   <frame tileid="432" duration="200"/>
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="200"/>
   <frame tileid="434" duration="200"/>
   <frame tileid="435" duration="200"/>
   <frame tileid="435" duration="200"/>
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="200"/>
   <frame tileid="437" duration="200"/>
   <frame tileid="438" duration="200"/>
   <frame tileid="438" duration="200"/>
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="200"/>
   <frame tileid="440" duration="200"/>
   <frame tileid="441" duration="200"/>
   <frame tileid="442" duration="200"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="200"/>
   <frame tileid="444" duration="200"/>
   <frame tileid="445" duration="200"/>
   <frame tileid="446" duration="200"/>
  </animation>
 </tile>
 <tile id="447">
  <animation>
   <frame tileid="447" duration="200"/>
   <frame tileid="448" duration="200"/>
   <frame tileid="449" duration="200"/>
   <frame tileid="450" duration="200"/>
  </animation>
 </tile>
 <tile id="451">
  <animation>
   <frame tileid="451" duration="200"/>
   <frame tileid="452" duration="200"/>
   <frame tileid="453" duration="200"/>
   <frame tileid="453" duration="200"/>
  </animation>
 </tile>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="200"/>
   <frame tileid="455" duration="200"/>
   <frame tileid="456" duration="200"/>
   <frame tileid="456" duration="200"/>
  </animation>
 </tile>
 <tile id="459">
  <animation>
   <frame tileid="459" duration="200"/>
   <frame tileid="460" duration="200"/>
   <frame tileid="461" duration="200"/>
   <frame tileid="462" duration="200"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="200"/>
   <frame tileid="464" duration="200"/>
   <frame tileid="465" duration="200"/>
   <frame tileid="466" duration="200"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="200"/>
   <frame tileid="468" duration="200"/>
   <frame tileid="469" duration="200"/>
   <frame tileid="470" duration="200"/>
  </animation>
 </tile>
 <tile id="471">
  <animation>
   <frame tileid="471" duration="200"/>
   <frame tileid="472" duration="200"/>
   <frame tileid="473" duration="200"/>
   <frame tileid="474" duration="200"/>
  </animation>
 </tile>
 <tile id="475">
  <animation>
   <frame tileid="475" duration="200"/>
   <frame tileid="476" duration="200"/>
   <frame tileid="477" duration="200"/>
   <frame tileid="478" duration="200"/>
  </animation>
 </tile>
 <tile id="479">
  <animation>
   <frame tileid="479" duration="200"/>
   <frame tileid="480" duration="200"/>
   <frame tileid="481" duration="200"/>
   <frame tileid="482" duration="200"/>
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="200"/>
   <frame tileid="484" duration="200"/>
   <frame tileid="485" duration="200"/>
   <frame tileid="486" duration="200"/>
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="200"/>
   <frame tileid="488" duration="200"/>
   <frame tileid="489" duration="200"/>
   <frame tileid="489" duration="200"/>
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="200"/>
   <frame tileid="491" duration="200"/>
   <frame tileid="492" duration="200"/>
   <frame tileid="492" duration="200"/>
  </animation>
 </tile>
 <tile id="493">
  <animation>
   <frame tileid="493" duration="200"/>
   <frame tileid="494" duration="200"/>
   <frame tileid="495" duration="200"/>
   <frame tileid="495" duration="200"/>
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="200"/>
   <frame tileid="497" duration="200"/>
   <frame tileid="498" duration="200"/>
   <frame tileid="498" duration="200"/>
  </animation>
 </tile>
 <tile id="499">
  <animation>
   <frame tileid="499" duration="200"/>
   <frame tileid="500" duration="200"/>
   <frame tileid="501" duration="200"/>
   <frame tileid="501" duration="200"/>
  </animation>
 </tile>
 <tile id="506">
  <animation>
   <frame tileid="506" duration="200"/>
   <frame tileid="507" duration="200"/>
   <frame tileid="508" duration="200"/>
   <frame tileid="509" duration="200"/>
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="200"/>
   <frame tileid="511" duration="200"/>
   <frame tileid="512" duration="200"/>
   <frame tileid="513" duration="200"/>
  </animation>
 </tile>
 <tile id="514">
  <animation>
   <frame tileid="514" duration="200"/>
   <frame tileid="515" duration="200"/>
   <frame tileid="516" duration="200"/>
   <frame tileid="516" duration="200"/>
  </animation>
 </tile>
 <tile id="517">
  <animation>
   <frame tileid="517" duration="200"/>
   <frame tileid="518" duration="200"/>
   <frame tileid="519" duration="200"/>
   <frame tileid="519" duration="200"/>
  </animation>
 </tile>
 <tile id="521">
  <animation>
   <frame tileid="521" duration="200"/>
   <frame tileid="522" duration="200"/>
   <frame tileid="523" duration="200"/>
   <frame tileid="523" duration="200"/>
  </animation>
 </tile>
 <tile id="525">
  <animation>
   <frame tileid="525" duration="200"/>
   <frame tileid="526" duration="200"/>
   <frame tileid="527" duration="200"/>
   <frame tileid="528" duration="200"/>
  </animation>
 </tile>
 <tile id="529">
  <animation>
   <frame tileid="529" duration="200"/>
   <frame tileid="530" duration="200"/>
   <frame tileid="531" duration="200"/>
   <frame tileid="532" duration="200"/>
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="533" duration="200"/>
   <frame tileid="534" duration="200"/>
   <frame tileid="535" duration="200"/>
   <frame tileid="535" duration="200"/>
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="200"/>
   <frame tileid="537" duration="200"/>
   <frame tileid="538" duration="200"/>
   <frame tileid="539" duration="200"/>
  </animation>
 </tile>
 <tile id="541">
  <animation>
   <frame tileid="541" duration="200"/>
   <frame tileid="542" duration="200"/>
   <frame tileid="543" duration="200"/>
   <frame tileid="543" duration="200"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="200"/>
   <frame tileid="547" duration="200"/>
   <frame tileid="548" duration="200"/>
   <frame tileid="548" duration="200"/>
  </animation>
 </tile>
 <tile id="553">
  <animation>
   <frame tileid="553" duration="200"/>
   <frame tileid="554" duration="200"/>
   <frame tileid="555" duration="200"/>
   <frame tileid="556" duration="200"/>
  </animation>
 </tile>
 <tile id="557">
  <animation>
   <frame tileid="557" duration="200"/>
   <frame tileid="558" duration="200"/>
   <frame tileid="559" duration="200"/>
   <frame tileid="560" duration="200"/>
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="200"/>
   <frame tileid="564" duration="200"/>
   <frame tileid="565" duration="200"/>
   <frame tileid="565" duration="200"/>
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="200"/>
   <frame tileid="572" duration="200"/>
   <frame tileid="573" duration="200"/>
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
</tileset>
