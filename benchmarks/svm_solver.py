"""Our Newton solver against scikit-learn's `LinearSVC`, on the grid of C that notebook 04 tries. Run it when idle."""

import json
import time
from pathlib import Path

import numpy as np
import torch
from sklearn.svm import LinearSVC

from helpers.course.runs.lab import Lab
from helpers.course.tweets.features import embedding_features
from helpers.course.tweets.recipes import Sample
from helpers.course.tweets.svm import COSTS, newton_path
from helpers.encoders.hardware import describe_device
from helpers.encoders.pretrained import pretrained

ENCODER, TWEETS = "FacebookAI/roberta-base", 10_000

if __name__ == "__main__":
    splits = Sample(Lab("quick", ["sentiment140"], require_real=True), TWEETS, cleaned=True)()
    x, dev_x = (embedding_features(pretrained(ENCODER))(splits[name]["text"].tolist()) for name in ("train", "dev"))
    y, dev_y = (np.where(splits[name]["label"] == "positive", 1.0, -1.0) for name in ("train", "dev"))
    x, dev_x = x - x.mean(0), dev_x - x.mean(0)

    def library(dual: bool) -> list[np.ndarray]:
        svms = [LinearSVC(C=cost, dual=dual, random_state=0).fit(x, y) for cost in COSTS]
        return [np.append(svm.coef_, svm.intercept_) for svm in svms]

    solvers = {
        "Newton": lambda: list(newton_path(x, y, COSTS)),
        "LinearSVC, primal": lambda: library(dual=False),
        "LinearSVC, dual": lambda: library(dual=True),
    }
    result = {"features": f"{ENCODER} embeddings", "examples": len(x), "hardware": describe_device(torch.device("cpu"))}
    for name, solve in solvers.items():
        started, path = time.perf_counter(), solve()
        seconds = time.perf_counter() - started
        best = max((np.sign(dev_x @ w[:-1] + w[-1]) == dev_y).mean() for w in path)
        result[name] = {"seconds": round(seconds, 2), "best_dev_accuracy": float(best)}
    Path(__file__).with_suffix(".json").write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(result, indent=2))
