"""`sentiment-lab analyze`: from a file of reviews to `predictions.csv`. `report/` summarises the result."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from itertools import islice
from pathlib import Path

import pandas as pd

from helpers.atomic import atomic
from helpers.encoders.pretrained import find_pretrained
from helpers.errors import LabError
from helpers.hashing import digest, sha256
from helpers.progress import notify
from helpers.reviews.files.table import Table, open_table
from helpers.reviews.groups import Groups, groups_in
from helpers.reviews.journal import Answerer, read_answers, write_answers
from helpers.reviews.languages import usual_language
from helpers.reviews.model.queries import AspectQuery, Opinion, aspect_query
from helpers.reviews.model.storage import SIZES, SavedModel, check_precision, find_models, model_for
from helpers.reviews.output_folder import PREDICTIONS, REPORT, locked_output, refuse_to_replace_others
from helpers.reviews.topics import group_terms
from helpers.training import distributed

COLUMNS = ["row", "aspect", "topic", "start", "end", "prediction", "confidence", "note"]
COLUMNS += ["opinion", "opinion_start", "opinion_end", "language"]
EXCEL_ROWS = 1_048_576
# Where a cell may begin: Excel splits a .csv at semicolons in much of the world, and then ignores our quotes.
_FORMULA = re.compile(r"""^(?=[\t\r])|(?:^|(?<=[;|\t\r\n]))(?=(?:[^\S\t\r\n]|")*[-+=@＝＋－＠])""")
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)*([eE][-+]?\d+)?%?")


def escape_formula(cell: object) -> object:
    """With an apostrophe before any text that a spreadsheet could run as a formula, whatever it splits at."""
    return _FORMULA.sub("'", cell) if isinstance(cell, str) and not _NUMBER.fullmatch(cell) else cell


@dataclass(frozen=True)
class Analysis:
    """A finished job. Its verdicts stay on disk, and are read again a few at a time."""

    table: Table
    query: AspectQuery
    models: Sequence[SavedModel]  # each review went to the first that reads its language
    groups: Groups | None
    journal: Path
    terms: Counter[str]  # how often each wording was judged
    topics: dict[str, str]  # for each wording
    languages: Counter[str]  # the reviews in each

    @property
    def reviews_read(self) -> list[tuple[SavedModel, int]]:
        """Each model that was used, and the number of reviews that it read."""
        counts = [
            (model, sum(n for language, n in self.languages.items() if model_for(language, self.models) is model))
            for model in self.models
        ]
        return [(model, count) for model, count in counts if count]

    def rows(self) -> Iterator[tuple[int, dict[str, str], list[Opinion]]]:
        for number, ((_, row), lines) in enumerate(zip(self.table.rows(), read_answers(self.journal), strict=True), 1):
            yield number, row, lines

    def chunks(self, rows: int = 1000) -> Iterator[pd.DataFrame]:
        """The lines of `predictions.csv`, with each one's `text` and `group` in place of the user's columns."""
        remaining = self.rows()
        while chunk := list(islice(remaining, rows)):
            yield pd.DataFrame(
                [
                    (number, row[self.query.text], group, self.topics.get(line.aspect or ""), *line)
                    for number, row, lines in chunk
                    for group in [self.groups.group_of(row) if self.groups else ""]
                    for line in lines
                ],
                columns=["row", "text", "group", "topic", *Opinion._fields],
                dtype=object,
            ).astype({"row": int, "confidence": float})


def _answerer(table: Table, query: AspectQuery, models: Sequence[SavedModel], precision: str | None) -> Answerer:
    usual = usual_language((row[query.text] for _, row in table.rows()), table.count)
    find_pretrained((model_for(usual, models) or models[0]).encoder)
    from helpers.reviews.model.predictor import Model, answer  # torch takes seconds, so it waits for the checks

    return partial(answer, Model(models, precision), usual)


def _write_predictions(analysis: Analysis, path: Path) -> None:
    """With a byte order mark, without which Excel garbles accents."""
    own = analysis.query.own_columns(analysis.table, COLUMNS)
    with atomic(path) as draft, draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(escape_formula, [*own.values(), *COLUMNS]))
        for number, row, lines in analysis.rows():
            cells, given = [escape_formula(row[column]) for column in own], analysis.query.request(row).span
            for aspect, start, end, prediction, confidence, note, *rest in lines:
                rounded = None if confidence is None else round(confidence, 4)
                if given and given != (start, end):  # or the user's own offsets would be lost
                    note += f" (given: {given[0]} to {given[1]})"
                ours = number, aspect, analysis.topics.get(aspect or ""), start, end, prediction, rounded, note, *rest
                writer.writerow([*cells, *map(escape_formula, ours)])


def analyze(
    file: str | Path,
    out: Path,
    model: str | None = None,
    text: str | None = None,
    aspect: str | None = None,
    aspects: str | Sequence[str] | None = None,
    by: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    precision: str | None = None,
    header: str | int | None = None,
    with_report: bool = True,
) -> Analysis:
    """Judge every row that has not been judged yet, and write `predictions.csv`. Only the main process writes."""
    check_precision(precision)
    path, models = Path(file).expanduser(), find_models(model)
    if path.resolve() == (out / PREDICTIONS).resolve():
        raise LabError(f"The results would replace {file}. Choose another --out.")
    refuse_to_replace_others("analyze", out / PREDICTIONS, *[out / REPORT] * with_report)
    table = open_table(path, [text, aspect], encoding, sheet, header)
    query = aspect_query(table, models[0].whole_texts, text, aspect, aspects)
    query.check_mentions(table)
    groups = groups_in(table, by) if by else None
    with locked_output(out) as progress:
        source = f", with the aspects in {query.aspect!r}" if query.aspect else ""
        for notice in [*table.source.notices, f"{table.name}: {table.count:,} rows of {query.text!r}{source}."]:
            notify(notice)
        job: list[object] = [sha256(path), path.suffixes, encoding, sheet, header, table.count, asdict(query)]
        job += [[each.weights, each.classes, each.temperature, each.threshold, each.opinions] for each in models]
        job += [models[0].languages, precision, COLUMNS, version("sentiment-lab")]
        journal = progress / f"verdicts-{digest(job)[:16]}.jsonl"
        requests = (query.request(row) for _, row in table.rows())
        write_answers(journal, requests, table.count, partial(_answerer, table, query, models, precision))

        terms: Counter[str] = Counter()
        languages: Counter[str] = Counter()
        if not distributed.is_main_process():
            return Analysis(table, query, models, groups, journal, terms, {}, languages)
        written = 1
        for lines in read_answers(journal):
            written += len(lines)
            languages.update(filter(None, [lines[0].language]))
            for line in filter(lambda line: line.aspect, lines):
                terms[line.aspect or ""] += line.prediction is not None
        analysis = Analysis(table, query, models, groups, journal, terms, group_terms(terms), languages)
        _write_predictions(analysis, out / PREDICTIONS)
        if unread := sum(count for language, count in languages.items() if not model_for(language, models)):
            cure = "Leave out --model" if model in SIZES else "Train it again with --model multilingual"
            notify(f"{models[0].name} does not read the language of {unread:,} rows. {cure} to have them judged.")
        if written > EXCEL_ROWS:
            notify(f"{PREDICTIONS} has {written:,} rows, and Excel opens only {EXCEL_ROWS:,}. Use pandas.")
        for earlier in set(progress.glob("verdicts-*.jsonl")) - {journal}:
            earlier.unlink()
    return analysis
