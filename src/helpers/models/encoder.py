"""A Hugging Face encoder, run on packed batches."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from helpers.errors import LabError
from helpers.models.base import Batch
from helpers.models.packing import pack

PACKABLE = {"bert", "roberta", "xlm-roberta"}


def dropout(values: Tensor, rate: float) -> Tensor:
    """Dropout from 16 random bits for each value. PyTorch's own is several times slower on a CPU."""
    if rate == 0 or values.device.type != "cpu":
        return nn.functional.dropout(values, rate)
    seed = int(torch.randint(2**62, ()))  # so that torch.manual_seed still decides everything
    bits = np.random.SFC64(seed).random_raw(values.numel() // 4 + 1).view(np.uint16)[: values.numel()]
    keep = torch.from_numpy((bits >= round(rate * 2**16)).view(np.uint8)).view(values.shape)
    return values * keep.to(values.dtype) * (1 / (1 - rate))


class Encoder(nn.Module):
    """Gives the last layer's vectors of chosen tokens.

    BERT, RoBERTa and XLM-R run packed, on the library's own weights and modules. Any other architecture, and any
    encoder with `pad_to` set, runs padded through the library's `forward`.
    """

    def __init__(self, transformer: Any, tokenizer: Any, train_embeddings: bool = False) -> None:
        super().__init__()
        self.transformer = transformer
        self.tokenizer = tokenizer
        self.width: int = transformer.config.hidden_size
        self.pad_to: int | None = None if transformer.config.model_type in PACKABLE else 0
        # RoBERTa numbers its positions from just past the padding token's id.
        self.first_position = getattr(transformer.embeddings, "padding_idx", -1) + 1
        self.limit = transformer.config.max_position_embeddings - self.first_position
        transformer.get_input_embeddings().requires_grad_(train_embeddings)

    def pack(self, token_ids: Sequence[Sequence[int]], type_ids: Sequence[Sequence[int]] | None = None) -> Batch:
        if (longest := max(map(len, token_ids))) > self.limit:
            raise LabError(f"A text has {longest} tokens, and this encoder reads {self.limit}. Split it up.")
        return pack(token_ids, type_ids)

    def tokenize(self, *segments: Sequence[str]) -> Batch:
        """A packed batch of texts, or of pairs of texts."""
        encoded = self.tokenizer(*map(list, segments), return_attention_mask=False)
        return self.pack(encoded["input_ids"], encoded.get("token_type_ids"))

    def forward(self, batch: Batch, wanted: Tensor) -> Tensor:
        """The vectors of the tokens at `wanted`, counted through the whole batch."""
        return self._packed(batch, wanted) if self.pad_to is None else self._padded(batch, self.pad_to)[wanted]

    def _padded(self, batch: Batch, pad_to: int) -> Tensor:
        place = batch["example"], batch["position"]
        shape = len(batch["first"]), max(pad_to, batch["grid"].shape[1])

        def padded(values: Tensor, filler: int = 0) -> Tensor:
            return values.new_full(shape, filler).index_put(place, values)

        inputs = {"attention_mask": padded(torch.ones_like(batch["ids"]))}
        if batch["types"].any():
            inputs["token_type_ids"] = padded(batch["types"])
        return self.transformer(padded(batch["ids"], self.tokenizer.pad_token_id), **inputs).last_hidden_state[place]

    def _drop(self, values: Tensor, module: nn.Dropout) -> Tensor:
        return dropout(values, module.p) if self.training else values

    def _packed(self, batch: Batch, wanted: Tensor) -> Tensor:
        embeddings, layers = self.transformer.embeddings, self.transformer.encoder.layer
        hidden = (
            embeddings.word_embeddings(batch["ids"])
            + embeddings.token_type_embeddings(batch["types"])
            + embeddings.position_embeddings(batch["position"] + self.first_position)
        )
        hidden = self._drop(embeddings.LayerNorm(hidden), embeddings.dropout)
        grid = batch["grid"]
        strangers = grid[:, None, :, None] != grid[:, None, None, :]
        mask = hidden.new_zeros(strangers.shape).masked_fill(strangers, -torch.inf)
        for layer in layers:
            # Nothing reads the last layer's other tokens, so they serve there only as keys and values.
            asking = wanted if layer is layers[-1] else slice(None)
            context = self._attend(layer.attention.self, hidden, asking, batch, mask)
            hidden = self._add(layer.attention.output, context, hidden[asking])
            hidden = self._add(layer.output, layer.intermediate(hidden), hidden)
        return hidden

    def _attend(self, attention: Any, hidden: Tensor, asking: Tensor | slice, batch: Batch, mask: Tensor) -> Tensor:
        (rows, width), cell = batch["grid"].shape, batch["cell"]

        def in_grid(vectors: Tensor, cells: Tensor) -> Tensor:
            grid = vectors.new_zeros(rows * width, self.width).index_copy_(0, cells, vectors)
            return grid.view(rows, width, attention.num_attention_heads, -1).transpose(1, 2)

        query = in_grid(attention.query(hidden[asking]), cell[asking])
        key, value = in_grid(attention.key(hidden), cell), in_grid(attention.value(hidden), cell)
        scores = torch.add(mask, query @ key.mT, alpha=attention.attention_head_size**-0.5)
        context = self._drop(scores.softmax(-1), attention.dropout) @ value
        return context.transpose(1, 2).reshape(rows * width, -1).index_select(0, cell[asking])

    def _add(self, output: Any, values: Tensor, residual: Tensor) -> Tensor:
        return output.LayerNorm(self._drop(output.dense(values), output.dropout) + residual)
