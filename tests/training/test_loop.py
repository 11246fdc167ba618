import subprocess
import sys
from dataclasses import dataclass, field, replace
from functools import partial
from types import SimpleNamespace

import pytest
import torch
from safetensors.torch import load_file

from helpers.course.aspects.bert_dk import PairClassifier
from helpers.course.tweets.classifiers import SentenceClassifier
from helpers.course.tweets.corpus import TweetCorpus, TweetRows
from helpers.errors import LabError
from helpers.paths import SAMPLE
from helpers.reviews.model.network import Design, OnePass
from helpers.training import checkpoint, trainer
from helpers.training.inference import evaluate, predict
from helpers.training.loop import fit
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW, Plain

RECIPE = Recipe(3, 3e-3, batch_size=16)
DIES_AT_STEP_7 = """
import os, sys, torch
from pathlib import Path
from helpers.course.aspects.corpora import load_splits
from helpers.course.aspects.bert_dk import PairClassifier
from helpers.encoders.pretrained import pretrained
from helpers.paths import SAMPLE
from helpers.training.loop import fit
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW

class Dying(ARW):
    steps = []
    def loss(self, *arguments):
        self.steps.append(1)
        return os._exit(9) if len(self.steps) == 7 else super().loss(*arguments)

splits, start = load_splits(SAMPLE, "laptop"), pretrained(sys.argv[1])
torch.manual_seed(1)
model = PairClassifier(start)
fit(model, splits["train"].head(64), splits["dev"], Recipe(3, 3e-3, batch_size=16), Dying(), Path(sys.argv[2]),
    save_every=0)
"""


@dataclass(frozen=True)
class Watching(Plain):
    seen: list = field(default_factory=list)
    stop_at: int = 0

    def first_weights(self, train):
        return torch.arange(1.0, len(train) + 1)  # so a weight names its example

    def loss(self, logits, labels, weights):
        self.seen.append(weights.tolist())
        if len(self.seen) == self.stop_at:
            raise KeyboardInterrupt
        return super().loss(logits, labels, weights)


def fresh(start, architecture=PairClassifier):
    torch.manual_seed(1)
    return architecture(start)


def test_a_killed_and_resumed_run_ends_exactly_as_an_unbroken_one(tiny_bert, laptops, tmp_path, capsys):
    saved, data = tmp_path / "checkpoint.safetensors", (laptops["train"].head(64), laptops["dev"])
    died = subprocess.run([sys.executable, "-c", DIES_AT_STEP_7, tiny_bert.folder, saved], capture_output=True)
    assert died.returncode == 9, died.stderr.decode()
    assert len(load_file(saved)["weights/"].unique()) > 1, "it must die after ARW's first update"
    resumed, unbroken = fresh(tiny_bert), fresh(tiny_bert)
    histories = [fit(resumed, *data, RECIPE, ARW(), saved), fit(unbroken, *data, RECIPE, ARW())]
    assert "carrying on from step 6" in capsys.readouterr().err
    assert replace(histories[0], seconds=0) == replace(histories[1], seconds=0)
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_tweets_on_disk_are_read_a_batch_at_a_time_and_resume_within_an_epoch(tiny_roberta, tmp_path, monkeypatch):
    train, dev = TweetCorpus(SAMPLE, 20).draw(100, seed=1)
    in_memory, dev, recipe = train.load(), dev.load(), Recipe(1, 1e-3, batch_size=8, select="loss", checks_per_epoch=3)
    asked, take = [], TweetRows.take
    monkeypatch.setattr(
        TweetRows, "take", lambda rows, positions: asked.append(len(positions)) or take(rows, positions)
    )
    resumed, unbroken = (fresh(tiny_roberta, SentenceClassifier) for _ in range(2))
    with pytest.raises(KeyboardInterrupt):
        fit(
            fresh(tiny_roberta, SentenceClassifier),
            train,
            dev,
            recipe,
            Watching(stop_at=6),
            tmp_path / "c",
            save_every=0,
        )
    fit(resumed, train, dev, recipe, Watching(), tmp_path / "c")
    fit(unbroken, in_memory, dev, recipe, Watching())
    assert asked == [8] * 12 + [2]
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


class Shuffling(PairClassifier):
    def batch(self, rows):
        batch = super().batch(rows)
        return batch | {"types": batch["types"][torch.randperm(len(batch["types"]))]} if self.training else batch


@pytest.fixture
def use_workers(monkeypatch):
    """Lets two workers build the batches on the CPU, as they do beside a GPU."""
    if sys.platform != "linux":
        pytest.skip("workers are forked")
    return lambda: monkeypatch.setitem(trainer.WORKERS, "cpu", 2)


