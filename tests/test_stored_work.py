"""What earlier releases stored opens whole. The READMEs in `fixtures/` describe the files."""

from pathlib import Path

import pandas as pd
import pytest
import torch
from safetensors import safe_open
from transformers import AutoModel

from helpers import load_model
from helpers.course.runs.records import Run, curves, ledger, predictions, read_record
from helpers.encoders.lora import with_adapters
from helpers.encoders.pretrained import pretrained


@pytest.fixture(autouse=True)
def among_the_fixtures(monkeypatch):
    monkeypatch.chdir(Path(__file__).parent / "fixtures" / "format1")


def test_a_model_gives_the_verdicts_that_it_gave():
    then = pd.read_csv("model_predictions.csv")
    now = load_model("model").predict(then[["text", "aspect"]])
    pd.testing.assert_frame_equal(now[list(then)], then, check_dtype=False, rtol=0, atol=2e-6)


def test_a_model_of_format_2_finds_the_opinions_that_it_found():
    then = pd.read_csv("../format2/model_predictions.csv")
    now = load_model("../format2/model", precision="fp32").predict(then["text"].unique().tolist())
    then, now = (lines[list(then)].dropna(subset="opinion").reset_index(drop=True) for lines in (then, now))
    assert len(then) >= 5
    pd.testing.assert_frame_equal(now, then, check_dtype=False, rtol=0, atol=1e-4)


def test_post_trained_adapters_give_the_same_encoder():
    start = with_adapters(pretrained("encoder"), Path("post_trained"))
    with safe_open("post_trained_weight.safetensors", "pt") as then:
        assert start.sha256 == then.metadata()["sha256"]
        merged = start.load(AutoModel).encoder.layer[0].output.dense.weight
        torch.testing.assert_close(merged, then.get_tensor("weight"), rtol=0, atol=1e-7)


def test_records_open_whole():
    run, post = (Run(read_record(Path(f"{name}.json.gz")), "") for name in ("record", "post_training_record"))
    assert ledger([run, post])[["method", "data"]].to_numpy().tolist() == [
        ["ARW", "SAMPLE"],
        ["post-training", "SAMPLE"],
    ]
    assert set(predictions([run])["split"]) == {"dev", "full", "contrastive"}
    assert curves([run])["epoch"].tolist() == [0, 1, 2]
    assert len(curves([run], "reweighting").loc[0, "weights"]) == ledger([run]).loc[0, "examples"] == 34
