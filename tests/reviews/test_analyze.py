"""`sentiment-lab analyze`, with the shipped small model."""

import csv
import io
import os
import re
import subprocess
import sys

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import LabError
from helpers.paths import DEMO
from helpers.reviews import analyze as analysis
from helpers.reviews.model import journal
from helpers.reviews.report.output_folder import locked_output
from helpers.reviews.report.predictions_file import COLUMNS, escape_formula


def picked(rows, *columns):
    return [tuple(row[column] for column in columns) for row in rows]


def test_mentions(analyze, cases):
    rows = analyze(cases / "mentions.csv")
    assert picked(rows, "row", "start", "end") == [
        ("1", "4", "10"),
        ("1", "47", "53"),
        ("2", "30", "34"),
        ("3", "0", "12"),
        ("4", "13", "25"),
        ("5", "", ""),
    ]
    assert picked(rows[-1:], "aspect", "prediction", "note") == [
        ("trackpad", "", "the text does not mention this aspect")
    ]


def test_a_long_review(analyze, cases):
    (row,) = analyze(cases / "long_review.csv", "--no-report")
    assert int(row["start"]) > 4000
    assert (row["text"][int(row["start"]) : int(row["end"])], row["prediction"]) == ("hinge", "negative")


def test_the_users_columns_survive(analyze, cases, written):
    rows = analyze(cases / "excel_semicolon.csv", "--no-report")
    assert picked(rows, "Ref", "Term", "aspect")[0] == ("007", "coffee", "coffee")
    (row,) = analyze(written("row,note,note_input,start,text\nA,B,C,noon,Lovely screen.\n"), "--no-report")
    assert list(row.values())[:4] == ["A", "B", "C", "noon"]
    assert list(row) == ["row_input", "note_input_input", "note_input", "start_input", "text", *COLUMNS]


def test_offsets_choose_the_mention(analyze, written):
    rows = analyze(written("text,aspect,start,end\nOld fan; new fan,fan,13.0,16\nOld fan; new fan,fan,5,8\n"))
    assert picked(rows, "start", "end") == [("13", "16"), ("4", "7")]
    assert not rows[0]["note"] and rows[1]["note"].endswith("nearest mention was judged (given: 5 to 8)")


def test_repeats(analyze, cases, tmp_path):
    rows = analyze(cases / "repeats.csv", "--no-report")
    verdicts = dict(picked(rows, "id", "prediction"))
    assert list(verdicts.items()) == list(zip("abcde", ["positive"] * 2 + ["negative"] * 2 + ["positive"], strict=True))
    many = pd.read_csv(cases / "repeats.csv").sample(1000, replace=True, random_state=0)
    many.to_csv(tmp_path / "many.csv", index=False)
    again = analyze(tmp_path / "many.csv", "--no-report")
    assert picked(again, "id", "prediction") == [(name, verdicts[name]) for name in many["id"]]


def test_awkward_text(analyze, cases):
    rows = analyze(cases / "awkward_text.csv")
    texts = dict(picked(rows, "id", "text"))
    assert [texts[name] for name in "1234"] == ["NA", "null", "None", ""] and len(texts) == 9
    assert rows[3]["note"] == "the text is empty"
    assert texts["5"].startswith("'=1+1") and texts["6"].startswith("'- great")
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]


def test_a_number_is_no_formula():
    assert list(map(escape_formula, ["-5", "+3.5", "-5+A1", " =A1", "@x"])) == [
        "-5",
        "+3.5",
        "'-5+A1",
        "' =A1",
        "'@x",
    ]


def test_one_column_with_a_list_of_aspects(analyze, cases):
    rows = analyze(cases / "one_column.csv", "--aspects", "coffee, Breakfast,coffee")
    assert {row["review"] for row in rows} == set((cases / "one_column.csv").read_text().splitlines()[1:])
    assert picked(rows[2:4], "aspect", "start", "note") == [("Breakfast", "0", ""), ("coffee", "24", "")]
    assert len(rows) == 6


