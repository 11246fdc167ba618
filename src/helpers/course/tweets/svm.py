"""Support vector machines that choose their kernel and C on a development set."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.kernel_approximation import Nystroem
from sklearn.svm import LinearSVC

from helpers.course.runs.lab import Learnt, Splits
from helpers.course.tweets.features import Features, embedding_features, word2vec_features
from helpers.course.tweets.sentiment140 import CLASSES
from helpers.encoders.pretrained import Pretrained

COSTS = (1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1.0, 10.0, 100.0)
TFIDF_COSTS = (0.01, 0.1, 1.0)
KERNELS = ("linear", "rbf")
LANDMARKS = 1000


def newton_path(x: np.ndarray, y: np.ndarray, costs: Sequence[float]) -> Iterator[np.ndarray]:
    """For each C, the w that minimises ½‖w‖² + C Σ max(0, 1 − y w·x)², with the intercept as its last number.

    This is `LinearSVC`'s problem, solved by Newton's method (Keerthi and DeCoste 2005). Only the examples inside the
    margin count, and few cross it from one step or one C to the next. So their Gram matrix is updated and not
    rebuilt.
    """
    signed = np.column_stack([x, np.ones(len(x))])
    signed *= y[:, None]
    w, gram = np.zeros(signed.shape[1]), np.zeros((signed.shape[1],) * 2)
    margins, inside = np.zeros(len(x)), np.zeros(len(x), dtype=bool)

    def objective(w: np.ndarray, margins: np.ndarray, cost: float) -> float:
        return w @ w / 2 + cost * np.square(np.maximum(0, 1 - margins)).sum()

    for cost in costs:
        while True:
            entering, leaving = signed[(margins < 1) & ~inside], signed[(margins >= 1) & inside]
            gram += entering.T @ entering - leaving.T @ leaving
            inside = margins < 1
            step = np.linalg.solve(gram + np.eye(len(w)) / (2 * cost), inside @ signed) - w
            change, before = signed @ step, objective(w, margins, cost)
            size = min(0.5 ** np.arange(12), key=lambda size: objective(w + size * step, margins + size * change, cost))
            w, margins = w + size * step, margins + size * change
            if objective(w, margins, cost) > (1 - 1e-5) * before:
                break
        yield w


@dataclass(frozen=True)
class Tuned:
    """The best of the SVMs that were tried. The earliest wins a tie: the linear kernel, and the smaller C."""

    classes: Sequence[str]
    decision: Callable[[Sequence[str]], np.ndarray]
    findings: dict[str, Any]  # the chosen `kernel` and `C`, and the `grid` of development accuracies

    def predict(self, table: pd.DataFrame) -> pd.DataFrame:
        """Under the squared hinge loss the decision value estimates 2p − 1, which gives a rough confidence."""
        value = self.decision(table["text"].tolist()).astype(float)
        prediction = np.array(self.classes)[(value > 0).astype(int)]
        return table.assign(prediction=prediction, confidence=np.minimum(1, (1 + abs(value)) / 2))


def _signs(table: pd.DataFrame, classes: Sequence[str]) -> np.ndarray:
    return np.where(table["label"] == classes[1], 1.0, -1.0)


def _best(grid: list[dict[str, Any]]) -> tuple[int, dict[str, Any]]:
    best = int(np.argmax([point["dev_accuracy"] for point in grid]))
    return best, {"kernel": grid[best]["kernel"], "C": grid[best]["C"], "grid": grid}


def tune_svm(train: pd.DataFrame, dev: pd.DataFrame, features: Features, classes: Sequence[str]) -> Tuned:
    """Any kernel but the linear one is approximated from `LANDMARKS` training examples (Nyström's method)."""
    x, dev_x = features(train["text"].tolist()), features(dev["text"].tolist())
    grid, candidates = [], []
    for kernel in KERNELS:
        lift: Any = np.asarray
        if kernel != "linear":
            gamma = 1 / (x.shape[1] * float(x.var()) or 1)  # scikit-learn's "scale"
            lift = Nystroem(kernel, gamma=gamma, n_components=min(LANDMARKS, len(x)), random_state=0).fit(x).transform
        lifted, dev_lifted = lift(x), lift(dev_x)
        centre = lifted.mean(0)  # so that the intercept, which is penalised too, can stay near zero
        for cost, w in zip(COSTS, newton_path(lifted - centre, _signs(train, classes), COSTS), strict=True):
            right = ((dev_lifted - centre) @ w[:-1] + w[-1] > 0) == (_signs(dev, classes) > 0)
            grid.append({"kernel": kernel, "C": cost, "dev_accuracy": float(right.mean())})
            candidates.append((lift, centre, w))
    best, findings = _best(grid)
    lift, centre, w = candidates[best]
    return Tuned(classes, lambda texts: (lift(features(texts)) - centre) @ w[:-1] + w[-1], findings)


def word2vec_svm(splits: Splits, scratch: Path, size: int, epochs: int, seed: int) -> Learnt:
    features = word2vec_features(splits["train"]["text"].tolist(), size, epochs, seed)
    svm = tune_svm(splits["train"], splits["dev"], features, CLASSES)
    return svm.predict, {"svm": svm.findings}


def embedding_svm(splits: Splits, scratch: Path, start: Pretrained, positions: bool = True) -> Learnt:
    svm = tune_svm(splits["train"], splits["dev"], embedding_features(start, positions), CLASSES)
    return svm.predict, {"svm": svm.findings}


def tfidf_svm(splits: Splits, scratch: Path) -> Learnt:
    """A linear SVM on the TF-IDF weights of words and word pairs."""
    train, dev = splits["train"], splits["dev"]
    vectorizer = TfidfVectorizer(token_pattern=r"\S+", ngram_range=(1, 2), sublinear_tf=True)
    x, dev_x = vectorizer.fit_transform(train["text"]), vectorizer.transform(dev["text"])
    signs = _signs(train, CLASSES)
    svms = [LinearSVC(C=cost, tol=1e-2, dual=True, random_state=0).fit(x, signs) for cost in TFIDF_COSTS]
    grid = [{"kernel": "linear", "C": svm.C, "dev_accuracy": svm.score(dev_x, _signs(dev, CLASSES))} for svm in svms]
    best, findings = _best(grid)
    tuned = Tuned(CLASSES, lambda texts: svms[best].decision_function(vectorizer.transform(texts)), findings)
    return tuned.predict, {"svm": findings}
