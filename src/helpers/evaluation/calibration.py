"""Whether a model's confidence matches its accuracy, and the temperature that brings the two together."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from helpers.evaluation.intervals import proportion, resampled

BINS = 10


def _marked(predictions: pd.DataFrame) -> pd.DataFrame:
    """With `right`, and the `bin` of the confidence: ten of equal width."""
    bins = np.minimum((predictions["confidence"].to_numpy(dtype=float) * BINS).astype(int), BINS - 1)
    return predictions.assign(right=predictions["label"] == predictions["prediction"], bin=bins)


def reliability(predictions: pd.DataFrame) -> pd.DataFrame:
    """For each bin that is in use: its `examples`, their mean `confidence`, and how many are right, in percent."""
    bins = (grouped := _marked(predictions).groupby("bin"))["right"].agg(examples="size", hits="sum")
    bins = bins.assign(confidence=100 * grouped["confidence"].mean()).reset_index()
    return bins.join(pd.DataFrame(map(proportion, bins.pop("hits"), bins["examples"])))


def calibration_error(predictions: pd.DataFrame) -> dict[str, Any]:
    """The expected calibration error in points: the gap between confidence and accuracy, averaged over the bins.

    Chance alone opens a gap, and resampling adds as much again, so the interval leans high.
    """
    marked = _marked(predictions)
    sentence = marked["sentence_id"].factorize(sort=True)[0]
    totals = np.zeros((sentence.max() + 1, BINS + 1))
    np.add.at(totals, (sentence, marked["bin"]), (marked["right"] - marked["confidence"]).to_numpy(dtype=float))
    totals[:, BINS] = np.bincount(sentence)
    return resampled(totals, lambda sums: 100 * np.abs(sums[:, :BINS]).sum(1) / sums[:, BINS])


def coverage(predictions: pd.DataFrame) -> pd.DataFrame:
    """The `accuracy` on the most confident share of the examples, for each share (`coverage`), in percent."""
    ranked = _marked(predictions).sort_values("confidence", ascending=False, kind="stable")
    kept = np.arange(1, len(ranked) + 1)
    accuracy = ranked["right"].to_numpy().cumsum() / kept
    return pd.DataFrame({"coverage": 100 * kept / len(kept), "accuracy": 100 * accuracy})


def best_temperature(logits: np.ndarray, labels: np.ndarray) -> float:
    """Temperature scaling (Guo et al. 2017): the divisor of the logits that makes the labels most likely."""

    def loss(temperature: float) -> float:
        return -log_softmax(logits / temperature, axis=1)[np.arange(len(labels)), labels].mean()

    return float(minimize_scalar(loss, bounds=(0.7, 10), method="bounded").x)


def platt_scaling(scores: np.ndarray, right: np.ndarray) -> tuple[float, float]:
    """The slope and shift with which sigmoid(slope · score + shift) is the chance of being right (Platt 1999)."""
    from sklearn.linear_model import LogisticRegression  # slow to import, and only training needs it

    fitted = LogisticRegression().fit(scores[:, None], right)
    return float(fitted.coef_[0, 0]), float(fitted.intercept_[0])
