"""BERT-DK's two stages as models: post-training on reviews, then classifying (aspect, sentence) pairs."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import nn

from helpers.encoders import lora
from helpers.encoders.encoder import Encoder
from helpers.encoders.packing import Batch
from helpers.encoders.pretrained import Pretrained, quietly
from helpers.errors import LabError
from helpers.reviews.examples import POLARITIES
from helpers.training.classifier import Classifier, Output


class PairClassifier(Classifier):
    """Reads `[CLS] aspect [SEP] sentence [SEP]` and classifies the pooled `[CLS]` vector."""

    def __init__(
        self,
        start: Pretrained,
        train_embeddings: bool = False,
        classes: Sequence[str] = POLARITIES,
        dropout: bool = True,
    ) -> None:
        from transformers import AutoModel

        super().__init__(classes)
        self.encoder = Encoder(start.load(AutoModel), start.tokenizer(), train_embeddings)
        self.head = nn.Sequential(nn.Dropout(0.1), nn.Linear(self.encoder.width, len(classes)))
        if not dropout:
            self.remove_dropout()

    def batch(self, rows: pd.DataFrame) -> Batch:
        return self.encoder.tokenize(rows["aspect"], rows["text"])

    def forward(self, batch: Batch) -> Output:
        first = self.encoder(batch, batch["first"])
        pooler = getattr(self.encoder.transformer, "pooler", None)
        return Output(self.head(pooler(first[:, None]) if pooler else first))


class AdaptedPairClassifier(PairClassifier):
    """The pair model, trained as the one-pass model is: through adapters, and without dropout."""

    def __init__(self, start: Pretrained, rank: int) -> None:
        super().__init__(start, dropout=False)
        self.encoder.transformer.pooler = None  # RoBERTa's is untrained, and would stay so
        lora.add_adapters(self.encoder.transformer, rank)


class PostTrainer(Classifier):
    """BERT's own two tasks. The label says whether `second` follows `text`; the masked words are the extra loss.

    With a `rank`, the encoder learns through adapters alone, and without dropout, since it meets each passage once.
    """

    def __init__(self, start: Pretrained, train_embeddings: bool = False, rank: int = 0) -> None:
        from transformers import AutoConfig, BertForPreTraining

        super().__init__(["next", "random"])  # in the order of BERT's pretrained head
        if (family := AutoConfig.from_pretrained(start.folder).model_type) != "bert":
            raise LabError(
                f"{start.name} is a {family} model, and only BERT models have a next-sentence task. "
                "Name a BERT model, or use this one as it is with -p domain_encoder NAME."
            )
        self.bert = start.load(BertForPreTraining)
        self.encoder = Encoder(self.bert.bert, start.tokenizer(), train_embeddings)
        self.rank = rank
        if rank:
            self.remove_dropout()
            lora.add_adapters(self.bert.bert, rank)

    def batch(self, rows: pd.DataFrame) -> Batch:
        """Choose 15% of the words; hide 80% of those, swap 10% and leave 10%. A row's `mask_seed` fixes the choice."""
        tokenizer = self.encoder.tokenizer
        batch = self.encoder.tokenize(rows["text"], rows["second"])
        ids, chosen = batch["ids"].numpy().copy(), []
        ordinary = ~np.isin(ids, [tokenizer.cls_token_id, tokenizer.sep_token_id])
        for example, seed in enumerate(rows["mask_seed"]):
            random = np.random.default_rng(seed)
            candidates = np.flatnonzero(ordinary & (batch["example"].numpy() == example))
            picked = random.permutation(candidates)[: max(1, round(0.15 * len(candidates)))]
            fate = random.random(len(picked))
            swapped = np.where(fate < 0.9, random.integers(len(tokenizer), size=len(picked)), ids[picked])
            ids[picked] = np.where(fate < 0.8, tokenizer.mask_token_id, swapped)
            chosen.append(picked)
        masked = torch.from_numpy(np.concatenate(chosen))
        return batch | {"ids": torch.from_numpy(ids), "masked": masked, "answers": batch["ids"][masked]}

    def forward(self, batch: Batch) -> Output:
        vectors = self.encoder(batch, torch.cat([batch["first"], batch["masked"]]))
        first, masked = vectors.split([len(batch["first"]), len(batch["masked"])])
        guesses, follows = self.bert.cls(masked, self.bert.bert.pooler(first[:, None]))
        return Output(follows, nn.functional.cross_entropy(guesses.float(), batch["answers"]), len(masked))

    def save(self, folder: Path) -> None:
        if self.rank:
            lora.save_adapters(self.bert.bert, folder)
        else:
            with quietly():
                self.bert.save_pretrained(folder)
            self.encoder.tokenizer.save_pretrained(folder)
