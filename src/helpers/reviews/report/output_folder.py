"""A command's output folder. Its files are replaced all together, and only if they are as the command left them."""

import json
import shutil
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from helpers.atomic import atomic, atomic_files, rename, undo_unfinished
from helpers.errors import LabError
from helpers.hashing import sha256
from helpers.progress import notify
from helpers.training import distributed

PROGRESS, RECORD = ".progress", ".written.json"  # the second has each file's command and hash
PREDICTIONS, REPORT, FINDINGS = "predictions.csv", "report.html", "audit.json"
WORKBOOK, SUMMARY, THEMES = "report.xlsx", "summary.json", "themes.csv"
TITLE = "What the reviews say"
# A folder of an earlier release has no record, nor has a copy without hidden files. These words then tell our files.
_SIGNATURES = {
    "analyze": {
        PREDICTIONS: "row,aspect,topic,start,end,prediction,confidence,note",
        REPORT: f"<title>{TITLE}</title>",
        WORKBOOK: f"<dc:title>{TITLE}</dc:title>",
        SUMMARY: '"with_opinion":',
    },
    "audit": {FINDINGS: '"contrastive_sentences":', REPORT: "<title>Does the model look at the aspect?</title>"},
}


@contextmanager
def locked_output(out: Path) -> Iterator[Path]:
    """Find out at once whether `out` can be written, and keep other jobs out. Yields a folder for unfinished work."""
    if not distributed.is_main_process():
        yield out / PROGRESS
        return
    try:
        (out / PROGRESS).mkdir(parents=True, exist_ok=True)
        lock = FileLock(out / PROGRESS / "lock", timeout=0).acquire()
    except Timeout as error:
        raise LabError(f"Another job is writing to {out}. Wait for it, or choose another --out.") from error
    except OSError as error:
        raise LabError(f"Cannot write to the folder {out} ({error.strerror}). Choose another --out.") from error
    with lock:
        undo_unfinished(out)
        yield out / PROGRESS


def _read_json(path: Path) -> dict:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(path.read_bytes()))
    return {}


def _opening(path: Path) -> bytes:
    """A file's first lines, or a workbook's properties."""
    with suppress(zipfile.BadZipFile, KeyError), zipfile.ZipFile(path) as book, book.open("docProps/core.xml") as file:
        return file.read(1_000_000)
    with path.open("rb") as file:
        return file.read(1_000_000)


def _record(out: Path) -> dict[str, list[str]]:
    themes = _read_json(out / SUMMARY).get("themes_sha256")
    return ({THEMES: ["analyze", themes]} if themes else {}) | _read_json(out / RECORD)


def check_replaceable(out: Path, command: str, names: Sequence[str]) -> list[Path]:
    """Refuse to replace a file that is edited, open, or not the command's. Returns those whose edits cannot be told."""
    record, unrecorded = _record(out), []
    for path in filter(Path.exists, (out / name for name in names)):
        rename(path, path)  # which Windows refuses while Excel has it open
        writer, as_written = record.get(path.name, (None, None))
        signature = _SIGNATURES[command].get(path.name)
        cure = f"To use it, add --themes {path}. Otherwise move it" if path.name == THEMES else "Move it"
        if writer is None and signature and signature.encode() in _opening(path):
            unrecorded.append(path)
        elif writer != command:
            raise LabError(f"{command} would replace {path}, which it did not write. {cure}, or choose another --out.")
        elif as_written != sha256(path):
            raise LabError(f"{path} has been edited, and would be replaced. {cure}, or choose another --out.")
    return unrecorded


def _keep_copies(paths: list[Path], out: Path) -> None:
    folder = next(path for number in count(1) if not (path := out / f"earlier-{number}").exists())
    with atomic(folder) as draft:
        draft.mkdir()
        for path in paths:
            shutil.copy2(path, draft)
    notify(f"Nothing shows whether you edited the earlier results, so they are kept in {folder}.")


@contextmanager
def replacing(out: Path, command: str, names: Sequence[str]) -> Iterator[Path]:
    """Yield a folder to write these files in. They then take their places in `out`, which must be locked."""
    with atomic_files(out) as drafts:
        yield drafts
        record = _record(out) | {name: [command, sha256(drafts / name)] for name in names}
        (drafts / RECORD).write_text(json.dumps(record, indent=2), "ascii")
        if unrecorded := check_replaceable(out, command, names):  # last, as a file may be saved while we write
            _keep_copies(unrecorded, out)
