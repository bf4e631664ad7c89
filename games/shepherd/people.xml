<game>
  <!-- Of several keywords with the same words, the first whose condition holds is the answer. -->
  <character id="warden" name="Warden Agnes" sprite="warden.svg">
    <text>She has been retiring next spring for thirty years.</text>
    <patrol radius="1" every="40" chance="60%"/>
    <keyword words="hi" if="not started(first_sheep)">
      <say>Greetings, {your_name()}! You have the look of a shepherd, all but the sheep. Hob sells lambs, down the west lane.</say>
      <quest id="first_sheep" stage="told"/>
    </keyword>
    <keyword words="hi"><say>Greetings, {your_name()}! Still in one piece, I see.</say></keyword>
    <keyword words="sheep, lamb"><say>Fifty coins thin, a hundred and fifty fat. Berries go in at one end, and the rest is patience.</say></keyword>
    <keyword words="wolves, wolf"><say>Leave them be until level 4, or until you have a blade and something to hide behind. Hit one, and it forgets the sheep.</say></keyword>
    <keyword words="work, job, help"><say>Penniless? The rats in Hob's granary carry off his coins, and I pay 3 for each tail. Nobody stays poor who can bend down.</say></keyword>
    <keyword words="sell tails, tails, tail" if="has(rat_tail)">
      <say>{count(rat_tail)} of them. Put them on the wall, and do not shake my hand.</say>
      <give item="coin" count="3 * count(rat_tail)"/>
      <take item="rat_tail" count="count(rat_tail)"/>
      <sound name="coin"/>
    </keyword>
    <keyword words="dragons, dragon" secret="true"><say>Two. Brothers. They have not spoken since the gold was divided.</say></keyword>
  </character>

  <character id="farmer" name="Farmer Hob" aliases="seller" sprite="farmer.svg">
    <text>He knows every lamb by name. They are all called Mary.</text>
    <patrol radius="1" every="40" chance="60%"/>
    <keyword words="hi" if="owns(sheep)">
      <say if="weight() lt 25">Greetings, {your_name()}! And Mary. I'd have seen her sooner, only she was behind that thistle.</say>
      <say if="weight() gte 25 and weight() lt 55">Greetings, {your_name()}! She's filling out. That's her mother's neck, and both of her father's chins.</say>
      <say if="weight() gte 55 and weight() lt 80">Greetings, {your_name()}! Now that's a sheep you could lean on. Don't, it puts her off her food.</say>
      <say if="weight() gte 80 and weight() lt 100">Greetings, {your_name()}! A few more berries. Then take the gap in the hedge at a run, the both of you.</say>
      <say if="weight() gte 100">Oh, {your_name()}. Oh, look at her. Take her to Tallow, quick, before I ask for her back.</say>
    </keyword>
    <keyword words="hi" if="finished(first_sheep)"><say>Greetings, {your_name()}! It's quiet, isn't it, with nothing chewing behind you? I've a Mary just ready.</say></keyword>
    <keyword words="hi"><say>Greetings, {your_name()}! How may I help you?</say></keyword>
    <keyword words="buy sheep, buy lamb, buy a sheep, buy a lamb, sheep, lamb" if="owns(sheep)"><say>One at a time. She would only get jealous.</say></keyword>
    <keyword words="buy sheep" name="offer"><say>Do you want to buy a lamb for 50 coins?</say></keyword>
    <keyword words="yes, aye, ok" after="offer" if="count(coin) gte 50">
      <say>Her name's Mary. The paddock is through the gap in the hedge, just south. Thank you!</say>
      <adopt creature="sheep" price="50" currency="coin"/>
      <quest id="first_sheep" stage="bought"/>
    </keyword>
    <keyword words="yes" after="offer"><say>You have {count(coin)}. The rats in my granary have the rest, if you care to ask them.</say></keyword>
    <keyword words="no" after="offer"><say>She'll try not to take it personally.</say></keyword>
    <keyword words="berries, food, paddock"><say>The paddock is slow and safe. The plains are quicker, and the wood is quickest, one way or the other.</say></keyword>
    <keyword words="rats, rat"><say>Round the barn and the granary. Click on one and keep at it. Look in it afterwards: they steal.</say></keyword>
    <!-- One story in five parts, told as she grows. -->
    <keyword words="mary, name" if="owns(sheep)">
      <say if="weight() lt 25">Why Mary? There was a first one. Get a few berries into yours, and ask me again. I don't tell it to just anybody.</say>
      <say if="weight() gte 25 and weight() lt 55">The first Mary wore a bell. Followed me everywhere, church and all. Then one autumn I took her to the wood, for the brambles. Ask me when yours is bigger.</say>
      <say if="weight() gte 55 and weight() lt 80">I had the first Mary up in the wood, and something howled, and I was nineteen, and I ran. I could hear her bell keeping up, for a good way. Ask me later.</say>
      <say if="weight() gte 80 and weight() lt 100">She never came out of that wood, the first one. I still call her, nights. A man can't shout Mary for forty years with nothing coming, so they're all Mary.</say>
      <say if="weight() gte 100">I'd give a lot to know what became of the first Mary, and her bell. They say Edda, in the wood, finds all sorts. I've never liked to ask.</say>
    </keyword>
    <keyword words="bell" if="has(bell)">
      <say>That's hers. Not a tooth mark on it, and the strap's worn through from the inside. She didn't get ate. She got too fat for it! Keep it. Oh, the good girl.</say>
    </keyword>
  </character>

  <!-- Company for the nine minutes in the paddock. As a sign, she never answers a "hi" that was meant for Hob. -->
  <sign id="tib" name="Tib" sprite="tib.svg">
    <brain>
      <when if="not owns(sheep)"><text>Tib: I'm Tib. Grandad told me to mind the hedge, but I don't. Get a lamb, and I'll do you a riddle.</text></when>
      <when if="weight() lt 24"><text>Tib: Riddle. What wears a coat all winter, and never owns it? I'll tell you when she's 24.</text></when>
      <when if="weight() lt 36"><text>Tib: A sheep! That one was to give you hope. Now, what hole gets smaller, the more she eats? Ask me at 36.</text></when>
      <when if="weight() lt 48"><text>Tib: The gap in the hedge. We had one in here till Easter. Ten sheep in a field, and one jumps the wall: how many are left? Ask me at 48.</text></when>
      <when if="weight() lt 64"><text>Tib: None. If you said nine, you know sums, but you don't know sheep. Who sings all night, and is never asked back? Ask me at 64.</text></when>
      <when if="weight() lt 80"><text>Tib: A wolf. I'd have allowed the vicar. What can Grandad call once, and get forty? Ask me at 80.</text></when>
      <when if="weight() lt 100"><text>Tib: Mary! Last one. You feed me all morning, you sell me at noon, and you miss me by teatime. Ask me at 100.</text></when>
      <when><text>Tib: You've got it, haven't you? It's all right. They only get a haircut. I visit.</text></when>
    </brain>
  </sign>

  <character id="wool_buyer" name="Master Tallow" aliases="buyer" sprite="wool_buyer.svg">
    <text>He can weigh a sheep by looking at it, and has done the same to you.</text>
    <patrol radius="1" every="50" chance="60%"/>
    <keyword words="hi"><say>Greetings, {your_name()}! How may I help you?</say></keyword>
    <keyword words="sell sheep, sell lamb, sell my sheep, sheep, lamb" name="offer" if="owns(sheep)">
      <say if="weight() lt 100">She weighs {weight()}, and could be 100. Do you want to sell this sheep for {floor(1.5 * weight())} coins?</say>
      <say if="weight() gte 100">Magnificent! Do you want to sell this sheep for {floor(1.5 * weight())} coins?</say>
    </keyword>
    <keyword words="sell sheep"><say>I pay for sheep that are there. It is a rule of mine.</say></keyword>
    <keyword words="yes, aye, ok" after="offer" if="owns(sheep)">
      <say>Thank you! It is only for the wool. She will have a meadow, and a haircut.</say>
      <if test="weight() gte 100"><set var="has_sold_a_prize" to="true"/></if>
      <earn xp="weight()"/>
      <release price="floor(1.5 * weight())" currency="coin"/>
      <quest id="first_sheep" stage="sold"/>
    </keyword>
    <keyword words="no" after="offer"><say>Bring her back rounder, then.</say></keyword>
    <keyword words="pelts, pelt, trade"><shop id="wool_hall"/></keyword>
  </character>
  <var id="has_sold_a_prize" start="false"/>

  <character id="smith" name="Bryn the smith" sprite="smith.svg">
    <text>She talks at the pitch of someone who has stood by an anvil since she was six.</text>
    <patrol radius="1" every="60" chance="50%"/>
    <keyword words="hi"><say>GREETINGS, {your_name()}! Want something to hit things with?</say></keyword>
    <keyword words="weapons, weapon, trade, buy, sell"><shop id="smithy"/></keyword>
    <keyword words="advice"><say>A knife DOUBLES what a beginner can do. Take it out of your pack first. People forget.</say></keyword>
  </character>

  <character id="armourer" name="Osric the armourer" sprite="armourer.svg">
    <text>He has never been outside the village, and does not recommend it.</text>
    <patrol radius="1" every="60" chance="50%"/>
    <keyword words="hi"><say>Greetings, {your_name()}. You are going out there in that?</say></keyword>
    <keyword words="armour, armor, shields, shield, trade, buy, sell"><shop id="armoury"/></keyword>
    <keyword words="advice"><say>Every point of defence comes off every bite. At 7, a wolf can only hurt you by luck.</say></keyword>
  </character>

  <character id="herbalist" name="Nan Yarrow" sprite="herbalist.svg">
    <text>Everything that she sells is green, including the cheese.</text>
    <patrol radius="1" every="60" chance="50%"/>
    <keyword words="hi"><say>Greetings, {your_name()}, my duck. You look peaky.</say></keyword>
    <keyword words="potions, potion, trade, buy, sell"><shop id="herb_stall"/></keyword>
    <keyword words="heal"><say>Hold still. There. That was a dock leaf, and no charge.</say><heal/><sound name="drink"/></keyword>
  </character>

  <character id="beggar" name="Old Perrin" sprite="beggar.svg">
    <text>He has a crook, and nothing to point it at.</text>
    <patrol radius="2" every="30" chance="60%"/>
    <keyword words="hi"><say>Greetings, {your_name()}. I had four hundred sheep once. Then I counted them, and woke up with none.</say></keyword>
    <keyword words="give coins, give, coins" name="alms" if="not $has_given"><say>Would you spare 10 coins? I pay in wisdom.</say></keyword>
    <keyword words="give coins"><say>You have done your bit. I am saving up for a leg of one.</say></keyword>
    <keyword words="yes" after="alms" if="count(coin) gte 10">
      <say>Bless you. Here it is: a wolf that runs is nearly done. And never count them.</say>
      <take item="coin" count="10"/>
      <set var="has_given" to="true"/>
      <earn xp="25"/>
    </keyword>
    <keyword words="yes" after="alms"><say>Ah. A colleague.</say></keyword>
    <keyword words="no" after="alms"><say>That is wisdom too.</say></keyword>
  </character>
  <var id="has_given" start="false"/>

  <character id="woodcutter" name="Edda the woodcutter" sprite="woodcutter.svg">
    <text>She sleeps up a tree, and cuts a different one.</text>
    <patrol radius="1" every="60" chance="50%"/>
    <keyword words="hi"><say>Greetings, {your_name()}. Keep your voice down. They learn names.</say></keyword>
    <keyword words="work, job, pelts" if="finished(blanket)"><say>Warm as toast, thank you. The others will not come near it.</say></keyword>
    <keyword words="work" if="started(blanket) and count(wolf_pelt) gte 3">
      <say>That will do nicely. Have this bell. I found it on its own, which is the sad way to find one.</say>
      <take item="wolf_pelt" count="3"/>
      <give item="bell"/>
      <give item="coin" count="120"/>
      <earn xp="200"/>
      <quest id="blanket" stage="made"/>
    </keyword>
    <keyword words="work">
      <say>It is cold up a tree. Bring me 3 wolf pelts, and I will make it worth the bites.</say>
      <quest id="blanket" stage="asked"/>
    </keyword>
  </character>
  <item id="bell" name="Sheep's bell" image="art/items/bell.svg"><text>It says MARY.</text></item>
</game>
