"""CSV and its relatives, with any of the usual separators or none."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from pathlib import Path

from helpers.errors import LabError
from helpers.reviews.files import source
from helpers.reviews.files.header import Hints, find_header, named_rows
from helpers.reviews.files.source import MAX_CELL, MAX_COLUMNS, SAMPLE_ROWS, Cells, Source, filled, lines_of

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
        needs_parser = spaced or '"' in line or len(line) > MAX_CELL  # for most lines, splitting is enough and quicker
        if needs_parser and not _as_it_stands(line, following, separator, width):
            rest = chain([line], (line for line, _ in lines))
            reader = csv.reader(rest, delimiter=separator or "\0", skipinitialspace=spaced, strict=bool(width))
            try:
                cells, used = next(reader, []), reader.line_num
            except csv.Error as error:
                if not width:  # a fault under the right separator is met again, and reported, when the file is read
                    return
                if "field limit" in str(error) and reader.line_num == 1:
                    raise source.too_long(path.name, f"line {number}") from error
                if "expected after" not in str(error) or reader.line_num > 1 or len(cells) != width:
                    raise LabError(
                        f"A quoted cell in line {number} of {path.name} is not closed properly, or is over "
                        f'{MAX_CELL:,} characters. Put quotes around the whole cell, and write "" for one inside it.'
                    ) from error
        if any(cells[MAX_COLUMNS:]):
            raise source.too_wide(path.name)
        if any(map(str.strip, cells)) and (separator or cells[0].strip(SEPARATORS + " ")):
            yield number, cells[:MAX_COLUMNS]  # Excel may pad to 16,384
        number += used


def find_separator(path: Path, encoding: str, hints: Hints) -> tuple[str, list[Cells]]:
    """The one that gives most rows one width, or none, with the first rows. In prose, a space follows each comma."""
    best = (0, 0), "", list(islice(_cells(path, encoding, ""), SAMPLE_ROWS))
    for separator in SEPARATORS:
        sample = list(islice(_cells(path, encoding, separator), SAMPLE_ROWS))
        split = [cells for _, cells in sample if len(cells) > 1]
        if hints.header[:1] > [0] and len(dict(sample).get(hints.header[0], "")) < 2:
            continue
        has_ids = hints.header != [0] and all(cells[1:] and " " not in cells[0].strip() for _, cells in sample)
        named = {len(cells) for cells in split[:1] if has_ids or hints.names_text(cells)}  # as in: id, text
        rows = [cells for cells in split if len(cells) in named or not all(cell[:1] == " " for cell in cells[1:])]
        for width, times in Counter(map(len, rows)).most_common(1):
            has_header = any(len(cells) == width and hints.names_text(cells) for cells in rows) and times > 1
            if (2 * len(split if named else rows) > len(sample) or has_header) and (times, width) > best[0]:
                best = (times, width), separator, sample
    return best[1:]


def _checked(rows: Iterator[Cells], path: Path, width: int, separator: str) -> Iterator[Cells]:
    """A text that has spilt into the next cell or line would be cut, so it is refused."""
    previous: list[str] = []
    for line, cells in rows:
        if len(cells) > width and (filled(cells[width:]) or any(cell.startswith(" ") for cell in cells)):
            raise LabError(
                f"Line {line} of {path.name} has {len(cells)} cells, and the header has {width}. "
                f"Put quotes around a text that holds {separator!r}."
            )
        if len(cells) < width and len(cells[0].split()) > 2 and previous and len(previous[0].split()) == 1:
            raise LabError(
                f"Line {line} of {path.name} has too few cells, and seems to carry on the line above. "
                "Put quotes around a text that has several lines or, if this is a note, remove it."
            )
        previous = cells
        yield line, cells


def read_delimited(path: Path, encoding: str, hints: Hints) -> Source:
    separator, sample = find_separator(path, encoding, hints)
    header, last, notices = find_header(sample, hints, path.name) if sample else (["text"], 0, [])
    width = len(header or sample[0][1])
    spaced = bool(header[1:]) and all(cell.startswith(" ") for cell in header[1:])  # typed as: id, text

    def rows() -> Iterator[Cells]:
        below = (row for row in _cells(path, encoding, separator, width, spaced) if row[0] > last)
        return _checked(below, path, width, separator)

    return named_rows(rows, [cell.strip().strip('"') if spaced else cell for cell in header], notices, "line")
