"""How many complaints land in the right theme, on files whose complaints have been coded.

    python benchmarks/themes.py FOLDER

The folder has a `NAME_opinions.parquet` for each file: `findings.lines` with each review's `text`, and a `code` on some
of the complaints. The project's own five are real exports, which may not be passed on.
"""

import json
import sys
from pathlib import Path

import pandas as pd
import torch

from helpers.encoders.hardware import describe_device
from helpers.reviews.themes.assignment import assign_themes
from helpers.reviews.themes.definitions import GENERAL, SubTheme
from helpers.reviews.themes.measure import RARE, agreement

EXAMPLES, DRAWS = 100, 3


def score(lines: pd.DataFrame, given: list[SubTheme] | None, codes: pd.Series) -> dict[str, float]:
    texts = lines.drop_duplicates("row")[["row", "text"]].itertuples(index=False)
    themes = assign_themes(lines.assign(counted=True), texts, given)[0].loc[codes.index, "topic"]
    return agreement(themes, codes) | {"themes": themes.nunique()}


def taught(lines: pd.DataFrame, codes: pd.Series, seed: int) -> dict[str, float]:
    """The user names the codebook's themes, and gives the words of some complaints. The other complaints are scored."""
    examples = codes.sample(EXAMPLES, random_state=seed)
    words = lines.loc[examples.index, "opinion"]
    names = sorted(set(codes) - {RARE})
    given = [SubTheme(name, examples=tuple(words[examples == name]), general=name == GENERAL) for name in names]
    return score(lines, given, codes.drop(examples.index))


def mean(scores: list[dict[str, float]]) -> dict[str, float]:
    return {str(name): value for name, value in pd.DataFrame(scores).mean().round(1).items()}


if __name__ == "__main__":
    files: dict[str, dict] = {}
    for path in sorted(Path(sys.argv[1]).glob("*_opinions.parquet")):
        codes = (lines := pd.read_parquet(path))["code"].dropna()
        files[path.name.removesuffix("_opinions.parquet")] = {
            "complaints": len(codes),
            "default": score(lines, None, codes),
            "taught": mean([taught(lines, codes, seed) for seed in range(DRAWS)]),
        }
    means = {way: mean([each[way] for each in files.values()]) for way in ("default", "taught")}
    result = {"hardware": describe_device(torch.device("cpu")), "examples": EXAMPLES, "files": files, "mean": means}
    Path(__file__).with_suffix(".json").write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(result, indent=2))
