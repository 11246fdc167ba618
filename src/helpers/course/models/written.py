"""The project's own model-written, model-labelled reviews. `data/written/README.md` explains their marks."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd

from helpers.course.models.corpora import Labelled, as_table, lines_of
from helpers.paths import WRITTEN
from helpers.reviews.examples import as_examples

MARK = re.compile(r"\[([^\[\]|]+)\|([-0+])\]")
OPINION_MARK = re.compile(r"\[([^\[\]{}|]+)\|(\d)\]|\{([^\[\]{}|]+)\|([-0+])(\d*)\}")
LABELS = {"-": "negative", "0": "neutral", "+": "positive"}
CAREFUL_LINES = 14  # in each file of the test set; the rest are typed carelessly


def read_marked(folder: Path) -> pd.DataFrame:
    """Texts whose aspects are marked as `[term|+]`. A `sentence_id` is the file's name and the line's number."""
    rows = []
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            found: list[tuple] = []
            for mark in MARK.finditer(line):
                start = len(MARK.sub(r"\1", line[: mark.start()]))
                found.append((mark[1], start, start + len(mark[1]), LABELS[mark[2]]))
            rows += [(MARK.sub(r"\1", line), *term, f"{path.stem}:{number}") for term in found or [(None,) * 4]]
    return as_examples(rows)


def _marked_opinions(lines: Iterable[str]) -> Iterator[Labelled]:
    """As in `The [lid|1] is {sturdy|+1}`. The digits after a polarity point to the opinion's aspects."""
    for line in lines:
        text, done, aspects, opinions = "", 0, {}, []
        for mark in OPINION_MARK.finditer(line):
            text, done, words = text + line[done : mark.start()], mark.end(), mark[1] or mark[3]
            span, text = (len(text), len(text) + len(words)), text + words
            if mark[1]:
                aspects[mark[2]] = span
            else:
                opinions.append((span, LABELS[mark[4]], mark[5]))
        triplets: list = []
        for span, label, digits in opinions:
            triplets += [(aspects[digit], span, label) for digit in digits] or [(None, span, label)]
        yield text + line[done:], triplets


def parse_marked(lines: Iterable[str], name: str = "text") -> pd.DataFrame:
    return as_table(_marked_opinions(lines), name, name)


def load_written(folder: Path) -> pd.DataFrame:
    """Texts whose whole opinions are marked."""
    tables = [parse_marked(lines_of(path), path.stem) for path in sorted(folder.glob("*.txt"))]
    return pd.concat(tables, ignore_index=True)


def wording_tests() -> dict[str, pd.DataFrame]:
    """Sarcasm, comparisons and wishes. Each text has one label, and no span."""
    table = pd.read_csv(WRITTEN / "wording.csv").rename(columns={"review": "text", "expected": "label"})
    return {str(kind): rows.assign(sentence_id=rows.index.astype(str)) for kind, rows in table.groupby("kind")}
