"""Keeping test sentences out of training texts."""

from collections import defaultdict
from collections.abc import Iterable

import pandas as pd

from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN
from helpers.reviews.text import normalized_words, sentence_spans, sentences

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


def beyond_a_phrase(texts: Iterable[str]) -> list[str]:
    """Those that are too long for another text to hold them by chance."""
    return [text for text in texts if len(normalized_words(text)) >= PHRASE]


def _by_wording(texts: Iterable[str]) -> dict[tuple[str, ...], str]:
    return {normalized_words(part): part for text in set(texts) for part in (text, *sentences(text))}


def _quoting(texts: Iterable[str], known: dict[tuple[str, ...], str]) -> set[str]:
    distinct = list(set(texts))
    quoting = quotes_any(distinct, beyond_a_phrase(known.values()))
    return {text for text, quotes in zip(distinct, quoting, strict=True) if quotes}


def _same(texts: Iterable[str], known: dict[tuple[str, ...], str]) -> set[str]:
    return {text for text in set(texts) if (words := normalized_words(text)) and words in known}


def without_quotations(table: pd.DataFrame, texts: Iterable[str], reviews: bool = False) -> pd.DataFrame:
    """Leave out each text that is, or holds, one of the texts or one of their sentences.

    Whole `reviews` are also left out if one of their own sentences is such a one, however short.
    """
    known = _by_wording(texts)
    repeating = {text for text in set(table["text"]) if _same([text, *sentences(text) * reviews], known)}
    return table[~table["text"].isin(repeating | _quoting(table["text"], known))]


def without_quoted_sentences(table: pd.DataFrame, texts: set[str]) -> pd.DataFrame:
    """The same for opinions in whole reviews, of which only the quoting sentences are lost, with their opinions."""
    known = _by_wording(texts)
    parts = {text: [text[slice(*span)] for span in sentence_spans(text)] for text in set(table["text"])}
    every = {part for own in parts.values() for part in own}
    quoting = _same(every, known) | _quoting(every, known)
    touched = table["text"].map(lambda text: not quoting.isdisjoint(parts[text])).astype(bool)
    rows = table[touched].to_dict("index")
    for index, row in list(rows.items()):
        text, spans = row["text"], [span for span in (ASPECT_SPAN, OPINION_SPAN) if pd.notna(row[span[0]])]
        cuts = [(start, end) for start, end in sentence_spans(text) if text[start:end] in quoting]
        if not spans or any(row[first] < end and row[last] > start for start, end in cuts for first, last in spans):
            del rows[index]
        for start, end in reversed(cuts):
            row["text"] = row["text"][:start] + row["text"][end:]
            row |= {edge: row[edge] - (end - start) for span in spans if row[span[0]] >= end for edge in span}
    shortened = pd.DataFrame(list(rows.values()), list(rows), table.columns).astype(table.dtypes)
    return without_quotations(pd.concat([table[~touched], shortened]).sort_index(), texts, reviews=True)
