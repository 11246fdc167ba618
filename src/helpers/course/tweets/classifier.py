"""Ordinary fine-tuning: one verdict on a whole text."""

from collections.abc import Sequence

import pandas as pd
from torch import nn

from helpers.course.tweets.sentiment140 import CLASSES
from helpers.encoders.encoder import Encoder
from helpers.encoders.packing import Batch
from helpers.encoders.pretrained import Pretrained
from helpers.training.classifier import Classifier, Output


class SentenceClassifier(Classifier):
    """One new linear layer on the vector of the first token, `<s>`."""

    def __init__(self, start: Pretrained, train_embeddings: bool = False, classes: Sequence[str] = CLASSES) -> None:
        from transformers import AutoModel

        super().__init__(classes)
        self.encoder = Encoder(start.load(AutoModel), start.tokenizer(), train_embeddings)
        self.head = nn.Linear(self.encoder.width, len(classes))

    def batch(self, rows: pd.DataFrame) -> Batch:
        return self.encoder.tokenize(rows["text"])

    def forward(self, batch: Batch) -> Output:
        return Output(self.head(self.encoder(batch, batch["first"])))
