"""How good a user's model is, in sentences and on its card."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from torch import Tensor

from helpers.encoders.pretrained import Pretrained, short_name
from helpers.evaluation.formatting import describe_difference, with_interval
from helpers.evaluation.intervals import difference, score
from helpers.evaluation.opinions import f1, match
from helpers.reviews.audit.measures import accuracy
from helpers.reviews.fine_tuning.training_data import TrainingData
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_network import OpinionModel
from helpers.reviews.model.storage import SavedModel, save_model, write_card
from helpers.training.recipe import Recipe

FEW = 50  # held-out examples, below which a score says little


@dataclass(frozen=True)
class FineTuned:
    model: OnePass
    learnt: dict[str, Tensor]  # its adapters and heads
    start: SavedModel | Pretrained
    data: TrainingData
    recipe: Recipe
    before: pd.DataFrame | None  # the held-out rows, judged by the starting model if it knew the labels
    after: pd.DataFrame
    found: pd.DataFrame | None  # the opinions that it finds in the held-out texts, if the file has some
    calibrated: bool
    hardware: str


def score_sentences(tuned: FineTuned) -> list[str]:
    after, commonest = tuned.after, tuned.data.train["label"].mode()[0]
    found = [
        f"Accuracy on {len(after):,} held-out examples, with its 95% interval: {with_interval(accuracy(after))}.",
        f"Always answering {commonest!r} would score {100 * (after['label'] == commonest).mean():.1f}.",
    ]
    if tuned.found is not None:
        matches = (match(tuned.data.held_out, tuned.found, measure) for measure in ("triplet", "overlapping triplet"))
        exact, loose = (with_interval(f1(matched)) for matched in matches)
        found.append(
            f"Left to find the opinions itself, its triplet F1 is {exact}, and {loose} if spans need only overlap."
        )
    if tuned.before is not None:
        found.append(
            f"Before this training, {tuned.start.name} scored {accuracy(tuned.before)['value']:.1f} on them. "
            f"The change is {describe_difference(difference(after, tuned.before))}."
        )
    return found + ["So few held-out examples say little. Label more for a score to trust."] * (len(after) < FEW)


def _tested(tuned: FineTuned) -> str:
    """What a report made with this model says about it."""
    if tuned.found is not None:
        result = f1(match(tuned.data.held_out, tuned.found, "overlapping triplet"))
        return (
            f"In {tuned.data.held_out['sentence_id'].nunique():,} texts held out from its own training data, it found "
            f"{result['recall']:.0f}% of the opinions, and {result['precision']:.0f}% of what it reported was right."
        )
    result = accuracy(tuned.after)
    told = " It was told where the aspects stand, so that does not count those that it misses."
    return (
        f"On {len(tuned.after):,} examples held out from its own training data it was right in {result['value']:.0f}% "
        f"(probably {result['low']:.0f}% to {result['high']:.0f}%).{'' if tuned.data.whole_texts else told}"
    )


def save_with_card(tuned: FineTuned, out: Path, languages: list[str]) -> None:
    save_model(tuned.model, tuned.learnt, out, _tested(tuned), languages)
    trained, held_out = tuned.data.train["label"].value_counts(), tuned.after
    rows = {name: held_out[held_out["label"] == name] for name in tuned.model.classes}
    write_card(
        Path(__file__).with_name("card.md.j2"),
        out,
        name=out.resolve().name,
        tuned=tuned,
        findings=[*score_sentences(tuned), f"Macro-F1: {with_interval(score(held_out, 'macro_f1'))}."],
        labels=[(name, trained.get(name, 0), len(own), with_interval(accuracy(own))) for name, own in rows.items()],
        encoder=short_name(tuned.model.start.source),
        languages=languages,
        finds_opinions=isinstance(tuned.model, OpinionModel),
        continued=isinstance(tuned.start, SavedModel),
    )
