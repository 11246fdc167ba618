"""What can be known about a saved model without loading it, or torch."""

import json
from dataclasses import dataclass, fields
from pathlib import Path

from helpers.arguments import PRECISIONS
from helpers.errors import LabError
from helpers.files import sha256
from helpers.paths import SHIPPED

FORMAT = 1
SIZES = ("small", "base", "large")
DEFAULT = "base"
SETTINGS_FILE, CARD_FILE = "model.json", "README.md"


@dataclass(frozen=True)
class Saved:
    """A model's name and folder, and then the fields of its `model.json`."""

    name: str
    folder: Path
    classes: list
    design: dict
    weights: str
    encoder: str
    encoder_sha256: str
    temperature: float
    threshold: float
    tested: str

    @property
    def whole_texts(self) -> bool:
        return bool(self.design.get("whole_texts"))


def check_precision(precision: str | None) -> None:
    if precision not in (None, *PRECISIONS):
        raise LabError(f"The precision can be {', '.join(PRECISIONS)}; not {precision!r}.")


def weights_name(digest: str) -> str:
    return f"adapter-{digest[:12]}.safetensors"


def damaged(path: Path) -> LabError:
    return LabError(f"The model's file {path} is missing or damaged. Copy the model again, or train it again.")


def is_ours(name: str | Path) -> bool:
    folder = Path(name).expanduser()
    return name in SIZES or (folder / SETTINGS_FILE).exists() or any(folder.glob(weights_name("*")))


def find_model(name: str | Path) -> Saved:
    """A size always means the shipped model. Write `./base` for a folder of that name."""
    folder = SHIPPED / str(name) if name in SIZES else Path(name).expanduser()
    path = folder / SETTINGS_FILE
    if not path.is_file():
        found = f"The folder {folder} has no {SETTINGS_FILE}" if folder.is_dir() else f"There is no model {name}"
        raise LabError(f"{found}. Name {', '.join(SIZES)}, or a folder made by `sentiment-lab train`.")
    try:
        settings = json.loads(path.read_bytes())
        if settings["format"] != FORMAT:
            raise LabError(f"{path} has format {settings['format']}, and this release reads {FORMAT}. Upgrade it.")
        values = {field.name: field.type(settings[field.name]) for field in fields(Saved)[2:]}  # type: ignore[operator]
    except (ValueError, KeyError, TypeError) as error:
        raise damaged(path) from error
    saved = Saved(name if name in SIZES else folder.resolve().name, folder, **values)
    weights = folder / saved.weights
    if not weights.is_file() or weights_name(sha256(weights)) != saved.weights:
        raise damaged(weights)
    return saved
