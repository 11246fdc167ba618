"""Build the committed notebooks and the docs into one static website, with MkDocs."""

import argparse
import logging
import re
import shutil
from pathlib import Path

import nbformat

from helpers.course.pages import as_markdown, website, with_whole_intervals
from helpers.paths import NOTEBOOKS, PROJECT

# The book has the checkout's layout, so that relative links work in both.
COPIED = ["*.md", "LICENSE", "CITATION.cff", "docs/*", "figures/*", "benchmarks/*.md", "data/written/*.md"]
COPIED += ["src/**/README.md", "src/**/*.toml", "data/themes/kinds.csv"]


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


def write_chapter(path: Path, page: Path) -> None:
    notebook, is_solution = nbformat.read(path, 4), path.match("solutions/*")
    exercises = read_exercises(NOTEBOOKS / path.name) if is_solution else {}
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = with_links(with_exercise(cell.source, exercises) if is_solution else cell.source)
    page.write_text(as_markdown(notebook, fold_imports=not is_solution), encoding="utf-8")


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
    with website(site, PROJECT / "mkdocs.yml") as source:
        gather(source)
    print(f"Read it with: python -m http.server --bind 127.0.0.1 --directory {site}")
