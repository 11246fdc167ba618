"""Unlabelled reviews, for post-training and word vectors."""

import json
import lzma
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import requests

from helpers.atomic import atomic
from helpers.course.downloads import TIMEOUT, Unavailable, cache_folder, data_folder
from helpers.course.leakage import quotes_any
from helpers.progress import progress_bar
from helpers.reviews.files.columns import text_column
from helpers.reviews.files.table import open_table

COUNT = 12_000  # reviews to stream for each domain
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
    dataset = STREAMS[domain][0]
    streamed = supplied.with_name(f"{domain}-from-{dataset.replace('/', '-')}.jsonl.xz")
    if not streamed.is_file():
        try:
            texts = _stream(*STREAMS[domain])
        except Exception as error:  # datasets lets through the errors of whichever HTTP client it uses
            raise Unavailable(f"Could not stream {dataset} ({type(error).__name__}). {cure}") from error
        with atomic(streamed) as draft, lzma.open(draft, "wt", encoding="utf-8", preset=1) as file:
            file.writelines(json.dumps({"text": text}) + "\n" for text in texts)
    return streamed


def _stream(dataset: str, column: str, keywords: str) -> list[str]:
    import datasets

    # datasets retries a dead connection for minutes, so ask once ourselves first.
    requests.head(f"{datasets.config.HF_ENDPOINT}/api/datasets/{dataset}", timeout=TIMEOUT).raise_for_status()
    on_topic = re.compile(keywords, re.IGNORECASE)
    texts: list[str] = []
    with progress_bar(f"Streaming {dataset}", COUNT) as bar:
        for row in datasets.load_dataset(dataset, split="train", streaming=True):
            if on_topic.search(row[column]):
                texts.append(row[column].replace("\\n", "\n"))  # Yelp spells its line breaks out
                bar.update()
                if len(texts) == COUNT:
                    break
    return texts
