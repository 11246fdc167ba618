<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Reviews>
    <Review rid="fr_test_1">
        <sentences>
            <sentence id="fr_test_1:0">
                <text>Le pot-au-feu du jeudi est savoureux et ne coûte presque rien.</text>
                <Opinions>
                    <Opinion target="pot-au-feu" category="FOOD#QUALITY" polarity="positive" from="3" to="13"/>
                    <Opinion target="pot-au-feu" category="FOOD#PRICES" polarity="positive" from="3" to="13"/>
                </Opinions>
            </sentence>
            <sentence id="fr_test_1:1">
                <text>Les néons donnaient à notre anniversaire un air de garage.</text>
                <Opinions>
                    <Opinion target="néons" category="AMBIENCE#GENERAL" polarity="negative" from="4" to="9"/>
                </Opinions>
            </sentence>
            <sentence id="fr_test_1:2">
                <text>Je n'y emmènerai plus jamais mes collègues du lycée.</text>
                <Opinions>
                    <Opinion target="NULL" category="RESTAURANT#GENERAL" polarity="negative" from="0" to="0"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
    <Review rid="fr_test_2">
        <sentences>
            <sentence id="fr_test_2:0">
                <text>Nous avions garé les vélos devant l'ancienne écluse.</text>
                <Opinions/>
            </sentence>
            <sentence id="fr_test_2:1">
                <text>La sommelière était adorable, mais les ris de veau étaient brûlés.</text>
                <Opinions>
                    <Opinion target="sommelière" category="SERVICE#GENERAL" polarity="positive" from="3" to="13"/>
                    <Opinion target="ris de veau" category="FOOD#QUALITY" polarity="negative" from="39" to="50"/>
                </Opinions>
            </sentence>
            <sentence id="fr_test_2:2">
                <text>La tisane de verveine nous a paru ordinaire, sans plus.</text>
                <Opinions>
                    <Opinion target="tisane de verveine" category="DRINKS#QUALITY" polarity="neutral" from="3" to="21"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
</Reviews>
