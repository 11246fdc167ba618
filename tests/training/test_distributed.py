"""Two real processes, started by the real launchers, that talk over loopback."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import distributed_jobs
import pandas as pd
import pytest
import torch
from safetensors.torch import load_file

from helpers import load_model
from helpers.cli import main
from helpers.course.runs.records import read_record
from helpers.paths import DEMO, SAMPLE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="torchrun needs libuv, which PyTorch lacks on Windows")
COMMAND = str(Path(sys.executable).with_name("sentiment-lab"))
LAUNCHERS = {
    "torchrun": "torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port {} --no-python",
    "accelerate": "accelerate.commands.launch --multi_gpu --num_processes 2 --main_process_port {} --no_python",
}


def launch(launcher, *command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        options = LAUNCHERS[launcher].format(free.getsockname()[1]).split()
    on_loopback = {"GLOO_SOCKET_IFNAME": socket.if_nameindex()[0][1], "MASTER_ADDR": "127.0.0.1"}
    environment = os.environ | on_loopback | {"CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1"}
    arguments = [sys.executable, "-m", *options, *map(str, command)]
    done = subprocess.run(arguments, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def results(tiny_bert, tmp_path_factory):
    """Of one process alone, and of each of two."""
    folder = tmp_path_factory.mktemp("two")
    launch("torchrun", sys.executable, distributed_jobs.__file__, tiny_bert.folder, folder)
    alone = distributed_jobs.jobs(tiny_bert.folder, tmp_path_factory.mktemp("one"))
    return alone, *(load_file(folder / f"{rank}.safetensors") for rank in (0, 1))


def tensors_of(job, tensors):
    found = {name.partition("/")[2]: value for name, value in tensors.items() if name.startswith(f"{job}/")}
    assert len(found) > 10
    return found


def test_the_weighted_loss_is_normalised_over_the_whole_batch(results):
    alone, first, second = results
    for process in (first, second):
        assert len(process["arw/weights"]) == 2 * 49, "the scheme saw every example of the last two epochs"
        torch.testing.assert_close(process["arw/losses"], alone["arw/losses"], rtol=1e-4, atol=0)


def test_arws_weights_agree_on_every_process(results):
    alone, first, second = (process["arw/weights"] for process in results)
    assert torch.equal(first, second) and torch.equal(first, alone)
    assert not torch.equal(first[:49].sort().values, first[49:].sort().values), "ARW changed them"


@pytest.mark.parametrize("job", ["arw", "one pass", "opinions", "masked words"])
def test_two_processes_train_the_model_that_one_does(results, job):
    alone, first, second = (tensors_of(job, process) for process in results)
    torch.testing.assert_close(first, alone, rtol=1e-4, atol=5e-5)
    torch.testing.assert_close(first, second, rtol=1e-6, atol=0)


def test_two_processes_resume_from_the_main_processs_checkpoint(results):
    torch.testing.assert_close(tensors_of("resumed", results[2]), tensors_of("arw", results[2]), rtol=1e-5, atol=1e-6)


def test_analyze_writes_each_row_once_and_in_order(command, tmp_path):
    texts = pd.read_csv(DEMO)["review"].str[:12].tolist()
    pd.DataFrame({"text": [f"{texts[row % 120]} {row}" for row in range(1201)]}).to_csv(tmp_path / "in.csv")
    options = "--model", "small", "--precision", "fp32"  # 1,201 rows make three chunks, so the last round is short
    said = launch("accelerate", COMMAND, "analyze", tmp_path / "in.csv", "--out", tmp_path / "two", *options)
    assert said.count("Wrote") == said.count("1,201 rows") == 1
    alone = command("analyze", tmp_path / "in.csv", *options, "--no-report")
    one, two = (pd.read_csv(folder / "predictions.csv") for folder in (alone, tmp_path / "two"))
    assert two["row"].unique().tolist() == list(range(1, 1202)) and two["row"].is_monotonic_increasing
    pd.testing.assert_frame_equal(two, one, atol=2e-4)
    assert (tmp_path / "two/report.html").exists()


def test_train_saves_one_model(tiny_bert, tmp_path):
    file, out = SAMPLE / "semeval14/Laptops_Test_Gold.xml", tmp_path / "model"
    said = launch("torchrun", COMMAND, "train", file, "--out", out, "--encoder", tiny_bert.folder, "--epochs", 1)
    assert said.count("Saved.") == 1 and "2 processes" in (out / "README.md").read_text(encoding="utf-8")
    assert load_model(out).predict("the screen", ["screen"])["prediction"].notna().all()


def test_notebook_05_runs_under_a_launcher(tiny_roberta, tiny_xlmr, tmp_path):
    encoders = "-p", "tweet_encoder", tiny_roberta.folder, "-p", "multilingual_encoder", tiny_xlmr.folder
    launch("torchrun", COMMAND, "run", "05", "--profile", "test", "--out", tmp_path, *encoders)
    records = [read_record(path) for path in tmp_path.glob("records/**/*.json.gz")]
    assert [record["hardware"].startswith("2 processes") for record in records] == [True, True]
    assert [len(record["predictions"]["test"]["label"]) for record in records] == [20, 20]
    assert (tmp_path / "05_fine_tuning.html").exists()


@pytest.mark.parametrize("arguments", [["run"], ["run", "09"], ["audit", "mams"]])
def test_what_cannot_be_shared_is_refused(arguments, monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("WORLD_SIZE", "2")
    assert main([*arguments, "--out", str(tmp_path)]) == 2
    assert "launcher" in capsys.readouterr().err
