"""Time and peak memory of `sentiment-lab analyze` at two sizes, report included. Run it on an idle Unix machine.

Give it a CSV file of 40,000 reviews or more, or it takes sentences of the reviews that notebook 02 post-trains on.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from helpers.course.aspects.unlabelled_reviews import locate_reviews, read_reviews
from helpers.encoders.hardware import describe_device
from helpers.process import best_device
from helpers.reviews.files.columns import text_column
from helpers.reviews.files.table import whole_frame
from helpers.reviews.text import sentences

SIZES = (4_000, 40_000)
COMMAND = str(Path(sys.executable).with_name("sentiment-lab"))


def short_reviews(count: int) -> pd.DataFrame:
    """Distinct sentences of real reviews, each as a review of its own: there are not 40,000 whole ones."""
    rows = [
        (domain, sentence)
        for domain in ("laptop", "rest")
        for text in read_reviews(locate_reviews(domain)).texts
        for sentence in sentences(text)
    ]
    return pd.DataFrame(rows, columns=["domain", "text"]).drop_duplicates("text").sample(count, random_state=0)


def measure(*arguments: str | Path) -> dict[str, float]:
    """Through a fresh small parent, because a child's peak memory starts from its parent's."""
    code = "import os, sys; _, status, used = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0); "
    code += "print(used.ru_maxrss); sys.exit(bool(status))"
    started = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", code, COMMAND, *arguments], check=True, stdout=subprocess.PIPE)
    return {"seconds": round(time.perf_counter() - started, 2), "peak_mb": round(int(done.stdout.split()[-1]) / 1024)}


if __name__ == "__main__":
    reviews = pd.read_csv(sys.argv[1]).sample(max(SIZES), random_state=0) if sys.argv[1:] else short_reviews(max(SIZES))
    texts, runs = reviews[text_column(whole_frame(reviews.head(1000)))], []
    with tempfile.TemporaryDirectory() as scratch:
        for size in SIZES:
            file, out = Path(scratch, f"{size}.csv"), Path(scratch, str(size))
            reviews.head(size).to_csv(file, index=False)
            run = {"reviews": size, "mean_words": round(texts.head(size).str.split().str.len().mean(), 1)}
            run |= measure("analyze", file, "--out", out, "--model", "small")
            # The verdicts are on disk now, so this run does everything else: it starts, forms themes and writes.
            run["seconds_without_model"] = measure("analyze", file, "--out", out, "--model", "small")["seconds"]
            runs.append(run | {"report_kb": (out / "report.html").stat().st_size // 1000})
    result = {"model": "small", "hardware": describe_device(best_device()), "runs": runs}
    result["help_seconds"] = measure("--help")["seconds"]
    Path(__file__).with_suffix(".json").write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(result, indent=2))
