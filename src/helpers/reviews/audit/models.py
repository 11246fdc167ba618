"""The models that an audit can run. Each adds `prediction`, `confidence` and `blind`, its answer without the aspect."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pandas as pd

from helpers.encoders.pretrained import Pretrained, find_pretrained
from helpers.errors import LabError
from helpers.reviews.files.columns import listed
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
    from helpers.reviews.model.inference import classify_aspects, score_tokens
    from helpers.reviews.model.predictor import ready_network

    network = ready_network(saved, precision)
    whole = examples.assign(start=0, end=examples["text"].str.len())
    placed = whole if saved.whole_texts else examples[examples["start"].notna()]
    scanned = score_tokens(network, placed["text"], find_opinions=False)
    judged = classify_aspects(network, scanned, placed)[["prediction", "confidence"]]
    return examples.join(judged.assign(blind=classify_aspects(network, scanned, whole.loc[placed.index])["prediction"]))


def _run_hub_classifier(
    start: Pretrained, classes: list[str], aspect_first: bool, examples: pd.DataFrame
) -> pd.DataFrame:
    from helpers.process import best_device
    from helpers.reviews.audit.hub_classifier import HubPairClassifier
    from helpers.training.inference import predict

    model = HubPairClassifier(start, classes, aspect_first).to(best_device())
    fitting = examples[model.fits(examples)].sort_values("text", key=lambda texts: texts.str.len())
    blind = predict(model, fitting.drop_duplicates("text").assign(aspect="")).set_index("text")["prediction"]
    judged = predict(model, fitting)[["prediction", "confidence"]]
    return examples.join(judged.assign(blind=fitting["text"].map(blind)))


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
    classes = normalize_labels(pd.Series(own if given is None else given.split(","))).dropna().tolist()
    if len(classes) != len(own) or len(set(classes)) != len(own):
        raise LabError(f"{start.name} has {len(own)} outputs, which {listed(classes)} do not name. Check --classes.")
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
    run = partial(_run_hub_classifier, start, names, aspect_first)
    return AuditedModel(
        start.name, names, run, "too long for this model", "leaving the aspect's half of the pair empty"
    )
