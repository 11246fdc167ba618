"""Ratings, dates, titles and copies."""

import re
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet
import pytest

from helpers import LabError, analyze_reviews
from helpers.reviews.files.columns import text_column
from helpers.reviews.files.review_details import read_details
from helpers.reviews.files.table import Table, open_table
from helpers.reviews.fine_tuning.training_data import read_training_data
from helpers.reviews.model.queries import aspect_query

LONG = [f"The zip on bag number {number} broke within a week of use." for number in range(6)]


def details(rating=None, date=None, **columns):
    return read_details(open_table(pd.DataFrame({"text": "Fine."} | columns)), "text", rating, date, None)


@pytest.mark.parametrize(
    "four",
    [
        "4",
        " 4.0",
        "4,0",
        "4/5",
        "4 / 5",
        "4 Stars",
        "4-star",
        "Rated 4 out of 5 stars",
        "4,0 von 5 Sternen",
        "★★★★☆",
        "four stars",
        "5つ星のうち4.0",
        "5 üzerinden 4,0",
        "4.0 颗星，最多 5 颗星",
        "4 (Good)",
        "4 - Rather likely to recommend",
    ],
)
def test_a_rating_as_people_write_it(four):
    found = details(Stars=[four, "1/5", "2/5", ""])
    assert (found.rows["rating"].tolist()[:3], found.scale, found.notices) == ([4, 1, 2], 5, [])


def test_scales_and_cells_that_are_no_rating():
    assert details(OverallRating=[10, 3, 7]).scale == 10
    found = details(rating_value=["4"] * 200 + ["n/a", "44"])
    assert found.scale == 5 and found.rows["rating"].isna().sum() == 2 and "2 rows (row 201: 'n/a')" in found.notices[0]
    assert details(score=[120, 45, 3]).rating is details(note=["call back", "", "3"]).rating is None
    assert details("", stars=[4, 5]).rating is None
    with pytest.raises(LabError, match="holds no ratings"):
        details("stars", stars=["2026-04-05"])


@pytest.mark.parametrize(
    "spelt",
    [
        *["2026-03-14", "2026-03-14T23:30:00-05:00", "14/03/2026", "3/14/26 9:30", "14-03-2026 10:31", "14.3.2026"],
        *["14. März 2026", "14 mars 2026", "14 de marzo de 2026", "March 14th, 2026", "14-Mar-26", "20260314"],
        *["Reviewed in Ireland on 14 March 2026", "1773482400", "14.03.26", "14. 3. 2026", "14 Mar 26"],
        *["Sat Mar 14 20:19:24 +0000 2026", "14 Mart 2026", "03.14.2026", "46095"],
    ],
)
def test_a_date_as_people_write_it(spelt):
    assert details(created=[spelt]).rows["date"][1].date() == date(2026, 3, 14)


def test_the_reviews_own_date_is_chosen_and_a_doubtful_one_is_not_guessed():
    found = details(order=["1773482400"], birthday=["1980-01-20"], Date=["2026-01-20"], DatePublished=["2026-03-14"])
    assert found.date == "DatePublished" and found.notices == [
        "The dates are those of 'DatePublished'. For 'Date', use --date."
    ]
    found = details(day=["04/03/2026"])
    assert found.date is None and "day or its month first" in found.notices[0]
    with pytest.raises(LabError, match="day or its month first"):
        details(None, "day", day=["04/03/2026"])


def days(*cells):
    return details(created=cells).rows["date"].dt.strftime("%m-%d").fillna("").tolist()


def test_mixed_spellings_and_cells_that_are_no_date():
    assert days("3/25/2026", "04.03.2026", "3/4/2026", "n/a", "n/a") == ["03-25", "03-04", "03-04", "", ""]
    assert days("7 set. 2025", "7 października 2025", "7 paź 2025", "03/2026") == ["09-07", "10-07", "10-07", "03-01"]
    for cells in (["25.03.2026", "3/4/2026"], ["25/03/2026", "03/25/2026", "03/04/2026"]):
        assert "day or its month first" in details(created=cells).notices[0]


