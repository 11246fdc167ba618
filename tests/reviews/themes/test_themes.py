"""Themes, with the real sentence encoder."""

import json

import pandas as pd
import pytest

from helpers import LabError
from helpers.course.models.written import load_written
from helpers.paths import DEMO, WRITTEN
from helpers.reviews.themes.assignment import assign_themes
from helpers.reviews.themes.definitions import SubTheme, as_table, read_themes
from helpers.reviews.themes.embeddings import FOR_ANY_LANGUAGE, FOR_ENGLISH, Embedder, encoder_for
from helpers.reviews.themes.phrases import phrase_vectors
from helpers.reviews.themes.vocabulary import vocabulary_for


def opinions(*phrases, language="en"):
    pairs = [phrase.split(":") for phrase in phrases]
    return pd.DataFrame(pairs, columns=["aspect", "opinion"]).assign(language=language, counted=True)


def topics(phrases, themes=None, language="en"):
    return assign_themes(opinions(*phrases, language=language), read_themes(themes))[0]["topic"].tolist()


@pytest.fixture(scope="module")
def many():
    rows = load_written(WRITTEN / "opinions").dropna(subset="opinion_start")
    words = [row.text[row.opinion_start : row.opinion_end] for row in rows.itertuples()]
    return rows.assign(opinion=words, language="en", counted=True).reset_index(drop=True)


def test_praise_complaints_synonyms_and_unnamed_opinions_share_a_theme():
    groups = [["luggage:lost", "baggage:great", "bags:awful"], ["flight:delayed", ":delayed again", "delay:terrible"]]
    groups += [
        ["staff:rude", "staff:lovely", "staff:helpful"],
        ["airline:the worst", ":never again", ":👍", "flight:great"],
    ]
    found = iter(topics([phrase for group in groups for phrase in group]))
    names = [{next(found) for _ in group} for group in groups]
    assert list(map(len, names)) == [1] * 4 and len(set().union(*names)) == 4 and names[-1] == {"general"}


def test_a_product_is_the_whole_only_where_it_is_often_named():
    assert topics(["app:terrible"] * 5 + ["font:tiny"])[0] == "general"
    assert topics(["app:terrible"] + ["seat:narrow"] * 40)[0] == "website and app"
    assert topics(["Zappify:terrible"] * 9 + ["Staff:terrible"] * 9)[::9] == ["general", "staff"]


def test_a_subject_that_is_not_among_the_common_ones_gets_a_theme_of_its_own():
    found = topics(["horses:lovely", "horse:bad", "horses:great", "pony:great", "saddle:great", "staff:rude"])
    assert len(set(found[:3])) == 1 and "horse" in found[0] and found[-1] == "staff"


def test_every_language_has_words_for_each_common_theme_and_only_a_common_language_counts():
    english = vocabulary_for()
    assert vocabulary_for(["en"] * 99 + ["de"]) == vocabulary_for(["fi"]) == english
    for code in ("de", "es", "fr"):
        both = vocabulary_for([code])
        assert all(set(en.examples) < set(own.examples) for en, own in zip(english.themes, both.themes, strict=True))


@pytest.mark.needs("dmaste")  # the multilingual encoder is a large download, so only where the corpora are too
def test_german_names_compounds_and_words_that_the_encoder_hardly_knows(real_data):
    expected = {"ZAPPIFY:nie wieder": "general", "Zappify:furchtbar": "general", "WLAN:schlecht": "internet"}
    expected |= {"Kündigung:schlecht": "cancellations", "Antworten:miserabel": "customer service"}
    found = topics([*expected] * 5 + ["Anwalt:schlecht", "Rechtsanwalt:gut", ":zu teuer"], language="de")
    assert found[:5] == list(expected.values())
    assert found[-3] == found[-2] and "anwalt" in found[-2] and found[-1] == "price and value"
    nonsense = phrase_vectors(["oerag", "auskünfte", "fare"], Embedder(FOR_ANY_LANGUAGE))
    assert (nonsense[0] @ nonsense[1:].T).max() < 0.45


def test_the_users_themes_match_by_meaning_and_keep_their_spelling():
    phrases = ["material:scratchy", ":overpriced", "size:too small", "courier:late", "dress:love it"]
    assert topics(phrases, "Fit, FABRIC,price") == ["FABRIC", "price", "Fit", "other", "other"]
    assert topics(["app:terrible"] * 3, "app,price") == ["app"] * 3
    table = pd.DataFrame({"Name": ["Q1", "Q2"], "Description": ["shipping", ""], "Examples": ["courier; late", "cost"]})
    assert topics(phrases[1:4:2], table) == ["Q2", "Q1"]


