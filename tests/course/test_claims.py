"""The scoreboard's rule."""

import numpy as np
import pytest

from helpers.course.claims import rule


@pytest.mark.parametrize(
    ("changes", "claimed", "papers_size", "expected"),
    [
        ({}, (0, np.inf), True, "holds"),
        ({}, (0, np.inf), False, "not testable at this size; it agrees with the claim"),
        ({"seeds": [3, 5]}, (0, np.inf), True, "too few seeds; it agrees with the claim"),
        ({"seeds": [4]}, (-3, 3), True, "too few seeds; it disagrees with the claim"),
        ({"seeds": [-1, 5, 8]}, (0, np.inf), True, "too close to call; the seeds disagree"),
        ({"low": -0.1}, (0, np.inf), True, "too close to call"),
        ({"low": 0}, (0, np.inf), True, "too close to call"),
        ({"p": 0.06}, (0, np.inf), True, "too close to call; because p is 0.06, and not below 0.05"),
        ({"value": -4, "low": -7, "high": -1, "seeds": [-3, -4, -5]}, (0, np.inf), True, "does not hold"),
        ({"p": np.nan}, (-8, 8), True, "holds"),
        ({"p": np.nan}, (-3, 3), True, "too close to call"),
        ({"p": np.nan}, (-0.5, 0.5), True, "does not hold"),
    ],
)
def test_the_scoreboards_rule(changes, claimed, papers_size, expected):
    gap = {"value": 4, "low": 1, "high": 7, "seeds": [3, 4, 5], "p": 0.01} | changes
    assert rule(gap, *claimed, papers_size) == expected
