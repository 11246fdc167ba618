"""Run records: what was trained, on what, and what it predicted. They hold no corpus text."""

import gzip
import json
import platform
import re
import shutil
import subprocess
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.atomic import atomic
from helpers.errors import LabError, Unrecorded
from helpers.hashing import digest
from helpers.paths import PROJECT, RESULTS

FORMAT = 1
HOW_TO_TRAIN = " Train it with --train (in a notebook, recompute = True), or use the quick profile."
KEPT_COLUMNS = ["sentence_id", "contrastive", "label", "prediction", "confidence"]
LIBRARIES = ["sentiment-lab", "torch", "transformers", "accelerate", "gensim", "scikit-learn", "numpy", "pandas"]


@dataclass(frozen=True)
class RunName:
    """Which experiment a run belongs to. The project has at most one record of each name."""

    domain: str
    model: str
    method: str
    seed: int

    def __str__(self) -> str:
        return f"{self.domain}, {self.model}, {self.method}, seed {self.seed}"

    def path(self, folder: Path, key: str = "*") -> Path:
        parts = [self.domain, self.model, self.method]
        domain, model, method = (re.sub(r"[^a-z0-9.-]+", "_", part.lower()).strip("_.") for part in parts)
        return folder / domain / model / f"{method}.seed{self.seed}.{key}.json.gz"


@dataclass(frozen=True)
class Run:
    record: dict[str, Any]
    origin: str  # "trained now", "recorded earlier" or "project record"
    edited: tuple[str, ...] = ()  # the code that differs from what a project record stands for

    @property
    def settings(self) -> dict[str, Any]:
        """Older records of training leave out some settings, which then had these values."""
        recipe = {"coupled": False, "int8": True, "joined": 0.0, "careless": 0.0}
        recipe |= self.record["settings"].get("recipe", {})
        whole = {"after": None, "watch": None} | self.record["settings"] | {"recipe": recipe}
        return whole if "recipe" in self.record["settings"] else self.record["settings"]

    @property
    def settings_hash(self) -> str:
        """The same for runs that differ only in their seed."""
        settings = re.sub(r'"seed": \d+|"code": "\w+"', "", json.dumps(self.settings, sort_keys=True))
        return digest([self.record["method"], settings, self.record["data"]["train"]["rows"]])[:16]

    @property
    def tags(self) -> dict[str, Any]:
        return {field: self.record[field] for field in ("domain", "model", "method", "seed")}

    def __repr__(self) -> str:
        return f"Run({RunName(**self.tags)}: {self.origin})"


def environment() -> dict[str, Any]:
    """The code commit and the library versions."""
    commit = None
    if (PROJECT / ".git").exists() and shutil.which("git"):
        command = ["git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]
        commit = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True).stdout.strip() or None
    versions = {"python": platform.python_version()} | {name: version(name) for name in LIBRARIES}
    return {"commit": commit, "versions": versions}


def without_text(predictions: pd.DataFrame) -> dict[str, list[Any]]:
    kept = predictions.filter(KEPT_COLUMNS).round({"confidence": 4})
    return {str(column): values.tolist() for column, values in kept.items()}


def write_record(record: dict[str, Any], path: Path) -> None:
    text = json.dumps({"format": FORMAT} | record, ensure_ascii=False, separators=(",", ":"))
    with atomic(path) as draft:
        draft.write_bytes(gzip.compress(text.encode(), mtime=0))


def read_record(path: Path) -> dict[str, Any]:
    try:
        record = json.loads(gzip.decompress(path.read_bytes()))
        written_as = record["format"]
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, KeyError, TypeError) as error:
        raise LabError(f"The record {path} is damaged. Delete it, and that run will be trained again.") from error
    if written_as != FORMAT:
        raise LabError(f"The record {path} has format {written_as}, and this release reads {FORMAT}. Upgrade it.")
    return record


def project_runs(profile: str) -> list[Run]:
    """Every record that the project keeps of a profile."""
    return [Run(read_record(path), "project record") for path in sorted((RESULTS / profile).rglob("*.json.gz"))]


def predictions(runs: Iterable[Run]) -> pd.DataFrame:
    """Every prediction of the runs, in one long table with `domain`, `model`, `method`, `seed` and `split`.

    `run` and `settings` are hashes, by which `scores` and `difference` refuse to mix unlike runs.
    """
    return pd.concat(
        pd.DataFrame(columns).assign(**run.tags, split=split, run=run.record["key"], settings=run.settings_hash)
        for run in runs
        for split, columns in run.record["predictions"].items()
    ).reset_index(names="example")


def curves(runs: Iterable[Run], kind: str = "curve") -> pd.DataFrame:
    """The development checks of the runs or, with `kind="reweighting"`, what each ARW update did."""
    return pd.DataFrame([run.tags | point for run in runs for point in run.record[kind]])


def ledger(runs: Iterable[Run]) -> pd.DataFrame:
    """One row for each run: its size, its cost and where it came from."""
    rows = []
    for run in runs:
        record = run.record
        kept = [point["epoch"] for point in record["curve"] if point["step"] == record["best_step"]]
        rows.append(
            run.tags
            | {"profile": record["profile"], "data": "SAMPLE" if record["sample"] else "real"}
            | {"examples": record["data"]["train"]["rows"], "kept epoch": round(kept[0], 1) if kept else None}
            | {"seconds": round(record["seconds"]), "hardware": record["hardware"], "origin": run.origin}
        )
    return pd.DataFrame(rows)


def project_record(name: RunName) -> Run:
    pattern = name.path(RESULTS / "full")
    if len(found := sorted(pattern.parent.glob(pattern.name))) != 1:
        raise Unrecorded(f"The project has {len(found) or 'no'} full records of {name}.{HOW_TO_TRAIN}")
    return Run(read_record(found[0]), "project record")
