"""The opinions in many texts at once, put together from their candidates, their aspects and their tokens' scores."""

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import expit

from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN
from helpers.reviews.model.inference import TokenScores, aspect_spans, mean_logits, verdicts
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_heads import REACH
from helpers.reviews.model.opinion_network import OpinionModel
from helpers.reviews.model.spans import Spans

MAY_BE_ASPECT = 0.15  # an opinion may point to words that the tagger alone would not report
HINT = 0.05  # the least chance that some words are an opinion on an aspect that is reported alone
SECOND_ASPECT = 0.5  # as in "soup and bread were stale": a further aspect needs this share of the first one's chance
NONE = -1  # the number of a missing span


def _links(tokens: TokenScores, aspects: Spans) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each pair of an opinion and an aspect in its reach: their numbers, and the chance that it points there."""
    words, steps = tokens.opinions, np.arange(REACH)
    near = np.hstack([words.first[:, None] - REACH + steps, words.last[:, None] + 1 + steps])
    before = np.searchsorted(aspects.first, near, "right") - 1
    own, step = np.nonzero(near <= np.append(aspects.last, -2 * REACH)[before])
    shape = len(words.first), len(aspects.first)
    chances = tokens.links.reshape(-1, 2 * REACH + 1)[own, step].astype(float)
    pairs = sparse.csr_array((chances, (own, before[own, step])), shape).tocoo()  # which adds up an aspect's tokens
    is_apart = (aspects.last[pairs.col] < words.first[pairs.row]) | (aspects.first[pairs.col] > words.last[pairs.row])
    return pairs.row[is_apart], pairs.col[is_apart], pairs.data[is_apart]


def _pairs(model: OpinionModel, tokens: TokenScores, aspects: Spans) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each line, the numbers of its words and of its aspect, and the chance that both are right.

    A clear aspect is reported alone if its opinion's words are too faint to be marked. In the corpora nearly every text
    has an opinion, so the tagger sees an aspect even in one stray word. So some words must still point to it.
    """
    chance, (words, aspect, link) = tokens.opinions.chance, _links(tokens, aspects)
    best, no_aspect = np.zeros(len(chance)), tokens.links.reshape(-1, 2 * REACH + 1)[:, -1]
    np.maximum.at(best, words, link)
    is_marked, is_named = chance >= model.choices.threshold, best > no_aspect
    kept, unnamed = (is_marked & is_named)[words] & (link >= SECOND_ASPECT * best[words]), is_marked & ~is_named
    lone = np.setdiff1d(aspect[chance[words] * link > HINT], aspect[kept])
    lone = lone[aspects.chance[lone] > model.threshold]
    both = chance.clip(max=1) * np.where(is_named, np.bincount(words[kept], link[kept], len(chance)), no_aspect)
    return (
        np.concatenate([words[kept], np.flatnonzero(unnamed), np.full(len(lone), NONE)]),
        np.concatenate([aspect[kept], np.full(unnamed.sum(), NONE), lone]),
        np.concatenate([both[words[kept]], both[unnamed], aspects.chance[lone]]),
    )


def _tokens_of(spans: Spans, numbers: np.ndarray) -> np.ndarray:
    """The first and the last token of each, or `NONE` twice."""
    return np.append([spans.first, spans.last], [[NONE], [NONE]], axis=1)[:, numbers]


def find_opinions(model: OnePass, tokens: TokenScores) -> pd.DataFrame:
    """A row for each, in order: the `number` of its text, the offsets that it has, and its verdict."""
    aspects = aspect_spans(tokens, MAY_BE_ASPECT if isinstance(model, OpinionModel) else model.threshold)
    if isinstance(model, OpinionModel):
        with_words, with_aspect, chance = _pairs(model, tokens, aspects)
    else:
        with_words, with_aspect = np.full(len(aspects.first), NONE), np.arange(len(aspects.first))
    words, aspect = _tokens_of(tokens.opinions, with_words), _tokens_of(aspects, with_aspect)
    first, last = np.where(with_words == NONE, aspect, words)
    found = {"number": tokens.text[first]}
    for (start, end), own in [(ASPECT_SPAN, aspect), (OPINION_SPAN, words)]:
        found[start] = pd.arrays.IntegerArray(tokens.start[own[0]], own[0] == NONE)
        found[end] = pd.arrays.IntegerArray(tokens.end[own[1]], own[1] == NONE)
    table = pd.DataFrame(found | verdicts(model, mean_logits(tokens, first, last + 1)))
    if not isinstance(model, OpinionModel):
        return table
    # Platt scaling of the heads' own estimate, which is the product of theirs.
    curve = model.choices.slope, model.choices.shift
    slope, shift = np.where(with_words[:, None] == NONE, model.choices.lone_curve or curve, curve).T
    table["confidence"] = expit(slope * np.log(np.maximum(chance * table["confidence"], 1e-6)) + shift)
    order = np.lexsort(np.where(with_aspect == NONE, [aspect[0], words[0]], [words[0], aspect[0]]))
    return table.iloc[order].loc[lambda lines: lines["confidence"] >= model.choices.least]


def opinions_in(model: OnePass, tokens: TokenScores, table: pd.DataFrame) -> pd.DataFrame:
    """A row for each opinion that the model finds in the table's texts."""
    texts = table.drop_duplicates("sentence_id")[["sentence_id", "text"]]
    return (
        texts.assign(number=tokens.number_of(texts["text"])).merge(find_opinions(model, tokens)).drop(columns="number")
    )
