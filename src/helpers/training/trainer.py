"""All that `fit` needs beside the algorithm: batches, the optimiser, development checks, checkpoints and processes."""

import math
import os
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import torch
from torch import Tensor
from torch.nn.parallel import DistributedDataParallel
from torch.utils.data import DataLoader

from helpers.encoders import int8, lora
from helpers.encoders.packing import Batch
from helpers.errors import LabError
from helpers.progress import announce, notify, progress_bar
from helpers.training import distributed
from helpers.training.augmentation import add_typos, join_sentences
from helpers.training.checkpoint import History, State
from helpers.training.classifier import UNLABELLED, Classifier, Output
from helpers.training.inference import autocast, evaluate, label_numbers, on_device, predict, uses_bf16
from helpers.training.recipe import Recipe

FIRST_CHECK = 256  # development examples for the curve's first point, so that a large job starts at once
SAVE_EVERY = 120  # seconds
Examples = Any  # a DataFrame, or a table on disk that has only its `len` and `take`
# The processes that build batches ahead. On a CPU they would take its cores, and only Linux can fork them safely.
WORKERS = {"cuda": min(4, len(os.sched_getaffinity(0)))} if sys.platform == "linux" else {}


class Built(NamedTuple):
    """One step's batch, as far as it can be made without the model's weights."""

    seed: int
    rows: np.ndarray  # their places in the training table
    labels: Tensor
    share: np.ndarray  # which of the rows this process computes
    inputs: Batch  # of that share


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
        if isinstance(self.train, pd.DataFrame):  # `take` would copy a concatenated Arrow column whole at every step
            self.train = self.train.astype(dict.fromkeys(self.train.select_dtypes("string"), object))
        if recipe.int8 and int8.available() and device.type == "cpu" and not uses_bf16(model, recipe.bf16):
            lora.use_int8(model)
        is_shared = distributed.world_size() > 1
        self.network = DistributedDataParallel(model, find_unused_parameters=True) if is_shared else model
        # What a batch is drawn from: rows or, for a model that reads each sentence once, whole sentences.
        self.groups = list(self.train.groupby("sentence_id", sort=False).indices.values()) if model.reads_once else []
        self.size = len(self.groups or self.train)
        self.per_epoch = math.ceil(self.size / recipe.batch_size)
        self.steps, self.workers = recipe.epochs * self.per_epoch, WORKERS.get(device.type, 0)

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
        since_the_best = sum((check["step"] or 0) > self.history.best_step for check in self.history.curve)
        return self.history.step == self.steps or since_the_best == self.recipe.patience

    def epochs(self) -> Iterator[int]:
        """From that of the last step taken, since a checkpoint is saved before the weights are updated."""
        epoch = max(0, self.history.step - 1) // self.per_epoch
        with progress_bar(self.title, self.steps, self.history.step) as self.bar:
            while not self.finished:
                yield epoch
                epoch += 1

    def batches(self, epoch: int) -> Iterator[Built]:
        """Rows, at random. Sorting by length would change ARW: contrastive sentences are the longer ones."""
        order, size = self.recipe.order(epoch, self.size), self.recipe.batch_size
        left = range(self.history.step - epoch * self.per_epoch, self.per_epoch)
        draws: Any = [(epoch, number, order[number * size : (number + 1) * size]) for number in left]
        context = "fork" if self.workers else None  # a spawned worker would need a copy of the model
        options: dict[str, Any] = {"num_workers": self.workers, "multiprocessing_context": context}
        for batch in DataLoader(draws, batch_size=None, collate_fn=self._build, **options):
            if isinstance(batch, LabError):
                raise batch
            yield batch
            if self.finished:
                break

    def _build(self, draw: Any) -> Built | LabError:
        """A worker may do this some steps ahead, so it reads nothing that training changes."""
        epoch, number, drawn = draw
        seed = int(np.random.SeedSequence([self.recipe.seed, epoch, number]).generate_state(1)[0])
        places = np.concatenate([self.groups[index] for index in drawn]) if self.groups else drawn
        rows, random = self.train.take(places), np.random.default_rng(seed)
        rows = join_sentences(rows, self.recipe.joined, random) if self.recipe.joined else rows
        rows = add_typos(rows, self.recipe.careless, random) if self.recipe.careless else rows
        group = rows["text"].factorize()[0] if self.model.reads_once else np.arange(len(rows))
        share = np.flatnonzero(np.isin(group, distributed.shard(range(group.max() + 1))))
        torch.default_generator.manual_seed(seed)  # a reader's own model may draw from it
        try:
            # A process with no share still joins in the backward pass. It reads one row, which counts for nothing.
            inputs = self.model.train().batch(rows.iloc[share if len(share) else [0]])
        except LabError as error:  # raised in a worker, its message would end up inside a traceback
            return error
        return Built(seed, places, label_numbers(self.model, rows), share, inputs)

    def forward(self, batch: Built) -> tuple[Tensor, Tensor, np.ndarray, Tensor | float]:
        """The logits, labels and rows of the labelled examples, and the model's own further loss."""
        torch.manual_seed(batch.seed + distributed.rank())
        with autocast(self.model, self.recipe.bf16):
            output = self.network.train()(on_device(self.model, batch.inputs))
        logits, extra_loss, _ = _of_all_processes(output, batch.share) if distributed.world_size() > 1 else output
        known = batch.labels != UNLABELLED  # the other rows teach only where aspects stand
        return logits[known], batch.labels[known].to(logits.device), batch.rows[known.numpy()], extra_loss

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


def _of_all_processes(own: Output, share: np.ndarray) -> Output:
    """The whole batch's output, over which a scheme normalises its weights. Only our share has a gradient."""
    logits = own.logits[: len(share)].float()
    terms = (len(share) if own.extra_terms is None else own.extra_terms) * bool(len(share))
    extra_loss = torch.as_tensor(own.extra_loss * terms)
    shares = distributed.gather((share, logits.detach().cpu(), extra_loss.item(), terms))
    places, all_logits, extra_losses, all_terms = map(list, zip(*shares, strict=True))
    all_logits[distributed.rank()], extra_losses[distributed.rank()] = logits, extra_loss
    in_order = torch.cat([part.to(logits.device) for part in all_logits])[np.concatenate(places).argsort()]
    return Output(in_order, sum(extra_losses) / max(1, sum(all_terms)))


def _adam(model: Classifier, recipe: Recipe) -> torch.optim.Optimizer:
    trainable = [parameter for parameter in model.parameters() if parameter.requires_grad]
    if recipe.coupled:
        return torch.optim.Adam(trainable, lr=recipe.learning_rate, weight_decay=recipe.weight_decay, fused=True)
    groups = [
        {"params": [parameter for parameter in trainable if parameter.ndim > 1], "weight_decay": recipe.weight_decay},
        {"params": [parameter for parameter in trainable if parameter.ndim <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, lr=recipe.learning_rate, fused=True)
