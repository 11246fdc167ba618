"""Rows of cells, as a CSV file or a worksheet gives them: finding the header, and naming the cells below it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from helpers.data.tables.names import KNOWN_NAMES, TEXT_NAMES, plain

Cells = tuple[int, list[str]]  # the line of the file on which a row starts, and its cells
Row = tuple[int, dict[str, str]]
SAMPLE_ROWS, TITLE_ROWS = 200, 30  # to judge by, and that may stand above a header


class Header(NamedTuple):
    rank: tuple[float, ...]  # the highest wins
    line: int
    cells: list[str]


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def _could_be_name(cell: str) -> bool:
    return len(cell.split()) <= 4 and not re.search(r"[.!]$", cell.strip())


def _width(cells: list[str]) -> int:
    return max(index for index, cell in enumerate(cells, start=1) if cell.strip())


def headers(sample: list[Cells], asked: set[str]) -> Iterator[Header]:
    """The rows that could be the header. `sample` has no empty rows, and `asked` holds the names that the user gave.

    A title has fewer cells than the rows below it, and a row of data has fewer names that we know.
    """
    for index, (line, cells) in enumerate(sample[:TITLE_ROWS]):
        names, below = filled(cells), [row for _, row in sample[index + 1 :]]
        known = {plain(name) for name in names} & (KNOWN_NAMES | asked)
        named = bool(known & (TEXT_NAMES | asked))
        fit = sum(len(row) == len(cells) and _width(row) <= _width(cells) for row in below) / len(below) if below else 1
        wordy = all(re.search(r"[^\W\d]", name) for name in names)
        if len(names) > 1:
            prose = all(name.startswith(" ") for name in names[1:])  # "Good room, bad bed"
            if named or (fit >= 0.8 and wordy and not prose and any(map(_could_be_name, names))):
                sure = named or (fit == 1 and len(below) > 1)
                yield Header((sure, True, len(known), fit, not prose, wordy, -line), line, cells)
        elif named:
            yield Header((True, False, fit, len(cells), -line), line, cells)
        if index and not named and sum(len(name.split()) > 8 for name in names) > 0 and len(names) > 1:
            return  # a review: the header cannot stand below it


def lone_header(sample: list[Cells]) -> Header | None:
    """The first row of one column, if it is plainly a name and not a review."""
    (line, cells), *below = sample
    lengths = [len(" ".join(row).split()) for _, row in below]
    if len(filled(cells)) == 1 and len("".join(cells).split()) == 1 and _could_be_name("".join(cells)) and lengths:
        return Header((), line, cells) if sum(lengths) / len(lengths) >= 4 else None
    return None


def column_names(cells: Sequence[str]) -> list[str]:
    """As typed. A name that is there twice gets a number, and a missing one stays empty."""
    names: list[str] = []
    for cell in cells:
        name, copy = cell.strip(), 1
        while name and name in names:
            name = f"{cell.strip()}_{(copy := copy + 1)}"
        names.append(name)
    return names


def named_rows(rows: Iterable[Cells], names: list[str]) -> Iterator[Row]:
    """A filled cell under no name is kept, as `column_3` or the like."""
    for line, cells in rows:
        row = dict.fromkeys(filter(None, names), "")
        for index, cell in enumerate(cells):
            if name := names[index] if index < len(names) else "":
                row[name] = cell
            elif cell.strip():
                row[f"column_{index + 1}"] = cell
        yield line, row


def title_notice(first_line: int, header: Header) -> list[str]:
    return [f"The header is in line {header.line}. What stands above it was left out."] * (first_line < header.line)


def names_text(header: Header | None, asked: set[str]) -> bool:
    return header is not None and bool(set(map(plain, header.cells)) & (TEXT_NAMES | asked))
