<?xml version='1.0' encoding='utf-8'?>
<sentences>
  <sentence id="l127">
    <text>Face recognition works nicely, glasses or no glasses.</text>
    <aspectTerms>
      <aspectTerm term="Face recognition" polarity="positive" from="0" to="16" />
    </aspectTerms>
  </sentence>
  <sentence id="l297">
    <text>The build quality leaves something to be desired.</text>
    <aspectTerms>
      <aspectTerm term="build quality" polarity="negative" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="l276">
    <text>The battery can't make it through a single lecture.</text>
    <aspectTerms>
      <aspectTerm term="battery" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="l172">
    <text>What you gain in portability you lose in ports, of which there are nowhere near enough.</text>
    <aspectTerms>
      <aspectTerm term="portability" polarity="positive" from="17" to="28" />
      <aspectTerm term="ports" polarity="negative" from="41" to="46" />
    </aspectTerms>
  </sentence>
  <sentence id="l185">
    <text>Why is the power button exactly where delete should be?</text>
    <aspectTerms>
      <aspectTerm term="power button" polarity="negative" from="11" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="l288">
    <text>An irritating whine comes from the power supply day and night.</text>
    <aspectTerms>
      <aspectTerm term="power supply" polarity="negative" from="35" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="l234">
    <text>speakers are way better than they have any right to be</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="positive" from="0" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="l260">
    <text>I have never had a display this good on a work machine.</text>
    <aspectTerms>
      <aspectTerm term="display" polarity="positive" from="19" to="26" />
    </aspectTerms>
  </sentence>
  <sentence id="l340">
    <text>The backlight switches itself off after five seconds, which is maddening.</text>
    <aspectTerms>
      <aspectTerm term="backlight" polarity="negative" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="l108">
    <text>My employer paid, so I never saw the price.</text>
    <aspectTerms>
      <aspectTerm term="price" polarity="neutral" from="37" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="l106">
    <text>Speakers sound great, though I can't comment on the headphone socket.</text>
    <aspectTerms>
      <aspectTerm term="Speakers" polarity="positive" from="0" to="8" />
      <aspectTerm term="headphone socket" polarity="neutral" from="52" to="68" />
    </aspectTerms>
  </sentence>
  <sentence id="l335">
    <text>Text looks wonderfully sharp on this display at the standard scaling setting.</text>
    <aspectTerms>
      <aspectTerm term="display" polarity="positive" from="37" to="44" />
      <aspectTerm term="scaling setting" polarity="neutral" from="61" to="76" />
    </aspectTerms>
  </sentence>
  <sentence id="l323">
    <text>The keyboard is mushy and the trackpad is superb, so I find myself clicking more than typing.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="negative" from="4" to="12" />
      <aspectTerm term="trackpad" polarity="positive" from="30" to="38" />
    </aspectTerms>
  </sentence>
  <sentence id="l304">
    <text>Back to the shop it goes.</text>
  </sentence>
  <sentence id="l27">
    <text>It has a terrible microphone, though my students say the camera looks very sharp.</text>
    <aspectTerms>
      <aspectTerm term="microphone" polarity="negative" from="18" to="28" />
      <aspectTerm term="camera" polarity="positive" from="57" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="l247">
    <text>A technician recorded the weight and the dimensions for our inventory.</text>
    <aspectTerms>
      <aspectTerm term="weight" polarity="neutral" from="26" to="32" />
      <aspectTerm term="dimensions" polarity="neutral" from="41" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="l69">
    <text>The excellent cooling almost makes up for the ugly design.</text>
    <aspectTerms>
      <aspectTerm term="cooling" polarity="positive" from="14" to="21" />
      <aspectTerm term="design" polarity="negative" from="51" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="l346">
    <text>Haven't tried the webcam yet, but the microphone is very clear.</text>
    <aspectTerms>
      <aspectTerm term="webcam" polarity="neutral" from="18" to="24" />
      <aspectTerm term="microphone" polarity="positive" from="38" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="l270">
    <text>The warranty runs until next October.</text>
    <aspectTerms>
      <aspectTerm term="warranty" polarity="neutral" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="l84">
    <text>I rang tech support with a question about the warranty and they hung up on me twice.</text>
    <aspectTerms>
      <aspectTerm term="tech support" polarity="negative" from="7" to="19" />
      <aspectTerm term="warranty" polarity="neutral" from="46" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="l308">
    <text>There is a USB-C port on each side, but the supplied cable is too short to reach my desk from either.</text>
    <aspectTerms>
      <aspectTerm term="USB-C port" polarity="neutral" from="11" to="21" />
      <aspectTerm term="cable" polarity="negative" from="53" to="58" />
    </aspectTerms>
  </sentence>
  <sentence id="l206">
    <text>Although the trackpad jumps around whenever my hands are cold, the keys are a real pleasure.</text>
    <aspectTerms>
      <aspectTerm term="trackpad" polarity="negative" from="13" to="21" />
      <aspectTerm term="keys" polarity="positive" from="67" to="71" />
    </aspectTerms>
  </sentence>
  <sentence id="l94">
    <text>We compared about six models before deciding.</text>
  </sentence>
  <sentence id="l75">
    <text>Cheap, creaky plastic surrounds the touchpad.</text>
    <aspectTerms>
      <aspectTerm term="plastic" polarity="negative" from="14" to="21" />
      <aspectTerm term="touchpad" polarity="neutral" from="36" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="l341">
    <text>i swapped the hard drive last week but the boot time is still terrible</text>
    <aspectTerms>
      <aspectTerm term="hard drive" polarity="neutral" from="14" to="24" />
      <aspectTerm term="boot time" polarity="negative" from="43" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="l190">
    <text>The box holds a charger, a quick start guide and a surprisingly nice carrying case.</text>
    <aspectTerms>
      <aspectTerm term="charger" polarity="neutral" from="16" to="23" />
      <aspectTerm term="quick start guide" polarity="neutral" from="27" to="44" />
      <aspectTerm term="carrying case" polarity="positive" from="69" to="82" />
    </aspectTerms>
  </sentence>
  <sentence id="l66">
    <text>The screen flickers badly whenever I unplug the adapter.</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="negative" from="4" to="10" />
      <aspectTerm term="adapter" polarity="neutral" from="48" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="l89">
    <text>I am not a technical person, so bear with me.</text>
  </sentence>
  <sentence id="l263">
    <text>I bought this for my niece when she started nursing school.</text>
  </sentence>
  <sentence id="l161">
    <text>Tech support was patient and kind; however, the replacement charger they sent was faulty too.</text>
    <aspectTerms>
      <aspectTerm term="Tech support" polarity="positive" from="0" to="12" />
      <aspectTerm term="replacement charger" polarity="negative" from="48" to="67" />
    </aspectTerms>
  </sentence>
  <sentence id="l310">
    <text>Reviewers were right to praise the contrast and wrong to excuse the awful backlight bleed.</text>
    <aspectTerms>
      <aspectTerm term="contrast" polarity="positive" from="35" to="43" />
      <aspectTerm term="backlight bleed" polarity="negative" from="74" to="89" />
    </aspectTerms>
  </sentence>
  <sentence id="l37">
    <text>The speakers fill my kitchen beautifully with the volume slider at half.</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="positive" from="4" to="12" />
      <aspectTerm term="volume slider" polarity="neutral" from="50" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="l271">
    <text>Games look buttery smooth at this refresh rate.</text>
    <aspectTerms>
      <aspectTerm term="refresh rate" polarity="positive" from="34" to="46" />
    </aspectTerms>
  </sentence>
  <sentence id="l211">
    <text>I ordered the version with the 512 GB SSD.</text>
    <aspectTerms>
      <aspectTerm term="SSD" polarity="neutral" from="38" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="l334">
    <text>The manual is printed in English, Spanish and German.</text>
    <aspectTerms>
      <aspectTerm term="manual" polarity="neutral" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l203">
    <text>Fantastic battery life, honestly.</text>
    <aspectTerms>
      <aspectTerm term="battery life" polarity="positive" from="10" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="l176">
    <text>Mine has the matte panel and 16 gigs of memory, but the real star is the battery life.</text>
    <aspectTerms>
      <aspectTerm term="matte panel" polarity="neutral" from="13" to="24" />
      <aspectTerm term="memory" polarity="neutral" from="40" to="46" />
      <aspectTerm term="battery life" polarity="positive" from="73" to="85" />
    </aspectTerms>
  </sentence>
  <sentence id="l178">
    <text>i shoud have listend to my sister</text>
  </sentence>
  <sentence id="l138">
    <text>Whoever tuned the audio deserves a raise.</text>
    <aspectTerms>
      <aspectTerm term="audio" polarity="positive" from="18" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="l135">
    <text>I keep Bluetooth switched off unless I'm travelling.</text>
    <aspectTerms>
      <aspectTerm term="Bluetooth" polarity="neutral" from="7" to="16" />
    </aspectTerms>
  </sentence>
  <sentence id="l14">
    <text>Not impressed by the performance at all.</text>
    <aspectTerms>
      <aspectTerm term="performance" polarity="negative" from="21" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="l348">
    <text>Next to the power button is a fingerprint reader that works flawlessly.</text>
    <aspectTerms>
      <aspectTerm term="power button" polarity="neutral" from="12" to="24" />
      <aspectTerm term="fingerprint reader" polarity="positive" from="30" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="l3">
    <text>The instructions were clear and the data transfer tool was painless.</text>
    <aspectTerms>
      <aspectTerm term="instructions" polarity="positive" from="4" to="16" />
      <aspectTerm term="data transfer tool" polarity="positive" from="36" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="l152">
    <text>Boot time is great on both Windows and Debian.</text>
    <aspectTerms>
      <aspectTerm term="Boot time" polarity="positive" from="0" to="9" />
      <aspectTerm term="Windows" polarity="neutral" from="27" to="34" />
      <aspectTerm term="Debian" polarity="neutral" from="39" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="l102">
    <text>The fingerprint reader gets it right first time, every time.</text>
    <aspectTerms>
      <aspectTerm term="fingerprint reader" polarity="positive" from="4" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="l229">
    <text>With the lid closed, the speakers sound muffled and awful.</text>
    <aspectTerms>
      <aspectTerm term="lid" polarity="neutral" from="9" to="12" />
      <aspectTerm term="speakers" polarity="negative" from="25" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="l55">
    <text>Nice long power cable too.</text>
    <aspectTerms>
      <aspectTerm term="power cable" polarity="positive" from="10" to="21" />
    </aspectTerms>
  </sentence>
  <sentence id="l23">
    <text>Delivery was super fast, though I haven't unwrapped the charger or the sleeve.</text>
    <aspectTerms>
      <aspectTerm term="Delivery" polarity="positive" from="0" to="8" />
      <aspectTerm term="charger" polarity="neutral" from="56" to="63" />
      <aspectTerm term="sleeve" polarity="neutral" from="71" to="77" />
    </aspectTerms>
  </sentence>
  <sentence id="l130">
    <text>The hinge opens to roughly 140 degrees.</text>
    <aspectTerms>
      <aspectTerm term="hinge" polarity="neutral" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="l191">
    <text>The SSD is fast, yet the bloatware manages to make every morning miserable.</text>
    <aspectTerms>
      <aspectTerm term="SSD" polarity="positive" from="4" to="7" />
      <aspectTerm term="bloatware" polarity="negative" from="25" to="34" />
    </aspectTerms>
  </sentence>
  <sentence id="l103">
    <text>realy happy with the performace so far</text>
    <aspectTerms>
      <aspectTerm term="performace" polarity="positive" from="21" to="31" />
    </aspectTerms>
  </sentence>
  <sentence id="l226">
    <text>mine has the uk keyboard</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="neutral" from="16" to="24" />
    </aspectTerms>
  </sentence>
  <sentence id="l104">
    <text>ugh the fans never stop</text>
    <aspectTerms>
      <aspectTerm term="fans" polarity="negative" from="8" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="l83">
    <text>What a handsome design!</text>
    <aspectTerms>
      <aspectTerm term="design" polarity="positive" from="16" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="l319">
    <text>The resolution is embarrassingly low for something sold this year.</text>
    <aspectTerms>
      <aspectTerm term="resolution" polarity="negative" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="l93">
    <text>The colors are washed out and the contrast is poor.</text>
    <aspectTerms>
      <aspectTerm term="colors" polarity="negative" from="4" to="10" />
      <aspectTerm term="contrast" polarity="negative" from="34" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="l81">
    <text>The keyboard is fantastic for long evenings in Word.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="positive" from="4" to="12" />
      <aspectTerm term="Word" polarity="neutral" from="47" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="l126">
    <text>It lives on the kitchen table, between the fruit bowl and the post.</text>
  </sentence>
  <sentence id="l59">
    <text>screen is amazng, keybord is trash, make of that what u will</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="positive" from="0" to="6" />
      <aspectTerm term="keybord" polarity="negative" from="18" to="25" />
    </aspectTerms>
  </sentence>
  <sentence id="l192">
    <text>Carrying this weight across campus has given me a sore back.</text>
    <aspectTerms>
      <aspectTerm term="weight" polarity="negative" from="14" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="l339">
    <text>The fan sounds like a leaf blower with a grudge.</text>
    <aspectTerms>
      <aspectTerm term="fan" polarity="negative" from="4" to="7" />
    </aspectTerms>
  </sentence>
  <sentence id="l357">
    <text>This is my fourth laptop in eleven years.</text>
  </sentence>
  <sentence id="l79">
    <text>After the third blue screen of the morning I lost all faith in the firmware, and frankly in whoever approved it for sale.</text>
    <aspectTerms>
      <aspectTerm term="firmware" polarity="negative" from="67" to="75" />
    </aspectTerms>
  </sentence>
  <sentence id="l337">
    <text>The HDMI output cuts out whenever somebody bumps the table.</text>
    <aspectTerms>
      <aspectTerm term="HDMI output" polarity="negative" from="4" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="l61">
    <text>The stylus is laggy and overpriced.</text>
    <aspectTerms>
      <aspectTerm term="stylus" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l254">
    <text>While I was copying photos from the card slot, the fan started an awful grinding.</text>
    <aspectTerms>
      <aspectTerm term="card slot" polarity="neutral" from="36" to="45" />
      <aspectTerm term="fan" polarity="negative" from="51" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="l252">
    <text>The laptop does what I need it to do.</text>
  </sentence>
  <sentence id="l274">
    <text>The face unlock works perfectly, though Windows keeps pestering me with adverts once I'm in.</text>
    <aspectTerms>
      <aspectTerm term="face unlock" polarity="positive" from="4" to="15" />
      <aspectTerm term="Windows" polarity="negative" from="40" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="l39">
    <text>Apart from a wobbly charging port, the build quality is first rate.</text>
    <aspectTerms>
      <aspectTerm term="charging port" polarity="negative" from="20" to="33" />
      <aspectTerm term="build quality" polarity="positive" from="39" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="l232">
    <text>At this price they ought to be ashamed.</text>
    <aspectTerms>
      <aspectTerm term="price" polarity="negative" from="8" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="l343">
    <text>customer service was rude to my mum but the repair was quick and done properly</text>
    <aspectTerms>
      <aspectTerm term="customer service" polarity="negative" from="0" to="16" />
      <aspectTerm term="repair" polarity="positive" from="44" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="l331">
    <text>The cooling does a fine job; the control app, however, crashes whenever I open it.</text>
    <aspectTerms>
      <aspectTerm term="cooling" polarity="positive" from="4" to="11" />
      <aspectTerm term="control app" polarity="negative" from="33" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="l13">
    <text>Great speakers but awful webcam.</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="positive" from="6" to="14" />
      <aspectTerm term="webcam" polarity="negative" from="25" to="31" />
    </aspectTerms>
  </sentence>
  <sentence id="l239">
    <text>Does anyone know whether the RAM sits in one slot or two?</text>
    <aspectTerms>
      <aspectTerm term="RAM" polarity="neutral" from="29" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="l243">
    <text>Sound is clear at low volume and nasty at high, the hinge is loose, the trackpad is great.</text>
    <aspectTerms>
      <aspectTerm term="Sound" polarity="conflict" from="0" to="5" />
      <aspectTerm term="hinge" polarity="negative" from="52" to="57" />
      <aspectTerm term="trackpad" polarity="positive" from="72" to="80" />
    </aspectTerms>
  </sentence>
  <sentence id="l196">
    <text>Two monitors hang off the dock and the integrated graphics handle them with ease.</text>
    <aspectTerms>
      <aspectTerm term="dock" polarity="neutral" from="26" to="30" />
      <aspectTerm term="integrated graphics" polarity="positive" from="39" to="58" />
    </aspectTerms>
  </sentence>
  <sentence id="l28">
    <text>The power brick is absurdly heavy; however, the battery life is so good that it mostly stays home.</text>
    <aspectTerms>
      <aspectTerm term="power brick" polarity="negative" from="4" to="15" />
      <aspectTerm term="battery life" polarity="positive" from="48" to="60" />
    </aspectTerms>
  </sentence>
  <sentence id="l212">
    <text>I hate the fan noise, yet I keep the thing because the performance is so good.</text>
    <aspectTerms>
      <aspectTerm term="fan noise" polarity="negative" from="11" to="20" />
      <aspectTerm term="performance" polarity="positive" from="55" to="66" />
    </aspectTerms>
  </sentence>
  <sentence id="l128">
    <text>Love love love the color!</text>
    <aspectTerms>
      <aspectTerm term="color" polarity="positive" from="19" to="24" />
    </aspectTerms>
  </sentence>
  <sentence id="l258">
    <text>The stylus feels natural and never skips.</text>
    <aspectTerms>
      <aspectTerm term="stylus" polarity="positive" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l115">
    <text>The touchpad drives me mad; thank goodness the touchscreen works so well.</text>
    <aspectTerms>
      <aspectTerm term="touchpad" polarity="negative" from="4" to="12" />
      <aspectTerm term="touchscreen" polarity="positive" from="47" to="58" />
    </aspectTerms>
  </sentence>
  <sentence id="l2">
    <text>The webcam is sharp in daylight and hopeless at night, the shutter slides left to close, and the mic is very good.</text>
    <aspectTerms>
      <aspectTerm term="webcam" polarity="conflict" from="4" to="10" />
      <aspectTerm term="shutter" polarity="neutral" from="59" to="66" />
      <aspectTerm term="mic" polarity="positive" from="97" to="100" />
    </aspectTerms>
  </sentence>
  <sentence id="l290">
    <text>The screen measures a little over fifteen inches corner to corner.</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="neutral" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l325">
    <text>storage is way too small but at least the ram is generous</text>
    <aspectTerms>
      <aspectTerm term="storage" polarity="negative" from="0" to="7" />
      <aspectTerm term="ram" polarity="positive" from="42" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="l312">
    <text>You will find the serial number on the bottom cover.</text>
    <aspectTerms>
      <aspectTerm term="bottom cover" polarity="neutral" from="39" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="l71">
    <text>I plan to test the speakers at the weekend.</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="neutral" from="19" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="l25">
    <text>Photographers will appreciate the accurate colors and the deep blacks.</text>
    <aspectTerms>
      <aspectTerm term="colors" polarity="positive" from="43" to="49" />
      <aspectTerm term="blacks" polarity="positive" from="63" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="l265">
    <text>customer service is useless dont even bother</text>
    <aspectTerms>
      <aspectTerm term="customer service" polarity="negative" from="0" to="16" />
    </aspectTerms>
  </sentence>
  <sentence id="l222">
    <text>Compared with last year's model, the keyboard is a big step backwards.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="negative" from="37" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="l257">
    <text>I can't fault the keyboard, although the backlight is patchy and too dim to help.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="positive" from="18" to="26" />
      <aspectTerm term="backlight" polarity="negative" from="41" to="50" />
    </aspectTerms>
  </sentence>
</sentences>
