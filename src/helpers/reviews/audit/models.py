"""The models that an audit can run. Each adds `prediction`, `confidence` and `blind`, its answer without the aspect."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import pandas as pd

from helpers.encoders.pretrained import Pretrained, find_pretrained
from helpers.errors import LabError
from helpers.reviews.files.columns import quoted
from helpers.reviews.files.labels import normalize_labels
from helpers.reviews.model.storage import SavedModel, find_model, is_saved_model


@dataclass(frozen=True)
class AuditedModel:
    name: str
    classes: list[str]
    run: Callable[[pd.DataFrame], pd.DataFrame]  # loads the model; a row that it cannot judge gets no prediction
    cannot: str  # what such a row is like
    blinded: str  # how the aspect is removed


def _run_saved_model(saved: SavedModel, precision: str | None, examples: pd.DataFrame) -> pd.DataFrame:
    from helpers.reviews.model.predictor import Model

    model = Model([replace(saved, languages=[])], precision)  # an audit judges every row, whatever its language
    asked = examples[["text", "aspect", "start", "end"]]
    whole = asked.assign(aspect=asked["text"], start=0, end=asked["text"].str.len())
    # Each row is followed by its whole text as an aspect, so that the text is read once for both.
    lines = model.predict(pd.concat([asked, whole]).sort_index(kind="stable")).drop_duplicates("row")
    judged, blind = (lines.iloc[first::2].set_axis(examples.index) for first in (0, 1))
    return examples.assign(prediction=judged["prediction"], confidence=judged["confidence"], blind=blind["prediction"])


def _hub_classes(start: Pretrained, given: str | None) -> list[str]:
    try:
        named = json.loads((start.folder / "config.json").read_bytes()).get("id2label") or {}
        own = [str(named[number]) for number in sorted(named, key=int)] or ["LABEL_0", "LABEL_1"]
    except (ValueError, AttributeError) as error:
        raise LabError(f"The config.json of {start.name} is damaged. Copy the model again.") from error
    if given is None and all(re.fullmatch(r"LABEL_\d+", name) for name in own):
        raise LabError(
            f"{start.name} does not say what its {len(own)} outputs mean. If it is a trained classifier, "
            "name them in order, as in: --classes negative,neutral,positive"
        )
    typed = pd.DataFrame({"class": own if given is None else given.split(",")})
    classes = normalize_labels(typed)["class"].dropna().tolist()
    if len(classes) != len(own) or len(set(classes)) != len(own):
        raise LabError(f"{start.name} has {len(own)} outputs, which {quoted(classes)} do not name. Check --classes.")
    return classes


def find_audited_model(
    model: str, classes: str | None = None, aspect_first: bool = False, precision: str | None = None
) -> AuditedModel:
    """One of our models, or a Hugging Face pair classifier by name or folder. Nothing is loaded yet."""
    if is_saved_model(model):
        saved = find_model(model)
        how = "judging the whole text in place of the aspect's own words"
        run = partial(_run_saved_model, saved, precision)
        return AuditedModel(saved.name, saved.classes, run, "whose aspect is not in the text", how)
    start = find_pretrained(model)
    names = _hub_classes(start, classes)
    from helpers.reviews.audit.hub_classifier import run_pair_classifier  # torch waits for the checks

    run, how = partial(run_pair_classifier, start, names, aspect_first), "leaving the aspect's half of the pair empty"
    return AuditedModel(start.name, names, run, "too long for this model", how)
