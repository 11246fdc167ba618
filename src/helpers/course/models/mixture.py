"""What the project's models learn from, are tuned on and are tested on."""

import math
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from helpers.course.leakage import without_quotations, without_quoted_sentences
from helpers.course.models.corpora import DOMAINS, UNSEEN, load_opinions, parts_of
from helpers.course.models.written import load_written
from helpers.paths import WRITTEN
from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN, POLARITIES
from helpers.reviews.text import normalized_words

# Each is one token that reviews never hold. dmaste has none, so a user's review is read with dmaste's habits.
CORPUS_TOKENS = {"oats": "α ", "memd": "β ", "aste": "γ "}


@dataclass(frozen=True)
class Mix:
    """How many times each corpus stands in an epoch. A half takes half of its texts."""

    semeval: float = 0  # this and the next three label aspects alone, even those that are merely mentioned
    no_aspect: float = 0  # SemEval's sentences with no polarity, which teach only where no aspect is
    written: float = 0
    mams: float = 0
    dmaste: float = 0  # this and the rest label whole opinions
    oats: float = 0
    memd: float = 0
    aste: float = 0
    written_opinions: float = 0
    written_languages: float = 0
    semeval16: float = 0  # Spanish and French
    distilled: float = 0  # unlabelled texts, with a teacher's labels


def part_by_wording(text: str) -> str:
    """`dev` for a tenth of all texts, and `train` for the others."""
    return "train" if zlib.crc32(" ".join(normalized_words(text)).encode()) % 10 else "dev"


def aspect_pool(
    semeval: pd.DataFrame, written: pd.DataFrame, mams: dict[str, pd.DataFrame], tested: set[str]
) -> pd.DataFrame:
    """All sentences but the `tested`, with their `corpus` and `part`. MAMS keeps its own development set.

    MAMS marks only some of a sentence's aspects, so it is not `tagged`. A `conflict` aspect keeps only its span.
    """
    has_polarity = semeval["label"].isin(POLARITIES).groupby(semeval["sentence_id"]).transform("any")
    own = [semeval[has_polarity].assign(corpus="semeval"), semeval[~has_polarity].assign(corpus="no_aspect")]
    ours = pd.concat([*own, written.assign(corpus="written")]).assign(tagged=True)
    ours["part"] = ours["text"].map(part_by_wording)
    theirs = [
        mams[file].assign(corpus="mams", tagged=False, part=part, sentence_id=f"mams {file}:" + mams[file].sentence_id)
        for file, part in [("train", "train"), ("val", "dev")]
    ]
    table = without_quotations(pd.concat([ours, *theirs], ignore_index=True), tested)
    table = table.assign(label=table["label"].where(table["label"].isin(POLARITIES)))
    train, dev = (table[table["part"] == part] for part in ("train", "dev"))
    return pd.concat([without_quotations(train, dev["text"]), dev], ignore_index=True)


def read_opinions(folders: dict[str, Path]) -> pd.DataFrame:
    """Every labelled opinion, with its `corpus`, `domain` and `part`.

    Two corpora have no development set, and aste has SemEval's sentences. Theirs is chosen as SemEval's is.
    """
    tables = [
        load_opinions(folders[corpus], corpus, domain, part).assign(corpus=corpus, domain=domain, part=part)
        for corpus, domains in DOMAINS.items()
        for domain in domains
        for part in parts_of(corpus, domain)
    ]
    for folder in ("opinions", "languages"):
        tables.append(load_written(WRITTEN / folder).assign(corpus=f"written_{folder}", domain="", part="train"))
    table = pd.concat(tables, ignore_index=True)
    undivided = table["corpus"].isin(["semeval16", "written_opinions", "aste"]) & (table["part"] != "test")
    table.loc[undivided, "part"] = table.loc[undivided, "text"].map(part_by_wording)
    return table.assign(tagged=True, opinions_tagged=table["corpus"] != "semeval16")


def opinion_pool(opinions: pd.DataFrame, aspects: pd.DataFrame, aspect_tests: set[str]) -> pd.DataFrame:
    """The `train` and `dev` parts of the opinions and of the pool of `aspects`, without any test sentence.

    SemEval-2014 and MAMS also label aspects that are merely mentioned, so they do not teach where aspects stand.
    """
    given = aspects[aspects["label"].notna()].assign(domain="", tagged=False, opinions_tagged=False)
    given = given.reindex(columns=opinions.columns).astype(dict.fromkeys(OPINION_SPAN, "Int64"))
    table = pd.concat([opinions, given], ignore_index=True)
    train, dev, test = (table[table["part"] == part] for part in ("train", "dev", "test"))
    tested = aspect_tests | set(test["text"])
    kept = [without_quoted_sentences(train, tested | set(dev["text"])), without_quoted_sentences(dev, tested)]
    return pd.concat(kept, ignore_index=True)


def epoch(pool: pd.DataFrame, mix: Mix) -> pd.DataFrame:
    """The training texts, each as often as the mix says."""
    copies = []
    for corpus, rows in pool[pool["part"] == "train"].groupby("corpus", sort=False):
        times, (number, texts) = getattr(mix, corpus), rows["sentence_id"].factorize()
        draw = np.random.default_rng(0).random(len(texts))[number]
        for copy in range(math.ceil(times)):
            kept = rows[draw < times - copy]
            copies.append(kept.assign(sentence_id=kept["sentence_id"] + f"/{corpus}/{copy}"))
    return pd.concat(copies, ignore_index=True)


def with_corpus_tokens(texts: pd.DataFrame) -> pd.DataFrame:
    """Start each text with its corpus's token, so that a model can tell whose habits of labelling to follow."""
    token = texts["corpus"].map(CORPUS_TOKENS).fillna("")
    moved = {column: texts[column] + token.str.len() for column in ASPECT_SPAN + OPINION_SPAN}
    return texts.assign(text=token + texts["text"], **moved)


def development_sets(pool: pd.DataFrame, multilingual: bool) -> dict[str, pd.DataFrame]:
    """`calibration` chooses a model's thresholds, so it shares no text with the sets that compare models."""
    dev = pool[pool["part"] == "dev"]
    unseen = dev["domain"].isin(UNSEEN)
    return {
        "calibration": dev[~unseen & dev["corpus"].isin(["dmaste", *["semeval16"] * multilingual])],
        "unseen dev": dev[unseen],
        "oats dev": dev[dev["corpus"] == "oats"],
        "given dev": dev[dev["corpus"] == "semeval"],
        "given MAMS dev": dev[dev["corpus"] == "mams"],
    }


def held_out_sets(opinions: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Each as it was published. `unseen` is dmaste's book and grocery, and `dmaste` its four other domains.

    oats has none, because its test files leave most opinions unlabelled.
    """
    test = opinions[(opinions["part"] == "test") & (opinions["corpus"] != "oats")]
    own_names = dict.fromkeys(UNSEEN, "unseen") | {"es": "Spanish", "fr": "French"}
    return dict(list(test.groupby(test["domain"].map(own_names).fillna(test["corpus"]), sort=False)))
