"""The one training loop. With an `ARW` scheme it is Algorithm 1 of Xu et al. 2019."""

import math
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor
from torch.nn.parallel import DistributedDataParallel

from helpers.encoders import int8
from helpers.errors import LabError
from helpers.progress import announce, notify, progress_bar
from helpers.training import distributed
from helpers.training.augmentation import add_typos, join_sentences
from helpers.training.checkpoint import History, State
from helpers.training.classifier import Classifier
from helpers.training.distributed_loss import batch_loss
from helpers.training.inference import evaluate, predict, uses_bf16
from helpers.training.recipe import Recipe
from helpers.training.schemes import Plain

FIRST_CHECK = 256  # development examples for the curve's first point, so that a large job starts at once
SAVE_EVERY = 120  # seconds
Examples = Any  # a DataFrame, or a table on disk that has only its `len` and `take`


def fit(
    model: Classifier,
    train: Examples,
    dev: pd.DataFrame,
    recipe: Recipe,
    scheme: Plain = Plain(),  # noqa: B008 (frozen)
    checkpoint: Path | None = None,
    save_every: float | None = None,
    title: str = "Training",
    first_epoch: Path | None = None,
    watched: pd.DataFrame | None = None,
) -> History:
    """Train `model` in place, and leave it at its best development score.

    Progress is saved to `checkpoint`, and taken up from there. Without `save_every`, in seconds, that happens every two
    minutes, or less often if saving would take over a tenth of the time. A step's batch and dropout depend only on the
    seed and the step's number, so a resumed run ends exactly as an unbroken one.

    Runs that differ only in how they re-weight are the same for one epoch. Given one `first_epoch` file, the first of
    them saves that epoch there and the others start from it.

    The accuracy on a `watched` set joins the curve at each check. It has no say in which checkpoint is kept.

    Under a launcher every process draws the same batch and computes a share of it, so the recipe stays as it is.
    """
    device = distributed.device()
    if not len(train) or not len(dev):
        raise LabError(f"{title} has {len(train)} training and {len(dev)} development examples. It needs some of each.")
    model, train = model.to(device), model.prepare(train)
    if recipe.int8 and int8.available() and device.type == "cpu" and not uses_bf16(model, recipe.bf16):
        model.use_int8()
    network = DistributedDataParallel(model, find_unused_parameters=True) if distributed.world_size() > 1 else model
    # What a batch is drawn from: rows or, for a model that reads each sentence once, whole sentences.
    sentences = list(train.groupby("sentence_id", sort=False).indices.values()) if model.reads_once else None
    size = len(sentences or train)
    state = State(model, _adam(model, recipe), scheme.first_weights(train))
    if checkpoint and distributed.broadcast(checkpoint.exists()):
        state.restore(checkpoint)
        notify(f"{title}: carrying on from step {state.history.step:,}.")
    elif first_epoch and first_epoch.exists():
        state.restore(first_epoch)
    else:
        _check(state, evaluate(model, dev.head(FIRST_CHECK), recipe.bf16), recipe, epochs=0, examples=0)
        if state.weights.min() != state.weights.max():
            state.note_weights(0, {})
    history, per_epoch = state.history, math.ceil(size / recipe.batch_size)
    steps, first_step, earlier = recipe.epochs * per_epoch, history.step, history.seconds
    checks = {math.ceil(per_epoch * (n + 1) / recipe.checks_per_epoch) for n in range(recipe.checks_per_epoch)}
    started = time.perf_counter()
    ends = [started]  # of the first steps
    next_save = started + (SAVE_EVERY if save_every is None else save_every)

    with progress_bar(title, steps, first_step) as bar:
        while history.step < steps and history.stale_checks != recipe.patience:
            epoch, done = divmod(history.step, per_epoch)
            if done == 0 or history.step == first_step:
                order = recipe.order(epoch, size)

            # Lines 10 to 13, between two epochs.
            if done == 0 and epoch > 0:
                before = state.weights
                state.weights, notes = scheme.next_weights(
                    before.clone(), train, partial(_mistakes, model, train, recipe)
                )
                if notes or not state.weights.equal(before):
                    state.note_weights(epoch, notes)

            # Line 4. Never sorted by length: contrastive sentences are longer, and line 7 normalises in the batch.
            drawn = order[done * recipe.batch_size : (done + 1) * recipe.batch_size]
            chosen = np.concatenate([sentences[index] for index in drawn]) if sentences else drawn
            seed = int(np.random.SeedSequence([recipe.seed, epoch, done]).generate_state(1)[0])
            rows = _augmented(train.take(chosen), recipe, np.random.default_rng(seed))
            torch.manual_seed(seed + distributed.rank())

            # Lines 6 to 8.
            loss = batch_loss(model.train(), network, rows, state.weights[chosen], scheme, recipe.bf16)
            if not torch.isfinite(loss):
                raise LabError(f"{title}: the loss is {loss.item()} at step {history.step}. Lower the learning rate.")
            (loss * distributed.world_size()).backward()  # the processes' gradients are averaged, and we need their sum
            if recipe.clip is not None:
                torch.nn.utils.clip_grad_norm_(model.parameters(), recipe.clip)
            for group in state.optimizer.param_groups:
                group["lr"] = recipe.rate(history.step, steps)
            state.optimizer.step()
            state.optimizer.zero_grad()
            history.step += 1
            history.pending_losses.append(loss.item())

            if done + 1 in checks:
                seen = epoch * size + done * recipe.batch_size + len(drawn)
                _check(state, evaluate(model, dev, recipe.bf16), recipe, seen / size, seen)
                if watched is not None:
                    history.curve[-1]["watched_accuracy"] = evaluate(model, watched, recipe.bf16)["accuracy"]

            now = time.perf_counter()
            history.seconds = earlier + now - started
            if len(ends) <= 5:
                ends.append(now)
            if history.step == first_step + 5:
                judging = len(checks) * len(dev) / len(train) / 3  # a forward pass is about a third of a step
                pace = float(np.median(np.diff(ends)))  # one of the steps may have held a pass over a whole set
                announce(title, steps - history.step, "steps", pace * (1 + judging))
            if first_epoch and history.step == per_epoch:
                state.save(first_epoch)
            if checkpoint and now >= next_save and distributed.is_main_process():
                state.save(checkpoint)
                pause = max(SAVE_EVERY, 10 * (time.perf_counter() - now))
                next_save = now + (pause if save_every is None else save_every)
            bar.update()

    model.load_state_dict(state.best, strict=False)
    return history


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


