"""The 1.6 million training tweets: parsed once into Arrow files that are mapped, not loaded, and sampled by row."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from helpers.atomic import atomic
from helpers.course.downloads import cache_folder
from helpers.course.tweets import sentiment140
from helpers.course.tweets.sentiment140 import CHUNK, CLASSES, TRAINING_FILE, as_table, clean, read_chunks, read_test
from helpers.errors import LabError
from helpers.hashing import sha256
from helpers.progress import notify, progress_bar

LAYOUT = 1  # of the cached files; raise it when their columns or `text_keys` change
LARGEST_DEV = 100_000
# A token is at least one byte, so a tweet up to this long fits an encoder's 512 tokens together with a prompt.
MAX_BYTES = 480


def text_keys(texts: Iterable[str]) -> np.ndarray:
    """Tweets that are alike once cleaned share a key, and count as the same text."""
    return pd.util.hash_array(np.array([clean(text) for text in texts], dtype=object))


def _cached(name: str, make: Callable[[], Iterator[pa.Table]]) -> Any:
    from datasets import Dataset

    path = cache_folder() / "arrow" / f"{name}.v{LAYOUT}.arrow"
    if not path.exists():
        table = pa.concat_tables(make()).combine_chunks()  # to take rows from several chunks, Arrow copies them all
        # The writer does not close a file that it opened, and Windows cannot rename an open one.
        with atomic(path) as draft, draft.open("wb") as file, pa.ipc.new_stream(file, table.schema) as writer:
            writer.write_table(table)
    try:
        return Dataset.from_file(str(path))
    except (OSError, pa.ArrowInvalid) as error:
        raise LabError(f"The cached file {path} is damaged. Delete it, and it will be made again.") from error


@dataclass(frozen=True)
class TweetRows:
    """A table whose text stays on disk. The training loop asks it for one batch at a time."""

    rows: int
    sha256: str
    corpus: pa.Table = field(compare=False, repr=False)
    numbers: np.ndarray = field(compare=False, repr=False)

    def __len__(self) -> int:
        return self.rows

    def take(self, positions: np.ndarray) -> pd.DataFrame:
        taken = self.corpus.take(numbers := self.numbers[positions]).to_pydict()
        return as_table(taken["text"], taken["label"], (numbers + 1).tolist())

    def load(self) -> pd.DataFrame:
        return self.take(np.arange(self.rows))


class TweetCorpus:
    def __init__(self, folder: Path, held_out: int) -> None:
        self.folder, self.held_out_size = folder, held_out
        self.sha256 = sha256(sentiment140.source(folder, TRAINING_FILE))
        self.dataset = _cached(f"tweets-{self.sha256[:16]}", self._parse)
        # Only a cache from an earlier release has several chunks, and is copied here.
        self.table = self.dataset.data.table.select(["text", "label"]).combine_chunks()
        self.keys = self.dataset.data.column("key").to_numpy()
        self.too_long = self.dataset.data.column("too_long").to_numpy()  # counted in notebook 07, but never drawn

    def __len__(self) -> int:
        return len(self.dataset)

    def _parse(self) -> Iterator[pa.Table]:
        notify("Parsing the tweets. This is done once.")
        for chunk in read_chunks(self.folder, TRAINING_FILE):
            chunk = chunk[chunk["label"].isin(CLASSES)]
            texts, labels = chunk["text"].tolist(), chunk["label"].tolist()
            too_long = [len(text.encode()) > MAX_BYTES for text in texts]
            yield pa.table({"text": texts, "label": labels, "key": text_keys(texts), "too_long": too_long})

    def tokenised(self, tokenizer: Any) -> Any:
        """Each tweet's `label` and its `tokens`, without special ones. Made once for each tokenizer."""
        backend = tokenizer.backend_tokenizer

        def tokenise() -> Iterator[pa.Table]:
            with progress_bar("Tokenising the tweets, once", len(self)) as bar:
                for chunk in self.dataset.select_columns(["text", "label"]).iter(CHUNK):
                    encoded = backend.encode_batch_fast(chunk["text"], add_special_tokens=False)
                    tokens = pa.array([encoding.ids for encoding in encoded], pa.list_(pa.int32()))
                    yield pa.table({"label": chunk["label"], "tokens": tokens})
                    bar.update(len(tokens))

        backend.no_padding()
        backend.no_truncation()
        vocabulary = hashlib.sha256(backend.to_str().encode()).hexdigest()
        return _cached(f"tokens-{self.sha256[:16]}-{vocabulary[:16]}", tokenise)

    def rows(self, numbers: np.ndarray) -> TweetRows:
        digest = hashlib.sha256(self.sha256.encode() + numbers.astype("<i8").tobytes()).hexdigest()
        return TweetRows(len(numbers), digest, self.table, numbers)

    def _shuffled(self, seed: int | list[int]) -> np.ndarray:
        return np.random.default_rng(seed).permutation(np.flatnonzero(~self.too_long))

    @cached_property
    def _held_out(self) -> np.ndarray:
        """The same rows for every sample, and a smaller slice is the start of a larger one."""
        return self._shuffled([0, 140])[: self.held_out_size].copy()

    @cached_property
    def _reserved(self) -> np.ndarray:
        """For each row, whether its text stands in the test file or the held-out slice."""
        tested = text_keys(read_test(self.folder)["text"])
        return np.isin(self.keys, np.concatenate([self.keys[self._held_out], tested]))

    def tests(self) -> dict[str, pd.DataFrame]:
        """`test`: the test tweets that are not neutral. `held-out`: a slice of the corpus, labelled by emoticon."""
        test = read_test(self.folder).query("label != 'neutral'").reset_index(drop=True)
        return {"test": test, "held-out": self.rows(self._held_out).load()}

    def draw(self, size: int, seed: int) -> tuple[TweetRows, TweetRows]:
        """`size` random tweets, or all with 0, as a training set and a tenth for development.

        No text of the test file or the held-out slice stands in either, and no development text in the training set.
        """
        free = self._shuffled(seed)
        free = free[~self._reserved[free]]
        dev, rest = np.split(free, [min(max(1, (size or len(free)) // 10), LARGEST_DEV)])
        train = rest[~np.isin(self.keys[rest], self.keys[dev])]
        if size > len(dev) + len(train):
            raise LabError(f"Cannot draw {size:,} tweets: about {len(dev) + len(train):,} are free. Ask for fewer.")
        return self.rows(train[: size - len(dev)].copy() if size else train), self.rows(dev.copy())
