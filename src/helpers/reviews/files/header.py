"""Which row names the columns, among titles, notes and data."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from helpers.reviews.files.grid import Cells, filled
from helpers.reviews.files.names import KNOWN_NAMES, TEXT_NAMES, plain

TITLE_ROWS = 30  # that may stand above a header
NO_HEADER = "Name the columns in a first line or, if they are named, give --text the name of the texts."


class Header(NamedTuple):
    rank: float  # the highest wins
    line: int
    cells: list[str]
    fit: float = 1.0  # the share of the rows below that have its shape
    names_text: bool = False


def _is_sentence(cell: str) -> bool:
    """A survey's question may well be a column's name."""
    cell = cell.strip()
    return not cell.endswith(("?", ":")) and (len(cell.split()) > 4 or (" " in cell and cell.endswith((".", "!"))))


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _evidence(cell: str, column: list[str], asked: set[str]) -> int:
    """Above 0 if the cell looks like the name of the column under it, and below 0 if like one of its values."""
    if plain(cell) in asked:
        return 10
    if not column:
        return int(plain(cell) in KNOWN_NAMES)
    if cell.strip().casefold() in (value.strip().casefold() for value in column):
        return -2
    numbered = sum(map(_has_digit, column)) > len(column) / 2
    if _is_sentence(cell) or not re.search(r"[^\W\d]", cell) or (numbered and _has_digit(cell)):
        return -1
    stands_out = numbered or sum(map(_is_sentence, column)) >= len(column) / 2
    return (plain(cell) in KNOWN_NAMES) + stands_out


def _width(cells: Sequence[str]) -> int:
    return max(index for index, cell in enumerate(cells, start=1) if cell.strip())


def candidates(sample: list[Cells], asked: set[str]) -> Iterator[Header]:
    """The rows that could be the header, from the top. `sample` has no empty rows; `asked` are the user's names."""
    for index, (line, cells) in enumerate(sample[:TITLE_ROWS]):
        names, below = filled(cells), [row for _, row in sample[index + 1 :] if row != cells]
        names_text = bool(set(map(plain, names)) & (TEXT_NAMES | asked))
        fits = [len(row) == len(cells) and _width(row) <= _width(cells) for row in below]
        fit = sum(fits) / len(fits) if fits else float(names_text)
        if _width(cells) == 1:  # one column or a title, as any clear header below it will show
            yield from [Header(1.5, line, cells, fit, True)] * names_text
            continue
        spaced = len(names) > 1 and all(name.startswith(" ") for name in names[1:])
        if spaced and 2 * sum(plain(name) in KNOWN_NAMES | asked for name in names) < len(names):
            continue  # "Good room, bad bed", as opposed to "id, text"
        evidence = sum(
            _evidence(cell, filled([row[place] for row in below if place < len(row)]), asked)
            for place, cell in enumerate(cells)
            if cell.strip()
        )
        if evidence >= 0 and (names_text or fit >= 0.6):
            yield Header(evidence + (fit >= 0.6) + fit / 10, line, cells, fit, names_text)
        if index and fit >= 0.6 and any(map(_is_sentence, names)):
            return  # a review, so the header cannot stand below it


def lone_header(sample: list[Cells]) -> Header | None:
    """The first row of a single column, if it is much more like a name or a question than the rest."""
    (line, cells), *below = sample
    name, lengths = "".join(cells).strip(), [len(" ".join(row).split()) for _, row in below]
    short = len(name.split()) <= 2 and not name.endswith((".", "!")) and sum(lengths) >= 4 * len(lengths)
    return Header(0, line, cells) if below and len(filled(cells)) == 1 and (short or name.endswith("?")) else None


def header_notices(header: Header | None, first_line: int) -> list[str]:
    """Whatever was guessed or left out."""
    if header is None:
        return ["Found no header, so every line counts as a text."]
    if first_line < header.line:
        return [f"The header is in line {header.line}. What stands above it was left out."]
    known = header.names_text or set(map(plain, header.cells)) & KNOWN_NAMES
    return [] if known else [f"Line {header.line}, beginning {filled(header.cells)[0][:40]!r}, counts as the header."]
