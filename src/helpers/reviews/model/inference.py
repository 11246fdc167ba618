"""Using a one-pass model: score every token once, then find and judge aspects from those scores alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np
import pandas as pd
import torch
from scipy.special import softmax
from torch import Tensor

from helpers.progress import progress_bar
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_network import OpinionModel
from helpers.reviews.model.spans import Span, Words, best_spans, tagged_spans, words_of

BATCH_LETTERS = 5_000  # about 1,200 tokens: enough to fill the cores, and few enough to stay in their cache
FAINTEST_OPINION = 0.1  # no threshold is lower


@dataclass
class TokenScores:
    """One text's tokens, in order."""

    text: str
    start: np.ndarray
    end: np.ndarray
    logits: np.ndarray  # of the classes
    tags: np.ndarray  # the probabilities of OUTSIDE, BEGINS and INSIDE
    # Words that may be an opinion, each with the chance of pointing to each neighbour, and last to no aspect.
    candidates: dict[Span, np.ndarray] = field(default_factory=dict)

    @cached_property
    def words(self) -> Words:
        return words_of(self.text, self.start.tolist(), self.end.tolist())

    def offsets(self, span: Span) -> tuple[int, int]:
        return int(self.start[span.first]), int(self.end[span.last])


def _batches(texts: list[str], letters: int) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in sorted(texts, key=len):
        if batch and size + len(text) > letters:
            yield batch
            batch, size = [], 0
        batch.append(text)
        size += len(text) + 10
    if batch:
        yield batch


def _candidates(
    model: OpinionModel, vectors: Tensor, text: Tensor, edges: list[int], words: list[Words]
) -> list[dict[Span, np.ndarray]]:
    """Each text's possible opinions. `edges` says where each text's tokens begin in the batch."""
    if model.span_scorer is None:
        tags = np.split(model.opinion_tagger(vectors).softmax(-1).cpu().numpy(), edges[1:])
        spans = list(map(partial(tagged_spans, threshold=0.4), words, tags))
    else:
        spans = list(
            map(best_spans, words, np.split(model.span_scorer(vectors, text).sigmoid().cpu().numpy(), edges[1:]))
        )
    spans = [[span for span in own if span.chance > FAINTEST_OPINION] for own in spans]
    places = [(edge + span.first, edge + span.last) for edge, own in zip(edges, spans, strict=True) for span in own]
    first, last = torch.tensor(places, dtype=torch.long, device=text.device).view(-1, 2).T
    links = iter(model.linker(vectors, first, last, text).exp().cpu().numpy())
    return [{span: next(links) for span in own} for own in spans]


def _read(model: OnePass, texts: list[str], find_opinions: bool) -> list[TokenScores]:
    batch, device = model.tokens(texts), next(model.parameters()).device
    on_device = {name: values.to(device) for name, values in batch.items()}
    vectors = model.encoder(on_device, on_device["wanted"])
    edges = np.searchsorted(batch["text"].numpy(), range(len(texts))).tolist()
    columns = batch["start"], batch["end"], model.verdict(vectors), model.tagger(vectors).softmax(-1)
    scanned = list(map(TokenScores, texts, *(np.split(column.cpu().numpy(), edges[1:]) for column in columns)))
    if find_opinions and isinstance(model, OpinionModel) and len(vectors):
        candidates = _candidates(model, vectors, on_device["text"], edges, [tokens.words for tokens in scanned])
        for tokens, own in zip(scanned, candidates, strict=True):
            tokens.candidates = own
    return scanned


@torch.inference_mode()
def score_tokens(
    model: OnePass, texts: Iterable[str], letters: int = BATCH_LETTERS, shown: bool = True, find_opinions: bool = True
) -> dict[str, TokenScores]:
    """Each distinct text's tokens. Texts of like length are read together."""
    distinct = list(dict.fromkeys(texts))
    scanned: dict[str, TokenScores] = {}
    model.eval()
    with progress_bar("Reading", len(distinct), shown=shown and len(distinct) >= 500) as bar:
        for some in _batches(distinct, letters):
            scanned |= dict(zip(some, _read(model, some, find_opinions), strict=True))
            bar.update(len(some))
    return scanned


def aspect_spans(tokens: TokenScores, threshold: float) -> list[Span]:
    """The aspects: runs of whole words, with a letter in them, that are more likely than `threshold` to be one."""
    spans = tagged_spans(tokens.words, tokens.tags, threshold)
    return [span for span in spans if any(map(str.isalpha, tokens.text[slice(*tokens.offsets(span))]))]


def find_aspects(tokens: TokenScores, threshold: float) -> list[tuple[int, int]]:
    return [tokens.offsets(span) for span in aspect_spans(tokens, threshold)]


def span_logits(model: OnePass, scanned: dict[str, TokenScores], table: pd.DataFrame) -> np.ndarray:
    """For each row, the mean of its tokens' logits. The head is linear, so that is the verdict on their mean vector."""
    logits = np.zeros((len(table), len(model.classes)))
    for row, (text, start, end) in enumerate(zip(table["text"], table["start"], table["end"], strict=True)):
        tokens = scanned[text]
        own = tokens.logits[np.searchsorted(tokens.end, start, "right") : np.searchsorted(tokens.start, end)]
        logits[row] = own.sum(0) / max(1, len(own))
    return logits


def classify_aspects(model: OnePass, scanned: dict[str, TokenScores], table: pd.DataFrame) -> pd.DataFrame:
    """The table with `prediction` and a calibrated `confidence` added."""
    probabilities = softmax(span_logits(model, scanned, table) / model.temperature, axis=1)
    return table.assign(prediction=np.array(model.classes)[probabilities.argmax(1)], confidence=probabilities.max(1))


def match_spans(scanned: dict[str, TokenScores], table: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """A row for each span that is marked or found. `label` and `prediction` say which: "aspect" or "none"."""
    marked: dict[tuple[str, str], set[tuple[int, int]]] = {}
    for name, text, start, end in zip(*(table[c] for c in ("sentence_id", "text", "start", "end")), strict=True):
        marked.setdefault((name, text), set()).update([] if pd.isna(start) else [(start, end)])
    rows = []
    for (name, text), spans in marked.items():
        found = set(find_aspects(scanned[text], threshold))
        for span in sorted(spans | found):
            rows.append((name, *("aspect" if span in side else "none" for side in (spans, found))))
    return pd.DataFrame(rows, columns=["sentence_id", "label", "prediction"])
