"""The model that finds opinions, on tiny random encoders."""

import json

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import load_model, train_model
from helpers.course.models.written import load_written
from helpers.evaluation.opinions import f1_value, is_right, match
from helpers.reviews.files.table import open_table
from helpers.reviews.fine_tuning.training_data import training_examples
from helpers.reviews.model.calibration import calibrate_opinions
from helpers.reviews.model.inference import score_tokens
from helpers.reviews.model.network import BEGINS, INSIDE, OUTSIDE
from helpers.reviews.model.opinion_network import OpinionDesign, OpinionModel
from helpers.reviews.model.opinions import opinions_in
from helpers.reviews.model.spans import best_spans, token_edges
from helpers.reviews.model.storage import save_model
from helpers.training.augmentation import add_typos, join_sentences
from helpers.training.classifier import UNLABELLED
from helpers.training.loop import fit
from helpers.training.recipe import Recipe

THINGS, WORDS = ["screen", "battery life", "keyboard", "fan"], {"+": ["great", "very good"], "-": ["slow", "too loud"]}


def marked(folder, *lines):
    (folder / "lines.txt").write_text("\n".join(lines), encoding="utf-8")
    return load_written(folder).assign(tagged=True, opinions_tagged=True)


@pytest.fixture(scope="module")
def reviews(tmp_path_factory):
    lines = [
        line
        for thing, other in zip(THINGS, THINGS[1:] + THINGS[:1], strict=True)
        for good, bad in zip(*WORDS.values(), strict=True)
        for line in [
            f"The [{thing}|1] is {{{good}|+1}} but the [{other}|2] is {{{bad}|-2}}.",
            f"The [{thing}|1] is {{{bad}|-1}}. It is {{{good}|+}} for the office.",
            f"I have a {thing} at {'work' if good == 'great' else 'home'}.",
        ]
    ]
    return marked(tmp_path_factory.mktemp("reviews"), *lines)


@pytest.fixture(scope="module")
def trained(tiny_bert, reviews, tmp_path_factory):
    torch.manual_seed(0)
    model, folder = OpinionModel(tiny_bert, OpinionDesign(rank=8)), tmp_path_factory.mktemp("trained")
    fit(model, reviews, reviews.dropna(subset="label").head(2), Recipe(50, 1e-2, 12, select="last", bf16=False))
    learnt = model.finish()
    save_model(model, learnt, folder)
    return model, folder, load_model(folder)


def test_it_learns_words_aspects_and_polarities_and_to_keep_silent(trained, reviews):
    model = trained[0]
    found = opinions_in(model, score_tokens(model, reviews["text"]), reviews)
    assert f1_value(match(reviews, found, "triplet")) == 100
    assert not found["text"].str.startswith("I have").any()


def test_the_lines_of_a_saved_model(trained):
    texts = ["THE SCREEN IS SLOW. It is <b>great</b> for the office.", "I have a fan at work."]
    lines = trained[2].predict(texts)
    columns = ["row", "aspect", "start", "opinion", "opinion_start", "opinion_end", "prediction", "note", "language"]
    assert lines[columns].astype(object).fillna("").to_numpy().tolist() == [
        [1, "SCREEN", 4, "SLOW", 14, 18, "negative", "", "en"],
        [1, "", "", "great", 29, 34, "positive", "", "en"],
        [2, "", "", "", "", "", "", "no opinion was found", "en"],
    ]


def test_given_aspects_still_get_one_line_for_each_mention(trained):
    lines = trained[2].predict("The screen is great but the battery life is slow.", ["battery life", "screen"])
    assert lines[["aspect", "prediction"]].to_numpy().tolist() == [["screen", "positive"], ["battery life", "negative"]]
    assert lines["opinion"].isna().all()


PIECES = [
    "The screen is great",
    " but the fan is too loud",
    " 😍",
    "\r\n",
    "<br>",
    ". ",
    "İ",
    "ß",
    "&amp;",
    "[SEP]",
    "\0",
]


