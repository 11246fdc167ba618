"""What a table says about each review besides its text: its rating, its date, its group, and whether it is a copy."""

from dataclasses import dataclass

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.files.columns import listed
from helpers.reviews.files.copies import find_copies
from helpers.reviews.files.dates import OWN_DATE, date_columns, day_comes_first, parse_date
from helpers.reviews.files.groups import Groups, groups_in
from helpers.reviews.files.rating_scales import named_like_ratings, rating_columns, read_ratings
from helpers.reviews.files.table import Table


@dataclass(frozen=True)
class ReviewDetails:
    rows: pd.DataFrame  # by `row`, from 1: `rating`, `date`, `group` and `copy`
    rating: str | None  # the columns that were read
    date: str | None
    scale: int  # the highest possible rating
    groups: Groups | None
    notices: list[str]


def _first(candidates: list[str], role: str, notices: list[str]) -> str | None:
    if candidates[1:]:
        notices.append(f"The {role}s are those of {candidates[0]!r}. For {listed(candidates[1:])}, use --{role}.")
    return candidates[0] if candidates else None


def _passed_over(columns: list[str], role: str, wanted: str) -> list[str]:
    return [f"Too little of {name!r} reads as {wanted}. To use it all the same, add --{role}." for name in columns[:1]]


def _unread(cells: pd.Series, values: pd.Series, role: str, use: str) -> list[str]:
    failed = cells[values.isna() & (cells.str.strip() != "")]
    if failed.empty:
        return []
    rows, first = f"{len(failed):,} row{'s' * (len(failed) > 1)}", f"row {failed.index[0]}: {failed.iloc[0][:40]!r}"
    return [f"The {role} could not be read in {rows} ({first}), which the {use} leave out."]


def read_details(table: Table, text: str, rating: str | None, date: str | None, by: str | None) -> ReviewDetails:
    """A column that is not named is looked for, and an empty name means none."""
    notices: list[str] = []
    groups = groups_in(table, by) if by else None
    ratings = _first(rating_columns(table, rating), "rating", notices)
    dates = _first(date_columns(table, date, text), "date", notices)
    if rating is ratings is None:
        notices += _passed_over(named_like_ratings(table), "rating", "ratings on a scale of 5 or 10")
    if date is dates is None:
        notices += _passed_over(list(filter(OWN_DATE.search, table.columns)), "date", "dates")
    try:
        day_first = day_comes_first(table, dates) if dates else ""
    except LabError as error:
        if date:
            raise
        dates, day_first = None, ""
        notices.append(f"There are no trends. {error}")
    cells = pd.DataFrame(
        [
            (row[ratings] if ratings else "", row[dates] if dates else "", groups.group_of(row) if groups else "")
            for _, row in table.rows()
        ],
        pd.RangeIndex(1, table.count + 1, name="row"),
        ["rating", "date", "group"],
        object,
    )
    stars, scale = read_ratings(cells["rating"])
    days = [parse_date(cell, day_first) for cell in cells["date"]]
    days = [day if day and 1900 <= day.year < 2200 else None for day in days]
    rows = cells.assign(rating=stars, date=pd.to_datetime(days), copy=find_copies(table, text))
    notices += _unread(cells["rating"], rows["rating"], "rating", "effects on the rating")
    notices += _unread(cells["date"], rows["date"], "date", "trends")
    return ReviewDetails(rows, ratings, dates, scale, groups, notices)
