"""The labelled examples of an audit, with the predictions from their file or from a model."""

from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from helpers.errors import LabError
from helpers.progress import notify
from helpers.reviews.audit.models import AuditedModel, find_audited_model
from helpers.reviews.files import columns
from helpers.reviews.files.labels import leave_out, normalize_labels, read_examples, refuse_typos, with_contrast
from helpers.reviews.files.table import Table, open_table
from helpers.reviews.model.storage import DEFAULT, check_precision, is_saved_model
from helpers.reviews.report.output_folder import FINDINGS, REPORT, check_replaceable, locked_output


@dataclass(frozen=True)
class AuditedExamples:
    data: str
    system: str
    examples: pd.DataFrame  # with `prediction` and, where they are known, `confidence`, `blind` and ARTS's `rewrites`
    notices: list[str]
    blinded: str
    left_out: int  # rows


def _confidences(table: Table, typed: pd.Series) -> pd.Series:
    """From 0 to 1, also where they were typed as percentages or with a decimal comma."""
    numbers = pd.to_numeric(typed.str.strip().str.removesuffix("%").str.replace(",", "."), errors="coerce")
    numbers = numbers / (100 if typed.str.contains("%").any() or numbers.median() > 1 else 1)
    if not (valid := numbers.between(0, 1)).all():
        line = valid.idxmin()
        raise LabError(f"The confidence {typed[line]!r} in {table.place(line)} is not from 0 to 1. Mend or remove it.")
    return numbers


def _from_table(
    table: Table, names: dict[str, str | None], system: AuditedModel | None
) -> tuple[pd.DataFrame, list[str]]:
    text = columns.text_column(table, names.get("text"))
    wanted = {"label": columns.required(table, "label", names.get("label"))}
    if system is None:
        wanted["prediction"] = columns.required(table, "prediction", names.get("prediction"), ", or give a --model")
    roles = ["rewrites"] if system else ["rewrites", "blind", "confidence"]
    further = {role: columns.optional(table, role) for role in roles}
    rest = replace(table, columns=[column for column in table.columns if column not in wanted.values()])
    examples = read_examples(table, text, columns.required(rest, "aspect", names.get("aspect")), **wanted, **further)
    verdicts = [column for column in ("label", "prediction", "blind") if column in examples]
    examples[verdicts] = normalize_labels(examples[verdicts])
    refuse_typos(table, examples[verdicts].stack().droplevel(1), system.classes if system else ())

    known = system.classes if system else examples["prediction"].dropna().unique().tolist()
    reasons = {f"with no {role}": examples[role].isna() for role in wanted}
    reasons["with no text"] = examples["text"].str.strip() == ""
    reasons["labelled `conflict`"] = (examples["label"] == "conflict") & ("conflict" not in known)
    examples, left_out = leave_out(table, examples, reasons)
    notices = [*table.source.notices, *left_out]
    if examples.empty:
        raise LabError(f"No row of {table.name} can be audited. {' '.join(notices)}")
    labels = sorted(examples["label"].unique())
    numbered_apart = any(name.isdigit() for name in set(known) - set(labels)) and set(labels) - set(known)
    if numbered_apart or not set(labels) & set(known):
        raise LabError(
            f"The labels in {table.name} are {columns.quoted(labels)}, and the predictions are "
            f"{columns.quoted(sorted(known))}. Write both in the same words."
        )
    if never := [label for label in labels if label not in known]:
        notices.append(f"The model never answers {columns.quoted(never)}, so rows with that label count as wrong.")
    if "blind" in examples and examples["blind"].isna().any():
        notices.append("Some predictions without the aspect are missing, so that score is not given.")
        examples = examples.drop(columns="blind")
    if "confidence" in examples:
        examples = examples.assign(confidence=_confidences(table, examples["confidence"]))
    return examples, notices


def collect_predictions(
    file: str | Path | Table,
    out: Path,
    model: str | None = None,
    classes: str | None = None,
    aspect_first: bool = False,
    encoding: str | None = None,
    sheet: str | None = None,
    precision: str | None = None,
    header: str | int | None = None,
    **names: str | None,
) -> AuditedExamples:
    """Read a file or take a test set, and run any model. `names` are the user's names for the columns."""
    if model and names.get("prediction"):
        raise LabError("Give either a --prediction column or a --model, not both.")
    if isinstance(file, Table):
        table, model = file, model or DEFAULT
    else:
        table = open_table(file, names.values(), encoding, sheet, header)
    check_precision(precision)
    if precision and not (model and is_saved_model(model)):
        raise LabError("--precision is for our own models. Drop it, or name one with --model.")
    with locked_output(out):
        check_replaceable(out, "audit", [FINDINGS, REPORT])
        system = find_audited_model(model, classes, aspect_first, precision) if model else None
        examples, notices = _from_table(table, names, system)
        if system:
            examples = system.run(examples)
            examples, left_out = leave_out(table, examples, {system.cannot: examples["prediction"].isna()})
            notices += left_out
            if examples.empty:
                raise LabError(f"{system.name} could judge no row. {notices[-1]}")
    for notice in notices:
        notify(notice)
    name, blinded = (system.name, system.blinded) if system else ("the predictions in the file", "")
    return AuditedExamples(table.name, name, with_contrast(examples), notices, blinded, table.count - len(examples))
