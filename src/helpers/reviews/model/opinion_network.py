"""The one-pass model with three more heads, so that it finds whole opinions: the words, their aspect and a polarity."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn

from helpers.encoders.packing import Batch
from helpers.encoders.pretrained import Pretrained
from helpers.reviews.cleaning import clean
from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN, POLARITIES
from helpers.reviews.model.network import OUTSIDE, Design, OnePass, covered, in_texts, mean_over, tags_of
from helpers.reviews.model.opinion_heads import WIDEST, Linker, SpanScorer, neighbours
from helpers.reviews.model.passages import passages
from helpers.reviews.model.windows import Passage, tokenize_in_windows
from helpers.training.classifier import UNLABELLED, Output


@dataclass(frozen=True)
class OpinionDesign(Design):
    tagging: float = 8.0  # the weight of all the losses for finding opinions, for each token
    span_head: bool = True  # or the tags alone say where an opinion starts and ends
    whole_reviews: bool = True  # or each sentence is read on its own


@dataclass(frozen=True)
class Choices:
    """What is chosen on development data, once the model is trained."""

    threshold: float = 0.4  # the least probability of an opinion's words
    slope: float = 1.0  # this and the shift turn the heads' own estimate into a confidence
    shift: float = 0.0
    lone_curve: Sequence[float] = ()  # the slope and shift for an aspect with no opinion's words, if it has its own
    least: float = 0.1  # the least confidence of a line that is reported


class OpinionModel(OnePass):
    """Learns from rows that may each lack an aspect, an opinion's words or both. It reads whole reviews, cleaned.

    Two columns say what a text's labels cover: `tagged` if they name all its aspects, and `opinions_tagged` if they
    mark all its opinions.
    """

    design: OpinionDesign

    def __init__(self, start: Pretrained, design: OpinionDesign, classes: Sequence[str] = POLARITIES) -> None:
        super().__init__(start, design, classes)
        self.opinion_tagger = nn.Linear(self.encoder.width, 3)
        self.span_scorer = SpanScorer(self.encoder.width) if design.span_head else None
        self.linker = Linker(self.encoder.width)
        self.choices = Choices()

    def tokens(self, texts: Sequence[str]) -> Batch:
        parts = [
            Passage(number, clean(text, *span))
            for number, text in enumerate(texts)
            for span in ([(0, len(text))] if self.design.whole_reviews else passages(text))
        ]
        return tokenize_in_windows(self.encoder, parts)

    def batch(self, rows: pd.DataFrame) -> Batch:
        number, texts = rows["text"].factorize()
        batch = self.tokens(list(texts))
        aspects, opinions = (covered(batch, number, rows[span]) for span in (ASPECT_SPAN, OPINION_SPAN))
        labels = pd.Index(self.classes).get_indexer(rows["label"])
        wordless = (labels >= 0) & ~opinions.any(1).numpy()
        # Where an opinion has no marked words, any token might belong to it, so none is known to be outside.
        complete = np.setdiff1d(number[rows["opinions_tagged"].to_numpy(dtype=bool)], number[wordless])
        unplaced = torch.tensor(wordless) & ~aspects.any(1)
        return batch | {
            "covers": aspects,
            "opinion_covers": opinions,
            "unplaced_covers": (batch["text"] == torch.tensor(number)[:, None]) & unplaced[:, None],
            "labels": torch.tensor(np.where(labels < 0, UNLABELLED, labels)),
            "tags": tags_of(aspects, in_texts(batch, number[rows["tagged"].to_numpy(dtype=bool)])),
            "opinion_tags": tags_of(opinions, in_texts(batch, complete) | opinions.any(0)),
            "complete": in_texts(batch, complete),
        }

    def forward(self, batch: Batch) -> Output:
        """Each row's verdict is that of its aspect, else of its opinion's words, else of the text's likeliest ones."""
        vectors = self.encoder(batch, batch["wanted"])
        verdicts, opinion_tags = self.verdict(vectors).float(), self.opinion_tagger(vectors).float()
        aspects, opinions, unplaced = batch["covers"], batch["opinion_covers"], batch["unplaced_covers"]
        named, worded = aspects.any(1), opinions.any(1)
        in_opinion = 1 - opinion_tags.softmax(-1)[:, OUTSIDE]
        own = torch.where(named[:, None], aspects, opinions) + unplaced * (in_opinion.detach() + 1e-3)
        logits = own @ verdicts / own.sum(1, keepdim=True).clamp(min=1e-6)

        loss = _cross_entropy(self.tagger(vectors), batch["tags"]) + _cross_entropy(opinion_tags, batch["opinion_tags"])
        loss += _cross_entropy(mean_over(opinions[named & worded], verdicts), batch["labels"][named & worded])
        if unplaced.any():  # some token of such a text is part of an opinion
            loss -= (unplaced * in_opinion)[unplaced.any(1)].amax(1).clamp(min=1e-6).log().sum()
        if len(vectors):
            first = opinions[worded].int().argmax(1)
            last = first + opinions[worded].sum(1) - 1
            loss += self._span_loss(vectors, first, last, batch) + self._link_loss(vectors, first, last, batch)
        return Output(logits, self.design.tagging * loss / max(1, len(vectors)), len(vectors))

    def _span_loss(self, vectors: Tensor, first: Tensor, last: Tensor, batch: Batch) -> Tensor | float:
        if self.span_scorer is None:
            return 0.0
        logits = self.span_scorer(vectors, batch["text"])
        marked, fits = torch.zeros_like(logits), last - first < WIDEST
        marked[first[fits], (last - first)[fits]] = 1
        known = batch["complete"][:, None] | marked.bool()
        return nn.functional.binary_cross_entropy_with_logits(logits, marked, known.float(), reduction="sum")

    def _link_loss(self, vectors: Tensor, first: Tensor, last: Tensor, batch: Batch) -> Tensor:
        """Minus the log of the chance of pointing into the row's aspect. One that is out of reach teaches nothing."""
        aspects = batch["covers"][batch["opinion_covers"].any(1)]
        near, in_text = neighbours(first, last, batch["text"])
        right = torch.cat([aspects.gather(1, near) & in_text, ~aspects.any(1, keepdim=True)], dim=1)
        pointed = self.linker(vectors, first, last, batch["text"]).masked_fill(~right, -1e4)
        return -pointed[right.any(1)].logsumexp(1).sum()


def build_network(start: Pretrained, design: Design, classes: Sequence[str] = POLARITIES) -> OnePass:
    return (
        OpinionModel(start, design, classes) if isinstance(design, OpinionDesign) else OnePass(start, design, classes)
    )


def _cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    return nn.functional.cross_entropy(logits.float(), labels, reduction="sum")
