"""Notebook 08's recorded runs: a model trained by a plan, and judged on the test sets."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
import torch

from helpers.course.aspects.bert_dk import AdaptedPairClassifier, PairClassifier
from helpers.course.lab import Lab, Splits
from helpers.course.one_pass.mixture import Mix, epoch
from helpers.course.recorded_training import encoder_named, train
from helpers.course.records import Run, RunName
from helpers.encoders.hardware import describe_device, prepare_for_inference
from helpers.encoders.pretrained import short_name
from helpers.paths import ASPECT_MODELS
from helpers.reviews.examples import labelled
from helpers.reviews.languages import ENGLISH
from helpers.reviews.model.calibration import calibrate
from helpers.reviews.model.inference import TokenScores, classify_aspects, match_spans, score_tokens
from helpers.reviews.model.network import Design, OnePass
from helpers.reviews.model.storage import SavedModel, find_model, load_network, save_model
from helpers.training.recipe import Recipe
from helpers.training.schemes import Plain

CORPORA = ["asc_failure", "semeval14", "mams", "arts"]


@dataclass(frozen=True)
class Plan:
    encoder: str
    design: Design | None  # None reads (aspect, sentence) pairs, as the paper does
    mix: Mix
    recipe: Recipe
    scheme: Plain = Plain()  # noqa: RUF009 (frozen)
    pair_rank: int = 0  # of a pair model's adapters; 0 trains the encoder's own weights
    domain: str = "both"  # or "laptop" or "rest", to learn from that part of SemEval alone


def aspect_model(size: str) -> SavedModel:
    """The model in notebook 08's record. The one that ships under its name is notebook 13's."""
    return find_model(ASPECT_MODELS / size)


def _judged(model: OnePass, scanned: dict[str, TokenScores], splits: Splits) -> Splits:
    judged = {
        name: classify_aspects(model, scanned, table) for name, table in splits.items() if not name.endswith("spans")
    }
    to_find = [name for name in splits if name.endswith("spans") and model.design.tagging]
    return judged | {name: match_spans(scanned, splits[name], model.threshold) for name in to_find}


def _conclude(model: OnePass, splits: Splits, recipe: Recipe, folder: Path | None) -> Splits:
    """Judge the model as a user will get it, in fp32: rounded, merged and calibrated."""
    learnt = model.finish()
    prepare_for_inference(model.encoder, "fp32")
    scanned = score_tokens(model, (text for table in splits.values() for text in table["text"]))
    calibrate(model, scanned, splits["dev spans"])
    if folder:
        save_model(model, learnt, folder, languages=[ENGLISH])
    return _judged(model, scanned, splits)


def run_in_precision(lab: Lab, size: str, precision: str, tests: Splits) -> Run:
    """Judge the tests with one of the three sizes, in another precision than that of its own record."""
    saved = aspect_model(size)

    def work(key: str, scratch: Path) -> tuple[dict[str, Any], Splits]:
        model, started = load_network(saved), time.perf_counter()
        model.finish()
        prepare_for_inference(model.encoder, precision)
        scanned = score_tokens(model, (text for table in tests.values() for text in table["text"]))
        hardware = f"{describe_device(torch.device('cpu'))}, {precision}"
        return {"seconds": time.perf_counter() - started, "hardware": hardware}, _judged(model, scanned, tests)

    name = RunName("both", short_name(saved.encoder), f"{size} in {precision}", 1)
    return lab.run(
        name, {"weights": saved.weights}, {"train": pd.DataFrame()} | tests, work, code=(OnePass, score_tokens, _judged)
    )


def run_plan(lab: Lab, method: str, plan: Plan, tests: Splits, save: bool = False) -> Run:
    """Train by the plan, unless that is recorded already, and judge the development data and the `tests`."""
    splits = {}
    if not lab.redraws:
        pool = lab.data.pool
        pool = pool if plan.domain == "both" else pool[pool["sentence_id"].str.startswith(f"{plan.domain}:")]
        dev = pool[pool["dev"]]
        splits = {"train": epoch(pool, plan.mix), "dev": labelled(dev), "dev spans": dev[dev["tagged"]]} | tests
    start = encoder_named(lab, plan.encoder)
    train_plan = partial(
        train, lab, recipe=plan.recipe, scheme=plan.scheme, domain=plan.domain, model=start.name, method=method
    )
    if plan.design is None:
        pairs = {name: labelled(table) for name, table in splits.items() if not name.endswith("spans")}
        plain, adapted = partial(PairClassifier, start), partial(AdaptedPairClassifier, start, plan.pair_rank)
        return train_plan(adapted if plan.pair_rank else plain, pairs, notes={"mix": plan.mix})
    build = partial(OnePass, start, plan.design)
    return train_plan(build, splits, notes={"mix": plan.mix}, save_weights=save, conclude=_conclude)
