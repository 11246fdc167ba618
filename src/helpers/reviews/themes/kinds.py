"""The kinds of problem, such as `extra fees` or `too small`, and the encoders that tell them apart."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from safetensors import safe_open

from helpers.encoders.pretrained import short_name
from helpers.reviews.languages import ENGLISH

FOR_ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
FOR_ANY_LANGUAGE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FOREIGN = 0.05  # the English encoder is the better one, so it is kept unless this share of opinions is not English


def encoder_for(languages: Sequence[str]) -> str:
    """`languages` has the language of each opinion."""
    foreign = sum(language != ENGLISH for language in languages)
    return FOR_ANY_LANGUAGE if foreign > FOREIGN * len(languages) else FOR_ENGLISH


def weights_file(encoder: str) -> Path:
    return Path(__file__).with_name("weights") / f"{short_name(encoder)}.safetensors"


@cache
def theme_of_kind() -> pd.Series:
    """Every kind, with the theme that it is part of. The last is `general`."""
    with safe_open(weights_file(FOR_ENGLISH), "numpy") as file:
        return pd.Series(json.loads(file.metadata()["themes"]))


def of_themes(chances: np.ndarray) -> np.ndarray:
    """For each kind, the summed chances of all the kinds in its theme."""
    themes = theme_of_kind().to_numpy()
    return chances @ np.equal.outer(themes, themes).astype(np.float32)
