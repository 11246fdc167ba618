"""Giving each opinion its theme and its reason.

A table of themes is drawn up first, and each opinion is then placed by that table alone. So the table that a run
writes gives the same themes when it is read back, and an edit to it does what it seems to.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, compress, groupby
from typing import Any
from zlib import crc32

import numpy as np
import pandas as pd

from helpers.reviews.polarity import COMPLAINT, polarity_of
from helpers.reviews.themes.context import Passage, Span, Spans, joined, passages_of, wording
from helpers.reviews.themes.definitions import NO_REASON, OTHER, SubTheme
from helpers.reviews.themes.discovery import draw_up
from helpers.reviews.themes.kinds import encoder_for
from helpers.reviews.themes.matching import Examples
from helpers.reviews.themes.reading import Reader
from helpers.reviews.themes.reason_groups import find_reasons, give_reasons

AT_ONCE = 10_000  # opinions whose vectors are in memory. The table and the reasons come from the first so many
MANY, SHORT_REACH = 25_000, (15, 5)  # opinions from which less context is read, and the characters that still are
CLAUSE = 45  # letters, within which an aspect and its opinion are quoted with the words between them
COLUMNS = ["topic", "sub_theme", "reason", "typical"]


def _span(start: Any, end: Any) -> Span | None:
    return None if pd.isna(start) else (int(start), int(end))


def _quick_passages(text: str, spans: list[Spans], polarities: list[str]) -> Iterator[Passage]:
    """Context takes most of the time, so in a large file only complaints get any."""
    complaints = passages_of(text, compress(spans, (each == COMPLAINT for each in polarities)), SHORT_REACH)
    for both, polarity in zip(spans, polarities, strict=True):
        yield next(complaints) if polarity == COMPLAINT else joined(text, *both)


def _described(lines: pd.DataFrame, texts: Iterable[tuple[int, str]]) -> Iterator[dict[str, Any]]:
    """Each opinion with its passage, and with the wordings by which an example or a name may quote it."""
    plain, polarity = cache(wording), cache(lambda label: polarity_of(label) or label)
    unread, is_large = iter(texts), lines["counted"].sum() > MANY
    for row, group in groupby(lines.fillna({"aspect": "", "opinion": ""}).itertuples(), lambda line: line.row):
        own: list[Any] = list(group)
        text = next(text for number, text in unread if number == row)
        spans = [(_span(line.opinion_start, line.opinion_end), _span(line.start, line.end)) for line in own]
        order, polarities = crc32(text.encode(errors="replace")), [polarity(line.prediction) for line in own]
        passages = _quick_passages(text, spans, polarities) if is_large else passages_of(text, spans)
        for line, passage in zip(own, passages, strict=True):
            aspect, words, ends = plain(line.aspect), plain(line.opinion), [*passage.words, *passage.aspect]
            phrase = ": ".join(filter(None, [aspect, words]))
            clause = plain(passage.text[min(ends) : max(ends)]) if max(ends) - min(ends) <= CLAUSE else words
            yield {
                **{"row": row, "order": order, "polarity": polarity(line.prediction), "passage": passage},
                **{"aspect": aspect, "words": words, "phrase": phrase, "clause": clause or words},
            }


def _parts(opinions: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Whole reviews, in an order that only their texts decide. Copies come last, so they change nothing."""
    ordered = opinions.assign(copy=~opinions["counted"]).sort_values(["copy", "order", "row"], kind="stable")
    first = pd.Series(np.arange(len(ordered)), ordered.index).groupby(ordered["row"]).transform("min")
    return (part for _, part in ordered.groupby([ordered["copy"], first // AT_ONCE]))


def assign_themes(
    lines: pd.DataFrame, texts: Iterable[tuple[int, str]], given: list[SubTheme] | None
) -> tuple[pd.DataFrame, list[SubTheme]]:
    """Each opinion's `topic`, `sub_theme` and `reason` with how `typical` it is of that, and the table of themes.

    `lines` are opinions in the order of their `row`, and `counted` is false for one whose review is a copy. `texts` has
    each row's number and text.
    """
    opinions = pd.DataFrame(_described(lines, texts), lines.index, dtype=object).astype({"row": int})
    opinions = opinions.join(lines["counted"])
    read = Reader(encoder_for(lines.loc[lines["counted"], "language"].tolist()))
    readings = map(read, _parts(opinions))
    sample = next(readings)
    rows = given or draw_up(sample)
    examples, general = Examples(rows, opinions, sample, read), next((row.theme for row in rows if row.general), OTHER)
    places = [(row.theme, NO_REASON if row.general else row.sub_theme) for row in rows]
    names, found = np.array([*places, (general, NO_REASON), (OTHER, "")], object), []
    for reading in chain([sample], readings):
        topics = pd.DataFrame(names[examples.place(reading)], columns=COLUMNS[:2], dtype=object)
        themes = topics["topic"].mask(topics["sub_theme"] == NO_REASON).to_numpy()
        if reading is sample:
            reasons = find_reasons(sample, themes)
        found.append(topics.join(give_reasons(reading, themes, reasons)).set_axis(reading.opinions.index))
    return pd.concat(found).loc[lines.index], rows
