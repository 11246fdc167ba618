"""All that `fit` needs beside the algorithm: batches, the optimiser, development checks, checkpoints and processes."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor
from torch.nn.parallel import DistributedDataParallel

from helpers.encoders import int8, lora
from helpers.errors import LabError
from helpers.progress import announce, notify, progress_bar
from helpers.training import distributed
from helpers.training.augmentation import add_typos, join_sentences
from helpers.training.checkpoint import History, State
from helpers.training.classifier import UNLABELLED, Classifier
from helpers.training.inference import evaluate, forward_together, label_numbers, predict, uses_bf16
from helpers.training.recipe import Recipe

FIRST_CHECK = 256  # development examples for the curve's first point, so that a large job starts at once
SAVE_EVERY = 120  # seconds
Examples = Any  # a DataFrame, or a table on disk that has only its `len` and `take`


@dataclass
class Trainer:
    """A step's batch and dropout depend only on the seed and its number, so a resumed run ends as an unbroken one.

    Under a launcher every process draws the same batch and computes a share of it, so the recipe stays as it is.
    """

    model: Classifier
    train: Examples
    dev: pd.DataFrame
    recipe: Recipe
    checkpoint: Path | None = None  # where progress is saved, and taken up from
    save_every: float | None = None  # seconds; by default 120, or more if saving would take over a tenth of the time
    title: str = "Training"
    first_epoch: Path | None = None  # shared by runs that differ only in how they re-weight, which the first one saves
    watched: pd.DataFrame | None = None  # its accuracy joins the curve, and has no say in which checkpoint is kept

    def __post_init__(self) -> None:
        model, recipe, device = self.model, self.recipe, distributed.device()
        if not len(self.train) or not len(self.dev):
            sizes = f"{len(self.train)} training and {len(self.dev)} development examples"
            raise LabError(f"{self.title} has {sizes}. It needs some of each.")
        self.train = model.to(device).prepare(self.train)
        if recipe.int8 and int8.available() and device.type == "cpu" and not uses_bf16(model, recipe.bf16):
            lora.use_int8(model)
        is_shared = distributed.world_size() > 1
        self.network = DistributedDataParallel(model, find_unused_parameters=True) if is_shared else model
        # What a batch is drawn from: rows or, for a model that reads each sentence once, whole sentences.
        self.groups = list(self.train.groupby("sentence_id", sort=False).indices.values()) if model.reads_once else []
        self.size = len(self.groups or self.train)
        self.per_epoch = math.ceil(self.size / recipe.batch_size)
        self.steps = recipe.epochs * self.per_epoch

    def start(self, weights: Tensor) -> Tensor:
        """The examples' weights: these, or those of a run that is carried on."""
        self.state = State(self.model, _adam(self.model, self.recipe), weights)
        if self.checkpoint and distributed.broadcast(self.checkpoint.exists()):
            self.state.restore(self.checkpoint)
            notify(f"{self.title}: carrying on from step {self.state.history.step:,}.")
        elif self.first_epoch and self.first_epoch.exists():
            self.state.restore(self.first_epoch)
        else:
            self._check(self.dev.head(FIRST_CHECK), seen=0)
            if weights.min() != weights.max():
                self.state.note_weights(0, {})
        self.history, self.ends = self.state.history, [time.perf_counter()]  # of the first steps, and of the latest
        self.next_save = self.ends[0] + (SAVE_EVERY if self.save_every is None else self.save_every)
        return self.state.weights

    @property
    def finished(self) -> bool:
        return self.history.step == self.steps or self.history.stale_checks == self.recipe.patience

    def epochs(self) -> Iterator[int]:
        """From that of the last step taken, since a checkpoint is saved before the weights are updated."""
        epoch = max(0, self.history.step - 1) // self.per_epoch
        with progress_bar(self.title, self.steps, self.history.step) as self.bar:
            while not self.finished:
                yield epoch
                epoch += 1

    def batches(self, epoch: int) -> Iterator[np.ndarray]:
        """Rows, at random. Sorting by length would change ARW: contrastive sentences are the longer ones."""
        order, size = self.recipe.order(epoch, self.size), self.recipe.batch_size
        while not self.finished and (done := self.history.step - epoch * self.per_epoch) < self.per_epoch:
            drawn = order[done * size : (done + 1) * size]
            yield np.concatenate([self.groups[index] for index in drawn]) if self.groups else drawn

    def forward(self, batch: np.ndarray) -> tuple[Tensor, Tensor, np.ndarray, Tensor | float]:
        """The logits, labels and rows of the labelled examples, and the model's own further loss."""
        epoch, done = divmod(self.history.step, self.per_epoch)
        seed = int(np.random.SeedSequence([self.recipe.seed, epoch, done]).generate_state(1)[0])
        rows = _augmented(self.train.take(batch), self.recipe, np.random.default_rng(seed))
        torch.manual_seed(seed + distributed.rank())
        logits, extra_loss, _ = forward_together(self.model.train(), self.network, rows, self.recipe.bf16)
        labels = label_numbers(self.model, rows)
        known = labels != UNLABELLED  # the other rows teach only where aspects stand
        return logits[known], labels[known].to(logits.device), batch[known.numpy()], extra_loss

    def step(self, loss: Tensor) -> None:
        history, optimizer, recipe = self.history, self.state.optimizer, self.recipe
        if not torch.isfinite(loss):
            raise LabError(f"{self.title}: the loss is {loss.item()} at step {history.step}. Lower the learning rate.")
        (loss * distributed.world_size()).backward()  # the processes' gradients are averaged, and we need their sum
        if recipe.clip is not None:
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), recipe.clip)
        for group in optimizer.param_groups:
            group["lr"] = recipe.rate(history.step, self.steps)
        optimizer.step()
        optimizer.zero_grad()
        epoch, done = divmod(history.step, self.per_epoch)
        history.step += 1
        history.pending_losses.append(loss.item())
        checks = recipe.checks_per_epoch
        if done + 1 in {math.ceil(self.per_epoch * (number + 1) / checks) for number in range(checks)}:
            self._check(self.dev, seen=epoch * self.size + min((done + 1) * recipe.batch_size, self.size))
        self._keep_time()

    def _check(self, dev: pd.DataFrame, seen: int) -> None:
        self.state.note_scores(evaluate(self.model, dev, self.recipe.bf16), self.recipe, seen / self.size, seen)
        if seen and self.watched is not None:
            accuracy = evaluate(self.model, self.watched, self.recipe.bf16)["accuracy"]
            self.history.curve[-1]["watched_accuracy"] = accuracy

    def _keep_time(self) -> None:
        """Count the seconds, say how long the run will take, and save it when that is due."""
        now = time.perf_counter()
        self.history.seconds += now - self.ends[-1]
        self.ends = [*self.ends[:6], now]
        if len(self.ends) == 6:
            judging = self.recipe.checks_per_epoch * len(self.dev) / len(self.train) / 3  # a third of a step each
            pace = float(np.median(np.diff(self.ends)))  # one of the steps may have held a pass over a whole set
            announce(self.title, self.steps - self.history.step, "steps", pace * (1 + judging))
        if self.first_epoch and self.history.step == self.per_epoch:
            self.state.save(self.first_epoch)
        if self.checkpoint and now >= self.next_save and distributed.is_main_process():
            self.state.save(self.checkpoint)
            pause = max(SAVE_EVERY, 10 * (time.perf_counter() - now))
            self.next_save = now + (pause if self.save_every is None else self.save_every)
        self.bar.update()

    def mistakes(self, asked: Tensor) -> Tensor:
        """Line 10: a pass with dropout off, over the examples that the scheme asks about."""
        judged = predict(self.model, self.train.take(np.flatnonzero(asked)), self.recipe.bf16)
        wrong = judged["label"].notna() & (judged["prediction"] != judged["label"])
        return asked.masked_scatter(asked, torch.tensor(wrong.to_numpy(dtype=bool)))

    def keep(self, weights: Tensor, notes: dict[str, float]) -> None:
        """Keep the next epoch's weights for the checkpoint and, if there is news, for the record."""
        before, self.state.weights = self.state.weights, weights
        if notes or not weights.equal(before):
            self.state.note_weights(self.history.step // self.per_epoch, notes)

    def best(self) -> History:
        self.model.load_state_dict(self.state.best, strict=False)
        return self.history


def _augmented(rows: pd.DataFrame, recipe: Recipe, random: np.random.Generator) -> pd.DataFrame:
    for augment, share in [(join_sentences, recipe.joined), (add_typos, recipe.careless)]:
        rows = augment(rows, share, random) if share else rows
    return rows


def _adam(model: Classifier, recipe: Recipe) -> torch.optim.Optimizer:
    trainable = [parameter for parameter in model.parameters() if parameter.requires_grad]
    if recipe.coupled:
        return torch.optim.Adam(trainable, lr=recipe.learning_rate, weight_decay=recipe.weight_decay, fused=True)
    groups = [
        {"params": [parameter for parameter in trainable if parameter.ndim > 1], "weight_decay": recipe.weight_decay},
        {"params": [parameter for parameter in trainable if parameter.ndim <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, lr=recipe.learning_rate, fused=True)
