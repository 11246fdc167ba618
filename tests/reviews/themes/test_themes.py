"""Themes and reasons, with the real sentence encoder and the shipped heads."""

import json
import re

import pandas as pd
import pytest

from helpers import LabError, analyze_reviews
from helpers.course.models.written import load_written
from helpers.paths import DEMO, PROJECT, WRITTEN
from helpers.reviews.themes.assignment import assign_themes
from helpers.reviews.themes.definitions import SubTheme, as_table, read_themes
from helpers.reviews.themes.kinds import FOR_ANY_LANGUAGE, FOR_ENGLISH, encoder_for, theme_of_kind
from helpers.reviews.themes.measure import PLACED, agreement


def complaints(reviews, language="en"):
    """Each review is `aspect:words`, or a text in which every opinion is marked as `[aspect] {words}` or `{words}`."""
    lines = []
    for row, review in enumerate(reviews):
        marked = review if "{" in review else "[{}] {{{}}}".format(*review.split(":")).removeprefix("[] ")
        text = re.sub(r"[][{}]", "", marked)
        for aspect, words in re.findall(r"(?:\[(.*?)\][^{]*)?\{(.*?)\}", marked):
            spans = [
                (text.index(part), text.index(part) + len(part)) if part else (None, None) for part in (aspect, words)
            ]
            lines.append((row, text, aspect, words, *spans[0], *spans[1]))
    columns = ["row", "text", "aspect", "opinion", "start", "end", "opinion_start", "opinion_end"]
    return pd.DataFrame(lines, columns=columns).assign(prediction="negative", language=language, counted=True)


def assign(lines, themes=None):
    return assign_themes(lines, lines.drop_duplicates("row")[["row", "text"]].to_numpy(), read_themes(themes))


def topics(reviews, themes=None, language="en"):
    return assign(complaints(reviews, language), themes)[0]["topic"].tolist()


@pytest.fixture(scope="module")
def many():
    rows = load_written(WRITTEN / "opinions").dropna(subset="opinion_start").query("sentence_id.str.startswith('jour')")
    rows = rows[:400].reset_index(drop=True).rename(columns={"label": "prediction"})
    words = [row.text[row.opinion_start : row.opinion_end] for row in rows.itertuples()]
    return rows.assign(row=rows["sentence_id"].factorize()[0], opinion=words, language="en", counted=True)


def test_praise_complaints_synonyms_and_unnamed_opinions_share_a_theme():
    groups = [
        ["flight:delayed", ":delayed again", "The [delay] was {terrible}."],
        ["staff:rude", "staff:lovely", "crew:surly"],
    ]
    groups += [["airline:the worst", ":never again", ":👍", "hotel:great"]]
    found = iter(topics([phrase for group in groups for phrase in group]))
    assert [{next(found) for _ in group} for group in groups] == [
        {"waiting times"},
        {"staff attitude"},
        {"general"},
    ]


def test_a_reaction_follows_its_review_and_is_general_alone():
    reviews = ["{Absolutely disgraceful}.", "The [carpet] was {covered in stains}. {Absolutely disgraceful}."]
    reviews += ["They {added a hidden fee}. {Absolutely disgraceful}."]
    assert topics(reviews) == ["general", "cleanliness", "cleanliness", "extra fees", "extra fees"]


def test_many_products_give_their_four_problems(small, cases):
    reviews = pd.read_csv(cases / "many_products.csv")
    found = analyze_reviews(reviews[["review"]], small).verdicts
    pairs = set(zip(found["topic"], reviews["expected_theme"].to_numpy()[found["row"] - 1], strict=True))
    assert len(pairs) == found["topic"].nunique() == 4 and set(found["topic"]) <= set(theme_of_kind())


def test_a_problem_that_no_kind_describes_is_discovered_and_named_by_a_whole_complaint(many):
    verbs = ["bolted", "reared up", "bucked", "bolted twice", "kicked out", "bolted downhill"]
    horses = [
        f"{whose} [horse] {{{verb}}} {where}."
        for whose in ("My", "Her")
        for verb in verbs
        for where in ("on the trail", "at the stables")
    ]
    lines = pd.concat([many, complaints(horses).assign(row=lambda own: own["row"] + len(many))], ignore_index=True)
    found = assign(lines)[0]["topic"]
    assert found[len(many) :].nunique() == 1 and (name := found.iloc[-1]).startswith("horse ") and "&" not in name
    assert (found[: len(many)] == name).mean() < 0.03


@pytest.mark.needs("dmaste")  # the multilingual encoder is a large download, so only where the corpora are too
def test_other_languages_get_the_same_themes(real_data):
    expected = {"Zappify:furchtbar": "general", "WLAN:bricht ständig ab": "connection and outages"}
    expected |= {":trop cher": "price and value", "quarto:muito sujo": "cleanliness"}
    assert topics(expected, language="de") == list(expected.values())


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
    table = as_table(assign(complaints(phrases))[1]).replace({"theme": {"staff attitude": "general"}})
    assert topics(phrases, table) == ["general", "price and value", "general"]


MEALS = ["breakfast:cold", "breakfast buffet:stale", "steak:tough", ":overpriced", "room:dirty", "towels:filthy"]


def test_a_new_row_takes_its_opinions_from_the_rows_that_a_run_wrote():
    table = as_table([*assign(complaints(MEALS))[1], SubTheme("breakfast")])
    assert topics(MEALS, table)[:4] == ["breakfast", "breakfast", "food and drink", "price and value"]


