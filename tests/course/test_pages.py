import re
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from site_links import dead_links

from helpers.course import display
from helpers.course.pages import CHAPTERS, as_markdown, publish_run, with_whole_intervals
from helpers.course.runs.lab import Lab
from helpers.course.runs.records import Run, RunName, project_record
from helpers.paths import NOTEBOOKS


def execute(folder, source, *cells, name=None):
    """Leave a notebook in `folder` as papermill would."""
    cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    notebook = new_notebook(cells=cells, metadata={"papermill": {"input_path": str(source), "duration": 1}})
    nbformat.write(notebook, folder / f"{name or source.stem}.ipynb")
    return name or source.stem


def article(page):
    return re.search(r"(?s)<article.*</article>", page.read_text(encoding="utf-8"))[0]


def words(markup):
    return " ".join(re.sub(r"<[^>]+>", " ", markup).replace("&#39;", "'").split())


@pytest.fixture
def shown(tmp_path, monkeypatch):
    """A cell that shows a table of each group of runs, by `show_table`."""

    def cell(*groups):
        outputs = []
        monkeypatch.setattr(display, "display", lambda _, metadata=None: outputs.append(metadata or {}))
        for runs in groups:
            display.show_table(Lab("test", out=tmp_path), pd.DataFrame({"a": [1]}), "table", runs)
        return new_code_cell("show()", outputs=[new_output("display_data", {}, metadata=each) for each in outputs])

    return cell


def test_the_index_and_the_page_say_what_was_trained_here_and_what_was_redrawn(shown, tmp_path):
    theirs = project_record(RunName("laptop", "RAM", "plain", 1))
    mine = Run(theirs.record | {"model": "<mine\\1>"}, "recorded earlier")
    both = execute(tmp_path, Path("both.ipynb"), "# Both", shown([mine, theirs], [theirs]), "## What we found\nMuch.")
    drawn = execute(tmp_path, Path("drawn.ipynb"), "# Drawn", shown([theirs]))
    publish_run(tmp_path, [both, drawn])
    summary = r"Trained here: &lt;mine\1&gt;, for 1 table. Redrawn from the project's records: RAM, for 2 tables."
    page = words(article(tmp_path / "both.html")).replace("&#92;", "\\")
    assert f"Both &para; {summary}" in page and f"What we found &para; {summary} Much." in page
    index = words(article(tmp_path / "index.html"))
    assert summary in index
    assert "nothing that a figure or a table shows. Redrawn from the project's records: RAM, for 1 table." in index
    assert "sample" not in index


def test_the_index_warns_of_sample_data(shown, tmp_path):
    run = Run(project_record(RunName("laptop", "RAM", "plain", 1)).record | {"sample": True}, "trained now")
    publish_run(tmp_path, [execute(tmp_path, Path("mine.ipynb"), shown([run]))])
    assert "rest on sample data" in article(tmp_path / "index.html")


def test_a_run_of_some_notebooks_has_the_whole_course_and_no_dead_link(tmp_path):
    first, second = CHAPTERS[:2]
    links = f"[a]({second.name}#Table-4,-upper-half) [b](solutions/{first.name}) [c](13_opinions.ipynb#Exercises)"
    links += " [d](#Two-words) [the terms](../docs/glossary.md#models)"
    said = new_output("display_data", {"text/markdown": f"[e]({second.name})"})
    code = new_code_cell(f"say('[e]({second.name})')", outputs=[said])
    finished = [
        execute(tmp_path, first, "# One", links, code, "## Two words"),
        execute(tmp_path, tmp_path / "copy" / second.name, "# Two\n## Table 4, upper half", name="second_copy"),
        execute(tmp_path, NOTEBOOKS / "solutions" / first.name, f"[back](../{first.name})", name="solved"),
    ]
    publish_run(tmp_path, finished)
    page = article(tmp_path / f"{first.stem}.html")
    assert dict(link[::-1] for link in re.findall(r'<a href="([^"]*)">(\w)</a>', page)) == {
        "a": "second_copy.html#table-4-upper-half",
        "b": "solved.html",
        "c": "course/13_opinions.html#exercises",
        "d": "#two-words",
        "e": "second_copy.html",
    }
    assert "the terms (<code>docs/glossary.md</code>)" in page and f"[e]({second.name})" in page
    assert f'<a href="{first.stem}.html">back</a>' in article(tmp_path / "solved.html")
    assert "<b>You have not run" in article(tmp_path / "course/13_opinions.html") and "have not run" not in page
    assert len(list(tmp_path.rglob("*.html"))) == len(CHAPTERS) + 1
    menu = words((tmp_path / "index.html").read_text(encoding="utf-8"))
    assert re.search("Aspects One Two 03 .* Tweets .* Our models 08 [^0-9]+ 13 .* Solutions", menu)
    # The committed notebooks may point to headings that the two stand-ins above lack.
    assert [(page, link) for page, link in dead_links(tmp_path) if not ("course/" in page and "#" in link)] == []


def test_a_damaged_notebook_of_the_course_does_not_stop_a_run(tmp_path, monkeypatch):
    (damaged := tmp_path / "02_damaged.ipynb").write_text("<<<<<<< HEAD")
    monkeypatch.setattr("helpers.course.pages.CHAPTERS", [damaged])
    publish_run(tmp_path, [execute(tmp_path, Path("mine.ipynb"), "[next](02_damaged.ipynb)")])
    assert "cannot be read" in article(tmp_path / "course/02_damaged.html") and dead_links(tmp_path) == []


def test_the_check_of_links_sees_a_dead_file_and_a_dead_anchor(tmp_path):
    links = ["#top", "#gone", "a.html#top", "a.html#gone", "b.html", "https://example.org"]
    (tmp_path / "a.html").write_text('<h1 id="top">' + "".join(f'<a href="{link}">' for link in links))
    assert [link for _, link in dead_links(tmp_path)] == ["#gone", "a.html#gone", "b.html"]


def test_a_pasted_picture_is_shown():
    cell = new_markdown_cell("![mine](attachment:a.png)", attachments={"a.png": {"image/png": "QUJD\nRA==\n"}})
    assert "![mine](data:image/png;base64,QUJDRA==)" in as_markdown(new_notebook(cells=[cell]), Path("mine.ipynb"), {})


def test_an_interval_and_a_list_of_seeds_are_not_broken():
    text = with_whole_intervals("1.5 (−0.5 to +3.5); 72.7, 71.6 (sd 0.6); seeds 1, 2")
    assert text.replace("&nbsp;", "~") == "1.5 (−0.5~to~+3.5); 72.7,~71.6 (sd~0.6); seeds 1, 2"
