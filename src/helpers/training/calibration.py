"""The two numbers that a one-pass model takes from development data once it is trained."""

import numpy as np
import pandas as pd
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from helpers.evaluation.metrics import confusion, span_f1
from helpers.models.one_pass import OnePass
from helpers.models.reading import Tokens, match_spans, span_logits

THRESHOLDS = (0.5, 0.4, 0.6, 0.3, 0.7)  # a tie goes to the earlier
ENOUGH = 30  # with fewer examples, a fit would be mostly noise


def best_temperature(logits: np.ndarray, labels: np.ndarray) -> float:
    """Temperature scaling (Guo et al. 2017): the divisor of the logits that makes the labels most likely."""

    def loss(temperature: float) -> float:
        return -log_softmax(logits / temperature, axis=1)[np.arange(len(labels)), labels].mean()

    return float(minimize_scalar(loss, bounds=(0.7, 10), method="bounded").x)


def calibrate(model: OnePass, scanned: dict[str, Tokens], dev: pd.DataFrame) -> bool:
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
