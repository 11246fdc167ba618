"""`summary.json`: the report's figures, for programs."""

from typing import Any

import pandas as pd

from helpers.reviews.findings.questions import EFFECT, ReviewStatistics
from helpers.reviews.report.caveats import label_note, language_note


def answer_tables(findings: ReviewStatistics) -> dict[str, pd.DataFrame | None]:
    """The answers that are a key of the summary and a sheet of the workbook. One that does not apply is None."""
    details = findings.details
    return {
        "alerts": findings.alerts(),
        "before_and_after": findings.before_and_after().reset_index() if details.since else None,
        "groups": findings.groups().reset_index() if details.groups else None,
        "detractors": findings.detractors().reset_index() if details.is_nps else None,
        "requests": findings.requests(),
    }


def _records(table: pd.DataFrame | None) -> list[dict[str, Any]] | None:
    return None if table is None else table.astype(object).where(table.notna(), None).to_dict("records")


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
    return (
        findings.counts()
        | {
            "language_note": language_note(findings),
            "label_note": label_note(findings),
            "columns": {"text": query.texts, "title": query.title, "rating": details.rating, "date": details.date},
            "scale": details.scale if details.rating else None,
            "fix_first": list(findings.what_to_fix().index[:3]),
            "fix_first_stays": findings.how_sure().tolist(),
            "themes": themes,
            "nps": findings.net_promoter_score(),
            "since": f"{details.since:%Y-%m-%d}" if details.since else None,
        }
        | {name: _records(table) for name, table in answer_tables(findings).items()}
    )
