"""The two numbers that a one-pass model takes from development data once it is trained."""

import pandas as pd

from helpers.evaluation.calibration import best_temperature
from helpers.evaluation.metrics import confusion, span_f1
from helpers.reviews.model.inference import TokenScores, match_spans, span_logits
from helpers.reviews.model.network import OnePass

THRESHOLDS = (0.5, 0.4, 0.6, 0.3, 0.7)  # a tie goes to the earlier
ENOUGH = 30  # with fewer examples, a fit would be mostly noise


def calibrate(model: OnePass, scanned: dict[str, TokenScores], dev: pd.DataFrame) -> bool:
    """Set the temperature from the labelled rows, and the threshold from `tagged` texts. False if there are too few."""
    labelled = dev[dev["label"].notna()]
    if len(labelled) < ENOUGH:
        return False
    labels = pd.Index(model.classes).get_indexer(labelled["label"])
    model.temperature = best_temperature(span_logits(model, scanned, labelled), labels)

    def f1(threshold: float) -> float:
        return float(span_f1(confusion(match_spans(scanned, dev[dev["tagged"]], threshold), ["aspect", "none"])))

    if model.design.tagging and dev["tagged"].any():
        model.threshold = max(THRESHOLDS, key=f1)
    return True
