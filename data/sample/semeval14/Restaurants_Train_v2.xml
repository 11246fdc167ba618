<?xml version='1.0' encoding='utf-8'?>
<sentences>
  <sentence id="r29">
    <text>Huge portions and tasty home cooking keep the students coming.</text>
    <aspectTerms>
      <aspectTerm term="portions" polarity="positive" from="5" to="13" />
      <aspectTerm term="home cooking" polarity="positive" from="24" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="r300">
    <text>Friendly owners, though the schnitzel isn't half as good as it used to be.</text>
    <aspectTerms>
      <aspectTerm term="owners" polarity="positive" from="9" to="15" />
      <aspectTerm term="schnitzel" polarity="negative" from="28" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="r169">
    <text>Mediocre pasta, weak Negronis, terrific jazz trio.</text>
    <aspectTerms>
      <aspectTerm term="pasta" polarity="negative" from="9" to="14" />
      <aspectTerm term="Negronis" polarity="negative" from="21" to="29" />
      <aspectTerm term="jazz trio" polarity="positive" from="40" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="r157">
    <text>Unlike the tired buffet, the made-to-order dosas are crisp and tasty.</text>
    <aspectTerms>
      <aspectTerm term="buffet" polarity="negative" from="17" to="23" />
      <aspectTerm term="dosas" polarity="positive" from="43" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="r207">
    <text>The air conditioning was broken, however we stayed long enough to finish our wine.</text>
    <aspectTerms>
      <aspectTerm term="air conditioning" polarity="negative" from="4" to="20" />
      <aspectTerm term="wine" polarity="neutral" from="77" to="81" />
    </aspectTerms>
  </sentence>
  <sentence id="r316">
    <text>overpriced cocktails that are 90% ice</text>
    <aspectTerms>
      <aspectTerm term="cocktails" polarity="negative" from="11" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="r286">
    <text>Their samosas beat my mother's, and I beg you not to tell her.</text>
    <aspectTerms>
      <aspectTerm term="samosas" polarity="positive" from="6" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r107">
    <text>I loved the crème brûlée; the espresso, however, was burnt.</text>
    <aspectTerms>
      <aspectTerm term="crème brûlée" polarity="positive" from="12" to="24" />
      <aspectTerm term="espresso" polarity="negative" from="30" to="38" />
    </aspectTerms>
  </sentence>
  <sentence id="r220">
    <text>Our waitress was quick, warm and never once hovered.</text>
    <aspectTerms>
      <aspectTerm term="waitress" polarity="positive" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="r225">
    <text>I would happily eat their cacio e pepe every day until I die.</text>
    <aspectTerms>
      <aspectTerm term="cacio e pepe" polarity="positive" from="26" to="38" />
    </aspectTerms>
  </sentence>
  <sentence id="r34">
    <text>best breakfast burrito ive had since moving here</text>
    <aspectTerms>
      <aspectTerm term="breakfast burrito" polarity="positive" from="5" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r154">
    <text>The tables are crammed so close that my elbow was in a stranger's lap.</text>
    <aspectTerms>
      <aspectTerm term="tables" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r74">
    <text>The prices are very fair, however the toilets were filthy.</text>
    <aspectTerms>
      <aspectTerm term="prices" polarity="positive" from="4" to="10" />
      <aspectTerm term="toilets" polarity="negative" from="38" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="r91">
    <text>The ambience is calm and romantic, just right for an anniversary.</text>
    <aspectTerms>
      <aspectTerm term="ambience" polarity="positive" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="r282">
    <text>The lobster roll is a rip-off; the chowder is a bargain and tastes great.</text>
    <aspectTerms>
      <aspectTerm term="lobster roll" polarity="negative" from="4" to="16" />
      <aspectTerm term="chowder" polarity="positive" from="35" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="r62">
    <text>The tables are sticky and the lighting is harsh, but you won't find better pho on this side of the river.</text>
    <aspectTerms>
      <aspectTerm term="tables" polarity="negative" from="4" to="10" />
      <aspectTerm term="lighting" polarity="negative" from="30" to="38" />
      <aspectTerm term="pho" polarity="positive" from="75" to="78" />
    </aspectTerms>
  </sentence>
  <sentence id="r35">
    <text>We took a seat by the window and shared a magnificent seafood platter.</text>
    <aspectTerms>
      <aspectTerm term="window" polarity="neutral" from="22" to="28" />
      <aspectTerm term="seafood platter" polarity="positive" from="54" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="r345">
    <text>Wonderful mole, miserable service.</text>
    <aspectTerms>
      <aspectTerm term="mole" polarity="positive" from="10" to="14" />
      <aspectTerm term="service" polarity="negative" from="26" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="r197">
    <text>The prix fixe is terrific value.</text>
    <aspectTerms>
      <aspectTerm term="prix fixe" polarity="positive" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r303">
    <text>Perfectly cooked ribeye, with a gorgeous peppercorn sauce.</text>
    <aspectTerms>
      <aspectTerm term="ribeye" polarity="positive" from="17" to="23" />
      <aspectTerm term="peppercorn sauce" polarity="positive" from="41" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="r240">
    <text>The owner kindly ran down the street after us with our leftovers.</text>
    <aspectTerms>
      <aspectTerm term="owner" polarity="positive" from="4" to="9" />
      <aspectTerm term="leftovers" polarity="neutral" from="55" to="64" />
    </aspectTerms>
  </sentence>
  <sentence id="r358">
    <text>The waiter who brought our bread was openly hostile.</text>
    <aspectTerms>
      <aspectTerm term="waiter" polarity="negative" from="4" to="10" />
      <aspectTerm term="bread" polarity="neutral" from="27" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="r118">
    <text>The bibimbap is delicious, though you have to order it at the counter.</text>
    <aspectTerms>
      <aspectTerm term="bibimbap" polarity="positive" from="4" to="12" />
      <aspectTerm term="counter" polarity="neutral" from="62" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="r160">
    <text>You could do a great deal worse than the rabbit pie.</text>
    <aspectTerms>
      <aspectTerm term="rabbit pie" polarity="positive" from="41" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="r144">
    <text>The wait was awful, nearly ninety minutes on a half-empty Tuesday.</text>
    <aspectTerms>
      <aspectTerm term="wait" polarity="negative" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r40">
    <text>The clam linguine was so good that conversation simply stopped.</text>
    <aspectTerms>
      <aspectTerm term="clam linguine" polarity="positive" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="r165">
    <text>The thali is generous, varied and cheap.</text>
    <aspectTerms>
      <aspectTerm term="thali" polarity="positive" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r100">
    <text>Whoever designed the stylish lounge should have a word with whoever wrote the boring cocktail list.</text>
    <aspectTerms>
      <aspectTerm term="lounge" polarity="positive" from="29" to="35" />
      <aspectTerm term="cocktail list" polarity="negative" from="85" to="98" />
    </aspectTerms>
  </sentence>
  <sentence id="r224">
    <text>Save your money and stay home.</text>
  </sentence>
  <sentence id="r80">
    <text>Bland korma, mushy pilau, burnt poppadoms.</text>
    <aspectTerms>
      <aspectTerm term="korma" polarity="negative" from="6" to="11" />
      <aspectTerm term="pilau" polarity="negative" from="19" to="24" />
      <aspectTerm term="poppadoms" polarity="negative" from="32" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="r131">
    <text>The Chablis was corked, and the sommelier was condescending about it.</text>
    <aspectTerms>
      <aspectTerm term="Chablis" polarity="negative" from="4" to="11" />
      <aspectTerm term="sommelier" polarity="negative" from="32" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="r173">
    <text>ok the parking is a nightmare but the crab cakes are sooo good</text>
    <aspectTerms>
      <aspectTerm term="parking" polarity="negative" from="7" to="14" />
      <aspectTerm term="crab cakes" polarity="positive" from="38" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="r289">
    <text>rude host, amazing ramen, you decide</text>
    <aspectTerms>
      <aspectTerm term="host" polarity="negative" from="5" to="9" />
      <aspectTerm term="ramen" polarity="positive" from="19" to="24" />
    </aspectTerms>
  </sentence>
  <sentence id="r199">
    <text>The tempura was soggy, while the sashimi, which we ordered along with some sake, was spotlessly fresh.</text>
    <aspectTerms>
      <aspectTerm term="tempura" polarity="negative" from="4" to="11" />
      <aspectTerm term="sashimi" polarity="positive" from="33" to="40" />
      <aspectTerm term="sake" polarity="neutral" from="75" to="79" />
    </aspectTerms>
  </sentence>
  <sentence id="r4">
    <text>You can pick one of four spice levels for the vindaloo.</text>
    <aspectTerms>
      <aspectTerm term="vindaloo" polarity="neutral" from="46" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="r45">
    <text>The mashed potato was lumpy and cold, so I asked for peas instead.</text>
    <aspectTerms>
      <aspectTerm term="mashed potato" polarity="negative" from="4" to="17" />
      <aspectTerm term="peas" polarity="neutral" from="53" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="r307">
    <text>luv the bubble tea here, 10/10</text>
    <aspectTerms>
      <aspectTerm term="bubble tea" polarity="positive" from="8" to="18" />
    </aspectTerms>
  </sentence>
  <sentence id="r180">
    <text>Even my picky six-year-old cleaned her plate of spaetzle and asked for more.</text>
    <aspectTerms>
      <aspectTerm term="spaetzle" polarity="positive" from="48" to="56" />
    </aspectTerms>
  </sentence>
  <sentence id="r264">
    <text>The service was impeccable from the first hello to the last goodbye.</text>
    <aspectTerms>
      <aspectTerm term="service" polarity="positive" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r65">
    <text>Nothing about the falafel wrap tasted fresh.</text>
    <aspectTerms>
      <aspectTerm term="falafel wrap" polarity="negative" from="18" to="30" />
    </aspectTerms>
  </sentence>
  <sentence id="r136">
    <text>Five stars for the injera, one star for the restrooms.</text>
    <aspectTerms>
      <aspectTerm term="injera" polarity="positive" from="19" to="25" />
      <aspectTerm term="restrooms" polarity="negative" from="44" to="53" />
    </aspectTerms>
  </sentence>
  <sentence id="r88">
    <text>The bathroom, down the stairs past the coat check, smelled disgusting.</text>
    <aspectTerms>
      <aspectTerm term="bathroom" polarity="negative" from="4" to="12" />
      <aspectTerm term="coat check" polarity="neutral" from="39" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="r269">
    <text>The prawns smelled off, so we left them.</text>
    <aspectTerms>
      <aspectTerm term="prawns" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r41">
    <text>Our server forgot us, then got the order wrong, then blamed us for it, and finally had the nerve to ask whether we wanted to leave a little something extra.</text>
    <aspectTerms>
      <aspectTerm term="server" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r15">
    <text>I've had better sushi from a petrol station.</text>
    <aspectTerms>
      <aspectTerm term="sushi" polarity="negative" from="16" to="21" />
    </aspectTerms>
  </sentence>
  <sentence id="r53">
    <text>There is a private room on the second floor.</text>
    <aspectTerms>
      <aspectTerm term="private room" polarity="neutral" from="11" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r241">
    <text>I rarely bother writing reviews.</text>
  </sentence>
  <sentence id="r146">
    <text>Beautiful terrace, lovely sangria, but the paella tasted of nothing at all.</text>
    <aspectTerms>
      <aspectTerm term="terrace" polarity="positive" from="10" to="17" />
      <aspectTerm term="sangria" polarity="positive" from="26" to="33" />
      <aspectTerm term="paella" polarity="negative" from="43" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="r266">
    <text>A crisp, refreshing Grüner Veltliner got the evening off to a fine start.</text>
    <aspectTerms>
      <aspectTerm term="Grüner Veltliner" polarity="positive" from="20" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="r92">
    <text>My grandmother, who approves of nothing, asked for a second helping of the stuffed cabbage.</text>
    <aspectTerms>
      <aspectTerm term="stuffed cabbage" polarity="positive" from="75" to="90" />
    </aspectTerms>
  </sentence>
  <sentence id="r193">
    <text>The bar is on your left as you walk in.</text>
    <aspectTerms>
      <aspectTerm term="bar" polarity="neutral" from="4" to="7" />
    </aspectTerms>
  </sentence>
  <sentence id="r332">
    <text>Meh, take it or leave it.</text>
  </sentence>
  <sentence id="r214">
    <text>The lamb shank had a wonderful flavour but was disappointingly tough.</text>
    <aspectTerms>
      <aspectTerm term="lamb shank" polarity="conflict" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="r194">
    <text>The waiters are professional without being stiff.</text>
    <aspectTerms>
      <aspectTerm term="waiters" polarity="positive" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r153">
    <text>The fries were limp and the milkshake was perfect.</text>
    <aspectTerms>
      <aspectTerm term="fries" polarity="negative" from="4" to="9" />
      <aspectTerm term="milkshake" polarity="positive" from="28" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="r11">
    <text>The bouillabaisse was superb, rich with the taste of the sea.</text>
    <aspectTerms>
      <aspectTerm term="bouillabaisse" polarity="positive" from="4" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="r120">
    <text>My husband had the haddock, while I struggled through a horrible, gristly steak pie.</text>
    <aspectTerms>
      <aspectTerm term="haddock" polarity="neutral" from="19" to="26" />
      <aspectTerm term="steak pie" polarity="negative" from="74" to="83" />
    </aspectTerms>
  </sentence>
  <sentence id="r342">
    <text>The hollandaise had split, the bacon was nicely crisp, and I gave my muffin to the dog.</text>
    <aspectTerms>
      <aspectTerm term="hollandaise" polarity="negative" from="4" to="15" />
      <aspectTerm term="bacon" polarity="positive" from="31" to="36" />
      <aspectTerm term="muffin" polarity="neutral" from="69" to="75" />
    </aspectTerms>
  </sentence>
  <sentence id="r200">
    <text>Does anyone know whether the tamales are made with lard?</text>
    <aspectTerms>
      <aspectTerm term="tamales" polarity="neutral" from="29" to="36" />
      <aspectTerm term="lard" polarity="neutral" from="51" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="r285">
    <text>Save room for the tres leches cake, because it's fabulous.</text>
    <aspectTerms>
      <aspectTerm term="tres leches cake" polarity="positive" from="18" to="34" />
    </aspectTerms>
  </sentence>
  <sentence id="r349">
    <text>Loved my omelette, hated the wobbly table.</text>
    <aspectTerms>
      <aspectTerm term="omelette" polarity="positive" from="9" to="17" />
      <aspectTerm term="table" polarity="negative" from="36" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="r90">
    <text>Dirty cutlery was waiting for us when we were moved to the back room.</text>
    <aspectTerms>
      <aspectTerm term="cutlery" polarity="negative" from="6" to="13" />
      <aspectTerm term="back room" polarity="neutral" from="59" to="68" />
    </aspectTerms>
  </sentence>
  <sentence id="r78">
    <text>haven't tried the pizza yet but the meatballs are awesome</text>
    <aspectTerms>
      <aspectTerm term="pizza" polarity="neutral" from="18" to="23" />
      <aspectTerm term="meatballs" polarity="positive" from="36" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="r166">
    <text>The purée was gluey and the foie gras was full of veins.</text>
    <aspectTerms>
      <aspectTerm term="purée" polarity="negative" from="4" to="9" />
      <aspectTerm term="foie gras" polarity="negative" from="28" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="r330">
    <text>Big thanks to the helpful manager who tracked down my lost scarf.</text>
    <aspectTerms>
      <aspectTerm term="manager" polarity="positive" from="26" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="r356">
    <text>They bake a fantastic sourdough but serve dreadful coffee.</text>
    <aspectTerms>
      <aspectTerm term="sourdough" polarity="positive" from="22" to="31" />
      <aspectTerm term="coffee" polarity="negative" from="51" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="r18">
    <text>Warm, fluffy focaccia kept appearing, to everyone's delight.</text>
    <aspectTerms>
      <aspectTerm term="focaccia" polarity="positive" from="13" to="21" />
    </aspectTerms>
  </sentence>
  <sentence id="r272">
    <text>Our waiter said the building was once a post office.</text>
    <aspectTerms>
      <aspectTerm term="waiter" polarity="neutral" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r236">
    <text>Three visits in one month should tell you something.</text>
  </sentence>
  <sentence id="r338">
    <text>The guacamole had gone brown, so thank goodness for the fresh, zingy salsa.</text>
    <aspectTerms>
      <aspectTerm term="guacamole" polarity="negative" from="4" to="13" />
      <aspectTerm term="salsa" polarity="positive" from="69" to="74" />
    </aspectTerms>
  </sentence>
  <sentence id="r109">
    <text>The enchiladas were not good.</text>
    <aspectTerms>
      <aspectTerm term="enchiladas" polarity="negative" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="r140">
    <text>Their vegetarian option is an insult.</text>
    <aspectTerms>
      <aspectTerm term="vegetarian option" polarity="negative" from="6" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r354">
    <text>Dry turkey, and I mean desert dry.</text>
    <aspectTerms>
      <aspectTerm term="turkey" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r174">
    <text>Amazing smoked eel, and I say that as a sceptic.</text>
    <aspectTerms>
      <aspectTerm term="smoked eel" polarity="positive" from="8" to="18" />
    </aspectTerms>
  </sentence>
  <sentence id="r237">
    <text>Ask for the chilli oil with your wontons, as it is incredible stuff.</text>
    <aspectTerms>
      <aspectTerm term="chilli oil" polarity="positive" from="12" to="22" />
      <aspectTerm term="wontons" polarity="neutral" from="33" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r187">
    <text>Terrible hash browns, but then I was only there to pick up a gift card.</text>
    <aspectTerms>
      <aspectTerm term="hash browns" polarity="negative" from="9" to="20" />
      <aspectTerm term="gift card" polarity="neutral" from="61" to="70" />
    </aspectTerms>
  </sentence>
  <sentence id="r54">
    <text>It was pouring with rain when we arrived.</text>
  </sentence>
  <sentence id="r306">
    <text>While we waited at the bar, a very kind hostess found somewhere to dry our coats.</text>
    <aspectTerms>
      <aspectTerm term="bar" polarity="neutral" from="23" to="26" />
      <aspectTerm term="hostess" polarity="positive" from="40" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="r221">
    <text>Her risotto was creamy and perfect, whereas my veal could have resoled a boot.</text>
    <aspectTerms>
      <aspectTerm term="risotto" polarity="positive" from="4" to="11" />
      <aspectTerm term="veal" polarity="negative" from="47" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="r351">
    <text>Realy tasty falafel but the pita was stale and fell apart in my hands</text>
    <aspectTerms>
      <aspectTerm term="falafel" polarity="positive" from="12" to="19" />
      <aspectTerm term="pita" polarity="negative" from="28" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="r318">
    <text>There was grit in the spinach and a slug in the lettuce.</text>
    <aspectTerms>
      <aspectTerm term="spinach" polarity="negative" from="22" to="29" />
      <aspectTerm term="lettuce" polarity="negative" from="48" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="r50">
    <text>The soup was cold, although it did arrive at the same time as the sandwich.</text>
    <aspectTerms>
      <aspectTerm term="soup" polarity="negative" from="4" to="8" />
      <aspectTerm term="sandwich" polarity="neutral" from="66" to="74" />
    </aspectTerms>
  </sentence>
  <sentence id="r6">
    <text>Been coming here since I was nine years old.</text>
  </sentence>
  <sentence id="r218">
    <text>What a charming host!</text>
    <aspectTerms>
      <aspectTerm term="host" polarity="positive" from="16" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="r10">
    <text>There are stools along one wall and booths along the other.</text>
    <aspectTerms>
      <aspectTerm term="stools" polarity="neutral" from="10" to="16" />
      <aspectTerm term="booths" polarity="neutral" from="36" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="r246">
    <text>The porchetta lived up to all the hype.</text>
    <aspectTerms>
      <aspectTerm term="porchetta" polarity="positive" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r280">
    <text>Definately get the bulgogi, its amazing</text>
    <aspectTerms>
      <aspectTerm term="bulgogi" polarity="positive" from="19" to="26" />
    </aspectTerms>
  </sentence>
  <sentence id="r24">
    <text>When I questioned the bill, the manager became nasty and defensive.</text>
    <aspectTerms>
      <aspectTerm term="bill" polarity="neutral" from="22" to="26" />
      <aspectTerm term="manager" polarity="negative" from="32" to="39" />
    </aspectTerms>
  </sentence>
  <sentence id="r101">
    <text>I had the minestrone and my sister had the ravioli, which she loved.</text>
    <aspectTerms>
      <aspectTerm term="minestrone" polarity="neutral" from="10" to="20" />
      <aspectTerm term="ravioli" polarity="positive" from="43" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="r31">
    <text>I took the rest of my fried rice home in a box.</text>
    <aspectTerms>
      <aspectTerm term="fried rice" polarity="neutral" from="22" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="r333">
    <text>nice rooftop shame about the watered down mojitos</text>
    <aspectTerms>
      <aspectTerm term="rooftop" polarity="positive" from="5" to="12" />
      <aspectTerm term="mojitos" polarity="negative" from="42" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="r213">
    <text>My burger came out raw in the middle, but the manager was gracious and sorted it out in minutes.</text>
    <aspectTerms>
      <aspectTerm term="burger" polarity="negative" from="3" to="9" />
      <aspectTerm term="manager" polarity="positive" from="46" to="53" />
    </aspectTerms>
  </sentence>
  <sentence id="r353">
    <text>Service was painfully slow, although all we had asked for was two teas.</text>
    <aspectTerms>
      <aspectTerm term="Service" polarity="negative" from="0" to="7" />
      <aspectTerm term="teas" polarity="neutral" from="66" to="70" />
    </aspectTerms>
  </sentence>
  <sentence id="r298">
    <text>After dinner we were handed some horrible, chalky chocolates.</text>
    <aspectTerms>
      <aspectTerm term="dinner" polarity="neutral" from="6" to="12" />
      <aspectTerm term="chocolates" polarity="negative" from="50" to="60" />
    </aspectTerms>
  </sentence>
  <sentence id="r324">
    <text>I can't comment on the desserts, but the starters were tiny and tasteless.</text>
    <aspectTerms>
      <aspectTerm term="desserts" polarity="neutral" from="23" to="31" />
      <aspectTerm term="starters" polarity="negative" from="41" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="r321">
    <text>The katsu is served with cabbage and a truly addictive sesame dressing.</text>
    <aspectTerms>
      <aspectTerm term="katsu" polarity="neutral" from="4" to="9" />
      <aspectTerm term="cabbage" polarity="neutral" from="25" to="32" />
      <aspectTerm term="sesame dressing" polarity="positive" from="55" to="70" />
    </aspectTerms>
  </sentence>
  <sentence id="r7">
    <text>Portions are generous, although the rice is always a bit greasy.</text>
    <aspectTerms>
      <aspectTerm term="Portions" polarity="positive" from="0" to="8" />
      <aspectTerm term="rice" polarity="negative" from="36" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r19">
    <text>Kids loved the pancakes, but the orange juice was warm and watery.</text>
    <aspectTerms>
      <aspectTerm term="pancakes" polarity="positive" from="15" to="23" />
      <aspectTerm term="orange juice" polarity="negative" from="33" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="r175">
    <text>the decor is ugly as sin but those empanadas are amazing</text>
    <aspectTerms>
      <aspectTerm term="decor" polarity="negative" from="4" to="9" />
      <aspectTerm term="empanadas" polarity="positive" from="35" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="r296">
    <text>The takeout packaging leaked all over my car; happily, the butter chicken still tasted wonderful.</text>
    <aspectTerms>
      <aspectTerm term="takeout packaging" polarity="negative" from="4" to="21" />
      <aspectTerm term="butter chicken" polarity="positive" from="59" to="73" />
    </aspectTerms>
  </sentence>
  <sentence id="r137">
    <text>Let's just say the meatloaf won't be winning any prizes.</text>
    <aspectTerms>
      <aspectTerm term="meatloaf" polarity="negative" from="19" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="r295">
    <text>love how crunchy the karaage is, hate how salty it is</text>
    <aspectTerms>
      <aspectTerm term="karaage" polarity="conflict" from="21" to="28" />
    </aspectTerms>
  </sentence>
  <sentence id="r147">
    <text>honestly the tater tots have no business being this good</text>
    <aspectTerms>
      <aspectTerm term="tater tots" polarity="positive" from="13" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r210">
    <text>Our waitress was as sweet as can be and hopelessly forgetful.</text>
    <aspectTerms>
      <aspectTerm term="waitress" polarity="conflict" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="r12">
    <text>The hand-painted tiles are gorgeous.</text>
    <aspectTerms>
      <aspectTerm term="tiles" polarity="positive" from="17" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r275">
    <text>Generous pours, an arrogant barman, and a cheese board that was half sublime and half stale.</text>
    <aspectTerms>
      <aspectTerm term="pours" polarity="positive" from="9" to="14" />
      <aspectTerm term="barman" polarity="negative" from="28" to="34" />
      <aspectTerm term="cheese board" polarity="conflict" from="42" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="r179">
    <text>Although the dining room is gloomy, the pierogi are wonderful.</text>
    <aspectTerms>
      <aspectTerm term="dining room" polarity="negative" from="13" to="24" />
      <aspectTerm term="pierogi" polarity="positive" from="40" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="r219">
    <text>The hand-pulled noodles have a wonderful bounce.</text>
    <aspectTerms>
      <aspectTerm term="hand-pulled noodles" polarity="positive" from="4" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r336">
    <text>I put up with the cramped seating because the soup dumplings are the best in town.</text>
    <aspectTerms>
      <aspectTerm term="seating" polarity="negative" from="26" to="33" />
      <aspectTerm term="soup dumplings" polarity="positive" from="46" to="60" />
    </aspectTerms>
  </sentence>
  <sentence id="r268">
    <text>my friend got the udon</text>
    <aspectTerms>
      <aspectTerm term="udon" polarity="neutral" from="18" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r26">
    <text>Lovely courtyard, great tapas, friendly staff.</text>
    <aspectTerms>
      <aspectTerm term="courtyard" polarity="positive" from="7" to="16" />
      <aspectTerm term="tapas" polarity="positive" from="24" to="29" />
      <aspectTerm term="staff" polarity="positive" from="40" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="r16">
    <text>We were in town for a wedding.</text>
  </sentence>
  <sentence id="r209">
    <text>I would cross the city for the khachapuri and cross the street to avoid the house wine.</text>
    <aspectTerms>
      <aspectTerm term="khachapuri" polarity="positive" from="31" to="41" />
      <aspectTerm term="house wine" polarity="negative" from="76" to="86" />
    </aspectTerms>
  </sentence>
  <sentence id="r110">
    <text>Our server stayed cheerful all night while the kitchen botched one order after another.</text>
    <aspectTerms>
      <aspectTerm term="server" polarity="positive" from="4" to="10" />
      <aspectTerm term="kitchen" polarity="negative" from="47" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="r350">
    <text>The chairs are terribly uncomfortable, yet I keep going back for that delicious laksa.</text>
    <aspectTerms>
      <aspectTerm term="chairs" polarity="negative" from="4" to="10" />
      <aspectTerm term="laksa" polarity="positive" from="80" to="85" />
    </aspectTerms>
  </sentence>
  <sentence id="r44">
    <text>Apart from the soggy spring rolls, we had a treat, with fragrant green curry and very attentive servers.</text>
    <aspectTerms>
      <aspectTerm term="spring rolls" polarity="negative" from="21" to="33" />
      <aspectTerm term="green curry" polarity="positive" from="65" to="76" />
      <aspectTerm term="servers" polarity="positive" from="96" to="103" />
    </aspectTerms>
  </sentence>
  <sentence id="r204">
    <text>The chef clearly knows and loves her craft.</text>
    <aspectTerms>
      <aspectTerm term="chef" polarity="positive" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r278">
    <text>Their hot chocolate puts every other café to shame.</text>
    <aspectTerms>
      <aspectTerm term="hot chocolate" polarity="positive" from="6" to="19" />
    </aspectTerms>
  </sentence>
  <sentence id="r57">
    <text>The smørrebrød is made on rye bread.</text>
    <aspectTerms>
      <aspectTerm term="smørrebrød" polarity="neutral" from="4" to="14" />
      <aspectTerm term="rye bread" polarity="neutral" from="26" to="35" />
    </aspectTerms>
  </sentence>
  <sentence id="r181">
    <text>An outstanding omakase, worth every penny.</text>
    <aspectTerms>
      <aspectTerm term="omakase" polarity="positive" from="15" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r30">
    <text>My cousin told me about this place last winter.</text>
  </sentence>
  <sentence id="r70">
    <text>The staff seemed annoyed that customers had turned up.</text>
    <aspectTerms>
      <aspectTerm term="staff" polarity="negative" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r188">
    <text>Don't let the shabby entrance put you off the outstanding jollof rice.</text>
    <aspectTerms>
      <aspectTerm term="entrance" polarity="negative" from="21" to="29" />
      <aspectTerm term="jollof rice" polarity="positive" from="58" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="r5">
    <text>The carbonara was a greasy, scrambled mess.</text>
    <aspectTerms>
      <aspectTerm term="carbonara" polarity="negative" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r63">
    <text>Dad drank cider, Mum raved about her fish pie, and I sulked over a leathery gammon steak.</text>
    <aspectTerms>
      <aspectTerm term="cider" polarity="neutral" from="10" to="15" />
      <aspectTerm term="fish pie" polarity="positive" from="37" to="45" />
      <aspectTerm term="gammon steak" polarity="negative" from="76" to="88" />
    </aspectTerms>
  </sentence>
  <sentence id="r344">
    <text>The atmosphere had all the warmth of a tax audit.</text>
    <aspectTerms>
      <aspectTerm term="atmosphere" polarity="negative" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="r217">
    <text>Despite the awful acoustics, we had a nice evening thanks to our charming waitress.</text>
    <aspectTerms>
      <aspectTerm term="acoustics" polarity="negative" from="18" to="27" />
      <aspectTerm term="waitress" polarity="positive" from="74" to="82" />
    </aspectTerms>
  </sentence>
  <sentence id="r86">
    <text>The pâté was silky, the cassoulet was hearty, and the maître d' was insufferable.</text>
    <aspectTerms>
      <aspectTerm term="pâté" polarity="positive" from="4" to="8" />
      <aspectTerm term="cassoulet" polarity="positive" from="24" to="33" />
      <aspectTerm term="maître d'" polarity="negative" from="54" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="r329">
    <text>The kitchen closes at ten thirty.</text>
    <aspectTerms>
      <aspectTerm term="kitchen" polarity="neutral" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r151">
    <text>Skip the tiramisu and get the cannoli, which are excellent.</text>
    <aspectTerms>
      <aspectTerm term="tiramisu" polarity="negative" from="9" to="17" />
      <aspectTerm term="cannoli" polarity="positive" from="30" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="r250">
    <text>Slow service, but excellent biryani.</text>
    <aspectTerms>
      <aspectTerm term="service" polarity="negative" from="5" to="12" />
      <aspectTerm term="biryani" polarity="positive" from="28" to="35" />
    </aspectTerms>
  </sentence>
  <sentence id="r60">
    <text>stopped in for a coffee and the barista was so nice to my kid</text>
    <aspectTerms>
      <aspectTerm term="coffee" polarity="neutral" from="17" to="23" />
      <aspectTerm term="barista" polarity="positive" from="32" to="39" />
    </aspectTerms>
  </sentence>
  <sentence id="r311">
    <text>Though it is listed under appetizers, the octopus is big enough for two and beautifully charred.</text>
    <aspectTerms>
      <aspectTerm term="appetizers" polarity="neutral" from="26" to="36" />
      <aspectTerm term="octopus" polarity="positive" from="42" to="49" />
    </aspectTerms>
  </sentence>
  <sentence id="r43">
    <text>The cheesecake was still frozen, which let down an otherwise lovely dinner.</text>
    <aspectTerms>
      <aspectTerm term="cheesecake" polarity="negative" from="4" to="14" />
      <aspectTerm term="dinner" polarity="positive" from="68" to="74" />
    </aspectTerms>
  </sentence>
  <sentence id="r183">
    <text>Fantastic churros, sold from a hatch next to the kitchen.</text>
    <aspectTerms>
      <aspectTerm term="churros" polarity="positive" from="10" to="17" />
      <aspectTerm term="kitchen" polarity="neutral" from="49" to="56" />
    </aspectTerms>
  </sentence>
  <sentence id="r315">
    <text>The scallops were sweet and perfectly seared, then along came a sad, grey pork chop.</text>
    <aspectTerms>
      <aspectTerm term="scallops" polarity="positive" from="4" to="12" />
      <aspectTerm term="pork chop" polarity="negative" from="74" to="83" />
    </aspectTerms>
  </sentence>
  <sentence id="r231">
    <text>A sneaky service charge left a bad taste.</text>
    <aspectTerms>
      <aspectTerm term="service charge" polarity="negative" from="9" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r141">
    <text>While the cocktails are overpriced, the view across the harbour is stunning.</text>
    <aspectTerms>
      <aspectTerm term="cocktails" polarity="negative" from="10" to="19" />
      <aspectTerm term="view" polarity="positive" from="40" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="r215">
    <text>The lunch special that day was catfish, with the best hush puppies I've had in years.</text>
    <aspectTerms>
      <aspectTerm term="lunch special" polarity="neutral" from="4" to="17" />
      <aspectTerm term="catfish" polarity="neutral" from="31" to="38" />
      <aspectTerm term="hush puppies" polarity="positive" from="54" to="66" />
    </aspectTerms>
  </sentence>
  <sentence id="r111">
    <text>Their vegan options are pathetic, but my meat-eating brother says the pork belly is terrific.</text>
    <aspectTerms>
      <aspectTerm term="vegan options" polarity="negative" from="6" to="19" />
      <aspectTerm term="pork belly" polarity="positive" from="70" to="80" />
    </aspectTerms>
  </sentence>
  <sentence id="r121">
    <text>A very decent house red, I must say.</text>
    <aspectTerms>
      <aspectTerm term="house red" polarity="positive" from="14" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r142">
    <text>The manager argued with us instead of apologising.</text>
    <aspectTerms>
      <aspectTerm term="manager" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r201">
    <text>The wait was ridiculous, but one bite of that superb brisket and I forgave everybody.</text>
    <aspectTerms>
      <aspectTerm term="wait" polarity="negative" from="4" to="8" />
      <aspectTerm term="brisket" polarity="positive" from="53" to="60" />
    </aspectTerms>
  </sentence>
  <sentence id="r301">
    <text>Everything from the grill was excellent, except that the corn was charred to a cinder.</text>
    <aspectTerms>
      <aspectTerm term="grill" polarity="positive" from="20" to="25" />
      <aspectTerm term="corn" polarity="negative" from="57" to="61" />
    </aspectTerms>
  </sentence>
  <sentence id="r20">
    <text>Although I usually get the chicken shawarma, today I tried the kofta and it was wonderful.</text>
    <aspectTerms>
      <aspectTerm term="chicken shawarma" polarity="neutral" from="27" to="43" />
      <aspectTerm term="kofta" polarity="positive" from="63" to="68" />
    </aspectTerms>
  </sentence>
  <sentence id="r77">
    <text>Great live music starts at nine, right after happy hour ends.</text>
    <aspectTerms>
      <aspectTerm term="live music" polarity="positive" from="6" to="16" />
      <aspectTerm term="happy hour" polarity="neutral" from="45" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="r67">
    <text>The tomato soup is excellent and comes with a choice of toast or crackers.</text>
    <aspectTerms>
      <aspectTerm term="tomato soup" polarity="positive" from="4" to="15" />
      <aspectTerm term="toast" polarity="neutral" from="56" to="61" />
      <aspectTerm term="crackers" polarity="neutral" from="65" to="73" />
    </aspectTerms>
  </sentence>
  <sentence id="r46">
    <text>We sat on the balcony, where the breeze was lovely but the calamari was rubbery.</text>
    <aspectTerms>
      <aspectTerm term="balcony" polarity="neutral" from="14" to="21" />
      <aspectTerm term="breeze" polarity="positive" from="33" to="39" />
      <aspectTerm term="calamari" polarity="negative" from="59" to="67" />
    </aspectTerms>
  </sentence>
  <sentence id="r36">
    <text>For this part of town, the prices are remarkably reasonable.</text>
    <aspectTerms>
      <aspectTerm term="prices" polarity="positive" from="27" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="r244">
    <text>There were six of us, including a baby.</text>
  </sentence>
  <sentence id="r322">
    <text>I highly recommend the black cod.</text>
    <aspectTerms>
      <aspectTerm term="black cod" polarity="positive" from="23" to="32" />
    </aspectTerms>
  </sentence>
  <sentence id="r17">
    <text>Although the staff are sweet and eager, nobody should have to eat lasagne that soggy.</text>
    <aspectTerms>
      <aspectTerm term="staff" polarity="positive" from="13" to="18" />
      <aspectTerm term="lasagne" polarity="negative" from="66" to="73" />
    </aspectTerms>
  </sentence>
  <sentence id="r96">
    <text>Where do I even begin?</text>
  </sentence>
  <sentence id="r97">
    <text>Both the hamachi and the uni were exceptionally fresh.</text>
    <aspectTerms>
      <aspectTerm term="hamachi" polarity="positive" from="9" to="16" />
      <aspectTerm term="uni" polarity="positive" from="25" to="28" />
    </aspectTerms>
  </sentence>
  <sentence id="r95">
    <text>The goat curry had a slow, gentle heat that I loved.</text>
    <aspectTerms>
      <aspectTerm term="goat curry" polarity="positive" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="r149">
    <text>The decor is dated and depressing.</text>
    <aspectTerms>
      <aspectTerm term="decor" polarity="negative" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r124">
    <text>the service is sooo slow i aged a year</text>
    <aspectTerms>
      <aspectTerm term="service" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r163">
    <text>If only the mains were anywhere near as good as those wonderful mezze.</text>
    <aspectTerms>
      <aspectTerm term="mains" polarity="negative" from="12" to="17" />
      <aspectTerm term="mezze" polarity="positive" from="64" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="r360">
    <text>The apple strudel was soggy, the custard lumpy.</text>
    <aspectTerms>
      <aspectTerm term="apple strudel" polarity="negative" from="4" to="17" />
      <aspectTerm term="custard" polarity="negative" from="33" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r302">
    <text>Our server noticed that my father was struggling to hear and quietly moved us somewhere calmer without making him feel awkward about it.</text>
    <aspectTerms>
      <aspectTerm term="server" polarity="positive" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r228">
    <text>great tacos but wow the cashier was rude</text>
    <aspectTerms>
      <aspectTerm term="tacos" polarity="positive" from="6" to="11" />
      <aspectTerm term="cashier" polarity="negative" from="24" to="31" />
    </aspectTerms>
  </sentence>
  <sentence id="r148">
    <text>sent the chicken back twice and it was STILL pink</text>
    <aspectTerms>
      <aspectTerm term="chicken" polarity="negative" from="9" to="16" />
    </aspectTerms>
  </sentence>
  <sentence id="r292">
    <text>Prices are listed in both euros and francs.</text>
    <aspectTerms>
      <aspectTerm term="Prices" polarity="neutral" from="0" to="6" />
    </aspectTerms>
  </sentence>
  <sentence id="r327">
    <text>The only good thing about that greasy breakfast was the strong, fresh coffee that came after it.</text>
    <aspectTerms>
      <aspectTerm term="breakfast" polarity="negative" from="38" to="47" />
      <aspectTerm term="coffee" polarity="positive" from="70" to="76" />
    </aspectTerms>
  </sentence>
  <sentence id="r277">
    <text>While my friends shared a carafe of rosé, I enjoyed a really good ginger lemonade.</text>
    <aspectTerms>
      <aspectTerm term="carafe of rosé" polarity="neutral" from="26" to="40" />
      <aspectTerm term="ginger lemonade" polarity="positive" from="66" to="81" />
    </aspectTerms>
  </sentence>
  <sentence id="r328">
    <text>The heating didn't work, and we were grateful for the hot, delicious borscht.</text>
    <aspectTerms>
      <aspectTerm term="heating" polarity="negative" from="4" to="11" />
      <aspectTerm term="borscht" polarity="positive" from="69" to="76" />
    </aspectTerms>
  </sentence>
  <sentence id="r320">
    <text>My uncle paid for the champagne.</text>
    <aspectTerms>
      <aspectTerm term="champagne" polarity="neutral" from="22" to="31" />
    </aspectTerms>
  </sentence>
  <sentence id="r64">
    <text>Between the salad and the main course we were completely ignored by the staff.</text>
    <aspectTerms>
      <aspectTerm term="salad" polarity="neutral" from="12" to="17" />
      <aspectTerm term="main course" polarity="neutral" from="26" to="37" />
      <aspectTerm term="staff" polarity="negative" from="72" to="77" />
    </aspectTerms>
  </sentence>
  <sentence id="r150">
    <text>We enjoyed the pupusas so much that we bought another dozen for the road.</text>
    <aspectTerms>
      <aspectTerm term="pupusas" polarity="positive" from="15" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r326">
    <text>Worst pad thai ever, basicly sugar and ketchup</text>
    <aspectTerms>
      <aspectTerm term="pad thai" polarity="negative" from="6" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="r155">
    <text>The owner remembers everyone's name and makes you feel like family.</text>
    <aspectTerms>
      <aspectTerm term="owner" polarity="positive" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r56">
    <text>My miso soup was lukewarm and had clearly come from a packet.</text>
    <aspectTerms>
      <aspectTerm term="miso soup" polarity="negative" from="3" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="r251">
    <text>You get fabulous arepas in a room with all the charm of a bus depot.</text>
    <aspectTerms>
      <aspectTerm term="arepas" polarity="positive" from="17" to="23" />
      <aspectTerm term="room" polarity="negative" from="29" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="r261">
    <text>Breakfast is served until eleven on weekdays.</text>
    <aspectTerms>
      <aspectTerm term="Breakfast" polarity="neutral" from="0" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r164">
    <text>Their reservation system is hopeless and lost our booking again.</text>
    <aspectTerms>
      <aspectTerm term="reservation system" polarity="negative" from="6" to="24" />
    </aspectTerms>
  </sentence>
  <sentence id="r42">
    <text>I wanted so badly to like the jackfruit tacos, but they were horrible.</text>
    <aspectTerms>
      <aspectTerm term="jackfruit tacos" polarity="negative" from="30" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="r47">
    <text>I'm still thinking about that sticky toffee pudding three weeks later.</text>
    <aspectTerms>
      <aspectTerm term="sticky toffee pudding" polarity="positive" from="30" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="r230">
    <text>While I adore the cosy booths, the menu has become dull and predictable.</text>
    <aspectTerms>
      <aspectTerm term="booths" polarity="positive" from="23" to="29" />
      <aspectTerm term="menu" polarity="negative" from="35" to="39" />
    </aspectTerms>
  </sentence>
  <sentence id="r279">
    <text>It's two blocks north of the library.</text>
  </sentence>
  <sentence id="r73">
    <text>They switch to the dinner menu at five.</text>
    <aspectTerms>
      <aspectTerm term="dinner menu" polarity="neutral" from="19" to="30" />
    </aspectTerms>
  </sentence>
  <sentence id="r123">
    <text>Terrible coffee and stale croissants.</text>
    <aspectTerms>
      <aspectTerm term="coffee" polarity="negative" from="9" to="15" />
      <aspectTerm term="croissants" polarity="negative" from="26" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="r114">
    <text>The pulled pork melts in your mouth.</text>
    <aspectTerms>
      <aspectTerm term="pulled pork" polarity="positive" from="4" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="r291">
    <text>they nailed the eggs benedict</text>
    <aspectTerms>
      <aspectTerm term="eggs benedict" polarity="positive" from="16" to="29" />
    </aspectTerms>
  </sentence>
  <sentence id="r98">
    <text>The vibe is relaxed and welcoming, even when you're eating alone.</text>
    <aspectTerms>
      <aspectTerm term="vibe" polarity="positive" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r33">
    <text>The onion rings dripped oil down my sleeve.</text>
    <aspectTerms>
      <aspectTerm term="onion rings" polarity="negative" from="4" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="r167">
    <text>The beer selection is small and boring.</text>
    <aspectTerms>
      <aspectTerm term="beer selection" polarity="negative" from="4" to="18" />
    </aspectTerms>
  </sentence>
  <sentence id="r125">
    <text>The music was so loud that we texted each other across the room.</text>
    <aspectTerms>
      <aspectTerm term="music" polarity="negative" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r171">
    <text>Teh bagels are great and the line is absolutely brutal</text>
    <aspectTerms>
      <aspectTerm term="bagels" polarity="positive" from="4" to="10" />
      <aspectTerm term="line" polarity="negative" from="29" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="r253">
    <text>Delicious pão de queijo, straight from the oven.</text>
    <aspectTerms>
      <aspectTerm term="pão de queijo" polarity="positive" from="10" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r314">
    <text>After a horrible wait in the rain we were rewarded with glorious barbecue.</text>
    <aspectTerms>
      <aspectTerm term="wait" polarity="negative" from="17" to="21" />
      <aspectTerm term="barbecue" polarity="positive" from="65" to="73" />
    </aspectTerms>
  </sentence>
  <sentence id="r1">
    <text>The mocktails are creative and every bit as enjoyable as the real thing.</text>
    <aspectTerms>
      <aspectTerm term="mocktails" polarity="positive" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r205">
    <text>It took our inattentive server forty minutes to bring a glass of water.</text>
    <aspectTerms>
      <aspectTerm term="server" polarity="negative" from="24" to="30" />
      <aspectTerm term="water" polarity="neutral" from="65" to="70" />
    </aspectTerms>
  </sentence>
  <sentence id="r48">
    <text>The music was far too loud, though the jerk chicken was good enough to make me stay.</text>
    <aspectTerms>
      <aspectTerm term="music" polarity="negative" from="4" to="9" />
      <aspectTerm term="jerk chicken" polarity="positive" from="39" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="r8">
    <text>The naan wasn't fresh, although the dal makhani was as rich and comforting as ever.</text>
    <aspectTerms>
      <aspectTerm term="naan" polarity="negative" from="4" to="8" />
      <aspectTerm term="dal makhani" polarity="positive" from="36" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="r281">
    <text>I had the club sandwich, same as everyone else from the office.</text>
    <aspectTerms>
      <aspectTerm term="club sandwich" polarity="neutral" from="10" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r32">
    <text>Even the dog turned down the leftover sausages.</text>
    <aspectTerms>
      <aspectTerm term="sausages" polarity="negative" from="38" to="46" />
    </aspectTerms>
  </sentence>
  <sentence id="r134">
    <text>Our knowledgeable sommelier talked us through the wine list.</text>
    <aspectTerms>
      <aspectTerm term="sommelier" polarity="positive" from="18" to="27" />
      <aspectTerm term="wine list" polarity="neutral" from="50" to="59" />
    </aspectTerms>
  </sentence>
  <sentence id="r267">
    <text>The booth was ripped and a spring poked me in the leg throughout.</text>
    <aspectTerms>
      <aspectTerm term="booth" polarity="negative" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r227">
    <text>This used to be a shoe shop.</text>
  </sentence>
  <sentence id="r352">
    <text>I couldn't finish the gumbo, it was that salty.</text>
    <aspectTerms>
      <aspectTerm term="gumbo" polarity="negative" from="22" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="r283">
    <text>We started with edamame while deciding what else to have.</text>
    <aspectTerms>
      <aspectTerm term="edamame" polarity="neutral" from="16" to="23" />
    </aspectTerms>
  </sentence>
  <sentence id="r105">
    <text>Come for the superb dim sum and try to ignore the grubby carpet.</text>
    <aspectTerms>
      <aspectTerm term="dim sum" polarity="positive" from="20" to="27" />
      <aspectTerm term="carpet" polarity="negative" from="57" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="r313">
    <text>Fast service, good gyros, no complaints.</text>
    <aspectTerms>
      <aspectTerm term="service" polarity="positive" from="5" to="12" />
      <aspectTerm term="gyros" polarity="positive" from="19" to="24" />
    </aspectTerms>
  </sentence>
  <sentence id="r162">
    <text>I regret ordering the eggplant parmesan.</text>
    <aspectTerms>
      <aspectTerm term="eggplant parmesan" polarity="negative" from="22" to="39" />
    </aspectTerms>
  </sentence>
  <sentence id="r223">
    <text>The kids' menu is healthy and actually appealing.</text>
    <aspectTerms>
      <aspectTerm term="kids' menu" polarity="positive" from="4" to="14" />
    </aspectTerms>
  </sentence>
  <sentence id="r182">
    <text>The tandoori prawns were juicy and the raita was wonderfully cooling.</text>
    <aspectTerms>
      <aspectTerm term="tandoori prawns" polarity="positive" from="4" to="19" />
      <aspectTerm term="raita" polarity="positive" from="39" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="r52">
    <text>Their mapo tofu is fiery in the best possible way.</text>
    <aspectTerms>
      <aspectTerm term="mapo tofu" polarity="positive" from="6" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="r287">
    <text>Easily my favourite spot in the neighbourhood.</text>
  </sentence>
  <sentence id="r242">
    <text>Afterwards we walked along the canal to the cinema.</text>
  </sentence>
  <sentence id="r170">
    <text>The delicious peach cobbler almost made up for the dry fried chicken.</text>
    <aspectTerms>
      <aspectTerm term="peach cobbler" polarity="positive" from="14" to="27" />
      <aspectTerm term="fried chicken" polarity="negative" from="55" to="68" />
    </aspectTerms>
  </sentence>
  <sentence id="r38">
    <text>Poor ventilation meant we went home reeking of smoke.</text>
    <aspectTerms>
      <aspectTerm term="ventilation" polarity="negative" from="5" to="16" />
    </aspectTerms>
  </sentence>
  <sentence id="r51">
    <text>We asked the hostess where the nearest cash machine was.</text>
    <aspectTerms>
      <aspectTerm term="hostess" polarity="neutral" from="13" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="r159">
    <text>The buffet looked as if it had been sitting there since the previous weekend.</text>
    <aspectTerms>
      <aspectTerm term="buffet" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r76">
    <text>Most tables seemed to be having the fondue, but I can warmly recommend the rösti.</text>
    <aspectTerms>
      <aspectTerm term="fondue" polarity="neutral" from="36" to="42" />
      <aspectTerm term="rösti" polarity="positive" from="75" to="80" />
    </aspectTerms>
  </sentence>
  <sentence id="r309">
    <text>The ribs were tasty but very fatty, the slaw was great and the cornbread was dry.</text>
    <aspectTerms>
      <aspectTerm term="ribs" polarity="conflict" from="4" to="8" />
      <aspectTerm term="slaw" polarity="positive" from="40" to="44" />
      <aspectTerm term="cornbread" polarity="negative" from="63" to="72" />
    </aspectTerms>
  </sentence>
  <sentence id="r273">
    <text>I can't fault the oysters, but I can certainly fault the snooty sommelier.</text>
    <aspectTerms>
      <aspectTerm term="oysters" polarity="positive" from="18" to="25" />
      <aspectTerm term="sommelier" polarity="negative" from="64" to="73" />
    </aspectTerms>
  </sentence>
  <sentence id="r129">
    <text>My lemon sorbet was clean, sharp and lovely.</text>
    <aspectTerms>
      <aspectTerm term="lemon sorbet" polarity="positive" from="3" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="r317">
    <text>The chef was happy to adapt everything for my allergy, although that meant swapping the soy sauce for lemon.</text>
    <aspectTerms>
      <aspectTerm term="chef" polarity="positive" from="4" to="8" />
      <aspectTerm term="soy sauce" polarity="neutral" from="88" to="97" />
      <aspectTerm term="lemon" polarity="neutral" from="102" to="107" />
    </aspectTerms>
  </sentence>
  <sentence id="r49">
    <text>Comfortable banquettes and soft lighting made us want to linger.</text>
    <aspectTerms>
      <aspectTerm term="banquettes" polarity="positive" from="12" to="22" />
      <aspectTerm term="lighting" polarity="positive" from="32" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r347">
    <text>I've changed my rating from four stars to two.</text>
  </sentence>
  <sentence id="r145">
    <text>A cold, joyless dining room that smells of bleach.</text>
    <aspectTerms>
      <aspectTerm term="dining room" polarity="negative" from="16" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="r72">
    <text>Our delivery showed up two hours late and at the wrong door.</text>
    <aspectTerms>
      <aspectTerm term="delivery" polarity="negative" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="r259">
    <text>You pay at the till before sitting down, but the staff look after you beautifully all the same.</text>
    <aspectTerms>
      <aspectTerm term="till" polarity="neutral" from="15" to="19" />
      <aspectTerm term="staff" polarity="positive" from="49" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="r112">
    <text>The plantains were sweet and golden, the black beans deeply savoury, the ropa vieja excellent.</text>
    <aspectTerms>
      <aspectTerm term="plantains" polarity="positive" from="4" to="13" />
      <aspectTerm term="black beans" polarity="positive" from="41" to="52" />
      <aspectTerm term="ropa vieja" polarity="positive" from="73" to="83" />
    </aspectTerms>
  </sentence>
  <sentence id="r299">
    <text>Even though the tasting menu was a disappointment, the wine pairings were inspired.</text>
    <aspectTerms>
      <aspectTerm term="tasting menu" polarity="negative" from="16" to="28" />
      <aspectTerm term="wine pairings" polarity="positive" from="55" to="68" />
    </aspectTerms>
  </sentence>
  <sentence id="r184">
    <text>Delivery is always prompt and the driver is always polite.</text>
    <aspectTerms>
      <aspectTerm term="Delivery" polarity="positive" from="0" to="8" />
      <aspectTerm term="driver" polarity="positive" from="34" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r245">
    <text>A lovely fireplace can't rescue food this bland.</text>
    <aspectTerms>
      <aspectTerm term="fireplace" polarity="positive" from="9" to="18" />
      <aspectTerm term="food" polarity="negative" from="32" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="r156">
    <text>The soufflé rose like a cloud and tasted even better than it looked.</text>
    <aspectTerms>
      <aspectTerm term="soufflé" polarity="positive" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r208">
    <text>Takeaway is collected from the side door.</text>
    <aspectTerms>
      <aspectTerm term="Takeaway" polarity="neutral" from="0" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r249">
    <text>How lovely to pay extra for avocado that's black all the way through.</text>
    <aspectTerms>
      <aspectTerm term="avocado" polarity="negative" from="28" to="35" />
    </aspectTerms>
  </sentence>
  <sentence id="r262">
    <text>The menu changes on Mondays; the excellent onion soup, however, never leaves it.</text>
    <aspectTerms>
      <aspectTerm term="menu" polarity="neutral" from="4" to="8" />
      <aspectTerm term="onion soup" polarity="positive" from="43" to="53" />
    </aspectTerms>
  </sentence>
  <sentence id="r133">
    <text>The crêpes were rubbery and disappointing.</text>
    <aspectTerms>
      <aspectTerm term="crêpes" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r21">
    <text>We had no trouble at all with the easy online booking, and the welcome was warm.</text>
    <aspectTerms>
      <aspectTerm term="online booking" polarity="positive" from="39" to="53" />
      <aspectTerm term="welcome" polarity="positive" from="63" to="70" />
    </aspectTerms>
  </sentence>
  <sentence id="r216">
    <text>we got a pepperoni pizza and two sodas before the game</text>
    <aspectTerms>
      <aspectTerm term="pepperoni pizza" polarity="neutral" from="9" to="24" />
      <aspectTerm term="sodas" polarity="neutral" from="33" to="38" />
    </aspectTerms>
  </sentence>
  <sentence id="r198">
    <text>A jug of tap water and a basket of rolls were on the table.</text>
    <aspectTerms>
      <aspectTerm term="tap water" polarity="neutral" from="9" to="18" />
      <aspectTerm term="rolls" polarity="neutral" from="35" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r255">
    <text>cant wait to bring my parents!!</text>
  </sentence>
  <sentence id="r168">
    <text>the bartenders are fun and the margaritas are fantastic</text>
    <aspectTerms>
      <aspectTerm term="bartenders" polarity="positive" from="4" to="14" />
      <aspectTerm term="margaritas" polarity="positive" from="31" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="r293">
    <text>I wouldn't call the bathrooms clean.</text>
    <aspectTerms>
      <aspectTerm term="bathrooms" polarity="negative" from="20" to="29" />
    </aspectTerms>
  </sentence>
  <sentence id="r116">
    <text>The shakshuka is a perfect cure for a grey morning.</text>
    <aspectTerms>
      <aspectTerm term="shakshuka" polarity="positive" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r238">
    <text>The crust is chewy and delicious, the toppings are straight out of a tin.</text>
    <aspectTerms>
      <aspectTerm term="crust" polarity="positive" from="4" to="9" />
      <aspectTerm term="toppings" polarity="negative" from="38" to="46" />
    </aspectTerms>
  </sentence>
  <sentence id="r248">
    <text>I have never had a bad bánh mì here.</text>
    <aspectTerms>
      <aspectTerm term="bánh mì" polarity="positive" from="23" to="30" />
    </aspectTerms>
  </sentence>
  <sentence id="r143">
    <text>We needed a saw to get through the pizza crust.</text>
    <aspectTerms>
      <aspectTerm term="pizza crust" polarity="negative" from="35" to="46" />
    </aspectTerms>
  </sentence>
  <sentence id="r256">
    <text>My fiancée chose the restaurant this time.</text>
  </sentence>
  <sentence id="r68">
    <text>The fish of the day was bream.</text>
    <aspectTerms>
      <aspectTerm term="fish of the day" polarity="neutral" from="4" to="19" />
      <aspectTerm term="bream" polarity="neutral" from="24" to="29" />
    </aspectTerms>
  </sentence>
  <sentence id="r158">
    <text>The bill was painfully high, but I have to admit the turbot was flawless.</text>
    <aspectTerms>
      <aspectTerm term="bill" polarity="negative" from="4" to="8" />
      <aspectTerm term="turbot" polarity="positive" from="53" to="59" />
    </aspectTerms>
  </sentence>
  <sentence id="r132">
    <text>There wasn't a hint of grease on the fish and chips.</text>
    <aspectTerms>
      <aspectTerm term="fish and chips" polarity="positive" from="37" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="r195">
    <text>Avoid the clam chowder unless you enjoy wallpaper paste.</text>
    <aspectTerms>
      <aspectTerm term="clam chowder" polarity="negative" from="10" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r189">
    <text>Disgusting oysters and unhelpful staff spoiled my birthday.</text>
    <aspectTerms>
      <aspectTerm term="oysters" polarity="negative" from="11" to="18" />
      <aspectTerm term="staff" polarity="negative" from="33" to="38" />
    </aspectTerms>
  </sentence>
  <sentence id="r9">
    <text>We will definitely be back.</text>
  </sentence>
  <sentence id="r294">
    <text>Fresh, bright tabbouleh and the smoothest hummus imaginable.</text>
    <aspectTerms>
      <aspectTerm term="tabbouleh" polarity="positive" from="14" to="23" />
      <aspectTerm term="hummus" polarity="positive" from="42" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="r22">
    <text>u order at the counter and they call ur number</text>
    <aspectTerms>
      <aspectTerm term="counter" polarity="neutral" from="15" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r284">
    <text>Apparently a second branch is opening next year.</text>
  </sentence>
  <sentence id="r122">
    <text>The floor was dirty and the menus were sticky.</text>
    <aspectTerms>
      <aspectTerm term="floor" polarity="negative" from="4" to="9" />
      <aspectTerm term="menus" polarity="negative" from="28" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="r85">
    <text>They ruined a beautiful piece of tuna with a sickly mango glaze.</text>
    <aspectTerms>
      <aspectTerm term="tuna" polarity="positive" from="33" to="37" />
      <aspectTerm term="mango glaze" polarity="negative" from="52" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="r99">
    <text>Not impressed with the souvlaki tbh</text>
    <aspectTerms>
      <aspectTerm term="souvlaki" polarity="negative" from="23" to="31" />
    </aspectTerms>
  </sentence>
  <sentence id="r117">
    <text>Nineteen dollars for three bites of burrata is robbery.</text>
    <aspectTerms>
      <aspectTerm term="burrata" polarity="negative" from="36" to="43" />
    </aspectTerms>
  </sentence>
  <sentence id="r119">
    <text>Everyone on the waitstaff was courteous and attentive.</text>
    <aspectTerms>
      <aspectTerm term="waitstaff" polarity="positive" from="16" to="25" />
    </aspectTerms>
  </sentence>
  <sentence id="r235">
    <text>Never again, not even as a dare.</text>
  </sentence>
  <sentence id="r359">
    <text>We only came in for drinks, but the croquetas turned out to be fantastic.</text>
    <aspectTerms>
      <aspectTerm term="drinks" polarity="neutral" from="20" to="26" />
      <aspectTerm term="croquetas" polarity="positive" from="36" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="r177">
    <text>The curry comes with rice, but it's the flaky roti that you will be dreaming about.</text>
    <aspectTerms>
      <aspectTerm term="curry" polarity="neutral" from="4" to="9" />
      <aspectTerm term="rice" polarity="neutral" from="21" to="25" />
      <aspectTerm term="roti" polarity="positive" from="46" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="r355">
    <text>The lamb tagine was tender and fragrant, but the couscous had dried into gravel.</text>
    <aspectTerms>
      <aspectTerm term="lamb tagine" polarity="positive" from="4" to="15" />
      <aspectTerm term="couscous" polarity="negative" from="49" to="57" />
    </aspectTerms>
  </sentence>
  <sentence id="r202">
    <text>The pozole is a Saturday and Sunday item.</text>
    <aspectTerms>
      <aspectTerm term="pozole" polarity="neutral" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r186">
    <text>We split the bill four ways.</text>
    <aspectTerms>
      <aspectTerm term="bill" polarity="neutral" from="13" to="17" />
    </aspectTerms>
  </sentence>
  <sentence id="r305">
    <text>Nice selection of local ales, all in great condition.</text>
    <aspectTerms>
      <aspectTerm term="ales" polarity="positive" from="24" to="28" />
    </aspectTerms>
  </sentence>
  <sentence id="r87">
    <text>She had a café au lait and read the paper.</text>
    <aspectTerms>
      <aspectTerm term="café au lait" polarity="neutral" from="10" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r113">
    <text>The ceviche is bright and fresh while the lomo saltado is heavy and tough.</text>
    <aspectTerms>
      <aspectTerm term="ceviche" polarity="positive" from="4" to="11" />
      <aspectTerm term="lomo saltado" polarity="negative" from="42" to="54" />
    </aspectTerms>
  </sentence>
  <sentence id="r139">
    <text>The team handled our party of nineteen with grace and good humour.</text>
    <aspectTerms>
      <aspectTerm term="team" polarity="positive" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r233">
    <text>We practically licked the last of the romesco off the plate.</text>
    <aspectTerms>
      <aspectTerm term="romesco" polarity="positive" from="38" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="r58">
    <text>i asked for the sauce on the side but the useless server forgot, twice</text>
    <aspectTerms>
      <aspectTerm term="sauce" polarity="neutral" from="16" to="21" />
      <aspectTerm term="server" polarity="negative" from="50" to="56" />
    </aspectTerms>
  </sentence>
  <sentence id="r82">
    <text>The dumplings can be steamed or pan-fried.</text>
    <aspectTerms>
      <aspectTerm term="dumplings" polarity="neutral" from="4" to="13" />
    </aspectTerms>
  </sentence>
</sentences>
