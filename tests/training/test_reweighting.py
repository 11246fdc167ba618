import math

import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from helpers.training.losses import focal_loss, weighted_loss
from helpers.training.reweighting import boost, error_rate, manual_weights, reweight, uniform_weights
from helpers.training.schemes import ARW, Focal, Manual, Plain

# The right label gets probability 1/2 in the first row and 1/4 in the second.
LOGITS, LABELS = torch.tensor([[0.5, 0.5], [0.75, 0.25]]).log(), torch.tensor([0, 1])
MISSED = torch.tensor([True, False, False, False])


def test_weighted_loss_by_hand():
    expected = (1 * math.log(2) + 3 * math.log(4)) / 4
    for scale in (1, 1e-25, 1e20):
        weights = scale * torch.tensor([1, 3], dtype=torch.float64)
        assert weighted_loss(LOGITS, LABELS, weights).item() == pytest.approx(expected)


def test_focal_loss_by_hand():
    assert focal_loss(LOGITS, LABELS).item() == pytest.approx((math.log(2) / 4 + math.log(4) * 9 / 16) / 2)
    assert focal_loss(LOGITS, LABELS, gamma=0).item() == pytest.approx(1.5 * math.log(2))


def test_the_focal_factor_carries_gradient():
    logits = torch.zeros(1, 2, requires_grad=True)
    focal_loss(logits, LABELS[:1]).backward()
    # d/dz of −(1 − p)² log p at p = 1/2. A detached factor would give only the first term.
    assert logits.grad[0, 0].item() == pytest.approx(-1 / 8 - math.log(2) / 4)


@given(st.floats(-1e4, 1e4), st.floats(0, 5))
def test_focal_gradients_are_finite(gap, gamma):
    logits = torch.tensor([[gap, 0.0]], requires_grad=True)
    focal_loss(logits, LABELS[:1], gamma).backward()
    assert logits.grad.isfinite().all()


def test_an_update_by_hand():
    assert error_rate(uniform_weights(4), MISSED) == 0.25
    assert boost(0.25) == 3
    assert boost(0.25, epsilon=-0.05) == pytest.approx(0.7 / 0.3)
    once = reweight(uniform_weights(4), MISSED)
    assert once.tolist() == pytest.approx([3 / 6, 1 / 6, 1 / 6, 1 / 6])
    # Weights accumulate: r is now 1/6, so the second example is multiplied by 5.
    assert reweight(once, MISSED.roll(1)).tolist() == pytest.approx([0.3, 0.5, 0.1, 0.1])


def test_an_epsilon_above_r_hits_the_authors_clamp():
    assert boost(0.1, epsilon=0.2) == pytest.approx(1.1e7)


def test_manual_weights_by_hand():
    assert manual_weights(MISSED).tolist() == pytest.approx([3 / 6, 1 / 6, 1 / 6, 1 / 6])
    assert manual_weights(torch.ones(2, dtype=torch.bool)).tolist() == [0.5, 0.5]


@given(st.floats(allow_nan=False), st.lists(st.lists(st.booleans(), min_size=6, max_size=6), min_size=1, max_size=60))
def test_weights_stay_finite_and_positive(epsilon, epochs):
    weights = uniform_weights(6)
    for missed in epochs:
        weights = reweight(weights, torch.tensor(missed), epsilon)
        assert weights.isfinite().all() and (weights > 0).all()
    assert weighted_loss(LOGITS, LABELS, weights[:2]).isfinite()


@given(st.integers(1, 499))
def test_without_epsilon_the_missed_get_half_of_the_weight(count):
    missed = torch.arange(500) < count
    assert error_rate(reweight(uniform_weights(500), missed), missed) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("scheme", "expected"),
    [
        (Plain(), [1, 1, 1, 1, 1]),
        (Manual(), [3, 3, 2, 2, 2]),
        (ARW(), [4, 1, 1, 1, 1]),  # r = 1/5
        (ARW(epsilon=-0.05), [3, 1, 1, 1, 1]),  # 0.75 / 0.25
        (ARW(contra=False), [1.5, 1, 1.5, 1, 1]),  # r = 2/5
        (ARW(start=Manual()), [9, 3, 2, 2, 2]),  # r = 3/12
    ],
)
def test_each_schemes_weights_after_one_epoch(scheme, expected):
    train = pd.DataFrame({"contrastive": [True, True, False, False, False]})
    wrong = torch.tensor([True, False, True, False, False])
    weights, _ = scheme.next_weights(scheme.first_weights(train), train, lambda asked: asked & wrong)
    assert weights.tolist() == pytest.approx([weight / sum(expected) for weight in expected])


def test_each_schemes_loss():
    weights = torch.tensor([1.0, 3.0])
    assert ARW().loss(LOGITS, LABELS, weights).item() == pytest.approx(7 / 4 * math.log(2))
    assert Focal(gamma=1).loss(LOGITS, LABELS, weights).item() == pytest.approx(math.log(2))
