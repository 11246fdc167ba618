"""The book builds from what is committed. MkDocs is strict, so a page that is left out fails too."""

import json
import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from site_links import dead_links

from helpers.course.display import DIAGRAMS
from helpers.course.pages import CHAPTERS
from helpers.paths import NOTEBOOKS, PROJECT

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 720}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    (folder / "mine.txt").write_text("kept", encoding="utf-8")
    done = subprocess.run([sys.executable, PROJECT / "scripts/book.py", folder], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="module")
def visit(book):
    """Open a page of the book in Chromium. It is served on loopback, because the search does not work from files."""
    if not shutil.which("chromium"):
        pytest.skip("needs chromium on the PATH")
    from playwright.sync_api import sync_playwright

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=book))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def open_page(path, screen):
            page.set_viewport_size(screen)
            page.goto(f"http://127.0.0.1:{server.server_port}/{path}")
            return page

        yield open_page
        server.shutdown()


def test_the_book_holds_every_notebook_with_its_pictures_and_maths(book):
    assert (book / "mine.txt").exists()
    home = (book / "index.html").read_text(encoding="utf-8")
    assert [
        path for path in CHAPTERS if f'"{path.relative_to(PROJECT).with_suffix(".html").as_posix()}"' not in home
    ] == []
    assert "Your notebooks" not in home, "a lesson is in none of the parts that templates/mkdocs.yml lists"
    page = (book / "notebooks/02_baseline_failure.html").read_text(encoding="utf-8")
    assert "<math" in page and "$$" not in page and 'alt="RAM fades' in page


def test_a_solution_quotes_its_exercises(book):
    for path in NOTEBOOKS.glob("solutions/*.ipynb"):
        page = (book / f"notebooks/solutions/{path.stem}.html").read_text(encoding="utf-8")
        assert re.findall(r'<h2 id="(\d)-.*\n<blockquote>', page) == ["1", "2", "3"], path


def test_no_link_or_anchor_is_dead(book):
    assert dead_links(book) == []


def test_the_search_knows_every_notebook_and_no_code(book):
    index = json.loads((book / "search/search_index.json").read_bytes())["docs"]
    assert {path.relative_to(PROJECT).with_suffix(".html").as_posix() for path in CHAPTERS} <= {
        entry["location"] for entry in index
    }
    code = r"<pre>|show_table\(|get_ipython|Imports and set-up"
    assert [entry["location"] for entry in index if re.search(code, entry["text"])] == []


@pytest.mark.parametrize(("words", "lesson"), [("focal loss", "03"), ("LoRA", "08"), ("AutoPrompt", "06")])
def test_a_search_finds_the_lesson_first_and_solutions_last(visit, words, lesson):
    page = visit("index.html", LAPTOP)
    page.get_by_role("textbox", name="Search").fill(words)
    page.keyboard.press("End")  # the theme searches when a key comes up
    page.locator(".md-search-result__item").first.wait_for()
    found = page.locator(".md-search-result__item > a:first-child").evaluate_all("links => links.map(a => a.pathname)")
    assert found[0].startswith(f"/notebooks/{lesson}_")
    assert found == sorted(found, key=lambda path: "solutions" in path)


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_first_screen_leads_to_the_first_lesson_and_shows_how_to_run(visit, screen):
    article = visit("index.html", screen).locator("article")
    for part in (article.locator("a[href='notebooks/01_dataset_analysis.html']"), article.locator("pre")):
        assert part.first.bounding_box()["y"] < screen["height"] - 50


def test_on_a_phone_a_diagram_can_be_enlarged_and_nothing_widens_the_page(visit):
    page = visit("notebooks/02_baseline_failure.html", PHONE)
    diagram = page.get_by_alt_text("RAM fades")
    assert diagram.bounding_box()["width"] < PHONE["width"]
    diagram.click()
    assert diagram.bounding_box()["width"] > 1.5 * PHONE["width"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_maths_is_set_in_our_font_and_row_labels_stand_on_their_rows_first_line(visit):
    page = visit("notebooks/02_baseline_failure.html", LAPTOP)
    loaded = page.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => [font.family, font.status]))")
    assert [(family.strip('"'), status) for family, status in loaded] == [("Sentiment Lab Math", "loaded")]
    cells = page.locator("table.dataframe tbody :is(th, td)")
    assert set(cells.evaluate_all("cells => cells.map(cell => getComputedStyle(cell).verticalAlign)")) == {"top"}


def test_every_diagram_is_drawn_and_shown():
    notebooks = "".join(path.read_text(encoding="utf-8") for path in NOTEBOOKS.glob("[0-9]*.ipynb"))
    sources = list(DIAGRAMS.glob("*.dot"))
    assert sources and [path.stem for path in sources if not path.with_suffix(".png").exists()] == []
    assert [path.stem for path in sources if f'show_diagram(\\"{path.stem}\\")' not in notebooks] == []