def test_another_things_date_is_not_taken_and_a_column_that_is_passed_over_is_named():
    day = ["2026-03-14"] * 3
    assert details(account_created=day, posted=["2026-03-14", "", ""], created_at=day).date == "created_at"
    assert details(version=["5.12.10"]).date is None
    found = details(Rating=[20, 50, 40], Date=["Mar-26"] * 3)
    assert ["'Rating'" in found.notices[0], "'Date'" in found.notices[1]] == [True, True]


@pytest.mark.parametrize(
    ("cells", "scale", "unread"),
    [
        ([1, 3, 5, 44], 5, [4]),
        ([0, 3, 5], 5, [1]),
        ([0, 3, 9], 10, []),
        (["4/5", "4", "8/10", "9/10"], 10, [2]),
        ([1, 2, 3, 4, 5, 5, 9], 5, [7]),
        ([1, 5, 99, 99, 99], 5, [3, 4, 5]),
        ([1, 5, 4, 5, 97, 98, 99], 5, [5, 6, 7]),
        ([1] * 40 + [6, 8, 10], 10, []),
        ([20, 99, 100, 5], 100, []),
        ([1, 1, 1], 5, []),
        (["4", "5.0E+00"], 5, [2]),
        ([0, 1, 1, 99], 1, [4]),
    ],
)
def test_a_stray_rating_sets_no_scale(cells, scale, unread):
    found = details("stars", stars=cells)
    assert (found.scale, found.rows.query("rating.isna()").index.tolist()) == (scale, unread)


def details_of(file, by=None):
    return read_details(table := open_table(file), text_column(table), None, None, by)


@pytest.mark.parametrize(
    "name",
    ["main_rating", "rating_overall", "How likely are you to recommend us?", "Rating (out of 10)", "Reviewer_Score"],
)
def test_a_rating_under_a_usual_name_is_used(name):
    found = details(seat_rating=[1, 2, 2], **{name: [0, 9, 10]})
    assert (found.rating, found.scale, found.notices) == (name, 10, [])


@pytest.mark.parametrize(("name", "cells"), [("seat_rating", [4, 2, 4]), ("Q7", [4, 2, 4]), ("score", [0.9, 0.2, 0.7])])
def test_a_column_that_may_hold_ratings_is_named_with_an_option_that_works(name, cells):
    found = details(id=[1, 2, 3], **{name: cells})
    assert (found.rating, found.notices) == (
        None,
        [f"No ratings are used. If {name!r} holds the reviews' own, add --rating."],
    )
    assert details(name, **{name: cells}).rows["rating"].tolist() == cells


def test_no_option_is_advised_that_would_fail():
    (notice,) = details(Rating=["good", "bad"]).notices
    assert "'Rating'" in notice and "Write them as 4" in notice and "--" not in notice


@pytest.mark.parametrize(
    ("name", "unrated", "cause"), [("one_odd_rating", 0, "'10/10'"), ("no_answer_code", 15, "'99'")]
)
def test_odd_ratings_leave_the_scale_at_five(cases, name, unrated, cause):
    found = details_of(cases / f"{name}.csv")
    assert (found.scale, found.rows["rating"].max(), found.rows["rating"].isna().sum()) == (5, 5, unrated)
    assert len(found.notices) == 1 and cause in found.notices[0]


def test_japanese_stars(cases):
    found = details_of(cases / "japanese_stars.csv")
    assert (found.scale, found.rows["rating"].tolist()[:4], found.notices) == (5, [3, 3, 5, 1], [])


def test_thumbs_are_down_and_up(cases, small):
    found = details_of(cases / "thumbs.csv")
    assert (found.scale, found.rows["rating"].tolist(), found.notices) == (1, [1] * 6 + [0] * 6, [])
    findings = analyze_reviews({"text": ["Dreadful battery.", "Lovely screen."] * 2, "score": [0, 1, 1, 0]}, small)
    assert findings.contradictions()["row"].tolist() == [3, 4]


