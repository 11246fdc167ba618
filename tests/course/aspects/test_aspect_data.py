import json

import pandas as pd
import pytest

from helpers.course.aspects import corpora
from helpers.course.leakage import quotes_any
from helpers.course.runs.lab import Lab
from helpers.errors import LabError
from helpers.evaluation.metrics import blind_ceiling
from helpers.paths import SAMPLE
from helpers.reviews.examples import is_contrastive, read_semeval
from helpers.reviews.text import normalized_words, sentences


def test_conflict_is_not_a_second_polarity():
    labels = ["positive", "conflict", "positive", "neutral", "negative", "negative"]
    table = pd.DataFrame({"sentence_id": [1, 1, 2, 2, 3, 3], "label": labels})
    assert is_contrastive(table).tolist() == [False, False, True, True, False, False]


def test_a_repeated_term_takes_its_mentions_in_turn_and_skips_parts_of_words(tmp_path):
    row = {"sentence": "Support says the port works, but the port sparks.", "term": "port", "contra": True}
    (tmp_path / "x.json").write_text(
        json.dumps({"7_0": row | {"polarity": "positive"}, "7_1": row | {"polarity": "negative"}})
    )
    table = corpora.read_asc(tmp_path / "x.json")
    assert table[["start", "end", "sentence_id"]].to_numpy().tolist() == [[17, 21, "7"], [37, 41, "7"]]


@pytest.mark.parametrize("reader", [corpora.read_asc, read_semeval])
@pytest.mark.parametrize("content", ["", "<html>404", "[1]", '{"1_0": {"term": "x"}}'])
def test_a_wrong_file_is_named(tmp_path, reader, content):
    (tmp_path / "corpus").write_text(content)
    with pytest.raises(LabError, match="corpus is not"):
        reader(tmp_path / "corpus")


def test_quotations_are_found_in_any_case_and_punctuation_but_not_inside_words():
    texts = ["Well... GREAT, price! Really", "great prices", "ok", "okay then"]
    assert quotes_any(texts, ["Great price.", "OK!", "..."]) == [True, False, True, False]


def test_test_sentences_leave_training_and_development(laptops):
    planted = laptops["full"].head(1).assign(text=lambda table: table["text"].str.upper() + "!!")
    splits = laptops | {name: pd.concat([laptops[name], planted]) for name in ("train", "dev")}
    cleared = corpora.without_test_sentences(splits)
    assert {name: len(table) for name, table in cleared.items()} == {
        name: len(table) for name, table in laptops.items()
    }


def test_the_sample_is_large_varied_and_a_third_contrastive():
    table = pd.concat(corpora.load_semeval(SAMPLE, domain, part) for domain, part in corpora.SEMEVAL_FILES).dropna()
    distinct = table.drop_duplicates("text")
    assert len(distinct) >= 500
    assert distinct["contrastive"].mean() >= 1 / 3
    assert distinct["text"].map(lambda text: normalized_words(text)[:4]).nunique() > 0.9 * len(distinct)
    assert all(row.text[row.start : row.end] == row.aspect for row in table.itertuples())


@pytest.mark.parametrize(
    ("domain", "sizes", "ceilings"),
    [("laptop", [2163, 150, 638, 203], [93.3, 58.1]), ("rest", [3452, 150, 1120, 228], [92.6, 63.6])],
)
@pytest.mark.needs("asc_failure")
def test_the_real_splits(real_data, domain, sizes, ceilings):
    splits = corpora.load_splits(real_data, domain)
    assert [len(table) for table in splits.values()] == sizes
    assert [round(blind_ceiling(splits[split]), 1) for split in ("full", "contrastive")] == ceilings
    assert len(corpora.without_test_sentences(splits)["train"]) == sizes[0] - 1


@pytest.mark.needs("asc_failure", "semeval14", "reviews")
def test_no_real_test_sentence_reaches_post_training(real_data, monkeypatch):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(real_data))
    data = Lab("quick", ["asc_failure", "semeval14", "reviews"], require_real=True).data
    reviews = data.reviews("laptop")
    left = {normalized_words(sentence) for text in reviews.texts for sentence in sentences(text)}
    assert reviews.removed > 0
    assert not left & set(map(normalized_words, data.test_sentences))


def test_pooled_domains_keep_every_test_example_and_split_by_whole_sentences():
    data = Lab("test", ["asc_failure"], max_sentences=0).data
    pooled, apart = data.pooled_splits(), [data.splits(domain) for domain in ("laptop", "rest")]
    assert len(pooled["full"]) == sum(len(splits["full"]) for splits in apart)
    assert pooled["full"]["sentence_id"].nunique() == sum(splits["full"]["sentence_id"].nunique() for splits in apart)
    train, dev, full = (set(pooled[name]["text"]) for name in ("train", "dev", "full"))
    assert train and dev and not train & dev and not (train | dev) & full
