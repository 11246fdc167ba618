"""A text's opinions, put together from its candidates, its aspects and the scores of their tokens."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN
from helpers.reviews.model.inference import TokenScores, aspect_spans
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_heads import REACH
from helpers.reviews.model.opinion_network import Choices, OpinionModel
from helpers.reviews.model.spans import Span

MAY_BE_ASPECT = 0.15  # an opinion may point to words that the tagger alone would not report
HINT = 0.05  # the least chance that some words are an opinion on an aspect that is reported alone
SECOND_ASPECT = 0.5  # as in "soup and bread were stale": a further aspect needs this share of the first one's chance


class Opinion(NamedTuple):
    """The offsets of its aspect and of its own words, either of which may be missing, and its verdict."""

    start: int | None
    end: int | None
    opinion_start: int | None
    opinion_end: int | None
    prediction: str
    confidence: float


def _within_reach(words: Span, aspects: list[Span]) -> list[Span]:
    first = bisect_left(aspects, words.first - REACH, key=lambda aspect: aspect.last)
    stop = bisect_right(aspects, words.last + REACH, key=lambda aspect: aspect.first)
    return [aspect for aspect in aspects[first:stop] if aspect.last < words.first or aspect.first > words.last]


def _link(words: Span, links: np.ndarray, aspect: Span) -> float:
    """The chance that the words point into the aspect."""
    near = np.r_[words.first - REACH : words.first, words.last + 1 : words.last + 1 + REACH]
    return float(links[:-1][(near >= aspect.first) & (near <= aspect.last)].sum())


def _pointed_to(chances: dict[Span, float], unnamed: float) -> dict[Span | None, float]:
    """The opinion's aspects, or None if it names none, each with its chance."""
    if (best := max(chances.values(), default=0)) <= unnamed:
        return {None: unnamed}
    kept = [aspect for aspect, chance in chances.items() if chance >= SECOND_ASPECT * best]
    return dict.fromkeys(kept, sum(chances[aspect] for aspect in kept))


def _verdict(model: OnePass, tokens: TokenScores, span: Span) -> tuple[str, float]:
    logits = tokens.logits[span.first : span.last + 1].mean(0) / model.temperature
    return model.classes[logits.argmax()], 1 / float(np.exp(logits - logits.max()).sum())


def _confidence(choices: Choices, chance: float, lone: bool = False) -> float:
    """Platt scaling of the heads' own estimate, which is the product of theirs."""
    slope, shift = choices.lone_curve if lone and choices.lone_curve else (choices.slope, choices.shift)
    return float(expit(slope * np.log(max(chance, 1e-6)) + shift))


def find_opinions(model: OnePass, tokens: TokenScores) -> list[Opinion]:
    """In the order of the text. A clear aspect is reported alone if its opinion's words are too faint to be marked.

    In the corpora nearly every text has an opinion, so the tagger sees an aspect even in one stray word. With no words
    that point to it, that habit would be the only reason for the line.
    """
    if not isinstance(model, OpinionModel):
        spans = aspect_spans(tokens, model.threshold)
        return [Opinion(*tokens.offsets(span), None, None, *_verdict(model, tokens, span)) for span in spans]
    aspects, found, linked, hinted = aspect_spans(tokens, MAY_BE_ASPECT), [], set(), set()
    for words, links in tokens.candidates.items():
        chances = {aspect: _link(words, links, aspect) for aspect in _within_reach(words, aspects)}
        hinted |= {aspect for aspect, chance in chances.items() if words.chance * chance > HINT}
        if words.chance < model.choices.threshold:
            continue
        label, sure = _verdict(model, tokens, words)
        for aspect, link in _pointed_to(chances, float(links[-1])).items():
            linked.add(aspect)
            start, end = tokens.offsets(aspect) if aspect else (None, None)
            confidence = _confidence(model.choices, min(words.chance, 1) * sure * link)
            found.append(Opinion(start, end, *tokens.offsets(words), label, confidence))
    for aspect in sorted(hinted - linked):
        if aspect.chance > model.threshold:
            label, sure = _verdict(model, tokens, aspect)
            confidence = _confidence(model.choices, aspect.chance * sure, lone=True)
            found.append(Opinion(*tokens.offsets(aspect), None, None, label, confidence))
    found = [line for line in found if line.confidence >= model.choices.least]
    return sorted(found, key=lambda line: [at for at in (line.start, line.opinion_start) if at is not None])


def opinions_in(model: OnePass, scanned: dict[str, TokenScores], table: pd.DataFrame) -> pd.DataFrame:
    """A row for each opinion that the model finds in the table's texts."""
    texts = table.drop_duplicates("sentence_id")[["sentence_id", "text"]].itertuples(index=False)
    rows = [(name, text, *line) for name, text in texts for line in find_opinions(model, scanned[text])]
    found = pd.DataFrame(rows, columns=["sentence_id", "text", *Opinion._fields])
    return found.astype(dict.fromkeys(ASPECT_SPAN + OPINION_SPAN, "Int64"))
