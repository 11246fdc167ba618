"""What people ask for, grouped by meaning."""

import re
import textwrap
from bisect import bisect

import numpy as np
import pandas as pd

from helpers.reviews.model.wishes import Wish, wishes
from helpers.reviews.themes.context import WORDS, alone
from helpers.reviews.themes.kinds import FOR_ANY_LANGUAGE, FOR_ENGLISH, encoder_for

ALIKE = {FOR_ENGLISH: 0.55, FOR_ANY_LANGUAGE: 0.65}  # the least mean cosine of the wishes in a group
MOST_CLUSTERED, LONGEST = 3_000, 70  # wishes, and letters of a name
_FILLER = re.compile(
    r"^(?:(?:an?|the|that|some|to|if|you|please|add|have|had|there|was|is|be|option|way|ability|use:?|see|feature) )+"
)


def _subject(text: str, found: list[Wish], place: int) -> str:
    """What is wanted by the first wish that reaches past this place."""
    number = bisect(found, place, key=lambda wish: wish.end)
    wanted = found[number].wanted if number < len(found) else text[place:]
    words = " ".join(wanted.lower().split())
    subject = _FILLER.sub("", words).removesuffix(" please")
    return "".join(textwrap.wrap(subject, LONGEST, max_lines=1, placeholder=" …"))


def _clusters(vectors: np.ndarray, alike: float) -> np.ndarray:
    """By average linkage. Past the first, each follows its nearest, so that time grows no faster than the file."""
    from sklearn.cluster import AgglomerativeClustering

    joining = AgglomerativeClustering(None, metric="cosine", linkage="average", distance_threshold=1 - alike)
    labels = list(joining.fit_predict(first)) if len(first := vectors[:MOST_CLUSTERED]) > 1 else [0]
    for cosines in (first @ vector for vector in vectors[MOST_CLUSTERED:]):
        labels.append(labels[cosines.argmax()] if cosines.max() >= alike else len(labels))
    return np.array(labels)


def group_requests(lines: pd.DataFrame, texts: dict[int, str]) -> pd.DataFrame:
    """Each request's group as its `reason`, named by the most central wish, and how `typical` it is of that."""
    from helpers.reviews.themes.theme_network import read_passages  # torch takes seconds

    places = zip(lines["row"], lines["opinion_start"].fillna(lines["start"]), strict=True)
    found = {row: list(wishes(text)) for row, text in texts.items()}
    subjects = pd.Series([_subject(texts[row], found[row], place) for row, place in places], lines.index, object)
    names, encoder = subjects.value_counts().index, encoder_for(lines["language"].tolist())
    vectors, numbers = read_passages(map(alone, names), encoder)[0][:, WORDS], names.get_indexer(subjects)
    groups = _clusters(vectors, ALIKE[encoder])[numbers]
    centres = pd.DataFrame(vectors[numbers]).groupby(groups).transform("mean").to_numpy()
    typical = pd.Series((vectors[numbers] * centres).sum(1), lines.index)
    central = typical.groupby(groups).transform("idxmax")
    return pd.DataFrame({"reason": subjects[central].set_axis(lines.index), "typical": typical})
