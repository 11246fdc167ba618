"""Why people complain: a theme's commonest reasons, each with one customer's own sentence."""

from collections.abc import Iterable

import pandas as pd

from helpers.reviews.cleaning import without_html
from helpers.reviews.masking import masked
from helpers.reviews.text import sentence_spans

FEWEST, MOST = 3, 5  # reasons to show. Those past the fewest need two reviews
CANDIDATES = 5  # the most typical opinions of a reason, among which a readable sentence is sought
SHORTEST, LONGEST = 30, 160  # letters, of a sentence that reads well as a quotation


def count_reasons(opinions: pd.DataFrame) -> pd.Series:
    counts = opinions.groupby("reason")["row"].nunique().rename("reviews")
    return counts.sort_values(ascending=False, kind="stable")


def _sentence(text: str, start: int, end: int) -> str:
    """The sentence that holds a span. A long one is cut between words, to the part around that span."""
    first, last = next(span for span in sentence_spans(text) if span[1] > start)
    last, room = max(last, end), max(0, LONGEST - (end - start)) // 2
    before = after = ""
    if last - first > LONGEST and start - room > first:
        first, before = text.find(" ", start - room, start) + 1 or start - room, "…"
    if last - first > LONGEST and end + room < last:
        last, after = space if (space := text.rfind(" ", end, end + room)) > 0 else end + room, "…"
    return before + " ".join(without_html(text, first, last).text.split()) + after


def typical_sentences(opinions: pd.DataFrame, texts: Iterable[tuple[int, str]]) -> pd.Series:
    """The masked sentences of each reason's most typical lines, the best first. A whole sentence is the better."""
    ranked = opinions.dropna(subset="reason").sort_values("typical", ascending=False, kind="stable")
    ranked = ranked.groupby(["topic", "prediction", "request", "reason"]).head(CANDIDATES)
    rows = set(ranked["row"])
    shown = {row: masked(text) for row, text in texts if row in rows}
    spans = zip(
        ranked["row"], *(ranked[f"opinion_{edge}"].fillna(ranked[edge]) for edge in ("start", "end")), strict=True
    )
    sentences = pd.Series([_sentence(shown[row], start, end) for row, start, end in spans], ranked.index, object)
    return sentences.sort_values(key=lambda all_: all_.map(_is_awkward), kind="stable")


def _is_awkward(sentence: str) -> bool:
    return len(sentence) < SHORTEST or "…" in (sentence[0], sentence[-1])


def commonest_reasons(
    opinions: pd.DataFrame, sentences: pd.Series, fewest: int = FEWEST, most: int = MOST
) -> pd.DataFrame:
    """Of one theme's opinions. `sentences` are those that `typical_sentences` chose."""
    counts, own = count_reasons(opinions).head(most), sentences[sentences.index.isin(opinions.index)]
    counts = counts.head(max(fewest, (counts > 1).sum()))
    return counts.to_frame().assign(sentence=own.groupby(opinions["reason"]).first())
