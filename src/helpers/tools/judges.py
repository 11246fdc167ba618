"""The models that an audit can run. Each adds `prediction`, `confidence` and `blind`, its answer without the aspect."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pandas as pd

from helpers.data.tables.columns import listed
from helpers.data.tables.examples import spelt_alike
from helpers.errors import LabError
from helpers.models.pretrained import Pretrained, located
from helpers.models.saved import Saved, find_model, is_ours


@dataclass(frozen=True)
class Judge:
    name: str
    classes: list[str]
    run: Callable[[pd.DataFrame], pd.DataFrame]  # loads the model; a row that it cannot judge gets no prediction
    cannot: str  # what such a row is like
    blinded: str  # how the aspect is removed


def _run_ours(saved: Saved, precision: str | None, examples: pd.DataFrame) -> pd.DataFrame:
    from helpers.models.reading import judge, scan
    from helpers.tools.model import Model

    network = Model(saved, precision)._network
    whole = examples.assign(start=0, end=examples["text"].str.len())
    placed = whole if saved.whole_texts else examples[examples["start"].notna()]
    scanned = scan(network, placed["text"])
    judged = judge(network, scanned, placed)[["prediction", "confidence"]]
    return examples.join(judged.assign(blind=judge(network, scanned, whole.loc[placed.index])["prediction"]))


def _run_foreign(start: Pretrained, classes: list[str], aspect_first: bool, examples: pd.DataFrame) -> pd.DataFrame:
    from helpers.models.foreign import ForeignPairs
    from helpers.training.hardware import best_device
    from helpers.training.inference import predict

    model = ForeignPairs(start, classes, aspect_first).to(best_device())
    fitting = examples[model.fits(examples)].sort_values("text", key=lambda texts: texts.str.len())
    blind = predict(model, fitting.drop_duplicates("text").assign(aspect="")).set_index("text")["prediction"]
    judged = predict(model, fitting)[["prediction", "confidence"]]
    return examples.join(judged.assign(blind=fitting["text"].map(blind)))


def _foreign_classes(start: Pretrained, given: str | None) -> list[str]:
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
    classes = spelt_alike(pd.Series(own if given is None else given.split(","))).dropna().tolist()
    if len(classes) != len(own) or len(set(classes)) != len(own):
        raise LabError(f"{start.name} has {len(own)} outputs, which {listed(classes)} do not name. Check --classes.")
    return classes


def find_judge(
    model: str, classes: str | None = None, aspect_first: bool = False, precision: str | None = None
) -> Judge:
    """One of our models, or a Hugging Face pair classifier by name or folder. Nothing is loaded yet."""
    if is_ours(model):
        saved = find_model(model)
        how = "judging the whole text in place of the aspect's own words"
        run = partial(_run_ours, saved, precision)
        return Judge(saved.name, saved.classes, run, "whose aspect is not in the text", how)
    start = located(model)
    names = _foreign_classes(start, classes)
    run = partial(_run_foreign, start, names, aspect_first)
    return Judge(start.name, names, run, "too long for this model", "leaving the aspect's half of the pair empty")
