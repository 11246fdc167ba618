"""What a report needs to know about any number of verdicts, gathered a chunk at a time in bounded memory."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import pandas as pd

from helpers.reviews.model.passages import passages
from helpers.reviews.model.queries import NOTES

ANY = "Reviews"  # the column that counts reviews with any verdict; classes are in lower case
ALL_TOPICS = ""
CONTEXT = 110  # characters on each side of a quoted aspect, at most
QUOTE_COLUMNS = ["row", "topic", "prediction", "confidence", "before", "marked", "after"]


@dataclass(frozen=True)
class Counts:
    """`counts` has a row for each (group, topic), and in each class's column the reviews with such a verdict on it.

    A review counts once in a column, however often it repeats itself. `ALL_TOPICS` stands for all topics together.
    """

    counts: pd.DataFrame
    mentions: Counter[str]  # verdicts of each class
    sizes: Counter[str]  # rows in each group
    leanings: Counter[tuple[str, str]]  # reviews in each group with more "positive" than "negative", or the reverse
    quotes: pd.DataFrame  # the most certain for each topic and class
    doubts: pd.DataFrame  # the least certain of all
    notes: pd.DataFrame  # each note's `meaning`, with how many `rows` have it and the `first` of them

    @property
    def topics(self) -> pd.DataFrame:
        """The counts over all groups, commonest topic first."""
        totals = self.counts.groupby("topic").sum().drop(ALL_TOPICS, errors="ignore")
        return totals.sort_values(ANY, ascending=False, kind="stable")


def excerpt(text: str, start: int | None, end: int | None) -> tuple[str, str, str]:
    """What stands before the aspect in its passage, the aspect, and what follows. An ellipsis marks a cut."""
    if start is None or end is None:
        return text[: 2 * CONTEXT] + "…" * (len(text) > 2 * CONTEXT), "", ""
    own = [span for span in passages(text) if span[1] > start and span[0] < end]
    before, after = text[own[0][0] : start].lstrip(), text[end : own[-1][1]].rstrip()
    if len(before) > CONTEXT:
        before = "…" + before[-CONTEXT:].split(" ", 1)[-1]
    if len(after) > CONTEXT:
        after = after[:CONTEXT].rsplit(" ", 1)[0] + "…"
    return before, text[start:end][:CONTEXT], after


def quoted(lines: pd.DataFrame) -> pd.DataFrame:
    """The lines with their excerpts in place of their texts."""
    parts = [excerpt(*span) for span in zip(lines["text"], lines["start"], lines["end"], strict=True)]
    excerpts = pd.DataFrame(parts, columns=QUOTE_COLUMNS[-3:], index=lines.index, dtype=object)
    return lines.drop(columns="text").join(excerpts)


def _merged(kept: pd.DataFrame, lines: pd.DataFrame, ascending: bool) -> pd.DataFrame:
    both = pd.concat([kept, quoted(lines)[QUOTE_COLUMNS]]).astype({"confidence": float})
    return both.sort_values(["confidence", "row"], ascending=[ascending, True]).drop_duplicates(QUOTE_COLUMNS[-3:])


def count_verdicts(
    chunks: Iterable[pd.DataFrame], classes: list[str], topics: Collection[str], quotes: int, doubts: int
) -> Counts:
    """Count the `topics`. A chunk holds all the lines of its rows. A verdict that names no aspect has no topic."""
    counts: Counter[tuple[str, str, int]] = Counter()
    mentions: Counter[str] = Counter()
    sizes: Counter[str] = Counter()
    leanings: Counter[tuple[str, str]] = Counter()
    notes: Counter[str] = Counter()
    first: dict[str, list[int]] = defaultdict(list)
    surest = least_sure = pd.DataFrame(columns=QUOTE_COLUMNS)
    for lines in chunks:
        sizes.update(lines.drop_duplicates("row")["group"])
        for note, rows in lines[lines["note"] != ""].drop_duplicates(["row", "note"]).groupby("note")["row"]:
            notes[note] += len(rows)
            first[note] = (first[note] + rows.head(8).tolist())[:8]
        judged = lines[lines["prediction"].notna()]
        judged = judged.assign(topic=judged["topic"].fillna(ALL_TOPICS))
        for edge in ("start", "end"):  # a quote marks the aspect or, if none is named, the opinion's words
            judged[edge] = judged[edge].where(judged[edge].notna(), judged[f"opinion_{edge}"])
        mentions.update(judged["prediction"])
        signs = judged["prediction"].map({"positive": 1, "negative": -1})
        signs = signs.groupby([judged["group"], judged["row"]]).sum()
        leanings.update((group, "positive" if sign > 0 else "negative") for (group, _), sign in signs.items() if sign)
        counted = judged[judged["topic"].isin([*topics, ALL_TOPICS])]
        both = pd.concat([counted, judged.assign(topic=ALL_TOPICS)])[["row", "group", "topic", "prediction"]]
        once = pd.concat([both.assign(prediction=both["prediction"].map(classes.index)), both.assign(prediction=-1)])
        counts.update(once.drop_duplicates().drop(columns="row").itertuples(index=False, name=None))

        distinct = counted.drop_duplicates(["text", "topic", "prediction"]).sort_values("confidence", kind="stable")
        best = distinct.groupby(["topic", "prediction"]).tail(2 * quotes)
        surest = _merged(surest, best, False).drop_duplicates(["row", "topic", "prediction"])
        surest = surest.groupby(["topic", "prediction"]).head(quotes)
        worst = judged.drop_duplicates(["text", "start"]).nsmallest(2 * doubts, "confidence")
        least_sure = _merged(least_sure, worst, True).head(doubts)

    keys = sorted({key[:2] for key in counts})
    index = pd.MultiIndex.from_arrays([[key[0] for key in keys], [key[1] for key in keys]], names=["group", "topic"])
    table = [[counts[(*key, column)] for column in range(-1, len(classes))] for key in keys]
    noted = pd.DataFrame(
        {"meaning": NOTES[note], "rows": rows, "first": ", ".join(map(str, first[note])) + ", …" * (rows > 8)}
        for note, rows in notes.most_common()
    )
    return Counts(
        pd.DataFrame(table, index, [ANY, *classes], dtype=int), mentions, sizes, leanings, surest, least_sure, noted
    )
