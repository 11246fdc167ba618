"""A column of ratings, as people write them: 4, 4,5, 4/5, "4 stars", "Rated 8 out of 10" or ★★★★☆."""

import re
from functools import lru_cache

import numpy as np
import pandas as pd

from helpers.reviews.files.columns import NO_ANSWER, holds
from helpers.reviews.files.table import Table

THUMBS, SCALES = 1, (5, 10, 100)  # the highest ratings
SCALE_NAMES = {"5": 5, "10": 10, "100": 100, "thumbs": THUMBS, "nps": 10}
_WORDS = ("one", "two", "three", "four", "five")
_NUMBER = r"\d{1,3}(?:[.,]\d+)?"
_RATING = re.compile(rf"(?:[^\W\d]+:? ){{0,2}}({_NUMBER})(?:( ?/ ?| ?(?!e[-+]?\d)[^\W\d][^\d(]*)({_NUMBER}))?\D*")


@lru_cache(4096)
def parse_rating(cell: str) -> tuple[float, int | None] | None:
    """The rating and, if the cell says so, the top of its scale. Japanese and Turkish name the top first."""
    typed = " ".join(cell.lower().split())[:40]
    if re.fullmatch("(?:[★⭐*]\ufe0f? ?){1,10}(?:☆ ?)*", typed):
        return sum(map(typed.count, "★⭐*")), None
    if (word := re.fullmatch(rf"({'|'.join(_WORDS)})(?:[ -]stars?)?", typed)) is not None:
        return _WORDS.index(word[1]) + 1, None
    if (match := _RATING.fullmatch(typed)) is None:
        return None
    numbers = [float(number.replace(",", ".")) for number in match.group(1, 3) if number]
    if len(numbers) == 1:
        return (numbers[0], None) if numbers[0] <= SCALES[-1] else None
    value, top = numbers if "/" in match[2] else sorted(numbers)
    return (value, int(top)) if top in SCALES and value <= top else None


def holds_ratings(table: Table, column: str) -> bool:
    """Bare numbers above 10 are more often counts, and those between 0 and 1 a program's confidence."""

    def fits(cell: str) -> bool:
        value, top = parse_rating(cell) or (np.nan, None)
        return bool(top) or value in (0, 0.5) or 1 <= value <= 10

    return holds(table, column, fits)


def _scale_of(bare: pd.Series) -> int:
    """A few slips set no scale, and nor does a code for "no answer", which is one value far above the others."""
    bare = bare[bare.notna() & (bare != int(NO_ANSWER))]
    if (bare > 10).mean() > 0.5:
        return 100
    upper = bare[(bare > 5) & (bare <= 10)]
    if len(upper) > (0.02 if upper.nunique() > 2 else 0.25) * len(bare):
        return 10
    return THUMBS if (bare < 1).any() and (bare <= 1).mean() > 0.9 else 5


def read_ratings(cells: pd.Series, scale: int | None = None) -> tuple[pd.Series, int, pd.Series]:
    """The ratings on the given scale or their commonest, its top, and which were converted from another."""
    parsed = pd.DataFrame([parse_rating(cell) or (None, None) for cell in cells], cells.index, ["value", "top"], float)
    bare, stated = parsed["value"].where(parsed["top"].isna()), parsed["top"].value_counts().sort_index()
    if scale is None and stated.sum() > bare.count():
        scale = int(stated[::-1].idxmax())
        bare = bare.where(bare.notna() & (len(stated) == 1))  # among two scales, nobody can say which it has
    scale = scale or _scale_of(bare)
    unrated = (bare == 0) & (scale == 5)  # five stars start at one
    ratings = (parsed["value"] * scale / parsed["top"]).fillna(bare.mask(unrated | (bare > scale)))
    return ratings, scale, parsed["top"].notna() & (parsed["top"] != scale)