def test_version_numbers_are_no_dates(cases):
    found = details_of(cases / "version_numbers.csv", by="appVersion")
    assert (found.date, found.notices) == ("at", [])
    assert found.rows["group"].tolist() == pd.read_csv(cases / "version_numbers.csv")["appVersion"].tolist()


@pytest.mark.parametrize(
    "name",
    ["born", "signup_date", "Geburtsdatum", "fecha de nacimiento", "user_created_at", "Developer Reply Date", "生日"],
)
def test_a_date_under_another_name_is_used_only_if_asked(name):
    found = details(**{name: ["2026-03-14"]})
    assert found.date is None and repr(name) in found.notices[0] and "--date" in found.notices[0]
    assert details(None, name, **{name: ["2026-03-14"]}).rows["date"][1].date() == date(2026, 3, 14)


@pytest.mark.parametrize(
    "name", ["at", "Datum", "date_publication", "Review Submit Date and Time", "unixReviewTime", "Timestamp (UTC)"]
)
def test_a_date_under_a_usual_name_is_used(name):
    assert details(**{name: ["2026-03-14"]}).date == name


def test_no_birth_date_reaches_the_report(cases, analyze, tmp_path):
    analyze(cases / "birth_dates.csv")
    assert not re.search(r"19\d\d-\d\d", (tmp_path / "out/report.html").read_text(encoding="utf-8"))
    assert pd.read_excel(tmp_path / "out/report.xlsx", "Opinions", engine="calamine")["date"].isna().all()


def test_ratings_dates_and_months_take_one_pass_over_the_file_and_copies_another(cases, monkeypatch):
    table, passes, rows = open_table(cases / "rising.csv"), [], Table.rows
    text = text_column(table)
    monkeypatch.setattr(Table, "rows", lambda self: passes.append(self) or rows(self))
    assert read_details(table, text, None, None, "month").groups.by_month and len(passes) == 2


def test_by_month_never_falls_back_on_birth_dates(cases):
    with pytest.raises(LabError, match="needs the reviews' dates"):
        details_of(cases / "birth_dates.csv", by="month")


def test_stray_dates_are_left_out_and_told(cases):
    stray, clean = (details_of(cases / name) for name in ("stray_dates.csv", "rising.csv"))
    assert stray.rows["date"].dropna().equals(clean.rows["date"][stray.rows["date"].notna()])
    assert len(stray.notices) == 1 and "2 rows" in stray.notices[0] and "1970-01-01" in stray.notices[0]
    march = [f"2026-03-{day:02}" for day in range(1, 29)]
    assert days(*march, "2006-03-05", "2062-03-05", "2025-09-01")[-3:] == ["", "", "09-01"]
    assert days("2019-05-01", "2023-05-02", "2026-05-03", "9999-12-31") == ["05-01", "05-02", "05-03", ""]


def test_a_year_that_may_come_first_is_not_guessed(cases):
    for found in (details_of(cases / "year_first_dates.csv"), details(Date=["24.03.05", "25.01.19"])):
        assert found.date is None and "year first or last" in found.notices[0]
    assert days("05/03/24", "19/01/25") == ["03-05", "01-19"]


@pytest.mark.parametrize("unit", ["s", "D"])
def test_a_date_past_the_year_9999_is_one_unread_date(tmp_path, unit):
    dates = np.array(["2026-03-14", "2026-03-15", "12026-03-14"], f"datetime64[{unit}]")
    pa.parquet.write_table(pa.table({"text": LONG[:3], "date": dates}), tmp_path / "file.parquet")
    for file in (tmp_path / "file.parquet", {"text": LONG[:3], "date": dates}):
        found = details_of(file)
        assert found.rows["date"].dt.day.fillna(0).tolist() == [14, 15, 0] and "row 3" in found.notices[0]


