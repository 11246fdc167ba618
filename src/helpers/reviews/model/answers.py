"""The lines with which one network answers requests: the opinions that it finds, or its verdicts on given aspects."""

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd

from helpers.reviews.cleaning import clean
from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN
from helpers.reviews.model import queries
from helpers.reviews.model.inference import TokenScores, classify_aspects, score_tokens
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.opinion_network import OpinionModel
from helpers.reviews.model.opinions import find_opinions
from helpers.reviews.model.queries import Line, Part, Request, limit_mentions
from helpers.reviews.text import choose_mentions, mentions, plurals


def unanswered(request: Request, note: str) -> list[Line]:
    return [Line(aspect or None, note=note) for aspect in request.aspects or [""]]


def _given(request: Request, aspect: str) -> list[Line]:
    if not aspect.strip():
        return [Line(note=queries.NONE_GIVEN)]
    spans = choose_mentions(request.text, aspect, request.span)
    note = queries.MOVED if request.span and spans != [request.span] else ""
    lines = [Line(aspect, *span, note=note) for span in spans]
    for plural in plurals(aspect) if request.plurals else ():
        if plural.casefold() not in map(str.casefold, request.aspects or ()):
            lines += [Line(plural, *span) for span in mentions(request.text, plural)]
    return lines or [Line(aspect, note=queries.NOT_MENTIONED)]


def _found(network: OnePass, scanned: TokenScores) -> dict[str, list[Line]]:
    """Each text's opinions."""
    texts, lines = list(scanned.numbers), defaultdict(list)
    found = find_opinions(network, scanned).to_numpy(object, na_value=None)
    for number, start, end, opinion_start, opinion_end, prediction, confidence in found.tolist():
        text = texts[number]
        aspect, words = end and text[start:end], opinion_end and text[opinion_start:opinion_end]
        lines[text].append(Line(aspect, start, end, prediction, confidence, "", words, opinion_start, opinion_end))
    return lines


def _asked(network: OnePass, request: Request) -> list[Line]:
    """A line for each mention that needs a verdict, and one with a note for each aspect that was looked for in vain."""
    if network.design.whole_texts:
        return [Line(None, 0, len(request.text))]
    lines = [line for aspect in request.aspects or () for line in _given(request, aspect)]
    return sorted(lines, key=lambda line: len(request.text) if line.start is None else line.start)


def _answer_whole(network: OnePass, requests: Sequence[Request]) -> list[list[Line]]:
    """The lines for each request. A text is read once, and not at all if it lacks the aspects that are asked for."""
    answers = [_asked(network, request) for request in requests]
    pairs = list(zip(requests, answers, strict=True))
    spans = [(request.text, line.start, line.end) for request, lines in pairs for line in lines if line.end]
    searched = [request.text for request, lines in pairs if not lines]
    scanned = score_tokens(network, [*searched, *(text for text, *_ in spans)], shown=False, finding=bool(searched))
    found = _found(network, scanned) if searched else {}
    judged = classify_aspects(network, scanned, pd.DataFrame(spans, columns=["text", *ASPECT_SPAN], dtype=object))
    verdicts = zip(judged["prediction"].tolist(), judged["confidence"].tolist(), strict=True)

    def with_verdict(line: Line) -> Line:
        prediction, confidence = next(verdicts)
        return (Line() if line.aspect is None else line)._replace(prediction=prediction, confidence=confidence)

    nothing = Line(note=queries.NO_OPINION if isinstance(network, OpinionModel) else queries.NONE_FOUND)
    for request, lines in pairs:
        lines[:] = [with_verdict(line) if line.end else line for line in lines] or found.get(request.text, [nothing])
        limit_mentions(len(lines), f"the text that begins {request.text[:40]!r}")
        if not (lines[0].end or lines[0].opinion or clean(request.text).text.strip()):
            lines[:] = unanswered(request, queries.EMPTY)
    return answers


def _placed(line: Line, part: Part) -> Line:
    edges = {edge: at + part.start for edge in ASPECT_SPAN + OPINION_SPAN if (at := getattr(line, edge)) is not None}
    return line._replace(column=part.column, **edges)


def answer_with(network: OnePass, requests: Sequence[Request]) -> list[list[Line]]:
    """The lines for each request. Where its parts are read apart, a note is kept only if it holds for them all."""
    parts = [request.parts if request.apart else [None] for request in requests]
    pieces = [
        request._replace(text=request.text[part.start : part.end]) if part else request
        for request, own in zip(requests, parts, strict=True)
        for part in own
    ]
    answered, answers = iter(_answer_whole(network, pieces)), []
    for own in parts:
        each = [(part, next(answered)) for part in own]
        judged = [_placed(line, part) for part, lines in each for line in lines if part and line.prediction]
        notes = [line for line in each[0][1] if not line.prediction and all(line in lines for _, lines in each)]
        answers.append(judged + notes if judged else notes if own[0] and notes else each[0][1])
    return answers
