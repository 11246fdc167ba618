<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Reviews>
    <Review rid="es_test_1">
        <sentences>
            <sentence id="es_test_1:0">
                <text>El arroz con conejo es sabrosísimo y además sale barato.</text>
                <Opinions>
                    <Opinion target="arroz con conejo" category="FOOD#QUALITY" polarity="positive" from="3" to="19"/>
                    <Opinion target="arroz con conejo" category="FOOD#PRICES" polarity="positive" from="3" to="19"/>
                </Opinions>
            </sentence>
            <sentence id="es_test_1:1">
                <text>La música nos impidió oír el brindis de mi cuñado.</text>
                <Opinions>
                    <Opinion target="música" category="AMBIENCE#GENERAL" polarity="negative" from="3" to="9"/>
                </Opinions>
            </sentence>
            <sentence id="es_test_1:2">
                <text>No pienso llevar allí a mis suegros nunca más.</text>
                <Opinions>
                    <Opinion target="NULL" category="RESTAURANT#GENERAL" polarity="negative" from="0" to="0"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
    <Review rid="es_test_2">
        <sentences>
            <sentence id="es_test_2:0">
                <text>Habíamos reservado para siete después de la regata.</text>
                <Opinions/>
            </sentence>
            <sentence id="es_test_2:1">
                <text>La camarera fue un encanto, pero las torrijas estaban quemadas.</text>
                <Opinions>
                    <Opinion target="camarera" category="SERVICE#GENERAL" polarity="positive" from="3" to="11"/>
                    <Opinion target="torrijas" category="FOOD#QUALITY" polarity="negative" from="37" to="45"/>
                </Opinions>
            </sentence>
            <sentence id="es_test_2:2">
                <text>El café de puchero nos pareció normal, sin más.</text>
                <Opinions>
                    <Opinion target="café de puchero" category="DRINKS#QUALITY" polarity="neutral" from="3" to="18"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
</Reviews>
