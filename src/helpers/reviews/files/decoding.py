"""Opening a user's file as text."""

import gzip
import lzma
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import charset_normalizer

from helpers.errors import LabError

OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open}
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
HEAD = 16_000_000  # bytes from which the encoding is told


def kind_of(path: Path) -> str:
    """The file's ending, such as `.csv`, below any `.gz` or `.xz`."""
    return (path.with_suffix("") if path.suffix.lower() in OPENERS else path).suffix.lower()


def open_file(path: Path, mode: str = "rb", **options: Any) -> Any:
    return OPENERS.get(path.suffix.lower(), open)(path, mode, **options)


def encoding_of(path: Path) -> str:
    """The first of `ENCODINGS` that fits. Windows-1252 fits nearly any bytes, so it must not compete on looks."""
    with open_file(path) as file:
        head = file.read(HEAD)
    if len(head) == HEAD:  # end on a whole letter, in UTF-8 and UTF-16 alike
        head = head[: next((end for end in range(HEAD // 2 * 2, 0, -2) if head[end - 1] < 128), None)]
    matches = charset_normalizer.from_bytes(
        head, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    if not matches:
        raise LabError(f"{path.name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return min((match.encoding for match in matches), key=ENCODINGS.index)
