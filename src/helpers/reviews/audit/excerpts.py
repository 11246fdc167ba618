"""The few words around an aspect that a report quotes."""

import pandas as pd

from helpers.reviews.masking import MASK, masked
from helpers.reviews.model.passages import passages

CONTEXT = 110  # characters on each side of the aspect, at most


def excerpt(text: str, start: int | None, end: int | None) -> tuple[str, str, str]:
    """What stands before the aspect in its passage, the aspect, and what follows. An ellipsis marks a cut."""
    if start is None or end is None:
        return text[: 2 * CONTEXT] + "…" * (len(text) > 2 * CONTEXT), "", ""
    own = [span for span in passages(text) if span[1] > start and span[0] < end]
    before, after = text[own[0][0] : start].lstrip(), text[end : own[-1][1]].rstrip()
    if len(before) > CONTEXT:
        before = "…" + before[-CONTEXT:].split(" ", 1)[-1]
    if len(after) > CONTEXT:
        after = after[:CONTEXT].rsplit(" ", 1)[0] + "…"
    return before, text[start:end][:CONTEXT], after


def quoted(lines: pd.DataFrame) -> pd.DataFrame:
    """The lines with masked excerpts in place of their texts."""
    parts = [excerpt(*span) for span in zip(map(masked, lines["text"]), lines["start"], lines["end"], strict=True)]
    excerpts = pd.DataFrame(parts, columns=["before", "marked", "after"], index=lines.index, dtype=object)
    aspects = [
        part if MASK in part else masked(aspect) for (_, part, _), aspect in zip(parts, lines["aspect"], strict=True)
    ]
    return lines.drop(columns="text").assign(aspect=aspects).join(excerpts)
