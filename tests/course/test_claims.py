"""The scoreboard's rule."""

import numpy as np
import pytest

from helpers.course.claims import CLOSE, FAILS, FEW_SEEDS, HOLDS, UNTESTABLE, rule


@pytest.mark.parametrize(
    ("changes", "claimed", "papers_size", "expected"),
    [
        ({}, (0, np.inf), True, (HOLDS, None)),
        ({}, (0, np.inf), False, (UNTESTABLE, True)),
        ({"seeds": [3, 5]}, (0, np.inf), True, (FEW_SEEDS, True)),
        ({"seeds": [4]}, (-3, 3), True, (FEW_SEEDS, False)),
        ({"seeds": [-1, 5, 8]}, (0, np.inf), True, (CLOSE, None)),
        ({"low": -0.1}, (0, np.inf), True, (CLOSE, None)),
        ({"low": 0}, (0, np.inf), True, (CLOSE, None)),
        ({"p": 0.06}, (0, np.inf), True, (CLOSE, None)),
        ({"value": -4, "low": -7, "high": -1, "seeds": [-3, -4, -5]}, (0, np.inf), True, (FAILS, None)),
        ({"p": np.nan}, (-8, 8), True, (HOLDS, None)),
        ({"p": np.nan}, (-3, 3), True, (CLOSE, None)),
        ({"p": np.nan}, (-0.5, 0.5), True, (FAILS, None)),
    ],
)
def test_the_scoreboards_rule(changes, claimed, papers_size, expected):
    gap = {"value": 4, "low": 1, "high": 7, "seeds": [3, 4, 5], "p": 0.01} | changes
    assert rule(gap, *claimed, papers_size)[:2] == expected