def test_an_example_moves_the_opinions_that_are_like_it_and_may_be_moved_to_general():
    reviews = [*MEALS, "mattress:hard as a rock"]
    table = as_table([*assign(complaints(reviews))[1], SubTheme("Q7", examples=("hard mattress",))])
    table.loc[table["general"] == "yes", "examples"] = "overpriced"
    assert topics(reviews, table)[2:] == ["food and drink", "general", "cleanliness", "cleanliness", "Q7"]
    with pytest.raises(LabError, match="no built-in kind 'hygiene'"):
        topics(reviews, table.replace({"built_in": {"cleanliness": "hygiene"}}))


def test_a_table_with_only_examples_and_words_for_the_product_gives_its_themes():
    table = PROJECT / "tests" / "fixtures" / "themes_by_examples.csv"
    expected = {"room:dirty": "cleanliness", "bedroom:filthy": "cleanliness", "waiter:impolite": "staff"}
    expected |= {"pony:lame": "horse & pony", "hotel:terrible": "general", "hotel:overpriced": "price and value"}
    assert topics(expected, table) == list(expected.values())


def test_reasons_go_by_meaning_and_a_bare_verdict_is_none():
    reviews = ["staff:rude"] * 3 + ["staff:very rude", "crew:so rude", "staff:terrible"] + ["wifi:slow"] * 6
    reasons = assign(complaints(reviews))[0]["reason"]
    assert reasons[:6].tolist() == ["staff rude"] * 5 + [None]


def test_themes_are_few_and_depend_on_neither_order_nor_copies(many):
    found, rows = assign(many)
    assert 10 <= found["topic"].nunique() <= 32 and len(as_table(rows).to_csv()) < 5_000
    copies = many[:100].assign(counted=False, row=many["row"] - len(many))
    again = pd.concat([many, copies], ignore_index=True).assign(row=lambda own: -own["row"])
    topics_again = assign(again.sort_values("row", kind="stable"))[0]["topic"].sort_index()
    assert topics_again[: len(many)].equals(found["topic"])


def test_a_large_file_is_read_in_parts_and_with_less_context(many, monkeypatch):
    whole = assign(many)[0]
    monkeypatch.setattr("helpers.reviews.themes.assignment.AT_ONCE", 300)
    monkeypatch.setattr("helpers.reviews.themes.assignment.MANY", 100)
    parts = assign(many)[0]
    assert parts.index.equals(many.index) and (parts["topic"] == whole["topic"]).mean() > 0.5


@pytest.mark.parametrize("given", [None, "price,support,speed"])
def test_the_written_themes_give_the_same_again_and_can_be_renamed_and_merged(many, given):
    found, rows = assign(many, given)
    table = as_table(rows)
    assert not set(table.to_csv()) & set(';"'), "an Excel that splits at semicolons would not save these back"
    assert assign(many, table)[0].equals(found)
    if given is None:
        first, second, *_ = found["topic"].value_counts().drop(["general", "other"], errors="ignore").index
        edits = {first: "Both", second: "Both", "general": "Overall"}
        edited, _ = assign(many, table.assign(theme=table["theme"].replace(edits)))
        assert edited["topic"].tolist() == found["topic"].replace(edits).tolist()


def test_the_measure_and_the_figure_that_the_report_quotes():
    themes, codes = pd.Series(["a", "a", "a", "other", "other"]), pd.Series(["x", "x", "y", "y", "rare"])
    precision, recall = (2 / 3 * 2 + 1 / 3 + 1 / 2 * 2) / 5, (2 + 1 / 2 * 2 + 1) / 5
    b_cubed = round(200 * precision * recall / (precision + recall), 1)
    assert agreement(themes, codes) == {"placed": 60, "b_cubed": b_cubed, "other": 40}
    measured = json.loads((PROJECT / "benchmarks" / "themes.json").read_bytes())
    assert round(measured["mean"]["default"]["placed"]) == PLACED


def test_the_heads_and_their_labels_have_the_listed_kinds():
    folder = PROJECT / "data" / "themes"
    kinds = pd.read_csv(folder / "kinds.csv").set_index("kind")["theme"]
    assert theme_of_kind().to_dict() == kinds.to_dict()
    assert set(pd.read_csv(folder / "labels.csv")["kind"].str.split("+").explode()) <= set(kinds.index)
    for file in folder.glob("*.txt"):
        assert set(re.findall(r"[|+]([a-z ]+)(?=[a-z +]*~?>>)", file.read_text(encoding="utf-8"))) <= set(kinds.index)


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


def test_a_second_report_forms_no_themes_unless_they_could_differ(analyze, tmp_path, monkeypatch):
    reviews = pd.read_csv(DEMO)[:20]
    reviews.loc[0, "review"] = "Please add a sauna."
    reviews.to_csv(file := tmp_path / "in.csv", index=False)
    before, summary = analyze(file), (tmp_path / "out/summary.json").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("helpers.reviews.analyze.topics_of", lambda *_: pytest.fail("the themes were formed again"))
        assert analyze(file, "--by", "hotel") == analyze(file) == before
    assert (tmp_path / "out/summary.json").read_bytes() == summary and b"sauna" in summary
    (tmp_path / "out/.progress/themes.json").write_text('{"key": ')
    assert analyze(file) == before
    assert "price" in {row["topic"] for row in analyze(file, "--themes", "price,staff")}


def test_a_misspelt_wording_does_not_name_a_reason():
    reviews = ["wifi:kept droping", "wifi:kept droping", "wifi:kept dropping", "wifi:keeps dropping out"]
    assert "droping" not in assign(complaints(reviews))[0]["reason"][0]
