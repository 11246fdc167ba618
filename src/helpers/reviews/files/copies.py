"""Rows that are copies of earlier ones, as when two exports were joined."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from helpers.reviews.files.column_names import plain
from helpers.reviews.files.table import Table

LONG = 40  # letters. Two customers may each write "Great", but hardly the same whole sentence
ENOUGH = 5  # different rows, to show a pattern
_COUNTERS = ("index", "unnamed0", "column1")  # the row numbers that pandas and R write


def counts_up(table: Table, column: str) -> bool:
    numbers = pd.to_numeric(pd.Series([row[column] for row in table.sample]), errors="coerce")
    return numbers.min() <= 1 and (numbers.diff() == 1).mean() >= 0.5


def find_copies(table: Table, texts: Sequence[str]) -> np.ndarray:
    """For each row, whether it is a copy.

    A copy equals an earlier row in every column. That is proof if the text is long, or if the other columns tell
    customers apart, as an id does. Otherwise short rows are taken to be repeated as often as nearly all long ones are.
    """
    counters = [column for column in table.columns if plain(column) in _COUNTERS and counts_up(table, column)]
    others = [column for column in table.columns if column not in (*texts, *counters)]
    marks = []
    for _, row in table.rows():  # hashes, so that no text is held
        words = "\0".join(row[text] for text in texts).strip()
        rest = hash(tuple(" ".join(row[column].split()) for column in others))
        marks.append((hash((*words.split(), rest)), rest, len(words) >= LONG))
    rows = pd.DataFrame(marks, columns=["whole", "rest", "long"])
    alike = rows.groupby("whole")
    earlier, distinct = alike.cumcount(), rows.assign(times=alike.transform("size")).drop_duplicates("whole")
    if len(distinct) >= ENOUGH and distinct["rest"].nunique() >= 0.95 * len(distinct):
        return (earlier > 0).to_numpy()
    telling = distinct.loc[distinct["long"], "times"]
    repeats = np.gcd.reduce(distinct["times"]) if len(distinct) >= ENOUGH else 1
    repeats = int(telling.quantile(0.1, interpolation="lower")) if len(telling) >= ENOUGH else repeats
    return np.where(rows["long"], earlier > 0, earlier % repeats > 0)
