"""The example weights of Xu et al. 2019. `missed` and `contrastive` hold one boolean for each training example."""

import torch
from torch import Tensor

__all__ = ["boost", "error_rate", "manual_weights", "reweight", "uniform_weights"]


def uniform_weights(n: int) -> Tensor:
    """Algorithm 1, line 1: w ← 1/n."""
    return torch.full((n,), 1 / n, dtype=torch.float64)


def manual_weights(contrastive: Tensor) -> Tensor:
    """Section 4.2.1: each kind of example weighs as much as the other kind is common."""
    n, rare = len(contrastive), int(contrastive.sum())
    weights = torch.where(contrastive, n - rare, rare).double().clamp(min=1)  # with one kind only, all are equal
    return weights / weights.sum()


def error_rate(weights: Tensor, missed: Tensor) -> float:
    """Line 11: r, the share of all weight that lies on missed examples."""
    return float(weights[missed].sum() / weights.sum())


def boost(r: float, epsilon: float = 0.0) -> float:
    """Line 12: exp(α) = (1 − r + ε) / (r − ε). Each side is held at 1e-7 or above, as in the authors' code."""
    return max(1 - r + epsilon, 1e-7) / max(r - epsilon, 1e-7)


def reweight(weights: Tensor, missed: Tensor, epsilon: float = 0.0) -> Tensor:
    """Line 13: multiply the missed examples' weights by the boost."""
    factor = min(max(boost(error_rate(weights, missed), epsilon), 1e-30), 1e30)
    weights = torch.where(missed, weights.double() * factor, weights)
    # Lines 7 and 11 use only ratios of weights, so rescaling changes nothing but keeps them finite and positive.
    return (weights / weights.sum()).clamp(min=1e-30)
