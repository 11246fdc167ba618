"""Notebook 11's stopwatch: contenders take turns in one run, and their rates are kept as a record."""

import gc
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from torch.optim.optimizer import register_optimizer_step_post_hook

from helpers.course.runs.lab import Lab, Splits
from helpers.course.runs.records import Run, RunName
from helpers.encoders import cpu_inference, int8
from helpers.encoders.hardware import describe_device
from helpers.errors import LabError
from helpers.process import best_device
from helpers.progress import progress_bar
from helpers.training import distributed

Contender = Callable[[int], float]  # given the number of the round, does the job and returns its rate
Entries = Callable[[pd.DataFrame], dict[str, Contender]]  # given the data, each contender by its name


def _now() -> float:
    if best_device().type != "cpu":
        torch.accelerator.synchronize()
    return time.perf_counter()


def seconds(job: Callable[[], object]) -> float:
    started = _now()
    job()
    return _now() - started


def steps_a_second(training: Callable[[], object]) -> float:
    """Times any training code by its optimiser, from the end of the first step to the end of the last."""
    ends: list[float] = []
    with register_optimizer_step_post_hook(lambda *_: ends.append(_now())):
        training()
    return (len(ends) - 1) / (ends[-1] - ends[0])


@torch.no_grad()
def multiply_rate(precision: str, tokens: int = 1024, width: int = 768) -> float:
    """Operations a second in one large linear layer: the best that PyTorch's own or oneDNN's kernel reaches."""
    device, dtype = best_device(), torch.bfloat16 if precision == "bf16" else torch.float32
    layer = torch.nn.Linear(width, 4 * width).to(device, dtype)
    rows = torch.randn(tokens, width).to(device, dtype)
    kernels: list[Callable[..., object]] = [layer]
    if device.type == "cpu" and int8.available():
        kernels.append(cpu_inference.prepacked_linear([layer], precision))
    return 8 * tokens * width**2 / min(seconds(partial(kernel, rows)) for kernel in kernels for _ in range(12))


def race(lab: Lab, job: str, model: str, rounds: int, enter: Entries, data: Callable[[], pd.DataFrame]) -> Run:
    """Time the contenders that `enter` gives, unless that is recorded for this hardware. Each round turns the order."""
    if distributed.world_size() > 1:
        raise LabError("The benchmark times one process. Start it without a launcher.")
    hardware = describe_device(best_device())

    def work(key: str, scratch: Path, splits: Splits) -> tuple[dict[str, Any], Splits]:
        contenders = enter(splits["train"])
        rates: dict[str, list[float]] = {name: [] for name in contenders}
        with progress_bar(f"Timing {job}", rounds * len(contenders)) as bar:
            for number in range(rounds):
                for name in list(contenders)[:: -1 if number % 2 else 1]:
                    gc.collect()
                    rates[name].append(contenders[name](number))
                    bar.update()
        return {"hardware": hardware, "rates": rates}, {}

    # A redrawn race is the project's own, on its hardware and with its contenders.
    settings = {"rounds": rounds} | ({} if lab.redraws else {"contenders": enter, "hardware": hardware})
    return lab.run(RunName("speed", model, job, 1), settings, lambda: {"train": data()}, work)


def rates(run: Run) -> pd.DataFrame:
    """A row for each round, and a column for each contender."""
    return pd.DataFrame(run.record["rates"])


def spread(rounds: pd.DataFrame) -> pd.DataFrame:
    """For each contender, the median of the rounds as `value`, and the `low` and the `high`."""
    summary = rounds.agg(["median", "min", "max"]).T.set_axis(["value", "low", "high"], axis=1)
    return summary.assign(contender=summary.index, seeds=[[]] * len(summary))
