"""Tiny encoders with random weights, and a file server on loopback. No unit test needs a corpus."""

import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import ModuleType

import pytest
import transformers
from tiny_encoders import save_tiny

from helpers import load_model
from helpers.cli import main
from helpers.course.aspects.corpora import load_splits
from helpers.course.downloads import data_folder
from helpers.course.tweets.sentiment140 import read_test
from helpers.course.word_vectors import words
from helpers.encoders.pretrained import Pretrained
from helpers.paths import SAMPLE

REAL_DATA = data_folder()


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    for name in ("SENTIMENT_LAB_DATA", "PYTHONSAFEPATH"):
        monkeypatch.setenv(name, "")  # first, so that a value set during the test is undone too
        monkeypatch.delenv(name)
    monkeypatch.setenv("SENTIMENT_LAB_PROGRESS", "30")
    monkeypatch.setenv("SENTIMENT_LAB_RUNS", str(tmp_path / "runs"))
    monkeypatch.setenv("SENTIMENT_LAB_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def real_data(request):
    """The folder of real corpora. A test is skipped without those that its mark `needs` names."""
    needed = request.node.get_closest_marker("needs").args
    if missing := [corpus for corpus in needed if not (REAL_DATA and (REAL_DATA / corpus).is_dir())]:
        pytest.skip(f"needs {', '.join(missing)} in SENTIMENT_LAB_DATA")
    return REAL_DATA


@pytest.fixture(scope="session")
def laptops():
    return load_splits(SAMPLE, "laptop")


@pytest.fixture(scope="session")
def tweets():
    return read_test(SAMPLE).query("label != 'neutral'").reset_index(drop=True)


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory, laptops):
    known = sorted({word for text in laptops["train"]["text"] for word in words(text)})
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *known]
    tokenizer = transformers.BertTokenizer(vocab={word: number for number, word in enumerate(vocabulary)})
    return save_tiny(tmp_path_factory.mktemp("bert"), transformers.BertForPreTraining, tokenizer)


@pytest.fixture(scope="session")
def byte_pairs(tweets):
    texts = [*tweets["text"], *[" great terrible It was"] * 50]
    empty = transformers.RobertaTokenizer(vocab={"<s>": 0, "<pad>": 1, "</s>": 2, "<unk>": 3, "<mask>": 4}, merges=[])
    return empty.train_new_from_iterator(texts, 600, show_progress=False)


@pytest.fixture(scope="session")
def tiny_roberta(tmp_path_factory, byte_pairs):
    return save_tiny(tmp_path_factory.mktemp("roberta"), transformers.RobertaForMaskedLM, byte_pairs)


@pytest.fixture(scope="session")
def tiny_xlmr(tmp_path_factory, byte_pairs):
    return save_tiny(tmp_path_factory.mktemp("xlmr"), transformers.XLMRobertaForMaskedLM, byte_pairs)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        body = self.server.files.get(self.path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.end_headers()
        if body and self.command == "GET":
            self.wfile.write(body[: len(body) // 2] if self.server.cut_off else body)

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.cut_off = {}, [], False
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def small():
    """The shipped model, for the tests that need real verdicts."""
    return load_model("small")


@pytest.fixture
def command(capsys, tmp_path):
    """Runs `sentiment-lab NAME FILE --out ...` and returns the folder or, with `fails`, the message."""

    def run(name, file, *options, fails=False, out=None):
        out = out or tmp_path / "out"
        status = main([name, str(file), "--out", str(out), *map(str, options)])
        said = capsys.readouterr()
        run.said = said.out + said.err
        assert status == (2 if fails else 0), run.said
        if not fails:
            return out
        message = said.err.partition("sentiment-lab: ")[2]
        assert 1 <= len(message.splitlines()) <= 2
        return message

    return run


@pytest.fixture
def written(tmp_path):
    def write(content, name="file.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def cases():
    """Small model-written, model-labelled files, each of which stands for a kind of fault."""
    return Path(__file__).with_name("cases")


@pytest.fixture
def no_model(monkeypatch):
    """Fails the test if an encoder is loaded."""
    monkeypatch.setattr(Pretrained, "load", lambda *_, **__: pytest.fail("the model was loaded"))


@pytest.fixture
def cell(monkeypatch):
    """Runs code as the only cell of a new kernel does, in `__main__`. Returns its variables."""

    def run(source, **variables):
        main = ModuleType("__main__")
        vars(main).update(variables, In=[source])
        monkeypatch.setitem(sys.modules, "__main__", main)
        exec(source, vars(main))
        return vars(main)

    return run
