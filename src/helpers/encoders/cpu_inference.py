"""Fast inference of a trained encoder on an x86 CPU.

Weights are packed once in oneDNN's own layout, query, key and value are one product, and GELU is part of the product
before it. Texts of equal length attend side by side, with no mask and no padding. So the arithmetic on a text is the
same whatever shares its batch, which matters in bf16 and int8: there the last bit of a sum decides how it is rounded.
"""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from helpers.encoders import int8
from helpers.encoders.packing import Batch

USUAL_TOKENS = 1024  # oneDNN chooses a layout for a batch of this size, and any other size works with it


def supports(config: Any) -> bool:
    widths = config.hidden_size, config.intermediate_size
    return int8.available() and config.hidden_act == "gelu" and not any(width % int8.BLOCK for width in widths)


def prepacked_linear(linears: Sequence[nn.Linear], precision: str, gelu: bool = False) -> Callable[[Tensor], Tensor]:
    """The linear layers' outputs, side by side."""
    dtype = torch.bfloat16 if precision == "bf16" else torch.float32
    weight, bias = (torch.cat([getattr(one, part).to(dtype) for one in linears]) for part in ("weight", "bias"))
    if precision == "int8":
        whole = int8.Product(weight)
        return lambda rows: torch.ops.aten.gelu_(whole(rows, bias)) if gelu else whole(rows, bias)
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, USUAL_TOKENS)
    after: tuple[Any, ...] = ("gelu", [], "none") if gelu else ("none", [], "")
    return lambda rows: torch.ops.mkldnn._linear_pointwise(rows.to(dtype), packed, bias, *after)


class _Layer:
    def __init__(self, layer: Any, precision: str) -> None:
        attention, attended = layer.attention.self, layer.attention.output
        self.heads = attention.num_attention_heads
        self.query_key_value = prepacked_linear([attention.query, attention.key, attention.value], precision)
        self.mix, self.first_norm = prepacked_linear([attended.dense], precision), attended.LayerNorm
        self.widen = prepacked_linear([layer.intermediate.dense], precision, gelu=True)
        self.narrow, self.second_norm = prepacked_linear([layer.output.dense], precision), layer.output.LayerNorm

    def __call__(self, hidden: Tensor, shapes: list[tuple[int, int]], queries: Tensor | slice) -> Tensor:
        """`shapes` gives the count and the length of each run of equally long texts."""
        runs = self.query_key_value(hidden).float().split([count * length for count, length in shapes])
        contexts = []
        for run, shape in zip(runs, shapes, strict=True):
            query, key, value = run.view(*shape, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
            context = nn.functional.scaled_dot_product_attention(query, key, value)
            contexts.append(context.transpose(1, 2).reshape(len(run), -1))
        hidden = self.first_norm(hidden[queries].add_(self.mix(torch.cat(contexts)[queries])))
        return self.second_norm(hidden.add_(self.narrow(self.widen(hidden))))


class PrepackedLayers:
    """Takes the layers over one by one, so that the weights are never held twice. Only they are in `precision`."""

    @torch.no_grad()
    def __init__(self, layers: nn.ModuleList, precision: str) -> None:
        self.layers = [_Layer(layers.pop(0), precision) for _ in range(len(layers))]

    def __call__(self, embedded: Tensor, batch: Batch, wanted: Tensor) -> Tensor:
        if not len(wanted):
            return embedded[wanted]
        lengths = batch["example"].bincount()
        order = lengths[batch["example"]].argsort(stable=True)
        distinct, counts = lengths.unique(return_counts=True)
        hidden, shapes = embedded[order], list(zip(counts.tolist(), distinct.tolist(), strict=True))
        for layer in self.layers[:-1]:
            hidden = layer(hidden, shapes, slice(None))
        return self.layers[-1](hidden, shapes, order.argsort()[wanted])
