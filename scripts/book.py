"""Build the committed notebooks and the docs into one static website, with MkDocs."""

import argparse
import base64
import html
import logging
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from mkdocs.commands.build import build
from mkdocs.config import load_config
from nbconvert.preprocessors import CoalesceStreamsPreprocessor

from helpers.course.html_export import with_mathml
from helpers.paths import NOTEBOOKS, PROJECT

# The book has the checkout's layout, so that relative links work in both.
COPIED = ["*.md", "LICENSE", "CITATION.cff", "docs/*", "figures/*", "src/**/README.md", "src/**/*.toml"]


def with_whole_intervals(text: str) -> str:
    """A wide table wraps its cells, but not within an interval."""
    return re.sub(r"(\([-−+]?[\d.]+) to ([-−+]?[\d.]+\))", r"\1&nbsp;to&nbsp;\2", text)


def output_as_markdown(output: Any, picture: Path) -> str:
    data = output.get("data", {"text/plain": output.get("text", "")})
    if "image/png" in data:
        picture.write_bytes(base64.b64decode(data["image/png"]))
        notes = output.metadata.get("image/png", {})
        width = f'{{ width="{notes["width"]}" }}' if "width" in notes else ""
        return f"![{notes.get('alt', '')}]({picture.name}){width}"
    if "text/markdown" in data:
        return data["text/markdown"]
    if "text/html" in data:
        return f'<div class="output">\n{with_whole_intervals(data["text/html"])}\n</div>'
    if "application/vnd.jupyter.widget-view+json" in data:
        return "*This part works only in a running JupyterLab.*"
    return f'<pre class="output">{html.escape(data["text/plain"])}</pre>'


def with_links(text: str) -> str:
    """A notebook only names other files, because it may be copied away from them. The book can link to them."""
    text = re.sub(r"`(solutions/\w+)\.ipynb`", r"[\g<0>](\1.md)", text)
    return re.sub(r"`(docs/\w+\.md)`", r"[\g<0>](../\1)", text)


def read_exercises(chapter: Path) -> dict[str, str]:
    asked = nbformat.read(chapter, 4).cells[-1].source.partition("## Exercises")[2]
    return dict(re.findall(r"(?m)^(\d)\. (.*(?:\n .*)*)", asked))


def with_exercise(text: str, exercises: dict[str, str]) -> str:
    """Quote the chapter's exercise under the heading of its solution."""
    return re.sub(r"(?m)^## (\d)\. .*", lambda heading: f"{heading[0]}\n\n> {exercises[heading[1]]}\n", text)


def write_chapter(notebook: Path, page: Path) -> None:
    parts, is_solution = [], notebook.match("solutions/*")
    exercises = read_exercises(NOTEBOOKS / notebook.name) if is_solution else {}
    executed, _ = CoalesceStreamsPreprocessor().preprocess(nbformat.read(notebook, 4), {})
    for number, cell in enumerate(executed.cells):
        if cell.cell_type == "markdown":
            text = with_exercise(cell.source, exercises) if is_solution else cell.source
            parts.append(with_links(with_mathml(text)))
            continue
        code, tags = f"```python\n{cell.source}\n```", cell.metadata.get("tags", [])
        folded = cell.source.splitlines()[0][2:] if "hide-input" in tags else ""
        if "parameters" in tags or (re.match(r"import |from ", cell.source) and not is_solution):
            folded = "Parameters." if "parameters" in tags else "Imports and set-up."
        if folded:
            parts.append(f'<details markdown="1"><summary>{folded}</summary>\n\n{code}\n\n</details>')
        elif not (re.fullmatch(r"show_(diagram|source)\(.*\)", cell.source) and cell.outputs):
            parts.append(code)
        pictures = (page.with_name(f"{page.stem}_{number}_{place}.png") for place in range(len(cell.outputs)))
        parts += map(output_as_markdown, cell.outputs, pictures)
    page.write_text("\n\n".join(parts), encoding="utf-8")


def gather(source: Path) -> None:
    for path in (path for pattern in COPIED for path in PROJECT.glob(pattern)):
        target = source / path.relative_to(PROJECT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, target)
    for page in source.rglob("*.md"):
        text = re.sub(r"(\]\([^):]+)\.ipynb\)", r"\1.md)", with_whole_intervals(page.read_text(encoding="utf-8")))
        page.write_text(text.replace("solutions)", "solutions/01_dataset_analysis.md)"), encoding="utf-8")
    (source / "notebooks" / "solutions").mkdir(parents=True)
    for notebook in [*NOTEBOOKS.glob("[0-9]*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")]:
        write_chapter(notebook, source / notebook.relative_to(PROJECT).with_suffix(".md"))


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("site", type=Path, help="the folder to write; files of the same names are replaced")
    site = arguments.parse_args().site
    logging.basicConfig(format="%(message)s")  # MkDocs logs why it stops
    with tempfile.TemporaryDirectory() as folder:
        gather(Path(folder, "source"))
        # MkDocs empties the folder that it builds in, so that is never the user's.
        build(load_config(str(PROJECT / "mkdocs.yml"), docs_dir=f"{folder}/source", site_dir=f"{folder}/site"))
        shutil.copytree(Path(folder, "site"), site, dirs_exist_ok=True)
    print(f"Read it with: python -m http.server --bind 127.0.0.1 --directory {site}")
