"""Training runs that `test_distributed.py` makes in one process and, by launching this file, in two."""

import contextlib
import sys
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors.torch import save_file

from helpers.course.aspects.bert_dk import PairClassifier, PostTrainer
from helpers.course.aspects.corpora import load_splits
from helpers.course.aspects.post_training import segment_pairs
from helpers.course.aspects.unlabelled_reviews import read_reviews
from helpers.course.models.corpora import load_opinions
from helpers.encoders.pretrained import pretrained
from helpers.paths import SAMPLE
from helpers.reviews.model.network import Design, OnePass
from helpers.reviews.model.opinion_network import OpinionDesign, OpinionModel
from helpers.training import distributed
from helpers.training.loop import fit
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW, Plain


@dataclass(frozen=True)
class Lopsided(ARW):
    """Its weights differ so much that the two halves of a batch never weigh the same."""

    seen: list = field(default_factory=list)
    stop_at: int = 0

    def first_weights(self, train):
        weights = torch.arange(1.0, len(train) + 1) ** 3
        return weights / weights.sum()

    def loss(self, logits, labels, weights):
        self.seen.append(weights)
        if len(self.seen) == self.stop_at:
            raise InterruptedError
        return super().loss(logits, labels, weights)


def trained(build, train, dev, scheme, checkpoint=None, **recipe):
    torch.manual_seed(1)
    model = build()
    for module in model.modules():  # each process draws its own dropout
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0
    recipe = Recipe(**{"epochs": 3, "learning_rate": 1e-3, "batch_size": 16, "bf16": False, "int8": False} | recipe)
    history = fit(model, train, dev, recipe, scheme, checkpoint, save_every=0)
    results = {name: value.detach().clone() for name, value in model.named_parameters() if "key.bias" not in name}
    losses = [[point["train_loss"], point["dev_loss"]] for point in history.curve[1:]]
    results["losses"] = torch.tensor(losses)
    if isinstance(scheme, Lopsided):
        results["weights"] = torch.cat(scheme.seen[-8:])
    return results


def jobs(encoder, folder):
    start, splits = pretrained(str(encoder)), load_splits(SAMPLE, "laptop")
    train, dev = splits["train"].head(49), splits["full"]  # the last batch has one example; dev has two batches
    pairs = segment_pairs(read_reviews(SAMPLE / "reviews/laptop.jsonl").texts, 1000)
    tagged = train.assign(tagged=train["sentence_id"].factorize()[0] % 3 > 0)

    def pair():
        return PairClassifier(start)

    results = {"arw": trained(pair, train, dev, Lopsided())}
    with contextlib.suppress(InterruptedError):
        trained(pair, train, dev, Lopsided(stop_at=5), folder / "checkpoint")
    results["resumed"] = trained(pair, train, dev, Lopsided(), folder / "checkpoint")
    results["one pass"] = trained(lambda: OnePass(start, Design(rank=2)), tagged, dev, Plain(), joined=0.5, epochs=2)
    opinions = load_opinions(SAMPLE, "memd", "Laptop", "train").assign(tagged=True, opinions_tagged=True)
    results["opinions"] = trained(
        lambda: OpinionModel(start, OpinionDesign(rank=2)), opinions, opinions, Plain(), epochs=2
    )
    results["masked words"] = trained(lambda: PostTrainer(start), pairs, pairs.head(4), Plain(), epochs=1)
    return {f"{job}/{name}": value for job, tensors in results.items() for name, value in tensors.items()}


if __name__ == "__main__":
    save_file(jobs(sys.argv[1], Path(sys.argv[2])), Path(sys.argv[2]) / f"{distributed.rank()}.safetensors")
