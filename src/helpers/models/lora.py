"""LoRA (Hu et al. 2021): the encoder stays frozen, and each linear layer learns a correction of low rank."""

import re

import torch
from torch import Tensor, nn

from helpers.models.int8 import BLOCK, Int8Linear

SCALE = 2.0


class Adapted(nn.Module):
    """y = W x + b + 2 · up · down · x. `up` starts at zero, so training starts from the encoder as it is."""

    def __init__(self, linear: nn.Linear, rank: int) -> None:
        super().__init__()
        self.linear = linear
        self.down = nn.Parameter(torch.empty(rank, linear.in_features).uniform_(-1, 1) / linear.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(linear.out_features, rank))
        self.int8: Int8Linear | None = None

    def forward(self, vectors: Tensor) -> Tensor:
        rows = vectors.flatten(0, -2)
        frozen = (self.int8 or self.linear)(rows)
        return torch.addmm(frozen, rows @ self.down.T, self.up.T, alpha=SCALE).unflatten(0, vectors.shape[:-1])


def adapt(transformer: nn.Module, rank: int, first_layer: int = 0) -> None:
    """Freeze the transformer, and put an adapter on each linear layer from `first_layer` up."""
    transformer.requires_grad_(False)
    for name, module in list(transformer.named_modules()):
        layer = re.search(r"\.(\d+)\.", name)
        if isinstance(module, nn.Linear) and layer and int(layer[1]) >= first_layer:
            transformer.set_submodule(name, Adapted(module, rank))


def use_int8(transformer: nn.Module) -> None:
    for module in transformer.modules():
        if isinstance(module, Adapted) and not any(side % BLOCK for side in module.linear.weight.shape):
            module.int8 = Int8Linear(module.linear)


def is_int8(model: nn.Module) -> bool:
    return any(isinstance(module, Adapted) and module.int8 for module in model.modules())


@torch.no_grad()
def merge(transformer: nn.Module) -> None:
    """Add each correction into its layer's weights. From then on, adapters cost nothing."""
    for name, module in list(transformer.named_modules()):
        if isinstance(module, Adapted):
            module.linear.weight.addmm_(module.up, module.down, alpha=SCALE)
            transformer.set_submodule(name, module.linear)
