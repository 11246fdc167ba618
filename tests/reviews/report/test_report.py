"""The page in a real browser, the workbook and the summary."""

import csv
import json
import re
import shutil
from dataclasses import replace

import numpy as np
import openpyxl
import pandas as pd
import pytest

from helpers.reviews.report import review_browser, workbook
from helpers.reviews.report.analysis_page import analysis_report

HOSTILE = "</script><img src=x onerror=alert(1)><!--"
needs_chromium = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")


@pytest.fixture(scope="module")
def found(findings_of):
    said = [[("battery", "dead", "negative")]] * 12 + [
        [("battery", "weak", "negative"), ("screen", "great", "positive")]
    ] * 8
    said += [[("screen", "great", "positive")]] * 8 + [
        [("screen", HOSTILE, "negative")],
        [("screen", "{=1+1}", "negative")],
    ]
    texts = ["😀 " + ", ".join(f"{aspect} {words}" for aspect, words, _ in own) for own in said]
    frame = pd.DataFrame({"id": range(30), "text": [*texts[:-1], "=1+1 screen {=1+1}"], "said": said})
    frame = frame.assign(stars=[5] + [1] * 19 + [5] * 8 + [2] * 2, shop=[f'"{HOSTILE}', "North"] * 15)
    frame = frame.assign(date=["2026-01-01"] * 15 + ["2026-02-01"] * 15)
    return findings_of(frame, ["battery", f'screen "{HOSTILE}'], by="shop")


@pytest.fixture(scope="module")
def out(found, tmp_path_factory):
    found.save(folder := tmp_path_factory.mktemp("report"))
    return folder


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=shutil.which("chromium")) as own:
        yield own


@pytest.fixture
def page(browser, out):
    page, faults = browser.new_context(offline=True).new_page(), []
    for event in ("dialog", "pageerror", "console"):
        page.on(event, lambda fault: faults.append(fault))
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
    page.goto((out / "report.html").as_uri())
    yield page
    assert not faults


def matches(page):
    return int(page.locator("#matches b").inner_text().split()[0])


@needs_chromium
def test_a_theme_leads_to_its_reasons_and_reviews_by_keyboard(page):
    page.locator(".cards h3 a").first.focus()
    page.keyboard.press("Enter")
    assert matches(page) == 20 and page.locator("#reasons button").all_inner_texts() == [
        "battery dead (12)",
        "battery weak (8)",
    ]
    assert [page.locator(f"#texts {tag}").first.inner_text() for tag in ("b", "mark")] == ["battery", "dead"]
    page.keyboard.press("Tab")
    page.keyboard.type("WEAK batt*")
    assert matches(page) == 8


@needs_chromium
def test_groups_periods_and_filters(page):
    assert matches(page) == 30 and page.locator("#texts li").count() == 20
    page.click("#more")
    assert page.locator("#texts li").count() == 30 and page.locator("#more").is_hidden()
    for link, count in [
        ("th a:text-is('North')", 15),
        (".heat th a:text-is('2026-02')", 15),
        ("a[href*=contradict]", 1),
        (".why a:text-is('battery weak')", 8),
    ]:
        page.locator(link).first.click()
        assert matches(page) == count
    page.locator(".heat td a").first.click()
    assert matches(page) == 15
    page.click("#reasons button:has-text('weak')")
    assert matches(page) == 3
    page.click("button[type=reset]")
    page.select_option("[name=rating]", "5")
    page.select_option("[name=verdict]", label="positive")
    assert matches(page) == 8


