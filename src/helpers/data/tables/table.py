"""Opening a user's file: choose its format, then read it through once, so that any fault is found before the work."""

import lzma
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import ParseError

import pandas as pd

from helpers.data.decoding import encoding_of, kind_of
from helpers.data.tables import formats, grid
from helpers.data.tables.delimited import find_header, read_delimited
from helpers.data.tables.grid import SAMPLE_ROWS, Row
from helpers.data.tables.names import plain
from helpers.data.tables.source import MAX_CELL, MAX_COLUMNS, Source, too_long
from helpers.data.tables.workbook import read_workbook
from helpers.errors import LabError

FRAME = "the DataFrame"
_OTHER_PROGRAMS = (".xls", ".xlsb", ".ods", ".numbers", ".doc", ".docx", ".pdf", ".zip")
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
    encoding = encoding or encoding_of(path)
    if kind in (".jsonl", ".ndjson", ".json"):
        return formats.read_json_lines(path, encoding)
    if kind in (".csv", ".tsv", ".tab"):
        return read_delimited(path, encoding, asked)
    first_number, first_line = next(formats.filled_lines(path, encoding), (0, ""))
    if formats.TARGET in first_line:
        return formats.read_targets(path, encoding)
    # Spreadsheets save tables as .txt too. There, only a name that we know makes a header.
    header, _ = find_header(path, encoding, asked, ",;\t|") or (None, "")
    if header and grid.names_text(header, asked) and (header.line == first_number or len(header.cells) > 1):
        return read_delimited(path, encoding, asked)
    return formats.read_plain(path, encoding)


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
        return _without_empty_rows(path.name, _source(path, {plain(name) for name in names if name}, encoding, sheet))
    except UnicodeError as error:
        raise LabError(
            f"{path.name} is not all in one known encoding. Save it as UTF-8, or name its --encoding."
        ) from error
    except _DAMAGED as error:
        raise LabError(f"Cannot read {path.name} as a {kind_of(path)} file ({error}). Save it again.") from error
    except LookupError as error:
        raise LabError(f"There is no encoding {encoding!r}. Name one such as utf-8, cp1251 or shift_jis.") from error
