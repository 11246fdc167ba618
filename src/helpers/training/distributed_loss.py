"""One batch's loss, however many processes share the batch."""

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn

from helpers.training import distributed
from helpers.training.classifier import UNLABELLED, Classifier, Output
from helpers.training.inference import forward, label_numbers
from helpers.training.schemes import Plain


def _whole(model: Classifier, network: nn.Module, rows: pd.DataFrame, bf16: bool | None) -> Output:
    """The whole batch's output, of which this process computed, and can differentiate, only its own share."""
    group = rows["text"].factorize()[0] if model.reads_once else np.arange(len(rows))
    own = np.flatnonzero(np.isin(group, distributed.shard(range(group.max() + 1))))
    # A process with no share still has to join in the backward pass. It reads one row, which then counts for nothing.
    logits, extra_loss, terms = forward(model, rows.iloc[own if len(own) else [0]], bf16, network)
    logits, terms = logits[: len(own)].float(), (len(own) if terms is None else terms) * bool(len(own))
    extra_loss = torch.as_tensor(extra_loss * terms)
    shares = distributed.gather((own, logits.detach().cpu(), extra_loss.item(), terms))
    places, all_logits, extra_losses, all_terms = map(list, zip(*shares, strict=True))
    all_logits[distributed.rank()], extra_losses[distributed.rank()] = logits, extra_loss
    in_order = torch.cat([part.to(logits.device) for part in all_logits])[np.concatenate(places).argsort()]
    return Output(in_order, sum(extra_losses) / max(1, sum(all_terms)))


def batch_loss(
    model: Classifier, network: nn.Module, rows: pd.DataFrame, weights: Tensor, scheme: Plain, bf16: bool | None
) -> Tensor:
    """Lines 6 and 7. The scheme always sees the whole batch, so its weights are normalised over all of that.

    `network` is the model, wrapped for sharing gradients. The sum of the processes' gradients is the batch's gradient.
    """
    output = forward(model, rows, bf16) if distributed.world_size() == 1 else _whole(model, network, rows, bf16)
    labels = label_numbers(model, rows)
    known = labels != UNLABELLED  # the other rows teach only where aspects stand
    return scheme.loss(output.logits[known], labels[known].to(output.logits.device), weights[known]) + output.extra_loss
