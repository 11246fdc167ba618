"""The test sets that `sentiment-lab audit` knows by name."""

from pathlib import Path

import pandas as pd

from helpers.arguments import TEST_SETS
from helpers.course.aspects import corpora
from helpers.course.downloads import locate
from helpers.course.models.written import read_marked
from helpers.errors import LabError
from helpers.paths import WRITTEN
from helpers.reviews.examples import labelled
from helpers.reviews.files.table import Table, open_table


def _examples(name: str) -> pd.DataFrame:
    corpus, _, domain = name.partition("-")
    if name == "other-products":
        return labelled(read_marked(WRITTEN / "test"))
    if corpus == "mams":
        return corpora.load_mams(locate("mams"), "test")
    tables = []
    for each in [domain] if domain else corpora.DOMAINS:
        if corpus == "arts":
            table = corpora.load_arts(locate("arts"), each)
            tables.append(table.assign(rewrite_group=each + table["sentence_id"]))
        elif corpus == "contrastive":
            tables.append(corpora.load_splits(locate("asc_failure"), each)["contrastive"])
        else:
            tables.append(labelled(corpora.load_semeval(locate("semeval14"), each, "test")))
    return pd.concat(tables, ignore_index=True)


def file_or_test_set(file: str | Path) -> Path | Table:
    if (path := Path(file).expanduser()).is_file():
        return path
    if (name := str(file).lower().replace("_", "-").replace("restaurant", "rest")) not in TEST_SETS:
        raise LabError(f"{file} is neither a file nor a test set. The test sets are: {', '.join(TEST_SETS)}.")
    return open_table(_examples(name).drop(columns=["sentence_id", "contrastive"]), name=name)