@pytest.mark.parametrize("architecture", [Shuffling, partial(OnePass, design=Design(rank=2))])
def test_workers_change_no_result_even_across_a_stop(tiny_bert, laptops, tmp_path, use_workers, architecture):
    job = laptops["train"].head(48), laptops["dev"].head(8), replace(RECIPE, batch_size=8, joined=0.5, careless=0.5)
    alone, stopped, resumed = (fresh(tiny_bert, architecture) for _ in range(3))
    expected = fit(alone, *job, Watching())
    use_workers()
    with pytest.raises(KeyboardInterrupt):
        fit(stopped, *job, Watching(stop_at=expected.step // 3 + 3), tmp_path / "c", save_every=0)
    here, build = [], resumed.batch
    resumed.batch = lambda rows: here.append(resumed.training) or build(rows)
    history = fit(resumed, *job, Watching(), tmp_path / "c")
    assert set(here) == {False}, "this process builds only the batches that it judges"
    assert replace(history, seconds=0) == replace(expected, seconds=0)
    torch.testing.assert_close(resumed.state_dict(), alone.state_dict(), rtol=0, atol=0)


def test_a_workers_refusal_reads_as_any_other(tiny_bert, laptops, use_workers):
    use_workers()
    with pytest.raises(LabError, match=r"^A text has \d+ tokens.*Split it up\.$"):
        fit(fresh(tiny_bert), laptops["train"].head(8).assign(text="the " * 600), laptops["dev"].head(8), RECIPE)


def test_each_epoch_draws_every_example_once_in_a_new_order(tiny_bert, laptops):
    scheme = Watching()
    fit(fresh(tiny_bert), laptops["train"].head(40), laptops["dev"], replace(RECIPE, epochs=2), scheme)
    first, second = ([weight for batch in scheme.seen[at : at + 3] for weight in batch] for at in (0, 3))
    assert sorted(first) == sorted(second) == list(range(1, 41))
    assert first not in (second, sorted(first))


def test_a_watched_set_joins_the_curve_and_changes_nothing_else(tiny_bert, laptops):
    data, test = (laptops["train"].head(48), laptops["dev"]), laptops["full"]
    watching, blind = fresh(tiny_bert), fresh(tiny_bert)
    history, expected = fit(watching, *data, RECIPE, watched=test), fit(blind, *data, RECIPE)
    seen = {point["step"]: point.pop("watched_accuracy") for point in history.curve[1:]}
    assert seen[history.best_step] == evaluate(watching, test)["accuracy"] != evaluate(watching, data[1])["accuracy"]
    assert replace(history, seconds=0) == replace(expected, seconds=0)
    torch.testing.assert_close(watching.state_dict(), blind.state_dict(), rtol=0, atol=0)


class NoLoss(Plain):
    def loss(self, logits, labels, weights):
        return 0 * logits.sum()


@pytest.mark.parametrize(("coupled", "weight", "bias"), [(False, 2 - 0.1 * 0.01 * 2, 2), (True, 2 - 0.1, 2 - 0.1)])
def test_a_coupled_decay_goes_through_adam_and_reaches_the_biases(tiny_bert, laptops, coupled, weight, bias):
    """Adam scales a first gradient to one, so a coupled decay takes a step of the whole rate, however small it is."""
    model = fresh(tiny_bert)
    layer = model.head[-1]
    for parameter in layer.parameters():
        torch.nn.init.constant_(parameter, 2)
    recipe = Recipe(1, 0.1, coupled=coupled, warmup=0, clip=None)
    fit(model, laptops["train"].head(8), laptops["dev"], recipe, NoLoss())
    assert layer.weight.unique().tolist() == pytest.approx([weight])
    assert layer.bias.unique().tolist() == pytest.approx([bias])


def test_the_pass_between_epochs_does_not_count_as_the_pace_of_a_step(tiny_bert, laptops, monkeypatch):
    clock, paces = SimpleNamespace(now=0.0), []

    class Slow(Plain):
        def loss(self, *arguments):
            clock.now += 1
            return super().loss(*arguments)

        def next_weights(self, *arguments):
            clock.now += 1000
            return super().next_weights(*arguments)

    monkeypatch.setattr(trainer, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    monkeypatch.setattr(trainer, "announce", lambda title, left, unit, pace: paces.append((left, pace)))
    fit(fresh(tiny_bert), laptops["train"].head(48), laptops["dev"].head(12), RECIPE, Slow())
    assert paces == [(4, pytest.approx(1 + 12 / 48 / 3))]


def test_arw_boosts_the_contrastive_examples_that_the_model_gets_wrong(tiny_bert, laptops):
    model, train = fresh(tiny_bert), laptops["train"].head(64)
    (update,) = fit(model, train, laptops["dev"], Recipe(2, 0.0), ARW()).reweighting
    judged = predict(model, train)
    missed = (judged["prediction"] != judged["label"]) & judged["contrastive"]
    assert 0 < missed.sum() < 32
    assert [weight > 1 for weight in update["weights"]] == missed.tolist()


@pytest.mark.parametrize(("select", "best"), [("loss", min), ("paper_mf1", max)])
def test_the_model_is_left_at_its_best_check(tiny_bert, laptops, select, best):
    model = fresh(tiny_bert)
    history = fit(model, laptops["train"].head(48), laptops["dev"], Recipe(8, 1e-2, 8, decay=False, select=select))
    assert history.best_step < history.step
    assert evaluate(model, laptops["dev"])[select] == best(point[f"dev_{select}"] for point in history.curve[1:])


def test_patience_stops_a_run_that_does_not_improve(tiny_bert, laptops):
    assert fit(fresh(tiny_bert), laptops["train"].head(32), laptops["dev"], Recipe(20, 0.0, patience=2)).step == 3


def test_the_rate_warms_up_and_decays():
    assert [Recipe(1, 8.0, warmup=0.2).rate(step, 10) for step in range(10)] == [4, 8, 8, 7, 6, 5, 4, 3, 2, 1]
    assert {Recipe(1, 8.0, warmup=0, decay=False).rate(step, 10) for step in range(10)} == {8}


def test_a_long_run_says_how_long_it_will_take(tiny_bert, laptops, monkeypatch, capsys):
    scheme = Watching(stop_at=7)
    monkeypatch.setattr(trainer.time, "perf_counter", lambda: 60.0 * len(scheme.seen))  # a minute for each step
    with pytest.raises(KeyboardInterrupt):
        fit(fresh(tiny_bert), laptops["train"].head(60), laptops["dev"].head(18), Recipe(5, 0.0, 1), scheme)
    assert "295 steps to go, about 5.4 hours" in capsys.readouterr().err  # with a tenth on top for the checks


def test_a_diverging_run_stops_with_advice(tiny_bert, laptops):
    with pytest.raises(LabError, match="Lower the learning rate"):
        fit(fresh(tiny_bert), laptops["train"], laptops["dev"], Recipe(1, 1e30))


def test_a_full_disk_leaves_the_last_checkpoint_whole(tiny_bert, laptops, tmp_path, monkeypatch):
    saved, arguments = tmp_path / "run" / "c", (laptops["train"].head(64), laptops["dev"], RECIPE)
    with pytest.raises(KeyboardInterrupt):
        fit(fresh(tiny_bert), *arguments, Watching(stop_at=3), saved, save_every=0)
    before = saved.read_bytes()

    def no_room(tensors, path, metadata):
        path.write_bytes(b"half")
        raise OSError("No space left on device")

    monkeypatch.setattr(checkpoint, "save_file", no_room)
    with pytest.raises(OSError, match="No space"):
        fit(fresh(tiny_bert), *arguments, Watching(), saved, save_every=0)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_averaging_keeps_the_mean_of_the_second_halfs_checkpoints(tiny_bert, laptops):
    data, steady = (laptops["train"].head(16), laptops["dev"].head(4)), replace(RECIPE, warmup=0, decay=False)
    ends = []
    for epochs, select in [(3, "last"), (4, "last"), (4, "average")]:
        fit(model := fresh(tiny_bert), *data, replace(steady, epochs=epochs, select=select))
        ends.append(torch.cat([value.detach().flatten() for value in model.parameters()]))
    assert not torch.allclose(ends[0], ends[1], atol=1e-4)
    torch.testing.assert_close(ends[2], (ends[0] + ends[1]) / 2)


def test_the_contrastive_examples_get_an_accuracy_of_their_own(tiny_bert, laptops):
    model, table = fresh(tiny_bert), laptops["full"]
    own, whole = evaluate(model, table[table["contrastive"]]), evaluate(model, table)
    assert whole["contrastive_accuracy"] == own["accuracy"] != whole["accuracy"]
    labels = predict(model, table).query("contrastive").groupby("sentence_id")["prediction"].nunique()
    assert whole["one_label_rate"] == pytest.approx(labels.eq(1).mean())
    assert "contrastive_accuracy" not in evaluate(model, table[~table["contrastive"]])
