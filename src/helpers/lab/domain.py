"""What notebooks 02 and 03 learn from a domain's unlabelled reviews: word vectors, and a post-trained encoder."""

from dataclasses import replace
from functools import partial

import numpy as np

from helpers.data.text import words
from helpers.files import atomic
from helpers.lab.fingerprint import digest, fingerprint
from helpers.lab.notebook import Lab, Splits
from helpers.lab.records import Name, Run
from helpers.lab.training import encoder_named, train
from helpers.models.adapters import with_adapters
from helpers.models.bert import PostTrainer
from helpers.models.pretrained import Pretrained, pretrained
from helpers.models.vectors import WordVectors, load_vectors, train_word2vec
from helpers.progress import tell
from helpers.training.post_training import segment_pairs
from helpers.training.recipe import Recipe

ADAPTER_RATE = 6e-4  # as for the one-pass model's adapters on an encoder of this size
_DECIDE_THE_ENCODER = ("encoder", "reviews", "post_training_words", "post_training_rank")


def word_vectors_for(lab: Lab, domain: str) -> WordVectors:
    """The profile's vectors, or else word2vec trained once on the domain's reviews; cut to the words in use."""
    if lab.redraws:
        return WordVectors.of("recorded", [], np.empty((0, 0)))
    vocabulary = {word for table in lab.data.splits(domain).values() for text in table["text"] for word in words(text)}
    if lab.profile.word_vectors:
        return load_vectors(lab.profile.word_vectors).only(vocabulary)
    reviews = lab.data.reviews(domain)
    learn = partial(train_word2vec, size=lab.profile.recurrent_size, epochs=10, min_count=2)
    path = lab.out / "models" / f"word2vec-{fingerprint(learn, words, digest(reviews.texts))[:16]}.safetensors"
    if not path.exists():
        tell(f"{domain}: training word2vec on {len(reviews.texts):,} reviews.")
        with atomic(path) as draft:
            learn([words(text) for text in reviews.texts]).save(draft)
    return replace(WordVectors.load(path).only(vocabulary), name=f"word2vec on {reviews.origin}")


def post_train(lab: Lab, domain: str) -> tuple[Pretrained, list[Run]]:
    """The "DK" of BERT-DK: the encoder after one pass over the domain's reviews, and the run that made it.

    A profile that redraws `post_training` takes the project's own encoder, if there is one with the same settings.
    """
    profile = lab.profile
    if profile.domain_encoder:
        return encoder_named(lab, profile.domain_encoder.replace("{domain}", domain)), []
    base = encoder_named(lab, profile.encoder)
    name, project = Name(domain, base.name, "post-training", 1), lab.for_experiment("post_training")
    same = all(getattr(project.profile, setting) == getattr(profile, setting) for setting in _DECIDE_THE_ENCODER)
    maker = project if same and project.project_files(name) else lab
    run = maker.project_record(name) if maker.redraws else _post_training_run(maker, base, name)
    start, folder = base, maker.weights_folder(run.record["key"])
    if not lab.redraws:
        start = with_adapters(base, folder) if profile.post_training_rank else pretrained(str(folder))
    return replace(start, name=f"{base.name} DK"), [run]


def _post_training_run(lab: Lab, base: Pretrained, name: Name) -> Run:
    profile, reviews = lab.profile, lab.data.reviews(name.domain)
    pairs = segment_pairs(reviews.texts, profile.post_training_words)
    held_out = pairs["sentence_id"].isin(pairs["sentence_id"].unique()[:100:10])  # up to ten whole reviews
    rate = ADAPTER_RATE if profile.post_training_rank else profile.learning_rate
    return train(
        lab,
        partial(PostTrainer, base, train_embeddings=profile.train_embeddings, rank=profile.post_training_rank),
        {"train": pairs[~held_out], "dev": pairs[held_out]},
        Recipe(1, rate, batch_size=16, select="last", checks_per_epoch=5),
        domain=name.domain,
        model=name.model,
        method=name.method,
        save_weights=True,
        notes={"reviews": {"origin": reviews.origin, "kept": len(reviews.texts), "removed": reviews.removed}},
    )


def with_probes(splits: Splits) -> Splits:
    """Add two sets to judge: the full test set with the aspect left out, and the contrastive training examples."""
    contrastive = splits["train"][splits["train"]["contrastive"]]
    return splits | {"no aspect": splits["full"].assign(aspect=""), "contrastive train": contrastive}
