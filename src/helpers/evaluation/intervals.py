"""Scores and differences with 95% intervals, in percentage points.

Aspects of one sentence tend to be right or wrong together, so whole sentences are resampled, never single examples.
With several seeds, the score is their mean. The interval covers the choice of test sentences only; how much training
itself varies is the spread over seeds, which is given beside it.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from helpers.evaluation.metrics import METRICS, confusion, span_f1

RESAMPLES = 4000
_AT_ONCE = 100
_KEPT_UP_TO = 2_500  # sentences, whose resamples take 10 MB


def _by_seed(predictions: pd.DataFrame) -> dict[Any, pd.DataFrame]:
    if predictions.empty:
        raise ValueError("There are no predictions to score.")
    return dict(list(predictions.groupby("seed"))) if "seed" in predictions else {None: predictions}


def _counts(*tables: pd.DataFrame) -> list[np.ndarray]:
    """For each table, confusion counts indexed by (seed, sentence, label, prediction)."""
    seeds = [list(_by_seed(table).values()) for table in tables]
    examples = [seed.value_counts(["sentence_id", "label"]).to_dict() for table in seeds for seed in table]
    if any(other != examples[0] for other in examples):
        raise ValueError("Every seed and method must be judged on the same examples. Choose one domain and split.")
    classes = sorted(
        {name for table in tables for column in ("label", "prediction") for name in table[column].unique()}
    )
    return [
        np.stack([confusion(seed, classes, seed["sentence_id"].factorize(sort=True)[0]) for seed in table])
        for table in seeds
    ]


def _weighted(counts: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Totals for each (seed, row of sentence weights)."""
    seeds, sentences, *matrix = counts.shape
    return (weights @ counts.reshape(seeds, sentences, -1)).reshape(seeds, len(weights), *matrix)


