"""What the opinion model learns from, is tuned on and is tested on."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from helpers.course.leakage import without_quoted_sentences
from helpers.course.one_pass.mixture import is_development
from helpers.course.opinions.corpora import DOMAINS, UNSEEN, load_opinions, load_written, parts_of
from helpers.paths import WRITTEN
from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN

# Each is one token that reviews never hold. dmaste has none, so a user's review is read with dmaste's habits.
CORPUS_TOKENS = {"oats": "α ", "memd": "β ", "aste": "γ "}


@dataclass(frozen=True)
class OpinionMix:
    """How many times each corpus stands in an epoch. A half takes half of its texts."""

    dmaste: float = 1
    oats: float = 0
    memd: float = 0
    aste: float = 0
    written_opinions: float = 0
    semeval16: float = 0  # Spanish and French
    semeval: float = 0  # this and the next two teach only the verdict on a given aspect
    mams: float = 0
    written: float = 0
    distilled: float = 0  # unlabelled reviews, with a teacher's labels


def read_all(folders: dict[str, Path]) -> pd.DataFrame:
    """Every labelled opinion, with its `corpus`, `domain` and `part`.

    Two corpora have no development set, and aste has SemEval's sentences. Theirs is chosen as SemEval's is.
    """
    tables = [
        load_opinions(folders[corpus], corpus, domain, part).assign(corpus=corpus, domain=domain, part=part)
        for corpus, domains in DOMAINS.items()
        for domain in domains
        for part in parts_of(corpus, domain)
    ]
    tables.append(load_written(WRITTEN / "opinions").assign(corpus="written_opinions", domain="", part="train"))
    table = pd.concat(tables, ignore_index=True)
    undivided = table["corpus"].isin(["semeval16", "written_opinions", "aste"]) & (table["part"] != "test")
    table.loc[undivided, "part"] = table.loc[undivided, "text"].map(is_development).map({False: "train", True: "dev"})
    return table.assign(tagged=True, opinions_tagged=table["corpus"] != "semeval16")


def pool(opinions: pd.DataFrame, aspects: pd.DataFrame, aspect_tests: set[str]) -> pd.DataFrame:
    """The `train` and `dev` parts of the opinions and of notebook 08's `aspects`, without any test sentence.

    SemEval-2014 and MAMS also label aspects that are merely mentioned, so they do not teach where aspects stand.
    """
    aspects = aspects[aspects["label"].notna()]
    given = aspects.assign(corpus=aspects["kind"], domain="", part=aspects["dev"].map({False: "train", True: "dev"}))
    given = given.assign(tagged=False, opinions_tagged=False).reindex(columns=opinions.columns)
    table = pd.concat([opinions, given.astype(dict.fromkeys(OPINION_SPAN, "Int64"))], ignore_index=True)
    train, dev, test = (table[table["part"] == part] for part in ("train", "dev", "test"))
    tested = aspect_tests | set(test["text"])
    kept = [without_quoted_sentences(train, tested | set(dev["text"])), without_quoted_sentences(dev, tested)]
    return pd.concat(kept, ignore_index=True)


def epoch(pooled: pd.DataFrame, mix: OpinionMix) -> pd.DataFrame:
    """The training texts, each as often as the mix says."""
    train = pooled[pooled["part"] == "train"]
    copies = []
    for corpus, rows in train.groupby("corpus", sort=False):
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


def development_sets(pooled: pd.DataFrame, multilingual: bool) -> dict[str, pd.DataFrame]:
    """`calibration` chooses a model's thresholds, so it shares no text with the sets that compare models."""
    dev = pooled[pooled["part"] == "dev"]
    unseen = dev["domain"].isin(UNSEEN)
    return {
        "calibration": dev[~unseen & dev["corpus"].isin(["dmaste", *["semeval16"] * multilingual])],
        "unseen dev": dev[unseen],
        "oats dev": dev[dev["corpus"] == "oats"],
        "given dev": dev[dev["corpus"] == "semeval"],
    }


def held_out_sets(opinions: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Each as it was published. `unseen` is dmaste's book and grocery, and `dmaste` its four other domains.

    oats has none, because its test files leave most opinions unlabelled.
    """
    test = opinions[(opinions["part"] == "test") & (opinions["corpus"] != "oats")]
    names = (
        test["domain"].map(dict.fromkeys(UNSEEN, "unseen") | {"es": "Spanish", "fr": "French"}).fillna(test["corpus"])
    )
    return dict(list(test.groupby(names, sort=False)))
