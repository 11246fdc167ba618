"""Ratings, dates, titles and copies."""

from datetime import date

import pandas as pd
import pytest

from helpers import LabError
from helpers.reviews.files.review_details import read_details
from helpers.reviews.files.table import open_table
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
        "8/10",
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
    found = details(order=["1773482400"], birthday=["1980-01-20"], flown=["2026-01-20"], DatePublished=["2026-03-14"])
    assert found.date == "DatePublished" and found.notices == [
        "The dates are those of 'DatePublished'. For 'flown', use --date."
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
    assert details(account_created=day, posted=["2026-03-14", "", ""], stayed=day).date == "stayed"
    assert details(version=["5.12.10"]).date is None
    found = details(Rating=[20, 50, 40], Date=["Mar-26"] * 3)
    assert ["'Rating'" in found.notices[0], "'Date'" in found.notices[1]] == [True, True]


@pytest.mark.parametrize(
    ("cells", "scale", "unread"),
    [([1, 3, 5, 44], 5, [4]), ([0, 3, 5], 5, [1]), ([0, 3, 9], 10, []), (["4/5", "4", "8/10", "9/10"], 10, [2])],
)
def test_a_stray_rating_sets_no_scale(cells, scale, unread):
    found = details("stars", stars=cells)
    assert (found.scale, found.rows.query("rating.isna()").index.tolist()) == (scale, unread)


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
