"""What just changed: the themes and words that are suddenly commoner than they were."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse, stats

from helpers.reviews.cleaning import without_html
from helpers.reviews.files.dates import parse_date
from helpers.reviews.findings.trends import MOST_PERIODS, SWING, SWING_TOGETHER, period_name, unit_of

COLUMNS = ["about", "kind", "period", "reviews", "of", "earlier", "later", "p", "rows"]
FEWEST, MOST_WORDS = 5, 4  # the reviews behind an alert, and the words that name it
LEAST_RISE = {"theme": 1.3, "words": 3}  # all words rise a little when people write at more length
FALSE_ALARMS = {"theme": 0.04, "words": 0.01}  # the chance of one in a file with nothing new
# A word, or two signs of a script that has no spaces.
_WORD = re.compile(r"(?=([\u3040-\u9fff]{2}))|((?:[^\W\d_\u3040-\u9fff]|[\u0300-\u036f\u0900-\u0e7f]){2,})")


def word_marks(texts: Iterable[str]) -> tuple[Any, np.ndarray]:
    """A sparse table of which text uses which word, and the words."""
    from sklearn.feature_extraction import DictVectorizer

    words = ({pair or word: 1 for pair, word in _WORD.findall(without_html(text).text.lower())} for text in texts)
    return (reader := DictVectorizer(dtype=np.int32)).fit_transform(words), reader.get_feature_names_out()


def _swings(marks: Any, periods: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    """The variance of each column's share between periods beyond what chance gives, and the error of that estimate."""
    members = sparse.csr_array(pd.get_dummies(periods, dtype=int).T)
    counts, sizes, share = (members @ marks).toarray(), members.sum(1), marks.mean(0)
    free = sizes * (1 - sizes / sizes.sum())
    by_chance, scale = share * (1 - share) * free.sum(), max(1, free @ sizes)
    excess = ((counts - np.outer(sizes, share)) ** 2).sum(0) - by_chance
    return excess / scale, by_chance / scale * (2 / max(1, len(sizes) - 1)) ** 0.5


def usual_swing(marks: Any, periods: pd.Series) -> float:
    """The part of itself by which a typical theme's share swings. It is `SWING` unless the file shows it to be less."""
    if periods.nunique() < FEWEST or (marks := marks[:, marks.sum(0) >= FEWEST]).shape[1] < 3:
        return SWING
    variance, error = (each / marks.mean(0) ** 2 for each in _swings(marks, periods))
    weights = 1 / (error + SWING**2) ** 2
    likely = np.quantile(variance, 0.5, weights=weights, method="inverted_cdf")  # a theme that rises has no say
    return float(np.clip(max(0, likely) + np.median(error) / len(error) ** 0.5, 0, SWING**2) ** 0.5)


def chance_of_rise(marks: Any, periods: pd.Series, late: np.ndarray, swing: float = SWING) -> np.ndarray:
    """For each column of `marks`, the chance that the `late` reviews would hold so many of them if nothing had changed.

    It is the exact test of two rates, on counts that are divided by their dispersion. That allows for the usual swing
    between periods, or for the column's own swing among the earlier periods if that is larger.
    """
    share = marks.mean(0).clip(1e-9, 0.999)
    # One period has a whole swing, and a stretch of many has their average.
    parts = np.array([(periods[side].value_counts(normalize=True) ** 2).sum() for side in (late, ~late)])
    together = np.clip(periods.nunique() / 2, 1, SWING_TOGETHER.get(unit_of(periods), 1))
    usual = (swing * share) ** 2 * (parts * together).clip(max=1).sum()
    variance = np.maximum(usual, _swings(marks[~late], periods[~late])[0] * parts.sum())
    dispersion = 1 - share + variance / share * late.sum() * (1 - late.mean())
    p = stats.beta.cdf(late.mean(), marks[late].sum(0) / dispersion, marks[~late].sum(0) / dispersion + 1)
    return np.nan_to_num(p, nan=1)


def _stretches(reviews: pd.DataFrame, since: pd.Timestamp | None) -> Iterator[tuple[str, pd.Series, Any, Any]]:
    """Each one's name and periods, which reviews it holds, and which earlier ones they are held against."""
    periods, days = reviews["period"], reviews["date"].dt.to_period("D")
    if since is not None:
        yield f"{since:%Y-%m-%d}", periods, reviews["date"] >= since, reviews["date"] < since
        return
    starts, known = sorted(periods.unique()), sorted(days.unique())
    longest = {"year": 1, "quarter": 2}.get(unit_of(periods), len(starts))  # what is older than that is no news
    for start in (starts[-back] for back in (1, 2, 4) if back <= min(longest, len(starts) / 2)):
        yield period_name(start), periods, periods >= start, periods < start
    if (third := min(longest, len(starts) // 3)) > 1:  # a steady climb shows best without its middle
        yield period_name(starts[-third]), periods, periods >= starts[-third], periods < starts[third]
    if unit_of(periods) != "day" and len(known) > MOST_PERIODS:  # a month would hide what began this week
        yield period_name(known[-3]), days, days >= known[-3], days < known[-3]


def find_alerts(marks: Any, names: Any, kind: str, reviews: pd.DataFrame, since: pd.Timestamp | None) -> list[Any]:
    """The columns that rose, as rows of `COLUMNS`. `p` has Bonferroni's correction for all the columns and stretches.

    `reviews` has a `date` and `period` for each row of `marks`. Words that rise in the same reviews make one alert.
    """
    tested = np.flatnonzero(marks.sum(0) >= FEWEST)
    marks, names, rises = sparse.csc_array(marks, dtype=np.int32)[:, tested], np.array(names)[tested], []
    swing = usual_swing(marks, reviews["period"]) if kind == "theme" else SWING
    for period, periods, *sides in (stretches := list(_stretches(reviews, since)) if len(tested) else []):
        late, early = (side.to_numpy() for side in sides)
        p = chance_of_rise(marks[late | early], periods[late | early], late[late | early], swing)
        p, earlier, later = p * len(tested) * len(stretches), 100 * marks[early].mean(0), 100 * marks[late].mean(0)
        for at in np.flatnonzero((p < FALSE_ALARMS[kind]) & (later >= LEAST_RISE[kind] * earlier)):
            rows = set(reviews.index[late & (marks[:, [at]].toarray()[:, 0] > 0)])
            rises.append(([names[at]], kind, period, len(rows), late.sum(), earlier[at], later[at], p[at], rows))
    alerts: list[tuple[Any, ...]] = []
    for rise in sorted(rises, key=lambda rise: rise[-2]):
        (name,), rows = rise[0], rise[-1]
        is_month = kind == "words" and parse_date(f"{name} 2020")  # whose name is new every month
        if is_month or len(rows) < FEWEST or any(name in alert[0] for alert in alerts):
            continue
        if kind == "words" and (alike := [alert for alert in alerts if 2 * len(rows & alert[-1]) >= len(rows)]):
            alike[0][0].append(name)
        else:
            alerts.append(rise)
    return [(", ".join(about[:MOST_WORDS]), *rest) for about, *rest in alerts]
