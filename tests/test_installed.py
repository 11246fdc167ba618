"""The package as pip installs it, used from a folder that has a `helpers.py` of its own."""

import os
import subprocess
import sys

import pandas as pd
import pytest

from helpers.cli import main
from helpers.paths import NOTEBOOKS, PROJECT


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    options = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, PROJECT], check=True)
    return folder


@pytest.fixture
def command(site, tmp_path, monkeypatch):
    (tmp_path / "helpers.py").write_text("raise SystemExit('the wrong helpers')")
    monkeypatch.delenv("SENTIMENT_LAB_RUNS")

    def run(*arguments):
        script = next(site.glob("*/sentiment-lab*"))
        subprocess.run([script, *arguments], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True)

    return run


def test_the_notebooks_run_and_so_does_a_copy(command, tmp_path):
    command("copy", "mine")
    assert {path.relative_to(tmp_path / "mine") for path in (tmp_path / "mine").rglob("*.ipynb")} == {
        path.relative_to(NOTEBOOKS) for path in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts
    }
    command("run", "01", "mine/12_scoreboard.ipynb")
    pages = {page.stem for page in (tmp_path / "runs").glob("*.html")}  # a clone would write to its own runs/
    assert pages == {"index", "01_dataset_analysis", "12_scoreboard_mine"}


def test_analyze_writes_its_report(command, tmp_path):
    (tmp_path / "reviews.txt").write_text("Lovely screen, dreadful battery.\n")
    command("analyze", "reviews.txt", "--out", "results", "--model", "small")
    assert pd.read_csv(tmp_path / "results/predictions.csv")["prediction"].tolist() == ["positive", "negative"]
    assert "battery" in (tmp_path / "results/report.html").read_text(encoding="utf-8")


def test_a_copy_never_replaces_edits(tmp_path, capsys):
    assert main(["copy", str(tmp_path / "mine")]) == 0
    edited = tmp_path / "mine/01_dataset_analysis.ipynb"
    edited.write_text("my edits")
    assert main(["copy", str(tmp_path / "mine")]) == 2
    assert "exists already" in capsys.readouterr().err
    assert edited.read_text() == "my edits"
