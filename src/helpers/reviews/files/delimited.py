"""CSV and its relatives, with any of the usual separators or none."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise
from pathlib import Path

from helpers.errors import LabError
from helpers.reviews.files import grid
from helpers.reviews.files.grid import Cells
from helpers.reviews.files.header import NO_HEADER, Header, candidates, header_notices, lone_header
from helpers.reviews.files.source import MAX_CELL, Source, lines_of, too_long

SEPARATORS = ",;\t|"
_OPENS_WITH_QUOTATION = re.compile(r'"(?:[^"]|"")*+"\s*\S')  # as in: "Best" hotel ever


def _as_it_stands(line: str, following: str, separator: str, width: int) -> bool:
    """Whether the line's quotation marks are part of its text, as where nobody quotes cells."""
    if not separator:
        return not line.startswith('"') or bool(_OPENS_WITH_QUOTATION.match(line))
    whole_rows = all(each.count(separator) == width - 1 for each in (line, following or line))
    return separator == "\t" and whole_rows and line.count('"') % 2 == 1


def _cells(path: Path, encoding: str, separator: str, width: int = 0, spaced: bool = False) -> Iterator[Cells]:
    """The rows that are not empty. Once the header's `width` is known, quotes are checked strictly."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL))
    lines, number = pairwise(chain(lines_of(path, encoding), [""])), 1
    for line, following in lines:
        cells, used = line.rstrip("\r\n").split(separator or "\n"), 1
        if not _as_it_stands(line, following, separator, width):
            rest = chain([line], (line for line, _ in lines))
            reader = csv.reader(rest, delimiter=separator or "\0", skipinitialspace=spaced, strict=bool(width))
            try:
                cells, used = next(reader, []), reader.line_num
            except csv.Error as error:
                if "field limit" in str(error) and reader.line_num == 1:
                    raise too_long(path.name, f"line {number}") from error
                if "expected after" not in str(error) or reader.line_num > 1 or len(cells) != width:
                    raise LabError(
                        f"A quoted cell in line {number} of {path.name} is not closed properly, or is over "
                        f'{MAX_CELL:,} characters. Put quotes around the whole cell, and write "" for one inside it.'
                    ) from error
        if grid.filled(cells) and (separator or cells[0].strip(SEPARATORS + " ")):
            yield number, cells
        number += used


def _sample(path: Path, encoding: str, separator: str) -> list[Cells]:
    sample: list[Cells] = []
    with suppress(LabError):  # a fault under the right separator is met again, and reported, when the file is read
        sample.extend(islice(_cells(path, encoding, separator), grid.SAMPLE_ROWS))
    return sample


def find_header(path: Path, encoding: str, asked: set[str]) -> tuple[Header | None, str]:
    """The likeliest header, and its separator. A tie goes to the higher row, and then to the one with more cells."""
    found = [(header, mark) for mark in SEPARATORS for header in candidates(_sample(path, encoding, mark), asked)]
    if not found:
        return None, ""
    header, separator = max(found, key=lambda pair: (pair[0].rank, -pair[0].line, len(pair[0].cells)))
    return header, separator if len(header.cells) > 1 else ""


def _refuse_columns_without_header(path: Path, encoding: str) -> None:
    """Separators in nearly every line, and not followed by a space as in prose."""
    for separator in SEPARATORS:
        rows = [cells for _, cells in _sample(path, encoding, separator)]
        widths = Counter(len(cells) for cells in rows if any(cell[:1].strip() for cell in cells[1:]))
        for width, times in widths.most_common(1):
            if len(rows) > 1 and times >= 0.8 * len(rows):
                raise LabError(f"{path.name} has {width} columns and no header. {NO_HEADER}")


def _checked(rows: Iterator[Cells], path: Path, header: Header, separator: str) -> Iterator[Cells]:
    """The rows below the header. A text that has spilt into the next cell or line would be cut, so it is refused."""
    width, previous = len(header.cells), header.cells
    for line, cells in (row for row in rows if row[0] > header.line):
        prose = header.fit > 0.5 and any(cell.startswith(" ") for cell in cells)
        if len(cells) > width and (prose or grid.filled(cells[width:])):
            raise LabError(
                f"Line {line} of {path.name} has {len(cells)} cells, and the header has {width}. "
                f"Put quotes around a text that holds {separator!r}."
            )
        if (
            len(cells) < width
            and len(cells[0].split()) > 2
            and len(previous[0].split()) == 1
            and header.line < line - 1
        ):
            raise LabError(
                f"Line {line} of {path.name} has too few cells, and seems to carry on the line above. "
                "Put quotes around a text that has several lines or, if this is a note, remove it."
            )
        previous = cells
        yield line, cells


def read_delimited(path: Path, encoding: str, asked: set[str]) -> Source:
    header, separator = find_header(path, encoding, asked)
    sample = _sample(path, encoding, separator)
    if header is None and sample:
        _refuse_columns_without_header(path, encoding)
        header = lone_header(sample)
    notices = header_notices(header, sample[0][0] if sample else 0)
    found = header or Header(0, 0, ["text"])
    spaced = bool(separator) and all(cell.startswith(" ") for cell in found.cells[1:])  # typed as: id, text
    names = grid.column_names([cell.strip().strip('"') if spaced else cell for cell in found.cells])

    def rows() -> Iterator[grid.Row]:
        cells = _cells(path, encoding, separator, len(names), spaced)
        return grid.named_rows(_checked(cells, path, found, separator), names)

    return Source(rows, list(filter(None, names)), notices)
