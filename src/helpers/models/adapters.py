"""A post-trained encoder, kept as its LoRA adapters alone: a few megabytes that can travel with the run records."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import nn

from helpers.errors import LabError
from helpers.files import sha256
from helpers.models import lora
from helpers.models.pretrained import Pretrained

FILE, FORMAT = "adapters.safetensors", "1"


def save_adapters(transformer: nn.Module, folder: Path) -> None:
    learnt = {
        name: value.detach().half().cpu() for name, value in transformer.named_parameters() if value.requires_grad
    }
    folder.mkdir(parents=True, exist_ok=True)
    save_file(learnt, folder / FILE, {"format": FORMAT})


@dataclass(frozen=True)
class WithAdapters(Pretrained):
    """Loads as an ordinary encoder, with the adapters added into its weights."""

    adapters: Path = field(default=Path(), compare=False)

    def load(self, model_class: Any, **config: Any) -> Any:
        model = super().load(model_class, **config)
        with self._loading(self.adapters), safe_open(self.adapters, "pt") as file, torch.no_grad():
            if (written_as := file.metadata()["format"]) != FORMAT:
                raise ValueError(f"it has format {written_as}, and this release reads {FORMAT}")
            for layer in {name.rpartition(".")[0] for name in file.keys()}:  # noqa: SIM118 (not a dict)
                up, down = (file.get_tensor(f"{layer}.{side}").float() for side in ("up", "down"))
                model.base_model.get_submodule(layer).weight.addmm_(up, down, alpha=lora.SCALE)
        return model


def with_adapters(base: Pretrained, folder: Path) -> WithAdapters:
    """The hash is that of the two parts and not of their sum, so no machine's rounding changes it."""
    file = folder / FILE
    if not file.is_file():
        raise LabError(
            f'The post-trained weights {file} are missing. Restore them, or add -p redraw "" to make new ones.'
        )
    digest = hashlib.sha256(f"{base.sha256}{sha256(file)}".encode()).hexdigest()
    return WithAdapters(base.name, digest, base.folder, base.source, file)
