"""Unlabelled reviews, for post-training and word vectors."""

import json
import lzma
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import requests

from helpers.atomic import atomic
from helpers.course.downloads import TIMEOUT, Unavailable, cache_folder, data_folder
from helpers.course.leakage import quotes_any
from helpers.progress import notify, progress_bar
from helpers.reviews.files.columns import text_column
from helpers.reviews.files.table import open_table

COUNT = 12_000  # reviews to stream for each domain
MAX_STREAMED = 200_000_000  # characters of text that are searched for them; few Amazon reviews are about laptops
# The Hugging Face data set, its text column, and what a review must mention.
STREAMS = {
    "laptop": ("fancyzhx/amazon_polarity", "content", r"\b(laptop|netbook|macbook|chromebook|ultrabook)s?\b"),
    "rest": ("Yelp/yelp_review_full", "text", r"\b(restaurant|food|menu|waiter|waitress|dinner|lunch)\b"),
}


@dataclass(frozen=True)
class Reviews:
    texts: list[str]
    origin: str
    removed: int = 0

    def without(self, test_sentences: Iterable[str]) -> "Reviews":
        """Leave out every review that quotes a test sentence, ignoring case and punctuation."""
        quoting = quotes_any(self.texts, test_sentences)
        kept = [text for text, quotes in zip(self.texts, quoting, strict=True) if not quotes]
        return Reviews(kept, self.origin, self.removed + sum(quoting))


def read_reviews(path: Path) -> Reviews:
    """The texts of any file that `analyze` reads."""
    table = open_table(path)
    column = text_column(table)
    return Reviews([text for _, row in table.rows() if (text := row[column].strip())], path.name)


def locate_reviews(domain: str) -> Path:
    """The domain's review file: in `SENTIMENT_LAB_DATA` if that is set, else streamed once into the cache."""
    own = data_folder()
    supplied = (own or cache_folder()) / "reviews" / f"{domain}.jsonl.xz"
    if supplied.is_file():
        return supplied
    cure = f'Save reviews as {supplied}, one {{"text": "..."}} a line, or name a file with -p reviews FILE.'
    if own:
        raise Unavailable(f"SENTIMENT_LAB_DATA lacks reviews/{supplied.name}. {cure}")
    dataset, column, keywords = STREAMS[domain]
    whole, cut = (
        supplied.with_name(f"{domain}-from-{dataset.replace('/', '-')}{end}.jsonl.xz") for end in ("", "-cut")
    )
    if not whole.is_file() and not cut.is_file():
        texts: list[str] = []
        target = cut
        try:
            texts.extend(_stream(dataset, column, keywords))
            target = whole
        except Exception as error:  # datasets lets through the errors of whichever HTTP client it uses
            if not texts:
                raise Unavailable(f"Could not stream {dataset} ({type(error).__name__}). {cure}") from error
        finally:
            if texts:
                with atomic(target) as draft, lzma.open(draft, "wt", encoding="utf-8", preset=1) as file:
                    file.writelines(json.dumps({"text": text}) + "\n" for text in texts)
    if not whole.is_file():
        notify(f"The download of {dataset} was cut short, so fewer reviews are used. To try again, delete {cut}.")
    return whole if whole.is_file() else cut


def _stream(dataset: str, column: str, keywords: str) -> Iterator[str]:
    import datasets

    # datasets retries a dead connection for minutes, so ask once ourselves first.
    requests.head(f"{datasets.config.HF_ENDPOINT}/api/datasets/{dataset}", timeout=TIMEOUT).raise_for_status()
    notify(f"Streaming up to {MAX_STREAMED // 10**6} MB of {dataset}, once, to find up to {COUNT:,} reviews.")
    on_topic, found, size = re.compile(keywords, re.IGNORECASE), 0, 0
    with progress_bar(f"Streaming {dataset}", COUNT) as bar:
        for row in datasets.load_dataset(dataset, split="train", streaming=True):
            if found == COUNT or (size := size + len(row[column])) > MAX_STREAMED:
                break
            if on_topic.search(row[column]):
                found += 1
                bar.update()
                yield row[column].replace("\\n", "\n")  # Yelp spells its line breaks out
    if not found:
        raise LookupError(keywords)
