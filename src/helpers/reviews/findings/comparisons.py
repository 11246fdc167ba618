"""How sets of reviews differ: the groups of `--by`, detractors and promoters, or before and after a date."""

import numpy as np
import pandas as pd
from scipy import sparse, stats

from helpers.reviews.findings.alerts import chance_of_rise, usual_swing
from helpers.reviews.findings.trends import corrected


def _verdicts(table: pd.DataFrame, is_worse: pd.Series, p: np.ndarray) -> pd.DataFrame:
    p = corrected(p)
    return table.assign(p=p, verdict=np.where(p < 0.05, np.where(is_worse, "worse", "better"), "none"))


def theme_gaps(marks: pd.DataFrame, groups: pd.Series) -> pd.DataFrame:
    """For each group and theme, the marked `reviews`, their `share` in percent, and that among the `others`.

    `p` is twice the smaller tail of Fisher's exact test, corrected for the number of groups and themes.
    """
    table = marks.groupby(groups.rename("group")).sum().stack().rename("reviews").reset_index()
    own, size = table["reviews"].to_numpy(int), groups.value_counts().reindex(table["group"]).to_numpy(int)
    marked = marks.sum().reindex(table["theme"]).to_numpy(int)
    table = table.assign(share=100 * own / size, others=100 * (marked - own) / pd.Series(len(marks) - size))
    law = stats.hypergeom(len(marks), marked, size)
    p = np.minimum(1, 2 * np.minimum(law.cdf(own), law.sf(own - 1)))
    return _verdicts(table, table["share"] > table["others"], np.where(marked > 0, p, np.nan))


def mean_ratings(ratings: pd.Series, groups: pd.Series) -> pd.DataFrame:
    """Each group's `reviews`, and its `mean_rating` with a 95% interval from `low` to `high`."""
    own = ratings.groupby(groups)
    # A few ratings may happen to agree, so the spread within all groups is the least that we accept.
    spread = own.std().clip(lower=(ratings - own.transform("mean")).std())
    mean, margin = own.mean(), spread / own.count() ** 0.5 * stats.t.ppf(0.975, own.count() - 1)
    return pd.DataFrame({"reviews": own.size(), "mean_rating": mean, "low": mean - margin, "high": mean + margin})


def changes_since(marks: pd.DataFrame, periods: pd.Series, late: np.ndarray) -> pd.DataFrame:
    """For each theme, the percentage of reviews that are marked `before` and `after`, by the test of the alerts."""
    table = pd.DataFrame({"before": 100 * marks[~late].mean(), "after": 100 * marks[late].mean()})
    counted = sparse.csc_array(marks.to_numpy(int))
    swing = usual_swing(counted, periods)
    tails = [chance_of_rise(counted, periods, side, swing) for side in (late, ~late)]
    return _verdicts(table, table["after"] > table["before"], np.minimum(1, 2 * np.minimum(*tails)))


def nps_kinds(scores: pd.Series) -> pd.Series:
    return pd.cut(scores.dropna(), [0, 7, 9, 11], right=False, labels=["detractors", "passives", "promoters"])


def net_promoter_score(scores: pd.Series) -> dict[str, float]:
    """The percentage of promoters less that of detractors. Three made-up answers keep the interval honest for few."""
    counts, points = nps_kinds(scores).value_counts(sort=False), np.array([-100, 0, 100])
    shares = (counts + np.array([0.75, 1.5, 0.75])) / (counts.sum() + 3)
    centre = shares @ points
    margin = stats.norm.ppf(0.975) * np.sqrt((shares @ points**2 - centre**2) / (counts.sum() + 3))
    value, low, high = np.clip([counts @ points / counts.sum(), centre - margin, centre + margin], -100, 100).tolist()
    return {"value": value, "low": min(low, value), "high": max(high, value)} | counts.to_dict()
