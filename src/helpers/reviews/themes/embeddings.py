"""Phrases as vectors, from a small sentence encoder. Phrases of like meaning point the same way."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from helpers.encoders.pretrained import find_pretrained
from helpers.reviews.languages import ENGLISH

if TYPE_CHECKING:
    from helpers.encoders.encoder import Encoder

FOR_ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
FOR_ANY_LANGUAGE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FOREIGN = 0.05  # the English encoder is the better one, so it is kept unless this share of opinions is not English
BATCH, MOST_TOKENS, WIDTH = 64, 128, 384


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


@cache
def _load(name: str) -> "Encoder":
    import torch
    from transformers import AutoModel

    from helpers.encoders.encoder import Encoder
    from helpers.encoders.hardware import prepare_for_inference

    start = find_pretrained(name)
    with torch.random.fork_rng(devices=[]):
        encoder = Encoder(start.load(AutoModel), start.tokenizer()).eval().requires_grad_(False)
    prepare_for_inference(encoder, None)
    return encoder


def token_vectors(name: str, texts: Sequence[str]) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
    """For each text, the shortest first: its number, its tokens' vectors, and where each token starts and ends."""
    import torch

    encoder, order = _load(name), sorted(range(len(texts)), key=lambda at: len(texts[at]))
    for first in range(0, len(order), BATCH):
        some = order[first : first + BATCH]
        tokens = encoder.tokenizer(
            [texts[at] for at in some], truncation=True, max_length=MOST_TOKENS, return_offsets_mapping=True
        )
        batch = encoder.pack(tokens["input_ids"])
        with torch.inference_mode():
            vectors = encoder(batch, torch.arange(len(batch["ids"]))).split(list(map(len, tokens["input_ids"])))
        for at, own, offsets in zip(some, vectors, tokens["offset_mapping"], strict=True):
            yield at, own.numpy(), np.array(offsets)


class Embedder:
    """Gives each phrase the mean of its tokens' vectors, at length 1. The empty phrase has the vector 0."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.margin = 0.1 * (name == FOR_ANY_LANGUAGE)  # by which its cosines of loosely related phrases are higher

    def __call__(self, phrases: Iterable[str]) -> np.ndarray:
        number, distinct = pd.Series(list(phrases), dtype=object).factorize()
        means = np.zeros((len(distinct), WIDTH), np.float32)
        for at, vectors, _ in token_vectors(self.name, distinct.tolist()):
            means[at] = vectors.mean(0) * bool(distinct[at])
        return unit(means)[number]


def encoder_for(languages: Sequence[str]) -> str:
    """`languages` has the language of each opinion."""
    foreign = sum(language != ENGLISH for language in languages)
    return FOR_ANY_LANGUAGE if foreign > FOREIGN * len(languages) else FOR_ENGLISH
