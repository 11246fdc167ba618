"""The records of notebook 13 as scores, tables and sentences."""

from collections.abc import Sequence

import pandas as pd

from helpers.course.one_pass.scorecard import scorecard
from helpers.course.runs.records import Run, predictions
from helpers.evaluation.formatting import with_interval
from helpers.evaluation.intervals import holm, score
from helpers.evaluation.opinions import MEASURES, f1, f1_difference


def matches(runs: Sequence[Run]) -> pd.DataFrame:
    """The runs' predictions with their `set` and `measure`. Several seeds' counts are pooled, text by text."""
    table = predictions(runs)
    parts = table["split"].str.partition(": ")
    return table.assign(
        set=parts[0], measure=parts[2].replace("", "accuracy"), method=table["method"].str.removesuffix(", tested")
    )


def opinion_scores(runs: Sequence[Run]) -> pd.DataFrame:
    """A result for each `method`, `set` and `measure`: an F1 or, where the aspects are given, the accuracy."""
    groups = matches(runs).query("measure != 'confidence'").groupby(["method", "set", "measure"], sort=False)
    return pd.DataFrame(
        {"method": method, "set": name, "measure": measure} | (f1(rows) if measure in MEASURES else score(rows))
        for (method, name, measure), rows in groups
    )


def given_aspects(runs: Sequence[Run]) -> pd.DataFrame:
    """Notebook 08's scorecard, on the test sets whose aspects are given."""
    return scorecard(matches(runs).query("measure == 'accuracy'"))


def side_by_side(results: pd.DataFrame, rows: str, columns: str) -> pd.DataFrame:
    """Results with their intervals, in the order in which they first appear."""
    cells = results.assign(text=results.apply(with_interval, axis=1)).pivot(index=rows, columns=columns, values="text")
    return cells.reindex(index=results[rows].unique(), columns=results[columns].unique())


def gains(runs: Sequence[Run], pairs: Sequence[tuple[str, str]], splits: Sequence[str]) -> pd.DataFrame:
    """The first method's F1 minus the second's, for each pair and split; `p` is corrected within a split."""
    groups = dict(list(matches(runs).groupby(["split", "method"])))
    gaps = pd.DataFrame(
        {"split": split, "comparison": f"{new} − {old}"} | f1_difference(groups[split, new], groups[split, old])
        for split in splits
        for new, old in pairs
    )
    return gaps.assign(p=gaps.groupby("split")["p"].transform(holm))


def tested_sentence(tested: Run) -> str:
    """What a report says of a shipped model: what it misses and what it gets wrong, left to itself."""
    own = dict(list(matches([tested]).query("set == 'unseen'").groupby("measure")))
    complaint, praise = f1(own["complaint"]), f1(own["praise"])
    return (
        "On real English reviews of books and groceries, labelled by people and new to it, it found "
        f"{complaint['recall']:.0f}% of the sentences with a complaint and {praise['recall']:.0f}% of those with "
        f"praise. Of the complaints that it reported, the people had marked {complaint['precision']:.0f}%, and of the "
        f"praise {praise['precision']:.0f}%."
    )
