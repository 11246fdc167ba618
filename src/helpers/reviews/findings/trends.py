"""Whether the share of reviews that complain about a theme is rising or falling."""

import numpy as np
import pandas as pd
from scipy import stats
from scipy.special import expit, logit, rel_entr

UNITS = {"D": "day", "W": "week", "M": "month", "Q": "quarter", "Y": "year"}
FEWEST_PERIODS, MOST_PERIODS = 5, 26
FEWEST_REVIEWS = 10  # in a typical period
FEWEST = 10  # reviews with a complaint about a theme, and without, for it to be tested
SWING = 0.15  # of a share, by which one month is expected to differ from the usual whatever its size
SWING_TOGETHER = {"day": 7, "week": 4.35}  # the days of a week, and the weeks of a month


def periods_of(dates: pd.Series) -> pd.Series:
    """Each date's period, in the shortest unit that gives few enough periods with enough reviews in each.

    Thin periods are kept if the next unit would leave too few to show a trend.
    """
    known = dates.dropna()
    first, last = known.quantile([0.01, 0.99]) if len(known) else (pd.Timestamp(0),) * 2  # a stray date decides nothing
    units = list(UNITS)[2 * bool((known.dt.day == 1).all()) :]
    spans = [(last.to_period(unit) - first.to_period(unit)).n + 1 for unit in units]
    for unit, span, next_span in zip(units, spans, spans[1:], strict=False):
        if span <= MOST_PERIODS and (len(known) >= FEWEST_REVIEWS * span or next_span < FEWEST_PERIODS):
            return dates.dt.to_period(unit)
    return dates.dt.to_period("Y")


def unit_of(periods: pd.Series) -> str:
    return UNITS[periods.array.freqstr[0]]


def period_name(period: pd.Period) -> str:
    """A week goes by its Monday."""
    return f"{period.start_time:%Y-%m-%d}" if period.freqstr.startswith("W") else str(period).replace("Q", " Q")


def corrected(p: np.ndarray) -> np.ndarray:
    """By Benjamini and Hochberg's method. NaN stands for a test that was not made."""
    p = np.array(p, float)
    p[~np.isnan(p)] = stats.false_discovery_control(p[~np.isnan(p)])
    return p


def find_trends(complaints: pd.DataFrame, reviews: pd.Series, unit: str = "month") -> pd.DataFrame:
    """Each theme's `trend` and `p`, and the percentage that complain among the `earlier` and `later` half of reviews.

    `reviews` counts them in each period, in order, and `complaints` counts those that complain about each theme.
    `p` is corrected for the number of themes by Benjamini and Hochberg's method, and a trend needs it below 0.05.
    """
    results = [_test(complaints[theme].to_numpy(float), reviews.to_numpy(float), unit) for theme in complaints]
    rise, p = pd.DataFrame(results, columns=["rise", "p"], dtype=float).to_numpy().T
    trend = np.where((p := corrected(p)) < 0.05, np.where(rise > 0, "rising", "falling"), "none")
    is_later = reviews.cumsum() - reviews / 2 >= reviews.sum() / 2
    earlier, later = (100 * complaints[half].sum() / max(1, reviews[half].sum()) for half in (~is_later, is_later))
    return pd.DataFrame({"trend": trend, "p": p, "earlier": earlier, "later": later}, complaints.columns)


def _deviance(shares: np.ndarray, fitted: np.ndarray, weights: np.ndarray) -> float:
    return 2 * weights @ (rel_entr(shares, fitted) + rel_entr(1 - shares, 1 - fitted))


def _logistic_curve(time: np.ndarray, shares: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The fitted shares, by iteratively reweighted least squares."""
    fitted = (shares * weights + 0.5) / (weights + 1)
    for _ in range(12):
        variance = fitted * (1 - fitted)
        line = np.polyfit(time, logit(fitted) + (shares - fitted) / variance, 1, w=np.sqrt(weights * variance))
        fitted = expit(np.polyval(line, time).clip(-25, 25))
    return fitted


def _test(complaints: np.ndarray, reviews: np.ndarray, unit: str) -> tuple[float, float]:
    """The rise of a quasi-binomial regression on time, and its p. Both are NaN if there is too little to test.

    A storm or a sale moves a whole period's reviews together. So what the curve explains is measured against how far
    the periods stray from it, and never against less than chance alone would give.
    """
    freedom, criticised, spared = len(reviews) - 2, complaints.sum(), (reviews - complaints).sum()
    if freedom < 1 or min(criticised, spared) < FEWEST:
        return np.nan, np.nan
    swings = reviews * SWING**2 * criticised / spared  # their variance, over that of chance alone
    # A busy period has one storm as a quiet one has, so it weighs less than its size. Too much damping does no harm.
    weights = reviews / (1 + 2 * swings)
    weights *= reviews.sum() / weights.sum()
    shares, time = complaints / reviews, (reviews.cumsum() - reviews / 2) / reviews.sum()
    curve = _logistic_curve(time, shares, weights)
    unexplained = _deviance(shares, curve, weights)
    explained = _deviance(shares, np.average(shares, weights=weights), weights) - unexplained
    # Thin periods inflate the deviance, and one stray complaint inflates Pearson's sum, so we take the smaller.
    pearson = weights @ ((shares - curve) ** 2 / (curve * (1 - curve)))
    dispersion = max(1, min(unexplained, pearson) / freedom)
    dispersion += (SWING_TOGETHER.get(unit, 1) - 1) * swings.mean()  # which their own spread cannot show
    return curve[-1] - curve[0], stats.f.sf(explained / dispersion, 1, freedom)
