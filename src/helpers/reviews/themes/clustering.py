"""From key phrases to sub-themes, from those to themes, and a name for each."""

from collections import Counter
from collections.abc import Collection
from zlib import crc32

import numpy as np
import pandas as pd

from helpers.reviews.themes.embeddings import Embedder, unit
from helpers.reviews.themes.phrases import phrase_vectors

MOST_PHRASES, MOST_CLUSTERS = 6_000, 150
RELATED, COHERENT = 0.42, 0.6  # the least cosine of two clusters in a theme, and of a cluster's phrases with its centre
ONE_WORD = 0.72  # two terms with this cosine say the same, so a name needs only one


def commonest(counts: pd.Series) -> pd.DataFrame:
    """The phrases that are clustered, each with its `count`."""
    # Ties are broken by a hash, so that neither the alphabet nor the order of the file decides.
    chosen = sorted(counts.items(), key=lambda item: (-item[1], crc32(str(item[0]).encode()), item[0]))[:MOST_PHRASES]
    return pd.DataFrame(chosen, columns=["phrase", "count"])


def cluster(phrases: pd.DataFrame, vectors: np.ndarray, guesses: np.ndarray) -> pd.DataFrame:
    """The phrases with their `cluster`, by k-means. Those with different `guesses` at their theme are kept apart."""
    from sklearn.cluster import KMeans

    vectors = np.column_stack([vectors, pd.get_dummies(guesses).to_numpy(np.float32)])
    clusters = min(len(np.unique(vectors.round(3), axis=0)), int(np.clip(len(phrases) // 4, 40, MOST_CLUSTERS)))
    labels = KMeans(clusters, n_init=1, random_state=0).fit_predict(vectors, sample_weight=phrases["count"] ** 0.5)
    return phrases.assign(cluster=pd.factorize(labels)[0])


def centres(phrases: pd.DataFrame, vectors: np.ndarray) -> np.ndarray:
    """Each cluster's mean vector. It is long if the phrases agree, and short if they have little in common."""
    weights, sums = phrases["count"].to_numpy() ** 0.5, np.zeros((phrases["cluster"].max() + 1, vectors.shape[1]))
    np.add.at(sums, phrases["cluster"], vectors * weights[:, None])
    return sums / np.bincount(phrases["cluster"], weights)[:, None]


def merge(means: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Each cluster's theme, by average linkage, or −1 if its phrases have little in common.

    Unrelated clusters are never merged to reach a number of themes: one that holds two subjects would mislead.
    """
    coherent = np.linalg.norm(means, axis=1) >= COHERENT
    left, theme = np.flatnonzero(coherent).tolist(), np.where(coherent, np.arange(len(means)), -1)
    means, sizes = unit(means), counts**0.5
    while len(left) > 1:
        cosines = means[left] @ means[left].T
        np.fill_diagonal(cosines, -np.inf)
        if cosines.max() < RELATED:
            break
        kept, gone = (left[at] for at in np.unravel_index(cosines.argmax(), cosines.shape))
        means[kept] = np.average(means[[kept, gone]], axis=0, weights=sizes[[kept, gone]])
        sizes[kept] += sizes[gone]
        theme[theme == gone] = kept
        left.remove(gone)
    return theme


def term_counts(phrases: pd.DataFrame) -> Counter[str]:
    terms: Counter[str] = Counter()
    for phrase, count in zip(phrases["phrase"], phrases["count"], strict=True):
        terms.update(dict.fromkeys(phrase.split(": "), count))
    return terms


def name_of(own: pd.DataFrame, everywhere: Counter[str], aspects: Collection[str], embed: Embedder) -> str:
    """Its terms that are common here, rare elsewhere, central and short. An aspect counts double."""
    terms = term_counts(own)
    words = [term for term, _ in terms.most_common(60)]
    vectors, counts = phrase_vectors(words, embed), np.array([terms[word] for word in words])
    central = (vectors @ unit(counts**0.5 @ vectors)).clip(min=0.01)
    fitting = [terms[word] / everywhere[word] * (1 + (word in aspects)) / max(2, len(word.split())) for word in words]
    scores, chosen = counts * central * fitting, list[int]()
    for at in np.argsort(-scores, kind="stable"):
        is_new = all(vectors[at] @ vectors[other] < ONE_WORD for other in chosen)
        short = sum(len(words[other]) for other in [*chosen, at]) <= 36
        if not chosen or (is_new and short and len(chosen) < 2 and scores[at] >= 0.2 * scores.max()):
            chosen.append(at)
    return " & ".join(words[at] for at in chosen)[:80].strip()
