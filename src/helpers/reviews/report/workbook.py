"""`report.xlsx`: the themes, the trends, the other answers and the opinions as sheets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pandas as pd
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.report.output_folder import TITLE
from helpers.reviews.report.summary import answer_tables

EXCEL_ROWS, EXCEL_LETTERS = 1_048_576, 16_000  # a cell holds 32,767, and an emoji counts as two
CUT = " […] predictions.csv has the whole text."
_WIDTHS = {"theme": 30, "sub_theme": 26, "aspect": 20, "opinion": 34, "text": 100, "commonest_reasons": 70}
_WIDTHS |= {"about": 40, "name": 40, "example": 80, "worse_on": 50, "better_on": 50}
_OPINIONS = ["row", "theme", "sub_theme", "aspect", "opinion", "prediction", "confidence"]
_OPINIONS += ["rating", "stars_contradict_text", "date", "group", "language", "text", "column", "request"]


def _write_row(sheet: Any, place: int, row: Sequence[Any]) -> None:
    for column, value in enumerate(row):
        if isinstance(value := "; ".join(value) if isinstance(value, list) else value, str):
            if text := value.encode(errors="replace").decode():  # `write` takes {=A1} for a formula, always
                sheet.write_string(place, column, text[:EXCEL_LETTERS] + CUT * (len(text) > EXCEL_LETTERS))
        elif not pd.isna(value):
            sheet.write(place, column, round(value, 4) if isinstance(value, float) else value)


def _add_sheets(book: Any, name: str, heads: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """What does not fit on one sheet goes on to the next."""
    bold, remaining, number = book.add_format({"bold": True}), iter(rows), 1
    while (first := list(islice(remaining, 1))) or number == 1:
        sheet, place = book.add_worksheet(name + f" {number}" * (number > 1)), 0
        for column, head in enumerate(heads):
            sheet.set_column(column, column, _WIDTHS.get(head, max(11, len(head) + 4)))
        sheet.write_row(0, 0, [head.replace("_", " ") for head in heads], bold)
        for place, row in enumerate(chain(first, islice(remaining, EXCEL_ROWS - 2)), 1):
            _write_row(sheet, place, row)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, place, len(heads) - 1)
        number += 1


def _themes(findings: ReviewStatistics) -> pd.DataFrame:
    reasons = ["; ".join(findings.reasons(theme).index[:5]) for theme in findings.ranking.index]
    names = {
        "effect": "rating_effect",
        "p": "trend_p",
        "earlier": "earlier_%_of_reviews",
        "later": "later_%_of_reviews",
        "cost": "rating_cost",
    }
    return findings.ranking.rename(columns=names).assign(commonest_reasons=reasons).rename_axis("theme").reset_index()


def _trends(findings: ReviewStatistics) -> Iterator[Sequence[Any]]:
    complaints = findings.complaints_over_time()
    for period, reviews in findings.reviews_over_time().items():
        for theme in findings.ranking.index:
            yield period, theme, (own := complaints.at[period, theme]), reviews, own / reviews


def _opinions(findings: ReviewStatistics) -> Iterator[Sequence[Any]]:
    contradicting = set(findings.contradicting)
    for review, text, lines in findings.masked_reviews():
        details = review.rating, "yes" * (review.Index in contradicting), review.date, review.group, review.language
        for line in lines:
            ours = line.topic, line.sub_theme, line.aspect, line.opinion, line.prediction, line.confidence
            yield line.row, *ours, *details, text, line.column, "yes" * line.request


def write_workbook(findings: ReviewStatistics, path: Path) -> None:
    options = {
        "constant_memory": True,
        "tmpdir": str(path.parent),
        "default_date_format": "yyyy-mm-dd",
        "use_zip64": True,
    }
    try:
        with xlsxwriter.Workbook(path, options) as book:
            book.set_properties({"title": TITLE})
            themes = _themes(findings)
            _add_sheets(book, "Themes", list(themes), themes.itertuples(index=False))
            _add_sheets(book, "Trends", ["period", "theme", "complaints", "reviews", "share"], _trends(findings))
            for name, table in answer_tables(findings).items():
                if table is not None and len(table):
                    _add_sheets(book, name.replace("_", " ").capitalize(), list(table), table.itertuples(index=False))
            _add_sheets(book, "Opinions", _OPINIONS, _opinions(findings))
    except FileCreateError as error:
        raise OSError(error) from error