def test_a_mark_for_a_missing_value_is_an_empty_review(analyze, written):
    marks = ["null", "NULL", " NaN ", "None", "N/A", "#N/A", "\\N"]
    lines = ["id,review", *(f"{n},{text}" for n, text in enumerate([*marks, "None of the buttons work"]))]
    *missing, last = analyze(written("\n".join(lines)))
    assert picked(missing, "review", "prediction", "note") == [(mark, "", "the text is empty") for mark in marks]
    assert last["prediction"] == "negative"


def test_a_list_of_aspects_finds_plurals_once(analyze, written):
    rows = analyze(
        written("text\nDirty rooms; the batteries died.\n"), "--aspects", "room,battery,rooms", "--no-report"
    )
    assert picked([row for row in rows if row["start"]], "aspect", "start") == [("rooms", "6"), ("batteries", "17")]


def test_a_file_with_nothing_to_judge_still_gets_a_report(analyze, written, tmp_path):
    analyze(written("id,text\n1,\n"), "--by", "id")
    assert "nothing to judge" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_a_stopped_job_carries_on_and_spares_the_earlier_result(
    analyze, command, rows_of, written, monkeypatch, tmp_path
):
    monkeypatch.setattr(journal, "CHUNK_ROWS", 2)
    file = written("text\n" + "".join(f"Room {number} had a lovely view.\n" for number in range(7)))
    whole, answerer, asked = analyze(file, "--no-report", out=tmp_path / "whole"), analysis._answerer, []
    earlier = analyze(written("text\nCold soup.\n", "other.csv"), "--no-report")

    def failing_once(*job):
        def answer(requests):
            asked.append(requests[0].text[:6])
            if len(asked) == 3:
                raise OSError("No space left on device")
            return answerer(*job)(requests)

        return answer

    monkeypatch.setattr(analysis, "_answerer", failing_once)
    assert "No space" in command("analyze", file, "--model", "small", fails=True)
    assert rows_of(tmp_path / "out/predictions.csv") == earlier
    with max((tmp_path / "out/.progress").glob("*.jsonl"), key=lambda path: path.stat().st_size).open(
        "a"
    ) as unfinished:
        unfinished.write('[["vi')  # as a kill would leave it
    assert analyze(file, "--no-report") == whole
    assert asked == ["Room 0", "Room 2", "Room 4", "Room 4", "Room 6"]
    file.write_text("text\nRude staff.\n")
    assert picked(analyze(file, "--no-report"), "aspect") == [("staff",)]


@pytest.mark.parametrize(
    ("source", "read_again"),
    [
        ("reviews/model/answers.py", True),
        ("reviews/languages.py", True),
        ("reviews/files/delimited.py", True),
        ("encoders/encoder.py", True),
        ("reviews/report/page.py", False),
    ],
)
def test_kept_verdicts_are_those_of_todays_code(analyze, written, monkeypatch, tmp_path, source, read_again):
    (code := tmp_path / "helpers" / source).parent.mkdir(parents=True)
    code.write_bytes((journal.PACKAGE / source).read_bytes())
    monkeypatch.setattr(journal, "PACKAGE", tmp_path / "helpers")
    file, started, answerer = written("text\nCold soup.\n"), [], analysis._answerer
    monkeypatch.setattr(analysis, "_answerer", lambda *job: started.append(job) or answerer(*job))
    for edit in ("", "", "THRESHOLD = 1"):
        code.write_bytes(code.read_bytes() + edit.encode())
        analyze(file, "--no-report")
    assert len(started) == 1 + read_again


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--text", "body"], "no column 'body'. Its columns are: 'id'"),
        (["--by", "shop"], "no column 'shop'"),
        (["--aspects", " , "], "empty"),
        (["--aspects", "room", "--aspect", "hotel"], "not both"),
        (["--rating", "hotel"], "holds no ratings"),
        (["--date", "hotel"], "holds no dates"),
        (["--title", "headline"], "no column 'headline'"),
        (["--themes", "missing.csv"], "not a file"),
        (["--model", "huge"], "no model huge"),
    ],
)
def test_a_mistake_is_named_before_the_model_loads(command, no_model, tmp_path, options, cause):
    assert cause in command("analyze", DEMO, *options, fails=True)
    assert not (tmp_path / "out").exists()


