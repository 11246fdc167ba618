"""A command's output folder."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from helpers.errors import LabError
from helpers.training import distributed

PROGRESS = ".progress"


@contextmanager
def locked_output(out: Path) -> Iterator[Path]:
    """Find out at once whether `out` can be written, and keep other jobs out. Yields a folder for unfinished work."""
    if not distributed.is_main_process():
        yield out / PROGRESS
        return
    lock = FileLock(out / PROGRESS / "lock", timeout=0)
    try:
        (out / PROGRESS).mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise LabError(f"Another job is writing to {out}. Wait for it, or choose another --out.") from error
    except OSError as error:
        raise LabError(f"Cannot write to the folder {out} ({error.strerror}). Choose another --out.") from error
    try:
        for leftover in out.glob(".partial-*"):  # of a job that was killed while it wrote
            shutil.rmtree(leftover, ignore_errors=True)
        yield out / PROGRESS
    finally:
        lock.release()
