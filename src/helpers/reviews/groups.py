"""The groups of `--by`: a column's values or, for dates, their months."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from dateutil import parser

from helpers.errors import LabError
from helpers.reviews.files.column_names import plain
from helpers.reviews.files.columns import named
from helpers.reviews.files.table import Table

MOST, MOST_MONTHS = 12, 24
BLANK, NO_DATE, OTHERS, EARLIER = "(blank)", "(not a date)", "(all others)", "(earlier)"
_DAY_OR_MONTH_FIRST = re.compile(r"(\d\d?)(?:[-/]|\.(?=\d\d?\.\d{4}))(\d\d?)[-/.]\d\d")  # 5.12.10 is a version
_YEAR_FIRST_OR_NAMED = re.compile(
    r"(19|20)\d\d([-/]\d\d?\b|\.\d\d?\.\d)|(\d\d?[- ])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
    r"( \d\d?,? \d{4}|[- ]\d{4})\b|\d\d?-[a-z]{3}-\d\d\b",
    re.IGNORECASE,
)


@lru_cache(4096)
def _month(value: str, day_first: bool) -> str | None:
    numeric = bool(_DAY_OR_MONTH_FIRST.match(value))
    if not numeric and not _YEAR_FIRST_OR_NAMED.match(value):
        return None
    try:
        return f"{parser.parse(value, dayfirst=day_first and numeric, ignoretz=True):%Y-%m}"
    except (ValueError, OverflowError):
        return None


def _in_order(name: str) -> tuple[int, str]:
    """Months' names by the calendar, and numbers by their size."""
    return parser.parserinfo().month(name) or 0, re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())


def _holds_dates(table: Table, column: str) -> bool:
    values = [row[column].strip() for row in table.sample if row[column].strip()]
    return sum(bool(_month(value, False)) for value in values) > 0.8 * len(values)


def _day_first(table: Table, column: str) -> bool:
    first_doubt = None
    for line, row in table.rows():
        if match := _DAY_OR_MONTH_FIRST.match(row[column].strip()):
            first, second = map(int, match.groups())
            if max(first, second) > 12:
                return first > 12
            if first != second and not first_doubt:
                first_doubt = f"{row[column]!r} in {table.place(line)}"
    if first_doubt:
        raise LabError(f"The date {first_doubt} may have its day or its month first. Write dates as 2026-03-31.")
    return False


@dataclass
class Groups:
    column: str
    by_month: bool
    day_first: bool
    shown: dict[str, str]  # the groups that stand alone, in order: from a value's key to its name

    def _value(self, row: dict[str, str]) -> str:
        value = " ".join(row[self.column].split())
        return (_month(value, self.day_first) or NO_DATE) if self.by_month and value else value or BLANK

    def group_of(self, row: dict[str, str]) -> str:
        return self.shown.get(self._value(row).casefold(), EARLIER if self.by_month else OTHERS)

    @property
    def names(self) -> list[str]:
        return [EARLIER, *self.shown.values(), OTHERS]


def groups_in(table: Table, by: str) -> Groups:
    """`month` also serves for a table's one column of dates. Small groups, and the earliest months, are pooled."""
    if plain(by) == "month" and "month" not in map(plain, table.columns):
        dated = [column for column in table.columns if _holds_dates(table, column)]
        by = dated[0] if len(dated) == 1 else by
    column = named(table, by)
    by_month = _holds_dates(table, column)
    groups = Groups(column, by_month, by_month and _day_first(table, column), {})
    spellings = Counter(groups._value(row) for _, row in table.rows())
    sizes: Counter[str] = Counter()
    names: dict[str, str] = {}
    for value, size in spellings.most_common():
        sizes[names.setdefault(value.casefold(), value)] += size
    if by_month:
        kept = [*sorted(sizes.keys() - {BLANK, NO_DATE})[-MOST_MONTHS:], NO_DATE, BLANK]
    else:
        kept = sorted((name for name, _ in sizes.most_common(MOST)), key=_in_order)
    groups.shown = {name.casefold(): name for name in kept}
    return groups
