"""A report is made to be forwarded. The addresses and numbers here are invented."""

import zipfile

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.reviews.masking import MASK, masked

PRIVATE = [
    *["ann.lee+shop@mail.example.org", "jörg@bücher.example", "ann&#64;example.org", "ann [at] example.org"],
    *["+44 20 7946 0958", "(212) 555-0123", "555-0123", "1.800.555.0199", "06.12.34.56.78", "0171/1234567"],
    *["12 34 56 78", "+4915112345678", "０９０－１２３４－５６７８", "+7 (912) 345-67-89", "612.345.678"],
    *["4111 1111 1111 1111", "4111-1111-1111-1111", "378282246310005", "2019 2020 1111 1111", "4111\xa01111\xa01111"],
]
HARMLESS = ["12/03/2024", "2024-03-12 10:30", "12.03.2024 - 15.03.2024", "12/03/24 10:30", "2019-2023", "8.8.40.470"]
HARMLESS += ["$1,250,000", "1.500.000", "12345.67", "1000-1500", "10.30-11.45", "737-800", "@acme", "4/5", "2026-03"]


@pytest.mark.parametrize("private", PRIVATE)
def test_an_address_or_number_is_hidden_whole(private):
    for before, after in [("Ask ", ", please."), ("请联系", "谢谢"), ("", ".")]:
        assert masked(before + private + after) == before + MASK * len(private) + after


@pytest.mark.parametrize("harmless", HARMLESS)
def test_dates_prices_and_versions_stay(harmless):
    assert masked(f"It was {harmless}.") == f"It was {harmless}."


@settings(derandomize=True)
@given(st.text("a1 .-@(+😀", max_size=40))
def test_masking_moves_no_letter(text):
    assert all(shown in (typed, MASK) for typed, shown in zip(text, masked(text), strict=True))


def test_only_predictions_csv_keeps_them(findings_of, tmp_path):
    text = "Mail to zebulon.quist@example.org bounced, and 020 7946 0958 rang out. Card 4111 1111 1111 1111 failed."
    said = [("zebulon.quist", "bounced", "negative"), ("7946", "rang out", "negative"), ("Card", "4111", "negative")]
    frame = pd.DataFrame({"id": range(12), "text": text, "said": [said] * 12, "stars": ["020 7946 0958"] + ["5"] * 11})
    found = findings_of(frame.assign(who=["zebulon@example.org", "zebulon@example.net"] * 6), by="who")
    found.save(tmp_path)
    with zipfile.ZipFile(tmp_path / "report.xlsx") as book:
        shown = [book.read(name).decode() for name in book.namelist() if "worksheets" in name]
    shown += [(tmp_path / name).read_text(encoding="utf-8") for name in ("report.html", "summary.json", "themes.csv")]
    assert [word for word in ("zebulon", "7946", "4111") if word in "".join(shown)] == []
    assert all(masked(text) in each for each in shown[-4:-2]) and found.reviews["group"].nunique() == 2
    first = pd.read_csv(tmp_path / "predictions.csv").iloc[0]
    assert (first["text"], first["aspect"]) == (text, "zebulon.quist")


@pytest.mark.parametrize(("column", "first"), [("isbn", "0306406152"), ("Phone", MASK * 10 + " (1)")])
def test_a_group_named_by_a_products_code_keeps_it(findings_of, column, first):
    found = findings_of(pd.DataFrame({column: ["0306406152", "0306406153"], "said": [[], []]}), by=column)
    assert found.reviews["group"].iloc[0] == first


def test_an_audits_page_is_masked_too(command, written):
    rows = "text,aspect,label,prediction\nI wrote to zebulon@example.org in vain,zebulon,negative,positive\n"
    page = (command("audit", written(rows + "Bad fan,fan,negative,negative\n")) / "report.html").read_text("utf-8")
    assert "in vain" in page and "zebulon" not in page
