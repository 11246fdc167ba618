"""Opening a user's file as text."""

import gzip
import lzma
from collections.abc import Callable
from pathlib import Path
from typing import Any

import charset_normalizer

from helpers.errors import LabError

OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open}
HEAD = 16_000_000  # bytes from which the encoding is told


def kind_of(path: Path) -> str:
    """The file's ending, such as `.csv`, below any `.gz` or `.xz`."""
    return (path.with_suffix("") if path.suffix.lower() in OPENERS else path).suffix.lower()


def open_file(path: Path, mode: str = "rb", **options: Any) -> Any:
    return OPENERS.get(path.suffix.lower(), open)(path, mode, **options)


def encoding_of(path: Path) -> str:
    with open_file(path) as file:
        head = file.read(HEAD)
    if len(head) == HEAD:  # end on a whole letter, in UTF-8 and UTF-16 alike
        head = head[: head.rfind(b"\n") // 2 * 2 or None]
    match = charset_normalizer.from_bytes(head, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None:
        raise LabError(f"{path.name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return match.encoding
