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

Measure = Callable[[np.ndarray], np.ndarray]
RESAMPLES = 4000
_AT_ONCE = 100
_KEPT_UP_TO = 2_500  # sentences, whose resamples take 10 MB


def _by_seed(predictions: pd.DataFrame) -> dict[Any, pd.DataFrame]:
    if predictions.empty:
        raise ValueError("There are no predictions to score.")
    for column, within in [("settings", ["domain"]), ("run", ["domain", "seed"])]:
        groups = [name for name in within if name in predictions] or np.zeros(len(predictions))
        if column in predictions and predictions.groupby(groups)[column].nunique().max() > 1:
            raise ValueError(
                "These predictions mix runs with different settings, data or code. Give each its own method, and "
                'group by it. To pool them on purpose, drop the columns "run" and "settings".'
            )
    return dict(list(predictions.groupby("seed"))) if "seed" in predictions else {None: predictions}


def _counts(*tables: pd.DataFrame) -> np.ndarray:
    """Confusion counts indexed by (sentence, seed, label, prediction). The tables' seeds follow one another."""
    seeds = [seed for table in tables for seed in _by_seed(table).values()]
    examples = [seed.value_counts(["sentence_id", "label"]).to_dict() for seed in seeds]
    if any(other != examples[0] for other in examples):
        raise ValueError("Every seed and method must be judged on the same examples. Choose one domain and split.")
    classes = sorted({name for seed in seeds for column in ("label", "prediction") for name in seed[column].unique()})
    return np.stack([confusion(seed, classes, seed["sentence_id"].factorize(sort=True)[0]) for seed in seeds], axis=1)


