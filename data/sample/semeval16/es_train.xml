<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Reviews>
    <Review rid="es_train_1">
        <sentences>
            <sentence id="es_train_1:0">
                <text>Las croquetas de boletus llegaron cremosas y recién hechas.</text>
                <Opinions>
                    <Opinion target="croquetas de boletus" category="FOOD#QUALITY" polarity="positive" from="4" to="24"/>
                </Opinions>
            </sentence>
            <sentence id="es_train_1:1">
                <text>El camarero se olvidó dos veces de la trona del niño.</text>
                <Opinions>
                    <Opinion target="camarero" category="SERVICE#GENERAL" polarity="negative" from="3" to="11"/>
                </Opinions>
            </sentence>
            <sentence id="es_train_1:2">
                <text>Volveremos sin dudarlo cuando mi abuela cumpla noventa años.</text>
                <Opinions>
                    <Opinion target="NULL" category="RESTAURANT#GENERAL" polarity="positive" from="0" to="0"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
    <Review rid="es_train_2">
        <sentences>
            <sentence id="es_train_2:0">
                <text>El rodaballo a la brasa estaba exquisito, pero cuesta un disparate.</text>
                <Opinions>
                    <Opinion target="rodaballo" category="FOOD#QUALITY" polarity="positive" from="3" to="12"/>
                    <Opinion target="rodaballo" category="FOOD#PRICES" polarity="negative" from="3" to="12"/>
                </Opinions>
            </sentence>
            <sentence id="es_train_2:1">
                <text>Fuimos un martes al salir del ensayo del coro.</text>
                <Opinions/>
            </sentence>
            <sentence id="es_train_2:2">
                <text>El patio de los limoneros es precioso, aunque la sangría sabía a jarabe.</text>
                <Opinions>
                    <Opinion target="patio" category="AMBIENCE#GENERAL" polarity="positive" from="3" to="8"/>
                    <Opinion target="sangría" category="DRINKS#QUALITY" polarity="negative" from="49" to="56"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
    <Review rid="es_train_3">
        <sentences>
            <sentence id="es_train_3:0">
                <text>Nos tuvieron cincuenta minutos de pie junto al perchero.</text>
                <Opinions>
                    <Opinion target="NULL" category="SERVICE#GENERAL" polarity="negative" from="0" to="0"/>
                </Opinions>
            </sentence>
            <sentence id="es_train_3:1">
                <text>La sopa de ajo no estaba ni buena ni mala.</text>
                <Opinions>
                    <Opinion target="sopa de ajo" category="FOOD#QUALITY" polarity="neutral" from="3" to="14"/>
                </Opinions>
            </sentence>
            <sentence id="es_train_3:2">
                <text>La dueña nos explicó cada queso con muchísimo cariño.</text>
                <Opinions>
                    <Opinion target="dueña" category="SERVICE#GENERAL" polarity="positive" from="3" to="8"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
    <Review rid="es_train_4">
        <sentences>
            <sentence id="es_train_4:0">
                <text>Las alcachofas y el pulpo venían duros como una suela.</text>
                <Opinions>
                    <Opinion target="alcachofas" category="FOOD#QUALITY" polarity="negative" from="4" to="14"/>
                    <Opinion target="pulpo" category="FOOD#QUALITY" polarity="negative" from="20" to="25"/>
                </Opinions>
            </sentence>
            <sentence id="es_train_4:1">
                <text>Su carta de vinos tiene joyas de bodegas diminutas.</text>
                <Opinions>
                    <Opinion target="carta de vinos" category="DRINKS#STYLE_OPTIONS" polarity="positive" from="3" to="17"/>
                </Opinions>
            </sentence>
            <sentence id="es_train_4:2">
                <text>El comedor del sótano olía a humedad y a lejía.</text>
                <Opinions>
                    <Opinion target="comedor" category="AMBIENCE#GENERAL" polarity="negative" from="3" to="10"/>
                </Opinions>
            </sentence>
        </sentences>
    </Review>
</Reviews>
