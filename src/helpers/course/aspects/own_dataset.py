"""The aspect paper's four sets, made from MAMS or from a reader's labelled file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from helpers.course.aspects.corpora import load_mams
from helpers.errors import LabError
from helpers.reviews.examples import COLUMNS, POLARITIES, is_contrastive, labelled
from helpers.reviews.files.table import open_table
from helpers.reviews.fine_tuning.training_data import training_examples
from helpers.reviews.text import normalized_words

TEST, DEVELOPMENT = 0.2, 0.1  # shares of the texts
LEAST_CONTRASTIVE = 10  # in the file, so that each set gets one
ENOUGH_CONTRASTIVE = 50  # in the test set; the paper's have 78 and 80
LONGEST_TEXT = 1_500  # characters, which fit BERT's 512 tokens beside the aspect


@dataclass(frozen=True)
class OwnDataset:
    splits: dict[str, pd.DataFrame]  # `train`, `dev`, `full` and `contrastive`
    notices: list[str]


def _with_contrastive_set(train: pd.DataFrame, dev: pd.DataFrame, test: pd.DataFrame) -> dict[str, pd.DataFrame]:
    sets = {"train": train, "dev": dev, "full": test, "contrastive": test[test["contrastive"]]}
    return {name: table[COLUMNS].reset_index(drop=True) for name, table in sets.items()}


def from_mams(folder: Path) -> OwnDataset:
    """With its published split."""
    splits = _with_contrastive_set(*(labelled(load_mams(folder, part)) for part in ("train", "val", "test")))
    note = "MAMS was built from contrastive sentences, so its two test sets are the same, and manual weights are equal."
    return OwnDataset(splits, [note])


def _read(path: Path) -> tuple[pd.DataFrame, list[str]]:
    """The rows that have an aspect and a polarity."""
    try:
        examples, notices = training_examples(open_table(path), None, None, None)
    except LabError as error:
        cure = " A notebook has no such option: save the file with the columns text, aspect and label."
        raise LabError(f"{error}{cure * (' --' in error.args[0])}") from error
    if not examples["tagged"].any():
        raise LabError(f"{path.name} has no aspects. This experiment needs a column `aspect`, and a row for each one.")
    if others := sorted(set(examples["label"].dropna()) - {*POLARITIES, "conflict"}):
        raise LabError(f"{path.name} has the label {others[0]!r}. This experiment needs {', '.join(POLARITIES)}.")
    usable = examples["start"].notna() & examples["label"].isin(POLARITIES)
    if left_out := int((~usable).sum()):
        notices.append(f"As in the paper, rows with no aspect, no label or `conflict` are left out: {left_out:,}.")
    examples = examples[usable].astype({"start": int, "end": int})
    if (long := examples["text"].str.len() > LONGEST_TEXT).any():
        raise LabError(
            f"{path.name} has texts of over {LONGEST_TEXT:,} characters, more than the paper's models read. Split "
            f"them into sentences. The first begins {examples['text'][long].iloc[0][:40]!r}."
        )
    return examples.assign(contrastive=examples["contrastive"] & is_contrastive(examples)), notices


def from_file(path: Path) -> OwnDataset:
    """Split by whole texts, with contrastive ones in proportion. The order of the rows does not move any text."""
    examples, notices = _read(path)
    wording = examples["text"].map(lambda text: " ".join(normalized_words(text)) or text)
    contrastive = examples["contrastive"].groupby(wording).any()
    if contrastive.sum() < LEAST_CONTRASTIVE:
        raise LabError(
            f"Only {contrastive.sum()} of the {len(contrastive):,} texts in {path.name} are contrastive, which means "
            f"that they hold aspects of different polarity. The experiment needs at least {LEAST_CONTRASTIVE}, and "
            f"about {ENOUGH_CONTRASTIVE / TEST:.0f} for useful intervals."
        )
    random = np.random.default_rng(1)
    parts: dict[str, str] = {}
    for _, texts in contrastive.groupby(contrastive):
        shares = (random.permutation(len(texts)) + 0.5) / len(texts)
        names = np.select([shares < TEST, shares < TEST + DEVELOPMENT], ["test", "dev"], "train")
        parts |= dict(zip(texts.index, names, strict=True))
    part = wording.map(parts)
    splits = _with_contrastive_set(*(examples[part == name] for name in ("train", "dev", "test")))
    if (tested := splits["contrastive"]["sentence_id"].nunique()) < ENOUGH_CONTRASTIVE:
        notices.append(
            f"Too few contrastive texts: the test set has {tested}, so only a very large gain could show. A file with "
            f"{ENOUGH_CONTRASTIVE / TEST:.0f} or more gives useful intervals."
        )
    return OwnDataset(splits, notices)
