"""Placing opinions in a table of themes. A row takes those of its built-in kind, and those like its examples."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from helpers.errors import LabError
from helpers.reviews.themes.context import alone, wording
from helpers.reviews.themes.definitions import SubTheme
from helpers.reviews.themes.kinds import of_themes, theme_of_kind
from helpers.reviews.themes.reading import Reader, Reading, unit

NOWHERE, GIVES_NO_REASON = -1, -2  # the places that are no row of the table
LIKELY = 0.1  # the least chance of a kind that the table lists
UNSURE, VAGUE = 0.5, 0.15  # if no theme has the first chance, an opinion needs only the second to be general
NEAR, NEARER = 0.2, 0.4  # the least likeness to a row: of an opinion that has no other place, and of one that has
FIRM = 0.15  # what is added to the second if the network is certain of that place
NAME = 2  # the examples that a name or a description is worth
FORMS = ["phrase", "words", "aspect"]  # in which an example may quote an opinion, the most exact first


def by_kind(reading: Reading, rows: Sequence[SubTheme]) -> np.ndarray:
    """The row of each opinion's likeliest kind among those that are listed. Parts of one theme support each other."""
    themes, places = theme_of_kind(), {row.built_in: number for number, row in enumerate(rows) if row.built_in}
    if unknown := sorted(places.keys() - set(themes.index)):
        raise LabError(f"There is no built-in kind {unknown[0][:40]!r}. Leave that cell as it was written, or empty.")
    place = np.array([*(places.get(kind, NOWHERE) for kind in themes.index[:-1]), GIVES_NO_REASON])
    of_theme = of_themes(reading.chances)
    best = ((reading.chances + 2 * of_theme) * (place != NOWHERE)).argmax(1)
    least = np.where(place[best] == GIVES_NO_REASON, of_theme.max(1), LIKELY)
    found = np.where(of_theme[np.arange(len(best)), best] >= least, place[best], NOWHERE)
    return np.where((of_theme.max(1) < UNSURE) & (reading.chances[:, -1] >= VAGUE), GIVES_NO_REASON, found)


def _examples(rows: Sequence[SubTheme]) -> pd.DataFrame:
    """The phrases that stand for each row. One with no sub-theme is also known by its name and its description."""
    found = []
    for number, row in enumerate(rows):
        names = () if row.sub_theme or row.general or row.built_in else (row.theme, row.description)
        for phrase in [*names, *row.examples] or [row.sub_theme] * (not (row.built_in or row.general)):
            if key := ": ".join(filter(None, map(wording, phrase.split(":", 1)))):
                drawn_up = bool(row.sub_theme and not row.built_in)
                found.append((key, number, row.general, drawn_up, NAME if phrase in names else 1))
    examples = pd.DataFrame(found, columns=["phrase", "place", "general", "drawn_up", "weight"])
    # Where two rows have one example, the user has copied it from the row that a run drew up.
    return examples.sort_values("drawn_up", kind="stable").drop_duplicates("phrase").reset_index(drop=True)


class Examples:
    """A table's examples as vectors. One that quotes an opinion of the file is read in that opinion's context."""

    def __init__(self, rows: Sequence[SubTheme], opinions: pd.DataFrame, sample: Reading, read: Reader) -> None:
        self.rows, self.examples = rows, (examples := _examples(rows))
        phrases, vectors = examples["phrase"], np.zeros((len(examples), sample.vectors.shape[1]), np.float32)
        for form in FORMS[:2]:
            quoted = pd.Index(phrases).get_indexer(sample.opinions[form])
            np.add.at(vectors, quoted[quoted >= 0], sample.vectors[quoted >= 0])
        # One word in the general row names the whole product, and would draw every complaint that names it too.
        unread = ~vectors.any(1) & ~(examples["general"].astype(bool) & phrases.map(lambda key: " " not in key))
        if unread.any():
            elsewhere = {key: own for form in FORMS[:2] for key, own in opinions[[form, "passage"]].to_numpy()}
            passages = [elsewhere.get(phrase, alone(phrase)) for phrase in phrases[unread]]
            vectors[unread.to_numpy()] = read(pd.DataFrame({"passage": passages})).vectors
        self.vectors = unit(vectors)

    def _likeness(self, vectors: np.ndarray) -> np.ndarray:
        """To each row: the mean of that to its nearest example and that to the centre of all its examples."""
        likeness = np.full((len(vectors), len(self.rows)), -1.0)
        for place, numbers in self.examples.groupby("place").indices.items():
            own, weights = self.vectors[numbers], self.examples["weight"].to_numpy(np.float32)[numbers]
            likeness[:, place] = ((vectors @ own.T).max(1) + vectors @ unit(weights @ own)) / 2
        return likeness.round(4)

    def place(self, reading: Reading) -> np.ndarray:
        """Each opinion's row. The words of an example decide first, then a close likeness, then the kind."""
        places, opinions = by_kind(reading, self.rows), reading.opinions
        if self.examples.empty:
            return places
        likeness, examples = self._likeness(reading.vectors), self.examples.set_index("phrase")
        is_near = likeness.max(1) >= np.where(places == NOWHERE, NEAR, NEARER + FIRM * opinions["sure"])
        by_likeness = np.where(is_near, likeness.argmax(1), places)
        for form in reversed(FORMS):
            quoted = opinions[form].map(examples["place"])
            is_general, bare = opinions[form].map(examples["general"]).eq(True), opinions["bare"]
            if form == "aspect":  # "room: overpriced" may be nearer to another of the user's themes than to "room"
                decides = bare | (~is_general & (by_likeness == places))
            else:  # a bare "terrible" may be said of anything
                decides = ~bare | is_general | (opinions[form] == opinions["phrase"])
            by_likeness = np.where(quoted.notna() & decides, quoted, by_likeness).astype(int)
        return by_likeness
