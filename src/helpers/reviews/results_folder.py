"""The files that `analyze` writes. None takes its name until all are whole."""

import json
from contextlib import ExitStack, suppress
from pathlib import Path

from helpers.atomic import atomic
from helpers.errors import LabError
from helpers.hashing import sha256
from helpers.progress import notify
from helpers.reviews.findings import Findings
from helpers.reviews.output_folder import (
    PREDICTIONS,
    REPORT,
    SUMMARY,
    THEMES,
    WORKBOOK,
    locked_output,
    refuse_to_replace_others,
)
from helpers.reviews.predictions_file import prediction_rows, write_csv
from helpers.reviews.report.analysis_summary import analysis_report, summary_of
from helpers.reviews.report.workbook import EXCEL_ROWS, write_workbook


def _themes_as_written(out: Path) -> str | None:
    """The hash of `themes.csv` when `analyze` last wrote it."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        return json.loads((out / SUMMARY).read_bytes())["themes_sha256"]
    return None


def check_folder(out: Path, with_report: bool = True, themes_file: Path | None = None) -> None:
    """Refuse to replace a file that `analyze` did not write, or the themes once the user has edited them."""
    refuse_to_replace_others(
        "analyze", *(out / name for name in [PREDICTIONS, *[REPORT, WORKBOOK, SUMMARY] * with_report])
    )
    is_replaced = with_report and (out / THEMES).exists() and themes_file != (out / THEMES).resolve()
    if is_replaced and _themes_as_written(out) != sha256(out / THEMES):
        raise LabError(
            f"{out / THEMES} has been edited, and would be replaced. To use it, add --themes {out / THEMES}. "
            "Otherwise move it, or choose another --out."
        )


def write_results(findings: Findings, out: Path, with_report: bool = True) -> None:
    """If the themes were read from the folder's own `themes.csv`, it stays as the user has it."""
    with ExitStack() as drafts:
        write_csv(drafts.enter_context(atomic(out / PREDICTIONS)), prediction_rows(findings))
        if with_report:
            summary, themes = summary_of(findings) | {"themes_sha256": _themes_as_written(out)}, findings.theme_table()
            if findings.themes_file != (out / THEMES).resolve():
                write_csv(draft := drafts.enter_context(atomic(out / THEMES)), [list(themes), *themes.to_numpy()])
                summary["themes_sha256"] = sha256(draft)
            drafts.enter_context(atomic(out / SUMMARY)).write_text(json.dumps(summary, indent=2) + "\n", "ascii")
            analysis_report(findings).save(drafts.enter_context(atomic(out / REPORT)))
            # Last, so that it is the first to be replaced: if Excel has it open, all the earlier results stay together.
            write_workbook(findings, drafts.enter_context(atomic(out / WORKBOOK)))
    if (written := len(findings.lines) + 1) > EXCEL_ROWS:
        notify(f"{PREDICTIONS} has {written:,} rows, and Excel opens only {EXCEL_ROWS:,}. Use pandas.")


def save_findings(findings: Findings, out: Path) -> None:
    check_folder(out, themes_file=findings.themes_file)
    with locked_output(out):
        write_results(findings, out)
