"""Build the committed notebooks and the docs into one static website, with MkDocs."""

import argparse
import logging
import re
from pathlib import Path

import nbformat

from helpers.course.pages import CHAPTERS, as_markdown, build_website, with_page_links, with_whole_intervals
from helpers.paths import NOTEBOOKS, PROJECT

# The book has the checkout's layout, so that relative links work in both.
PAGES = {path.relative_to(PROJECT).with_suffix(".md").as_posix(): path for path in CHAPTERS}
COPIED = ["*.md", "LICENSE", "CITATION.cff", "docs/*", "figures/*", "benchmarks/*.md", "data/written/*.md"]
COPIED += ["src/**/README.md", "src/**/*.toml", "data/themes/kinds.csv"]
SEARCH_BOOSTS = {"notebooks": 3, "solutions": 0.001}  # by a page's folder


def on_page_content(html: str, page, **_) -> str:
    """MkDocs calls this hook. A search should find a lesson first and a solution last, and no code."""
    page.meta["search"] = {"boost": SEARCH_BOOSTS.get(Path(page.file.src_uri).parent.name, 1)}
    return html.replace("<pre", "<pre data-search-exclude")


def with_exercises(text: str, lesson: Path) -> str:
    """Quote each of the lesson's exercises under the heading of its solution."""
    asked = nbformat.read(lesson, 4).cells[-1].source.partition("## Exercises")[2]
    exercises = dict(re.findall(r"(?m)^(\d)\. (.*(?:\n .*)*)", with_page_links(asked, lesson, PAGES)))
    return re.sub(r"(?m)^## (\d)\. .*", lambda heading: f"{heading[0]}\n\n> {exercises[heading[1]]}\n", text)


def copied(path: Path) -> bytes:
    if path.suffix != ".md":
        return path.read_bytes()
    text = with_page_links(with_whole_intervals(path.read_text(encoding="utf-8")), path, PAGES)
    return text.replace("solutions)", "solutions/01_dataset_analysis.md)").encode()


def chapter(path: Path) -> bytes:
    notebook = nbformat.read(path, 4)
    for cell in (cell for cell in notebook.cells if cell.cell_type == "markdown"):
        if path.match("solutions/*"):
            cell.source = with_exercises(cell.source, NOTEBOOKS / path.name)
        cell.source = re.sub(r"(?<!\[)`(docs/\w+\.md)`", r"[\g<0>](/\1)", cell.source)  # only the book has the docs
    return as_markdown(notebook, path, PAGES).encode()


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("site", type=Path, help="the folder to write; files of the same names are replaced")
    site = arguments.parse_args().site
    logging.basicConfig(format="%(message)s")  # MkDocs logs why it stops
    files = {path.relative_to(PROJECT).as_posix(): copied(path) for pattern in COPIED for path in PROJECT.glob(pattern)}
    build_website(site, files | {page: chapter(path) for page, path in PAGES.items()}, PAGES, PROJECT / "mkdocs.yml")
    print(f"Read it with: python -m http.server --bind 127.0.0.1 --directory {site}")
