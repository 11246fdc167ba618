"""Each review's language, and the model that it goes to."""

import json
import pickle

import pandas as pd
import pytest

from helpers import load_model, train_model
from helpers.encoders.pretrained import Pretrained
from helpers.reviews.languages import language_of, usual_language
from helpers.reviews.model.network import Design, OnePass
from helpers.reviews.model.storage import save_model

GERMAN = ["Die Lieferung kam viel zu spät und der Karton war kaputt.", "Ich warte seit Wochen auf eine Antwort."]
ENGLISH = ["The parcel came very late and the box was broken.", "I have been waiting for an answer for weeks."]


def languages(texts):
    return [language_of(text, usual_language(texts, len(texts))) for text in texts]


@pytest.mark.parametrize(
    "short", ["Top!", "Super app", "👍👍👍👍👍", "10/10 https://example.org/de/hilfe", "\ud83d ok"]
)
def test_a_short_text_follows_its_file(short):
    assert languages([*GERMAN, ENGLISH[0], short]) == ["de", "de", "en", "de"]
    assert languages([*ENGLISH, GERMAN[0], short]) == ["en", "en", "de", "en"]
    assert languages([short]) == ["en"]


def test_other_scripts_and_other_typing():
    texts = [
        "电池很快就没电了",
        "Очень долго ждали заказ, больше не приду",
        GERMAN[0].upper(),
        GERMAN[0].replace("ä", "&auml;"),
    ]
    assert languages([*ENGLISH, *ENGLISH, *texts])[4:] == ["zh", "ru", "de", "de"]


def test_a_few_everyday_words_show_their_language(cases):
    rows = pd.read_csv(cases / "short_foreign_in_english.csv")
    assert languages(rows["review"].tolist()) == rows["expected_language"].tolist()
    others = {"Horrível": "pt", "Niet goed": "nl", "Çok kötü": "tr", "Trop cher": "fr", "Χάλια": "el"}
    assert {text: language_of(text, "en") for text in others} == others


@pytest.mark.parametrize(
    "text",
    [
        "Spaghetti carbonara, tiramisu, bruschetta, gnocchi al pesto",
        "Penne all'arrabbiata, spaghetti alle vongole, panna cotta",
        "Risotto ai funghi, tagliatelle al ragù, tiramisù",
        "Tacos al pastor, carne asada, churros",
        *["gud", "Osm app", "Awsome", "Superb", "Terrible", "Immediatey"],
    ],
)
def test_dishes_and_misspellings_stay_english(text):
    assert language_of(text, "en") == "en"


def test_the_sample_spans_the_whole_file():
    assert usual_language(ENGLISH * 600 + GERMAN * 1000, 3200) == "de"


def test_an_english_model_gives_no_verdict_on_another_language(small, command, cases):
    lines = pd.read_csv(command("analyze", cases / "languages.csv", "--model", "small") / "predictions.csv")
    assert lines.groupby("language", sort=False)["prediction"].count().to_dict() == {"de": 0, "fr": 0, "es": 0, "en": 2}
    assert lines["note"].str.contains("does not read the language").sum() == 3 and "of 3 rows" in command.said
    assert (
        small.predict(GERMAN, ["Karton"])[["aspect", "prediction"]].fillna("").to_numpy().tolist()
        == [["Karton", ""]] * 2
    )


def test_a_model_of_format_1_answers_in_any_language_as_before(tiny_bert, tmp_path):
    model = OnePass(tiny_bert, Design(rank=2))
    save_model(model, model.finish(), tmp_path / "old", languages=["en"])
    settings = tmp_path / "old/model.json"
    old = {
        name: value
        for name, value in json.loads(settings.read_bytes()).items()
        if name not in ("languages", "opinions")
    }
    settings.write_text(json.dumps(old | {"format": 1}))
    assert load_model(tmp_path / "old").predict(GERMAN[0], ["Karton"])["prediction"].notna().all()


@pytest.fixture
def loaded(tiny_bert, tiny_xlmr, tmp_path, monkeypatch):
    """Tiny stand-ins for the two default models, and a list of the encoders that get loaded."""
    for name, start, languages in [("base", tiny_bert, ["en"]), ("multilingual", tiny_xlmr, [])]:
        model = OnePass(start, Design(rank=2))
        save_model(model, model.finish(), tmp_path / "shipped" / name, f"Tested {name}.", languages)
    monkeypatch.setattr("helpers.reviews.model.storage.SHIPPED", tmp_path / "shipped")
    names, load = [], Pretrained.load
    monkeypatch.setattr(Pretrained, "load", lambda self, *a, **k: names.append(self.name[:4]) or load(self, *a, **k))
    return names


def test_with_no_name_a_model_is_loaded_only_when_a_text_needs_it(loaded):
    model = pickle.loads(pickle.dumps(load_model()))
    assert model.predict(GERMAN, ["Karton"])["prediction"].count() == 1 and loaded == ["xlmr"]
    lines = model.predict([ENGLISH[0], GERMAN[0], ENGLISH[0]], ["box", "Karton"]).dropna(subset="prediction")
    assert lines[["row", "language"]].to_numpy().tolist() == [[1, "en"], [2, "de"], [3, "en"]]
    assert loaded == ["xlmr", "bert"]


def test_the_report_names_each_model_that_was_used(loaded, command, written):
    def report(*texts):
        return (command("analyze", written("\n".join(texts), "reviews.txt")) / "report.html").read_text(
            encoding="utf-8"
        )

    assert "Tested multilingual" not in report(*ENGLISH) and loaded == ["bert"]
    both = report(*ENGLISH, GERMAN[0])
    assert "“base”, read 2 reviews" in both and "“multilingual”, read 1 review" in both and "German (1 review)" in both


@pytest.mark.parametrize(
    ("german", "start", "reads"), [(1, "base", ["en"]), (8, "base", ["de", "en"]), (40, "multilingual", [])]
)
def test_train_starts_from_the_files_language_and_gains_only_those_that_it_really_saw(
    loaded, tmp_path, german, start, reads
):
    texts = [f"{text} {n}" for n, text in enumerate(ENGLISH * 12 + GERMAN[:1] * german)]
    train_model(
        pd.DataFrame({"text": texts, "label": ["ab"[n % 2] for n in range(len(texts))]}), tmp_path / "m", epochs=1
    )
    assert json.loads((tmp_path / "m/model.json").read_bytes())["languages"] == reads
    assert f"continued from the model `{start}`" in (tmp_path / "m/README.md").read_text(encoding="utf-8")
