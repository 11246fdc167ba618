"""What a table says about each review besides its text: its rating, its date, its group, and whether it is a copy."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.files.column_names import DATE_NAMES, NPS_NAMES, RATING_NAMES, plain
from helpers.reviews.files.columns import holds, named, quoted
from helpers.reviews.files.copies import counts_up, find_copies
from helpers.reviews.files.dates import holds_dates, parse_date, read_dates, read_since, without_strays
from helpers.reviews.files.groups import Groups, group_column, read_groups
from helpers.reviews.files.rating_scales import SCALE_NAMES, holds_ratings, parse_rating, read_ratings
from helpers.reviews.files.table import Table


@dataclass(frozen=True)
class ReviewDetails:
    rows: pd.DataFrame  # by `row`, from 1: `rating`, `date`, `group` and `copy`
    rating: str | None  # the columns that were read
    date: str | None
    scale: int  # the highest possible rating: 5, 10 or 100, and 1 for thumbs
    groups: Groups | None
    notices: list[str]
    is_nps: bool  # whether the ratings say, from 0 to 10, how likely one is to recommend
    since: pd.Timestamp | None


@dataclass(frozen=True)
class _Role:
    name: str
    usual_names: list[re.Pattern[str]]  # the likeliest first
    held_by: Callable[[Table, str], bool]
    parse: Callable[[str], object]
    example: str


_RATING = _Role("rating", RATING_NAMES, holds_ratings, parse_rating, "4, 4/5 or 4 stars")
_DATE = _Role("date", DATE_NAMES, holds_dates, parse_date, "2026-03-31")


def _find(table: Table, texts: Sequence[str], role: _Role, given: str | None) -> tuple[str | None, list[str]]:
    """Unasked, a column is used only if both its name and its values fit. A notice names those that nearly do."""

    def is_readable(column: str) -> bool:
        return any(role.parse(row[column]) for _, row in table.rows())

    def unreadable(column: str) -> str:
        return f"The column {column!r} of {table.name} holds no {role.name}s. Write them as {role.example}."

    if given is not None:
        if (column := named(table, given)) and not is_readable(column):
            raise LabError(unreadable(column))
        return column, []
    others = [column for column in table.columns if column not in texts]
    by_name = dict.fromkeys(each for names in role.usual_names for each in others if names.fullmatch(plain(each)))
    by_values = [column for column in others if role.held_by(table, column)]
    if fitting := [column for column in by_name if column in by_values]:
        fitting.sort(
            key=lambda column: 2 * sum(bool(role.parse(row[column])) for row in table.sample) < len(table.sample)
        )
        notice = f"The {role.name}s are those of {fitting[0]!r}. For {quoted(fitting[1:])}, use --{role.name}."
        return fitting[0], [notice] if fitting[1:] else []
    if possible := [*filter(is_readable, by_name), *(each for each in by_values if not counts_up(table, each))]:
        return None, [f"No {role.name}s are used. If {quoted(possible, 5)} holds the reviews' own, add --{role.name}."]
    return None, [unreadable(column) for column in by_name if any(row[column].strip() for row in table.sample)][:1]


def _read_columns(table: Table, columns: set[str | None]) -> dict[str | None, pd.Series]:
    """In one pass over the file. None stands for a column of blanks."""
    rows = ([row[column] if column else "" for column in columns] for _, row in table.rows())
    cells = pd.DataFrame(rows, pd.RangeIndex(1, table.count + 1, name="row"), dtype=object)
    return {column: cells[place].rename(column) for place, column in enumerate(columns)}


def _notice(cells: pd.Series, marked: pd.Series, sentence: str) -> list[str]:
    """`sentence` has a place for the marked rows' number and the first of them."""
    if (own := cells[marked & (cells.str.strip() != "")]).empty:
        return []
    return [sentence.format(f"{len(own):,} row{'s' * (len(own) > 1)} (row {own.index[0]}: {own.iloc[0][:40]!r})")]


def read_details(
    table: Table,
    text: str | Sequence[str],
    rating: str | None,
    date: str | None,
    by: str | None,
    scale_name: object = None,
    since: object = None,
) -> ReviewDetails:
    """A column that is not named is looked for, and an empty name means none."""
    texts, asked = [text] if isinstance(text, str) else text, SCALE_NAMES.get(str(scale_name))
    role = replace(_RATING, held_by=lambda table, column: holds(table, column, parse_rating)) if asked else _RATING
    ratings, about_ratings = _find(table, texts, role, rating)
    if scale_name is not None and not (asked and ratings):
        raise LabError(f"--scale takes one of {quoted(list(SCALE_NAMES))}, and needs a column of ratings (--rating).")
    dates, about_dates = _find(table, texts, _DATE, date)
    grouped = group_column(table, by, dates)
    cells = _read_columns(table, {ratings, dates, grouped, None})
    days_in = cache(lambda column: read_dates(table, cells[column]))
    months = days_in(grouped) if grouped and holds_dates(table, grouped) else None
    groups, group = read_groups(cells[grouped], months) if grouped else (None, "")
    try:
        days_in(dates)
    except LabError as error:
        if date is not None:
            raise
        dates, about_dates = None, [f"There are no trends. {error.args[0]}"]
    stars, scale, converted = read_ratings(cells[ratings], asked)
    days = without_strays(days_in(dates))
    notices = [
        *about_ratings,
        *_notice(cells[ratings], converted, f"The rating has another scale in {{}}, and is converted to {scale}."),
        *_notice(cells[ratings], stars.isna(), f"There is no rating out of {scale} in {{}}, which effects leave out."),
        *about_dates,
        *_notice(cells[dates], days.isna(), "The date is unreadable or far off in {}, which the trends leave out."),
    ]
    rows = pd.DataFrame({"rating": stars, "date": days, "group": group, "copy": find_copies(table, texts)})
    is_nps = scale_name == "nps" if asked else scale == 10 and bool(NPS_NAMES.fullmatch(plain(ratings or "")))
    first_day = None if since is None else read_since(since, days)
    return ReviewDetails(rows, ratings, dates, scale, groups, notices, is_nps, first_day)
