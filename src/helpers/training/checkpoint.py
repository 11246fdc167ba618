"""Everything that a killed run needs in order to carry on, in one safetensors file."""

import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.optim import Optimizer

from helpers.atomic import atomic
from helpers.errors import LabError
from helpers.training.recipe import Recipe


@dataclass
class History:
    """How far a run has come, and what it has seen."""

    step: int = 0
    seconds: float = 0.0
    best_step: int = 0
    pending_losses: list[float] = field(default_factory=list)  # of the steps since the last check
    curve: list[dict[str, float | None]] = field(default_factory=list)
    reweighting: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class State:
    model: nn.Module
    optimizer: Optimizer
    weights: Tensor  # of the training examples
    history: History = field(default_factory=History)
    best: dict[str, Tensor] = field(default_factory=dict)

    def trainable(self) -> dict[str, Tensor]:
        return {name: value.detach() for name, value in self.model.named_parameters() if value.requires_grad}

    def note_weights(self, after_epoch: int, notes: dict[str, float]) -> None:
        """Keep the examples' weights in the history, as multiples of their mean."""
        relative = [float(f"{weight:.4g}") for weight in (self.weights / self.weights.mean()).tolist()]
        self.history.reweighting.append({"epoch": after_epoch, **notes, "weights": relative})

    def note_scores(self, scores: dict[str, float], recipe: Recipe, epochs: float, examples: int) -> None:
        """Add a point to the curve, and keep the model if it is the best so far. The untrained model is never kept."""
        history = self.history
        train_loss = float(np.mean(history.pending_losses)) if history.pending_losses else None
        point = {"step": history.step, "epoch": epochs, "examples": examples, "train_loss": train_loss}
        history.curve.append(point | {f"dev_{name}": score for name, score in scores.items()})
        history.pending_losses.clear()
        if history.step == 0:
            return
        if recipe.select == "average":
            if averaged := sum((point["epoch"] or 0) > recipe.epochs / 2 for point in history.curve):
                now = {name: value.to("cpu", copy=True) for name, value in self.trainable().items()}
                self.best = {name: self.best.get(name, value).lerp(value, 1 / averaged) for name, value in now.items()}
            history.best_step = history.step
            return
        sign = -1 if recipe.select == "loss" else 1
        column = "step" if recipe.select == "last" else f"dev_{recipe.select}"
        if max(history.curve[1:], key=lambda point: sign * (point[column] or 0)) is history.curve[-1]:
            history.best_step = history.step
            self.best = {}  # free the old copy first
            if recipe.select != "last":
                self.best = {name: value.to("cpu", copy=True) for name, value in self.trainable().items()}

    def save(self, path: Path) -> None:
        moments = self.optimizer.state_dict()["state"]
        tensors = {"weights/": self.weights}
        tensors |= {f"model/{name}": value for name, value in self.trainable().items()}
        tensors |= {f"best/{name}": value for name, value in self.best.items()}
        tensors |= {f"{index}/{name}": value for index, state in moments.items() for name, value in state.items()}
        for leftover in path.parent.glob(".partial-*"):  # of a run killed while it saved
            shutil.rmtree(leftover)
        try:
            with atomic(path) as draft:
                contiguous = {name: value.contiguous() for name, value in tensors.items()}
                save_file(contiguous, draft, {"history": json.dumps(vars(self.history))})
        except SafetensorError as error:
            raise LabError(f"Could not save {path} ({error}). Free some disk space and run again.") from error

    def restore(self, path: Path) -> None:
        groups: dict[str, dict[str, Tensor]] = {}
        try:
            with safe_open(path, "pt") as file:
                self.history = History(**json.loads(file.metadata()["history"]))
                for key in file.keys():  # noqa: SIM118 (not a dict)
                    group, _, name = key.partition("/")
                    groups.setdefault(group, {})[name] = file.get_tensor(key).clone()
        except SafetensorError as error:
            raise LabError(f"The checkpoint {path} is damaged. Delete it to start that run again.") from error
        self.weights, self.best = groups.pop("weights")[""], groups.pop("best", {})
        self.model.load_state_dict(groups.pop("model"), strict=False)
        moments = {int(index): state for index, state in groups.items()}
        self.optimizer.load_state_dict(self.optimizer.state_dict() | {"state": moments})
