import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn import metrics as reference

from helpers.evaluation import intervals, metrics
from helpers.evaluation.formatting import (
    by_split,
    describe_difference,
    gap_table,
    in_words,
    listed,
    verdict,
    with_interval,
)
from helpers.evaluation.intervals import comparisons, difference, holm, mean_gap, proportion, score


def answers(right, sentence_id=None, seed=1):
    table = pd.DataFrame({"label": "a", "prediction": np.where(right, "a", "b"), "seed": seed})
    return table.assign(sentence_id=table.index if sentence_id is None else sentence_id)


@pytest.mark.filterwarnings("ignore:A single label")
@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abc")), min_size=1))
def test_metrics_agree_with_scikit_learn(pairs):
    table = pd.DataFrame(pairs, columns=["label", "prediction"])
    counts, columns = metrics.confusion(table, list("abc")), list(zip(*pairs, strict=True))
    precision, recall, f1, _ = reference.precision_recall_fscore_support(*columns, average="macro", zero_division=0)
    assert metrics.accuracy(counts) == pytest.approx(reference.accuracy_score(*columns))
    assert metrics.macro_f1(counts) == pytest.approx(f1)
    assert metrics.paper_mf1(counts) == pytest.approx(2 * precision * recall / (precision + recall or 1))


def test_blind_ceiling_and_one_label_rate_by_hand():
    table = pd.DataFrame({"sentence_id": [1, 1, 1, 2, 2, 3], "label": list("aababa"), "prediction": list("aaaaba")})
    assert metrics.blind_ceiling(table) == pytest.approx(100 * 4 / 6)
    assert metrics.one_label_rate(table.assign(contrastive=table["sentence_id"] < 3, seed=1)) == 50


def test_an_interval_matches_the_binomial_one():
    result = score(answers(np.arange(359) < 318))
    assert result["value"] == pytest.approx(88.58, abs=0.01)
    assert (result["high"] - result["low"]) / 2 == pytest.approx(3.3, abs=0.2)


def test_an_interval_is_the_same_from_kept_resamples_and_from_fresh_ones(monkeypatch):
    table = answers(np.arange(300) % 3 > 0, sentence_id=np.arange(300) % 170)
    first, second = score(table), score(table)
    monkeypatch.setattr(intervals, "_KEPT_UP_TO", 0)
    monkeypatch.setattr(intervals, "_kept", None)  # a large set must not be kept
    assert first == second == score(table)


def test_copies_within_a_sentence_do_not_narrow_the_interval():
    right = np.arange(50) < 30
    assert with_interval(score(answers(right.repeat(4), np.arange(50).repeat(4)))) == with_interval(
        score(answers(right))
    )


def test_a_difference_is_paired_and_its_p_is_mcnemars():
    ours, theirs = answers(np.arange(300) < 162), answers((np.arange(300) < 150) | (np.arange(300) >= 297))
    gap = difference(ours, theirs.sample(frac=1, random_state=0))
    assert gap["value"] == pytest.approx(3)
    assert gap["low"] > 0 and gap["high"] < 6, "unpaired, it would be about −5 to 11"
    assert gap["p"] == pytest.approx(binomtest(12, 15).pvalue, abs=0.01)
    assert difference(ours, ours)["p"] == 1


def test_seeds_are_averaged_and_each_is_reported():
    ours = pd.concat(answers(np.arange(10) < count, seed=seed) for seed, count in [(1, 4), (2, 8)])
    assert (score(ours)["value"], score(ours)["seeds"]) == (pytest.approx(60), [40, 80])
    assert difference(ours, ours.assign(prediction="a"))["seeds"] == [-60, -20]
    assert difference(answers([True], seed=1), answers([False], seed=2))["seeds"] == [100]


def test_methods_judged_on_different_examples_cannot_be_compared():
    with pytest.raises(ValueError, match="same examples"):
        difference(answers([True] * 3), answers([True] * 4))


def test_holm_by_hand():
    assert holm(pd.Series([0.04, 0.01, 0.03, 0.9])).tolist() == pytest.approx([0.09, 0.04, 0.09, 0.9])


