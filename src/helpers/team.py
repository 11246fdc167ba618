"""The processes that `torchrun` or `accelerate launch` started together. Without a launcher, the team is one.

All run the same code on their own shares of the work. The first one leads: it alone writes results and speaks.
"""

import os
from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import torch

T = TypeVar("T")
PATIENCE = timedelta(hours=6)  # the others wait while the leader saves, or while one fetches a corpus


def size() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def rank() -> int:
    return int(os.environ.get("RANK", 0)) if size() > 1 else 0


def leads() -> bool:
    return rank() == 0


def device() -> "torch.device":
    """Where this process computes. The first call joins the team; Accelerate spreads over CPUs only if told to."""
    import torch
    from accelerate import PartialState

    return PartialState(cpu=size() > 1 and not torch.cuda.is_available(), timeout=PATIENCE).device


def gather(value: T) -> list[T]:
    """Every process's value, in order of rank. Each process must make the call, and waits there for the others."""
    if size() == 1:
        return [value]
    from accelerate.utils import gather_object

    device()
    return gather_object([value])


def leaders(value: T) -> T:
    """The leader's value, on every process."""
    return gather(value)[0]


def share(jobs: Sequence[T]) -> Sequence[T]:
    """This process's run of the jobs. The shares, in order of rank, make up the whole."""
    return jobs[len(jobs) * rank() // size() : len(jobs) * (rank() + 1) // size()]
