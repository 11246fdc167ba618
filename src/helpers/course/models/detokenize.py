"""Putting the spaces of a tokenised corpus back as people type them."""

import re
from collections.abc import Sequence

_CLOSES = re.compile(r"[.,!?;:%)\]]|(?i:'(s|t|m|d|re|ve|ll)|n't)$|''$|[-/_]\w")
_OPENS = re.compile(r"([(\[$#]|``)$")
_ENDINGS = {"s", "t", "m", "d", "re", "ve", "ll"}


def _joins(words: Sequence[str], at: int) -> bool:
    """Whether the word at `at` is a hyphen, slash or apostrophe inside a longer word."""
    if not 0 < at < len(words) - 1 or not (words[at - 1][-1].isalnum() and words[at + 1][0].isalnum()):
        return False
    return words[at] in ("-", "/", "_") or (words[at] == "'" and words[at + 1].lower() in _ENDINGS)


def detokenize(words: Sequence[str]) -> tuple[str, list[tuple[int, int]]]:
    """The text, and the span of each word in it."""
    text, spans, attached, in_quotes = "", [], True, False
    for at, word in enumerate(words):
        joins = _joins(words, at)
        if not (attached or joins or _CLOSES.match(word) or (word == '"' and in_quotes)):
            text += " "
        spans.append((len(text), len(text) + len(word)))
        text += word
        attached = joins or bool(_OPENS.match(word)) or (word == '"' and not in_quotes)
        in_quotes ^= word.count('"') % 2 == 1
    return text, spans
