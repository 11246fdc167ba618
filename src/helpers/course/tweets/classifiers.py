"""The classifiers of tweets: ordinary fine-tuning, and those that append a prompt and answer at its `<mask>`."""

from collections.abc import Mapping, Sequence

import pandas as pd
import torch
from torch import Tensor, nn

from helpers.course.tweets.sentiment140 import CLASSES
from helpers.encoders.encoder import Encoder
from helpers.encoders.packing import Batch
from helpers.encoders.pretrained import Pretrained
from helpers.errors import LabError
from helpers.training.classifier import Classifier, Output

MASK = "<mask>"


class SentenceClassifier(Classifier):
    """One new linear layer on the vector of the first token, `<s>`."""

    def __init__(self, start: Pretrained, train_embeddings: bool = False, classes: Sequence[str] = CLASSES) -> None:
        from transformers import AutoModel

        super().__init__(classes)
        self.encoder = Encoder(start.load(AutoModel), start.tokenizer(), train_embeddings)
        self.head = nn.Linear(self.encoder.width, len(classes))

    def batch(self, rows: pd.DataFrame) -> Batch:
        return self.encoder.tokenize(rows["text"])

    def forward(self, batch: Batch) -> Output:
        return Output(self.head(self.encoder(batch, batch["first"])))


class Prompted(Classifier):
    """Reads `<s> text suffix </s>`. `suffix` is kept as token numbers, which AutoPrompt changes in place."""

    def __init__(self, start: Pretrained, suffix: str, classes: Sequence[str], train_embeddings: bool) -> None:
        from transformers import AutoModelForMaskedLM

        super().__init__(classes)
        if suffix.count(MASK) != 1:
            raise LabError(f"A prompt needs {MASK} exactly once, and {suffix!r} has it {suffix.count(MASK)} times.")
        language_model, tokenizer = start.load(AutoModelForMaskedLM), start.tokenizer()
        if not hasattr(language_model, "roberta"):
            raise LabError(f"Prompts need a RoBERTa or XLM-R model, and {start.name} is neither. Name one of those.")
        self.encoder = Encoder(language_model.roberta, tokenizer, train_embeddings)
        self.lm_head = language_model.lm_head
        before, after = (self.token_numbers(part) for part in suffix.replace(f" {MASK}", MASK).split(MASK))
        self.suffix, self.mask_at = [*before, tokenizer.mask_token_id, *after], len(before)

    def token_numbers(self, text: str) -> list[int]:
        return self.encoder.tokenizer(text, add_special_tokens=False)["input_ids"]

    def batch(self, rows: pd.DataFrame) -> Batch:
        """Besides the packed tokens, `suffix` says where each example's suffix starts."""
        tokenizer = self.encoder.tokenizer
        texts = tokenizer(rows["text"].tolist(), add_special_tokens=False)["input_ids"]
        batch = self.encoder.pack(
            [[tokenizer.cls_token_id, *ids, *self.suffix, tokenizer.sep_token_id] for ids in texts]
        )
        return batch | {"suffix": batch["first"] + 1 + torch.tensor([len(ids) for ids in texts])}

    def at_mask(self, batch: Batch) -> Tensor:
        return self.encoder(batch, batch["suffix"] + self.mask_at)


class MaskHead(Prompted):
    """Zhang et al.'s prompt-tuning: the language model's own head is dropped, and a new layer reads the mask."""

    def __init__(self, start: Pretrained, suffix: str, train_embeddings: bool = False) -> None:
        super().__init__(start, suffix, CLASSES, train_embeddings)
        del self.lm_head
        self.head = nn.Linear(self.encoder.width, len(self.classes))

    def forward(self, batch: Batch) -> Output:
        return Output(self.head(self.at_mask(batch)))


class LabelWords(Prompted):
    """The language model fills in the mask, and a class scores the probability of its words. Nothing is new."""

    def __init__(
        self, start: Pretrained, suffix: str, words: Mapping[str, Sequence[str]], train_embeddings: bool = False
    ) -> None:
        super().__init__(start, suffix, list(words), train_embeddings)
        self.words = [[self._one_token(word) for word in group] for group in words.values()]

    def _one_token(self, word: str) -> int:
        if len(numbers := self.token_numbers(f" {word}")) != 1:
            raise LabError(f"The label word {word!r} is {len(numbers)} tokens, and a mask holds one. Choose another.")
        return numbers[0]

    def transformed(self, batch: Batch) -> Tensor:
        """The mask's vector as the output embeddings see it."""
        return self.lm_head.layer_norm(nn.functional.gelu(self.lm_head.dense(self.at_mask(batch))))

    def forward(self, batch: Batch) -> Output:
        vectors = self.transformed(batch).float()
        with torch.autocast(vectors.device.type, enabled=False):  # in bf16, two label words would often tie
            vocabulary = self.lm_head.decoder(vectors).log_softmax(-1)
        return Output(torch.stack([vocabulary[:, group].logsumexp(-1) for group in self.words], -1))
