"""Whether a theme's share of the complaints is rising or falling."""

import numpy as np
import pandas as pd
from scipy import stats

from helpers.evaluation.intervals import holm

UNITS = {"W": "week", "M": "month", "Q": "quarter", "Y": "year"}
MOST_PERIODS, FEWEST_REVIEWS = 26, 10  # in all, and in a typical period
FEWEST = 10  # complaints about a theme, and about the others, for it to be tested


def periods_of(dates: pd.Series) -> pd.Series:
    """Each date's period, in the shortest unit that gives few enough periods with enough reviews in each."""
    known = dates.dropna()
    first, last = known.quantile([0.01, 0.99]) if len(known) else (pd.Timestamp(0),) * 2  # a stray date decides nothing
    for unit in list(UNITS)[bool((known.dt.day == 1).all()) :]:
        spanned = (last.to_period(unit) - first.to_period(unit)).n + 1
        if spanned <= 3 or (spanned <= MOST_PERIODS and len(known) >= FEWEST_REVIEWS * spanned):
            break
    return dates.dt.to_period(unit)


def unit_of(periods: pd.Series) -> str:
    return UNITS[periods.array.freqstr[0]]


def period_name(period: pd.Period) -> str:
    """A week goes by its Monday."""
    return f"{period.start_time:%Y-%m-%d}" if period.freqstr.startswith("W") else str(period).replace("Q", " Q")


def find_trends(complaints: pd.DataFrame) -> pd.DataFrame:
    """Each theme's `trend` and `p`, and its share of the complaints in their `earlier` and `later` half, in percent.

    `complaints` counts them for each period, in order, and each theme. The test is Cochran and Armitage's, on the
    periods' ranks. `p` is corrected for the number of themes by Holm's method, and a trend needs it below 0.05.
    """
    totals, own = complaints.sum(axis=1).to_numpy(float), complaints.sum()
    everything = max(1, totals.sum())
    ranks = np.cumsum(totals) - totals / 2 - everything / 2
    variances = own * (everything - own) / everything / max(1, everything - 1) * (totals * ranks**2).sum()
    testable = (np.minimum(own, everything - own) >= FEWEST) & (variances > 0)
    z = complaints.mul(ranks, axis=0).sum()[testable] / variances[testable] ** 0.5
    p = holm(pd.Series(2 * stats.norm.sf(z.abs().to_numpy(float)), z.index)).reindex(own.index)
    trend = np.where(p < 0.05, np.where(z.reindex(own.index) > 0, "rising", "falling"), "none")
    earlier, later = (
        100 * half.sum() / max(1, half.sum().sum()) for half in (complaints[ranks < 0], complaints[ranks >= 0])
    )
    return pd.DataFrame({"trend": trend, "p": p, "earlier": earlier, "later": later})
