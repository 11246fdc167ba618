"""Running a model over a table, with dropout off. Under a launcher, each process judges a share and gets the whole."""

import numpy as np
import pandas as pd
import torch
from torch import Tensor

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


def on_device(model: Classifier, batch: Batch) -> Batch:
    device = device_of(model)
    return {name: tensor.to(device) for name, tensor in batch.items()}


def autocast(model: Classifier, bf16: bool | None) -> torch.autocast:
    return torch.autocast(device_of(model).type, torch.bfloat16, enabled=uses_bf16(model, bf16))


def forward(model: Classifier, rows: pd.DataFrame, bf16: bool | None = None) -> Output:
    with autocast(model, bf16):
        return model(on_device(model, model.batch(rows)))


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
