"""The tweet notebooks' samples, and their recorded runs that need no training loop: SVMs and frozen prompts."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
import torch

from helpers import team
from helpers.data.tweets import CLASSES, as_table
from helpers.lab.notebook import Lab, Splits
from helpers.lab.records import Name, Run
from helpers.models.features import embedding_features, word2vec_features
from helpers.models.pretrained import Pretrained
from helpers.models.prompts import LabelWords
from helpers.models.svm import tune_svm, tune_tfidf
from helpers.training import hardware
from helpers.training.autoprompt import Search, find_label_words, find_triggers
from helpers.training.inference import describe_hardware, predict

# Given the splits and a folder for checkpoints, a learner returns a function that predicts, and notes for the record.
Learnt = tuple[Callable[[pd.DataFrame], pd.DataFrame], dict[str, Any]]
Learner = Callable[[Splits, Path], Learnt]


def sample(lab: Lab, size: int | None, seed: int = 1, on_disk: bool = False) -> Splits:
    """`train` and `dev` from `size` tweets (0 takes all, None takes none), and the two sets to judge."""
    nothing = as_table([], [], [])
    if lab.redraws:
        return dict.fromkeys(["train", "dev", "test", "held-out"], nothing)
    if size is None:
        return {"train": nothing, "dev": nothing} | lab.data.tweet_tests
    train, dev = lab.data.tweets.draw(size, seed)
    return {"train": train if on_disk else train.load(), "dev": dev.load()} | lab.data.tweet_tests


def learn(lab: Lab, learner: Learner, splits: Splits, *, model: str, method: str, seed: int = 1) -> Run:
    """Run the learner, unless that is recorded already, and judge the `test` and `held-out` sets."""

    def work(key: str, scratch: Path) -> tuple[dict[str, Any], Splits]:
        started = time.perf_counter()
        predictor, notes = learner({name: splits[name] for name in ("train", "dev")}, scratch)
        findings = {"hardware": hardware.describe(torch.device("cpu")), "seconds": time.perf_counter() - started}
        return findings | notes, {name: predictor(splits[name]) for name in ("test", "held-out")}

    return lab.run(Name("tweets", model, method, seed), {"learner": learner}, splits, work)


def word2vec_svm(splits: Splits, scratch: Path, size: int, epochs: int, seed: int) -> Learnt:
    features = word2vec_features(splits["train"]["text"].tolist(), size, epochs, seed)
    svm = tune_svm(splits["train"], splits["dev"], features, CLASSES)
    return svm.predict, {"svm": svm.findings}


def embedding_svm(splits: Splits, scratch: Path, start: Pretrained, positions: bool = True) -> Learnt:
    svm = tune_svm(splits["train"], splits["dev"], embedding_features(start, positions), CLASSES)
    return svm.predict, {"svm": svm.findings}


def tfidf_svm(splits: Splits, scratch: Path) -> Learnt:
    svm = tune_tfidf(splits["train"], splits["dev"], CLASSES)
    return svm.predict, {"svm": svm.findings}


def zero_shot(splits: Splits, scratch: Path, build: Callable[[], LabelWords]) -> Learnt:
    model = build().to(team.device())
    return partial(predict, model), {"hardware": describe_hardware(model)}


def autoprompt(splits: Splits, scratch: Path, build: Callable[[], LabelWords], search: Search) -> Learnt:
    """First the label words, with the prompt as it is given; then the triggers, with those words."""
    started = time.perf_counter()
    model = build().to(team.device())
    model.words = find_label_words(model, splits["train"], search.words_per_class)
    seconds = time.perf_counter() - started
    trail = find_triggers(model, splits["train"], splits["dev"], search, scratch / "triggers.json")
    seconds += sum(line.pop("seconds") for line in trail)  # with the rounds from before an interruption
    decode = model.encoder.tokenizer.decode
    found = {
        "words": {name: list(map(decode, group)) for name, group in zip(model.classes, model.words, strict=True)},
        "suffix": decode(model.suffix),
        "trail": [line | {"suffix": decode(line["suffix"])} for line in trail],
    }
    return partial(predict, model), {"hardware": describe_hardware(model), "seconds": seconds, "autoprompt": found}
