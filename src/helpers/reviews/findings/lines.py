"""The table of lines: one for each opinion or note, under the number of its review's `row`."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any

import pandas as pd

from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN
from helpers.reviews.masking import MASK, masked
from helpers.reviews.model.queries import Line


def as_lines(answers: Iterable[list[Line]]) -> pd.DataFrame:
    """Words stay Python's own strings, which may hold half an emoji. Equal ones share their memory."""
    shared: dict[object, object] = {}
    records = [
        (number, *(shared.setdefault(value, value) if isinstance(value, str) else value for value in line))
        for number, lines in enumerate(answers, 1)
        for line in lines
    ]
    types: dict[str, Any] = {"row": int, "confidence": float, "request": bool} | dict.fromkeys(
        ASPECT_SPAN + OPINION_SPAN, "Int64"
    )
    return pd.DataFrame(records, columns=["row", *Line._fields], dtype=object).astype(types)


def with_masked_words(lines: pd.DataFrame, texts: Iterable[tuple[int, str]]) -> pd.DataFrame:
    """The lines as a report may show them. A span may hold half an address, so it is cut from its row's masked text."""
    changed, lines = {row: shown for row, text in texts if (shown := masked(text)) != text}, lines.copy()
    for words, span in [("aspect", ASPECT_SPAN), ("opinion", OPINION_SPAN)]:
        for at, row, start, end in lines.loc[lines["row"].isin(changed), ["row", *span]].dropna().itertuples():
            if lines.at[at, words] and MASK in changed[row][start:end]:
                lines.at[at, words] = changed[row][start:end]
    return lines


def by_row(lines: pd.DataFrame) -> Iterator[list[Any]]:
    """Each row's lines as named tuples, with None for what is missing."""
    plain = lines.astype(object).where(lines.notna(), None)
    return (list(own) for _, own in groupby(plain.itertuples(index=False), attrgetter("row")))
