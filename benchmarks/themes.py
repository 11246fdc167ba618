"""How many complaints land in the right theme, on files whose complaints have been coded.

    python benchmarks/themes.py EXPORTS AIRLINE_CODES

`EXPORTS` is the folder of the five real exports, which may not be passed on, like the airline's codes.
The other codes are in `data/themes/codes/`. Each has a review's `row`, from 1, and the offsets of a complaint's words.
"""

import json
import sys
from pathlib import Path

import pandas as pd

from helpers import analyze_reviews
from helpers.encoders.hardware import describe_device
from helpers.paths import PROJECT
from helpers.process import best_device
from helpers.reviews.analyze import Findings
from helpers.reviews.themes.definitions import GENERAL
from helpers.reviews.themes.measure import RARE, agreement

EXAMPLES, DRAWS = 100, 3
FILES = {  # the column of text, and how many reviews are drawn to go with the coded ones
    "airline.csv": ("Comment", 200),
    "app.csv": ("review_description", 1_800),
    "clothing.csv": ("Review Text", 600),
    "insurance_de.csv": ("text", 220),
    "insurance_fr.xlsx": ("avis", 220),
}


def coded_lines(findings: Findings, rows: pd.Index, coded: pd.DataFrame) -> pd.Series:
    """The code of each line whose words are the nearest to a coded complaint's. One that was not found is left out."""
    lines = findings.verdicts.assign(row=rows[findings.verdicts["row"] - 1]).dropna(subset="opinion_start")
    pairs = coded.reset_index(names="coded").merge(lines.reset_index(names="line"), on="row", suffixes=("", "_found"))
    pairs = pairs.query("opinion_start_found < opinion_end and opinion_end_found > opinion_start")
    gaps = sum((pairs[edge] - pairs[f"{edge}_found"]).abs() for edge in ("opinion_start", "opinion_end"))
    nearest = pairs.loc[gaps.sort_values(kind="stable").index].drop_duplicates("coded").drop_duplicates("line")
    return nearest.set_index("line")["code"].sort_index()


def score(findings: Findings, codes: pd.Series) -> dict[str, float]:
    themes = findings.lines.loc[codes.index, "topic"]
    return agreement(themes, codes) | {"themes": themes.nunique()}


def taught(findings: Findings, codes: pd.Series, seed: int) -> dict[str, float]:
    """The user names the codebook's themes, and gives the words of some complaints. The other complaints are scored."""
    examples = codes.sample(EXAMPLES, random_state=seed)
    words = findings.lines.loc[examples.index, "opinion"].groupby(examples).agg(lambda own: " | ".join([*own, ""]))
    table = words.reindex(sorted(set(codes) - {RARE})).rename("examples").rename_axis("theme").reset_index()
    table["general"] = table["theme"].map({GENERAL: "yes"})
    return score(findings.with_themes(table), codes.drop(examples.index))


def mean(scores: list[dict[str, float]]) -> dict[str, float]:
    return {str(name): value for name, value in pd.DataFrame(scores).mean().round(1).items()}


if __name__ == "__main__":
    files: dict[str, dict] = {}
    for path, (column, drawn) in ((Path(sys.argv[1], name), own) for name, own in FILES.items()):
        table = pd.read_csv(path) if path.suffix == ".csv" else pd.read_excel(path, engine="calamine")
        texts = table[column].rename(lambda at: at + 1).dropna()
        coded = pd.read_csv(sys.argv[2] if path.stem == "airline" else PROJECT / f"data/themes/codes/{path.stem}.csv")
        rows = texts.sample(drawn, random_state=0).index.union(coded["row"].unique())
        findings = analyze_reviews(texts[rows].tolist())
        codes = coded_lines(findings, rows, coded)
        files[path.stem] = {
            "complaints": len(codes),
            "default": score(findings, codes),
            "taught": mean([taught(findings, codes, seed) for seed in range(DRAWS)]),
        }
    means = {way: mean([each[way] for each in files.values()]) for way in ("default", "taught")}
    result = {"hardware": describe_device(best_device()), "examples": EXAMPLES, "files": files, "mean": means}
    Path(__file__).with_suffix(".json").write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(result, indent=2))
