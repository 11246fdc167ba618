"""Keeping test sentences out of training texts."""

from collections import defaultdict
from collections.abc import Iterable

import pandas as pd

from helpers.reviews.text import normalized_words, sentences

PHRASE = 4  # a test sentence with fewer words, such as "Great food!", is a phrase that any longer one may hold


def quotes_any(texts: Iterable[str], quotations: Iterable[str]) -> list[bool]:
    """For each text, whether the wording of any of the quotations stands somewhere inside it."""
    known = set(map(normalized_words, quotations)) - {()}
    lengths: dict[tuple[str, ...], set[int]] = defaultdict(set)
    for quotation in known:
        lengths[quotation[:2]].add(len(quotation))

    def quotes(text: tuple[str, ...]) -> bool:
        return any((word,) in known for word in text) or any(
            text[at : at + length] in known for at in range(len(text)) for length in lengths.get(text[at : at + 2], ())
        )

    return [quotes(normalized_words(text)) for text in texts]


def without_quotations(table: pd.DataFrame, texts: Iterable[str]) -> pd.DataFrame:
    """Leave out each sentence that is, or holds, one of the texts or one of their sentences."""
    known = {normalized_words(part): part for text in set(texts) for part in (text, *sentences(text))}
    quoting = quotes_any(table["text"], [part for words, part in known.items() if len(words) >= PHRASE])
    same = [normalized_words(text) in known for text in table["text"]]
    return table[[not (a or b) for a, b in zip(quoting, same, strict=True)]]
