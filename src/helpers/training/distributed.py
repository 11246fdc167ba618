"""Running in the processes that `torchrun` or `accelerate launch` started together, or in one without a launcher.

All run the same code on their own shards of the work. Only the main process writes results and prints.
"""

import atexit
import os
from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, TypeVar

from helpers.process import best_device

if TYPE_CHECKING:
    import torch

T = TypeVar("T")
TIMEOUT = timedelta(hours=6)  # the others wait while the main process saves, or while one fetches a corpus


def world_size() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def rank() -> int:
    return int(os.environ.get("RANK", 0)) if world_size() > 1 else 0


def is_main_process() -> bool:
    return rank() == 0


def device() -> "torch.device":
    """Where this process computes. The first call joins the process group."""
    if world_size() == 1:
        return best_device()
    from accelerate import PartialState
    from torch.distributed import is_initialized

    joined = is_initialized()
    state = PartialState(cpu=best_device().type != "cuda", timeout=TIMEOUT)
    if not joined:
        atexit.register(state.destroy_process_group)  # its threads can abort a Python that shuts down around them
    return state.device


def gather(value: T) -> list[T]:
    """Every process's value, in order of rank. Each process must make the call, and waits there for the others."""
    if world_size() == 1:
        return [value]
    from accelerate.utils import gather_object
    from torch.distributed import is_initialized

    if not is_initialized():
        device()
    return gather_object([value])


def broadcast(value: T) -> T:
    """The main process's value, on every process."""
    return gather(value)[0]


def shard(jobs: Sequence[T]) -> Sequence[T]:
    """This process's part of the jobs. The shards, in order of rank, make up the whole."""
    return jobs[len(jobs) * rank() // world_size() : len(jobs) * (rank() + 1) // world_size()]
