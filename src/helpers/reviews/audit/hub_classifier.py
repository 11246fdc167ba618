"""Somebody else's Hugging Face classifier of (sentence, aspect) pairs, run as its library runs it."""

from collections.abc import Sequence

import pandas as pd
from transformers import AutoModelForSequenceClassification

from helpers.encoders.packing import Batch
from helpers.encoders.pretrained import Pretrained
from helpers.errors import LabError
from helpers.process import best_device
from helpers.training.classifier import Classifier, Output
from helpers.training.inference import predict


class HubPairClassifier(Classifier):
    mixed_precision = False  # an audit is of the model as it was published

    def __init__(self, start: Pretrained, classes: Sequence[str], aspect_first: bool = False) -> None:
        super().__init__(classes)
        self.network, loaded = start.load(AutoModelForSequenceClassification, output_loading_info=True)
        if loaded["missing_keys"]:
            raise LabError(f"{start.name} has no trained classifier, so it would only guess. Name a fine-tuned model.")
        self.tokenizer, self.aspect_first = start.tokenizer(), aspect_first
        if self.tokenizer.pad_token is None:
            raise LabError(f"{start.name} has no padding token. Run it yourself, and audit a file of its predictions.")
        # RoBERTa's table of positions has two entries more than it can use.
        self.limit = min(
            self.tokenizer.model_max_length, getattr(self.network.config, "max_position_embeddings", 514) - 2
        )

    def _pairs(self, rows: pd.DataFrame) -> list[list[str]]:
        """Always as a batch of pairs, so that an empty aspect keeps its separator."""
        return [rows[column].tolist() for column in (["aspect", "text"] if self.aspect_first else ["text", "aspect"])]

    def fits(self, rows: pd.DataFrame) -> pd.Series:
        encoded = self.tokenizer(*self._pairs(rows), verbose=False)
        return pd.Series([len(ids) <= self.limit for ids in encoded["input_ids"]], rows.index)

    def batch(self, rows: pd.DataFrame) -> Batch:
        return dict(self.tokenizer(*self._pairs(rows), padding=True, return_tensors="pt"))

    def forward(self, batch: Batch) -> Output:
        return Output(self.network(**batch).logits)


def run_pair_classifier(start: Pretrained, classes: list[str], aspect_first: bool, rows: pd.DataFrame) -> pd.DataFrame:
    model = HubPairClassifier(start, classes, aspect_first).to(best_device())
    fitting = rows[model.fits(rows)].sort_values("text", key=lambda texts: texts.str.len(), kind="stable")
    blind = predict(model, fitting.drop_duplicates("text").assign(aspect="")).set_index("text")["prediction"]
    judged = predict(model, fitting)[["prediction", "confidence"]]
    return rows.join(judged.assign(blind=fitting["text"].map(blind)))
