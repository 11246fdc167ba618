"""Settings of the whole process: its device, and the tuning that only our own commands may apply."""

import atexit
import ctypes
import gc
import logging
import os
import platform
import warnings
from typing import TYPE_CHECKING

from helpers.errors import LabError

if TYPE_CHECKING:
    import torch


def world_size() -> int:
    """The number of processes that a launcher started together."""
    return int(os.environ.get("WORLD_SIZE", 1))


def rank() -> int:
    return int(os.environ.get("RANK", 0)) if world_size() > 1 else 0


def best_device() -> "torch.device":
    """`SENTIMENT_LAB_DEVICE`, else a GPU that this build of PyTorch can really use, else the CPU."""
    import torch

    if (asked := os.environ.get("SENTIMENT_LAB_DEVICE", "").strip().lower()) not in ("", "cpu", "cuda", "mps"):
        raise LabError(f"SENTIMENT_LAB_DEVICE can be cpu, cuda or mps; not {asked!r}.")
    device = torch.device(asked or torch.accelerator.current_accelerator(check_available=True) or "cpu")
    try:  # each process tries its own GPU
        own = f"cuda:{os.environ.get('LOCAL_RANK', 0)}" if device.type == "cuda" else device
        torch.ones(1, device=own).add(1).item()
    except (RuntimeError, AssertionError) as error:
        problem = f"PyTorch cannot use the {device.type} device ({str(error).splitlines()[0][:100]})."
        if asked:
            raise LabError(f"{problem} Set SENTIMENT_LAB_DEVICE to cpu.") from error
        warnings.warn(f"{problem} The CPU is used.", stacklevel=1)
        return torch.device("cpu")
    return device


def limit_kernel_cache() -> None:
    """oneDNN keeps a kernel for each number of tokens that it meets, which adds up to 700 MB over a long job.

    It reads these limits once, when it is first used.
    """
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):  # its own, and PyTorch's in front of it
        os.environ.setdefault(cache, "64")


def reuse_freed_memory() -> None:
    """Tell glibc to reuse freed blocks. Otherwise each step's activations are mapped and zeroed afresh."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4  # malloc.h
        libc = ctypes.CDLL(None)
        libc.mallopt(trim_threshold, 2**31 - 1)
        libc.mallopt(mmap_max, 0)
        os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(2**31 - 1))  # the same for the kernels that `run` starts
        os.environ.setdefault("MALLOC_MMAP_MAX_", "0")


def collect_garbage_seldom() -> None:
    """Importing torch and transformers makes a million objects that all stay, and Python would go over them often."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # and once more on the way out


def quiet_transformers() -> None:
    """Its warnings, such as that a text is too long, are about cases that we handle."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")  # which it reads when it is imported
    logging.getLogger("transformers").setLevel(logging.ERROR)
