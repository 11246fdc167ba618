"""Rules that hold for the repository as a whole."""

import ast
import html
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import nbformat
import papermill
import pytest

import helpers
from helpers import course
from helpers.arguments import parser
from helpers.course.aspects import corpora
from helpers.course.leakage import quotes_any
from helpers.course.models import corpora as opinions
from helpers.course.runs.profiles import SETTINGS
from helpers.course.tweets import sentiment140
from helpers.paths import NOTEBOOKS, PROJECT
from helpers.reviews.text import normalized_words, sentences
from helpers.training import losses, reweighting

# Each may import only itself and what stands before it.
LAYERS = ["errors", "hashing", "atomic", "paths", "arguments", "process", "progress"]
LAYERS += ["evaluation", "encoders", "training"]
LAYERS += [f"reviews.{name}" for name in ("examples", "masking", "polarity", "cleaning", "text", "languages")]
LAYERS += [f"reviews.{name}" for name in ("files", "model", "themes", "findings", "report")]  # a review's way
LAYERS += ["reviews", "course", "cli"]
MAIN = sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))
ALL = MAIN + sorted(NOTEBOOKS.glob("solutions/*.ipynb"))


def named(path):
    return str(path.relative_to(NOTEBOOKS))


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".") for alias in node.names)


def layer_of(module):
    return next(number for number, layer in enumerate(LAYERS) if f"{module}.".startswith(f"helpers.{layer}."))


def test_imports_run_one_way_so_the_product_never_needs_the_course():
    package = Path(helpers.__file__).parent
    for path in set(package.rglob("*.py")) - {package / "__init__.py"}:
        layer, imported = (
            layer_of(".".join(path.relative_to(package.parent).with_suffix("").parts)),
            set(imports_of(path)),
        )
        assert [name for name in imported if name.startswith("helpers.") and layer_of(name) > layer] == [], path
        libraries = {name.partition(".")[0] for name in imported}
        assert LAYERS[layer] != "evaluation" or "torch" not in libraries, path
        assert LAYERS[layer] == "course" or not libraries & {"papermill", "nbformat", "IPython", "matplotlib"}, path


def test_the_review_tools_have_no_circle_of_imports_and_no_two_files_of_one_name():
    root = Path(helpers.__file__).parents[1]
    paths = [path for path in (root / "helpers/reviews").rglob("*.py") if path.stem != "__init__"]
    assert [name for name, count in Counter(path.name for path in paths).items() if count > 1] == []
    modules = {".".join(path.relative_to(root).with_suffix("").parts): path for path in paths}
    needs = {
        module: {part for name in imports_of(path) for part in (name, name.rpartition(".")[0])} & modules.keys()
        for module, path in modules.items()
    }
    assert list(TopologicalSorter(needs).static_order())  # which raises CycleError, and names the circle


def test_every_import_in_the_docs_works():
    pages = "\n".join(page.read_text(encoding="utf-8") for page in [PROJECT / "README.md", *PROJECT.glob("docs/*.md")])
    lines = re.findall(r"(?m)^from helpers\S* import .*", pages)
    assert len(lines) >= 5
    exec("\n".join(lines), {})
    for module in (helpers, losses, reweighting):
        assert [name for name in module.__all__ if not callable(getattr(module, name)) or name not in pages] == []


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
        assert (name in SETTINGS or f'"{name}": {{' in code) and f'"{name}": {name}' in code


@pytest.mark.parametrize(("command", "notebook"), [("analyze", "09_your_reviews"), ("audit", "10_audit_a_model")])
def test_a_commands_options_are_its_notebooks_parameters(command, notebook):
    options = set(vars(parser().parse_args([command, "file", "--out", "out"]))) - {"command", "no_report"}
    assert options | {"profile"} == set(papermill.inspect_notebook(str(NOTEBOOKS / f"{notebook}.ipynb")))


@pytest.mark.parametrize("path", MAIN, ids=named)
def test_three_exercises_have_three_solutions(path):
    exercises = nbformat.read(path, 4).cells[-1].source.partition("## Exercises")[2]
    solutions = "\n".join(cell.source for cell in nbformat.read(NOTEBOOKS / "solutions" / path.name, 4).cells)
    assert re.findall(r"(?m)^(\d)\. ", exercises) == re.findall(r"(?m)^## (\d)\. ", solutions) == ["1", "2", "3"]


@pytest.mark.needs("asc_failure", "mams", "arts", "sentiment140", *opinions.DOMAINS)
def test_no_corpus_sentence_is_committed(real_data):
    tables = [table for domain in corpora.DOMAINS for table in corpora.load_splits(real_data, domain).values()]
    tables += [corpora.load_mams(real_data, part) for part in ("train", "val", "test")]
    tables += [corpora.load_arts(real_data, domain) for domain in corpora.DOMAINS]
    corpus = {
        sentence
        for name, domains in opinions.DOMAINS.items()
        for domain in domains
        for part in opinions.parts_of(name, domain)
        for text in opinions.load_opinions(real_data, name, domain, part)["text"].unique()
        for sentence in sentences(text)
    }
    corpus |= {text for table in [*tables, sentiment140.read_test(real_data)] for text in table["text"]}
    files = [*ALL, PROJECT / "README.md", *PROJECT.glob("docs/*.md"), *PROJECT.glob("data/sample/**/*.*")]
    files += [*PROJECT.glob("data/written/*/*.txt"), *PROJECT.glob("data/demo/*")]
    texts = [html.unescape(file.read_text(encoding="utf-8")) for file in files]
    corpus = [html.unescape(text) for text in corpus if len(normalized_words(text)) >= 7]
    # One line of ours opens with a stock phrase that is also a whole sentence in dmaste: see docs/data.md.
    printers = files.index(PROJECT / "data/written/train/printers.txt")
    lines = texts[printers].splitlines()
    assert [number for number, quotes in enumerate(quotes_any(lines, corpus), 1) if quotes] == [64]
    texts[printers] = "\n".join(lines[:63] + lines[64:])
    quoting = quotes_any(texts, corpus)
    assert [file.name for file, quotes in zip(files, quoting, strict=True) if quotes] == []


def test_the_figures_in_the_readme_and_docs_are_those_of_the_records():
    done = subprocess.run([sys.executable, PROJECT / "scripts/results.py", "--check"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_link_in_the_docs_leads_to_a_file():
    for page in [*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")]:
        targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
        assert [target for target in targets if not (page.parent / target).exists()] == [], page


@pytest.mark.parametrize("path", ALL, ids=named)
def test_a_notebook_has_few_imports_of_helpers_and_never_asks_whether_it_redraws(path):
    code = "\n".join(cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code")
    assert len(re.findall(r"(?m)^from helpers", code)) <= 6 and ".redraws" not in code


def test_every_name_at_the_front_leads_to_the_module_that_defines_it():
    for name, home in course._HOMES.items():
        assert not callable(value := getattr(course, name)) or value.__module__ == home


def test_ties_are_sorted_alike_on_every_cpu():
    """By default pandas sorts on one key with numpy's quicksort, whose order of ties differs with AVX-512."""
    code = [(path, path.read_text("utf-8")) for path in PROJECT.glob("src/**/*.py")]
    for path in ALL:
        code += [(path, cell.source) for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    sorts = [
        (path.name, node)
        for path, source in code
        if "sort_values" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "sort_values"
    ]
    assert sorts
    assert [name for name, call in sorts if "kind='stable'" not in map(ast.unparse, call.keywords)] == []
