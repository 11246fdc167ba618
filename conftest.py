"""Tests and nbval's kernels use the `test` profile by default, and never the user's own records or cache."""

import os
import shutil
import tempfile

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--profile", default="test", help="the profile in which nbval runs the notebooks")


def pytest_configure(config):
    if hasattr(config, "workerinput"):  # a worker inherits the folders, so that notebooks share their records
        return
    if config.getoption("numprocesses", None):
        os.environ["OMP_NUM_THREADS"] = "1"  # workers whose threads compete for cores are many times slower
    scratch = tempfile.mkdtemp(prefix="sentiment-lab-")
    config.add_cleanup(lambda: shutil.rmtree(scratch, ignore_errors=True))
    os.environ["SENTIMENT_LAB_PROFILE"] = config.getoption("profile")
    os.environ["SENTIMENT_LAB_DEVICE"] = "cpu"  # tests/test_gpu.py alone takes a GPU
    os.environ["SENTIMENT_LAB_RUNS"] = f"{scratch}/runs"
    os.environ["SENTIMENT_LAB_CACHE"] = f"{scratch}/cache"
    if config.getoption("profile") == "test":  # elsewhere all output is compared, and this repeats notices on stderr
        os.environ["SENTIMENT_LAB_PROGRESS"] = "30"
