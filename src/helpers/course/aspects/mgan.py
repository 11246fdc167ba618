"""Multi-grained Attention Network (Fan et al. 2018), with its aspect alignment loss."""

import pandas as pd
import torch
from torch import Tensor, nn

from helpers.course.aspects.recurrent import BiLSTM, WordModel, masked_mean, masked_softmax, offsets, weighted_sum
from helpers.course.word_vectors import WordVectors
from helpers.encoders.packing import Batch
from helpers.training.classifier import Output


def position_weights(mask: Tensor, span: Tensor) -> Tensor:
    """1 − distance / (N − M + 1) for a sentence of N words and an aspect of M. The aspect's own words get 0."""
    distance = offsets(span, mask.shape[1]).abs()
    room = mask.sum(1, keepdim=True) - (span[:, 1:] - span[:, :1])
    return (1 - distance / room) * (distance > 0) * mask


class MGAN(WordModel):
    """Coarse and fine attention, each from aspect to sentence and back."""

    def __init__(self, vectors: WordVectors, size: int = 300, alignment: float = 0.5) -> None:
        super().__init__(vectors)
        self.alignment = alignment
        self.reader, self.aspect_reader = BiLSTM(self.dimensions, size), BiLSTM(self.dimensions, size)
        self.to_context = nn.Linear(2 * size, 2 * size, bias=False)
        self.to_aspect = nn.Linear(2 * size, 2 * size, bias=False)
        self.word_pair = nn.Linear(6 * size, 1, bias=False)
        self.aspect_distance = nn.Linear(6 * size, 1, bias=False)
        self.head = nn.Linear(8 * size, len(self.classes))

    def prepare(self, table: pd.DataFrame) -> pd.DataFrame:
        """Batches are random, so each example carries its `rivals`: its sentence's aspects of another polarity."""
        sentences: dict[tuple[str, str], list[tuple[int, int, str]]] = {}
        for row in table.itertuples():
            sentences.setdefault((row.sentence_id, row.text), []).append((row.start, row.end, row.label))
        rivals = [
            [(start, end) for start, end, label in sentences[row.sentence_id, row.text] if label != row.label]
            for row in table.itertuples()
        ]
        return table.assign(rivals=rivals)

    def batch(self, rows: pd.DataFrame) -> Batch:
        batch = super().batch(rows)
        pairs = [(owner, *span) for owner, spans in enumerate(rows.get("rivals", [])) for span in spans]
        if not pairs or not self.training:  # rivals come from labels, so only training may see them
            return batch
        owners, starts, ends = map(list, zip(*pairs, strict=True))
        rivals = super().batch(rows.iloc[owners].assign(start=starts, end=ends))
        return batch | {"owner": torch.tensor(owners), "rival": rivals["aspect"], "rival_span": rivals["span"]}

    def look(self, states: Tensor, mask: Tensor, aspect: Tensor, span: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """For one aspect: the weighted context, the aspect's states and mask, and its coarse attention."""
        context = states * position_weights(mask, span)[..., None]
        aspect, aspect_mask = self.embed(aspect)
        aspect = self.aspect_reader(aspect, aspect_mask)
        scores = weighted_sum(self.to_context(masked_mean(aspect, aspect_mask)), context.mT)
        return context, aspect, aspect_mask, masked_softmax(scores, mask)

    def pair_scores(self, context: Tensor, aspect: Tensor) -> Tensor:
        """U[i, j] = w · [h_i; q_j; h_i * q_j], without building that vector for every pair."""
        for_context, for_aspect, for_product = self.word_pair.weight[0].chunk(3)
        return (
            (context @ for_context)[:, :, None] + (aspect @ for_aspect)[:, None] + (context * for_product) @ aspect.mT
        )

    def forward(self, batch: Batch) -> Output:
        sentence, mask = self.embed(batch["sentence"])
        states = self.reader(sentence, mask)
        context, aspect, aspect_mask, coarse = self.look(states, mask, batch["aspect"], batch["span"])
        coarse_back = masked_softmax(weighted_sum(self.to_aspect(masked_mean(context, mask)), aspect.mT), aspect_mask)
        pairs = self.pair_scores(context, aspect).masked_fill(~aspect_mask[:, None], -1e9)
        views = [
            weighted_sum(coarse, context),
            weighted_sum(coarse_back, aspect),
            weighted_sum(masked_softmax(pairs.amax(2), mask), context),
            masked_mean(pairs.softmax(2) @ aspect, mask),
        ]
        self.attention = coarse.detach()
        logits = self.head(self.dropout(torch.cat(views, -1)))
        if "owner" not in batch:
            return Output(logits)

        # The alignment loss rewards rivals for attending to different words, the more so the more they differ.
        owner = batch["owner"]
        _, rival, rival_mask, rival_coarse = self.look(states[owner], mask[owner], batch["rival"], batch["rival_span"])
        ours, theirs = masked_mean(aspect, aspect_mask)[owner], masked_mean(rival, rival_mask)
        distance = self.aspect_distance(torch.cat([ours, theirs, ours * theirs], -1)).sigmoid()
        apart = (distance * (coarse[owner] - rival_coarse) ** 2).sum() / 2  # each pair is met from both sides
        return Output(logits, -self.alignment * apart / len(logits))
