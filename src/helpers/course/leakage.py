"""Keeping test sentences out of training texts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, compress

import pandas as pd

from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN
from helpers.reviews.text import normalized_words, sentence_spans, sentences

Wording = tuple[str, ...]
PHRASE = 4  # a test sentence with fewer words, such as "Great food!", is a phrase that any longer one may hold


def _quoted(texts: Iterable[str], quotations: Iterable[str]) -> Iterator[set[Wording]]:
    """For each text, the wordings of the quotations that stand somewhere inside it."""
    known = set(map(normalized_words, quotations)) - {()}
    lengths: dict[Wording, set[int]] = defaultdict(set)
    for quotation in known:
        lengths[quotation[:2]].add(len(quotation))
    for words in map(normalized_words, texts):
        runs = (words[at : at + length] for at in range(len(words)) for length in lengths.get(words[at : at + 2], ()))
        yield known.intersection(zip(words)) | known.intersection(runs)


def quotes_any(texts: Iterable[str], quotations: Iterable[str]) -> list[bool]:
    return list(map(bool, _quoted(texts, quotations)))


def beyond_a_phrase(texts: Iterable[str]) -> list[str]:
    """Those that are too long for another text to hold them by chance."""
    return [text for text in texts if len(normalized_words(text)) >= PHRASE]


def _by_wording(texts: Iterable[str]) -> dict[Wording, str]:
    """The texts and their sentences, if they have any words."""
    parts = (part for text in set(texts) for part in (text, *sentences(text)))
    return {words: part for part in parts if (words := normalized_words(part))}


def _repeating(texts: Iterable[str], known: dict[Wording, str], reviews: bool = False) -> set[str]:
    distinct = list(set(texts))
    quoting = set(compress(distinct, quotes_any(distinct, beyond_a_phrase(known.values()))))
    parts = ((text, part) for text in distinct for part in ([text, *sentences(text)] if reviews else [text]))
    return quoting | {text for text, part in parts if normalized_words(part) in known}


def without_quotations(table: pd.DataFrame, texts: Iterable[str], reviews: bool = False) -> pd.DataFrame:
    """Leave out each text that is, or holds, one of the texts or one of their sentences.

    Whole `reviews` are also left out if one of their own sentences is such a one, however short.
    """
    return table[~table["text"].isin(_repeating(table["text"], _by_wording(texts), reviews))]


def without_trained(tests: pd.DataFrame, trained: set[str]) -> pd.DataFrame:
    """The other way round, for a test set that comes after training: leave out each text that training has quoted."""
    known = _by_wording(tests["text"])
    seen = (known.keys() & _by_wording(trained)).union(*_quoted(trained, beyond_a_phrase(known.values())))
    return tests[[seen.isdisjoint(_by_wording([text])) for text in tests["text"]]]


def without_quoted_sentences(table: pd.DataFrame, texts: set[str]) -> pd.DataFrame:
    """The same for opinions in whole reviews, of which only the quoting sentences are lost, with their opinions."""
    parts = {text: [text[slice(*span)] for span in sentence_spans(text)] for text in set(table["text"])}
    quoting = _repeating(chain(*parts.values()), _by_wording(texts))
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
