"""What just changed? On planted and on empty data, and against statsmodels."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from statsmodels.stats import rates

from helpers import LabError
from helpers.reviews.findings.alerts import chance_of_rise, find_alerts, word_marks
from helpers.reviews.findings.trends import periods_of


def dated(days, reviews):
    dates = pd.Series(pd.Timestamp("2026-01-05") + pd.to_timedelta(np.arange(reviews) * days // reviews, "D"))
    return pd.DataFrame({"date": dates, "period": periods_of(dates)})


def alerted(days, reviews, together, noise, files, growth=1):
    """The themes with an alert in each simulated file. Their shares swing by `noise`, for some days `together`."""
    random, table, blocks = (
        np.random.default_rng(0),
        dated(days, reviews),
        np.arange(reviews) * days // reviews // together,
    )
    for _ in range(files):
        shares = np.r_[0.1, np.linspace(0.02, 0.25, 9)] * random.lognormal(0, noise, (days, 10))[blocks]
        shares[:, 0] *= growth
        marks = sparse.csr_array(random.random(shares.shape) < shares)
        yield [alert[0] for alert in find_alerts(marks, list("abcdefghij"), "theme", table, None)]


@pytest.mark.parametrize("file", [(9, 2000, 1), (84, 3600, 7), (84, 3600, 28), (360, 6000, 30)])
def test_at_most_one_file_in_twenty_with_nothing_new_has_an_alert(file):
    assert np.mean([bool(alerts) for alerts in alerted(*file, 0.15, 60)]) <= 0.05


@pytest.mark.parametrize(
    ("growth", "noise", "caught"),
    [([1, 1, 2], 0, 0.95), ([1, 1, 2], 0.15, 0.65), (np.linspace(1, 2, 12), 0, 0.4)],
    ids=["at once", "among swings", "steadily"],
)
def test_a_theme_that_doubles_within_twelve_weeks_is_caught(growth, noise, caught):
    growth = np.repeat(growth, 3600 // len(growth))
    assert np.mean(["a" in alerts for alerts in alerted(84, 3600, 7, noise, 30, growth)]) >= caught


def test_words_that_are_not_new_seldom_raise_an_alert():
    random, table = np.random.default_rng(0), dated(9, 600)
    files = (sparse.csr_array(random.random((600, 500)) < 0.5 / np.arange(1, 501) ** 0.7) for _ in range(40))
    assert sum(bool(find_alerts(marks, np.arange(500).astype(str), "words", table, None)) for marks in files) <= 1


def test_without_swings_it_is_the_exact_test_of_statsmodels():
    marks, late = np.zeros((100_000, 1), int), np.arange(100_000) >= 80_000
    marks[:20] = marks[-14:] = 1
    periods = pd.Series(pd.PeriodIndex(["2026-01", "2026-02"], freq="M")[late.astype(int)])
    expected = rates.test_poisson_2indep(14, 20_000, 20, 80_000, method="exact-cond", alternative="larger").pvalue
    assert chance_of_rise(sparse.csr_array(marks), periods, late, swing=0)[0] == pytest.approx(expected, rel=0.01)


def test_words_are_found_in_any_script():
    assert set(word_marks(["Boycott!<br>BOYCOTT 2026", "抵制吧", "बहिष्कार"])[1]) == {
        "boycott",
        "抵制",
        "制吧",
        "बहिष्कार",
    }


def test_a_boycott_in_the_last_two_of_nine_days_is_one_alert(findings_of, tmp_path):
    """The model sees no opinion in it. The name of the new month is no news, and an address is never shown."""
    dates = pd.date_range("2026-03-25", periods=9).repeat(100)
    texts = [f"Ordered in {day:%B}" for day in dates]
    texts[-172::4] = ["Boycott Acme, write to jo@example.org"] * 43
    frame = pd.DataFrame({"id": range(900), "date": dates.strftime("%Y-%m-%d"), "text": texts, "said": [[]] * 900})
    findings_of(frame).save(tmp_path)
    (alert,) = json.loads((tmp_path / "summary.json").read_bytes())["alerts"]
    assert (alert["period"], alert["reviews"], alert["about"]) == ("2026-04-01", 43, "acme, boycott, to, write")
    assert "43 reviews</a> say" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def release():
    """From April on the battery has four times the complaints, and the screen a quarter."""
    random, dates = np.random.default_rng(0), pd.date_range("2026-01-01", "2026-06-30").repeat(5)
    made = random.random((len(dates), 3)) < np.where((dates >= "2026-04-01")[:, None], [0.4, 0.1, 0.2], [0.1, 0.4, 0.2])
    said = [[(aspect, "poor", "negative") for aspect in np.array(["battery", "screen", "price"])[own]] for own in made]
    return pd.DataFrame({"id": range(len(dates)), "date": dates.strftime("%Y-%m-%d"), "said": said})


def test_since_compares_before_and_after(findings_of, release):
    found = findings_of(release, "battery,screen,price", since="2026-04-01")
    changes, after = found.before_and_after(), release[release["date"] >= "2026-04-01"]
    assert changes["verdict"][["battery", "screen", "price"]].tolist() == ["worse", "better", "none"]
    complaining = sum("battery" in str(said) for said in after["said"])
    assert changes.at["battery", "after"] == pytest.approx(100 * complaining / len(after))
    themes = found.alerts().query("kind == 'theme'")
    assert themes[["about", "period", "reviews"]].to_numpy().tolist() == [["battery", "2026-04-01", complaining]]


@pytest.mark.parametrize(
    ("since", "said"), [("04/01/2026", "such as 2026-03-31"), ("2027-01-01", "run from 2026-01-01")]
)
def test_a_since_that_compares_nothing_is_refused(findings_of, release, since, said):
    with pytest.raises(LabError, match=said):
        findings_of(release, since=since)
