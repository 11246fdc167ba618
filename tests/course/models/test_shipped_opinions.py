"""The shipped models of opinions, what they were trained on, and notebook 13's runs."""

import html
from dataclasses import replace
from functools import cache

import nbformat
import pandas as pd
import pytest
from helpers.course.opinions.distillation import Teacher, choose_reviews, read_unlabelled
from helpers.course.opinions.mixture import OpinionMix, epoch, with_corpus_tokens
from helpers.course.opinions.plans import CORPORA, OpinionPlan, run_opinion_plan, run_tests
from helpers.course.opinions.scorecard import tested_sentence as sentence_of
from helpers.course.opinions.shipping import ship_opinion_model

from helpers import load_model
from helpers.course.leakage import PHRASE, quotes_any
from helpers.course.models.corpora import DOMAINS, load_opinions, load_written
from helpers.course.runs.identity import describe
from helpers.course.runs.lab import Lab
from helpers.course.runs.records import RunName, project_record
from helpers.encoders.pretrained import short_name
from helpers.paths import NOTEBOOKS, WRITTEN
from helpers.reviews.cleaning import clean
from helpers.reviews.model.opinion_network import OpinionDesign
from helpers.reviews.model.storage import SHIPPED_MODELS, find_model
from helpers.reviews.text import normalized_words, sentences
from helpers.training.recipe import Recipe

MODEL_CASES = ["all_caps", "html_entities", "emoji_only", "unnamed_opinions", "languages"]


def run_of(name, method):
    return project_record(RunName("opinions", short_name(find_model(name).encoder), method, 1))


@pytest.mark.needs("asc_failure", "semeval14", "mams", "arts", *DOMAINS)
def test_no_test_sentence_of_any_corpus_reaches_training_or_distillation(real_data, monkeypatch):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(real_data))
    data = Lab("full", CORPORA).data
    tables = [load_opinions(real_data, corpus, domain, "test") for corpus in DOMAINS for domain in DOMAINS[corpus]]
    texts = {text for table in [*tables, *data.aspect_tests().values()] for text in table["text"]}
    tested = {normalized_words(part): part for text in texts for part in (text, *sentences(text))}
    long_enough = [part for words, part in tested.items() if len(words) >= PHRASE]

    def leaks(table):
        own = table["text"].unique()
        same = {normalized_words(part) for text in own for part in (text, *sentences(text))} & tested.keys() - {()}
        return len(same) + sum(quotes_any(own, long_enough))

    unlabelled, pool = read_unlabelled(real_data), data.opinion_pool
    assert leaks(data.opinions.query("part == 'train'")) and leaks(unlabelled[:5000]), "or this proves nothing"
    assert leaks(pool) == leaks(choose_reviews(unlabelled, data.held_out_texts, len(unlabelled))) == 0
    assert not {"book", "grocery"} & set(pool.query("part == 'train'")["domain"])
    # And that pool is the very one that they learnt from. `small` adds a teacher's labels to it.
    for model, texts in {"base": pool, "multilingual": pool, "large": with_corpus_tokens(pool)}.items():
        record = run_of(model, model).record
        mix = OpinionMix(**{name: value for name, value in record["settings"]["mix"].items() if name != "type"})
        assert describe(epoch(texts, mix)) == record["data"]["train"]


def test_our_own_reviews_hold_none_of_the_cases(cases):
    asked = [text for name in MODEL_CASES for text in pd.read_csv(cases / f"{name}.csv")["review"]]
    own = load_written(WRITTEN / "opinions")["text"].unique()
    assert not {clean(text).text for text in own} & {clean(text).text for text in asked}
    assert not any(quotes_any(own, [text for text in asked if len(normalized_words(text)) >= PHRASE]))


@pytest.mark.parametrize("name", SHIPPED_MODELS)
def test_notebook_13_holds_the_plan_of_a_shipped_model(name):
    variables = {}
    for cell in nbformat.read(NOTEBOOKS / "13_opinions.ipynb", 4).cells:
        if {"parameters", "plans"} & set(cell.metadata.get("tags", [])):
            exec(cell.source, variables)
    plan, saved = variables["shipped"][name], find_model(name)
    recorded = run_of(name, name).settings
    assert (plan.encoder, plan.design) == (saved.encoder.partition("@")[0], OpinionDesign(**saved.design))
    assert (describe(plan.recipe), describe(plan.mix)) == (recorded["recipe"], recorded["mix"])


@pytest.mark.parametrize("name", SHIPPED_MODELS)
def test_reports_and_cards_quote_the_test_of_the_shipped_weights_on_whole_reviews(name):
    saved, tested = find_model(name), run_of(name, f"{name}, tested")
    assert (saved.weights, saved.tested) == (tested.settings["weights"], sentence_of(tested))
    assert saved.tested in (saved.folder / "README.md").read_text(encoding="utf-8")


