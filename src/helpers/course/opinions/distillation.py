"""Distillation: a larger model labels unlabelled reviews, and a smaller one learns from those labels."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from helpers.atomic import atomic
from helpers.course.lab import Lab
from helpers.course.leakage import without_quotations
from helpers.course.opinions.detokenize import detokenize
from helpers.encoders.hardware import precisions
from helpers.errors import LabError
from helpers.hashing import digest, table_hash
from helpers.process import best_device
from helpers.reviews.model.inference import score_tokens
from helpers.reviews.model.opinions import opinions_in
from helpers.reviews.model.predictor import ready_network
from helpers.reviews.model.storage import find_model

FILES = ("electronics", "fashion", "home")
LONGEST = 600  # characters; in longer reviews, opinions are fewer for the time that they take to read


@dataclass(frozen=True)
class Teacher:
    model: str  # a shipped model or a folder
    reviews: int  # how many it labels


def read_unlabelled(folder: Path) -> pd.DataFrame:
    """dmaste's reviews without labels: `sentence_id`, `stars` and `text`."""
    rows = []
    for name in FILES:
        lines = (folder / "dmaste" / "unlabelled" / f"{name}.txt").read_text(encoding="utf-8").split("\n")
        for number, (stars, _, words) in enumerate((line.partition("####") for line in lines), start=1):
            if words.strip():
                rows.append((f"{name}:{number}", int(stars), detokenize(words.split())[0]))
    return pd.DataFrame(rows, columns=["sentence_id", "stars", "text"])


def choose_reviews(reviews: pd.DataFrame, held_out: set[str], count: int) -> pd.DataFrame:
    """Complaints are what the labelled data lacks, so up to half of the reviews have three stars or fewer."""
    usable = without_quotations(
        reviews[reviews["text"].str.len() <= LONGEST].drop_duplicates("text"), held_out, reviews=True
    )
    shuffled = usable.sample(frac=1, random_state=0)
    unhappy = shuffled[shuffled["stars"] <= 3].head(count // 2)
    return pd.concat([unhappy, shuffled[shuffled["stars"] > 3].head(count - len(unhappy))])


def agrees_with_stars(opinions: pd.DataFrame) -> pd.Series:
    """For each opinion, whether its review's balance of praise and complaints fits the stars."""
    balance = opinions["label"].map({"positive": 1, "negative": -1}).groupby(opinions["sentence_id"]).transform("sum")
    return ((opinions["stars"] > 2) | (balance < 0)) & ((opinions["stars"] < 5) | (balance > 0))


def distilled(lab: Lab, teacher: Teacher) -> pd.DataFrame:
    """The teacher's opinions as rows to train on. They are kept in the lab's folder, since they take a while."""
    saved, data = find_model(teacher.model), lab.data
    if not saved.opinions:
        raise LabError(f"The model {saved.name} finds no opinions, so it cannot teach them. Name one that does.")
    reviews = choose_reviews(read_unlabelled(data.paths["dmaste_unlabelled"]), data.held_out_texts, teacher.reviews)
    path = lab.weights_folder(digest([saved.weights, saved.opinions, table_hash(reviews)])[:16]) / "labels.parquet"
    if not path.exists():
        fastest = next(each for each in ("bf16", "int8", "fp32") if each in precisions(best_device()))
        model = ready_network(saved, fastest)
        with atomic(path) as draft:
            opinions_in(model, score_tokens(model, reviews["text"]), reviews).to_parquet(draft)
    found = pd.read_parquet(path).dropna(subset="opinion_start").rename(columns={"prediction": "label"})
    found = found.merge(reviews[["sentence_id", "stars"]])
    kept = found[agrees_with_stars(found)].drop(columns=["stars", "confidence"])
    return kept.assign(corpus="distilled", part="train", tagged=True, opinions_tagged=True, contrastive=False)
