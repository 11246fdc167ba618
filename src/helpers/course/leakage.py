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


def _by_wording(texts: Iterable[str]) -> dict[tuple[str, ...], str]:
    return {normalized_words(part): part for text in set(texts) for part in (text, *sentences(text))}


def _quoting(texts: Iterable[str], known: dict[tuple[str, ...], str]) -> set[str]:
    distinct = list(set(texts))
    quoting = quotes_any(distinct, [part for words, part in known.items() if len(words) >= PHRASE])
    return {text for text, quotes in zip(distinct, quoting, strict=True) if quotes}


def without_quotations(table: pd.DataFrame, texts: Iterable[str]) -> pd.DataFrame:
    """Leave out each sentence that is, or holds, one of the texts or one of their sentences."""
    known = _by_wording(texts)
    same = {text for text in set(table["text"]) if normalized_words(text) in known and normalized_words(text)}
    return table[~table["text"].isin(same | _quoting(table["text"], known))]


def without_quoted_sentences(table: pd.DataFrame, texts: set[str]) -> pd.DataFrame:
    """The same for opinions in whole reviews, of which only the quoting sentences are lost, with their opinions."""
    known = _by_wording(texts)
    touched = table["text"].isin(_quoting(table["text"], known))
    quoting = _quoting(
        (text[slice(*span)] for text in set(table["text"][touched]) for span in sentence_spans(text)), known
    )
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
    return without_quotations(pd.concat([table[~touched], shortened]).sort_index(), texts)
