"""The tweet notebooks' samples, and the runs of 04 and 05 that notebook 07 studies. An edit here reaches them all."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch

from helpers.course.lab import Lab, Splits
from helpers.course.recorded_training import encoder_named, train
from helpers.course.records import Run, RunName
from helpers.course.tweets.classifier import SentenceClassifier
from helpers.course.tweets.learners import Learner, embedding_svm, tfidf_svm, word2vec_svm
from helpers.course.tweets.sentiment140 import as_table, cleaned, scored_test
from helpers.encoders.hardware import describe_device
from helpers.encoders.pretrained import Pretrained
from helpers.training.recipe import Recipe


def sample(lab: Lab, size: int | None, seed: int = 1, on_disk: bool = False) -> Splits:
    """`train` and `dev` from `size` tweets (0 takes all, None takes none), and the two sets to judge."""
    if lab.redraws or size is None:  # blank rows, whose number a record is checked against
        count = (size or 0) - (size or 0) // 10
        blank = {"train": as_table([""] * count, [""] * count, [0] * count), "dev": as_table([], [], [])}
        if not lab.redraws:
            return blank | lab.data.tweet_tests
        at_hand = "sentiment140" in lab.data.paths.keys() - lab.data.missing  # the test set shows how text is prepared
        return blank | ({"test": scored_test(lab.data.paths["sentiment140"])} if at_hand else {})
    train, dev = lab.data.tweets.draw(size, seed)
    return {"train": train if on_disk else train.load(), "dev": dev.load()} | lab.data.tweet_tests


def learn(lab: Lab, learner: Learner, splits: Splits, *, model: str, method: str, seed: int = 1) -> Run:
    """Run the learner, unless that is recorded already, and judge the `test` and `held-out` sets."""

    def work(key: str, scratch: Path) -> tuple[dict[str, Any], Splits]:
        started = time.perf_counter()
        predictor, notes = learner({name: splits[name] for name in ("train", "dev")}, scratch)
        findings = {"hardware": describe_device(torch.device("cpu")), "seconds": time.perf_counter() - started}
        return findings | notes, {name: predictor(splits[name]) for name in ("test", "held-out")}

    return lab.run(RunName("tweets", model, method, seed), {"learner": learner}, splits, work)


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
        splits = cleaned(sample(lab, tweets, seed)) if text == "cleaned" else sample(lab, tweets, seed)
        method = f"SVM, {tweets or 'all'} {text}" + ", no positions" * (not positions)
        runs.append(learn(lab, learner, splits, model=model, method=method, seed=seed))
    return runs


def fine_tune(lab: Lab, start: Pretrained, seed: int, text: str = "raw") -> Run:
    """A row of Table 2: a constant rate, and the checkpoint with the lowest development loss."""
    settings = lab.profile
    schedule: dict[str, Any] = {"warmup": 0, "decay": False, "checks_per_epoch": settings.fine_tune_checks}
    epochs, rate, batch_size = settings.fine_tune_epochs, settings.fine_tune_rate, settings.fine_tune_batch
    recipe = Recipe(epochs, rate, batch_size, select="loss", seed=seed, **schedule)
    build = partial(SentenceClassifier, start, train_embeddings=settings.train_embeddings)
    splits = sample(lab, settings.fine_tune_tweets, seed, on_disk=text == "raw")
    splits = splits if text == "raw" else cleaned(splits)
    return train(lab, build, splits, recipe, domain="tweets", model=start.name, method=f"fine-tuning, {text}")
