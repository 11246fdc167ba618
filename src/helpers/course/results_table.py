"""A folder of run records as one DataFrame, for comparing the runs of a sweep."""

from pathlib import Path
from typing import Any

import pandas as pd

from helpers.course.runs.records import Run, ledger, read_record
from helpers.errors import LabError
from helpers.evaluation.metrics import METRICS, confusion
from helpers.paths import runs_folder

__all__ = ["load_records"]


def _scores(record: dict[str, Any]) -> dict[str, float]:
    """A table of spans has no accuracy, because it lists only those that somebody marked."""
    found: dict[str, float] = {}
    for split, columns in record["predictions"].items():
        judged = pd.DataFrame(columns)
        if len(judged) and not split.endswith("spans") and ": " not in split:
            counts = confusion(judged, sorted({*judged["label"], *judged["prediction"]}))
            found |= {f"{split} {metric}": 100 * float(measure(counts)) for metric, measure in METRICS.items()}
    return found


def load_records(folder: str | Path | None = None) -> pd.DataFrame:
    """A row for each record under `folder`, by default `runs/`, with its settings and scores as columns."""
    folder, rows = runs_folder(folder), []
    for path in sorted(folder.rglob("*.seed*.json.gz")):
        run = Run(read_record(path), "recorded earlier")
        (about,) = ledger([run]).drop(columns="origin").to_dict("records")
        rows.append(about | {"key": run.record["key"], "settings": run.settings} | _scores(run.record))
    if not rows:
        raise LabError(f"There are no run records in {folder}. Name the folder that was a run's --out.")
    return pd.json_normalize(rows)