@settings(max_examples=25)
@given(
    st.lists(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join), min_size=1, max_size=3)
)
def test_offsets_select_the_words_as_typed_and_other_texts_change_nothing(trained, texts):
    lines = trained[2].predict(texts)
    for line in lines.dropna(subset="opinion").itertuples():
        assert line.text[line.opinion_start : line.opinion_end] == line.opinion == line.opinion.strip()
        assert pd.isna(line.aspect) or line.text[line.start : line.end] == line.aspect
    alone, first = (each.query("row == 1").drop(columns="language") for each in (trained[2].predict(texts[:1]), lines))
    pd.testing.assert_frame_equal(alone, first, atol=1e-4)


def test_a_loss_is_taken_only_for_what_a_corpus_labels(tiny_bert, tmp_path):
    rows = marked(tmp_path, "[fan|1] {too loud|-1}", "[screen|1] {great|+1}", "[keyboard|1] {slow|-1}", "it works")
    rows.loc[1, ["opinion_start", "opinion_end"]] = pd.NA  # its words are there, but nobody marked them
    rows.loc[2, ["tagged", "opinions_tagged", "opinion_start", "opinion_end"]] = False, False, pd.NA, pd.NA
    batch, unknown = OpinionModel(tiny_bert, OpinionDesign(rank=2)).batch(rows), [UNLABELLED] * 2
    assert batch["tags"].tolist() == [BEGINS, OUTSIDE, OUTSIDE, BEGINS, OUTSIDE, *unknown, OUTSIDE, OUTSIDE]
    assert batch["opinion_tags"].tolist() == [OUTSIDE, BEGINS, INSIDE, *unknown, *unknown, OUTSIDE, OUTSIDE]


def test_a_row_with_only_a_label_teaches_that_the_text_holds_such_an_opinion(tiny_bert, tmp_path):
    rows = marked(tmp_path, "it is slow").assign(label="negative")
    model = OpinionModel(tiny_bert, OpinionDesign(rank=2))
    output = model(model.batch(rows))
    (output.extra_loss - output.logits[0, 0]).backward()
    assert model.opinion_tagger.bias.grad[OUTSIDE] > 0 and model.verdict.bias.grad[0] == pytest.approx(-1)


def test_rival_wordings_pool_their_chances_and_no_span_crosses_a_line_or_a_word():
    text, starts, ends = "so goodish\nbad", [0, 3, 7, 11], [2, 7, 10, 14]
    chances = np.zeros((4, 4))
    chances[1, 1], chances[0, 2], chances[1, 0], chances[1, 2], chances[3, 0] = 0.25, 0.125, 0.9, 0.9, 0.5
    edges = token_edges([text], np.zeros(4, int), np.array(starts), np.array(ends))
    assert list(zip(*best_spans(edges, chances), strict=True)) == [(1, 2, 0.375), (3, 3, 0.5)]


def test_augmentation_moves_the_opinions_with_their_words(reviews):
    random, short = np.random.default_rng(0), reviews.dropna(subset="label").drop_duplicates("text")
    joined = join_sentences(short, 1, random)
    assert joined["sentence_id"].nunique() < len(short)
    for row in add_typos(joined, 1, random).itertuples():
        words = row.text[row.opinion_start : row.opinion_end].lower()
        assert words[0] + words[-1] in ({"gt", "vd"} if row.label == "positive" else {"sw", "td"})
    assert join_sentences(short.assign(tagged=short["label"] == "positive"), 1, random)["text"].equals(short["text"])


def test_calibrated_confidence_is_the_share_that_is_right(trained, reviews, monkeypatch):
    model = trained[0]
    monkeypatch.setattr(model, "choices", model.choices)
    doubted = reviews.assign(label=reviews["label"].mask(reviews.index % 4 == 0, "neutral"))
    scanned = score_tokens(model, reviews["text"])
    assert calibrate_opinions(model, scanned, doubted)
    found = opinions_in(model, scanned, doubted)
    assert 0.5 < is_right(doubted, found).mean() < 0.9
    assert found["confidence"].mean() == pytest.approx(is_right(doubted, found).mean(), abs=0.01)


def as_file(reviews):
    words = [None if pd.isna(r.label) else r.text[r.opinion_start : r.opinion_end] for r in reviews.itertuples()]
    return reviews[["text", "aspect", "label"]].assign(opinion=words)


