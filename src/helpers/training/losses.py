"""The two ways in which a batch can count some examples more than others."""

from torch import Tensor
from torch.nn.functional import cross_entropy

__all__ = ["focal_loss", "weighted_loss"]


def weighted_loss(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    """Algorithm 1, lines 6 and 7: the mean of the examples' losses, by weights normalised within the batch."""
    losses = cross_entropy(logits.float(), labels, reduction="none")
    return (losses * (weights / weights.sum()).to(losses)).sum()


def focal_loss(logits: Tensor, labels: Tensor, gamma: float = 2.0) -> Tensor:
    """Lin et al. 2017: the mean of (1 − p)^γ · −log p, where p is the probability of the right label."""
    losses = cross_entropy(logits.float(), labels, reduction="none")
    doubt = (1 - (-losses).exp()).clamp(min=1e-12)  # at 0, a γ below 1 would have no finite gradient
    return (doubt**gamma * losses).mean()
