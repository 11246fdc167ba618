"""The shipped models of opinions, what they were trained on, and notebook 13's runs."""

import html
from dataclasses import replace
from functools import cache

import nbformat
import pandas as pd
import pytest

from helpers import load_model
from helpers.course import OPINION_CORPORA, Lab, Lesson, Mix, Plan, RunName, project_record, scorecard, stages_of
from helpers.course.leakage import PHRASE, quotes_any
from helpers.course.models.corpora import DOMAINS, load_opinions
from helpers.course.models.mixture import epoch, with_corpus_tokens
from helpers.course.models.scorecard import tested_sentence as sentence_of
from helpers.course.models.written import load_written, wording_tests
from helpers.course.runs.identity import describe
from helpers.hashing import table_hash
from helpers.paths import NOTEBOOKS, WRITTEN
from helpers.reviews.cleaning import clean
from helpers.reviews.model.opinion_network import OpinionDesign
from helpers.reviews.model.queries import OTHER_LANGUAGE
from helpers.reviews.model.storage import SHIPPED_MODELS, find_model
from helpers.reviews.text import normalized_words, sentences
from helpers.training.recipe import Recipe

MODEL_CASES = ["all_caps", "html_entities", "emoji_only", "unnamed_opinions", "languages", "short_foreign_in_english"]


def plans_cells(**parameters):
    """The variables of notebook 13 once its plans are made, with these parameters."""
    variables = {}
    for cell in nbformat.read(NOTEBOOKS / "13_opinions.ipynb", 4).cells:
        if {"parameters", "plans"} & set(tags := cell.metadata.get("tags", [])):
            exec(cell.source, variables)
            variables |= parameters if "parameters" in tags else {}
    return variables


@pytest.mark.needs(*OPINION_CORPORA, "reviews", "apps", "mabsa", "sentiment140")
def test_no_test_sentence_of_any_corpus_reaches_a_teacher_or_a_student(real_data, monkeypatch):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(real_data))
    data = Lab("full", OPINION_CORPORA, require_real=True).data
    tables = [load_opinions(real_data, corpus, domain, "test") for corpus in DOMAINS for domain in DOMAINS[corpus]]
    tables += [*data.aspect_tests().values(), *data.language_tests().values(), *wording_tests().values()]
    texts = {text for table in tables for text in table["text"]}
    tested = {normalized_words(part): part for text in texts for part in (text, *sentences(text))}
    long_enough = [part for words, part in tested.items() if len(words) >= PHRASE]

    def leaks(table):
        own = table["text"].unique()
        same = {normalized_words(part) for text in own for part in (text, *sentences(text))} & tested.keys() - {()}
        return len(same) + sum(quotes_any(own, long_enough))

    pool, unlabelled = data.opinion_pool, [data.unlabelled(name) for name in ("english", "languages", "mentions")]
    assert leaks(data.opinions.query("part == 'train'")), "or this proves nothing"
    assert [leaks(table) for table in (pool, *unlabelled)] == [0, 0, 0, 0]
    assert not {"book", "grocery"} & set(pool.query("part == 'train'")["domain"])
    # And those are the very pools that they learnt from.
    sizes = [(len(table), table_hash(table["text"])[:8]) for table in unlabelled[:2]]
    assert sizes == [(256_232, "dace1dcd"), (72_558, "961864fe")]
    for encoder, name in {"roberta-large": "teacher", "xlm-roberta-large": "multilingual teacher"}.items():
        record = project_record(RunName("opinions", encoder, name, 1)).record
        mix = Mix(**{corpus: times for corpus, times in record["settings"]["mix"].items() if corpus != "type"})
        assert describe(epoch(with_corpus_tokens(pool), mix)) == record["data"]["train"]


def test_our_own_reviews_hold_none_of_the_cases(cases):
    asked = [text for name in MODEL_CASES for text in pd.read_csv(cases / f"{name}.csv")["review"]]
    asked += [text for table in wording_tests().values() for text in table["text"]]
    own = pd.concat(load_written(WRITTEN / folder) for folder in ("opinions", "languages"))["text"].unique()
    assert not {clean(text).text for text in own} & {clean(text).text for text in asked}
    assert not any(quotes_any(own, [text for text in asked if len(normalized_words(text)) >= PHRASE]))


@pytest.mark.parametrize("name", SHIPPED_MODELS)
def test_a_shipped_models_records_are_redrawn_from_notebook_13s_plans(name):
    variables, saved = plans_cells(), find_model(name)
    stages, tests = variables["make"](name)
    assert len(stages) >= 3 and {run.origin for run in stages + tests} == {"project record"}
    plan = variables["family"][name]
    assert (plan.encoder, plan.design) == (saved.encoder.partition("@")[0], OpinionDesign(**saved.design))
    assert saved.tested == sentence_of(scorecard(tests[:1]))
    assert saved.tested in (saved.folder / "README.md").read_text(encoding="utf-8")
    assert len(saved.tested_languages) == (21 if name == "multilingual" else 1)


def test_a_plan_is_followed_after_those_that_it_needs():
    plain = Plan("encoder", OpinionDesign(), Mix(), Recipe(1, 1))
    lessons = (Lesson("english", "teacher", 2), Lesson("english", "base"), Lesson("english", "teacher", 2))
    plans = {"teacher": plain, "first": replace(plain, lessons=lessons), "last": replace(plain, after="first")}
    assert stages_of(plans, "last") == [("teacher", 2), ("first", 1), ("last", 1)]


@pytest.mark.parametrize("name", ["base", "multilingual"])
def test_a_rebuild_trains_the_teachers_and_the_student_and_ships_it(tiny_bert, tmp_path, name):
    variables = plans_cells(profile="test", rebuild=name, rebuild_share=0.1)
    for stage, plan in variables["family"].items():
        variables["family"][stage] = replace(plan, encoder=str(tiny_bert.folder), design=OpinionDesign(rank=2))
    variables["earlier_tests"] = lambda *_: []
    stages, _ = variables["make"](name)
    assert {run.origin for run in stages} <= {"trained now", "recorded earlier"}
    assert all(split.partition(":")[0].endswith(" dev") for run in stages for split in run.record["predictions"])
    folder = tmp_path / "runs/shipped/opinions" / name
    assert load_model(folder).predict("the screen", ["screen"])["prediction"].notna().all()
    card = (folder / "README.md").read_text(encoding="utf-8")
    assert "| teacher, seed 1 |" in card and "| oats | Through its teachers |" in card
    assert ("| German |" in card) == (find_model(folder).tested_languages == ["de", "en"]) == (name == "multilingual")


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


@pytest.mark.needs("dmaste")
def test_a_short_foreign_review_gets_its_language_and_its_polarity(lines):
    found = lines("short_foreign_in_english")
    rows = found.drop_duplicates("row")
    assert rows["language"].tolist() == rows["expected_language"].tolist()
    assert verdicts(found) == [{polarity} for polarity in rows["expected"]]


@pytest.mark.needs("dmaste")
def test_a_language_that_the_encoder_lacks_gets_a_note_and_no_verdict(lines):
    (line,) = lines(["Ngiyabonga kakhulu ngosizo lwenu oluhle kakhulu namhlanje"]).itertuples()
    assert (line.language, line.note) == ("zu", OTHER_LANGUAGE) and pd.isna(line.prediction)
