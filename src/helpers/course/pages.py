"""Executed notebooks as a website that opens with no network. MkDocs builds a run's pages and the book alike."""

import base64
import html
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jinja2
import nbformat
from latex2mathml.converter import convert
from mkdocs.commands.build import build
from mkdocs.config import load_config
from nbconvert.filters import strip_ansi
from nbconvert.preprocessors import CoalesceStreamsPreprocessor

from helpers.atomic import atomic
from helpers.progress import duration

TEMPLATES = Path(__file__).with_name("templates")
_MATHS = re.compile(r"(```.*?```|`[^`]*`)|\$\$(.+?)\$\$|(?<![\\\w])\$(\S(?:[^$\n]*\S)?)\$(?!\w)", re.DOTALL)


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
    """A wide table wraps its cells, but not within an interval."""
    return re.sub(r"(\([-−+]?[\d.]+) to ([-−+]?[\d.]+\))", r"\1&nbsp;to&nbsp;\2", text)


def _picture(data: Mapping[str, str]) -> str | None:
    """As an address that holds the picture itself."""
    if "image/svg+xml" in data:
        return f"data:image/svg+xml;base64,{base64.b64encode(data['image/svg+xml'].encode()).decode()}"
    return next((f"data:{kind};base64,{''.join(data[kind].split())}" for kind in data if "image/" in kind), None)


def _output(output: Any) -> str:
    data = output.get("data", {})
    if "application/vnd.jupyter.widget-view+json" in data:
        return "*This part works only in a running JupyterLab.*"
    if picture := _picture(data):
        notes = output.metadata.get("image/png", {})
        attributes = "".join(f' {name}="{html.escape(str(notes[name]))}"' for name in ("alt", "width") if name in notes)
        return f'<p><img{attributes} src="{html.escape(picture)}"></p>'
    if "text/html" in data:
        return f'<div class="output">\n{with_whole_intervals(data["text/html"])}\n</div>'
    if "text/markdown" in data:
        return data["text/markdown"]
    if "text/latex" in data:
        return _MATHS.sub(_mathml, data["text/latex"])
    text = html.escape(
        strip_ansi(data.get("text/plain") or output.get("text") or "\n".join(output.get("traceback", [])))
    )
    return f'<pre class="output">{text.replace(chr(10), "&#10;")}</pre>'  # on one line, so that none opens a code fence


def _prose(cell: Any) -> str:
    text = _MATHS.sub(_mathml, cell.source)
    for name, data in cell.get("attachments", {}).items():
        text = text.replace(f"attachment:{name}", _picture(data) or "")
    return text


def _code(cell: Any, fold_imports: bool) -> str:
    """Code that teaches nothing is folded, or left out where its output says it all."""
    fence = "```" + max(re.findall("`*", cell.source))
    code, tags = f"{fence}python\n{cell.source}\n{fence}", cell.metadata.get("tags", [])
    if "parameters" in tags:
        summary = "Parameters."
    elif fold_imports and re.match("import |from ", cell.source):
        summary = "Imports and set-up."
    elif "hide-input" in tags:
        summary = html.escape(cell.source.partition("\n")[0].removeprefix("# "))
    else:
        return "" if re.fullmatch(r"[\w.]*show_(diagram|source)\(.*\)", cell.source) and cell.outputs else code
    return f'<details markdown="1"><summary>{summary}</summary>\n\n{code}\n\n</details>'


def as_markdown(notebook: Any, fold_imports: bool = False) -> str:
    parts = [""]  # MkDocs would take a first line with a colon for the page's settings
    for cell in CoalesceStreamsPreprocessor().preprocess(notebook, {})[0].cells:
        parts += (
            [_code(cell, fold_imports), *map(_output, cell.outputs)] if cell.cell_type == "code" else [_prose(cell)]
        )
    return "\n\n".join(parts)


@contextmanager
def website(site: Path, settings: Path = TEMPLATES / "mkdocs.yml") -> Iterator[Path]:
    """Yield a folder to fill with Markdown, and then build it into `site`. Other files there are left alone."""
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(folder, "source"), Path(folder, "built")  # MkDocs empties the folder that it builds in
        (source / "assets").mkdir(parents=True)
        shutil.copy(TEMPLATES / "pages.css", source / "assets")
        yield source
        config = load_config(str(settings), docs_dir=str(source), site_dir=str(built))
        config.theme.static_templates.clear()  # a sitemap and a page for error 404
        build(config)
        for file in filter(Path.is_file, built.rglob("*")):
            target = site / file.relative_to(built)
            if not target.exists() or target.read_bytes() != file.read_bytes():
                with atomic(target) as draft:
                    shutil.copyfile(file, draft)


def _entry(path: Path, notebook: Any) -> dict[str, Any]:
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


def publish_run(folder: Path, finished: Sequence[str] = (), waiting: Sequence[str] = ()) -> None:
    """Write the index, and the pages of the notebooks `finished` now or earlier. The first one `waiting` is running."""
    paths = sorted(folder.glob("*.ipynb"))
    notebooks = {
        path: nbformat.read(path, 4) for path in paths if path.stem in finished or path.with_suffix(".html").exists()
    }
    notebooks = {path: notebook for path, notebook in notebooks.items() if "papermill" in notebook.metadata}
    index = jinja2.Template((TEMPLATES / "index.md.j2").read_text(encoding="utf-8"), autoescape=True)
    with website(folder) as source:
        for path, notebook in notebooks.items():
            (source / f"{path.stem}.md").write_text(as_markdown(notebook), encoding="utf-8")
        pages = [_entry(path, notebook) for path, notebook in notebooks.items()]
        (source / "index.md").write_text(index.render(pages=pages, waiting=waiting), encoding="utf-8")
