"""Words, sentences and mentions."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """Lower-cased words and single punctuation marks, as the recurrent models and word2vec read them."""
    return re.findall(r"\w+|[^\w\s]", text.lower())


def sentences(text: str) -> list[str]:
    """Split after closing punctuation, also where a writer left out the space."""
    return [part for part in re.split(r"(?<=[.!?])\s+|(?<=[a-z][.!?])(?=[A-Z])|\s*\n\s*", text.strip()) if part]


def in_word(letter: str) -> bool:
    """Whether it is part of a word in a script that sets words apart. Chinese, Japanese and Thai do not."""
    spaced = unicodedata.east_asian_width(letter) != "W" and not "\u0e00" <= letter <= "\u0eff"
    return spaced and unicodedata.category(letter)[0] in "LNM" and letter != "\ufe0f"  # that one ends an emoji


def inside_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and in_word(text[at - 1]) and in_word(text[at])


def _pattern(aspect: str) -> re.Pattern[str]:
    """In any letter case and spacing, with either apostrophe, and with accents stored either way."""
    forms = dict.fromkeys([aspect, *(unicodedata.normalize(form, aspect) for form in ("NFC", "NFD"))])
    either = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms)
    return re.compile(re.sub("['’]", "['’]", either), re.IGNORECASE)


def mentions(text: str, aspect: str) -> list[tuple[int, int]]:
    """Where `aspect` stands in `text` as whole words."""
    spans = [match.span() for match in _pattern(aspect).finditer(text)] if aspect.strip() else []
    return [span for span in spans if not any(inside_word(text, edge) for edge in span)]


def plurals(noun: str) -> list[str]:
    """The regular English ones."""
    if re.search("[^aeiou]y$", noun, re.IGNORECASE):
        return [f"{noun[:-1]}ies"]
    return [f"{noun}s", *[f"{noun}es"] * noun.lower().endswith(("s", "x", "o", "ch", "sh"))]


def choose_mentions(text: str, aspect: str, span: tuple[int, int] | None) -> list[tuple[int, int]]:
    """All mentions or, given offsets, the one that they select, else the one nearest to them."""
    if span is None:
        return mentions(text, aspect)
    if aspect.strip() and span[1] <= len(text) and _pattern(aspect).fullmatch(text[slice(*span)]):
        return [span]
    return sorted(mentions(text, aspect), key=lambda other: abs(other[0] - span[0]))[:1]


def wording(text: str) -> tuple[str, ...]:
    """What is left of a text without case and punctuation: two texts with one wording count as the same."""
    return tuple(_WORD.findall(text.casefold()))


def quotes_any(texts: Iterable[str], quotations: Iterable[str]) -> list[bool]:
    """For each text, whether the wording of any of the quotations stands somewhere inside it."""
    known = set(map(wording, quotations)) - {()}
    lengths: dict[tuple[str, ...], set[int]] = defaultdict(set)
    for quotation in known:
        lengths[quotation[:2]].add(len(quotation))

    def quotes(text: tuple[str, ...]) -> bool:
        return any((word,) in known for word in text) or any(
            text[at : at + length] in known for at in range(len(text)) for length in lengths.get(text[at : at + 2], ())
        )

    return [quotes(wording(text)) for text in texts]
