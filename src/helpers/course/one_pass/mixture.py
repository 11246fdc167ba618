"""What the one-pass model learns from, is tuned on and is tested on."""

import zlib
from dataclasses import dataclass

import pandas as pd

from helpers.course.leakage import without_quotations
from helpers.reviews.examples import POLARITIES
from helpers.reviews.text import normalized_words


@dataclass(frozen=True)
class Mix:
    """How many times each kind of sentence stands in an epoch."""

    semeval: int = 1  # with a polarity
    no_aspect: int = 0  # SemEval's other sentences, which teach only where no aspect is
    written: int = 0
    mams: int = 0


def is_development(text: str) -> bool:
    """True of a tenth of all texts, by their wording."""
    return zlib.crc32(" ".join(normalized_words(text)).encode()) % 10 == 0


def pool(semeval: pd.DataFrame, written: pd.DataFrame, mams: dict[str, pd.DataFrame], tested: set[str]) -> pd.DataFrame:
    """All sentences but the `tested`, with their `kind`, and `dev` for a tenth of them and for MAMS's own.

    MAMS marks only some of a sentence's aspects, so it is not `tagged`. A `conflict` aspect keeps only its span.
    """
    has_polarity = semeval["label"].isin(POLARITIES).groupby(semeval["sentence_id"]).transform("any")
    kinds = has_polarity.map({True: "semeval", False: "no_aspect"})
    ours = pd.concat([semeval.assign(kind=kinds), written.assign(kind="written")]).assign(tagged=True)
    ours["dev"] = ours["text"].map(is_development)
    theirs = [
        table.assign(kind="mams", tagged=False, dev=part == "val", sentence_id=f"mams {part}:" + table["sentence_id"])
        for part, table in mams.items()
    ]
    table = without_quotations(pd.concat([ours, *theirs], ignore_index=True), tested)
    table = table.assign(label=table["label"].where(table["label"].isin(POLARITIES)))
    dev = table[table["dev"]]
    return pd.concat([without_quotations(table[~table["dev"]], dev["text"]), dev], ignore_index=True)


def epoch(pooled: pd.DataFrame, mix: Mix) -> pd.DataFrame:
    """The training sentences, each as often as the mix says."""
    train = pooled[~pooled["dev"]]
    copies = [
        train[train["kind"] == kind].assign(sentence_id=lambda rows, copy=copy: rows["sentence_id"] + f"/{copy}")
        for kind, times in vars(mix).items()
        for copy in range(times)
    ]
    return pd.concat(copies, ignore_index=True)
