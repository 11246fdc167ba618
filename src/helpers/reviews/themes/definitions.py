"""Themes as users write them, and as every run writes them back: a list of names, or a table."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

import pandas as pd

from helpers.errors import LabError
from helpers.progress import notify
from helpers.reviews.files import columns
from helpers.reviews.files.column_names import ROLES, plain
from helpers.reviews.files.source import ENCODING_CURE
from helpers.reviews.files.table import open_table

GENERAL, OTHER = "general", "other"
NO_REASON = "praise or blame that gives no reason"
MOST_THEMES, MOST_PHRASES, LONGEST_NAME = 100, 20_000, 100
_ENDINGS = "csv|tsv|txt|xlsx|xlsm|xls|ods|json|jsonl|parquet|gz|xz|ya?ml|toml"
_FILE = re.compile(rf"\.({_ENDINGS})$|(^|[/\\])themes$|^[~.]*/|\\", re.IGNORECASE)
_EXAMPLES = re.compile("example|phrase|keyword|synonym")
_YES, _NO = ("yes", "y", "true", "1", "x"), ("", "no", "n", "false", "0")

ThemesGiven: TypeAlias = str | Path | Sequence[str] | pd.DataFrame | None


class SubTheme(NamedTuple):
    """A row of the table. Rows with one `theme` are its sub-themes, so giving two themes one name merges them."""

    theme: str
    sub_theme: str = ""  # a row that has one is matched by its examples alone, so its names can be changed freely
    description: str = ""
    examples: tuple[str, ...] = ()
    general: bool = False  # it takes general praise and blame, and its examples are words for the whole product
    built_in: str = ""  # the kind of problem whose opinions it takes, whatever the row is called


def as_table(rows: Sequence[SubTheme]) -> pd.DataFrame:
    """With bars between the examples, because Excel splits a line at semicolons in much of the world."""
    cells = [(*row[:3], " | ".join(row.examples), "yes" * row.general, row.built_in) for row in rows]
    return pd.DataFrame(cells, columns=SubTheme._fields, dtype=object)


def _unescaped(cell: str) -> str:
    """Without the apostrophes that keep a spreadsheet from running it."""
    return re.sub(r"'(?=\s*[-+=@])", "", cell).strip()


def _phrases(cell: str) -> list[str]:
    phrases = re.split(r"[;|\r\n]" if re.search(r"[;|\r\n:]", cell) else ",", cell)
    return list(filter(None, map(str.strip, phrases)))


def _from_table(given: str | Path | pd.DataFrame) -> list[SubTheme]:
    table = open_table(given, [*ROLES["theme"][0], *ROLES["theme"][1]], name="the table of themes")
    for notice in table.source.notices:
        notify(notice.replace(ENCODING_CURE, "save it as UTF-8"))  # the option is for the file of reviews
    name = table.columns[0] if len(table.columns) == 1 else columns.optional(table, "theme")
    if name is None:
        raise LabError(f"{table.name} needs a column named theme, and may have description and examples.")
    known = [name, *(columns.optional(table, role) for role in ("sub_theme", "description", "general"))]
    known.append(next((column for column in table.columns if plain(column) == plain("built_in")), None))
    with_examples, rows = [column for column in table.columns if _EXAMPLES.match(plain(column))], []
    if unread := [column for column in table.columns if column not in known + with_examples]:
        notify(f"In {table.name}, {columns.quoted(unread)} is not read. A theme may have a description and examples.")
    for line, row in table.rows():
        theme, sub_theme, description, general, kind = (_unescaped(row[column]) if column else "" for column in known)
        if not theme:
            raise LabError(f"The theme in {table.place(line)} has no name. Name it, or delete the row.")
        if plain(general) not in _YES + _NO:
            raise LabError(f"In {table.place(line)}, general is {general[:40]!r}. Write yes, or leave it empty.")
        examples = tuple(phrase for column in with_examples for phrase in _phrases(_unescaped(row[column])))
        rows.append(SubTheme(theme, sub_theme, description, examples, plain(general) in _YES, kind.lower()))
    return rows


def themes_file(given: ThemesGiven) -> Path | None:
    """A string names a file if it is spelt like one or lies in a folder, so that a slip is not taken for a theme."""
    in_folder = isinstance(given, str) and os.path.isdir(os.path.dirname(given))  # noqa: PTH112, PTH120
    is_file = isinstance(given, Path) or in_folder or (isinstance(given, str) and _FILE.search(given))
    return Path(str(given)).expanduser().resolve() if is_file else None


def read_themes(given: ThemesGiven) -> list[SubTheme] | None:
    """From a table, its file, a list of names, or one string with commas between them."""
    if given is None:
        return None
    if isinstance(given, pd.DataFrame):
        rows = _from_table(given)
    elif file := themes_file(given):
        rows = _from_table(file)
    else:
        names = str(given).split(",") if isinstance(given, str | Path) else map(str, given)
        rows = [SubTheme(name) for name in filter(None, map(str.strip, names))]
    spellings = {OTHER: OTHER}
    rows = [
        row._replace(
            theme=spellings.setdefault(row.theme.casefold(), row.theme),
            general=row.general or (row.theme.casefold() == GENERAL and not row.sub_theme),
        )
        for row in rows
    ]
    if len(spellings) == 1:
        raise LabError("The list of themes is empty. Name some, such as: --themes fit,fabric,price")
    if len(spellings) > MOST_THEMES + 1 or sum(1 + len(row.examples) for row in rows) > MOST_PHRASES:
        raise LabError(
            f"The limit is {MOST_THEMES} themes, with {MOST_PHRASES:,} rows and examples in all. Give fewer."
        )
    if len(longest := max(spellings.values(), key=len)) > LONGEST_NAME:
        raise LabError(
            f"The theme {longest[:40]!r}… has a name of over {LONGEST_NAME} letters. Make that its description."
        )
    return list(dict.fromkeys(rows))
