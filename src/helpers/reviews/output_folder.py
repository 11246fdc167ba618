"""A command's output folder."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from helpers.errors import LabError
from helpers.training import distributed

PROGRESS = ".progress"
PREDICTIONS, REPORT, FINDINGS = "predictions.csv", "report.html", "audit.json"
# For each command, its files and what their first lines hold. That also tells those of earlier releases.
_SIGNATURES = {
    "analyze": {
        PREDICTIONS: "row,aspect,topic,start,end,prediction,confidence,note",
        REPORT: "<title>What the reviews say</title>",
    },
    "audit": {FINDINGS: '"contrastive_sentences":', REPORT: "<title>Does the model look at the aspect?</title>"},
}


def refuse_to_replace_others(command: str, *paths: Path) -> None:
    for path in filter(Path.exists, paths):
        with path.open("rb") as file:
            if _SIGNATURES[command][path.name].encode() not in file.read(1_000_000):
                raise LabError(f"{command} would replace {path}, which it did not write. Choose another --out.")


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
