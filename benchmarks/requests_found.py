"""How well the cues of `wishes.toml`, and a sentence classifier, find the feature requests that people labelled.

Give it a folder of corpora with `apps/`, `reviews/` and, in `requests/`, the `app_reviews.csv` of
github.com/mohammadzaeem/classification_of_app_reviews. A hash splits those reviews in two, and a review goes to `dev`
if any of its spellings does. The cues and the classifier's threshold were chosen on `dev`, so quote `test`.
"""

import json
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.pipeline import make_pipeline

from helpers.paths import LABELS
from helpers.reviews.model.wishes import wishes
from helpers.reviews.text import normalized_words, sentences

# The classifier learnt mostly from sentences with such a word, and errs on others.
ASKING = re.compile(
    r"\b(wish|would|wud|\w+'d|should|could|please|pl[sz]+|needs?|add|hop(e|ing)|missing|suggest\w*|want|bring|allow"
    r"|if only|make|give)\b",
    re.IGNORECASE,
)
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


def labelled_sentences(corpora: Path) -> pd.DataFrame:
    labels, texts = pd.read_csv(LABELS / "request_sentences.csv"), {}
    for file in labels["file"].unique():
        if file.endswith(".txt"):
            texts[file] = (corpora / file).read_text(encoding="utf-8").split("\n")
        else:
            texts[file] = pd.read_json(corpora / file, lines=True)["text"].tolist()
    return labels.assign(text=[texts[row.file][row.line - 1][row.start : row.end] for row in labels.itertuples()])


def features(sentence: str, with_cues: bool) -> list[str]:
    words = ["^", *normalized_words(sentence)]
    grams = {" ".join(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words))}
    return [*grams, *["CUE"] * (with_cues and any(wishes(sentence)))]


def classified(rows: pd.DataFrame, training: pd.DataFrame, with_cues: bool) -> pd.Series:
    """Whether a review has a sentence that logistic regression takes for a request, at the best threshold for `dev`."""
    words = TfidfVectorizer(analyzer=partial(features, with_cues=with_cues), min_df=2)
    model = make_pipeline(words, LogisticRegression(C=3, solver="liblinear")).fit(training["text"], training["request"])
    asking = rows["review"].map(sentences).explode().dropna()
    asking = asking[[bool(ASKING.search(sentence)) or any(wishes(sentence)) for sentence in asking]]
    chances = pd.Series(model.predict_proba(asking)[:, 1], asking.index).groupby(level=0).max().reindex(rows.index)
    attempts = (chances > threshold / 20 for threshold in range(1, 15))
    return max(attempts, key=lambda found: halves(rows, found, ["dev"])["dev"]["each_review_once"]["f1"])


def halves(rows: pd.DataFrame, found: pd.Series, names: Sequence[str] = ("dev", "test")) -> dict[str, Any]:
    return {half: measure(rows.assign(found=found)[rows["half"] == half]) for half in names}


if __name__ == "__main__":
    corpora = Path(sys.argv[1])
    rows = pd.read_csv(corpora / "requests/app_reviews.csv").dropna()
    rows["is_request"] = rows["class"] == "feature request"
    rows["words"] = [" ".join(normalized_words(text)) for text in rows["review"]]
    is_unseen = rows["review"].map(lambda text: crc32(text.encode()) % 2).groupby(rows["words"]).transform("all")
    rows["half"] = is_unseen.map({False: "dev", True: "test"})
    training = labelled_sentences(corpora)
    results = {
        "cues": halves(rows, rows["review"].map(lambda text: any(wishes(text)))),
        "classifier": halves(rows, classified(rows, training, with_cues=False)),
        "classifier_with_cues": halves(rows, classified(rows, training, with_cues=True)),
    }
    Path(__file__).with_suffix(".json").write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
