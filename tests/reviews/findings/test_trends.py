"""Is it getting worse? On planted and on empty data, and against statsmodels."""

import json
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.multitest import multipletests

from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.findings.trends import find_trends, period_name, periods_of


def trends(reviews, **complaints):
    return find_trends(pd.DataFrame(complaints), pd.Series(reviews))


def simulated(random, reviews, shares, unit="month"):
    """With 15% of noise between the months, beside the luck of who wrote."""
    each = 4 if unit == "week" else 1
    noisy = shares * random.lognormal(0, 0.15, (len(reviews) // each, shares.shape[-1])).repeat(each, axis=0)
    return find_trends(pd.DataFrame(random.binomial(reviews[:, None], noisy)), pd.Series(reviews), unit)["trend"]


@pytest.mark.parametrize(
    ("reviews", "unit"),
    [([500] * 12, "month"), ([12] * 48, "quarter"), (np.geomspace(10, 3000, 24), "month"), ([300] * 24, "week")],
    ids=["even", "thin", "growing", "weekly"],
)
def test_files_with_no_trend_seldom_show_one(reviews, unit):
    random, shares, reviews = np.random.default_rng(0), np.linspace(0.02, 0.25, 6), np.array(reviews, int)
    assert np.mean([(simulated(random, reviews, shares, unit) != "none").any() for _ in range(200)]) <= 0.07


class Simulated(ReviewStatistics):
    """Ten themes, with 15% of noise between the months. The complaints are drawn, so there is no text and no model."""

    def __init__(self, random, months, each=200, last_month=1):
        dates = pd.Series(pd.date_range("2024-01-01", periods=months, freq="MS").repeat(each))
        dates += pd.to_timedelta(random.integers(28, size=len(dates)), "D")
        shares = np.linspace(0.02, 0.25, 10) * random.lognormal(0, 0.15, (months, 10))
        shares[-1, 4] *= last_month
        complaints = pd.DataFrame(
            random.random((len(dates), 10)) < shares.repeat(each, axis=0), columns=[*"abcdefghij"]
        )
        vars(self).update(
            reviews=pd.DataFrame({"date": dates, "period": periods_of(dates)}),
            details=SimpleNamespace(since=None),
            marks=lambda verdict: complaints,
            texts=lambda: [(0, "Here.")],
        )


@pytest.mark.parametrize("months", [12, 24])
def test_alerts_seldom_add_a_trend_to_a_file_with_none(months):
    random = np.random.default_rng(0)
    assert np.mean([(Simulated(random, months).trends()["trend"] != "none").any() for _ in range(50)]) <= 0.07


def test_a_leap_in_the_last_month_is_rising_although_no_curve_fits():
    found = Simulated(np.random.default_rng(0), 24, last_month=4).trends().query("trend != 'none'")
    assert found["trend"].to_dict() == {"e": "rising"} and found.at["e", "p"] > 0.05


def test_a_theme_that_triples_in_six_months_of_weeks_is_found():
    random, shares = np.random.default_rng(0), np.linspace([0.1] * 6, [0.3] + [0.1] * 5, 24)
    assert np.mean([simulated(random, np.full(24, 120), shares, "week")[0] == "rising" for _ in range(40)]) >= 0.9


def test_a_theme_that_doubles_in_two_noisy_years_is_found():
    random, shares = np.random.default_rng(0), np.linspace([0.1] * 6, [0.2] + [0.1] * 5, 24)
    assert np.mean([simulated(random, np.full(24, 500), shares)[0] == "rising" for _ in range(40)]) >= 0.9


def test_the_p_values_are_those_of_statsmodels():
    random, time = np.random.default_rng(1), sm.add_constant(np.arange(12))
    shares = np.linspace([0.1, 0.2, 0.3], [0.2, 0.15, 0.3], 12) * random.lognormal(0, 0.2, (12, 3))
    complaints, expected = pd.DataFrame(random.binomial(500, shares)), []
    for _, own in complaints.items():
        fit = sm.GLM(np.column_stack([own, 500 - own]), time, sm.families.Binomial()).fit()
        dispersion = min(fit.deviance, fit.pearson_chi2) / fit.df_resid
        assert dispersion > 1
        expected.append(2 * stats.t.sf(((fit.null_deviance - fit.deviance) / dispersion) ** 0.5, fit.df_resid))
    found = find_trends(complaints, pd.Series([500] * 12))
    assert found["p"].tolist() == pytest.approx(multipletests(expected, method="fdr_bh")[1], rel=1e-5)


def test_each_theme_is_judged_by_its_own_complaints_per_review():
    up, level = np.arange(20, 140, 15), np.full(8, 60)
    assert trends([500] * 8, food=up, staff=2 * up)["trend"].tolist() == ["rising", "rising"]
    assert trends([500] * 8, food=3 * up[::-1], staff=level)["trend"].tolist() == ["falling", "none"]
    assert trends(5 * up, food=up)["trend"].tolist() == ["none"]
    assert trends([500] * 8, food=up).loc["food", ["earlier", "later"]].tolist() == [8.5, 20.5]


def test_a_trend_needs_three_periods_and_ten_complaints():
    for found in (trends([500] * 2, food=[10, 400]), trends([500] * 6, food=[0, 0, 0, 0, 0, 9])):
        assert found.at["food", "trend"] == "none" and np.isnan(found.at["food", "p"])


def test_a_lasting_change_is_found_in_a_file_of_many_years(findings_of):
    """The share steps up in the fifth year, and falls back a little in the last two."""
    dates = pd.date_range("2014-01-02", "2023-12-30", periods=800)
    chances = np.select([dates.year < 2018, dates.year < 2022], [0.05, 0.35], 0.15)
    said = [[("staff", "rude", "negative")] * int(made) for made in np.random.default_rng(0).random(800) < chances]
    found = findings_of(pd.DataFrame({"id": range(800), "date": dates.strftime("%Y-%m-%d"), "said": said}))
    assert found.trends().at["staff attitude", "trend"] == "rising" and len(found.complaints_over_time()) == 10


def test_a_fault_that_is_new_in_the_last_month_is_rising_in_the_summary_page_and_workbook(analyze, cases, tmp_path):
    analyze(cases / "rising.csv")
    themes = json.loads((tmp_path / "out/summary.json").read_bytes())["themes"]
    wifi = "connection and outages"
    assert {theme["name"]: theme["trend"] for theme in themes if theme["trend"] != "none"} == {wifi: "rising"}
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert f">{wifi}</a> <small>(" in page.partition("Getting worse:")[2].partition("</p>")[0]
    sheet = pd.read_excel(tmp_path / "out/report.xlsx", "Trends", engine="calamine").query("theme == @wifi")
    assert sheet["reviews"].sum() == 120 and sheet["share"].iloc[-1] == sheet["complaints"].iloc[-1] / 20


@pytest.mark.parametrize(
    ("days", "reviews", "first"),
    [
        (8, 900, "2020-01-01"),
        (60, 900, "2019-12-30"),
        (180, 90, "2020-01"),
        (180, 40, "2020-01"),
        (700, 900, "2020-01"),
        (700, 100, "2020 Q1"),
        (1800, 900, "2020 Q1"),
        (4000, 900, "2020"),
    ],
)
def test_the_period_suits_the_span(days, reviews, first):
    dates = pd.Series(pd.Timestamp("2020-01-01") + pd.to_timedelta(np.linspace(0, days, reviews).round(), "D"))
    assert period_name(periods_of(dates)[0]) == first
