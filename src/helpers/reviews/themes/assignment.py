"""Giving each opinion its theme.

A table of themes is drawn up first, and each opinion then goes to the row with the nearest example. So the table that a
run writes gives the same themes when it is read back, and an edit to it does what it seems to.
"""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd

from helpers.reviews.themes.clustering import centres, cluster, commonest, merge, name_of, term_counts
from helpers.reviews.themes.definitions import GENERAL, NO_REASON, OTHER, SubTheme
from helpers.reviews.themes.embeddings import CHUNK, Embedder, encoder_for, unit
from helpers.reviews.themes.phrases import SAME, key_phrases, phrase_vectors, whole_words, wording
from helpers.reviews.themes.vocabulary import vocabulary_for

# The weights and cosines were chosen on the development sets of oats and memd.
# An opinion's words weigh this much against its aspect: "room: dirty" is about cleanliness if the user asks for that.
OWN_WEIGHT, DISCOVERY_WEIGHT = 1.75, 0.8
NEAR_EXAMPLE, NEAR_THEME = 0.35, 0.27  # the least cosines with a row's example, and with a user's theme
PERHAPS, CLEARLY = 0.45, 0.6  # the least cosines with a common theme: of one phrase, and of a whole cluster
OWN_WORDS = 0.05  # the least share of a common theme's opinions that use one of its words
# The least cosines of a cluster with its subject, of a theme with that subject, and of the two if they differ in it.
ABOUT, KIN, NEAR_ANYWAY = 0.5, 0.7, 0.4
EXAMPLES = 20  # for each sub-theme


def theme_count(opinions: int) -> int:
    """12 for a hundred opinions, 18 for a thousand, and at most 23. `general` and `other` come on top."""
    return int(np.clip(round(6 * math.log10(opinions)), 10, 23))


def _anchors(row: SubTheme) -> list[str]:
    """The phrases that stand for a row."""
    phrases = [*(() if row.sub_theme else (row.theme, row.description)), *row.examples]
    keys = (": ".join(filter(None, map(wording, phrase.split(":", 1)))) for phrase in phrases or [row.sub_theme])
    return list(dict.fromkeys(filter(None, keys)))


def _cosines(vectors: np.ndarray, rows: Sequence[SubTheme], embed: Embedder) -> np.ndarray:
    """Of each vector with each row's nearest phrase. The general row is near nothing."""
    anchors = [[] if row.general else _anchors(row) for row in rows]
    cosines = vectors @ phrase_vectors([phrase for own in anchors for phrase in own], embed).T
    ends = np.cumsum([len(own) for own in anchors])
    return np.column_stack([each.max(1, initial=-1) for each in np.split(cosines, ends[:-1], axis=1)])


def _best(cosines: np.ndarray, least: float) -> np.ndarray:
    """For each line, the number of its highest column, or −1 if that is below `least`."""
    return np.where(cosines.max(1).round(4) >= least, cosines.round(4).argmax(1), -1)


def _nearest_row(vectors: np.ndarray, rows: Sequence[SubTheme], embed: Embedder, least: float) -> np.ndarray:
    return _best(_cosines(vectors, rows, embed), least) if rows else np.full(len(vectors), -1)


def _words(theme: SubTheme) -> tuple[str, ...]:
    """Its examples that are no pair of an aspect and an opinion. "Food: overpriced" is an example of price."""
    return tuple(example for example in theme.examples if ":" not in example)


def _own_themes(means: np.ndarray, own: list[SubTheme], common: list[SubTheme], embed: Embedder) -> np.ndarray:
    """For each cluster, the number of the user's nearest theme, or −1. The common themes say what it is about.

    "Wifi" lies a little near "food", but it is about the internet and "food" is not, so that is too little. "Late" is
    about delays, and so is "punctuality", which draws the two together.
    """
    cosines, subjects = _cosines(means, own, embed), _cosines(means, common, embed)
    subject, by_words = _best(subjects, ABOUT), [theme._replace(examples=_words(theme)) for theme in common]
    kinship = [_cosines(phrase_vectors(_anchors(row), embed), by_words, embed).max(0, initial=-1) for row in own]
    shared = np.column_stack(kinship)[subject] >= KIN + embed.margin
    drawn = np.maximum(cosines, KIN * subjects.max(1, keepdims=True))
    in_view = np.where(shared, drawn, np.where(cosines >= NEAR_ANYWAY + embed.margin, cosines, -1))
    return _best(np.where(subject[:, None] >= 0, in_view, cosines), NEAR_THEME)


def _without_false_friends(
    labels: np.ndarray, phrases: pd.DataFrame, common: list[SubTheme], embed: Embedder
) -> np.ndarray:
    """Take the clusters from each common theme whose own words the file hardly uses.

    "Lawyer" lies near "security", but an insurer's reviews of lawyers are not about privacy and security.
    """
    labels = labels.copy()
    for label, members in phrases.groupby(labels[phrases["cluster"]]):
        if label >= 0:
            parts = members["phrase"].str.split(": ").explode()
            uses = (
                pd.Series(embed.likeness(parts.tolist(), _words(common[label])) >= SAME, parts.index)
                .groupby(level=0)
                .any()
            )
            if members.loc[uses, "count"].sum() < OWN_WORDS * members["count"].sum():
                labels[labels == label] = -1
    return labels


