"""Who is worse, and who would recommend us? On planted and on empty data, and against statsmodels."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.weightstats import DescrStatsW

from helpers import LabError
from helpers.reviews.findings.comparisons import mean_ratings, net_promoter_score, theme_gaps


def simulated(random, reviews=600):
    marks = pd.DataFrame(random.random((reviews, 8)) < np.linspace(0.03, 0.3, 8)).rename_axis(columns="theme")
    return marks, pd.Series(random.choice(list("abcde"), reviews))


def test_equal_groups_seldom_show_a_gap():
    random = np.random.default_rng(0)
    assert np.mean([(theme_gaps(*simulated(random))["verdict"] != "none").any() for _ in range(100)]) <= 0.05


def test_the_p_values_are_fishers_with_the_correction_of_statsmodels():
    marks, groups = simulated(np.random.default_rng(0))
    marks[0] |= (groups == "a") & (marks.index % 4 == 0)
    gaps, expected = theme_gaps(marks, groups), []
    for gap in gaps.itertuples():
        table = pd.crosstab(groups == gap.group, marks[gap.theme])
        expected.append(min(1, 2 * min(stats.fisher_exact(table, side).pvalue for side in ("less", "greater"))))
    assert gaps["p"].tolist() == pytest.approx(multipletests(expected, method="fdr_bh")[1])
    assert gaps.query("verdict == 'worse'")[["group", "theme"]].to_numpy().tolist() == [["a", 0]]


def test_a_groups_interval_is_that_of_statsmodels_unless_its_ratings_happen_to_agree():
    table = mean_ratings(pd.Series([1, 5, 2, 5, 4, 4, 4.0]), pd.Series(list("aaaabbb")))
    assert table.loc["a", ["low", "high"]].tolist() == pytest.approx(DescrStatsW([1, 5, 2, 5]).tconfint_mean())
    assert table.at["b", "low"] < 3


def test_the_summary_names_the_worse_group(findings_of, tmp_path):
    said = [[("battery", "dead", "negative")], [("screen", "dim", "negative")], [], []] * 20
    said[3::4] = [[("screen", "dim", "negative")]] * 20
    frame = pd.DataFrame({"id": range(80), "shop": ["A", "A", "B", "B"] * 20, "stars": [1, 3, 5, 3] * 20, "said": said})
    findings_of(frame, "battery,screen", by="shop").save(tmp_path)
    groups = json.loads((tmp_path / "summary.json").read_bytes())["groups"]
    assert [
        [group[key] for key in ("name", "reviews", "mean_rating", "worse_on", "better_on")] for group in groups
    ] == [
        ["A", 40, 2, ["battery"], []],
        ["B", 40, 4, [], ["battery"]],
    ]


@pytest.mark.parametrize("answers", [15, 200])
def test_the_interval_of_the_net_promoter_score_holds_the_truth_19_times_in_20(answers):
    random = np.random.default_rng(0)
    scores = [net_promoter_score(pd.Series(random.choice([6, 8, 9], answers, p=[0.1, 0.2, 0.7]))) for _ in range(300)]
    assert 0.92 <= np.mean([score["low"] <= 60 <= score["high"] for score in scores]) <= 0.99


def test_detractors_are_held_against_promoters_and_a_score_without_a_text_counts(findings_of):
    said = [[("battery", "dead", "negative")], [("screen", "fine", "positive")], [("battery", "fine", "neutral")], []]
    texts = ["battery dead", "screen fine", "battery fine", ""]
    frame = pd.DataFrame({"id": range(60), "score": [0, 9, 7, 10] * 15, "text": texts * 15, "said": said * 15})
    found = findings_of(frame, "battery,screen", scale="nps")
    assert found.net_promoter_score()["value"] == 25
    assert found.detractors().drop(columns="p").T.to_dict("list") == {
        "battery": [100, 0, "more"],
        "screen": [0, 100, "less"],
    }
    plain = findings_of(frame, "battery,screen")
    assert plain.net_promoter_score() is None
    for question, option in [(plain.detractors, "scale"), (plain.groups, "by"), (plain.before_and_after, "since")]:
        with pytest.raises(LabError, match=option):
            question()


@pytest.mark.parametrize(("text", "groups"), [("", []), ("Here.", ["A"])])
def test_a_file_with_nothing_to_compare_still_gets_its_report(findings_of, tmp_path, text, groups):
    frame = pd.DataFrame({"text": text, "nps": [7, 8], "date": ["2026-01-01", "2026-01-02"], "said": [[], []]})
    findings_of(frame.assign(shop="A"), by="shop", scale="nps").save(tmp_path)
    summary = json.loads((tmp_path / "summary.json").read_bytes())
    assert [group["name"] for group in summary["groups"]] == groups and summary["nps"]["value"] == 0
