"""Working through a long table a chunk at a time, in a way that survives a kill."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from helpers.progress import progress_bar, tell
from helpers.tools.requests import Line, Request

CHUNK_ROWS, CHUNK_LETTERS = 500, 40_000  # at most a few seconds of work, which is all that a kill can lose

Answerer = Callable[[Sequence[Request]], list[list[Line]]]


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


def write_answers(journal: Path, requests: Iterable[Request], count: int, start: Callable[[], Answerer]) -> None:
    """Add a line of JSON for each request that has none yet. `start` loads the model, if there is work to do."""
    if (done := _whole_rows(journal)) == count:
        return
    if done:
        tell(f"Carrying on from row {done + 1:,}.")
    answerer = start()
    with journal.open("a", encoding="ascii", newline="") as file, progress_bar("Reading", count, done) as bar:
        for chunk in in_chunks(islice(requests, done, None)):
            file.writelines(json.dumps(lines) + "\n" for lines in answerer(chunk))
            file.flush()
            os.fsync(file.fileno())
            bar.update(len(chunk))
