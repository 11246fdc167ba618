"""Conditions of Windows, Colab and machines with a GPU, reproduced on any machine."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from helpers.atomic import atomic
from helpers.course.tweets.corpus import TweetCorpus
from helpers.errors import LabError
from helpers.paths import PROJECT, SAMPLE
from helpers.process import best_device
from helpers.training import distributed


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_tweets_file_is_closed_before_it_is_renamed(monkeypatch):
    renamed, replace = [], Path.replace

    def as_on_windows(draft, target):
        assert draft.resolve() not in [link.resolve() for link in Path("/proc/self/fd").iterdir()]
        renamed.append(replace(draft, target))

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert len(TweetCorpus(SAMPLE, 1)) > 0 and len(renamed) == 1


def test_a_draft_is_made_in_an_ordinary_folder_whose_permissions_it_may_inherit(tmp_path):
    (tmp_path / "ordinary").mkdir()
    with atomic(tmp_path / "result") as draft:
        draft.write_text("whole")
        assert draft.parent.stat().st_mode == (tmp_path / "ordinary").stat().st_mode


def test_a_result_that_is_open_in_excel_is_named_and_kept(command, cases, monkeypatch):
    report = command("audit", cases / "blind_model.csv") / "report.html"

    def locked(source, target):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(os, "replace", locked)
    message = command("audit", cases / "blind_model.csv", fails=True)
    assert "has it open" in message and "room" not in message and report.stat().st_size


def test_a_library_that_cannot_be_imported_is_named(tiny_bert):
    class Broken:
        def from_pretrained(*arguments, **options):
            raise ModuleNotFoundError("Could not import module") from RuntimeError("torchvision::nms does not exist")

    with pytest.raises(LabError, match=r"torchvision::nms does not exist.*Reinstall"):
        tiny_bert.load(Broken)


@pytest.fixture
def unusable_gpu(monkeypatch):
    ones = torch.ones

    def no_kernel(*size, device=None, **options):
        if "cuda" in str(device):
            raise RuntimeError("CUDA error: no kernel image is available\nand more")
        return ones(*size, device=device, **options)

    monkeypatch.delenv("SENTIMENT_LAB_DEVICE")
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda check_available: torch.device("cuda"))
    monkeypatch.setattr(torch, "ones", no_kernel)


def test_a_gpu_that_the_build_cannot_use_is_passed_over(unusable_gpu):
    with pytest.warns(UserWarning, match="no kernel image.*The CPU is used"):
        assert best_device().type == distributed.device().type == "cpu"


@pytest.mark.filterwarnings("error")
def test_one_setting_chooses_the_device(unusable_gpu, monkeypatch):
    monkeypatch.setenv("SENTIMENT_LAB_DEVICE", "CPU")
    assert best_device().type == distributed.device().type == "cpu"
    for asked, cause in [("cuda", "cannot use the cuda device"), ("tpu", "cpu, cuda or mps")]:
        monkeypatch.setenv("SENTIMENT_LAB_DEVICE", asked)
        with pytest.raises(LabError, match=cause):
            best_device()


@pytest.mark.parametrize("rank", ["0", "2"])
def test_every_process_refuses_more_processes_than_gpus(monkeypatch, rank):
    for name, value in {"WORLD_SIZE": "3", "LOCAL_WORLD_SIZE": "3", "RANK": rank, "LOCAL_RANK": rank}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("SENTIMENT_LAB_DEVICE")
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    with pytest.raises(LabError, match=r"3 processes .* 2 GPUs"):
        distributed.device()


@pytest.mark.skipif(not (PROJECT / ".git").exists(), reason="needs a clone")
def test_windows_checks_out_the_bytes_that_are_hashed():
    for name in (
        "tests/fixtures/format1/encoder/tokenizer.json",
        "data/written/train/banks.txt",
        "src/helpers/paths.py",
    ):
        as_on_windows = ["git", "-c", "core.autocrlf=true", "cat-file", "--filters", f"HEAD:{name}"]
        assert b"\r" not in subprocess.check_output(as_on_windows, cwd=PROJECT)


def test_a_data_folder_without_a_corpus_skips_the_tests_that_need_it(tmp_path):
    files = ["tests/test_project.py", "tests/course/aspects/test_aspect_data.py"]
    command = [sys.executable, "-m", "pytest", "-q", "-m", "needs", *files]
    environment = os.environ | {"SENTIMENT_LAB_DATA": str(tmp_path)}
    done = subprocess.run(command, cwd=PROJECT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 and " skipped" in done.stdout, done.stdout
