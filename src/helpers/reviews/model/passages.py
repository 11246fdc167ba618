"""The stretches of a review that a model reads one at a time."""

import re

from helpers.reviews.text import sentence_spans

_REFERS_BACK = re.compile(r"(it|its|they|he|she)\b", re.IGNORECASE)
_HEADING, _BULLET = re.compile(r"[^\r\n]*:[ \t]*[\r\n]"), re.compile(r"[-+*•]|\d+[.)]")
JOINED_UP_TO = 240  # characters


def _leans_on(earlier: str, later: str) -> bool:
    """As in "Breakfast? Don't bother.", "I had the soup. It was cold.", and the points of a list under "Cons:"."""
    if _HEADING.match(later):
        return False
    if earlier.rstrip().endswith(("?", ":")) or (_HEADING.match(earlier) and _BULLET.match(later)):
        return True
    return len(later.split()) <= 2 or bool(_REFERS_BACK.match(later))


def passages(text: str) -> list[tuple[int, int]]:
    """Spans that cover the text: its sentences, with one that leans on the one before joined to it."""
    spans: list[tuple[int, int]] = []
    for start, end in sentence_spans(text):
        if spans and end - spans[-1][0] <= JOINED_UP_TO and _leans_on(text[slice(*spans[-1])], text[start:end]):
            spans[-1] = spans[-1][0], end
        else:
            spans.append((start, end))
    return spans
