"""Texts of any length as one packed batch, in which every token is read once in good context."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import torch

from helpers.encoders.encoder import Encoder
from helpers.encoders.packing import Batch
from helpers.reviews.model.passages import passages

WINDOW = 126  # tokens; few sentences are longer, so this matters only where punctuation is missing
_BLANK = re.compile(r"[\s\x00-\x1f\ud800-\udfff]")
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


def windows(length: int, size: int) -> Iterator[tuple[range, range]]:
    """For each window: the tokens that it reads, and those that it answers for, which are never near a cut edge."""
    margin, done = size // 5, 0
    while done < length:
        first = max(0, min(done - margin, length - size))
        stop = min(first + size, length)
        answers = range(done, stop if stop == length else stop - margin)
        yield range(first, stop), answers
        done = answers.stop


def tokenize_in_windows(encoder: Encoder, texts: Sequence[str], by_passage: bool) -> Batch:
    """A packed batch. `wanted` picks the texts' own tokens, in order; each has its `text`, `start` and `end`."""
    tokenizer, size = encoder.tokenizer, min(WINDOW, encoder.limit - 2)
    pieces, places = [], []
    for number, text in enumerate(texts):
        plain = _BLANK.sub(" ", text).translate(_PLAIN_QUOTES)  # letter for letter, so that offsets hold
        for start, end in passages(text) if by_passage else [(0, len(text))]:
            piece = plain[start:end].rstrip()
            pieces.append(f" {piece.lstrip()}")  # with the space, RoBERTa spells a first word like any other
            places.append((number, start + len(piece) - len(pieces[-1])))
    options = {"add_special_tokens": False, "split_special_tokens": True, "return_attention_mask": False}
    encoded = tokenizer(pieces or [""], return_offsets_mapping=True, verbose=False, **options)

    examples, found, packed = [], [], 0
    for index, (piece, (number, shift)) in enumerate(zip(pieces, places, strict=True)):
        ids, offsets = encoded["input_ids"][index], encoded["offset_mapping"][index]
        for reads, answers in windows(len(ids), size):
            for token in answers:
                start, end = offsets[token]
                if letters := len(piece[start:end].lstrip()):
                    found.append((packed + 1 + token - reads.start, number, shift + end - letters, shift + end))
            examples.append([tokenizer.cls_token_id, *ids[reads.start : reads.stop], tokenizer.sep_token_id])
            packed += len(examples[-1])
    columns = torch.from_numpy(np.array(found, dtype=np.int64).reshape(-1, 4).T.copy())
    batch = encoder.pack(examples or [[tokenizer.cls_token_id, tokenizer.sep_token_id]])
    return batch | dict(zip(["wanted", "text", "start", "end"], columns, strict=True))
