"""The one reader of users' files."""

import csv
import datetime
import gzip
import io
import json
import re
import zipfile

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.errors import LabError
from helpers.paths import SAMPLE
from helpers.reviews.files import columns, sheets, source
from helpers.reviews.files.review_details import read_details
from helpers.reviews.files.source import MAX_CELL
from helpers.reviews.files.table import open_table

HEADER = ["id", "review"]
ROWS = [["007", "The café was cosy; the tea, bitter."], ["008", 'A "fresh" bun\nfor €4'], ["009", "NA"]]
CLEAN = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def as_csv(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def read(path, **options):
    return [row for _, row in open_table(path, **options).rows()]


def texts(path, **options):
    table = open_table(path, **options)
    return [row[columns.text_column(table)] for _, row in table.rows()]


@given(
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\r\n", "\n", "\r"]),
    above=st.sampled_from([[], [["Reviews"]], [["Reviews, March 2026", ""], []], [["Exported", "2026-03-01"]]]),
    gap=st.sampled_from([[], [[]], [["", ""]]]),
    name=st.sampled_from(["file.csv", "FILE.CSV", "file.tsv", "file.txt"]),
)
def test_any_way_of_saving_gives_the_clean_rows(tmp_path_factory, separator, encoding, ending, above, gap, name):
    rows = [*above, HEADER, *gap, *ROWS[:2], *gap, ROWS[2], *gap]
    path = tmp_path_factory.mktemp("saved") / name
    path.write_bytes("".join(as_csv([row], delimiter=separator)[:-2] + ending for row in rows).encode(encoding))
    assert read(path) == CLEAN
    notices = " ".join(open_table(path).source.notices)
    assert ("left out" in notices, "read as" in notices) == (bool(above), encoding == "cp1252")


@given(st.lists(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\ufeff")), min_size=1))
def test_any_utf8_text_comes_back_as_typed(tmp_path_factory, reviews):
    path = tmp_path_factory.mktemp("any") / "file.csv"
    path.write_bytes(as_csv([HEADER, *enumerate(reviews)]).encode())
    assert [row["review"] for row in read(path)] == reviews


def test_the_excel_case(cases):
    table = open_table(cases / "excel_semicolon.csv")
    assert [(line, row["Ref"]) for line, row in table.rows()] == [(4, "007"), (6, "008"), (7, "009")]
    assert texts(cases / "excel_semicolon.csv")[0] == "The café was cosy; the coffee was bitter."
    assert columns.words_column(table, "aspect", "Review") == "Term"


@pytest.mark.parametrize("top", ["review\n", "Guest reviews, March\n\nREVIEW\n", "Response\n", "Guest Comments\n", ""])
def test_one_column_is_read_in_whole_lines(written, top):
    reviews = [
        "Clean, bright and quiet.",
        '"Best" hotel ever, they said; it was not.',
        "Kind staff, poor tea.",
        "Two\nlines",
    ]
    assert texts(written(top + "\n".join(reviews[:3]) + '\n"Two\nlines"\n')) == reviews


LONG = ["The battery lasts all day long", "The screen is far too dim", "I cannot stand the noisy fan"]


@pytest.mark.parametrize(
    ("name", "top", "row", "bottom"),
    [
        ("file.csv", "Ticket,Type,Description", "T{n},Feedback,{text}", ""),
        ("file.csv", "Kunde,Comment,2025", "Ann,{text},{n}", ""),
        ("file.csv", "Guest,Please tell us about your stay.", "{text[4]}{n},{text}", ""),
        ("file.csv", "review,", "{text},", ""),
        ("file.csv", "Report,Reviews\nPeriod,March\n\nName,Review,Stars", "Ann,{text},{n}", ""),
        ("file.csv", "Hotel,Seaside\nExported,2026-01-03\nName,Meinung,Sterne", "Ann,{text},{n}", ""),
        ("file.csv", "Report,Reviews\nPeriod,March\n\nName,Review", "Ann,{text}", ""),
        ("file.csv", "Hotel,Remarks,2025,2026", "Mill,{text},{n},{n}", ""),
        ("file.csv", "Nr, Kommentar", '{n}, "{text}"', ""),
        ("file.csv", ",Description", "{n},{text}", ""),
        ("file.csv", "Feedback\nNr,Meinung", "{n},{text}", "Total,3"),
        ("file.csv", "Name,Please tell us about your stay with us,Stars", "Ann,{text},{n}", ""),
        ("file.txt", "Ticket\tDescription", "{n}\t{text}", ""),
        ("file.txt", "Great graphics, story, content", "{text}", ""),
    ],
)
def test_the_header_is_told_from_titles_and_data(written, name, top, row, bottom):
    lines = [top, *(row.format(n=n, text=text) for n, text in enumerate(LONG)), bottom]
    assert texts(written("\n".join(lines), name)) == [top] * (row == "{text}") + LONG + ["3"] * bool(bottom)


@pytest.mark.parametrize("separator", ",\t")
def test_quotation_marks_in_cells_that_nobody_quoted(written, separator):
    reviews = ['"Best" hotel ever', *['"Great phone they said', "Fine", 'It is only 5"'] * (separator == "\t")]
    assert texts(written(f"id{separator}text\n" + "".join(f"1{separator}{text}\n" for text in reviews))) == reviews


def test_a_file_that_is_saved_meanwhile_is_not_mixed_with_the_old(written):
    table = open_table(written("text\nFirst.\nSecond.\n"))
    written("text\nSecond.\nFirst.\nThird.\n")
    with pytest.raises(LabError, match="was changed"):
        next(table.rows())


@pytest.mark.parametrize("now", ["", "text\n" + "Saved later.\n" * 9_000], ids=["shorter", "longer"])
def test_no_row_of_a_file_that_is_saved_in_the_middle_of_a_pass_is_given_out(written, now):
    rows = open_table(written("text\n" + "As it was.\n" * 9_000)).rows()
    seen = [next(rows)]
    written(now)
    with pytest.raises(LabError, match="was changed"):
        seen.extend(rows)
    assert {row["text"] for _, row in seen} == {"As it was."}


def test_the_opinions_of_semeval_2016(written):
    opinions = '<Opinion target="tea" polarity="positive" from="5" to="8"/><Opinion target="NULL" polarity="negative"/>'
    row, unnamed = read(written(f"<Reviews><sentence><text>Good tea</text>{opinions}</sentence></Reviews>", "file.xml"))
    assert (row["aspect"], row["start"], row["label"]) == ("tea", "5", "positive")
    assert (unnamed["aspect"], unnamed["label"]) == ("", "negative")


def test_a_header_typed_with_spaces(written):
    assert read(written('id, text\n1, "Good, cheap."\n')) == [{"id": "1", "text": "Good, cheap."}]


def test_unnamed_and_twice_named_columns_survive(written):
    assert read(written(",text,x,x,\n0,Fine.,a,b,c\n")) == [
        {"text": "Fine.", "x": "a", "x_2": "b", "column_1": "0", "column_5": "c"}
    ]


def test_every_format_gives_the_same_rows(written, tmp_path):
    lines = "\n\n".join(map(json.dumps, CLEAN))
    pd.DataFrame(CLEAN).to_parquet(tmp_path / "file.parquet")
    pd.DataFrame(CLEAN).to_excel(tmp_path / "file.xlsx", index=False, startrow=2, startcol=1)
    files = [written(lines, "file.jsonl", "utf-16"), written(gzip.compress(lines.encode()), "file.jsonl.gz")]
    for file in [*files, tmp_path / "file.parquet", tmp_path / "file.xlsx", pd.DataFrame(CLEAN)]:
        assert read(file) == CLEAN


def test_plain_text_has_no_header(written):
    assert texts(written('Great\r\n\r\n"Cheap", they said, too\r\n', "file.txt")) == [
        "Great",
        '"Cheap", they said, too',
    ]


def test_three_lines_with_a_target(written):
    content = "The $T$ is loud .\nfan\n-1\n\nA fan and a $T$ .\nfan\n0\n"
    assert read(written(content, "train.xml.seg"))[1] == {
        "text": "A fan and a fan .",
        "aspect": "fan",
        "label": "0",
        "start": "12",
        "end": "15",
    }


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the survey"])
    sheet = book.create_sheet("Data")
    for row in (["ref", "day", "stars", "text"], [7, datetime.datetime(2026, 3, 1), 4.0, "It can add"]):
        sheet.append(row)
    sheet["A2"].number_format = "000"
    book.save(tmp_path / "file.xlsx")
    assert read(tmp_path / "file.xlsx") == [{"ref": "007", "day": "2026-03-01", "stars": "4", "text": "It can add"}]
    assert "'Data'" in open_table(tmp_path / "file.xlsx").source.notices[0]
    book.copy_worksheet(sheet)
    book.save(tmp_path / "file.xlsx")
    with pytest.raises(LabError, match=r"several sheets.*`sheet`"):
        open_table(tmp_path / "file.xlsx")
    assert open_table(tmp_path / "file.xlsx", sheet="data").count == 1


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_if_it_is_named(tmp_path, state):
    book = openpyxl.Workbook()
    old = book.create_sheet("Old")
    old.sheet_state = state
    for sheet, rows in [(book.active, [["nr", "Meinung"], [1, LONG[0]]]), (old, [["nr", "review"], [1, LONG[1]]])]:
        for row in rows:
            sheet.append(row)
    book.save(file := tmp_path / "file.xlsx")
    assert (texts(file), texts(file, sheet="old")) == ([LONG[0]], [LONG[1]])
    assert "hidden sheet 'Old'" in open_table(file).source.notices[0]


def test_a_workbook_past_the_limit_is_refused_unopened(tmp_path, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_WHOLE", 10**6)
    with zipfile.ZipFile(tmp_path / "file.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * (10**6 + 1))
    with pytest.raises(LabError, match="limit of 1 MB"):
        open_table(tmp_path / "file.xlsx")


def test_another_encoding_can_be_named(written):
    assert texts(written("text\nЭкран хороший\n", encoding="cp1251"), encoding="cp1251") == ["Экран хороший"]
    with pytest.raises(LabError, match="no encoding 'klingon'"):
        open_table(written("text\nFine.\n"), encoding="klingon")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("head", range(200, 206))
def test_the_encoding_is_told_from_a_head_that_ends_inside_a_letter(written, monkeypatch, encoding, head):
    monkeypatch.setattr(source, "HEAD", head)
    assert texts(written("text\n" + "Très bon café 😍\n" * 50, encoding=encoding)) == ["Très bon café 😍"] * 50


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "file.csv", "is empty"),
        ("\n \n", "file.csv", "no rows"),
        ("id,text\n", "file.csv", "no rows"),
        ("id,text\n1,Fine.\n2,Good, cheap.\n", "file.csv", "Line 3 .* 3 cells"),
        ('id,text\n1,"Never closed\n2,Fine.\n', "file.csv", "line 2 .* not closed"),
        ("1,The fan is loud.\n2,The screen is dim.\n", "file.csv", "header or data.*--header 0"),
        pytest.param("id,text\n1," + "x" * (MAX_CELL + 1), "file.csv", "line 2 .* limit of 50,000", id="long"),
        pytest.param("id,text\n1," + "x" * (9 * MAX_CELL), "file.csv", "line 2 .* limit of 50,000", id="longer"),
        ('{"text": "Fine."}\n{"text": \n', "file.jsonl", "Line 2"),
        ("The $T$ is loud\nfan\n", "file.txt", "Line 1 .* three lines"),
        ("text", "file.xlsx", "Cannot read"),
        ("text", "file.parquet", "Cannot read"),
        ("text", "file.csv.gz", "Cannot read"),
        ("text", "file.xls", "Cannot read"),
        ("text", "file.docx", r"\.xlsx"),
        ("<!DOCTYPE html><p>The fan is far too loud</p>", "file.csv", "markup"),
        ("Great\nThe fan is far too loud\n", "file.csv", "'Great'.* header or data"),
        ("What did you think?\nThe fan is far too loud\n", "file.csv", "--header 1"),
        ("id,text\nYour number,What did you think?\n1,Fine.\n2,Poor.\n", "file.csv", "line 2 .*--header 1-2"),
        ("id,comment\nID,Anything else\n1,Fine.\n2,Poor.\n", "file.csv", "--header 1-2"),
        ("Q1,Q2\nRate us,Why\n" + "4,Fine.\n5,Good.\n,Poor.\n" * 8, "file.csv", "--header 1-2"),
        ("type,details\nFeedback,Great hotel\nComplaint,Too noisy\n", "file.csv", "line 2 .*--header 1"),
        ("Reason for your score\nThe fan is far too loud\n", "file.csv", "header or data"),
        ("How was it all for you? (optional)\nThe fan is far too loud\n", "file.csv", "header or data"),
        ("The fan is far too loud,neutral\n" + "I like it a lot.,positive\n" * 5, "file.csv", "header or data"),
        ("What did you like most\nThe fan is far too loud\n", "file.csv", "header or data"),
        ("Hotel,Mill\nExported,today\nNr,Meinung\n" + "1,Fine.\n" * 4, "file.csv", "lines 2 to 3"),
        ("Hotel,Mill\nSent,today\n\nName,How was it?\nAnn,Fine.\n", "file.csv", "lines 2 to 4"),
        ("Q1,Q2\nWho are you?,What did you think?\nAnn,Fine.\n", "file.csv", "line 2 .*--header 1-2"),
        ("id,day,text\n,,Open-Ended Response\n1,2026-03-01,Fine.\n", "file.csv", "line 2 .*--header 1-2"),
        ('{"text": "Fine."}\n{"text": {"en": "The fan is far too loud"}}\n', "file.jsonl", "line 2 .* JSON object"),
        ('[{"id": 1, "details": {"a": "The fan is far too loud"}}]', "file.json", "JSON object"),
        ('[{"text": "Fine."}, {"text"', "file.json", "Cannot read"),
        ("[1, 2]", "file.json", "Record 1"),
        ('{"old": [{"text": "Fine."}], "new": [{"text": "Poor."}]}', "file.json", "several lists"),
        ("id,stars\n1,4\n2,5\n", "file.csv", "'id', 'stars'.*--text"),
        ("pros,cons\nThe screen is very bright,The fan is very loud\n", "file.csv", "'pros', 'cons'.*--text"),
        ("Comments,Description\n,The fan is far too loud\n", "file.csv", "'Comments', 'Description'"),
        ("Description,Response\nThe fan is far too loud,We are sorry to hear it\n", "file.csv", "--text"),
        ("The fan is far too loud\tnegative\nThe screen is far too dim\tnegative\n", "file.tsv", "--header 0"),
        ("Ann,The fan is far too loud\nBob,The screen is far too dim\n", "file.csv", "--header 0"),
        ("id,text,n\n1,Fine,3\n2,Great phone\nbut the battery is bad,2\n", "file.csv", "Line 4 .* carry on"),
        ("id,text,n\n1,Fine,3\n2,Fine,\n3,Good room, bad bed,\n", "file.csv", "Line 4 .* 4 cells"),
        ("text,text\nFine.,Poor.\n", "file.csv", "--text"),
    ],
)
def test_a_fault_is_named(written, content, name, cause):
    with pytest.raises(LabError) as raised:
        texts(written(content, name))
    assert re.search(cause, raised.value.args[0]) and " --" not in str(raised.value)


@pytest.mark.parametrize("name", ["Review_Text", " REVIEW TEXT ", "reviewText", "What did you think?"])
def test_the_text_column_is_found_by_any_spelling_or_by_its_sentences(written, name):
    assert texts(written(f"nr,{name}\n1,The fan is far too loud\n2,I like the screen a lot\n"))[0].endswith("loud")


@pytest.mark.parametrize(
    ("terms", "is_used"),
    [
        (["Spring", "Autumn", "Spring"], False),
        (["good", "dim", "bad"], False),
        (["1", "1", "1"], False),
        (["battery", "screen", "NULL"], True),
        (["battery", "screen", "fans"], True),
    ],
)
def test_a_term_is_an_aspect_only_if_its_words_stand_in_their_texts(terms, is_used, capsys):
    table = open_table({"text": [f"1 star. {text}" for text in LONG], "term": terms})
    assert columns.words_column(table, "aspect", "text") == ("term" if is_used else None)
    assert ("add --aspect" in capsys.readouterr().err) == ("dim" in terms)


def groups_of(values, by="x", dates=""):
    table = open_table(pd.DataFrame({"text": "Fine.", "x": values}))
    return read_details(table, "text", "", dates, by).rows["group"].tolist()


@pytest.mark.parametrize(
    "dates",
    [
        ["2026-03-04", "2026-04-13T10:00:00Z"],
        ["04/03/2026", "13/04/2026"],
        ["3/4/26", "4/13/26 9:30"],
        ["2026-03", "2026/4"],
        ["4.3.2026", "13.4.2026"],
        ["March 2026", "13-Apr-26"],
        ["4 Mar 2026", "April 13, 2026"],
    ],
)
def test_dates_are_grouped_by_month(dates):
    assert groups_of(dates) == groups_of(dates, by="month", dates="x") == ["2026-03", "2026-04"]


def test_what_is_not_a_date_is_not_made_one():
    for versions in (
        ["5.12.10", "5.13.10"],
        ["8.8.40.470"],
        ["8.8.40 (470)"],
        ["2026.1.15", "2026.2.3"],
        ["1.2.2026.7"],
    ):
        assert groups_of(versions) == versions
    assert groups_of(["2026-03-01"] * 5 + ["soon", ""])[-2:] == ["(not a date)", "(blank)"]
    table = open_table(pd.DataFrame({"text": "Fine.", "month": ["April", "January", "Feb"]}))
    assert read_details(table, "text", "", "", "month").groups.names[1:-1] == ["January", "Feb", "April"]


def test_an_ambiguous_date_is_not_guessed():
    with pytest.raises(LabError, match="'04/03/2026' in row 1"):
        groups_of(["04/03/2026", "05/03/2026"])


def test_groups_merge_spellings_and_pool_the_smallest():
    assert groups_of(["Mill", "mill ", "Mill", ""]) == ["Mill", "Mill", "Mill", "(blank)"]
    assert groups_of([f"shop {n}" for n in [*range(12), *range(14)]])[-3:] == [
        "shop 11",
        "(all others)",
        "(all others)",
    ]


SIX = ["The screen is lovely, but the battery is poor.", "Staff were kind and the room was clean."]
SIX += ["Delivery took ages and the box was torn.", "Good coffee at a fair price.", "The zipper broke after a week."]
SIX += ["I like the strap a lot."]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("question_as_header.csv", ["Great", *SIX]),
        ("statement_headers.csv", SIX),
        ("q_columns.csv", SIX),
        ("array.json", SIX),
        ("pandas_columns.json", SIX),
        ("many_empty_cells.xlsx", SIX),
        ("windows_1251.csv", ["Номер был чистый но завтрак ужасный.", "Персонал очень вежливый."]),
        ("half_emoji.jsonl", ["The screen is lovely.", "Poor battery \ufffd"]),
    ],
)
def test_the_cases_need_no_option(cases, name, expected):
    assert texts(cases / name) == expected


