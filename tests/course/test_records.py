import gzip
import shutil
from collections import defaultdict
from dataclasses import replace
from functools import partial

import pytest

from helpers.course import lab as notebook
from helpers.course import records
from helpers.course.aspects.bert_dk import PairClassifier
from helpers.course.aspects.post_training import post_train
from helpers.course.lab import Lab
from helpers.course.records import read_record
from helpers.course.runs import train
from helpers.errors import LabError
from helpers.paths import RESULTS
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW

RECIPE = Recipe(2, 1e-3)


@pytest.fixture
def run(tiny_bert, laptops):
    small = {name: table.head(12) for name, table in laptops.items()}

    def run(lab=None, architecture=PairClassifier, start=tiny_bert, edit=dict, recipe=RECIPE, scheme=None):
        build = partial(architecture, start)
        return train(
            lab or Lab("test", ["asc_failure"]),
            build,
            edit(small),
            recipe,
            scheme or ARW(),
            domain="laptop",
            model="tiny",
        )

    return run


def test_a_recorded_run_is_not_repeated(run):
    first, second = run(), run()
    assert (first.origin, second.origin) == ("trained now", "recorded earlier")
    assert first.record == second.record


def test_a_record_says_what_was_run_and_holds_no_text(run, laptops, tiny_bert):
    record = run().record
    assert record["settings"]["recipe"]["seed"] == 1
    assert record["settings"]["model"]["arguments"][0]["sha256"] == tiny_bert.sha256
    assert record["data"]["train"]["rows"] == 12
    assert record["hardware"] and record["versions"]["torch"] and record["seconds"] > 0 and record["sample"]
    assert record["predictions"]["full"]["label"] == laptops["full"]["label"].head(12).tolist()
    assert not any(text in str(record) for table in laptops.values() for text in table["text"])


def test_a_changed_setting_data_or_encoder_never_finds_an_old_record(run, tiny_bert):
    run()
    changes = [
        {"recipe": replace(RECIPE, learning_rate=2e-3)},
        {"scheme": ARW(epsilon=0.1)},
        {"start": replace(tiny_bert, sha256="other weights")},
        {"edit": lambda splits: splits | {"train": splits["train"].assign(label="neutral")}},
        {"edit": lambda splits: splits | {"full": splits["full"].assign(text="the screen")}},
    ]
    assert [run(**change).origin for change in changes] == ["trained now"] * 5


def test_an_edited_model_in_a_notebook_cell_gets_a_new_result(run, cell):
    source = "class Mine(PairClassifier):\n def batch(self, rows):\n  return super().batch(rows.assign(aspect={!r}))"
    models = [cell(source.format(aspect), PairClassifier=PairClassifier)["Mine"] for aspect in "aab"]
    assert [run(architecture=model).origin for model in models] == ["trained now", "recorded earlier", "trained now"]


def test_a_record_marked_as_sample_is_not_found_once_the_corpora_are_there(run):
    assert [run(lab).record["sample"] for lab in (Lab("test", ["reviews"]), Lab("test"))] == [True, False]


def test_weights_that_are_post_trained_already_can_be_named(tiny_bert, tmp_path):
    shutil.copytree(tiny_bert.folder, tmp_path / "dk_rest")
    start, made = post_train(Lab("test", domain_encoder=str(tmp_path / "dk_{domain}")), "rest")
    assert (start.name, start.sha256, made) == ("dk_rest", tiny_bert.sha256, [])


def test_full_redraws_by_name_and_trains_only_when_asked_and_elsewhere(run, tmp_path, monkeypatch):
    monkeypatch.setattr(notebook, "RESULTS", tmp_path / "results")
    with pytest.raises(LabError, match=r"no full records.*--train"):
        run(Lab("full"))
    trained = run(Lab("full", recompute=True))
    assert not (tmp_path / "results").exists()
    shutil.copytree(tmp_path / "runs" / "records", tmp_path / "results")
    redrawn = run(Lab("quick").for_experiment("sweep"), edit=lambda splits: {})
    assert (redrawn.origin, redrawn.record) == ("project record", trained.record)


@pytest.mark.parametrize(("content", "cause"), [(b"half", "damaged"), (gzip.compress(b'{"format": 99}'), "format 99")])
def test_an_unreadable_record_is_named(tmp_path, content, cause):
    (tmp_path / "record").write_bytes(content)
    with pytest.raises(LabError, match=cause):
        read_record(tmp_path / "record")


def test_the_committed_records_open_and_come_from_real_data():
    paths = sorted(RESULTS.rglob("*.json.gz"))
    assert len(paths) == len({path.with_name(path.name.rsplit(".", 3)[0]) for path in paths}) > 0
    for record in map(read_record, paths):
        assert not record["sample"]
        assert all(set(columns) <= set(records.KEPT_COLUMNS) for columns in record["predictions"].values())


def test_committed_runs_of_one_encoder_start_from_the_same_weights():
    hashes = defaultdict(set)
    for run in records.project_runs("full"):
        if run.tags["domain"] in ("laptop", "rest"):
            hashes[run.tags["domain"], run.tags["model"]].add(run.record["settings"]["model"]["arguments"][0]["sha256"])
    assert hashes and [model for model, found in hashes.items() if len(found) > 1] == []
