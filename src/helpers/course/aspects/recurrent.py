"""What RAM, AOA, MGAN and TNet share: frozen word vectors, BiLSTMs, and distances to the aspect."""

import math

import pandas as pd
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from helpers.course.word_vectors import WordVectors, words
from helpers.encoders.packing import Batch
from helpers.reviews.examples import POLARITIES
from helpers.training.classifier import Classifier

PADDING, UNKNOWN = 0, 1
GROUP_WIDTH = 25  # a batch is read in one more group for every so many words of its longest row


class BiLSTM(nn.Module):
    """Both directions side by side, zero at padding. The backward pass starts at each row's own last word.

    PyTorch's fast CPU kernel takes no packed sequences. So rows are read padded, in groups of like length.
    """

    def __init__(self, inputs: int, size: int) -> None:
        super().__init__()
        self.forwards, self.backwards = (nn.LSTM(inputs, size, batch_first=True) for _ in range(2))

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        lengths, width = mask.sum(1), mask.shape[1]
        order = lengths.argsort(stable=True)
        groups = [self._read(vectors[rows], lengths[rows]) for rows in order.chunk(math.ceil(width / GROUP_WIDTH))]
        states = torch.cat([nn.functional.pad(group, (0, 0, 0, width - group.shape[1])) for group in groups])
        return states.index_select(0, order.argsort()) * mask[..., None]

    def _read(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        width = int(lengths.max())
        mirror = ((lengths[:, None] - 1 - torch.arange(width, device=lengths.device)) % width)[..., None]
        backwards = self.backwards(vectors.take_along_dim(mirror, 1))[0].take_along_dim(mirror, 1)
        return torch.cat([self.forwards(vectors[:, :width])[0], backwards], -1)


class WordModel(Classifier):
    """A batch holds `sentence` and `aspect` as padded word numbers, and `span`: the aspect's first and last word."""

    mixed_precision = False
    attention: Tensor  # how much of the last batch's verdicts came from each word

    def __init__(self, vectors: WordVectors, dropout: float = 0.3) -> None:
        super().__init__(POLARITIES)
        self.numbers = {word: number for number, word in enumerate(vectors.words, start=2)}
        matrix = torch.tensor(vectors.matrix)
        matrix = 0.4 * matrix / matrix.std()  # GloVe's scale, so that one learning rate serves any vectors
        self.dimensions = matrix.shape[1]
        self.embedding = nn.Embedding.from_pretrained(torch.cat([torch.zeros(2, self.dimensions), matrix]))
        self.dropout = nn.Dropout(dropout)

    def embed(self, numbers: Tensor) -> tuple[Tensor, Tensor]:
        """Word vectors, and the mask of real words."""
        return self.dropout(self.embedding(numbers)), numbers != PADDING

    def batch(self, rows: pd.DataFrame) -> Batch:
        sentences, aspects, spans = [], [], []
        for text, start, end in zip(rows["text"], rows["start"], rows["end"], strict=True):
            left, aspect, right = (
                [self.numbers.get(word, UNKNOWN) for word in words(part)]
                for part in (text[:start], text[start:end], text[end:])
            )
            sentences.append(torch.tensor(left + aspect + right))
            aspects.append(torch.tensor(aspect))
            spans.append((len(left), len(left) + len(aspect) - 1))
        sentence, target = (pad_sequence(each, batch_first=True) for each in (sentences, aspects))
        return {"sentence": sentence, "aspect": target, "span": torch.tensor(spans)}


def offsets(span: Tensor, width: int) -> Tensor:
    """Each word's signed distance from the aspect: negative before it, 0 inside it, positive after it."""
    position = torch.arange(width, device=span.device)
    return (position - span[:, :1]).clamp(max=0) + (position - span[:, 1:]).clamp(min=0)


def masked_softmax(scores: Tensor, mask: Tensor, dim: int = -1) -> Tensor:
    return scores.masked_fill(~mask, -1e9).softmax(dim)


def masked_mean(vectors: Tensor, mask: Tensor) -> Tensor:
    return weighted_sum(mask / mask.sum(1, keepdim=True), vectors)


def weighted_sum(weights: Tensor, vectors: Tensor) -> Tensor:
    return (weights[:, None] @ vectors)[:, 0]
