"""Which of a table's columns holds what."""

import re
from collections.abc import Callable, Iterable, Sequence

from helpers.errors import LabError
from helpers.progress import notify
from helpers.reviews.files.column_names import ROLES, plain
from helpers.reviews.files.source import filled
from helpers.reviews.files.table import Table
from helpers.reviews.text import mentions

NOT_NAMED = ("", "NULL")  # the second is how research corpora write a missing aspect or opinion
NO_ANSWER = "99"  # as survey programs write it
_MISSING = ("", "null", "(null)", "\\n", "none", "nan", "na", "n/a", "#n/a", "<na>", "no negative", "no positive")
_WHOLE = re.compile(r"\s*\d{1,6}([.,]0+)?\s*")


def quoted(names: Sequence[str], most: int = 20) -> str:
    shown = [repr(name[:40]) for name in names[:most]]
    return ", ".join(shown) + f" and {len(names) - most} more" * (len(names) > most)


def named(table: Table, given: object) -> str | None:
    """The column that the user means, in any letter case. An empty name means none."""
    if isinstance(given, list | tuple):
        if len(given) != 1:
            raise LabError(f"Name one column, and not the list {given!r}.")
        given = given[0]
    if given is None or (name := str(given)) == "":  # a DataFrame's columns may be numbered
        return None
    matches = [name] if name in table.columns else [each for each in table.columns if plain(each) == plain(name)]
    if len(matches) != 1:
        raise LabError(f"{table.name} has no column {name!r}. Its columns are: {quoted(table.columns)}.")
    return matches[0]


def nearly_all(fitting: Iterable[object]) -> bool:
    """Nine in ten, or in a small sample all but one."""
    fits = list(map(bool, fitting))
    return fits.count(False) <= max(1, len(fits) / 10) and fits.count(True) > fits.count(False)


def holds(table: Table, column: str, fits: Callable[[str], object]) -> bool:
    """Whether nearly all its values fit. Any number of cells may say "n/a", but not each in other words."""
    cells = [row[column].strip() for row in table.sample if row[column].strip() not in ("", NO_ANSWER)]
    words = {cell for cell in cells if not any(map(str.isdigit, cell)) and not fits(cell)}
    values = [cell for cell in cells if cell not in words]
    return len(values) > len(words) and nearly_all(map(fits, values))


def _one_of(table: Table, role: str, candidates: list[str]) -> str | None:
    twins = [column for name in candidates for column in table.columns if column == f"{name}_2"]
    if len(candidates + twins) > 1:
        raise LabError(f"The {role} in {table.name} could be in {quoted(candidates + twins)}. Choose with --{role}.")
    return candidates[0] if candidates else None


def optional(table: Table, role: str, given: str | None = None, among: Sequence[str] | None = None) -> str | None:
    """The column that the user named, else one with a usual name for the role. An empty name means none."""
    if given is not None:
        return named(table, given)
    for names in ROLES[role]:
        if found := [column for column in (table.columns if among is None else among) if plain(column) in names]:
            return _one_of(table, role, found)
    return None


def required(table: Table, role: str, given: str | None = None, cure: str = "") -> str:
    if column := optional(table, role, given):
        return column
    raise LabError(
        f"Found no {role} column in {table.name}, among {quoted(table.columns)}. Name it with --{role}{cure}."
    )


def _likeliest_text(table: Table) -> str:
    """By its name, else as the only column of sentences. A vague name, or a column of a few words, leaves a doubt."""
    cells = {column: filled([row[column] for row in table.sample]) for column in table.columns}
    wordy = [column for column, values in cells.items() if not values or any(map(str.isalpha, "".join(values)))]
    length = {column: len("".join(cells[column])) / max(1, len(cells[column])) for column in cells}
    prose = [column for column in wordy if sum(len(cell.split()) - 4 for cell in cells[column]) > 0]
    prose = [column for column in prose if column not in table.nested] or prose
    if column := optional(table, "text", among=wordy or None):
        rivals = [other for other in prose if other not in table.nested and length[other] > 2 * length[column]]
        if plain(column) not in ROLES["text"][-1] and (column in prose or not rivals):
            return column
        prose = list(dict.fromkeys([column, *prose]))
    return _one_of(table, "text", prose or wordy * (len(table.columns) == 1)) or required(table, "text", "")


def text_column(table: Table, given: str | None = None) -> str:
    if (column := named(table, given) or _likeliest_text(table)) in table.nested:
        place = table.place(table.nested[column])
        raise LabError(f"In {place}, {column!r} holds a JSON object or list and not a text. Mend it, or choose --text.")
    return column


def is_missing(cell: str) -> bool:
    """Whether it is blank, or says what databases, spreadsheets, pandas and booking sites write for a missing value."""
    return cell.strip().lower() in _MISSING


def is_placeholder(title: str) -> bool:
    """Some shops put "Five Stars" where the customer gave no title."""
    return is_missing(title) or bool(re.fullmatch(r"untitled|(one|two|three|four|five) stars?", title.strip().lower()))


def title_column(table: Table, text: str, given: str | None) -> str | None:
    """A column called `title` may name a product or a person's job, which repeat more than reviews' titles do."""
    if given is not None:
        return None if named(table, given) == text else named(table, given)
    for column in (column for names in ROLES["title"] for column in table.columns if plain(column) in names):
        rows = [row for row in table.sample if not is_placeholder(row[column])]
        titles, texts = (set(filled([row[each] for row in rows])) for each in (column, text))
        if column != text and column not in table.nested and 2 * len(titles) > len(texts):
            return column
    return None


def words_column(table: Table, role: str, text: str, given: str | None = None, label: str | None = None) -> str | None:
    """The column of aspects or of opinions. Under a vague name, such as `target`, its words must stand in the texts."""
    column = optional(table, role, given, [other for other in table.columns if other not in (text, label)])
    if column is None or given is not None or plain(column) in ROLES[role][0]:
        return column
    rows = [row for row in table.sample if row[column].strip() not in NOT_NAMED]
    found = [any(map(str.isalpha, row[column])) and bool(mentions(row[text], row[column])) for row in rows]
    if any(found) and not nearly_all(found):
        notify(f"Too few words of {column!r} stand in their texts. To read them as {role}s all the same, add --{role}.")
    return column if nearly_all(found) else None


def span_columns(table: Table, prefix: str = "") -> tuple[str, str] | None:
    """`start` and `end`, if they hold whole numbers and nothing else."""
    start, end = optional(table, f"{prefix}start"), optional(table, f"{prefix}end")
    if start is None or end is None:
        return None
    cells = (row[column] for _, row in table.rows() for column in (start, end))
    return (start, end) if all(_WHOLE.fullmatch(cell) for cell in cells if cell.strip()) else None


def span_of(row: dict[str, str], columns: tuple[str, str] | None) -> tuple[int, int] | None:
    if columns is None or not all(row[column].strip() for column in columns):
        return None
    start, end = (int(re.split("[.,]", row[column])[0]) for column in columns)
    return start, end
