"""From reviews to findings: `sentiment-lab analyze` for a file, and `analyze_reviews` in Python.

A review passes through five folders in order. `files` reads it, `model` finds its opinions, `themes` groups them,
`findings` counts them, and `report` writes them out.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from helpers.encoders.pretrained import find_pretrained
from helpers.errors import LabError
from helpers.hashing import sha256
from helpers.progress import notify
from helpers.reviews.files.review_details import ReviewDetails, read_details
from helpers.reviews.files.survey_columns import Names, answer_columns, as_list
from helpers.reviews.files.table import Reviews, Table, as_frame, open_table, whole_frame
from helpers.reviews.findings.lines import as_lines
from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.languages import usual_language
from helpers.reviews.model.in_context import in_context
from helpers.reviews.model.journal import Answerer, journal_for, read_answers, write_answers
from helpers.reviews.model.queries import AspectQuery, Line, aspect_query
from helpers.reviews.model.storage import SavedModel, check_precision, find_models, model_for
from helpers.reviews.report.analysis_files import result_names, write_results
from helpers.reviews.report.caveats import columns_read, label_note, unread_note
from helpers.reviews.report.output_folder import check_replaceable, locked_output
from helpers.reviews.themes.definitions import SubTheme, ThemesGiven, read_themes, themes_file
from helpers.reviews.themes.topics import Topics, remembered, topics_of
from helpers.training import distributed

if TYPE_CHECKING:
    from helpers.reviews.model.predictor import Model


@dataclass(frozen=True, kw_only=True)
class AnalysisOptions:
    """The command's options. A column that is None is looked for, and an empty name means none."""

    model: "Model | str | Path | None" = None
    precision: str | None = None
    text: Names = None
    likes: Names = None
    dislikes: Names = None
    title: str | None = None
    rating: str | None = None
    date: str | None = None
    scale: str | int | None = None
    since: object = None  # a date, or one written as 2026-03-31
    by: str | None = None
    aspect: str | None = None
    aspects: str | Sequence[str] | None = None
    themes: ThemesGiven = None
    encoding: str | None = None
    sheet: str | None = None
    header: str | int | None = None


@dataclass(frozen=True, repr=False)
class Findings(ReviewStatistics):
    """Get one from `analyze_reviews`. It has a method for each question, and can be regrouped and saved."""

    themes_file: Path | None = None  # from which the themes were read

    def __repr__(self) -> str:
        return f"Findings({len(self.reviews):,} reviews, {len(self.verdicts):,} opinions, {len(self.themes())} themes)"

    def with_themes(self, themes: ThemesGiven) -> "Findings":
        """The same opinions under other themes, or under discovered ones. The reviews are not read again."""
        return self._grouped(read_themes(themes), themes_file(themes))

    def _grouped(self, themes: list[SubTheme] | None, file: Path | None, journal: Path | None = None) -> "Findings":
        copies = self.details.rows["copy"]

        def form() -> Topics:
            return topics_of(self.masked_lines, self.texts, copies, themes, self.query.aspects)

        topics, themes = remembered(journal, [themes, copies.tolist()], form) if journal else form()
        return replace(self, lines=self.lines.assign(**topics), definitions=themes, themes_file=file)

    def save(self, out: str | Path) -> None:
        """Write the files that `sentiment-lab analyze` writes."""
        with locked_output(folder := Path(out).expanduser()):
            write_results(self, folder, result_names(folder, self.themes_file))


@dataclass(frozen=True)
class _Job:
    """All that is read and checked before a model is loaded."""

    options: AnalysisOptions
    models: Sequence[SavedModel]
    table: Table
    query: AspectQuery
    details: ReviewDetails
    themes: list[SubTheme] | None


