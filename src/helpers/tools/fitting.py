"""The part of `sentiment-lab train` that needs torch: the starting model, the recipe, and the score."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from torch import Tensor, nn

from helpers import team
from helpers.lab.fingerprint import fingerprint
from helpers.models.one_pass import Design, OnePass
from helpers.models.pretrained import Pretrained
from helpers.models.reading import find, judge, scan
from helpers.models.saved import Saved
from helpers.models.storage import open_model
from helpers.training.calibration import calibrate
from helpers.training.inference import describe_hardware
from helpers.training.loop import fit
from helpers.training.recipe import Recipe

SAVE_EVERY = 15  # seconds; adapters are small
BATCH_LETTERS = 12_000  # in a batch of the longest texts, which bounds the memory


@dataclass(frozen=True)
class Fitted:
    model: OnePass
    learnt: dict[str, Tensor]
    recipe: Recipe
    before: pd.DataFrame | None  # the held-out rows, judged by the starting model if it knew the labels
    after: pd.DataFrame
    calibrated: bool
    hardware: str


def _relabel(model: OnePass, classes: list[str]) -> None:
    """A new head, in which a class that the model knows keeps its weights."""
    head = nn.Linear(model.encoder.width, len(classes))
    with torch.no_grad():
        for row, name in enumerate(classes):
            if name in model.classes:
                known = model.classes.index(name)
                head.weight[row], head.bias[row] = model.verdict.weight[known], model.verdict.bias[known]
    model.verdict, model.classes = head, classes


def _with_found(model: OnePass, train: pd.DataFrame) -> pd.DataFrame:
    """People seldom label every aspect. Add the others that the model finds, so that it does not unlearn them."""
    scanned, found = scan(model, train["text"]), []
    for text, rows in train.groupby("text", sort=False):
        marked = rows.dropna(subset="start")
        for start, end in find(text, scanned[text], model.threshold) if len(marked) else ():
            if not ((marked["start"] < end) & (marked["end"] > start)).any():
                found.append(
                    rows.iloc[0].to_dict() | {"aspect": text[start:end], "start": start, "end": end, "label": None}
                )
    return pd.concat([train, pd.DataFrame(found, columns=train.columns).astype(train.dtypes)], ignore_index=True)


def _recipe(
    model: OnePass, train: pd.DataFrame, knows_labels: bool, fresh: bool, epochs: int | None, seed: int
) -> Recipe:
    """Three epochs, or more if that is too few steps for what has to be learnt."""
    lengths = train.drop_duplicates("sentence_id")["text"].str.len()
    batch_size = max(1, min(16, int(BATCH_LETTERS / lengths.nlargest(16).mean())))
    least_steps = 300 if fresh else 0 if knows_labels else 50
    epochs = epochs or min(50, max(3, math.ceil(least_steps / math.ceil(len(lengths) / batch_size))))
    rate = (0.2 if knows_labels else 0.4) / model.encoder.width  # wider encoders need smaller steps
    return Recipe(epochs, rate, batch_size, select="last", joined=0 if model.design.whole_texts else 0.3, seed=seed)


def fit_to(
    start: Saved | Pretrained,
    train: pd.DataFrame,
    held_out: pd.DataFrame,
    classes: list[str],
    progress: Path,
    epochs: int | None,
    seed: int,
) -> Fitted:
    """The last step's model is kept, so the held-out texts choose nothing that could flatter its accuracy."""
    torch.manual_seed(seed)
    device = team.device()
    whole_texts = not train["tagged"].any()
    job: dict[str, Any] = {"whole_texts": whole_texts, "tagging": 0.0 if whole_texts else Design().tagging}
    asked, before, knows_labels = held_out[held_out["label"].notna()], None, False
    if isinstance(start, Saved):
        model = open_model(start)
        knows_labels = set(classes) <= set(start.classes) and start.whole_texts == whole_texts
        model.design = replace(model.design, **job)
        _relabel(model, classes)
        model.to(device)
        before = judge(model, scan(model, asked["text"]), asked) if knows_labels else None
        train = train if whole_texts or start.whole_texts else team.leaders(_with_found(model, train))
    else:
        model = OnePass(start, Design(**job), classes)
    recipe = _recipe(model, train, knows_labels, isinstance(start, Pretrained), epochs, seed)

    origin = start.weights if isinstance(start, Saved) else model.identity
    checkpoint = progress / f"{fingerprint(origin, train, asked, recipe, classes, fit)[:16]}.safetensors"
    fit(model, train, asked.head(500), recipe, checkpoint=checkpoint, save_every=SAVE_EVERY)
    hardware = describe_hardware(model)
    learnt = model.finish()
    scanned = scan(model, held_out["text"])
    # The user's aspects may be only some of them, which would push the threshold for finding aspects up.
    calibrated = calibrate(model, scanned, held_out.assign(tagged=held_out["tagged"] & isinstance(start, Pretrained)))
    return Fitted(model, learnt, recipe, before, judge(model, scanned, asked), calibrated, hardware)
