"""An opinion in its context, as three vectors: of its own words, of its aspect, and of the words around them.

Opinions that stand close together share one passage, so the encoder reads few words twice.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from helpers.reviews.cleaning import clean, without_html
from helpers.reviews.text import sentence_spans
from helpers.reviews.themes.embeddings import WIDTH, token_vectors, unit

REACH, LONGEST = 25, 300  # characters: that are read on each side of an opinion, and of a passage that is shared
FADING = 40  # characters from the opinion, at which a word of the context weighs about a third
WORDS, ASPECT, AROUND = range(3)
Span = tuple[int, int]
Spans = tuple[Span | None, Span | None]  # of an opinion's words, and of its aspect


class Passage(NamedTuple):
    """A piece of a review, and where in it an opinion's words and its aspect stand."""

    text: str
    words: Span
    aspect: Span


def wording(words: str) -> str:
    """In lower case, and without emoji or the marks that set phrases apart in a file of themes."""
    letters = re.sub(r"[:;,|\"\u2600-\u2bff\ufe0f\u200d\U0001f000-\U0001ffff]", " ", without_html(words).text)
    return re.sub(r"^[\W_]+|[\s.,!?…-]+$", "", clean(letters).text)[:LONGEST]


def alone(phrase: str) -> Passage:
    """A phrase with no context, such as a user's example. It may have the form `aspect: words`."""
    aspect, colon, _ = phrase.partition(": ")
    return Passage(phrase.replace(": ", " ", 1), (len(aspect) + 1 if colon else 0, len(phrase)), (0, len(aspect)))


def _window(text: str, breaks: list[int], words: Span, aspect: Span, reach: int) -> Span:
    """The opinion with the whole words that are within reach, as far as its sentence goes."""
    first, last = min(words[0], aspect[0]), max(words[1], aspect[1])
    start = max(first - reach, breaks[bisect_right(breaks, first) - 1])
    end = min(last + reach, breaks[min(bisect_right(breaks, last - 1), len(breaks) - 1)])
    if start not in breaks:
        start = text.find(" ", start, first) + 1 or start
    return start, end if end in breaks or " " not in text[last:end] else text.rfind(" ", last, end)


def passages_of(text: str, opinions: Iterable[Spans], reach: int = REACH) -> Iterator[Passage]:
    """For the words and the aspect of each opinion in a review. One stands in for the other if that is missing."""
    breaks, spans = [0, *(end for _, end in sentence_spans(text))], []
    for words, aspect in opinions:
        words = words or aspect or (0, len(text))
        spans.append((words, aspect if aspect and abs(aspect[0] - words[0]) < LONGEST / 2 else words))
    windows, shared, runs = [_window(text, breaks, *both, reach) for both in spans], {}, list[list[int]]()
    for start, end in sorted(set(windows)):
        if not runs or start >= runs[-1][1] or end - runs[-1][0] > LONGEST:
            runs.append([start, end])
        runs[-1][1], shared[start, end] = max(runs[-1][1], end), runs[-1]
    for (words, aspect), window in zip(spans, windows, strict=True):
        start, end = shared[window]
        yield Passage(text[start:end], (words[0] - start, words[1] - start), (aspect[0] - start, aspect[1] - start))


def joined(text: str, words: Span | None, aspect: Span | None) -> Passage:
    """An opinion's aspect and words with no context. That is quicker, and many opinions then read the same."""
    first, second = (text[slice(*span)].lower() if span else "" for span in (aspect, words))
    if not (first and second):
        return Passage(only := first or second, (0, len(only)), (0, len(only)))
    return Passage(f"{first} {second}", (len(first) + 1, len(first) + 1 + len(second)), (0, len(first)))


def read_passages(passages: Iterable[Passage], encoder: str) -> np.ndarray:
    """For each, the unit vectors at `WORDS`, `ASPECT` and `AROUND`."""
    by_text: dict[str, list[tuple[int, Span, Span]]] = {}
    for number, (text, words, aspect) in enumerate(passages):
        by_text.setdefault(text, []).append((number, words, aspect))
    cleaned, groups = [clean(text) for text in by_text], list(by_text.values())
    vectors = np.zeros((sum(map(len, groups)), 3, WIDTH), np.float32)
    for at, tokens, offsets in token_vectors(encoder, [each.text.rstrip() for each in cleaned]):
        places = np.array([*cleaned[at].starts, 0])[offsets[:, 1] - 1]  # of each token's last letter, as typed
        spans = np.array([both for _, *both in groups[at]])[..., None]
        gaps = np.maximum(spans[:, :, 0] - places, places + 1 - spans[:, :, 1]).clip(min=0)
        around = np.exp(-gaps.min(1, keepdims=True) / FADING)
        weights = np.concatenate([gaps == 0, around], axis=1) * (offsets[:, 1] > 0) + 1e-3
        vectors[[number for number, *_ in groups[at]]] = unit(weights.astype(np.float32) @ tokens)
    return vectors
