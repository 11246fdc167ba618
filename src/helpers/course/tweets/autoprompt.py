"""A frozen language model with a prompt as it is given, and with one that AutoPrompt (Shin et al. 2020) finds."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from helpers.atomic import atomic
from helpers.course.runs.lab import Learnt, Splits
from helpers.course.tweets.classifiers import LabelWords
from helpers.encoders.packing import Batch
from helpers.errors import LabError
from helpers.progress import announce, progress_bar
from helpers.training import distributed
from helpers.training.inference import BATCH_SIZE, describe_hardware, evaluate, label_numbers, on_device, predict


@dataclass(frozen=True)
class Search:
    rounds: int
    candidates: int  # replacements that are tried in a round
    batches: int  # for the gradient, and as many fresh ones for the trial
    batch_size: int = 24
    words_per_class: int = 5
    seed: int = 1


def _batches(model: LabelWords, table: pd.DataFrame, size: int) -> list[tuple[pd.DataFrame, Batch]]:
    parts = [table.iloc[first : first + size] for first in range(0, len(table), size)]
    return [(rows, on_device(model, model.batch(rows))) for rows in parts]


def _without_special(model: LabelWords, scores: Tensor) -> Tensor:
    scores[..., model.encoder.tokenizer.all_special_ids] = -torch.inf
    return scores


@torch.no_grad()
def find_label_words(model: LabelWords, train: pd.DataFrame, count: int) -> list[list[int]]:
    """Fit a probe on the mask's vector. A class's words are those whose output embeddings the probe gives to it.

    If one class's words are all rare, the other class wins every time, and no trigger can show a gain. So besides the
    whole vocabulary we try its likelier half, quarter and so on, and keep the words that do best on `train`.
    """
    if train["label"].nunique() != 2:
        raise LabError("The search for label words needs examples of both classes. Give it more tweets.")
    vectors = torch.cat([model.eval().transformed(batch).cpu() for _, batch in _batches(model, train, BATCH_SIZE)])
    labels, decoder = label_numbers(model, train), model.lm_head.decoder
    probe = LogisticRegression(C=0.01, max_iter=1000).fit(vectors.numpy(), labels.numpy())
    # With two classes, the softmax across classes ranks words as this one score does, upwards or downwards.
    weight, bias = decoder.weight.cpu(), decoder.bias.cpu()
    leaning = weight @ torch.tensor(probe.coef_[0], dtype=torch.float32)
    scores = _without_special(model, torch.stack([-leaning, leaning]))

    def right(words: Tensor) -> int:
        logits = torch.stack([(vectors @ weight[group].T + bias[group]).logsumexp(-1) for group in words], -1)
        return int((logits.argmax(-1) == labels).sum())

    likelihood = torch.zeros(len(weight))
    for part in vectors.split(BATCH_SIZE):
        likelihood += (part @ weight.T + bias).softmax(-1).sum(0)
    pool = likelihood.argsort(descending=True)
    choices: list[Tensor] = []
    while not choices or len(pool) >= 10 * count:
        choices.append(pool[scores[:, pool].topk(count).indices])
        pool = pool[: len(pool) // 2]
    return max(choices, key=right).tolist()  # a tie goes to the larger pool


def rank_replacements(model: LabelWords, rows: pd.DataFrame, slot: int, batch_size: int) -> Tensor:
    """All tokens, best first, by −embedding · gradient: how far each would lower the loss, to first order."""
    table = model.encoder.transformer.get_input_embeddings()
    embedded: list[Tensor] = []
    gradient = torch.zeros_like(table.weight[0])
    with table.register_forward_hook(lambda module, inputs, output: embedded.append(output.requires_grad_())):
        for part, batch in _batches(model, rows, batch_size):
            log_probability = model.eval()(batch).logits
            loss = torch.nn.functional.nll_loss(log_probability, label_numbers(model, part).to(gradient.device))
            gradient += torch.autograd.grad(loss, embedded.pop())[0][batch["suffix"] + slot].sum(0)
    return _without_special(model, -table.weight.detach() @ gradient).argsort(descending=True)


def _round(model: LabelWords, train: pd.DataFrame, search: Search, number: int) -> bool:
    """Change one trigger, if a replacement is strictly more accurate on examples that did not suggest it."""
    random = np.random.default_rng([search.seed, number])
    slot = int(random.integers(model.mask_at))
    drawn = random.permutation(len(train))[: 2 * search.batches * search.batch_size]
    suggesting, fresh = (train.take(half) for half in np.array_split(drawn, 2))
    current = model.suffix[slot]
    ranked = rank_replacements(model, suggesting, slot, search.batch_size)
    accuracy = {}
    for token in [current, *ranked[ranked != current][: search.candidates].tolist()]:
        model.suffix[slot] = token
        accuracy[token] = evaluate(model, fresh)["accuracy"]
    model.suffix[slot] = max(accuracy, key=lambda token: accuracy[token])  # the current token is first, and wins a tie
    return model.suffix[slot] != current


def find_triggers(
    model: LabelWords, train: pd.DataFrame, dev: pd.DataFrame, search: Search, checkpoint: Path | None = None
) -> list[dict[str, Any]]:
    """Search the tokens before the mask, and leave the model with the best on `dev`. Returns a line for each round."""
    model.requires_grad_(False)
    trail: list[dict[str, Any]] = []

    def note(started: float, changed: bool = True) -> None:
        accuracy = evaluate(model, dev)["accuracy"] if changed else trail[-1]["dev_accuracy"]
        seconds = time.perf_counter() - started
        trail.append({"round": len(trail), "suffix": list(model.suffix), "dev_accuracy": accuracy, "seconds": seconds})

    if checkpoint and checkpoint.exists():
        trail += json.loads(checkpoint.read_bytes())
    else:
        note(time.perf_counter())
    model.suffix, first = list(trail[-1]["suffix"]), len(trail)
    with progress_bar("AutoPrompt", search.rounds, first - 1) as bar:
        for number in range(first, search.rounds + 1):
            started = time.perf_counter()
            note(started, changed=_round(model, train, search, number))
            if checkpoint:
                with atomic(checkpoint) as draft:
                    draft.write_text(json.dumps(trail), encoding="utf-8")
            if number == first:
                announce("AutoPrompt", search.rounds - number, "rounds", trail[-1]["seconds"])
            bar.update()
    model.suffix = list(max(trail, key=lambda line: line["dev_accuracy"])["suffix"])
    return trail


def zero_shot(splits: Splits, scratch: Path, build: Callable[[], LabelWords]) -> Learnt:
    model = build().to(distributed.device())
    return partial(predict, model), {"hardware": describe_hardware(model)}


def autoprompt(splits: Splits, scratch: Path, build: Callable[[], LabelWords], search: Search) -> Learnt:
    """First the label words, with the prompt as it is given; then the triggers, with those words."""
    started = time.perf_counter()
    model = build().to(distributed.device())
    model.words = find_label_words(model, splits["train"], search.words_per_class)
    seconds = time.perf_counter() - started
    trail = find_triggers(model, splits["train"], splits["dev"], search, scratch / "triggers.json")
    seconds += sum(line.pop("seconds") for line in trail)  # with the rounds from before an interruption
    decode = model.encoder.tokenizer.decode
    found = {
        "words": {name: list(map(decode, group)) for name, group in zip(model.classes, model.words, strict=True)},
        "suffix": decode(model.suffix),
        "trail": [line | {"suffix": decode(line["suffix"])} for line in trail],
    }
    return partial(predict, model), {"hardware": describe_hardware(model), "seconds": seconds, "autoprompt": found}
