"""Fine-tune the networks that say which kind of problem an opinion is about, one for each sentence encoder.

It takes about half an hour on one core with bf16. `data/themes/README.md` describes what they learn from.
"""

import ast
import json
import re
from collections.abc import Iterator
from hashlib import sha256
from random import Random
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import torch
from safetensors.torch import save_file
from torch import nn

from helpers.course import Lab
from helpers.course.downloads import locate
from helpers.course.models.corpora import DOMAINS, lines_of
from helpers.course.models.detokenize import detokenize
from helpers.encoders.lora import as_stored
from helpers.encoders.packing import Batch
from helpers.paths import PROJECT
from helpers.reviews.text import mentions
from helpers.reviews.themes.context import WORDS, Passage, passages_of
from helpers.reviews.themes.kinds import FOR_ANY_LANGUAGE, FOR_ENGLISH, weights_file
from helpers.reviews.themes.theme_network import ThemeNetwork, read_passages
from helpers.training.classifier import Output
from helpers.training.loop import fit
from helpers.training.recipe import Recipe

DATA = PROJECT / "data" / "themes"
KINDS = pd.read_csv(DATA / "kinds.csv")
PER_CATEGORY = 30  # examples of each of people's categories
ANCHOR = 2.0  # the weight of the loss that keeps an opinion's words near their pretrained meaning
MARK = re.compile(r"<<(?P<words>.*?)\|(?P<kinds>[^|]*?)(?P<bare>~?)>>|\{(?P<aspect>.*?)\}")
# Its kinds have a + between them if it may be any of those. It may not be known whether its words are bare.
Example = tuple[Passage, str, float]


def written(file: str) -> Iterator[Example]:
    """An aspect goes with the nearest opinion. Only the whole reviews say which words are bare."""
    for line in lines_of(DATA / file):
        text, done, opinions, aspects = "", 0, [], []
        for mark in MARK.finditer(line):
            text, done, words = text + line[done : mark.start()], mark.end(), mark["words"] or mark["aspect"]
            (opinions if mark["words"] else aspects).append(((len(text), len(text) + len(words)), mark))
            text += words
        named = {min(opinions, key=lambda own: abs(sum(own[0]) - sum(span)))[0]: span for span, _ in aspects}
        passages = passages_of(text + line[done:], [(span, named.get(span)) for span, _ in opinions])
        for passage, (_, mark) in zip(passages, opinions, strict=True):
            yield passage, mark["kinds"], bool(mark["bare"]) if file.startswith("reviews") else np.nan


def model_labelled() -> Iterator[Example]:
    """The labels are offsets, into texts that are known by their hash."""
    data = Lab("full", [*DOMAINS, "semeval14", "asc_failure", "arts", "mams"], reads_text=True).data
    pool = [*data.unlabelled("english")["text"], *data.opinion_pool.query("part == 'train'")["text"]]
    texts = {sha256(text.encode()).hexdigest()[:12]: text for text in pool}
    for key, own in pd.read_csv(DATA / "labels.csv").groupby("text_sha256", sort=False):
        spans = [
            ((row.opinion_start, row.opinion_end), None if pd.isna(row.start) else (int(row.start), int(row.end)))
            for row in own.itertuples()
        ]
        yield from zip(passages_of(texts[key], spans), own["kind"], own["bare"], strict=True)


def _categories(any_language: bool) -> Iterator[tuple[str, str, str, str]]:
    """A text, an opinion's words, its aspect and its category, from the training sets."""
    for path in sorted(locate("oats").glob("oats/*/train.txt")):
        for text, _, labels in (line.rpartition("####") for line in lines_of(path)):
            for aspect, category, _, words in ast.literal_eval(labels):
                yield detokenize(text.split())[0], words, aspect, category
    for path in sorted(locate("memd").glob("memd/*/Train.json")):
        for review in json.loads(path.read_bytes()):
            for each in review["quadruples"]:
                words, aspect = (" ".join(each[part]["term"]) for part in ("opinion", "aspect"))
                yield detokenize(review["raw_words"].split())[0], words, aspect, each["category"]
    for path in sorted(locate("mabsa").glob(f"mabsa/phone/{'*' if any_language else 'en'}/train.txt")):
        for text, _, labels in (line.partition("####") for line in lines_of(path)):
            yield from ((text, "", *label) for label in re.findall(r"\['([^']*)', '([^']*)', '\w+'\]", labels))
    for path in sorted(locate("semeval16").glob("semeval16/*_train.xml")) * any_language:
        for sentence in ElementTree.parse(path).iter("sentence"):
            for each in sentence.iter("Opinion"):
                yield sentence.findtext("text", ""), "", each.get("target", ""), each.get("category", "")