def _discover(means: np.ndarray, counts: np.ndarray, labels: np.ndarray, first: int, most: int) -> np.ndarray:
    """Clusters that are near no common theme form their own, which are numbered from `first`. The largest are kept."""
    labels, left = labels.copy(), labels < 0
    merged = merge(means[left], counts[left])
    labels[left] = np.where(merged < 0, -1, merged + first)
    sizes = pd.Series(counts).groupby(labels).sum().drop(-1, errors="ignore")
    return np.where(np.isin(labels, sizes.nlargest(most).index), labels, -1)


def _draw_up(
    counts: pd.Series, aspects: set[str], own: list[SubTheme], common: list[SubTheme], embed: Embedder, most: int
) -> list[SubTheme]:
    """A row for each cluster of phrases. It joins the nearest of the user's `own` themes, or else a common one."""
    phrases, known = commonest(counts), own or common
    vectors = phrase_vectors(phrases["phrase"].tolist(), embed, OWN_WEIGHT if own else DISCOVERY_WEIGHT)
    phrases = cluster(
        phrases, vectors, np.zeros(len(phrases)) if own else _nearest_row(vectors, common, embed, PERHAPS)
    )
    means, everywhere = centres(phrases, vectors), term_counts(phrases)
    phrases["central"] = (vectors * means[phrases["cluster"]]).sum(1) * phrases["count"] ** 0.5
    if own:
        labels = _own_themes(unit(means), own, common, embed)
    else:
        labels = _without_false_friends(_nearest_row(unit(means), common, embed, CLEARLY), phrases, common, embed)
        labels = _discover(means, phrases.groupby("cluster")["count"].sum().to_numpy(), labels, len(known), most)
    rows, taken = [], {GENERAL, OTHER, *(row.theme for row in known)}
    for label, members in phrases.groupby(labels[phrases["cluster"]], sort=False):
        if label < len(known):
            theme = known[label].theme if label >= 0 else OTHER
        else:
            theme = name_of(members, everywhere, aspects, embed)
            taken.add(theme := theme if theme not in taken else f"{theme} ({label})")
        for _, some in members.groupby("cluster", sort=False):
            examples = tuple(some.nlargest(EXAMPLES, "central")["phrase"])
            rows.append(SubTheme(theme, name_of(some, everywhere, aspects, embed), examples=examples))
    return rows


def assign_themes(
    opinions: pd.DataFrame, given: list[SubTheme] | None, most: int | None = None
) -> tuple[pd.DataFrame, list[SubTheme]]:
    """Each opinion's `topic` and `sub_theme`, and the table of themes.

    `opinions` has `aspect`, `opinion` and `language`, and `counted` is false for one whose review is a copy. `most`
    limits the themes that are discovered.
    """
    pairs, counted = opinions[["aspect", "opinion"]].fillna(""), opinions["counted"]
    languages = opinions.loc[counted, "language"].tolist()
    embed, known, rows = Embedder(encoder_for(languages)), vocabulary_for(languages), list(given or [])
    is_german = opinions.loc[counted, "language"].eq("de").mean() > 0.2
    wholes = whole_words(pairs.loc[counted, "aspect"], embed, known, is_german)
    wholes += [wording(word) for row in rows if row.general for word in row.examples]
    named = [row for row in rows if not (row.general or row.sub_theme)]
    own_words = [phrase for row in named for phrase in _anchors(row)]
    if not any(row.sub_theme for row in rows):  # then the file's own phrases fill the themes out
        rows = [row._replace(examples=tuple(_anchors(row))) if row in named else row for row in rows]
        keys = key_phrases(pairs[counted], embed, known, wholes, own_words)
        if (keys != "").any() and (given is None or named):
            aspects = set(map(wording, pairs["aspect"].unique()))
            most = most or theme_count(counted.sum())
            rows += _draw_up(keys[keys != ""].value_counts(), aspects, named, known.themes, embed, most)
        rows += [SubTheme(GENERAL, "", NO_REASON, tuple(wholes or ["product"]), general=True)] * (given is None)

    number, keys = key_phrases(pairs, embed, known, wholes, own_words).factorize()
    chunks = (phrase_vectors(keys[at : at + CHUNK].tolist(), embed) for at in range(0, len(keys), CHUNK))
    nearest = np.concatenate([_nearest_row(vectors, rows, embed, NEAR_EXAMPLE) for vectors in chunks])
    nearest[keys == ""] = -2
    general = next((row.theme for row in rows if row.general), OTHER)
    places = [*(row[:2] for row in rows), (general, NO_REASON), (OTHER, "")]
    names = pd.DataFrame(places, columns=["topic", "sub_theme"], dtype=object)
    return names.iloc[nearest[number]].set_axis(opinions.index), rows
