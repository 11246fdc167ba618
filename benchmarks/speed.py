"""The speed of the review tools, through the command and through Python. Run it on an idle Unix machine.

    python benchmarks/speed.py [PART...]

The parts are `encoder`, `given`, `demo`, `small_files` and `large_file`. On two cores with bf16 the first three take
five minutes together, and the other two about twelve.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd
import torch
import transformers

from helpers import analyze_reviews, load_model
from helpers.course.aspects.unlabelled_reviews import locate_reviews, read_reviews
from helpers.course.benchmark import seconds, spread
from helpers.course.downloads import locate
from helpers.course.models.corpora import lines_of
from helpers.course.runs.lab import Lab
from helpers.encoders.hardware import describe_device
from helpers.encoders.pretrained import find_pretrained
from helpers.paths import DEMO
from helpers.process import best_device, limit_kernel_cache, reuse_freed_memory
from helpers.reviews.model.storage import find_model
from helpers.reviews.text import sentences

ROUNDS, PIPELINE_PAIRS = 3, 60
COMMAND = str(Path(sys.executable).with_name("sentiment-lab"))


@cache
def texts(kind: str) -> pd.Series:
    """Real texts: `long` reviews, their `short` sentences, or those `mixed` with as many in other languages."""
    found = [text for domain in ("laptop", "rest") for text in read_reviews(locate_reviews(domain)).texts]
    found = found if kind == "long" else [sentence for text in found for sentence in sentences(text)]
    if kind == "mixed":
        files = (locate("mabsa") / "mabsa" / "phone" / language / "train.txt" for language in ("de", "es", "fr", "ja"))
        foreign = [line.partition("####")[0] for file in files for line in lines_of(file)]
        found = [*foreign, *found[: len(foreign)]]
    found = [text for text in found if len(text) <= 10_000]  # which is the limit of `train`
    return pd.Series(found).drop_duplicates().sample(frac=1, random_state=0, ignore_index=True)


def command(*arguments: str | Path) -> dict[str, float]:
    """Through a fresh small parent, because a child's peak memory starts from its parent's."""
    code = "import os, sys; _, status, used = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0); "
    code += "print(used.ru_maxrss); sys.exit(bool(status))"
    started = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", code, COMMAND, *arguments], check=True, stdout=subprocess.PIPE)
    return {"seconds": time.perf_counter() - started, "peak_mb": int(done.stdout.split()[-1]) / 1024}


def _encoder_calls(model: Any, name: str, some: pd.Series) -> tuple[float, list[Callable[[], object]]]:
    """The seconds that `predict` takes, and its calls of the encoder, to be made again."""
    network, calls = model._networks[name].encoder, []
    with network.register_forward_pre_hook(lambda _, inputs: calls.append(partial(network.forward, *inputs))):
        return seconds(partial(model.predict, some)), calls


@torch.inference_mode()
def encoder(scratch: Path) -> dict[str, Any]:
    """`predict` against its encoder alone. On one thread nothing overlaps, and the rest is the host's time."""
    rounds, threads, models = [], torch.get_num_threads(), {name: load_model(name) for name in ("small", "base")}
    for model in models.values():
        model.predict(texts("long")[-30:])
    for number in range(ROUNDS):
        some, row, took = texts("long")[100 * number : 100 * (number + 1)], {}, {}
        for name, model in models.items():
            took[name], calls = _encoder_calls(model, name, some)
            row[f"{name}: outside the encoder, %"] = 100 * (1 - sum(map(seconds, calls)) / took[name])
        torch.set_num_threads(1)
        whole, calls = _encoder_calls(models["small"], "small", some + " ")  # new texts, whose language is not known
        row["small: the host's time, ms a review"] = 1000 * (whole - sum(map(seconds, calls))) / len(some)
        torch.set_num_threads(threads)
        rounds.append(row | {"small against base": took["base"] / took["small"]})
    return summary(pd.DataFrame(rounds))


