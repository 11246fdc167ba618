import json
import re
import shutil
import sys
from fnmatch import fnmatch

import huggingface_hub
import pytest
import transformers
from huggingface_hub.errors import IncompleteSnapshotError, LocalEntryNotFoundError

from helpers.course.runs.profiles import load_profile
from helpers.encoders.pretrained import REVISIONS, hub_tokenizer, pretrained
from helpers.errors import LabError
from helpers.paths import SHIPPED


@pytest.fixture
def hub(tiny_bert, tmp_path, monkeypatch):
    """A mirror that serves single files by branch, but lists them only by commit. Gives the folders that it listed."""
    listed = []

    def folder(revision):
        return tmp_path / {None: "newest", "older": "oldest"}.get(revision, revision)

    def one_file(repository, file, revision, **options):
        folder(revision).mkdir(exist_ok=True)
        return shutil.copy(tiny_bert.folder / file, folder(revision))

    def snapshot(repository, revision, allow_patterns, local_files_only=False, **options):
        wanted = [file for file in tiny_bert.folder.iterdir() if any(fnmatch(file.name, p) for p in allow_patterns)]
        if not local_files_only:
            assert revision not in (None, "older")
            listed.append(folder(revision))
            for file in wanted:
                shutil.copy(file, listed[-1])
        elif not folder(revision).exists():
            raise LocalEntryNotFoundError("not cached")
        elif listed and not all((folder(revision) / file.name).exists() for file in wanted):
            raise IncompleteSnapshotError("incomplete", snapshot_path=str(folder(revision)))
        return str(folder(revision))

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", one_file)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", snapshot)
    return listed


def test_a_tokenizer_comes_without_the_weights_and_they_can_follow(tiny_bert, hub):
    for _ in range(2):
        assert hub_tokenizer("nobody/model").get_vocab() == tiny_bert.tokenizer().get_vocab()
    assert len(hub) == 1 and not list(hub[0].glob("*.safetensors"))
    assert pretrained("nobody/model").sha256 == tiny_bert.sha256


@pytest.mark.parametrize(
    ("name", "commit"),
    [
        ("nobody/model", "newest"),
        ("nobody/model@older", "oldest"),
        ("FacebookAI/roberta-base", REVISIONS["FacebookAI/roberta-base"]),
    ],
)
def test_a_model_is_fetched_at_one_commit_which_a_saved_model_then_names(tiny_bert, hub, name, commit):
    found = pretrained(name)
    assert (found.folder.name, found.sha256) == (commit, tiny_bert.sha256)
    assert found.source == f"{name.partition('@')[0]}@{commit}"


@pytest.mark.parametrize("lost", ["tokenizer.json", "tokenizer_config.json", "model.safetensors"])
def test_an_interrupted_download_is_finished(tiny_bert, hub, lost):
    (pretrained("nobody/model").folder / lost).unlink()
    assert pretrained("nobody/model").sha256 == tiny_bert.sha256 and len(hub) == 2


def test_a_tokenizer_without_its_vocabulary_is_never_used(tiny_bert, hub, tmp_path):
    """Here the cache has no list of the commit's files to check against."""
    cut = shutil.copytree(
        tiny_bert.folder, tmp_path / "newest", ignore=shutil.ignore_patterns("tokenizer.json", "vocab*")
    )
    with pytest.raises(LabError, match="a tokenizer"):
        pretrained(str(cut))
    assert len(hub_tokenizer("nobody/model")) == len(tiny_bert.tokenizer()) > 100


def test_a_sentencepiece_vocabulary_alone_names_the_libraries_that_read_it(tiny_bert, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentencepiece", None)
    folder = shutil.copytree(
        tiny_bert.folder, tmp_path / "mine", ignore=shutil.ignore_patterns("tokenizer.json", "vocab*")
    )
    (folder / "spm.model").write_bytes(b"pieces")
    with pytest.raises(LabError, match="pip install sentencepiece protobuf"):
        pretrained(str(folder)).tokenizer()


def test_loading_draws_no_bar_and_leaves_those_of_the_host(tiny_bert, capsys):
    tiny_bert.load(transformers.AutoModel)
    assert capsys.readouterr().err == ""
    list(transformers.utils.logging.tqdm(range(3), desc="Mine"))
    assert "Mine" in capsys.readouterr().err


def test_every_encoder_of_the_project_is_pinned():
    profiles = map(load_profile, ["test", "quick", "full", "paper"])
    named = {value for each in profiles for name, value in vars(each).items() if name.endswith("encoder") and value}
    assert named <= REVISIONS.keys() and all(re.fullmatch("[0-9a-f]{40}", commit) for commit in REVISIONS.values())
    for settings in SHIPPED.glob("*/model.json"):
        name, _, commit = json.loads(settings.read_bytes())["encoder"].partition("@")
        assert commit == REVISIONS[name]
