"""Tables and figures as files, for use in a paper or a spreadsheet."""

import re
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.atomic import atomic
from helpers.course.runs.lab import Lab
from helpers.hashing import digest
from helpers.reviews.report.predictions_file import escape_formula

_LATEX = {letter: f"\\{letter}" for letter in "&%$#_{}"} | {"[": "{[}", "]": "{]}", "*": "{*}"}
_LATEX |= {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
_LATEX |= {"<": "$<$", ">": "$>$", "−": "$-$", "ε": r"$\epsilon$", "γ": r"$\gamma$", "≥": r"$\geq$", "≤": r"$\leq$"}
# What pdfLaTeX can set with no package: Latin-1 less its few gaps, and common punctuation.
_UNKNOWN = re.compile(r"[^ -~¡-ÿ–—‘’“”…−εγ≥≤]|[«»ÐðÞþ]")


def variant(lab: Lab) -> str:
    """The subfolder for this run's files, named after the parameters that were set, so that a sweep keeps them all."""
    typed = ",".join(f"{name}={value}" for name, value in sorted(lab.changes.items()) if value is not None)
    name = re.sub(r"[^\w=,.-]+", "_", typed, flags=re.ASCII)[:80].rstrip(".")
    return name if name == typed else f"{name}-{digest(typed)[:8]}"


def _latex(text: object) -> str:
    known = _UNKNOWN.sub(lambda letter: f"<U+{ord(letter[0]):04X}>", " ".join(str(text).split()))
    return known.translate(str.maketrans(_LATEX))


def _flat(table: pd.DataFrame) -> pd.DataFrame:
    """With one row of headings, and the index as ordinary columns."""
    heads = [", ".join(map(str, name)) if isinstance(name, tuple) else str(name) for name in table.columns]
    table = table.set_axis(heads, axis=1)
    if isinstance(table.index, pd.RangeIndex) and table.index.name is None:
        return table
    return table.rename_axis([name or "" for name in table.index.names]).reset_index(allow_duplicates=True)


def save_table(lab: Lab, table: pd.DataFrame, name: str, caption: str) -> None:
    """As `tables/<name>.csv`, and as a `tabular` that needs booktabs, with the caption as a comment."""
    flat, path = _flat(table), lab.out / "tables" / variant(lab) / name
    with atomic(path.with_suffix(".csv")) as draft:
        flat.map(escape_formula).rename(columns=escape_formula).to_csv(draft, index=False, encoding="utf-8-sig")
    cells = flat.map(lambda cell: f"{cell:g}" if isinstance(cell, float) else str(cell)).where(flat.notna(), "–")
    latex = cells.map(_latex).rename(columns=_latex).to_latex(index=False)
    with atomic(path.with_suffix(".tex")) as draft:
        draft.write_text(f"% {' '.join(caption.split())}\n{latex}", encoding="utf-8")


def save_figure(lab: Lab, figure: Any, name: str) -> Path:
    """As PDF and as PNG, whose path is returned."""
    path = lab.out / "figures" / variant(lab) / f"{name}.png"
    for kind in ("pdf", "png"):
        with atomic(path.with_suffix(f".{kind}")) as draft:
            figure.savefig(draft, format=kind, dpi=110, bbox_inches="tight")
    return path
