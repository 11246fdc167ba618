"""The shipped models, what they were trained on, and their Python interface."""

import hashlib
import json
from pathlib import Path
from unittest.mock import Mock

import nbformat
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import LabError, load_model
from helpers.course import ASPECT_CORPORA, Mix, Plan, model_of, run_plan, run_tests, ship
from helpers.course.aspects import corpora
from helpers.course.leakage import PHRASE, quotes_any, without_quotations
from helpers.course.models.mixture import epoch
from helpers.course.models.written import MARK, read_marked
from helpers.course.runs.identity import describe
from helpers.course.runs.lab import Lab
from helpers.course.runs.records import RunName, project_record
from helpers.encoders import lora
from helpers.encoders.hardware import BATCH_LETTERS, precisions
from helpers.paths import NOTEBOOKS, SHIPPED, WRITTEN
from helpers.process import best_device
from helpers.reviews.examples import labelled
from helpers.reviews.model import predictor, queries
from helpers.reviews.model.inference import score_tokens
from helpers.reviews.model.network import Design, OnePass
from helpers.reviews.model.storage import SHIPPED_MODELS, copy_model, find_model, save_model
from helpers.reviews.text import normalized_words, sentences
from helpers.training.augmentation import join_sentences
from helpers.training.recipe import Recipe

FROZEN = "7f341ddaa00b92ef9840aaee44389d6eaf70ff1ec639552c2793aef693ac265c"
REVIEWS = read_marked(WRITTEN / "test")["text"].unique().tolist()[::5]


def notebook_08():
    variables = {}
    for cell in nbformat.read(NOTEBOOKS / "08_one_pass_model.ipynb", 4).cells:
        if {"parameters", "plans"} & set(cell.metadata.get("tags", [])):
            exec(cell.source, variables)
    return variables


def test_the_hundred_test_reviews_are_frozen():
    content = b"".join(path.read_bytes() for path in sorted((WRITTEN / "test").glob("*.txt")))
    assert hashlib.sha256(content).hexdigest() == FROZEN
    assert read_marked(WRITTEN / "test")["sentence_id"].nunique() == 100


def test_every_mark_in_the_written_data_is_read():
    for path in WRITTEN.glob("t*/*.txt"):
        assert not set(MARK.sub("", path.read_text(encoding="utf-8"))) & set("[]|"), path
    rows = labelled(read_marked(WRITTEN / "train"))
    assert [row.text[row.start : row.end] for row in rows.itertuples()] == rows["aspect"].tolist()


def test_a_test_sentence_is_kept_out_in_any_spelling_and_inside_another():
    texts = ["the FAN is far too loud", "Sadly the fan is far too loud, yes.", "Great food", "Great food, rude staff."]
    kept = without_quotations(pd.DataFrame({"text": texts}), ["I sold it. The fan is far too loud!", "Great food!"])
    assert kept["text"].tolist() == ["Great food, rude staff."]


@pytest.mark.needs("asc_failure", "semeval14", "mams", "arts")
def test_no_test_sentence_or_rewrite_reaches_the_models_of_aspects(real_data, monkeypatch):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(real_data))
    tests = [corpora.load_mams(real_data, "test"), read_marked(WRITTEN / "test")]
    for domain in corpora.DOMAINS:
        splits = corpora.load_splits(real_data, domain)
        tests += [splits["full"], splits["contrastive"], corpora.load_arts(real_data, domain)]
        tests.append(corpora.load_semeval(real_data, domain, "test"))
    tested = {part for table in tests for text in table["text"] for part in (text, *sentences(text))}
    long_enough = [text for text in tested if len(normalized_words(text)) >= PHRASE]
    assert any(quotes_any(corpora.load_mams(real_data, "train")["text"], long_enough)), "or this proves nothing"

    pool = Lab("full", ASPECT_CORPORA).data.aspect_pool
    assert not set(map(normalized_words, pool["text"])) & set(map(normalized_words, tested))
    assert not any(quotes_any(pool["text"].unique(), long_enough))
    train, dev = pool.query("part == 'train'"), pool.query("part == 'dev'")
    assert not set(map(normalized_words, train["text"])) & set(map(normalized_words, dev["text"]))
    assert not set(map(normalized_words, join_sentences(train, 1, np.random.default_rng(0))["text"])) & set(
        map(normalized_words, tested)
    )
    models = notebook_08()["models"]
    for name, plan in models.items():  # and that pool is the very one that they learnt from
        rows = epoch(pool, plan.mix)
        # Their records hash it with a copy's number alone after each id, and with `part` as a truth value.
        rows = rows.assign(sentence_id=rows["sentence_id"].str.replace(r"/\w+/", "/", regex=True), part=False)
        assert describe(rows) == run_plan(Lab("full"), name, models).record["data"]["train"]


