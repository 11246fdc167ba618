"""Replacing a file or folder whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def atomic(target: Path) -> Iterator[Path]:
    """Yield a path to write a file or a new folder at; it takes the name `target` only if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".partial-", dir=target.parent))
    try:
        draft = scratch / target.name
        yield draft
        for written in filter(Path.is_file, scratch.rglob("*")):
            with written.open("rb+") as file:
                os.fsync(file.fileno())
        draft.replace(target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
