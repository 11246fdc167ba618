"""`summary.json`: the report's figures, for programs."""

from typing import Any

import pandas as pd

from helpers.reviews.findings.questions import EFFECT, ReviewStatistics
from helpers.reviews.report.caveats import label_note, language_note


def summary_of(findings: ReviewStatistics) -> dict[str, Any]:
    themes = []
    for name, row in findings.ranking.iterrows():
        effect = dict(zip(("value", "low", "high"), row[EFFECT].astype(float).round(4), strict=True))
        themes.append(
            {"name": name}
            | {count: int(row[count]) for count in ("reviews", "praise", "complaints")}
            | {"rating_effect": None if pd.isna(row["effect"]) else effect}
            | {"trend": None if pd.isna(row["trend"]) else row["trend"]}
        )
    query, details = findings.query, findings.details
    return findings.counts() | {
        "language_note": language_note(findings),
        "label_note": label_note(findings),
        "columns": {"text": [query.text], "title": query.title, "rating": details.rating, "date": details.date},
        "scale": details.scale if details.rating else None,
        "fix_first": list(findings.what_to_fix().index[:3]),
        "themes": themes,
    }
