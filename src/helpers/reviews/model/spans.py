"""From the scores of tokens to spans of whole words. The tokens of many texts stand end to end in one array."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from helpers.reviews.cleaning import without_html
from helpers.reviews.model.network import BEGINS, INSIDE, OUTSIDE
from helpers.reviews.text import inside_word

FAINTEST = 0.02  # a span with a lower probability is not considered
SAME_WORD, NEW_WORD, NEW_LINE = range(3)  # what begins with a token. A new text is a new line
_LINE_BREAK = re.compile("[\r\n]")


class Spans(NamedTuple):
    """Each span's first token, its last, and its probability."""

    first: np.ndarray
    last: np.ndarray
    chance: np.ndarray

    def where(self, chosen: np.ndarray) -> "Spans":
        return Spans(*(column[chosen] for column in self))


def token_edges(texts: Sequence[str], text: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """What begins with each token, given the number of its text and its offsets there."""
    whole, shifts = "\n".join(texts), np.cumsum([0, *(len(each) + 1 for each in texts)])
    start, before = start + shifts[text], np.append(-1, end + shifts[text])[:-1]
    is_word = start >= before
    is_word[start == before] = [not inside_word(whole, at) for at in start[start == before].tolist()]
    breaks = []
    for shift, (shown, places, _) in zip(shifts, map(without_html, texts), strict=False):
        breaks += [shift - 1, *(shift + places[match.start()] for match in _LINE_BREAK.finditer(shown))]
    is_line = np.searchsorted(breaks, start) > np.searchsorted(breaks, before)
    return np.select([is_line, is_word], [NEW_LINE, NEW_WORD], SAME_WORD)


def tagged_spans(edges: np.ndarray, tags: np.ndarray, threshold: float) -> Spans:
    """Runs of words on one line that are more likely than `threshold` to be part of a span."""
    first, word = np.flatnonzero(edges), np.cumsum(edges != SAME_WORD) - 1
    sizes = np.bincount(word)
    inside = 1 - np.bincount(word, tags[:, OUTSIDE]) / sizes
    is_in = inside > threshold
    goes_on = is_in & np.roll(is_in, 1) & (edges[first] == NEW_WORD) & (tags[first, INSIDE] > tags[first, BEGINS])
    begins, ends = is_in & ~goes_on, is_in & ~np.roll(goes_on, -1)
    run = np.cumsum(begins)[is_in] - 1
    return Spans(first[begins], (first + sizes - 1)[ends], np.bincount(run, inside[is_in]) / np.bincount(run))


def best_spans(edges: np.ndarray, probabilities: np.ndarray) -> Spans:
    """The likeliest spans that do not overlap. Row i, column w of `probabilities` is for tokens i to i + w.

    People disagree on where an opinion ends, so its probability is spread over several wordings. Each span that loses
    to a likelier one therefore adds its probability to the winner's.
    """
    first, width = np.nonzero(probabilities > FAINTEST)
    rivals, line = Spans(first, first + width, probabilities[first, width].astype(float)), np.cumsum(edges == NEW_LINE)
    is_whole = (edges[first] != SAME_WORD) & (np.append(edges, NEW_LINE)[rivals.last + 1] != SAME_WORD)
    rivals = rivals.where(is_whole & (line[first] == line[rivals.last]))
    rivals = rivals.where(np.argsort(-rivals.chance, kind="stable"))
    winners, holders = [], [len(first)] * len(edges)  # for each token that is taken, by which span
    for number, (left, right) in enumerate(zip(rivals.first.tolist(), rivals.last.tolist(), strict=True)):
        winners.append(min(number, *holders[left : right + 1]))
        if winners[-1] == number:
            holders[left : right + 1] = [number] * (right + 1 - left)
    pooled = np.bincount(np.array(winners, int), rivals.chance, len(winners))
    spans = rivals._replace(chance=pooled).where(pooled > 0)
    return spans.where(spans.first.argsort())
