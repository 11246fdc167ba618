"""Scores from confusion matrices. Rows are labels, columns predictions; any leading axes are kept."""

from collections.abc import Sequence

import numpy as np
import pandas as pd


def confusion(predictions: pd.DataFrame, classes: Sequence[str], groups: np.ndarray | None = None) -> np.ndarray:
    """Counts of (label, prediction): one matrix, or one for each group number."""
    index = pd.Index(classes)
    label, prediction = (index.get_indexer(predictions[column]) for column in ("label", "prediction"))
    if (label < 0).any() or (prediction < 0).any():
        raise ValueError(f"Every label and prediction must be one of {list(classes)}.")
    group = np.zeros(len(predictions), dtype=int) if groups is None else groups
    counts = np.zeros((group.max() + 1, len(classes), len(classes)))
    np.add.at(counts, (group, label, prediction), 1)
    return counts[0] if groups is None else counts


def _ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.where(whole > 0, whole, 1)


def _mean_over_classes(values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Like scikit-learn, leave out a class that is neither a label nor a prediction."""
    return _ratio(values.sum(-1), (counts.sum(-1) + counts.sum(-2) > 0).sum(-1))


def accuracy(counts: np.ndarray) -> np.ndarray:
    return _ratio(counts.diagonal(0, -2, -1).sum(-1), counts.sum((-2, -1)))


def macro_f1(counts: np.ndarray) -> np.ndarray:
    """The standard macro-F1: the mean of the classes' F1."""
    return _mean_over_classes(_ratio(2 * counts.diagonal(0, -2, -1), counts.sum(-1) + counts.sum(-2)), counts)


def paper_mf1(counts: np.ndarray) -> np.ndarray:
    """What Xu et al. call MF1: the harmonic mean of macro precision and macro recall."""
    right = counts.diagonal(0, -2, -1)
    precision, recall = (_mean_over_classes(_ratio(right, counts.sum(axis)), counts) for axis in (-2, -1))
    return _ratio(2 * precision * recall, precision + recall)


def span_f1(counts: np.ndarray) -> np.ndarray:
    """The F1 of the first class. With the classes "aspect" and "none", that is exact-span extraction F1."""
    return _ratio(2 * counts[..., 0, 0], counts[..., 0, :].sum(-1) + counts[..., :, 0].sum(-1))


METRICS = {"accuracy": accuracy, "macro_f1": macro_f1, "paper_mf1": paper_mf1}


def blind_hits(table: pd.DataFrame) -> pd.Series:
    """For each sentence, the most aspects that one label can get right."""
    return table.groupby(["sentence_id", "label"]).size().groupby("sentence_id").max()


def blind_ceiling(table: pd.DataFrame) -> float:
    """The best accuracy, in percent, open to a model that gives all aspects of a sentence one label."""
    return float(100 * blind_hits(table).sum() / len(table))


def one_label_rate(predictions: pd.DataFrame) -> float:
    """The percentage of contrastive sentences whose aspects all get the same prediction, over any seeds."""
    contrastive = predictions[predictions["contrastive"]]
    sentence = [column for column in ("seed", "sentence_id") if column in predictions]
    return float(100 * (contrastive.groupby(sentence)["prediction"].nunique() == 1).mean())


def mean_correctness(predictions: pd.DataFrame) -> pd.DataFrame:
    """A row for each example, and a column for each method: the percentage of its seeds that got the example right.

    Sentences are told apart by their domain, so that domains can be pooled even if their seeds differ.
    """
    right = predictions.assign(
        right=100.0 * (predictions["prediction"] == predictions["label"]),
        sentence_id=predictions["domain"] + ": " + predictions["sentence_id"].astype(str),
    )
    return right.pivot_table("right", ["domain", "split", "sentence_id", "example", "label"], "method").reset_index()


def by_rewrite_group(predictions: pd.DataFrame) -> pd.DataFrame:
    """One row for an ARTS example with all its rewrites, right only if they all are. Its accuracy is ARTS's score."""
    keys = [column for column in ("method", "split", "seed", "run", "settings", "sentence_id") if column in predictions]
    right = (predictions["prediction"] == predictions["label"]).groupby([predictions[key] for key in keys], sort=False)
    return right.all().map({True: "right", False: "wrong"}).reset_index(name="prediction").assign(label="right")
