"""A Hugging Face encoder, run on packed batches."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from helpers.encoders.cpu_inference import PrepackedLayers
from helpers.encoders.packing import Batch, pack
from helpers.errors import LabError

PACKABLE = {"bert", "roberta", "xlm-roberta"}
ROUND = 32


def _filled_up(rows: Tensor) -> Tensor:
    """With the first row repeated up to a round number. In bf16, oneDNN compiles a kernel for each new number."""
    return torch.cat([rows, rows[:1].expand(-len(rows) % ROUND, *rows.shape[1:])])


def drop_values(values: Tensor, rate: float) -> Tensor:
    """Set a random share of the values to zero, from 16 bits for each. PyTorch's own draw is several times slower."""
    if rate == 0:
        return values
    if values.device.type != "cpu":
        return values * (torch.rand(values.shape, device=values.device) >= rate)
    seed = int(torch.randint(2**62, ()))  # so that torch.manual_seed still decides everything
    bits = np.random.SFC64(seed).random_raw(values.numel() // 4 + 1).view(np.uint16)[: values.numel()]
    keep = torch.from_numpy((bits >= round(rate * 2**16)).view(np.uint8)).view(values.shape)
    return values * keep.to(values.dtype)


def dropout(values: Tensor, rate: float) -> Tensor:
    return drop_values(values, rate) * (1 / (1 - rate)) if rate else values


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
        self.prepacked: PrepackedLayers | None = None
        self.precision: Callable[[str], AbstractContextManager[Any]] = nullcontext

    def read_padded(self, bf16: bool) -> None:
        """For inference on a GPU, where the library's fused attention gains more than padding costs."""
        self.pad_to = 0
        if bf16:  # as on a CPU, the weights are in bf16, and sums and norms stay in fp32
            self.precision = partial(torch.autocast, dtype=torch.bfloat16)
            for linear in (module for module in self.transformer.modules() if isinstance(module, nn.Linear)):
                linear.bfloat16()

    def pack(self, token_ids: Sequence[Sequence[int]], type_ids: Sequence[Sequence[int]] | None = None) -> Batch:
        if (longest := max(map(len, token_ids))) > self.limit:
            raise LabError(f"A text has {longest} tokens, and this encoder reads {self.limit}. Split it up.")
        return pack(token_ids, type_ids, with_grid=self.pad_to != 0 and not self.prepacked)

    def tokenize(self, *segments: Sequence[str]) -> Batch:
        """A packed batch of texts, or of pairs of texts."""
        encoded = self.tokenizer(*map(list, segments), return_attention_mask=False)
        return self.pack(encoded["input_ids"], encoded.get("token_type_ids"))

    def forward(self, batch: Batch, wanted: Tensor) -> Tensor:
        """The vectors of the tokens at `wanted`, counted through the whole batch."""
        return self._packed(batch, wanted) if self.pad_to is None else self._padded(batch, self.pad_to)[wanted]

    def _padded(self, batch: Batch, pad_to: int) -> Tensor:
        place = batch["example"], batch["position"]
        shape = len(batch["first"]), max(pad_to, int(batch["position"].max()) + 1)

        def padded(values: Tensor, filler: int = 0) -> Tensor:
            return values.new_full(shape, filler).index_put(place, values)

        inputs = {"attention_mask": padded(torch.ones_like(batch["ids"]))}
        if batch["types"].any():
            inputs["token_type_ids"] = padded(batch["types"])
        with self.precision(batch["ids"].device.type):
            hidden = self.transformer(padded(batch["ids"], self.tokenizer.pad_token_id), **inputs).last_hidden_state
        return hidden[place]

    def _rate(self, module: nn.Dropout) -> float:
        return module.p if self.training else 0

    def _packed(self, batch: Batch, wanted: Tensor) -> Tensor:
        embeddings, layers = self.transformer.embeddings, self.transformer.encoder.layer
        hidden = (
            embeddings.word_embeddings(batch["ids"])
            + embeddings.token_type_embeddings(batch["types"])
            + embeddings.position_embeddings(batch["position"] + self.first_position)
        )
        hidden = dropout(embeddings.LayerNorm(hidden), self._rate(embeddings.dropout))
        if self.prepacked:
            return self.prepacked(hidden, batch, wanted)
        grid = batch["grid"]
        other_example = grid[:, None, :, None] != grid[:, None, None, :]
        device = hidden.device.type
        dtype = torch.get_autocast_dtype(device) if torch.is_autocast_enabled(device) else hidden.dtype
        mask = hidden.new_zeros(other_example.shape, dtype=dtype).masked_fill(other_example, -torch.inf)
        filled = _filled_up if (device, dtype) == ("cpu", torch.bfloat16) else torch.as_tensor
        hidden = filled(hidden)
        for layer in layers:
            # Nothing reads the last layer's other tokens, so they serve there only as keys and values.
            asking = filled(hidden[wanted]) if layer is layers[-1] else hidden
            cells = batch["cell"][wanted] if layer is layers[-1] else batch["cell"]
            context = self._attend(layer.attention.self, hidden.to(dtype), asking, cells, batch, mask)
            hidden = self._add(layer.attention.output, context.index_select(0, filled(cells)), asking)
            hidden = self._add(layer.output, layer.intermediate(hidden), hidden)
        return hidden[: len(wanted)]

    def _attend(
        self, attention: Any, hidden: Tensor, asking: Tensor, asked: Tensor, batch: Batch, mask: Tensor
    ) -> Tensor:
        """Each cell's context. `asking` has the vectors of the queries, and `asked` their cells."""
        (rows, width), cell = batch["grid"].shape, batch["cell"]

        def in_grid(vectors: Tensor, cells: Tensor) -> Tensor:
            grid = vectors.new_zeros(rows * width, self.width).index_copy_(0, cells, vectors[: len(cells)])
            return grid.view(rows, width, attention.num_attention_heads, -1).transpose(1, 2)

        query = in_grid(attention.query(asking), asked)
        key, value = in_grid(attention.key(hidden), cell), in_grid(attention.value(hidden), cell)
        scores = torch.add(mask, query @ key.mT, alpha=attention.attention_head_size**-0.5)
        context = dropout(scores.softmax(-1), self._rate(attention.dropout)) @ value
        return context.transpose(1, 2).reshape(rows * width, -1)

    def _add(self, output: Any, values: Tensor, residual: Tensor) -> Tensor:
        rate = self._rate(output.dropout)
        return output.LayerNorm(torch.add(residual, drop_values(output.dense(values), rate), alpha=1 / (1 - rate)))
