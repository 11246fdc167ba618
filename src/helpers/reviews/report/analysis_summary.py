"""The figures of `analyze`'s report, as plain data. A share is in percent, with its 95% interval."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from helpers.evaluation.intervals import proportion
from helpers.reviews.findings import EFFECT, Findings
from helpers.reviews.masking import masked
from helpers.reviews.model.storage import SavedModel, model_for
from helpers.reviews.polarity import COMPLAINT, PRAISE
from helpers.reviews.report.caveats import label_note, language_note, skipped
from helpers.reviews.report.page import Report
from helpers.reviews.report.review_browser import browser_data, verdict_filters
from helpers.reviews.trends import unit_of

SUB_THEMES, REASONS, CONTRADICTIONS = 5, 4, 5  # that the page shows without its script


def summary_of(findings: Findings) -> dict[str, Any]:
    """What `summary.json` holds."""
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


@dataclass(frozen=True)
class GroupComparison:
    by: str
    numbers: dict[str, int]  # each group's place in the script's list
    sizes: pd.Series
    overall: pd.DataFrame  # for each group, its reviews with each verdict
    praise: pd.DataFrame  # reviews, by theme and group
    complaints: pd.DataFrame


def compare_groups(findings: Findings) -> GroupComparison | None:
    if (groups := findings.details.groups) is None:
        return None
    group = findings.reviews["group"]
    sizes = group.value_counts().reindex(groups.names).dropna().astype(int)
    once = findings.verdicts.drop_duplicates(["row", "prediction"])
    overall = pd.crosstab(group[once["row"]].to_numpy(), once["prediction"].to_numpy())
    praise, complaints = (
        findings.marks(label).groupby(group).sum().T.loc[findings.ranking.index, sizes.index]
        for label in (PRAISE, COMPLAINT)
    )
    numbers = {name: number for number, name in enumerate(groups.names)}
    overall = overall.reindex(index=sizes.index, columns=findings.classes, fill_value=0)
    return GroupComparison("month" if groups.by_month else groups.column, numbers, sizes, overall, praise, complaints)


def theme_rows(findings: Findings) -> list[dict[str, Any]]:
    """Each theme's figures, with its largest sub-themes and commonest reasons among complaints, if it has any."""
    rows, verdicts = [], findings.verdicts
    for number, (name, figures) in enumerate(findings.ranking.iterrows()):
        own = verdicts[verdicts["topic"] == name]
        by_class = own.groupby("prediction")["row"].nunique().reindex(findings.classes, fill_value=0)
        own = own[own["prediction"].isin(findings.labels(COMPLAINT))] if figures["complaints"] else own
        sub_themes = own[own["sub_theme"] != ""].groupby("sub_theme")["row"].nunique().nlargest(SUB_THEMES)
        rows.append(
            figures.to_dict()
            | {"name": name, "number": number, "apart": name in findings.set_apart, "by_class": by_class}
            | {"share": proportion(figures["complaints"], len(findings.reviews)), "sub_themes": sub_themes}
            | {"reasons": findings.reasons(str(name)).head(REASONS)}
        )
    return rows


def models_used(findings: Findings) -> list[tuple[SavedModel, int]]:
    """Each model that was used, with the number of reviews that it read, the busiest first."""
    languages = findings.counts()["languages"]
    counts = [
        (model, sum(rows for code, rows in languages.items() if model_for(code, findings.models) is model))
        for model in findings.models
    ]
    return sorted(((model, count) for model, count in counts if count), key=lambda pair: -pair[1])


def analysis_report(findings: Findings) -> Report:
    data, browsable = browser_data(findings)
    ratings, odd = findings.reviews["rating"], findings.texts(findings.contradicting[:CONTRADICTIONS])
    filters = list(verdict_filters(findings).values())
    complaint, praise = (filters.index(own) if own else None for own in map(findings.labels, (COMPLAINT, PRAISE)))
    figures = {
        "findings": findings,
        "complaint": complaint,  # these two are places in the script's list of verdicts
        "praise": praise,
        "themes": theme_rows(findings),
        "unit": unit_of(findings.reviews["period"]),
        "groups": compare_groups(findings),
        "contradictions": [(row, ratings[row], masked(text)) for row, text in odd.items()],
        "data": data,
        "browsable": browsable,
        "skipped": skipped(findings),
        "notices": list(map(masked, [*findings.table.source.notices, *findings.details.notices])),
        "language_note": language_note(findings),
        "label_note": label_note(findings),
        "models": models_used(findings),
    }
    return Report("analysis.html.j2", figures)