def test_a_model_is_trained_teaches_another_and_is_shipped(tiny_bert, tmp_path):
    lab, recipe = Lab("test", CORPORA), Recipe(6, 1e-2, select="last", bf16=False)
    plan = OpinionPlan(str(tiny_bert.folder), OpinionDesign(rank=2, span_head=False), OpinionMix(2, oats=1), recipe)
    first = run_opinion_plan(lab, "first", plan)
    assert all(split.partition(":")[0].endswith(" dev") for split in first.record["predictions"])
    weights = lab.weights_folder(first.record["key"])
    student = replace(plan, mix=replace(plan.mix, distilled=1), recipe=replace(recipe, epochs=1))
    second = run_opinion_plan(lab, "second", replace(student, teacher=Teacher(str(weights), 20)))
    assert second.record["data"]["train"]["rows"] > first.record["data"]["train"]["rows"]
    tested = run_tests(lab, "first", find_model(weights), lab.data.opinion_tests())
    ship_opinion_model(first, tested, weights, tmp_path / "first")
    assert "| Spanish restaurants (SemEval-2016) | – | – |" in (tmp_path / "first/README.md").read_text(
        encoding="utf-8"
    )


@cache
def default_model():
    return load_model()


@pytest.fixture
def lines(real_data, cases):
    """Its encoders are large downloads, so it is tried only where the real corpora are at hand too."""
    return lambda texts: default_model().predict(
        pd.read_csv(cases / f"{texts}.csv") if isinstance(texts, str) else texts
    )


def verdicts(lines):
    return lines.groupby("row")["prediction"].agg(lambda own: set(own.dropna())).tolist()


@pytest.mark.needs("dmaste")
def test_capitals_and_html_give_the_lines_of_clean_text(lines):
    clean = [
        "Great zipper, flimsy handles",
        "I can't recommend the soup.",
        "The fan isn't noisy.",
        "The bed wasn't bad.",
    ]
    clean += ["I can't recommend the soup.", "The fan isn't noisy.", "The zipper isn't sturdy."]
    clean += ["The fish & chips were superb", "Great screen\nAwful battery\nDecent speakers"]
    typed, expected = pd.concat([lines("all_caps"), lines("html_entities")], ignore_index=True), lines(clean)
    assert typed["prediction"].tolist() == expected["prediction"].tolist()
    assert typed["confidence"].tolist() == pytest.approx(expected["confidence"].tolist(), abs=1e-4)
    spans = [html.unescape(r.review[r.start : r.end]).lower() for r in typed.dropna(subset="start").itertuples()]
    assert spans == expected.dropna(subset="start")["aspect"].str.lower().tolist() and len(spans) >= len(clean)


@pytest.mark.needs("dmaste")
def test_a_given_aspect_is_judged_across_an_entity(real_data):
    (line,) = default_model().predict("The fish &amp; chips were superb", ["fish & chips"]).itertuples()
    assert (line.text[line.start : line.end], line.prediction) == ("fish &amp; chips", "positive")


@pytest.mark.needs("dmaste")
def test_two_given_aspects_of_one_sentence_get_their_own_verdicts(real_data):
    """`small` gives each of these sentences one verdict."""
    texts = ["Kind staff, cold soup.", "Breakfast was dull; the coffee, however, was excellent."]
    lines = default_model().predict(texts, ["staff", "soup", "breakfast", "coffee"]).dropna(subset="start")
    assert lines["prediction"].tolist() == ["positive", "negative", "negative", "positive"]


@pytest.mark.needs("dmaste")
def test_emoji_carry_opinions(lines):
    assert verdicts(lines("emoji_only")) == [{"negative"}, *[{"negative", "positive"}] * 2, {"negative"}]


@pytest.mark.needs("dmaste")
@pytest.mark.parametrize(("emoji", "polarity"), [("❤♥😘😂🥳🙏💪✅👍😍", "positive"), ("😔😤🤦❌👎💔🤮", "negative")])
def test_an_emoji_is_read_by_its_feeling_and_not_by_its_name(lines, emoji, polarity):
    texts = [text for each in emoji for text in (each, f"The charger {each}")]
    assert dict(zip(texts, verdicts(lines(texts)), strict=True)) == {text: {polarity} for text in texts}


@pytest.mark.needs("dmaste")
@pytest.mark.parametrize("case", ["unnamed_opinions", "languages"])
def test_each_row_gets_its_polarity(lines, case):
    found = lines(case)
    found = found[~found["review"].str.startswith("If you want")]  # the next test has this one
    expected = found.drop_duplicates("row")["expected"]
    assert [own - {"neutral"} for own in verdicts(found)] == [set() if pd.isna(each) else {each} for each in expected]


@pytest.mark.needs("dmaste")
@pytest.mark.xfail(strict=True, raises=AssertionError, reason="base also reads the wish as praise, as its card says")
def test_what_a_reviewer_only_wishes_for_is_no_praise(lines):
    found = lines("unnamed_opinions")
    assert verdicts(found[found["review"].str.startswith("If you want")]) == [{"negative"}]
