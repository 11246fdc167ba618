"""The one-pass model's test sets, each in its own measure."""

import pandas as pd

from helpers.evaluation.intervals import extraction_f1, score
from helpers.evaluation.metrics import by_rewrite_group

# A column of the results, and the recorded split that it comes from.
MEASURES = {
    "full test": ["laptop full", "rest full"],
    "contrastive": ["laptop contrastive", "rest contrastive"],
    "ARTS score": ["laptop ARTS", "rest ARTS"],
    "MAMS": ["MAMS"],
    "other products": ["other products"],
    "extraction F1": ["laptop spans", "rest spans", "other products spans"],
}


def with_arts_groups(predictions: pd.DataFrame) -> pd.DataFrame:
    """The predictions, with those on ARTS in their groups, so that accuracy is the right measure of every split."""
    on_arts = predictions["split"].str.endswith("ARTS")
    return pd.concat([predictions[~on_arts], by_rewrite_group(predictions[on_arts])])


def scorecard(predictions: pd.DataFrame) -> pd.DataFrame:
    """A result for each `method` and test `split` that it was judged on."""
    judged, rows = dict(list(predictions.groupby(["method", "split"]))), []
    for method in predictions["method"].unique():
        for measure, splits in MEASURES.items():
            for split in (split for split in splits if (method, split) in judged):
                own = judged[method, split]
                if measure == "extraction F1":
                    result = extraction_f1(own)
                else:
                    result = score(by_rewrite_group(own) if measure == "ARTS score" else own)
                rows.append({"method": method, "measure": measure, "split": split} | result)
    return pd.DataFrame(rows)


def scorecard_table(results: pd.DataFrame) -> pd.DataFrame:
    """A row for each method, with laptop / restaurant figures side by side."""
    cells = results.groupby(["method", "measure"], sort=False)["value"].agg(lambda v: " / ".join(f"{x:.1f}" for x in v))
    return cells.unstack().reindex(index=results["method"].unique(), columns=results["measure"].unique())
