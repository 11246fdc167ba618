"""Rules that hold for the repository as a whole."""

import html
import re
from pathlib import Path

import nbformat
import papermill
import pytest

import helpers
from helpers.arguments import parser
from helpers.data import aspects, tweets
from helpers.data.text import quotes_any, wording
from helpers.lab.profiles import SETTINGS
from helpers.paths import NOTEBOOKS, PROJECT

LAYERS = ["errors", "files", "paths", "team", "progress", "arguments", "data", "evaluation", "models", "training"]
LAYERS += ["lab", "tools", "cli"]
MAIN = sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))
ALL = MAIN + sorted(NOTEBOOKS.glob("solutions/*.ipynb"))


def named(path):
    return str(path.relative_to(NOTEBOOKS))


def test_imports_run_one_way():
    package = Path(helpers.__file__).parent
    for path in set(package.rglob("*.py")) - {package / "__init__.py"}:
        layer, source = path.relative_to(package).parts[0].removesuffix(".py"), path.read_text(encoding="utf-8")
        assert set(re.findall(r"(?:from|import) helpers\.(\w+)", source)) <= set(LAYERS[: LAYERS.index(layer) + 1]), (
            path
        )
        assert layer not in ("data", "evaluation") or not re.search(r"(from|import) torch", source), path


@pytest.mark.parametrize("path", ALL, ids=named)
def test_a_committed_notebook_is_clean(path):
    notebook = nbformat.read(path, 4)
    tags = [tag for cell in notebook.cells for tag in cell.metadata.get("tags", [])]
    assert tags.count("parameters") == 1 and "injected-parameters" not in tags
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        if "corpus-text" in cell.metadata.get("tags", []):
            assert not cell.outputs
        if "nbval-check-output" in cell.metadata.get("tags", []):
            assert cell.execution_count and cell.outputs, "or nbval would compare nothing"


@pytest.mark.parametrize("path", [path for path in MAIN if path.stem[:2] not in ("09", "10")], ids=named)
def test_every_parameter_reaches_the_profile(path):
    code = "\n".join(cell.source for cell in nbformat.read(path, 4).cells)
    for name in set(papermill.inspect_notebook(str(path))) - {"profile", "out", "recompute", "require_real"}:
        assert name in SETTINGS and f'"{name}": {name}' in code


@pytest.mark.parametrize(("command", "notebook"), [("analyze", "09_your_reviews"), ("audit", "10_audit_a_model")])
def test_a_commands_options_are_its_notebooks_parameters(command, notebook):
    options = set(vars(parser().parse_args([command, "file", "--out", "out"]))) - {"command", "no_report"}
    assert options | {"profile"} == set(papermill.inspect_notebook(str(NOTEBOOKS / f"{notebook}.ipynb")))


@pytest.mark.parametrize("path", MAIN, ids=named)
def test_three_exercises_have_three_solutions(path):
    exercises = nbformat.read(path, 4).cells[-1].source.partition("## Exercises")[2]
    solutions = "\n".join(cell.source for cell in nbformat.read(NOTEBOOKS / "solutions" / path.name, 4).cells)
    assert re.findall(r"(?m)^(\d)\. ", exercises) == re.findall(r"(?m)^## (\d)\. ", solutions) == ["1", "2", "3"]


def test_no_corpus_sentence_is_committed(real_data):
    tables = [table for domain in aspects.DOMAINS for table in aspects.load_splits(real_data, domain).values()]
    tables += [aspects.load_mams(real_data, part) for part in ("train", "val", "test")]
    tables += [aspects.load_arts(real_data, domain) for domain in aspects.DOMAINS]
    corpus = {text for table in [*tables, tweets.read_test(real_data)] for text in table["text"]}
    files = [*ALL, PROJECT / "README.md", *PROJECT.glob("docs/*.md"), *PROJECT.glob("data/sample/**/*.*")]
    files += [*PROJECT.glob("data/written/*/*.txt"), *PROJECT.glob("data/demo/*")]
    texts = [html.unescape(file.read_text(encoding="utf-8")) for file in files]
    quoting = quotes_any(texts, [html.unescape(text) for text in corpus if len(wording(text)) >= 7])
    assert [file.name for file, quotes in zip(files, quoting, strict=True) if quotes] == []
