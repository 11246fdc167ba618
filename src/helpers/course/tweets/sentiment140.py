"""Sentiment140's files, parsed into the table shape that every model reads."""

import re
import string
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from helpers.errors import LabError

CLASSES = ("negative", "positive")
ARCHIVE = "trainingandtestdata.zip"
TRAINING_FILE, TEST_FILE = "training.1600000.processed.noemoticon.csv", "testdata.manual.2009.06.14.csv"
CHUNK = 20_000  # tweets in memory at a time
_LABELS = {"0": "negative", "2": "neutral", "4": "positive"}
_NOISE = re.compile(rf"@\w+|https?://\S+|\bwww\.\S+|[{re.escape(string.punctuation)}]")


def clean(text: str) -> str:
    """The paper's cleaning: lower-case, then delete @mentions, URLs and punctuation."""
    return " ".join(_NOISE.sub("", text.lower()).split())


def as_table(texts: list[str], labels: list[str], rows: list[int]) -> pd.DataFrame:
    """A tweet has no aspect, and its `sentence_id` is its row in the file, counted from 1."""
    columns = {"text": texts, "aspect": "", "start": 0, "end": 0, "label": labels}
    return pd.DataFrame(columns | {"sentence_id": list(map(str, rows)), "contrastive": False})


def source(folder: Path, name: str) -> Path:
    """The archive or, where there is none, the unpacked file."""
    archive = folder / "sentiment140" / ARCHIVE
    return archive if archive.is_file() else archive.with_name(name)


def read_chunks(folder: Path, name: str) -> Iterator[pd.DataFrame]:
    """`text` and `label`, a chunk at a time. The bytes are read as Latin-1, as in the paper: see notebook 07."""
    path = source(folder, name)
    try:
        with (zipfile.Path(path, name) if path.name == ARCHIVE else path).open("rb") as file:
            for chunk in pd.read_csv(
                file, header=None, encoding="latin-1", dtype=str, na_filter=False, chunksize=CHUNK
            ):
                if chunk.shape[1] != 6 or not chunk[0].isin(_LABELS).all():
                    raise ValueError("it needs six columns, with 0, 2 or 4 in the first")
                yield pd.DataFrame({"text": chunk[5], "label": chunk[0].map(_LABELS)})
    except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise LabError(f"Cannot read {name} from {path} ({error}). Replace it with the original.") from error


def read_test(folder: Path) -> pd.DataFrame:
    """The test file, whole. Its authors labelled it themselves, and some of its tweets are neutral."""
    tweets = pd.concat(read_chunks(folder, TEST_FILE))
    return as_table(tweets["text"].tolist(), tweets["label"].tolist(), list(range(1, len(tweets) + 1)))
