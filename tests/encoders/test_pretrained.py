import shutil

import huggingface_hub
import pytest

from helpers.encoders.pretrained import hub_tokenizer, pretrained


@pytest.fixture
def hub(tiny_bert, tmp_path, monkeypatch):
    """A mirror that serves single files by branch, but lists them only by commit. Gives the folders that it listed."""
    listed = []

    def folder(revision):
        return tmp_path / {None: "newest", "older": "oldest"}[revision]

    def one_file(repository, file, revision, **options):
        folder(revision).mkdir(exist_ok=True)
        return shutil.copy(tiny_bert.folder / file, folder(revision))

    def snapshot(repository, revision, allow_patterns, **options):
        assert revision in ("newest", "oldest")
        listed.append(tmp_path / revision)
        for pattern in allow_patterns:
            for file in tiny_bert.folder.glob(pattern):
                shutil.copy(file, listed[-1])
        return str(listed[-1])

    def look_up(repository, file, revision):
        return str(folder(revision) / file) if (folder(revision) / file).exists() else None

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", one_file)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", snapshot)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", look_up)
    return listed


def test_a_tokenizer_comes_without_the_weights_and_they_can_follow(tiny_bert, hub):
    for _ in range(2):
        assert hub_tokenizer("nobody/model").get_vocab() == tiny_bert.tokenizer().get_vocab()
    assert len(hub) == 1 and not list(hub[0].glob("*.safetensors"))
    assert pretrained("nobody/model").sha256 == tiny_bert.sha256


@pytest.mark.parametrize(("name", "commit"), [("nobody/model", "newest"), ("nobody/model@older", "oldest")])
def test_a_model_is_fetched_at_the_commit_that_its_config_came_from(tiny_bert, hub, name, commit):
    found = pretrained(name)
    assert (found.folder.name, found.sha256) == (commit, tiny_bert.sha256)
