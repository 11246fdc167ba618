"""Where a recurrent model looks, on a few examples: a small recorded run, and its picture."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
import torch

from helpers.course import plots
from helpers.course.aspects.domain_vectors import word_vectors_for
from helpers.course.aspects.recurrent import WordModel
from helpers.course.runs.lab import Lab, Splits
from helpers.course.runs.records import Run, RunName
from helpers.course.word_vectors import words
from helpers.training.inference import describe_hardware, predict
from helpers.training.loop import fit
from helpers.training.recipe import Recipe

SIZE, RECIPE = 100, Recipe(6, learning_rate=3e-3)


def attention_run(lab: Lab, architecture: Any, examples: pd.DataFrame) -> Run:
    """Train a small model on the first domain, and record its verdict and attention on each of the `examples`."""
    build = partial(architecture, word_vectors_for(lab, "attention"), size=SIZE)
    name = RunName("attention", architecture.__name__, "plain", RECIPE.seed)

    def work(key: str, scratch: Path, splits: Splits) -> tuple[dict[str, Any], Splits]:
        torch.manual_seed(RECIPE.seed)
        model = build()
        history = fit(model, splits["train"], splits["dev"], RECIPE, title=str(name))
        findings = {"seconds": history.seconds, "hardware": describe_hardware(model, RECIPE.bf16)}
        return findings | {"attention": looks(model, examples)}, {"full": predict(model, splits["full"])}

    settings = {"model": build, "recipe": RECIPE, "examples": examples[["text", "aspect"]].to_numpy().tolist()}
    return lab.run(name, settings, partial(lab.data.splits, lab.profile.domains[0]), work)


def looks(model: WordModel, examples: pd.DataFrame) -> list[dict[str, Any]]:
    """For each example, the model's verdict and its attention on each word."""
    found = []
    for row in range(len(examples)):
        (verdict,) = predict(model, examples.iloc[[row]])["prediction"]
        found.append({"prediction": verdict, "weights": [round(weight, 3) for weight in model.attention[0].tolist()]})
    return found


def draw_attention(runs: Sequence[Run], examples: pd.DataFrame) -> Any:
    """A panel for each sentence, and in it a row for each model and aspect."""
    texts = examples["text"].unique()
    figure, axes = plt.subplots(len(texts), figsize=(10, 0.9 + 0.36 * len(runs) * len(examples)), squeeze=False)
    for text, axis in zip(texts, axes[:, 0], strict=True):
        rows = {
            f"{run.tags['model']} on “{example.aspect}”: {look['prediction']} "
            f"{'✓' if look['prediction'] == example.label else '✗'}": look["weights"]
            for run in runs
            for example, look in zip(examples.itertuples(), run.record["attention"], strict=True)
            if example.text == text
        }
        weights = 100 * pd.DataFrame(rows, index=words(text)).T
        shades = sns.light_palette(plots.GREEN, as_cmap=True)
        sns.heatmap(weights, vmin=0, vmax=100, cmap=shades, annot=True, fmt=".0f", cbar=False, ax=axis)
        axis.hlines(range(0, len(rows), len(rows) // len(runs)), 0, weights.shape[1], color="white", linewidth=4)
        axis.tick_params(labeltop=True, labelbottom=False, labelrotation=0)
    axes[-1, 0].set_xlabel("attention on each word (%)")
    return figure
