"""How a model is made: its plan, and the recorded run that follows the plan."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.course.aspects.bert_dk import AdaptedPairClassifier, PairClassifier
from helpers.course.models.corpora import DOMAINS
from helpers.course.models.judging import judge, scan
from helpers.course.models.mixture import Mix, development_sets, epoch, with_corpus_tokens
from helpers.course.models.teaching import Lesson, taught
from helpers.course.runs.lab import Lab, Splits
from helpers.course.runs.records import Run
from helpers.course.runs.training import encoder_named, train
from helpers.encoders.hardware import prepare_for_inference
from helpers.reviews.examples import labelled
from helpers.reviews.languages import ENGLISH, XLM_R
from helpers.reviews.model.calibration import calibrate, calibrate_opinions, choose_thresholds
from helpers.reviews.model.network import Design, OnePass
from helpers.reviews.model.opinion_network import OpinionDesign, OpinionModel
from helpers.reviews.model.storage import SavedModel, copy_model, find_model, save_model
from helpers.training import distributed
from helpers.training.recipe import Recipe
from helpers.training.schemes import Plain

ASPECT_CORPORA = ["asc_failure", "semeval14", "mams", "arts"]
OPINION_CORPORA = [*ASPECT_CORPORA, *DOMAINS]
CURVE_ROWS = 200  # of development opinions, on which the loop draws its curve


@dataclass(frozen=True)
class Plan:
    encoder: str
    design: Design | None  # None reads (aspect, sentence) pairs, as the paper does; an OpinionDesign finds opinions
    mix: Mix
    recipe: Recipe
    lessons: tuple[Lesson, ...] = ()  # which make up the mix's `distilled`
    corpus_tokens: bool = False
    after: str = ""  # the name of a plan from whose model this one goes on
    scheme: Plain = Plain()  # noqa: RUF009 (frozen)
    pair_rank: int = 0  # of a pair model's adapters; 0 trains the encoder's own weights
    domain: str = "both"  # or "laptop" or "rest", to learn from that part of SemEval alone

    def with_recipe(self, **changes: Any) -> "Plan":
        return replace(self, recipe=replace(self.recipe, **changes))


def _aspect_splits(lab: Lab, plan: Plan) -> Splits:
    pool, tests = lab.data.aspect_pool, lab.data.aspect_tests()
    if plan.domain != "both":
        pool = pool[pool["sentence_id"].str.startswith(f"{plan.domain}:")]
        tests = {name: table for name, table in tests.items() if name.startswith(plan.domain)}
    dev = pool[pool["part"] == "dev"]
    splits = {"train": epoch(pool, plan.mix), "dev": labelled(dev), "dev spans": dev[dev["tagged"]]} | tests
    return splits if plan.design else {name: labelled(rows) for name, rows in splits.items() if "spans" not in name}


def _opinion_splits(lab: Lab, plan: Plan, teachers: list[Run | str]) -> Splits:
    """No test set is among them. A finished model is tested in a record of its own."""
    pool = lab.data.opinion_pool
    splits = development_sets(pool, multilingual=plan.mix.semeval16 > 0)
    if plan.lessons:
        models = [find_model(each) if isinstance(each, str) else model_of(lab, each) for each in teachers]
        pool = pd.concat([pool, taught(lab, plan.lessons, models)], ignore_index=True)
    pool = with_corpus_tokens(pool) if plan.corpus_tokens else pool
    return splits | {"train": epoch(pool, plan.mix), "dev": labelled(splits["calibration"]).head(CURVE_ROWS)}


def _conclude(model: OnePass, splits: Splits, recipe: Recipe, folder: Path | None, languages: list[str]) -> Splits:
    """Judge the model as a user will get it, in fp32: rounded, merged and calibrated."""
    learnt, sets = model.finish(), dict(splits)
    prepare_for_inference(model.encoder, "fp32")
    scanned = scan(model, sets)
    if isinstance(model, OpinionModel):
        del sets["dev"]  # which is a part of `calibration`
        calibrate(model, scanned, dev := sets.pop("calibration"))
        choose_thresholds(model, scanned, dev)
        calibrate_opinions(model, scanned, dev)
    else:
        calibrate(model, scanned, sets["dev spans"])
    if folder:
        save_model(model, learnt, folder, languages=languages)
    return judge(model, scanned, sets)


def model_of(lab: Lab, run: Run) -> SavedModel:
    return find_model(lab.weights_folder(run.record["key"]))


def with_second_adapter(lab: Lab, first: Run, second: Run) -> SavedModel:
    """The first run's model, which leaves given aspects to the second's."""
    folder = lab.weights_folder(f"{first.record['key']}-{second.record['key']}")
    if distributed.is_main_process():
        copy_model(model_of(lab, first), folder, given=model_of(lab, second))
    return find_model(distributed.broadcast(folder))


def stages_of(plans: Mapping[str, Plan], method: str, seed: int = 1) -> list[tuple[str, int]]:
    """The name and seed of each run that a model needs, its teachers' first and its own last."""
    plan = plans[method]
    needed = [(lesson.teacher, lesson.seed) for lesson in plan.lessons] + [(plan.after, 1)]
    earlier = [stage for name, own in needed if name in plans for stage in stages_of(plans, name, own)]
    return list(dict.fromkeys([*earlier, (method, seed)]))


def run_plan(lab: Lab, method: str, plans: Mapping[str, Plan], seed: int = 1) -> Run:
    """Train by `plans[method]`, unless that is recorded already. Any plan that it learns from is followed first."""
    plan = plans[method].with_recipe(seed=seed)
    start, notes = encoder_named(lab, plan.encoder), dict[str, Any](mix=plan.mix)
    options: dict[str, Any] = {"domain": plan.domain, "model": start.name, "method": method, "notes": notes}
    splits = partial(_aspect_splits, lab, plan)
    if plan.design is None:
        plain, adapted = partial(PairClassifier, start), partial(AdaptedPairClassifier, start, plan.pair_rank)
        return train(lab, adapted if plan.pair_rank else plain, splits, plan.recipe, plan.scheme, **options)
    build: Callable[[], OnePass] = partial(OnePass, start, plan.design)
    if isinstance(plan.design, OpinionDesign):
        teachers = [
            run_plan(lab, lesson.teacher, plans, lesson.seed) if lesson.teacher in plans else lesson.teacher
            for lesson in plan.lessons
        ]
        build, splits = partial(OpinionModel, start, plan.design), partial(_opinion_splits, lab, plan, teachers)
        notes |= {"lessons": plan.lessons, "corpus_tokens": plan.corpus_tokens}
        options |= {"domain": "opinions"}
    if plan.after:
        options |= {"after": run_plan(lab, plan.after, plans)}
    conclude = partial(_conclude, languages=XLM_R if plan.mix.semeval16 else [ENGLISH])
    saved = bool(plan.design.rank)  # a model without adapters cannot be
    return train(lab, build, splits, plan.recipe, plan.scheme, save_weights=saved, conclude=conclude, **options)
