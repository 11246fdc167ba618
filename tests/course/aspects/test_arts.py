"""ARTS as a further test set for BERT-DK."""

import pytest

from helpers.course.aspects import post_training
from helpers.course.aspects.recipes import train_bert_dk
from helpers.course.leakage import quotes_any
from helpers.course.runs.lab import Lab
from helpers.training.schemes import Plain

CORPORA = ["asc_failure", "semeval14", "reviews", "arts"]


@pytest.fixture
def post_training_pairs(monkeypatch):
    monkeypatch.setattr(post_training, "train", lambda lab, build, splits, *_, **__: splits)
    monkeypatch.setattr(post_training, "encoder_named", lambda lab, name: lab.profile)
    return lambda lab, domain: post_training._post_training_run(lab, domain)["train"]


def test_bert_dk_is_judged_on_every_rewrite(tiny_bert):
    lab = Lab("test", CORPORA, domain_encoder=str(tiny_bert.folder))
    (run,) = train_bert_dk(lab, "laptop", {"plain": (Plain(), 1)})
    asked, judged = lab.data.arts("laptop")["ARTS"], run.record["predictions"]["ARTS"]
    assert judged["sentence_id"] == asked["sentence_id"].tolist() and judged["label"] == asked["label"].tolist()
    assert len(set(judged["sentence_id"])) < len(judged["prediction"]), "an example shares its id with its rewrites"


def test_post_training_never_reads_a_rewrite(written, post_training_pairs):
    data = Lab("test", CORPORA).data
    rewrites = data.arts("laptop")["ARTS"]["text"]
    rewrite = next(text for text in rewrites if not quotes_any([text], data.test_sentences)[0])
    filler = (
        "This sentence is here only to fill a passage, and it goes on for as long as a passage has to be filled up to."
    )
    reviews = [f"{filler} Number {n}. {rewrite * (n % 2)} {filler} {filler}" for n in range(40)]
    path = written("\n".join(reviews), "reviews.txt")
    for corpora, read in [(CORPORA[:-1], True), (CORPORA, False)]:
        pairs = post_training_pairs(Lab("test", corpora, reviews=path, post_training_words=10_000), "laptop")
        assert len(pairs) and any(quotes_any([*pairs["text"], *pairs["second"]], [rewrite])) == read
