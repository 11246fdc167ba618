"""The scoreboard's rule: what a measured gap says about a paper's claim."""

from collections.abc import Mapping
from typing import Any

HOLDS, FAILS, CLOSE, UNTESTABLE = "holds", "does not hold", "too close to call", "not testable at this size"
FEW_SEEDS, LEAST_SEEDS = "too few seeds", 3


def rule(gap: Mapping[str, Any], least: float, most: float, papers_size: bool) -> str:
    """The verdict on a claim that the gap lies between `least` and `most`."""
    way = f"points {'for' if least < gap['value'] < most else 'against'} it"
    if not papers_size:
        return f"{UNTESTABLE}; {way}"
    if len(gap["seeds"]) < LEAST_SEEDS:
        return f"{FEW_SEEDS}; {way}"
    if least == 0 and gap["p"] >= 0.05:
        return CLOSE
    evidence = [gap["low"], gap["high"], *gap["seeds"]]
    if least < min(evidence) and max(evidence) < most:
        return HOLDS
    return FAILS if max(evidence) < least or most < min(evidence) else CLOSE
