"""An opinion in its context. Opinions that stand close together share one passage, so few words are read twice."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from helpers.reviews.cleaning import clean, without_html

REACH, LONGEST = (80, 50), 400  # characters: that are read before and after an opinion, and of a passage that is shared
WORDS = 0  # of an opinion's three vectors, that of its own words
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


def _window(text: str, words: Span, aspect: Span, reach: Span) -> Span:
    """The opinion with the whole words that are within reach."""
    first, last = min(words[0], aspect[0]), max(words[1], aspect[1])
    start, end = max(0, first - reach[0]), min(last + reach[1], len(text))
    start = start and (text.find(" ", start, first) + 1 or start)
    return start, end if end == len(text) or " " not in text[last:end] else text.rfind(" ", last, end)


def passages_of(text: str, opinions: Iterable[Spans], reach: Span = REACH) -> Iterator[Passage]:
    """For the words and the aspect of each opinion in a review. One stands in for the other if that is missing."""
    spans = []
    for words, aspect in opinions:
        words = words or aspect or (0, len(text))
        spans.append((words, aspect if aspect and abs(aspect[0] - words[0]) < LONGEST / 2 else words))
    windows, shared, runs = [_window(text, *both, reach) for both in spans], {}, list[list[int]]()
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
