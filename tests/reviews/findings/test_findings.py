"""The report's statistics, on reviews with planted effects and trends and on reviews with none."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest

from helpers import LabError, analyze_reviews
from helpers.paths import DEMO, SHIPPED
from helpers.reviews.findings.effects import rating_effects
from helpers.reviews.polarity import polarity_of

EFFECTS = {"battery": -2.0, "delivery": -0.7, "screen": 0.0}
BLAME = {"battery": "awful", "delivery": "terribly bad", "screen": "horrible"}


@pytest.fixture(scope="module")
def planted(findings_of):
    """The screen is criticised most, but costs nothing. Delivery gets worse, and general blame is commonest of all."""
    random, rows = np.random.default_rng(0), []
    for number in range(1500):
        chances = {"battery": 0.2, "delivery": 0.05 + 0.3 * number / 1500, "screen": 0.45}
        faults = [aspect for aspect, chance in chances.items() if random.random() < chance]
        rating = np.clip(round(8 + sum(map(EFFECTS.get, faults)) + random.normal(0, 0.7)), 1, 10)
        said = [(aspect, BLAME[aspect], "negative") for aspect in faults] or [("screen", "great", "positive")]
        said += [("product", "terrible", "negative")] * (bool(faults) and random.random() < 0.9)
        rows.append((number, rating, pd.Timestamp("2025-01-01") + pd.Timedelta(days=number // 4), said))
    frame = pd.DataFrame(rows, columns=["id", "rating", "date", "said"])
    # The opinions stand far apart, so that each gets its theme by itself and only the statistics are tested.
    texts = [(" " * 140).join(f"The {aspect} is {words}." for aspect, words, _ in said) for said in frame["said"]]
    return findings_of(frame.assign(text=texts))


def test_what_to_fix_goes_by_cost_and_leaves_general_blame_out(planted):
    assert planted.themes()["complaints"].idxmax() == "general"
    ranked = planted.what_to_fix()
    assert list(ranked.index) == list(EFFECTS)
    assert ranked["effect"].tolist() == pytest.approx(list(EFFECTS.values()), abs=0.12)
    assert ranked.at["screen", "effect_low"] < 0 < ranked.at["screen", "effect_high"]
    assert ranked.at["delivery", "trend"] == "rising" and set(ranked["trend"].drop("delivery")) == {"none"}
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
    assert planted.reasons("battery").empty, "a bare verdict is no reason"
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


def test_stars_that_contradict_the_text(findings_of):
    good, bad = ("screen", "great", "positive"), ("fan", "loud", "negative")
    said = [[bad], [good], [good, bad], [bad], [good], [], [bad]]
    found = findings_of(pd.DataFrame({"stars": [5, 1, 5, 1, 5, 1, 4], "said": said}))
    assert found.contradictions().to_numpy().tolist() == [[1, 5, "fan loud."], [2, 1, "screen great."]]


def test_a_review_counts_once_for_a_theme(findings_of):
    said = [[("fan", "bad", "negative"), ("fan", "awful", "negative"), ("fan", "nice", "positive")], []]
    found = findings_of(pd.DataFrame({"said": said}), "fan")
    assert found.themes().loc["fan"].tolist() == [1, 1, 1]
    assert found.counts() == {"reviews": 2, "answered": 2, "with_opinion": 1, "duplicates": 0, "languages": {"en": 2}}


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


def test_a_verdict_may_be_asked_for_in_the_reports_words(planted):
    assert set(planted.reviews_about("screen", "complaint")["opinion"]) == {BLAME["screen"]}
    assert set(planted.reviews_about("screen", "praise")["opinion"]) == {"great"}
    assert set(planted.reviews_about("screen", None)["prediction"]) == {"negative", "positive"}
    with pytest.raises(LabError, match="Ask for 'complaint'"):
        planted.reasons("screen", "bad")


def test_ratings_with_no_text_change_no_share_and_no_effect(analyze, cases, tmp_path):
    summaries, sheets = [], []
    for name in ("text_only", "rating_only"):
        analyze(cases / f"play_console_{name}.csv", "--by", "App Version Name", out=tmp_path / name)
        summaries.append(json.loads((tmp_path / name / "summary.json").read_bytes()))
        sheets.append(pd.read_excel(tmp_path / name / "report.xlsx", ["Themes", "Trends"], engine="calamine"))
    assert [(each["reviews"], each["answered"]) for each in summaries] == [(48, 48), (144, 48)]
    assert summaries[0]["themes"] == summaries[1]["themes"] and summaries[0]["themes"][0]["rating_effect"]
    assert all(sheet.equals(sheets[1][name]) for name, sheet in sheets[0].items())
    page = (tmp_path / "rating_only/report.html").read_text(encoding="utf-8")
    assert "of 48 reviews held an opinion" in page and "leave out 96 rows with no text" in page
    assert (summaries[1]["columns"]["text"], summaries[1]["columns"]["rating"]) == (["Review Text"], "Star Rating")
    assert summaries[1]["scale"] == 5


def test_a_review_that_no_model_read_is_in_no_share(small):
    texts = ["The battery is dreadful and never lasts.", "Der Akku ist leider schon nach zwei Stunden wieder leer.", ""]
    found = analyze_reviews(texts, small)
    assert found.reviews.index.tolist() == [1] and found.counts()["answered"] == 2


def test_labels_count_by_the_polarity_that_they_name():
    complaints = ["negative", "very negative", "Very_Negative", "slightly neg", "sehr negativ", "très négatif"]
    assert set(map(polarity_of, complaints)) == {"negative"} and polarity_of("strongly positive") == "positive"
    assert set(map(polarity_of, ["1", "mixed", "not positive", "non-negative", "positive and negative"])) == {None}


def test_very_negative_is_a_complaint_and_a_label_with_no_polarity_is_said_not_to_count(findings_of, tmp_path):
    said = [[("battery", "dreadful", "very negative")]] * 7 + [[("battery", "weak", "negative")]]
    said += [[("screen", "dim", "negative")]] * 3 + [[("screen", "superb", "very positive")], [("fan", "odd", "mixed")]]
    classes = ["mixed", "negative", "neutral", "very negative", "very positive"]
    found = findings_of(pd.DataFrame({"id": range(13), "stars": [5] + [1] * 12, "said": said}), classes=classes)
    assert found.what_to_fix()[["complaints", "praise"]].to_numpy().tolist() == [[8, 0], [3, 1]]
    assert len(found.reviews_about("battery")) == 8 and len(found.reviews_about("battery", "very negative")) == 7
    assert found.contradictions()["row"].tolist() == [1, 12]
    found.save(tmp_path)
    for name in ("summary.json", "report.html"):
        assert "do not count as praise or complaints" in (tmp_path / name).read_text(encoding="utf-8")
    assert json.loads((tmp_path / "summary.json").read_bytes())["label_note"].endswith("'mixed' (1 verdict).")


def test_the_command_counts_the_labels_of_a_model_of_ones_own(command, cases, tmp_path):
    """It is the shipped model under other labels."""
    settings = shutil.copytree(SHIPPED / "small", tmp_path / "own") / "model.json"
    labels = {"classes": ["very negative", "neutral", "delighted"]}
    settings.write_text(json.dumps(json.loads(settings.read_bytes()) | labels))
    out = command("analyze", cases / "five_polarities_reviews.csv", "--model", settings.parent)
    first = json.loads((out / "summary.json").read_bytes())["themes"][0]
    assert (first["name"], first["complaints"]) == ("battery", 8)
    assert "do not count as praise or complaints: 'delighted' (6 verdicts)" in command.said


def test_an_option_that_cannot_be_used_is_not_passed_over(small):
    with pytest.raises(TypeError, match="ratings"):
        analyze_reviews(["Dim screen."], small, ratings="stars")
    with pytest.raises(LabError, match="keeps its precision"):
        analyze_reviews(["Dim screen."], small, precision="int8")
