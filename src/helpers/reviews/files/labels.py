"""A user's labelled rows in the project's table shape, for `train` and `audit`."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import product

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN, POLARITIES
from helpers.reviews.files.columns import NOT_NAMED, quoted, span_columns, span_of
from helpers.reviews.files.table import Table
from helpers.reviews.text import choose_mentions

MAX_ROWS, MAX_LABELS = 1_000_000, 100
MOST_PLACES = 100  # mentions of an aspect, and of its opinion, among which the closest two are looked for
SPANS, NOWHERE = ASPECT_SPAN + OPINION_SPAN, (None, None)
_SHORT = {"pos": "positive", "neg": "negative", "neu": "neutral", "neut": "neutral", "ntr": "neutral"}
_NUMBERING = re.compile(r"\d|\b\w\b")  # "grade b" is no slip for "grade c"
_SIGNED = {"-1": "negative", "0": "neutral", "1": "positive", "+1": "positive"}


def _spelling(label: str) -> str:
    """One spelling for `POS` and `Positive `, and for `5` and `5.0`."""
    label = re.sub(r"^([-+]?\d+)[.,]0+$", r"\1", " ".join(label.replace("−", "-").lower().split()))
    return _SHORT.get(label, label)


def normalize_labels(labels: pd.DataFrame) -> pd.DataFrame:
    """Labels in one spelling, with None for a blank. Numbers stand for polarities only if some column has a −1."""
    labels = labels.map(_spelling)
    signed = [column for column in labels if set(labels[column]) <= {"", *_SIGNED}]
    if labels.eq("-1").any(axis=None):
        labels[signed] = labels[signed].replace(_SIGNED)
    return labels.mask(labels == "")


def refuse_typos(table: Table, labels: pd.Series, others: Sequence[str] = ()) -> None:
    """A rare label that is nearly a common one, or nearly a polarity in use, is a typing slip and not a class."""
    counts = Counter([*labels.dropna(), *others])
    if len(counts) > MAX_LABELS:
        raise LabError(f"{table.name} has {len(counts):,} different labels; the limit is {MAX_LABELS}. Check --label.")
    rare = max(2, 0.01 * len(labels))
    for line, label in labels.dropna().drop_duplicates().items():
        common = {
            other for other, count in counts.items() if other in POLARITIES or counts[label] <= min(rare, count / 3)
        }
        common |= set(POLARITIES) if counts[label] <= rare and common & set(POLARITIES) else set()
        meant = [
            other
            for other in sorted(common)
            if _NUMBERING.sub("", other) != _NUMBERING.sub("", label) and abs(len(other) - len(label)) <= 1
        ]
        if label not in POLARITIES and (near := get_close_matches(label, meant, 1, 0.84)):
            understood = quoted(sorted(set(counts) - {label}))
            raise LabError(
                f"The label {label!r} in {table.place(line)} looks like a slip for {near[0]!r}. Mend it. "
                f"The labels that were understood: {understood}."
            )


def leave_out(table: Table, examples: pd.DataFrame, reasons: dict[str, pd.Series]) -> tuple[pd.DataFrame, list[str]]:
    """The rows that no reason marks, and notices of the others. A row counts under the first reason that marks it."""
    notices = []
    for reason, marked in reasons.items():
        if len(lines := examples.index[marked[examples.index]]):
            first, s = ", ".join(map(str, lines[:5])) + ", …" * (len(lines) > 5), "s" * (len(lines) > 1)
            notices.append(f"Left out {len(lines):,} row{s} {reason} ({table.source.unit}{s} {first}).")
            examples = examples.drop(lines)
    return examples, notices


def _places(row: dict[str, str], text: str, column: str | None, spans: tuple[str, str] | None) -> tuple[str, list]:
    """A column's words, and the places in the text that they may mean."""
    words = row[column].strip() if column else ""
    words = "" if words in NOT_NAMED and words not in row[text] else words
    return words, choose_mentions(row[text], words, span_of(row, spans)) if words else []


def read_examples(
    table: Table, text: str, aspect: str | None, opinion: str | None = None, **others: str | None
) -> pd.DataFrame:
    """A row for each of the table's, indexed by its line. `others` name further columns to bring along, as typed.

    Without offsets, an aspect's n-th row in a text gets its n-th mention, and the aspect and opinion that stand closest
    are meant. Words that are not in their text have no span.
    """
    if table.count > MAX_ROWS:
        raise LabError(f"{table.name} has {table.count:,} rows, and the limit for labelled rows is {MAX_ROWS:,}.")
    aspect_spans, opinion_spans, examples = span_columns(table), span_columns(table, "opinion_"), {}
    seen: Counter[tuple[str, str, str]] = Counter()
    for line, row in table.rows():
        term, aspects = _places(row, text, aspect, aspect_spans)
        words, opinions = _places(row, text, opinion, opinion_spans)
        pairs = [*product(aspects[:MOST_PLACES], opinions[:MOST_PLACES])]
        pairs.sort(key=lambda pair: abs(sum(pair[0]) - sum(pair[1])))
        pairs = pairs or [*product(aspects or [NOWHERE], opinions or [NOWHERE])]
        own, its = pairs[seen[row[text], term, words] % len(pairs)]
        seen[row[text], term, words] += 1
        example = {"text": row[text], "aspect": term, "opinion": words, **dict(zip(SPANS, own + its, strict=True))}
        examples[line] = example | {name: row[column] for name, column in others.items() if column}
    frame = pd.DataFrame.from_dict(examples, orient="index").astype(dict.fromkeys(SPANS, "Int64"))
    return frame.assign(sentence_id=frame["text"].map(lambda text: " ".join(text.split())).factorize()[0].astype(str))


def with_contrast(examples: pd.DataFrame) -> pd.DataFrame:
    """A text is contrastive if two of its aspects have different labels. One aspect labelled twice is not enough."""
    mention = examples["aspect"].str.casefold() + examples["start"].astype(str).fillna("")
    kinds = examples.assign(mention=mention).groupby("sentence_id")[["label", "mention"]].transform("nunique")
    return examples.assign(contrastive=(kinds > 1).all(axis=1))
