"""An opinion's key phrase: the parts of it that say what it is about.

"Dirty room" has the phrase `room: dirty`. "Great room" has `room`, and "dirty hotel" has `dirty`. Nothing is left of
"great hotel", which is general praise.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np
import pandas as pd

from helpers.reviews.cleaning import clean, without_html
from helpers.reviews.themes.embeddings import FOR_ANY_LANGUAGE, Embedder, unit
from helpers.reviews.themes.vocabulary import Vocabulary, vocabulary_for

SAME, SIMILAR = 0.85, 0.55  # cosines: of two forms of one word, and the least of a general verdict with a listed one
PRODUCT_SHARE, NAME_SHARE = 0.04, 0.01  # of all opinions, from which a word may be the whole thing under review
LONGEST = 200
MADE_UP = list(map("".join, product(["ba", "de", "ki", "lo", "mu", "sa"], ["fo", "ne", "ri", "tu"], ["", "k", "van"])))


def wording(words: str) -> str:
    """In lower case, and without emoji or the marks that set phrases apart in a file of themes."""
    letters = re.sub(r"[:;,|\"\u2600-\u2bff\ufe0f\u200d\U0001f000-\U0001ffff]", " ", without_html(words).text)
    return re.sub(r"^[\W_]+|[\s.,!?…-]+$", "", clean(letters).text)[:LONGEST]


def whole_words(aspects: pd.Series, embed: Embedder, known: Vocabulary, nouns_have_capitals: bool) -> list[str]:
    """What these reviews call the thing under review: its kind, such as "hotel", and any name that is often used."""
    counts = (
        aspects.map({aspect: wording(aspect) for aspect in aspects.unique()}).value_counts().drop("", errors="ignore")
    )
    words, found = counts.index.tolist(), []
    for family in known.products:
        if counts[embed.likeness(words, family) >= SAME].sum() >= PRODUCT_SHARE * len(aspects):
            found += family
    # Where every noun has a capital, only a word that is often all in capitals shows that it is a name.
    like_names, least = (aspects.str.isupper(), 0.4) if nouns_have_capitals else (aspects.str.istitle(), 0.6)
    capitalised = aspects[like_names].map(wording).value_counts().reindex(words, fill_value=0)
    common = counts[(capitalised >= least * counts) & (counts >= max(5, NAME_SHARE * len(aspects)))].index
    # A word that merely opens its sentences has a capital too, so a name must also be unknown to us and the encoder.
    parts = {example for theme in known.themes for example in theme.examples}
    return found + sorted(word for word in common if embed.is_rare(word) and word not in parts)


def key_phrases(
    pairs: pd.DataFrame, embed: Embedder, known: Vocabulary, wholes: Sequence[str], kept: Sequence[str] = ()
) -> pd.Series:
    """The phrase of each `aspect` and `opinion`. An aspect that is among the `kept` is never taken for the whole."""
    names = sorted(
        set(wholes).difference(*known.products, known.wholes, kept, [""]), key=lambda name: (-len(name), name)
    )
    named = re.compile(rf"\b(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?:'s)?\b ?")  # "Acme staff" are the staff
    parts = {}
    for column in ("aspect", "opinion"):
        number, typed = pairs[column].factorize()
        words = [named.sub("", wording(each)).strip() for each in typed]
        if column == "aspect":
            general = (embed.likeness(words, [*known.wholes, *wholes]) >= SAME) & (embed.likeness(words, kept) < SAME)
        else:
            as_reason = embed.likeness(words, known.reasons).clip(min=SIMILAR + embed.margin)
            general = embed.likeness(words, known.verdicts) > as_reason
        parts[column] = np.where(general, "", np.array(words, dtype=object))[number]
    return pd.Series([": ".join(filter(None, both)) for both in zip(*parts.values(), strict=True)], pairs.index, object)


@lru_cache(maxsize=1)
def _empty_directions(embed: Embedder) -> np.ndarray:
    """The directions that say nothing of a phrase's subject, as orthonormal rows.

    General verdicts mostly lie in two. Without those, "clean" is nearer to "dirty" than to "friendly". The multilingual
    encoder has one more, in which it puts every word that it hardly knows. Those would all seem to mean the same.
    """
    verdicts = np.linalg.svd(embed(vocabulary_for().verdicts), full_matrices=False)[2][:2]
    unknown = [embed(MADE_UP).mean(0)] * (embed.name == FOR_ANY_LANGUAGE)
    return np.linalg.qr(np.vstack([verdicts, *unknown]).T)[0].T


def phrase_vectors(phrases: Sequence[str], embed: Embedder, opinion_weight: float = 1) -> np.ndarray:
    """The sum of the two parts' vectors, less the empty directions."""
    directions = _empty_directions(embed)
    split = [phrase.partition(":") for phrase in phrases]
    first, second = (embed(parts[side].strip() for parts in split) for side in (0, 2))
    first, second = (unit(part - part @ directions.T @ directions) for part in (first, second))
    return unit(first + opinion_weight * second)
