"""What this machine can do, and the settings that get the most from it."""

import math
import os
import platform
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

import numpy as np
import torch

from helpers.encoders import cpu_inference, int8, lora
from helpers.encoders.encoder import Encoder
from helpers.errors import LabError

_FIRST_PROCESS = os.getpid()
T = TypeVar("T")
R = TypeVar("R")
# A CPU's batch of about 1,200 tokens fills its cores and stays in their cache. A GPU waits for its host in any case.
BATCH_LETTERS = {"cpu": 5_000, "gpu": 50_000}


def survive_fork() -> None:
    """A forked child lacks its parent's OpenMP threads, and would wait for them for ever."""
    if os.getpid() != _FIRST_PROCESS:
        torch.set_num_threads(1)


def cut_batches(lengths: Sequence[int], device: torch.device, letters: int | None = None) -> list[np.ndarray]:
    """The numbers of the texts in each batch. Batches are of like size and come in pairs, so that no worker waits."""
    ends = np.cumsum(np.array(lengths, int) + 10)  # so that a batch of very short texts stays small
    total, letters = ends.max(initial=1), letters or BATCH_LETTERS["cpu" if device.type == "cpu" else "gpu"]
    count = 2 * math.ceil(total / letters / 2) if total > letters else 1
    return np.split(np.arange(len(ends)), np.flatnonzero(np.diff((ends - 1) * count // total)) + 1)


@cache
def _two_workers(threads: int) -> ThreadPoolExecutor:
    def take_half() -> None:
        torch.get_num_threads()  # a thread's first use of torch would otherwise undo the next line
        torch.set_num_threads(threads // 2)

    return ThreadPoolExecutor(2, initializer=take_half)


def two_at_a_time(read: Callable[[T], R], batches: Sequence[T], device: torch.device) -> Iterator[R]:
    """`map`, on half a CPU's cores for each. So Python's work on one batch overlaps the encoder's on the next."""
    survive_fork()
    if len(batches) < 2 or device.type != "cpu" or (threads := torch.get_num_threads()) % 2:
        yield from map(read, batches)
        return
    try:
        yield from _two_workers(threads).map(read, batches)
    finally:
        torch.set_num_threads(threads)  # the workers also set what a new thread starts with


def has_bf16(device: torch.device) -> bool:
    """Whether the hardware itself multiplies bf16. Emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities = torch.cpu.get_capabilities()
    return device.type == "cpu" and any(capabilities.get(flag) for flag in ("avx512_bf16", "amx_bf16"))


def precisions(device: torch.device) -> list[str]:
    """The precisions in which a saved model can run on the device. The first is the default."""
    on_x86 = device.type == "cpu" and int8.available()
    return ["bf16"] * (has_bf16(device) and (on_x86 or device.type == "cuda")) + ["fp32"] + ["int8"] * on_x86


def prepare_for_inference(encoder: Encoder, precision: str | None) -> str:
    """Fit a trained encoder to its device, which ends its training, and return the precision in which it will run."""
    transformer, on_cpu = encoder.transformer, encoder.transformer.device.type == "cpu"
    fast = encoder.pad_to is None and on_cpu and cpu_inference.supports(transformer.config)
    possible = precisions(transformer.device) if fast or not on_cpu else ["fp32"]
    if (precision := precision or possible[0]) not in possible:
        raise LabError(f"This model cannot run in {precision} on this machine. Choose from: {', '.join(possible)}.")
    if fast:
        encoder.prepacked = cpu_inference.PrepackedLayers(transformer.encoder.layer, precision)
    lora.merge(transformer)  # any layers that were not taken over
    if not on_cpu:
        encoder.read_padded(bf16=precision == "bf16")
    return precision


def describe_device(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    processor = torch.cpu.get_capabilities().get("cpu_name") or platform.machine()
    if device.type != "cpu":
        return f"{processor} ({device.type})"
    return f"{processor}, {torch.get_num_threads()} thread{'s' * (torch.get_num_threads() > 1)}"
