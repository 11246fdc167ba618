"""Unlabelled reviews, for post-training and word vectors."""

import json
import lzma
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import requests

from helpers.data.corpora import TIMEOUT, Unavailable, cache_folder, own_folder
from helpers.data.decoding import encoding_of, kind_of, open_file
from helpers.data.text import quotes_any
from helpers.errors import LabError
from helpers.files import atomic
from helpers.progress import progress_bar

COUNT = 12_000  # reviews to stream for each domain
MAX_BYTES = 500_000_000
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
    """One review a line: plain text (`.txt`), or JSON with a `text` key (`.jsonl`). Either may be xz-compressed."""
    kind = kind_of(path)
    if kind not in (".txt", ".jsonl"):
        raise LabError(f"Cannot read reviews from {path.name}. Save them as .txt or .jsonl, one review a line.")
    try:
        with open_file(path) as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise LabError(f"Cannot read reviews from {path}: {error}. Check the file and its name.") from error
    if len(content) > MAX_BYTES:
        raise LabError(f"{path.name} is over the limit of {MAX_BYTES // 10**6} MB. Use a part of it.")
    try:
        decoded = content.decode(encoding_of(path)).removeprefix("\ufeff")
    except UnicodeError as error:
        raise LabError(f"{path.name} is not all in one known encoding. Save it as UTF-8.") from error
    lines = enumerate(re.split(r"\r\n|\r|\n", decoded), start=1)
    texts = [line if kind == ".txt" else _json_text(line, number, path) for number, line in lines if line.strip()]
    if not texts:
        raise LabError(f"{path.name} holds no review. Put one on each line.")
    return Reviews([text.strip() for text in texts], path.name)


def _json_text(line: str, number: int, path: Path) -> str:
    try:
        text = {key.strip().lower(): value for key, value in json.loads(line).items()}.get("text")
    except (ValueError, AttributeError):
        text = None
    if not isinstance(text, str):
        raise LabError(f'Line {number} of {path.name} is not of the form {{"text": "..."}}. Mend or remove it.')
    return text


def locate_reviews(domain: str) -> Path:
    """The domain's review file: in `SENTIMENT_LAB_DATA` if that is set, else streamed once into the cache."""
    own = own_folder()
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
