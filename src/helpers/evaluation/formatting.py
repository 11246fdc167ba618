"""Scores and differences as text, so that a sentence about a result is computed from that result."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd


def listed(words: Iterable[str], link: str = " and ") -> str:
    """As in "RAM, AOA and TNet". No words give the empty string."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)}{link}{last}" if most else last


def with_interval(result: Mapping[str, Any], signed: bool = False, digits: int = 1) -> str:
    if pd.isna(result["value"]):
        return "no cases"
    form = f"{'+' * signed}z.{digits}f"
    return f"{result['value']:{form}} ({result['low']:{form}} to {result['high']:{form}})".replace("-", "−")


def each_seed(result: Mapping[str, Any]) -> str:
    values = ", ".join(f"{value:z.1f}" for value in result["seeds"]).replace("-", "−")
    return f"{values} (sd {result['sd']:.1f})" if len(result["seeds"]) > 1 else values


def as_text(results: pd.DataFrame, name: str, signed: bool = False) -> pd.DataFrame:
    """Turn the numbers of `scores` or `difference` into a column `name` and, if there are several, the seeds."""
    table = results.drop(columns=["value", "low", "high", "sd", "seeds"])
    table[name] = results.apply(with_interval, axis=1, signed=signed)
    if results["sd"].notna().any():
        table[f"{name}, each seed"] = results.apply(each_seed, axis=1)
    return table


def because_of_p(gap: Mapping[str, Any]) -> str:
    """Why an interval that leaves out zero is not enough."""
    corrected = " once it is corrected for the other comparisons" * bool(gap["p"] > gap.get("uncorrected p", 1))
    return f"because p is {gap['p']:.3g}{corrected}, and not below 0.05"


def _leaves_out_zero(gap: Mapping[str, Any]) -> bool:
    return bool(gap["low"] > 0 or gap["high"] < 0)  # false too if there are no cases


def _is_close(gap: Mapping[str, Any]) -> bool:
    return not _leaves_out_zero(gap) or bool(gap["p"] >= 0.05)


def _direction(gap: Mapping[str, Any]) -> str:
    return "higher" if gap["value"] > 0 else "lower"


def _by_the_seeds(gap: Mapping[str, Any]) -> tuple[str, str]:
    """How far the seeds bear out a clear difference: as the end of a verdict, and as the end of a sentence."""
    if not gap["seeds"]:  # counted from data, with nothing trained
        return "", ""
    if len(gap["seeds"]) < 2:
        return " in this one run", ", though that is only one run"
    if all(seed * gap["value"] > 0 for seed in gap["seeds"]):
        return " with every seed", ", and every seed agrees"
    return " on average, but not with every seed", ", but the seeds disagree"


def verdict(gap: Mapping[str, Any]) -> str:
    """What a difference lets us say. It counts if its interval leaves out zero and its p is below 0.05."""
    if _is_close(gap):
        return f"too close to call, {because_of_p(gap)}" if _leaves_out_zero(gap) else "too close to call"
    ending, _ = _by_the_seeds(gap)
    return _direction(gap) + ending


def in_words(gap: Mapping[str, Any], rest: str) -> str:
    """A difference with its verdict, such as "2.5 points higher than the SVM, which is too close to call"."""
    ending = ", which is too close to call" if _is_close(gap) else _by_the_seeds(gap)[1]
    return f"{abs(gap['value']):.1f} points {_direction(gap)} {rest}{ending}"


def difference_table(gaps: pd.DataFrame, name: str, rows: list[str]) -> pd.DataFrame:
    """Differences as text in a column `name`, followed by each one's `p` and verdict."""
    table = as_text(gaps, name, signed=True).set_index(rows).filter(like=name)
    return table.assign(p=gaps["p"].round(4).to_numpy(), verdict=gaps.apply(verdict, axis=1).to_numpy())


def gap_table(gaps: pd.DataFrame, name: str, rows: list[str]) -> pd.DataFrame:
    """A narrower `difference_table`: it has no seeds, and a verdict does not repeat the p that stands beside it."""
    table = difference_table(gaps, name, rows)
    return table[[name, "p"]].assign(verdict=table["verdict"].str.partition(", because")[0])


def describe_difference(gap: Mapping[str, Any]) -> str:
    return f"{with_interval(gap, signed=True)}, {verdict(gap)}"


def by_split(results: pd.DataFrame, rows: list[str]) -> pd.DataFrame:
    """`scores` or `comparisons` as text, with the splits side by side."""
    tables = []
    for split, part in results.groupby("split", sort=False):
        if "p" in part:
            names = {column: f"{split}, {column}" for column in ("p", "verdict")}
            tables.append(difference_table(part, str(split), rows).rename(columns=names))
        else:
            tables.append(as_text(part, str(split)).set_index(rows).filter(like=str(split)))
    return pd.concat(tables, axis=1)
