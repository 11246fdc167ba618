"""How well found opinions match labelled ones. An opinion is an aspect's span, the span of its words, and a polarity.

Each measure turns both sides into items and pairs them off. The result has a row for each item, whose `label` and
`prediction` say "yes" if that side has it, so that one F1 serves all the measures.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from operator import eq
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from helpers.evaluation.intervals import paired_gap, resampled

Span = tuple[int, int] | None
_SENTENCE_END = re.compile(r"[.!?] ")


class Triplet(NamedTuple):
    aspect: Span
    words: Span
    polarity: str


def _triplet(text: str, opinion: Triplet) -> Triplet | None:
    return opinion if opinion.words else None


def _aspect(text: str, opinion: Triplet) -> tuple | None:
    return (opinion.aspect, opinion.polarity) if opinion.aspect else None


def _sentence(polarity: str, text: str, opinion: Triplet) -> tuple | None:
    """The number of the sentence in which the opinion starts or, if it has no words, its aspect."""
    if opinion.polarity != polarity:
        return None
    start = (opinion.words or opinion.aspect or (0, 0))[0]
    return (bisect_right([match.end() for match in _SENTENCE_END.finditer(text)], start),)


def _touch(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1] if one and other else one == other


def _overlap(one: Triplet, other: Triplet) -> bool:
    return one.polarity == other.polarity and _touch(one.aspect, other.aspect) and _touch(one.words, other.words)


def _same_point(one: Triplet, other: Triplet) -> bool:
    """Like `_overlap`, but where one side marks no words for an opinion, the aspect alone decides."""
    if one.words and other.words:
        return _overlap(one, other)
    return one.polarity == other.polarity and _touch(one.aspect, other.aspect)


# For each measure: the item that an opinion gives, if any, and when two items count as the same.
MEASURES: dict[str, tuple[Callable[[str, Triplet], Any], Callable[[Any, Any], bool]]] = {
    "triplet": (_triplet, eq),
    "overlapping triplet": (_triplet, _overlap),
    "aspect": (_aspect, eq),
    "complaint": (partial(_sentence, "negative"), eq),
    "praise": (partial(_sentence, "positive"), eq),
}


def _opinions(table: pd.DataFrame, polarity: str) -> Iterator[tuple[str, str, Triplet]]:
    spans = table.reindex(columns=["start", "end", "opinion_start", "opinion_end"]).fillna(-1).to_numpy(dtype=int)
    for name, text, label, span in zip(
        table["sentence_id"], table["text"], table[polarity], spans.tolist(), strict=True
    ):
        if pd.notna(label):
            aspect, words = ((start, end) if start >= 0 else None for start, end in (span[:2], span[2:]))
            yield name, text, Triplet(aspect, words, label)


def match(labelled: pd.DataFrame, found: pd.DataFrame, measure: str) -> pd.DataFrame:
    """Pair off the items of each text. Each is used once, so an opinion that is found twice is half wrong."""
    item_of, same = MEASURES[measure]
    texts: dict[str, tuple[dict, dict]] = defaultdict(lambda: ({}, {}))
    for side, opinions in enumerate([_opinions(labelled, "label"), _opinions(found, "prediction")]):
        for name, text, opinion in opinions:
            if item := item_of(text, opinion):
                texts[name][side][item] = None
    rows = []
    for name, (unmatched, predicted) in texts.items():
        for item in predicted:
            partner = next((other for other in unmatched if same(item, other)), None)
            unmatched.pop(partner, None)
            rows.append((name, "yes" if partner else "no", "yes"))
        rows += [(name, "yes", "no")] * len(unmatched)
    return pd.DataFrame(rows, columns=["sentence_id", "label", "prediction"])


def is_right(labelled: pd.DataFrame, found: pd.DataFrame) -> np.ndarray:
    """For each found opinion, whether a labelled one has its polarity, and overlaps it in aspect and in words."""
    known = defaultdict(list)
    for name, _, opinion in _opinions(labelled, "label"):
        known[name].append(opinion)
    right = [any(_same_point(own, other) for other in known[name]) for name, _, own in _opinions(found, "prediction")]
    return np.array(right, dtype=bool)


def _counts(matched: pd.DataFrame) -> pd.DataFrame:
    """For each text: the items on both sides, the found ones and the labelled ones."""
    labelled, found = matched["label"] == "yes", matched["prediction"] == "yes"
    sides = pd.DataFrame({"both": labelled & found, "found": found, "labelled": labelled}, dtype=float)
    return sides.groupby(matched["sentence_id"]).sum()


def _f1(counts: np.ndarray) -> np.ndarray:
    return 200 * counts[..., 0] / np.maximum(counts[..., 1] + counts[..., 2], 1)


def f1_value(matched: pd.DataFrame) -> float:
    return float(_f1(_counts(matched).to_numpy().sum(0)))


def f1(matched: pd.DataFrame) -> dict[str, Any]:
    """In percent, with an interval from resampling whole texts, and with `precision` and `recall`."""
    counts = _counts(matched).to_numpy() if len(matched) else np.zeros((1, 3))
    both, found, labelled = counts.sum(0)
    return resampled(counts, _f1) | {"precision": 100 * both / max(found, 1), "recall": 100 * both / max(labelled, 1)}


def f1_difference(ours: pd.DataFrame, theirs: pd.DataFrame) -> dict[str, Any]:
    """`ours` minus `theirs` on the same texts, from one run of each."""
    first, second = _counts(ours).align(_counts(theirs), fill_value=0)
    return paired_gap(first.to_numpy()[:, None], second.to_numpy()[:, None], _f1)
