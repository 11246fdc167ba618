"""On a GPU, each kind of model computes what it does on the CPU, and learns. Skipped where there is none."""

from copy import deepcopy

import numpy as np
import pytest
import torch

from helpers import load_model, train_model
from helpers.course.aspects.aoa import AOA
from helpers.course.aspects.bert_dk import PairClassifier, PostTrainer
from helpers.course.aspects.mgan import MGAN
from helpers.course.aspects.post_training import segment_pairs
from helpers.course.aspects.ram import RAM
from helpers.course.aspects.tnet import TNet
from helpers.course.aspects.unlabelled_reviews import read_reviews
from helpers.course.models.corpora import load_opinions
from helpers.course.models.written import read_marked
from helpers.course.tweets.autoprompt import Search, find_label_words, find_triggers
from helpers.course.tweets.classifiers import LabelWords, MaskHead, SentenceClassifier
from helpers.course.word_vectors import WordVectors, words
from helpers.paths import SAMPLE, WRITTEN
from helpers.process import best_device
from helpers.reviews.examples import labelled
from helpers.reviews.model.network import Design, OnePass
from helpers.reviews.model.opinion_network import OpinionDesign, OpinionModel
from helpers.training.inference import device_of, evaluate, forward
from helpers.training.loop import fit
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW, Focal, Manual

with pytest.MonkeyPatch.context() as patch:
    patch.delenv("SENTIMENT_LAB_DEVICE")
    GPU = best_device()
pytestmark = pytest.mark.skipif(GPU.type == "cpu", reason="needs a GPU")
WORDS = {"negative": ["terrible"], "positive": ["great"]}


@pytest.fixture(autouse=True)
def on_the_gpu(monkeypatch):
    monkeypatch.setenv("SENTIMENT_LAB_DEVICE", GPU.type)


@pytest.fixture(
    params=[
        RAM,
        AOA,
        MGAN,
        TNet,
        PairClassifier,
        PostTrainer,
        SentenceClassifier,
        MaskHead,
        LabelWords,
        OnePass,
        OpinionModel,
    ]
)
def job(request, tiny_bert, tiny_roberta, laptops, tweets):
    """A new model, and rows that it can read."""
    torch.manual_seed(0)
    kind, aspects = request.param, laptops["train"].head(32)
    if kind is PairClassifier:
        return kind(tiny_bert), aspects
    if kind is OnePass:
        return kind(tiny_bert, Design(rank=4)), aspects.assign(tagged=True)
    if kind is OpinionModel:
        opinions = load_opinions(SAMPLE, "dmaste", "home", "train").assign(tagged=True, opinions_tagged=True)
        return kind(tiny_bert, OpinionDesign(rank=4)), opinions
    if kind is PostTrainer:
        return kind(tiny_bert), segment_pairs(read_reviews(SAMPLE / "reviews/laptop.jsonl").texts, 10**6).head(32)
    prompts = {SentenceClassifier: [], MaskHead: [" It was <mask>."], LabelWords: [" It was <mask>.", WORDS]}
    if kind in prompts:
        return kind(tiny_roberta, *prompts[kind]), tweets.head(32)
    known = sorted({word for text in aspects["text"] for word in words(text)})
    vectors = WordVectors.from_matrix("random", known, np.random.default_rng(0).normal(size=(len(known), 12)))
    return kind(vectors, size=16), aspects


def test_it_gives_the_cpus_answers(job):
    model, rows = job
    rows = model.eval().prepare(rows)
    expected, found = (forward(twin, rows, bf16=False).logits for twin in (model, deepcopy(model).to(GPU)))
    assert found.device.type == GPU.type
    torch.testing.assert_close(found.cpu(), expected, atol=5e-3, rtol=5e-3)  # cuDNN may multiply in TF32


def test_it_learns(job):
    model, rows = job
    first, *_, last = fit(model, rows, rows, Recipe(20, 5e-3, batch_size=16, select="last")).curve
    assert device_of(model).type == GPU.type
    assert last["dev_loss"] < 0.95 * first["dev_loss"]


@pytest.mark.parametrize("scheme", [Manual(), Focal(2), ARW(), ARW(-0.05, contra=False)], ids=repr)
def test_a_resumed_run_ends_as_an_unbroken_one(scheme, tiny_bert, laptops, tmp_path):
    def run(checkpoint=None):
        torch.manual_seed(0)
        rows, recipe = laptops["train"].head(64), Recipe(3, 1e-3, batch_size=16, bf16=False)
        history = fit(PairClassifier(tiny_bert), rows, rows, recipe, scheme, checkpoint, save_every=0)
        return [point["dev_loss"] for point in history.curve]

    def dying(self, step, steps, rate=Recipe.rate):
        if step == 6:
            raise KeyboardInterrupt
        return rate(self, step, steps)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Recipe, "rate", dying)
        run(tmp_path / "checkpoint")
    assert (tmp_path / "checkpoint").exists()
    assert run(tmp_path / "checkpoint") == pytest.approx(run(), abs=1e-4)


def test_autoprompt_searches(tiny_roberta, tweets):
    model = LabelWords(tiny_roberta, " It was <mask>.", WORDS).to(GPU)
    model.words = find_label_words(model, tweets, 2)
    trail = find_triggers(model, tweets, tweets, Search(3, 4, 1))
    assert [len(group) for group in model.words] == [2, 2]
    assert evaluate(model, tweets)["accuracy"] == pytest.approx(max(line["dev_accuracy"] for line in trail))


def test_a_model_trained_there_gives_the_same_verdicts_on_the_cpu(tiny_bert, tmp_path, monkeypatch):
    examples = labelled(read_marked(WRITTEN / "train")).head(120)[["text", "aspect", "label"]]
    there = train_model(examples, tmp_path / "model", encoder=str(tiny_bert.folder), epochs=2).predict(examples)
    exact = load_model(tmp_path / "model", precision="fp32").predict(examples)
    assert there["confidence"].tolist() == pytest.approx(exact["confidence"].tolist(), abs=0.05)
    monkeypatch.setenv("SENTIMENT_LAB_DEVICE", "cpu")
    here = load_model(tmp_path / "model", precision="fp32").predict(examples)
    assert here["confidence"].tolist() == pytest.approx(exact["confidence"].tolist(), abs=2e-3)
    assert here["prediction"].tolist() == exact["prediction"].tolist()
