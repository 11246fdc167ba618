"""An edit that can change a result changes a run's key, and nothing else does."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import helpers
from helpers.course import fingerprint as keys
from helpers.course.runs.identity import fingerprint, source_hash
from helpers.errors import LabError
from helpers.training import losses, schemes
from helpers.training.loop import fit


@pytest.mark.parametrize("decorator", ["classmethod", "staticmethod", "property", "cached_property", "cache"])
def test_an_edit_under_any_decorator_changes_the_key(cell, decorator):
    def key(value):
        return fingerprint(
            cell(f"from functools import *\nclass Mine:\n @{decorator}\n def f(self): return {value}")["Mine"]
        )

    assert key("1 + 2") == key("1+2  # a comment") != key("1 * 2")


@pytest.mark.parametrize(
    "source",
    [
        "RATE = {}\ndef mine(): return RATE",
        "def other(): return {}\ndef mine(): return [other() for _ in range(2)]",
        "mine = (lambda rate: lambda: rate)({})",
        "def mine(rate={}): return rate",
        "class Mine:\n def __init__(self, rate): self.rate = rate\nmine = Mine({})",
        "class Mine:\n def __len__(self): return {}\nmine = Mine()",
    ],
)
def test_whatever_a_notebooks_code_uses_counts(cell, source):
    first, same, other = (fingerprint(cell(source.format(value))["mine"]) for value in (1, 1, 2))
    assert first == same != other


def test_a_helper_that_a_notebook_replaces_counts(cell, monkeypatch):
    before = fingerprint(fit)
    monkeypatch.setattr(schemes, "weighted_loss", cell("def weighted_loss(*arguments): return 0")["weighted_loss"])
    assert fingerprint(fit) != before


def test_a_student_who_edits_the_loss_gets_a_new_key_and_a_comment_changes_nothing(tmp_path):
    package = shutil.copytree(
        Path(helpers.__file__).parent, tmp_path / "helpers", ignore=shutil.ignore_patterns("weights")
    )
    source = (package / "training/losses.py").read_text(encoding="utf-8")
    code = "from helpers.course.runs.identity import *; from helpers.training.schemes import *; print(fingerprint(ARW())[0])"

    def key(edited):
        assert edited != source
        (package / "training/losses.py").write_text(edited, encoding="utf-8")
        environment = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONHASHSEED": "5"}
        return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).strip()

    assert key("# a comment\n" + source.replace("Lin et al.", "Lin and others")) == fingerprint(schemes.ARW())[0]
    assert key(source.replace("(losses * (", "(losses**2 * (")) != fingerprint(schemes.ARW())[0]


def test_every_module_has_the_same_key_in_another_process(cell):
    """A module that holds the time or its process's id would have its runs started afresh each time."""
    code = """
import importlib, pkgutil, helpers
from helpers.course.runs.identity import _is_editable, fingerprint
names = [module.name for module in pkgutil.walk_packages(helpers.__path__, "helpers.") if not module.ispkg]
key = fingerprint([importlib.import_module(name) for name in names if _is_editable(name)])[0]
print(key)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == cell(code)["key"]


def test_an_edit_that_the_kernel_has_not_loaded_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(losses, "__file__", shutil.copy(losses.__file__, tmp_path))
    monkeypatch.setattr(keys, "_STARTED", time.time() - 60)
    with pytest.raises(LabError, match="was edited while the notebook ran"):
        fingerprint(losses)


def test_the_hash_of_code_is_the_same_in_every_release_of_python(written):
    source = 'class A:\n    def f(self, x: int = 1):\n        return [f"{y!r:>{x}} é" for y in range(x) if y]\n'
    assert source_hash(written(source, "a.py")) == "e8c2baec9a016b27"


def test_a_library_behind_a_symbolic_link_is_not_the_users_code(monkeypatch, tmp_path):
    """As the standard library is in Homebrew's Python."""
    (tmp_path / "linked").symlink_to(Path(shutil.__file__).parent, target_is_directory=True)
    monkeypatch.setattr(shutil, "__file__", str(tmp_path / "linked" / "shutil.py"))
    assert fingerprint(shutil.copy)[1] == {}
