"""From reviews to findings: `sentiment-lab analyze` for a file, and `analyze_reviews` for a DataFrame."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from helpers.encoders.pretrained import find_pretrained
from helpers.errors import LabError
from helpers.hashing import sha256
from helpers.progress import notify
from helpers.reviews.files.review_details import ReviewDetails, read_details
from helpers.reviews.files.table import Reviews, Table, as_frame, open_table, whole_frame
from helpers.reviews.findings import Findings, as_lines, regrouped
from helpers.reviews.journal import Answerer, journal_for, read_answers, write_answers
from helpers.reviews.languages import usual_language
from helpers.reviews.model.queries import AspectQuery, aspect_query
from helpers.reviews.model.storage import SIZES, SavedModel, check_precision, find_models, model_for
from helpers.reviews.output_folder import check_replaceable, locked_output
from helpers.reviews.report.caveats import label_note
from helpers.reviews.results_folder import result_names, write_results
from helpers.reviews.themes.definitions import ThemesGiven, read_themes, themes_file
from helpers.training import distributed

if TYPE_CHECKING:
    from helpers.reviews.model.predictor import Model


def _answerer(table: Table, query: AspectQuery, models: Sequence[SavedModel], precision: str | None) -> Answerer:
    usual = usual_language((query.request(row).text for _, row in table.rows()), table.count)
    find_pretrained((model_for(usual, models) or models[0]).encoder)
    from helpers.reviews.model.predictor import Model, answer  # torch takes seconds, so it waits for the checks

    return partial(answer, Model(models, precision), usual)


def _check_themes(themes: ThemesGiven, models: Sequence[SavedModel]) -> None:
    if themes is not None and models[0].whole_texts:
        raise LabError("This model gives one verdict on each whole text. Drop the themes, or choose another --model.")


def _announce(table: Table, query: AspectQuery, details: ReviewDetails) -> None:
    used = {"aspects": query.aspect, "titles": query.title, "ratings": details.rating, "dates": details.date}
    sources = "".join(f", {role} in {column!r}" for role, column in used.items() if column)
    for notice in [*table.source.notices, f"{table.name}: {table.count:,} rows of {query.text!r}{sources}."]:
        notify(notice)
    for notice in details.notices:
        notify(notice)


def analyze(
    file: str | Path,
    out: Path,
    model: str | None = None,
    *,
    text: str | None = None,
    title: str | None = None,
    aspect: str | None = None,
    aspects: str | Sequence[str] | None = None,
    themes: ThemesGiven = None,
    rating: str | None = None,
    date: str | None = None,
    by: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: str | int | None = None,
    precision: str | None = None,
    with_report: bool = True,
) -> Findings | None:
    """Judge every row that has not been judged yet, and write the results. Only the main process gets them."""
    check_precision(precision)
    path, models = Path(file).expanduser(), find_models(model)
    results = result_names(out, themes_file(themes), with_report)
    if path.resolve() in [(out / name).resolve() for name in results]:
        raise LabError(f"The results would replace {file}. Choose another --out.")
    _check_themes(themes, models)
    table, own_themes = open_table(path, [text, aspect], encoding, sheet, header), read_themes(themes)
    query = aspect_query(table, models[0].whole_texts, text, aspect, aspects, title)
    query.check_mentions(table)
    details = read_details(table, query.text, rating, date, by)
    with locked_output(out) as progress:
        check_replaceable(out, "analyze", results)
        _announce(table, query, details)
        job = [sha256(path), path.suffixes, encoding, sheet, header, asdict(query), precision]
        journal = journal_for(progress, job, models)
        requests = (query.request(row) for _, row in table.rows())
        write_answers(journal, requests, table.count, partial(_answerer, table, query, models, precision))
        if not distributed.is_main_process():
            return None

        lines = as_lines(read_answers(journal))
        findings = regrouped(Findings(table, query, models, details, lines, (), themes_file(themes)), own_themes)
        write_results(findings, out, with_report)
        if unread := sum(rows for code, rows in findings.counts()["languages"].items() if not model_for(code, models)):
            cure = "Leave out --model" if model in SIZES else "Train it again with --model multilingual"
            notify(f"{models[0].name} does not read the language of {unread:,} rows. {cure} to have them judged.")
        if note := label_note(findings):
            notify(note)
        for earlier in set(progress.glob("verdicts-*.jsonl")) - {journal}:
            earlier.unlink()
    return findings


def analyze_reviews(
    reviews: str | Path | Reviews,
    model: "Model | str | Path | None" = None,
    *,
    text: str | None = None,
    title: str | None = None,
    aspect: str | None = None,
    aspects: str | Sequence[str] | None = None,
    themes: ThemesGiven = None,
    rating: str | None = None,
    date: str | None = None,
    by: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: str | int | None = None,
) -> Findings:
    """What `sentiment-lab analyze` finds, for a file, a DataFrame, a dict of columns or a list of texts."""
    from helpers.reviews.model.predictor import answer_table, load_model

    if isinstance(reviews, str | Path):
        table = open_table(reviews, [text, aspect], encoding, sheet, header)
    else:
        table = whole_frame(as_frame(reviews))
    own_themes = read_themes(themes)
    if not table.count:
        raise LabError("There are no reviews to analyse.")
    models = find_models(model) if isinstance(model, str | Path | None) else model._saved
    _check_themes(themes, models)
    query = aspect_query(table, models[0].whole_texts, text, aspect, aspects, title)
    details = read_details(table, query.text, rating, date, by)
    for notice in [*table.source.notices, *details.notices]:
        notify(notice)
    answers = answer_table(load_model(model) if isinstance(model, str | Path | None) else model, table, query)
    return regrouped(Findings(table, query, models, details, as_lines(answers), (), themes_file(themes)), own_themes)
