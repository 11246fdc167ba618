"""Notebook 08's recorded runs: a model trained on both domains at once, and judged on every test set."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from helpers.data.mixture import Mix, epoch, labelled
from helpers.lab.notebook import Lab, Splits
from helpers.lab.records import Run
from helpers.lab.training import encoder_named, train
from helpers.models.bert import PairClassifier
from helpers.models.one_pass import Design, OnePass
from helpers.models.reading import judge, match_spans, scan
from helpers.models.storage import save_model
from helpers.training.calibration import calibrate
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


def _conclude(model: OnePass, splits: Splits, recipe: Recipe, folder: Path | None) -> Splits:
    """Judge the model exactly as a user will get it: rounded, merged and calibrated."""
    learnt = model.finish()
    if model.encoder.can_freeze:
        model.encoder.freeze("fp32")
    scanned = scan(model, (text for table in splits.values() for text in table["text"]))
    calibrate(model, scanned, splits["dev spans"])
    if folder:
        save_model(model, learnt, folder)
    judged = {name: judge(model, scanned, table) for name, table in splits.items() if not name.endswith("spans")}
    to_find = [name for name in splits if name.endswith("spans") and model.design.tagging]
    return judged | {name: match_spans(scanned, splits[name], model.threshold) for name in to_find}


def run_plan(lab: Lab, method: str, plan: Plan, tests: Splits, save: bool = False) -> Run:
    """Train by the plan, unless that is recorded already, and judge the development data and the `tests`."""
    splits = {}
    if not lab.redraws:
        pool = lab.data.pool
        dev = pool[pool["dev"]]
        splits = {"train": epoch(pool, plan.mix), "dev": labelled(dev), "dev spans": dev[dev["tagged"]]} | tests
    start = encoder_named(lab, plan.encoder)
    go = partial(train, lab, recipe=plan.recipe, scheme=plan.scheme, domain="both", model=start.name, method=method)
    if plan.design is None:
        pairs = {name: labelled(table) for name, table in splits.items() if not name.endswith("spans")}
        return go(partial(PairClassifier, start), pairs, notes={"mix": plan.mix})
    build = partial(OnePass, start, plan.design)
    return go(build, splits, notes={"mix": plan.mix}, save_weights=save, conclude=_conclude)
