"""Several columns of answers, questions that give the polarity, answers that say nothing, and requests."""

import json

import pandas as pd
import pytest

from helpers import LabError, analyze_reviews
from helpers.reviews.files.survey_columns import answer_columns
from helpers.reviews.files.table import open_table
from helpers.reviews.model.non_answers import says_nothing_until
from helpers.reviews.model.wishes import wishes

NOTHING = """Nothing to improve|No suggestions, thanks|Nichts zu verbessern|Rien à signaler|Nada que mejorar
Nada a melhorar|Niets te verbeteren|Ikke noget|Inget att förbättra|Niente da migliorare|Nič ma nenapadá|Nemam prijedloga
Нечего улучшать|Yorum yok|Tidak ada yang perlu diperbaiki|Không có gì|Hakuna cha kuboresha|لا يوجد شيء|कुछ नहीं
没有什么需要改进的|特にありません|딱히 없습니다|ไม่มีอะไรต้องปรับปรุง|I can’t think of anything""".replace("\n", "|").split(
    "|"
)


def summary(tmp_path):
    return json.loads((tmp_path / "out/summary.json").read_bytes())


@pytest.mark.parametrize(
    ("case", "sides", "rating", "answered"),
    [
        ("pros_cons", {"pros": "positive", "cons": "negative"}, "rating_overall", 30),
        ("liked_and_disliked", {"Negative_Review": "negative", "Positive_Review": "positive"}, "Reviewer_Score", 28),
    ],
)
def test_the_question_gives_the_polarity(analyze, cases, tmp_path, rows_of, case, sides, rating, answered):
    lines = [line for line in analyze(cases / f"{case}.csv") if line["prediction"]]
    rows = enumerate(rows_of(cases / f"{case}.csv"), 1)
    empty = ("Nothing", "None", "No Negative", "No Positive")
    expected = {
        (str(at), column, side) for at, row in rows for column, side in sides.items() if row[column] not in empty
    }
    assert {(line["row"], line["column"], line["prediction"]) for line in lines} == expected
    for line in lines:
        for words, start, end in [("aspect", "start", "end"), ("opinion", "opinion_start", "opinion_end")]:
            assert line[line["column"]][int(line[start] or 0) : int(line[end] or 0)] == line[words]
    found = summary(tmp_path)
    assert (found["columns"]["text"], found["columns"]["rating"]) == (list(sides), rating)
    assert (found["reviews"], found["answered"]) == (30, answered)


def test_a_survey_on_recommending_has_a_score_and_requests(analyze, cases, tmp_path):
    lines, found = analyze(cases / "recommend_survey.csv"), summary(tmp_path)
    assert found["nps"]["low"] < found["nps"]["value"] == 0 < found["nps"]["high"] and found["scale"] == 10
    assert [(each["name"], each["reviews"]) for each in found["requests"]] == [("dark mode", 1), ("longer cable", 1)]
    assert {(line["row"], line["prediction"]) for line in lines if line["request"]} == {
        ("4", "negative"),
        ("10", "negative"),
    }
    assert {line["row"] for line in lines if line["prediction"] == "negative"} == {"3", "4", "5", "7", "9", "10"}
    assert not {line["row"] for line in lines if line["prediction"] == "positive"} & {"3", "5", "9"}
    assert sum(theme["complaints"] for theme in found["themes"]) == 4


def test_an_answer_that_says_nothing_is_no_complaint(analyze, cases):
    lines = analyze(cases / "nothing_survey.csv")
    assert {line["row"] for line in lines if line["prediction"] == "negative"} == {"21", "22", "23", "24"}


def test_nothing_is_known_in_every_tested_language_and_a_fault_is_not_taken_for_it():
    assert [text for text in NOTHING if not says_nothing_until(text, False)] == []
    faults = [
        "Nothing worked",
        "No refund",
        "No answer",
        "Nothing has changed",
        "Noise",
        "Not good",
        "I can't add anything",
    ]
    faults += [
        "Nichts funktioniert",
        "Rien ne marche",
        "Nada funciona",
        "Ничего не работает",
        "没有热水",
        "Nothing but problems",
    ]
    faults += ["No time", "No experience", "I didn't see any staff", "Nothing here works"]
    assert [text for text in faults if says_nothing_until(text, True)] == []


@pytest.mark.parametrize(
    "text", ["None noticed during our stay", "Nothing as of now", "I haven't faced any issues", "No cons with this job"]
)
def test_a_form_that_demands_some_words_gets_longer_ways_of_saying_nothing(text):
    assert says_nothing_until(text, True) == len(text)


def test_what_follows_nothing_is_read_by_itself(small):
    cons = [
        "Nothing, the staff were lovely",
        "Nothing much, just the parking",
        "Everything was perfect",
        "Wifi, towels",
    ]
    lines = analyze_reviews({"cons": cons}, small).verdicts
    assert lines[["row", "aspect", "prediction"]].to_numpy().tolist() == [
        [1, "staff", "positive"],
        [2, "parking", "negative"],
        [4, "Wifi", "negative"],
        [4, "towels", "negative"],
    ]


