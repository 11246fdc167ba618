"""The one training loop. With an `ARW` scheme it is Algorithm 1 of Xu et al. 2019."""

import math
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from accelerate import Accelerator
from torch import Tensor

from helpers.data.tweet_corpus import Rows
from helpers.errors import LabError
from helpers.models.base import Classifier
from helpers.progress import duration, progress_bar, tell
from helpers.training.checkpoint import History, State
from helpers.training.hardware import keep_freed_memory
from helpers.training.inference import evaluate, forward, label_numbers, predict
from helpers.training.recipe import Recipe
from helpers.training.schemes import Plain

FIRST_CHECK = 256  # development examples for the curve's first point, so that a large job starts at once


def fit(
    model: Classifier,
    train: pd.DataFrame | Rows,
    dev: pd.DataFrame,
    recipe: Recipe,
    scheme: Plain = Plain(),  # noqa: B008 (frozen)
    checkpoint: Path | None = None,
    save_every: float | None = None,
    title: str = "Training",
) -> History:
    """Train `model` in place, and leave it at its best development score.

    Progress is saved to `checkpoint`, and taken up from there. Without `save_every`, in seconds, that happens every two
    minutes, or less often if saving would take over a tenth of the time. A step's batch and dropout depend only on the
    seed and the step's number, so a resumed run ends exactly as an unbroken one.
    """
    accelerator = Accelerator()
    if accelerator.num_processes > 1:
        raise LabError("Training runs in one process. Start it without `accelerate launch` or `torchrun`.")
    if not len(train) or not len(dev):
        raise LabError(f"{title} has {len(train)} training and {len(dev)} development examples. It needs some of each.")
    keep_freed_memory()
    model, train = model.to(accelerator.device), model.prepare(train)
    state = State(model, _adamw(model, recipe), scheme.first_weights(train))
    if checkpoint and checkpoint.exists():
        state.restore(checkpoint)
        tell(f"{title}: carrying on from step {state.history.step:,}.")
    else:
        _check(state, evaluate(model, dev.head(FIRST_CHECK), recipe.bf16), recipe, epochs=0, examples=0)
        if state.weights.min() != state.weights.max():
            state.note_weights(0, {})
    history, per_epoch = state.history, math.ceil(len(train) / recipe.batch_size)
    steps, first_step, earlier = recipe.epochs * per_epoch, history.step, history.seconds
    checks = {math.ceil(per_epoch * (n + 1) / recipe.checks_per_epoch) for n in range(recipe.checks_per_epoch)}
    started = time.perf_counter()
    next_save = started + (120 if save_every is None else save_every)

    with progress_bar(title, steps, first_step) as bar:
        while history.step < steps and history.stale_checks != recipe.patience:
            epoch, done = divmod(history.step, per_epoch)
            if done == 0 or history.step == first_step:
                order = np.random.default_rng([recipe.seed, epoch]).permutation(len(train))

            # Line 4. Never sorted by length: contrastive sentences are longer, and line 7 normalises in the batch.
            chosen = order[done * recipe.batch_size : (done + 1) * recipe.batch_size]
            rows = train.take(chosen)
            torch.manual_seed(int(np.random.SeedSequence([recipe.seed, epoch, done]).generate_state(1)[0]))

            # Lines 6 to 8.
            logits, extra_loss = forward(model.train(), rows, recipe.bf16)
            labels = label_numbers(model, rows).to(logits.device)
            loss = scheme.loss(logits, labels, state.weights[chosen]) + extra_loss
            if not torch.isfinite(loss):
                raise LabError(f"{title}: the loss is {loss.item()} at step {history.step}. Lower the learning rate.")
            accelerator.backward(loss)
            accelerator.clip_grad_norm_(model.parameters(), recipe.clip)
            for group in state.optimizer.param_groups:
                group["lr"] = recipe.rate(history.step, steps)
            state.optimizer.step()
            state.optimizer.zero_grad()
            history.step += 1
            history.pending_losses.append(loss.item())

            if done + 1 in checks:
                seen = epoch * len(train) + done * recipe.batch_size + len(rows)
                _check(state, evaluate(model, dev, recipe.bf16), recipe, seen / len(train), seen)

            # Lines 10 to 13, if another epoch follows.
            if done + 1 == per_epoch and history.step < steps:
                mistakes = partial(_mistakes, model, train, recipe)
                state.weights, notes = scheme.next_weights(state.weights, train, mistakes)
                if notes:
                    state.note_weights(epoch + 1, notes)

            now = time.perf_counter()
            history.seconds = earlier + now - started
            if history.step == first_step + 5:
                judging = len(checks) * len(dev) / len(train) / 3  # a forward pass is about a third of a step
                _announce(title, steps - history.step, (now - started) / 5 * (1 + judging))
            if checkpoint and now >= next_save:
                state.save(checkpoint)
                next_save = now + (max(120, 10 * (time.perf_counter() - now)) if save_every is None else save_every)
            bar.update()

    model.load_state_dict(state.best, strict=False)
    return history


def _announce(title: str, steps: int, seconds_each: float) -> None:
    if steps * seconds_each > 600:
        tell(f"{title}: {steps:,} steps to go, about {duration(steps * seconds_each)} at this pace.")


def _adamw(model: Classifier, recipe: Recipe) -> torch.optim.AdamW:
    trainable = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups = [
        {"params": [parameter for parameter in trainable if parameter.ndim > 1], "weight_decay": recipe.weight_decay},
        {"params": [parameter for parameter in trainable if parameter.ndim <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, lr=recipe.learning_rate, fused=True)


def _mistakes(model: Classifier, train: pd.DataFrame | Rows, recipe: Recipe, asked: Tensor) -> Tensor:
    """Line 10: a pass with dropout off, over the examples that the scheme asks about."""
    judged = predict(model, train.take(np.flatnonzero(asked)), recipe.bf16)
    return asked.masked_scatter(asked, torch.tensor((judged["prediction"] != judged["label"]).to_numpy(dtype=bool)))


def _check(state: State, scores: dict[str, float], recipe: Recipe, epochs: float, examples: int) -> None:
    """Add a point to the curve, and keep the model if it is the best so far. The untrained model is never kept."""
    history = state.history
    train_loss = float(np.mean(history.pending_losses)) if history.pending_losses else None
    point = {"step": history.step, "epoch": epochs, "examples": examples, "train_loss": train_loss}
    history.curve.append(point | {f"dev_{name}": score for name, score in scores.items()})
    history.pending_losses.clear()
    if history.step == 0:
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
