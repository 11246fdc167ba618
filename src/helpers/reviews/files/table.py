"""Opening a user's file. It is read through once, so that any fault is found before the work begins."""

import codecs
import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree.ElementTree import ParseError

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.files.column_names import plain
from helpers.reviews.files.formats import read_file, read_frame
from helpers.reviews.files.header import Hints
from helpers.reviews.files.source import (
    MAX_CELL,
    MAX_COLUMNS,
    NESTED,
    SAMPLE_ROWS,
    Row,
    Source,
    kind_of,
    too_long,
    too_wide,
)

FRAME = "the DataFrame"
Reviews: TypeAlias = pd.DataFrame | Mapping[Any, Any] | Iterable[Any]
_DAMAGED: tuple[type[Exception], ...] = (OSError, EOFError, ValueError, KeyError, NotImplementedError)
_DAMAGED += (ParseError, zipfile.BadZipFile, lzma.LZMAError, zlib.error)


@dataclass(frozen=True)
class Table:
    name: str
    source: Source
    columns: list[str]
    count: int
    sample: list[dict[str, str]]  # the first rows
    nested: dict[str, int]  # the columns that hold JSON objects or lists, each with its first such line

    def rows(self) -> Iterator[Row]:
        """Each row, with its line in the file."""
        blank = dict.fromkeys(self.columns, "")
        return ((line, blank | row) for line, row in self.source.rows())

    def place(self, line: int) -> str:
        return f"{self.source.unit} {line} of {self.name}"


def _read_through(name: str, source: Source) -> Table:
    """The first pass, which checks the limits and learns the columns."""
    columns, sample, count = dict.fromkeys(source.columns, ""), [], 0
    nested: dict[str, int] = {}
    for count, (line, row) in enumerate(source.rows(), start=1):
        for column, cell in row.items():
            if len(cell) > MAX_CELL:
                raise too_long(name, f"{source.unit} {line}")
            if NESTED.match(cell):
                nested.setdefault(column, line)
        if len(columns := columns | row) > MAX_COLUMNS:
            raise too_wide(name)
        sample += [row] * (count <= SAMPLE_ROWS)
    return Table(name, source, list(columns), count, [dict.fromkeys(columns, "") | row for row in sample], nested)


def _without_empty_rows(name: str, source: Source, stamp: Callable[[], object] = tuple) -> Table:
    """A file is read several times. If it were saved in between, verdicts would land on other rows: `stamp` tells."""

    def rows() -> Iterator[Row]:
        unread = source.rows()
        while (batch := list(islice(unread, 50))) and stamp() == opened:
            yield from ((line, row) for line, row in batch if any(map(str.strip, row.values())))
        if stamp() != opened:
            raise LabError(f"{name} was changed while it was being read. Run the command again.")

    opened = stamp()
    if not (table := _read_through(name, replace(source, rows=rows))).count:
        raise LabError(f"{name} has no rows of data. {' '.join(source.notices) or 'Check the file.'}")
    return table


def as_frame(given: Reviews) -> pd.DataFrame:
    """From a DataFrame, a dict of columns, a list of records, or texts."""
    if isinstance(given, Mapping):
        try:
            given = pd.DataFrame(given)
        except ValueError as error:
            raise LabError(f"A dict must hold a list for each column, all of one length ({error}).") from error
    elif not isinstance(given, pd.DataFrame):
        items = [given] if isinstance(given, str) else list(given)
        are_records = items and all(isinstance(item, Mapping) for item in items)
        given = pd.DataFrame(items if are_records else {"text": items}, dtype=object)
    if given.columns.empty or not given.columns.is_unique:
        raise LabError("The DataFrame needs a column of texts, and no two columns with one name.")
    return given


def whole_frame(frame: pd.DataFrame) -> Table:
    """With its empty rows too, so that a row's number is its place in the DataFrame."""
    return _read_through(FRAME, read_frame(frame))


def open_table(
    file: str | Path | Reviews,
    names: Iterable[str | None] = (),
    encoding: str | None = None,
    sheet: str | None = None,
    header: str | int | None = None,
    name: str = FRAME,
) -> Table:
    """`names` are columns that the user has named, which help to find the header. `name` is for a DataFrame."""
    if not isinstance(file, str | Path):
        return _without_empty_rows(name, read_frame(as_frame(file)))
    path = Path(file).expanduser()
    if not os.path.isfile(path):  # noqa: PTH113, since pathlib fails on a review that was given in place of a name
        raise LabError(f"{file} is not a file. Check its name, and its ending, such as .csv.")
    if not path.stat().st_size:
        raise LabError(f"{path.name} is empty. Check the file.")
    lines = [int(line) for line in re.findall(r"\d+", str(header))]
    if header is not None and (not re.fullmatch(r"\d+(-\d+)?", str(header)) or lines != sorted(lines)):
        raise LabError(f"--header takes a line such as 3, lines such as 1-3, or 0 for none; not {header!r}.")
    try:
        codecs.lookup(encoding or "utf-8")
        source = read_file(path, Hints({plain(str(name)) for name in names if name}, lines), encoding, sheet)
        return _without_empty_rows(path.name, source, lambda: attrgetter("st_mtime_ns", "st_size")(path.stat()))
    except UnicodeError as error:
        raise LabError(f"{path.name} is not all in one encoding. Save it as UTF-8, or name its --encoding.") from error
    except _DAMAGED as error:
        raise LabError(f"Cannot read {path.name} as a {kind_of(path)} file ({error}). Save it again.") from error
    except LookupError as error:
        raise LabError(f"There is no encoding {encoding!r}. Name one such as utf-8, cp1251 or shift_jis.") from error
