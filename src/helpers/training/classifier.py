"""What the training loop needs from a model."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd
from torch import Tensor, nn

from helpers.encoders.packing import Batch

UNLABELLED = -100  # the class number that cross-entropy ignores


class Output(NamedTuple):
    logits: Tensor
    extra_loss: Tensor | float = 0.0  # added to the classification loss: MGAN's alignment, BERT's masked words
    extra_terms: int | None = None  # how many terms `extra_loss` is the mean of, if not one for each row


class Classifier(nn.Module):
    """`batch` turns table rows into tensors, and `forward` turns those into an `Output`."""

    mixed_precision = True  # whether bf16 helps this model
    reads_once = False  # whether all the rows of a sentence share one pass, and so belong in one batch

    def __init__(self, classes: Sequence[str]) -> None:
        super().__init__()
        self.classes = list(classes)

    def prepare(self, table: pd.DataFrame) -> pd.DataFrame:
        """Add any column that needs the whole training table, before it is cut into batches."""
        return table

    def remove_dropout(self) -> None:
        for module in self.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0

    def batch(self, rows: pd.DataFrame) -> Batch:
        raise NotImplementedError
