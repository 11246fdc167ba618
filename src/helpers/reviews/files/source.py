"""What each file format supplies, and the limits that all of them keep."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from helpers.errors import LabError
from helpers.reviews.files.decoding import open_file
from helpers.reviews.files.grid import Row

MAX_CELL = 50_000  # characters; Excel's own limit is 32,767
MAX_LINE = 5_000_000  # characters
MAX_COLUMNS = 2_000
MAX_WHOLE = 300_000_000  # bytes, unpacked, of a format that cannot be streamed: a workbook or XML


@dataclass(frozen=True)
class Source:
    rows: Callable[[], Iterator[Row]]  # reads from the top each time
    columns: list[str] = field(default_factory=list)  # as far as they are known before reading
    notices: list[str] = field(default_factory=list)
    unit: str = "line"  # what a row's number counts


def lines_of(path: Path, encoding: str) -> Iterator[str]:
    """With their line ends, and without a byte order mark."""
    with open_file(path, "rt", encoding=encoding, newline="") as file:
        number = 0
        while line := file.readline(MAX_LINE):
            number += 1
            if len(line) == MAX_LINE:
                raise LabError(f"Line {number} of {path.name} is over {MAX_LINE:,} characters. Give each row a line.")
            if number == 1 and "\0" in line:
                raise LabError(f"{path.name} is not text in {encoding}. Save it as UTF-8, or name its --encoding.")
            yield line.removeprefix("\ufeff")


def too_long(path: str, place: str) -> LabError:
    return LabError(f"A cell in {place} of {path} is over the limit of {MAX_CELL:,} characters. Split or remove it.")
