"""Replacing a file, a folder or a set of files whole or not at all."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from helpers.errors import LabError
from helpers.hashing import sha256

_UNFINISHED = "unfinished.json"  # while it exists, it has the hashes of the files that are coming in


def rename(source: Path, target: Path, held: Path | None = None) -> None:
    """`held` is the one of the two that another program may have open, if that is not the target."""
    try:
        source.replace(target)
    except PermissionError as error:
        raise LabError(f"Cannot replace {held or target}. If a program such as Excel has it open, close it.") from error


def _new_scratch(folder: Path) -> Path:
    scratch = folder / f".partial-{uuid4().hex[:8]}"
    scratch.mkdir(parents=True)  # not mkdtemp: on Windows, what is made there keeps its private permissions
    return scratch


def _flush(folder: Path) -> None:
    for written in filter(Path.is_file, folder.rglob("*")):
        with written.open("rb+") as file:
            os.fsync(file.fileno())


@contextmanager
def atomic(target: Path) -> Iterator[Path]:
    """Yield a path to write a file or a new folder at; it takes the name `target` only if the block succeeds."""
    scratch = _new_scratch(target.parent)
    try:
        yield scratch / target.name
        _flush(scratch)
        rename(scratch / target.name, target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def atomic_files(folder: Path) -> Iterator[Path]:
    """Yield a place to write files in; they replace their namesakes in `folder` together, or not at all.

    All the old files leave before a new one comes, so the two never stand side by side, even after a kill.
    """
    scratch = _new_scratch(folder)
    try:
        (new := scratch / "new").mkdir()
        yield new
        _flush(new)
        (old := scratch / "old").mkdir()
        hashes = {path.name: sha256(path) for path in sorted(new.iterdir())}
        with atomic(scratch / _UNFINISHED) as draft:
            draft.write_text(json.dumps(hashes), "ascii")
        for name in hashes:
            if (folder / name).exists():
                rename(folder / name, old / name, held=folder / name)
        for name in hashes:
            rename(new / name, folder / name)
        (scratch / _UNFINISHED).unlink()
    finally:
        _undo(scratch)


def _undo(scratch: Path) -> None:
    """Put the old files back, unless the user has since saved one of that name. This may itself be cut short."""
    marker = scratch / _UNFINISHED
    hashes = json.loads(marker.read_bytes()) if marker.exists() else {}
    for name, as_written in hashes.items():
        path, new = scratch.parent / name, scratch / "new" / name
        if not new.exists() and path.exists() and sha256(path) == as_written:
            rename(path, new, held=path)
    for name in hashes:
        if (scratch / "old" / name).exists() and not (scratch.parent / name).exists():
            rename(scratch / "old" / name, scratch.parent / name)
    marker.unlink(missing_ok=True)
    shutil.rmtree(scratch, ignore_errors=True)


def undo_unfinished(folder: Path) -> None:
    """Clear up after jobs that were killed while they wrote. No other job may be writing to `folder`."""
    for scratch in folder.glob(".partial-*"):
        _undo(scratch)
