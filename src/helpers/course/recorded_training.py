"""A torch model, trained by the one loop and kept as a record."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from safetensors.torch import load_file

from helpers.atomic import atomic
from helpers.course.lab import Lab, Splits
from helpers.course.records import Run, RunName
from helpers.encoders.lora import is_int8
from helpers.encoders.pretrained import REVISIONS, Pretrained, pretrained, short_name
from helpers.training import distributed
from helpers.training.classifier import Classifier
from helpers.training.inference import describe_hardware, predict
from helpers.training.loop import fit
from helpers.training.recipe import Recipe
from helpers.training.reweighting import uniform_weights
from helpers.training.schemes import Plain


def encoder_named(lab: Lab, name: str) -> Pretrained:
    """Pretrained weights. A redrawn run needs only their name, which is short only for the project's own encoders."""
    if not lab.redraws or Path(name).expanduser().is_dir():
        return pretrained(name)
    return Pretrained(short_name(name) if name in REVISIONS else name, "", Path())


# Given the trained model, the sets to judge, and the folder for its weights if they are wanted: the predictions.
Conclusion = Callable[[Any, Splits, Recipe, Path | None], Splits]


def _conclude(classifier: Any, splits: Splits, recipe: Recipe, folder: Path | None) -> Splits:
    if folder:
        classifier.save(folder)
    return {split: predict(classifier, table, recipe.bf16) for split, table in splits.items()}


def train(
    lab: Lab,
    build: Callable[[], Classifier],
    splits: Splits,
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
    """Train on `splits["train"]`, choose a checkpoint on `splits["dev"]`, and judge every split but `train`.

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
        data, watched = (splits["train"], splits["dev"]), splits[watch] if watch else None
        history = fit(
            classifier, *data, recipe, scheme, checkpoint, title=str(name), first_epoch=first_epoch, watched=watched
        )
        findings = {field: getattr(history, field) for field in ("seconds", "best_step", "curve", "reweighting")}
        findings["hardware"] = describe_hardware(classifier, recipe.bf16) + " and int8" * is_int8(classifier)
        judged = {split: table for split, table in splits.items() if split != "train"}
        saving = save_weights and distributed.is_main_process() and not lab.weights_folder(key).exists()
        with atomic(lab.weights_folder(key)) if saving else nullcontext() as folder:
            return findings, conclude(classifier, judged, recipe, folder)

    settings = {"model": build, "recipe": recipe, "scheme": scheme, **(notes or {})}
    settings |= {"watch": watch} if watch else {}
    settings |= {"after": after.record["key"]} if after else {}
    return lab.run(name, settings, splits, work, code=(fit, conclude), weights=save_weights)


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
