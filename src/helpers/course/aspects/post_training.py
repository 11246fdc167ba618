"""The "DK" of BERT-DK: one pass of BERT's masked-word and next-sentence tasks over a domain's reviews."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from helpers.course.aspects.bert_dk import PostTrainer
from helpers.course.leakage import beyond_a_phrase, quotes_any
from helpers.course.runs.lab import Lab
from helpers.course.runs.profiles import load_profile
from helpers.course.runs.records import Run
from helpers.course.runs.training import encoder_named, train
from helpers.encoders.lora import with_adapters
from helpers.encoders.pretrained import Pretrained, pretrained
from helpers.errors import LabError
from helpers.paths import RESULTS
from helpers.reviews.text import sentences
from helpers.training.recipe import Recipe

# In characters, because one "word" of exclamation marks can be hundreds of tokens. Two segments always fit in 512.
ENOUGH, LONGEST = 120, 250
ADAPTER_RATE = 6e-4  # as for the one-pass model's adapters on an encoder of this size


def _segments(review: str) -> list[str]:
    """Runs of whole sentences. A sentence that is too long for one segment is continued in the next."""
    segments: list[str] = []
    for piece in (piece for sentence in sentences(review) for piece in textwrap.wrap(sentence, LONGEST)):
        if segments and len(segments[-1]) < min(ENOUGH, LONGEST - len(piece)):
            segments[-1] += f" {piece}"
        else:
            segments.append(piece)
    return segments or [""]


def segment_pairs(reviews: Sequence[str], tokens: int, seed: int = 1) -> pd.DataFrame:
    """Pairs with at least `tokens` words in all, or as many as the reviews give.

    Half the time `second` follows `text` in its review (`next`); otherwise it is from another review (`random`).
    """
    random = np.random.default_rng(seed)
    rows, total = [], 0
    for review in random.permutation(len(reviews)):
        segments = _segments(reviews[review])
        for text, second in zip(segments[::2], segments[1::2], strict=False):
            label = "next"
            if len(reviews) > 1 and random.random() < 0.5:
                others = _segments(reviews[(review + random.integers(1, len(reviews))) % len(reviews)])
                second, label = others[random.integers(len(others))], "random"
            rows.append((text, second, label, str(review), int(random.integers(2**32))))
            total += len(text.split()) + len(second.split())
        if total >= tokens:
            break
    if len({row[3] for row in rows}) < 10:
        raise LabError("Post-training needs at least ten reviews of several sentences. Give it more text.")
    return pd.DataFrame(rows, columns=["text", "second", "label", "sentence_id", "mask_seed"])


def post_train(lab: Lab, domain: str) -> tuple[Pretrained, list[Run]]:
    """The "DK" of BERT-DK: the encoder after one pass over the domain's reviews, and the run that made it.

    A profile that redraws `post_training` takes the project's own encoder, if there is one with the same settings.
    A dataset with no unlabelled reviews gets the encoder as it is.
    """
    profile, recorded = lab.profile, load_profile("full")
    if profile.domain_encoder:
        return encoder_named(lab, profile.domain_encoder.replace("{domain}", domain)), []
    if not lab.data.has_reviews(domain):
        return encoder_named(lab, profile.encoder), []
    same_text = all(getattr(profile, s) == getattr(recorded, s) for s in ("dataset", "reviews", "post_training_words"))
    make = partial(_post_training_run, domain=domain)
    run = lab.experiment("post_training", make) if same_text else make(lab)
    base = encoder_named(lab, profile.encoder)
    folder = (RESULTS if run.origin == "project record" else lab.out) / "models" / run.record["key"]
    start = with_adapters(base, folder) if profile.post_training_rank else pretrained(str(folder))
    return replace(start, name=f"{base.name} DK"), [run]


def _post_training_run(lab: Lab, domain: str) -> Run:
    profile, base, splits, notes = lab.profile, encoder_named(lab, lab.profile.encoder), {}, {}
    if not lab.redraws:
        reviews = lab.data.reviews(domain)
        pairs = segment_pairs(reviews.texts, profile.post_training_words)
        for arts in lab.data.arts(domain).values():
            rewrites = beyond_a_phrase(arts["text"])
            pairs = pairs[~np.array(quotes_any(pairs["text"] + " " + pairs["second"], rewrites))]
        held_out = pairs["sentence_id"].isin(pairs["sentence_id"].unique()[:100:10])  # up to ten whole reviews
        splits = {"train": pairs[~held_out], "dev": pairs[held_out]}
        notes = {"reviews": {"origin": reviews.origin, "kept": len(reviews.texts), "removed": reviews.removed}}
    build = partial(PostTrainer, base, train_embeddings=profile.train_embeddings, rank=profile.post_training_rank)
    rate = ADAPTER_RATE if profile.post_training_rank else profile.learning_rate
    recipe = Recipe(1, rate, batch_size=16, select="last", checks_per_epoch=5)
    name: dict[str, Any] = {"domain": domain, "model": base.name, "method": "post-training"}
    return train(lab, build, splits, recipe, save_weights=True, notes=notes, **name)
