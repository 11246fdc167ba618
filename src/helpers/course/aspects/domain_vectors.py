"""The word vectors that the recurrent models read in a domain."""

from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from helpers.atomic import atomic
from helpers.course.runs.identity import code_hashes, describe
from helpers.course.runs.lab import Lab
from helpers.course.word_vectors import WordVectors, load_vectors, train_word2vec, words
from helpers.hashing import digest
from helpers.progress import notify

# The name and hash of the vectors in the project's records, for each domain of runs.
RECORDED = {
    "laptop": ("en_core_web_lg.txt", "d379a6c289dea831004c488880e81f32b5c584aad287da67f9d89fb345112c3f"),
    "rest": ("en_core_web_lg.txt", "9d5f67b96d81ccb414aaf59c0e2b1f6529a0579d5d14667af1a3ffa8956a3556"),
    "attention": ("word2vec on laptop.jsonl.xz", "02de937db8be66d32cf0685e5a35d47166552939f0475aa840fde01cd710d5dd"),
}


@lru_cache(maxsize=2)  # a file of vectors is slow to read
def word_vectors_for(lab: Lab, domain: str) -> WordVectors:
    """The profile's vectors, or else word2vec trained once on the domain's reviews; cut to the words in use."""
    if lab.redraws and not lab.profile.word_vectors and domain in RECORDED:
        return WordVectors(*RECORDED[domain], [], np.empty((0, 0)))
    domain = lab.profile.domains[0] if domain == "attention" else domain
    vocabulary = {word for table in lab.data.splits(domain).values() for text in table["text"] for word in words(text)}
    if lab.profile.word_vectors:
        return load_vectors(lab.profile.word_vectors).only(vocabulary)
    reviews = lab.data.reviews(domain)
    learn = partial(train_word2vec, size=lab.profile.recurrent_size, epochs=10, min_count=2)
    path = lab.out / "models" / f"word2vec-{digest([describe(learn), code_hashes(), reviews.texts])[:16]}.safetensors"
    if not path.exists():
        notify(f"{domain}: training word2vec on {len(reviews.texts):,} reviews.")
        with atomic(path) as draft:
            learn([words(text) for text in reviews.texts]).save(draft)
    return replace(WordVectors.load(path).only(vocabulary), name=f"word2vec on {reviews.origin}")
