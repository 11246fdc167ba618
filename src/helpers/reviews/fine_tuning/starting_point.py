"""The network from which training on a user's file starts."""

from dataclasses import asdict, replace
from pathlib import Path

import torch

from helpers.encoders.pretrained import Pretrained, find_pretrained
from helpers.errors import LabError
from helpers.reviews.fine_tuning.training_data import TrainingData
from helpers.reviews.languages import usual_language
from helpers.reviews.model.network import Design, OnePass
from helpers.reviews.model.opinion_network import OpinionDesign, OpinionModel, build_network
from helpers.reviews.model.storage import SavedModel, find_models, load_network, model_for

Start = SavedModel | Pretrained


def find_start(data: TrainingData, model: str | Path | None, encoder: str | None) -> Start:
    """With neither named, the shipped model that `analyze` would take for the file's language."""
    if model and encoder:
        raise LabError("Start either from a --model or from an --encoder, not both.")
    if encoder:
        return find_pretrained(encoder)
    models, texts = find_models(model or None), data.train["text"].unique()
    start = model_for(usual_language(texts, len(texts)), models) or models[-1]
    return start if data.has_opinions or data.whole_texts else replace(start.for_given_aspects, name=start.name)


def knows_labels(start: Start, data: TrainingData) -> bool:
    same_job = isinstance(start, SavedModel) and start.whole_texts == data.whole_texts
    return isinstance(start, SavedModel) and same_job and set(data.classes) <= set(start.classes)


def finds_opinions(start: Start, data: TrainingData) -> bool:
    """If the file shows how, or if the model does so already and its verdicts on them keep their meaning."""
    return data.has_opinions or (isinstance(start, SavedModel) and bool(start.opinions) and knows_labels(start, data))


def starting_network(start: Start, data: TrainingData) -> OnePass:
    """It keeps every weight that still has a use, down to those of the classes that it knows."""
    design = OpinionDesign() if finds_opinions(start, data) else Design()
    if data.whole_texts:
        design = Design(whole_texts=True, tagging=0.0)
    if isinstance(start, Pretrained):
        return build_network(start, design, data.classes)
    earlier = load_network(start)
    kept = asdict(earlier.design).keys() & asdict(design).keys() - {"whole_texts", "tagging"}
    network = build_network(earlier.start, replace(design, **{name: start.design[name] for name in kept}), data.classes)
    learnt = {name: value for name, value in earlier.named_parameters() if value.requires_grad}
    network.load_state_dict({name: value for name, value in learnt.items() if "verdict" not in name}, strict=False)
    with torch.no_grad():
        for row, name in enumerate(data.classes):
            if name in earlier.classes:
                known = earlier.classes.index(name)
                network.verdict.weight[row] = earlier.verdict.weight[known]
                network.verdict.bias[row] = earlier.verdict.bias[known]
    network.temperature = earlier.temperature
    if type(network) is type(earlier) and earlier.threshold < 1:
        network.threshold = earlier.threshold
    if isinstance(network, OpinionModel) and isinstance(earlier, OpinionModel):
        network.choices = earlier.choices
    return network
