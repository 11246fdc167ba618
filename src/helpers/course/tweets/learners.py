"""The methods that need no training loop: SVMs and frozen prompts."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.course.runs.lab import Splits
from helpers.course.tweets.autoprompt import Search, find_label_words, find_triggers
from helpers.course.tweets.features import embedding_features, word2vec_features
from helpers.course.tweets.prompts import LabelWords
from helpers.course.tweets.sentiment140 import CLASSES
from helpers.course.tweets.svm import tune_svm, tune_tfidf
from helpers.encoders.pretrained import Pretrained
from helpers.training import distributed
from helpers.training.inference import describe_hardware, predict

# Given the splits and a folder for checkpoints, a learner returns a function that predicts, and notes for the record.
Learnt = tuple[Callable[[pd.DataFrame], pd.DataFrame], dict[str, Any]]
Learner = Callable[[Splits, Path], Learnt]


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
    model = build().to(distributed.device())
    return partial(predict, model), {"hardware": describe_hardware(model)}


def autoprompt(splits: Splits, scratch: Path, build: Callable[[], LabelWords], search: Search) -> Learnt:
    """First the label words, with the prompt as it is given; then the triggers, with those words."""
    started = time.perf_counter()
    model = build().to(distributed.device())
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
