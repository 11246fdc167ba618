"""What this machine can do, and the settings that get the most from it."""

import ctypes
import os
import platform

import torch

from helpers.encoders import int8
from helpers.encoders.encoder import Encoder
from helpers.errors import LabError


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def has_bf16(device: torch.device) -> bool:
    """Whether the hardware itself multiplies bf16. Emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities = torch.cpu.get_capabilities()
    return device.type == "cpu" and any(capabilities.get(flag) for flag in ("avx512_bf16", "amx_bf16"))


def precisions(device: torch.device) -> list[str]:
    """The precisions in which a saved model can run on the device. The first is the default."""
    return ["bf16"] * has_bf16(device) + ["fp32", "int8"] if device.type == "cpu" and int8.available() else ["fp32"]


def prepare_for_inference(encoder: Encoder, precision: str | None) -> str:
    """Prepack a trained encoder's weights, and return the precision in which it will run."""
    possible = precisions(torch.device("cpu")) if encoder.can_prepack else ["fp32"]
    if (precision := precision or possible[0]) not in possible:
        raise LabError(f"This model cannot run in {precision} on this machine. Choose from: {', '.join(possible)}.")
    if encoder.can_prepack:
        encoder.prepack(precision)
    return precision


def describe_device(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    processor = torch.cpu.get_capabilities().get("cpu_name") or platform.machine()
    if device.type != "cpu":
        return f"{processor} ({device.type})"
    return f"{processor}, {torch.get_num_threads()} thread{'s' * (torch.get_num_threads() > 1)}"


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
