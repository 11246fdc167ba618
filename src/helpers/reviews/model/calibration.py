"""The numbers that a one-pass model takes from development data once it is trained."""

from dataclasses import replace

import numpy as np
import pandas as pd

from helpers.evaluation.calibration import best_temperature, platt_scaling
from helpers.evaluation.metrics import confusion, span_f1
from helpers.evaluation.opinions import f1_value, is_right, match
from helpers.reviews.model.inference import TokenScores, match_spans, span_logits
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_network import Choices, OpinionModel
from helpers.reviews.model.opinions import opinions_in

THRESHOLDS = (0.5, 0.4, 0.6, 0.3, 0.7)  # a tie goes to the earlier
OPINION_THRESHOLDS, ALONE_THRESHOLDS = (0.4, 0.3, 0.5, 0.2, 0.6), (0.9, 0.8, 0.7, 0.6, 0.5, 0.4)
ENOUGH = 30  # with fewer examples, a fit would be mostly noise


def calibrate(model: OnePass, scanned: dict[str, TokenScores], dev: pd.DataFrame) -> bool:
    """Set the temperature from the labelled rows, and the threshold from `tagged` texts. False if there are too few."""
    labelled = dev.dropna(subset=["label", "start"])
    if len(labelled) < ENOUGH:
        return False
    labels = pd.Index(model.classes).get_indexer(labelled["label"])
    model.temperature = best_temperature(span_logits(model, scanned, labelled), labels)

    def f1(threshold: float) -> float:
        return float(span_f1(confusion(match_spans(scanned, dev[dev["tagged"]], threshold), ["aspect", "none"])))

    if not isinstance(model, OpinionModel) and model.design.tagging and dev["tagged"].any():
        model.threshold = max(THRESHOLDS, key=f1)
    return True


def choose_thresholds(model: OpinionModel, scanned: dict[str, TokenScores], dev: pd.DataFrame) -> None:
    """That of an opinion by triplet F1 plus complaint F1, and then that of a lone aspect by aspect F1.

    The second matters most where a corpus marks no opinion's words, so it is chosen on such texts if there are any.
    """
    worded, wordless = dev[dev["opinions_tagged"]], dev[~dev["opinions_tagged"]]

    def score(table: pd.DataFrame, *measures: str) -> float:
        found = opinions_in(model, scanned, table)
        return sum(f1_value(match(table, found, measure)) for measure in measures)

    def with_opinion_threshold(threshold: float) -> float:
        model.choices = Choices(threshold)
        return score(worded, "triplet", "complaint")

    def with_aspect_threshold(threshold: float) -> float:
        model.threshold = threshold
        return score(wordless if len(wordless) else worded, "aspect")

    model.threshold = ALONE_THRESHOLDS[0]
    model.choices = Choices(max(OPINION_THRESHOLDS, key=with_opinion_threshold))
    model.threshold = max(ALONE_THRESHOLDS, key=with_aspect_threshold)


def calibrate_opinions(model: OpinionModel, scanned: dict[str, TokenScores], dev: pd.DataFrame) -> bool:
    """Make a found opinion's confidence the chance that it is right. False if there are too few to say."""
    earlier, model.choices = model.choices, replace(model.choices, slope=1.0, shift=0.0)
    found = opinions_in(model, scanned, dev)
    right = is_right(dev, found)
    if len(found) < ENOUGH or right.all() or not right.any():
        model.choices = earlier
        return False
    estimates = found["confidence"].to_numpy()  # with a slope of 1 and no shift, its odds are the heads' own estimate
    slope, shift = platt_scaling(np.log(estimates / (1 - estimates)), right)
    model.choices = replace(model.choices, slope=slope, shift=shift)
    return True
