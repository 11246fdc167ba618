"""The figures of `audit`'s report as plain data, and as `audit.json`. In Python, a measure is in percent."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.evaluation.calibration import calibration_error, reliability
from helpers.reviews.audit import measures
from helpers.reviews.audit.excerpts import quoted
from helpers.reviews.audit.predictions import AuditedExamples
from helpers.reviews.report.output_folder import FINDINGS, REPORT, locked_output, replacing
from helpers.reviews.report.page import Report


@dataclass(frozen=True)
class AuditResults:
    audited: AuditedExamples
    contrastive: pd.DataFrame  # the examples in contrastive sentences
    measures: dict[str, dict[str, Any] | None]  # None where the file does not allow one
    headline: str
    reason: str
    bins: list[dict[str, Any]]  # of confidence, with the accuracy in each
    doubts: dict[str, Any] | None  # the unsure answers' accuracy, where their confidence belies it
    worst: pd.DataFrame


def measure(audited: AuditedExamples) -> AuditResults:
    examples = audited.examples
    contrastive = examples[examples["contrastive"]]
    blind, confident, rewritten = (column in examples for column in ("blind", "confidence", "rewrites"))
    taken = {
        "accuracy": measures.accuracy(examples),
        "blind_ceiling": measures.ceiling(examples),
        "contrastive_accuracy": measures.accuracy(contrastive),
        "contrastive_blind_ceiling": measures.ceiling(contrastive),
        "contrastive_sentences_right": measures.right_throughout(contrastive),
        "one_label_rate": measures.one_label(contrastive),
        "accuracy_without_aspect": measures.accuracy(examples, "blind") if blind else None,
        "contrastive_accuracy_without_aspect": measures.accuracy(contrastive, "blind") if blind else None,
        "calibration_error": calibration_error(examples) if confident else None,
        "robustness_score": measures.right_throughout(examples, "rewrites") if rewritten else None,
    }
    taken = {name: result if result and pd.notna(result["value"]) else None for name, result in taken.items()}
    verdict = measures.verdict(measures.one_label(contrastive), measures.lead_over_ceiling(contrastive))
    bins = reliability(examples).to_dict("records") if confident else []
    doubts = measures.misjudged_doubts(examples) if confident else None
    worst = measures.worst_cases(examples, 20).astype(object)
    return AuditResults(audited, contrastive, taken, *verdict, bins, doubts, quoted(worst.where(worst.notna(), None)))


def audit_report(findings: AuditResults) -> Report:
    return Report("audit.html.j2", vars(findings))


def save_audit(findings: AuditResults, out: Path) -> None:
    """The page and `audit.json`, where a measure runs from 0 to 1, or is null if it could not be taken."""
    audited, taken = findings.audited, findings.measures.items()
    content = {
        "data": audited.data,
        "model": audited.system,
        "verdict": f"{findings.headline} {findings.reason}",
        "examples": len(audited.examples),
        "contrastive_examples": len(findings.contrastive),
        "contrastive_sentences": findings.contrastive["sentence_id"].nunique(),
        "rows_left_out": audited.left_out,
        **{name: result and result["value"] / 100 for name, result in taken},
        "intervals": {name: [result["low"] / 100, result["high"] / 100] for name, result in taken if result},
        "notices": audited.notices,
    }
    with locked_output(out), replacing(out, "audit", [FINDINGS, REPORT]) as drafts:
        audit_report(findings).save(drafts / REPORT)
        (drafts / FINDINGS).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
