"""How well themes agree with the codes that a reader gave the same complaints."""

import pandas as pd

from helpers.reviews.themes.definitions import OTHER

RARE = "rare"  # the code of a complaint that the codebook has no name for
PLACED = 55  # percent, as `benchmarks/themes.json` has it. The report quotes this


def agreement(themes: pd.Series, codes: pd.Series) -> dict[str, float]:
    """Three percentages.

    A complaint is `placed` if its theme, read as its commonest code, is its own code. `other` is right only for `rare`.
    Many small themes would raise that, so `b_cubed` is the F1 of two means over the complaints: the share of a theme
    that has the complaint's code, and the share of its code that has its theme.
    """
    table = pd.crosstab(themes, codes)
    placed = table.drop(OTHER, errors="ignore").max(axis=1).sum() + ((themes == OTHER) & (codes == RARE)).sum()
    precision, recall = (((table**2).sum(axis=axis) / table.sum(axis=axis)).sum() for axis in ("columns", "index"))
    counts = {"placed": placed, "b_cubed": 2 * precision * recall / (precision + recall), OTHER: sum(themes == OTHER)}
    return {name: round(100 * float(count) / len(codes), 1) for name, count in counts.items()}
