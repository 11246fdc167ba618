"""A command's output folder."""

import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from helpers.errors import LabError
from helpers.training import distributed

PROGRESS = ".progress"
PREDICTIONS, REPORT, FINDINGS = "predictions.csv", "report.html", "audit.json"
WORKBOOK, SUMMARY, THEMES = "report.xlsx", "summary.json", "themes.csv"
TITLE = "What the reviews say"
# For each command, its files and what their first lines hold. That also tells those of earlier releases.
_SIGNATURES = {
    "analyze": {
        PREDICTIONS: "row,aspect,topic,start,end,prediction,confidence,note",
        REPORT: f"<title>{TITLE}</title>",
        WORKBOOK: f"<dc:title>{TITLE}</dc:title>",
        SUMMARY: '"with_opinion":',
    },
    "audit": {FINDINGS: '"contrastive_sentences":', REPORT: "<title>Does the model look at the aspect?</title>"},
}


def _opening(path: Path) -> bytes:
    """A file's first lines, or a workbook's properties."""
    with suppress(zipfile.BadZipFile, KeyError), zipfile.ZipFile(path) as book, book.open("docProps/core.xml") as file:
        return file.read(1_000_000)
    with path.open("rb") as file:
        return file.read(1_000_000)


def refuse_to_replace_others(command: str, *paths: Path) -> None:
    for path in filter(Path.exists, paths):
        if _SIGNATURES[command][path.name].encode() not in _opening(path):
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
