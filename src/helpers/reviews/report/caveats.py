"""What a reader must know before trusting the figures: what was skipped, what does not count, what was not tested."""

from collections import defaultdict

import pandas as pd

from helpers.evaluation.formatting import listed
from helpers.paths import SHIPPED
from helpers.reviews.files.columns import quoted
from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.languages import XLM_R
from helpers.reviews.model.queries import NOTES, AspectQuery
from helpers.reviews.model.storage import SavedModel, model_for
from helpers.reviews.polarity import COMPLAINT, PRAISE, polarity_of
from helpers.reviews.report.page import count, language_name

_TESTED, _UNTESTED = "was tested in", "was not tested in"
_UNKNOWN, _UNREAD = "does not record whether it was tested in", "cannot read"


def columns_read(query: AspectQuery) -> str:
    sides: dict[str | None, str] = {PRAISE: " (as praise)", COMPLAINT: " (as complaints)"}
    return listed(repr(text[:60]) + sides.get(query.questions.get(text), "") for text in query.texts)


def language_note(findings: ReviewStatistics) -> str | None:
    """One sentence on which of the file's languages the model that read them was tested in."""
    kinds = defaultdict(list)
    for code, reviews in findings.counts()["languages"].items():
        if (model := model_for(code, findings.models)) is None:
            kind = _UNREAD
        else:
            kind = _TESTED if code in model.tested_languages else _UNTESTED if model.tested_languages else _UNKNOWN
        kinds[kind].append(f"{language_name(code)} ({count(reviews, 'review')})")
    in_order = [kind for kind in (_TESTED, _UNTESTED, _UNKNOWN, _UNREAD) if kind in kinds]
    clauses = [f"{kind} {listed(kinds[kind])}" for kind in in_order]
    return f"The model {listed(clauses, ', and ')}." if clauses else None


def unread_note(findings: ReviewStatistics) -> str | None:
    if not (unread := findings.counts()["answered"] - len(findings.reviews)):
        return None
    model, codes = findings.models[-1], findings.counts()["languages"]
    cure = "Leave out --model" if model.folder.parent == SHIPPED else "Train it again with --model multilingual"
    can_be_read = any(code in XLM_R and not model_for(code, findings.models) for code in codes)
    return (
        f"{model.name} does not read the language of {unread:,} rows." + f" {cure} to have them judged." * can_be_read
    )


def label_note(findings: ReviewStatistics) -> str | None:
    given = findings.verdicts["prediction"]
    if not (unknown := [label for label in findings.classes if not polarity_of(label) and given.eq(label).any()]):
        return None
    verdicts = count(given.isin(unknown).sum(), "verdict")
    return f"Labels with no known polarity do not count as praise or complaints: {quoted(unknown)} ({verdicts})."


def models_used(findings: ReviewStatistics) -> list[tuple[SavedModel, int]]:
    """Each model that was used, with the number of reviews that it read, the busiest first."""
    languages = findings.counts()["languages"]
    counts = [
        (model, sum(rows for code, rows in languages.items() if model_for(code, findings.models) is model))
        for model in findings.models
    ]
    return sorted(((model, count) for model, count in counts if count), key=lambda pair: -pair[1])


def skipped(findings: ReviewStatistics) -> pd.DataFrame:
    """Each note's `meaning`, with how many `rows` have it and the `first` of them."""
    noted = findings.lines[(findings.lines["note"] != "") & findings.lines["row"].isin(findings.rows.index)]
    rows = {NOTES[str(note)]: own.unique() for note, own in noted.groupby("note")["row"]}
    copies = findings.details.rows.index.difference(findings.rows.index)
    rows["The row is a copy of an earlier one, and is counted once."] = copies.to_numpy()
    return pd.DataFrame(
        {"meaning": meaning, "rows": len(own), "first": ", ".join(map(str, own[:8])) + ", …" * (len(own) > 8)}
        for meaning, own in sorted(rows.items(), key=lambda item: -len(item[1]))
        if len(own)
    )
