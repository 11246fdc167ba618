"""The two pools of texts that teachers label. Each text has its `source` and, if it is a whole review, its `stars`."""

import html
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from helpers.course.leakage import without_quotations
from helpers.course.models.corpora import lines_of
from helpers.course.models.detokenize import detokenize
from helpers.course.tweets.sentiment140 import TRAINING_FILE, read_chunks
from helpers.reviews.text import sentence_spans, sentences

WHOLE, PASSAGE = 600, 450  # characters; a longer review has fewer opinions for the time that it takes to read
SHORTEST, LONGEST = 8, 130  # characters, of a sentence that also stands alone
SENTENCES, TWEETS = 120_000, 20_000
Review = tuple[str, str, float | None]  # its source, its text and its stars


def passages(text: str) -> list[str]:
    """A short review whole, and a longer one in runs of whole sentences."""
    if len(text) <= WHOLE:
        return [text]
    runs: list[str] = []
    for start, end in sentence_spans(text):
        if not runs or len(runs[-1]) + end - start > PASSAGE:
            runs.append("")
        runs[-1] += text[start:end]
    return [run.strip() for run in runs if len(run) <= WHOLE]


def _reviews(paths: dict[str, Path]) -> Iterator[Review]:
    for domain in ("electronics", "fashion", "home"):
        for line in lines_of(paths["dmaste_unlabelled"] / f"dmaste/unlabelled/{domain}.txt"):
            stars, _, words = line.partition("####")
            yield "dmaste", detokenize(words.split())[0], int(stars)
    for domain in ("laptop", "rest"):
        for review in pd.read_json(paths[f"{domain} reviews"], lines=True).to_dict("records"):
            yield domain, review["text"].strip(), review.get("stars")
    for file, least_stars in [("negative10k.txt", 1), ("positive10k.txt", 4)]:
        yield from (("apps", line.strip(), least_stars) for line in lines_of(paths["apps"] / "apps" / file))


def _at_most(texts: pd.Series, count: int) -> pd.Series:
    return texts.sample(min(count, len(texts)), random_state=0)


def _pool(texts: list[Review], held_out: set[str]) -> pd.DataFrame:
    table = pd.DataFrame(texts, columns=["source", "text", "stars"]).drop_duplicates("text")
    return without_quotations(table, held_out, reviews=True).astype({"stars": "Float32"}).reset_index(drop=True)


def english_pool(paths: dict[str, Path], labelled: pd.DataFrame, held_out: set[str]) -> pd.DataFrame:
    """Passages of reviews, some of their sentences alone, tweets, and the `labelled` corpora's training sentences."""
    texts: list[Review] = []
    for source, review, stars in _reviews(paths):
        parts = passages(review)
        texts += [(source, part, stars if len(parts) == 1 else None) for part in parts if part]
    alone = pd.Series([one for _, text, _ in texts for one in sentences(text) if SHORTEST <= len(one) <= LONGEST])
    texts += [("sentences", text, None) for text in _at_most(alone.drop_duplicates(), SENTENCES)]
    tweets = pd.concat(chunk["text"] for chunk in read_chunks(paths["sentiment140"], TRAINING_FILE))
    plain = tweets[tweets.map(str.isascii) & ~tweets.str.contains("@|http")]
    texts += [("tweets", html.unescape(text).strip(), None) for text in _at_most(plain, TWEETS)]
    short = labelled.query("part == 'train' and corpus in ['oats', 'memd', 'semeval', 'mams']")
    return _pool(texts + [("labelled", text, None) for text in short["text"]], held_out)


def languages_pool(folder: Path, held_out: set[str]) -> pd.DataFrame:
    """mabsa's training sentences, but for the English. Labels that all have one polarity stand in for stars."""
    texts: list[Review] = []
    for path in sorted(folder.glob("mabsa/*/*/train.txt")):
        for line in lines_of(path) if path.parent.name != "en" else ():
            text, _, labels = map(str.strip, line.partition("####"))
            complains, praises = "'negative'" in labels, "'positive'" in labels
            if 0 < len(text) <= WHOLE:
                texts.append((path.parent.name, text, None if complains == praises else 5 if praises else 1))
    return _pool(texts, held_out)


def mentions_pool(english: pd.DataFrame) -> pd.DataFrame:
    """The English pool's sentences on laptops and restaurants that are long enough to mention several aspects."""
    passages = english.loc[english["source"].isin(["laptop", "rest"]), ["source", "text"]]
    table = passages.assign(text=passages["text"].map(sentences), stars=None).explode("text").drop_duplicates("text")
    return table[table["text"].str.len().between(60, 220)].astype({"stars": "Float32"}).reset_index(drop=True)
