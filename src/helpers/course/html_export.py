"""Executed notebooks as HTML pages that open with no network, and the index of them."""

import copy
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import nbformat
from latex2mathml.converter import convert
from nbconvert import HTMLExporter

from helpers.atomic import atomic
from helpers.progress import duration

TEMPLATES = Path(__file__).with_name("templates")
_MATHS = re.compile(r"(```.*?```|`[^`]*`)|\$\$(.+?)\$\$|(?<![\\\w])\$(\S(?:[^$\n]*\S)?)\$(?!\w)", re.DOTALL)


def _mathml(match: re.Match[str]) -> str:
    """Browsers draw MathML by themselves, while LaTeX would need MathJax from the web."""
    code, block, inline = match.groups()
    if code:
        return code
    markup = convert(block or inline, display="block" if block else "inline").replace("<mi>log</mi>", "<mo>log</mo>")
    markup = markup if block else f"<span>{markup}</span>"  # or at the start of a line it would break the paragraph
    return re.sub(r"[*_\[\]]", lambda special: f"&#{ord(special[0])};", markup)  # or Markdown would act on them


def with_mathml(markdown: str) -> str:
    return _MATHS.sub(_mathml, markdown)


def write_page(notebook: Any, path: Path) -> None:
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = with_mathml(cell.source)
    exporter = HTMLExporter(template_file="notebook.html.j2", extra_template_paths=[str(TEMPLATES)])
    page, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": path.stem}})
    with atomic(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _entry(path: Path) -> dict[str, Any]:
    notebook = nbformat.read(path, 4)
    execution = notebook.metadata.get("papermill", {})
    headings = [cell.source for cell in notebook.cells if cell.cell_type == "markdown" and cell.source.startswith("# ")]
    outputs = [output.get("metadata", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    return {
        "stem": path.stem,
        "title": headings[0].splitlines()[0][2:] if headings else path.stem,
        "profile": execution.get("parameters", {}).get("profile", "unknown"),
        "took": duration(execution.get("duration") or 0),
        "date": (execution.get("end_time") or "")[:10],
        "sample": any(output.get("sample") for output in outputs),
        "failed": path.with_suffix(".failed.ipynb").exists(),
        "figures": [output["figure"] for output in outputs if "figure" in output],
    }


def write_index(folder: Path, waiting: Sequence[str] = ()) -> None:
    """List every executed notebook in the folder. Of those `waiting`, the first is running now."""
    pages = [_entry(path) for path in sorted(folder.glob("*.ipynb")) if path.with_suffix(".html").exists()]
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)
    with atomic(folder / "index.html") as draft:
        draft.write_text(templates.get_template("index.html.j2").render(pages=pages, waiting=waiting), encoding="utf-8")
