"""What can be known about a saved model without loading it, or torch."""

import json
from pathlib import Path
from typing import Any

from helpers.errors import LabError
from helpers.paths import SHIPPED

FORMAT = 1
SIZES = ("small", "base", "large")
SETTINGS_FILE, WEIGHTS_FILE, CARD_FILE = "model.json", "adapter.safetensors", "README.md"
_FIELDS = {"classes": list, "design": dict, "encoder": str, "encoder_sha256": str}
_FIELDS |= {"temperature": float, "threshold": float}


def is_ours(name: str | Path) -> bool:
    return name in SIZES or (Path(name).expanduser() / SETTINGS_FILE).exists()


def model_folder(name: str | Path) -> Path:
    """A size's name always means the shipped model. Write `./base` for a folder of that name."""
    folder = SHIPPED / str(name) if name in SIZES else Path(name).expanduser()
    if not folder.is_dir():
        raise LabError(f"There is no model {name}. Name {', '.join(SIZES)}, or a folder made by `sentiment-lab train`.")
    for file in (SETTINGS_FILE, WEIGHTS_FILE):
        if not (folder / file).is_file():
            raise LabError(f"The model folder {folder} has no {file}. Name a folder made by `sentiment-lab train`.")
    return folder


def read_settings(folder: Path) -> dict[str, Any]:
    path = folder / SETTINGS_FILE
    damaged = f"{path} is damaged. Copy the model again, or train it again."
    try:
        settings = json.loads(path.read_bytes())
        written_as = settings["format"]
    except (ValueError, KeyError, TypeError) as error:
        raise LabError(damaged) from error
    if written_as != FORMAT:
        raise LabError(f"The model in {folder} has format {written_as}, and this release reads {FORMAT}. Upgrade it.")
    if not all(isinstance(settings.get(name), kind) for name, kind in _FIELDS.items()):
        raise LabError(damaged)
    return settings
