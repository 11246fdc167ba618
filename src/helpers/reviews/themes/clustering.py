"""Groups of opinions that say the same, and a name for each in a customer's own words."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd

from helpers.reviews.languages import ENGLISH, is_known
from helpers.reviews.text import normalized_words
from helpers.reviews.themes.reading import unit

MOST_COMPARED = 1_500  # opinions, each with every other
SHORT, TELLING = 30, 4  # letters: past which a name is less welcome, and from which a word says something


def dense_groups(vectors: np.ndarray, least: float, most: int) -> Iterator[np.ndarray]:
    """The centres of up to `most` groups. Each is the densest among the vectors that no earlier one lies near."""
    left = vectors[:MOST_COMPARED]
    closeness = (left @ left.T - least).clip(min=0) ** 0.5
    for _ in range(most):
        if not len(left):
            return
        centre = left[closeness.sum(1).round(4).argmax()]
        for _ in range(2):
            centre = unit(left[left @ centre >= least].sum(0))
        yield centre
        far = left @ centre < least
        left, closeness = left[far], closeness[np.ix_(far, far)]


def nearest(vectors: np.ndarray, centres: np.ndarray, least: float) -> tuple[np.ndarray, np.ndarray]:
    """The number of each vector's nearest centre, or −1 if none is near, and its likeness to that."""
    likeness = (vectors @ centres.T).round(4)
    return np.where(likeness.max(1) >= least, likeness.argmax(1), -1), likeness.max(1)


def are_nested(name: str, other: str) -> bool:
    """Whether one has all the words of the other, as "app keeps crashing" does with "keeps crashing"."""
    shorter, longer = sorted((set(normalized_words(each)) for each in (name, other)), key=len)
    return name == other or (bool(shorter) and shorter <= longer)


def quotable(opinions: pd.DataFrame) -> pd.Series:
    """Each opinion's words, with its aspect only if many of the others share that. So no one product names them all."""
    shares = opinions["aspect"].map(opinions["aspect"].value_counts(normalize=True))
    return opinions["clause"].where(shares >= 0.2, opinions["words"])


def typical(wordings: pd.Series, likeness: np.ndarray) -> list[str]:
    """The distinct wordings, the best name first: near the centre, short, and made of words that the others use too.

    So a typo seldom comes first. Nor does one customer's own number, such as the length of their delay.
    """
    words = {wording: normalized_words(wording) for wording in wordings if wording}
    uses = Counter(word for wording in wordings for word in set(words.get(wording, ())) if len(word) >= TELLING)
    odd = {wording for wording, own in words.items() if not is_known(own, ENGLISH)}
    odd = odd if 2 * len(odd) < len(words) else set()  # or they are in another language
    scores = {}
    for wording, near in pd.Series(likeness, wordings.to_numpy()).groupby(level=0).mean().items():
        if own := words.get(wording):
            shared = (1 + sum(max(0, uses[word] - 1) ** 0.7 for word in set(own))) / max(2, len(own)) ** 0.7
            plain = min(1, SHORT / len(str(wording))) * (0.6 if any(map(str.isdigit, str(wording))) else 1)
            scores[str(wording)] = round(near**2 * shared * plain * (0.4 if wording in odd else 1), 4)
    return sorted(scores, key=scores.__getitem__, reverse=True)
