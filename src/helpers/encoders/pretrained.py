"""Finding pretrained weights, on disk or on the hub, and loading them from safetensors."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from importlib.util import find_spec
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
# The commit of each encoder that the project names. `NAME@REVISION` takes another.
REVISIONS = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
    "distilbert/distilroberta-base": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b",
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "FacebookAI/roberta-large": "722cf37b1afa9454edce342e7895e588b6ff1d59",
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    "FacebookAI/xlm-roberta-large": "c23d21b0620b635a76227c604d44e43a9f0ee389",
}


@dataclass(frozen=True)
class Pretrained:
    """Weights that a run starts from. The hash identifies them, not the place where they lie."""

    name: str
    sha256: str
    folder: Path = field(compare=False)
    source: str = field(default="", compare=False)  # NAME@COMMIT on the hub, or the folder's whole path

    def load(self, model_class: Any, **config: Any) -> Any:
        with self._loading(self.folder):
            return model_class.from_pretrained(
                self.folder, use_safetensors=True, dtype="float32", trust_remote_code=False, **config
            )

    def tokenizer(self) -> Any:
        from transformers import AutoTokenizer

        only_pieces = any(self.folder.glob("*.model")) and not (self.folder / "tokenizer.json").exists()
        if only_pieces and not (find_spec("sentencepiece") and find_spec("google") and find_spec("google.protobuf")):
            raise LabError(f"The tokenizer of {self.name} needs two libraries: pip install sentencepiece protobuf")
        with self._loading(self.folder):
            return AutoTokenizer.from_pretrained(self.folder, trust_remote_code=False)

    @contextmanager
    def _loading(self, place: Path) -> Iterator[None]:
        try:
            with quietly():  # every encoder is loaded under a new head, which would be reported at length
                yield
        except Exception as error:  # transformers, tokenizers and safetensors each have their own
            if isinstance(error, ImportError):  # transformers hides the cause, such as a torchvision that does not fit
                raise LabError(f"A library failed to import: {error.__cause__ or error!r}. Reinstall it.") from error
            reason = str(error).strip().partition("\n")[0][:150]
            raise LabError(f"Cannot load {self.name} from {place} ({reason}). Copy it again.") from error


@contextmanager
def quietly() -> Iterator[None]:
    """Without the reports and progress bars of transformers."""
    from transformers.utils import logging

    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    hook = logging.set_tqdm_hook(lambda bar, arguments, options: bar(*arguments, **options | {"disable": True}))
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        logging.set_tqdm_hook(hook)


def short_name(name: str) -> str:
    return Path(name.partition("@")[0]).name


def _is_model(folder: Path, weights: bool = True) -> bool:
    """Without its vocabulary, transformers would make up a tokenizer of five tokens."""
    vocabularies = [["tokenizer.json"], ["vocab.txt"], ["vocab.json", "merges.txt"], ["*.model"]]
    needed = ["config.json", *["*.safetensors"] * weights]
    return any(all(any(folder.glob(file)) for file in needed + vocabulary) for vocabulary in vocabularies)


def _from_hub(name: str, weights: bool = True) -> Path:
    repository, _, asked = name.partition("@")
    revision, files = asked or REVISIONS.get(repository), _FILES if weights else _TOKENIZER_FILES
    snapshot: Any = partial(huggingface_hub.snapshot_download, repository, allow_patterns=files)
    with suppress(OSError, ValueError):  # the hub's client checks a cached folder against the commit's list of files
        cached = snapshot(revision=revision, local_files_only=True)
        if _is_model(Path(cached), weights):
            return Path(cached)
    bar: Any = None if HF_HUB_DISABLE_PROGRESS_BARS else text_bar()  # None is the hub's own
    try:
        # A mirror may list a branch under a commit that it does not hold, so take the commit of a file that it served.
        config = huggingface_hub.hf_hub_download(repository, "config.json", revision=revision, tqdm_class=bar)
        folder = snapshot(revision=Path(config).parent.name, tqdm_class=bar)
        if not _is_model(Path(folder), weights=False):
            raise FileNotFoundError
    except Exception as error:  # the hub's client, its HTTP library and the file system each have their own
        raise LabError(
            f"{name} is not a folder, and the Hugging Face hub did not supply all of it ({type(error).__name__}). "
            "Check the name, or run `sentiment-lab download` where there is a network."
        ) from error
    return Path(folder)


def hub_tokenizer(name: str) -> Any:
    """The tokenizer of a model on the hub, without fetching its weights, or of one in a folder."""
    local = Path(name).expanduser()
    return Pretrained(short_name(name), "", local if local.is_dir() else _from_hub(name, weights=False)).tokenizer()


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
    pinned = f"{name.partition('@')[0]}@{folder.name}"
    return Pretrained(short_name(name), "", folder, str(local.resolve()) if local.is_dir() else pinned)


def pretrained(name: str) -> Pretrained:
    """The same, with the hash that a run's record needs."""
    found = find_pretrained(name)
    files = sorted({file for pattern in [*_FILES, "*.safetensors"] for file in found.folder.glob(pattern)})
    digest = hashlib.sha256("".join(_hash(file, file.stat().st_mtime_ns) for file in files).encode())
    return replace(found, sha256=digest.hexdigest())
