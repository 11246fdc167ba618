"""The one-pass model's test sets, each in its own measure."""

import pandas as pd

from helpers.evaluation.intervals import extraction_f1, score

# A column of the results, and the recorded split that it comes from.
MEASURES = {
    "full test": ["laptop full", "rest full"],
    "contrastive": ["laptop contrastive", "rest contrastive"],
    "ARTS score": ["laptop ARTS", "rest ARTS"],
    "MAMS": ["MAMS"],
    "other products": ["other products"],
    "extraction F1": ["laptop spans", "rest spans", "other products spans"],
}


def by_rewrite_group(predictions: pd.DataFrame) -> pd.DataFrame:
    """One row for an ARTS example with all its rewrites, right only if they all are. Its accuracy is ARTS's score."""
    keys = [column for column in ("method", "split", "seed", "run", "settings", "sentence_id") if column in predictions]
    right = (predictions["prediction"] == predictions["label"]).groupby([predictions[key] for key in keys], sort=False)
    return right.all().map({True: "right", False: "wrong"}).reset_index(name="prediction").assign(label="right")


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
