"""A user's labelled rows in the project's table shape, for `train` and `audit`."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import product

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN, POLARITIES
from helpers.reviews.files.columns import NOT_NAMED, listed, span_columns, span_of
from helpers.reviews.files.table import Table
from helpers.reviews.text import choose_mentions

MAX_ROWS, MAX_LABELS = 1_000_000, 100
MOST_PLACES = 100  # mentions of an aspect, and of its opinion, among which the closest two are looked for
_SHORT = {"pos": "positive", "neg": "negative", "neu": "neutral", "neut": "neutral", "ntr": "neutral"}
_NUMBERING = re.compile(r"\d|\b\w\b")  # "grade b" is no slip for "grade c"
_SIGNED = {"-1": "negative", "0": "neutral", "1": "positive", "+1": "positive"}


def spelling(label: str) -> str:
    """One spelling for `POS` and `Positive `, and for `5` and `5.0`."""
    label = re.sub(r"^([-+]?\d+)[.,]0+$", r"\1", " ".join(label.replace("−", "-").lower().split()))
    return _SHORT.get(label, label)


def normalize_labels(labels: pd.Series, signed: bool = False) -> pd.Series:
    """Labels in one spelling, with None for a blank.

    Numbers stand for polarities only if they are `signed`: if a −1 stands among them, or in a column beside them.
    """
    labels = labels.map(spelling)
    found = set(labels) - {""}
    if (signed or "-1" in found) and found <= _SIGNED.keys():
        labels = labels.replace(_SIGNED)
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
            understood = listed(sorted(set(counts) - {label}))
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


def read_examples(table: Table, text: str, aspect: str | None, **others: str | None) -> pd.DataFrame:
    """A row for each of the table's, indexed by its line. `others` name further columns to bring along, as typed.

    Without offsets, an aspect's n-th row in a text gets its n-th mention. One that is not in its text has no `start`.
    """
    if table.count > MAX_ROWS:
        raise LabError(f"{table.name} has {table.count:,} rows, and the limit for labelled rows is {MAX_ROWS:,}.")
    spans, examples = span_columns(table) if aspect else None, {}
    seen: Counter[tuple[str, str]] = Counter()
    for line, row in table.rows():
        term = row[aspect].strip() if aspect else ""
        term = "" if term in NOT_NAMED and term not in row[text] else term
        found = choose_mentions(row[text], term, span_of(row, spans)) if aspect else [(0, len(row[text]))]
        start, end = found[seen[row[text], term] % len(found)] if found else (None, None)
        seen[row[text], term] += 1
        brought = {name: row[column] for name, column in others.items() if column}
        examples[line] = {"text": row[text], "aspect": term, "start": start, "end": end, **brought}
    frame = pd.DataFrame.from_dict(examples, orient="index").astype({"start": "Int64", "end": "Int64"})
    return frame.assign(sentence_id=frame["text"].map(lambda text: " ".join(text.split())).factorize()[0].astype(str))


def place_opinions(table: Table, examples: pd.DataFrame, opinion: str) -> pd.DataFrame:
    """Add `opinion` and its span. Without offsets, the aspect and opinion that stand closest are meant."""
    aspect_spans, opinion_spans, placed = span_columns(table), span_columns(table, "opinion_"), []
    seen: Counter[tuple[str, str, str]] = Counter()
    for (_, row), example in zip(table.rows(), examples.itertuples(), strict=True):
        text, aspect, words = example.text, example.aspect, row[opinion].strip()
        words = "" if words in NOT_NAMED else words
        aspects: list = choose_mentions(text, aspect, span_of(row, aspect_spans)) or [(None, None)]
        pairs = list(
            product(aspects[:MOST_PLACES], choose_mentions(text, words, span_of(row, opinion_spans))[:MOST_PLACES])
        )
        pairs.sort(key=lambda pair: 0 if pair[0][0] is None else abs(sum(pair[0]) - sum(pair[1])))
        own, its = (
            pairs[seen[text, aspect, words] % len(pairs)] if pairs else ((example.start, example.end), (None, None))
        )
        seen[text, aspect, words] += 1
        placed.append((words, *own, *its))
    spans = ASPECT_SPAN + OPINION_SPAN
    found = pd.DataFrame(placed, examples.index, ["opinion", *spans]).astype(dict.fromkeys(spans, "Int64"))
    return examples.assign(**found)


def with_contrast(examples: pd.DataFrame) -> pd.DataFrame:
    """A text is contrastive if two of its aspects have different labels. One aspect labelled twice is not enough."""
    mention = examples["aspect"].str.casefold() + examples["start"].astype(str).fillna("")
    kinds = examples.assign(mention=mention).groupby("sentence_id")[["label", "mention"]].transform("nunique")
    return examples.assign(contrastive=(kinds > 1).all(axis=1))
