"""Copy a finished `sentiment-lab run` into the checkout: the notebooks' outputs, figures/ and the run records."""

import argparse
import shutil
from pathlib import Path
from typing import Any

import nbformat

from helpers.course.display import STANDS_IN
from helpers.course.runner import executed_name
from helpers.course.runs.records import RunName, read_record
from helpers.encoders.lora import ADAPTERS_FILE
from helpers.paths import NOTEBOOKS, PROJECT, RESULTS, SHIPPED
from helpers.reviews.model.storage import CARD_FILE, SETTINGS_FILE, copy_model, find_model


def for_commit(executed: Any) -> Any:
    """Without papermill's traces and without corpus text."""
    executed.metadata = {"kernelspec": executed.metadata.kernelspec, "language_info": {"name": "python"}}
    executed.cells = [cell for cell in executed.cells if "injected-parameters" not in cell.metadata.get("tags", [])]
    for cell in executed.cells:
        tags = cell.metadata.get("tags", [])
        cell.metadata = {"tags": tags} if tags else {}
        if "hide-input" in tags:
            cell.metadata.jupyter = {"source_hidden": True}  # JupyterLab's way to fold a cell
        if cell.cell_type == "code" and "corpus-text" in tags:
            cell.outputs, cell.execution_count = [], None
    return executed


def publish_notebooks(run: Path) -> None:
    for target in sorted([*NOTEBOOKS.glob("[0-9]*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")]):
        executed = run / f"{executed_name(target)}.ipynb"
        if not executed.exists():
            continue
        notebook = for_commit(nbformat.read(executed, 4))
        if [cell.source for cell in notebook.cells] != [cell.source for cell in nbformat.read(target, 4).cells]:
            raise SystemExit(f"{target.name} has changed since it was run. Run it again.")
        for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
            if STANDS_IN in output.get("data", {}).get("text/markdown", ""):
                raise SystemExit(f"{target.name} was run on the sample. Fetch the corpora, and run it again.")
            if figure := output.get("metadata", {}).get("figure"):
                shutil.copy(run / "figures" / figure, PROJECT / "figures")
        nbformat.write(notebook, target)


def publish_records(run: Path) -> None:
    """The newest record of each experiment replaces the committed one, and brings any post-trained adapters along."""
    for path in sorted(run.glob("records/*/*/*/*.json.gz"), key=lambda path: path.stat().st_mtime):
        record = read_record(path)
        if record["sample"]:
            continue
        name = RunName(*(record[field] for field in ("domain", "model", "method", "seed")))
        pattern = name.path(RESULTS / record["profile"])
        pattern.parent.mkdir(parents=True, exist_ok=True)
        for old in pattern.parent.glob(pattern.name):
            if (key := read_record(old)["key"]) != record["key"]:
                shutil.rmtree(RESULTS / "models" / key, ignore_errors=True)
            old.unlink()
        shutil.copy(path, pattern.parent)
        if (weights := run / "models" / record["key"]).joinpath(ADAPTERS_FILE).exists():
            shutil.copytree(weights, RESULTS / "models" / record["key"], dirs_exist_ok=True)


def publish_models(run: Path) -> None:
    """The models that notebook 13 rebuilt replace the shipped ones."""
    for rebuilt in (find_model(settings.parent) for settings in run.glob(f"shipped/opinions/*/{SETTINGS_FILE}")):
        copy_model(rebuilt, SHIPPED / rebuilt.name)
        shutil.copy(rebuilt.folder / CARD_FILE, SHIPPED / rebuilt.name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the --out folder")
    parser.add_argument("--records-only", action="store_true")
    parser.add_argument("--models", action="store_true", help="also replace the shipped models that the run rebuilt")
    options = parser.parse_args()
    if not options.records_only:
        (PROJECT / "figures").mkdir(exist_ok=True)
        publish_notebooks(options.run)
    publish_records(options.run)
    if options.models:
        publish_models(options.run)
