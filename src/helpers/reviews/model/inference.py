"""Using a one-pass model: score every token once, then find and judge aspects from those scores alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
import torch
from scipy.special import softmax
from torch import Tensor

from helpers.encoders.hardware import cut_batches, two_at_a_time
from helpers.progress import progress_bar
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_network import OpinionModel
from helpers.reviews.model.spans import Spans, best_spans, tagged_spans, token_edges

FAINTEST_OPINION = 0.1  # no threshold is lower
FAR = 2**32  # past the end of any text


@dataclass(frozen=True)
class TokenScores:
    """The tokens of many texts, end to end. The fields after `logits` are there only if things are to be found."""

    numbers: dict[str, int]  # of the texts, in order
    text: np.ndarray
    start: np.ndarray
    end: np.ndarray
    logits: np.ndarray  # of the classes
    edges: np.ndarray
    tags: np.ndarray  # the probabilities of OUTSIDE, BEGINS and INSIDE
    opinions: Spans  # words that may be one
    links: np.ndarray  # for each of those, the chance of pointing to each neighbour, and last to no aspect

    def number_of(self, texts: Iterable[str]) -> np.ndarray:
        return np.array([self.numbers[text] for text in texts], int)


def _opinions(model: OpinionModel, vectors: Tensor, text: Tensor, edges: np.ndarray) -> dict[str, np.ndarray]:
    if model.span_scorer is None:
        spans = tagged_spans(edges, model.opinion_tagger(vectors).softmax(-1).cpu().numpy(), threshold=0.4)
    else:
        spans = best_spans(edges, model.span_scorer(vectors, text).sigmoid().cpu().numpy())
    spans = spans.where(spans.chance > FAINTEST_OPINION)
    first, last = (torch.from_numpy(ends).to(text.device) for ends in (spans.first, spans.last))
    return spans._asdict() | {"links": model.linker(vectors, first, last, text).exp().cpu().numpy()}


@torch.inference_mode()
def _read(model: OnePass, texts: list[str], finding: bool) -> dict[str, np.ndarray]:
    batch = model.tokens(texts)
    on_device = {name: values.to(model.verdict.weight.device) for name, values in batch.items()}
    vectors = model.encoder(on_device, on_device["wanted"])
    read = {name: batch[name].numpy() for name in ("text", "start", "end")}
    if finding:  # a GPU is still at work meanwhile
        read |= {"edges": token_edges(texts, **read), "tags": model.tagger(vectors).softmax(-1).cpu().numpy()}
    if finding and isinstance(model, OpinionModel) and len(vectors):
        read |= _opinions(model, vectors, on_device["text"], read["edges"])
    return read | {"logits": model.verdict(vectors).cpu().numpy()}


def score_tokens(
    model: OnePass, texts: Iterable[str], letters: int | None = None, shown: bool = True, finding: bool = True
) -> TokenScores:
    """Each distinct text's tokens. Texts of like length are read together."""
    distinct, parts, device = sorted(dict.fromkeys(texts), key=len), [], model.verdict.weight.device
    batches = [[distinct[at] for at in some] for some in cut_batches(list(map(len, distinct)), device, letters)]
    done = tokens = 0
    model.eval()
    with progress_bar("Reading", len(distinct), shown=shown and len(distinct) >= 500) as bar:
        all_read = two_at_a_time(partial(_read, model, finding=finding), batches, device)
        for some, read in zip(batches, all_read, strict=True):
            shifts = {"text": done, "first": tokens, "last": tokens}
            parts.append({name: column + shifts.get(name, 0) for name, column in read.items()})
            done, tokens = done + len(some), tokens + len(read["text"])
            bar.update(len(some))

    def joined(name: str) -> np.ndarray:
        return np.concatenate([part[name] for part in parts if name in part] or [np.zeros(0, int)])

    columns = {name: joined(name) for name in ("text", "start", "end", "logits", "edges", "tags", "links")}
    numbers = {text: number for number, text in enumerate(distinct)}
    return TokenScores(numbers, opinions=Spans(*map(joined, Spans._fields)), **columns)


def aspect_spans(tokens: TokenScores, threshold: float) -> Spans:
    """The aspects: runs of whole words, with a letter in them, that are more likely than `threshold` to be one."""
    spans, texts = tagged_spans(tokens.edges, tokens.tags, threshold), list(tokens.numbers)
    places = zip(tokens.text[spans.first], tokens.start[spans.first], tokens.end[spans.last], strict=True)
    return spans.where(np.array([any(map(str.isalpha, texts[text][start:end])) for text, start, end in places], bool))


def find_aspects(tokens: TokenScores, threshold: float) -> dict[str, list[tuple[int, int]]]:
    """The offsets of each text's aspects."""
    spans, found = aspect_spans(tokens, threshold), [list[tuple[int, int]]() for _ in tokens.numbers]
    for first, last in zip(spans.first, spans.last, strict=True):
        found[tokens.text[first]].append((int(tokens.start[first]), int(tokens.end[last])))
    return dict(zip(tokens.numbers, found, strict=True))


def mean_logits(tokens: TokenScores, first: np.ndarray, stop: np.ndarray) -> np.ndarray:
    """Of each run of tokens. The head is linear, so that is the verdict on their mean vector."""
    sums = np.pad(tokens.logits, ((1, 0), (0, 0))).cumsum(0, dtype=float)
    return (sums[np.maximum(first, stop)] - sums[first]) / np.maximum(1, stop - first)[:, None]


def verdicts(model: OnePass, logits: np.ndarray) -> dict[str, np.ndarray]:
    """The `prediction` for each row, and its calibrated `confidence`."""
    probabilities = softmax(logits / model.temperature, axis=1)
    return {"prediction": np.array(model.classes)[probabilities.argmax(1)], "confidence": probabilities.max(1)}


def span_logits(tokens: TokenScores, table: pd.DataFrame) -> np.ndarray:
    """For each row, the mean logits of the tokens from its `start` to its `end`."""
    start, end = (tokens.number_of(table["text"]) * FAR + table[edge].to_numpy(int) for edge in ("start", "end"))
    first = np.searchsorted(tokens.text * FAR + tokens.end, start, "right")
    return mean_logits(tokens, first, np.searchsorted(tokens.text * FAR + tokens.start, end))


def classify_aspects(model: OnePass, tokens: TokenScores, table: pd.DataFrame) -> pd.DataFrame:
    return table.assign(**verdicts(model, span_logits(tokens, table)))


def match_spans(tokens: TokenScores, table: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """A row for each span that is marked or found. `label` and `prediction` say which: "aspect" or "none"."""
    marked: dict[tuple[str, str], set[tuple[int, int]]] = {}
    for name, text, start, end in zip(*(table[c] for c in ("sentence_id", "text", "start", "end")), strict=True):
        marked.setdefault((name, text), set()).update([] if pd.isna(start) else [(start, end)])
    rows, found = [], find_aspects(tokens, threshold)
    for (name, text), spans in marked.items():
        for span in sorted({*spans, *found[text]}):
            rows.append((name, *("aspect" if span in side else "none" for side in (spans, found[text]))))
    return pd.DataFrame(rows, columns=["sentence_id", "label", "prediction"])
