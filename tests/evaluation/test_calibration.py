"""Calibration, and the measures that are built on sums over sentences."""

import numpy as np
import pandas as pd
import pytest

from helpers.evaluation.calibration import best_temperature, calibration_error, coverage
from helpers.evaluation.intervals import extraction_f1
from helpers.evaluation.metrics import by_rewrite_group


def test_measures_on_cases_small_enough_to_check_by_eye():
    rows = pd.DataFrame({"sentence_id": list("aabc"), "label": "x", "prediction": list("xyxx")})
    rows["confidence"] = [0.95, 0.95, 0.55, 1.0]
    assert calibration_error(rows)["value"] == pytest.approx(100 * (0.9 + 0.45) / 4)
    assert coverage(rows)["accuracy"].tolist() == pytest.approx([100, 100, 200 / 3, 75])
    assert by_rewrite_group(rows)["prediction"].tolist() == ["wrong", "right", "right"]
    spans = rows.assign(label=["aspect", "aspect", "aspect", "none"], prediction=["aspect", "aspect", "none", "aspect"])
    assert extraction_f1(spans)["value"] == pytest.approx(100 * 4 / 6)


def test_the_temperature_undoes_overconfidence():
    random = np.random.default_rng(0)
    logits = random.normal(size=(5000, 3)) * 2
    labels = (logits + random.gumbel(size=logits.shape)).argmax(1)
    assert best_temperature(3 * logits, labels) == pytest.approx(3, rel=0.1)
