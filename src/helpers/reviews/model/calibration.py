"""The numbers that a one-pass model takes from development data once it is trained."""

from dataclasses import replace

import pandas as pd
from scipy.special import logit

from helpers.evaluation.calibration import best_temperature, platt_scaling
from helpers.evaluation.metrics import confusion, span_f1
from helpers.evaluation.opinions import f1_value, is_right, match
from helpers.reviews.model.inference import TokenScores, match_spans, span_logits
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_network import Choices, OpinionModel
from helpers.reviews.model.opinions import opinions_in

THRESHOLDS = (0.5, 0.4, 0.6, 0.3, 0.7)  # a tie goes to the earlier
OPINION_THRESHOLDS, ALONE_THRESHOLDS = (0.4, 0.3, 0.5, 0.2, 0.6), (0.9, 0.8, 0.7, 0.6, 0.5, 0.4)
LEAST_CONFIDENCES = (0.1, 0.15, 0.2, 0.25, 0.3, 0.4)
ENOUGH = 30  # with fewer examples, a fit would be mostly noise


def calibrate(model: OnePass, scanned: TokenScores, dev: pd.DataFrame) -> bool:
    """Set the temperature from the labelled rows, and the threshold from `tagged` texts. False if there are too few."""
    labelled = dev.dropna(subset=["label", "start"])
    if len(labelled) < ENOUGH:
        return False
    labels = pd.Index(model.classes).get_indexer(labelled["label"])
    model.temperature = best_temperature(span_logits(scanned, labelled), labels)

    def f1(threshold: float) -> float:
        return float(span_f1(confusion(match_spans(scanned, dev[dev["tagged"]], threshold), ["aspect", "none"])))

    if not isinstance(model, OpinionModel) and model.design.tagging and dev["tagged"].any():
        model.threshold = max(THRESHOLDS, key=f1)
    return True


def _f1(labelled: pd.DataFrame, found: pd.DataFrame, *measures: str) -> float:
    return sum(f1_value(match(labelled, found, measure)) for measure in measures)


def choose_thresholds(model: OpinionModel, scanned: TokenScores, dev: pd.DataFrame) -> None:
    """That of an opinion by triplet F1 plus complaint F1, and then that of a lone aspect by aspect F1.

    The second matters most where a corpus marks no opinion's words, so it is chosen on such texts if there are any.
    """
    worded, wordless = dev[dev["opinions_tagged"]], dev[~dev["opinions_tagged"]]

    def with_opinion_threshold(threshold: float) -> float:
        model.choices = Choices(threshold)
        return _f1(worded, opinions_in(model, scanned, worded), "triplet", "complaint")

    def with_aspect_threshold(threshold: float) -> float:
        model.threshold = threshold
        table = wordless if len(wordless) else worded
        return _f1(table, opinions_in(model, scanned, table), "aspect")

    model.threshold = ALONE_THRESHOLDS[0]
    model.choices = Choices(max(OPINION_THRESHOLDS, key=with_opinion_threshold))
    model.threshold = max(ALONE_THRESHOLDS, key=with_aspect_threshold)


def _curve(found: pd.DataFrame) -> tuple[float, ...]:
    """The slope and shift that fit these lines, or nothing if there are too few to say."""
    if len(found) < ENOUGH or found["right"].nunique() < 2:
        return ()
    # With a slope of 1 and no shift, the odds of a confidence are the heads' own estimate.
    return platt_scaling(logit(found["confidence"].to_numpy()), found["right"].to_numpy())


def calibrate_opinions(model: OpinionModel, scanned: TokenScores, dev: pd.DataFrame) -> bool:
    """Make a line's confidence the chance that it is right, and choose the least one. False if there are too few."""
    earlier, model.choices = model.choices, Choices(model.choices.threshold, least=0)
    found = opinions_in(model, scanned, dev)
    found, lone = found.assign(right=is_right(dev, found)), found["opinion_start"].isna()
    if not (curve := _curve(found[~lone])):
        model.choices = earlier
        return False
    model.choices = replace(model.choices, slope=curve[0], shift=curve[1], lone_curve=_curve(found[lone]))
    found = opinions_in(model, scanned, dev)

    def score(least: float) -> float:
        return _f1(dev, found[found["confidence"] >= least], "triplet", "complaint")

    model.choices = replace(model.choices, least=max(LEAST_CONFIDENCES, key=score))
    return True