@pytest.mark.parametrize("name", ["question_as_header.csv", "statement_headers.csv", "q_columns.csv"])
def test_a_surveys_header_is_found_in_a_workbook_too(cases, tmp_path, name):
    pd.read_csv(cases / name).to_excel(tmp_path / "file.xlsx", index=False, startrow=1)
    assert read(tmp_path / "file.xlsx") == read(cases / name)


def test_a_surveys_questions_are_never_read_as_answers(cases):
    with pytest.raises(LabError, match=r"lines 2 to 3 .* add `header=1`\. .* `header=.1-3.`\."):
        open_table(cases / "survey_three_headers.csv", ["Q2"])
    assert texts(cases / "survey_three_headers.csv", header="1-3") == SIX
    assert len(read(cases / "survey_three_headers.csv", header=1)) == 8


def test_a_usual_name_over_single_words_does_not_beat_the_sentences(cases):
    with pytest.raises(LabError, match=r"'Review', 'Review Description'.*`text`"):
        texts(cases / "review_is_title.csv")


def test_the_option_settles_a_header_that_is_in_doubt(written):
    one, two = written("Great\nThe fan is far too loud\n"), written("1,The fan is far too loud\n2,Poor\n", "two.csv")
    assert texts(one, header=0) == ["Great", "The fan is far too loud"]
    assert read(one, header=1) == read(one, names=["great"]) == [{"Great": "The fan is far too loud"}]
    assert read(two, header=0)[1] == {"column_1": "2", "column_2": "Poor"}
    for wrong, cause in [("first", "takes a line"), ("3-1", "takes a line"), (9, "No row starts in line 9")]:
        with pytest.raises(LabError, match=cause):
            open_table(two, header=wrong)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("orient", ["records", "columns", "index", "split", "table", "lists", "wrapped", "deep"])
