"""New training sentences from the ones in a batch. Rows keep their order and labels, and offsets follow the text."""

import re
from collections import defaultdict
from itertools import accumulate, pairwise

import numpy as np
import pandas as pd

LINKS = [", but ", " but ", ", but ", ", and ", " and ", ", ", "; ", " - ", ", although ", " "]
LONGEST = 260  # characters, of a joined sentence


def _sentences(rows: list[dict]) -> list[list[dict]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row["sentence_id"]].append(row)
    return list(groups.values())


def _with_span(rows: list[dict]) -> list[dict]:
    return [row for row in rows if pd.notna(row["start"])]


def _table(rows: list[dict], like: pd.DataFrame) -> pd.DataFrame:
    for row in _with_span(rows):
        row["aspect"] = row["text"][row["start"] : row["end"]]
    return pd.DataFrame(rows, index=like.index).astype({"start": "Int64", "end": "Int64"})


def _link(first: list[dict], second: list[dict], link: str) -> None:
    head, tail = first[0]["text"], second[0]["text"]
    head = head[: max(len(head.rstrip(" .!?")), *(row["end"] for row in _with_span(first)))] + link
    text = head + re.sub(r"^[A-Z](?=[a-z])", lambda capital: capital[0].lower(), tail)
    for row in _with_span(second):
        row.update(start=row["start"] + len(head), end=row["end"] + len(head))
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
            fits = len(other[0]["text"]) + len(own["text"]) <= LONGEST and other[0]["tagged"] == own["tagged"]
            if other_label != label and fits:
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
        text, spans = sentence[0]["text"], _with_span(sentence)
        cuts = sorted({0, len(text), *(row[edge] for row in spans for edge in ("start", "end"))})
        case, bare = str.upper if random.random() < 0.15 else str.lower, random.random() < 0.6
        pieces = [re.sub(r"[^\W\d_]{4,}", lambda word: _typo(word[0], random), text[a:b]) for a, b in pairwise(cuts)]
        pieces = [case(re.sub(r"[,.;!]+(?= |$)|(?<=\w)'(?=\w)", "", piece) if bare else piece) for piece in pieces]
        moved = dict(zip(cuts, accumulate(map(len, pieces), initial=0), strict=True))
        for row in spans:
            row.update(start=moved[row["start"]], end=moved[row["end"]])
        for row in sentence:
            row["text"] = "".join(pieces)
    return _table(rows, table)
