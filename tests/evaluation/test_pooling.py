import numpy as np
import pandas as pd
import pytest
from scipy.stats import ttest_1samp

from helpers.evaluation.pooling import pooled_gain, with_training_luck


def judged(domain, method, examples, right_by_seed):
    return pd.DataFrame(
        {"domain": domain, "method": method, "seed": seed, "split": "contrastive", "example": example}
        | {"sentence_id": example // 2, "label": "positive", "prediction": "positive" if example < right else "neutral"}
        for seed, right in enumerate(right_by_seed, start=1)
        for example in range(examples)
    )


def two_domains(ours=(50, 70, 60)):
    laptop = [judged("laptop", "ours", 100, ours), judged("laptop", "control", 100, [50, 50, 50])]
    rest = [judged("rest", "ours", 300, [150, 150, 150]), judged("rest", "control", 300, [150, 150, 150])]
    return pd.concat([*laptop, *rest, judged("rest", "another", 300, [0])])


def test_a_domain_counts_by_its_examples_and_seeds_that_disagree_widen_the_interval():
    gain = pooled_gain(two_domains(), "ours", "control")
    assert gain["value"] == pytest.approx(10 / 4)
    assert gain["with training"] == pytest.approx(with_training_luck(gain, [(0.25, [0, 20, 10]), (0.75, [0, 0, 0])]))
    assert gain["with training"]["low"] < 0 < gain["low"]


def test_one_seed_says_nothing_of_the_luck_of_training():
    assert pooled_gain(two_domains(ours=[60]), "ours", "control")["with training"] is None
    assert pooled_gain(two_domains().query("seed == 1"), "ours", "control")["with training"] is None


def test_with_no_doubt_about_the_sentences_it_is_students_interval():
    seeds = [-1.0, 9.0, -5.0]
    wide = with_training_luck({"value": 1.0, "low": 1.0, "high": 1.0}, [(1, seeds)])
    assert (wide["low"], wide["high"]) == pytest.approx(ttest_1samp(seeds, 0).confidence_interval())


@pytest.mark.parametrize(("low", "high"), [(-1.0, 3.0), (1.0, 1.0)])
def test_seeds_that_agree_leave_the_interval_as_it_is(low, high):
    gap = {"value": 1.0, "low": low, "high": high}
    assert with_training_luck(gap, [(1, [1.0, 1.0, 1.0])]) == pytest.approx(gap)


def test_the_wide_interval_holds_the_truth_where_the_narrow_one_often_misses_it():
    random, narrow, wide = np.random.default_rng(0), [], []
    for _ in range(600):
        seeds = random.normal(0, 5, (2, 3))
        value = seeds.mean() + random.normal(0, 1)
        gap = {"value": value, "low": value - 1.96, "high": value + 1.96}
        for found, interval in [(narrow, gap), (wide, with_training_luck(gap, [(0.5, own) for own in seeds]))]:
            found.append(interval["low"] <= 0 <= interval["high"])
    assert np.mean(narrow) < 0.7 and 0.92 < np.mean(wide) < 0.98
