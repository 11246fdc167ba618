"""Executed notebooks as a website that opens with no network. MkDocs builds a run's pages and the book alike."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import jinja2
import nbformat
from latex2mathml.converter import convert
from markdown.extensions.toc import slugify
from mkdocs.commands.build import build
from mkdocs.config import load_config
from nbconvert.filters import strip_ansi
from nbconvert.preprocessors import CoalesceStreamsPreprocessor

from helpers.atomic import atomic
from helpers.paths import NOTEBOOKS
from helpers.progress import duration

TEMPLATES = Path(__file__).with_name("templates")
CHAPTERS = sorted([*NOTEBOOKS.glob("[0-9]*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")])
Pages = Mapping[str, Path]  # each page's path in the site, and the notebook that it shows
_MATHS = re.compile(r"(```.*?```|`[^`]*`)|\$\$(.+?)\$\$|(?<![\\\w])\$(\S(?:[^$\n]*\S)?)\$(?!\w)", re.DOTALL)
_NUMBERS = re.compile(r"\([-−+]?[\d.]+ to [-−+]?[\d.]+\)|\(sd [\d.]+\)|\d, (?=[\d., ]+\(sd)")


def _mathml(match: re.Match[str]) -> str:
    """Browsers draw MathML by themselves, while LaTeX would need MathJax from the web."""
    code, block, inline = match.groups()
    if code:
        return code
    try:
        markup = convert(block or inline, display="block" if block else "inline")
    except Exception:  # the converter's errors have no common class, and a mistyped formula can be shown as typed
        return match[0]
    markup = markup.replace("<mi>log</mi>", "<mo>log</mo>")
    markup = markup if block else f"<span>{markup}</span>"  # or at the start of a line it would break the paragraph
    return re.sub(r"[*_\[\]]", lambda special: f"&#{ord(special[0])};", markup)  # or Markdown would act on them


def with_whole_intervals(text: str) -> str:
    """A wide table wraps its cells, but not within an interval or a list of seeds."""
    return _NUMBERS.sub(lambda numbers: numbers[0].replace(" ", "&nbsp;"), text)


def _chapter(path: Path) -> str:
    """The name that a notebook shares with its copies, such as `solutions/04_svm_features`."""
    return "solutions/" * (path.parent.name == "solutions") + path.stem


def with_page_links(text: str, source: Path, pages: Pages) -> str:
    """Lead the links of `source` to the pages of their notebooks. Jupyter spells a heading's anchor its own way."""
    places = {_chapter(path): f"/{quote(page)}" for page, path in pages.items()}

    def link(match: re.Match[str]) -> str:
        place = match[1] and places.get(_chapter(Path(os.path.normpath(source.parent / unquote(match[1])))), match[1])
        return f"]({place}#{slugify(unquote(match[2]), '-')})" if match[2] else f"]({place})"

    return re.sub(r"\]\(([^\s():#]+\.ipynb|(?=#))(?:#([^\s)]+))?\)", link, text)


_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True)
_templates.filters |= {"duration": duration, "strip_ansi": strip_ansi, "whole_intervals": with_whole_intervals}
_templates.filters |= {"maths": partial(_MATHS.sub, _mathml), "sub": lambda text, old, new: re.sub(old, new, str(text))}


def as_markdown(notebook: Any, source: Path, pages: Pages, template: str = "notebook.md.j2") -> str:
    notebook = CoalesceStreamsPreprocessor().preprocess(notebook, {})[0]
    linked = partial(with_page_links, source=source, pages=pages)
    return _templates.get_template(template).render(notebook=notebook, source=source, linked=linked)


def _contents(pages: Pages, parts: Mapping[str, Sequence[str]]) -> list[dict[str, Any]]:
    """The lessons in their parts, then a reader's own notebooks, and then the solutions, folded."""
    sections: dict[str, list[Any]] = {
        part: [page for name in names for page in pages if _chapter(pages[page]) == name]
        for part, names in parts.items()
    }
    solutions = sorted((page for page in pages if pages[page].match("solutions/*")), key=lambda page: pages[page].name)
    listed = {page for section in [*sections.values(), solutions] for page in section}
    sections["Your notebooks"] = [page for page in pages if page not in listed]
    sections["Exercises"] = [{"Solutions": solutions}] * bool(solutions)
    return [{title: section} for title, section in sections.items() if section]


def build_website(site: Path, files: Mapping[str, bytes], pages: Pages, settings: Path) -> None:
    """Build the Markdown and other `files` into `site`. What else lies there is left alone."""
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(folder, "source"), Path(folder, "built")  # MkDocs empties the folder that it builds in
        shutil.copytree(TEMPLATES / "assets", source / "assets")
        for name, content in files.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(content)
        config = load_config(str(settings), docs_dir=str(source), site_dir=str(built))
        config["nav"][1:1] = _contents(pages, config.extra["parts"])
        config.theme.static_templates.clear()  # a sitemap and a page for error 404
        build(config)
        for file in filter(Path.is_file, built.rglob("*")):
            target = site / file.relative_to(built)
            if not target.exists() or target.read_bytes() != file.read_bytes():
                with atomic(target) as draft:
                    shutil.copyfile(file, draft)


def _read(path: Path) -> Any:
    """A damaged notebook gets a page that says so, and does not stop the run of another."""
    try:
        return nbformat.read(path, 4)
    except (ValueError, nbformat.ValidationError):
        return nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(f"`{path.name}` cannot be read.")])


def publish_run(folder: Path, finished: Sequence[str] = (), waiting: Sequence[str] = ()) -> None:
    """Write the index, and the pages of the notebooks `finished` now or earlier. The first one `waiting` is running."""
    paths = [path for path in folder.glob("*.ipynb") if path.stem in finished or path.with_suffix(".html").exists()]
    executed = {path: notebook for path in sorted(paths) if "papermill" in (notebook := _read(path)).metadata}
    notebooks = {f"{path.stem}.md": notebook for path, notebook in executed.items()}
    pages = {page: Path(notebook.metadata.papermill.input_path) for page, notebook in notebooks.items()}
    # A run that names any of the course gets the rest as it is committed, so that every link works.
    if any(path.name in text for text in map(str, notebooks.values()) for path in CHAPTERS):
        ran = set(map(_chapter, pages.values()))
        pages |= {f"course/{_chapter(path)}.md": path for path in CHAPTERS if _chapter(path) not in ran}
    files = {"index.md": _templates.get_template("index.md.j2").render(executed=executed, waiting=waiting).encode()}
    for page, path in pages.items():
        files[page] = as_markdown(notebooks.get(page) or _read(path), path, pages, "run.md.j2").encode()
    build_website(folder, files, pages, TEMPLATES / "mkdocs.yml")