def test_the_shipped_models_are_small_and_have_cards():
    assert sum(file.stat().st_size for file in SHIPPED.rglob("*.*")) <= 70e6
    for size in SHIPPED_MODELS:
        card = (find_model(size).folder / "README.md").read_text(encoding="utf-8")
        assert all(heading in card for heading in ("## Scores", "## Data and its terms", "## Limits"))


def test_the_small_model_gives_the_verdicts_in_its_record():
    small, record = load_model("small", precision="fp32"), RunName("opinions", "all-MiniLM-L6-v2", "small, tested", 1)
    examples = labelled(read_marked(WRITTEN / "test"))
    judged = small.predict(examples[["text", "aspect", "start", "end"]])
    recorded = project_record(record).record["predictions"]["other products"]
    assert judged["prediction"].tolist() == recorded["prediction"]
    assert judged["confidence"].tolist() == pytest.approx(recorded["confidence"], abs=1e-3)


def test_a_rebuilt_model_is_shipped_with_its_card(tiny_bert, tmp_path):
    lab = Lab("test", ASPECT_CORPORA)
    plan = Plan(str(tiny_bert.folder), Design(rank=2), Mix(1, 1, 1, 1), Recipe(1, 1e-3, select="last"))
    saved = model_of(lab, run := run_plan(lab, "tiny", {"tiny": plan}))
    ship(
        saved, tmp_path / "tiny", [run], [run, run_tests(lab, "tiny", saved, lambda: lab.data.opinion_tests("unseen"))]
    )
    assert "| laptop ARTS |" in (tmp_path / "tiny/README.md").read_text(encoding="utf-8")
    assert "of the sentences with a complaint" in json.loads((tmp_path / "tiny/model.json").read_text())["tested"]
    assert load_model(tmp_path / "tiny").predict("the screen", ["screen"])["prediction"].notna().all()


def test_lovely_screen_dreadful_battery(small):
    lines = small.predict(["Lovely screen, dreadful battery", None, "It came on Tuesday."])
    assert lines[["row", "aspect", "prediction", "note"]].fillna("").to_numpy().tolist() == [
        [1, "screen", "positive", ""],
        [1, "battery", "negative", ""],
        [2, "", "", "the text is empty"],
        [3, "", "", "no opinion was found"],
    ]
    assert small.predict([]).columns.tolist() == lines.columns.tolist()


def test_a_full_disk_leaves_the_model_that_was_to_be_replaced(tmp_path, monkeypatch):
    copy_model(find_model("small"), tmp_path)
    monkeypatch.setattr(Path, "write_text", Mock(side_effect=OSError("No space left on device")))
    with pytest.raises(OSError, match="No space"):
        copy_model(find_model("base"), tmp_path)
    assert find_model(tmp_path).weights == find_model("small").weights


def test_a_second_adapter_judges_the_given_aspects_and_nothing_else(tiny_bert, tmp_path):
    for name, favoured in {"first": 0, "second": 2}.items():
        model = OnePass(tiny_bert, Design(rank=2))
        model.verdict.bias.data[favoured], model.tagger.bias.data[1] = 50, 50
        save_model(model, model.finish(), tmp_path / name)
    copy_model(find_model(tmp_path / "first"), tmp_path / "both", given=find_model(tmp_path / "second"))
    both = load_model(tmp_path / "both")
    assert set(both.predict("the screen")["prediction"]) == {"negative"}
    assert both.predict("the screen", ["screen"])["prediction"].tolist() == ["positive"]
    (tmp_path / "both" / find_model(tmp_path / "second").weights).unlink()
    with pytest.raises(LabError, match="missing or damaged"):
        load_model(tmp_path / "both")


def test_no_line_is_doubtful_and_a_stray_word_is_no_aspect(small):
    assert small.predict(["Immediatey", "Notifications", "Qwfp"])["prediction"].isna().all()
    assert small.predict(REVIEWS)["confidence"].min() >= find_model("small").opinions["least"] >= 0.1


