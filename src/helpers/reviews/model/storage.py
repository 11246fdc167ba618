"""A saved model: a folder with `model.json`, its adapters and heads, and a card. The encoder is not in it.

torch is imported only to save or load weights, so that a wrong name or a damaged folder is reported at once.
"""

import hashlib
import html
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2

from helpers.arguments import PRECISIONS
from helpers.atomic import atomic
from helpers.encoders.pretrained import find_pretrained
from helpers.errors import LabError
from helpers.hashing import sha256
from helpers.paths import SHIPPED

if TYPE_CHECKING:
    from torch import Tensor

    from helpers.reviews.model.network import OnePass

FORMAT = 3
DEFAULT, MULTILINGUAL = "base", "multilingual"
SHIPPED_MODELS = ("small", DEFAULT, "large", MULTILINGUAL)
SETTINGS_FILE, CARD_FILE = "model.json", "README.md"
_INSIDE_CODE = str.maketrans("`|", "'¦")  # so that a user's label stays text in a Markdown table


@dataclass(frozen=True)
class SavedModel:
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
    languages: list  # the only ones that it can read, or none if it takes any
    opinions: dict  # the threshold and the confidence curve of a model that finds opinions
    tested_languages: list
    given: dict  # the `weights` and `temperature` of a second adapter, if one judges the aspects that are given

    @property
    def for_given_aspects(self) -> "SavedModel":
        return replace(self, name=f"{self.name}, given aspects", given={}, **self.given) if self.given else self

    @property
    def whole_texts(self) -> bool:
        return bool(self.design.get("whole_texts"))

    def reads(self, language: str) -> bool:
        return not self.languages or language in self.languages


def check_precision(precision: str | None) -> None:
    if precision not in (None, *PRECISIONS):
        raise LabError(f"The precision can be {', '.join(PRECISIONS)}; not {precision!r}.")


def weights_name(digest: str) -> str:
    return f"adapter-{digest[:12]}.safetensors"


def damaged(path: Path) -> LabError:
    return LabError(f"The model's file {path} is missing or damaged. Copy the model again, or train it again.")


def is_saved_model(name: str | Path) -> bool:
    folder = Path(name).expanduser()
    return name in SHIPPED_MODELS or (folder / SETTINGS_FILE).exists() or any(folder.glob(weights_name("*")))


def find_model(name: str | Path) -> SavedModel:
    """A shipped model's name always means that model. Write `./base` for a folder of that name."""
    folder = SHIPPED / str(name) if name in SHIPPED_MODELS else Path(name).expanduser().absolute()
    path = folder / SETTINGS_FILE
    if not path.is_file():
        found = f"The folder {folder} has no {SETTINGS_FILE}" if folder.is_dir() else f"There is no model {name}"
        raise LabError(f"{found}. Name {', '.join(SHIPPED_MODELS)}, or a folder made by `sentiment-lab train`.")
    try:
        settings = {"tested_languages": [], "given": {}} | json.loads(path.read_bytes())
        if settings["format"] == 1:
            settings |= {"languages": [], "opinions": {}}
        elif settings["format"] not in (2, FORMAT):
            raise LabError(
                f"{path} has format {settings['format']}, and this release reads up to {FORMAT}. Upgrade it."
            )
        values = {field.name: field.type(settings[field.name]) for field in fields(SavedModel)[2:]}  # type: ignore[operator]
    except (ValueError, KeyError, TypeError) as error:
        raise damaged(path) from error
    saved = SavedModel(name if name in SHIPPED_MODELS else folder.resolve().name, folder, **values)
    for weights in {folder / saved.weights, folder / saved.for_given_aspects.weights}:
        if not weights.is_file() or weights_name(sha256(weights)) != weights.name:
            raise damaged(weights)
    return saved


def find_models(name: str | Path | None) -> list[SavedModel]:
    """The named model or, with no name, the default ones. A text goes to the first that reads its language."""
    return [find_model(each) for each in ([DEFAULT, MULTILINGUAL] if name is None else [name])]


def model_for(language: str, models: Sequence[SavedModel]) -> SavedModel | None:
    return next((model for model in models if model.reads(language)), None)


def save_model(
    model: "OnePass", learnt: dict[str, "Tensor"], folder: Path, tested: str = "", languages: Sequence[str] = ()
) -> None:
    """`learnt` is what `model.finish()` returned, and `tested` is a sentence on how often the model is right."""
    from safetensors.torch import save

    from helpers.reviews.model.opinion_network import OpinionModel

    weights = save(learnt)
    name = weights_name(hashlib.sha256(weights).hexdigest())
    settings: dict[str, Any] = {"format": FORMAT, "classes": model.classes, "design": asdict(model.design)}
    settings |= {"weights": name, "encoder": model.start.source, "encoder_sha256": model.identity}
    settings |= {"temperature": model.temperature, "threshold": model.threshold, "tested": tested}
    opinions = asdict(model.choices) if isinstance(model, OpinionModel) else {}
    _write(folder, settings | {"languages": list(languages), "opinions": opinions}, {name: weights})


def copy_model(saved: SavedModel, folder: Path, given: SavedModel | None = None, **changes: Any) -> None:
    """`given` is a model of the same design, whose adapter then judges given aspects."""
    settings = json.loads((saved.folder / SETTINGS_FILE).read_bytes()) | changes
    settings |= {"given": {"weights": given.weights, "temperature": given.temperature}} if given else {}
    adapters = saved, given or saved.for_given_aspects
    _write(folder, settings, {each.weights: (each.folder / each.weights).read_bytes() for each in adapters})


def _write(folder: Path, settings: dict[str, Any], weights: dict[str, bytes]) -> None:
    """The weights are named by their hash, and `model.json` points to them.

    Replacing that one file is what replaces an earlier model, so the folder always holds the old model or the new one.
    """
    for name, content in weights.items():
        with atomic(folder / name) as draft:
            draft.write_bytes(content)
    with atomic(folder / SETTINGS_FILE) as draft:
        draft.write_text(json.dumps(settings, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    for earlier in set(folder.glob(weights_name("?" * 12))) - {folder / name for name in weights}:
        earlier.unlink()


def load_network(saved: SavedModel) -> "OnePass":
    """The model with its adapters still apart, as training needs it."""
    from safetensors.torch import load_file

    from helpers.reviews.model.network import Design
    from helpers.reviews.model.opinion_network import Choices, OpinionDesign, OpinionModel, build_network

    try:
        design, choices = (OpinionDesign if saved.opinions else Design)(**saved.design), Choices(**saved.opinions)
    except TypeError as error:
        raise damaged(saved.folder / SETTINGS_FILE) from error
    model = build_network(find_pretrained(saved.encoder), design, saved.classes)
    if isinstance(model, OpinionModel):
        model.choices = choices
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


def write_card(template: Path, folder: Path, **values: Any) -> None:
    cards = jinja2.Environment(trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined)
    cards.filters["code"] = lambda text: f"`{str(text).translate(_INSIDE_CODE)}`"
    cards.filters["text"] = lambda text: html.escape(text, quote=False)
    card = cards.from_string(template.read_text(encoding="utf-8")).render(values)
    with atomic(folder / CARD_FILE) as draft:
        draft.write_text(card, encoding="utf-8", errors="replace")
