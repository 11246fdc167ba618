"""A model inside somebody else's program."""

import multiprocessing
import pickle
import shutil
import subprocess
import sys

import pytest

from helpers import LabError, load_model
from helpers.paths import SAMPLE, SHIPPED

TEXT = "Lovely screen, dreadful battery"


def run(code, *arguments):
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr


def test_the_host_process_is_left_as_it_was(tiny_bert, tmp_path):
    code = """
import ctypes, os, sys, torch, huggingface_hub.utils as hub
from transformers import AutoModel, BertModel
from transformers.utils import logging
import helpers.reviews.fine_tuning.train
from helpers import load_model, train_model

def state():
    bars = logging.is_progress_bar_enabled(), hub.are_progress_bars_disabled()
    caches = [name for name in os.environ if "CAPACITY" in name]
    return logging.get_verbosity(), bars, caches, torch.get_rng_state().tolist(), torch.get_num_threads()

logging.set_verbosity_info()
before, library = state(), ctypes.CDLL
ctypes.CDLL = lambda name, *rest, **options: library(name, *rest, **options) if name else sys.exit("allocator")
load_model("small").predict("Fine screen")
train_model(sys.argv[1], sys.argv[2], encoder=sys.argv[3], epochs=1)
assert state() == before
"""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
            patch.delenv(name, raising=False)
        run(code, SAMPLE / "semeval14/Laptops_Test_Gold.xml", tmp_path / "model", tiny_bert.folder)


def test_a_model_is_pickled_by_its_name_and_works_in_a_spawned_pool(small):
    assert len(pickle.dumps(small)) < 500 and str(SHIPPED).encode() not in pickle.dumps(small)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(small.predict, [TEXT])["prediction"].tolist() == ["positive", "negative"]


def test_a_folder_is_found_from_anywhere_and_a_replaced_model_is_refused(tmp_path, monkeypatch):
    shutil.copytree(SHIPPED / "small", tmp_path / "mine")
    monkeypatch.chdir(tmp_path)
    exact, default = (pickle.dumps(load_model("mine", precision=precision)) for precision in ("fp32", None))
    monkeypatch.chdir(tmp_path.parent)
    assert repr(pickle.loads(exact)).startswith("Model(mine") and pickle.loads(exact)._precision == "fp32"
    shutil.copytree(SHIPPED / "base", tmp_path / "mine", dirs_exist_ok=True)
    with pytest.raises(LabError, match="was replaced"):
        pickle.loads(default)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks by default")
def test_a_forked_process_can_predict_after_its_parent_has():
    run(f"""
import multiprocessing, torch
from helpers import load_model
torch.set_num_threads(2)
model = load_model("small")
def verdicts(own=False):
    return (load_model("small") if own else model).predict([{TEXT!r} * 20])["prediction"].tolist()
expected = verdicts()
for own in (False, True):
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(verdicts, [own]).get(120) == expected
""")
