"""Judging a finished model on development and test sets."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.course.models.scorecard import GIVEN
from helpers.course.runs.lab import Lab, Splits
from helpers.course.runs.records import Run, RunName
from helpers.encoders.hardware import describe_device
from helpers.encoders.pretrained import short_name
from helpers.evaluation.opinions import MEASURES, is_right, match
from helpers.process import best_device
from helpers.reviews.languages import ENGLISH
from helpers.reviews.model.inference import TokenScores, classify_aspects, match_spans, score_tokens
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinions import opinions_in
from helpers.reviews.model.predictor import ready_network
from helpers.reviews.model.storage import SavedModel

FOREIGN = {"Spanish": "es", "French": "fr"}  # test sets on which a model of English is not judged


def scan(model: OnePass, sets: Splits) -> TokenScores:
    return score_tokens(model, (text for table in sets.values() for text in table["text"]))


def _against_opinions(name: str, table: pd.DataFrame, found: pd.DataFrame) -> Splits:
    """mabsa does not say in which sentence an opinion stands, so there a complaint or praise is a whole text's."""
    judged = {}
    for measure in MEASURES if table["opinion_start"].notna().any() else ("aspect", "complaint", "praise"):
        whole = "language" in table and measure != "aspect"
        sides = [side.assign(start=None, opinion_start=None) if whole else side for side in (table, found)]
        judged[f"{name}: {measure}"] = match(sides[0], sides[1], measure)
    right = pd.Series(is_right(table, found)).map({True: "yes", False: "no"})
    return judged | {f"{name}: confidence": found.assign(label=right, prediction="yes")}


def _as_wholes(table: pd.DataFrame, found: pd.DataFrame) -> pd.DataFrame:
    """A text's prediction names each polarity that is found in it, so it is right only without the opposite one."""
    polar = found[found["prediction"] != "neutral"].groupby("sentence_id")["prediction"]
    verdicts = polar.agg(lambda own: " and ".join(sorted(set(own))))
    return table.assign(prediction=[verdicts.get(each, "none") for each in table["sentence_id"]])


def judge(model: OnePass, scanned: TokenScores, sets: Splits) -> Splits:
    """A set of opinions gives `<set>: <measure>` and `<set>: confidence`. Any other keeps its name."""
    judged: Splits = {}
    for name, table in sets.items():
        if name.endswith("spans"):
            judged |= {name: match_spans(scanned, table, model.threshold)} if model.design.tagging else {}
        elif "start" not in table:
            judged[name] = _as_wholes(table, opinions_in(model, scanned, table))
        elif "opinion_start" in table and not name.startswith("given"):
            judged |= _against_opinions(name, table, opinions_in(model, scanned, table))
        else:
            judged[name] = classify_aspects(model, scanned, table)
    return judged


def run_tests(lab: Lab, method: str, saved: SavedModel, sets: Callable[[], Splits], precision: str = "fp32") -> Run:
    """Judge test sets with a saved model, as a user gets it."""

    def work(key: str, scratch: Path, splits: Splits) -> tuple[dict[str, Any], Splits]:
        judged = Splits()
        splits = {name: table for name, table in splits.items() if saved.reads(FOREIGN.get(name, ENGLISH))}
        second = {name: table for name, table in splits.items() if saved.given and name in GIVEN}
        first = {name: table for name, table in splits.items() if name not in second}
        for adapter, own in [(saved, first), (saved.for_given_aspects, second)]:
            if own:
                judged |= judge(model := ready_network(adapter, precision), scan(model, own), own)
        return {"hardware": f"{describe_device(best_device())}, {precision}"}, judged

    method += ", tested" if precision == "fp32" else f", tested in {precision}"
    thresholds = [saved.temperature, saved.threshold, saved.opinions]
    settings = {"weights": saved.weights, "thresholds": thresholds, "given": saved.given or None}
    return lab.run(RunName("opinions", short_name(saved.encoder), method, 1), settings, sets, work)
