"""Texts of any length as one packed batch, in which every token is read once in good context."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch

from helpers.encoders.encoder import Encoder
from helpers.encoders.packing import Batch
from helpers.reviews.cleaning import Cleaned

WINDOW = 126  # tokens; a longer passage is read in several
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


def tokenize_in_windows(encoder: Encoder, passages: Sequence[Passage]) -> Batch:
    """A packed batch. `wanted` picks the texts' own tokens, in order; each has its `text`, `start` and `end`."""
    tokenizer = encoder.tokenizer
    first, last = tokenizer.cls_token_id, tokenizer.sep_token_id
    # With the space, RoBERTa spells a first word like any other.
    pieces = [f" {passage.cleaned.text.strip()}" for passage in passages]
    options = {"add_special_tokens": False, "split_special_tokens": True, "return_attention_mask": False}
    encoded = tokenizer(pieces or [""], return_offsets_mapping=True, verbose=False, **options)

    examples, found, packed = [], [], 0
    for index, (piece, (number, (text, starts, ends))) in enumerate(zip(pieces, passages, strict=True)):
        ids, offsets = encoded["input_ids"][index], encoded["offset_mapping"][index]
        shift = len(text.rstrip()) - len(piece)
        for reads, answers in windows(len(ids), min(WINDOW, encoder.limit - 2)):
            place = packed + 1 - reads.start
            for token in answers:
                start, end = offsets[token]
                if letters := len(piece[start:end].lstrip()):
                    start, end = starts[shift + end - letters], ends[shift + end - 1]
                    if end > start:  # or it is a comma that stands for a line break
                        found.append((place + token, number, start, end))
            examples.append([first, *ids[reads.start : reads.stop], last])
            packed += len(examples[-1])
    columns = torch.from_numpy(np.array(found, dtype=np.int64).reshape(-1, 4).T.copy())
    return encoder.pack(examples or [[first, last]]) | dict(
        zip(["wanted", "text", "start", "end"], columns, strict=True)
    )
