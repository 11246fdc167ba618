"""Working through a long table a chunk at a time, in a way that survives a kill."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from importlib.resources import files
from itertools import islice
from pathlib import Path

from helpers.hashing import digest, sha256
from helpers.progress import notify, progress_bar
from helpers.reviews.model.queries import Line, Request
from helpers.reviews.model.storage import SavedModel
from helpers.training import distributed

CHUNK_ROWS, CHUNK_LETTERS = 500, 40_000  # at most a few seconds of work, which is all that a kill can lose
PACKAGE = Path(str(files("helpers")))
# Any other source may decide a verdict, so a new file counts until it is named here.
_BESIDE_THE_VERDICTS = {"course", "bundled", "weights", "themes", "findings", "report", "audit", "fine_tuning"}

Answerer = Callable[[Sequence[Request]], list[list[Line]]]


def journal_for(folder: Path, reading: object, models: Sequence[SavedModel], precision: str | None) -> Path:
    """Its name depends on what is read, on the models and on the code, so that no stale verdict is ever used."""
    sources = (path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.*") if path.suffix in (".py", ".toml"))
    code = {path.as_posix(): sha256(PACKAGE / path) for path in sources if _BESIDE_THE_VERDICTS.isdisjoint(path.parts)}
    settings = [asdict(model) | {"name": None, "folder": None} for model in models]
    return folder / f"verdicts-{digest([reading, settings, precision, code])[:16]}.jsonl"


def in_chunks(requests: Iterable[Request]) -> Iterator[list[Request]]:
    chunk: list[Request] = []
    letters = 0
    for request in requests:
        chunk.append(request)
        letters += len(request.text)
        if len(chunk) == CHUNK_ROWS or letters >= CHUNK_LETTERS:
            yield chunk
            chunk, letters = [], 0
    if chunk:
        yield chunk


def read_answers(journal: Path) -> Iterator[list[Line]]:
    with journal.open("rb") as file:
        yield from ([Line(*line) for line in json.loads(row)] for row in file)


def _whole_rows(journal: Path) -> int:
    """Count the rows that were written whole, and cut off whatever follows them."""
    rows = size = 0
    with journal.open("ab+") as file:
        file.seek(0)
        for row in file:
            if not row.endswith(b"]]\n") or b"\0" in row:  # a power cut can leave zeros
                break
            rows, size = rows + 1, size + len(row)
        file.truncate(size)
    return rows


def _append(journal: Path, rows: list[str]) -> None:
    with journal.open("a", encoding="ascii", newline="") as file:
        file.writelines(rows)
        file.flush()
        os.fsync(file.fileno())


def write_answers(journal: Path, requests: Iterable[Request], count: int, start: Callable[[], Answerer]) -> None:
    """Add a line of JSON for each request that has none yet. `start` loads the model, if there is work to do.

    Under a launcher, each process takes one chunk in each round, and the main process writes them all in order.
    """
    if (done := distributed.broadcast(_whole_rows(journal) if distributed.is_main_process() else 0)) == count:
        return
    if done:
        notify(f"Carrying on from row {done + 1:,}.")
    answerer, chunks = start(), in_chunks(islice(requests, done, None))
    with progress_bar("Reading", count, done) as bar:
        while turn := list(islice(chunks, distributed.world_size())):
            own = "".join(json.dumps(lines) + "\n" for chunk in distributed.shard(turn) for lines in answerer(chunk))
            answers = distributed.gather(own)
            if distributed.is_main_process():
                _append(journal, answers)
            bar.update(sum(map(len, turn)))
