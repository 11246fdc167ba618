"""The groups of `--by`: a column's values or, for dates, their months."""

import re
from collections import Counter
from dataclasses import dataclass

import pandas as pd
from dateutil import parser

from helpers.errors import LabError
from helpers.reviews.files.column_names import plain
from helpers.reviews.files.columns import named
from helpers.reviews.files.table import Table
from helpers.reviews.masking import masked

MOST, MOST_MONTHS = 12, 24
BLANK, NO_DATE, OTHERS, EARLIER = "(blank)", "(not a date)", "(all others)", "(earlier)"


@dataclass(frozen=True)
class Groups:
    column: str
    by_month: bool
    names: list[str]  # in the order in which they are shown


def _in_order(name: str) -> tuple[int, str]:
    """Months' names by the calendar, and numbers by their size."""
    return parser.parserinfo().month(name) or 0, re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())


def _public_name(name: str, place: int, column: str) -> str:
    """A masked name is told from the others by its place. A plain number is mostly a product's or a version's code."""
    is_code = re.fullmatch(r"[^\W_]+", name) and not re.search("phone|tel|mobil|cell|card|contact", plain(column))
    return name if is_code or masked(name) == name else f"{masked(name)} ({place})"


def group_column(table: Table, by: str | None, dates: str | None) -> str | None:
    """`month` also serves for the reviews' `dates`."""
    if plain(str(by)) != "month" or "month" in map(plain, table.columns):
        return named(table, by)
    if not dates:
        raise LabError("--by month needs the reviews' dates. Name their column with --date.")
    return dates


def read_groups(cells: pd.Series, days: pd.Series | None) -> tuple[Groups, list[str]]:
    """The groups, and each row's. Given `days`, they are months. Small groups, and the earliest months, are pooled."""
    values = [" ".join(cell.split()) or BLANK for cell in cells]
    if days is None:
        sizes: Counter[str] = Counter()
        spellings: dict[str, str] = {}
        for value, size in Counter(values).most_common():
            sizes[spellings.setdefault(value.casefold(), value)] += size
        kept, pool = sorted((name for name, _ in sizes.most_common(MOST)), key=_in_order), OTHERS
    else:
        values = [f"{day:%Y-%m}" if day else NO_DATE if cells[row].strip() else BLANK for row, day in days.items()]
        kept, pool = [*sorted(set(values) - {BLANK, NO_DATE})[-MOST_MONTHS:], NO_DATE, BLANK], EARLIER
    shown = {name.casefold(): _public_name(name, place, str(cells.name)) for place, name in enumerate(kept, 1)}
    groups = Groups(str(cells.name), days is not None, [EARLIER, *shown.values(), OTHERS])
    return groups, [shown.get(value.casefold(), pool) for value in values]