def _draw(sentences: int) -> Iterator[np.ndarray]:
    random = np.random.default_rng(0)
    for _ in range(RESAMPLES // _AT_ONCE):
        draws = random.integers(sentences, size=(_AT_ONCE, sentences))
        yield np.stack([np.bincount(draw, minlength=sentences) for draw in draws])


@lru_cache(maxsize=8)
def _kept(sentences: int) -> list[np.ndarray]:
    return [times.astype(np.uint8) for times in _draw(sentences)]


def _resamples(sentences: int) -> Iterator[np.ndarray]:
    """How often each sentence is drawn, a row for each resample. Those of a test set are kept for its next score."""
    return (times.astype(float) for times in (_kept if sentences <= _KEPT_UP_TO else _draw)(sentences))


def _bootstrap(metric: str, *sides: np.ndarray) -> np.ndarray:
    """A row of scores for each side's counts. They share their resamples, which is what pairs two methods."""
    parts = [
        [METRICS[metric](_weighted(counts, weights)).mean(0) for counts in sides]
        for weights in _resamples(sides[0].shape[1])
    ]
    return 100 * np.concatenate(parts, axis=1)


def _summary(value: float, values: np.ndarray, seeds: Sequence[float]) -> dict[str, Any]:
    low, high = np.percentile(values, [2.5, 97.5])
    spread = float(np.std(seeds, ddof=1)) if len(seeds) > 1 else np.nan
    return {
        "value": float(value),
        "low": float(low),
        "high": float(high),
        "sd": spread,
        "seeds": list(map(float, seeds)),
    }


def score(predictions: pd.DataFrame, metric: str = "accuracy") -> dict[str, Any]:
    """`value`, its interval from `low` to `high`, each of the `seeds`' own value, and their `sd`."""
    (counts,) = _counts(predictions)
    seeds = 100 * METRICS[metric](counts.sum(1))
    return _summary(seeds.mean(), _bootstrap(metric, counts)[0], seeds.tolist())


def resampled(
    totals: np.ndarray, measure: Callable[[np.ndarray], np.ndarray], seeds: Sequence[float] = ()
) -> dict[str, Any]:
    """Any measure of sums over sentences. `totals` has a row for each sentence; `measure` takes rows of their sums."""
    values = np.concatenate([measure(weights @ totals) for weights in _resamples(len(totals))])
    return _summary(measure(totals.sum(0, keepdims=True))[0], values, seeds)


def extraction_f1(spans: pd.DataFrame) -> dict[str, Any]:
    """Exact-span F1, from a table of the spans that were marked or found. Several seeds' counts are pooled."""
    classes = ["aspect", "none"]
    counts = confusion(spans, classes, spans["sentence_id"].factorize(sort=True)[0])
    seeds = [100 * float(span_f1(confusion(own, classes))) for own in _by_seed(spans).values()]
    return resampled(counts.reshape(-1, 4), lambda sums: 100 * span_f1(sums.reshape(-1, 2, 2)), seeds)


def scores(predictions: pd.DataFrame, by: list[str], metric: str = "accuracy") -> pd.DataFrame:
    """A `score` for each group, in the order in which the groups first appear."""
    groups = predictions.groupby(by, sort=False)
    return pd.DataFrame([dict(zip(by, key, strict=True)) | score(group, metric) for key, group in groups])


def difference(ours: pd.DataFrame, theirs: pd.DataFrame, metric: str = "accuracy") -> dict[str, Any]:
    """`ours` minus `theirs` on the same sentences, with `p` from a two-sided paired permutation test."""
    first, second = _counts(ours, theirs)
    measure = METRICS[metric]
    own, other = (
        pd.Series(100 * measure(counts.sum(1)), index=list(_by_seed(table)))
        for counts, table in [(first, ours), (second, theirs)]
    )
    each = np.subtract(*_bootstrap(metric, first, second))
    gap = own.mean() - other.mean()
    paired = own.index.equals(other.index)  # with other seeds on each side, it counts as one comparison
    summary = _summary(gap, each, (own - other).tolist() if paired else [gap])

    # If the methods were equally good, swapping their answers on any sentence would make no difference.
    first, second = first.mean(0, keepdims=True), second.mean(0, keepdims=True)
    observed = abs(measure(first.sum(1)) - measure(second.sum(1)))
    random, as_large = np.random.default_rng(1), 0
    for _ in range(RESAMPLES // _AT_ONCE):
        moved = _weighted(second - first, random.integers(2, size=(_AT_ONCE, first.shape[1])).astype(float))
        gaps = abs(measure(first.sum(1) + moved) - measure(second.sum(1) - moved))
        as_large += int((gaps >= observed - 1e-12).sum())
    return summary | {"p": (as_large + 1) / (RESAMPLES + 1)}


def holm(p_values: pd.Series) -> pd.Series:
    """p-values corrected for having made several comparisons (Holm 1979)."""
    ascending = p_values.sort_values()
    return (ascending * np.arange(len(ascending), 0, -1)).cummax().clip(upper=1).reindex(p_values.index)


def proportion(hits: int, total: int) -> dict[str, Any]:
    """A share in percent, with Wilson's interval, which stays honest for a handful of cases and for 0 out of n."""
    if not total:
        return {"value": np.nan, "low": np.nan, "high": np.nan, "sd": np.nan, "seeds": []}
    low, high = binomtest(int(hits), int(total)).proportion_ci(method="wilson")
    return {"value": 100 * hits / total, "low": 100 * low, "high": 100 * high, "sd": np.nan, "seeds": []}


def mean_gap(first: pd.DataFrame, second: pd.DataFrame | None, column: str) -> dict[str, Any]:
    """The mean of a column, less its mean in `second` if given. Rows with one `sentence_id` are resampled together."""
    tables = [first] if second is None else [first, second]
    sentences = pd.concat(tables)["sentence_id"].unique()
    totals = np.stack(
        [table.groupby("sentence_id")[column].agg(["sum", "size"]).reindex(sentences, fill_value=0) for table in tables]
    ).astype(float)

    def gap(weights: np.ndarray) -> np.ndarray:
        sums, sizes = np.moveaxis(weights @ totals, -1, 0)
        means = sums / np.where(sizes > 0, sizes, np.nan)
        return means[0] - means[1:].sum(0)

    gaps = np.concatenate([gap(weights) for weights in _resamples(len(sentences))])
    gaps = gaps[~np.isnan(gaps)]  # a resample may miss a small group altogether
    if not len(gaps):
        return proportion(0, 0) | {"p": 1.0}
    p = 2 * (min((gaps <= 0).sum(), (gaps >= 0).sum()) + 1) / (len(gaps) + 1)
    seeds = []
    if "seed" in first:
        own, *other = (table.groupby("seed")[column].mean() for table in tables)
        seeds = (own - sum(other)).tolist()
    return _summary(gap(np.ones((1, len(sentences))))[0], gaps, seeds) | {"p": min(1.0, p)}


def comparisons(predictions: pd.DataFrame, by: str, pairs: Sequence[tuple[Any, Any]]) -> pd.DataFrame:
    """The `difference` in accuracy for each pair of values of `by`, in each split; `p` is corrected within a split."""
    groups = dict(list(predictions.groupby(["split", by])))
    gaps = pd.DataFrame(
        {"split": split, "comparison": f"{first} − {second}"} | difference(groups[split, first], groups[split, second])
        for split in predictions["split"].unique()
        for first, second in pairs
    )
    return gaps.assign(p=gaps.groupby("split")["p"].transform(holm))
