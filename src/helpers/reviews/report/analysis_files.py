"""The files that `analyze` writes."""

import json
from pathlib import Path

from helpers.hashing import sha256
from helpers.progress import notify
from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.report.analysis_page import analysis_report
from helpers.reviews.report.output_folder import PREDICTIONS, REPORT, SUMMARY, THEMES, WORKBOOK, replacing
from helpers.reviews.report.predictions_file import prediction_rows, write_csv
from helpers.reviews.report.summary import summary_of
from helpers.reviews.report.workbook import EXCEL_ROWS, write_workbook


def result_names(out: Path, themes_file: Path | None, with_report: bool = True) -> list[str]:
    """If the themes were read from the folder's own `themes.csv`, it stays as the user has it."""
    themes = [] if themes_file == (out / THEMES).resolve() else [THEMES]
    return [PREDICTIONS, REPORT, WORKBOOK, SUMMARY, *themes] if with_report else [PREDICTIONS]


def write_results(findings: ReviewStatistics, out: Path, names: list[str]) -> None:
    with replacing(out, "analyze", names) as drafts:
        write_csv(drafts / PREDICTIONS, prediction_rows(findings))
        if THEMES in names:
            themes = findings.theme_table()
            write_csv(drafts / THEMES, [list(themes), *themes.to_numpy()])
        if REPORT in names:
            summary = summary_of(findings) | {"themes_sha256": sha256(drafts / THEMES) if THEMES in names else None}
            (drafts / SUMMARY).write_text(json.dumps(summary, indent=2) + "\n", "ascii")
            analysis_report(findings).save(drafts / REPORT)
            write_workbook(findings, drafts / WORKBOOK)
    if (written := len(findings.lines) + 1) > EXCEL_ROWS:
        notify(f"{PREDICTIONS} has {written:,} rows, and Excel opens only {EXCEL_ROWS:,}. Use pandas.")
