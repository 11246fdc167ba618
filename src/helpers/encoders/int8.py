"""Frozen linear layers in 8-bit integers, on an x86 CPU: under adapters in training, and for reading if asked.

The rounding is a few percent of noise on each layer, far less than dropout adds. Each token has its own scale, so its
result does not depend on the others. A saved model is merged into the exact weights.
"""

import platform
from functools import reduce
from typing import Any

import torch
from torch import Tensor, nn

BLOCK = 32
_ROTATION = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]])] * 5) / BLOCK**0.5  # Hadamard's matrix


def available() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64") and torch.backends.mkldnn.is_available()


def _rotated(rows: Tensor) -> tuple[Tensor, Tensor]:
    """The rows, and each one's largest size, after a rotation that spreads RoBERTa's few huge values over a block.

    Both sides of a product are rotated alike, which leaves the product as it was.
    """
    rows = (rows.reshape(-1, BLOCK) @ _ROTATION).view(rows.shape)
    return rows, torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_(min=1e-30)


class Product:
    """Multiplies by one matrix, transposed as a linear layer does."""

    def __init__(self, matrix: Tensor) -> None:
        matrix, size = _rotated(matrix)
        self.packed = torch.ops.onednn.qlinear_prepack((matrix / size * 127).round().to(torch.int8), None)
        self.scales, self.zeros = size.flatten() / 127, torch.zeros(len(matrix), dtype=torch.long)

    def __call__(self, rows: Tensor, bias: Tensor | None = None) -> Tensor:
        rows, size = _rotated(rows)
        # Seven bits, because AVX2 adds pairs of products in 16. The half makes the cast round.
        whole = rows.mul_(63 / size).add_(64.5).to(torch.int8).view(torch.uint8)
        weights = self.packed, self.scales, self.zeros
        result = torch.ops.onednn.qlinear_pointwise(
            whole, 1 / 63, 64, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return result.mul_(size) if bias is None else torch.addcmul(bias, result, size, out=result)


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, layer: "Int8Linear") -> Tensor:
        context.layer = layer
        return layer.ahead(rows, layer.bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.layer.back(gradient), None


class Int8Linear:
    """Stands in for a frozen `nn.Linear` on a matrix of tokens, forwards and backwards."""

    def __init__(self, linear: nn.Linear) -> None:
        weight = linear.weight.detach()
        self.ahead, self.back, self.bias = Product(weight), Product(weight.T), linear.bias

    def __call__(self, rows: Tensor) -> Tensor:
        return _Frozen.apply(rows, self)
