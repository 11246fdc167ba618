"""Attention over Attention (Huang et al. 2018)."""

from torch import Tensor, nn

from helpers.course.aspects.recurrent import BiLSTM, WordModel, masked_mean, masked_softmax, weighted_sum
from helpers.course.word_vectors import WordVectors
from helpers.encoders.packing import Batch
from helpers.training.classifier import Output


def attention_over_attention(interaction: Tensor, mask: Tensor, aspect_mask: Tensor) -> Tensor:
    """From a (sentence word, aspect word) matrix to one attention over the sentence."""
    by_column = masked_softmax(interaction, mask[:, :, None], dim=1)  # where each aspect word looks
    by_row = masked_softmax(interaction, aspect_mask[:, None, :], dim=2)  # how much each aspect word matters
    return weighted_sum(masked_mean(by_row, mask), by_column.mT)


class AOA(WordModel):
    """Two BiLSTMs, and an attention over the aspect that weights each aspect word's attention over the sentence."""

    def __init__(self, vectors: WordVectors, size: int = 300) -> None:
        super().__init__(vectors)
        self.reader, self.aspect_reader = BiLSTM(self.dimensions, size), BiLSTM(self.dimensions, size)
        self.head = nn.Linear(2 * size, len(self.classes))

    def forward(self, batch: Batch) -> Output:
        (sentence, mask), (aspect, aspect_mask) = self.embed(batch["sentence"]), self.embed(batch["aspect"])
        sentence, aspect = self.reader(sentence, mask), self.aspect_reader(aspect, aspect_mask)
        attention = attention_over_attention(sentence @ aspect.mT, mask, aspect_mask)
        self.attention = attention.detach()
        return Output(self.head(self.dropout(weighted_sum(attention, sentence))))
