"""The BERT-DK runs that notebooks 02, 03 and 07 share. An edit here reaches all three."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import TypeVar

from helpers.course.aspects.bert_dk import PairClassifier
from helpers.course.aspects.post_training import post_train
from helpers.course.runs.lab import Lab, Splits
from helpers.course.runs.profiles import Profile
from helpers.course.runs.records import Run
from helpers.course.runs.training import train_schemes
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW, Plain

Methods = dict[str, tuple[Plain, int]]  # for each name, a weighting scheme and a number of epochs
T = TypeVar("T")
PARAMETERS = ["dataset", "domains", "seeds", "encoder", "domain_encoder", "reviews", "learning_rate"]
PARAMETERS += ["epochs", "arw_epochs"]


def shared_methods(settings: Profile) -> Methods:
    short, long = settings.epochs, settings.arw_epochs
    return {"plain": (Plain(), short), "control": (Plain(), long), "ARW": (ARW(), long)}


def with_probes(splits: Splits) -> Splits:
    """Add two sets to judge: the full test set with the aspect left out, and the contrastive training examples."""
    contrastive = splits["train"][splits["train"]["contrastive"]]
    return splits | {"no aspect": splits["full"].assign(aspect=""), "contrastive train": contrastive}


def train_bert_dk(lab: Lab, domain: str, methods: Methods) -> list[Run]:
    """Fine-tune the domain's post-trained encoder with each method, once for each seed."""
    settings = lab.profile
    runs: dict[tuple[str, int], Run] = {}
    start, _ = post_train(lab, domain)
    build = partial(PairClassifier, start, train_embeddings=settings.train_embeddings)
    splits = with_probes(lab.data.splits(domain)) | lab.data.arts(domain)
    seeds = {method: settings.seeds_of(domain, method) for method in methods}
    lengths = sorted({epochs for _, epochs in methods.values()})
    for seed, epochs in product(settings.seeds, lengths):  # methods of one length can share their first epoch
        schemes = {name: scheme for name, (scheme, own) in methods.items() if own == epochs and seed in seeds[name]}
        recipe = Recipe(epochs, settings.learning_rate, seed=seed)
        trained = train_schemes(lab, build, splits, recipe, schemes, domain=domain, model=start.name)
        runs |= {(method, seed): run for method, run in trained.items()}
    return [runs[method, seed] for method in methods for seed in seeds[method]]


def bert_dk_experiment(lab: Lab, runs: Callable[[Lab], T]) -> T:
    """The project's records where the profile redraws them, but only for a reader who has changed nothing.

    Otherwise one point of a sweep could match a record, and be BERT-base among MiniLMs. And results on the sample could
    not be paired with the records.
    """
    changed = any(lab.changes.get(name) is not None for name in PARAMETERS)
    return runs(lab) if changed or lab.data.missing else lab.experiment("bert_dk", runs)
