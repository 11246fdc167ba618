<?xml version="1.0" encoding="utf-8"?>
<sentences>
	<sentence>
		<text>The waiter spilled gravy down my sleeve and never said sorry.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="waiter" to="10"/>
			<aspectTerm from="19" polarity="neutral" term="gravy" to="24"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>We only stopped for coffee, but the plum dumplings turned out to be exquisite.</text>
		<aspectTerms>
			<aspectTerm from="20" polarity="neutral" term="coffee" to="26"/>
			<aspectTerm from="36" polarity="positive" term="plum dumplings" to="50"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Silky hummus deserves better than this stale pita.</text>
		<aspectTerms>
			<aspectTerm from="6" polarity="positive" term="hummus" to="12"/>
			<aspectTerm from="45" polarity="negative" term="pita" to="49"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>They serve supper in the cellar, where the atmosphere is wonderfully snug.</text>
		<aspectTerms>
			<aspectTerm from="11" polarity="neutral" term="supper" to="17"/>
			<aspectTerm from="25" polarity="neutral" term="cellar" to="31"/>
			<aspectTerm from="43" polarity="positive" term="atmosphere" to="53"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The steak was all gristle, and the manager was decent enough to take it off the check at once.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="steak" to="9"/>
			<aspectTerm from="35" polarity="positive" term="manager" to="42"/>
			<aspectTerm from="80" polarity="neutral" term="check" to="85"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>I asked for ketchup to hide the taste of the rancid fries.</text>
		<aspectTerms>
			<aspectTerm from="12" polarity="neutral" term="ketchup" to="19"/>
			<aspectTerm from="52" polarity="negative" term="fries" to="57"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The biryani, which arrives with a bowl of yoghurt, is beautifully spiced.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="positive" term="biryani" to="11"/>
			<aspectTerm from="42" polarity="neutral" term="yoghurt" to="49"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Those cramped seats are a trial, though the jazz trio is a treat.</text>
		<aspectTerms>
			<aspectTerm from="14" polarity="negative" term="seats" to="19"/>
			<aspectTerm from="44" polarity="positive" term="jazz trio" to="53"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Before the appetizers arrived, our thoughtful waitress had already found crayons for the twins.</text>
		<aspectTerms>
			<aspectTerm from="11" polarity="neutral" term="appetizers" to="21"/>
			<aspectTerm from="46" polarity="positive" term="waitress" to="54"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>My sister had the bream and I regretted my leathery pork belly.</text>
		<aspectTerms>
			<aspectTerm from="18" polarity="neutral" term="bream" to="23"/>
			<aspectTerm from="52" polarity="negative" term="pork belly" to="62"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>The cocktails cost a fortune, so have water and spend the money on the splendid crab cakes.</text>
		<aspectTerms>
			<aspectTerm from="4" polarity="negative" term="cocktails" to="13"/>
			<aspectTerm from="38" polarity="neutral" term="water" to="43"/>
			<aspectTerm from="80" polarity="positive" term="crab cakes" to="90"/>
		</aspectTerms>
	</sentence>
	<sentence>
		<text>Half the buffet is given over to puddings, and every one I tried was lovely.</text>
		<aspectTerms>
			<aspectTerm from="9" polarity="neutral" term="buffet" to="15"/>
			<aspectTerm from="33" polarity="positive" term="puddings" to="41"/>
		</aspectTerms>
	</sentence>
</sentences>
