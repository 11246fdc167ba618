"""A model's lines, corrected by what the model cannot know: the question that was asked, and what is a mere request."""

import re
from bisect import bisect

from helpers.reviews.model.non_answers import says_nothing_until
from helpers.reviews.model.queries import NO_OPINION, Line, Part, Request
from helpers.reviews.model.storage import SavedModel
from helpers.reviews.model.wishes import wishes
from helpers.reviews.polarity import COMPLAINT, PRAISE, polarity_of
from helpers.reviews.text import sentence_spans

UNWEIGHED = 0.5  # the confidence of a line that the model did not find
_EXCEPTION = re.compile(r"\W*(but|just|only|except|maybe|perhaps|apart from|other than|nur|sauf|juste|solo)\b", re.I)
_NO_FAULT = re.compile("complain|fault|probl|issue|klag|beschw|souci|quej", re.IGNORECASE)  # "No complaints" is praise
_ITEM = re.compile(r"\W*(?:(?:the|der|die|das|les?|la|el|los|las) )?(\w(?:[^,;]*[^\s,;.!?])?)", re.IGNORECASE)


def _place(line: Line) -> int:
    return line.start or 0 if line.opinion_start is None else line.opinion_start


def _within(line: Line, start: int, end: int) -> bool:
    return start <= _place(line) < end


def _with_requests(text: str, part: Part, lines: list[Line], label: str) -> list[Line]:
    """The lines inside a wish become requests, and a wish in which the model found nothing gets a line."""
    spans = [(part.start + wish.start, part.start + wish.end) for wish in wishes(text[part.start : part.end])]
    edges, between = [edge for span in spans for edge in span], [list[Line]() for _ in range(2 * len(spans) + 1)]
    for line in lines:
        between[bisect(edges, _place(line))].append(line)
    others = [line for own in between[::2] for line in own]
    return others + [
        line._replace(prediction=label, request=True)
        for (first, last), own in zip(spans, between[1::2], strict=True)
        for line in own or [Line(None, None, None, None, UNWEIGHED, "", text[first:last], first, last)]
    ]


def _unmarked(text: str, start: int, end: int, lines: list[Line]) -> list[Line]:
    """Bare subjects, as in "Parking, the wifi". A longer sentence counts whole, if the answer has no other opinion."""
    added, marked = [], [at for line in lines for at in (line.start, line.opinion_start) if at is not None]
    for first, last in sentence_spans(text[start:end]):
        items = list(_ITEM.finditer(text, start + first, start + last))
        if all(len(item[1].split()) <= 3 and len(item[1]) <= 40 for item in items):
            bare = [item for item in items if not any(item.start() <= at < item.end() for at in marked)]
            added += [Line(item[1], *item.span(1)) for item in bare]
        elif not lines and not added:
            left, right = items[0].start(1), items[-1].end()
            added.append(Line(opinion=text[left:right], opinion_start=left, opinion_end=right))
    return [line._replace(confidence=UNWEIGHED) for line in added]


def _answer(text: str, part: Part, lines: list[Line], labels: dict[str | None, str], finding: bool) -> list[Line]:
    """The verdicts in one cell. After "Nothing," the question no longer decides, unless an exception follows."""
    start, label = part.start, labels.get(part.polarity) if part.polarity else None
    if nothing := says_nothing_until(text[start : part.end], part.polarity == COMPLAINT):
        kept = labels.get(PRAISE) if not label and _NO_FAULT.search(text, start, start + nothing) else None
        start += nothing
        is_all = not any(map(str.isalpha, text[start : part.end]))
        unplaced = [line for line in lines if line.start is None and line.opinion_start is None and not is_all]
        lines = [
            line for line in lines if line.prediction == kept or line in unplaced or _within(line, start, part.end)
        ]
        if exception := _EXCEPTION.match(text, start, part.end):
            start = exception.end()
        label = label if exception else None
    if finding and COMPLAINT in labels:
        lines = _with_requests(text, part, lines, labels[COMPLAINT])
    if label:
        lines = lines + _unmarked(text, start, part.end, lines) * finding
        lines = [line if line.request else line._replace(prediction=label) for line in lines]
    return lines


def in_context(request: Request, lines: list[Line], model: SavedModel) -> list[Line]:
    """A row's lines, each with its `column`. If the user gave the aspects, no line is added."""
    if not any(line.prediction or line.note == NO_OPINION for line in lines):
        return lines
    # Of the labels of one polarity the shortest is kept, as "negative" before "very negative".
    labels = {polarity_of(label): label for label in sorted(model.classes, key=len, reverse=True)}
    settled = [line for line in lines if not line.prediction and line.note != NO_OPINION]
    for part in request.parts:
        own = [line for line in lines if line.prediction and line.column in (None, part.column)]
        own = [line for line in own if line.column or _within(line, part.start, part.end)]
        own = _answer(request.text, part, own, labels, bool(model.opinions) and request.aspects is None)
        settled += [line._replace(column=part.column, language=lines[0].language) for line in own]
    last = len(request.text)
    settled.sort(key=lambda line: [at for at in (line.start, line.opinion_start) if at is not None] or [last])
    return settled or [Line(note=NO_OPINION, language=lines[0].language)]
