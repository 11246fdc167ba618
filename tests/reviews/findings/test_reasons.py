"""The reasons under a theme, and how sure the order of the themes is."""

import pandas as pd

from helpers.reviews.findings.stability import stays_on_top


def test_each_reason_has_its_count_and_a_masked_sentence_of_its_own(findings_of):
    rude = "We came by train. The staff were rude when I rang 020 7946 0018 about it. We left."
    rambling = "so " * 90 + "the staff ignored us " + "and " * 90
    said = [[("staff", "rude", "negative")]] * 3 + [[("staff", "ignored us", "negative")]]
    said += [[("staff", "terrible", "negative")]] * 5
    frame = pd.DataFrame({"id": range(9), "text": [rude] * 3 + [rambling] + ["The staff are terrible."] * 5})
    found = findings_of(frame.assign(said=said, text=frame["text"] + frame["id"].map(" Stay {}.".format)), "staff")
    reasons = found.typical_reasons("staff")
    assert reasons["reviews"].to_dict() == {"staff were rude": 3, "staff ignored us": 1}
    assert reasons["sentence"].iloc[0].startswith("The staff were rude") and "7946" not in reasons["sentence"].iloc[0]
    assert reasons["sentence"].iloc[1].startswith("…so so") and reasons["sentence"].iloc[1].endswith("and and…")


def test_a_clear_lead_stays_and_a_tie_for_third_place_stays_half_the_time():
    sizes = {"a": 200, "b": 120, "c": 40, "d": 40}
    complaints = pd.get_dummies(pd.Series([*sizes, None]).repeat([*sizes.values(), 300])).reset_index(drop=True)
    to_fix = pd.DataFrame({"effect": float("nan"), "effect_high": float("nan")}, list(sizes))
    stays = stays_on_top(complaints, pd.Series(float("nan"), complaints.index), to_fix)
    assert stays[["a", "b"]].tolist() == [1, 1] and 0.4 < stays["c"] < 0.6 and len(stays) == 3
    # With ratings the cost decides, and the commonest complaint costs nothing.
    ratings = 5 - complaints @ pd.Series({"a": 0, "b": 1, "c": 2, "d": 1})
    to_fix = pd.DataFrame({"effect": [-1, -2, -1, 0], "effect_high": [-0.9, -1.9, -0.9, 0.1]}, list("bcda"))
    assert stays_on_top(complaints, ratings, to_fix).to_dict() == {"b": 1, "c": 1, "d": 1}
