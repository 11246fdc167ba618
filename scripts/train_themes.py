"""Fit the heads that say which kind of problem an opinion is about, one for each sentence encoder.

It takes about three minutes on one core. `data/themes/README.md` describes what they learn from.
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
from safetensors.numpy import save

from helpers.course import Lab
from helpers.course.downloads import locate
from helpers.course.models.corpora import DOMAINS, lines_of
from helpers.course.models.detokenize import detokenize
from helpers.paths import PROJECT
from helpers.reviews.text import mentions
from helpers.reviews.themes.context import WORDS, Passage, alone, passages_of, read_passages
from helpers.reviews.themes.embeddings import FOR_ANY_LANGUAGE, FOR_ENGLISH
from helpers.reviews.themes.kinds import VAGUE, head_file

DATA = PROJECT / "data" / "themes"
KINDS = pd.read_csv(DATA / "kinds.csv")
PER_CATEGORY, DECAY = 60, 1e-5  # examples of each of people's categories, and the penalty on the weights' squares
Example = tuple[Passage, str]  # its label is a kind, or several with bars between them if it may be any of those


def invented(file: str) -> Iterator[Example]:
    for line in lines_of(DATA / file):
        if line.startswith("# "):
            label = line[2:]
        else:
            words = line.index("<<"), line.index(">>") - 2
            yield next(passages_of(re.sub("<<|>>", "", line), [(words, None)])), label


def model_labelled() -> Iterator[Example]:
    """The labels are offsets, into texts that are known by their hash."""
    data = Lab("full", [*DOMAINS, "semeval14", "asc_failure", "arts", "mams"], reads_text=True).data
    pool = [*data.unlabelled("english")["text"], *data.opinion_pool.query("part == 'train'")["text"]]
    texts = {sha256(text.encode()).hexdigest()[:12]: text for text in pool}
    for key, start, end, *words, kind in pd.read_csv(DATA / "labels.csv").itertuples(index=False):
        aspect = None if pd.isna(start) else (int(start), int(end))
        yield next(passages_of(texts[key], [((words[0], words[1]), aspect)])), kind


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
                found.setdefault(category, []).append((next(passages_of(text, [(spans[0], spans[1])])), label))
    for examples in found.values():
        yield from Random(0).sample(examples, min(len(examples), PER_CATEGORY))


def fit(vectors: np.ndarray, allowed: np.ndarray, decay: float = DECAY) -> np.ndarray:
    """Logistic regression that raises the summed probability of each example's `allowed` classes. The bias is last."""
    x, barred = torch.tensor(vectors.reshape(len(vectors), -1)), torch.tensor(~allowed)
    weights = torch.zeros(x.shape[1] + 1, allowed.shape[1], requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=120, history_size=10, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        scores = (x @ weights[:-1] + weights[-1]).log_softmax(1).masked_fill(barred, -torch.inf)
        (value := decay * weights[:-1].square().sum() - scores.logsumexp(1).mean()).backward()
        return value

    optimizer.step(loss)
    return weights.detach().numpy()


def train(examples: list[Example], encoder: str) -> None:
    passages, labels = zip(*examples, strict=True)
    vectors = read_passages(passages, encoder)
    kinds = fit(vectors, np.array([KINDS["kind"].isin(label.split(" | ")) for label in labels]))
    # Words give no reason if, read alone, they are of no kind. The second head learns to see that in their context.
    words = read_passages((alone(each.text[slice(*each.words)]) for each in passages), encoder)
    chances = torch.tensor(words.reshape(len(words), -1) @ kinds[:-1] + kinds[-1]).softmax(1).numpy()
    is_bare = chances[:, KINDS["kind"].isin(VAGUE)].sum(1) > 0.5
    bare = fit(vectors[:, WORDS], np.column_stack([~is_bare, is_bare]))
    heads = {"kinds": kinds.astype(np.float16), "bare": bare.astype(np.float16)}
    themes = json.dumps(dict(zip(KINDS["kind"], KINDS["theme"], strict=True)))
    head_file(encoder).write_bytes(save(heads, {"themes": themes}))


if __name__ == "__main__":
    english = [*invented("examples.txt"), *model_labelled()]
    train([*english, *categorised(any_language=False)], FOR_ENGLISH)
    # There are few examples in other languages, so each counts twice.
    foreign = [*invented("examples_in_other_languages.txt")] * 2
    train([*english, *foreign, *categorised(any_language=True)], FOR_ANY_LANGUAGE)
