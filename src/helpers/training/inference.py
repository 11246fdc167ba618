"""Running a model over a table, with dropout off. Under a launcher, each process judges a share and gets the whole."""

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn

from helpers.encoders.hardware import describe_device, has_bf16
from helpers.encoders.packing import Batch
from helpers.evaluation.metrics import METRICS, confusion, one_label_rate
from helpers.progress import progress_bar
from helpers.training import distributed
from helpers.training.classifier import UNLABELLED, Classifier, Output

BATCH_SIZE = 64


def device_of(model: Classifier) -> torch.device:
    return next(model.parameters()).device


def uses_bf16(model: Classifier, asked: bool | None = None) -> bool:
    return model.mixed_precision and has_bf16(device_of(model)) if asked is None else asked


def describe_hardware(model: Classifier, bf16: bool | None = None) -> str:
    processes = f"{distributed.world_size()} processes, each " * (distributed.world_size() > 1)
    return f"{processes}{describe_device(device_of(model))}, {'bf16' if uses_bf16(model, bf16) else 'fp32'}"


def batch_on_device(model: Classifier, rows: pd.DataFrame) -> Batch:
    device = device_of(model)
    return {name: tensor.to(device) for name, tensor in model.batch(rows).items()}


def forward(
    model: Classifier, rows: pd.DataFrame, bf16: bool | None = None, wrapped: nn.Module | None = None
) -> Output:
    batch = batch_on_device(model, rows)
    with torch.autocast(device_of(model).type, torch.bfloat16, enabled=uses_bf16(model, bf16)):
        return (wrapped or model)(batch)


def forward_together(model: Classifier, network: nn.Module, rows: pd.DataFrame, bf16: bool | None) -> Output:
    """The whole batch's output, of which this process computed, and can differentiate, only its own share.

    So a scheme normalises its weights over the whole batch. `network` is the model, wrapped for sharing gradients.
    """
    if distributed.world_size() == 1:
        return forward(model, rows, bf16)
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


def label_numbers(model: Classifier, rows: pd.DataFrame) -> Tensor:
    return torch.tensor([UNLABELLED if pd.isna(label) else model.classes.index(label) for label in rows["label"]])


@torch.no_grad()
def _outputs(model: Classifier, table: pd.DataFrame, bf16: bool | None) -> Output:
    model.eval()
    logits, extra_loss = [torch.empty(0, len(model.classes))], 0.0
    with progress_bar("Judging", len(table) // distributed.world_size(), shown=len(table) >= 2000) as bar:
        for first in distributed.shard(range(0, len(table), BATCH_SIZE)):
            output = forward(model, table.iloc[first : first + BATCH_SIZE], bf16)
            logits.append(output.logits.float().cpu())
            extra_loss += float(output.extra_loss) * len(output.logits) / len(table)
            bar.update(len(output.logits))
    shares, extra_losses = zip(*distributed.gather((torch.cat(logits), extra_loss)), strict=True)
    return Output(torch.cat(shares), sum(extra_losses))


def _with_verdicts(model: Classifier, table: pd.DataFrame, logits: Tensor) -> pd.DataFrame:
    confidence, choice = logits.softmax(-1).max(-1)
    return table.assign(prediction=np.array(model.classes)[choice.numpy()], confidence=confidence.double().numpy())


def predict(model: Classifier, table: pd.DataFrame, bf16: bool | None = None) -> pd.DataFrame:
    """The table with `prediction` and `confidence` added."""
    return _with_verdicts(model, table, _outputs(model, table, bf16).logits)


def evaluate(model: Classifier, table: pd.DataFrame, bf16: bool | None = None) -> dict[str, float]:
    """The unweighted loss, the model's extra loss, and each metric from 0 to 1, with two on any contrastive rows."""
    logits, extra_loss, _ = _outputs(model, table, bf16)
    judged = _with_verdicts(model, table, logits)
    counts = confusion(judged, model.classes)
    loss = torch.nn.functional.cross_entropy(logits, label_numbers(model, table))
    scores = {name: float(metric(counts)) for name, metric in METRICS.items()}
    if "contrastive" in judged and len(contrastive := judged[judged["contrastive"].eq(True)]):
        scores["contrastive_accuracy"] = float(contrastive["prediction"].eq(contrastive["label"]).mean())
        scores["one_label_rate"] = one_label_rate(contrastive) / 100
    return {"loss": float(loss), "extra_loss": float(extra_loss), **scores}
