"""A column of dates, in any common spelling. A time of day is left out."""

import re
from datetime import date, datetime
from functools import cache, lru_cache

import pandas as pd
from babel.dates import get_month_names
from dateutil import parser

from helpers.errors import LabError
from helpers.reviews.files.column_names import DATE_NAMES, plain
from helpers.reviews.files.columns import holds
from helpers.reviews.files.table import Table

_DAY_OR_MONTH_FIRST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d\d(?:\d\d)?)(?![./]?\d)")
_YEAR_FIRST = re.compile(r"(?:19|20)\d\d(?:[-/]\d\d?\b(?:[-/]\d\d?)?|[-/.]\d\d?[-/.]\d\d?(?!\.?\d)|[01]\d[0-3]\d$)")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/.]((?:19|20)\d\d)")
_NAMED_MONTH = re.compile(
    r"(?:\b(?P<before>\d\d?)(?:\.|st|nd|rd|th|er)?[- ](?:de |of )?)?(?P<month>[^\W\d]{3,})\.?"
    r"(?: (?P<after>\d\d?)(?:st|nd|rd|th)?(?: \d\d:[\d:]+(?: \S+)?)?)?,?[- ](?:de )?"
    r"(?P<year>(?:19|20)\d\d|(?(before)\d\d(?!:)|(?!)))\b"  # Mar-26 could be a day or a year
)
_SECONDS = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")  # since 1970, or milliseconds
_SERIAL = re.compile(r"([34]\d{4})(?:[.,]\d+)?")  # a spreadsheet's count of days, from 1982 to 2036
_BARE = re.compile(r"\d+([.,]\d+)?$|(\d\d?\.\d\d?\.\d\d|\d{4}\.\d+\.\d+)\b")  # perhaps an order, a price or a version
_ANY_DATE = re.compile("date|datum|fecha|time|day|month|(_|^)at$", re.IGNORECASE)
_LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "pl", "tr", "ru"]
FIRST_YEAR, LAST_YEAR = 1971, 2099  # programs write 1900, 1970 or 9999 where a date is missing


@cache
def _months() -> dict[str, int]:
    names = (
        get_month_names(width, context, language)
        for language in _LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
    )
    return {name.casefold().rstrip("."): number for each in names for number, name in each.items()} | {"mrz": 3}


@lru_cache(2**14)
def _parse(written: str, day_first: bool = False) -> date | None:
    try:
        return parser.parse(written, default=datetime(2000, 1, 1), dayfirst=day_first).date()
    except (ValueError, OverflowError):
        return None


def parse_date(cell: str, day_first: str = ".") -> date | None:
    """`day_first` has the separators with which the day comes first. A month alone stands for its first day."""
    typed = " ".join(cell.split())[:80]
    if match := _DAY_OR_MONTH_FIRST.match(typed):
        return _parse("/".join(match.group(1, 3, 4)), match[2] in day_first)
    if match := _YEAR_FIRST.match(typed):
        return _parse(match[0])
    if match := _MONTH_AND_YEAR.fullmatch(typed):
        return _parse(f"{match[2]}-{match[1]}")
    if match := _SECONDS.fullmatch(typed):
        return date.fromordinal(date(1970, 1, 1).toordinal() + int(match[1]) // 86_400)
    if match := _SERIAL.fullmatch(typed):
        return date.fromordinal(date(1899, 12, 30).toordinal() + int(match[1]))
    match = _NAMED_MONTH.search(typed) if len(typed) < 70 else None
    if match and (month := _months().get(match["month"].casefold())):
        return _parse(f"{month}/{match['before'] or match['after'] or 1}/{match['year']}")
    return None


def holds_dates(table: Table, column: str) -> bool:
    """A bare number is a date only under a date's name."""
    is_named = _ANY_DATE.search(column) or DATE_NAMES[-1].fullmatch(plain(column))
    return holds(table, column, lambda cell: (is_named or not _BARE.match(cell)) and parse_date(cell))


def _year_may_come_first(figures: set[tuple[int, int, int]]) -> bool:
    """As in 26/03/28: the last figures would be years that lie further apart than the days, or are still to come."""
    if not figures or not all(1 <= middle <= 12 and 1 <= last <= 31 for _, middle, last in figures):
        return False
    firsts, _, lasts = map(sorted, zip(*figures, strict=True))
    return lasts[-1] - lasts[0] > firsts[-1] - firsts[0] or lasts[-1] > date.today().year % 100 >= firsts[-1]


def _day_comes_first(table: Table, cells: pd.Series) -> str:
    """The separators with which it does. Dots are judged apart from the others, and usually follow the day."""
    figures: set[tuple[int, int, int]] = set()
    first_seen: dict[tuple[str, str], str] = {}
    for cell in dict.fromkeys(cells):
        if match := _DAY_OR_MONTH_FIRST.match(cell.strip()):
            first, second, last = map(int, match.group(1, 3, 4))
            figures.add((first, second, last))
            shows = "doubt" if max(first, second) <= 12 else "day" if first > 12 else "month"
            if first != second and min(first, second) <= 12:
                first_seen.setdefault(("." if match[2] == "." else "-/", shows), cell)
    if _year_may_come_first(figures):
        raise LabError(f"The dates in {cells.name!r} may have their year first or last. Write them as 2026-03-31.")
    day_first = ""
    for separators in (".", "-/"):
        day, month, doubt = (first_seen.get((separators, shows)) for shows in ("day", "month", "doubt"))
        if doubt and ((day and month) or not (day or month or separators == ".")):
            line = next(line for line, row in table.rows() if row[str(cells.name)] == doubt)
            place = f"{doubt!r} in {table.place(line)}"
            raise LabError(f"The date {place} may have its day or its month first. Write dates as 2026-03-31.")
        day_first += "" if month else separators
    return day_first


def read_dates(table: Table, cells: pd.Series) -> pd.Series:
    """The date in each cell of one of the table's columns, or None. Dates that can be read in two ways are refused."""
    day_first = _day_comes_first(table, cells)
    days = {cell: parse_date(cell, day_first) for cell in set(cells)}
    return pd.Series([days[cell] for cell in cells], cells.index, object)


def read_since(given: object, dates: pd.Series) -> pd.Timestamp:
    """The day from which reviews are compared with earlier ones."""
    if not _YEAR_FIRST.match(str(given)) or not (day := parse_date(str(given))):
        raise LabError(f"--since takes a date such as 2026-03-31, and not {given!r}.")
    if not dates.count():
        raise LabError("--since needs the reviews' dates. Name their column with --date.")
    if not dates.min() < pd.Timestamp(day) <= dates.max():
        span = f"{dates.min():%Y-%m-%d} to {dates.max():%Y-%m-%d}"
        raise LabError(f"--since needs reviews before {day} and from then on, but they run from {span}.")
    return pd.Timestamp(day)


def without_strays(days: pd.Series) -> pd.Series:
    """A stray date is one that a gap sets apart, if that is longer than a year and than the others' span."""
    dates = pd.to_datetime(days.where([bool(day) and FIRST_YEAR <= day.year <= LAST_YEAR for day in days]))
    if (known := dates.dropna().sort_values(kind="stable")).empty:
        return dates
    early, late = known.quantile(0.1, interpolation="lower"), known.quantile(0.9, interpolation="higher")
    stretch = (known.diff() > max(late - early, pd.Timedelta(days=366))).cumsum()
    return known[stretch.isin(stretch[known.between(early, late)])].reindex(days.index)
