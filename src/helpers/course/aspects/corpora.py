"""The aspect corpora, parsed into the table shape that every model reads."""

import json
import re
from collections import Counter
from pathlib import Path

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.examples import COLUMNS, POLARITIES, as_examples, read_semeval
from helpers.reviews.text import choose_mentions, mentions, normalized_words

DOMAINS = ("laptop", "rest")
SPLITS = {"train": "train", "dev": "dev", "full": "test_full", "contrastive": "test_contra"}
SEMEVAL_FILES = {
    ("laptop", "train"): "Laptop_Train_v2.xml",
    ("laptop", "test"): "Laptops_Test_Gold.xml",
    ("rest", "train"): "Restaurants_Train_v2.xml",
    ("rest", "test"): "Restaurants_Test_Gold.xml",
}


def read_asc(path: Path) -> pd.DataFrame:
    """One of the paper's JSON files. They have no offsets: a term's n-th row in a sentence gets its n-th mention."""
    rows = []
    seen: Counter[tuple[str, str]] = Counter()
    try:
        for key, example in json.loads(path.read_bytes()).items():
            text, aspect, sentence_id = example["sentence"], example["term"], key.rpartition("_")[0]
            spans = [(start, end) for start, end in mentions(text, aspect) if text[start:end] == aspect]
            spans = spans or [match.span() for match in re.finditer(re.escape(aspect), text, re.IGNORECASE)]
            if not spans or example["polarity"] not in POLARITIES:
                raise ValueError(f"example {key} needs a term that stands in its sentence, and one of {POLARITIES}")
            start, end = spans[seen[sentence_id, aspect] % len(spans)]
            seen[sentence_id, aspect] += 1
            rows.append((text, aspect, start, end, example["polarity"], sentence_id, example["contra"]))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise LabError(f"{path} is not in the paper's format ({error!r}). Replace it with the original.") from error
    return pd.DataFrame(rows, columns=COLUMNS)


def load_arts(folder: Path, domain: str) -> pd.DataFrame:
    """ARTS. An example and its rewrites share a `sentence_id`. It does not say which of them are contrastive."""
    path, rows = folder / "arts" / f"{domain}_test_enriched.json", []
    try:
        for example in json.loads(path.read_bytes()).values():
            text, aspect, given = example["sentence"], example["term"], (example["from"], example["to"])
            # Six offsets miss their term. The nearest mention mends those whose term is still in the sentence.
            start, end = (choose_mentions(text, aspect, given) or [given])[0]
            rows.append((text, aspect, start, end, example["polarity"], example["id"]))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise LabError(f"{path} is not in the format of ARTS ({error!r}). Replace it with the original.") from error
    return as_examples(rows).assign(contrastive=False)


def load_mams(folder: Path, part: str) -> pd.DataFrame:
    return read_semeval(folder / "mams" / f"{part}.xml")


def load_semeval(folder: Path, domain: str, part: str) -> pd.DataFrame:
    return read_semeval(folder / "semeval14" / SEMEVAL_FILES[domain, part])


def load_splits(folder: Path, domain: str) -> dict[str, pd.DataFrame]:
    """The paper's training and development sets and its `full` and `contrastive` test sets, as published."""
    return {split: read_asc(folder / "asc_failure" / domain / f"{name}.json") for split, name in SPLITS.items()}


def without_test_sentences(splits: dict[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """Take out of `train` and `dev` every sentence that also stands in a test set."""
    tested = {normalized_words(text) for split in ("full", "contrastive") for text in splits[split]["text"]}
    new = {name: [normalized_words(text) not in tested for text in splits[name]["text"]] for name in ("train", "dev")}
    return splits | {split: splits[split][kept].reset_index(drop=True) for split, kept in new.items()}
