"""`Lab`: a notebook's settings and data, and the rule that a recorded run is never repeated."""

import json
import shutil
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd
from filelock import FileLock

from helpers.course import records
from helpers.course.datasets import Datasets
from helpers.course.fingerprint import describe, fingerprint, loaded_modules
from helpers.course.profiles import check_request, load_profile
from helpers.course.records import HOW_TO_TRAIN, Run, RunName, differences, project_record
from helpers.errors import Unrecorded
from helpers.paths import CODE_HASHES, runs_folder
from helpers.process import quiet_transformers, reuse_freed_memory
from helpers.progress import duration, notify
from helpers.training import distributed

Splits = dict[str, pd.DataFrame]  # `train`, `dev`, and any sets to judge; `train` may also be `TweetRows`
Work = Callable[
    [str, Path, Splits], tuple[dict[str, Any], Splits]
]  # (key, scratch folder, data) to (findings, predictions)
T = TypeVar("T")
_announced: set[tuple[str, ...]] = set()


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
        self.out, self.changes, self.reuses_records, self.refuses_edits = runs_folder(out), changes, False, False
        reuse_freed_memory()
        quiet_transformers()
        self.redraws, require_real = check_request(self.profile, changes, recompute, require_real)
        fall_back = not reads_text if self.redraws else self.profile.may_fall_back
        self.data = Datasets(self.profile, corpora, fall_back and not require_real)
        if "sentiment140" in self.data.missing and not self.redraws:
            self.profile = self.data.profile = load_profile(profile, sample_tweets=True, **changes)

    def experiment(self, name: str, runs: Callable[["Lab"], T], strict: bool = False) -> T:
        """Make an experiment's runs. One that the profile finds too long is redrawn, if the project has it as asked.

        A `strict` one is also trained if its code was edited.
        """
        return self.redraw_or_train(runs, strict) if name in self.profile.redraw else runs(self)

    def redraw_or_train(self, runs: Callable[["Lab"], T], strict: bool = False) -> T:
        """Try the `full` records, with the notebook's parameters. If any differs, train in this lab's own profile."""
        project, own = copy(self), copy(self)
        project.profile, project.redraws = load_profile("full", **self.changes), True
        project.refuses_edits = own.refuses_edits = strict and not self.redraws
        try:
            return runs(project)
        except Unrecorded as error:
            if self.redraws:
                raise
            notify(
                f"{str(error).removesuffix(HOW_TO_TRAIN)} So this is trained here, in the {self.profile.name} profile."
            )
        own.reuses_records = not self.data.missing
        return runs(own)

    def weights_folder(self, key: str) -> Path:
        return self.out / "models" / key

    def run(
        self, name: RunName, settings: dict[str, Any], splits: Any, work: Work, code: Any = (), weights: bool = False
    ) -> Run:
        """The record of a run, made by `work` unless the same settings, data and code have one already.

        With `weights`, the work also fills the run's `weights_folder`, and is done again if that is gone.
        """
        if self.redraws or self.reuses_records:
            with nullcontext() if self.redraws else suppress(Unrecorded):
                return self._redrawn(name, settings, {} if callable(splits) else splits, code)
        splits = splits() if callable(splits) else splits
        splits = splits if "train" in splits else {"train": pd.DataFrame()} | splits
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
            findings, judged = work(key, scratch, splits)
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

    def _redrawn(self, name: RunName, settings: dict[str, Any], splits: Splits, code: Any) -> Run:
        """The project's record, if it was made with these settings and data."""
        run, asked = project_record(name), describe(settings)
        asked["data"] = {
            # Training tweets are not drawn for a redrawn run, so only their number is known.
            split: table | {"sha256": ""} if name.domain == "tweets" and split != "test" and self.redraws else table
            for split, table in describe(splits).items()
            if split in run.record["data"] and (name.domain == "tweets" or not self.data.missing) and table["rows"]
        }
        recorded = run.settings | {"data": {split: run.record["data"][split] for split in asked["data"]}}
        if different := next(differences(asked, recorded), None):
            raise Unrecorded(f"The project's record of {name} does not fit: {different}.{HOW_TO_TRAIN}")
        known = json.loads(CODE_HASHES.read_bytes())
        # Any of our loaded modules may have prepared the data, even one that the model and the loop never call.
        parts = loaded_modules() | fingerprint(settings, code)[1]
        edited = tuple(part for part, found in parts.items() if known.get(part) != found)
        if edited and self.refuses_edits:
            raise Unrecorded(f"You edited {', '.join(edited)}.{HOW_TO_TRAIN}")
        if edited and edited not in _announced:
            _announced.add(edited)
            notify(edit_notice(edited))
        return replace(run, edited=edited)


def edit_notice(edited: Sequence[str]) -> str:
    return (
        f"You edited {', '.join(edited)}, but redrawn results were made without that edit. To see its effect, "
        'train them: add --train in the full profile, or -p redraw "" in quick.'
    )
