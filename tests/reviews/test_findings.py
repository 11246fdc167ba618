"""The report's statistics, on reviews with planted effects and trends and on reviews with none."""

import numpy as np
import pandas as pd
import pytest

from helpers import LabError, analyze_reviews
from helpers.paths import DEMO
from helpers.reviews.ratings import rating_effects
from helpers.reviews.trends import find_trends, period_name, periods_of

EFFECTS = {"battery": -2.0, "delivery": -0.7, "screen": 0.0}


@pytest.fixture(scope="module")
def planted(findings_of):
    """The screen is criticised most, but costs nothing. Delivery gets worse, and general blame is commonest of all."""
    random, rows = np.random.default_rng(0), []
    for number in range(1500):
        chances = {"battery": 0.2, "delivery": 0.05 + 0.3 * number / 1500, "screen": 0.45}
        faults = [aspect for aspect, chance in chances.items() if random.random() < chance]
        rating = np.clip(round(8 + sum(map(EFFECTS.get, faults)) + random.normal(0, 0.7)), 1, 10)
        said = [(aspect, "awful", "negative") for aspect in faults] or [("screen", "great", "positive")]
        said += [("product", "terrible", "negative")] * (bool(faults) and random.random() < 0.9)
        rows.append((number, rating, pd.Timestamp("2025-01-01") + pd.Timedelta(days=number // 4), said))
    return findings_of(pd.DataFrame(rows, columns=["id", "rating", "date", "said"]))


def test_what_to_fix_goes_by_cost_and_leaves_general_blame_out(planted):
    assert planted.themes()["complaints"].idxmax() == "general"
    ranked = planted.what_to_fix()
    assert list(ranked.index) == list(EFFECTS)
    assert ranked["effect"].tolist() == pytest.approx(list(EFFECTS.values()), abs=0.12)
    assert ranked.at["screen", "effect_low"] < 0 < ranked.at["screen", "effect_high"]
    assert ranked.at["delivery", "trend"] == "rising" and ranked.at["battery", "trend"] != "rising"
    assert list(planted.complaints_over_time().index[[0, -1]]) == ["2025-01", "2026-01"]


def test_the_users_own_themes_have_the_same_effects(planted):
    effects = planted.with_themes(list(EFFECTS)).what_to_fix()["effect"]
    assert effects.to_dict() == pytest.approx(planted.what_to_fix()["effect"].to_dict())


def test_themes_that_were_edited_in_the_folder_can_be_saved_there(planted, tmp_path):
    planted.save(tmp_path)
    (themes := tmp_path / "themes.csv").write_text("theme\nbattery\n")
    planted.with_themes(themes).save(tmp_path)
    assert themes.read_text() == "theme\nbattery\n" and "delivery" not in (tmp_path / "summary.json").read_text()


def test_listed_aspects_are_their_own_themes(small):
    found = analyze_reviews(["Both batteries died.", "The general is brave."], small, aspects="Battery,general")
    assert found.verdicts["topic"].tolist() == ["Battery", "general"]


def test_each_figure_leads_to_its_reviews(planted):
    about = planted.reviews_about("battery")
    assert len(about) == planted.themes().at["battery", "complaints"] and about["text"].str.contains("battery").all()
    assert planted.reasons("battery").to_dict() == {"battery: awful": len(about)}
    with pytest.raises(LabError, match="no theme 'fan'"):
        planted.reasons("fan")


def test_intervals_cover_the_truth_and_do_not_credit_a_companion():
    random, covered = np.random.default_rng(1), []
    for _ in range(200):
        real = random.random(150) < 0.3
        marks = pd.DataFrame({"real": real, "companion": random.random(150) < np.where(real, 0.5, 0.05)})
        ratings = pd.Series(np.where(random.random(150) < 0.8 - 0.5 * real, 5, 1))
        effects = rating_effects(marks, ratings)
        covered.append((effects["low"] <= [-2, 0]) & (effects["high"] >= [-2, 0]))
    assert pd.DataFrame(covered).mean().between(0.92, 0.995).all()


def test_a_rare_or_inseparable_theme_gets_no_effect():
    rows = np.arange(60)
    marks = pd.DataFrame({"a": rows < 20, "twin": rows < 20, "rare": rows > 56, "all": True, "own": rows % 2 == 0})
    effects = rating_effects(marks, pd.Series(5.0 - marks["a"] - 2 * marks["own"]).where(rows != 30))
    assert effects["value"].dropna().to_dict() == {"own": pytest.approx(-2)}
    assert rating_effects(marks, pd.Series(1.0, rows)).isna().all(axis=None)


def test_many_steady_themes_seldom_show_a_trend():
    random, shares = np.random.default_rng(2), np.arange(1, 21) / 210
    tables = [pd.DataFrame([random.multinomial(size, shares) for size in range(30, 400, 40)]) for _ in range(150)]
    assert np.mean([(find_trends(table)["trend"] != "none").any() for table in tables]) <= 0.08


def test_a_trend_has_a_direction_and_needs_two_periods():
    table = pd.DataFrame({"up": [10, 20, 40], "down": [40, 20, 10], "level": [50] * 3, "rare": [0, 0, 6]})
    assert find_trends(table)["trend"].tolist() == ["rising", "falling", "none", "none"]
    assert set(find_trends(table[:1])["trend"]) == {"none"}


@pytest.mark.parametrize(
    ("days", "reviews", "first"),
    [(60, 900, "2019-12-30"), (180, 90, "2020-01"), (700, 900, "2020-01"), (1800, 900, "2020 Q1"), (4000, 900, "2020")],
)
def test_the_period_suits_the_span(days, reviews, first):
    dates = pd.Series(pd.Timestamp("2020-01-01") + pd.to_timedelta(np.linspace(0, days, reviews).round(), "D"))
    assert period_name(periods_of(dates)[0]) == first


def test_stars_that_contradict_the_text(findings_of):
    good, bad = ("screen", "great", "positive"), ("fan", "loud", "negative")
    said = [[bad], [good], [good, bad], [bad], [good], [], [bad]]
    found = findings_of(pd.DataFrame({"stars": [5, 1, 5, 1, 5, 1, 4], "said": said}))
    assert found.contradictions().to_numpy().tolist() == [[1, 5, "fan loud."], [2, 1, "screen great."]]


def test_a_review_counts_once_for_a_theme(findings_of):
    said = [[("fan", "bad", "negative"), ("fan", "awful", "negative"), ("fan", "nice", "positive")], []]
    found = findings_of(pd.DataFrame({"said": said}))
    assert found.themes().loc["fan"].tolist() == [1, 1, 1]
    assert found.counts() == {"reviews": 2, "with_opinion": 1, "duplicates": 0, "languages": {"en": 2}}


def test_python_gives_what_the_command_does_and_a_doubled_file_the_same(small, analyze, tmp_path):
    frame = pd.read_csv(DEMO)[:40]
    found = analyze_reviews(frame, small, by="hotel")
    twice = analyze_reviews(pd.concat([frame, frame]).sample(frac=1, random_state=0), small)
    pd.testing.assert_frame_equal(found.what_to_fix(), twice.what_to_fix())
    assert (twice.counts()["reviews"], twice.counts()["duplicates"]) == (40, 40)
    found.save(tmp_path / "python")
    frame.to_csv(tmp_path / "in.csv", index=False)
    analyze(tmp_path / "in.csv", "--by", "hotel")
    for name in ("predictions.csv", "summary.json", "themes.csv"):
        assert (tmp_path / "python" / name).read_bytes() == (tmp_path / "out" / name).read_bytes()
