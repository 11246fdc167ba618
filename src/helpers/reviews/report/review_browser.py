"""The reviews that the report's script can search and filter. A large file gives a random sample."""

import heapq
import json
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup

from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.findings.trends import period_name
from helpers.reviews.polarity import COMPLAINT, PRAISE, polarity_of

BUDGET = 8_000_000  # bytes, which leaves room for the rest of a page under 10 MB
ASSURED = 10  # reviews of each theme and verdict, so that a rare one is never missing from a sample


def _json(value: object) -> str:
    """Safe inside a script element, which only a < can end."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")


def _places(findings: ReviewStatistics) -> np.ndarray:
    """For each row, its place in the queue for the sample."""
    places = np.random.default_rng(0).random(findings.table.count + 1)
    shuffled = findings.verdicts.drop_duplicates(["row", "topic", "prediction"]).sample(frac=1, random_state=0)
    places[shuffled.groupby(["topic", "prediction"], dropna=False).head(ASSURED)["row"]] -= 1
    places[findings.contradicting[: 20 * ASSURED]] -= 1
    return places


def verdict_filters(findings: ReviewStatistics) -> dict[str, list[str]]:
    """The verdicts to choose from, each with its labels: every label alone, and then those that share a polarity."""
    shared = {"any complaint": findings.labels(COMPLAINT), "any praise": findings.labels(PRAISE)}
    return {label: [label] for label in findings.classes} | {name: own for name, own in shared.items() if own[1:]}


def browser_data(findings: ReviewStatistics) -> tuple[Markup, int]:
    """The data as JSON, and how many reviews it holds. Names stand once, in lists, and a review has their numbers."""
    periods = sorted(findings.reviews["period"].dropna().unique())
    names: dict[str, Any] = {"themes": list(findings.ranking.index), "classes": findings.classes}
    names |= {"groups": findings.details.groups.names if findings.details.groups else [], "periods": periods}
    names["subThemes"] = sorted(set(findings.verdicts["sub_theme"].dropna()))
    theme, label, group, period, sub_theme = ({name: at for at, name in enumerate(each)} for each in names.values())
    places, contradicting = _places(findings), set(findings.contradicting)
    kept: list[tuple[float, int, bytes]] = []
    size, cutoff = 0, 1.0
    for review, text, lines in findings.masked_reviews():
        if places[row := review.Index] >= cutoff:
            continue
        opinions = [
            [theme.get(line.topic), sub_theme.get(line.sub_theme), label[line.prediction], round(100 * line.confidence)]
            + [edge or 0 for edge in (line.start, line.end, line.opinion_start, line.opinion_end)]
            for line in lines
        ]
        rating = None if pd.isna(review.rating) else float(f"{review.rating:.3g}")
        day = "" if pd.isna(review.date) else f"{review.date:%Y-%m-%d}"
        facts = [rating, day, period.get(review.period), group.get(review.group), int(row in contradicting)]
        record = _json([row, text, *facts, opinions]).encode(errors="replace")
        heapq.heappush(kept, (-places[row], row, record))
        size += len(record) + 1
        while size > BUDGET:
            place, _, dropped = heapq.heappop(kept)
            size, cutoff = size - len(dropped) - 1, -place
    names |= {
        "periods": list(map(period_name, periods)),
        "verdicts": list(verdict_filters(findings).items()),
        "polarities": list(map(polarity_of, findings.classes)),
        "total": len(findings.reviews),
        "scale": findings.details.scale,
    }
    names |= {key: [name[:110] for name in names[key]] for key in ("groups", "subThemes")}
    records = b",".join(record for _, _, record in sorted(kept, key=lambda each: each[1])).decode()
    return Markup(f'{_json(names)[:-1]},"reviews":[{records}]}}'), len(kept)
