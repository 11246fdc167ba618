import json
import lzma

import pytest

from helpers.course.aspects.post_training import segment_pairs
from helpers.course.aspects.unlabelled_reviews import Reviews, read_reviews
from helpers.errors import LabError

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


def test_a_spreadsheet_of_reviews_serves_too(written):
    assert read_reviews(written("id;Review\n1; Fine. \n2;\n3;Poor.\n")).texts == ["Fine.", "Poor."]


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
