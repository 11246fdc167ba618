"""What is asked about each row of a table, and the lines that answer it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from helpers.errors import LabError
from helpers.reviews.files import columns
from helpers.reviews.files.table import Table
from helpers.reviews.text import mentions, normalized_words

MAX_MENTIONS = 1_000  # in one text, each of which gets a line with a copy of the text
EMPTY = "the text is empty"
NONE_FOUND = "no aspect was found"
NO_OPINION = "no opinion was found"
OTHER_LANGUAGE = "this model does not read the language of the text"
NONE_GIVEN = "no aspect is given"
NOT_MENTIONED = "the text does not mention this aspect"
MOVED = "start and end did not select the aspect, so its nearest mention was judged"
IN_TITLE = "found in the title"
NOTES = {  # as a report explains them
    EMPTY: "The cell has no text, or only a mark such as “null” or “N/A”, so there is nothing to judge.",
    NONE_FOUND: "The review names no part or feature, as in “Would buy again”, or the model missed it.",
    NO_OPINION: "The review holds no opinion, or the model missed it.",
    OTHER_LANGUAGE: "This model does not read the language of the review. “multilingual” reads about ninety.",
    NONE_GIVEN: "The cell for the aspect is empty.",
    NOT_MENTIONED: "An aspect that was asked for is not in the text, word for word. It got no verdict.",
    MOVED: "Judged, but at the nearest mention: the start and end in the file did not select the aspect.",
}
# Google's exports hold a review twice: as translated and then "(Original)", or as written and then translated.
_TRANSLATION = re.compile(
    r"(?:^|\n)\s*\((?:Translated|Übersetzt|Trad\w+|Vertaald) \w+ Google\)\s*(.+?)(?=\([^()]{0,9}[Oo]rigin\w*\)|\Z)",
    re.DOTALL,
)


def limit_mentions(count: int, place: str) -> None:
    if count > MAX_MENTIONS:
        raise LabError(
            f"There are {count:,} mentions in {place}, and the limit for a text is {MAX_MENTIONS:,}. Split it."
        )


class Part(NamedTuple):
    """Where one cell stands in the text that was put together from a row."""

    column: str
    start: int
    end: int
    polarity: str | None = None  # that its question gives


class Request(NamedTuple):
    text: str
    aspects: Sequence[str] | None = None  # None: find them
    span: tuple[int, int] | None = None  # of the one mention that is meant
    plurals: bool = False  # whether "room" also asks for "rooms"
    parts: Sequence[Part] = ()
    apart: bool = False  # whether each part is read by itself, as a survey's answers are


class Line(NamedTuple):
    """A line of the results: a verdict with its words, or a note on why there is none."""

    aspect: str | None = None
    start: int | None = None
    end: int | None = None
    prediction: str | None = None
    confidence: float | None = None
    note: str = ""
    opinion: str | None = None
    opinion_start: int | None = None
    opinion_end: int | None = None
    language: str | None = None
    column: str | None = None
    request: bool = False


def _heading(title: str, text: str) -> str:
    """A title as a sentence to put before its text, unless it is a placeholder or merely the text's first words."""
    words = " ".join(normalized_words(title))
    opening = " ".join(normalized_words(text[: 2 * len(title)])) + " "
    is_cut = title.strip().endswith(("…", "..."))  # perhaps in the middle of a word
    if columns.is_placeholder(title) or (words and opening.startswith(words if is_cut else f"{words} ")):
        return ""
    return title.strip() + ("\n" if title.strip()[-1] in ".!?…。" else ".\n")


def _once(cell: str) -> str:
    """Only its translation, if it has one. Spaces stand for what comes before, so that offsets count in the cell."""
    match = _TRANSLATION.search(cell) if "Google)" in cell else None
    return " " * match.start(1) + match[1].rstrip() if match else cell


@dataclass(frozen=True)
class AspectQuery:
    """Where a table holds its texts, and where their aspects come from."""

    text: str
    aspect: str | None = None
    spans: tuple[str, str] | None = None
    aspects: tuple[str, ...] | None = None
    title: str | None = None
    questions: dict[str, str | None] = field(default_factory=dict)  # all the columns of text, with their polarities

    @property
    def texts(self) -> list[str]:
        return list(self.questions or [self.text])

    def request(self, row: dict[str, str]) -> Request:
        """The title and the answers as one text, with an empty line between two answers."""
        cells = {column: row[column] for column in self.texts if not columns.is_missing(row[column])}
        text = heading = _heading(row[self.title], next(iter(cells.values()), "")) if self.title else ""
        parts = [Part(self.title, 0, len(heading))] if self.title and heading else []
        for column, cell in cells.items():
            start = len(text := text + "\n\n" * (text != heading))
            text += cell if self.aspect else _once(cell)
            parts.append(Part(column, start, len(text), self.questions.get(column)))
        if self.aspect is not None:
            return Request(text, [row[self.aspect]], columns.span_of(row, self.spans), parts=parts)
        apart = len(self.texts) > 1 or any(self.questions.values())
        return Request(text, self.aspects, plurals=True, parts=parts, apart=apart)

    def check_mentions(self, table: Table) -> None:
        """Before the model is loaded. Aspects that it finds itself can be counted only later."""
        for line, row in table.rows() if self.aspect or self.aspects else ():
            request = self.request(row)
            if len(request.text) > MAX_MENTIONS and not request.span:
                limit_mentions(
                    sum(len(mentions(request.text, name)) for name in request.aspects or ()), table.place(line)
                )

    def own_columns(self, table: Table, ours: Sequence[str]) -> dict[str, str]:
        """The name that each of the user's columns has in the output. Those that `ours` replace are left out."""
        replaced = {self.aspect, *(self.spans or ())} & {"aspect", "start", "end"}
        names: dict[str, str] = {}
        for column in (column for column in table.columns if column not in replaced):
            name = column
            while name in ours or (name != column and (name in table.columns or name in names.values())):
                name += "_input"
            names[column] = name
        return names


def aspect_query(
    table: Table,
    whole_texts: bool,
    text: str | None,
    aspect: str | None,
    aspects: str | Sequence[str] | None,
    title: str | None = "",
) -> AspectQuery:
    """`aspects` may be typed as one string, with commas between them. A `title` of None is looked for."""
    aspect, title = (columns.named(table, given) or given for given in (aspect, title))
    if aspect and aspects is not None:
        raise LabError("Give the aspects either as a column (--aspect) or as a list (--aspects), not both.")
    if whole_texts and (aspect or aspects is not None):
        raise LabError("This model gives one verdict on each whole text. Drop the aspects, or choose another --model.")
    text = columns.text_column(table, text)
    if aspects is not None:
        typed = aspects.split(",") if isinstance(aspects, str) else list(aspects)
        if not all(isinstance(name, str) for name in typed):
            raise LabError(
                "--aspects is one list of words for all texts. For each text's own, use a column of a DataFrame."
            )
        distinct: dict[str, str] = {}
        for name in filter(None, map(str.strip, typed)):
            distinct.setdefault(name.casefold(), name)
        if not distinct:
            raise LabError("The list of aspects is empty. Name some, such as: --aspects screen,battery")
        return AspectQuery(text, aspects=tuple(distinct.values()), title=columns.title_column(table, text, title or ""))
    aspect = None if whole_texts else columns.words_column(table, "aspect", text, aspect)
    if aspect and title:
        raise LabError(f'The aspects in {aspect!r} are judged in the text alone. Drop --title, or add --aspect "".')
    title = columns.title_column(table, text, title or "" if aspect or whole_texts else title)
    return AspectQuery(text, aspect, columns.span_columns(table) if aspect else None, title=title)