@needs_chromium
def test_users_text_stays_text_and_the_page_fits_a_phone(page):
    page.fill("[name=search]", "onerror")
    assert "".join(page.locator("#texts mark").all_inner_texts()) == HOSTILE
    assert HOSTILE in page.locator(".themes").first.inner_text()
    assert page.locator("img").count() == 0 and page.locator("script").count() == 2
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@needs_chromium
def test_a_view_survives_a_reload_back_and_a_link(page):
    page.click(".why a:text-is('battery weak')")
    page.select_option("[name=group]", "North")
    assert matches(page) == 4 and page.locator("[aria-pressed=true]").inner_text() == "battery weak (4)"
    page.locator("[name=search]").press_sequentially("dead")
    assert matches(page) == 0
    page.go_back()
    assert (matches(page), page.input_value("[name=search]")) == (4, "")
    address = page.url
    page.go_back()
    assert (matches(page), page.input_value("[name=group]")) == (8, "")
    page.goto("about:blank")
    for move in (lambda: page.goto(address), page.reload):
        move()
        assert (matches(page), page.input_value("[name=group]")) == (4, "North")
        assert 0 <= page.locator("#matches").bounding_box()["y"] < page.viewport_size["height"]


@needs_chromium
def test_a_view_is_saved_as_a_table_without_formulas(page):
    page.select_option("[name=rating]", "2")
    with page.expect_download() as saved:
        page.click("#save")
    with open(saved.value.path(), encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        texts = {row["row"]: row["text"] for row in csv.DictReader(file)}
    assert texts == {"29": f"😀 screen {HOSTILE}", "30": "'=1+1 screen {=1+1}"}


@needs_chromium
def test_show_more_moves_the_focus_to_the_first_new_review(page):
    page.focus("#more")
    page.keyboard.press("Enter")
    assert page.locator("#texts li:nth-child(21):focus").count() == 1


@needs_chromium
def test_search_takes_whole_words_phrases_and_any_apostrophe(page, findings_of, tmp_path):
    texts = ["😀 I don’t like the Fees", "I feel too sad and late", "A fee, and too  late (again)", "电池不好"]
    findings_of(pd.DataFrame({"text": texts, "said": [[]] * 4})).save(tmp_path)
    page.goto((tmp_path / "report.html").as_uri())
    hits = {"fee": ["Fees", "fee"], "don't": ["don’t"], '"too late"': ["too  late"], "“too late”": ["too  late"]}
    for typed, marked in (hits | {"fee*": ["Fees", "feel", "fee"], "(again": ["(again"], "电池": ["电池"]}).items():
        page.fill("[name=search]", typed)
        assert page.locator("#texts .hit").all_text_contents() == marked and matches(page) == len(marked)


@pytest.fixture(scope="module")
def busy(findings_of, tmp_path_factory):
    """A report with every section: 26 weeks, a rise, a worse shop, a score and requests."""
    random, days = np.random.default_rng(0), pd.date_range("2026-01-05", periods=182).repeat(4)
    shop, aspects = random.choice(["North", "South"], len(days)), ["battery", "screen", "delivery", "price"]
    chances = np.column_stack([0.1 + 0.6 * (days >= "2026-06-08"), 0.1 + 0.3 * (shop == "North"), [[0.1] * 2] * 728])
    made = random.random(chances.shape) < chances
    said = [
        [(aspect, "changes without any warning", "negative") for aspect in np.array(aspects)[own].tolist()]
        for own in made
    ]
    said[:4] = [[("please add a", "dark mode", "negative")]] * 4
    frame = pd.DataFrame({"id": range(728), "date": days.strftime("%Y-%m-%d"), "shop": shop, "said": said})
    found = findings_of(frame.assign(nps=10 - 2 * made.sum(1)), aspects, by="shop", scale="nps", since="2026-06-08")
    lines = found.lines.assign(request=found.lines["row"] <= 4)
    replace(found, lines=lines).save(folder := tmp_path_factory.mktemp("busy"))
    return (folder / "report.html").as_uri()


@needs_chromium
def test_every_link_opens_reviews_and_as_many_as_it_says(page, busy):
    page.goto(busy)
    opened = page.evaluate("""() => [...document.querySelectorAll('a[href^="#reviews?"]')].map(link => {
        link.click();
        return [link.textContent, link.closest(".heat thead") ? null : found.length];
    })""")
    counted = [(int(text.split()[0]), size) for text, size in opened if re.fullmatch(r"\d+( reviews?)?", text)]
    assert all(size != 0 for _, size in opened) and len(counted) > 80
    assert [said for said, _ in counted] == [size for _, size in counted]
    assert page.locator("[name=group] option").all_inner_texts() == ["All", "North", "South"]


@needs_chromium
def test_a_phones_first_screen_says_what_to_fix_and_what_is_getting_worse(page, busy):
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(busy)
    boxes = [each.bounding_box() for each in page.locator(".cards > li, #worse").all()]
    assert len(boxes) == 4 and max(box["y"] + box["height"] for box in boxes) <= 720
    assert "battery" in page.inner_text("#worse") and page.evaluate("document.documentElement.scrollWidth") == 390
    page.evaluate("document.querySelector('.heat').parentElement.scrollBy(300, 0)")
    assert (
        page.locator(".heat tbody th").first.bounding_box()["x"]
        >= 0
        > page.locator(".heat td").first.bounding_box()["x"]
    )


@needs_chromium
def test_print_has_a_summary_on_one_sheet_whole_tables_and_only_chosen_reviews(page, busy):
    page.set_viewport_size({"width": 718, "height": 980})  # what both A4 and US Letter leave inside their margins
    page.goto(busy)
    page.emulate_media(media="print")
    first = page.locator("#part-1").bounding_box()
    assert first["y"] + first["height"] < 980 and page.locator("#part-1 blockquote:visible").count() == 3
    assert page.evaluate(
        "[...document.querySelectorAll('td, th')].every(it => it.getBoundingClientRect().right <= 718)"
    )
    assert not re.search("Click|--themes|Read the reviews", page.inner_text("main"))
    page.click(".cards h3 a")
    assert "These are the first 20" in page.inner_text("main")


@needs_chromium
def test_a_themes_complaints_take_in_every_label_of_that_polarity(page, findings_of, tmp_path):
    said = [[("battery", "dreadful", "very negative")]] * 3 + [[("battery", "weak", "negative")]]
    frame = pd.DataFrame({"id": range(5), "said": [*said, [("battery", "good", "positive")]]})
    findings_of(frame, classes=["negative", "positive", "very negative"]).save(tmp_path)
    page.goto((tmp_path / "report.html").as_uri())
    page.click(".cards h3 a")
    assert matches(page) == page.locator("#texts .complaint").count() == 4
    page.select_option("[name=verdict]", label="very negative")
    assert matches(page) == 3


@needs_chromium
def test_the_audits_report_opens_too(page, command, cases):
    page.goto((command("audit", cases / "blind_model.csv") / "report.html").as_uri())
    assert "3 of 3 contrastive sentences" in page.locator(".lead").inner_text()


def test_the_summary_has_the_reports_figures(out):
    summary = json.loads((out / "summary.json").read_bytes())
    assert (summary["reviews"], summary["with_opinion"], summary["duplicates"]) == (30, 30, 0)
    battery = summary["themes"][0]
    assert [battery[key] for key in ("name", "reviews", "praise", "complaints", "trend")] == [
        "battery",
        20,
        0,
        20,
        "none",
    ]
    assert (
        battery["rating_effect"]["low"] < battery["rating_effect"]["value"] == -3.8 < battery["rating_effect"]["high"]
    )


def test_without_ratings_or_dates_the_summary_has_nulls(analyze, written, tmp_path):
    analyze(written('text\n"Lovely screen, dreadful battery"\n'))
    summary = json.loads((tmp_path / "out/summary.json").read_bytes())
    assert {(theme["rating_effect"], theme["trend"]) for theme in summary["themes"]} == {(None, None)}
    assert summary["columns"] == {"text": ["text"], "title": None, "rating": None, "date": None}
    assert summary["scale"] is None


def test_with_two_months_the_page_does_not_claim_that_nothing_is_rising(findings_of, tmp_path):
    said, dates = [[("battery", "dead", "negative")], []] * 20, ["2026-01-01"] * 20 + ["2026-02-01"] * 20
    findings_of(pd.DataFrame({"id": range(40), "date": dates, "said": said})).save(out := tmp_path)
    assert "That cannot be told. It needs three months" in (out / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("reads", "tested", "note"),
    [
        ([], ["de", "en"], "was tested in English (2 reviews) and German (1 review), and was not tested in Swahili"),
        (
            ["en", "de"],
            ["en"],
            "was tested in English (2 reviews), was not tested in German (1 review), and cannot read",
        ),
        ([], [], "does not record whether it was tested in English (2 reviews), German (1 review) and Swahili"),
    ],
)
def test_the_report_says_which_languages_were_tested(findings_of, tmp_path, reads, tested, note):
    found = findings_of(pd.DataFrame({"id": range(4), "said": [[]] * 4}), languages=reads, tested_languages=tested)
    replace(found, lines=found.lines.assign(language=["en", "de", "sw", "en"])).save(tmp_path)
    sentence = json.loads((tmp_path / "summary.json").read_bytes())["language_note"]
    assert sentence.startswith(f"The model {note}") and sentence in (tmp_path / "report.html").read_text("utf-8")


def test_the_workbook_holds_no_formula_and_loses_no_line(found, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "EXCEL_ROWS", 20)
    workbook.write_workbook(found, tmp_path / "report.xlsx")
    book = openpyxl.load_workbook(tmp_path / "report.xlsx")
    assert book.sheetnames == ["Themes", "Trends", "Alerts", "Groups", "Opinions", "Opinions 2"]
    assert sum(book[name].max_row - 1 for name in book.sheetnames[4:]) == 38
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert "f" not in {cell.data_type for cell in cells}
    assert {"=1+1 screen {=1+1}", "{=1+1}"} <= {cell.value for cell in cells}


def test_a_large_file_gives_a_stated_sample_that_keeps_rare_themes(findings_of, tmp_path, monkeypatch):
    monkeypatch.setattr(review_browser, "BUDGET", 5_000)
    said = [[("battery", "dead", "negative")]] * 999 + [[("screen", "dim", "negative")]]
    found = findings_of(pd.DataFrame({"id": range(1000), "said": said}))
    data, held = review_browser.browser_data(found)
    rows = [review[0] for review in json.loads(data)["reviews"]]
    assert len(data) < 5_500 and len(rows) == held > 50 and rows[-1] == 1000 and 350 < sum(rows) / held < 650
    found.save(tmp_path)
    assert f"random sample of {held} of the 1,000 reviews" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_full_disk_leaves_all_the_earlier_results(found, tmp_path, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    found.save(tmp_path)
    earlier = {path: path.read_bytes() for path in tmp_path.glob("[!.]*")}
    monkeypatch.setattr("helpers.reviews.report.analysis_files.write_workbook", full)
    with pytest.raises(OSError, match="No space"):
        found.with_themes("fan").save(tmp_path)
    assert len(earlier) == 5 and {path: path.read_bytes() for path in tmp_path.glob("[!.]*")} == earlier


def test_a_theme_that_is_named_by_a_complaint_is_not_what_is_praised_most(findings_of):
    said = [[("queue", "moved quickly", "positive")]] * 3 + [[("staff", "smiled", "positive")]]
    found = findings_of(pd.DataFrame({"id": range(4), "said": said}), ["queue", "staff"])
    discovered = [row._replace(sub_theme=row.theme * (row.theme == "queue")) for row in found.definitions]
    for definitions, first in [(found.definitions, "queue"), (discovered, "staff")]:
        page = analysis_report(replace(found, definitions=definitions)).html("What to fix", "In short")
        assert re.search(r"Praised most:</b> <a>(\w+)", page)[1] == first
