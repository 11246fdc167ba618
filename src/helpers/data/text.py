"""Words, sentences and mentions."""

import re
from collections import defaultdict
from collections.abc import Iterable

_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """Lower-cased words and single punctuation marks, as the recurrent models and word2vec read them."""
    return re.findall(r"\w+|[^\w\s]", text.lower())


def sentences(text: str) -> list[str]:
    """Split after closing punctuation, also where a writer left out the space."""
    return [part for part in re.split(r"(?<=[.!?])\s+|(?<=[a-z][.!?])(?=[A-Z])|\s*\n\s*", text.strip()) if part]


def mentions(text: str, aspect: str) -> list[tuple[int, int]]:
    """Where `aspect` stands in `text` as whole words, in any letter case."""
    return [match.span() for match in re.finditer(rf"(?<!\w){re.escape(aspect)}(?!\w)", text, re.IGNORECASE)]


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
