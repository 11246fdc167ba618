"""Weighting schemes: the small objects that tell the training loop how much each example counts."""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd
import torch
from torch import Tensor

from helpers.training.losses import focal_loss, weighted_loss
from helpers.training.reweighting import boost, error_rate, manual_weights, reweight, uniform_weights

Mistakes = Callable[[Tensor], Tensor]  # given a mask of training examples, marks those that the model gets wrong


def contrastive_mask(train: pd.DataFrame) -> Tensor:
    return torch.tensor(train["contrastive"].to_numpy(dtype=bool))


@dataclass(frozen=True)
class Plain:
    """Every example counts the same. A new scheme overrides any of these three methods."""

    def first_weights(self, train: pd.DataFrame) -> Tensor:
        return uniform_weights(len(train))

    def loss(self, logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
        return weighted_loss(logits, labels, weights)

    def next_weights(self, weights: Tensor, train: pd.DataFrame, mistakes: Mistakes) -> tuple[Tensor, dict[str, float]]:
        """The weights for the next epoch, and any figures to keep in the run's record."""
        return weights, {}


@dataclass(frozen=True)
class Manual(Plain):
    """Fixed higher weights for contrastive sentences."""

    def first_weights(self, train: pd.DataFrame) -> Tensor:
        return manual_weights(contrastive_mask(train))


@dataclass(frozen=True)
class Focal(Plain):
    """Focal loss in place of weights."""

    gamma: float = 2.0

    def loss(self, logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
        return focal_loss(logits, labels, self.gamma)


@dataclass(frozen=True)
class ARW(Plain):
    """Adaptive re-weighting: Algorithm 1, lines 10 to 13. With `contra`, only contrastive examples can be missed."""

    epsilon: float = 0.0
    contra: bool = True
    start: Plain = Plain()

    def first_weights(self, train: pd.DataFrame) -> Tensor:
        return self.start.first_weights(train)

    def next_weights(self, weights: Tensor, train: pd.DataFrame, mistakes: Mistakes) -> tuple[Tensor, dict[str, float]]:
        missed = mistakes(contrastive_mask(train) if self.contra else torch.ones(len(train), dtype=torch.bool))
        r = error_rate(weights, missed)
        notes = {"missed": int(missed.sum()), "error_rate": r, "boost": boost(r, self.epsilon)}
        return reweight(weights, missed, self.epsilon), notes
