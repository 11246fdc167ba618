"""Distillation: a larger model labels a pool of texts, and a smaller one learns from those labels."""

from dataclasses import dataclass, replace

import pandas as pd

from helpers.atomic import atomic
from helpers.course.runs.lab import Lab
from helpers.encoders.hardware import precisions
from helpers.hashing import digest, table_hash
from helpers.process import best_device
from helpers.reviews.model.inference import score_tokens
from helpers.reviews.model.opinion_network import OpinionModel
from helpers.reviews.model.opinions import opinions_in
from helpers.reviews.model.predictor import ready_network
from helpers.reviews.model.storage import SavedModel

LEAST_CONFIDENCE = 0.095  # of an opinion that is taught: 10%, once it is rounded
CHUNK = 5_000  # texts whose scores are held at a time, and that a stop can lose


@dataclass(frozen=True)
class Lesson:
    """One pass over a pool of texts, as one seed of a teacher labelled it."""

    texts: str  # the pool: english, languages or mentions
    teacher: str  # the name of a plan, or else a shipped model or a folder
    seed: int = 1
    size: int = 0  # how many of the pool's texts, drawn at random; 0 takes all


def agrees_with_stars(opinions: pd.DataFrame) -> pd.Series:
    """For each opinion, whether its review's balance of praise and complaints fits the stars, if it has any."""
    balance = opinions["label"].map({"positive": 1, "negative": -1}).groupby(opinions["sentence_id"]).transform("sum")
    stars = opinions["stars"].fillna(3)
    return ((stars > 2) | (balance < 0)) & ((stars < 5) | (balance > 0))


def label(lab: Lab, teacher: SavedModel, texts: pd.DataFrame) -> pd.DataFrame:
    """The teacher's opinions, as offsets into the texts. They are kept in the lab's folder, since they take a while."""
    folder, model = lab.weights_folder(digest([teacher.weights, teacher.opinions, table_hash(texts)])[:16]), None
    paths = {first: folder / f"labels-{first}.parquet" for first in range(0, len(texts), CHUNK)}
    for first in (first for first, path in paths.items() if not path.exists()):
        model = model or ready_network(teacher, precisions(best_device())[0])
        if isinstance(model, OpinionModel):
            model.choices = replace(model.choices, least=LEAST_CONFIDENCE)
        some = texts[first : first + CHUNK]
        with atomic(paths[first]) as draft:
            opinions_in(model, score_tokens(model, some["text"]), some).drop(columns="text").to_parquet(draft)
    return pd.concat(map(pd.read_parquet, paths.values()))


def taught(lab: Lab, lessons: tuple[Lesson, ...], teachers: list[SavedModel]) -> pd.DataFrame:
    """Rows to train on. Each lesson's copy of a text is an example of its own, so a student learns their average."""
    copies = []
    for number, (lesson, teacher) in enumerate(zip(lessons, teachers, strict=True)):
        texts = lab.data.unlabelled(lesson.texts).rename_axis("sentence_id").reset_index()
        texts = texts.sample(min(lesson.size, len(texts)), random_state=lesson.seed) if lesson.size else texts
        found, whole = label(lab, teacher, texts).rename(columns={"prediction": "label"}), bool(teacher.opinions)
        # A text with no opinion stays, with no label. A model of aspects teaches only its verdicts on those.
        rows = texts.merge(found.dropna(subset="opinion_start"), how="left") if whole else texts.merge(found)
        rows = rows[agrees_with_stars(rows)].drop(columns=["source", "stars", "confidence"])
        ids = f"{number}:" + rows["sentence_id"].astype(str)
        copies.append(rows.assign(sentence_id=ids, tagged=whole, opinions_tagged=whole))
    return pd.concat(copies, ignore_index=True).assign(corpus="distilled", part="train", contrastive=False)
