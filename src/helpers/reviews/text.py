"""Sentences, the mentions of an aspect, and comparing texts by their words."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

from helpers.reviews.cleaning import without_html

_WORD = re.compile(r"[^\W_]+")
# Not a library's splitter: they expect edited prose, and read on past "It was not for me." or before a small letter.
_BREAK = re.compile(
    r"(?<!\b(?:Mr|Ms|Dr|St|vs))(?<!\b(?:Mrs|[A-Z]\.[A-Z]|e\.g|i\.e))(?<!\bincl)(?<!\bapprox)(?!(?<=\b[Nn]o)\. \d)"
    r"""[.!?…]["'”’)]?\s+|(?<=[a-z]{2})[.!?](?=[A-Z][a-z ])|[。！？]\s*"""
    r"|(?:\r\n|\r|\n)(?![a-z\n])\s*|\n\s+"  # a new line, unless it only wraps
)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Spans that cover the text, one for each sentence or line of a list."""
    return list(pairwise(sorted({0, len(text), *(match.end() for match in _BREAK.finditer(text))})))


def sentences(text: str) -> list[str]:
    return [sentence for start, end in sentence_spans(text) if (sentence := text[start:end].strip())]


@cache
def in_word(letter: str) -> bool:
    """Whether it is part of a word in a script that sets words apart. Chinese, Japanese and Thai do not."""
    spaced = unicodedata.east_asian_width(letter) != "W" and not "\u0e00" <= letter <= "\u0eff"
    return spaced and unicodedata.category(letter)[0] in "LNM" and letter != "\ufe0f"  # that one ends an emoji


def inside_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and in_word(text[at - 1]) and in_word(text[at])


@lru_cache(maxsize=1024)
def _pattern(aspect: str) -> re.Pattern[str]:
    """In any letter case and spacing, with any apostrophe, and with accents stored either way."""
    forms = dict.fromkeys([aspect, *(unicodedata.normalize(form, aspect) for form in ("NFC", "NFD"))])
    either = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms)
    either = re.sub("(?i)ß|ss", "(?:ß|ss)", re.sub("['‘’´]", "['‘’´]", either))  # in capitals, ß is SS
    return re.compile(either, re.IGNORECASE)


def mentions(text: str, aspect: str) -> list[tuple[int, int]]:
    """Where `aspect` stands in `text` as whole words. HTML in either counts as what a browser would show."""
    (shown, starts, ends), aspect = without_html(text), without_html(aspect).text
    spans = [match.span() for match in _pattern(aspect).finditer(shown)] if aspect.strip() else []
    whole = (span for span in spans if not any(inside_word(shown, edge) for edge in span))
    return [(starts[start], ends[end - 1]) for start, end in whole]


def plurals(noun: str) -> list[str]:
    """The regular English ones."""
    if re.search("[^aeiou]y$", noun, re.IGNORECASE):
        return [f"{noun[:-1]}ies"]
    return [f"{noun}s", *[f"{noun}es"] * noun.lower().endswith(("s", "x", "o", "ch", "sh"))]


def choose_mentions(text: str, aspect: str, span: tuple[int, int] | None) -> list[tuple[int, int]]:
    """All mentions or, given offsets, the one that they select, else the one nearest to them."""
    if span is None:
        return mentions(text, aspect)
    asked, selected = without_html(aspect).text, without_html(text[slice(*span)]).text
    if asked.strip() and span[1] <= len(text) and (asked == selected or _pattern(asked).fullmatch(selected)):
        return [span]
    return sorted(mentions(text, aspect), key=lambda other: abs(other[0] - span[0]))[:1]


def normalized_words(text: str) -> tuple[str, ...]:
    """What is left of a text without case and punctuation: two texts with one wording count as the same."""
    return tuple(_WORD.findall(text.casefold()))
