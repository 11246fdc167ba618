"""The scoreboard's rule: what a measured gap says about a claim."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from helpers.evaluation.formatting import because_of_p

HOLDS, FAILS, CLOSE, UNTESTABLE = "holds", "does not hold", "too close to call", "not testable at this size"
FEW_SEEDS, LEAST_SEEDS = "too few seeds", 3


class Verdict(NamedTuple):
    kind: str
    agrees: bool | None = None  # whether a result that is only a hint lies in the claimed range
    why: str = ""

    def __str__(self) -> str:
        hint = "" if self.agrees is None else f"it {'agrees' if self.agrees else 'disagrees'} with the claim"
        return "; ".join(filter(None, [self.kind, hint, self.why]))


def rule(gap: Mapping[str, Any], least: float, most: float, papers_size: bool) -> Verdict:
    """The verdict on a claim that the gap lies between `least` and `most`."""
    if not papers_size or len(gap["seeds"]) < LEAST_SEEDS:
        return Verdict(FEW_SEEDS if papers_size else UNTESTABLE, agrees=bool(least < gap["value"] < most))

    def side(values: list[float]) -> str:
        outside = max(values) < least or most < min(values)
        return HOLDS if least < min(values) and max(values) < most else FAILS if outside else CLOSE

    by_interval = side([gap["low"], gap["high"]])
    if by_interval != side([gap["low"], gap["high"], *gap["seeds"]]):
        return Verdict(CLOSE, why="the seeds disagree")
    if by_interval != CLOSE and least == 0 and gap["p"] >= 0.05:
        return Verdict(CLOSE, why=because_of_p(gap))
    return Verdict(by_interval)
