import shutil
import subprocess

import matplotlib.pyplot as plt
import pandas as pd
import pytest

from helpers import LabError
from helpers.course.exports import save_figure, save_table, variant
from helpers.course.results_table import load_records
from helpers.course.runs.lab import Lab
from helpers.course.runs.records import RunName, predictions, project_record
from helpers.evaluation.intervals import score
from helpers.paths import RESULTS

ROWS = pd.MultiIndex.from_tuples([("ε = −0.05", "[a]"), ("=1+1", "\\input{x} 50% & 😀")], names=["method", None])
TABLE = pd.DataFrame([[1.5, "a_b"], [None, "~"]], ROWS, pd.MultiIndex.from_product([["full"], ["F1", "p"]]))


def test_a_table_is_saved_with_its_index_and_its_text_stays_text(tmp_path):
    save_table(Lab("test", out=tmp_path), TABLE, "03_mine", "One seed.")
    assert (tmp_path / "tables/03_mine.csv").read_text(encoding="utf-8-sig").splitlines() == [
        'method,,"full, F1","full, p"',
        "ε = −0.05,[a],1.5,a_b",
        "'=1+1,\\input{x} 50% & 😀,,~",
    ]
    latex = (tmp_path / "tables/03_mine.tex").read_text(encoding="utf-8")
    assert latex.startswith("% One seed.\n") and r"$\epsilon$ = $-$0.05 & {[}a{]} & 1.5 & a\_b \\" in latex
    assert r"\textbackslash{}input\{x\} 50\% \& $<$U+1F600$>$ & –" in latex


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex on the PATH")
def test_the_latex_compiles(tmp_path):
    letters = pd.DataFrame({"letter": map(chr, [*range(0x250), *range(0x2010, 0x2030), 0x2212, 0x2264, 0x3B3])})
    save_table(Lab("test", out=tmp_path), letters, "letters", "Line one\nand two.")
    source = r"\documentclass{article}\usepackage{booktabs}\begin{document}\input{tables/letters}\end{document}"
    done = subprocess.run(["pdflatex", "-halt-on-error", source], cwd=tmp_path, capture_output=True, input=b"")
    assert done.returncode == 0, done.stdout[-800:]


def test_the_runs_of_a_sweep_keep_their_own_figures(tmp_path):
    figure, _ = plt.subplots()
    for epochs in (None, 4, 6):
        save_figure(Lab("test", out=tmp_path, arw_epochs=epochs), figure, "03_mine")
    plt.close(figure)
    assert {path.parent.name for path in tmp_path.rglob("03_mine.pdf")} == {"figures", "arw_epochs=4", "arw_epochs=6"}
    names = {variant(Lab("test", encoder=name)) for name in ("../a/b", "../a:b", "x" * 300)}
    assert len(names) == 3 and all(len(name) < 100 and "/" not in name for name in names)


def test_records_load_with_their_settings_and_scores(tmp_path):
    runs = load_records(RESULTS / "full" / "laptop").set_index(["model", "method", "seed"])
    name = "bert-base-uncased DK", "ARW without Contra", 2
    row, judged = runs.loc[name], predictions([project_record(RunName("laptop", *name))])
    assert (row["settings.recipe.epochs"], row["settings.scheme.epsilon"]) == (10, -0.05)
    assert row["full paper_mf1"] == pytest.approx(score(judged.query("split == 'full'"), "paper_mf1")["value"])
    with pytest.raises(LabError, match="no run records"):
        load_records(tmp_path)
