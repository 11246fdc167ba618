"""Finding pretrained weights, on disk or on the hub, and loading them from safetensors."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import huggingface_hub
from huggingface_hub.constants import HF_HUB_DISABLE_PROGRESS_BARS

from helpers.errors import LabError
from helpers.hashing import sha256
from helpers.progress import text_bar

_TOKENIZER_FILES = ["config.json", "tokenizer*", "special_tokens_map.json", "vocab*", "merges.txt"]
_TOKENIZER_FILES += ["sentencepiece*.model", "spm.model", "added_tokens.json"]
_FILES = [*_TOKENIZER_FILES, "model*.safetensors*"]


@dataclass(frozen=True)
class Pretrained:
    """Weights that a run starts from. The hash identifies them, not the place where they lie."""

    name: str
    sha256: str
    folder: Path = field(compare=False)
    source: str = field(default="", compare=False)  # the name on the hub, or the folder's whole path

    def load(self, model_class: Any, **config: Any) -> Any:
        with self._loading(self.folder):
            return model_class.from_pretrained(
                self.folder, use_safetensors=True, dtype="float32", trust_remote_code=False, **config
            )

    def tokenizer(self) -> Any:
        from transformers import AutoTokenizer

        with self._loading(self.folder):
            return AutoTokenizer.from_pretrained(self.folder, trust_remote_code=False)

    @contextmanager
    def _loading(self, place: Path) -> Iterator[None]:
        from transformers.utils import logging

        logging.set_verbosity_error()  # every encoder is loaded under a new head, which would be reported at length
        logging.disable_progress_bar()
        try:
            yield
        except Exception as error:  # transformers, tokenizers and safetensors each have their own
            reason = str(error).strip().partition("\n")[0][:150]
            raise LabError(f"Cannot load {self.name} from {place} ({reason}). Copy it again.") from error


def short_name(name: str) -> str:
    return Path(name.partition("@")[0]).name


def _is_model(folder: Path, weights: bool = True) -> bool:
    has_tokenizer = any(folder.glob("tokenizer*")) or any(folder.glob("vocab*"))
    return (folder / "config.json").is_file() and has_tokenizer and (not weights or any(folder.glob("*.safetensors")))


def _from_hub(name: str, weights: bool = True) -> Path:
    repository, _, revision = name.partition("@")
    bar = None if HF_HUB_DISABLE_PROGRESS_BARS else text_bar()  # None is the hub's own
    files = _FILES if weights else _TOKENIZER_FILES
    try:
        cached = huggingface_hub.try_to_load_from_cache(repository, "config.json", revision=revision or None)
        if isinstance(cached, str) and _is_model(Path(cached).parent, weights):
            return Path(cached).parent
        # A mirror may list a branch under a commit that it does not hold, so take the commit of a file that it served.
        config = huggingface_hub.hf_hub_download(repository, "config.json", revision=revision or None, tqdm_class=bar)
        options: dict[str, Any] = {"revision": Path(config).parent.name, "allow_patterns": files, "tqdm_class": bar}
        return Path(huggingface_hub.snapshot_download(repository, **options))
    except Exception as error:  # the hub's client, its HTTP library and the file system each have their own
        raise LabError(
            f"{name} is not a folder, and the Hugging Face hub did not supply it ({type(error).__name__}). "
            "Check the name, or run `sentiment-lab download` where there is a network."
        ) from error


def hub_tokenizer(name: str) -> Any:
    """The tokenizer of a model on the hub, without fetching its weights."""
    return Pretrained(short_name(name), "", _from_hub(name, weights=False)).tokenizer()


@cache
def _hash(file: Path, modified: int) -> str:
    return sha256(file)


def find_pretrained(name: str) -> Pretrained:
    """A model folder, or a name on the hub with an optional `@revision`. A cached model needs no network."""
    local = Path(name).expanduser()
    folder = local if local.is_dir() else _from_hub(name)
    if not _is_model(folder):
        raise LabError(
            f"{name} needs a config.json, a tokenizer and .safetensors weights; pickled weights are never loaded. "
            "Name a folder, or a NAME@REVISION on the hub, that has them."
        )
    return Pretrained(short_name(name), "", folder, str(local.resolve()) if local.is_dir() else name)


def pretrained(name: str) -> Pretrained:
    """The same, with the hash that a run's record needs."""
    found = find_pretrained(name)
    files = sorted({file for pattern in [*_FILES, "*.safetensors"] for file in found.folder.glob(pattern)})
    digest = hashlib.sha256("".join(_hash(file, file.stat().st_mtime_ns) for file in files).encode())
    return replace(found, sha256=digest.hexdigest())
