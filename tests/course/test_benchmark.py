"""The stopwatch and the faster precisions. Nothing here is timed: the clocks are made up."""

import os
import subprocess
import sys
from itertools import count

import pandas as pd
import pytest
import torch

from helpers import LabError, load_model
from helpers.course import ASPECT_CORPORA, SHIPPED_MODELS, benchmark, run_tests, scorecard
from helpers.course.runs.lab import Lab
from helpers.course.runs.records import RunName, predictions, project_record
from helpers.encoders import hardware, int8
from helpers.encoders.pretrained import short_name
from helpers.evaluation.calibration import calibration_error
from helpers.process import best_device
from helpers.reviews.model.storage import find_model

x86 = pytest.mark.skipif("int8" not in hardware.precisions(best_device()), reason="needs an x86 CPU")


def recorded(name, test="tested"):
    return project_record(RunName("opinions", short_name(find_model(name).encoder), f"{name}, {test}", 1))


def test_contenders_take_turns_and_are_timed_once_on_each_machine(monkeypatch):
    turns = count(1)

    def enter(data):
        return dict.fromkeys("ab", lambda number: next(turns))

    def run():
        return benchmark.race(Lab("test"), "job", "model", 3, enter, pd.DataFrame)

    first = benchmark.rates(run())
    assert first.to_dict("list") == {"a": [1, 4, 5], "b": [2, 3, 6]}
    assert benchmark.spread(first).loc["a", ["low", "value", "high"]].tolist() == [1, 4, 5]
    assert run().origin == "recorded earlier"
    monkeypatch.setattr(benchmark, "describe_device", lambda device: "another machine")
    assert run().origin == "trained now"


def test_the_first_step_is_not_timed(monkeypatch):
    monkeypatch.setattr(benchmark, "_now", iter([100, 102, 103, 106]).__next__)
    optimizer = torch.optim.SGD([torch.zeros(1, requires_grad=True)])
    assert benchmark.steps_a_second(lambda: [optimizer.step() for _ in range(4)]) == 0.5


@pytest.mark.parametrize("name", SHIPPED_MODELS)
def test_the_default_precision_loses_at_most_half_a_point_and_keeps_the_calibration(name):
    exact, fast = recorded(name), recorded(name, "tested in bf16")
    after = scorecard([fast]).set_index("split")["value"]
    exact.record["predictions"] = {split: exact.record["predictions"][split] for split in fast.record["predictions"]}
    assert len(after) == 9 and (after - scorecard([exact]).set_index("split")["value"] >= -0.5).all()
    for split in ("laptop full", "rest full", "unseen: confidence"):
        errors = [calibration_error(predictions([run]).query(f"split == {split!r}"))["value"] for run in (exact, fast)]
        assert errors[1] == pytest.approx(errors[0], abs=0.5)


@x86
@pytest.mark.parametrize("precision", hardware.precisions(torch.device("cpu")))
def test_each_precision_stays_near_the_recorded_verdicts(precision):
    lab = Lab("test", ASPECT_CORPORA)
    sets = {"other products": lab.data.aspect_tests()["other products"]}
    now = predictions([run_tests(lab, "small", find_model("small"), lambda: sets, precision)])
    then = predictions([recorded("small")]).query("split == 'other products'")[: len(now)].reset_index()
    gap = (now["confidence"] - then["confidence"]).abs().mean()
    assert (now["prediction"] == then["prediction"]).mean() > 0.95
    assert gap < 1e-4 if precision == "fp32" else 1e-4 < gap < 0.03


@x86
def test_a_precision_that_the_machine_lacks_is_refused(monkeypatch):
    monkeypatch.setattr(hardware, "has_bf16", lambda device: False)
    default, fp32 = (load_model("small", precision=each).predict("Lovely screen") for each in (None, "fp32"))
    assert default["confidence"].tolist() == fp32["confidence"].tolist()
    with pytest.raises(LabError, match=r"cannot run in bf16 on this machine\. Choose from: fp32, int8"):
        load_model("small", precision="bf16")
    monkeypatch.setattr(int8, "available", lambda: False)
    assert load_model("small").predict("Lovely screen")["prediction"].tolist() == ["positive"]


def test_a_wrong_precision_is_refused_before_the_model_loads(no_model, command, cases):
    with pytest.raises(LabError, match="fp32, bf16, int8; not 'fp16'"):
        load_model("small", precision="fp16")
    assert "our own models" in command("audit", cases / "blind_model.csv", "--precision", "int8", fails=True)


@x86
def test_another_precision_does_not_reuse_the_verdicts(command, cases):
    def confidences(precision):
        out = command("analyze", cases / "mentions.csv", "--model", "small", "--no-report", "--precision", precision)
        return pd.read_csv(out / "predictions.csv")["confidence"].dropna().tolist()

    assert confidences("fp32") != confidences("int8")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_does_not_grow_with_the_sizes_of_batch_that_a_model_has_met():
    """In a new process, because oneDNN reads its limits only once."""
    code = """
import resource
from helpers import load_model
from helpers.process import limit_kernel_cache, reuse_freed_memory
limit_kernel_cache(), reuse_freed_memory()  # as `analyze` does
model = load_model("small")
for words in range(110, 0, -1):
    model.predict("Good screen. " * (words // 3) + "ok " * (words % 3))
    print(int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize() // 2**20)
"""
    inherited = {name: value for name, value in os.environ.items() if not name.endswith("CACHE_CAPACITY")}
    done = subprocess.run([sys.executable, "-c", code], env=inherited, check=True, capture_output=True, text=True)
    megabytes = list(map(int, done.stdout.split()))
    assert megabytes[-1] - megabytes[30] < 30
