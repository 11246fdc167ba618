"""A saved one-pass model: a folder with `model.json`, its adapters and heads, and a card. The encoder is not in it."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from safetensors.torch import load_file, save
from torch import Tensor

from helpers.errors import LabError
from helpers.files import atomic
from helpers.models.one_pass import Design, OnePass
from helpers.models.pretrained import located
from helpers.models.saved import FORMAT, SETTINGS_FILE, Saved, damaged, weights_name


def save_model(model: OnePass, learnt: dict[str, Tensor], folder: Path, tested: str = "") -> None:
    """`learnt` is what `model.finish()` returned, and `tested` is a sentence on how often the model is right.

    The weights are named by their hash, and `model.json` points to them. Replacing that one file is what replaces an
    earlier model, so the folder holds the old model or the new one at every moment.
    """
    weights = save(learnt)
    name = weights_name(hashlib.sha256(weights).hexdigest())
    settings: dict[str, Any] = {"format": FORMAT, "classes": model.classes, "design": asdict(model.design)}
    settings |= {"weights": name, "encoder": model.start.source, "encoder_sha256": model.identity}
    settings |= {"temperature": model.temperature, "threshold": model.threshold, "tested": tested}
    with atomic(folder / name) as draft:
        draft.write_bytes(weights)
    with atomic(folder / SETTINGS_FILE) as draft:
        draft.write_text(json.dumps(settings, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    for earlier in set(folder.glob(weights_name("?" * 12))) - {folder / name}:
        earlier.unlink()


def open_model(saved: Saved) -> OnePass:
    """The model with its adapters still apart, as training needs it. `finish` it before use."""
    try:
        design = Design(**saved.design)
    except TypeError as error:
        raise damaged(saved.folder / SETTINGS_FILE) from error
    model = OnePass(located(saved.encoder), design, saved.classes)
    if model.identity != saved.encoder_sha256:
        raise LabError(
            f"The encoder {saved.encoder} is not the one that the model {saved.name} was trained on: its weights or "
            f'vocabulary differ. Restore it, or name a true copy as "encoder" in {saved.folder / SETTINGS_FILE}.'
        )
    learnt = load_file(saved.folder / saved.weights)
    wanted = {name: value.shape for name, value in model.named_parameters() if value.requires_grad}
    if wanted != {name: value.shape for name, value in learnt.items()}:
        raise damaged(saved.folder / SETTINGS_FILE)
    model.load_state_dict(learnt, strict=False)
    model.temperature, model.threshold = saved.temperature, saved.threshold
    return model
