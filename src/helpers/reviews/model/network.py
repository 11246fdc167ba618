"""The one-pass model: read a text once, find its aspects, and judge each from its own tokens."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import torch
from torch import Tensor, nn

from helpers.encoders import lora
from helpers.encoders.encoder import Encoder
from helpers.encoders.packing import Batch
from helpers.encoders.pretrained import Pretrained
from helpers.errors import LabError
from helpers.reviews.examples import POLARITIES
from helpers.reviews.model.windows import tokenize_in_windows
from helpers.training.classifier import UNLABELLED, Classifier, Output

OUTSIDE, BEGINS, INSIDE = range(3)


@dataclass(frozen=True)
class Design:
    rank: int = 16  # of the adapters; 0 trains the encoder's own weights, and such a model cannot be saved
    layers: int | None = None  # keep only the lowest so many
    first_adapted: int = 0  # the layers below it need no backward pass
    tagging: float = 3.0  # the weight of the loss for finding aspects
    whole_texts: bool = False  # one verdict on each text, and no aspects


def _identity(transformer: Any, tokenizer: Any) -> str:
    """A hash of the weights and the vocabulary, whatever files and parameter names they came under."""
    weights = [value for name, value in transformer.named_parameters() if not name.startswith("pooler.")]
    hashes = sorted(hashlib.sha256(value.detach().contiguous().numpy()).hexdigest() for value in weights)
    return hashlib.sha256(json.dumps([hashes, tokenizer.get_vocab()], sort_keys=True).encode()).hexdigest()


class OnePass(Classifier):
    """Two linear heads on every token: one scores the classes, and the other says where an aspect stands."""

    reads_once = True

    def __init__(self, start: Pretrained, design: Design, classes: Sequence[str] = POLARITIES) -> None:
        from transformers import AutoModel

        super().__init__(classes)
        fewer = {"num_hidden_layers": design.layers} if design.layers else {}
        transformer, tokenizer = start.load(AutoModel, **fewer), start.tokenizer()
        if tokenizer.cls_token_id is None or tokenizer.sep_token_id is None or not hasattr(transformer, "embeddings"):
            raise LabError(f"{start.name} is not an encoder like BERT, RoBERTa or XLM-R. Name one that is.")
        self.design, self.start, self.identity = design, start, _identity(transformer, tokenizer)
        self.encoder = Encoder(transformer, tokenizer)
        for module in transformer.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0
        if design.rank:
            lora.add_adapters(transformer, design.rank, design.first_adapted)
        self.verdict = nn.Linear(self.encoder.width, len(classes))
        self.tagger = nn.Linear(self.encoder.width, 3)
        self.temperature, self.threshold = 1.0, 0.5  # until calibrated

    def tokens(self, texts: Sequence[str]) -> Batch:
        return tokenize_in_windows(self.encoder, texts, by_passage=not self.design.whole_texts)

    def token_scores(self, batch: Batch) -> tuple[Tensor, Tensor]:
        vectors = self.encoder(batch, batch["wanted"])
        return self.verdict(vectors), self.tagger(vectors)

    def batch(self, rows: pd.DataFrame) -> Batch:
        """Each text once. `covers` marks each row's tokens; `tags` are known only in `tagged` texts."""
        number, texts = rows["text"].factorize()
        batch = self.tokens(list(texts))
        start, end = (torch.tensor(rows[edge].fillna(0).to_numpy(dtype=int))[:, None] for edge in ("start", "end"))
        in_text = batch["text"] == torch.tensor(number)[:, None]
        covers = in_text & (batch["end"] > start) & (batch["start"] < end)
        tags = torch.where(covers.any(0), INSIDE, OUTSIDE)
        tags[(covers & (covers.cumsum(1) == 1)).any(0)] = BEGINS
        tagged = torch.tensor(rows["tagged"].to_numpy(dtype=bool) if "tagged" in rows else [False] * len(rows))
        tags[~in_text[tagged].any(0)] = UNLABELLED
        return batch | {"covers": covers, "tags": tags}

    def forward(self, batch: Batch) -> Output:
        verdicts, tags = self.token_scores(batch)
        covers = batch["covers"].float()
        logits = covers @ verdicts.float() / covers.sum(1, keepdim=True).clamp(min=1)
        tag_loss = nn.functional.cross_entropy(tags.float(), batch["tags"], reduction="sum")
        tagged = int((batch["tags"] != UNLABELLED).sum())
        return Output(logits, self.design.tagging * tag_loss / max(1, tagged), tagged)

    def use_int8(self) -> None:
        lora.use_int8(self.encoder.transformer)

    def finish(self) -> dict[str, Tensor]:
        """End training: round what was learnt to fp16, as it is stored, and merge it into the encoder. Returns it."""
        learnt = {name: value.detach().half().cpu() for name, value in self.named_parameters() if value.requires_grad}
        self.load_state_dict(learnt, strict=False)
        lora.merge(self.encoder.transformer)
        self.eval().requires_grad_(False)
        return learnt