def test_an_unusable_folder_is_named_before_the_model_loads(command, no_model, written, tmp_path):
    assert "Cannot write" in command("analyze", DEMO, out=written("a file") / "out", fails=True)
    assert "would replace" in command("analyze", written("text\nOk", "predictions.csv"), out=tmp_path, fails=True)
    with locked_output(tmp_path / "out"):
        assert "Another job" in command("analyze", DEMO, fails=True)


def test_an_unreachable_hub_is_named(server, tmp_path):
    hub = {"HF_ENDPOINT": server.url, "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    code = "import sys; from helpers.cli import main; s = main(); sys.exit(s + 10 * ('torch' in sys.modules))"
    arguments = [sys.executable, "-c", code, "analyze", DEMO, "--out", tmp_path / "out"]
    done = subprocess.run(arguments, env=os.environ | hub, capture_output=True, text=True)
    assert done.returncode == 2 and "sentiment-lab download" in done.stderr and "Traceback" not in done.stderr


def test_help_imports_nothing_heavy():
    code = "import sys, helpers.cli; helpers.cli.parser(); sys.exit(bool({'torch', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@given(st.text(' a1=+-@;|,"\t\r\n', max_size=12))
def test_no_cell_becomes_a_formula_under_any_separator(text):
    file = io.StringIO()
    csv.writer(file).writerow(["1", escape_formula(text), "note"])
    assert escape_formula(text).replace("'", "") == text
    for separator in ",;\t|":
        cells = [
            cell for row in csv.reader(io.StringIO(file.getvalue(), newline=""), delimiter=separator) for cell in row
        ]
        assert [cell for cell in cells if re.match(" *[-+=@]", cell) and not re.fullmatch(r"[-+][\d,]+", cell)] == []


def test_a_formula_after_a_semicolon(analyze, written):
    assert analyze(written("id,text\n1,Nice room;=1+1\n"), "--no-report")[0]["text"] == "Nice room;'=1+1"


def test_more_rows_than_excel_opens_are_announced(analyze, command, written, monkeypatch):
    for limit, announced in [(3, False), (2, True)]:
        monkeypatch.setattr("helpers.reviews.report.analysis_files.EXCEL_ROWS", limit)
        analyze(written('text\n"Lovely screen, dreadful battery"\n'), "--no-report")
        assert ("has 3 rows, and Excel opens only" in command.said) == announced


def test_half_an_emoji(analyze, cases):
    assert picked(analyze(cases / "half_emoji.jsonl"), "aspect") == [("screen",), ("battery",)]


def test_the_header_option_reaches_the_reader(analyze, cases):
    rows = analyze(cases / "survey_three_headers.csv", "--text", "Q2", "--header", "1-3", "--no-report")
    assert {row["row"] for row in rows} == set("123456")


@pytest.mark.parametrize("options", [["--aspects", "fan"], ["--aspect", "part"]])
def test_too_many_mentions_are_refused_before_the_model_loads(command, written, no_model, options):
    file = written(f"text,part\nA fine fan,fan\n{'fan ' * 12_500},fan\n")
    assert "12,500 mentions in line 3" in command("analyze", file, *options, fails=True)


def test_too_many_found_aspects_are_refused_too(small, monkeypatch):
    monkeypatch.setattr("helpers.reviews.model.queries.MAX_MENTIONS", 3)
    with pytest.raises(LabError, match="4 mentions in the text that begins 'Lovely"):
        small.predict("Lovely screen, dreadful battery. " * 2)
