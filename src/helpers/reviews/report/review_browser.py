"""The reviews that the report's script can search and filter. A large file gives a random sample."""

import heapq
import json
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup

from helpers.reviews.findings.comparisons import nps_kinds
from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.findings.trends import period_name
from helpers.reviews.polarity import COMPLAINT, PRAISE, polarity_of
from helpers.reviews.report.page import LONGEST_NAME

BUDGET = 8_000_000  # bytes, which leaves room for the rest of a page under 10 MB
ASSURED = 10  # reviews of each theme and verdict, so that a rare one is never missing from a sample
REQUESTS = 12  # that the page lists


def _json(value: object) -> str:
    """Safe inside a script element, which only a < can end."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")


def selections(findings: ReviewStatistics) -> dict[str, set[int]]:
    """The sets of rows that no other filter gives, under the names by which the page links to them."""
    reviews, since = findings.reviews, findings.details.since
    chosen = {"stars contradict the text": set(findings.contradicting)}
    chosen |= {f"since {alert.period}: {alert.about}": alert.rows for alert in findings.rises.itertuples()}
    chosen |= {f"asks for {wish.name}": wish.rows for wish in findings.wish_list.head(REQUESTS).itertuples()}
    if since:
        chosen[f"since {since:%Y-%m-%d}"] = set(reviews.index[reviews["date"] >= since])
    if findings.details.is_nps:
        kinds = nps_kinds(reviews["rating"])
        chosen |= {kind: set(kinds.index[kinds == kind]) for kind in kinds.cat.categories}
    return chosen


def _places(findings: ReviewStatistics, chosen: dict[str, set[int]]) -> np.ndarray:
    """For each row, its place in the queue for the sample. Whatever the page links to keeps some reviews."""
    places = np.random.default_rng(0).random(findings.table.count + 1)
    shuffled = findings.verdicts.sample(frac=1, random_state=0).join(findings.reviews[["period", "group"]], on="row")
    for keys, assured in [([], ASSURED), (["period"], 1), (["group"], 1), (["sub_theme", "reason"], 1)]:
        places[shuffled.groupby(["topic", "prediction", "request", *keys], dropna=False).head(assured)["row"]] -= 1
    for rows in chosen.values():
        places[sorted(rows)[: 5 * ASSURED]] -= 1
    return places


def verdict_filters(findings: ReviewStatistics) -> dict[str, list[str]]:
    """The verdicts to choose from, each with its labels: every label alone, and then those that share a polarity."""
    shared = {"any complaint": findings.labels(COMPLAINT), "any praise": findings.labels(PRAISE)}
    alone = {label: [label] for label in [*findings.classes, "request"]}
    return alone | {name: own for name, own in shared.items() if own[1:]}


def browser_data(findings: ReviewStatistics) -> tuple[Markup, int]:
    """The data as JSON, and how many reviews it holds. Names stand once, in lists, and a review has their numbers."""
    periods, chosen = sorted(findings.reviews["period"].dropna().unique()), selections(findings)
    names: dict[str, Any] = {"themes": list(findings.ranking.index), "classes": [*findings.classes, "request"]}
    names |= {"groups": findings.details.groups.names if findings.details.groups else [], "periods": periods}
    names["subThemes"] = sorted(set(findings.verdicts["sub_theme"].dropna()))
    names["reasons"] = sorted(set(findings.verdicts["reason"].dropna()))
    numbered = ({name: at for at, name in enumerate(each)} for each in names.values())
    theme, label, group, period, sub_theme, reason = numbered
    places = _places(findings, chosen)
    kept: list[tuple[float, int, bytes]] = []
    size, cutoff = 0, 1.0
    for review, text, lines in findings.masked_reviews():
        if places[row := review.Index] >= cutoff:
            continue
        opinions = [
            [
                theme.get(line.topic),
                sub_theme.get(line.sub_theme),
                label["request" if line.request else line.prediction],
            ]
            + [round(100 * line.confidence), reason.get(line.reason)]
            + [edge or 0 for edge in (line.start, line.end, line.opinion_start, line.opinion_end)]
            for line in lines
        ]
        rating = None if pd.isna(review.rating) else float(f"{review.rating:.3g}")
        day = "" if pd.isna(review.date) else f"{review.date:%Y-%m-%d}"
        among = [at for at, rows in enumerate(chosen.values()) if row in rows]
        facts = [rating, day, period.get(review.period), group.get(review.group), among]
        record = _json([row, text, *facts, opinions]).encode(errors="replace")
        heapq.heappush(kept, (-places[row], row, record))
        size += len(record) + 1
        while size > BUDGET:
            place, _, dropped = heapq.heappop(kept)
            size, cutoff = size - len(dropped) - 1, -place
    names |= {
        "periods": list(map(period_name, periods)),
        "verdicts": list(verdict_filters(findings).items()),
        "polarities": list(map(polarity_of, names["classes"])),
        "selections": list(chosen),
        "total": len(findings.reviews),
        "scale": findings.details.scale,
    }
    names |= {
        key: [name[:LONGEST_NAME] for name in names[key]] for key in ("themes", "groups", "subThemes", "selections")
    }
    records = b",".join(record for _, _, record in sorted(kept, key=lambda each: each[1])).decode()
    return Markup(f'{_json(names)[:-1]},"reviews":[{records}]}}'), len(kept)
