"""A column of dates, in any common spelling. A time of day is left out."""

import re
from datetime import date, datetime
from functools import cache, lru_cache

from babel.dates import get_month_names
from dateutil import parser

from helpers.errors import LabError
from helpers.reviews.files.columns import named
from helpers.reviews.files.table import Table

_DAY_OR_MONTH_FIRST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d\d(?:\d\d)?)\b")
_YEAR_FIRST = re.compile(r"(?:19|20)\d\d(?:[-/]\d\d?\b(?:[-/]\d\d?)?|[-/.]\d\d?[-/.]\d\d?|[01]\d[0-3]\d$)")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/.]((?:19|20)\d\d)")
_NAMED_MONTH = re.compile(
    r"(?:\b(?P<before>\d\d?)(?:\.|st|nd|rd|th|er)?[- ](?:de |of )?)?(?P<month>[^\W\d]{3,})\.?"
    r"(?: (?P<after>\d\d?)(?:st|nd|rd|th)?(?: \d\d:[\d:]+(?: \S+)?)?)?,?[- ](?:de )?"
    r"(?P<year>(?:19|20)\d\d|(?(before)\d\d(?!:)|(?!)))\b"  # Mar-26 could be a day or a year
)
_SECONDS = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")  # since 1970, or milliseconds
_SERIAL = re.compile(r"([34]\d{4})(?:[.,]\d+)?")  # a spreadsheet's count of days, from 1982 to 2036
_BARE = re.compile(r"\d+(?:[.,]\d+)?|\d\d?\.\d\d?\.\d\d")  # which may be an order's number, a version or a price
_LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "pl", "tr", "ru"]
# A column's name may say that it has the review's own date, that it has some date, or that it has another thing's.
OWN_DATE = re.compile(r"^(?:date|datum|fecha|timestamp)$|^(?=.*(?:date|_at$)).*(?:review|publi)", re.IGNORECASE)
_WRITTEN = re.compile("review|publi|post|creat|submit", re.IGNORECASE)
_ANY_DATE = re.compile(r"date|datum|fecha|data|time|created|published|posted|submitted|month|day|(?:_|\b)at$", re.I)
_NOT_OURS = re.compile("birth|dob|geburt|naissance|repl[yi]|account|since|joined|regist|scrap|crawl", re.IGNORECASE)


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
    """Any number of cells may say "n/a". A bare number is a date only under a date's name."""
    cells = [row[column].strip() for row in table.sample]
    words = {cell for cell in cells if not any(map(str.isdigit, cell))}
    values = [cell for cell in cells if cell not in words]
    dated = sum(bool(parse_date(cell)) for cell in values if _ANY_DATE.search(column) or not _BARE.fullmatch(cell))
    return dated > max(0.8 * len(values), len(words - {""}))


def day_comes_first(table: Table, column: str) -> str:
    """The separators with which it does. Dots are judged apart from the others, and usually follow the day."""
    first_seen: dict[tuple[str, str], str] = {}
    for line, row in table.rows():
        if (match := _DAY_OR_MONTH_FIRST.match(row[column].strip())) and int(match[1]) != int(match[3]):
            first, second = int(match[1]), int(match[3])
            shows = "doubt" if max(first, second) <= 12 else "day" if first > 12 else "month"
            if min(first, second) <= 12:
                separators = "." if match[2] == "." else "-/"
                first_seen.setdefault((separators, shows), f"{row[column]!r} in {table.place(line)}")
    day_first = ""
    for separators in (".", "-/"):
        day, month, doubt = (first_seen.get((separators, shows)) for shows in ("day", "month", "doubt"))
        if doubt and ((day and month) or not (day or month or separators == ".")):
            raise LabError(f"The date {doubt} may have its day or its month first. Write dates as 2026-03-31.")
        day_first += "" if month else separators
    return day_first


def date_columns(table: Table, given: str | None, text: str) -> list[str]:
    """The one that the user named, else all that hold dates, the likeliest to be the review's own first."""

    def doubts(column: str) -> list[bool]:
        sparse = sum(bool(parse_date(row[column])) for row in table.sample) < len(table.sample) / 2
        return [sparse, *(not name.search(column) for name in (OWN_DATE, _WRITTEN, _ANY_DATE))]

    if given is None:
        others = [column for column in table.columns if column != text and not _NOT_OURS.search(column)]
        return sorted((column for column in others if holds_dates(table, column)), key=doubts)
    if not given:
        return []
    column = named(table, given)
    if not any(parse_date(row[column]) for _, row in table.rows()):
        raise LabError(f"The column {column!r} of {table.name} holds no dates. Write them as 2026-03-31.")
    return [column]
