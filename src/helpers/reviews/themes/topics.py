"""The step from opinions to themes, for all the lines of a file."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import pandas as pd

from helpers.atomic import atomic
from helpers.hashing import digest, sha256
from helpers.reviews.masking import masked
from helpers.reviews.text import plurals
from helpers.reviews.themes.assignment import COLUMNS, assign_themes
from helpers.reviews.themes.definitions import SubTheme
from helpers.reviews.themes.request_groups import group_requests

Topics = tuple[pd.DataFrame, list[SubTheme]]  # each line's theme and reason, and the table of themes


def topics_of(
    lines: pd.DataFrame,
    texts: Callable[[], Iterable[tuple[int, str]]],
    copies: pd.Series,
    given: list[SubTheme] | None,
    aspects: Sequence[str] | None,
) -> Topics:
    """`copies` says which rows are. The `aspects` that the user listed are their themes, unless others are `given`."""
    topics = lines[[]].assign(**dict.fromkeys(COLUMNS))
    judged = lines[lines["prediction"].notna() & lines[["aspect", "opinion"]].notna().any(axis=1)]
    if given is None and aspects:
        forms = {plural: aspect for aspect in aspects for plural in plurals(aspect)}
        topics.loc[judged.index, "topic"] = judged["aspect"].map(forms | {aspect: aspect for aspect in aspects})
        topics.loc[judged.index, "sub_theme"] = ""
        return topics, [SubTheme(aspect) for aspect in aspects]
    if len(judged):
        shown = ((row, masked(text)) for row, text in texts())
        verdicts = judged["prediction"].mask(judged["request"], "request")  # a wish is no reason for a complaint
        judged = judged.assign(counted=~judged["row"].map(copies), prediction=verdicts)
        topics.loc[judged.index], given = assign_themes(judged, shown, given)
        if asking := set((asked := judged[judged["request"] & judged["counted"]])["row"]):
            topics.update(group_requests(asked, {row: masked(text) for row, text in texts() if row in asking}))
    return topics, given or []


def remembered(journal: Path, inputs: object, form: Callable[[], Topics]) -> Topics:
    """The topics of a journal's verdicts, kept beside it. So a second report needs no encoder, and no torch."""
    code = [sha256(path) for path in sorted(Path(__file__).parent.rglob("*.*")) if path.suffix != ".pyc"]
    key, file = digest([journal.name, inputs, code]), journal.with_name("themes.json")
    with suppress(OSError, ValueError):
        if (kept := json.loads(file.read_bytes()))["key"] == key:
            rows = [SubTheme(*row)._replace(examples=tuple(row[3])) for row in kept["table"]]
            return pd.DataFrame(kept["lines"], dtype=object), rows
    topics, rows = form()
    with atomic(file) as draft:
        draft.write_text(json.dumps({"key": key, "table": rows, "lines": topics.to_dict("list")}), "ascii")
    return topics, rows
