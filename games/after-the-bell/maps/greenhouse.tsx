<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="greenhouse" tilewidth="32" tileheight="32" tilecount="768" columns="32">
 <image source="../art/greenhouse-tiles.svg" width="1024" height="768"/>
 <tile id="0"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="1"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="2"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="3"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="4"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="5"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="6"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="7"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="8"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="9"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="10"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="11"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="12"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="13"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="14"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="15"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="16"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="17"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="18"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="19"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="20"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="21"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="34"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="35"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="36"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="37"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="38"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="39"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="40"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="41"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="42"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="43"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="44"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="45"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="46"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="47"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="48"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="49"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="50"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="51"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="52"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="53"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="54"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="55"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="56"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="57"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="58"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="59"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="60"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="61"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="62"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="63"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="64"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="65"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="66"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="67"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="68"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="69"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="70"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="71"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="72"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="73"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="74"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="75"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="76"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="77"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="78"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="79"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="80"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="81"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="82"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="83"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="84"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="85"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="86"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="87"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="88"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="89"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="90"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="91"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="92"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="93"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="94"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="95"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="96"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="97"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="98"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="99"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="109"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="110"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="111"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="112"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="113"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="114"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="115"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="116"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="117"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="118"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="119"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="120"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="121"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="122"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="123"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="124"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="125"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="126"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="127"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="128"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="129"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="130"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="131"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="132"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="133"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="134"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="135"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="136"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="137"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="138"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="140"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="142"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="144"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="146"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="147"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="148"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="149"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="149" duration="250"/><frame tileid="150" duration="250"/><frame tileid="151" duration="250"/><frame tileid="152" duration="250"/></animation></tile>
 <tile id="153"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="153" duration="250"/><frame tileid="154" duration="250"/><frame tileid="155" duration="250"/><frame tileid="156" duration="250"/></animation></tile>
 <tile id="157"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="158"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="160"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="160" duration="250"/><frame tileid="161" duration="250"/><frame tileid="162" duration="250"/><frame tileid="163" duration="250"/></animation></tile>
 <tile id="164"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="164" duration="250"/><frame tileid="165" duration="250"/><frame tileid="166" duration="250"/><frame tileid="167" duration="250"/></animation></tile>
 <tile id="168"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="168" duration="250"/><frame tileid="169" duration="250"/><frame tileid="170" duration="250"/><frame tileid="171" duration="250"/></animation></tile>
 <tile id="172"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="173"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="174"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="175"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="176"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="177"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="178"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="179"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="179" duration="250"/><frame tileid="180" duration="250"/><frame tileid="181" duration="250"/><frame tileid="182" duration="250"/></animation></tile>
 <tile id="184"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="185"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="186"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="187"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="188"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="190"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="191"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="192"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="193"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="194"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="195"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="196"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="197"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="198"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="199"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="201"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="202"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="203"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="204"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="205"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="206"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="208"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="209"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="210"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="212"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="213"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="215"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="216"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="218"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="219"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="220"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="221"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="222"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="223"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="224"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="225"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="226"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="227"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="228"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="229"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="230"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="231"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="232"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="233"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="234"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="235"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="236"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="237"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="238"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="238" duration="250"/><frame tileid="239" duration="250"/><frame tileid="240" duration="250"/><frame tileid="241" duration="250"/></animation></tile>
 <tile id="242"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="242" duration="250"/><frame tileid="243" duration="250"/><frame tileid="244" duration="250"/><frame tileid="245" duration="250"/></animation></tile>
 <tile id="246"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="246" duration="250"/><frame tileid="247" duration="250"/><frame tileid="248" duration="250"/><frame tileid="249" duration="250"/></animation></tile>
 <tile id="250"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="250" duration="250"/><frame tileid="251" duration="250"/><frame tileid="252" duration="250"/><frame tileid="253" duration="250"/></animation></tile>
 <tile id="254"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="256"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="256" duration="250"/><frame tileid="257" duration="250"/><frame tileid="258" duration="250"/><frame tileid="259" duration="250"/></animation></tile>
 <tile id="260"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="260" duration="250"/><frame tileid="261" duration="250"/><frame tileid="262" duration="250"/><frame tileid="263" duration="250"/></animation></tile>
 <tile id="264"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="265"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="265" duration="250"/><frame tileid="266" duration="250"/><frame tileid="267" duration="250"/><frame tileid="268" duration="250"/></animation></tile>
 <tile id="272"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="273"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="274"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="324"><animation><frame tileid="324" duration="250"/><frame tileid="325" duration="250"/><frame tileid="326" duration="250"/><frame tileid="327" duration="250"/></animation></tile>
 <tile id="328"><animation><frame tileid="328" duration="250"/><frame tileid="329" duration="250"/><frame tileid="330" duration="250"/><frame tileid="331" duration="250"/></animation></tile>
 <tile id="332"><animation><frame tileid="332" duration="250"/><frame tileid="333" duration="250"/><frame tileid="334" duration="250"/><frame tileid="335" duration="250"/></animation></tile>
 <tile id="336"><animation><frame tileid="336" duration="250"/><frame tileid="337" duration="250"/><frame tileid="338" duration="250"/><frame tileid="339" duration="250"/></animation></tile>
 <tile id="340"><animation><frame tileid="340" duration="250"/><frame tileid="341" duration="250"/><frame tileid="342" duration="250"/><frame tileid="343" duration="250"/></animation></tile>
 <tile id="344"><animation><frame tileid="344" duration="250"/><frame tileid="345" duration="250"/><frame tileid="346" duration="250"/><frame tileid="347" duration="250"/></animation></tile>
 <tile id="348"><animation><frame tileid="348" duration="250"/><frame tileid="349" duration="250"/><frame tileid="350" duration="250"/><frame tileid="351" duration="250"/></animation></tile>
 <tile id="352"><animation><frame tileid="352" duration="250"/><frame tileid="353" duration="250"/><frame tileid="354" duration="250"/><frame tileid="355" duration="250"/></animation></tile>
 <tile id="356"><animation><frame tileid="356" duration="250"/><frame tileid="357" duration="250"/><frame tileid="358" duration="250"/><frame tileid="359" duration="250"/></animation></tile>
 <tile id="360"><animation><frame tileid="360" duration="250"/><frame tileid="361" duration="250"/><frame tileid="362" duration="250"/><frame tileid="363" duration="250"/></animation></tile>
 <tile id="364"><animation><frame tileid="364" duration="250"/><frame tileid="365" duration="250"/><frame tileid="366" duration="250"/><frame tileid="367" duration="250"/></animation></tile>
 <tile id="368"><animation><frame tileid="368" duration="250"/><frame tileid="369" duration="250"/><frame tileid="370" duration="250"/><frame tileid="371" duration="250"/></animation></tile>
 <tile id="372"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="373"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="374"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="375"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="376"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="377"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="378"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="379"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="380"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="381"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="382"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="383"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="384"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="425"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="426"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="427"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="428"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="429"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="430"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="431"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="432"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="433"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="434"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="435"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="436"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="437"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="438"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="439"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="440"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="441"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="442"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="443"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="444"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="445"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="446"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="447"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="448"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="449"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="450"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="451"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="458"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="459"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="459" duration="250"/><frame tileid="460" duration="250"/><frame tileid="461" duration="250"/><frame tileid="462" duration="250"/></animation></tile>
 <tile id="463"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="463" duration="250"/><frame tileid="464" duration="250"/><frame tileid="465" duration="250"/><frame tileid="466" duration="250"/></animation></tile>
 <tile id="467"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="467" duration="250"/><frame tileid="468" duration="250"/><frame tileid="469" duration="250"/><frame tileid="470" duration="250"/></animation></tile>
 <tile id="471"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="471" duration="250"/><frame tileid="472" duration="250"/><frame tileid="473" duration="250"/><frame tileid="474" duration="250"/></animation></tile>
 <tile id="475"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="475" duration="250"/><frame tileid="476" duration="250"/><frame tileid="477" duration="250"/><frame tileid="478" duration="250"/></animation></tile>
 <tile id="479"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="480"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="481"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="482"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="483"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="484"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="485"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="486"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="487"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="488"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="489"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="490"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="491"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="492"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="493"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="494"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="495"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="496"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="497"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="498"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="499"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="500"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="501"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="502"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="503"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="505"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="506"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="507"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="508"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="509"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="510"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="511"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="512"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="513"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="514"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="515"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="516"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="517"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="518"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="519"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="520"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="521"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="522"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="523"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="524"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="525"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="526"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="527"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="528"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="554"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="555"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="556"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="557"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="558"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="559"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="560"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="561"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="562"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="563"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="591"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="592"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="593"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="594"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="595"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="596"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="597"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="598"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="599"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="600"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="601"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="602"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="603"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="604"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="605"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="606"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="607"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="608"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="609"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="610"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="611"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="612"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="613"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="614"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="615"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="616"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="617"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="618"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="619"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="620"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="621"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="622"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="623"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="624"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="625"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="626"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="627"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="628"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="629"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="630"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="631"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="632"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="633"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="634"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="634" duration="250"/><frame tileid="635" duration="250"/><frame tileid="636" duration="250"/><frame tileid="637" duration="250"/></animation></tile>
 <tile id="640"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="640" duration="250"/><frame tileid="641" duration="250"/><frame tileid="642" duration="250"/><frame tileid="643" duration="250"/></animation></tile>
 <tile id="644"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="644" duration="250"/><frame tileid="645" duration="250"/><frame tileid="646" duration="250"/><frame tileid="647" duration="250"/></animation></tile>
 <tile id="648"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="648" duration="250"/><frame tileid="649" duration="250"/><frame tileid="650" duration="250"/><frame tileid="651" duration="250"/></animation></tile>
 <tile id="652"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="652" duration="250"/><frame tileid="653" duration="250"/><frame tileid="654" duration="250"/><frame tileid="655" duration="250"/></animation></tile>
 <tile id="656"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="656" duration="250"/><frame tileid="657" duration="250"/><frame tileid="658" duration="250"/><frame tileid="659" duration="250"/></animation></tile>
 <tile id="660"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="660" duration="250"/><frame tileid="661" duration="250"/><frame tileid="662" duration="250"/><frame tileid="663" duration="250"/></animation></tile>
 <tile id="664"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="664" duration="250"/><frame tileid="665" duration="250"/><frame tileid="666" duration="250"/><frame tileid="667" duration="250"/></animation></tile>
 <tile id="668"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="668" duration="250"/><frame tileid="669" duration="250"/><frame tileid="670" duration="250"/><frame tileid="671" duration="250"/></animation></tile>
 <tile id="672"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="672" duration="250"/><frame tileid="673" duration="250"/><frame tileid="674" duration="250"/><frame tileid="675" duration="250"/></animation></tile>
 <tile id="676"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="676" duration="250"/><frame tileid="677" duration="250"/><frame tileid="678" duration="250"/><frame tileid="679" duration="250"/></animation></tile>
 <tile id="680"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="680" duration="250"/><frame tileid="681" duration="250"/><frame tileid="682" duration="250"/><frame tileid="683" duration="250"/></animation></tile>
 <tile id="684"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="684" duration="250"/><frame tileid="685" duration="250"/><frame tileid="686" duration="250"/><frame tileid="687" duration="250"/></animation></tile>
 <tile id="688"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="688" duration="250"/><frame tileid="689" duration="250"/><frame tileid="690" duration="250"/><frame tileid="691" duration="250"/></animation></tile>
 <tile id="692"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="692" duration="250"/><frame tileid="693" duration="250"/><frame tileid="694" duration="250"/><frame tileid="695" duration="250"/></animation></tile>
 <tile id="696"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="696" duration="250"/><frame tileid="697" duration="250"/><frame tileid="698" duration="250"/><frame tileid="699" duration="250"/></animation></tile>
 <tile id="700"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="700" duration="250"/><frame tileid="701" duration="250"/><frame tileid="702" duration="250"/><frame tileid="703" duration="250"/></animation></tile>
 <tile id="704"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="704" duration="250"/><frame tileid="705" duration="250"/><frame tileid="706" duration="250"/><frame tileid="707" duration="250"/></animation></tile>
 <tile id="708"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="708" duration="250"/><frame tileid="709" duration="250"/><frame tileid="710" duration="250"/><frame tileid="711" duration="250"/></animation></tile>
 <tile id="712"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="712" duration="250"/><frame tileid="713" duration="250"/><frame tileid="714" duration="250"/><frame tileid="715" duration="250"/></animation></tile>
 <tile id="716"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="716" duration="250"/><frame tileid="717" duration="250"/><frame tileid="718" duration="250"/><frame tileid="719" duration="250"/></animation></tile>
 <tile id="720"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="720" duration="250"/><frame tileid="721" duration="250"/><frame tileid="722" duration="250"/><frame tileid="723" duration="250"/></animation></tile>
 <tile id="724"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="724" duration="250"/><frame tileid="725" duration="250"/><frame tileid="726" duration="250"/><frame tileid="727" duration="250"/></animation></tile>
 <tile id="728"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="728" duration="250"/><frame tileid="729" duration="250"/><frame tileid="730" duration="250"/><frame tileid="731" duration="250"/></animation></tile>
 <tile id="732"><properties><property name="walkable" type="bool" value="false"/></properties><animation><frame tileid="732" duration="250"/><frame tileid="733" duration="250"/><frame tileid="734" duration="250"/><frame tileid="735" duration="250"/></animation></tile>
 <tile id="736"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="737"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="738"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="739"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
 <tile id="740"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
</tileset>
