"""Notebook 13's recorded runs: an opinion model trained on a mix of corpora, and judged on whole reviews."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.course.lab import Lab, Splits
from helpers.course.one_pass import plans
from helpers.course.opinions.corpora import DOMAINS
from helpers.course.opinions.distillation import Teacher, distilled
from helpers.course.opinions.mixture import OpinionMix, development_sets, epoch, with_corpus_tokens
from helpers.course.recorded_training import encoder_named, train
from helpers.course.records import Run, RunName
from helpers.encoders.hardware import describe_device, prepare_for_inference
from helpers.encoders.pretrained import short_name
from helpers.evaluation.opinions import MEASURES, is_right, match
from helpers.process import best_device
from helpers.reviews.examples import labelled
from helpers.reviews.languages import ENGLISH
from helpers.reviews.model.calibration import calibrate, calibrate_opinions, choose_thresholds
from helpers.reviews.model.inference import TokenScores, classify_aspects, score_tokens
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_network import OpinionDesign, OpinionModel
from helpers.reviews.model.opinions import opinions_in
from helpers.reviews.model.storage import SavedModel, load_network, save_model
from helpers.training.recipe import Recipe

CORPORA = [*plans.CORPORA, *DOMAINS, "dmaste_unlabelled"]
CURVE_ROWS = 200  # of development data, on which the loop draws its curve


@dataclass(frozen=True)
class OpinionPlan:
    encoder: str
    design: OpinionDesign
    mix: OpinionMix
    recipe: Recipe
    teacher: Teacher | None = None
    corpus_tokens: bool = False


def judge(model: OnePass, scanned: dict[str, TokenScores], sets: Splits) -> Splits:
    """A set of given aspects keeps its name. One of opinions gives `<set>: <measure>`, and `<set>: confidence`."""
    judged = {}
    for name, table in sets.items():
        if "tagged" not in table or not table["tagged"].any():
            judged[name] = classify_aspects(model, scanned, table)
            continue
        found, worded = opinions_in(model, scanned, table), table["opinions_tagged"].any()
        judged |= {f"{name}: {each}": match(table, found, each) for each in MEASURES if worded or "triplet" not in each}
        right = pd.Series(is_right(table, found)).map({True: "yes", False: "no"})
        judged[f"{name}: confidence"] = found.assign(label=right, prediction="yes")
    return judged


def _scan(model: OnePass, sets: Splits, precision: str = "fp32") -> dict[str, TokenScores]:
    prepare_for_inference(model.encoder, precision)
    return score_tokens(model, (text for table in sets.values() for text in table["text"]))


def _conclude(model: OpinionModel, splits: Splits, recipe: Recipe, folder: Path | None, languages: list[str]) -> Splits:
    """Judge the model as a user will get it, in fp32: rounded, merged and calibrated."""
    learnt, sets = model.finish(), {name: table for name, table in splits.items() if name != "dev"}
    scanned, dev = _scan(model, sets), sets.pop("calibration")
    calibrate(model, scanned, dev)
    choose_thresholds(model, scanned, dev)
    calibrate_opinions(model, scanned, dev)
    if folder:
        save_model(model, learnt, folder, languages=languages)
    return judge(model, scanned, sets)


def run_opinion_plan(lab: Lab, method: str, plan: OpinionPlan) -> Run:
    """Train by the plan, unless that is recorded already, and judge the development sets. No test set is read."""
    splits = {}
    if not lab.redraws:
        pool = lab.data.opinion_pool
        splits = development_sets(pool, multilingual=plan.mix.semeval16 > 0)
        pool = pd.concat([pool, distilled(lab, plan.teacher)], ignore_index=True) if plan.teacher else pool
        pool = with_corpus_tokens(pool) if plan.corpus_tokens else pool
        splits |= {"train": epoch(pool, plan.mix), "dev": labelled(splits["calibration"]).head(CURVE_ROWS)}
    start = encoder_named(lab, plan.encoder)
    name: dict[str, Any] = {"domain": "opinions", "model": start.name, "method": method}
    build = partial(OpinionModel, start, plan.design)
    notes = {"mix": plan.mix, "teacher": plan.teacher, "corpus_tokens": plan.corpus_tokens or None}
    conclude = partial(_conclude, languages=[] if plan.mix.semeval16 else [ENGLISH])
    return train(lab, build, splits, plan.recipe, notes=notes, save_weights=True, conclude=conclude, **name)


def run_tests(lab: Lab, method: str, saved: SavedModel, sets: Splits, precision: str = "fp32") -> Run:
    """Judge test sets with a finished model."""

    def work(key: str, scratch: Path) -> tuple[dict[str, Any], Splits]:
        model, started = load_network(saved), time.perf_counter()
        model.finish()
        judged = judge(model, _scan(model.to(best_device()), sets, precision), sets)
        hardware = f"{describe_device(best_device())}, {precision}"
        return {"seconds": time.perf_counter() - started, "hardware": hardware}, judged

    method += ", tested" if precision == "fp32" else f", tested in {precision}"
    name = RunName("opinions", short_name(saved.encoder), method, 1)
    return lab.run(name, {"weights": saved.weights}, {"train": pd.DataFrame()} | sets, work, code=(judge, load_network))
