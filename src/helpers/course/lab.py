"""`Lab`: a notebook's settings and data, and the rule that a recorded run is never repeated."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock

from helpers.course import records
from helpers.course.datasets import Datasets
from helpers.course.fingerprint import describe, fingerprint
from helpers.course.profiles import check_request, load_profile
from helpers.course.records import Run, RunName
from helpers.errors import Unrecorded
from helpers.paths import RESULTS, runs_folder
from helpers.progress import duration, notify
from helpers.training import distributed

Splits = dict[str, pd.DataFrame]  # `train`, `dev`, and any sets to judge; `train` may also be `TweetRows`
Work = Callable[[str, Path], tuple[dict[str, Any], Splits]]  # (key, scratch folder) to (findings, predictions)


class Lab:
    def __init__(
        self,
        profile: str | None = None,
        corpora: Sequence[str] = (),
        out: str | Path | None = None,
        recompute: bool = False,
        require_real: bool = False,
        reads_text: bool = False,
        **changes: Any,
    ) -> None:
        """With `reads_text`, predictions are joined to their texts, so redrawn records need the real corpora too."""
        self.profile = load_profile(profile, **changes)
        self.out = runs_folder(out)
        self.redraws, require_real = check_request(self.profile, changes, recompute, require_real)
        fall_back = not reads_text if self.redraws else self.profile.may_fall_back
        self.data = Datasets(self.profile, corpora, fall_back and not require_real)
        if "sentiment140" in self.data.missing and not self.redraws:
            self.profile = self.data.profile = load_profile(profile, sample_tweets=True, **changes)

    def for_experiment(self, experiment: str) -> "Lab":
        """This lab or, if its profile finds the experiment too long, one that redraws the `full` records."""
        if experiment not in self.profile.redraw:
            return self
        recorded = Lab("full", out=self.out)
        recorded.data = self.data
        return recorded

    def weights_folder(self, key: str) -> Path:
        return (RESULTS if self.redraws else self.out) / "models" / key

    def run(
        self, name: RunName, settings: dict[str, Any], splits: Splits, work: Work, code: Any = (), weights: bool = False
    ) -> Run:
        """The record of a run, made by `work` unless the same settings, data and code have one already.

        With `weights`, the work also fills the run's `weights_folder`, and is done again if that is gone.
        """
        if self.redraws:
            return self.project_record(name)
        data = describe(splits)
        stand_ins = ["sample"] * bool(self.data.missing)  # a record marked so must not outlive the lack of a corpus
        key = distributed.broadcast(fingerprint(self.profile.name, name, settings, data, code, *stand_ins)[0][:16])
        path = name.path(self.out / "records" / self.profile.name, key)
        scratch = self.out / "checkpoints" / key
        scratch.parent.mkdir(parents=True, exist_ok=True)
        # Two notebooks may want the same run at once.
        with FileLock(scratch.with_suffix(".lock")) if distributed.is_main_process() else nullcontext():
            if distributed.broadcast(path.exists() and (not weights or self.weights_folder(key).exists())):
                return Run(records.read_record(path), "recorded earlier")
            record = vars(name) | {"key": key, "profile": self.profile.name, "sample": bool(stand_ins)}
            record |= {"settings": describe(settings), "data": data, **records.environment()}
            findings, judged = work(key, scratch)
            record |= {"curve": [], "reweighting": [], "best_step": None} | findings
            record["predictions"] = {split: records.without_text(table) for split, table in judged.items()}
            distributed.gather("finished with the scratch folder")
            if distributed.is_main_process():
                records.write_record(record, path)
                shutil.rmtree(scratch, ignore_errors=True)
        notify(f"{name}: finished in {duration(findings['seconds'])}.")
        return Run(
            distributed.broadcast(records.read_record(path) if distributed.is_main_process() else {}), "trained now"
        )

    def project_files(self, name: RunName) -> list[Path]:
        pattern = name.path(RESULTS / self.profile.name)
        return sorted(pattern.parent.glob(pattern.name))

    def project_record(self, name: RunName) -> Run:
        found = self.project_files(name)
        if len(found) != 1:
            raise Unrecorded(
                f"The project has {len(found) or 'no'} {self.profile.name} records of {name}. "
                "Train it with --train (in a notebook, recompute = True), or use the quick profile."
            )
        return Run(records.read_record(found[0]), "project record")
