"""CSV and its relatives, with any of the usual separators or none."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from helpers.data.tables import grid
from helpers.data.tables.grid import Cells, Header, Row
from helpers.data.tables.source import MAX_CELL, Source, lines_of, too_long
from helpers.errors import LabError

SEPARATORS = ",;\t|"
_OPENS_WITH_QUOTATION = re.compile(r'"(?:[^"]|"")*+"\s*\S')  # as in: "Best" hotel ever


def _cells(path: Path, encoding: str, separator: str, spaced: bool = False, strict: bool = True) -> Iterator[Cells]:
    """The rows that are not empty. With no separator each line is one cell, unless it is quoted over several."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL))
    lines, number = lines_of(path, encoding), 1
    for line in lines:
        if not separator and (not line.startswith('"') or _OPENS_WITH_QUOTATION.match(line)):
            cells, used = [line.rstrip("\r\n")], 1
        else:
            reader = csv.reader(
                chain([line], lines), delimiter=separator or "\0", skipinitialspace=spaced, strict=strict
            )
            try:
                cells, used = next(reader, []), reader.line_num
            except csv.Error as error:
                if "field limit" in str(error) and reader.line_num == 1:
                    raise too_long(path.name, f"line {number}") from error
                raise LabError(
                    f"A quoted cell in line {number} of {path.name} is not closed properly, or is over {MAX_CELL:,} "
                    'characters. Put quotes around the whole cell, and write "" for a quotation mark inside it.'
                ) from error
        if grid.filled(cells) and not (not separator and not cells[0].strip(SEPARATORS + " ")):
            yield number, cells
        number += used


def _sample(path: Path, encoding: str, separator: str) -> list[Cells]:
    sample: list[Cells] = []
    with suppress(LabError):  # a fault under the right separator is met again, and reported, when the file is read
        sample.extend(islice(_cells(path, encoding, separator, strict=False), grid.SAMPLE_ROWS))
    return sample


def find_header(path: Path, encoding: str, asked: set[str], separators: str) -> tuple[Header, str] | None:
    found = [
        (header, separator)
        for separator in separators
        for header in grid.headers(_sample(path, encoding, separator), asked)
    ]
    return max(found, key=lambda pair: pair[0].rank, default=None)


def read_delimited(path: Path, encoding: str, asked: set[str], separators: str = SEPARATORS) -> Source:
    header, separator = find_header(path, encoding, asked, separators) or (None, "")
    if header is None and (sample := _sample(path, encoding, "")):
        header = grid.lone_header(sample)
        for separator_ in separators if header is None and len(sample) > 1 else "":
            rows = [cells for _, cells in _sample(path, encoding, separator_)]
            if len(set(map(len, rows))) == 1 and any(cell[:1].strip() for cells in rows for cell in cells[1:]):
                raise LabError(f"{path.name} has {len(rows[0])} columns and no header. Name them in a first line.")
    if header is None:
        return Source(lambda: grid.named_rows(_cells(path, encoding, ""), ["text"]), ["text"])
    separator = separator if len(header.cells) > 1 else ""
    spaced = bool(separator) and all(cell.startswith(" ") for cell in header.cells[1:])  # typed as: id, text
    names = grid.column_names([cell.strip().strip('"') if spaced else cell for cell in header.cells])

    def below_header() -> Iterator[Cells]:
        for line, cells in _cells(path, encoding, separator, spaced):
            if line > header.line and grid.filled(cells[len(names) :]):
                raise LabError(
                    f"Line {line} of {path.name} has {len(cells)} cells, and the header has {len(names)}. "
                    f"Put quotes around a text that holds {separator!r}."
                )
            if line > header.line:
                yield line, cells

    def rows() -> Iterator[Row]:
        return grid.named_rows(below_header(), names)

    return Source(
        rows, list(filter(None, names)), grid.title_notice(next(_cells(path, encoding, separator))[0], header)
    )
