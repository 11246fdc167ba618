"""The whole `analyze` command on given aspects, against the transformers pipeline. Run it on an idle machine.

One more run, under the profiler, shows where the command's time goes. The file is SemEval-2014's restaurant examples.
"""

import json
import pstats
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
import transformers

from helpers.course.benchmark import seconds, spread
from helpers.course.runs.lab import Lab
from helpers.encoders.hardware import describe_device, precisions
from helpers.encoders.pretrained import find_pretrained
from helpers.process import best_device
from helpers.reviews.model.storage import find_model

ROUNDS, PIPELINE_PAIRS = 2, 60
COMMAND = str(Path(sys.executable).with_name("sentiment-lab"))
# Each stage's function, by its file. None of them calls another.
STAGES = {
    "Running the model": [("inference.py", "score_tokens")],
    "Loading the model": [("predictor.py", "ready_network")],
    "Importing torch and the rest": [("analyze.py", "<module>"), ("predictor.py", "<module>")],
    "Forming themes": [("topics.py", "topics_of")],
    "Detecting languages": [("languages.py", "_clear_language")],
    "Writing the results": [("analysis_files.py", "write_results")],
}


def analyze(file: Path, *options: str, python: tuple[str, ...] = ()) -> None:
    with tempfile.TemporaryDirectory() as out:
        subprocess.run([sys.executable, *python, COMMAND, "analyze", file, "--out", out, *options], check=True)


def shares(file: Path) -> dict[str, float]:
    """The percentage of the time in each stage. The profiler slows Python's own work, so the model's is a floor."""
    analyze(file, python=("-m", "cProfile", "-o", str(profile := file.with_suffix(".prof"))))
    stats = pstats.Stats(str(profile))
    spent = {(Path(path).name, name): times[3] for (path, _, name), times in stats.stats.items() if "helpers" in path}
    found = {stage: 100 * sum(map(spent.__getitem__, parts)) / stats.total_tt for stage, parts in STAGES.items()}
    return {stage: round(share, 1) for stage, share in (found | {"Everything else": 100 - sum(found.values())}).items()}


def ratios(file: Path, examples: pd.DataFrame) -> dict[str, dict[str, float]]:
    """Our rate over the pipeline's, within each round. The pipeline is loaded beforehand, but the command is not."""
    start = find_pretrained(find_model("base").encoder)
    model = start.load(transformers.AutoModelForSequenceClassification, num_labels=3)
    classify = transformers.pipeline("text-classification", model, tokenizer=start.tokenizer())
    pairs = [{"text": row.text, "text_pair": row.aspect} for row in examples.itertuples()]
    classify(pairs[:8])
    rounds: dict[str, list[float]] = {precision: [] for precision in precisions(best_device())}
    for number in range(ROUNDS):
        some = pairs[number :: len(pairs) // PIPELINE_PAIRS]
        theirs = len(some) / seconds(partial(classify, some))
        for precision, own in rounds.items():
            own.append(round(len(pairs) / seconds(partial(analyze, file, "--precision", precision)) / theirs, 2))
    return spread(pd.DataFrame(rounds))[["value", "low", "high"]].to_dict("index")


if __name__ == "__main__":
    splits = Lab("full", ["asc_failure"], require_real=True).data.published_splits("rest")
    examples = pd.concat([splits["train"], splits["full"]])[["text", "aspect", "start", "end"]]
    result = {"model": "base", "examples": len(examples), "hardware": describe_device(best_device())}
    with tempfile.TemporaryDirectory() as scratch:
        examples.to_csv(file := Path(scratch, "aspects.csv"), index=False)
        result |= {"shares": shares(file), "ratios": ratios(file, examples)}
    Path(__file__).with_suffix(".json").write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(result, indent=2))
