"""The `sentiment-lab` command. Heavy imports wait until a command needs them."""

import ast
import io
import shutil
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from helpers.arguments import parser
from helpers.errors import LabError
from helpers.paths import NOTEBOOKS
from helpers.process import collect_garbage_seldom, limit_kernel_cache, quiet_transformers, reuse_freed_memory
from helpers.training import distributed


def _typed(value: str) -> Any:
    """Numbers, `True`, `False` and `None` as papermill reads them; anything else stays text."""
    try:
        parsed = ast.literal_eval(value)
    except (ValueError, SyntaxError):
        return value
    return parsed if isinstance(parsed, int | float | None) else value


def _run(notebooks: list[str], parameters: list[list[str]], train: bool, **flags: Any) -> int:
    from helpers.course.runner import NotebookFailed, run

    typed = {name: _typed(value) for name, value in parameters}
    try:
        index = run(notebooks, typed | {name: value for name, value in (flags | {"recompute": train}).items() if value})
    except NotebookFailed as failure:
        print(f"sentiment-lab: {failure}", file=sys.stderr)
        return 1
    print(f"Open {index}")
    return 0


def _download(profile: str | None) -> None:
    from helpers.course.prefetch import download
    from helpers.course.runs.profiles import load_profile

    download(load_profile(profile))


def _copy(folder: Path) -> None:
    from helpers.atomic import atomic

    if folder.exists():
        raise LabError(f"{folder} exists already, and may hold your edits. Name a new folder.")
    with atomic(folder) as draft:  # not copytree, whose copy of a read-only installation would be read-only too
        (draft / "solutions").mkdir(parents=True)
        for notebook in [*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")]:
            shutil.copyfile(notebook, draft / notebook.relative_to(NOTEBOOKS))
    print(f"Copied the notebooks. Open them with: jupyter lab {folder}")


def _analyze(file: str, no_report: bool, out: Path, **options: Any) -> None:
    from helpers.reviews.analyze import AnalysisOptions, analyze
    from helpers.reviews.report.output_folder import PREDICTIONS, REPORT, SUMMARY, THEMES, WORKBOOK

    analyze(file, out, AnalysisOptions(**options), with_report=not no_report)
    if no_report:
        stale = f". The {REPORT} beside it is not from this run." * (out / REPORT).exists()
        print(f"Wrote {out / PREDICTIONS}{stale}")
    else:
        print(f"Wrote {out / PREDICTIONS}, and beside it {WORKBOOK}, {SUMMARY} and {THEMES}\nOpen {out / REPORT}")


def _audit(file: str, out: Path, **options: Any) -> None:
    from helpers.reviews.audit.predictions import collect_predictions
    from helpers.reviews.report.output_folder import FINDINGS, REPORT

    if distributed.world_size() > 1:
        raise LabError("An audit runs in one process. Start it without a launcher.")
    given: Any = Path(file).expanduser()
    if not given.is_file():  # only the test sets need the course
        from helpers.course.aspects.audit_sets import file_or_test_set

        given = file_or_test_set(file)
    audited = collect_predictions(given, out, **options)
    from helpers.reviews.audit.results import measure, save_audit  # SciPy is slow to import, so it waits for the checks

    save_audit(findings := measure(audited), out)
    print(f"{findings.headline} {findings.reason}\nWrote {out / FINDINGS}\nOpen {out / REPORT}")


def _train(out: Path, model: str | None, encoder: str | None, epochs: int | None, **reading: Any) -> None:
    from helpers.reviews.fine_tuning.training_data import read_training_data

    data = read_training_data(**reading)
    from helpers.reviews.fine_tuning.train import train_and_save  # torch takes seconds, so it waits for the checks

    findings = train_and_save(data, out, model, encoder, epochs)
    print(*findings, f"Saved. Use it with: --model {out.absolute()}", sep="\n")


def main(argv: Sequence[str] | None = None) -> int:
    options = vars(parser().parse_args(argv))
    commands: dict[str, Any] = {"run": _run, "download": _download, "copy": _copy}
    commands |= {"analyze": _analyze, "audit": _audit, "train": _train}
    command = commands[options.pop("command")]
    from helpers.progress import use_text_progress

    use_text_progress()
    reuse_freed_memory()
    collect_garbage_seldom()
    quiet_transformers()
    if command in (_analyze, _audit):
        limit_kernel_cache()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may lack the letters of a label or a file's name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with redirect_stdout(sys.stdout if distributed.is_main_process() else io.StringIO()):
            return command(**options) or 0
    except LabError as error:
        print(f"sentiment-lab: {error.args[0]}", file=sys.stderr)
    except OSError as error:
        print(f"sentiment-lab: {error}. Check that the folder can be written and has room.", file=sys.stderr)
    except KeyboardInterrupt:
        print("\nsentiment-lab: stopped. The same command carries on from here.", file=sys.stderr)
        return 130
    return 2
