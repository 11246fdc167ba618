"""The one training loop. With an `ARW` scheme it is Algorithm 1 of Xu et al. 2019, whose line numbers it bears."""

from pathlib import Path
from typing import Any

import pandas as pd

from helpers.training.checkpoint import History
from helpers.training.classifier import Classifier
from helpers.training.recipe import Recipe
from helpers.training.schemes import Plain
from helpers.training.trainer import Examples, Trainer


def fit(
    model: Classifier,
    train: Examples,
    dev: pd.DataFrame,
    recipe: Recipe,
    scheme: Plain = Plain(),  # noqa: B008 (frozen)
    checkpoint: Path | None = None,
    **options: Any,
) -> History:
    """Train `model` in place, and leave it at its best development score. The `options` are the trainer's."""
    trainer = Trainer(model, train, dev, recipe, checkpoint, **options)
    weights = trainer.start(scheme.first_weights(trainer.train))  # line 1
    for epoch in trainer.epochs():  # lines 2 and 3
        for batch in trainer.batches(epoch):  # lines 4 and 5
            logits, labels, labelled, extra_loss = trainer.forward(batch)  # line 6
            loss = scheme.loss(logits, labels, weights[labelled]) + extra_loss  # line 7
            trainer.step(loss)  # line 8
        if not trainer.finished:
            weights, notes = scheme.next_weights(weights.clone(), trainer.train, trainer.mistakes)  # lines 10 to 13
            trainer.keep(weights, notes)
    return trainer.best()
