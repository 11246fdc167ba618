"""A torch model, trained by the one loop and kept as a record."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from safetensors.torch import load_file

from helpers.atomic import atomic
from helpers.course.runs.lab import Data, Lab, Splits
from helpers.course.runs.records import Run, RunName
from helpers.encoders.lora import is_int8
from helpers.encoders.pretrained import Pretrained, pretrained, short_name
from helpers.training import distributed
from helpers.training.classifier import Classifier
from helpers.training.inference import describe_hardware, predict
from helpers.training.loop import fit
from helpers.training.recipe import Recipe
from helpers.training.reweighting import uniform_weights
from helpers.training.schemes import Plain

# Of the encoders from which the project's records start, at their pinned commits.
HASHES = {
    "sentence-transformers/all-MiniLM-L6-v2": "c1c834dded7168a0d8fc5220486abdd2b80c71788b41709b49b855c5248f9f7d",
    "google-bert/bert-base-uncased": "f0cf1c59be5a22775481d09574e33285a8637c388766ea0e9584c0fe0b6ce31b",
    "FacebookAI/roberta-base": "0f55f3261ec7f7fd4ce2c8042ae1960b0a2de6e8381aff74ddd2f48aef27a2f3",
    "FacebookAI/roberta-large": "7879ae31994ef5c100da735fe077509204ebced659331a47b587ee6c0a80c38e",
    "FacebookAI/xlm-roberta-base": "de9e3b0ce238ff53f4acf60e202aaa472bb641629cd6b3e202c4db3c66f5804c",
    "FacebookAI/xlm-roberta-large": "19e96767b1027aa0368a620755cd8aba631ad1388aa530d08f558505e82226f0",
}


def encoder_named(lab: Lab, name: str) -> Pretrained:
    """Pretrained weights. A redrawn run needs only their name and hash, and so no download."""
    if not lab.redraws or Path(name).expanduser().is_dir():
        return pretrained(name)
    return Pretrained(short_name(name) if name in HASHES else name, HASHES.get(name, ""), Path())


# Given the trained model, the sets to judge, and the folder for its weights if they are wanted: the predictions.
Conclusion = Callable[[Any, Splits, Recipe, Path | None], Splits]


def _conclude(classifier: Any, splits: Splits, recipe: Recipe, folder: Path | None) -> Splits:
    if folder:
        classifier.save(folder)
    return {split: predict(classifier, table, recipe.bf16) for split, table in splits.items()}


def train(
    lab: Lab,
    build: Callable[[], Classifier],
    data: Data,
    recipe: Recipe,
    scheme: Plain = Plain(),  # noqa: B008 (frozen)
    *,
    domain: str,
    model: str,
    method: str = "plain",
    save_weights: bool = False,
    notes: dict[str, Any] | None = None,
    conclude: Conclusion = _conclude,
    first_epoch: Path | None = None,
    watch: str | None = None,
    after: Run | None = None,
) -> Run:
    """Train on the split `train`, choose a checkpoint on `dev`, and judge every split but `train`.

    `watch` names a split whose accuracy is also noted in the curve. Training goes on from the weights that the run
    `after` saved, if one is given.
    """
    name = RunName(domain, model, method, recipe.seed)

    def work(key: str, scratch: Path, splits: Splits) -> tuple[dict[str, Any], Splits]:
        torch.manual_seed(recipe.seed)
        classifier = build()
        if after:
            (weights,) = lab.weights_folder(after.record["key"]).glob("*.safetensors")
            classifier.load_state_dict(load_file(weights), strict=False)
        checkpoint = scratch / "checkpoint.safetensors"
        options = {"title": str(name), "first_epoch": first_epoch, "watched": splits[watch] if watch else None}
        history = fit(classifier, splits["train"], splits["dev"], recipe, scheme, checkpoint, **options)
        findings = {field: getattr(history, field) for field in ("seconds", "best_step", "curve", "reweighting")}
        findings["hardware"] = describe_hardware(classifier, recipe.bf16) + " and int8" * is_int8(classifier)
        judged = {split: table for split, table in splits.items() if split != "train"}
        saving = save_weights and distributed.is_main_process() and not lab.weights_folder(key).exists()
        with atomic(lab.weights_folder(key)) if saving else nullcontext() as folder:
            return findings, conclude(classifier, judged, recipe, folder)

    settings = {"model": build, "recipe": recipe, "scheme": scheme, **(notes or {})}
    settings |= {"watch": watch, "after": after and after.record["key"]}
    return lab.run(name, settings, data, work, weights=save_weights)


def train_schemes(
    lab: Lab, build: Callable[[], Classifier], splits: Splits, recipe: Recipe, schemes: dict[str, Plain], **options: Any
) -> dict[str, Run]:
    """`train` once for each named scheme. Those that start with equal weights and the plain loss share an epoch."""
    equal, runs = uniform_weights(len(splits["train"])), {}
    alike = [
        method
        for method, scheme in schemes.items()
        if type(scheme).loss is Plain.loss and scheme.first_weights(splits["train"]).equal(equal)
    ]
    shared = alike if len(alike) > 1 and distributed.world_size() == 1 else []  # machines may have no folder in common
    lab.out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".first-epoch-", dir=lab.out) as folder:
        for method, scheme in schemes.items():
            file = Path(folder, "state.safetensors") if method in shared else None
            runs[method] = train(lab, build, splits, recipe, scheme, method=method, first_epoch=file, **options)
    return runs
