"""From the scores of a text's tokens to spans of whole words. A span here is its first and its last token."""

from typing import NamedTuple

import numpy as np

from helpers.reviews.cleaning import without_html
from helpers.reviews.model.network import BEGINS, INSIDE, OUTSIDE
from helpers.reviews.text import inside_word

FAINTEST = 0.02  # a span with a lower probability is not considered


class Span(NamedTuple):
    first: int
    last: int
    chance: float


class Words(NamedTuple):
    """For each word of a text: its first and last token, and the number of its line."""

    first: np.ndarray
    last: np.ndarray
    line: np.ndarray


def words_of(text: str, starts: list[int], ends: list[int]) -> Words:
    first, lines, line = [], [], 0
    for index, start in enumerate(starts):
        before = ends[index - 1] if index else -1
        if start > before or (start == before and not inside_word(text, start)):
            gap = text[before:start] if index else ""
            gap = gap if gap.isspace() or not gap else without_html(gap).text
            line += "\n" in gap or "\r" in gap
            first.append(index)
            lines.append(line)
    return Words(
        np.array(first, dtype=int), np.array([*first[1:], len(starts)][: len(first)], dtype=int) - 1, np.array(lines)
    )


def tagged_spans(words: Words, tags: np.ndarray, threshold: float) -> list[Span]:
    """Runs of words on one line that are more likely than `threshold` to be part of a span."""
    if not len(words.first):
        return []
    inside = 1 - np.add.reduceat(tags[:, OUTSIDE], words.first) / (words.last - words.first + 1)
    runs: list[list[int]] = []
    for word in np.flatnonzero(inside > threshold).tolist():
        own = tags[words.first[word]]
        if runs and runs[-1][-1] == word - 1 and words.line[word] == words.line[word - 1] and own[INSIDE] > own[BEGINS]:
            runs[-1].append(word)
        else:
            runs.append([word])
    return [Span(int(words.first[run[0]]), int(words.last[run[-1]]), float(inside[run].mean())) for run in runs]


def best_spans(words: Words, probabilities: np.ndarray) -> list[Span]:
    """The likeliest spans that do not overlap. Row i, column w of `probabilities` is for tokens i to i + w.

    People disagree on where an opinion ends, so its probability is spread over several wordings. Each span that loses
    to a likelier one therefore adds its probability to the winner's.
    """
    line_of_first, line_of_last = (dict(zip(edge.tolist(), words.line.tolist(), strict=True)) for edge in words[:2])
    firsts, widths = np.nonzero(probabilities > FAINTEST)
    found = zip(probabilities[firsts, widths].tolist(), firsts.tolist(), (firsts + widths).tolist(), strict=True)
    spans: list[Span] = []
    winners: dict[int, int] = {}  # for each token that is taken, by which span
    for chance, first, last in sorted(found, reverse=True):
        if line_of_first.get(first, -1) != line_of_last.get(last):
            continue
        if rivals := [winners[token] for token in range(first, last + 1) if token in winners]:
            spans[min(rivals)] = spans[min(rivals)]._replace(chance=spans[min(rivals)].chance + chance)
        else:
            winners |= dict.fromkeys(range(first, last + 1), len(spans))
            spans.append(Span(first, last, chance))
    return sorted(spans)
