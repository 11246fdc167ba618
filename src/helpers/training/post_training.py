"""Domain reviews as examples for BERT's masked-word and next-sentence tasks."""

import textwrap
from collections.abc import Sequence

import numpy as np
import pandas as pd

from helpers.data.text import sentences
from helpers.errors import LabError

# In characters, because one "word" of exclamation marks can be hundreds of tokens. Two segments always fit in 512.
ENOUGH, LONGEST = 120, 250


def _segments(review: str) -> list[str]:
    """Runs of whole sentences. A sentence that is too long for one segment is continued in the next."""
    segments: list[str] = []
    for piece in (piece for sentence in sentences(review) for piece in textwrap.wrap(sentence, LONGEST)):
        if segments and len(segments[-1]) < min(ENOUGH, LONGEST - len(piece)):
            segments[-1] += f" {piece}"
        else:
            segments.append(piece)
    return segments or [""]


def segment_pairs(reviews: Sequence[str], tokens: int, seed: int = 1) -> pd.DataFrame:
    """Pairs with at least `tokens` words in all, or as many as the reviews give.

    Half the time `second` follows `text` in its review (`next`); otherwise it is from another review (`random`).
    """
    random = np.random.default_rng(seed)
    rows, total = [], 0
    for review in random.permutation(len(reviews)):
        segments = _segments(reviews[review])
        for text, second in zip(segments[::2], segments[1::2], strict=False):
            label = "next"
            if len(reviews) > 1 and random.random() < 0.5:
                others = _segments(reviews[(review + random.integers(1, len(reviews))) % len(reviews)])
                second, label = others[random.integers(len(others))], "random"
            rows.append((text, second, label, str(review), int(random.integers(2**32))))
            total += len(text.split()) + len(second.split())
        if total >= tokens:
            break
    if len({row[3] for row in rows}) < 10:
        raise LabError("Post-training needs at least ten reviews of several sentences. Give it more text.")
    return pd.DataFrame(rows, columns=["text", "second", "label", "sentence_id", "mask_seed"])
