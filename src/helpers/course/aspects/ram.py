"""Recurrent Attention on Memory (Chen et al. 2017)."""

import torch
from torch import Tensor, nn

from helpers.course.aspects.recurrent import BiLSTM, WordModel, masked_mean, masked_softmax, offsets, weighted_sum
from helpers.course.word_vectors import WordVectors
from helpers.encoders.packing import Batch
from helpers.training.classifier import Output


class RAM(WordModel):
    """Three attention hops over a position-weighted BiLSTM memory, joined by a GRU cell."""

    def __init__(self, vectors: WordVectors, size: int = 300, hops: int = 3) -> None:
        super().__init__(vectors)
        self.reader = BiLSTM(self.dimensions, size)
        self.hops = nn.ModuleList(nn.Linear(2 * size + 1 + size + self.dimensions, 1) for _ in range(hops))
        self.gru = nn.GRUCell(2 * size + 1, size)
        self.head = nn.Linear(size, len(self.classes))

    def memory(self, states: Tensor, mask: Tensor, span: Tensor) -> Tensor:
        """Each state fades with its distance from the aspect, and gains its relative offset as one more number."""
        offset = (offsets(span, mask.shape[1]) / mask.sum(1, keepdim=True))[..., None]
        return torch.cat([(1 - offset.abs()) * states, offset], -1)

    def forward(self, batch: Batch) -> Output:
        sentence, mask = self.embed(batch["sentence"])
        aspect = masked_mean(*self.embed(batch["aspect"]))
        memory = self.memory(self.reader(sentence, mask), mask, batch["span"])
        episode = memory.new_zeros(len(memory), self.gru.hidden_size)
        for hop in self.hops:
            # The score is linear, as published. So the query adds the same to every word and the softmax cancels it:
            # RAM knows the aspect only by where it stands.
            query = torch.cat([episode, aspect], -1)[:, None].expand(-1, mask.shape[1], -1)
            attention = masked_softmax(hop(torch.cat([memory, query], -1))[..., 0], mask)
            episode = self.gru(weighted_sum(attention, memory), episode)
        self.attention = attention.detach()
        return Output(self.head(self.dropout(episode)))
