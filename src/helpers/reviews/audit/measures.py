"""Does a model look at the aspect? The measures behind `sentiment-lab audit`, in percent, and its verdict."""

from typing import Any

import pandas as pd

from helpers.evaluation.intervals import proportion, resampled
from helpers.evaluation.metrics import blind_hits

Result = dict[str, Any]
ENOUGH = 20  # contrastive sentences, below which a verdict is only a hint
SURE = 0.9  # most answers are above this confidence, so they decide the calibration error


def _ratio(part: pd.Series, whole: pd.Series) -> Result:
    totals = pd.concat([part, whole], axis=1).to_numpy(dtype=float)
    return resampled(totals, lambda sums: 100 * sums[:, 0] / sums[:, 1]) if len(totals) else proportion(0, 0)


def _share(hits: pd.Series, sizes: pd.Series) -> Result:
    """From each sentence's counts. On a few sentences a bootstrap is too sure, so Wilson's interval is its floor."""
    result, wilson = _ratio(hits, sizes), proportion(hits.sum(), sizes.sum())
    return wilson | {"low": min(result["low"], wilson["low"]), "high": max(result["high"], wilson["high"])}


def accuracy(examples: pd.DataFrame, column: str = "prediction") -> Result:
    right = (examples[column] == examples["label"]).groupby(examples["sentence_id"])
    return _share(right.sum(), right.size())


def misjudged_doubts(examples: pd.DataFrame) -> Result | None:
    """The accuracy of the answers that are less than `SURE`, if their mean `confidence` lies outside its interval."""
    if (unsure := examples[examples["confidence"] < SURE]).empty:
        return None
    right, confidence = accuracy(unsure), 100 * unsure["confidence"].mean()
    return None if right["low"] <= confidence <= right["high"] else right | {"confidence": confidence}


def ceiling(examples: pd.DataFrame) -> Result:
    """The best accuracy open to a model that gives all aspects of a sentence one label."""
    return _share(blind_hits(examples), examples.groupby("sentence_id").size())


def right_throughout(examples: pd.DataFrame, group: str = "sentence_id") -> Result:
    """The share of groups with no mistake. With ARTS's groups of rewrites, that is the Aspect Robustness Score."""
    holds = (examples["prediction"] == examples["label"]).groupby(examples[group]).all()
    return proportion(holds.sum(), len(holds))


def one_label(examples: pd.DataFrame) -> Result:
    """The share of sentences whose aspects all get the same prediction."""
    holds = examples.groupby("sentence_id")["prediction"].nunique() == 1
    return proportion(holds.sum(), len(holds))


def lead_over_ceiling(examples: pd.DataFrame) -> Result:
    """Accuracy minus the blind ceiling, paired by sentence."""
    right = (examples["prediction"] == examples["label"]).groupby(examples["sentence_id"])
    return _ratio(right.sum() - blind_hits(examples), right.size())


def verdict(same: Result, lead: Result) -> tuple[str, str]:
    """A headline and its reason, from `one_label` and `lead_over_ceiling` on the contrastive sentences."""
    if not same["of"]:
        return (
            "This file cannot answer the question.",
            "It has no contrastive sentence: none with two aspects that have different labels. A model that ignores "
            "the aspect could get all of it right. Add such sentences, with a row for each aspect and the same text.",
        )
    habit = f"It gives every aspect the same label in {same['hits']:,} of {same['of']:,} contrastive sentences"
    if same["of"] < ENOUGH:
        hint = "ignore" if same["hits"] > same["of"] / 2 else "look at"
        return f"It seems to {hint} the aspect, but there are too few sentences to be sure.", (
            f"{habit}. A verdict needs at least {ENOUGH} of them."
        )
    if lead["low"] > 0:
        return "The model looks at the aspect.", (
            f"On contrastive sentences it scores {lead['value']:.0f} points more than any model blind to the aspect "
            f"could (likely {lead['low']:.0f} to {lead['high']:.0f}). {habit}, which is always a mistake."
        )
    unproven = f"{habit}, and does not clearly beat what a model blind to the aspect could score on them."
    if same["low"] > 50:
        return "The model mostly ignores the aspect.", unproven
    if same["high"] < 50:
        return "The model tells aspects apart, but too often gets them wrong.", unproven
    return "It is not clear that the model looks at the aspect.", unproven


def worst_cases(examples: pd.DataFrame, count: int) -> pd.DataFrame:
    """The mistakes that say most: in contrastive sentences first, then the most confident, else the furthest off."""
    wrong = examples[examples["prediction"] != examples["label"]]
    opposite = wrong[["label", "prediction"]].isin(["positive", "negative"]).all(axis=1)
    order = ["contrastive", "confidence" if "confidence" in wrong else "opposite"]
    return wrong.assign(opposite=opposite).sort_values(order, ascending=False, kind="stable").head(count)
