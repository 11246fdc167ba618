"""Texts of any length as one packed batch, in which every token is read once in good context."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from threading import Lock
from typing import NamedTuple

import numpy as np
import torch

from helpers.encoders.encoder import Encoder
from helpers.encoders.packing import Batch
from helpers.reviews.cleaning import Cleaned

WINDOW = 126  # tokens; a longer passage is read in several
_TOKENIZING = Lock()  # a tokenizer stores the options of each call, so two threads must take turns
_BLANK = re.compile(r"[\s\x00-\x1f\ud800-\udfff]")
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


class Passage(NamedTuple):
    """A stretch of a text that the encoder reads on its own."""

    number: int  # of the text
    cleaned: Cleaned


def as_typed(text: str, start: int, end: int) -> Cleaned:
    """Part of a text, with only its blanks and quotes made plain."""
    plain = _BLANK.sub(" ", text[start:end]).translate(_PLAIN_QUOTES)
    return Cleaned(plain, range(start, end), range(start + 1, end + 1))


def windows(length: int, size: int) -> Iterator[tuple[range, range]]:
    """For each window: the tokens that it reads, and those that it answers for, which are never near a cut edge."""
    margin, done = size // 5, 0
    while done < length:
        first = max(0, min(done - margin, length - size))
        stop = min(first + size, length)
        answers = range(done, stop if stop == length else stop - margin)
        yield range(first, stop), answers
        done = answers.stop


def _flat(lists: Iterable[Iterable[int]]) -> np.ndarray:
    return np.fromiter(chain.from_iterable(lists), int)


def _places(
    passages: Sequence[Passage], pieces: list[str], offsets: list[list[tuple[int, int]]]
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The numbers of the tokens that stand for some letters of a text, and their `text`, `start` and `end`."""
    own = np.repeat(np.arange(len(pieces)), _flat([map(len, offsets)]))
    # Letters are counted through all the pieces, and then through all the cleaned passages.
    in_pieces = np.cumsum([0, *map(len, pieces)])
    start, end = _flat(chain.from_iterable(offsets)).reshape(-1, 2).T + in_pieces[own]
    letters = np.flatnonzero(np.frombuffer(f"{''.join(pieces)}.".encode("utf-32-le"), np.uint32) != ord(" "))
    start = letters[np.searchsorted(letters, start)]  # without the space before a word
    kept, cleaned = np.flatnonzero(start < end), [passage.cleaned for passage in passages]
    in_passages = np.cumsum([0, *(len(each.starts) for each in cleaned)])[:-1]
    shift = (in_passages + _flat([(len(each.text.rstrip()) for each in cleaned)]) - in_pieces[1:])[own[kept]]
    start = _flat(each.starts for each in cleaned)[start[kept] + shift]
    end = _flat(each.ends for each in cleaned)[end[kept] + shift - 1]
    text = _flat([(passage.number for passage in passages)])[own[kept]]
    stands = end > start  # or it is a comma that stands for a line break
    return kept[stands], {"text": text[stands], "start": start[stands], "end": end[stands]}


def tokenize_in_windows(encoder: Encoder, passages: Sequence[Passage]) -> Batch:
    """A packed batch. `wanted` picks the texts' own tokens, in order; each has its `text`, `start` and `end`."""
    tokenizer = encoder.tokenizer
    first, last = tokenizer.cls_token_id, tokenizer.sep_token_id
    # With the space, RoBERTa spells a first word like any other.
    pieces = [f" {passage.cleaned.text.strip()}" for passage in passages]
    options = {"add_special_tokens": False, "split_special_tokens": True, "return_attention_mask": False}
    with _TOKENIZING:
        encoded = tokenizer(pieces or [""], return_offsets_mapping=True, verbose=False, **options)

    examples, wanted, packed = [], list[int](), 0
    for ids in encoded["input_ids"]:
        for reads, answers in windows(len(ids), min(WINDOW, encoder.limit - 2)):
            wanted += range(packed + 1 + answers.start - reads.start, packed + 1 + answers.stop - reads.start)
            examples.append([first, *ids[reads.start : reads.stop], last])
            packed += len(examples[-1])
    kept, found = _places(passages, pieces, encoded["offset_mapping"][: len(pieces)])
    found["wanted"] = np.array(wanted, int)[kept]
    return encoder.pack(examples or [[first, last]]) | {name: torch.from_numpy(each) for name, each in found.items()}
