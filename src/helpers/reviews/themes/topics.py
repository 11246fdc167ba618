"""The step from opinions to themes, for all the lines of a file."""

from collections.abc import Iterable, Sequence

import pandas as pd

from helpers.reviews.masking import masked
from helpers.reviews.text import plurals
from helpers.reviews.themes.assignment import COLUMNS, assign_themes
from helpers.reviews.themes.definitions import SubTheme


def topics_of(
    lines: pd.DataFrame,
    texts: Iterable[tuple[int, str]],
    copies: pd.Series,
    given: list[SubTheme] | None,
    aspects: Sequence[str] | None,
) -> tuple[pd.DataFrame, list[SubTheme]]:
    """Each line's theme and reason, and the table of themes. `copies` says which rows are.

    The `aspects` that the user listed are their own themes, unless others are `given`.
    """
    topics = lines[[]].assign(**dict.fromkeys(COLUMNS))
    judged = lines[lines["prediction"].notna() & lines[["aspect", "opinion"]].notna().any(axis=1)]
    if given is None and aspects:
        forms = {plural: aspect for aspect in aspects for plural in plurals(aspect)}
        topics.loc[judged.index, "topic"] = judged["aspect"].map(forms | {aspect: aspect for aspect in aspects})
        topics.loc[judged.index, "sub_theme"] = ""
        return topics, [SubTheme(aspect) for aspect in aspects]
    if len(judged):
        shown = ((row, masked(text)) for row, text in texts)
        verdicts = judged["prediction"].mask(judged["request"], "request")  # a wish is no reason for a complaint
        judged = judged.assign(counted=~judged["row"].map(copies), prediction=verdicts)
        topics.loc[judged.index], given = assign_themes(judged, shown, given)
    return topics, given or []
