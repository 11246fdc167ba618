<?xml version='1.0' encoding='utf-8'?>
<sentences>
  <sentence id="r127">
    <text>I don't normally like tofu, but here it was a revelation.</text>
    <aspectTerms>
      <aspectTerm term="tofu" polarity="positive" from="22" to="26" />
    </aspectTerms>
  </sentence>
  <sentence id="r297">
    <text>The pastrami is smoky, tender and piled high, and the pickles have a great snap.</text>
    <aspectTerms>
      <aspectTerm term="pastrami" polarity="positive" from="4" to="12" />
      <aspectTerm term="pickles" polarity="positive" from="54" to="61" />
    </aspectTerms>
  </sentence>
  <sentence id="r276">
    <text>The hot pot is for a minimum of two people.</text>
    <aspectTerms>
      <aspectTerm term="hot pot" polarity="neutral" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r172">
    <text>Chipped plates and smeared glasses are not acceptable.</text>
    <aspectTerms>
      <aspectTerm term="plates" polarity="negative" from="8" to="14" />
      <aspectTerm term="glasses" polarity="negative" from="27" to="34" />
    </aspectTerms>
  </sentence>
  <sentence id="r185">
    <text>It's a shame that such good seafood is served by such unfriendly staff.</text>
    <aspectTerms>
      <aspectTerm term="seafood" polarity="positive" from="28" to="35" />
      <aspectTerm term="staff" polarity="negative" from="65" to="70" />
    </aspectTerms>
  </sentence>
  <sentence id="r288">
    <text>The tom yum could have used some flavour, any flavour.</text>
    <aspectTerms>
      <aspectTerm term="tom yum" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r234">
    <text>We ordered nachos and quesadillas, and the latter were inedible.</text>
    <aspectTerms>
      <aspectTerm term="nachos" polarity="neutral" from="11" to="17" />
      <aspectTerm term="quesadillas" polarity="negative" from="22" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="r260">
    <text>The garden is gorgeous, but note that lunch is served indoors from October.</text>
    <aspectTerms>
      <aspectTerm term="garden" polarity="positive" from="4" to="10" />
      <aspectTerm term="lunch" polarity="neutral" from="38" to="43" />
    </aspectTerms>
  </sentence>
  <sentence id="r340">
    <text>OMG the garlic knots!!! so good</text>
    <aspectTerms>
      <aspectTerm term="garlic knots" polarity="positive" from="8" to="20" />
    </aspectTerms>
  </sentence>
  <sentence id="r108">
    <text>A thoughtful wine list full of affordable surprises.</text>
    <aspectTerms>
      <aspectTerm term="wine list" polarity="positive" from="13" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r106">
    <text>I ordered the lentil soup and a side salad.</text>
    <aspectTerms>
      <aspectTerm term="lentil soup" polarity="neutral" from="14" to="25" />
      <aspectTerm term="side salad" polarity="neutral" from="32" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="r335">
    <text>Go now, before everyone else finds out.</text>
  </sentence>
  <sentence id="r323">
    <text>The broth had a lovely depth, though the noodles were mushy and the egg was fridge-cold.</text>
    <aspectTerms>
      <aspectTerm term="broth" polarity="positive" from="4" to="9" />
      <aspectTerm term="noodles" polarity="negative" from="41" to="48" />
      <aspectTerm term="egg" polarity="negative" from="68" to="71" />
    </aspectTerms>
  </sentence>
  <sentence id="r304">
    <text>The staff wear black aprons.</text>
    <aspectTerms>
      <aspectTerm term="staff" polarity="neutral" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r27">
    <text>A delightful amuse-bouche appeared before we had even opened the menu.</text>
    <aspectTerms>
      <aspectTerm term="amuse-bouche" polarity="positive" from="13" to="25" />
      <aspectTerm term="menu" polarity="neutral" from="65" to="69" />
    </aspectTerms>
  </sentence>
  <sentence id="r247">
    <text>Really good chicken adobo at a really good price.</text>
    <aspectTerms>
      <aspectTerm term="chicken adobo" polarity="positive" from="12" to="25" />
      <aspectTerm term="price" polarity="positive" from="43" to="48" />
    </aspectTerms>
  </sentence>
  <sentence id="r69">
    <text>Overall, a pretty forgettable experience.</text>
  </sentence>
  <sentence id="r346">
    <text>The roast potatoes were hard and the gravy was thin and tasteless.</text>
    <aspectTerms>
      <aspectTerm term="roast potatoes" polarity="negative" from="4" to="18" />
      <aspectTerm term="gravy" polarity="negative" from="37" to="42" />
    </aspectTerms>
  </sentence>
  <sentence id="r270">
    <text>My sirloin was tough and badly overcooked.</text>
    <aspectTerms>
      <aspectTerm term="sirloin" polarity="negative" from="3" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r84">
    <text>A patient, funny waitress did her best to distract us from the burnt moussaka.</text>
    <aspectTerms>
      <aspectTerm term="waitress" polarity="positive" from="17" to="25" />
      <aspectTerm term="moussaka" polarity="negative" from="69" to="77" />
    </aspectTerms>
  </sentence>
  <sentence id="r308">
    <text>Not bad at all, that mushroom burger.</text>
    <aspectTerms>
      <aspectTerm term="mushroom burger" polarity="positive" from="21" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="r206">
    <text>For dessert the choice was flan or fruit.</text>
    <aspectTerms>
      <aspectTerm term="dessert" polarity="neutral" from="4" to="11" />
      <aspectTerm term="flan" polarity="neutral" from="27" to="31" />
      <aspectTerm term="fruit" polarity="neutral" from="35" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r94">
    <text>They make an excellent flat white and a very good cardamom bun.</text>
    <aspectTerms>
      <aspectTerm term="flat white" polarity="positive" from="23" to="33" />
      <aspectTerm term="cardamom bun" polarity="positive" from="50" to="62" />
    </aspectTerms>
  </sentence>
  <sentence id="r75">
    <text>The cook sneezed into his hand and carried straight on.</text>
    <aspectTerms>
      <aspectTerm term="cook" polarity="negative" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r341">
    <text>They do sell beer, but the homemade horchata is the thing to get.</text>
    <aspectTerms>
      <aspectTerm term="beer" polarity="neutral" from="13" to="17" />
      <aspectTerm term="horchata" polarity="positive" from="36" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="r190">
    <text>The momos alone justify the two-hour drive.</text>
    <aspectTerms>
      <aspectTerm term="momos" polarity="positive" from="4" to="9" />
    </aspectTerms>
  </sentence>
  <sentence id="r66">
    <text>They are closed for the whole of August.</text>
  </sentence>
  <sentence id="r89">
    <text>delivery was super fast but my pad see ew was bland and oily</text>
    <aspectTerms>
      <aspectTerm term="delivery" polarity="positive" from="0" to="8" />
      <aspectTerm term="pad see ew" polarity="negative" from="31" to="41" />
    </aspectTerms>
  </sentence>
  <sentence id="r263">
    <text>Such a pretty terrace, and the view of the hills is breathtaking.</text>
    <aspectTerms>
      <aspectTerm term="terrace" polarity="positive" from="14" to="21" />
      <aspectTerm term="view" polarity="positive" from="31" to="35" />
    </aspectTerms>
  </sentence>
  <sentence id="r161">
    <text>The halibut wasn't worth half of what they charge.</text>
    <aspectTerms>
      <aspectTerm term="halibut" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r310">
    <text>The set menu lists three courses, yet the portions were so mean that we left hungry.</text>
    <aspectTerms>
      <aspectTerm term="set menu" polarity="neutral" from="4" to="12" />
      <aspectTerm term="portions" polarity="negative" from="42" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="r37">
    <text>Thank you for making our last night in the city so special.</text>
  </sentence>
  <sentence id="r271">
    <text>The gnocchi were light as anything, but the sage butter was much too salty.</text>
    <aspectTerms>
      <aspectTerm term="gnocchi" polarity="positive" from="4" to="11" />
      <aspectTerm term="sage butter" polarity="negative" from="44" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="r211">
    <text>Awful playlist aside, the atmosphere is warm and relaxed.</text>
    <aspectTerms>
      <aspectTerm term="playlist" polarity="negative" from="6" to="14" />
      <aspectTerm term="atmosphere" polarity="positive" from="26" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="r334">
    <text>My daughter's mac and cheese was far tastier than my stringy pot roast.</text>
    <aspectTerms>
      <aspectTerm term="mac and cheese" polarity="positive" from="14" to="28" />
      <aspectTerm term="pot roast" polarity="negative" from="61" to="70" />
    </aspectTerms>
  </sentence>
  <sentence id="r203">
    <text>From our stools at the counter we watched the talented chefs at work.</text>
    <aspectTerms>
      <aspectTerm term="counter" polarity="neutral" from="23" to="30" />
      <aspectTerm term="chefs" polarity="positive" from="55" to="60" />
    </aspectTerms>
  </sentence>
  <sentence id="r176">
    <text>Each kebab comes with bulgur or chips.</text>
    <aspectTerms>
      <aspectTerm term="kebab" polarity="neutral" from="5" to="10" />
      <aspectTerm term="bulgur" polarity="neutral" from="22" to="28" />
      <aspectTerm term="chips" polarity="neutral" from="32" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="r178">
    <text>The bao used to be a treat, and now they're just dense and dull.</text>
    <aspectTerms>
      <aspectTerm term="bao" polarity="negative" from="4" to="7" />
    </aspectTerms>
  </sentence>
  <sentence id="r138">
    <text>The rendang is absolutely delicious.</text>
    <aspectTerms>
      <aspectTerm term="rendang" polarity="positive" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r135">
    <text>The prices have doubled and the portions have shrunk.</text>
    <aspectTerms>
      <aspectTerm term="prices" polarity="negative" from="4" to="10" />
      <aspectTerm term="portions" polarity="negative" from="32" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r14">
    <text>awful waffles, raw inside and burnt outside</text>
    <aspectTerms>
      <aspectTerm term="waffles" polarity="negative" from="6" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r348">
    <text>I have no idea how they stay in business.</text>
  </sentence>
  <sentence id="r3">
    <text>The suya was spicy, smoky and totally delicious.</text>
    <aspectTerms>
      <aspectTerm term="suya" polarity="positive" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r152">
    <text>Although the patio is as pretty as it is draughty, the mussels are excellent, which is more than I can say for the limp frites.</text>
    <aspectTerms>
      <aspectTerm term="patio" polarity="conflict" from="13" to="18" />
      <aspectTerm term="mussels" polarity="positive" from="55" to="62" />
      <aspectTerm term="frites" polarity="negative" from="120" to="126" />
    </aspectTerms>
  </sentence>
  <sentence id="r102">
    <text>The lemonade was flat and sickly sweet.</text>
    <aspectTerms>
      <aspectTerm term="lemonade" polarity="negative" from="4" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="r229">
    <text>Our waiter spent more time with his phone than with us.</text>
    <aspectTerms>
      <aspectTerm term="waiter" polarity="negative" from="4" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r55">
    <text>I love the quirky artwork and the cosy upstairs room.</text>
    <aspectTerms>
      <aspectTerm term="artwork" polarity="positive" from="18" to="25" />
      <aspectTerm term="upstairs room" polarity="positive" from="39" to="52" />
    </aspectTerms>
  </sentence>
  <sentence id="r23">
    <text>Next time I might try the quail.</text>
    <aspectTerms>
      <aspectTerm term="quail" polarity="neutral" from="26" to="31" />
    </aspectTerms>
  </sentence>
  <sentence id="r130">
    <text>I ordered the trout, but our clueless waiter wrote down something else entirely.</text>
    <aspectTerms>
      <aspectTerm term="trout" polarity="neutral" from="14" to="19" />
      <aspectTerm term="waiter" polarity="negative" from="38" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="r191">
    <text>The salad bar never disappoints.</text>
    <aspectTerms>
      <aspectTerm term="salad bar" polarity="positive" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r103">
    <text>According to the blackboard, the beef comes from a farm in the next valley.</text>
    <aspectTerms>
      <aspectTerm term="beef" polarity="neutral" from="33" to="37" />
    </aspectTerms>
  </sentence>
  <sentence id="r226">
    <text>The açaí bowl was fresh and not too sweet, exactly how I like it.</text>
    <aspectTerms>
      <aspectTerm term="açaí bowl" polarity="positive" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r104">
    <text>Outrageous prices for what is admittedly very fine sushi.</text>
    <aspectTerms>
      <aspectTerm term="prices" polarity="negative" from="11" to="17" />
      <aspectTerm term="sushi" polarity="positive" from="51" to="56" />
    </aspectTerms>
  </sentence>
  <sentence id="r83">
    <text>The bartender ignored us and flirted with his friends.</text>
    <aspectTerms>
      <aspectTerm term="bartender" polarity="negative" from="4" to="13" />
    </aspectTerms>
  </sentence>
  <sentence id="r319">
    <text>The hostess was rude to my elderly aunt.</text>
    <aspectTerms>
      <aspectTerm term="hostess" polarity="negative" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r93">
    <text>You really can't go wrong with the roast duck.</text>
    <aspectTerms>
      <aspectTerm term="roast duck" polarity="positive" from="35" to="45" />
    </aspectTerms>
  </sentence>
  <sentence id="r81">
    <text>Such an elegant interior, and yet such careless cooking.</text>
    <aspectTerms>
      <aspectTerm term="interior" polarity="positive" from="16" to="24" />
      <aspectTerm term="cooking" polarity="negative" from="48" to="55" />
    </aspectTerms>
  </sentence>
  <sentence id="r126">
    <text>Our waiter was a gem; the goulash was a disaster.</text>
    <aspectTerms>
      <aspectTerm term="waiter" polarity="positive" from="4" to="10" />
      <aspectTerm term="goulash" polarity="negative" from="26" to="33" />
    </aspectTerms>
  </sentence>
  <sentence id="r59">
    <text>I picked up two sandwiches on my way to the station.</text>
    <aspectTerms>
      <aspectTerm term="sandwiches" polarity="neutral" from="16" to="26" />
    </aspectTerms>
  </sentence>
  <sentence id="r192">
    <text>The chef moved here from the coast last spring.</text>
    <aspectTerms>
      <aspectTerm term="chef" polarity="neutral" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r339">
    <text>We were seated on the patio at about seven.</text>
    <aspectTerms>
      <aspectTerm term="patio" polarity="neutral" from="22" to="27" />
    </aspectTerms>
  </sentence>
  <sentence id="r357">
    <text>Their gluten-free menu is the most imaginative I've come across.</text>
    <aspectTerms>
      <aspectTerm term="gluten-free menu" polarity="positive" from="6" to="22" />
    </aspectTerms>
  </sentence>
  <sentence id="r79">
    <text>The baklava was heavenly and the mint tea was stewed and bitter, but we never got round to the halva.</text>
    <aspectTerms>
      <aspectTerm term="baklava" polarity="positive" from="4" to="11" />
      <aspectTerm term="mint tea" polarity="negative" from="33" to="41" />
      <aspectTerm term="halva" polarity="neutral" from="95" to="100" />
    </aspectTerms>
  </sentence>
  <sentence id="r337">
    <text>Spotless restrooms, which I always take as a good sign.</text>
    <aspectTerms>
      <aspectTerm term="restrooms" polarity="positive" from="9" to="18" />
    </aspectTerms>
  </sentence>
  <sentence id="r61">
    <text>Stale tortilla chips are put out as soon as you order a drink.</text>
    <aspectTerms>
      <aspectTerm term="tortilla chips" polarity="negative" from="6" to="20" />
      <aspectTerm term="drink" polarity="neutral" from="56" to="61" />
    </aspectTerms>
  </sentence>
  <sentence id="r254">
    <text>Not a fan of the kimchi pancake, but the short ribs were outstanding.</text>
    <aspectTerms>
      <aspectTerm term="kimchi pancake" polarity="negative" from="17" to="31" />
      <aspectTerm term="short ribs" polarity="positive" from="41" to="51" />
    </aspectTerms>
  </sentence>
  <sentence id="r252">
    <text>The menu is written in Portuguese and English.</text>
    <aspectTerms>
      <aspectTerm term="menu" polarity="neutral" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r274">
    <text>The number 14 bus stops right outside.</text>
  </sentence>
  <sentence id="r39">
    <text>The tasting menu runs to seven courses and takes roughly two hours.</text>
    <aspectTerms>
      <aspectTerm term="tasting menu" polarity="neutral" from="4" to="16" />
    </aspectTerms>
  </sentence>
  <sentence id="r232">
    <text>The salmon was overcooked, yet the fennel salad beside it was crisp and delightful.</text>
    <aspectTerms>
      <aspectTerm term="salmon" polarity="negative" from="4" to="10" />
      <aspectTerm term="fennel salad" polarity="positive" from="35" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="r343">
    <text>Well, that was a letdown.</text>
  </sentence>
  <sentence id="r331">
    <text>Our bartender was brilliant; the doorman, however, treated us like shoplifters.</text>
    <aspectTerms>
      <aspectTerm term="bartender" polarity="positive" from="4" to="13" />
      <aspectTerm term="doorman" polarity="negative" from="33" to="40" />
    </aspectTerms>
  </sentence>
  <sentence id="r13">
    <text>I expected more from the duck, but the cherry tart was a happy surprise.</text>
    <aspectTerms>
      <aspectTerm term="duck" polarity="negative" from="25" to="29" />
      <aspectTerm term="cherry tart" polarity="positive" from="39" to="50" />
    </aspectTerms>
  </sentence>
  <sentence id="r239">
    <text>i dont get the hype honestly</text>
  </sentence>
  <sentence id="r243">
    <text>Highly recommended to anyone passing through.</text>
  </sentence>
  <sentence id="r196">
    <text>I found a hair baked into my calzone.</text>
    <aspectTerms>
      <aspectTerm term="calzone" polarity="negative" from="29" to="36" />
    </aspectTerms>
  </sentence>
  <sentence id="r28">
    <text>Mediocre food in a pretentious setting.</text>
    <aspectTerms>
      <aspectTerm term="food" polarity="negative" from="9" to="13" />
      <aspectTerm term="setting" polarity="negative" from="31" to="38" />
    </aspectTerms>
  </sentence>
  <sentence id="r212">
    <text>Their wine is sold by the glass or the bottle.</text>
    <aspectTerms>
      <aspectTerm term="wine" polarity="neutral" from="6" to="10" />
    </aspectTerms>
  </sentence>
  <sentence id="r128">
    <text>Our food arrived piping hot and full of flavour.</text>
    <aspectTerms>
      <aspectTerm term="food" polarity="positive" from="4" to="8" />
    </aspectTerms>
  </sentence>
  <sentence id="r258">
    <text>The pianist was wonderful and played at just the right volume.</text>
    <aspectTerms>
      <aspectTerm term="pianist" polarity="positive" from="4" to="11" />
    </aspectTerms>
  </sentence>
  <sentence id="r115">
    <text>Nobody in the county fries a better doughnut.</text>
    <aspectTerms>
      <aspectTerm term="doughnut" polarity="positive" from="36" to="44" />
    </aspectTerms>
  </sentence>
  <sentence id="r2">
    <text>Their pistachio gelato is unbelievably good, in a cup or a cone.</text>
    <aspectTerms>
      <aspectTerm term="pistachio gelato" polarity="positive" from="6" to="22" />
      <aspectTerm term="cone" polarity="neutral" from="59" to="63" />
    </aspectTerms>
  </sentence>
  <sentence id="r290">
    <text>The dining room is beautiful in the late afternoon, when the sun comes in low and turns everything gold.</text>
    <aspectTerms>
      <aspectTerm term="dining room" polarity="positive" from="4" to="15" />
    </aspectTerms>
  </sentence>
  <sentence id="r325">
    <text>I was afraid the venison would be tough, and it was anything but.</text>
    <aspectTerms>
      <aspectTerm term="venison" polarity="positive" from="17" to="24" />
    </aspectTerms>
  </sentence>
  <sentence id="r312">
    <text>I was impressed by the elegant presentation and the quality of the ingredients.</text>
    <aspectTerms>
      <aspectTerm term="presentation" polarity="positive" from="31" to="43" />
      <aspectTerm term="ingredients" polarity="positive" from="67" to="78" />
    </aspectTerms>
  </sentence>
  <sentence id="r71">
    <text>Every pastry in that cabinet is a small work of art.</text>
    <aspectTerms>
      <aspectTerm term="pastry" polarity="positive" from="6" to="12" />
    </aspectTerms>
  </sentence>
  <sentence id="r25">
    <text>I went for brunch on sunday and the noise level was unbearable</text>
    <aspectTerms>
      <aspectTerm term="brunch" polarity="neutral" from="11" to="17" />
      <aspectTerm term="noise level" polarity="negative" from="36" to="47" />
    </aspectTerms>
  </sentence>
  <sentence id="r265">
    <text>What a wonderful evening we had!</text>
  </sentence>
  <sentence id="r222">
    <text>The waitress rolled her eyes at me, though I had only asked whether the stew contained nuts.</text>
    <aspectTerms>
      <aspectTerm term="waitress" polarity="negative" from="4" to="12" />
      <aspectTerm term="stew" polarity="neutral" from="72" to="76" />
    </aspectTerms>
  </sentence>
  <sentence id="r257">
    <text>Pros: cheap beer, great wings. Cons: deafening televisions.</text>
    <aspectTerms>
      <aspectTerm term="beer" polarity="positive" from="12" to="16" />
      <aspectTerm term="wings" polarity="positive" from="24" to="29" />
      <aspectTerm term="televisions" polarity="negative" from="47" to="58" />
    </aspectTerms>
  </sentence>
</sentences>
