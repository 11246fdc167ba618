"""The words in `words/`: what general praise sounds like, and which themes reviews of many things share."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from helpers.reviews.languages import ENGLISH
from helpers.reviews.themes.definitions import SubTheme
from helpers.reviews.themes.embeddings import FOREIGN

WORDS = Path(__file__).with_name("words")


class Vocabulary(NamedTuple):
    """`words/en.toml` says what each list is for."""

    verdicts: list[str]
    reasons: list[str]
    wholes: list[str]
    products: list[list[str]]
    themes: list[SubTheme]


def _listed(*lists: str) -> list[str]:
    return list(dict.fromkeys(word.strip() for words in lists for word in words.split(",")))


def vocabulary_for(languages: Sequence[str] = ()) -> Vocabulary:
    """English, and each other language that is common in `languages`, which has that of each opinion."""
    common = sorted(code for code, count in Counter(languages).items() if count > FOREIGN * len(languages))
    paths = (WORDS / f"{code}.toml" for code in dict.fromkeys(chain([ENGLISH], common)))
    files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths if path.exists()]
    verdicts, reasons, wholes = (_listed(*(file[key] for file in files)) for key in ("verdicts", "reasons", "wholes"))
    products = [_listed(*family) for family in zip(*(file["products"] for file in files), strict=True)]
    examples = {theme: _listed(*(file["themes"][theme] for file in files)) for theme in files[0]["themes"]}
    themes = [SubTheme(theme, theme, examples=tuple(own)) for theme, own in examples.items()]
    return Vocabulary(verdicts, reasons, wholes, products, themes)
