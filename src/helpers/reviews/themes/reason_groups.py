"""The reasons within a theme: groups of its opinions that say the same, such as "rude staff" and "shouted at us"."""

from collections.abc import Hashable

import numpy as np
import pandas as pd

from helpers.reviews.themes.clustering import are_nested, dense_groups, nearest, quotable, typical
from helpers.reviews.themes.reading import Reading

SAME_REASON, MOST_REASONS = 0.47, 8  # the least likeness to a reason's centre, and the reasons of one theme
Reasons = dict[Hashable, tuple[np.ndarray, list[str]]]  # for a theme and a polarity, the centres and their names


def _groups(reading: Reading, themes: np.ndarray) -> dict[Hashable, np.ndarray]:
    """The numbers of the opinions of each theme and polarity. A bare aspect or a bare "terrible" is no reason."""
    telling = ~reading.opinions["bare"] & (reading.opinions["words"] != "")
    return dict(reading.opinions.groupby([pd.Series(themes, telling.index).where(telling), "polarity"]).indices)


def find_reasons(reading: Reading, themes: np.ndarray) -> Reasons:
    reasons: Reasons = {}
    for group, numbers in _groups(reading, themes).items():
        opinions, vectors = reading.opinions.iloc[numbers], reading.meanings[numbers]
        centres, names = np.array(list(dense_groups(vectors, SAME_REASON, MOST_REASONS))), list[str]()
        for centre in centres:
            likeness = (vectors @ centre).clip(min=0)
            near = likeness >= min(SAME_REASON, likeness.max())
            name, *_ = typical(quotable(opinions[near]), likeness[near]) or [opinions["words"][near].iloc[0]]
            names.append(next(earlier for earlier in [*names, name] if are_nested(earlier, name)))
        reasons[group] = centres, names
    return reasons


def give_reasons(reading: Reading, themes: np.ndarray, reasons: Reasons) -> pd.DataFrame:
    """Each opinion's `reason`, if it has one, and how `typical` it is of that."""
    given, likeness = np.full(len(themes), None), np.zeros(len(themes))
    for group, numbers in _groups(reading, themes).items():
        if group in reasons:
            centres, names = reasons[group]
            near, likeness[numbers] = nearest(reading.meanings[numbers], centres, SAME_REASON)
            given[numbers] = np.array([*names, None], object)[near]
    # The sentence from which a reason has its name shows it best.
    likeness += (given == reading.opinions["clause"].to_numpy()) | (given == reading.opinions["words"].to_numpy())
    return pd.DataFrame({"reason": pd.Series(given, dtype=object), "typical": likeness})
