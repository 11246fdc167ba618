"""Which row names the columns. The table's shape decides: a title is narrower, and data resembles the rows below it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median_high

from helpers.errors import LabError
from helpers.reviews.files.column_names import TEXT_NAMES, plain
from helpers.reviews.files.source import Cells, Row, Source, column_names, filled

TITLE_ROWS = 30  # that may stand above a header
_NUMBER = re.compile(r"\s*[-+$€£]?\d[\d\s.,:/TZ+%-]*")  # or a date
_QUESTION = re.compile(r"[?:]$|\b(tell us|let us know|describe your|share your)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Hints:
    """What the user has said about the file."""

    columns: set[str]
    header: list[int]  # its line, or its first and last; 0 if the file has none

    def names_text(self, cells: list[str]) -> bool:
        return bool(set(map(plain, filled(cells))) & (TEXT_NAMES | self.columns))


def _is_sentence(cell: str) -> bool:
    cell = cell.strip()
    return not _QUESTION.search(cell) and (len(cell.split()) > 4 or (" " in cell and cell.endswith((".", "!"))))


def _column(rows: list[Cells], place: int) -> list[str]:
    return ["".join(cells[place : place + 1]).strip().casefold() for _, cells in rows]


def _resembles(cell: str, column: list[str]) -> bool | None:
    """Whether the cell is like the values under it. None if they have no shape in common."""
    if not cell or not column:
        return None
    if cell in column or 2 * sum(map(bool, map(_NUMBER.fullmatch, column))) >= len(column):
        return cell in column or bool(_NUMBER.fullmatch(cell))
    other_length = len(column) > 1 and len(lengths := set(map(len, column))) == 1 and len(cell) not in lengths
    return False if other_length or 2 * len(set(column)) <= len(column) else None


def _table_header(sample: list[Cells], hints: Hints) -> int | None:
    """The first row as wide as the table, if it is unlike the rest. A usual name for the texts settles a doubt."""
    width, by_shape, among_data = max(2, median_high(len(filled(cells)) for _, cells in sample)), None, False
    for index, (line, cells) in enumerate(sample[:TITLE_ROWS]):
        count, prose = len(filled(cells)), any(map(_is_sentence, cells))
        if 2 * count <= width and (cells[0].strip() or count < width - 1):  # pandas leaves the first name out
            continue
        below = [row for row in sample[index + 1 :] if row[1] != cells]
        alike = [_resembles(cell.strip().casefold(), filled(_column(below, at))) for at, cell in enumerate(cells)]
        names = [cell for cell, like in zip(cells, alike, strict=True) if not like]
        if hints.names_text(names) and not ((by_shape or among_data) and (prose or True in alike)):
            return line
        among_data |= True in alike
        if not (by_shape or among_data or any(map(_NUMBER.fullmatch, cells))) and (False in alike or not prose):
            by_shape = line
        elif prose:
            break
    return by_shape


def _single_column_header(sample: list[Cells], hints: Hints) -> int | None:
    """One column has no shape, so only a usual name is surely a header, and only a sentence is taken for a review."""
    named = [line for line, cells in sample[:4] if hints.names_text(cells)]
    first = "".join(sample[0][1]).strip()
    is_review = (first.endswith(tuple(".!。！")) or len(first.split()) > 2) and not _QUESTION.search(first)
    return named[-1] if named else 0 if is_review else None


def _refuse_further_headers(below: list[Cells], header: int, file: str) -> None:
    """Survey tools put questions and codes under the names. Such rows have no number where all the answers do."""
    columns = [_column(below, at) for at in range(max((len(cells) for _, cells in below), default=0))]
    least, last = max(len(below) / 2, len(below) - 3), 0
    numeric = [column for column in columns if sum(map(bool, map(_NUMBER.fullmatch, column))) >= least]
    for (line, row), *cells in zip(below[:-1][:3], *numeric, strict=False):
        unlike = not any(map(_NUMBER.fullmatch, cells)) and (len(cells) > 1 or len("".join(cells)) > len("null"))
        if not unlike and not all(map(_QUESTION.search, filled(row))):
            break
        last = line
    if last:
        lines = f"lines {below[0][0]} to {last}" if last > below[0][0] else f"line {last}"
        raise LabError(
            f"In {file}, {lines} may belong to the header, as a survey's questions do. "
            f"To skip that, add --header {header}-{last}. If it is data, add --header {header}."
        )


def find_header(sample: list[Cells], hints: Hints, file: str) -> tuple[list[str], int, list[str]]:
    """The header's cells, its last line, and notices. `sample` is the first rows that are not empty."""
    single_column = all(len(filled(cells)) == 1 for _, cells in sample)
    find = _single_column_header if single_column else _table_header
    if (line := hints.header[0] if hints.header else find(sample, hints)) is None:
        raise LabError(
            f"Line {sample[0][0]} of {file} ({', '.join(filled(sample[0][1]))[:40]!r}) could be a header or data. Add "
            f"--header with the line of the column names, as in --header {sample[0][0]}, or --header 0 if it has none."
        )
    if not (last := max(hints.header or [line])):
        names = ["text" * bool(cell.strip()) for cell in sample[0][1]] if single_column else []
        notice = "Found no header, so every line counts. If the first is one, add --header 1."
        return names, 0, [] if hints.header else [notice]
    if not (cells := dict(sample).get(line)):
        raise LabError(f"No row starts in line {line} of {file}, so it cannot be the header. Check --header.")
    if not (single_column or hints.header):
        _refuse_further_headers([row for row in sample if row[0] > line], line, file)
    if sample[0][0] < line:
        return cells, last, [f"The header is in line {line}. What stands above it was left out."]
    guessed = not (hints.header or hints.names_text(cells))
    return cells, last, [f"Line {line}, beginning {filled(cells)[0][:40]!r}, counts as the header."] * guessed


def named_rows(rows: Callable[[], Iterator[Cells]], header: list[str], notices: list[str], unit: str) -> Source:
    """A filled cell under no name is kept, as `column_3` or the like."""
    names = dict(enumerate(column_names(header)))

    def named() -> Iterator[Row]:
        for line, cells in rows():
            kept = [(at, cell) for at, cell in enumerate(cells) if names.get(at) or cell.strip()]
            yield line, {names.get(at) or f"column_{at + 1}": cell for at, cell in kept}

    return Source(named, filled(list(names.values())), notices, unit)
