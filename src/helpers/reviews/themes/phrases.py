"""An opinion's key phrase: the parts of it that say what it is about.

"Dirty room" has the phrase `room: dirty`. "Great room" has `room`, and "dirty hotel" has `dirty`. Nothing is left of
"great hotel", which is general praise.
"""

import re
import tomllib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import pandas as pd

from helpers.reviews.model.cleaning import clean, without_html
from helpers.reviews.themes.embeddings import Embedder, unit

SAME, SIMILAR = (
    0.85,
    0.55,
)  # cosines: of two forms of one word, and the least of a general verdict with those that we list
PRODUCT_SHARE, NAME_SHARE = 0.04, 0.01  # of all opinions, from which a word may be the whole thing under review
LONGEST = 200


def _listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",")]


_GENERAL = tomllib.loads(Path(__file__).with_name("general.toml").read_text(encoding="utf-8"))
VERDICTS, REASONS, WHOLES = (_listed(_GENERAL[name]) for name in ("verdicts", "reasons", "wholes"))
PRODUCTS = list(map(_listed, _GENERAL["products"]))


def wording(words: str) -> str:
    """In lower case, and without emoji or the marks that set phrases apart in a file of themes."""
    letters = re.sub(r"[:;,|\"\u2600-\u2bff\ufe0f\u200d\U0001f000-\U0001ffff]", " ", without_html(words).text)
    return re.sub(r"^[\W_]+|[\s.,!?…-]+$", "", clean(letters).text)[:LONGEST]


def whole_words(aspects: pd.Series, embed: Embedder, nouns_have_capitals: bool) -> list[str]:
    """What these reviews call the thing under review: its kind, such as "hotel", and any name that is often used."""
    counts = (
        aspects.map({aspect: wording(aspect) for aspect in aspects.unique()}).value_counts().drop("", errors="ignore")
    )
    words, found = counts.index.tolist(), []
    for family in PRODUCTS:
        if counts[embed.likeness(words, family) >= SAME].sum() >= PRODUCT_SHARE * len(aspects):
            found += family
    if not nouns_have_capitals:
        capitalised = aspects[aspects.str.istitle()].map(wording).value_counts().reindex(words, fill_value=0)
        # A word that merely opens its sentences has a capital too, so a name must also be unknown to the encoder.
        common = counts[(capitalised >= 0.6 * counts) & (counts >= max(5, NAME_SHARE * len(aspects)))].index
        found += sorted(word for word in common if embed.is_rare(word))
    return found


def key_phrases(pairs: pd.DataFrame, embed: Embedder, wholes: Sequence[str], kept: Sequence[str] = ()) -> pd.Series:
    """The phrase of each `aspect` and `opinion`. An aspect that is among the `kept` is never taken for the whole."""
    names = sorted(set(wholes).difference(*PRODUCTS, WHOLES, kept, [""]), key=lambda name: (-len(name), name))
    named = re.compile(rf"\b(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?:'s)?\b ?")  # "Acme staff" are the staff
    parts = {}
    for column in ("aspect", "opinion"):
        number, typed = pairs[column].factorize()
        words = [named.sub("", wording(each)).strip() for each in typed]
        if column == "aspect":
            general = (embed.likeness(words, [*WHOLES, *wholes]) >= SAME) & (embed.likeness(words, kept) < SAME)
        else:
            general = embed.likeness(words, VERDICTS) > embed.likeness(words, REASONS).clip(min=SIMILAR)
        parts[column] = np.where(general, "", np.array(words, dtype=object))[number]
    return pd.Series([": ".join(filter(None, both)) for both in zip(*parts.values(), strict=True)], pairs.index, object)


@lru_cache(maxsize=1)
def _verdict_directions(embed: Embedder) -> np.ndarray:
    return np.linalg.svd(embed(VERDICTS), full_matrices=False)[2][:2]


def phrase_vectors(phrases: Sequence[str], embed: Embedder, opinion_weight: float = 1) -> np.ndarray:
    """The sum of the two parts' vectors, less the two directions in which general verdicts mostly lie.

    Those say only that something is good or bad. Without them, "clean" lies nearer to "dirty" than to "friendly".
    """
    directions = _verdict_directions(embed)
    split = [phrase.partition(":") for phrase in phrases]
    first, second = (embed(parts[side].strip() for parts in split) for side in (0, 2))
    first, second = (unit(part - part @ directions.T @ directions) for part in (first, second))
    return unit(first + opinion_weight * second)
