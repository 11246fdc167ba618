"""The `sentiment-lab` command. Heavy imports wait until a command needs them."""

import ast
import io
import shutil
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from helpers import team
from helpers.arguments import parser
from helpers.errors import LabError
from helpers.files import atomic
from helpers.paths import NOTEBOOKS


def _typed(value: str) -> Any:
    """Numbers, `True`, `False` and `None` as papermill reads them; anything else stays text."""
    try:
        parsed = ast.literal_eval(value)
    except (ValueError, SyntaxError):
        return value
    return parsed if isinstance(parsed, int | float | None) else value


def _run(notebooks: list[str], parameters: list[list[str]], train: bool, **flags: Any) -> int:
    from helpers.lab.runner import NotebookFailed, run

    typed = {name: _typed(value) for name, value in parameters}
    try:
        index = run(notebooks, typed | {name: value for name, value in (flags | {"recompute": train}).items() if value})
    except NotebookFailed as failure:
        print(f"sentiment-lab: {failure}", file=sys.stderr)
        return 1
    print(f"Open {index}")
    return 0


def _download(profile: str | None) -> int:
    from helpers.lab.download import download
    from helpers.lab.profiles import load_profile

    download(load_profile(profile))
    return 0


def _copy(folder: Path) -> int:
    if folder.exists():
        raise LabError(f"{folder} exists already, and may hold your edits. Name a new folder.")
    with atomic(folder) as draft:  # not copytree, whose copy of a read-only installation would be read-only too
        (draft / "solutions").mkdir(parents=True)
        for notebook in [*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")]:
            shutil.copyfile(notebook, draft / notebook.relative_to(NOTEBOOKS))
    print(f"Copied the notebooks. Open them with: jupyter lab {folder}")
    return 0


def _analyze(no_report: bool, out: Path, **options: Any) -> int:
    from helpers.tools.analysis import PREDICTIONS, analyse
    from helpers.tools.report import REPORT, run_report_cells

    if no_report or not team.leads():
        analyse(out=out, **options)
        print(
            f"Wrote {out / PREDICTIONS}" + f". The {REPORT} beside it is from an earlier run." * (out / REPORT).exists()
        )
    else:
        run_report_cells("09_your_reviews", out=out, **options)
        print(f"Wrote {out / PREDICTIONS}\nOpen {out / REPORT}")
    return 0


def _audit(out: Path, **options: Any) -> int:
    from helpers.tools.report import REPORT, run_report_cells

    if team.size() > 1:
        raise LabError("An audit runs in one process. Start it without a launcher.")
    found = run_report_cells("10_audit_a_model", out=out, **options)
    print(f"{found['headline']} {found['reason']}\nWrote {out / 'audit.json'}\nOpen {out / REPORT}")
    return 0


def _train(out: Path, **options: Any) -> int:
    from helpers.tools.training import train_to_folder

    print(*train_to_folder(out=out, **options), f"Saved. Use it with: --model {out.absolute()}", sep="\n")
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    options = vars(parser().parse_args(argv))
    commands: dict[str, Any] = {"run": _run, "download": _download, "copy": _copy}
    commands |= {"analyze": _analyze, "audit": _audit, "train": _train}
    command = commands[options.pop("command")]
    from helpers.progress import use_text_progress

    use_text_progress()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may lack the letters of a label or a file's name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with redirect_stdout(sys.stdout if team.leads() else io.StringIO()):
            return command(**options)
    except LabError as error:
        print(f"sentiment-lab: {error}", file=sys.stderr)
    except OSError as error:
        print(f"sentiment-lab: {error}. Check that the folder can be written and has room.", file=sys.stderr)
    except KeyboardInterrupt:
        print("\nsentiment-lab: stopped. The same command carries on from here.", file=sys.stderr)
        return 130
    return 2
