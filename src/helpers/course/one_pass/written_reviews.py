"""The project's own model-written, model-labelled reviews. An aspect is marked in its line as `[term|+]`."""

import re
from pathlib import Path

import pandas as pd

from helpers.reviews.examples import as_examples

MARK = re.compile(r"\[([^\[\]|]+)\|([-0+])\]")
LABELS = {"-": "negative", "0": "neutral", "+": "positive"}
CAREFUL_LINES = 14  # in each file of the test set; the rest are typed carelessly


def read_marked(folder: Path) -> pd.DataFrame:
    """Every text of the folder's files, one a line. Its `sentence_id` is the file's name and the line's number."""
    rows = []
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            found: list[tuple] = []
            for mark in MARK.finditer(line):
                start = len(MARK.sub(r"\1", line[: mark.start()]))
                found.append((mark[1], start, start + len(mark[1]), LABELS[mark[2]]))
            rows += [(MARK.sub(r"\1", line), *term, f"{path.stem}:{number}") for term in found or [(None,) * 4]]
    return as_examples(rows)
