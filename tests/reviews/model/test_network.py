"""The one-pass model's parts, on tiny random encoders."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file, save_file
from tiny_encoders import save_tiny

from helpers import LabError, load_model
from helpers.course.models.written import read_marked
from helpers.encoders import int8
from helpers.paths import WRITTEN
from helpers.reviews.examples import labelled
from helpers.reviews.model import storage
from helpers.reviews.model.inference import TokenScores, classify_aspects, find_aspects, score_tokens, span_logits
from helpers.reviews.model.network import BEGINS, INSIDE, OUTSIDE, Design, OnePass
from helpers.reviews.model.spans import token_edges
from helpers.reviews.model.storage import save_model
from helpers.reviews.model.windows import windows
from helpers.training.classifier import UNLABELLED
from helpers.training.inference import predict
from helpers.training.loop import fit
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW

EXAMPLES = read_marked(WRITTEN / "train").assign(tagged=True)


def adapted(start, **design):
    torch.manual_seed(0)
    model = OnePass(start, Design(rank=4, **design))
    for name, value in model.named_parameters():
        if name.endswith(".up"):
            value.data.normal_(0, 0.05)
    return model


@given(st.integers(0, 600), st.integers(5, 130))
def test_windows_answer_for_every_token_once_and_away_from_a_cut(length, size):
    made = list(windows(length, size))
    assert [token for _, answers in made for token in answers] == list(range(length))
    for reads, answers in made:
        assert len(reads) <= size
        assert reads.start == 0 or answers.start - reads.start >= size // 5
        assert reads.stop == length or reads.stop - answers.stop >= size // 5


def test_tags_mark_aspects_and_are_unknown_in_an_untagged_text(tiny_bert):
    rows = pd.DataFrame(
        [("the battery life is good", 4, 16, True), ("the screen", 4, 10, False), ("is good", None, None, True)],
        columns=["text", "start", "end", "tagged"],
    )
    batch = adapted(tiny_bert).batch(rows)
    assert batch["tags"].tolist() == [OUTSIDE, BEGINS, INSIDE, OUTSIDE, OUTSIDE, *[UNLABELLED] * 2, OUTSIDE, OUTSIDE]
    assert [row.nonzero().flatten().tolist() for row in batch["covers"]] == [[1, 2], [6], []]


@pytest.mark.parametrize("family", ["tiny_bert", "tiny_roberta", "tiny_xlmr"])
def test_a_saved_model_gives_the_verdicts_of_training(family, request, tmp_path):
    model, rows = adapted(request.getfixturevalue(family)), labelled(EXAMPLES).head(40)
    trained = predict(model, rows, bf16=False)
    save_model(model, model.finish(), tmp_path)
    loaded = load_model(tmp_path).predict(rows[["text", "aspect", "start", "end"]])
    assert loaded["prediction"].tolist() == trained["prediction"].tolist()
    assert loaded["confidence"].to_numpy() == pytest.approx(trained["confidence"].to_numpy(), abs=2e-3)
    (weights,) = tmp_path.glob("*.safetensors")
    assert {value.dtype for value in load_file(weights).values()} == {torch.float16}


def test_another_architecture_runs_padded(tiny_bert, tmp_path):
    start = save_tiny(tmp_path, transformers.ElectraModel, tiny_bert.tokenizer(), embedding_size=16)
    model, rows = adapted(start), labelled(EXAMPLES).head(8)
    logits = model(model.batch(rows)).logits.detach().numpy()
    assert span_logits(score_tokens(model, rows["text"]), rows) == pytest.approx(logits, abs=1e-5)


@pytest.mark.skipif(not int8.available(), reason="needs an x86 CPU")
def test_int8_follows_the_exact_layer_both_ways_in_spite_of_an_outlier():
    torch.manual_seed(0)
    linear, rows, gradient = torch.nn.Linear(64, 96), torch.randn(50, 64), torch.randn(50, 96)
    rows[:, 7] += 40
    exact, rough = (layer(rows.requires_grad_()) for layer in (linear, int8.Int8Linear(linear)))
    assert (rough - exact).norm() < 0.02 * exact.norm()
    exact, rough = (torch.autograd.grad(result, rows, gradient)[0] for result in (exact, rough))
    assert (rough - exact).norm() < 0.03 * exact.norm()


def test_the_loop_learns_from_whole_sentences_and_leaves_the_encoder_frozen(tiny_bert, laptops):
    train = laptops["train"].assign(tagged=True)
    train = train[train["sentence_id"].factorize()[0] < 32]
    train.loc[train.index[0], "label"] = None
    model = adapted(tiny_bert)
    frozen = {name: value.clone() for name, value in model.named_parameters() if not value.requires_grad}
    history = fit(model, train, labelled(train), Recipe(40, 1e-2, 16, select="last", bf16=False), ARW(-0.2))
    assert history.step == 40 * 2
    assert history.curve[-1]["dev_accuracy"] > 0.85
    assert history.curve[-1]["dev_extra_loss"] < history.curve[0]["dev_extra_loss"] / 3
    assert all(torch.equal(value, dict(model.named_parameters())[name]) for name, value in frozen.items())


def tagged(text, spans, tags):
    starts, ends = np.array(spans).T
    numbers = np.zeros(len(tags), int)
    edges = token_edges([text], numbers, starts, ends)
    return TokenScores({text: 0}, numbers, starts, ends, None, edges, np.eye(3)[tags], None, None)


def test_found_aspects_are_whole_words_on_one_line():
    text = "trackpad keys\nfan 屏幕好"
    spans = [(0, 3), (3, 5), (5, 8), (9, 13), (14, 17), (18, 19), (19, 20), (20, 21)]
    tokens = tagged(text, spans, [OUTSIDE, INSIDE, INSIDE, INSIDE, INSIDE, BEGINS, INSIDE, OUTSIDE])
    assert [text[start:end] for start, end in find_aspects(tokens, 0.5)[text]] == ["trackpad keys", "fan", "屏幕"]


def test_the_temperature_changes_confidence_and_no_verdict(tiny_bert):
    model, rows = adapted(tiny_bert), labelled(EXAMPLES).head(20)
    scanned = score_tokens(model, rows["text"])
    sharp, model.temperature = classify_aspects(model, scanned, rows), 2.0
    soft = classify_aspects(model, scanned, rows)
    assert soft["prediction"].equals(sharp["prediction"]) and (soft["confidence"] < sharp["confidence"]).all()


@pytest.fixture
def saved(tiny_bert, tmp_path):
    model = adapted(tiny_bert)
    save_model(model, model.finish(), tmp_path / "model")
    return tmp_path / "model"


def edit(folder, **changes):
    (folder / "model.json").write_text(json.dumps(json.loads((folder / "model.json").read_text()) | changes))


def test_a_copy_of_the_encoder_serves_and_a_changed_one_is_refused(saved, tiny_bert, tmp_path):
    copy = shutil.copytree(tiny_bert.folder, tmp_path / "copy")
    edit(saved, encoder=str(copy))
    assert load_model(saved).classes == ["negative", "neutral", "positive"]
    weights = {name: value.clone() for name, value in load_file(copy / "model.safetensors").items()}
    weights["bert.encoder.layer.1.output.dense.weight"][3, 5] += 1e-3
    save_file(weights, copy / "model.safetensors")
    with pytest.raises(LabError, match=r"is not the one that the model .* was trained on"):
        load_model(saved)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "model.json").unlink(), "has no model.json"),
        (lambda folder: (folder / "model.json").write_text("{"), "damaged"),
        (lambda folder: next(folder.glob("*.safetensors")).write_bytes(b"half"), "damaged"),
        (lambda folder: next(folder.glob("*.safetensors")).unlink(), "missing"),
        (lambda folder: edit(folder, classes=["yes", "no"]), "damaged"),
        (lambda folder: edit(folder, design={"colour": 1}), "damaged"),
        (lambda folder: edit(folder, format=4), "format 4.*Upgrade"),
    ],
)
def test_a_broken_folder_is_named(saved, damage, cause):
    damage(saved)
    with pytest.raises(LabError, match=cause):
        load_model(saved)


@pytest.mark.parametrize("written_first", [0, 1])
def test_a_save_that_fails_leaves_the_earlier_model(saved, tiny_bert, monkeypatch, written_first):
    before, atomic, calls = load_model(saved).predict("the screen is good", ["screen"]), storage.atomic, []

    def filling_up(path):
        calls.append(path)
        if len(calls) > written_first:
            raise OSError("No space left on device")
        return atomic(path)

    other = OnePass(tiny_bert, Design(rank=2))
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(storage, "atomic", filling_up)
        save_model(other, learnt := other.finish(), saved)
    assert load_model(saved).predict("the screen is good", ["screen"]).equals(before)
    save_model(other, learnt, saved)
    assert len(list(saved.glob("*.safetensors"))) == 1
