"""Which kind of problem an opinion is about, such as `extra fees` or `too small`.

A linear head on the opinion's vectors gives each kind a chance. Those chances then lean on the review's other
opinions, and on what each kind sounds like in this file. `scripts/train_themes.py` fits the heads.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from safetensors import safe_open
from scipy import sparse, special

from helpers.encoders.pretrained import short_name
from helpers.reviews.themes.context import WORDS, read_passages
from helpers.reviews.themes.definitions import GENERAL
from helpers.reviews.themes.embeddings import FOR_ENGLISH, unit

VAGUE = (GENERAL, "reaction")  # the head's last two kinds: "worst airline", and "how embarrassing"
NEARBY, ALONE = 150, 0.15  # characters at which a neighbour weighs a third, and the weight of having none
UNNAMED = 0.5  # the share of a general verdict that counts as a reaction, if it does not say what it is about
ADAPTING, DOUBT = 8, 3  # the weight of a cosine with a kind's centre, and the opinions that a centre is shrunk by
PARTS = np.array([1, 0.4, 0.7], np.float32)  # the weights of the words, the aspect and the context in a meaning
MEANING = 0.65  # the share of the words' meaning in a likeness. The rest is agreement on the kind


def head_file(encoder: str) -> Path:
    return Path(__file__).with_name("weights") / f"{short_name(encoder)}.safetensors"


@cache
def theme_of_kind() -> pd.Series:
    """Every kind, with the theme that it is part of. The last is `general`."""
    with safe_open(head_file(FOR_ENGLISH), "numpy") as file:
        return pd.Series(json.loads(file.metadata()["themes"]))[:-1]


def of_themes(chances: np.ndarray) -> np.ndarray:
    """For each kind, the summed chances of all the kinds in its theme."""
    themes = theme_of_kind().to_numpy()
    return chances @ np.equal.outer(themes, themes).astype(np.float32)


def _head(encoder: str, name: str, vectors: np.ndarray) -> np.ndarray:
    with safe_open(head_file(encoder), "numpy") as file:
        weights = file.get_tensor(name).astype(np.float32)
    return special.softmax(vectors.reshape(-1, len(weights) - 1) @ weights[:-1] + weights[-1], axis=1)


def _neighbours(opinions: pd.DataFrame) -> sparse.csr_array:
    """How much each opinion weighs for the next few in its review that have the same polarity, and they for it."""
    ordered = opinions.reset_index(drop=True).reset_index().sort_values("place", kind="stable")
    groups = ordered.groupby(["row", "polarity"])[["index", "place"]]
    pairs = pd.concat(ordered.join(groups.shift(step).add_suffix("_before")) for step in range(1, 6))
    pairs = pairs.dropna(subset="index_before")
    weights = np.exp((pairs["place_before"] - pairs["place"]).to_numpy(np.float32) / NEARBY)
    one_way = sparse.csr_array((weights, (pairs["index"], pairs["index_before"].astype(int))), (len(opinions),) * 2)
    return one_way + one_way.T


def _in_review(chances: np.ndarray, neighbours: sparse.csr_array, is_unnamed: np.ndarray) -> np.ndarray:
    """An opinion with no aspect leans towards its neighbours' kinds. If it is a mere reaction, it takes them."""
    own, general, reaction = np.split(chances, [-2, -1], axis=1)
    around = is_unnamed[:, None] * (neighbours @ own)
    leaning = own * np.sqrt(around + ALONE / 3) + 1e-12
    own = leaning * own.sum(1, keepdims=True) / leaning.sum(1, keepdims=True)
    own += (reaction + UNNAMED * general) * around / (around.sum(1, keepdims=True) + ALONE)
    return np.column_stack([own, 1 - own.sum(1)]).clip(min=1e-9)


@dataclass(frozen=True)
class Reading:
    """Opinions, with whether their words are `bare` of any reason, and the chances that they are `sure` or `vague`."""

    opinions: pd.DataFrame
    chances: np.ndarray  # of each kind
    meanings: np.ndarray  # of what each says itself
    vectors: np.ndarray  # with its neighbours and its chances too. The product of two is their likeness


class Reader:
    """The first opinions that it reads tell it what is usual in the file, and it reads all later ones by that."""

    def __init__(self, encoder: str) -> None:
        self.encoder = encoder
        self.usual: np.ndarray | None = None
        self.centres: np.ndarray | None = None

    def __call__(self, opinions: pd.DataFrame) -> Reading:
        """Each has its `passage`, its review's `row`, its `place` in that review and its `polarity`."""
        vectors, neighbours = read_passages(opinions["passage"], self.encoder), _neighbours(opinions)
        first, bare = _head(self.encoder, "kinds", vectors), _head(self.encoder, "bare", vectors[:, WORDS])[:, 1]
        meanings = unit(PARTS @ vectors)
        is_unnamed = np.array([passage.words == passage.aspect for passage in opinions["passage"]])
        if self.usual is None:
            self.usual = meanings.sum(0) / (len(meanings) + 50)  # a few opinions say little of what is usual
        meanings = unit(meanings - self.usual)
        if self.centres is None:
            sums = first[:, :-2].T @ meanings
            self.centres = sums / (np.linalg.norm(sums, axis=1, keepdims=True) + DOUBT)
        adapted = special.softmax(np.log(first[:, :-2] + 1e-12) + ADAPTING * meanings @ self.centres.T, axis=1)
        vague = first[:, -2:]
        chances = _in_review(np.hstack([adapted * (1 - vague.sum(1, keepdims=True)), vague]), neighbours, is_unnamed)
        around = neighbours @ meanings / (neighbours.sum(1)[:, None] + 1)
        in_review = unit(meanings + (0.5 + bare[:, None] / 2) * around)
        likeness = np.column_stack([in_review * MEANING**0.5, np.sqrt(chances * (1 - MEANING))])
        sure = of_themes(first[:, :-1])[np.arange(len(first)), chances.argmax(1)]
        opinions = opinions.assign(bare=bare > 0.5, sure=sure, vague=vague.sum(1))
        return Reading(opinions, chances, meanings, likeness)