def test_comparisons_are_corrected_within_each_split():
    ways = {"good": np.arange(40) < 30, "poor": np.arange(40) < 22, "same": np.arange(40) < 30}
    table = pd.concat(answers(right).assign(way=way, split=split) for way, right in ways.items() for split in "xy")
    gaps = comparisons(table, "way", [("good", "poor"), ("good", "same")])
    alone = difference(answers(ways["good"]), answers(ways["poor"]))["p"]
    assert gaps["p"].tolist() == pytest.approx([2 * alone, 1] * 2)
    assert by_split(gaps, ["comparison"])["y, verdict"].tolist() == ["higher in this one run", "too close to call"]


def test_a_proportion_of_none_still_has_an_interval():
    assert with_interval(proportion(0, 10)) == "0.0 (0.0 to 27.8)"
    assert with_interval(proportion(0, 0)) == "no cases"


def test_a_gap_between_groups_has_the_textbook_interval():
    table = pd.DataFrame({"sentence_id": range(800), "x": np.r_[np.arange(400) < 240, np.arange(400) < 200]})
    gap = mean_gap(table[:400], table[400:], "x")
    assert (gap["value"], gap["low"], gap["high"]) == pytest.approx((0.1, 0.031, 0.169), abs=0.005)
    assert verdict(gap) == "higher"
    assert verdict(mean_gap(table[:400].assign(seed=1), table[400:].assign(seed=1), "x")) == "higher in this one run"
    assert verdict(mean_gap(table, table[:0], "x")) == "too close to call"


@pytest.mark.parametrize(
    ("low", "p", "seeds", "expected"),
    [
        (-1, 0.01, [2], "too close to call"),
        (1, 0.06, [2], "too close to call, because p is 0.06, and not below 0.05"),
        (1, 0.01, [1, 3], "higher with every seed"),
        (1, 0.01, [-1, 5], "higher on average, but not with every seed"),
    ],
)
def test_verdicts(low, p, seeds, expected):
    assert verdict({"value": 2, "low": low, "high": 3, "p": p, "seeds": seeds}) == expected


def test_a_verdict_that_its_interval_does_not_explain_names_the_correction():
    gap = difference(answers(np.arange(40) < 30), answers(np.arange(40) < 22))
    assert describe_difference(gap).endswith("higher in this one run")
    assert "p is 0.09 once it is corrected" in describe_difference(gap | {"p": 0.09})


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "higher than B, and every seed agrees"),
        ({"seeds": [5, -1]}, "higher than B, but the seeds disagree"),
        ({"seeds": [2]}, "higher than B, though that is only one run"),
        ({"seeds": []}, "higher than B"),
        ({"low": -1}, "higher than B, which is too close to call"),
        ({"p": 0.05}, "higher than B, which is too close to call"),
        ({"value": -2, "low": -3, "high": -1, "seeds": [-1, -3]}, "lower than B, and every seed agrees"),
    ],
)
def test_a_difference_in_words(changes, expected):
    gap = {"value": 2, "low": 1, "high": 3, "p": 0.01, "seeds": [1, 3]} | changes
    assert in_words(gap, "than B") == f"2.0 points {expected}"


def test_a_gap_table_gives_p_once_and_no_seeds():
    gap = {"model": "A", "value": 2, "low": 1, "high": 3, "p": 0.09, "seeds": [1, 3], "sd": 1.4}
    table = gap_table(pd.DataFrame([gap]), "lead", ["model"])
    assert table.to_dict("index") == {"A": {"lead": "+2.0 (+1.0 to +3.0)", "p": 0.09, "verdict": "too close to call"}}


def test_words_are_listed_as_in_a_sentence():
    assert [listed(iter("abc"[:count])) for count in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_pooled_domains_count_each_example_once_however_many_seeds_it_has():
    rows = [("laptop", seed, "a", answer) for seed, answer in enumerate("ppnn")] + [("rest", 0, "a", "p")]
    rows += [("laptop", 0, "b", "n"), ("rest", 0, "b", "n")]
    judged = pd.DataFrame(rows, columns=["domain", "seed", "method", "prediction"])
    right = metrics.mean_correctness(judged.assign(split="full", sentence_id=7, example=0, label="p"))
    assert right[["a", "b"]].to_numpy().tolist() == [[50, 0], [100, 0]] and right["sentence_id"].is_unique
