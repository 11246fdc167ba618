"""The word vectors that the recurrent models read in a domain."""

from dataclasses import replace
from functools import partial

import numpy as np

from helpers.atomic import atomic
from helpers.course.fingerprint import fingerprint
from helpers.course.lab import Lab
from helpers.course.word_vectors import WordVectors, load_vectors, train_word2vec, words
from helpers.hashing import digest
from helpers.progress import notify


def word_vectors_for(lab: Lab, domain: str) -> WordVectors:
    """The profile's vectors, or else word2vec trained once on the domain's reviews; cut to the words in use."""
    if lab.redraws:
        return WordVectors("", "", [], np.empty((0, 0)))
    vocabulary = {word for table in lab.data.splits(domain).values() for text in table["text"] for word in words(text)}
    if lab.profile.word_vectors:
        return load_vectors(lab.profile.word_vectors).only(vocabulary)
    reviews = lab.data.reviews(domain)
    learn = partial(train_word2vec, size=lab.profile.recurrent_size, epochs=10, min_count=2)
    path = lab.out / "models" / f"word2vec-{fingerprint(learn, words, digest(reviews.texts))[0][:16]}.safetensors"
    if not path.exists():
        notify(f"{domain}: training word2vec on {len(reviews.texts):,} reviews.")
        with atomic(path) as draft:
            learn([words(text) for text in reviews.texts]).save(draft)
    return replace(WordVectors.load(path).only(vocabulary), name=f"word2vec on {reviews.origin}")