def test_a_short_list_of_themes_leaves_other_subjects_alone():
    elsewhere = ["wifi:slow", "room:cramped", "garden:pretty", "location:handy", "parking:scarce"]
    own = {"breakfast:cold": "food", ":overpriced": "price", "mattress:lumpy": "sleep"}
    assert topics([*elsewhere, *own] * 3, "food,price,sleep")[:8] == ["other"] * 5 + list(own.values())


def test_a_row_written_by_hand_matches_by_its_name_whatever_else_the_table_holds():
    rows = [("price", "", "coupon", ""), ("app", "our mobile app", "", ""), ("overall", "", "dress", "yes")]
    table = pd.DataFrame(rows, columns=["Theme", "Definition", "Example 1", "general"])
    assert topics([":expensive", "app:terrible", "dress:terrible"] * 3, table)[:3] == ["price", "app", "overall"]
    assert read_themes(table)[0].examples == ("coupon",)
    with pytest.raises(LabError, match="Write yes"):
        read_themes(table.assign(general="perhaps"))


def test_a_theme_can_be_merged_into_general():
    phrases = ["staff:rude", ":overpriced", ":terrible"]
    table = as_table(assign_themes(opinions(*phrases), None)[1]).replace({"theme": {"staff": "general"}})
    assert topics(phrases, table) == ["general", "price and value", "general"]


def test_themes_are_few_and_depend_on_neither_order_nor_copies(many):
    found, rows = assign_themes(many, None)
    assert 10 <= found["topic"].nunique() <= 25 and len(rows) > 30
    again = pd.concat([many, many[:200].assign(counted=False)], ignore_index=True).sample(frac=1, random_state=0)
    assert assign_themes(again, None)[0].loc[many.index].equals(found)


@pytest.mark.parametrize("given", [None, "price,support,speed"])
def test_the_written_themes_give_the_same_again_and_can_be_renamed_and_merged(many, given):
    found, rows = assign_themes(many, read_themes(given))
    table = as_table(rows)
    assert not set(table.to_csv()) & set(';"'), "an Excel that splits at semicolons would not save these back"
    assert assign_themes(many, read_themes(table))[0].equals(found)
    first, second, *_ = found["topic"].value_counts().drop(["general", "other"], errors="ignore").index
    edits = {first: "Both", second: "Both", "general": "Overall"}
    edited, _ = assign_themes(many, read_themes(table.assign(theme=table["theme"].replace(edits))))
    assert edited["topic"].tolist() == found["topic"].replace(edits).tolist()


def test_a_few_foreign_opinions_do_not_change_the_encoder():
    assert encoder_for(["en"] * 99 + ["de"]) == FOR_ENGLISH
    assert encoder_for(["en"] * 8 + ["de"] * 2) == FOR_ANY_LANGUAGE


def test_a_file_of_themes_as_people_save_it(written):
    wanted = [SubTheme("Fit", "", "how it sits", ("too big", "snug")), SubTheme("Café")]
    for separator, examples, encoding in [(",", "too big; snug", "utf-8"), (";", "too big, snug", "utf-16")]:
        text = f"Theme|Description|Examples\n\nFit|how it sits|{examples}\nCafé||\n".replace("|", separator)
        assert read_themes(str(written(text, "themes.csv", encoding))) == wanted
    assert read_themes(written("fit\nfabric\n", "themes.txt")) == [SubTheme("fit"), SubTheme("fabric")]


@pytest.mark.parametrize(
    ("themes", "cause"), [(" , ", "empty"), ("mine.csv", "not a file"), (list(map(str, range(101))), "limit is 100")]
)
def test_a_mistake_in_the_themes_is_named(themes, cause):
    with pytest.raises(LabError, match=cause):
        read_themes(themes)


def test_edited_themes_are_used_without_the_model_and_never_lost(analyze, command, tmp_path, monkeypatch):
    pd.read_csv(DEMO)[:20].to_csv(file := tmp_path / "in.csv", index=False)
    before, themes = analyze(file), tmp_path / "out/themes.csv"
    monkeypatch.setattr("helpers.reviews.analyze._answerer", lambda *_: pytest.fail("the reviews were read again"))
    assert analyze(file) == analyze(file, "--themes", themes) == analyze(file) == before
    table = pd.read_csv(themes)
    table.replace({"theme": {table["theme"][0]: "Mine"}}).to_csv(themes, index=False)
    edited = themes.read_bytes()
    for _ in range(2):
        assert "has been edited" in command("analyze", file, "--model", "small", fails=True)
        assert "Mine" in {row["topic"] for row in analyze(file, "--themes", themes)}
    assert themes.read_bytes() == edited
    assert "Mine" in [theme["name"] for theme in json.loads((tmp_path / "out/summary.json").read_bytes())["themes"]]
