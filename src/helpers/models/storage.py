"""A saved one-pass model: a folder with `model.json` and `adapter.safetensors`. The encoder is not in it."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from helpers.errors import LabError
from helpers.models.one_pass import Design, OnePass
from helpers.models.pretrained import located
from helpers.models.saved import FORMAT, SETTINGS_FILE, WEIGHTS_FILE, model_folder, read_settings


def save_model(model: OnePass, learnt: dict[str, Tensor], folder: Path) -> None:
    """`learnt` is what `model.finish()` returned."""
    settings: dict[str, Any] = {"format": FORMAT, "classes": model.classes, "design": asdict(model.design)}
    settings |= {"encoder": model.start.source, "encoder_sha256": model.identity}
    settings |= {"temperature": model.temperature, "threshold": model.threshold}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS_FILE).write_bytes(save(learnt))
    (folder / SETTINGS_FILE).write_text(json.dumps(settings, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def open_model(name: str | Path, encoder: str | None = None) -> OnePass:
    """A shipped or saved model with its adapters still apart, as training needs it. `finish` it before use."""
    folder = model_folder(name)
    settings = read_settings(folder)
    damaged = f"The model in {folder} is damaged. Copy it again, or train it again."
    try:
        learnt, design = load_file(folder / WEIGHTS_FILE), Design(**settings["design"])
    except (SafetensorError, TypeError) as error:
        raise LabError(damaged) from error
    model = OnePass(located(encoder or settings["encoder"]), design, settings["classes"])
    if model.identity != settings["encoder_sha256"]:
        raise LabError(
            f"The model {name} was trained on other weights than those of {model.start.source}. Restore the original "
            f'{settings["encoder"]}, or name a copy of it as "encoder" in {folder / SETTINGS_FILE}.'
        )
    wanted = {name: value.shape for name, value in model.named_parameters() if value.requires_grad}
    if wanted != {name: value.shape for name, value in learnt.items() if value.isfinite().all()}:
        raise LabError(damaged)
    model.load_state_dict(learnt, strict=False)
    model.temperature, model.threshold = settings["temperature"], settings["threshold"]
    return model
