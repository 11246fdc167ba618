<?xml version="1.0" encoding="utf-8"?>
<sentences>
	<sentence>
		<text>We were halfway through the soup when the waiter snatched the bowls away.</text>
		<aspectTerms>
			<aspectTerm from="28" polarity="neutral" term="soup" to="32"/>
			<aspectTerm from="42" polarity="negative" term="waiter" to="48"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The menu runs to four pages, but the lamb shank is the one thing you will dream about afterwards.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="neutral" term="menu" to="8"/>
			<aspectTerm from="37" polarity="positive" term="lamb shank" to="47"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>I had a cider at the bar while a very gracious hostess hunted for my lost scarf.</text>
		<aspectTerms>
			<aspectTerm from="8" polarity="neutral" term="cider" to="13"/>
			<aspectTerm from="21" polarity="neutral" term="bar" to="24"/>
			<aspectTerm from="47" polarity="positive" term="hostess" to="54"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Our server forgot the bread twice, although the clam stew put us back in a good mood.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="server" to="10"/>
			<aspectTerm from="22" polarity="neutral" term="bread" to="27"/>
			<aspectTerm from="48" polarity="positive" term="clam stew" to="57"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>For lunch they do a wonderfully crisp schnitzel.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="neutral" term="lunch" to="9"/>
			<aspectTerm from="38" polarity="positive" term="schnitzel" to="47"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The dumplings were juicy and delicate, which made the sour-faced cashier easier to bear.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="dumplings" to="13"/>
			<aspectTerm from="65" polarity="negative" term="cashier" to="72"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>When I asked what was in the dressing, the waitress sighed and walked off.</text>
		<aspectTerms>
			<aspectTerm from="29" polarity="neutral" term="dressing" to="37"/>
			<aspectTerm from="43" polarity="negative" term="waitress" to="51"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>You order at the counter and a few minutes later they bring out the most fragrant pho on this side of the river.</text>
		<aspectTerms>
			<aspectTerm from="17" polarity="neutral" term="counter" to="24"/>
			<aspectTerm from="82" polarity="positive" term="pho" to="85"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The risotto was gluey, so I filled up on my husband's olives.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="risotto" to="11"/>
			<aspectTerm from="54" polarity="neutral" term="olives" to="60"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>A charming courtyard cannot rescue paella this dry.</text>
		<aspectTerms>
			<aspectTerm from="11" polarity="positive" term="courtyard" to="20"/>
			<aspectTerm from="35" polarity="negative" term="paella" to="41"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>After dessert the owner kindly drove my grandparents home through the snow.</text>
		<aspectTerms>
			<aspectTerm from="6" polarity="neutral" term="dessert" to="13"/>
			<aspectTerm from="18" polarity="positive" term="owner" to="23"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The trout comes with new potatoes and a gorgeous sorrel sauce.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="neutral" term="trout" to="9"/>
			<aspectTerm from="21" polarity="neutral" term="new potatoes" to="33"/>
			<aspectTerm from="49" polarity="positive" term="sorrel sauce" to="61"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>They lost our booking, then squeezed us in and served a flawless beef pie.</text>
		<aspectTerms>
			<aspectTerm from="14" polarity="negative" term="booking" to="21"/>
			<aspectTerm from="65" polarity="positive" term="beef pie" to="73"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Between the starters and the mains the music got so loud that we gave up talking.</text>
		<aspectTerms>
			<aspectTerm from="12" polarity="neutral" term="starters" to="20"/>
			<aspectTerm from="29" polarity="neutral" term="mains" to="34"/>
			<aspectTerm from="39" polarity="negative" term="music" to="44"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>My friend stuck to tea while I worked through a glorious almond tart.</text>
		<aspectTerms>
			<aspectTerm from="19" polarity="neutral" term="tea" to="22"/>
			<aspectTerm from="57" polarity="positive" term="almond tart" to="68"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The portions are tiny, however clever the cooking may be.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="portions" to="12"/>
			<aspectTerm from="42" polarity="positive" term="cooking" to="49"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>We sat by the window and shared a flatbread that tasted of nothing but soot.</text>
		<aspectTerms>
			<aspectTerm from="14" polarity="neutral" term="window" to="20"/>
			<aspectTerm from="34" polarity="negative" term="flatbread" to="43"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The sommelier found us a real bargain to drink with the partridge.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="sommelier" to="13"/>
			<aspectTerm from="56" polarity="neutral" term="partridge" to="65"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>I could not finish the greasy falafel, though the pickled turnips tucked into the wrap were terrific.</text>
		<aspectTerms>
			<aspectTerm from="30" polarity="negative" term="falafel" to="37"/>
			<aspectTerm from="50" polarity="positive" term="pickled turnips" to="65"/>
			<aspectTerm from="82" polarity="neutral" term="wrap" to="86"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>It took three requests to get the bill out of our daydreaming waiter.</text>
		<aspectTerms>
			<aspectTerm from="34" polarity="neutral" term="bill" to="38"/>
			<aspectTerm from="62" polarity="negative" term="waiter" to="68"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The ramen is rich and comforting enough to make you forget the wobbly stools.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="ramen" to="9"/>
			<aspectTerm from="70" polarity="negative" term="stools" to="76"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>On Mondays the kitchen closes at nine, so come early for the superb fish curry.</text>
		<aspectTerms>
			<aspectTerm from="15" polarity="neutral" term="kitchen" to="22"/>
			<aspectTerm from="68" polarity="positive" term="fish curry" to="78"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The manager argued with us about a salad we had never ordered.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="manager" to="11"/>
			<aspectTerm from="35" polarity="neutral" term="salad" to="40"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Ask for the chilli oil on the side, because the wontons are perfect as they are.</text>
		<aspectTerms>
			<aspectTerm from="12" polarity="neutral" term="chilli oil" to="22"/>
			<aspectTerm from="48" polarity="positive" term="wontons" to="55"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Our table was sticky and jammed against a door, but the staff were sweethearts all through dinner.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="table" to="9"/>
			<aspectTerm from="56" polarity="positive" term="staff" to="61"/>
			<aspectTerm from="91" polarity="neutral" term="dinner" to="97"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The coffee that followed our omelettes was thin and burnt.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="coffee" to="10"/>
			<aspectTerm from="29" polarity="neutral" term="omelettes" to="38"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>They have swapped the booths for benches, and happily the brisket is as tender as ever.</text>
		<aspectTerms>
			<aspectTerm from="22" polarity="neutral" term="booths" to="28"/>
			<aspectTerm from="33" polarity="neutral" term="benches" to="40"/>
			<aspectTerm from="58" polarity="positive" term="brisket" to="65"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Lovely lighting, shocking prices.</text>
		<aspectTerms>
			<aspectTerm from="7" polarity="positive" term="lighting" to="15"/>
			<aspectTerm from="26" polarity="negative" term="prices" to="32"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>While the children ate pasta, we enjoyed some beautifully charred octopus.</text>
		<aspectTerms>
			<aspectTerm from="23" polarity="neutral" term="pasta" to="28"/>
			<aspectTerm from="66" polarity="positive" term="octopus" to="73"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The bartender had to look up how to make a gimlet and still got it wrong.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="bartender" to="13"/>
			<aspectTerm from="43" polarity="neutral" term="gimlet" to="49"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>I went in for a sandwich and came out raving about the lemon cake.</text>
		<aspectTerms>
			<aspectTerm from="16" polarity="neutral" term="sandwich" to="24"/>
			<aspectTerm from="55" polarity="positive" term="lemon cake" to="65"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The crust was light and blistered, but the mushrooms on top were slimy.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="crust" to="9"/>
			<aspectTerm from="43" polarity="negative" term="mushrooms" to="52"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Nobody touched the rice, since the aubergine was too good to leave room for it.</text>
		<aspectTerms>
			<aspectTerm from="19" polarity="neutral" term="rice" to="23"/>
			<aspectTerm from="35" polarity="positive" term="aubergine" to="44"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The queue for brunch is miserable in winter, even with those heavenly crumpets at the end of it.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="queue" to="9"/>
			<aspectTerm from="14" polarity="neutral" term="brunch" to="20"/>
			<aspectTerm from="70" polarity="positive" term="crumpets" to="78"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Our waitress explained every one of the specials with real enthusiasm.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="waitress" to="12"/>
			<aspectTerm from="40" polarity="neutral" term="specials" to="48"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>There was grit in the scallops that I picked from the set menu.</text>
		<aspectTerms>
			<aspectTerm from="22" polarity="negative" term="scallops" to="30"/>
			<aspectTerm from="54" polarity="neutral" term="set menu" to="62"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The chef came out at about ten, just as we were scraping up the last of a sublime custard.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="neutral" term="chef" to="8"/>
			<aspectTerm from="82" polarity="positive" term="custard" to="89"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>I like the cosy dining room far more than the watery chowder they serve in it.</text>
		<aspectTerms>
			<aspectTerm from="16" polarity="positive" term="dining room" to="27"/>
			<aspectTerm from="53" polarity="negative" term="chowder" to="60"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>We had beers on the deck and a plate of horribly soggy calamari.</text>
		<aspectTerms>
			<aspectTerm from="7" polarity="neutral" term="beers" to="12"/>
			<aspectTerm from="20" polarity="neutral" term="deck" to="24"/>
			<aspectTerm from="55" polarity="negative" term="calamari" to="63"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The tamales reached us hot and delicious despite a hopelessly lost delivery driver.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="tamales" to="11"/>
			<aspectTerm from="67" polarity="negative" term="delivery driver" to="82"/>
		</aspectTerms>
	</sentence>
</sentences>
