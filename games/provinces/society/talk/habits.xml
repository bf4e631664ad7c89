<game>
  <!-- Scraps for `say`. A speaker keeps to one of each, so these become their habits. -->
  <!-- What they call the player, in the middle of a sentence. -->
  <lines id="address">
    <line voice="blunt">scarf</line>
    <line voice="blunt">you</line>
    <line voice="blunt wry">stranger</line>
    <line voice="florid">bright pilgrim</line>
    <line voice="florid">my winged messenger</line>
    <line voice="florid">sweet envoy</line>
    <line voice="anxious">if I may</line>
    <line voice="anxious">er, friend</line>
    <line voice="anxious precise">go-between</line>
    <line voice="wry">ambassador</line>
    <line voice="wry">your excellency</line>
    <line voice="wry weary">traveller</line>
    <line voice="warm">my duck</line>
    <line voice="warm">pet</line>
    <line voice="warm">my lamb</line>
    <line voice="warm gossipy">love</line>
    <line voice="weary">friend</line>
    <line voice="weary">young legs</line>
    <line voice="grand">my good person</line>
    <line voice="grand">messenger</line>
    <line voice="grand">child</line>
    <line voice="gossipy">dear</line>
    <line voice="gossipy">my dear</line>
    <line voice="gossipy">poppet</line>
    <line voice="precise">visitor</line>
    <line voice="dreamy">marigold</line>
    <line voice="dreamy">whoever you are</line>
    <line voice="dreamy florid">wayfarer</line>
  </lines>

  <!-- An exclamation, as a whole sentence. -->
  <lines id="oath">
    <line voice="blunt">Blots!</line>
    <line voice="blunt">Rip it!</line>
    <line voice="blunt weary">Mud and dues.</line>
    <line voice="florid">By the three skies!</line>
    <line voice="florid">O ink and compasses!</line>
    <line voice="florid grand">Great Surveyors!</line>
    <line voice="anxious">Oh, corners.</line>
    <line voice="anxious">Oh, my buttons.</line>
    <line voice="anxious warm">Oh, my stars and milestones.</line>
    <line voice="wry">Well, fold me.</line>
    <line voice="wry">Dear me.</line>
    <line voice="wry precise">Not to scale!</line>
    <line voice="warm">Bless my boots!</line>
    <line voice="warm gossipy">Well, I'll be creased!</line>
    <line voice="weary">Oh, pleats.</line>
    <line voice="weary">Give me strength.</line>
    <line voice="grand">Upon my charter!</line>
    <line voice="grand">Really!</line>
    <line voice="gossipy">Well, I never did!</line>
    <line voice="gossipy">Shut the gate!</line>
    <line voice="precise">Errors and omissions!</line>
    <line voice="precise">Tut.</line>
    <line voice="dreamy">Oh, moths.</line>
    <line voice="dreamy">Snow and apricots!</line>
  </lines>

  <!-- Two ways of rounding off a remark, whatever it was. -->
  <lines id="tic">
    <line voice="blunt">That's all.</line>
    <line voice="blunt">You did ask.</line>
    <line voice="florid">Thus the tale, and thus the teller.</line>
    <line voice="florid">I shall say no more, though I could, for hours.</line>
    <line voice="anxious">Sorry, was that too much?</line>
    <line voice="anxious">You needn't write that down.</line>
    <line voice="wry">You may quote me.</line>
    <line voice="wry">Try to contain yourself.</line>
    <line voice="wry">There is no moral.</line>
    <line voice="warm">But hark at me, going on.</line>
    <line voice="warm">Bless you for asking.</line>
    <line voice="weary">So there it is.</line>
    <line voice="weary">And so we go on.</line>
    <line voice="weary">Ah, well.</line>
    <line voice="grand">You may make a note of that.</line>
    <line voice="grand">I trust that is clear.</line>
    <line voice="gossipy">But that's to go no further.</line>
    <line voice="gossipy">You never had it from me.</line>
    <line voice="precise">That is the position as of today.</line>
    <line voice="precise">I have rounded slightly.</line>
    <line voice="dreamy">What was it that you asked?</line>
    <line voice="dreamy">Or so it seems from in here.</line>
  </lines>

  <lines id="tic_again">
    <line voice="blunt">Next question.</line>
    <line voice="blunt">Make of it what you like.</line>
    <line voice="florid">Let the curtain fall there.</line>
    <line voice="florid">Such is the thread that I was spun!</line>
    <line voice="anxious">I think that's right.</line>
    <line voice="anxious">I didn't put that very well.</line>
    <line voice="wry">It's all in my memoirs.</line>
    <line voice="wry">I don't expect it to be set to music.</line>
    <line voice="wry">We pass on.</line>
    <line voice="warm">And that's me, {say(address)}.</line>
    <line voice="warm">It takes all sorts, doesn't it?</line>
    <line voice="weary">It passes the time.</line>
    <line voice="weary">That's about the size of it.</line>
    <line voice="weary">I've said it all before, to someone.</line>
    <line voice="grand">The subject is now closed.</line>
    <line voice="grand">One does not enlarge.</line>
    <line voice="gossipy">Not a word, mind.</line>
    <line voice="gossipy">Ask anyone, they've all had it from me.</line>
    <line voice="precise">End of statement.</line>
    <line voice="precise">Corrections will follow if needed.</line>
    <line voice="dreamy">Oh, look, a moth.</line>
    <line voice="dreamy">It sounds different out loud.</line>
  </lines>

  <!-- Thanks, as a whole sentence. -->
  <lines id="obliged">
    <line voice="blunt">Ta.</line>
    <line voice="blunt">Good.</line>
    <line voice="florid">A thousand thanks, and more to follow!</line>
    <line voice="florid">May your road be all downhill!</line>
    <line voice="anxious">Oh, thank you, and sorry.</line>
    <line voice="anxious">That's so kind, are you sure?</line>
    <line voice="wry">I am obliged, and shall try to bear it.</line>
    <line voice="wry">How unexpectedly decent.</line>
    <line voice="warm">You are good.</line>
    <line voice="warm">Bless you, {say(address)}.</line>
    <line voice="weary">That's something, anyway.</line>
    <line voice="weary">Thanks, and I mean that, though it may not show.</line>
    <line voice="grand">You have our thanks.</line>
    <line voice="grand">Most proper.</line>
    <line voice="gossipy">I shall tell everyone how nice you were.</line>
    <line voice="gossipy">Aren't you a treasure?</line>
    <line voice="precise">Noted, with thanks.</line>
    <line voice="precise">That is satisfactory.</line>
    <line voice="dreamy">Oh, how nice.</line>
    <line voice="dreamy">Thank you, that's like finding a pear.</line>
  </lines>
</game>
