"""`Lab`: a notebook's settings and data, and the rule that a recorded run is never repeated."""

import json
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from copy import copy
from dataclasses import is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd
from filelock import FileLock

from helpers.course.datasets import Datasets
from helpers.course.runs import records
from helpers.course.runs.identity import code_hashes, describe
from helpers.course.runs.profiles import Defaults, check_request, load_profile
from helpers.course.runs.records import HOW_TO_TRAIN, Run, RunName, project_record
from helpers.errors import Unrecorded
from helpers.hashing import digest
from helpers.paths import CODE_HASHES, runs_folder
from helpers.process import quiet_transformers
from helpers.progress import duration, notify
from helpers.training import distributed

Splits = dict[str, pd.DataFrame]  # `train`, `dev`, and any sets to judge; `train` may also be `TweetRows`
Data = Splits | Callable[[], Splits]  # or what loads them, which is called only if the run is not redrawn
Work = Callable[[str, Path, Splits], tuple[dict[str, Any], Splits]]  # see `Lab.run`
Learnt = tuple[Callable[[pd.DataFrame], pd.DataFrame], dict[str, Any]]  # what predicts, and findings for the record
T = TypeVar("T")
_notify_once = cache(notify)


class Lab:
    def __init__(
        self,
        profile: str | None = None,
        corpora: Sequence[str] = (),
        out: str | Path | None = None,
        recompute: bool = False,
        require_real: bool = False,
        reads_text: bool = False,
        defaults: Defaults | None = None,
        **changes: Any,
    ) -> None:
        """`defaults` gives the notebook's own settings their value in each profile.

        With `reads_text`, predictions are joined to their texts, so redrawn records need the real corpora too.
        """
        self.out, self.changes, self.defaults = runs_folder(out), changes, defaults
        self.profile = load_profile(profile, defaults, **changes)
        quiet_transformers()
        self.redraws, require_real = check_request(self.profile, changes, recompute, require_real)
        fall_back = not reads_text if self.redraws else self.profile.may_fall_back
        self.data = Datasets(self.profile, corpora, fall_back and not require_real)
        if "sentiment140" in self.data.missing and not self.redraws:
            self.profile = self.data.profile = load_profile(profile, defaults, sample_tweets=True, **changes)

    def project(self) -> "Lab":
        """This lab in the `full` profile, redrawing the project's records."""
        project = copy(self)
        project.profile, project.redraws = load_profile("full", self.defaults, **self.changes), True
        return project

    def experiment(self, name: str, runs: Callable[["Lab"], T]) -> T:
        """Make an experiment's runs, unless the profile finds them too long and the project has them as asked."""
        return self.redraw_or_train(runs) if name in self.profile.redraw else runs(self)

    def redraw_or_train(self, runs: Callable[["Lab"], T]) -> T:
        try:
            return runs(self.project())
        except Unrecorded as error:
            if self.redraws:
                raise
            notify(f"{str(error).removesuffix(HOW_TO_TRAIN)} So it is trained, in the {self.profile.name} profile.")
        return runs(self)

    def weights_folder(self, key: str) -> Path:
        return self.out / "models" / key

    def run(self, name: RunName, settings: dict[str, Any], data: Data, work: Work, weights: bool = False) -> Run:
        """The record of a run, made by `work` unless the same settings, data and code have one already.

        The work is given the run's key, a folder for checkpoints and the data. It returns its findings, with the
        `hardware` and, if only a part of it counts, the `seconds`; and its predictions for each split.
        With `weights`, the work also fills the run's `weights_folder`, and is done again if that is gone.
        """
        settings = describe(settings | ({"sample": data} if is_dataclass(data) else {}))
        if self.redraws:
            return _redrawn(name, settings, {} if callable(data) or self.data.missing else describe(data))
        splits = data() if callable(data) else data
        record: dict[str, Any] = vars(name) | {"profile": self.profile.name, "sample": bool(self.data.missing)}
        record |= {"settings": settings, "data": describe({"train": pd.DataFrame()} | splits)}
        key = distributed.broadcast(digest([record, code_hashes()])[:16])
        path = name.path(self.out / "records" / self.profile.name, key)
        scratch = self.out / "checkpoints" / key
        scratch.parent.mkdir(parents=True, exist_ok=True)
        # Two notebooks may want the same run at once.
        with FileLock(scratch.with_suffix(".lock")) if distributed.is_main_process() else nullcontext():
            if distributed.broadcast(path.exists() and (not weights or self.weights_folder(key).exists())):
                return Run(records.read_record(path), "recorded earlier")
            record |= {"key": key, **records.environment()}
            started = time.perf_counter()
            findings, judged = work(key, scratch, splits)
            record |= {"seconds": time.perf_counter() - started, "curve": [], "reweighting": [], "best_step": None}
            record |= findings
            record["predictions"] = {split: records.without_text(table) for split, table in judged.items()}
            distributed.gather("finished with the scratch folder")
            if distributed.is_main_process():
                records.write_record(record, path)
                shutil.rmtree(scratch, ignore_errors=True)
        notify(f"{name}: finished in {duration(record['seconds'])}.")
        written = records.read_record(path) if distributed.is_main_process() else {}
        return Run(distributed.broadcast(written), "trained now")


def _redrawn(name: RunName, settings: dict[str, Any], data: dict[str, Any]) -> Run:
    """The project's record, which must have these settings and the data that is at hand."""
    run = project_record(name)
    asked = settings | {"data": data}
    recorded = run.settings | {"data": {split: run.record["data"][split] for split in data}}
    here, there = (pd.json_normalize({part: side.get(part) for part in asked}).iloc[0] for side in (asked, recorded))
    for setting in here.index.union(there.index, sort=False):
        if here.get(setting) != there.get(setting):
            difference = f"{setting} is {here.get(setting)!s:.200} here and {there.get(setting)!s:.200} in the record"
            raise Unrecorded(f"The project's record of {name} does not fit: {difference}.{HOW_TO_TRAIN}")
    released = json.loads(CODE_HASHES.read_bytes())
    if edited := tuple(helper for helper, found in code_hashes().items() if released.get(helper) != found):
        _notify_once(edit_notice(edited))
    return replace(run, edited=edited)


def edit_notice(edited: Sequence[str]) -> str:
    return (
        f"You edited {', '.join(edited)}, but redrawn results were made without that edit. To see its effect, "
        'train them: add --train in the full profile, or -p redraw "" in quick.'
    )
