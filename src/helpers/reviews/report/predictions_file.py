"""`predictions.csv`: the user's rows with our lines beside them, safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from helpers.reviews.findings.lines import by_row
from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.model.queries import IN_TITLE, Request

COLUMNS = ["row", "aspect", "topic", "start", "end", "prediction", "confidence", "note"]
COLUMNS += ["opinion", "opinion_start", "opinion_end", "language", "sub_theme", "column", "request"]
# Where a cell may begin: Excel splits a .csv at semicolons in much of the world, and then ignores our quotes.
_FORMULA = re.compile(r"""^(?=[\t\r])|(?:^|(?<=[;|\t\r\n]))(?=(?:[^\S\t\r\n]|")*[-+=@＝＋－＠])""")
_MAY_RUN = re.compile("[-+=@＝＋－＠\t\r]")  # most cells have none of these, which is far quicker to find out
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)*([eE][-+]?\d+)?%?")


def escape_formula(cell: object) -> object:
    """With an apostrophe before any text that a spreadsheet could run as a formula, whatever it splits at."""
    may_run = isinstance(cell, str) and _MAY_RUN.search(cell) and not _NUMBER.fullmatch(cell)
    return _FORMULA.sub("'", str(cell)) if may_run else cell


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """With a byte order mark, without which Excel garbles accents."""
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file).writerows(map(escape_formula, row) for row in rows)


def _in_the_cell(line: Any, request: Request, title: str | None) -> Any:
    """Offsets count in the cell of the text, so words from the title have none."""
    changes = {"confidence": None if line.confidence is None else round(line.confidence, 4), "note": line.note}
    changes["request"] = "yes" * line.request
    if request.span and request.span != (line.start, line.end):  # or the user's own offsets would be lost
        changes["note"] += f" (given: {request.span[0]} to {request.span[1]})"
    for edges in (("start", "end"), ("opinion_start", "opinion_end")):
        if (start := getattr(line, edges[0])) is not None:
            part = next(part for part in reversed(request.parts) if part.start <= start)
            changes |= {edge: None if part.column == title else getattr(line, edge) - part.start for edge in edges}
            changes["note"] = IN_TITLE if part.column == title else changes["note"]
    return line._replace(**changes)


def prediction_rows(findings: ReviewStatistics) -> Iterator[Sequence[object]]:
    """The header, and then a row for each line."""
    own = findings.query.own_columns(findings.table, COLUMNS)
    yield [*own.values(), *COLUMNS]
    for (_, row), lines in zip(findings.table.rows(), by_row(findings.lines[COLUMNS]), strict=True):
        cells, request = [row[column] for column in own], findings.query.request(row)
        yield from ([*cells, *_in_the_cell(line, request, findings.query.title)] for line in lines)
