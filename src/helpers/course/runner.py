"""`sentiment-lab run`: check the request, execute notebooks with papermill, and publish them as pages."""

import logging
import os
import re
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import nbformat
import papermill

from helpers.atomic import atomic
from helpers.course.downloads import Unavailable, data_folder
from helpers.course.pages import publish_run
from helpers.course.runs.profiles import SETTINGS, check_request, load_profile
from helpers.errors import LabError, Unrecorded
from helpers.paths import NOTEBOOKS, runs_folder
from helpers.progress import duration, notify
from helpers.training import distributed

_QUIET = {"progress_bar": False, "autosave_cell_every": 0, "extra_arguments": ["--IPKernelApp.log_level=ERROR"]}
_MENDABLE = {kind.__name__: kind for kind in (LabError, Unavailable, Unrecorded)}  # a kernel reports only the name


class NotebookFailed(Exception):
    """A cell raised something other than a `LabError`."""


def choose(names: Sequence[str]) -> list[Path]:
    """Notebooks by number (`3`, `03`), by name, or by path. With no names, all of them."""
    known = sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
    chosen = []
    for name in names:
        wanted = name.lower().removesuffix(".ipynb")
        matches = [path for path in known if wanted.zfill(2) in (path.stem[:2], path.stem[3:], path.stem)]
        if name.endswith(".ipynb") and Path(name).is_file():
            matches = [Path(name).resolve()]
        if not matches:
            raise LabError(f"There is no notebook {name!r}. Choose from: {', '.join(path.stem for path in known)}.")
        chosen += matches
    return list(dict.fromkeys(chosen)) or known


def _declared(notebook: Path) -> set[str]:
    try:
        return set(papermill.inspect_notebook(str(notebook)))
    except (ValueError, nbformat.ValidationError) as error:
        raise LabError(f"{notebook.name} is not a notebook that papermill can read ({error}).") from error


def run(names: Sequence[str], parameters: dict[str, Any]) -> Path:
    """Execute the notebooks in order, and return the index page. Each gets the parameters that it declares."""
    logging.getLogger("papermill").setLevel(logging.ERROR)
    notebooks = {path: _declared(path) for path in choose(names)}
    known = set().union(*notebooks.values())
    if distributed.world_size() > 1 and (len(notebooks) > 1 or "recompute" not in known):
        raise LabError("Under a launcher, name one notebook that trains, as in: sentiment-lab run 05")
    if unknown := sorted(parameters.keys() - known - {"profile", "out", "recompute", "require_real"}):
        raise LabError(f"No chosen notebook has a parameter {unknown[0]!r}. They have: {', '.join(sorted(known))}.")
    changes = {name: value for name, value in parameters.items() if name in SETTINGS}
    profile = load_profile(parameters.get("profile"), **changes)
    check_request(profile, changes, parameters.get("recompute", False), parameters.get("require_real", False))
    data_folder()
    out = runs_folder(parameters.get("out"))
    for path in notebooks:
        if path.parent == out:
            raise LabError(f"The executed {path.name} would replace the original. Choose another --out.")
    notify(f"{out / 'index.html'} lists each notebook as soon as it has finished.")

    os.environ["PYTHONSAFEPATH"] = "1"  # or a helpers.py in the working folder would hide this package
    os.environ["SENTIMENT_LAB_RUNS"] = str(out)
    parameters = {name: value for name, value in parameters.items() if name != "out"} | {"profile": profile.name}
    finished: list[str] = []
    unrecorded = []
    with nullcontext(out) if distributed.is_main_process() else tempfile.TemporaryDirectory() as folder:
        try:
            for number, (path, declared) in enumerate(notebooks.items(), start=1):
                publish_run(Path(folder), finished, [waiting.stem for waiting in notebooks][number - 1 :])
                notify(f"[{number}/{len(notebooks)}] {path.stem}, profile {profile.name}")
                try:
                    _execute(path, Path(folder), {name: parameters[name] for name in parameters if name in declared})
                    finished.append(executed_name(path))
                except Unrecorded as error:  # that says nothing about the notebooks after it
                    if len(notebooks) == 1:
                        raise
                    notify(str(error))
                    unrecorded.append(path.stem)
        finally:
            publish_run(Path(folder), finished)
    if unrecorded:
        raise LabError(
            f"Left out for lack of records: {', '.join(unrecorded)}. Add --train for those, or use the quick profile.\n"
            f"{len(notebooks) - len(unrecorded)} of {len(notebooks)} notebooks finished. Open {out / 'index.html'}"
        )
    return out / "index.html"


def executed_name(source: Path) -> str:
    namesake = source.parent != NOTEBOOKS and (NOTEBOOKS / source.name).exists()  # as a solution is
    return f"{source.stem}_{source.parent.name}" if namesake else source.stem


def _execute(source: Path, out: Path, parameters: dict[str, Any]) -> None:
    """A failed notebook is kept under a name of its own, so that the last good one stays whole."""
    stem = executed_name(source)
    target, failed = out / f"{stem}.ipynb", out / f"{stem}.failed.ipynb"
    started = time.perf_counter()
    with atomic(target) as draft:
        try:
            notebook = papermill.execute_notebook(str(source), str(draft), parameters, stderr_file=sys.stderr, **_QUIET)
        except papermill.PapermillExecutionError as error:
            draft.replace(failed)
            first_line = error.source.strip().splitlines()[0][:60]
            place = f"{source.stem} stopped in cell [{error.exec_count}] ({first_line})"
            if error.ename in _MENDABLE:
                raise _MENDABLE[error.ename](f"{place}:\n{error.evalue}") from error
            raise NotebookFailed(f"{place}:\n{error.ename}: {error.evalue}\nThe traceback is in {failed}.") from error
        except RuntimeError as error:  # the kernel died, most often for lack of memory
            cells = nbformat.read(draft, 4).cells if draft.exists() else []
            count = sum(cell.cell_type == "code" and bool(cell.metadata.papermill.start_time) for cell in cells)
            raise NotebookFailed(f"{source.stem} stopped in cell [{count}]: {error}. Was memory short?") from error
        _drop_progress(notebook)
        nbformat.write(notebook, draft)
    failed.unlink(missing_ok=True)
    notify(f"      done in {duration(time.perf_counter() - started)}")


def _drop_progress(notebook: Any) -> None:
    """papermill stores all that was relayed to the terminal. Of that, only Python's warnings are worth keeping."""
    for cell in notebook.cells:
        for output in list(cell.get("outputs", [])):
            if output.get("name") == "stderr" and not re.search(r"\w+Warning: ", output.text):
                cell.outputs.remove(output)