@pytest.mark.parametrize("name", ["file.json", "file.txt"])
def test_json_in_any_usual_layout_gives_the_clean_rows(written, orient, indent, name):
    frame = pd.DataFrame(CLEAN)
    own = {"lists": frame.to_dict("list"), "wrapped": {"count": 3, "items": CLEAN}, "deep": {"data": {"items": CLEAN}}}
    document = own.get(orient) or json.loads(
        frame.to_json(orient=orient, **{"index": False} if orient == "table" else {})
    )
    assert read(written(json.dumps(document, indent=indent), name)) == CLEAN


def test_a_text_inside_a_nested_object_is_found(written):
    assert texts(written('{"id": 1, "review": {"stars": 4, "text": "Fine."}}\n', "file.jsonl")) == ["Fine."]
    assert texts(written('["Fine.", "Poor."]', "file.json")) == ["Fine.", "Poor."]


@pytest.mark.parametrize(
    ("encoding", "review"),
    [
        ("cp1250", "Pokój był czysty, ale śniadanie było okropne i zimne."),
        ("cp1252", "Das Frühstück war schön, aber die Tür ließ sich nicht öffnen."),
        ("gbk", "房间很干净，但是早餐很糟糕，服务员非常友好。"),
        ("shift_jis", "部屋はきれいでしたが、朝食はひどかったです。"),
    ],
)
def test_other_code_pages_are_detected(written, encoding, review):
    assert texts(written(f"text\n{review}\n", encoding=encoding)) == [review]


