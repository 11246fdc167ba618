import csv
import io
import zipfile

import numpy as np
import pandas as pd
import pytest

from helpers.course.tweets import corpus as tweet_corpus
from helpers.course.tweets import sentiment140
from helpers.course.tweets.corpus import TweetCorpus
from helpers.course.tweets.error_analysis import error_types, plain_words, tagged_words
from helpers.course.tweets.sentiment140 import as_table, clean, read_test
from helpers.errors import LabError
from helpers.paths import LABELS, SAMPLE
from helpers.reviews.examples import COLUMNS


def archive(folder, training, test=(("4", "a test tweet"),)):
    (folder / "sentiment140").mkdir(exist_ok=True)
    with zipfile.ZipFile(folder / "sentiment140" / sentiment140.ARCHIVE, "w") as file:
        for name, rows in [(sentiment140.TRAINING_FILE, training), (sentiment140.TEST_FILE, test)]:
            text = io.StringIO()
            csv.writer(text, quoting=csv.QUOTE_ALL).writerows([label, "", "", "", "", tweet] for label, tweet in rows)
            file.writestr(name, text.getvalue())
    return folder


def test_cleaning():
    assert clean("@Some_one I DON'T like http://a.b/c?d=1 it... www.x.org :(") == "i dont like it"


def test_texts_stay_as_the_file_has_them_across_chunks(tmp_path, monkeypatch):
    monkeypatch.setattr(sentiment140, "CHUNK", 2)
    monkeypatch.setattr(tweet_corpus, "CHUNK", 2)
    texts = ["NA", "007", 'say "hi", all', "", "£5"]
    table = TweetCorpus(archive(tmp_path, zip("00444", texts, strict=True)), 1).rows(np.array([4, 0, 1, 2, 3])).load()
    assert list(table) == COLUMNS
    assert table["text"].tolist() == ["Â£5", *texts[:4]]
    assert table["label"].str[:3].tolist() == ["pos", "neg", "neg", "pos", "pos"]
    assert table["sentence_id"].tolist() == ["5", "1", "2", "3", "4"]


def test_parsing_and_tokenising_happen_once_for_each_file(tmp_path, monkeypatch, byte_pairs):
    corpus = TweetCorpus(archive(tmp_path, [("0", "It was terrible")]), 1)
    assert corpus.tokenised(byte_pairs)[0]["tokens"] == byte_pairs("It was terrible")["input_ids"][1:-1]
    with monkeypatch.context() as patch:
        patch.setattr(tweet_corpus, "atomic", None)  # writing anything would now fail
        assert len(TweetCorpus(tmp_path, 1).tokenised(byte_pairs)) == 1
    assert len(TweetCorpus(archive(tmp_path, [("0", "a"), ("4", "b")]), 1).tokenised(byte_pairs)) == 2


@pytest.mark.parametrize("fault", ["cut off", "label", "empty"])
def test_a_damaged_archive_is_named_and_leaves_no_cache(tmp_path, fault):
    path = (
        archive(tmp_path, [] if fault == "empty" else [("0", "fine"), ("good", "not fine")])
        / "sentiment140"
        / sentiment140.ARCHIVE
    )
    if fault == "cut off":
        path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(LabError, match="Replace it with the original"):
        TweetCorpus(tmp_path, 1)
    assert not list((tmp_path / "cache").rglob("*.arrow"))


@pytest.mark.parametrize(("size", "seed"), [(0, 1), (100, 1), (100, 2), (200, 3)])
def test_no_judged_or_development_text_stands_in_the_training_sample(tmp_path, size, seed):
    copies = [("04"[n % 2], form.format(n)) for n in range(300) for form in ("tweet {}", "@friend TWEET {}!")]
    corpus = TweetCorpus(archive(tmp_path, copies, [("4", f"Tweet {n}.") for n in range(50)]), 40)
    train, dev = (rows.load() for rows in corpus.draw(size, seed))
    judged = set(pd.concat(corpus.tests().values())["text"].map(clean))
    trained, developed = (set(table["text"].map(clean)) for table in (train, dev))
    assert not trained & developed and not (trained | developed) & judged
    assert (len(train), len(dev)) == (0.9 * size, 0.1 * size) if size else len(trained | developed | judged) == 300


def test_samples_depend_on_the_seed_and_the_held_out_slice_does_not():
    small, large = TweetCorpus(SAMPLE, 20), TweetCorpus(SAMPLE, 60)
    assert small.draw(100, 1) == small.draw(100, 1) != small.draw(100, 2)
    assert small.tests()["held-out"].equals(large.tests()["held-out"].head(20))
    assert 0.3 < (small.draw(100, 1)[0].load()["label"] == "positive").mean() < 0.7, "the file is sorted by label"
    with pytest.raises(LabError, match="Cannot draw 5,000 tweets"):
        small.draw(5000, 1)


def test_a_tweet_that_might_not_fit_an_encoder_is_never_drawn(tmp_path):
    corpus = TweetCorpus(archive(tmp_path, [("4", f"{n} " + "ก" * 140 * (n % 2)) for n in range(40)]), 5)
    drawn = pd.concat([corpus.tests()["held-out"], *(rows.load() for rows in corpus.draw(0, 1))])
    assert (len(corpus), corpus.too_long.sum(), len(drawn)) == (40, 20, 20)
    assert drawn["text"].map(str.isascii).all()


def test_the_sample_has_over_500_distinct_tweets():
    assert len(set(TweetCorpus(SAMPLE, 1).keys)) >= 500


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("see you at 10:30 http://a.io/x", set()),
        ("hello butter class, notice this", set()),
        ("good :-) &lt;3", {"emoticons"}),
        ("good?! BUT damn", {"punctuation", "transition", "profanities"}),
        ("I don't", {"negation"}),
        ("cant", {"negation"}),
        ("I want a flibbertigibbet", {"rare words"}),
    ],
)
def test_error_types_by_rule(tmp_path, text, expected):
    (tmp_path / "labels.csv").write_text("row,neutral,sarcasm,polysemy,mixed\n1,1,0,0,0\n7,0,0,0,1\n")
    known = set(plain_words(text)) - {"flibbertigibbet"}
    types = error_types(as_table([text], ["positive"], [7]), known, tmp_path / "labels.csv").loc["7"]
    assert len(types) == 10
    assert set(types.index[types]) == expected | {"mixed emotion"}


def test_plain_words_are_split_at_punctuation():
    assert plain_words("@me Don't...go&amp;eat http://a.b/c") == ["dont", "go", "eat"]


def test_parts_of_speech():
    table = tagged_words(as_table(["The dog isn't really hating awful weather"], ["negative"], [1]))
    assert table["part"].tolist() == ["noun", "adverb", "verb", "adjective", "noun"]
    assert table.set_index("word")["subjectivity"][["dog", "awful"]].tolist() == [0, 1]


@pytest.mark.needs("sentiment140")
def test_the_real_test_set_and_its_error_labels(real_data):
    test = read_test(real_data)
    assert test["label"].value_counts().to_dict() == {"positive": 182, "negative": 177, "neutral": 139}
    labelled = pd.read_csv(LABELS / "sentiment140_error_types.csv", dtype=str)
    assert labelled["row"].tolist() == test.query("label != 'neutral'")["sentence_id"].tolist()
