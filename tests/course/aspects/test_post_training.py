"""Post-training through adapters, and the project's encoder that every row of a table starts from."""

import shutil
from dataclasses import replace
from functools import partial

import pytest
import torch
from safetensors.torch import load_file, save_file

from helpers.course.aspects import post_training
from helpers.course.aspects.bert_dk import PairClassifier, PostTrainer
from helpers.course.aspects.post_training import post_train, segment_pairs
from helpers.course.aspects.unlabelled_reviews import read_reviews
from helpers.course.runs import records
from helpers.course.runs.lab import Lab
from helpers.course.runs.profiles import load_profile
from helpers.course.runs.records import project_runs
from helpers.encoders import lora
from helpers.errors import LabError
from helpers.paths import RESULTS, SAMPLE
from helpers.training.loop import fit
from helpers.training.recipe import Recipe


@pytest.fixture(scope="module")
def trained(tiny_bert, tmp_path_factory):
    pairs = segment_pairs(read_reviews(SAMPLE / "reviews/laptop.jsonl").texts, 1_000)
    torch.manual_seed(0)
    model, folder = PostTrainer(tiny_bert, rank=4), tmp_path_factory.mktemp("adapters")
    fit(model, pairs, pairs, Recipe(4, 1e-2, batch_size=8, select="last"))
    model.save(folder)
    lora.merge(model.cpu().bert.bert)
    return model.bert.bert.state_dict(), folder


def test_fine_tuning_starts_from_the_adapted_weights_and_trains_them_all_with_dropout(tiny_bert, trained):
    learnt, folder = trained
    adapted = PairClassifier(lora.with_adapters(tiny_bert, folder)).encoder.transformer
    plain = PairClassifier(tiny_bert).encoder.transformer
    torch.testing.assert_close(adapted.state_dict(), learnt, atol=1e-4, rtol=0)  # stored in fp16
    moved = [name for name, value in plain.state_dict().items() if (value - learnt[name]).abs().max() > 1e-3]
    assert len(moved) == 2 * 6  # every linear layer of both blocks, and nothing else
    assert [p.requires_grad for p in adapted.parameters()] == [p.requires_grad for p in plain.parameters()]
    assert adapted.embeddings.dropout.p == 0.1


def test_the_hash_follows_both_parts_and_not_their_place(tiny_bert, trained, tmp_path):
    first = lora.with_adapters(tiny_bert, trained[1])
    copy = shutil.copytree(trained[1], tmp_path / "copy")
    assert lora.with_adapters(tiny_bert, copy) == first
    assert lora.with_adapters(replace(tiny_bert, sha256="other"), copy).sha256 != first.sha256
    save_file({name: 2 * value for name, value in load_file(first.adapters).items()}, copy / lora.ADAPTERS_FILE)
    assert lora.with_adapters(tiny_bert, copy).sha256 != first.sha256


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "are missing"),
        (lambda file: file.write_bytes(b"half"), "Cannot load .*adapters.safetensors"),
        (lambda file: save_file({}, file, {"format": "99"}), "format 99"),
    ],
)
def test_unreadable_adapters_are_named(tiny_bert, trained, tmp_path, spoil, cause):
    spoil(shutil.copytree(trained[1], tmp_path / "copy") / lora.ADAPTERS_FILE)
    with pytest.raises(LabError, match=cause):
        PairClassifier(lora.with_adapters(tiny_bert, tmp_path / "copy"))


def test_full_trains_from_the_projects_encoder_unless_another_is_asked_for(tiny_bert, tmp_path, monkeypatch):
    full = partial(Lab, "full", ["asc_failure", "semeval14", "reviews"], recompute=True)
    small = {"encoder": str(tiny_bert.folder), "post_training_words": 1_000, "on_sample": True}
    for module in ("runs.lab", "aspects.post_training"):
        monkeypatch.setattr(
            f"helpers.course.{module}.load_profile", lambda *name, **changes: load_profile(*name, **small | changes)
        )
    for module in (records, post_training):
        monkeypatch.setattr(module, "RESULTS", tmp_path / "results")
    ours, (made,) = post_train(full(out=tmp_path / "ours"), "laptop")  # the project has none yet
    assert made.origin == "trained now"
    shutil.move(tmp_path / "ours/records", tmp_path / "results")
    shutil.move(tmp_path / "ours/models", tmp_path / "results/models")

    theirs, (found,) = post_train(full(learning_rate=1e-5), "laptop")
    assert (theirs, found.record, found.origin) == (ours, made.record, "project record")
    changes = {"post_training_rank": 2, "post_training_words": 1_500, "reviews": SAMPLE / "reviews/rest.jsonl"}
    for setting, value in changes.items():
        other, (run,) = post_train(full(**{setting: value}), "laptop")
        assert run.origin == "trained now" and other.sha256 != ours.sha256
    assert post_train(full(redraw=""), "laptop")[1][0].origin == "trained now"


def test_the_committed_adapters_are_those_that_the_committed_rows_started_from(tiny_bert):
    runs = [run for run in project_runs("full") if run.tags["domain"] in ("laptop", "rest")]
    made = [run for run in runs if run.tags["method"] == "post-training"]
    assert {folder.name for folder in (RESULTS / "models").iterdir()} == {run.record["key"] for run in made}
    for post in made:
        base = replace(tiny_bert, sha256=post.record["settings"]["model"]["arguments"][0]["sha256"])
        start = lora.with_adapters(base, RESULTS / "models" / post.record["key"])
        row = post.tags["domain"], f"{post.tags['model']} DK"
        rows = [run for run in runs if (run.tags["domain"], run.tags["model"]) == row]
        assert {run.record["settings"]["model"]["arguments"][0]["sha256"] for run in rows} == {start.sha256}
