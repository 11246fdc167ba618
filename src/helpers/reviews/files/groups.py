"""The groups of `--by`: a column's values or, for dates, their months."""

import re
from collections import Counter
from dataclasses import dataclass

from dateutil import parser

from helpers.errors import LabError
from helpers.reviews.files.column_names import plain
from helpers.reviews.files.columns import named
from helpers.reviews.files.dates import day_comes_first, holds_dates, parse_date
from helpers.reviews.files.table import Table
from helpers.reviews.masking import masked

MOST, MOST_MONTHS = 12, 24
BLANK, NO_DATE, OTHERS, EARLIER = "(blank)", "(not a date)", "(all others)", "(earlier)"


def _in_order(name: str) -> tuple[int, str]:
    """Months' names by the calendar, and numbers by their size."""
    return parser.parserinfo().month(name) or 0, re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())


def _public_name(name: str, place: int, column: str) -> str:
    """A masked name is told from the others by its place. A plain number is mostly a product's or a version's code."""
    is_code = re.fullmatch(r"[^\W_]+", name) and not re.search("phone|tel|mobil|cell|card|contact", plain(column))
    return name if is_code or masked(name) == name else f"{masked(name)} ({place})"


@dataclass
class Groups:
    column: str
    by_month: bool
    day_first: str
    shown: dict[str, str]  # the groups that stand alone, in order: from a value's key to its name

    def _value(self, row: dict[str, str]) -> str:
        value = " ".join(row[self.column].split())
        if not (self.by_month and value):
            return value or BLANK
        return f"{day:%Y-%m}" if (day := parse_date(value, self.day_first)) else NO_DATE

    def group_of(self, row: dict[str, str]) -> str:
        return self.shown.get(self._value(row).casefold(), EARLIER if self.by_month else OTHERS)

    @property
    def names(self) -> list[str]:
        return [EARLIER, *self.shown.values(), OTHERS]


def groups_in(table: Table, by: str | None, dates: str | None = None) -> Groups | None:
    """`month` also serves for the reviews' `dates`. Small groups, and the earliest months, are pooled."""
    if plain(str(by)) == "month" and "month" not in map(plain, table.columns):
        if not dates:
            raise LabError("--by month needs the reviews' dates. Name their column with --date.")
        by = dates
    if (column := named(table, by)) is None:
        return None
    by_month = holds_dates(table, column)
    groups = Groups(column, by_month, day_comes_first(table, column) if by_month else "", {})
    spellings = Counter(groups._value(row) for _, row in table.rows())
    sizes: Counter[str] = Counter()
    names: dict[str, str] = {}
    for value, size in spellings.most_common():
        sizes[names.setdefault(value.casefold(), value)] += size
    if by_month:
        kept = [*sorted(sizes.keys() - {BLANK, NO_DATE})[-MOST_MONTHS:], NO_DATE, BLANK]
    else:
        kept = sorted((name for name, _ in sizes.most_common(MOST)), key=_in_order)
    groups.shown = {name.casefold(): _public_name(name, place, column) for place, name in enumerate(kept, 1)}
    return groups
