"""Running in the processes that `torchrun` or `accelerate launch` started together, or in one without a launcher.

All run the same code on their own shards of the work. Only the main process writes results and prints.
"""

import atexit
import os
from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, TypeVar

from helpers.errors import LabError
from helpers.process import best_device, rank, world_size

if TYPE_CHECKING:
    import torch

T = TypeVar("T")
TIMEOUT = timedelta(hours=6)  # the others wait while the main process saves, or while one fetches a corpus


def is_main_process() -> bool:
    return rank() == 0


def device() -> "torch.device":
    """Where this process computes. The first call joins the process group."""
    if world_size() == 1:
        return best_device()
    import torch
    from accelerate import PartialState

    # The processes without a GPU would fall back to the CPU, and the others would wait for them for hours.
    gpus, processes = torch.cuda.device_count(), int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    if 0 < gpus < processes and os.environ.get("SENTIMENT_LAB_DEVICE", "").strip().lower() != "cpu":
        raise LabError(
            f"{processes} processes were started on a machine with {gpus} GPU{'s' * (gpus > 1)}. "
            "Start one for each GPU, or set SENTIMENT_LAB_DEVICE to cpu."
        )
    joined = torch.distributed.is_initialized()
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