@pytest.mark.parametrize("engine", ["openpyxl", "xlsxwriter"])
def test_a_formula_with_no_stored_value_is_no_review(tmp_path, engine):
    pd.DataFrame({"id": [1, 2], "text": ['=A2&" stars"', "Fine."]}).to_excel(
        tmp_path / "file.xlsx", index=False, engine=engine
    )
    assert texts(tmp_path / "file.xlsx") == ["", "Fine."]
    assert "no stored value count as empty: 1, such as B2" in open_table(tmp_path / "file.xlsx").source.notices[0]


@pytest.mark.parametrize("name", ["libreoffice.xls", "libreoffice.ods", "libreoffice.xlsx"])
def test_other_workbooks_and_stored_values_of_formulas(cases, name):
    assert read(cases / name) == [{"id": "1", "text": "The café was cosy."}, {"id": "2", "text": "Kind staff."}]
    assert open_table(cases / name).source.notices == []


def test_two_cells_far_apart_are_refused_before_their_rectangle_is_made(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "text", "Fine."
    book.save(tmp_path / "file.xlsx")
    with pytest.raises(LabError, match="limit of 50,000,000 cells"):
        open_table(tmp_path / "file.xlsx")


def test_compressed_xml(written):
    xml = (SAMPLE / "semeval14/Laptops_Test_Gold.xml").read_bytes()
    assert read(written(gzip.compress(xml), "semeval.xml.gz")) == read(written(xml, "semeval.xml"))


@pytest.mark.parametrize("name", ["file.csv.gz", "file.txt.gz"])
def test_a_million_columns_are_refused_before_they_are_named(written, monkeypatch, name):
    monkeypatch.setattr("helpers.reviews.files.header.distinct_names", None)
    with pytest.raises(LabError, match="limit of 2,000 columns"):
        open_table(written(gzip.compress((b"a," * 10**6 + b"text\n") * 3), name))


def test_excels_padding_with_empty_columns_is_harmless(written):
    assert read(written("".join(f"{line}{',' * 16_382}\n" for line in ["id,text", "1,Fine."]))) == [
        {"id": "1", "text": "Fine."}
    ]


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        ("review,rating,nights\nFine.,,\nPoor.,2,3\nGood.,5,1\n", "file.csv", ["Fine.", "Poor.", "Good."]),
        ("user,review\nanonymous,Fine.\n2,Poor.\n3,Good.\n", "file.csv", ["Fine.", "Poor.", "Good."]),
        ("review\nFine.\nFeedback\n", "file.csv", ["Fine.", "Feedback"]),
        ('review\n["Great"] it was not.\n', "file.csv", ['["Great"] it was not.']),
        ('{"text": "Fine.", "aspects": [{"term": "room"}]}', "file.jsonl", ["Fine."]),
        ('{"columns": ["review"], "data": [{"review": "Fine."}]}', "file.json", ["Fine."]),
        ("id,review\n1,Fine.\nid,review\n2,Poor.\n", "file.csv", ["Fine.", "Poor."]),
        ("Report:,Guest feedback\nNr,Meinung\n1,The fan is far too loud\n", "file.csv", ["The fan is far too loud"]),
        ('{"message": "All were fetched", "items": [{"text": "Fine."}]}', "file.json", ["Fine."]),
        ('{"columns": [{"name": "review"}], "data": [["Fine."]]}', "file.json", ["Fine."]),
        ('{"message": "All were fetched", "reviews": ["Fine."]}', "file.json", ["Fine."]),
        (
            'name,review\n,Why?\nAnn,"Fine.\nTruly."\nBob,Why not?\nEve,Ok\n',
            "file.csv",
            ["Why?", "Fine.\nTruly.", "Why not?", "Ok"],
        ),
        ('{"hotel": "Mill", "reviews": ["Fine.", "Poor."]}', "file.json", ["Fine.", "Poor."]),
        ('{"review": {"a": "Fine.", "b": "Poor."}}', "file.json", ["Fine.", "Poor."]),
        ('[[1, "The fan is far too loud"]]', "file.json", ["The fan is far too loud"]),
    ],
)
def test_data_that_looks_like_something_else_is_read_as_data(written, content, name, expected):
    assert texts(written(content, name)) == expected