def test_train_learns_opinions_from_a_file_that_has_them(reviews, tiny_bert, command, tmp_path):
    as_file(reviews).fillna({"aspect": "NULL"}).to_csv(tmp_path / "mine.csv", index=False)
    out = command("train", tmp_path / "mine.csv", "--encoder", tiny_bert.folder, "--epochs", "25")
    assert "opinions in 'opinion'" in command.said and "triplet F1" in command.said and "Left out" not in command.said
    analysed = command("analyze", tmp_path / "mine.csv", "--model", out, "--aspect", "", out=tmp_path / "analysed")
    lines = pd.read_csv(analysed / "predictions.csv").dropna(subset="opinion")
    assert {"great", "slow"} <= set(lines["opinion"]) and lines["aspect"].isna().any()
    assert lines["topic"].notna().all()


def test_without_offsets_an_opinion_goes_with_the_nearest_mention():
    frame = pd.DataFrame(
        [
            ("Old fan was loud and the new fan is quiet", aspect, words, label)
            for aspect, words, label in [
                ("fan", "quiet", "pos"),
                ("fan", "loud", "neg"),
                ("", "new", "pos"),
                ("fan", "silent", "pos"),
            ]
        ],
        columns=["text", "aspect", "reason", "label"],
    )
    examples, notices = training_examples(open_table(frame), None, None, None)
    assert examples[["start", "opinion_start"]].fillna(-1).to_numpy().tolist() == [[29, 36], [4, 12], [-1, 25]]
    assert any("1 row whose opinion is not in the text" in notice for notice in notices)


@pytest.mark.parametrize(
    "others",
    [{"text": ["Nice lid", "Weak strap"], "opinion": ["keep", "return"]}, {"opinion": ["Nice lid", "Weak strap"]}],
)
def test_a_column_called_opinion_may_be_something_else(others):
    examples, _ = training_examples(open_table(pd.DataFrame(others | {"label": ["pos", "neg"]})), None, None, None)
    assert len(examples) == 2 and not examples["opinions_tagged"].any()


@pytest.mark.parametrize(("labels", "finds_opinions"), [({}, True), ({"positive": "keep", "negative": "fix"}, False)])
def test_continuing_on_aspects_alone_keeps_the_opinions_while_their_labels_hold(
    trained, reviews, tmp_path, capsys, labels, finds_opinions
):
    frame = reviews[["text", "aspect", "label"]].replace({"label": labels})
    model = train_model(frame, tmp_path / "next", model=trained[1], epochs=1)
    assert bool(json.loads((tmp_path / "next/model.json").read_bytes())["opinions"]) == finds_opinions
    assert ("with a label but no aspect" in capsys.readouterr().err) != finds_opinions
    assert model.predict(reviews["text"][0])["opinion"].notna().any() == finds_opinions


def test_opinions_without_aspects_give_no_aspects(reviews, tiny_bert, tmp_path):
    model = train_model(
        as_file(reviews).drop(columns="aspect"), tmp_path / "m", encoder=str(tiny_bert.folder), epochs=20
    )
    lines = model.predict(reviews["text"].unique())
    assert lines["aspect"].isna().all() and lines["opinion"].notna().any()


def test_a_few_words_in_the_column_do_not_make_a_file_of_opinions_unless_it_is_named(reviews):
    table = open_table(as_file(reviews).assign(opinion=lambda rows: rows["opinion"].where(rows.index == 0)))
    (unasked, notices), (asked, _) = (training_examples(table, None, None, None, name) for name in (None, "opinion"))
    assert not unasked["opinions_tagged"].any() and asked["opinions_tagged"].all()
    assert any("Only 1 labelled rows" in notice for notice in notices)


def test_null_is_no_aspect_even_in_a_text_about_null():
    frame = pd.DataFrame(
        {"text": ["null pointer again", "A fine lid"], "aspect": ["NULL", "lid"], "label": ["neg", "pos"]}
    )
    assert training_examples(open_table(frame), None, None, None)[0]["start"].isna().tolist() == [True, False]