def _mistakes(model: Classifier, train: Examples, recipe: Recipe, asked: Tensor) -> Tensor:
    """Line 10: a pass with dropout off, over the examples that the scheme asks about."""
    judged = predict(model, train.take(np.flatnonzero(asked)), recipe.bf16)
    wrong = judged["label"].notna() & (judged["prediction"] != judged["label"])
    return asked.masked_scatter(asked, torch.tensor(wrong.to_numpy(dtype=bool)))


def _check(state: State, scores: dict[str, float], recipe: Recipe, epochs: float, examples: int) -> None:
    """Add a point to the curve, and keep the model if it is the best so far. The untrained model is never kept."""
    history = state.history
    train_loss = float(np.mean(history.pending_losses)) if history.pending_losses else None
    point = {"step": history.step, "epoch": epochs, "examples": examples, "train_loss": train_loss}
    history.curve.append(point | {f"dev_{name}": score for name, score in scores.items()})
    history.pending_losses.clear()
    if history.step == 0:
        return
    if recipe.select == "average":
        if averaged := sum((point["epoch"] or 0) > recipe.epochs / 2 for point in history.curve):
            now = {name: value.to("cpu", copy=True) for name, value in state.trainable().items()}
            state.best = {name: state.best.get(name, value).lerp(value, 1 / averaged) for name, value in now.items()}
        history.best_step = history.step
        return
    sign = -1 if recipe.select == "loss" else 1
    column = "step" if recipe.select == "last" else f"dev_{recipe.select}"
    if max(history.curve[1:], key=lambda point: sign * (point[column] or 0)) is history.curve[-1]:
        history.best_step, history.stale_checks = history.step, 0
        state.best = {}  # free the old copy first
        if recipe.select != "last":
            state.best = {name: value.to("cpu", copy=True) for name, value in state.trainable().items()}
    else:
        history.stale_checks += 1