def categorised(any_language: bool) -> Iterator[Example]:
    """Opinions whose category, which people gave, stands for one kind or for a few."""
    kinds_of = dict(pd.read_csv(DATA / "categories.csv").itertuples(index=False))
    found: dict[str, list[Example]] = {}
    for text, words, aspect, category in _categories(any_language):
        if label := kinds_of.get(category.lower()):
            spans = [next(iter(mentions(text, part)), None) for part in (words, aspect)]
            if spans[0] or (spans[1] and not words):
                found.setdefault(category, []).append((next(passages_of(text, [(spans[0], spans[1])])), label, np.nan))
    for examples in found.values():
        yield from Random(0).sample(examples, min(len(examples), PER_CATEGORY))


class Learner(ThemeNetwork):
    """The loop's own loss takes the rows that have one kind. The further one takes the others, and the second head."""

    def batch(self, rows: pd.DataFrame) -> Batch:
        further = {name: torch.tensor(np.stack(rows[name])) for name in ("allowed", "bare", "anchor") if name in rows}
        return super().batch(rows) | further

    def forward(self, batch: Batch) -> Output:
        vectors, logits, bare = (each.float() for each in self.read(batch))
        any_allowed = logits.log_softmax(1).masked_fill(~batch["allowed"], -torch.inf).logsumexp(1)
        is_bare = nn.functional.binary_cross_entropy_with_logits(bare, batch["bare"].nan_to_num(), reduction="none")
        drift = 1 - (vectors[:, WORDS] * batch["anchor"]).sum(1)
        loss = -any_allowed * (batch["allowed"].sum(1) > 1) + is_bare * ~batch["bare"].isnan() + ANCHOR * drift
        return Output(logits, loss.mean())


def train(examples: list[Example], encoder: str, epochs: int) -> None:
    torch.manual_seed(1)
    network = Learner(encoder, list(KINDS["kind"]))
    rows = pd.DataFrame(examples, columns=["passage", "kinds", "bare"]).astype({"bare": np.float32})
    rows["text"] = rows["sentence_id"] = [passage.text for passage in rows["passage"]]
    rows["label"] = rows["kinds"].where(~rows["kinds"].str.contains("+", regex=False))
    rows["allowed"] = list(
        rows["kinds"].str.get_dummies("+").reindex(columns=KINDS["kind"], fill_value=0).to_numpy(bool)
    )
    rows["anchor"] = list(read_passages(rows["passage"], network)[0][:, WORDS])
    is_dev = rows["text"].factorize()[0] % 50 == 0
    history = fit(network, rows[~is_dev], rows[is_dev].dropna(subset="label"), Recipe(epochs, 3e-3, select="last"))
    print(pd.DataFrame(history.curve)[["epoch", "dev_accuracy"]])
    themes = json.dumps(dict(KINDS[["kind", "theme"]].to_numpy()))
    save_file(as_stored(network), weights_file(encoder), {"themes": themes})


if __name__ == "__main__":
    english = [*written("examples.txt"), *written("reviews.txt"), *model_labelled()]
    train([*english, *categorised(any_language=False)], FOR_ENGLISH, epochs=3)
    foreign = [*written("examples_in_other_languages.txt"), *written("reviews_in_other_languages.txt")]
    train([*english, *foreign, *categorised(any_language=True)], FOR_ANY_LANGUAGE, epochs=3)
