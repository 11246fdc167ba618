"""Word vectors for the recurrent models and the SVM: trained with word2vec, or loaded through gensim."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save_file

from helpers.errors import LabError


@dataclass(frozen=True)
class WordVectors:
    name: str
    sha256: str
    words: list[str] = field(compare=False, repr=False)
    matrix: np.ndarray = field(compare=False, repr=False)

    @classmethod
    def from_matrix(cls, name: str, words: list[str], matrix: np.ndarray) -> "WordVectors":
        matrix = np.ascontiguousarray(matrix, dtype=np.float32)
        return cls(name, hashlib.sha256(json.dumps(words).encode() + matrix.tobytes()).hexdigest(), words, matrix)

    def only(self, vocabulary: set[str]) -> "WordVectors":
        """The vectors of these words. They are frozen, so leaving out the others changes nothing."""
        rows = [row for row, word in enumerate(self.words) if word in vocabulary]
        return self.from_matrix(self.name, [self.words[row] for row in rows], self.matrix[rows])

    def save(self, path: Path) -> None:
        save_file({"matrix": self.matrix}, path, {"name": self.name, "words": json.dumps(self.words)})

    @classmethod
    def load(cls, path: Path) -> "WordVectors":
        with safe_open(path, "np") as file:
            return cls.from_matrix(
                file.metadata()["name"], json.loads(file.metadata()["words"]), file.get_tensor("matrix")
            )


def words(text: str) -> list[str]:
    """Lower-cased words and single punctuation marks, as the recurrent models and word2vec read them."""
    return re.findall(r"\w+|[^\w\s]", text.lower())


def train_word2vec(texts: Sequence[list[str]], size: int, epochs: int, min_count: int, seed: int = 1) -> WordVectors:
    """CBOW with a window of five. One worker, because several would not give the same vectors twice."""
    from gensim.models import Word2Vec

    model = Word2Vec(texts, vector_size=size, window=5, min_count=min_count, epochs=epochs, seed=seed, workers=1)
    return WordVectors.from_matrix("word2vec", list(model.wv.index_to_key), model.wv.vectors)


def load_vectors(name: str) -> WordVectors:
    """A text file in GloVe's or word2vec's layout, or a name that `gensim.downloader` knows."""
    import gensim.downloader

    path = Path(name).expanduser()
    try:
        if not path.is_file():
            path = Path(gensim.downloader.load(name, return_path=True))
        with gensim.utils.open(str(path), "rb") as file:
            has_header = len(file.readline().split()) == 2  # word2vec's layout starts with the two sizes
        vectors = gensim.models.KeyedVectors.load_word2vec_format(str(path), no_header=not has_header)
    except (OSError, ValueError, EOFError) as error:
        raise LabError(
            f"Could not load the word vectors {name} ({type(error).__name__}). Name a GloVe or word2vec text file, "
            "or a gensim download such as glove-wiki-gigaword-300; word_vectors = '' trains them on the reviews."
        ) from error
    return WordVectors.from_matrix(Path(name).name, list(vectors.index_to_key), vectors.vectors)
