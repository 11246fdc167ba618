"""The book builds from what is committed. MkDocs is strict, so a broken link or a page that is left out fails too."""

import json
import subprocess
import sys

from helpers.course.display import DIAGRAMS
from helpers.paths import NOTEBOOKS, PROJECT


def test_the_book_holds_every_notebook_with_its_pictures_and_can_be_searched(tmp_path):
    (tmp_path / "mine.txt").write_text("kept", encoding="utf-8")
    done = subprocess.run([sys.executable, PROJECT / "scripts/book.py", tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "mine.txt").exists()
    index = json.loads((tmp_path / "search/search_index.json").read_bytes())["docs"]
    pages = {entry["location"].partition("#")[0] for entry in index}
    assert {f"notebooks/{path.stem}.html" for path in NOTEBOOKS.glob("[0-9]*.ipynb")} <= pages
    page = (tmp_path / "notebooks/02_baseline_failure.html").read_text(encoding="utf-8")
    assert "<math" in page and "$$" not in page and 'alt="RAM fades' in page
    assert '<a href="solutions/02_baseline_failure.html"><code>' in page
    solutions = (tmp_path / "notebooks/solutions/02_baseline_failure.html").read_text(encoding="utf-8")
    assert solutions.count("<blockquote>") == 3 and "Write the simplest aspect-blind model" in solutions


def test_every_diagram_is_drawn_and_shown():
    notebooks = "".join(path.read_text(encoding="utf-8") for path in NOTEBOOKS.glob("[0-9]*.ipynb"))
    sources = list(DIAGRAMS.glob("*.dot"))
    assert sources and [path.stem for path in sources if not path.with_suffix(".png").exists()] == []
    assert [path.stem for path in sources if f'show_diagram(\\"{path.stem}\\")' not in notebooks] == []
