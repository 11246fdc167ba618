"""What each file format supplies, the limits that all of them keep, and opening a file as text."""

import datetime
import gzip
import json
import lzma
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

import chardet

from helpers.errors import LabError

MAX_CELL = 50_000  # characters; Excel's own limit is 32,767
MAX_LINE = 5_000_000  # characters
MAX_COLUMNS = 2_000
MAX_WHOLE = 300_000_000  # bytes, unpacked, of a format that cannot be streamed: a workbook, JSON or XML
SAMPLE_ROWS = 200  # by which a file's layout is judged
HEAD = 16_000_000  # bytes from which the encoding is detected
NESTED = re.compile(r'\s*(\{\s*"[^"]*"\s*:|\[\s*(\{|"[^"]*"\s*(,\s*"|]\s*$)))')  # the start of a JSON object or list
ENCODING_CURE = "save it as UTF-8, or name its --encoding"
_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open}

Cells = tuple[int, list[str]]  # the line of the file on which a row starts, and its cells
Row = tuple[int, dict[str, str]]


@dataclass(frozen=True)
class Source:
    rows: Callable[[], Iterator[Row]]  # reads from the top each time
    columns: list[str] = field(default_factory=list)  # as far as they are known before reading
    notices: list[str] = field(default_factory=list)
    unit: str = "line"  # what a row's number counts


def kind_of(path: Path) -> str:
    """The file's ending, such as `.csv`, below any `.gz` or `.xz`."""
    return (path.with_suffix("") if path.suffix.lower() in _OPENERS else path).suffix.lower()


def open_file(path: Path, mode: str = "rb", **options: Any) -> Any:
    return _OPENERS.get(path.suffix.lower(), open)(path, mode, **options)


def read_whole(path: Path) -> bytes:
    with open_file(path) as file:
        if len(content := file.read(MAX_WHOLE + 1)) > MAX_WHOLE:
            raise LabError(f"{path.name} is over the limit of {MAX_WHOLE // 10**6} MB. Save it as CSV or JSON Lines.")
    return content


def encoding_of(path: Path) -> str:
    with open_file(path) as file:
        found = chardet.detect(file.read(HEAD + 4), encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=HEAD)
    return "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])


def lines_of(path: Path, encoding: str) -> Iterator[str]:
    """With their line ends, and without a byte order mark."""
    with open_file(path, "rt", encoding=encoding, newline="") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), ""), start=1):
            if len(line) == MAX_LINE:
                raise LabError(f"Line {number} of {path.name} is over the limit of {MAX_LINE:,} characters. Split it.")
            if number == 1 and "\0" in line:
                raise LabError(f"{path.name} is not text in {encoding}. Save it as UTF-8, or name its --encoding.")
            yield line.removeprefix("\ufeff")


def cell_text(value: Any) -> str:
    """A value from a format that has types, as the text that its owner sees. Half an emoji becomes U+FFFD."""
    value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's arrays and numbers
    if value is None or value != value:  # NaN
        return ""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value).partition(" ")[0]
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    text = json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, list | dict) else str(value)
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def distinct_names(cells: Sequence[str]) -> list[str]:
    """As typed. A name that is there twice gets a number, and a missing one stays empty."""
    names: list[str] = []
    for index, cell in enumerate(typed := [cell.strip() for cell in cells]):
        numbered = (f"{cell}_{copy}" for copy in count(max(2, typed[:index].count(cell) + 1)))
        names.append(next(name for name in numbered if name not in names) if cell and cell in names else cell)
    return names


def too_long(file: str, place: str) -> LabError:
    return LabError(f"A cell in {place} of {file} is over the limit of {MAX_CELL:,} characters. Split or remove it.")


def too_wide(file: str) -> LabError:
    return LabError(f"{file} is over the limit of {MAX_COLUMNS:,} columns. Keep those that you need.")
