"""How well the cues of `wishes.toml` find the feature requests among app reviews that people labelled.

Give it the `app_reviews.csv` of github.com/mohammadzaeem/classification_of_app_reviews. A hash splits the reviews in
two, and a review goes to `dev` if any of its spellings does. The cues were chosen on `dev`, so quote `test`.
"""

import json
import sys
from pathlib import Path
from zlib import crc32

import pandas as pd
from sklearn.metrics import precision_recall_fscore_support

from helpers.reviews.model.wishes import wishes
from helpers.reviews.text import normalized_words

FAULT_REPORTS = range(2800, 2968)  # the ids of a run of reviews that are labelled as requests, and report faults


def scores(reviews: pd.DataFrame) -> dict[str, float]:
    found = precision_recall_fscore_support(reviews["is_request"], reviews["found"], average="binary")
    counts = {"reviews": len(reviews), "requests": int(reviews["is_request"].sum())}
    return counts | {
        name: round(100 * value, 1) for name, value in zip(("precision", "recall", "f1"), found[:3], strict=True)
    }


def measure(rows: pd.DataFrame) -> dict[str, dict[str, float]]:
    """The file repeats a review for each of its labels, so one request may be both a hit and a false alarm."""
    once = rows.assign(is_request=rows.groupby("words")["is_request"].transform("any")).drop_duplicates("words")
    sound = once[~(once["id"].isin(FAULT_REPORTS) & once["is_request"])]
    return {"every_row": scores(rows), "each_review_once": scores(once), "without_fault_reports": scores(sound)}


if __name__ == "__main__":
    rows = pd.read_csv(sys.argv[1]).dropna()
    rows = rows.assign(
        is_request=rows["class"] == "feature request", found=[any(wishes(text)) for text in rows["review"]]
    )
    rows["words"] = [" ".join(normalized_words(text)) for text in rows["review"]]
    is_unseen = rows["review"].map(lambda text: crc32(text.encode()) % 2).groupby(rows["words"]).transform("all")
    halves = is_unseen.map({False: "dev", True: "test"})
    results = {half: measure(own) for half, own in rows.groupby(halves)}
    Path(__file__).with_suffix(".json").write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
