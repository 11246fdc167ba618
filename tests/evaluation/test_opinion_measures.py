"""The measures for opinions, on cases small enough to count by eye."""

import pandas as pd
import pytest

from helpers.evaluation.opinions import MEASURES, f1, f1_difference, is_right, match

TEXT = "Very nice lid. It leaks! Price is fine, strap is weak."


def table(column, *opinions, name="a"):
    def span(words):
        return (TEXT.index(words), TEXT.index(words) + len(words)) if words else (None, None)

    rows = [(name, TEXT, *span(aspect), *span(words), polarity) for aspect, words, polarity in opinions]
    return pd.DataFrame(rows, columns=["sentence_id", "text", "start", "end", "opinion_start", "opinion_end", column])


GOLD = [("lid", "Very nice", "positive"), ("", "leaks", "negative"), ("strap", "weak", "negative")]
LABELLED = table("label", *GOLD)
FOUND = table("prediction", ("lid", "nice", "positive"), ("", "leaks", "negative"), ("Price", "", "positive"))


@pytest.mark.parametrize(
    ("measure", "precision", "recall"),
    [
        ("triplet", 1 / 2, 1 / 3),
        ("overlapping triplet", 1, 2 / 3),
        ("aspect", 1 / 2, 1 / 2),
        ("complaint", 1, 1 / 2),
        ("praise", 1 / 2, 1),
    ],
)
def test_each_measure(measure, precision, recall):
    result = f1(match(LABELLED, FOUND, measure))
    assert [result[part] / 100 for part in ("precision", "recall", "value")] == pytest.approx(
        [precision, recall, 2 * precision * recall / (precision + recall)]
    )


@pytest.mark.parametrize("measure", MEASURES)
def test_the_labels_score_100_and_silence_or_another_text_scores_0(measure):
    scores = [table("prediction", *GOLD), table("prediction"), table("prediction", *GOLD, name="b")]
    assert [f1(match(LABELLED, found, measure))["value"] for found in scores] == [100, 0, 0]


def test_an_opinion_found_in_two_halves_counts_once():
    found = table("prediction", ("lid", "Very", "positive"), ("lid", "nice", "positive"))
    assert f1(match(LABELLED, found, "overlapping triplet"))["precision"] == 50


def test_a_text_without_opinions_counts_against_what_is_found_in_it():
    assert match(table("label", ("", "", None)), FOUND, "complaint")["label"].tolist() == ["no"]


def test_right_needs_the_polarity_and_the_aspect():
    wrong = [("lid", "nice", "negative"), ("", "nice", "positive"), ("Price", "weak", "negative")]
    found = table("prediction", ("lid", "nice", "positive"), ("strap", "", "negative"), *wrong)
    assert is_right(LABELLED, found).tolist() == [True, True, False, False, False]


def test_a_difference_is_paired_even_where_one_side_has_no_row_for_a_text():
    def run(invented):
        rows = [(f"t{n}", "yes", "yes") for n in range(30)] + [(f"x{n}", "no", "yes") for n in range(invented)]
        return pd.DataFrame(rows, columns=["sentence_id", "label", "prediction"])

    gap, none = f1_difference(run(0), run(20)), f1_difference(run(5), run(5))
    assert gap["value"] == 25 and gap["low"] > 0 and gap["p"] < 0.01
    assert (none["low"], none["high"], none["p"]) == (0, 0, 1)
