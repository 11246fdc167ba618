"""Phrases as vectors, from a small sentence encoder. Phrases of like meaning point the same way."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from helpers.encoders.pretrained import find_pretrained
from helpers.reviews.languages import ENGLISH

if TYPE_CHECKING:
    from helpers.encoders.encoder import Encoder

FOR_ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
FOR_ANY_LANGUAGE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FOREIGN = 0.05  # the English encoder is the better one, so it is kept unless this share of opinions is not English
BATCH, MOST_TOKENS = 256, 64
CHUNK, MOST_REMEMBERED = 5_000, 100_000  # phrases whose vectors are in memory at once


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
    prepare_for_inference(encoder, "fp32")  # on the CPU and in fp32, so that a file has the same themes everywhere
    return encoder


def _embed(encoder: "Encoder", phrases: list[str]) -> np.ndarray:
    """For each phrase, the mean of its tokens' vectors, at length 1."""
    import torch

    batch = encoder.pack(encoder.tokenizer(phrases, truncation=True, max_length=MOST_TOKENS)["input_ids"])
    with torch.inference_mode():
        tokens = encoder(batch, torch.arange(len(batch["ids"])))
        return unit(torch.zeros(len(phrases), encoder.width).index_add(0, batch["example"], tokens).numpy())


class Embedder:
    """Embeds each phrase once. The empty phrase has the vector 0."""

    def __init__(self, name: str) -> None:
        self.name, self.encoder = name, _load(name)
        self.margin = 0.1 * (name == FOR_ANY_LANGUAGE)  # by which its cosines of loosely related phrases are higher
        self.known: dict[str, np.ndarray] = {}

    def __call__(self, phrases: Iterable[str]) -> np.ndarray:
        phrases = list(phrases)
        if not self.known or len(self.known) > MOST_REMEMBERED:
            self.known = {"": np.zeros(self.encoder.width, np.float32)}
        new = sorted(set(phrases) - self.known.keys(), key=lambda phrase: (len(phrase), phrase))
        for first in range(0, len(new), BATCH):
            some = new[first : first + BATCH]
            self.known.update(zip(some, _embed(self.encoder, some), strict=True))
        return np.array([self.known[phrase] for phrase in phrases], np.float32).reshape(-1, self.encoder.width)

    def likeness(self, phrases: Sequence[str], others: Sequence[str]) -> np.ndarray:
        """Each phrase's cosine with the nearest of the others."""
        theirs = self(others).T
        parts = [(self(phrases[at : at + CHUNK]) @ theirs).max(1, initial=0) for at in range(0, len(phrases), CHUNK)]
        return np.concatenate([np.zeros(0), *parts])

    def is_rare(self, phrase: str) -> bool:
        """Whether one of its words is missing from the encoder's vocabulary, as most brand names are."""
        return len(self.encoder.tokenizer.tokenize(phrase)) > len(phrase.replace("-", " - ").split())


def encoder_for(languages: Sequence[str]) -> str:
    """`languages` has the language of each opinion."""
    foreign = sum(language != ENGLISH for language in languages)
    return FOR_ANY_LANGUAGE if foreign > FOREIGN * len(languages) else FOR_ENGLISH
