"""Drawing up a file's table of themes: the kinds that are common in it, and the problems that no kind describes."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pandas as pd

from helpers.reviews.polarity import COMPLAINT
from helpers.reviews.themes.clustering import dense_groups, nearest, typical
from helpers.reviews.themes.definitions import GENERAL, NO_REASON, OTHER, SubTheme
from helpers.reviews.themes.embeddings import unit
from helpers.reviews.themes.kinds import Reading, theme_of_kind

MOST_THEMES, MOST_OWN = 23, 6  # of the built-in ones, and of the file's own
CROWDED, LARGE_PART = 0.2, 0.03  # shares of the complaints: of a theme that is split, and of two parts in it
TWINS = 0.55  # the least likeness of two themes' centres, for them to be merged
SAME_SUBJECT = 0.45  # the least likeness to the centre of a theme of the file's own
UNSURE = 0.65  # the head's mean chance, below which no kind describes a group of complaints
GUESSED, FEW = 0.33, 100  # the mean chance below which a kind is a guess, and opinions that are too few to tell
OWN_SHARE, FEWEST = 0.015, 3  # of the complaints, and of reviews, that a theme of the file's own needs
EXAMPLES = 4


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
    # A kind that the head only ever guesses at is foreign to the file, as "sound" is to an insurer.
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


def _whole_things(opinions: pd.DataFrame) -> set[str]:
    """The aspects that name the product or the company. They draw bare verdicts, or are written as names are."""
    is_name = opinions["typed"].map(str.istitle) & (opinions["language"] != "de")  # where every noun has a capital
    shares = opinions.assign(is_name=is_name).groupby("aspect")[["bare", "is_name"]].mean()
    return set(shares.index[(shares["bare"] > 0.4) | (shares["is_name"] > 0.5)])


def _own(reading: Reading, is_complaint: np.ndarray) -> Iterator[SubTheme]:
    """A row for each large group of complaints of which the head is unsure, if its reviews agree on a name."""
    telling = is_complaint & (~reading.opinions["bare"] & (reading.opinions["vague"] < 0.25)).to_numpy()
    opinions, vectors = reading.opinions[telling], reading.meanings[telling]
    unsure, wholes = vectors[opinions["sure"] < UNSURE], _whole_things(reading.opinions)
    named: list[tuple[np.ndarray, str]] = []
    for centre in dense_groups(unsure, SAME_SUBJECT, 4 * MOST_OWN):
        near, likeness = nearest(vectors, centre[None], SAME_SUBJECT)
        own, likeness = opinions[near == 0], likeness[near == 0]
        if len(own) < OWN_SHARE * len(opinions) or own["sure"].mean() >= UNSURE:
            continue
        for column, share in [("aspect", 0.3), ("clause", 0)]:
            reviews = own.groupby(column)["row"].transform("nunique")
            agreed = (reviews >= max(FEWEST, share * len(own))) & ~own[column].isin(wholes)
            if names := typical(own[column].where(agreed, ""), likeness):
                examples = tuple(dict.fromkeys([names[0], *typical(own["phrase"], likeness)[:EXAMPLES]]))
                named.append((centre, names[0]))
                theme = next(name for other, name in named if other @ centre >= SAME_SUBJECT)  # a near twin's, or its own
                yield SubTheme(theme, names[0], examples=examples)
                break


def draw_up(reading: Reading) -> list[SubTheme]:
    is_complaint = (reading.opinions["polarity"] == COMPLAINT).to_numpy()
    own = [row for row in _own(reading, is_complaint) if row.theme not in (GENERAL, OTHER)][:MOST_OWN]
    return [*_built_in(reading, is_complaint), *own, SubTheme(GENERAL, "", NO_REASON, general=True)]
