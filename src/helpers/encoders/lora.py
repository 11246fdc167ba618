"""LoRA (Hu et al. 2021): the encoder stays frozen, and each linear layer learns a correction of low rank."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from helpers.encoders.int8 import BLOCK, Int8Linear
from helpers.encoders.pretrained import Pretrained
from helpers.errors import LabError
from helpers.hashing import sha256

SCALE = 2.0
ADAPTERS_FILE, FORMAT = "adapters.safetensors", "1"


class LoRALinear(nn.Module):
    """y = W x + b + 2 · up · down · x. `up` starts at zero, so training starts from the encoder as it is."""

    def __init__(self, linear: nn.Linear, rank: int) -> None:
        super().__init__()
        self.linear = linear
        self.down = nn.Parameter(torch.empty(rank, linear.in_features).uniform_(-1, 1) / linear.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(linear.out_features, rank))
        self.int8: Int8Linear | None = None

    @property
    def weight(self) -> Tensor:
        """With the correction added, so that a trained layer can be read as a plain linear one."""
        return torch.addmm(self.linear.weight, self.up, self.down, alpha=SCALE)

    @property
    def bias(self) -> Tensor:
        return self.linear.bias

    def forward(self, vectors: Tensor) -> Tensor:
        rows = vectors.flatten(0, -2)
        frozen = (self.int8 or self.linear)(rows)
        return torch.addmm(frozen, rows @ self.down.T, self.up.T, alpha=SCALE).unflatten(0, vectors.shape[:-1])


def add_adapters(transformer: nn.Module, rank: int, first_layer: int = 0) -> None:
    """Freeze the transformer, and put an adapter on each linear layer from `first_layer` up."""
    transformer.requires_grad_(False)
    for name, module in list(transformer.named_modules()):
        layer = re.search(r"\.(\d+)\.", name)
        if isinstance(module, nn.Linear) and layer and int(layer[1]) >= first_layer:
            transformer.set_submodule(name, LoRALinear(module, rank))


def use_int8(model: nn.Module) -> None:
    """Let the frozen layers under any adapters multiply in 8 bits for the rest of training."""
    for module in model.modules():
        if isinstance(module, LoRALinear) and not any(side % BLOCK for side in module.linear.weight.shape):
            module.int8 = Int8Linear(module.linear)


def is_int8(model: nn.Module) -> bool:
    return any(isinstance(module, LoRALinear) and module.int8 for module in model.modules())


@torch.no_grad()
def merge(transformer: nn.Module) -> None:
    """Add each correction into its layer's weights. From then on, adapters cost nothing."""
    for name, module in list(transformer.named_modules()):
        if isinstance(module, LoRALinear):
            module.linear.weight.copy_(module.weight)
            transformer.set_submodule(name, module.linear)


def as_stored(model: nn.Module) -> dict[str, Tensor]:
    """What the model has learnt, in fp16."""
    return {name: value.detach().half().cpu() for name, value in model.named_parameters() if value.requires_grad}


def save_adapters(transformer: nn.Module, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    save_file(as_stored(transformer), folder / ADAPTERS_FILE, {"format": FORMAT})


@dataclass(frozen=True)
class WithAdapters(Pretrained):
    """A post-trained encoder that is stored as its adapters alone. Loading adds them into the original weights."""

    adapters: Path = field(default=Path(), compare=False)

    def load(self, model_class: Any, **config: Any) -> Any:
        model = super().load(model_class, **config)
        with self._loading(self.adapters), safe_open(self.adapters, "pt") as file, torch.no_grad():
            if (written_as := file.metadata()["format"]) != FORMAT:
                raise ValueError(f"it has format {written_as}, and this release reads {FORMAT}")
            for layer in {name.rpartition(".")[0] for name in file.keys()}:  # noqa: SIM118 (not a dict)
                up, down = (file.get_tensor(f"{layer}.{side}").float() for side in ("up", "down"))
                model.base_model.get_submodule(layer).weight.addmm_(up, down, alpha=SCALE)
        return model


def with_adapters(base: Pretrained, folder: Path) -> WithAdapters:
    """The hash is that of the two parts and not of their sum, so no machine's rounding changes it."""
    file = folder / ADAPTERS_FILE
    if not file.is_file():
        raise LabError(
            f'The post-trained weights {file} are missing. Restore them, or add -p redraw "" to make new ones.'
        )
    digest = hashlib.sha256(f"{base.sha256}{sha256(file)}".encode()).hexdigest()
    return WithAdapters(base.name, digest, base.folder, base.source, file)
