"""An edit that can change a result changes a run's description or the hashes of its code."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import helpers
from helpers.course.runs import identity
from helpers.course.runs.identity import code_hashes, describe, source_hash
from helpers.errors import LabError
from helpers.paths import CODE_HASHES
from helpers.training import augmentation, schemes


@pytest.mark.parametrize(
    "source",
    [
        "RATE = {}\ndef mine(): return RATE",
        "def other(): return {}\ndef mine(): return [other() for _ in range(2)]",
        "mine = (lambda rate: lambda: rate)({})",
        "def mine(rate={}): return rate",
        "class Mine:\n def __init__(self, rate): self.rate = rate\nmine = Mine({})",
        "class Mine:\n @property\n def rate(self): return {}\nmine = Mine",
    ],
)
def test_whatever_a_notebooks_code_uses_counts(cell, source):
    first, same, other = (describe(cell(source.format(value))["mine"]) for value in (1, 1, 2))
    assert first == same != other


def test_a_number_that_comes_from_outside_the_cells_counts(cell):
    first, other = (describe(cell("def mine(): return RATE", RATE=rate)["mine"]) for rate in (1, 2))
    assert first != other


def test_the_cells_do_not_count_for_a_run_that_uses_none_of_their_code(cell):
    """Or notebooks could not share their runs."""
    first, other = ((cell(f"x = {value}"), describe(schemes.ARW()), code_hashes())[1:] for value in (1, 2))
    assert first == other


@pytest.mark.parametrize("assignment", ["augmentation.LINKS = {}", "ARW.loss = lambda *_: {}"])
def test_a_part_of_a_helper_that_a_cell_replaces_counts(cell, assignment):
    def hashes(value):
        cell(f"if False:\n    {assignment.format(value)}", augmentation=augmentation, ARW=schemes.ARW)
        return code_hashes()

    assert code_hashes() != hashes(1) == hashes(1) != hashes(2)


@pytest.mark.parametrize("helper", ["training/losses.py", "course/leakage.py", "course/datasets.py"])
def test_an_edited_helper_is_named_beside_a_redrawn_result_and_a_comment_is_not(tmp_path, helper):
    package = shutil.copytree(Path(helpers.__file__).parent, tmp_path / "src/helpers", ignore=lambda *_: ["weights"])
    shutil.copytree(CODE_HASHES.parent / "full/speed", tmp_path / "data/results/full/speed")
    shutil.copy(CODE_HASHES, tmp_path / "data/results")
    for name, addition in {
        helper: "EDITED = True",
        "training/loop.py": "# a comment",
        "course/plots.py": "x = 1",
    }.items():
        with (package / name).open("a", encoding="utf-8") as file:
            file.write(f"{addition}\n")
    code = "from helpers.course import Lab, RunName\n"
    code += "print(*Lab('full').run(RunName('speed', 'roberta-base', 'judging', 1), {}, dict, None).edited)"
    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    done = subprocess.run([sys.executable, "-c", code], env=environment, text=True, capture_output=True)
    assert done.stdout.split() == [helper] and f"You edited {helper}" in done.stderr


def test_the_records_are_declared_to_stand_for_this_code():
    assert code_hashes() == json.loads(CODE_HASHES.read_bytes()), "if they do, run scripts/code_hashes.py"


def test_an_edit_that_the_kernel_has_not_loaded_is_refused(monkeypatch, written):
    monkeypatch.setattr(identity, "_STARTED", time.time() - 60)
    with pytest.raises(LabError, match="was edited while the notebook ran"):
        source_hash(written("x = 1", "a.py"))


def test_the_hash_of_code_is_the_same_in_every_release_of_python(written, monkeypatch):
    monkeypatch.setattr(identity, "_STARTED", float("inf"))
    source = 'class A:\n    def f(self, x: int = 1):\n        return [f"{y!r:>{x}} é" for y in range(x) if y]\n'
    assert source_hash(written(source, "a.py")) == "e8c2baec9a016b27"


def test_a_library_behind_a_symbolic_link_is_not_the_users_code(monkeypatch, tmp_path):
    """As the standard library is in Homebrew's Python."""
    (tmp_path / "linked").symlink_to(Path(shutil.__file__).parent, target_is_directory=True)
    monkeypatch.setattr(shutil, "__file__", str(tmp_path / "linked" / "shutil.py"))
    assert describe(shutil.copy) == "copy"