def test_a_second_text_is_read_too_and_its_respondent_counts_once(analyze, written, tmp_path):
    file = written("title,Q1,Q2\nAwful hotel,The battery is dreadful.,😀 The battery is terrible.\n")
    lines = analyze(file, "--text", "Q1", "--text", "Q2", "--title", "title", "--themes", "battery")
    assert {(line["column"], line["start"]) for line in lines} == {("title", ""), ("Q1", "4"), ("Q2", "6")}
    assert summary(tmp_path)["themes"][0]["complaints"] == summary(tmp_path)["reviews"] == 1
    lines = analyze(file, "--likes", "Q1", "--dislikes", "Q2", "--title", "", "--aspects", "battery,fan")
    assert [(line["column"], line["prediction"]) for line in lines] == [
        ("Q1", "positive"),
        ("Q2", "negative"),
        ("", ""),
    ]


@pytest.mark.parametrize(
    ("columns", "given", "expected"),
    [
        ({"likes": "12", "liked": "yes"}, {}, {"review": None}),
        ({"What did you like or dislike?": "The pool"}, {}, {"review": None}),
        ({"What did you like least?": "The pool"}, {}, {"review": None, "What did you like least?": "negative"}),
        ({"cons": ["Parking", "-", "..."]}, {}, {"review": None, "cons": "negative"}),
        ({"cons": "The pool"}, {"text": "review"}, {"review": None}),
        ({"cons": "The pool"}, {"text": ["cons"]}, {"cons": "negative"}),
        ({"cons": "The pool"}, {"text": "cons", "dislikes": ""}, {"cons": None}),
    ],
)
def test_a_question_is_used_unasked_only_if_its_name_and_answers_fit(columns, given, expected):
    table = open_table(pd.DataFrame({"review": ["We stayed for a week in May."] * 3} | columns))
    assert answer_columns(table, **(dict.fromkeys(["text", "likes", "dislikes"]) | given)) == expected


@pytest.mark.parametrize(
    "lines",
    [
        ["Pros, Cons", "The big pool, The noise", "Kind staff, Hard beds"],
        ["How likely are you to recommend us?, What should we improve?", "9, The noise", "4, Hard beds"],
    ],
)
def test_a_survey_may_be_typed_with_a_space_after_each_comma(lines, tmp_path):
    (tmp_path / "survey.csv").write_text("\n".join(lines), encoding="utf-8")
    table = open_table(tmp_path / "survey.csv")
    assert [list(table.columns), *(list(row.values()) for row in table.sample)] == [line.split(", ") for line in lines]


def test_sentences_that_are_not_read_are_named(capsys):
    answer_columns(open_table({"cons": ["The pool"], "Why?": ["We stayed for a week in May."]}), None, None, None)
    assert "'Why?' are not read" in capsys.readouterr().err


def test_a_given_scale_is_used_or_refused(small):
    frame = pd.DataFrame({"text": ["Dim screen.", "Good screen."], "score": [20, 90], "stars": ["", ""]})
    assert analyze_reviews(frame, small, scale=100).reviews["rating"].tolist() == [20, 90]
    assert analyze_reviews(frame.assign(score=[2, 5]), small, scale="nps").net_promoter_score()["value"] == -100
    for options in ({"scale": 7}, {"scale": 5, "rating": ""}):
        with pytest.raises(LabError, match="`scale` takes"):
            analyze_reviews(frame, small, **options)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("It crashes daily, please add a backup, thanks", ["a backup"]),
        ("Lovely, but a bigger hood would be nice.", ["a bigger hood"]),
        ("I wish there was a night bus. Would love to see", ["a night bus"]),
        ("Es wäre schön, wenn es eine Suche gäbe", ["es eine Suche gäbe"]),
        ("Please fix the login. I wish I had never come. I would like to thank Jo.", []),
        ("It would be great for summer. I wish the seams were stronger.", []),
        ("We were asked if we would like to move. I would like to fly with them again.", []),
        ("It suits anyone who needs a small tent. It would be a good place for a party.", []),
        ("I wish I could remember the guide's name. Please let me know.", []),
        ("I asked if there was any chance of a blanket. The guard said they should add a carriage.", []),
        ("He needs a holiday. Wish it could be a zero. I should add that it rained.", []),
        ("That said, a longer strap would be nice", ["a longer strap"]),
        ("They should make a left-handed one", ["a left-handed one"]),
    ],
)
def test_a_request_is_told_from_a_fault_and_from_praise(text, wanted):
    assert [wish.wanted for wish in wishes(text)] == wanted


def test_each_of_many_requests_in_one_review_keeps_its_own_subject(small):
    text = "Please add a sauna. The lift is dreadful. Please add Greek. " * 20
    found = analyze_reviews([text], small)
    asked = found.verdicts[found.verdicts["request"]]
    assert asked["reason"].value_counts().min() >= 20 and set(asked["reason"]) == {"sauna", "greek"}
    assert set(found.with_verdict("complaint")["aspect"]) == {"lift"}


def test_requests_of_like_meaning_are_counted_together_and_are_no_complaints(small):
    texts = [
        "Please add a dark mode.",
        "I would love a dark theme!",
        "A dark mode would be great.",
        "Please add Greek.",
    ]
    found = analyze_reviews([*texts, "It crashes all the time, please add a dark mode"], small)
    assert found.requests()[["name", "reviews"]].to_numpy().tolist() == [["dark mode", 4], ["greek", 1]]
    assert found.with_verdict("complaint")["row"].unique().tolist() == [5]
    assert set(found.lines.loc[found.lines["request"], "prediction"]) == {"negative"}