def test_a_model_of_aspects_says_when_it_finds_none(tiny_bert, tmp_path):
    model = OnePass(tiny_bert, Design(rank=2))
    model.threshold = 1.0
    save_model(model, model.finish(), tmp_path)
    lines = load_model(tmp_path).predict("It came on Tuesday.")
    assert lines["note"].tolist() == ["no aspect was found"]


def test_a_dataframe_keeps_its_columns_and_their_types(small):
    frame = pd.DataFrame({"n": [7, 8], "note": "mine", "Review": "Kind staff, vile soup.", "about": ["soup", "wine"]})
    frame["vector"] = [np.zeros(3)] * 2
    lines = small.predict(frame.set_axis(["b", "a"]), aspect="about")
    assert lines[["n", "note_input", "row"]].to_numpy().tolist() == [[7, "mine", 1], [8, "mine", 2]]
    assert lines["prediction"].fillna("none").tolist() == ["negative", "none"]
    with pytest.raises(LabError, match="no column 'body'"):
        small.predict(frame, text="body")


PIECES = [
    "The screen",
    " is lovely",
    "battery",
    " 😍",
    "👩‍💻",
    "\r\n",
    ". ",
    "  ",
    "İ",
    "ß",
    "e\u0301",
    "<s>",
    "[SEP]",
    "\0",
]


@settings(max_examples=30)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=20).map("".join))
def test_offsets_always_select_the_aspect(small, text):
    for asked in (None, ["screen", "battery"]):
        lines = small.predict([f"{text}\n\nThe battery is poor."], asked).dropna(subset="start")
        assert len(lines)
        for line in lines.itertuples():
            assert line.text[line.start : line.end] == line.aspect == line.aspect.strip()


@pytest.fixture(scope="module", params=precisions(best_device()))
def one_at_a_time(request):
    small = load_model("small", precision=request.param)
    return small, {text: small.predict([text]) for text in REVIEWS}


@settings(max_examples=8)
@given(st.lists(st.sampled_from(REVIEWS), min_size=2, max_size=8), st.integers(1, 3000))
def test_order_duplicates_and_batch_size_never_change_a_verdict(one_at_a_time, texts, letters):
    small, alone = one_at_a_time
    together, apart = small.predict(texts), pd.concat([alone[text] for text in texts], ignore_index=True)
    pd.testing.assert_frame_equal(together.drop(columns="row"), apart.drop(columns="row"), atol=1e-4)
    one, other = (score_tokens(small._networks["small"], texts, size) for size in (letters, 10**6))
    assert np.allclose(one.logits, other.logits, atol=1e-3)


def test_an_aspect_is_judged_at_the_end_of_a_text_without_punctuation(small):
    text = "and then we walked on " * 200 + "but the hinge is awful"
    (line,) = small.predict([text], ["hinge"]).itertuples()
    assert (text[line.start : line.end], line.prediction) == ("hinge", "negative")


@pytest.mark.parametrize(("bf16", "tolerance"), [(False, 1e-4), (True, 0.05)])
def test_the_way_in_which_a_gpu_reads_gives_the_same_lines_on_a_cpu(monkeypatch, bf16, tolerance):
    exact = load_model("small", precision="fp32").predict(REVIEWS)

    def as_on_a_gpu(encoder, precision):
        lora.merge(encoder.transformer)
        encoder.read_padded(bf16)

    monkeypatch.setattr(predictor, "prepare_for_inference", as_on_a_gpu)
    monkeypatch.setitem(BATCH_LETTERS, "cpu", BATCH_LETTERS["gpu"])
    model = load_model("small")
    weights = model._networks["small"].encoder.transformer.encoder.layer[0].output.dense.weight
    assert weights.element_size() == (2 if bf16 else 4)
    pd.testing.assert_frame_equal(model.predict(REVIEWS), exact, atol=tolerance)


def test_a_text_that_lacks_the_given_aspects_is_not_read(small, monkeypatch):
    read, tokens = [], (network := small._networks["small"]).tokens
    monkeypatch.setattr(network, "tokens", lambda texts: read.extend(texts) or tokens(texts))
    lines = small.predict(["The hinge is awful.", "The keys are fine.", "<br>"], "hinge")
    assert read == ["The hinge is awful."]
    assert lines["note"].tolist() == ["", queries.NOT_MENTIONED, queries.EMPTY]
