"""The one-pass model: read a text once, find its aspects, and judge each from its own tokens."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from huggingface_hub.constants import HF_ASSETS_CACHE
from torch import Tensor, nn

from helpers.atomic import atomic
from helpers.encoders import lora
from helpers.encoders.encoder import Encoder
from helpers.encoders.packing import Batch
from helpers.encoders.pretrained import Pretrained
from helpers.errors import LabError
from helpers.hashing import digest
from helpers.reviews.examples import ASPECT_SPAN, POLARITIES
from helpers.reviews.model.passages import passages
from helpers.reviews.model.windows import Passage, as_typed, tokenize_in_windows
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
    return digest([hashes, tokenizer.get_vocab()])


def _remembered(start: Pretrained, design: Design, identify: Callable[[], str]) -> str:
    """Hashing takes as long as loading, so it is done again only if one of the encoder's files was touched."""
    files = {str(file): file.stat() for file in start.folder.absolute().iterdir() if file.is_file()}
    stamps = {name: [each.st_size, each.st_mtime_ns, each.st_ctime_ns] for name, each in files.items()}
    note = Path(HF_ASSETS_CACHE, "sentiment-lab", digest([stamps, start.sha256, design.layers]))
    with suppress(OSError):
        return note.read_text("ascii")
    identity = identify()
    with suppress(OSError), atomic(note) as draft:  # the cache may be read-only
        draft.write_text(identity, "ascii")
    return identity


def covered(batch: Batch, text_numbers: np.ndarray, spans: pd.DataFrame) -> Tensor:
    """For each row, which of the batch's tokens lie in its span. A row without a span has none."""
    start, end = torch.tensor(spans.fillna(0).to_numpy(dtype=int)).T[..., None]
    return (batch["text"] == torch.tensor(text_numbers)[:, None]) & (batch["end"] > start) & (batch["start"] < end)


def tags_of(covers: Tensor, known: Tensor) -> Tensor:
    """Each token's tag. Only the `known` tokens have one."""
    tags = torch.where(covers.any(0), INSIDE, OUTSIDE)
    tags[(covers & (covers.cumsum(1) == 1)).any(0)] = BEGINS
    return tags.masked_fill(~known, UNLABELLED)


def in_texts(batch: Batch, text_numbers: np.ndarray) -> Tensor:
    return torch.isin(batch["text"], torch.tensor(text_numbers))


def mean_over(covers: Tensor, values: Tensor) -> Tensor:
    """For each row of `covers`, the mean of its tokens' values."""
    return covers.float() @ values.float() / covers.sum(1, keepdim=True).clamp(min=1)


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
        self.design, self.start = design, start
        self.identity = _remembered(start, design, partial(_identity, transformer, tokenizer))
        self.encoder = Encoder(transformer, tokenizer)
        self.remove_dropout()
        if design.rank:
            lora.add_adapters(transformer, design.rank, design.first_adapted)
        self.verdict = nn.Linear(self.encoder.width, len(classes))
        self.tagger = nn.Linear(self.encoder.width, 3)
        self.temperature, self.threshold = 1.0, 0.5  # until calibrated

    def tokens(self, texts: Sequence[str]) -> Batch:
        parts = [
            Passage(number, as_typed(text, *span))
            for number, text in enumerate(texts)
            for span in ([(0, len(text))] if self.design.whole_texts else passages(text))
        ]
        return tokenize_in_windows(self.encoder, parts)

    def batch(self, rows: pd.DataFrame) -> Batch:
        """Each text once. `covers` marks each row's tokens; `tags` are known only in `tagged` texts."""
        number, texts = rows["text"].factorize()
        batch = self.tokens(list(texts))
        covers = covered(batch, number, rows[ASPECT_SPAN])
        tagged = number[rows["tagged"].to_numpy(dtype=bool)] if "tagged" in rows else number[:0]
        return batch | {"covers": covers, "tags": tags_of(covers, in_texts(batch, tagged))}

    def forward(self, batch: Batch) -> Output:
        vectors = self.encoder(batch, batch["wanted"])
        logits = mean_over(batch["covers"], self.verdict(vectors))
        tag_loss = nn.functional.cross_entropy(self.tagger(vectors).float(), batch["tags"], reduction="sum")
        tagged = int((batch["tags"] != UNLABELLED).sum())
        return Output(logits, self.design.tagging * tag_loss / max(1, tagged), tagged)

    def finish(self) -> dict[str, Tensor]:
        """End training: round what was learnt as it is stored, and return that."""
        self.load_state_dict(learnt := lora.as_stored(self), strict=False)
        self.eval().requires_grad_(False)
        return learnt
