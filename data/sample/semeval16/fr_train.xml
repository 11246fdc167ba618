<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Reviews>
    <Review rid="fr_train_1">
        <sentences>
            <sentence id="fr_train_1:0">
                <text>La tarte aux mirabelles était fondante et encore tiède.</text>
                <Opinions>
                    <Opinion target="tarte aux mirabelles" category="FOOD#QUALITY" polarity="positive" from="3" to="23"/>
                </Opinions>
            </sentence>
            <sentence id="fr_train_1:1">
                <text>Le serveur a soupiré quand ma tante a demandé du pain.</text>
                <Opinions>
                    <Opinion target="serveur" category="SERVICE#GENERAL" polarity="negative" from="3" to="10"/>
                </Opinions>
            </sentence>
            <sentence id="fr_train_1:2">
                <text>Nous reviendrons avec joie dès la fin des vendanges.</text>
                <Opinions>
                    <Opinion target="NULL" category="RESTAURANT#GENERAL" polarity="positive" from="0" to="0"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
    <Review rid="fr_train_2">
        <sentences>
            <sentence id="fr_train_2:0">
                <text>Le homard au beurre d'algues est divin, mais hors de prix.</text>
                <Opinions>
                    <Opinion target="homard" category="FOOD#QUALITY" polarity="positive" from="3" to="9"/>
                    <Opinion target="homard" category="FOOD#PRICES" polarity="negative" from="3" to="9"/>
                </Opinions>
            </sentence>
            <sentence id="fr_train_2:1">
                <text>Nous étions cinq après une répétition de la fanfare.</text>
                <Opinions/>
            </sentence>
            <sentence id="fr_train_2:2">
                <text>La véranda sous la glycine est ravissante, mais le cidre était éventé.</text>
                <Opinions>
                    <Opinion target="véranda" category="AMBIENCE#GENERAL" polarity="positive" from="3" to="10"/>
                    <Opinion target="cidre" category="DRINKS#QUALITY" polarity="negative" from="51" to="56"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
    <Review rid="fr_train_3">
        <sentences>
            <sentence id="fr_train_3:0">
                <text>On nous a oubliés une heure derrière le portemanteau.</text>
                <Opinions>
                    <Opinion target="NULL" category="SERVICE#GENERAL" polarity="negative" from="0" to="0"/>
                </Opinions>
            </sentence>
            <sentence id="fr_train_3:1">
                <text>Le velouté de panais n'était ni bon ni mauvais.</text>
                <Opinions>
                    <Opinion target="velouté de panais" category="FOOD#QUALITY" polarity="neutral" from="3" to="20"/>
                </Opinions>
            </sentence>
            <sentence id="fr_train_3:2">
                <text>La patronne a gentiment fait sécher nos manteaux trempés.</text>
                <Opinions>
                    <Opinion target="patronne" category="SERVICE#GENERAL" polarity="positive" from="3" to="11"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
    <Review rid="fr_train_4">
        <sentences>
            <sentence id="fr_train_4:0">
                <text>Les quenelles et le gratin baignaient dans une eau tiédasse.</text>
                <Opinions>
                    <Opinion target="quenelles" category="FOOD#QUALITY" polarity="negative" from="4" to="13"/>
                    <Opinion target="gratin" category="FOOD#QUALITY" polarity="negative" from="20" to="26"/>
                </Opinions>
            </sentence>
            <sentence id="fr_train_4:1">
                <text>Leur carte des bières regorge de trouvailles des fermes voisines.</text>
                <Opinions>
                    <Opinion target="carte des bières" category="DRINKS#STYLE_OPTIONS" polarity="positive" from="5" to="21"/>
                </Opinions>
            </sentence>
            <sentence id="fr_train_4:2">
                <text>La salle du fond sentait la serpillière mouillée.</text>
                <Opinions>
                    <Opinion target="salle" category="AMBIENCE#GENERAL" polarity="negative" from="3" to="8"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
</Reviews>
