"""No file in a results folder is lost: not to a later run, a kill, or a program that has one open."""

import os
import shutil
from itertools import count
from pathlib import Path

import pandas as pd
import pytest

from helpers import LabError
from helpers.reviews.report import analysis_files
from helpers.reviews.report.output_folder import RECORD, check_replaceable, locked_output, replacing

FILES = ["predictions.csv", "report.html", "report.xlsx", "summary.json", "themes.csv"]
UNRECORDED = Path(__file__).parents[2] / "fixtures" / "unrecorded_results"


@pytest.fixture(scope="module")
def found(findings_of):
    return findings_of(pd.DataFrame({"said": [[("battery", "dead", "negative")], [("screen", "dim", "negative")]]}))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


def annotate(path):
    path.write_bytes(edited := path.read_bytes() + b"Checked")
    return edited


def write(out, content):
    with locked_output(out), replacing(out, "analyze", FILES) as drafts:
        for name in FILES:
            (drafts / name).write_bytes(content)


@pytest.mark.parametrize("name", FILES)
def test_an_edited_file_is_named_before_the_model_loads_and_kept(found, command, cases, tmp_path, no_model, name):
    found.save(tmp_path)
    annotate(tmp_path / name)
    shutil.rmtree(tmp_path / ".progress")
    before = contents(tmp_path)
    assert f"{name} has been edited" in command("analyze", cases / "repeats.csv", out=tmp_path, fails=True)
    with pytest.raises(LabError, match="has been edited"):
        found.save(tmp_path)
    assert contents(tmp_path) == before
    (tmp_path / name).rename(tmp_path / f"my {name}")
    found.save(tmp_path)
    assert contents(tmp_path).keys() == {*FILES, f"my {name}"}


@pytest.mark.parametrize("name", ["audit.json", "report.html"])
def test_an_audits_edited_file_is_kept_too(command, cases, name):
    edited = annotate(path := command("audit", cases / "blind_model.csv") / name)
    assert "has been edited" in command("audit", cases / "blind_model.csv", fails=True) and path.read_bytes() == edited


def test_a_file_that_is_saved_while_the_report_is_written_is_kept(found, tmp_path, monkeypatch):
    found.save(tmp_path)
    before, write_workbook = contents(tmp_path), analysis_files.write_workbook

    def saving_meanwhile(*arguments):
        before["themes.csv"] = annotate(tmp_path / "themes.csv")
        write_workbook(*arguments)

    monkeypatch.setattr(analysis_files, "write_workbook", saving_meanwhile)
    with pytest.raises(LabError, match=r"themes\.csv has been edited"):
        found.save(tmp_path)
    assert contents(tmp_path) == before


def test_a_kill_at_any_rename_mixes_no_results_and_the_next_run_puts_the_earlier_ones_back(tmp_path, monkeypatch):
    write(out := tmp_path / "out", b"old")
    killed, replace = [], os.replace

    def copying_first(source, target):
        killed.append(shutil.copytree(out, tmp_path / str(len(killed)), ignore=shutil.ignore_patterns("lock")))
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", copying_first)
        write(out, b"new")
    assert len(killed) > 2 * len(FILES) and contents(out) == dict.fromkeys(FILES, b"new")
    edited = annotate((opened := shutil.copytree(killed[-1], tmp_path / "opened")) / "report.html")
    with locked_output(opened):
        assert contents(opened) == dict.fromkeys(FILES, b"old") | {"report.html": edited}
    for folder in killed:
        assert len(set(contents(folder).values())) <= 1
        with locked_output(folder):
            assert check_replaceable(folder, "analyze", FILES) == []
        assert contents(folder) == dict.fromkeys(FILES, b"old") and not list(folder.glob(".partial-*"))


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("opened_after", [0, 1])
def test_a_file_that_is_open_in_excel_keeps_all_the_earlier_results(tmp_path, monkeypatch, name, opened_after):
    write(tmp_path, b"old")
    tries, replace = count(), os.replace

    def as_on_windows(source, target):
        if tmp_path / name in (source, target) and next(tries) >= opened_after:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    with monkeypatch.context() as patch, pytest.raises(LabError, match=rf"{tmp_path.name}.{name}. If .* has it open"):
        patch.setattr(os, "replace", as_on_windows)
        write(tmp_path, b"new")
    assert contents(tmp_path) == dict.fromkeys(FILES, b"old")
    write(tmp_path, b"new")
    assert contents(tmp_path) == dict.fromkeys(FILES, b"new")


def test_a_folder_of_the_first_release_is_used_again_and_loses_no_edit(found, tmp_path):
    out = shutil.copytree(UNRECORDED, tmp_path / "out")
    annotate(out / "predictions.csv")
    before = contents(out)
    for _ in range(2):
        found.save(out)
    assert contents(out / "earlier-1") == {name: before[name] for name in FILES if name != "themes.csv"}
    assert not (out / "earlier-2").exists() and contents(out)["predictions.csv"] != before["predictions.csv"]
    (out / RECORD).unlink()
    annotate(out / "themes.csv")
    with pytest.raises(LabError, match=r"themes\.csv has been edited"):
        found.save(out)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("analyze", "predictions.csv"),
        ("analyze", "report.html"),
        ("analyze", "report.xlsx"),
        ("analyze", "summary.json"),
        ("audit", "report.html"),
        ("audit", "audit.json"),
    ],
)
def test_a_file_that_the_command_did_not_write_is_not_replaced(
    command, cases, written, tmp_path, no_model, name, other
):
    mine = written("text,prediction\nMine", other)
    assert "did not write" in command(name, cases / "blind_model.csv", out=tmp_path, fails=True)
    assert mine.read_text() == "text,prediction\nMine"


def test_each_command_replaces_its_own_report_and_never_the_others(analyze, command, cases, tmp_path):
    file = cases / "blind_model.csv"
    for _ in range(2):
        analyze(file)
        command("audit", file, out=tmp_path / "audited")
    assert "did not write" in command("audit", file, fails=True)
    assert "did not write" in command("analyze", file, out=tmp_path / "audited", fails=True)
    analyze(file, "--no-report", out=tmp_path / "audited")
