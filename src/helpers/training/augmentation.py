"""New training sentences from the ones in a batch. Rows keep their order and labels, and offsets follow the text."""

import re
from collections import defaultdict
from itertools import accumulate, pairwise

import numpy as np
import pandas as pd

LINKS = [", but ", " but ", ", but ", ", and ", " and ", ", ", "; ", " - ", ", although ", " "]
LONGEST = 260  # characters, of a joined sentence
_OFFSETS = ["start", "end", "opinion_start", "opinion_end"]
_ALIKE = ["tagged", "opinions_tagged"]  # two sentences are joined only if they were labelled in the same way


def _sentences(rows: list[dict]) -> list[list[dict]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row["sentence_id"]].append(row)
    return list(groups.values())


def _offsets(rows: list[dict]) -> list[tuple[dict, str]]:
    """Each row and column that holds an offset."""
    return [(row, column) for row in rows for column in _OFFSETS if pd.notna(row.get(column))]


def _table(rows: list[dict], like: pd.DataFrame) -> pd.DataFrame:
    for row in rows:
        if pd.notna(row["start"]):
            row["aspect"] = row["text"][row["start"] : row["end"]]
    return pd.DataFrame(rows, index=like.index).astype({column: "Int64" for column in _OFFSETS if column in like})


def _link(first: list[dict], second: list[dict], link: str) -> None:
    head, tail = first[0]["text"], second[0]["text"]
    head = head[: max([len(head.rstrip(" .!?")), *(row[column] for row, column in _offsets(first))])] + link
    text = head + re.sub(r"^[A-Z](?=[a-z])", lambda capital: capital[0].lower(), tail)
    for row, column in _offsets(second):
        row[column] += len(head)
    for row in first + second:
        row.update(text=text, sentence_id=first[0]["sentence_id"], contrastive=True)


def join_sentences(table: pd.DataFrame, share: float, random: np.random.Generator) -> pd.DataFrame:
    """Make contrastive sentences: link about `share` of those with one polarity to one with another.

    Each sentence still stands in the batch once, so this costs no extra reading.
    """
    rows = table.to_dict("records")
    waiting: list[tuple[str, list[dict]]] = []
    for sentence in _sentences(rows):
        labels = {row["label"] for row in sentence if pd.notna(row["label"])}
        if len(labels) != 1 or random.random() >= share:
            continue
        (label,), own = labels, sentence[0]
        for index, (other_label, other) in enumerate(waiting):
            fits = len(other[0]["text"]) + len(own["text"]) <= LONGEST
            if other_label != label and fits and all(other[0].get(column) == own.get(column) for column in _ALIKE):
                _link(waiting.pop(index)[1], sentence, str(random.choice(LINKS)))
                break
        else:
            waiting.append((label, sentence))
    return _table(rows, table)


def _typo(word: str, random: np.random.Generator) -> str:
    """Now and then, two letters swapped, one dropped or one doubled."""
    if random.random() >= 0.08:
        return word
    at = int(random.integers(1, len(word) - 1))
    slips = [word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1]]
    return word[:at] + str(random.choice(slips)) + word[at + 2 :]


def add_typos(table: pd.DataFrame, share: float, random: np.random.Generator) -> pd.DataFrame:
    """Type `share` of the sentences carelessly: in one letter case, often without punctuation, with typos."""
    rows = table.to_dict("records")
    for sentence in _sentences(rows):
        if random.random() >= share:
            continue
        text, offsets = sentence[0]["text"], _offsets(sentence)
        cuts = sorted({0, len(text), *(row[column] for row, column in offsets)})
        case, bare = str.upper if random.random() < 0.15 else str.lower, random.random() < 0.6
        pieces = [re.sub(r"[^\W\d_]{4,}", lambda word: _typo(word[0], random), text[a:b]) for a, b in pairwise(cuts)]
        pieces = [case(re.sub(r"[,.;!]+(?= |$)|(?<=\w)'(?=\w)", "", piece) if bare else piece) for piece in pieces]
        moved = dict(zip(cuts, accumulate(map(len, pieces), initial=0), strict=True))
        for row, column in offsets:
            row[column] = moved[row[column]]
        for row in sentence:
            row["text"] = "".join(pieces)
    return _table(rows, table)
