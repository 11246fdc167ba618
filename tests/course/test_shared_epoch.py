from functools import partial

from helpers.course.aspects.bert_dk import PairClassifier
from helpers.course.runs.lab import Lab
from helpers.course.runs.training import train, train_schemes
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW, Focal, Manual, Plain
from helpers.training.trainer import Trainer

SCHEMES = {"focal": Focal(), "ARW": ARW(contra=False), "manual start": ARW(start=Manual()), "plain": Plain()}
SCHEMES |= {"ARW with Contra": ARW()}


def test_a_shared_first_epoch_saves_steps_and_changes_no_result(tiny_bert, laptops, tmp_path, monkeypatch):
    steps, step = [], Trainer.step
    monkeypatch.setattr(Trainer, "step", lambda *arguments: steps.append(1) or step(*arguments))
    splits = {name: table.head(48) for name, table in laptops.items()}
    job, name = (partial(PairClassifier, tiny_bert), splits, Recipe(3, 3e-3, 16)), {"domain": "laptop", "model": "tiny"}
    shared = train_schemes(Lab("test", out=tmp_path / "shared"), *job, SCHEMES, **name)
    assert len(steps) == 5 * 9 - 2 * 3, "only the last two can start from another's epoch"
    assert not list((tmp_path / "shared").rglob("*.safetensors"))
    for method, scheme in SCHEMES.items():
        alone = train(Lab("test", out=tmp_path / "alone"), *job, scheme, method=method, **name)
        assert shared[method].record | {"seconds": 0} == alone.record | {"seconds": 0}
    assert len({str(run.record["curve"]) for run in shared.values()}) == 5