def _draw(sentences: int) -> Iterator[np.ndarray]:
    """How often each sentence is drawn, a row for each resample."""
    random = np.random.default_rng(0)
    for _ in range(RESAMPLES // _AT_ONCE):
        draws = random.integers(sentences, size=(_AT_ONCE, sentences))
        yield np.stack([np.bincount(draw, minlength=sentences) for draw in draws])


@lru_cache(maxsize=8)
def _kept(sentences: int) -> list[np.ndarray]:
    return [times.astype(np.uint8) for times in _draw(sentences)]


def _bootstrap(totals: np.ndarray, measure: Measure) -> np.ndarray:
    """The measure in each resample. Those of a test set are kept for its next score."""
    resamples = (_kept if len(totals) <= _KEPT_UP_TO else _draw)(len(totals))
    return np.concatenate([measure(np.tensordot(times.astype(float), totals, 1)) for times in resamples])


def resampled(totals: np.ndarray, measure: Measure, seeds: Sequence[float] = ()) -> dict[str, Any]:
    """Any measure of sums over sentences. `totals` has a row for each sentence; `measure` takes rows of their sums."""
    low, high = np.nanpercentile(_bootstrap(totals, measure), [2.5, 97.5])
    result = {"value": float(measure(totals.sum(0, keepdims=True))[0]), "low": float(low), "high": float(high)}
    return result | {"sd": float(np.std(seeds, ddof=1)) if len(seeds) > 1 else np.nan, "seeds": list(map(float, seeds))}


def score(predictions: pd.DataFrame, metric: str = "accuracy") -> dict[str, Any]:
    """`value`, its interval from `low` to `high`, each of the `seeds`' own value, and their `sd`."""
    counts, measure = _counts(predictions), METRICS[metric]
    return resampled(counts, lambda sums: 100 * measure(sums).mean(1), (100 * measure(counts.sum(0))).tolist())


def extraction_f1(spans: pd.DataFrame) -> dict[str, Any]:
    """Exact-span F1, from a table of the spans that were marked or found. Several seeds' counts are pooled."""
    classes = ["aspect", "none"]
    counts = confusion(spans, classes, spans["sentence_id"].factorize(sort=True)[0])
    seeds = [100 * float(span_f1(confusion(own, classes))) for own in _by_seed(spans).values()]
    return resampled(counts, lambda sums: 100 * span_f1(sums), seeds)


def scores(predictions: pd.DataFrame, by: list[str], metric: str = "accuracy") -> pd.DataFrame:
    """A `score` for each group, in the order in which the groups first appear."""
    groups = predictions.groupby(by, sort=False)
    return pd.DataFrame([dict(zip(by, key, strict=True)) | score(group, metric) for key, group in groups])


def difference(ours: pd.DataFrame, theirs: pd.DataFrame, metric: str = "accuracy") -> dict[str, Any]:
    """`ours` minus `theirs` on the same resamples, with `p` from a two-sided paired permutation test."""
    measure, seeds = METRICS[metric], list(_by_seed(ours))
    first, second = np.split(_counts(ours, theirs), [len(seeds)], axis=1)
    return paired_gap(first, second, lambda sums: 100 * measure(sums), same_seeds=seeds == list(_by_seed(theirs)))


def paired_gap(first: np.ndarray, second: np.ndarray, measure: Measure, same_seeds: bool = True) -> dict[str, Any]:
    """The same for any measure of two methods' counts, which are indexed by sentence and seed."""

    def gap(sums: np.ndarray) -> np.ndarray:
        return np.subtract(*(side.mean(1) for side in np.split(measure(sums), [first.shape[1]], axis=1)))

    own, other = measure(first.sum(0)), measure(second.sum(0))
    seeds = own - other if same_seeds else [own.mean() - other.mean()]  # other seeds count as one comparison
    summary = resampled(np.concatenate([first, second], axis=1), gap, list(seeds))
    return summary | _permutation_test(first.mean(1), second.mean(1), measure)


def _permutation_test(first: np.ndarray, second: np.ndarray, measure: Measure) -> dict[str, float]:
    """If two methods were equally good, swapping their answers on any sentence would make no difference."""
    observed = abs(measure(first.sum(0)) - measure(second.sum(0)))
    random, as_large = np.random.default_rng(1), 0
    for _ in range(RESAMPLES // _AT_ONCE):
        moved = np.tensordot(random.integers(2, size=(_AT_ONCE, len(first))).astype(float), second - first, 1)
        gaps = abs(measure(first.sum(0) + moved) - measure(second.sum(0) - moved))
        as_large += int((gaps >= observed - 1e-12).sum())
    return dict.fromkeys(["p", "uncorrected p"], (as_large + 1) / (RESAMPLES + 1))


def holm(p_values: pd.Series) -> pd.Series:
    """p-values corrected for having made several comparisons (Holm 1979)."""
    ascending = p_values.sort_values(kind="stable")
    return (ascending * np.arange(len(ascending), 0, -1)).cummax().clip(upper=1).reindex(p_values.index)


def proportion(hits: int, total: int) -> dict[str, Any]:
    """A share in percent, with Wilson's interval, which stays honest for a handful of cases and for 0 out of n."""
    low, high = binomtest(int(hits), int(total)).proportion_ci(method="wilson") if total else (np.nan, np.nan)
    result = {"value": 100 * hits / total if total else np.nan, "low": 100 * low, "high": 100 * high}
    return result | {"sd": np.nan, "seeds": [], "hits": int(hits), "of": int(total)}


def mean_gap(first: pd.DataFrame, second: pd.DataFrame | None, column: str) -> dict[str, Any]:
    """The mean of a column, less its mean in `second` if given. Rows with one `sentence_id` are resampled together."""
    tables = [first] if second is None else [first, second]
    sentences = pd.concat(tables)["sentence_id"].unique()
    sums = [table.groupby("sentence_id")[column].agg(["sum", "size"]) for table in tables]
    totals = np.stack([each.reindex(sentences, fill_value=0) for each in sums], axis=1).astype(float)

    def gap(sums: np.ndarray) -> np.ndarray:
        means = sums[..., 0] / np.where(sums[..., 1] > 0, sums[..., 1], np.nan)
        return means[:, 0] - means[:, 1:].sum(1)

    gaps = _bootstrap(totals, gap)
    if not len(gaps := gaps[~np.isnan(gaps)]):  # a resample may miss a small group altogether
        return proportion(0, 0) | {"p": 1.0}
    p = min(1.0, 2 * (min((gaps <= 0).sum(), (gaps >= 0).sum()) + 1) / (len(gaps) + 1))
    own, *other = (pd.Series({seed: rows[column].mean() for seed, rows in _by_seed(t).items()}) for t in tables)
    seeds = (own - sum(other)).tolist() if "seed" in first else []
    return resampled(totals, gap, seeds) | dict.fromkeys(["p", "uncorrected p"], p)


def comparisons(
    predictions: pd.DataFrame, by: str, pairs: Sequence[tuple[Any, Any]], compare: Callable[..., dict] = difference
) -> pd.DataFrame:
    """The `difference` in accuracy for each pair of values of `by`, in each split; `p` is corrected within a split."""
    groups = dict(list(predictions.groupby(["split", by])))
    gaps = pd.DataFrame(
        {"split": split, "comparison": f"{first} − {second}"} | compare(groups[split, first], groups[split, second])
        for split in predictions["split"].unique()
        for first, second in pairs
    )
    return gaps.assign(p=gaps.groupby("split")["p"].transform(holm))
