import shutil

import huggingface_hub

from helpers.models.pretrained import hub_tokenizer, pretrained


def test_a_tokenizer_comes_without_the_weights_and_they_can_follow(tiny_bert, tmp_path, monkeypatch):
    cached, downloads = tmp_path / "cached", []
    cached.mkdir()

    def download(repository, allow_patterns, **options):
        downloads.append(repository)
        for pattern in allow_patterns:
            for file in tiny_bert.folder.glob(pattern):
                shutil.copy(file, cached)
        return str(cached)

    def look_up(repository, file, **options):
        return str(cached / file) if (cached / file).exists() else None

    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", look_up)
    for _ in range(2):
        assert hub_tokenizer("nobody/model").get_vocab() == tiny_bert.tokenizer().get_vocab()
    assert len(downloads) == 1 and not list(cached.glob("*.safetensors"))
    assert pretrained("nobody/model").sha256 == tiny_bert.sha256
