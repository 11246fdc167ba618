"""A batch without padding.

The examples' tokens stand end to end, so the linear layers, which are nearly all of the work, see real tokens
only. Attention needs a rectangle: there several short examples share a row, and a mask keeps them apart.
Which examples make up the batch does not change, so neither does the gradient.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import torch

Batch = dict[str, torch.Tensor]


def arrange(lengths: Sequence[int]) -> tuple[list[int], int]:
    """First-fit decreasing into rows as wide as the longest example: each example's first cell, and the row count."""
    width = max(lengths)
    used: list[int] = []
    cells = [0] * len(lengths)
    for example in sorted(range(len(lengths)), key=lambda example: -lengths[example]):
        row = next((row for row, taken in enumerate(used) if taken + lengths[example] <= width), len(used))
        if row == len(used):
            used.append(0)
        cells[example] = row * width + used[row]
        used[row] += lengths[example]
    return cells, len(used)


def pack(
    token_ids: Sequence[Sequence[int]], type_ids: Sequence[Sequence[int]] | None = None, with_grid: bool = True
) -> Batch:
    """Lay examples end to end.

    For each token: `ids`, `types`, its `position` in its `example`, and its `cell` in the attention grid.
    For each example: its `first` token. `grid` says which example owns each cell, or −1.
    """
    lengths = [len(ids) for ids in token_ids]
    first = np.cumsum([0, *lengths[:-1]])
    example = np.repeat(np.arange(len(lengths)), lengths)
    position = np.arange(len(example)) - first[example]
    ids = np.fromiter(chain.from_iterable(token_ids), int)
    types = np.concatenate(type_ids) if type_ids else np.zeros_like(ids)
    arrays = {"ids": ids, "types": types, "position": position, "example": example, "first": first}
    if with_grid:
        first_cell, rows = arrange(lengths)
        arrays |= {"cell": np.array(first_cell)[example] + position, "grid": np.full((rows, max(lengths)), -1)}
        arrays["grid"].flat[arrays["cell"]] = example
    return {name: torch.from_numpy(array).long() for name, array in arrays.items()}
