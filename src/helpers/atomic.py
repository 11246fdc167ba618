"""Replacing a file or folder whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from helpers.errors import LabError


@contextmanager
def atomic(target: Path) -> Iterator[Path]:
    """Yield a path to write a file or a new folder at; it takes the name `target` only if the block succeeds."""
    scratch = target.with_name(f".partial-{uuid4().hex[:8]}")
    scratch.mkdir(parents=True)  # not mkdtemp: on Windows, what is made there keeps its private permissions
    try:
        draft = scratch / target.name
        yield draft
        for written in filter(Path.is_file, scratch.rglob("*")):
            with written.open("rb+") as file:
                os.fsync(file.fileno())
        try:
            draft.replace(target)
        except PermissionError as error:
            raise LabError(f"Cannot replace {target}. If a program such as Excel has it open, close it.") from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
