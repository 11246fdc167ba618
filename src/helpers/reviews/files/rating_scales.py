"""A column of ratings, as people write them: 4, 4,5, 4/5, "4 stars", "Rated 8 out of 10" or ★★★★☆."""

import re
from functools import lru_cache

import numpy as np
import pandas as pd

from helpers.errors import LabError
from helpers.reviews.files.column_names import ROLES, plain
from helpers.reviews.files.columns import named
from helpers.reviews.files.table import Table

SCALES = (5, 10, 100)
_WORDS = ("one", "two", "three", "four", "five")
_NUMBER = r"\d{1,3}(?:[.,]\d+)?"
_RATING = re.compile(
    rf"(?:[^\W\d]+:? ){{0,2}}({_NUMBER})(?: ?(?:/|out of|of|von|sur|de|su|van) ?(5|10|100)(?:[.,]0)?)?"
    r"\D*"
)


@lru_cache(4096)
def parse_rating(cell: str) -> tuple[float, int | None] | None:
    """The rating and, if the cell says so, the top of its scale."""
    typed = " ".join(cell.lower().split())[:40]
    if re.fullmatch("(?:[★⭐*]\ufe0f? ?){1,10}(?:☆ ?)*", typed):
        return sum(map(typed.count, "★⭐*")), None
    if (word := re.fullmatch(rf"({'|'.join(_WORDS)})(?:[ -]stars?)?", typed)) is not None:
        return _WORDS.index(word[1]) + 1, None
    if (match := _RATING.fullmatch(typed)) is None:
        return None
    value, top = float(match[1].replace(",", ".")), int(match[2]) if match[2] else None
    return (value, top) if value <= (top or SCALES[-1]) else None


def _holds_ratings(table: Table, column: str, highest: int) -> bool:
    """Any number of cells may say "n/a", but a column of remarks with a few numbers in it holds no ratings."""
    cells = [row[column].strip() for row in table.sample]
    words = {cell for cell in cells if not any(map(str.isdigit, cell)) and not parse_rating(cell)}
    found = [parse_rating(cell) for cell in cells if cell not in words]
    fitting = sum(bool(each and (each[1] or each[0] <= highest)) for each in found)
    return fitting > max(0.8 * len(found), len(words - {""}))


def named_like_ratings(table: Table) -> list[str]:
    return [column for names in ROLES["rating"] for column in table.columns if plain(column) in names]


def rating_columns(table: Table, given: str | None) -> list[str]:
    """The one that the user named, else all with a usual name and small numbers, the likeliest first."""
    if given is None:
        return [column for column in named_like_ratings(table) if _holds_ratings(table, column, 10)]
    if not given:
        return []
    column = named(table, given)
    if not any(parse_rating(row[column]) for _, row in table.rows()):
        raise LabError(f"The column {column!r} of {table.name} holds no ratings, such as 4, 4/5 or 4 stars.")
    return [column]


def read_ratings(cells: pd.Series) -> tuple[pd.Series, int]:
    """The ratings on one scale, and its top. A cell that is no rating, or lies far off the others' scale, has none."""
    parsed = [parse_rating(cell) or (np.nan, None) for cell in cells]
    values = pd.Series([value for value, _ in parsed], cells.index, float)
    tops = pd.Series([top for _, top in parsed], cells.index, float)
    stated = tops.value_counts()
    bare = values.where(tops.isna() & (len(stated) < 2))  # among two scales, nobody can say which a bare number has
    # One mistyped 44 must set no scale.
    usual = bare if (bare > 10).sum() > max(1, 0.1 * bare.count()) else bare[bare <= 10]
    highest = usual.quantile(0.99, interpolation="higher")
    scale = max(int(stated.index[0]) if len(stated) else 0, next(top for top in SCALES if not highest > top))
    unrated = (bare == 0) & (scale == 5)  # five stars start at one
    values = (values * scale / tops).fillna(bare.mask(unrated))
    return values.where(values <= scale), scale
