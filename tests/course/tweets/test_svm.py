import numpy as np
import pandas as pd
import pytest
import torch
from sklearn.datasets import make_circles, make_classification
from sklearn.svm import LinearSVC
from transformers import AutoModel

from helpers.course.runs.lab import Lab
from helpers.course.tweets.features import embedding_features, word2vec_features
from helpers.course.tweets.recipes import Sample
from helpers.course.tweets.sentiment140 import CLASSES, clean
from helpers.course.tweets.svm import COSTS, newton_path, tfidf_svm, tune_svm


@pytest.mark.parametrize(("examples", "features"), [(300, 10), (40, 60)])
def test_the_solver_finds_linearsvcs_optimum_for_every_cost(examples, features):
    x, y = make_classification(examples, features, flip_y=0.1, random_state=0)
    for cost, w in zip(COSTS, newton_path(x, 2.0 * y - 1, COSTS), strict=True):
        exact = LinearSVC(C=cost, dual=False, tol=1e-10, max_iter=10**5).fit(x, y)
        np.testing.assert_allclose(w, np.append(exact.coef_, exact.intercept_), atol=2e-3 * abs(w).max())


def test_the_development_set_chooses_the_kernel_and_the_cost():
    x, y = make_circles(300, noise=0.05, factor=0.5, random_state=0)
    table = pd.DataFrame({"text": range(300), "label": np.array(CLASSES)[y]})
    svm = tune_svm(table[:200], table[200:], x.__getitem__, CLASSES)
    grid = pd.DataFrame(svm.findings["grid"]).set_index(["kernel", "C"])["dev_accuracy"]
    assert (svm.findings["kernel"], svm.findings["C"]) == grid.idxmax()
    assert grid["linear"].max() < 0.7 and len(grid) == 16
    assert (svm.predict(table[200:])["prediction"] == table["label"][200:]).mean() == grid.max() == 1


def test_embedding_features_are_the_librarys_embedding_layer_without_special_tokens(tiny_roberta, tweets):
    layer, tokenizer, texts = tiny_roberta.load(AutoModel).embeddings, tiny_roberta.tokenizer(), tweets["text"].tolist()
    with torch.no_grad():
        for positions in (True, False):
            layer.position_embeddings.weight *= positions
            expected = [layer(torch.tensor([tokenizer(text)["input_ids"]]))[0, 1:-1].mean(0) for text in texts]
            np.testing.assert_allclose(
                embedding_features(tiny_roberta, positions)(texts), np.array(expected), atol=1e-5
            )
    assert np.isfinite(embedding_features(tiny_roberta)(["", "great"])).all()


def test_word2vec_features_average_the_known_words():
    good, day, both, unknown = word2vec_features(["good day", "bad day"], 8, 2, seed=1)(
        ["good", "day", "day zzz good", "zzz"]
    )
    np.testing.assert_allclose(both, (good + day) / 2, atol=1e-7)
    assert good.any() and not unknown.any()


def test_a_model_can_learn_from_the_sample_tweets(tweets):
    splits = Sample(Lab("test", ["sentiment140"], held_out_tweets=1), 0, cleaned=True)()
    predict, _ = tfidf_svm(splits, None)
    judged = predict(tweets.assign(text=tweets["text"].map(clean)))
    assert (judged["prediction"] == judged["label"]).mean() > 0.6
