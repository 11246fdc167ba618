"""One method's gain over another in several domains at once, with and without the luck of training."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import norm, t

from helpers.evaluation.intervals import mean_gap
from helpers.evaluation.metrics import mean_correctness


def with_training_luck(gap: Mapping[str, Any], domains: Sequence[tuple[float, Sequence[float]]]) -> dict[str, float]:
    """Widen a gap's interval, given each domain's share of the examples and its seeds' own gaps.

    The variance of the seeds' mean is added to that of the sentences, and Welch's degrees of freedom allow for how few
    the seeds are. Both variances hold the noise of single answers, so the interval errs on the wide side.
    """
    of_seeds = np.array([share**2 * np.var(seeds, ddof=1) / len(seeds) for share, seeds in domains])
    variance = of_seeds.sum() + ((gap["high"] - gap["low"]) / (2 * norm.ppf(0.975))) ** 2
    doubt = (of_seeds**2 / [len(seeds) - 1 for _, seeds in domains]).sum()
    margin = float(np.sqrt(variance) * t.ppf(0.975, variance**2 / doubt if doubt else np.inf))
    low, high = min(gap["low"], gap["value"] - margin), max(gap["high"], gap["value"] + margin)
    return {"value": gap["value"], "low": low, "high": high}


def pooled_gain(predictions: pd.DataFrame, method: str, control: str) -> dict[str, Any]:
    """The gain in accuracy on one split, in which each example counts once, with its mean over the seeds.

    `with training` is the interval that also covers the luck of training. It is None unless, in every domain, the two
    methods have the same seeds and at least two.
    """
    both = predictions[predictions["method"].isin([method, control])]
    right = mean_correctness(both)
    gap = mean_gap(right.assign(gain=right[method] - right[control]), None, "gain")
    accuracy = both.assign(right=100.0 * (both["prediction"] == both["label"]))
    accuracy = accuracy.pivot_table("right", ["domain", "seed"], "method")
    seeds = accuracy[method] - accuracy[control]
    domains = [(share, seeds[domain].tolist()) for domain, share in right["domain"].value_counts(True).items()]
    enough = seeds.notna().all() and all(len(own) > 1 for _, own in domains)
    return gap | {"with training": with_training_luck(gap, domains) if enough else None}
