"""Transformation Networks with lossless forwarding, TNet-LF (Li et al. 2018)."""

import torch
from torch import Tensor, nn

from helpers.course.aspects.recurrent import BiLSTM, WordModel, masked_softmax, offsets
from helpers.course.word_vectors import WordVectors
from helpers.encoders.packing import Batch
from helpers.training.classifier import Output


def proximity(mask: Tensor, span: Tensor) -> Tensor:
    """1 − distance / 40, and never below 0."""
    return (1 - offsets(span, mask.shape[1]).abs() / 40).clamp(min=0) * mask


class TNet(WordModel):
    """A BiLSTM, two layers that mix the aspect into each word, and a convolution with max-pooling."""

    def __init__(self, vectors: WordVectors, size: int = 300, layers: int = 2, filters: int = 50) -> None:
        super().__init__(vectors)
        self.layers = layers
        self.reader, self.aspect_reader = BiLSTM(self.dimensions, size), BiLSTM(self.dimensions, size)
        self.mix = nn.Linear(4 * size, 2 * size)  # shared by the layers
        self.convolution = nn.Conv1d(2 * size, filters, kernel_size=3, padding=1)
        self.head = nn.Linear(filters, len(self.classes))

    def transform(self, states: Tensor, aspect: Tensor, aspect_mask: Tensor) -> Tensor:
        """Each word attends to the aspect for itself; the residual path keeps what the word meant before."""
        tailored = masked_softmax(states @ aspect.mT, aspect_mask[:, None]) @ aspect
        return states + self.mix(torch.cat([states, tailored], -1)).tanh()

    def forward(self, batch: Batch) -> Output:
        (sentence, mask), (aspect, aspect_mask) = self.embed(batch["sentence"]), self.embed(batch["aspect"])
        states, aspect = self.reader(sentence, mask), self.aspect_reader(aspect, aspect_mask)
        nearness = proximity(mask, batch["span"])[..., None]
        for _ in range(self.layers):
            states = nearness * self.transform(states, aspect, aspect_mask)
        features = self.convolution(states.mT).relu() * mask[:, None]
        # TNet has no attention over the sentence, so we credit each filter's value to the word where it peaks.
        strongest, places = features.detach().max(-1)
        credit = features.new_zeros(mask.shape).scatter_add(1, places, strongest)
        self.attention = nn.functional.normalize(credit, p=1)
        return Output(self.head(self.dropout(features.amax(-1))))
