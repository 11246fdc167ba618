"""A column of dates, in any common spelling. A time of day is left out."""

import re
from datetime import date, datetime
from functools import lru_cache

from dateutil import parser

from helpers.errors import LabError
from helpers.reviews.files.columns import named
from helpers.reviews.files.table import Table

_DAY_OR_MONTH_FIRST = re.compile(r"(\d\d?)(?:[-/]|\.(?=\d\d?\.\d{4}))(\d\d?)[-/.]\d\d(?:\d\d)?")  # 5.12.10 is a version
_YEAR_FIRST = re.compile(r"(?:19|20)\d\d(?:[-/]\d\d?\b(?:[-/]\d\d?)?|[-/.]\d\d?[-/.]\d\d?|[01]\d[0-3]\d$)")
_NAMED_MONTH = re.compile(
    r"(?:\b\d\d?(?:\.|st|nd|rd|th|er)?[- ](?:de |of )?)?"
    r"[^\W\d]{3,10}\.?(?: \d\d?(?:st|nd|rd|th)?)?,?[- ](?:de )?(?:19|20)\d\d\b"
    r"|^\d\d?-[^\W\d]{3}-\d\d\b"
)
_SECONDS = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")  # since 1970, or milliseconds
_LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "pl", "tr", "ru"]
_DATE_NAME = re.compile(
    "date|datum|fecha|data|time|created|published|posted|submitted|month|day|(?:_|\\b)at$", re.IGNORECASE
)


@lru_cache(2**14)
def _parse(written: str, day_first: bool, in_words: bool) -> date | None:
    if in_words:
        import dateparser  # slow to import, and needed only for the names of months

        settings = {"PREFER_DAY_OF_MONTH": "first", "REQUIRE_PARTS": ["month", "year"], "PARSERS": ["absolute-time"]}
        found = dateparser.parse(written, languages=_LANGUAGES, settings=settings)
        return found and found.date()
    try:
        return parser.parse(written, default=datetime(2000, 1, 1), dayfirst=day_first).date()
    except (ValueError, OverflowError):
        return None


def parse_date(cell: str, day_first: bool) -> date | None:
    """A month alone stands for its first day."""
    typed = " ".join(cell.split())[:80]
    if match := _DAY_OR_MONTH_FIRST.match(typed):
        return _parse(match[0], day_first, False)
    if match := _YEAR_FIRST.match(typed):
        return _parse(match[0], False, False)
    if match := _SECONDS.fullmatch(typed):
        return date.fromordinal(date(1970, 1, 1).toordinal() + int(match[1]) // 86_400)
    match = _NAMED_MONTH.search(typed) if len(typed) < 70 else None
    return _parse(match[0], True, True) if match else None


def holds_dates(table: Table, column: str) -> bool:
    """A long number, such as an order's, is a date only under a date's name."""
    values = [row[column].strip() for row in table.sample if row[column].strip()]
    dated = [value for value in values if not value.isdigit() or _DATE_NAME.search(column)]
    return sum(bool(parse_date(value, False)) for value in dated) > 0.8 * len(values)


def day_comes_first(table: Table, column: str) -> bool:
    first_doubt = None
    for line, row in table.rows():
        if match := _DAY_OR_MONTH_FIRST.match(row[column].strip()):
            first, second = map(int, match.groups())
            if max(first, second) > 12:
                return first > 12
            if first != second and not first_doubt and "." not in match[0]:
                first_doubt = f"{row[column]!r} in {table.place(line)}"
    if first_doubt:
        raise LabError(f"The date {first_doubt} may have its day or its month first. Write dates as 2026-03-31.")
    return True  # as in 4.3.2026, which is never written month first


def date_columns(table: Table, given: str | None, text: str) -> list[str]:
    """The one that the user named, else all that hold dates, the likeliest to be the review's own first."""
    if given is None:
        dated = [column for column in table.columns if column != text and holds_dates(table, column)]
        own = re.compile("^date$|review|publi|post|creat|submit", re.IGNORECASE)
        dated = [column for column in dated if not re.search("birth|dob|geburt|naissance", column, re.IGNORECASE)]
        return sorted(dated, key=lambda column: (not own.search(column), not _DATE_NAME.search(column)))
    if not given:
        return []
    column = named(table, given)
    if not any(parse_date(row[column], False) for _, row in table.rows()):
        raise LabError(f"The column {column!r} of {table.name} holds no dates. Write them as 2026-03-31.")
    return [column]