def test_a_target_that_holds_labels_takes_over_no_command(cases, analyze):
    rows = analyze(cases / "target_column.csv", "--no-report")
    assert len({row["row"] for row in rows if row["prediction"]}) == 12
    data = read_training_data(cases / "target_column.csv", label="target")
    assert data.whole_texts and data.classes == ["1", "5"] and len(data.train) + len(data.held_out) == 12


@pytest.mark.parametrize(
    "cell",
    [
        "(Translated by Google) {translation}\n\n(Original)\n{original}",
        "(Translated by Google) {translation}  (Original) {original}",
        "{original}\r\n\r\n(Translated by Google)\r\n{translation}",
    ],
)
def test_a_translated_review_is_read_once(small, cell):
    translation = "The soup was cold and the waiter was rude."
    cell = cell.format(translation=translation, original="Die Suppe war kalt und der Kellner war unhöflich.")
    found, clean = small.predict(cell), small.predict(translation)
    assert found["opinion"].tolist() == clean["opinion"].tolist() == ["cold", "rude"]
    assert [cell[line.start : line.end] for line in found.itertuples()] == ["soup", "waiter"]


def test_the_translated_case(cases, analyze):
    rows = analyze(cases / "translated_by_google.csv", "--no-report")
    assert {row["language"] for row in rows} == {"en"} and len({row["row"] for row in rows if row["prediction"]}) >= 9
    assert all(row["opinion"] in row["snippet"].partition("(Original)")[0] for row in rows)


def copies(**columns):
    return int(details(**columns).rows["copy"].sum())


def test_customers_who_wrote_the_same_are_not_copies():
    texts = [*LONG, "Great", "Great", "Great"]
    assert copies(text=texts) == copies(text=texts, stars=5) == copies(text=texts * 2, id=range(18)) == 0


@pytest.mark.parametrize("others", [{}, {"stars": 5}, {"id": [*range(9)] * 2}, {"index": range(18)}])
def test_a_file_that_holds_each_review_twice(others):
    assert copies(text=[*LONG, "Great", "Great", "Great"] * 2, **others) == 9


def test_a_few_copies_among_many():
    assert copies(text=[*LONG, *LONG[:4], *["Great"] * 4]) == 4
    assert copies(text=LONG[0], column_1=[7, 52, 3, 90, 14, 8]) == 0
    assert copies(text=[*LONG, LONG[0], "Great", "Great"]) == 1
    assert copies(text=[*LONG, "Great", "Great", "Great"], id=[*range(8), 7]) == 1


def test_a_title_is_read_unless_it_adds_nothing():
    frame = pd.DataFrame(
        {
            "Title": ["Loud fan", "Why?", "null", "It broke with…", "It bro", *["Five Stars"] * 9],
            "text": "It broke within a week.",
        }
    )
    query = aspect_query(table := open_table(frame), False, None, None, None, None)
    read = [query.request(row).text.removesuffix("It broke within a week.") for _, row in table.rows()]
    assert read == ["Loud fan.\n", "Why?\n", "", "", "It bro.\n", *[""] * 9]
    assert (
        aspect_query(open_table(pd.DataFrame({"title": "Bag", "text": LONG})), False, None, None, None, None).title
        is None
    )


def test_offsets_count_in_the_text_and_not_in_its_title(analyze, written):
    rows = analyze(written("title,text\nDreadful battery,The screen is lovely.\n"), "--no-report")
    assert [(row["aspect"], row["start"], row["end"], row["prediction"], row["note"]) for row in rows] == [
        ("battery", "", "", "negative", "found in the title"),
        ("screen", "4", "10", "positive", ""),
    ]


def test_a_text_like_excels_own_markup_stays_text_in_the_workbook(analyze, written, tmp_path):
    analyze(written("id,text\n1,<r>Lovely screen & dreadful battery</r>\n"))
    shown = pd.read_excel(tmp_path / "out/report.xlsx", "Opinions", engine="calamine")["text"]
    assert set(shown) == {"<r>Lovely screen & dreadful battery</r>"}
