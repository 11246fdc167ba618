"""What the network makes of a file's opinions: the chance of each kind, and how alike any two are."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import special

from helpers.reviews.themes.kinds import of_themes

PARTS = np.array([1, 0.4, 0.7], np.float32)  # the weights of the words, the aspect and the context in a meaning
MEANING = 0.65  # the share of the words' meaning in a likeness. The rest is agreement on the kind


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


@dataclass(frozen=True)
class Reading:
    """Opinions, with whether their words are `bare` of any reason, and the chances that they are `sure` or `vague`."""

    opinions: pd.DataFrame
    chances: np.ndarray  # of each kind
    meanings: np.ndarray  # of what each says

    @cached_property
    def vectors(self) -> np.ndarray:
        """The product of two is their likeness."""
        return np.column_stack([self.meanings * MEANING**0.5, np.sqrt(self.chances * (1 - MEANING))])


class Reader:
    """The first opinions that it reads tell it what is usual in the file, which is taken out of every meaning."""

    def __init__(self, encoder: str) -> None:
        self.encoder = encoder
        self.usual: np.ndarray | None = None

    def __call__(self, opinions: pd.DataFrame) -> Reading:
        """Each has its `passage`."""
        from helpers.reviews.themes.theme_network import read_passages  # torch takes seconds

        vectors, logits, bare = read_passages(opinions["passage"], self.encoder)
        chances, meanings = special.softmax(logits, axis=1), unit(PARTS @ vectors)
        if self.usual is None:
            self.usual = meanings.sum(0) / (len(meanings) + 50)  # a few opinions say little of what is usual
        opinions = opinions.assign(bare=bare > 0, sure=of_themes(chances).max(1), vague=chances[:, -1])
        return Reading(opinions, chances, unit(meanings - self.usual))