def given(scratch: Path) -> dict[str, Any]:
    """The command's rate on SemEval's restaurant aspects over that of the pipeline, which is loaded beforehand."""
    splits = Lab("full", ["asc_failure"], require_real=True).data.published_splits("rest")
    examples = pd.concat([splits["train"], splits["full"]])[["text", "aspect", "start", "end"]]
    start = find_pretrained(find_model("base").encoder)
    model = start.load(transformers.AutoModelForSequenceClassification, num_labels=3)
    classify = transformers.pipeline("text-classification", model, tokenizer=start.tokenizer())
    pairs, rounds = [{"text": row.text, "text_pair": row.aspect} for row in examples.itertuples()], []
    classify(pairs[:8])
    for number in range(ROUNDS):
        some, took = pairs[number :: len(pairs) // PIPELINE_PAIRS], []
        theirs = seconds(partial(classify, some)) / len(some) * len(pairs)
        for size in (10, len(examples)):
            examples.head(size).to_csv(file := scratch / f"given-{size}-{number}.csv", index=False)
            took.append(command("analyze", file, "--out", file.with_suffix(""))["seconds"])
        rounds.append({"whole command": theirs / took[1], "start-up subtracted": theirs / (took[1] - took[0])})
    return summary(pd.DataFrame(rounds))


def demo(scratch: Path) -> dict[str, Any]:
    """Seconds for the demo's report, and for a second one by hotel from the verdicts that were kept."""
    rounds = []
    for out in (scratch / f"demo-{number}" for number in range(ROUNDS)):
        first, second = (command("analyze", DEMO, "--out", out, *by)["seconds"] for by in ([], ["--by", "hotel"]))
        rounds.append({"first report": first, "second report": second})
    return summary(pd.DataFrame(rounds))


def sizes(kinds: list[str], counts: list[int], scratch: Path) -> list[dict[str, Any]]:
    """One timing of each tool on each input. `small` reads English only, so mixed files go to `multilingual`."""
    rows = []
    for kind, size in product(kinds, counts):
        name, reviews = "multilingual" if kind == "mixed" else "small", texts(kind)[:size].to_frame("text")
        reviews.assign(rating=reviews.index % 5 + 1).to_csv(plain := scratch / f"{kind}-{size}.csv", index=False)
        # The labels are made up, since only the time counts.
        labels = {"aspect": [max(text.split(), key=len) for text in reviews["text"]]}
        labels["label"] = [("negative", "positive")[row % 2] for row in reviews.index]
        reviews.assign(**labels).to_csv(labelled := scratch / f"{kind}-{size}-labelled.csv", index=False)
        row: dict[str, Any] = {"texts": kind, "rows": size, "words": reviews["text"].str.split().str.len().mean()}
        jobs = {"analyze": [plain], "audit": [labelled], "train": [labelled, "--epochs", "1"]}
        for job, arguments in jobs.items():
            measured = command(job, *arguments, "--model", name, "--out", scratch / f"{job}-{kind}-{size}")
            row |= {job: measured["seconds"]} | ({"peak_mb": measured["peak_mb"]} if job == "analyze" else {})
        (model := load_model(name)).predict(["The first call loads the lists of words."])
        row["predict"] = seconds(partial(model.predict, reviews))
        rows.append(row | {"analyze_reviews": seconds(partial(analyze_reviews, plain, model)), "model": name})
    return pd.DataFrame(rows).round(2).to_dict("records")


def summary(rounds: pd.DataFrame) -> dict[str, Any]:
    return spread(rounds)[["value", "low", "high"]].round(2).to_dict("index")


if __name__ == "__main__":
    reuse_freed_memory()
    limit_kernel_cache()
    parts: dict[str, Callable[[Path], Any]] = {"encoder": encoder, "given": given, "demo": demo}
    parts["small_files"] = partial(sizes, ["short", "long", "mixed"], [10, 1_000])
    parts["large_file"] = partial(sizes, ["short"], [40_000])
    file = Path(__file__).with_suffix(".json")
    result = json.loads(file.read_bytes()) if sys.argv[1:] and file.exists() else {}
    for part in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            result |= {"hardware": describe_device(best_device()), part: parts[part](Path(scratch))}
        file.write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
        print(part, json.dumps(result[part], indent=2))
