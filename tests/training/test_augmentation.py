"""Joined and mistyped training sentences."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from helpers.course.models.written import read_marked
from helpers.paths import WRITTEN
from helpers.reviews.examples import labelled
from helpers.training.augmentation import add_typos, join_sentences

EXAMPLES = read_marked(WRITTEN / "train").assign(tagged=True)


@given(st.integers(0, 1000), st.integers(0, 1500))
def test_augmentation_keeps_rows_labels_and_offsets(seed, first):
    rows, random = EXAMPLES.iloc[first : first + 30], np.random.default_rng(seed)
    joined = join_sentences(rows, 1, random)
    assert joined["sentence_id"].nunique() <= rows["sentence_id"].nunique()
    for varied in (joined, add_typos(joined, 1, random)):
        assert varied["label"].equals(rows["label"])
        for new, old in zip(labelled(varied).itertuples(), labelled(rows).itertuples(), strict=True):
            letters = [set(filter(str.isalpha, text.lower())) for text in (new.text[new.start : new.end], old.aspect)]
            assert letters[0] and letters[0] <= letters[1] and len(letters[1] - letters[0]) <= len(old.aspect.split())


def test_joining_makes_contrastive_sentences_and_only_those():
    plain = labelled(EXAMPLES[~EXAMPLES["contrastive"]]).head(60)
    joined = join_sentences(plain, 1, np.random.default_rng(0))
    changed = joined[joined["text"] != plain["text"]]
    assert len(changed) > 30 and (changed.groupby("text")["label"].nunique() == 2).all()
