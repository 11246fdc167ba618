"""Which row names the columns. The table's shape decides: a title is narrower, and data resembles the rows below it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median_high

from helpers.errors import LabError
from helpers.reviews.files.column_names import NPS_NAMES, QUESTIONS, TEXT_NAMES, plain
from helpers.reviews.files.source import NESTED, Cells, Row, Source, distinct_names, filled

TITLE_ROWS = 30  # that may stand above a header
_NUMBER = re.compile(r"\s*[-+$€£]?\d[\d\s.,:/TZ+%-]*")  # or a date
_QUESTION = re.compile(r"(?i)[?:]( \(.*\))?$|^(what|how|why|please) .*\w$|\b(tell us|describe your|open-ended)")


@dataclass(frozen=True)
class Hints:
    """What the user has said about the file."""

    columns: set[str]
    header: list[int]  # its line, or its first and last; 0 if the file has none

    def names_text(self, cells: list[str]) -> bool:
        """One of a survey's usual questions could also be a review, so it takes two."""
        names = set(map(plain, filled(cells)))
        asked = sum(any(usual.fullmatch(name[:200]) for name in names) for usual in (*QUESTIONS.values(), NPS_NAMES))
        return asked > 1 or bool(names & (TEXT_NAMES | self.columns))


def _is_sentence(cell: str) -> bool:
    cell = cell.strip()
    return not _QUESTION.search(cell) and (len(cell.split()) > 4 or (" " in cell and cell.endswith((".", "!"))))


def _column(rows: list[Cells], place: int) -> list[str]:
    return ["".join(cells[place : place + 1]).strip().casefold() for _, cells in rows]


def _follows_gap(line: int, rows: list[Cells]) -> bool:
    ends = [start + "".join(cells).count("\n") for start, cells in rows if start < line]
    return bool(ends) and line > ends[-1] + 1


def _is_numeric(column: list[str]) -> bool:
    return 2 * sum(map(bool, map(_NUMBER.fullmatch, column))) >= max(1, len(filled(column)))


def _resembles(cell: str, column: list[str]) -> bool | None:
    """Whether the cell is like the values under it. None if they have no shape in common."""
    if cell and (cell in column or _is_numeric(column)):
        return cell in column or bool(_NUMBER.fullmatch(cell))
    are_codes = len(set(column)) == len(column) > 1 and len(set(map(len, column))) == 1
    return False if are_codes and cell.isalpha() and len(cell) != len(column[0]) else None


def _table_header(sample: list[Cells], hints: Hints) -> int | None:
    """The first row that is about as wide as the table and unlike its data. A wider one makes it a title."""
    width, header, most = max(2, median_high(len(filled(cells)) for _, cells in sample)), None, 0
    for index, (line, cells) in enumerate(sample[:TITLE_ROWS]):
        count, after_gap = len(filled(cells)), _follows_gap(line, sample)
        if 2 * count <= width and (cells[0].strip() or count < width - 1):  # pandas leaves the first name out
            continue
        if count == 2 and cells[0].strip().endswith(":") and not _QUESTION.search(cells[1]):  # as in: Report:, March
            continue
        below = [row for row in sample[index + 1 :] if row[1] != cells]
        pairs = [(cell.strip().casefold(), filled(_column(below, at))) for at, cell in enumerate(cells)]
        alike = [_resembles(*pair) for pair in pairs]
        prose = any(_is_sentence(cell) and any(map(_is_sentence, column)) for cell, column in pairs)
        named = hints.names_text([cell for cell, like in zip(cells, alike, strict=True) if not like])
        is_data = True in alike or (prose and False not in alike)
        if not header and (named or not (is_data or any(map(_NUMBER.fullmatch, cells)))):
            header, most = line, count
        elif prose or (True in alike and count >= width):
            break
        elif header and not is_data and ((count > most and (named or False in alike)) or (named and after_gap)):
            header, most = line, count
    return header


def _single_column_header(sample: list[Cells], hints: Hints) -> int | None:
    """One column has no shape, so only a usual name is surely a header, and only a sentence is taken for a review."""
    texts = ["".join(cells).strip() for _, cells in sample[:5]]
    for (line, cells), following in zip(sample[:4], [*texts[1:], ""], strict=False):
        words = "".join(cells).split()
        if hints.names_text([*cells, *words[1:] * (len(words) == 2)]) and not hints.names_text([following]):
            return line
    is_review = _is_sentence(texts[0]) or (texts[0].endswith(tuple(".!。！")) and not _QUESTION.search(texts[0]))
    return 0 if is_review else None


def _refuse_further_headers(header: Cells, below: list[Cells], hints: Hints, file: str) -> None:
    """Survey tools put questions and codes under the names. Such rows have no number where the answers do."""
    columns, last = [_column(below, at) for at in range(len(header[1]))], 0
    words: set[str] = set()
    for (line, row), *cells in zip(below[:-1][:3], *filter(_is_numeric, columns), strict=False):
        if any(map(_NUMBER.fullmatch, cells)):
            break
        questions = sum(bool(_QUESTION.search(cell.strip())) for cell in row)
        asks = questions > (0 if cells or _follows_gap(line, below) else 1)
        names = hints.names_text(row) and not hints.names_text(header[1]) and not any(map(_is_sentence, row))
        echoes = any(plain(a) == plain(b) != "" for a, b in zip(row, header[1], strict=False))
        words |= set(" ".join(cells).split())
        if asks or names or echoes or (any(cells) and len(words) > 1) or (last and NESTED.match(row[-1])):
            last = line
    if last:
        lines = f"lines {below[0][0]} to {last}" if last > below[0][0] else f"line {last}"
        raise LabError(
            f"In {file}, {lines} may be data or more of the header, such as a survey's questions. If it is data, add "
            f"--header {header[0]}. To skip it, add --header {header[0]}-{last}."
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
        _refuse_further_headers((line, cells), [row for row in sample if row[0] > line], hints, file)
    if sample[0][0] < line:
        return cells, last, [f"The header is in line {line}. What stands above it was left out."]
    guessed = not (hints.header or hints.names_text(cells))
    return cells, last, [f"Line {line}, beginning {filled(cells)[0][:40]!r}, counts as the header."] * guessed


def named_rows(rows: Callable[[], Iterator[Cells]], header: list[str], notices: list[str], unit: str) -> Source:
    """A filled cell under no name is kept, as `column_3` or the like. Joined exports repeat their header."""
    names = {at: name for at, name in enumerate(distinct_names(header)) if name}

    def named() -> Iterator[Row]:
        for line, cells in (row for row in rows() if row[1] != header or len(header) == 1):
            kept = [(at, cell) for at, cell in enumerate(cells) if at in names or cell.strip()]
            yield line, {names.get(at) or f"column_{at + 1}": cell for at, cell in kept}

    return Source(named, list(names.values()), notices, unit)
