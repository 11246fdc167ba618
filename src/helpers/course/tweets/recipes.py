"""The tweet notebooks' samples, and the runs of 04 and 05 that notebook 07 studies. An edit here reaches them all."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import torch

from helpers.course.runs.lab import Data, Lab, Learnt, Splits
from helpers.course.runs.records import Run, RunName
from helpers.course.runs.training import encoder_named, train
from helpers.course.tweets.classifiers import SentenceClassifier
from helpers.course.tweets.sentiment140 import as_table, clean
from helpers.course.tweets.svm import embedding_svm, tfidf_svm, word2vec_svm
from helpers.encoders.hardware import describe_device
from helpers.encoders.pretrained import Pretrained
from helpers.training.recipe import Recipe

CHECKED = 4_000  # the most development tweets that fine-tuning judges at each check
Learner = Callable[[Splits, Path], Learnt]  # a method with no training loop; the path is a folder for its checkpoints


@dataclass(frozen=True)
class Sample:
    """Which tweets a run learns from. They are drawn only when it is called, which a redrawn run never does."""

    lab: Lab = field(compare=False, repr=False)
    tweets: int | None  # with the tenth for development; 0 takes all, and None takes none
    seed: int = 1
    cleaned: bool = False
    fine_tuning: bool = False  # raw training tweets stay on disk, and only `CHECKED` are for development

    def __call__(self) -> Splits:
        """`train` and `dev`, and the two sets to judge."""
        splits = dict.fromkeys(["train", "dev"], as_table([], [], []))
        if self.tweets is not None:
            train, dev = self.lab.data.tweets.draw(self.tweets, self.seed)
            splits = {"train": train if self.fine_tuning and not self.cleaned else train.load()}
            splits["dev"] = dev.load()[: CHECKED if self.fine_tuning else None]
        splits |= self.lab.data.tweet_tests
        if not self.cleaned:
            return splits
        return {name: table.assign(text=table["text"].map(clean)) for name, table in splits.items()}


def learn(lab: Lab, learner: Learner, data: Data, *, model: str, method: str, seed: int = 1) -> Run:
    """Run the learner, unless that is recorded already, and judge the `test` and `held-out` sets."""

    def work(key: str, scratch: Path, splits: Splits) -> tuple[dict[str, Any], Splits]:
        started = time.perf_counter()
        predictor, notes = learner({name: splits[name] for name in ("train", "dev")}, scratch)
        findings = {"hardware": describe_device(torch.device("cpu")), "seconds": time.perf_counter() - started}
        return findings | notes, {name: predictor(splits[name]) for name in ("test", "held-out")}

    return lab.run(RunName("tweets", model, method, seed), {"learner": learner}, data, work)


def svm_runs(
    lab: Lab, features: str, tweets: int, text: str = "cleaned", positions: bool = True, samples: Sequence[int] = ()
) -> list[Run]:
    """A row of Table 1: an SVM on `word2vec`, `embeddings` or `TF-IDF`, once for each sample of tweets."""
    settings, runs = lab.profile, []
    start, size = encoder_named(lab, settings.tweet_encoder), settings.word2vec_size
    for seed in samples or settings.svm_samples:
        word2vec = partial(word2vec_svm, size=size, epochs=settings.word2vec_epochs, seed=seed)
        learners: dict[str, tuple[str, Learner]] = {
            "word2vec": (f"word2vec-{size}", word2vec),
            "embeddings": (f"{start.name} embeddings", partial(embedding_svm, start=start, positions=positions)),
            "TF-IDF": ("TF-IDF", tfidf_svm),
        }
        model, learner = learners[features]
        sample = Sample(lab, tweets, seed, cleaned=text == "cleaned")
        method = f"SVM, {tweets or 'all'} {text}" + ", no positions" * (not positions)
        runs.append(learn(lab, learner, sample, model=model, method=method, seed=seed))
    return runs


def fine_tune(lab: Lab, start: Pretrained, seed: int, text: str = "raw", method: str = "") -> Run:
    """A row of Table 2, kept at its lowest development loss. With no warm-up the rate is constant, as in the paper."""
    settings = lab.profile
    schedule: dict[str, Any] = {"warmup": settings.fine_tune_warmup, "decay": settings.fine_tune_warmup > 0}
    schedule |= {"checks_per_epoch": settings.fine_tune_checks, "select": "loss"}
    recipe = Recipe(settings.fine_tune_epochs, settings.fine_tune_rate, settings.fine_tune_batch, seed=seed, **schedule)
    build = partial(SentenceClassifier, start, train_embeddings=settings.train_embeddings)
    tweets = Sample(lab, settings.fine_tune_tweets, seed, cleaned=text == "cleaned", fine_tuning=True)
    return train(lab, build, tweets, recipe, domain="tweets", model=start.name, method=f"fine-tuning, {method or text}")
