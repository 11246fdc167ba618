"""The records of notebooks 08 and 13 as scores, tables and sentences."""

from collections.abc import Sequence

import pandas as pd

from helpers.course.runs.records import Run, predictions
from helpers.evaluation.formatting import with_interval
from helpers.evaluation.intervals import comparisons, extraction_f1, score
from helpers.evaluation.metrics import by_rewrite_group
from helpers.evaluation.opinions import MEASURES, f1, f1_difference

# The test sets of named aspects, each with the heading under which tables show it.
GIVEN = {"laptop full": "full test", "rest full": "full test"}
GIVEN |= {"laptop contrastive": "contrastive", "rest contrastive": "contrastive"}
GIVEN |= {"laptop ARTS": "ARTS score", "rest ARTS": "ARTS score", "MAMS": "MAMS", "other products": "other products"}
GIVEN |= dict.fromkeys(["laptop spans", "rest spans", "other products spans"], "extraction F1")


def matches(runs: Sequence[Run]) -> pd.DataFrame:
    """The runs' predictions with their `set` and `measure`. Those on ARTS count by groups of rewrites."""
    table = predictions(runs).assign(method=lambda rows: rows["method"].str.removesuffix(", tested"))
    on_arts = table["split"].str.endswith("ARTS")
    table = pd.concat([table[~on_arts], by_rewrite_group(table[on_arts])]) if on_arts.any() else table
    parts = {split: split.partition(": ") for split in table["split"].unique()}
    measures = {split: measure or GIVEN.get(split, "accuracy") for split, (_, _, measure) in parts.items()}
    return table.assign(set=table["split"].str.partition(": ")[0], measure=table["split"].map(measures))


def scorecard(runs: Sequence[Run]) -> pd.DataFrame:
    """A result for each `method` and `split`, in the split's own `measure`. Seeds' counts of opinions are pooled."""
    judged, names = matches(runs).query("measure != 'confidence'"), ["method", "split", "set", "measure"]
    scorers = dict.fromkeys(MEASURES, f1) | {"extraction F1": extraction_f1}
    return pd.DataFrame(
        dict(zip(names, key, strict=True)) | scorers.get(key[-1], score)(rows)
        for key, rows in judged[judged["split"] != "dev spans"].groupby(names, sort=False)
    )


def given_aspects(results: pd.DataFrame) -> pd.DataFrame:
    """The results on the test sets of named aspects, in the order of `GIVEN`."""
    places = results["split"].map({split: place for place, split in enumerate(GIVEN)})
    return results.loc[places.dropna().sort_values(kind="stable").index]


def scorecard_table(results: pd.DataFrame) -> pd.DataFrame:
    """Those results with a row for each method, and with laptop / restaurant figures side by side."""
    given = given_aspects(results)
    cells = given.groupby(["method", "measure"])["value"].agg(lambda values: " / ".join(map("{:.1f}".format, values)))
    return cells.unstack().reindex(index=results["method"].unique(), columns=given["measure"].unique())


def side_by_side(results: pd.DataFrame, rows: str, columns: str) -> pd.DataFrame:
    """Results with their intervals, in the order in which they first appear."""
    cells = results.assign(text=results.apply(with_interval, axis=1)).pivot(index=rows, columns=columns, values="text")
    return cells.reindex(index=results[rows].unique(), columns=results[columns].unique())


def gains(runs: Sequence[Run], pairs: Sequence[tuple[str, str]], splits: Sequence[str]) -> pd.DataFrame:
    """The first method's F1 minus the second's, for each pair and split; `p` is corrected within a split."""
    judged = matches(runs)
    return comparisons(pd.concat(judged[judged["split"] == split] for split in splits), "method", pairs, f1_difference)


def tested_sentence(results: pd.DataFrame) -> str:
    """What a report says of a shipped model: what it misses and what it gets wrong, left to itself."""
    complaint, praise = (results.set_index("split").loc[f"unseen: {measure}"] for measure in ("complaint", "praise"))
    return (
        "On real English reviews of books and groceries, labelled by people and new to it, it found "
        f"{complaint['recall']:.0f}% of the sentences with a complaint and {praise['recall']:.0f}% of those with "
        f"praise. Of the complaints that it reported, the people had marked {complaint['precision']:.0f}%, and of the "
        f"praise {praise['precision']:.0f}%."
    )
