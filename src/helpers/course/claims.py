"""The scoreboard's rule: what a measured gap says about a claim."""

from collections.abc import Mapping
from typing import Any

from helpers.evaluation.formatting import because_of_p

HOLDS, FAILS, CLOSE, UNTESTABLE = "holds", "does not hold", "too close to call", "not testable at this size"
FEW_SEEDS, LEAST_SEEDS = "too few seeds", 3


def rule(gap: Mapping[str, Any], least: float, most: float, papers_size: bool) -> str:
    """The verdict on a claim that the gap lies between `least` and `most`."""
    hint = f"it {'agrees' if least < gap['value'] < most else 'disagrees'} with the claim"
    if not papers_size:
        return f"{UNTESTABLE}; {hint}"
    if len(gap["seeds"]) < LEAST_SEEDS:
        return f"{FEW_SEEDS}; {hint}"

    def side(values: list[float]) -> str:
        outside = max(values) < least or most < min(values)
        return HOLDS if least < min(values) and max(values) < most else FAILS if outside else CLOSE

    by_interval = side([gap["low"], gap["high"]])
    if by_interval != side([gap["low"], gap["high"], *gap["seeds"]]):
        return f"{CLOSE}; the seeds disagree"
    if by_interval != CLOSE and least == 0 and gap["p"] >= 0.05:
        return f"{CLOSE}; {because_of_p(gap)}"
    return by_interval
