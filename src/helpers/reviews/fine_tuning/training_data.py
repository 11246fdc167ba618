"""A user's file as training data: checked, and split into whole texts to learn from and to hold out."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from helpers.errors import LabError
from helpers.reviews.files import columns
from helpers.reviews.files.labels import leave_out, normalize_labels, read_examples, refuse_typos, with_contrast
from helpers.reviews.files.table import Reviews, Table, open_table
from helpers.reviews.text import normalized_words

HELD_OUT, MOST_HELD_OUT = 0.2, 2_000  # the share of the texts, and their greatest number
LONGEST_TEXT = 10_000  # characters; training keeps a whole text's activations in memory


@dataclass(frozen=True)
class TrainingData:
    name: str
    train: pd.DataFrame
    held_out: pd.DataFrame
    classes: list[str]
    notices: list[str]
    seed: int  # which chose the held-out texts, and is also that of the training

    @property
    def has_opinions(self) -> bool:
        return bool(self.train["opinions_tagged"].any())

    @property
    def whole_texts(self) -> bool:
        return not self.has_opinions and not self.train["tagged"].any()

    def with_named_aspects_only(self) -> "TrainingData":
        """For a model that finds no opinions. The texts of the other rows stay, and show where no aspect is."""
        parts = [self.train, self.held_out]
        if not (count := sum(part.loc[part["start"].isna(), "label"].count() for part in parts)):
            return self
        notice = (
            f"{count:,} rows with a label but no aspect teach only that their words are no aspect. To learn such "
            "opinions, add a column of their words, or continue from a model that finds them, such as multilingual."
        )
        train, held_out = (part.assign(label=part["label"].mask(part["start"].isna())) for part in parts)
        if held_out["label"].isna().all() or train["label"].isna().all():
            raise LabError(f"{self.name} has too few rows with an aspect and a label. {notice}")
        return replace(self, train=train, held_out=held_out, notices=[*self.notices, notice])


def _text_and_label(table: Table, text: str | None, label: str | None) -> tuple[str, str]:
    """In `predictions.csv`, the columns before `row` describe whole reviews, and the verdicts are the labels."""
    if not {"row", "aspect", "prediction"} <= set(table.columns[1:]):
        return columns.text_column(table, text), columns.required(table, "label", label)
    first = table.columns.index("row")
    text = columns.named(table, text) or columns.text_column(replace(table, columns=table.columns[:first]))
    return text, columns.optional(table, "label", label, table.columns[first:]) or "prediction"


def _opinion_column(table: Table, text: str, label: str, given: str | None) -> tuple[str | None, list[str]]:
    """Unasked, it is used only if half of the labelled rows have words in it. Otherwise a notice says so."""
    if (column := columns.words_column(table, "opinion", text, given, label)) is None or given:
        return column, []
    worded = [row[column].strip() not in columns.NOT_NAMED for _, row in table.rows() if row[label].strip()]
    if 2 * sum(worded) >= len(worded):
        return column, []
    notice = f"Only {sum(worded):,} labelled rows have words in {column!r}, so no opinions are learnt. "
    return None, [f"{notice}To learn them all the same, name it with --opinion."] * any(worded)


def training_examples(
    table: Table,
    text: str | None = None,
    aspect: str | None = None,
    label: str | None = None,
    opinion: str | None = None,
) -> tuple[pd.DataFrame, list[str]]:
    """The usable rows, which are `tagged` and `opinions_tagged` if the file has those, and notices of the others.

    Among aspects, an unlabelled row still shows where an aspect stands, or that its text has none.
    """
    text, label = _text_and_label(table, text, label)
    aspect = columns.words_column(table, "aspect", text, aspect, label)
    opinion, ignored = _opinion_column(table, text, label, opinion)
    examples = read_examples(table, text, aspect, opinion, label=label)
    examples[["label"]] = normalize_labels(examples[["label"]])
    refuse_typos(table, examples["label"])
    if (lengths := examples["text"].str.len()).max() > LONGEST_TEXT:
        place = table.place(lengths.idxmax())
        raise LabError(f"The text in {place} is over the limit for training, {LONGEST_TEXT:,} characters. Split it.")

    has_aspects, has_opinions = (bool((examples[column] != "").any()) for column in ("aspect", "opinion"))
    if not has_aspects and not has_opinions:
        examples = examples.assign(start=0, end=lengths)
    unlabelled, unplaced = examples["label"].isna(), examples["start"].isna()
    reasons = {
        "with no text": examples["text"].map(columns.is_missing).astype(bool),
        "with no label": unlabelled & ((examples["opinion"] != "") | (not has_aspects and not has_opinions)),
        "whose aspect is not in the text": unplaced & (examples["aspect"] != ""),
        "whose opinion is not in the text": examples["opinion_start"].isna() & (examples["opinion"] != ""),
    }
    notices = [*table.source.notices, f"{table.name}: texts in {text!r}, labels in {label!r}"]
    notices[-1] += f", opinions in {opinion!r}" * has_opinions
    notices[-1] += f", aspects in {aspect!r}." if has_aspects else ", no aspects."
    examples, left_out = leave_out(table, examples, reasons)
    notices += ignored + left_out
    if spans_only := int((examples["label"].isna() & examples["start"].notna()).sum()):
        notices.append(f"{spans_only:,} aspects have no label, and teach only where aspects stand.")

    classes = examples["label"].dropna().unique()
    if len(classes) == 0:
        raise LabError(f"No row of {table.name} has a text and a label to learn from. {' '.join(notices[-1:])}")
    if len(classes) == 1:
        raise LabError(f"In {table.name}, every row is `{classes[0]}`. Training needs at least two different labels.")
    counts = ", ".join(f"{label!r} {count:,}" for label, count in examples["label"].value_counts().items())
    notices.append(f"Labels: {counts}.")
    examples = with_contrast(examples).assign(tagged=has_aspects, opinions_tagged=has_opinions)
    return examples.reset_index(drop=True), notices


def hold_out(examples: pd.DataFrame, seed: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A fifth of the texts of each label. Texts that differ only in case and punctuation stay together."""
    text = examples["text"].map(lambda text: " ".join(normalized_words(text)) or text)
    rarity = examples["label"].map(examples["label"].value_counts())
    rarest = (
        examples.assign(key=text, rarity=rarity)
        .sort_values(["key", "rarity", "label"], kind="stable")
        .drop_duplicates("key")
    )
    share, random = min(HELD_OUT, MOST_HELD_OUT / len(rarest)), np.random.default_rng(seed)
    held: set[str] = set()
    for _, keys in rarest.groupby(rarest["label"].fillna(""))["key"]:
        held.update(random.permutation(keys.to_numpy())[: round(share * len(keys))])
    is_held = text.isin(held)
    if examples.loc[is_held, "label"].isna().all():
        raise LabError(f"{len(rarest)} texts are too few to hold any out. Give at least three for some label.")
    return examples[~is_held].reset_index(drop=True), examples[is_held].reset_index(drop=True)


def _in_order(label: str) -> tuple[float, str]:
    return float(label) if re.fullmatch(r"-?\d+(\.\d+)?", label) else 0, label


def read_training_data(file: str | Path | Reviews, seed: int = 1, **options: Any) -> TrainingData:
    """This needs no torch, so a fault in the file is reported at once. `options` say how to read it and its columns."""
    if seed < 0:
        raise LabError("--seed must be 0 or more.")
    reading = {name: options.pop(name, None) for name in ("encoding", "sheet", "header")}
    table = open_table(file, options.values(), **reading)
    examples, notices = training_examples(table, **options)
    classes = sorted(examples["label"].dropna().unique(), key=_in_order)
    return TrainingData(table.name, *hold_out(examples, seed), classes, notices, seed)
