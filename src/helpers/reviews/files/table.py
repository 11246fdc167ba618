"""Opening a user's file: choose its format, then read it through once, so that any fault is found before the work."""

import lzma
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from xml.etree.ElementTree import ParseError

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.files import formats
from helpers.reviews.files.decoding import encoding_of, kind_of
from helpers.reviews.files.delimited import find_header, read_delimited
from helpers.reviews.files.grid import SAMPLE_ROWS, Row
from helpers.reviews.files.names import plain
from helpers.reviews.files.source import MAX_CELL, MAX_COLUMNS, Source, too_long
from helpers.reviews.files.workbook import read_workbook

FRAME = "the DataFrame"
_OTHER_PROGRAMS = (".xls", ".xlsb", ".ods", ".numbers", ".doc", ".docx", ".rtf", ".odt", ".pdf", ".zip")
_DAMAGED = (OSError, EOFError, ValueError, KeyError, ParseError, zipfile.BadZipFile, lzma.LZMAError, zlib.error)


@dataclass(frozen=True)
class Table:
    name: str
    source: Source
    columns: list[str]
    count: int
    sample: list[dict[str, str]]  # the first rows

    def rows(self) -> Iterator[Row]:
        """Each row, with its line in the file."""
        blank = dict.fromkeys(self.columns, "")
        return ((line, blank | row) for line, row in self.source.rows())

    def place(self, line: int) -> str:
        return f"{self.source.unit} {line} of {self.name}"


def _source(path: Path, asked: set[str], encoding: str | None, sheet: str | None) -> Source:
    kind = kind_of(path)
    if kind in _OTHER_PROGRAMS:
        raise LabError(f"Cannot read a {kind} file. Save {path.name} as .csv or .xlsx.")
    if kind in (".xlsx", ".xlsm"):
        return read_workbook(path, asked, sheet)
    if kind in (".parquet", ".pq"):
        return formats.read_parquet(path)
    if kind == ".xml":
        return formats.read_xml(path)
    guessed = encoding or encoding_of(path)
    source = _text_source(path, asked, guessed)
    if guessed == "cp1252" and not encoding:
        source.notices.append(
            "The file is not UTF-8, and was read as Windows-1252. If accents look wrong, name its --encoding."
        )
    return source


def _text_source(path: Path, asked: set[str], encoding: str) -> Source:
    if (kind := kind_of(path)) in (".jsonl", ".ndjson", ".json"):
        return formats.read_json_lines(path, encoding)
    if kind in (".csv", ".tsv", ".tab"):
        return read_delimited(path, encoding, asked)
    first_number, first_line = next(formats.filled_lines(path, encoding), (0, ""))
    if formats.TARGET in first_line:
        return formats.read_targets(path, encoding)
    # Spreadsheets save tables as .txt too, but there a header needs more proof.
    header, separator = find_header(path, encoding, asked)
    is_table = header and separator and header.fit >= 0.8 and (header.names_text or separator == "\t")
    if is_table or (header and not separator and header.line == first_number):
        return read_delimited(path, encoding, asked)
    return formats.read_plain(path, encoding)


def _unchanged(source: Source, path: Path) -> Source:
    """The file is read several times. If it were saved in between, verdicts would land on other rows."""

    def stamp() -> tuple[int, int]:
        status = path.stat()
        return status.st_mtime_ns, status.st_size

    def rows() -> Iterator[Row]:
        for row in chain(source.rows(), [None]):
            if stamp() != opened:
                raise LabError(f"{path.name} was changed while it was being read. Run the command again.")
            yield from [row] if row else []

    opened = stamp()
    return replace(source, rows=rows)


def _survey(name: str, source: Source) -> Table:
    columns, sample, count = dict.fromkeys(source.columns), [], 0
    for line, row in source.rows():
        if max(map(len, row.values())) > MAX_CELL:
            raise too_long(name, f"{source.unit} {line}")
        columns |= dict.fromkeys(row)
        if len(columns) > MAX_COLUMNS:
            raise LabError(f"{name} is over the limit of {MAX_COLUMNS:,} columns. Keep those that you need.")
        count += 1
        if count <= SAMPLE_ROWS:
            sample.append(row)
    return Table(name, source, list(columns), count, [dict.fromkeys(columns, "") | row for row in sample])


def _without_empty_rows(name: str, source: Source) -> Table:
    def rows() -> Iterator[Row]:
        return ((line, row) for line, row in source.rows() if any(map(str.strip, row.values())))

    table = _survey(name, replace(source, rows=rows))
    if not table.count:
        raise LabError(f"{name} has no rows of data. Check the file.")
    return table


def whole_frame(frame: pd.DataFrame) -> Table:
    """With its empty rows too, so that a row's number is its place in the DataFrame."""
    return _survey(FRAME, formats.read_frame(frame))


def open_table(
    file: str | Path | pd.DataFrame,
    names: Iterable[str | None] = (),
    encoding: str | None = None,
    sheet: str | None = None,
    name: str = FRAME,
) -> Table:
    """`names` are columns that the user has named, which help to find the header. `name` is for a DataFrame."""
    if isinstance(file, pd.DataFrame):
        return _without_empty_rows(name, formats.read_frame(file))
    path = Path(file).expanduser()
    if not path.is_file():
        raise LabError(f"{file} is {'a folder' if path.is_dir() else 'not a file'}. Check the name.")
    if not path.stat().st_size:
        raise LabError(f"{path.name} is empty. Check the file.")
    try:
        "".encode(encoding or "utf-8")
    except LookupError as error:
        raise LabError(f"There is no encoding {encoding!r}. Name one such as utf-8, cp1251 or shift_jis.") from error
    try:
        source = _source(path, {plain(name) for name in names if name}, encoding, sheet)
        return _without_empty_rows(path.name, _unchanged(source, path))
    except UnicodeError as error:
        raise LabError(
            f"{path.name} is not all in one known encoding. Save it as UTF-8, or name its --encoding."
        ) from error
    except _DAMAGED as error:
        raise LabError(f"Cannot read {path.name} as a {kind_of(path)} file ({error}). Save it again.") from error
