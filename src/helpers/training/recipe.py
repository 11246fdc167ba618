"""The settings of one training run."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from helpers.errors import LabError


@dataclass(frozen=True)
class Recipe:
    epochs: int
    learning_rate: float
    batch_size: int = 32
    weight_decay: float = 0.01  # not on biases and LayerNorm
    coupled: bool = False  # add the decay to every parameter's gradient as an L2 penalty, as plain Adam does
    warmup: float = 0.1  # the share of all steps over which the rate rises
    decay: bool = True  # linearly to zero, after the warm-up
    clip: float | None = 1.0  # the largest norm of a step's gradient
    # Which checkpoint to keep: the best by a development score, the last, or the mean of those in the second half.
    select: Literal["paper_mf1", "accuracy", "loss", "last", "average"] = "paper_mf1"
    checks_per_epoch: int = 1
    patience: int | None = None  # stop after this many checks without a better score
    bf16: bool | None = None  # None: wherever the hardware has it
    int8: bool = True  # for the frozen layers under adapters, on an x86 CPU without bf16
    joined: float = 0.0  # the share of sentences offered for joining into contrastive ones
    careless: float = 0.0  # the share that is retyped carelessly
    seed: int = 1

    def __post_init__(self) -> None:
        for name in ("epochs", "batch_size", "checks_per_epoch"):
            if not isinstance(value := getattr(self, name), int) or value < 1:
                raise LabError(f"{name} must be a whole number from 1 up, not {value!r}.")
        if self.select not in ("paper_mf1", "accuracy", "loss", "last", "average"):
            raise LabError(f"select must be paper_mf1, accuracy, loss, last or average, not {self.select!r}.")

    def order(self, epoch: int, size: int) -> np.ndarray:
        """The random order in which an epoch draws its examples."""
        return np.random.default_rng([self.seed, epoch]).permutation(size)

    def rate(self, step: int, steps: int) -> float:
        """The learning rate of step `step`, counted from 0, in a run of `steps`."""
        rising = round(self.warmup * steps)
        if step < rising:
            return self.learning_rate * (step + 1) / rising
        return self.learning_rate * ((steps - step) / (steps - rising) if self.decay else 1)
