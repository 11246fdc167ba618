import hashlib
import shutil
import socket
from itertools import cycle

import datasets
import pytest

from helpers.cli import main
from helpers.course import downloads, prefetch
from helpers.course.aspects import unlabelled_reviews as reviews
from helpers.course.downloads import Download, Unavailable, cache_folder, fetch, locate
from helpers.course.runs.lab import Lab
from helpers.errors import LabError
from helpers.paths import SAMPLE

BODY = b"a corpus of some length\n" * 2000


@pytest.fixture
def offered(server, monkeypatch):
    """Every corpus is one file on the loopback server."""
    server.files["/file"] = BODY
    download = Download("corpus/file", f"{server.url}/file", hashlib.sha256(BODY).hexdigest())
    for corpus in downloads.DOWNLOADS:
        monkeypatch.setitem(downloads.DOWNLOADS, corpus, [download])
    monkeypatch.setattr(datasets.config, "HF_ENDPOINT", server.url)
    return download


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_a_corpus_is_downloaded_once(offered, server):
    assert (locate("semeval14") / "corpus/file").read_bytes() == BODY
    locate("semeval14")
    assert server.asked == ["/file"]


@pytest.mark.parametrize(
    ("fault", "reason"), [("cut off", "connection failed"), ("wrong hash", "wrong hash"), ("404", "answered 404")]
)
def test_a_failed_download_leaves_no_file_and_says_what_to_put_where(offered, server, fault, reason):
    server.cut_off = fault == "cut off"
    server.files = {"cut off": server.files, "wrong hash": {"/file": BODY + b"!"}, "404": {}}[fault]
    with pytest.raises(Unavailable, match=reason) as error:
        locate("semeval14")
    assert f"Save {offered.url} as {cache_folder() / 'corpus' / 'file'}" in str(error.value)
    assert files_in(cache_folder()) == []


def test_a_damaged_cached_file_is_replaced(offered):
    path = locate("semeval14") / "corpus/file"
    path.write_bytes(b"damaged")
    locate("semeval14")
    assert path.read_bytes() == BODY


def test_a_known_rebuilt_copy_is_accepted(offered, server, tmp_path):
    (tmp_path / "file").write_bytes(b"rebuilt")
    fetch(Download("file", offered.url, offered.sha256, hashlib.sha256(b"rebuilt").hexdigest()), tmp_path)
    assert server.asked == []


def test_nothing_is_downloaded_when_the_user_names_a_folder(offered, server, monkeypatch, tmp_path):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(tmp_path))
    lab = Lab("quick", ["asc_failure", "reviews", "sentiment140"])
    assert set(lab.data.missing) == {"asc_failure", "laptop reviews", "sentiment140"}
    assert server.asked == []


@pytest.mark.parametrize("profile", ["test", "quick"])
def test_a_data_folder_that_does_not_exist_is_an_error(monkeypatch, tmp_path, profile):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(tmp_path / "nowhere"))
    with pytest.raises(LabError, match="not a folder"):
        Lab(profile)


def test_quick_falls_back_to_the_sample_without_retrying(offered, server):
    server.files.clear()
    lab = Lab("quick", ["asc_failure", "reviews", "sentiment140"])
    assert len(server.asked) == 3
    assert lab.data.paths["asc_failure"] == SAMPLE
    assert lab.profile.svm_tweets == 400 == len(lab.data.tweets.draw(lab.profile.svm_tweets, 1)[0]) / 0.9


def test_a_server_that_never_answers_is_given_up(monkeypatch, tmp_path):
    monkeypatch.setattr(downloads, "TIMEOUT", 0.05)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(Unavailable, match="connection failed"):
        fetch(Download("file", f"http://127.0.0.1:{silent.getsockname()[1]}/file", "0" * 64), tmp_path)


@pytest.mark.parametrize(
    ("profile", "options"),
    [("quick", {"require_real": True}), ("full", {"recompute": True}), ("full", {"reads_text": True}), ("paper", {})],
)
def test_real_work_never_falls_back(offered, server, profile, options):
    server.files.clear()
    with pytest.raises(Unavailable, match="Save http"):
        Lab(profile, ["asc_failure"], **options)


def test_reviews_are_streamed_by_keyword_once(offered, server, monkeypatch):
    server.files["/api/datasets/fancyzhx/amazon_polarity"] = b"{}"
    rows = [{"content": text} for text in ["A fine Laptop.", "A fine kettle.", "Two netbooks.", "A third laptop."]]
    monkeypatch.setattr(datasets, "load_dataset", lambda *names, **options: iter(rows))
    monkeypatch.setattr(reviews, "COUNT", 2)
    assert reviews.read_reviews(reviews.locate_reviews("laptop")).texts == ["A fine Laptop.", "Two netbooks."]
    reviews.locate_reviews("laptop")
    assert len(server.asked) == 1


def test_the_download_command_fetches_all_it_can_and_names_the_rest(offered, monkeypatch, capsys):
    models = []
    monkeypatch.setattr(prefetch, "pretrained", models.append)
    assert main(["download", "--profile", "quick"]) == 2
    assert "Still missing: laptop reviews." in capsys.readouterr().err
    assert len(models) == 5 and {"FacebookAI/roberta-base", "FacebookAI/xlm-roberta-base"} < set(models), "for analyze"
    (cache_folder() / "reviews").mkdir()
    shutil.copy(cache_folder() / "corpus/file", cache_folder() / "reviews/laptop.jsonl.xz")
    assert main(["download", "--profile", "quick"]) == 0


@pytest.fixture
def stream(offered, server, monkeypatch):
    """Sets the rows that the hub streams, and returns the reviews that are kept."""
    server.files["/api/datasets/fancyzhx/amazon_polarity"] = b"{}"

    def kept(texts):
        monkeypatch.setattr(datasets, "load_dataset", lambda *names, **options: ({"content": text} for text in texts))
        return reviews.read_reviews(reviews.locate_reviews("laptop")).texts

    return kept


def test_an_endless_stream_is_bounded_and_announced(stream, monkeypatch, capsys):
    monkeypatch.setattr(reviews, "MAX_STREAMED", 2_000_000)
    assert len(stream(cycle(["A laptop. ", "x" * 99_990]))) == 20
    assert "Streaming up to 2 MB" in capsys.readouterr().err


def test_what_has_arrived_survives_an_error_and_is_marked_as_cut(stream, capsys):
    def breaking():
        yield "A fine laptop."
        raise ConnectionError

    assert stream(breaking()) == stream([]) == ["A fine laptop."]
    assert capsys.readouterr().err.count("was cut short") == 2
