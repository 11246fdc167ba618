<?xml version="1.0" encoding="utf-8"?>
<sentences>
	<sentence>
		<text>The host looked straight past us, so we fetched our own menus.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="host" to="8"/>
			<aspectTerm from="56" polarity="neutral" term="menus" to="61"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>With the pork chop you get a spoonful of marvellous apple relish.</text>
		<aspectTerms>
			<aspectTerm from="9" polarity="neutral" term="pork chop" to="18"/>
			<aspectTerm from="52" polarity="positive" term="apple relish" to="64"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The oysters were sparklingly fresh, yet the service moved at a crawl.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="oysters" to="11"/>
			<aspectTerm from="44" polarity="negative" term="service" to="51"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>I ordered lemonade to wash down a badly oversalted pretzel.</text>
		<aspectTerms>
			<aspectTerm from="10" polarity="neutral" term="lemonade" to="18"/>
			<aspectTerm from="51" polarity="negative" term="pretzel" to="58"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>At breakfast the staff are cheerful even when the toast is charcoal.</text>
		<aspectTerms>
			<aspectTerm from="3" polarity="neutral" term="breakfast" to="12"/>
			<aspectTerm from="17" polarity="positive" term="staff" to="22"/>
			<aspectTerm from="50" polarity="negative" term="toast" to="55"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>My uncle chose the veal, and I had a truly memorable onion tart.</text>
		<aspectTerms>
			<aspectTerm from="19" polarity="neutral" term="veal" to="23"/>
			<aspectTerm from="53" polarity="positive" term="onion tart" to="63"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The decor is dreary, but one bite of the jerk chicken and you stop noticing.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="decor" to="9"/>
			<aspectTerm from="41" polarity="positive" term="jerk chicken" to="53"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Our server spotted the walnuts in time and saved me from an allergic reaction.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="server" to="10"/>
			<aspectTerm from="23" polarity="neutral" term="walnuts" to="30"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The noodles had congealed long before the drinks came.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="noodles" to="11"/>
			<aspectTerm from="42" polarity="neutral" term="drinks" to="48"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Past the bar and down some steps is a delightful little garden.</text>
		<aspectTerms>
			<aspectTerm from="9" polarity="neutral" term="bar" to="12"/>
			<aspectTerm from="56" polarity="positive" term="garden" to="62"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Both the tacos and the burritos come drowned in a sickly salsa.</text>
		<aspectTerms>
			<aspectTerm from="9" polarity="neutral" term="tacos" to="14"/>
			<aspectTerm from="23" polarity="neutral" term="burritos" to="31"/>
			<aspectTerm from="57" polarity="negative" term="salsa" to="62"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The cheese board was generous and well chosen, unlike the stingy wine list.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="cheese board" to="16"/>
			<aspectTerm from="65" polarity="negative" term="wine list" to="74"/>
		</aspectTerms>
	</sentence>
</sentences>
