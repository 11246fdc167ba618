"""Excel workbooks."""

import datetime
import json
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from helpers.errors import LabError
from helpers.reviews.files import grid
from helpers.reviews.files.grid import Cells
from helpers.reviews.files.header import NO_HEADER, Header, candidates, header_notices, lone_header
from helpers.reviews.files.source import MAX_WHOLE, Source


def cell_text(value: Any) -> str:
    """A value from a format that has types, as the text that its owner sees."""
    value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's arrays and numbers
    if value is None or value != value:  # NaN
        return ""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, list | dict) else str(value)


def _open(path: Path, formulas: bool = False) -> Any:
    import openpyxl

    with warnings.catch_warnings(action="ignore", category=UserWarning):  # about styles and extensions
        return closing(openpyxl.load_workbook(path, read_only=True, data_only=not formulas))


def _shown(cell: Any, formula: Any) -> str:
    """A formula that was never worked out has no value, and is read as it was typed."""
    from openpyxl.utils.escape import unescape

    value = formula.value if cell.value is None and cell.data_type != "str" else cell.value
    if isinstance(value, int) and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    return unescape(value) if isinstance(value, str) else cell_text(value)


def _cells(path: Path, sheet: str) -> Iterator[Cells]:
    with _open(path) as values, _open(path, formulas=True) as formulas:
        sheets = values[sheet], formulas[sheet]
        for each in sheets:
            each.reset_dimensions()  # some programs write a wrong size, which would cut rows off
        for number, rows in enumerate(zip(*(each.iter_rows() for each in sheets), strict=True), start=1):
            if grid.filled(cells := list(map(_shown, *rows))):
                yield number, cells


def _header(sample: list[Cells], asked: set[str]) -> Header | None:
    width = max(len(cells) for _, cells in sample)
    padded = [(line, cells + [""] * (width - len(cells))) for line, cells in sample]
    return max(candidates(padded, asked), key=lambda header: header.rank, default=None) or lone_header(padded)


def read_workbook(path: Path, asked: set[str], sheet: str | None) -> Source:
    if not zipfile.is_zipfile(path):
        raise LabError(f"Cannot read {path.name}: it has a password, or is not a workbook. Save it as a plain .xlsx.")
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_WHOLE:
            raise LabError(f"{path.name} is over the limit of {MAX_WHOLE // 10**6} MB unpacked. Save it as CSV.")
    with _open(path) as book:
        titles = [each.title for each in book.worksheets]
    chosen = [title for title in titles if sheet is None or title.casefold().strip() == sheet.casefold().strip()]
    if not chosen:
        raise LabError(f"{path.name} has no sheet {sheet!r}. Its sheets are: {', '.join(titles)}.")
    samples = {title: rows for title in chosen if (rows := list(islice(_cells(path, title), grid.SAMPLE_ROWS)))}
    if not samples:
        return Source(lambda: iter([]))
    headers = {title: _header(sample, asked) for title, sample in samples.items()}
    likely = [title for title, header in headers.items() if len(headers) == 1 or (header and header.names_text)]
    if len(likely) != 1:
        raise LabError(f"{path.name} has several sheets: {', '.join(samples)}. Choose one with --sheet.")
    title, header = likely[0], headers[likely[0]]
    notices = [f"Only the sheet {title!r} was read. --sheet chooses another."] * (len(samples) > 1)
    if header is None and any(len(grid.filled(cells)) > 1 for _, cells in samples[title]):
        raise LabError(f"The sheet {title!r} of {path.name} has no header. {NO_HEADER}")
    first_line, first = samples[title][0]
    names = grid.column_names(header.cells if header else ["text" * bool(cell.strip()) for cell in first])
    above = header.line if header else 0
    notices += header_notices(header, first_line)
    return Source(
        lambda: grid.named_rows((row for row in _cells(path, title) if row[0] > above), names),
        list(filter(None, names)),
        notices,
        unit="row",
    )
