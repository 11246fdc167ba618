import csv
from dataclasses import replace

import pytest

from helpers import Findings
from helpers.reviews.files.review_details import read_details
from helpers.reviews.files.table import whole_frame
from helpers.reviews.findings.lines import as_lines
from helpers.reviews.model.queries import EMPTY, NO_OPINION, AspectQuery, Line
from helpers.reviews.model.storage import find_model


@pytest.fixture
def rows_of():
    def read(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture
def analyze(command, small, monkeypatch, rows_of):
    """Runs the command with the shipped `small`, and returns the rows of `predictions.csv`."""
    monkeypatch.setattr("helpers.reviews.model.predictor.Model", lambda saved, precision: small)  # loaded once

    def run(file, *options, **keywords):
        return rows_of(command("analyze", file, "--model", "small", *options, **keywords) / "predictions.csv")

    return run


@pytest.fixture(scope="session")
def findings_of():
    """Findings from known opinions, with no model: a frame's `said` lists (aspect, words, polarity) for each review."""

    def lines(text, said):
        def placed(words):
            return (words, text.index(words), text.index(words) + len(words)) if words else (None,) * 3

        found = [Line(*placed(aspect), label, 0.9, "", *placed(words), "en") for aspect, words, label in said]
        return found or [Line(note=NO_OPINION, language="en") if text else Line(note=EMPTY)]

    def make(frame, themes=None, by=None, scale=None, since=None, **model):
        texts = [
            " ".join(f"{aspect} {words}.".strip() for aspect, words, _ in said) or "Here." for said in frame["said"]
        ]
        table = whole_frame(frame.drop(columns="said").assign(text=frame.get("text", texts)))
        answers = [lines(row["text"], said) for (_, row), said in zip(table.rows(), frame["said"], strict=True)]
        details = read_details(table, "text", None, None, by, scale, since)
        found = Findings(
            table, AspectQuery("text"), [replace(find_model("small"), **model)], details, as_lines(answers)
        )
        return found.with_themes(themes)

    return make