def _prepare(reviews: str | Path | Reviews, options: AnalysisOptions) -> _Job:
    check_precision(options.precision)
    models = find_models(options.model) if isinstance(options.model, str | Path | None) else options.model._saved
    if options.themes is not None and models[0].whole_texts:
        raise LabError("This model gives one verdict on each whole text. Drop the themes, or choose another --model.")
    if isinstance(reviews, str | Path):
        names = as_list(options.text, options.likes, options.dislikes, options.aspect)
        table = open_table(reviews, names, options.encoding, options.sheet, options.header)
    elif not (table := whole_frame(as_frame(reviews))).count:
        raise LabError("There are no reviews to analyse.")
    text, *others = questions = answer_columns(table, options.text, options.likes, options.dislikes)
    query = aspect_query(table, models[0].whole_texts, text, options.aspect, options.aspects, options.title)
    if query.aspect and others:
        raise LabError(f'The aspects in {query.aspect!r} need one column of text. Choose --text, or add --aspect "".')
    query = replace(query, questions=questions, title=None if query.title in questions else query.title)
    query.check_mentions(table)
    details = read_details(table, query.texts, options.rating, options.date, options.by, options.scale, options.since)
    for notice in [*table.source.notices, *details.notices]:
        notify(notice)
    return _Job(options, models, table, query, details, read_themes(options.themes))


def _announce(job: _Job) -> None:
    query, details = job.query, job.details
    used = {"aspects": query.aspect, "titles": query.title, "ratings": details.rating, "dates": details.date}
    sources = "".join(f", {role} in {column!r}" for role, column in used.items() if column)
    notify(f"{job.table.name}: {job.table.count:,} rows of {columns_read(query)}{sources}.")


def _answerer(job: _Job) -> Answerer:
    usual = usual_language((job.query.request(row).text for _, row in job.table.rows()), job.table.count)
    find_pretrained((model_for(usual, job.models) or job.models[0]).encoder)
    from helpers.reviews.model.predictor import Model, answer  # torch takes seconds, so it waits for the checks

    return partial(answer, Model(job.models, job.options.precision), usual)


def _findings(job: _Job, answers: Iterable[list[Line]], journal: Path | None = None) -> Findings:
    model, rows = job.models[0], zip(answers, job.table.rows(), strict=True)
    settled = (in_context(job.query.request(row), lines, model) for lines, (_, row) in rows)
    ungrouped = Findings(job.table, job.query, job.models, job.details, as_lines(settled))
    findings = ungrouped._grouped(job.themes, themes_file(job.options.themes), journal)
    for note in filter(None, [unread_note(findings), label_note(findings)]):
        notify(note)
    return findings


def analyze(file: str | Path, out: Path, options: AnalysisOptions, with_report: bool = True) -> Findings | None:
    """Judge every row that has not been judged yet, and write the results. Only the main process gets them."""
    path, names = Path(file).expanduser(), result_names(out, themes_file(options.themes), with_report)
    if path.resolve() in [(out / name).resolve() for name in names]:
        raise LabError(f"The results would replace {file}. Choose another --out.")
    job = _prepare(path, options)
    with locked_output(out) as progress:
        check_replaceable(out, "analyze", names)
        _announce(job)
        reading = [sha256(path), path.suffixes, options.encoding, options.sheet, options.header, asdict(job.query)]
        journal = journal_for(progress, reading, job.models, options.precision)
        requests = (job.query.request(row) for _, row in job.table.rows())
        write_answers(journal, requests, job.table.count, partial(_answerer, job))
        if not distributed.is_main_process():
            return None
        findings = _findings(job, read_answers(journal), journal)
        write_results(findings, out, names)
        for earlier in set(progress.glob("verdicts-*.jsonl")) - {journal}:
            earlier.unlink()
    return findings


def analyze_reviews(
    reviews: str | Path | Reviews, model: "Model | str | Path | None" = None, **options: Any
) -> Findings:
    """What `sentiment-lab analyze` finds, for a file, a DataFrame, a dict of columns or a list of texts.

    The options are the command's: `text`, `likes`, `dislikes`, `title`, `rating`, `scale`, `date`, `since`, `by`,
    `aspect`, `aspects`, `themes` and `precision` and, for a file, `encoding`, `sheet` and `header`.
    """
    job = _prepare(reviews, AnalysisOptions(model=model, **options))
    from helpers.reviews.model.predictor import Model, answer_table

    if isinstance(model, str | Path | None):
        model = Model(job.models, job.options.precision)
    elif job.options.precision:
        raise LabError("A loaded model keeps its precision. Give --precision to load_model, or name the model here.")
    return _findings(job, answer_table(model, job.table, job.query))
