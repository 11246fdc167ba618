<?xml version='1.0' encoding='utf-8'?>
<sentences>
  <sentence id="l29">
    <text>The bottom gets dangerously hot after ten minutes of video.</text>
    <aspectTerms>
      <aspectTerm term="bottom" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l300">
    <text>I spent three hours on hold before tech support told me to turn it off and on again.</text>
    <aspectTerms>
      <aspectTerm term="tech support" polarity="negative" from="35" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="l169">
    <text>Wonderful screen, wonderful keyboard, wonderful speakers, take my money.</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="positive" from="10" to="16" />
      <aspectTerm term="keyboard" polarity="positive" from="28" to="36" />
      <aspectTerm term="speakers" polarity="positive" from="48" to="56" />
    </aspectTerms>
  </sentence>
  <sentence id="l157">
    <text>According to the spec sheet, the processor has six cores.</text>
    <aspectTerms>
      <aspectTerm term="processor" polarity="neutral" from="33" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="l207">
    <text>great battery life terrible webcam thats the whole review</text>
    <aspectTerms>
      <aspectTerm term="battery life" polarity="positive" from="6" to="18" />
      <aspectTerm term="webcam" polarity="negative" from="28" to="34" />
    </aspectTerms>
  </sentence>
  <sentence id="l316">
    <text>You will not be disappointed by the graphics.</text>
    <aspectTerms>
      <aspectTerm term="graphics" polarity="positive" from="36" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="l286">
    <text>cheap plastic, wobbly keys, horrible screen</text>
    <aspectTerms>
      <aspectTerm term="plastic" polarity="negative" from="6" to="13" />
      <aspectTerm term="keys" polarity="negative" from="22" to="26" />
      <aspectTerm term="screen" polarity="negative" from="37" to="43" />
    </aspectTerms>
  </sentence>
  <sentence id="l107">
    <text>The manual is gibberish, so it's a good thing the installation wizard is so helpful.</text>
    <aspectTerms>
      <aspectTerm term="manual" polarity="negative" from="4" to="10" />
      <aspectTerm term="installation wizard" polarity="positive" from="50" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="l220">
    <text>The keyboard is comfy but far too loud, the display is brilliant, and the power button sits at the top right.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="conflict" from="4" to="12" />
      <aspectTerm term="display" polarity="positive" from="44" to="51" />
      <aspectTerm term="power button" polarity="neutral" from="74" to="86" />
    </aspectTerms>
  </sentence>
  <sentence id="l225">
    <text>The operating system is clean, simple and pleasant to use.</text>
    <aspectTerms>
      <aspectTerm term="operating system" polarity="positive" from="4" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="l34">
    <text>its ok i guess, screen is realy nice but sound is rubbish</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="positive" from="16" to="22" />
      <aspectTerm term="sound" polarity="negative" from="41" to="46" />
    </aspectTerms>
  </sentence>
  <sentence id="l154">
    <text>The repair service was excellent, which is lucky given how unreliable the motherboard is.</text>
    <aspectTerms>
      <aspectTerm term="repair service" polarity="positive" from="4" to="18" />
      <aspectTerm term="motherboard" polarity="negative" from="74" to="85" />
    </aspectTerms>
  </sentence>
  <sentence id="l74">
    <text>Unlike the flaky Bluetooth, the wireless connection has never let me down.</text>
    <aspectTerms>
      <aspectTerm term="Bluetooth" polarity="negative" from="17" to="26" />
      <aspectTerm term="wireless connection" polarity="positive" from="32" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="l91">
    <text>The cooling is excellent, even in an Arizona August.</text>
    <aspectTerms>
      <aspectTerm term="cooling" polarity="positive" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="l282">
    <text>The speakers buzz, the jack is loose, and I have given up on music.</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="negative" from="4" to="12" />
      <aspectTerm term="jack" polarity="negative" from="23" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="l62">
    <text>Terrible glare in the classroom where I present from PowerPoint.</text>
    <aspectTerms>
      <aspectTerm term="glare" polarity="negative" from="9" to="14" />
      <aspectTerm term="PowerPoint" polarity="neutral" from="53" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="l35">
    <text>Linux support is superb, yet the BIOS is a confusing maze.</text>
    <aspectTerms>
      <aspectTerm term="Linux support" polarity="positive" from="0" to="13" />
      <aspectTerm term="BIOS" polarity="negative" from="33" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="l345">
    <text>You can shower and dress during the boot time.</text>
    <aspectTerms>
      <aspectTerm term="boot time" polarity="negative" from="36" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="l197">
    <text>fast charging is a lifesaver between lectures</text>
    <aspectTerms>
      <aspectTerm term="fast charging" polarity="positive" from="0" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="l303">
    <text>Thin bezels look fantastic and come at the expense of a ridiculous webcam position.</text>
    <aspectTerms>
      <aspectTerm term="bezels" polarity="positive" from="5" to="11" />
      <aspectTerm term="webcam position" polarity="negative" from="67" to="82" />
    </aspectTerms>
  </sentence>
  <sentence id="l240">
    <text>The keyboard misses about one letter in ten, which is awful when you write for a living.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="negative" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="l358">
    <text>The camera gives a clear, natural picture even in my gloomy basement.</text>
    <aspectTerms>
      <aspectTerm term="camera" polarity="positive" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l118">
    <text>I wish the cord weren't so ridiculously short.</text>
    <aspectTerms>
      <aspectTerm term="cord" polarity="negative" from="11" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="l160">
    <text>Graphics are amazing in every racing game I own but the underside gets hot enough to hurt.</text>
    <aspectTerms>
      <aspectTerm term="Graphics" polarity="positive" from="0" to="8" />
      <aspectTerm term="underside" polarity="negative" from="56" to="65" />
    </aspectTerms>
  </sentence>
  <sentence id="l144">
    <text>I'll update this review after a semester of use.</text>
  </sentence>
  <sentence id="l40">
    <text>While Photoshop is open the cooling stays admirably quiet, but the palm rest gets unpleasantly warm.</text>
    <aspectTerms>
      <aspectTerm term="Photoshop" polarity="neutral" from="6" to="15" />
      <aspectTerm term="cooling" polarity="positive" from="28" to="35" />
      <aspectTerm term="palm rest" polarity="negative" from="67" to="76" />
    </aspectTerms>
  </sentence>
  <sentence id="l165">
    <text>I flew from Lisbon to Toronto and the battery still had a third left.</text>
    <aspectTerms>
      <aspectTerm term="battery" polarity="positive" from="38" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="l100">
    <text>The USB ports are so cramped that one plug blocks the other.</text>
    <aspectTerms>
      <aspectTerm term="USB ports" polarity="negative" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="l224">
    <text>Dead USB port on day two, sorted out on day three by a brilliant support team.</text>
    <aspectTerms>
      <aspectTerm term="USB port" polarity="negative" from="5" to="13" />
      <aspectTerm term="support team" polarity="positive" from="65" to="77" />
    </aspectTerms>
  </sentence>
  <sentence id="l80">
    <text>The shop assistant entered the licence key for Office while I filled in the paperwork.</text>
    <aspectTerms>
      <aspectTerm term="Office" polarity="neutral" from="47" to="53" />
    </aspectTerms>
  </sentence>
  <sentence id="l131">
    <text>Five stars for the performance, zero for customer support.</text>
    <aspectTerms>
      <aspectTerm term="performance" polarity="positive" from="19" to="30" />
      <aspectTerm term="customer support" polarity="negative" from="41" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="l173">
    <text>The space bar rattles and the Enter key sticks, but I have to admit the screen is stunning.</text>
    <aspectTerms>
      <aspectTerm term="space bar" polarity="negative" from="4" to="13" />
      <aspectTerm term="Enter key" polarity="negative" from="30" to="39" />
      <aspectTerm term="screen" polarity="positive" from="72" to="78" />
    </aspectTerms>
  </sentence>
  <sentence id="l289">
    <text>Sleep mode is broken, so it cooks itself in my bag.</text>
    <aspectTerms>
      <aspectTerm term="Sleep mode" polarity="negative" from="0" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l199">
    <text>Such a nice finish deserves better than these cheap rubber feet, two of which have fallen off.</text>
    <aspectTerms>
      <aspectTerm term="finish" polarity="positive" from="12" to="18" />
      <aspectTerm term="rubber feet" polarity="negative" from="52" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="l4">
    <text>Forget the useless fingerprint sensor and just enjoy the great speakers.</text>
    <aspectTerms>
      <aspectTerm term="fingerprint sensor" polarity="negative" from="19" to="37" />
      <aspectTerm term="speakers" polarity="positive" from="63" to="71" />
    </aspectTerms>
  </sentence>
  <sentence id="l45">
    <text>No complaints whatsoever about the trackpad.</text>
    <aspectTerms>
      <aspectTerm term="trackpad" polarity="positive" from="35" to="43" />
    </aspectTerms>
  </sentence>
  <sentence id="l307">
    <text>Not only is the screen grainy, but it flickers too.</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="negative" from="16" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="l180">
    <text>Two screws and you're in, so upgradability gets top marks from me.</text>
    <aspectTerms>
      <aspectTerm term="upgradability" polarity="positive" from="29" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="l264">
    <text>Bluetooth is unreliable, but Wi-Fi range is fantastic, even from the garden shed.</text>
    <aspectTerms>
      <aspectTerm term="Bluetooth" polarity="negative" from="0" to="9" />
      <aspectTerm term="Wi-Fi range" polarity="positive" from="29" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="l65">
    <text>The graphics struggle with games that came out a decade ago.</text>
    <aspectTerms>
      <aspectTerm term="graphics" polarity="negative" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="l136">
    <text>the price was great but the wifi drops every time someone opens the fridge</text>
    <aspectTerms>
      <aspectTerm term="price" polarity="positive" from="4" to="9" />
      <aspectTerm term="wifi" polarity="negative" from="28" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="l88">
    <text>I reinstalled the drivers twice and yet the audio still crackles.</text>
    <aspectTerms>
      <aspectTerm term="drivers" polarity="neutral" from="18" to="25" />
      <aspectTerm term="audio" polarity="negative" from="44" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="l269">
    <text>My phone has better sound than this.</text>
    <aspectTerms>
      <aspectTerm term="sound" polarity="negative" from="20" to="25" />
    </aspectTerms>
  </sentence>
  <sentence id="l41">
    <text>The trackpad gestures are smooth and easy to learn.</text>
    <aspectTerms>
      <aspectTerm term="trackpad gestures" polarity="positive" from="4" to="21" />
    </aspectTerms>
  </sentence>
  <sentence id="l15">
    <text>The webcam turns me into a blurry potato.</text>
    <aspectTerms>
      <aspectTerm term="webcam" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l53">
    <text>Anyway, here are my thoughts in no particular order.</text>
  </sentence>
  <sentence id="l241">
    <text>Their warranty apparently excludes anything that could ever go wrong.</text>
    <aspectTerms>
      <aspectTerm term="warranty" polarity="negative" from="6" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="l146">
    <text>Can't say enough good things about their customer service.</text>
    <aspectTerms>
      <aspectTerm term="customer service" polarity="positive" from="41" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="l266">
    <text>The screen is bright enough to read on a sunny balcony.</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="positive" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l92">
    <text>The recovery tool crashed, leaving me with nothing that would start.</text>
    <aspectTerms>
      <aspectTerm term="recovery tool" polarity="negative" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="l193">
    <text>The soft backlight is ideal for writing while the baby sleeps.</text>
    <aspectTerms>
      <aspectTerm term="backlight" polarity="positive" from="9" to="18" />
    </aspectTerms>
  </sentence>
  <sentence id="l332">
    <text>Has anyone else had the same experience?</text>
  </sentence>
  <sentence id="l214">
    <text>Forty tabs, three spreadsheets and a video call, and the memory takes it all in its stride.</text>
    <aspectTerms>
      <aspectTerm term="memory" polarity="positive" from="57" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="l194">
    <text>Linux compatibility is perfect straight out of the box.</text>
    <aspectTerms>
      <aspectTerm term="Linux compatibility" polarity="positive" from="0" to="19" />
    </aspectTerms>
  </sentence>
  <sentence id="l153">
    <text>Far too much bloatware.</text>
    <aspectTerms>
      <aspectTerm term="bloatware" polarity="negative" from="13" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="l11">
    <text>It took tech support all of four minutes to solve my problem, and they were cheerful about it.</text>
    <aspectTerms>
      <aspectTerm term="tech support" polarity="positive" from="8" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="l120">
    <text>The pen is a joy to draw with, right up until the weak magnet drops it on the floor.</text>
    <aspectTerms>
      <aspectTerm term="pen" polarity="positive" from="4" to="7" />
      <aspectTerm term="magnet" polarity="negative" from="55" to="61" />
    </aspectTerms>
  </sentence>
  <sentence id="l342">
    <text>The helpful sales staff walked me through the two storage options.</text>
    <aspectTerms>
      <aspectTerm term="sales staff" polarity="positive" from="12" to="23" />
      <aspectTerm term="storage options" polarity="neutral" from="50" to="65" />
    </aspectTerms>
  </sentence>
  <sentence id="l200">
    <text>The fans are so quiet that I once checked whether it was switched on.</text>
    <aspectTerms>
      <aspectTerm term="fans" polarity="positive" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="l285">
    <text>The webcam is not half bad.</text>
    <aspectTerms>
      <aspectTerm term="webcam" polarity="positive" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l349">
    <text>the edges are sharp and dig into my wrists</text>
    <aspectTerms>
      <aspectTerm term="edges" polarity="negative" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="l90">
    <text>Soldered memory is a mean trick to play on customers.</text>
    <aspectTerms>
      <aspectTerm term="memory" polarity="negative" from="9" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="l78">
    <text>Solid hinge, sturdy frame, lovely finish.</text>
    <aspectTerms>
      <aspectTerm term="hinge" polarity="positive" from="6" to="11" />
      <aspectTerm term="frame" polarity="positive" from="20" to="25" />
      <aspectTerm term="finish" polarity="positive" from="34" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="l166">
    <text>It would be nice if the lid actually stayed shut.</text>
    <aspectTerms>
      <aspectTerm term="lid" polarity="negative" from="24" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="l330">
    <text>I usually charge the battery overnight.</text>
    <aspectTerms>
      <aspectTerm term="battery" polarity="neutral" from="21" to="28" />
    </aspectTerms>
  </sentence>
  <sentence id="l356">
    <text>I expected to love the OLED screen and I do, but nobody warned me about the horrible coil whine.</text>
    <aspectTerms>
      <aspectTerm term="OLED screen" polarity="positive" from="23" to="34" />
      <aspectTerm term="coil whine" polarity="negative" from="85" to="95" />
    </aspectTerms>
  </sentence>
  <sentence id="l18">
    <text>Mine came with the French layout, and the key feel is lovely.</text>
    <aspectTerms>
      <aspectTerm term="French layout" polarity="neutral" from="19" to="32" />
      <aspectTerm term="key feel" polarity="positive" from="42" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="l272">
    <text>I dropped it on a station platform and the magnesium case shrugged it off.</text>
    <aspectTerms>
      <aspectTerm term="magnesium case" polarity="positive" from="43" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="l236">
    <text>it showed up on a wednesday</text>
  </sentence>
  <sentence id="l338">
    <text>LOVE the size but the glare is driving me nuts!!</text>
    <aspectTerms>
      <aspectTerm term="size" polarity="positive" from="9" to="13" />
      <aspectTerm term="glare" polarity="negative" from="22" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="l109">
    <text>Is the touchscreen on every model or only this one?</text>
    <aspectTerms>
      <aspectTerm term="touchscreen" polarity="neutral" from="7" to="18" />
    </aspectTerms>
  </sentence>
  <sentence id="l140">
    <text>The taller aspect ratio is brilliant for reading contracts.</text>
    <aspectTerms>
      <aspectTerm term="aspect ratio" polarity="positive" from="11" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="l354">
    <text>The interface is cluttered and confusing, and the help pages are worse.</text>
    <aspectTerms>
      <aspectTerm term="interface" polarity="negative" from="4" to="13" />
      <aspectTerm term="help pages" polarity="negative" from="50" to="60" />
    </aspectTerms>
  </sentence>
  <sentence id="l174">
    <text>The charging port is on the left, toward the back.</text>
    <aspectTerms>
      <aspectTerm term="charging port" polarity="neutral" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="l237">
    <text>It ships with Windows 11, but what sold me was the wonderful keyboard.</text>
    <aspectTerms>
      <aspectTerm term="Windows 11" polarity="neutral" from="14" to="24" />
      <aspectTerm term="keyboard" polarity="positive" from="61" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="l187">
    <text>The processor chokes on anything harder than a shopping list.</text>
    <aspectTerms>
      <aspectTerm term="processor" polarity="negative" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="l54">
    <text>Sure, the design is beautiful, but who signed off on these useless arrow keys?</text>
    <aspectTerms>
      <aspectTerm term="design" polarity="positive" from="10" to="16" />
      <aspectTerm term="arrow keys" polarity="negative" from="67" to="77" />
    </aspectTerms>
  </sentence>
  <sentence id="l306">
    <text>While the cost is hard to swallow, you do get outstanding speed.</text>
    <aspectTerms>
      <aspectTerm term="cost" polarity="negative" from="10" to="14" />
      <aspectTerm term="speed" polarity="positive" from="58" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="l221">
    <text>would trade the fancy rgb lighting, which i do like, for a fan that doesnt scream</text>
    <aspectTerms>
      <aspectTerm term="rgb lighting" polarity="positive" from="22" to="34" />
      <aspectTerm term="fan" polarity="negative" from="59" to="62" />
    </aspectTerms>
  </sentence>
  <sentence id="l351">
    <text>The webcam and microphone are both above the display.</text>
    <aspectTerms>
      <aspectTerm term="webcam" polarity="neutral" from="4" to="10" />
      <aspectTerm term="microphone" polarity="neutral" from="15" to="25" />
      <aspectTerm term="display" polarity="neutral" from="45" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="l318">
    <text>Although the listing only mentions a backlight in passing, the keys themselves turned out to be the best I've typed on.</text>
    <aspectTerms>
      <aspectTerm term="backlight" polarity="neutral" from="37" to="46" />
      <aspectTerm term="keys" polarity="positive" from="63" to="67" />
    </aspectTerms>
  </sentence>
  <sentence id="l50">
    <text>Very good GPU for video editing.</text>
    <aspectTerms>
      <aspectTerm term="GPU" polarity="positive" from="10" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="l6">
    <text>The price made me wince, the speed made me grin.</text>
    <aspectTerms>
      <aspectTerm term="price" polarity="negative" from="4" to="9" />
      <aspectTerm term="speed" polarity="positive" from="29" to="34" />
    </aspectTerms>
  </sentence>
  <sentence id="l218">
    <text>Despite the disappointing resolution, the colors are rich and lovely.</text>
    <aspectTerms>
      <aspectTerm term="resolution" polarity="negative" from="26" to="36" />
      <aspectTerm term="colors" polarity="positive" from="42" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="l10">
    <text>Excellent microphone, according to everyone I talk to on Teams.</text>
    <aspectTerms>
      <aspectTerm term="microphone" polarity="positive" from="10" to="20" />
      <aspectTerm term="Teams" polarity="neutral" from="57" to="62" />
    </aspectTerms>
  </sentence>
  <sentence id="l246">
    <text>Don't believe the advert, the battery life is bad.</text>
    <aspectTerms>
      <aspectTerm term="battery life" polarity="negative" from="30" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="l280">
    <text>The microphone makes me sound like I'm in a bucket, a pity when the camera is this crisp.</text>
    <aspectTerms>
      <aspectTerm term="microphone" polarity="negative" from="4" to="14" />
      <aspectTerm term="camera" polarity="positive" from="68" to="74" />
    </aspectTerms>
  </sentence>
  <sentence id="l24">
    <text>The wireless card is garbage, but I'll know more after I try the Ethernet port tomorrow.</text>
    <aspectTerms>
      <aspectTerm term="wireless card" polarity="negative" from="4" to="17" />
      <aspectTerm term="Ethernet port" polarity="neutral" from="65" to="78" />
    </aspectTerms>
  </sentence>
  <sentence id="l101">
    <text>I chose the 14-inch size and have been thrilled with the build quality.</text>
    <aspectTerms>
      <aspectTerm term="size" polarity="neutral" from="20" to="24" />
      <aspectTerm term="build quality" polarity="positive" from="57" to="70" />
    </aspectTerms>
  </sentence>
  <sentence id="l31">
    <text>I would happily pay someone to remove the voice assistant.</text>
    <aspectTerms>
      <aspectTerm term="voice assistant" polarity="negative" from="42" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="l333">
    <text>I haven't timed the battery life, but I will on my next trip.</text>
    <aspectTerms>
      <aspectTerm term="battery life" polarity="neutral" from="20" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="l213">
    <text>i put a sticker of a frog on the lid</text>
    <aspectTerms>
      <aspectTerm term="lid" polarity="neutral" from="33" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="l353">
    <text>The trackpad is so good that, while I do own a mouse, it lives in a drawer.</text>
    <aspectTerms>
      <aspectTerm term="trackpad" polarity="positive" from="4" to="12" />
      <aspectTerm term="mouse" polarity="neutral" from="47" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="l298">
    <text>Four gigabytes of RAM is simply not enough any more.</text>
    <aspectTerms>
      <aspectTerm term="RAM" polarity="negative" from="18" to="21" />
    </aspectTerms>
  </sentence>
  <sentence id="l324">
    <text>Expect bad lag whenever more than two programs are open.</text>
    <aspectTerms>
      <aspectTerm term="lag" polarity="negative" from="11" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="l321">
    <text>My previous computer met its end in a puddle of orange juice.</text>
  </sentence>
  <sentence id="l7">
    <text>Press F2 during startup to reach the BIOS.</text>
    <aspectTerms>
      <aspectTerm term="BIOS" polarity="neutral" from="37" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="l19">
    <text>At home it connects by Ethernet and at work by Wi-Fi.</text>
    <aspectTerms>
      <aspectTerm term="Ethernet" polarity="neutral" from="23" to="31" />
      <aspectTerm term="Wi-Fi" polarity="neutral" from="47" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="l175">
    <text>After I added more RAM, I noticed how flimsy the bottom panel is.</text>
    <aspectTerms>
      <aspectTerm term="RAM" polarity="neutral" from="19" to="22" />
      <aspectTerm term="bottom panel" polarity="negative" from="49" to="61" />
    </aspectTerms>
  </sentence>
  <sentence id="l296">
    <text>Bluetooth pairs instantly and stays paired.</text>
    <aspectTerms>
      <aspectTerm term="Bluetooth" polarity="positive" from="0" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="l137">
    <text>The processor is the eight-core one, the speed is terrific, the price is outrageous.</text>
    <aspectTerms>
      <aspectTerm term="processor" polarity="neutral" from="4" to="13" />
      <aspectTerm term="speed" polarity="positive" from="41" to="46" />
      <aspectTerm term="price" polarity="negative" from="64" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="l295">
    <text>There is plenty of storage for twelve years of family videos.</text>
    <aspectTerms>
      <aspectTerm term="storage" polarity="positive" from="19" to="26" />
    </aspectTerms>
  </sentence>
  <sentence id="l147">
    <text>Under the keyboard sits a cooling system that simply cannot cope.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="neutral" from="10" to="18" />
      <aspectTerm term="cooling system" polarity="negative" from="26" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="l210">
    <text>Both the keys and the touchpad feel a class above my previous laptop.</text>
    <aspectTerms>
      <aspectTerm term="keys" polarity="positive" from="9" to="13" />
      <aspectTerm term="touchpad" polarity="positive" from="22" to="30" />
    </aspectTerms>
  </sentence>
  <sentence id="l12">
    <text>The speakers aren't bad at all, but the headphone jack hisses constantly.</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="positive" from="4" to="12" />
      <aspectTerm term="headphone jack" polarity="negative" from="40" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="l275">
    <text>The touchscreen lags badly, whereas the touchpad is smooth and precise.</text>
    <aspectTerms>
      <aspectTerm term="touchscreen" polarity="negative" from="4" to="15" />
      <aspectTerm term="touchpad" polarity="positive" from="40" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="l179">
    <text>The lettering has already rubbed off the most used keys.</text>
    <aspectTerms>
      <aspectTerm term="lettering" polarity="negative" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="l219">
    <text>Awful viewing angles and weak bass, but for value nothing else in the shop came close.</text>
    <aspectTerms>
      <aspectTerm term="viewing angles" polarity="negative" from="6" to="20" />
      <aspectTerm term="bass" polarity="negative" from="30" to="34" />
      <aspectTerm term="value" polarity="positive" from="44" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="l336">
    <text>I paid the list price in March, yet by May the paint was already peeling.</text>
    <aspectTerms>
      <aspectTerm term="list price" polarity="neutral" from="11" to="21" />
      <aspectTerm term="paint" polarity="negative" from="47" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="l268">
    <text>honestly just get it, you wont regret it</text>
  </sentence>
  <sentence id="l26">
    <text>Three stars seems about fair.</text>
  </sentence>
  <sentence id="l16">
    <text>The touchscreen registers ghost taps and closes my documents.</text>
    <aspectTerms>
      <aspectTerm term="touchscreen" polarity="negative" from="4" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="l209">
    <text>What a letdown this whole purchase has been.</text>
  </sentence>
  <sentence id="l110">
    <text>Two of my coworkers ordered one after seeing mine.</text>
  </sentence>
  <sentence id="l350">
    <text>It charges through a flimsy connector, although the charging speed itself is impressive.</text>
    <aspectTerms>
      <aspectTerm term="connector" polarity="negative" from="28" to="37" />
      <aspectTerm term="charging speed" polarity="positive" from="52" to="66" />
    </aspectTerms>
  </sentence>
  <sentence id="l44">
    <text>Shame about the tinny speakers, because the picture quality is perfect for films.</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="negative" from="22" to="30" />
      <aspectTerm term="picture quality" polarity="positive" from="44" to="59" />
    </aspectTerms>
  </sentence>
  <sentence id="l204">
    <text>I installed Fedora on Tuesday and the battery life has been wonderful.</text>
    <aspectTerms>
      <aspectTerm term="Fedora" polarity="neutral" from="12" to="18" />
      <aspectTerm term="battery life" polarity="positive" from="38" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="l278">
    <text>I nearly bought a tablet instead.</text>
  </sentence>
  <sentence id="l57">
    <text>Windows restarted itself in the middle of my thesis defence.</text>
    <aspectTerms>
      <aspectTerm term="Windows" polarity="negative" from="0" to="7" />
    </aspectTerms>
  </sentence>
  <sentence id="l181">
    <text>A generous set of ports means my dongles have retired.</text>
    <aspectTerms>
      <aspectTerm term="ports" polarity="positive" from="18" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="l30">
    <text>Halfway through a firmware update the lousy power cord fell out again.</text>
    <aspectTerms>
      <aspectTerm term="firmware update" polarity="neutral" from="18" to="33" />
      <aspectTerm term="power cord" polarity="negative" from="44" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="l70">
    <text>Wake from sleep is instant and dependable.</text>
    <aspectTerms>
      <aspectTerm term="Wake from sleep" polarity="positive" from="0" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="l188">
    <text>For a student on a budget the price is excellent.</text>
    <aspectTerms>
      <aspectTerm term="price" polarity="positive" from="30" to="35" />
    </aspectTerms>
  </sentence>
  <sentence id="l5">
    <text>The build quality is outstanding, as my toddler has established through repeated testing.</text>
    <aspectTerms>
      <aspectTerm term="build quality" polarity="positive" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="l63">
    <text>The keyboard backlight has three levels.</text>
    <aspectTerms>
      <aspectTerm term="keyboard backlight" polarity="neutral" from="4" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="l344">
    <text>The privacy shutter is a thoughtful touch that I use daily.</text>
    <aspectTerms>
      <aspectTerm term="privacy shutter" polarity="positive" from="4" to="19" />
    </aspectTerms>
  </sentence>
  <sentence id="l217">
    <text>The battery is poor, though I should mention that I keep brightness at eighty percent.</text>
    <aspectTerms>
      <aspectTerm term="battery" polarity="negative" from="4" to="11" />
      <aspectTerm term="brightness" polarity="neutral" from="57" to="67" />
    </aspectTerms>
  </sentence>
  <sentence id="l86">
    <text>my son says the frame rate is awesome and he is not easily impressed</text>
    <aspectTerms>
      <aspectTerm term="frame rate" polarity="positive" from="16" to="26" />
    </aspectTerms>
  </sentence>
  <sentence id="l329">
    <text>I have not had any reason to contact tech support.</text>
    <aspectTerms>
      <aspectTerm term="tech support" polarity="neutral" from="37" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="l151">
    <text>i dont like the trackpad, its sticky and stiff</text>
    <aspectTerms>
      <aspectTerm term="trackpad" polarity="negative" from="16" to="24" />
    </aspectTerms>
  </sentence>
  <sentence id="l250">
    <text>While I adore the stylus, the palm rejection is hopeless and my sketches are full of stray dots.</text>
    <aspectTerms>
      <aspectTerm term="stylus" polarity="positive" from="18" to="24" />
      <aspectTerm term="palm rejection" polarity="negative" from="30" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="l60">
    <text>This keyboard has made me look forward to answering email.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="positive" from="5" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="l311">
    <text>just checked and the graphics card is the 6gb one</text>
    <aspectTerms>
      <aspectTerm term="graphics card" polarity="neutral" from="21" to="34" />
    </aspectTerms>
  </sentence>
  <sentence id="l43">
    <text>I regret to report that the display developed a pink stripe within a month.</text>
    <aspectTerms>
      <aspectTerm term="display" polarity="negative" from="28" to="35" />
    </aspectTerms>
  </sentence>
  <sentence id="l183">
    <text>My old machine had far better audio than this one, but the weight here is a blessing for my shoulder.</text>
    <aspectTerms>
      <aspectTerm term="audio" polarity="negative" from="30" to="35" />
      <aspectTerm term="weight" polarity="positive" from="59" to="65" />
    </aspectTerms>
  </sentence>
  <sentence id="l315">
    <text>The rubber strip underneath came unglued and left black gunk on my desk.</text>
    <aspectTerms>
      <aspectTerm term="rubber strip" polarity="negative" from="4" to="16" />
    </aspectTerms>
  </sentence>
  <sentence id="l231">
    <text>I have seen sturdier casing on a box of chocolates.</text>
    <aspectTerms>
      <aspectTerm term="casing" polarity="negative" from="21" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="l141">
    <text>Nothing in this range beats it for value.</text>
    <aspectTerms>
      <aspectTerm term="value" polarity="positive" from="35" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="l215">
    <text>screen is so dim i have to shut the curtains</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="negative" from="0" to="6" />
    </aspectTerms>
  </sentence>
  <sentence id="l111">
    <text>Never again, and I mean it.</text>
  </sentence>
  <sentence id="l121">
    <text>Pros: fast SSD, bright display; cons: noisy fans.</text>
    <aspectTerms>
      <aspectTerm term="SSD" polarity="positive" from="11" to="14" />
      <aspectTerm term="display" polarity="positive" from="23" to="30" />
      <aspectTerm term="fans" polarity="negative" from="44" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="l142">
    <text>Decent speakers, good volume, happy customer.</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="positive" from="7" to="15" />
      <aspectTerm term="volume" polarity="positive" from="22" to="28" />
    </aspectTerms>
  </sentence>
  <sentence id="l201">
    <text>THE TOUCHPAD FREEZES ALL THE TIME</text>
    <aspectTerms>
      <aspectTerm term="TOUCHPAD" polarity="negative" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="l301">
    <text>The SD slot has never once recognised a card.</text>
    <aspectTerms>
      <aspectTerm term="SD slot" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="l20">
    <text>While the lid scratches if you so much as look at it, the hinge feels solid.</text>
    <aspectTerms>
      <aspectTerm term="lid" polarity="negative" from="10" to="13" />
      <aspectTerm term="hinge" polarity="positive" from="58" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="l77">
    <text>the camera is grainy as anything but i only open zoom once a month</text>
    <aspectTerms>
      <aspectTerm term="camera" polarity="negative" from="4" to="10" />
      <aspectTerm term="zoom" polarity="neutral" from="49" to="53" />
    </aspectTerms>
  </sentence>
  <sentence id="l67">
    <text>Oh good, another driver update that breaks more than it fixes.</text>
    <aspectTerms>
      <aspectTerm term="driver update" polarity="negative" from="17" to="30" />
    </aspectTerms>
  </sentence>
  <sentence id="l46">
    <text>The vents are along the back, but the heat still makes it unbearable on my knees.</text>
    <aspectTerms>
      <aspectTerm term="vents" polarity="neutral" from="4" to="9" />
      <aspectTerm term="heat" polarity="negative" from="38" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="l36">
    <text>I only use it for Excel, but even so the processor is painfully slow.</text>
    <aspectTerms>
      <aspectTerm term="Excel" polarity="neutral" from="18" to="23" />
      <aspectTerm term="processor" polarity="negative" from="41" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="l244">
    <text>I could not be happier with this machine.</text>
  </sentence>
  <sentence id="l322">
    <text>Compiling our whole project takes two minutes now, thanks to this great processor.</text>
    <aspectTerms>
      <aspectTerm term="processor" polarity="positive" from="72" to="81" />
    </aspectTerms>
  </sentence>
  <sentence id="l17">
    <text>Shipping took five painful weeks, but the build quality nearly made me forgive them.</text>
    <aspectTerms>
      <aspectTerm term="Shipping" polarity="negative" from="0" to="8" />
      <aspectTerm term="build quality" polarity="positive" from="42" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="l96">
    <text>I wouldn't change a thing about the key spacing.</text>
    <aspectTerms>
      <aspectTerm term="key spacing" polarity="positive" from="36" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="l97">
    <text>Eight hours in front of this monitor and not a hint of a headache.</text>
    <aspectTerms>
      <aspectTerm term="monitor" polarity="positive" from="29" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="l95">
    <text>The storage was nearly full before I had saved a single file.</text>
    <aspectTerms>
      <aspectTerm term="storage" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="l149">
    <text>The keyboard is quiet but satisfying, and the layout makes sense.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="positive" from="4" to="12" />
      <aspectTerm term="layout" polarity="positive" from="46" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="l124">
    <text>Even the miserable storage can't spoil how much I enjoy this operating system.</text>
    <aspectTerms>
      <aspectTerm term="storage" polarity="negative" from="19" to="26" />
      <aspectTerm term="operating system" polarity="positive" from="61" to="77" />
    </aspectTerms>
  </sentence>
  <sentence id="l163">
    <text>A sluggish hard drive holds back an otherwise very capable CPU.</text>
    <aspectTerms>
      <aspectTerm term="hard drive" polarity="negative" from="11" to="21" />
      <aspectTerm term="CPU" polarity="positive" from="59" to="62" />
    </aspectTerms>
  </sentence>
  <sentence id="l360">
    <text>The warranty covered everything without a single argument.</text>
    <aspectTerms>
      <aspectTerm term="warranty" polarity="positive" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="l302">
    <text>The glossy finish collects smudges and always looks filthy.</text>
    <aspectTerms>
      <aspectTerm term="glossy finish" polarity="negative" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="l228">
    <text>I wouldn't call the speakers good, or even adequate.</text>
    <aspectTerms>
      <aspectTerm term="speakers" polarity="negative" from="20" to="28" />
    </aspectTerms>
  </sentence>
  <sentence id="l148">
    <text>Running Blender, the GPU is impressively quick and the noise is unbearable.</text>
    <aspectTerms>
      <aspectTerm term="Blender" polarity="neutral" from="8" to="15" />
      <aspectTerm term="GPU" polarity="positive" from="21" to="24" />
      <aspectTerm term="noise" polarity="negative" from="55" to="60" />
    </aspectTerms>
  </sentence>
  <sentence id="l292">
    <text>Somewhere in the settings menu you can switch off the obnoxious startup chime.</text>
    <aspectTerms>
      <aspectTerm term="settings menu" polarity="neutral" from="17" to="30" />
      <aspectTerm term="startup chime" polarity="negative" from="64" to="77" />
    </aspectTerms>
  </sentence>
  <sentence id="l327">
    <text>The warranty is a joke, though the chassis is so tough I may never need it.</text>
    <aspectTerms>
      <aspectTerm term="warranty" polarity="negative" from="4" to="12" />
      <aspectTerm term="chassis" polarity="positive" from="35" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="l277">
    <text>Bluetooth stutters if I turn my head.</text>
    <aspectTerms>
      <aspectTerm term="Bluetooth" polarity="negative" from="0" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="l328">
    <text>You could do a lot worse than this CPU.</text>
    <aspectTerms>
      <aspectTerm term="CPU" polarity="positive" from="35" to="38" />
    </aspectTerms>
  </sentence>
  <sentence id="l320">
    <text>If only the hinge were as well made as the gorgeous lid.</text>
    <aspectTerms>
      <aspectTerm term="hinge" polarity="negative" from="12" to="17" />
      <aspectTerm term="lid" polarity="positive" from="52" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="l64">
    <text>I updated the BIOS as instructed; however, sleep mode remains broken.</text>
    <aspectTerms>
      <aspectTerm term="BIOS" polarity="neutral" from="14" to="18" />
      <aspectTerm term="sleep mode" polarity="negative" from="43" to="53" />
    </aspectTerms>
  </sentence>
  <sentence id="l150">
    <text>The hard drive clicked for a day and then failed, taking my tax records along.</text>
    <aspectTerms>
      <aspectTerm term="hard drive" polarity="negative" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="l326">
    <text>i use the hdmi port for the telly and the trackpad is horrible for everything</text>
    <aspectTerms>
      <aspectTerm term="hdmi port" polarity="neutral" from="10" to="19" />
      <aspectTerm term="trackpad" polarity="negative" from="42" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="l155">
    <text>Frame rates are great, although I do run things at the default resolution.</text>
    <aspectTerms>
      <aspectTerm term="Frame rates" polarity="positive" from="0" to="11" />
      <aspectTerm term="resolution" polarity="neutral" from="63" to="73" />
    </aspectTerms>
  </sentence>
  <sentence id="l56">
    <text>Boot time is excellent at about seven seconds, but the fingerprint reader then wastes twenty more refusing to know me.</text>
    <aspectTerms>
      <aspectTerm term="Boot time" polarity="positive" from="0" to="9" />
      <aspectTerm term="fingerprint reader" polarity="negative" from="55" to="73" />
    </aspectTerms>
  </sentence>
  <sentence id="l251">
    <text>left side has the audio jack, right side has the worst sd reader ever made</text>
    <aspectTerms>
      <aspectTerm term="audio jack" polarity="neutral" from="18" to="28" />
      <aspectTerm term="sd reader" polarity="negative" from="55" to="64" />
    </aspectTerms>
  </sentence>
  <sentence id="l261">
    <text>The charger died after six weeks and so did its replacement.</text>
    <aspectTerms>
      <aspectTerm term="charger" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="l164">
    <text>I left the refresh rate at whatever the factory set.</text>
    <aspectTerms>
      <aspectTerm term="refresh rate" polarity="neutral" from="11" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="l42">
    <text>It is difficult to overstate how comfortable the palm rest is.</text>
    <aspectTerms>
      <aspectTerm term="palm rest" polarity="positive" from="49" to="58" />
    </aspectTerms>
  </sentence>
  <sentence id="l47">
    <text>Eight screws hold the back plate in place.</text>
    <aspectTerms>
      <aspectTerm term="back plate" polarity="neutral" from="22" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="l230">
    <text>I'm impressed by how little the chassis flexes.</text>
    <aspectTerms>
      <aspectTerm term="chassis" polarity="positive" from="32" to="39" />
    </aspectTerms>
  </sentence>
  <sentence id="l279">
    <text>The touchpad can be toggled with a function key.</text>
    <aspectTerms>
      <aspectTerm term="touchpad" polarity="neutral" from="4" to="12" />
      <aspectTerm term="function key" polarity="neutral" from="35" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="l73">
    <text>The repair shop kept it for seven weeks and returned it with a new scratch.</text>
    <aspectTerms>
      <aspectTerm term="repair shop" polarity="negative" from="4" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="l123">
    <text>Delivery was prompt and the packaging was sturdy and sensible.</text>
    <aspectTerms>
      <aspectTerm term="Delivery" polarity="positive" from="0" to="8" />
      <aspectTerm term="packaging" polarity="positive" from="28" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="l114">
    <text>Our office loves the number pad and curses the tiny shift key.</text>
    <aspectTerms>
      <aspectTerm term="number pad" polarity="positive" from="21" to="31" />
      <aspectTerm term="shift key" polarity="negative" from="52" to="61" />
    </aspectTerms>
  </sentence>
  <sentence id="l291">
    <text>The screen is lovely, although I normally plug into a monitor over HDMI.</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="positive" from="4" to="10" />
      <aspectTerm term="HDMI" polarity="neutral" from="67" to="71" />
    </aspectTerms>
  </sentence>
  <sentence id="l98">
    <text>The fan draws air from below and sends it out the side.</text>
    <aspectTerms>
      <aspectTerm term="fan" polarity="neutral" from="4" to="7" />
    </aspectTerms>
  </sentence>
  <sentence id="l33">
    <text>I put up with the weight for the sake of that fantastic graphics card.</text>
    <aspectTerms>
      <aspectTerm term="weight" polarity="negative" from="18" to="24" />
      <aspectTerm term="graphics card" polarity="positive" from="56" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="l167">
    <text>Some reviewers loved it and some didn't, but I took the gamble.</text>
  </sentence>
  <sentence id="l125">
    <text>Worst trackpad I have ever touched.</text>
    <aspectTerms>
      <aspectTerm term="trackpad" polarity="negative" from="6" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="l171">
    <text>My cat has claimed it as a bed.</text>
  </sentence>
  <sentence id="l253">
    <text>Wi-Fi holds a strong signal two floors above the router.</text>
    <aspectTerms>
      <aspectTerm term="Wi-Fi" polarity="positive" from="0" to="5" />
    </aspectTerms>
  </sentence>
  <sentence id="l314">
    <text>Everything about the hardware delights me and everything about the software irritates me.</text>
    <aspectTerms>
      <aspectTerm term="hardware" polarity="positive" from="21" to="29" />
      <aspectTerm term="software" polarity="negative" from="67" to="75" />
    </aspectTerms>
  </sentence>
  <sentence id="l1">
    <text>It was a birthday present from my wife.</text>
  </sentence>
  <sentence id="l205">
    <text>The design is clunky and dated.</text>
    <aspectTerms>
      <aspectTerm term="design" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l48">
    <text>My grandmother found the setup easy and did it without ringing anyone.</text>
    <aspectTerms>
      <aspectTerm term="setup" polarity="positive" from="25" to="30" />
    </aspectTerms>
  </sentence>
  <sentence id="l8">
    <text>Slow startup, lovely sound, annoying pop-ups.</text>
    <aspectTerms>
      <aspectTerm term="startup" polarity="negative" from="5" to="12" />
      <aspectTerm term="sound" polarity="positive" from="21" to="26" />
      <aspectTerm term="pop-ups" polarity="negative" from="37" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="l281">
    <text>My daughter registered her thumb on the fingerprint reader this morning.</text>
    <aspectTerms>
      <aspectTerm term="fingerprint reader" polarity="neutral" from="40" to="58" />
    </aspectTerms>
  </sentence>
  <sentence id="l32">
    <text>Nobody can hear me through this terrible microphone.</text>
    <aspectTerms>
      <aspectTerm term="microphone" polarity="negative" from="41" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="l134">
    <text>We set up Linux on a second partition for a class.</text>
    <aspectTerms>
      <aspectTerm term="Linux" polarity="neutral" from="10" to="15" />
      <aspectTerm term="partition" polarity="neutral" from="28" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="l267">
    <text>Although I picked the base processor, the performance has been excellent.</text>
    <aspectTerms>
      <aspectTerm term="processor" polarity="neutral" from="27" to="36" />
      <aspectTerm term="performance" polarity="positive" from="42" to="53" />
    </aspectTerms>
  </sentence>
  <sentence id="l227">
    <text>There are two USB ports and one HDMI socket.</text>
    <aspectTerms>
      <aspectTerm term="USB ports" polarity="neutral" from="14" to="23" />
      <aspectTerm term="HDMI socket" polarity="neutral" from="32" to="43" />
    </aspectTerms>
  </sentence>
  <sentence id="l352">
    <text>I don't miss my desktop at all with speed like this.</text>
    <aspectTerms>
      <aspectTerm term="speed" polarity="positive" from="36" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="l283">
    <text>I selected standard shipping at checkout.</text>
    <aspectTerms>
      <aspectTerm term="shipping" polarity="neutral" from="20" to="28" />
    </aspectTerms>
  </sentence>
  <sentence id="l105">
    <text>Superb portability and great battery life make it the best travel companion I've had.</text>
    <aspectTerms>
      <aspectTerm term="portability" polarity="positive" from="7" to="18" />
      <aspectTerm term="battery life" polarity="positive" from="29" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="l313">
    <text>The hinge cracked in month three, but I have not read the warranty to see where that leaves me.</text>
    <aspectTerms>
      <aspectTerm term="hinge" polarity="negative" from="4" to="9" />
      <aspectTerm term="warranty" polarity="neutral" from="58" to="66" />
    </aspectTerms>
  </sentence>
  <sentence id="l162">
    <text>Before returning it to the school I wiped the hard drive.</text>
    <aspectTerms>
      <aspectTerm term="hard drive" polarity="neutral" from="46" to="56" />
    </aspectTerms>
  </sentence>
  <sentence id="l223">
    <text>Horrible packaging, dented box and all, and underneath it a flawless display.</text>
    <aspectTerms>
      <aspectTerm term="packaging" polarity="negative" from="9" to="18" />
      <aspectTerm term="display" polarity="positive" from="69" to="76" />
    </aspectTerms>
  </sentence>
  <sentence id="l182">
    <text>For background, I teach geography and travel between three schools.</text>
  </sentence>
  <sentence id="l52">
    <text>The build is excellent while the software is a mess, and the operating system, for the record, is the Home edition.</text>
    <aspectTerms>
      <aspectTerm term="build" polarity="positive" from="4" to="9" />
      <aspectTerm term="software" polarity="negative" from="33" to="41" />
      <aspectTerm term="operating system" polarity="neutral" from="61" to="77" />
    </aspectTerms>
  </sentence>
  <sentence id="l287">
    <text>Colleagues keep asking which headset I bought, and it's just the built-in microphone.</text>
    <aspectTerms>
      <aspectTerm term="microphone" polarity="positive" from="74" to="84" />
    </aspectTerms>
  </sentence>
  <sentence id="l242">
    <text>Poor brightness keeps me indoors, where at least I can appreciate the rich audio.</text>
    <aspectTerms>
      <aspectTerm term="brightness" polarity="negative" from="5" to="15" />
      <aspectTerm term="audio" polarity="positive" from="75" to="80" />
    </aspectTerms>
  </sentence>
  <sentence id="l170">
    <text>The stylus is listed as a separate item on the invoice.</text>
    <aspectTerms>
      <aspectTerm term="stylus" polarity="neutral" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l38">
    <text>As an accountant I am delighted with the full-size number pad.</text>
    <aspectTerms>
      <aspectTerm term="number pad" polarity="positive" from="51" to="61" />
    </aspectTerms>
  </sentence>
  <sentence id="l51">
    <text>Crisp sound and a vivid panel make this a great little cinema.</text>
    <aspectTerms>
      <aspectTerm term="sound" polarity="positive" from="6" to="11" />
      <aspectTerm term="panel" polarity="positive" from="24" to="29" />
    </aspectTerms>
  </sentence>
  <sentence id="l159">
    <text>Charging takes forever and sometimes just stops at sixty percent for no reason.</text>
    <aspectTerms>
      <aspectTerm term="Charging" polarity="negative" from="0" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="l76">
    <text>The hinge opens with one finger and stays exactly where I leave it.</text>
    <aspectTerms>
      <aspectTerm term="hinge" polarity="positive" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="l309">
    <text>Its resolution makes even small footnotes a pleasure to read.</text>
    <aspectTerms>
      <aspectTerm term="resolution" polarity="positive" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="l273">
    <text>Would gladly buy it again.</text>
  </sentence>
  <sentence id="l129">
    <text>Dreadful battery life, though for context I run Ubuntu on it.</text>
    <aspectTerms>
      <aspectTerm term="battery life" polarity="negative" from="9" to="21" />
      <aspectTerm term="Ubuntu" polarity="neutral" from="48" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="l317">
    <text>It arrived with Windows already on it.</text>
    <aspectTerms>
      <aspectTerm term="Windows" polarity="neutral" from="16" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="l49">
    <text>Heavy throttling shows how weak the cooling really is.</text>
    <aspectTerms>
      <aspectTerm term="cooling" polarity="negative" from="36" to="43" />
    </aspectTerms>
  </sentence>
  <sentence id="l347">
    <text>Although setup was easy, the updates that followed ruined my entire Saturday.</text>
    <aspectTerms>
      <aspectTerm term="setup" polarity="positive" from="9" to="14" />
      <aspectTerm term="updates" polarity="negative" from="29" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="l145">
    <text>My wrists love the keyboard and my eyes hate the screen.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="positive" from="19" to="27" />
      <aspectTerm term="screen" polarity="negative" from="49" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="l72">
    <text>Our department has been very pleased with the reliability of all thirty units.</text>
    <aspectTerms>
      <aspectTerm term="reliability" polarity="positive" from="46" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="l259">
    <text>gotta say the screen quality blew me away lol</text>
    <aspectTerms>
      <aspectTerm term="screen quality" polarity="positive" from="14" to="28" />
    </aspectTerms>
  </sentence>
  <sentence id="l112">
    <text>The hinge snapped and took a corner of the bezel with it.</text>
    <aspectTerms>
      <aspectTerm term="hinge" polarity="negative" from="4" to="9" />
      <aspectTerm term="bezel" polarity="negative" from="43" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="l299">
    <text>I was sceptical about the touchscreen and now I wouldn't be without it.</text>
    <aspectTerms>
      <aspectTerm term="touchscreen" polarity="positive" from="26" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="l184">
    <text>the size is just right for a train table</text>
    <aspectTerms>
      <aspectTerm term="size" polarity="positive" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="l245">
    <text>After three years the battery is still going strong.</text>
    <aspectTerms>
      <aspectTerm term="battery" polarity="positive" from="22" to="29" />
    </aspectTerms>
  </sentence>
  <sentence id="l156">
    <text>Best computer our family has had, hands down.</text>
  </sentence>
  <sentence id="l208">
    <text>Beautiful screen, miserable battery.</text>
    <aspectTerms>
      <aspectTerm term="screen" polarity="positive" from="10" to="16" />
      <aspectTerm term="battery" polarity="negative" from="28" to="35" />
    </aspectTerms>
  </sentence>
  <sentence id="l249">
    <text>Can't speak for the stylus, but the touchscreen responds beautifully to fingers.</text>
    <aspectTerms>
      <aspectTerm term="stylus" polarity="neutral" from="20" to="26" />
      <aspectTerm term="touchscreen" polarity="positive" from="36" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="l262">
    <text>The charger is tiny and slips neatly into a coat pocket.</text>
    <aspectTerms>
      <aspectTerm term="charger" polarity="positive" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="l133">
    <text>The repair centre had it back to me in two days, cleaned and working perfectly.</text>
    <aspectTerms>
      <aspectTerm term="repair centre" polarity="positive" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="l21">
    <text>Shipping was slow and the packaging was soaked through.</text>
    <aspectTerms>
      <aspectTerm term="Shipping" polarity="negative" from="0" to="8" />
      <aspectTerm term="packaging" polarity="negative" from="26" to="35" />
    </aspectTerms>
  </sentence>
  <sentence id="l216">
    <text>took the memory card out before i lent it to my brother</text>
    <aspectTerms>
      <aspectTerm term="memory card" polarity="neutral" from="9" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="l198">
    <text>The adapter is rated at 65 watts.</text>
    <aspectTerms>
      <aspectTerm term="adapter" polarity="neutral" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="l255">
    <text>The battery easily outlasts my shift; the charger fell apart in a fortnight.</text>
    <aspectTerms>
      <aspectTerm term="battery" polarity="positive" from="4" to="11" />
      <aspectTerm term="charger" polarity="negative" from="42" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="l168">
    <text>The display is gorgeous, but by lunchtime the battery has given up.</text>
    <aspectTerms>
      <aspectTerm term="display" polarity="positive" from="4" to="11" />
      <aspectTerm term="battery" polarity="negative" from="46" to="53" />
    </aspectTerms>
  </sentence>
  <sentence id="l293">
    <text>It comes in two colors, grey and navy.</text>
    <aspectTerms>
      <aspectTerm term="colors" polarity="neutral" from="16" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="l116">
    <text>Tilt your head an inch and the poor viewing angles turn everything grey.</text>
    <aspectTerms>
      <aspectTerm term="viewing angles" polarity="negative" from="36" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="l238">
    <text>Highly recommended to anyone starting college.</text>
  </sentence>
  <sentence id="l248">
    <text>The bundled software is, for once, actually useful.</text>
    <aspectTerms>
      <aspectTerm term="bundled software" polarity="positive" from="4" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="l143">
    <text>After a month of daily use I can say that the keyboard is great, the webcam is poor, and the screen is wonderfully vivid but so reflective that I spend half the afternoon staring at my own face.</text>
    <aspectTerms>
      <aspectTerm term="keyboard" polarity="positive" from="46" to="54" />
      <aspectTerm term="webcam" polarity="negative" from="69" to="75" />
      <aspectTerm term="screen" polarity="conflict" from="93" to="99" />
    </aspectTerms>
  </sentence>
  <sentence id="l256">
    <text>Very disapointed with the batery life.</text>
    <aspectTerms>
      <aspectTerm term="batery life" polarity="negative" from="26" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="l68">
    <text>You get an excellent port selection and a comfortable palm rest, but the panel is the dullest I have seen in years.</text>
    <aspectTerms>
      <aspectTerm term="port selection" polarity="positive" from="21" to="35" />
      <aspectTerm term="palm rest" polarity="positive" from="54" to="63" />
      <aspectTerm term="panel" polarity="negative" from="73" to="78" />
    </aspectTerms>
  </sentence>
  <sentence id="l158">
    <text>the weight is perfect, i forget its in my bag</text>
    <aspectTerms>
      <aspectTerm term="weight" polarity="positive" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="l132">
    <text>Most of my day is spent in Outlook and a browser.</text>
    <aspectTerms>
      <aspectTerm term="Outlook" polarity="neutral" from="27" to="34" />
      <aspectTerm term="browser" polarity="neutral" from="41" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="l195">
    <text>Two motherboard failures in one year is two too many.</text>
    <aspectTerms>
      <aspectTerm term="motherboard" polarity="negative" from="4" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="l189">
    <text>Wi-Fi disconnects constantly while every other device in the house is fine.</text>
    <aspectTerms>
      <aspectTerm term="Wi-Fi" polarity="negative" from="0" to="5" />
    </aspectTerms>
  </sentence>
  <sentence id="l9">
    <text>Setup was a breeze and then the antivirus trial began nagging me hourly.</text>
    <aspectTerms>
      <aspectTerm term="Setup" polarity="positive" from="0" to="5" />
      <aspectTerm term="antivirus trial" polarity="negative" from="32" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="l294">
    <text>My battery drains alarmingly fast with the backlight on or off.</text>
    <aspectTerms>
      <aspectTerm term="battery" polarity="negative" from="3" to="10" />
      <aspectTerm term="backlight" polarity="neutral" from="43" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="l22">
    <text>The fingerprint scanner works maybe one try in five.</text>
    <aspectTerms>
      <aspectTerm term="fingerprint scanner" polarity="negative" from="4" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="l284">
    <text>I have owned it for about nine months now.</text>
  </sentence>
  <sentence id="l122">
    <text>This thing is a lemon.</text>
  </sentence>
  <sentence id="l85">
    <text>The plastic shell feels cheap, but the processor inside tears through my statistics homework.</text>
    <aspectTerms>
      <aspectTerm term="plastic shell" polarity="negative" from="4" to="17" />
      <aspectTerm term="processor" polarity="positive" from="39" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="l99">
    <text>Save your money and keep looking.</text>
  </sentence>
  <sentence id="l117">
    <text>The aluminium lid still looks new after a year of being shoved into a rucksack with keys and bike tools.</text>
    <aspectTerms>
      <aspectTerm term="aluminium lid" polarity="positive" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="l119">
    <text>The SSD is blazing fast.</text>
    <aspectTerms>
      <aspectTerm term="SSD" polarity="positive" from="4" to="7" />
    </aspectTerms>
  </sentence>
  <sentence id="l235">
    <text>The case looks classy and dents far too easily; add a superb screen and a weak battery and you have the picture.</text>
    <aspectTerms>
      <aspectTerm term="case" polarity="conflict" from="4" to="8" />
      <aspectTerm term="screen" polarity="positive" from="61" to="67" />
      <aspectTerm term="battery" polarity="negative" from="79" to="86" />
    </aspectTerms>
  </sentence>
  <sentence id="l359">
    <text>They put a wonderful processor in this and then starved it with a pathetic amount of RAM.</text>
    <aspectTerms>
      <aspectTerm term="processor" polarity="positive" from="21" to="30" />
      <aspectTerm term="RAM" polarity="negative" from="85" to="88" />
    </aspectTerms>
  </sentence>
  <sentence id="l177">
    <text>Not a fan of the color, but the aluminum body is wonderfully sturdy.</text>
    <aspectTerms>
      <aspectTerm term="color" polarity="negative" from="17" to="22" />
      <aspectTerm term="aluminum body" polarity="positive" from="32" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="l355">
    <text>I like and resent the trackpad, which glides nicely yet clicks like a stapler; the battery is excellent and the charger is junk.</text>
    <aspectTerms>
      <aspectTerm term="trackpad" polarity="conflict" from="22" to="30" />
      <aspectTerm term="battery" polarity="positive" from="83" to="90" />
      <aspectTerm term="charger" polarity="negative" from="112" to="119" />
    </aspectTerms>
  </sentence>
  <sentence id="l202">
    <text>Good key travel, good layout, bad backlighting.</text>
    <aspectTerms>
      <aspectTerm term="key travel" polarity="positive" from="5" to="15" />
      <aspectTerm term="layout" polarity="positive" from="22" to="28" />
      <aspectTerm term="backlighting" polarity="negative" from="34" to="46" />
    </aspectTerms>
  </sentence>
  <sentence id="l186">
    <text>The return process was a nightmare of forms and unanswered emails.</text>
    <aspectTerms>
      <aspectTerm term="return process" polarity="negative" from="4" to="18" />
    </aspectTerms>
  </sentence>
  <sentence id="l305">
    <text>Mediocre audio and a mediocre camera make every meeting a chore.</text>
    <aspectTerms>
      <aspectTerm term="audio" polarity="negative" from="9" to="14" />
      <aspectTerm term="camera" polarity="negative" from="30" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="l87">
    <text>The arrow keys are too small for adult fingers.</text>
    <aspectTerms>
      <aspectTerm term="arrow keys" polarity="negative" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="l113">
    <text>The matte coating does a great job against the office lights.</text>
    <aspectTerms>
      <aspectTerm term="matte coating" polarity="positive" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="l139">
    <text>Boot time is quick enough that I no longer wander off to make tea.</text>
    <aspectTerms>
      <aspectTerm term="Boot time" polarity="positive" from="0" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="l233">
    <text>I came for the low price and left because of the dreadful wifi.</text>
    <aspectTerms>
      <aspectTerm term="price" polarity="positive" from="19" to="24" />
      <aspectTerm term="wifi" polarity="negative" from="58" to="62" />
    </aspectTerms>
  </sentence>
  <sentence id="l58">
    <text>Thunderbolt works like a charm with everything I have thrown at it.</text>
    <aspectTerms>
      <aspectTerm term="Thunderbolt" polarity="positive" from="0" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="l82">
    <text>The fan howls the moment I launch Chrome.</text>
    <aspectTerms>
      <aspectTerm term="fan" polarity="negative" from="4" to="7" />
      <aspectTerm term="Chrome" polarity="neutral" from="34" to="40" />
    </aspectTerms>
  </sentence>
</sentences>
