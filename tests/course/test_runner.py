import re
from pathlib import Path

import nbformat
import papermill
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from helpers.cli import main
from helpers.course import runner


@pytest.fixture
def mine(tmp_path):
    def write(*sources):
        parameters = new_code_cell("profile = None\nword = None", metadata={"tags": ["parameters"]})
        cells = [new_markdown_cell("# Mine <b>\n\n$$x_i^2$$"), parameters, *map(new_code_cell, sources)]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), tmp_path / "mine.ipynb")
        return str(tmp_path / "mine.ipynb")

    return write


@pytest.mark.parametrize("name", ["3", "03", "adaptive_reweighting", "03_Adaptive_Reweighting.ipynb"])
def test_a_notebook_is_chosen_by_number_or_name(name):
    assert [path.stem for path in runner.choose([name])] == ["03_adaptive_reweighting"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["01", "99"], "no notebook '99'"),
        (["--profile", "fast"], "no profile 'fast'"),
        (["-p", "epoch", "2"], "parameter 'epoch'"),
        (["01", "-p", "epochs", "2"], "parameter 'epochs'"),
        (["-p", "epochs", "many"], "whole numbers"),
        (["--profile", "test", "--require-real"], "only the sample"),
    ],
)
def test_a_mistake_is_refused_before_any_work(arguments, cause, tmp_path, capsys):
    assert main(["run", *arguments]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
    assert not (tmp_path / "runs").exists()


def test_a_run_writes_a_notebook_an_offline_page_and_an_index(mine, tmp_path, capsys):
    path = mine("from helpers.progress import notify\nnotify('half way')\nprint(profile, word)")
    assert main(["run", path, "--out", str(tmp_path / "out"), "-p", "word", "hello"]) == 0
    assert "half way" in capsys.readouterr().err
    executed = nbformat.read(tmp_path / "out/mine.ipynb", 4)
    assert [output.text for output in executed.cells[-1].outputs] == ["test hello\n"]
    page = (tmp_path / "out/mine.html").read_text(encoding="utf-8")
    assert "<math" in page
    assert not re.search(r"<(script|link)[^>]+https?://|import\(.https?://", page)
    assert '<a href="mine.html">Mine &lt;b&gt;</a>' in (tmp_path / "out/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("silenced", [False, True])
def test_a_models_download_shows_in_the_terminal_and_stays_out_of_the_notebook(
    mine, tiny_bert, tmp_path, capsys, monkeypatch, silenced
):
    monkeypatch.setenv("HF_HUB_DISABLE_PROGRESS_BARS", str(int(silenced)))
    hub = f"""
import huggingface_hub.utils

def download(repository, file="", tqdm_class=None, **options):
    if options.get("local_files_only"):
        raise FileNotFoundError
    list((tqdm_class or huggingface_hub.utils.tqdm)(range(3), desc="Fetching"))
    return {str(tiny_bert.folder)!r} + "/" + file

huggingface_hub.snapshot_download = huggingface_hub.hf_hub_download = download
"""
    path = mine(hub, "from helpers.encoders.pretrained import find_pretrained\nfound = find_pretrained('nobody/model')")
    assert main(["run", path, "--out", str(tmp_path / "out")]) == 0
    assert ("Fetching" in capsys.readouterr().err) != silenced
    assert nbformat.read(tmp_path / "out/mine.ipynb", 4).cells[-1].outputs == []


@pytest.mark.parametrize(
    ("source", "status", "cause"),
    [
        ("1 / 0", 1, "cell [4] (1 / 0):\nZeroDivisionError"),
        ("from helpers.errors import LabError\nraise LabError('Mend it.')", 2, "\nMend it."),
        ("import os\nos._exit(1)", 1, "Was memory short?"),
    ],
)
def test_a_failure_names_its_notebook_and_cell_and_spares_the_last_good_run(
    mine, tmp_path, capsys, source, status, cause
):
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs/mine.ipynb").write_text("the last good run")
    assert main(["run", mine("pass", source)]) == status
    message = capsys.readouterr().err
    assert "mine stopped in cell [4]" in message and cause in message and "Traceback" not in message
    assert (tmp_path / "runs/mine.ipynb").read_text() == "the last good run"


def test_a_namesake_such_as_a_solution_does_not_replace_the_notebooks_results(mine, tmp_path):
    (tmp_path / "solutions").mkdir()
    path = Path(mine("pass")).rename(tmp_path / "solutions" / "01_dataset_analysis.ipynb")
    assert main(["run", str(path)]) == 0
    assert [page.name for page in (tmp_path / "runs").glob("*.ipynb")] == ["01_dataset_analysis_solutions.ipynb"]


@pytest.mark.parametrize(
    ("source", "goes_on", "cause"),
    [
        ("project_record(RunName('laptop', 'RAM', 'plain', 99))", True, "lack of records: first."),
        ("Lab('fast')", False, "no profile 'fast'"),
    ],
)
def test_only_a_missing_record_lets_the_later_notebooks_run(mine, tmp_path, capsys, source, goes_on, cause):
    imports = "from helpers.course.runs.lab import Lab\nfrom helpers.course.runs.records import RunName, project_record"
    first = Path(mine(imports, source)).rename(tmp_path / "first.ipynb")
    assert main(["run", str(first), mine("pass")]) == 2
    assert cause in capsys.readouterr().err.partition("sentiment-lab: ")[2]
    assert [page.name for page in (tmp_path / "runs").glob("[fm]*.html")] == ["mine.html"] * goes_on


@pytest.mark.parametrize("number", ["03", "09", "10"])
def test_plain_papermill_stops_on_a_parameter_that_the_notebook_lacks(number, tmp_path):
    (notebook,) = runner.choose([number])
    with pytest.raises(papermill.PapermillExecutionError, match="no parameter 'arw_epoch'"):
        papermill.execute_notebook(notebook, tmp_path / "out.ipynb", {"out": str(tmp_path), "arw_epoch": 6})


def test_the_index_says_what_is_still_running_and_then_stops_saying_so(mine, tmp_path):
    index, seen = tmp_path / "runs" / "index.html", tmp_path / "seen.html"
    first = Path(mine(f"import shutil\nshutil.copy({str(index)!r}, {str(seen)!r})")).rename(tmp_path / "first.ipynb")
    assert main(["run", str(first), mine("pass")]) == 0
    assert re.search(r"Running now: first\..*Still to come: mine\.", seen.read_text(encoding="utf-8"), re.DOTALL)
    assert "Running now" not in index.read_text(encoding="utf-8")


def test_a_page_keeps_printed_text_as_text_and_shows_every_kind_of_output(mine, tmp_path):
    printed = "print('\\x1b[31m<b>a *b*\\n```\\nc\\n```')\nfence = '''\n```\n<u>'''"
    drawn = "from IPython.display import *\ndisplay(SVG('<svg/>'), Math('y^3'), Markdown('*a*{onclick=b}'))"
    assert main(["run", mine(printed, drawn, "")]) == 0
    page = (tmp_path / "runs/mine.html").read_text(encoding="utf-8")
    assert '<pre class="output">&lt;b&gt;a *b*\n```\nc\n```\n</pre>' in page.replace("&#10;", "\n")
    assert "&lt;u&gt;" in page and "<u>" not in page
    assert 'src="data:image/svg+xml' in page and "<mn>3</mn>" in page and "<em>a</em>{onclick=b}" in page


def test_a_later_run_links_the_earlier_pages_and_leaves_other_files_alone(mine, tmp_path):
    runs = tmp_path / "runs"
    assert main(["run", str(Path(mine("pass")).rename(tmp_path / "my first #1.ipynb"))]) == 0
    nbformat.write(new_notebook(), runs / "notes.ipynb")
    (runs / "notes.html").write_text("my own export")
    assert main(["run", mine("pass")]) == 0
    assert 'href="mine.html"' in (runs / "my first #1.html").read_text(encoding="utf-8")
    assert '<h2><a href="my%20first%20%231.html">' in (runs / "index.html").read_text(encoding="utf-8")
    assert (runs / "notes.html").read_text() == "my own export"
