"""Where a review asks for something, as in "Please add a dark mode" or "A longer cable would help"."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from helpers.reviews.text import sentence_spans

_CUES = {
    kind: "|".join(lines).replace("~", r"(?:\w+ ){0,3}?")
    for kind, lines in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items()
}
_CUE = re.compile(rf"\b(?:(?P<leading>{_CUES['leading']})|{_CUES['trailing']})(?:\b|(?<=\W))", re.IGNORECASE)
_FAULT = re.compile(rf"\b(?:{_CUES['faults']})\b", re.IGNORECASE)
_TELLING = re.compile(rf"\b(?:{_CUES['telling']})\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;!?()\t]|\.(?!\w)|\s[-–]\s|\b(?:but|because|so that|otherwise|other than)\b|$", re.I)


class Wish(NamedTuple):
    start: int  # of the whole request
    end: int
    wanted: str


def wishes(text: str) -> Iterator[Wish]:
    """A request reaches from its cue to the end of the clause, or back to the clause's start."""
    for first, last in sentence_spans(text):
        sentence, done = text[first:last].rstrip(), 0
        telling = _TELLING.search(sentence)
        while cue := _CUE.search(sentence, done):
            if cue["leading"]:
                start, end = cue.start(), next(_CLAUSE_END.finditer(sentence, cue.end() + 1)).start()
                wanted = sentence[cue.end() : end]
            else:
                start = max(
                    [done, *(edge.end() for edge in _CLAUSE_END.finditer(sentence, done, cue.start()) if edge[0])]
                )
                end, wanted = cue.end(), sentence[start : cue.start()]
            is_told = telling and telling.end() <= cue.start()
            if any(map(str.isalpha, wanted)) and not (is_told or _FAULT.search(sentence[start:end])):
                words = sentence[start:end].lstrip()
                yield Wish(first + end - len(words), first + end, wanted.strip(" ,:.-"))
            done = end
