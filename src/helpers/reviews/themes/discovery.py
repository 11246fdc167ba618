"""Drawing up a file's table of themes: the kinds that are common in it, and the problems that no kind describes."""

from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np
import pandas as pd

from helpers.reviews.polarity import COMPLAINT
from helpers.reviews.text import normalized_words
from helpers.reviews.themes.clustering import TELLING, quotable, typical
from helpers.reviews.themes.definitions import GENERAL, LONGEST_NAME, NO_REASON, OTHER, SubTheme
from helpers.reviews.themes.kinds import theme_of_kind
from helpers.reviews.themes.reading import Reading, unit

MOST_THEMES, MOST_OWN = 22, 8  # of the built-in ones, and of the file's own
CROWDED, LARGE_PART = 0.12, 0.03  # shares of the complaints: of a theme that is split, and of two parts in it
TWINS = 0.65  # the least likeness of two themes' centres, for them to be merged
CLUSTERS, CLUSTER_SIZE = 36, 12  # of the complaints: the most clusters, and the least of their mean size
SURE, EITHER = 0.7, 0.85  # the mean chances from which a cluster is known: of one theme, and of two kinds together
KEYWORD = 0.22  # the least share of a cluster that uses its keyword, and of that word's uses that lie in it
COHERENT = 0.5  # the least length of a cluster's mean vector
GUESSED, FEW = 0.33, 100  # the mean chance below which a kind is a guess, and opinions that are too few to tell
FEWEST, EXAMPLES = 5, 6  # reviews that must use a keyword, and the examples in a discovered row


def _without_twins(themes: pd.Series, sizes: pd.Series, sums: pd.DataFrame) -> pd.Series:
    """Of two themes whose opinions say nearly the same in this file, the smaller joins the larger."""
    order = sizes.groupby(themes).sum().sort_values(ascending=False, kind="stable").index
    centres = dict(zip(order, unit(sums.groupby(themes).sum().loc[order].to_numpy()), strict=True))
    for larger, smaller in combinations(order, 2):
        if centres[larger] @ centres[smaller] >= TWINS and larger in themes.array:
            themes = themes.replace(smaller, larger)
    return themes


def _built_in(reading: Reading, is_complaint: np.ndarray) -> Iterator[SubTheme]:
    """A row for each kind of the largest themes. A complaint counts as much as three other opinions."""
    kinds = theme_of_kind().index[reading.chances.argmax(1)]
    sure = reading.opinions["sure"]
    sizes = (sure * (1 + 2 * is_complaint)).groupby(kinds).sum().drop(GENERAL, errors="ignore")
    # A kind that the network only ever guesses at is foreign to the file, as "sound" is to an insurer.
    sizes = sizes[(sure.groupby(kinds).mean()[sizes.index] >= GUESSED) | (len(kinds) < FEW)]
    shares = pd.Series(is_complaint / max(is_complaint.sum(), 100)).groupby(kinds).sum()[sizes.index]
    themes = theme_of_kind()[sizes.index]
    is_crowded = shares.groupby(themes).transform("sum") > CROWDED
    is_split = is_crowded & ((shares > LARGE_PART).groupby(themes).transform("sum") > 1)
    themes = _without_twins(themes, sizes, pd.DataFrame(reading.vectors).groupby(kinds).sum().loc[sizes.index])
    themes = themes.mask(is_split, themes.index)
    kept = themes.isin(sizes.groupby(themes).sum().nlargest(MOST_THEMES).index)
    for kind in sizes[kept].sort_values(ascending=False, kind="stable").index:
        yield SubTheme(themes[kind], kind, built_in=kind)


def _unexplained(reading: Reading, is_complaint: np.ndarray) -> Iterator[tuple[pd.DataFrame, np.ndarray]]:
    """The clusters of complaints that hold together although no kind is sure of them, the largest first."""
    from sklearn.cluster import KMeans

    chosen = is_complaint & (theme_of_kind().index[reading.chances.argmax(1)] != GENERAL)
    opinions, vectors = reading.opinions[chosen], reading.vectors[chosen]
    either = np.sort(reading.chances[chosen])[:, -2:].sum(1)  # a late parcel may be a delay or a delivery
    if count := min(CLUSTERS, opinions["passage"].nunique() // CLUSTER_SIZE):
        clusters = KMeans(count, n_init=1, random_state=0).fit_predict(vectors)
        for cluster in pd.Series(clusters).value_counts().index:
            own, centre = opinions[clusters == cluster], vectors[clusters == cluster].mean(0)
            # Complaints that give no reason have only their product in common.
            is_product = (own["bare"] | (own["vague"] > 0.25)).mean() > 0.5
            is_known = own["sure"].mean() >= SURE or either[clusters == cluster].mean() >= EITHER
            if np.linalg.norm(centre) >= COHERENT and not (is_known or is_product):
                yield own.assign(likeness=vectors[clusters == cluster] @ unit(centre)), unit(centre)


def _words(opinions: pd.DataFrame) -> pd.Series:
    """Each distinct word of each opinion's passage, under that opinion's index."""
    return opinions["passage"].map(lambda passage: sorted(set(normalized_words(passage.text)))).explode()


def _with_keyword(own: pd.DataFrame, uses: pd.Series) -> pd.DataFrame:
    """A cluster's telling opinions that use its commonest word of its own. There are none if it has no such word."""
    words = _words(own)
    inside = words.loc[own.drop_duplicates("row").index].value_counts()
    least = (KEYWORD * uses[inside.index].clip(lower=len(own))).clip(lower=FEWEST)
    keyword = [word for word in inside.index[inside >= least] if len(word) >= TELLING][:1]
    return own[own.index.isin(words.index[words.isin(keyword)]) & ~own["bare"] & (own["words"] != "")]


def _own(reading: Reading, is_complaint: np.ndarray, built_in: list[SubTheme]) -> Iterator[SubTheme]:
    """A row for each such cluster that has a keyword. Its name is a whole complaint, so never just a product."""
    uses, kinds = _words(reading.opinions).value_counts(), theme_of_kind().index[reading.chances.argmax(1)]
    clusters = list(_unexplained(reading, is_complaint))
    is_known = is_complaint & ~reading.opinions.index.isin([line for cluster, _ in clusters for line in cluster.index])
    named = [(unit(reading.vectors[is_known & (kinds == row.built_in)].sum(0)), row.theme) for row in built_in]
    for cluster, centre in clusters:
        own = _with_keyword(cluster, uses).sort_values("likeness", ascending=False, kind="stable")
        for name in typical(quotable(own), own["likeness"].to_numpy()):
            has_typo = any(uses.get(word, 0) < 2 for word in normalized_words(name))  # the file uses it only once
            if not (has_typo or name in (GENERAL, OTHER) or len(name) > LONGEST_NAME):
                named.append((centre, name))
                theme = next(first for other, first in named if other @ centre >= TWINS)  # a near twin's, or its own
                yield SubTheme(theme, name, examples=tuple(own["phrase"].unique()[:EXAMPLES]))
                break


def draw_up(reading: Reading) -> list[SubTheme]:
    is_complaint = (reading.opinions["polarity"] == COMPLAINT).to_numpy()
    rows = list(_built_in(reading, is_complaint))
    return [*rows, *islice(_own(reading, is_complaint, rows), MOST_OWN), SubTheme(GENERAL, "", NO_REASON, general=True)]
