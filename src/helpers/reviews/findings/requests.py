"""What people ask for, grouped by meaning."""

import re
import textwrap

import numpy as np
import pandas as pd

from helpers.reviews.themes.embeddings import Embedder, encoder_for

ALIKE = 0.55  # the least mean cosine of the wishes in a group
MOST_CLUSTERED, LONGEST = 3_000, 70  # wishes, and letters of a name
_FILLER = re.compile(
    r"^(?:(?:an?|the|that|some|to|if|you|please|add|have|had|there|was|is|be|option|way|ability|use:?|see|feature) )+"
)


def _subject(wanted: str) -> str:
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


def group_requests(wishes: pd.DataFrame) -> pd.DataFrame:
    """`wishes` has a `row`, `language`, `wanted` and `example` for each. A group is named by its most central wish."""
    subjects, groups = wishes["wanted"].map(_subject), []
    if len(names := subjects.value_counts().index):
        embed, places = Embedder(encoder_for(wishes["language"].tolist())), names.get_indexer(subjects)
        vectors = embed(names)
        for _, own in wishes.assign(place=places).groupby(_clusters(vectors, ALIKE + embed.margin)[places]):
            typical = own.iloc[(vectors[own["place"]] @ vectors[own["place"]].mean(0)).argmax()]
            groups.append((names[typical["place"]], own["row"].nunique(), typical["example"], set(own["row"])))
    table = pd.DataFrame(groups, columns=["name", "reviews", "example", "rows"])
    return table.sort_values(["reviews", "name"], ascending=[False, True], ignore_index=True)
