"""The figures that `analysis.html.j2` draws as `report.html`. A share is in percent, with its 95% interval."""

from typing import Any

from helpers.evaluation.intervals import proportion
from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.findings.trends import unit_of
from helpers.reviews.masking import masked
from helpers.reviews.polarity import COMPLAINT, PRAISE
from helpers.reviews.report.caveats import columns_read, label_note, language_note, models_used, skipped
from helpers.reviews.report.page import Report
from helpers.reviews.report.review_browser import REQUESTS, browser_data, verdict_filters
from helpers.reviews.report.summary import answer_tables
from helpers.reviews.themes.measure import PLACED

SUB_THEMES, CONTRADICTIONS = 5, 5  # that the page shows without its script


def theme_rows(findings: ReviewStatistics) -> list[dict[str, Any]]:
    """Each theme's figures, with its largest sub-themes and commonest reasons among complaints, if it has any."""
    rows, verdicts, defined = [], findings.verdicts, findings.definitions
    for number, (name, figures) in enumerate(findings.ranking.iterrows(), 1):
        own = verdicts[verdicts["topic"] == name]
        by_class = own.groupby("prediction")["row"].nunique().reindex(findings.classes, fill_value=0)
        own = (
            own[own["prediction"].isin(findings.labels(COMPLAINT)) & ~own["request"]] if figures["complaints"] else own
        )
        sub_themes = own[own["sub_theme"] != ""].groupby("sub_theme")["row"].nunique().nlargest(SUB_THEMES)
        rows.append(
            figures.to_dict()
            | {"name": name, "number": number, "apart": name in findings.set_apart, "by_class": by_class}
            | {"share": proportion(figures["complaints"], len(findings.reviews)), "sub_themes": sub_themes}
            | {"named_by_complaint": any(row.theme == row.sub_theme == name and not row.built_in for row in defined)}
            | {"reasons": findings.typical_reasons(str(name))}
        )
    return rows


def analysis_report(findings: ReviewStatistics) -> Report:
    data, browsable = browser_data(findings)
    odd = findings.contradictions().head(CONTRADICTIONS).itertuples(index=False)
    filters = {tuple(labels): name for name, labels in verdict_filters(findings).items()}
    complaint, praise = (filters.get(tuple(findings.labels(verdict))) for verdict in (COMPLAINT, PRAISE))
    figures = answer_tables(findings) | {
        "findings": findings,
        "complaint": complaint,  # these two are names in the script's list of verdicts
        "praise": praise,
        "themes": theme_rows(findings),
        "unit": unit_of(findings.reviews["period"]),
        "stays": findings.how_sure(),
        "placed": PLACED,
        "most_requests": REQUESTS,
        "columns_read": columns_read(findings.query),
        "contradictions": [(row, rating, masked(text)) for row, rating, text in odd],
        "data": data,
        "browsable": browsable,
        "skipped": skipped(findings),
        "notices": list(map(masked, [*findings.table.source.notices, *findings.details.notices])),
        "language_note": language_note(findings),
        "label_note": label_note(findings),
        "models": models_used(findings),
    }
    return Report("analysis.html.j2", figures)
