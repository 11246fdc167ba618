"""Which columns hold a respondent's answers, and which of their questions give the polarity."""

from collections.abc import Sequence
from typing import Any

from helpers.errors import LabError
from helpers.progress import notify
from helpers.reviews.files.column_names import QUESTIONS, ROLES, plain
from helpers.reviews.files.columns import named, nearly_all, quoted, text_column
from helpers.reviews.files.table import Table
from helpers.reviews.polarity import COMPLAINT, PRAISE

_YES_OR_NO = {"yes", "no", "y", "n", "true", "false"}
Names = str | Sequence[str] | None


def as_list(*given: Any) -> list[str | None]:
    return [name for each in given for name in (each if isinstance(each, list | tuple) else [each])]


def answer_columns(table: Table, text: Names, likes: Names, dislikes: Names) -> dict[str, str | None]:
    """Each column to read, with the polarity that its question gives, if any. With `text`, no others are looked for."""
    cells = {column: [row[column] for row in table.sample if plain(row[column])] for column in table.columns}
    words = {column: sum(len(cell.split()) for cell in own) / max(1, len(own)) for column, own in cells.items()}
    # A column called "likes" may count them, or say yes and no.
    wordy = [column for column, own in cells.items() if nearly_all(any(map(str.isalpha, cell)) for cell in own)]
    wordy = [each for each in wordy if each not in table.nested and not set(map(plain, cells[each])) <= _YES_OR_NO]
    chosen, liked, disliked = (
        [text_column(table, name) for name in as_list(given) if named(table, name)] for given in (text, likes, dislikes)
    )
    if both := set(liked) & set(disliked):
        raise LabError(f"{quoted(sorted(both))} cannot be both --likes and --dislikes.")
    answers: dict[str, str | None] = {}
    for polarity, given in [(PRAISE, likes), (COMPLAINT, dislikes)]:
        answers |= {
            each: polarity for each in chosen or wordy if given is None and QUESTIONS[polarity].fullmatch(plain(each))
        }
    if not (answers := answers | dict.fromkeys(liked, PRAISE) | dict.fromkeys(disliked, COMPLAINT)):
        return dict.fromkeys(chosen or [text_column(table)])
    usual = [each for each in wordy if words[each] > 1 and any(plain(each) in names for names in ROLES["text"][:2])]
    answers = dict.fromkeys(chosen or usual[:1]) | answers
    unread = [
        each for each in wordy if words[each] > 4 and each not in answers and plain(each) not in ROLES["title"][0]
    ]
    if unread and not chosen:
        notify(f"The sentences in {quoted(unread, 5)} are not read. To read them, name every column with --text.")
    return {column: answers[column] for column in table.columns if column in answers}
