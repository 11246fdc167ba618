"""Using a one-pass model: score every token once, then find and judge aspects from those scores alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
import torch
from scipy.special import softmax

from helpers.progress import progress_bar
from helpers.reviews.model.network import BEGINS, INSIDE, OUTSIDE, OnePass
from helpers.reviews.text import inside_word

BATCH_LETTERS = 5_000  # about 1,200 tokens: enough to fill the cores, and few enough to stay in their cache


@dataclass(frozen=True)
class TokenScores:
    """One text's tokens, in order."""

    start: np.ndarray
    end: np.ndarray
    logits: np.ndarray  # of the classes
    tags: np.ndarray  # the probabilities of OUTSIDE, BEGINS and INSIDE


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


@torch.inference_mode()
def score_tokens(
    model: OnePass, texts: Iterable[str], letters: int = BATCH_LETTERS, shown: bool = True
) -> dict[str, TokenScores]:
    """Each distinct text's tokens. Texts of like length are read together."""
    distinct = list(dict.fromkeys(texts))
    scanned: dict[str, TokenScores] = {}
    device = next(model.eval().parameters()).device
    with progress_bar("Reading", len(distinct), shown=shown and len(distinct) >= 500) as bar:
        for some in _batches(distinct, letters):
            batch = model.tokens(some)
            logits, tags = model.token_scores({name: values.to(device) for name, values in batch.items()})
            edges = np.searchsorted(batch["text"].numpy(), range(1, len(some)))
            columns = batch["start"], batch["end"], logits, tags.softmax(-1)
            parts = zip(*(np.split(column.cpu().numpy(), edges) for column in columns), strict=True)
            scanned |= {text: TokenScores(*part) for text, part in zip(some, parts, strict=True)}
            bar.update(len(some))
    return scanned


def _words(text: str, tokens: TokenScores) -> list[int]:
    """The first token of each word."""
    starts, ends = tokens.start.tolist(), tokens.end.tolist()
    return [
        index
        for index, start in enumerate(starts)
        if index == 0 or start > ends[index - 1] or (start == ends[index - 1] and not inside_word(text, start))
    ]


def find_aspects(text: str, tokens: TokenScores, threshold: float) -> list[tuple[int, int]]:
    """The spans of the aspects: runs of whole words that are more likely than `threshold` to be part of one."""
    if not (first := _words(text, tokens)):
        return []
    stop = np.array([*first[1:], len(tokens.start)])
    belongs = 1 - np.add.reduceat(tokens.tags[:, OUTSIDE], first) / (stop - first) > threshold
    spans: list[tuple[int, int]] = []
    for word in np.flatnonzero(belongs):
        start, end, tags = int(tokens.start[first[word]]), int(tokens.end[stop[word] - 1]), tokens.tags[first[word]]
        follows = word > 0 and belongs[word - 1] and not set(text[spans[-1][1] : start]) & set("\r\n")
        if follows and tags[INSIDE] > tags[BEGINS]:
            start = spans.pop()[0]
        spans.append((start, end))
    return [(start, end) for start, end in spans if any(map(str.isalpha, text[start:end]))]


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
        found = set(find_aspects(text, scanned[text], threshold))
        for span in sorted(spans | found):
            rows.append((name, *("aspect" if span in side else "none" for side in (spans, found))))
    return pd.DataFrame(rows, columns=["sentence_id", "label", "prediction"])
