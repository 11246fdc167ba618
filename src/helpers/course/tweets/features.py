"""Zhang et al.'s two ways of turning a tweet into one vector for an SVM."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import torch

from helpers.course.word_vectors import train_word2vec
from helpers.encoders.packing import pack
from helpers.encoders.pretrained import Pretrained

Features = Callable[[Sequence[str]], np.ndarray]  # one row for each text


def word2vec_features(training_texts: Sequence[str], size: int, epochs: int, seed: int) -> Features:
    """The mean vector of a text's known words. Words are split at white space, and learnt from the training texts."""
    vectors = train_word2vec([text.split() for text in training_texts], size, epochs, min_count=1, seed=seed)
    row = {word: number for number, word in enumerate(vectors.words)}

    def mean(text: str) -> np.ndarray:
        known = [row[word] for word in text.split() if word in row]
        return vectors.matrix[known].sum(0) / max(1, len(known))

    return lambda texts: np.array([mean(text) for text in texts])


@lru_cache(maxsize=1)
def _embedding_layer(start: Pretrained) -> tuple[Any, Any]:
    from transformers import AutoModel

    return start.load(AutoModel).embeddings, start.tokenizer()


def embedding_features(start: Pretrained, positions: bool = True) -> Features:
    """The mean output of an encoder's embedding layer over a text's tokens. No attention layer is used."""
    layer, tokenizer = _embedding_layer(start)
    first_position = getattr(layer, "padding_idx", -1) + 2  # the place after <s>, which is itself left out

    @torch.no_grad()
    def means(texts: Sequence[str]) -> np.ndarray:
        token_ids = tokenizer(list(texts), add_special_tokens=False)["input_ids"]
        batch = pack([ids or [tokenizer.pad_token_id] for ids in token_ids])  # cleaning can leave nothing
        vectors = layer.word_embeddings(batch["ids"]) + layer.token_type_embeddings.weight[0]
        if positions:
            vectors += layer.position_embeddings(batch["position"] + first_position)
        sums = torch.zeros(len(texts), vectors.shape[1]).index_add_(0, batch["example"], layer.LayerNorm(vectors))
        return (sums / batch["example"].bincount()[:, None]).numpy()

    return lambda texts: np.concatenate([means(texts[first : first + 64]) for first in range(0, len(texts), 64)])
