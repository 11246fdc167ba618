import json
import lzma

import pytest

from helpers.data import reviews
from helpers.data.reviews import Reviews, read_reviews
from helpers.errors import LabError
from helpers.training.post_training import segment_pairs

TEXTS = [
    "The café’s crème brûlée was lovely, and cost £4.",
    "NA",
    "Dreadful service, but we’d go again for the façade.",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n\n \n"])
@pytest.mark.parametrize("name", ["r.txt", "R.JSONL", "r.jsonl.xz"])
def test_a_file_as_people_save_it_gives_the_same_reviews(tmp_path, encoding, newline, name):
    lines = TEXTS if name.endswith("txt") else [json.dumps({"Text": text}, ensure_ascii=False) for text in TEXTS]
    content = newline.join(lines).encode(encoding)
    (tmp_path / name).write_bytes(lzma.compress(content) if name.endswith("xz") else content)
    assert read_reviews(tmp_path / name).texts == TEXTS


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("r.csv", b"text", "Save them as .txt or .jsonl"),
        ("r.txt", b" \n", "holds no review"),
        ("r.jsonl", b'{"text": "a"}\n\n{"body": "b"}', "Line 3"),
        ("r.txt.xz", b"not compressed", "Cannot read reviews"),
        ("r.txt.xz", lzma.compress(b"a" * 10**6), "over the limit"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, monkeypatch, name, content, cause):
    monkeypatch.setattr(reviews, "MAX_BYTES", 1000)
    (tmp_path / name).write_bytes(content)
    with pytest.raises(LabError, match=cause):
        read_reviews(tmp_path / name)


def test_a_review_that_quotes_a_test_sentence_is_dropped_and_counted():
    assert Reviews(TEXTS, "file").without(["dreadful SERVICE!"]) == Reviews(TEXTS[:2], "file", removed=1)


def test_next_pairs_follow_each_other_and_random_ones_come_from_another_review():
    texts = [" ".join(f"r{review}s{part} " * 30 + "end." for part in range(4)) for review in range(60)]
    pairs = segment_pairs(texts, tokens=10**6)
    assert 0.35 < (pairs["label"] == "next").mean() < 0.65
    for pair in pairs.itertuples():
        (review, part), (other_review, other_part) = (text.split()[0].split("s") for text in (pair.text, pair.second))
        assert (
            (review, int(part) + 1) == (other_review, int(other_part))
            if pair.label == "next"
            else review != other_review
        )


@pytest.mark.parametrize("review", ["!" * 900, "a.b," * 400, "Fine. " + "好" * 700, "so good " * 300])
def test_no_review_gives_a_pair_that_is_too_long_for_bert(review, tiny_bert):
    pairs = segment_pairs([review] * 12, tokens=10**6)
    assert max(map(len, tiny_bert.tokenizer()(pairs["text"].tolist(), pairs["second"].tolist())["input_ids"])) <= 512


def test_too_few_reviews_are_refused():
    with pytest.raises(LabError, match="at least ten reviews"):
        segment_pairs(TEXTS, tokens=1000)
