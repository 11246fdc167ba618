"""Training a one-pass model on the user's labels, and saving it."""

import math
import shutil
from copy import deepcopy
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import pandas as pd
import torch

from helpers.encoders.hardware import prepare_for_inference
from helpers.encoders.pretrained import Pretrained
from helpers.errors import LabError
from helpers.hashing import digest, table_hash
from helpers.paths import SHIPPED
from helpers.progress import notify
from helpers.reviews.examples import ASPECT_SPAN
from helpers.reviews.files.table import Reviews
from helpers.reviews.fine_tuning.card import FineTuned, save_with_card, score_sentences
from helpers.reviews.fine_tuning.starting_point import Start, find_start, finds_opinions, knows_labels, starting_network
from helpers.reviews.fine_tuning.training_data import TrainingData, read_training_data
from helpers.reviews.languages import count_languages
from helpers.reviews.model.calibration import calibrate, calibrate_opinions
from helpers.reviews.model.inference import TokenScores, classify_aspects, find_aspects, score_tokens
from helpers.reviews.model.network import Design, OnePass
from helpers.reviews.model.opinion_network import OpinionModel
from helpers.reviews.model.opinions import opinions_in
from helpers.reviews.model.predictor import Model, load_model
from helpers.reviews.model.storage import SavedModel, weights_name
from helpers.reviews.report.output_folder import locked_output
from helpers.training import distributed
from helpers.training.inference import describe_hardware
from helpers.training.loop import fit
from helpers.training.recipe import Recipe

SAVE_EVERY = 15  # seconds; adapters are small
BATCH, LARGEST_BATCH = 16, 64  # texts. Small steps leave the cores half idle, so a large file takes larger ones
ENOUGH_STEPS = 500  # in an epoch, from which the batch grows
BATCH_LETTERS = 12_000  # in a batch of the file's long texts, which bounds the memory


def _with_found(model: OnePass, train: pd.DataFrame) -> pd.DataFrame:
    """People seldom label every aspect. Add the others that the model finds, so that it does not unlearn them."""
    marked = train.dropna(subset="start")
    aspects = find_aspects(score_tokens(model, marked["text"]), model.threshold)
    spans = [(text, text[start:end], start, end) for text, own in aspects.items() for start, end in own]
    found = pd.DataFrame(spans, columns=["text", "aspect", *ASPECT_SPAN], dtype=object)
    pairs = found.reset_index().merge(marked[["text", *ASPECT_SPAN]].astype(object), on="text", suffixes=("", " own"))
    is_marked = (pairs["start own"] < pairs["end"]) & (pairs["end own"] > pairs["start"])
    firsts = train.drop_duplicates("text").drop(columns=["aspect", *ASPECT_SPAN]).astype(object).assign(label=None)
    added = firsts.merge(found.drop(pairs.loc[is_marked, "index"]), on="text")
    return pd.concat([train, added.astype(train.dtypes)], ignore_index=True)


def _recipe(model: OnePass, train: pd.DataFrame, known: bool, fresh: bool, epochs: int | None, seed: int) -> Recipe:
    """Three epochs, or more if that is too few steps for what has to be learnt."""
    lengths = train.drop_duplicates("sentence_id")["text"].str.len()
    wanted = min(LARGEST_BATCH, max(BATCH, len(lengths) // ENOUGH_STEPS))
    long = lengths.mean() + 2 * lengths.std(ddof=0)  # not the longest, which would grow with the file
    batch_size = max(1, min(wanted, int(BATCH_LETTERS / long)))
    least_steps = 300 if fresh else 0 if known else 50
    epochs = epochs or min(50, max(3, math.ceil(least_steps / math.ceil(len(lengths) / batch_size))))
    # Wider encoders and adapters of higher rank need smaller steps, or a long training ends with one label for all.
    rate = (0.2 if known else 0.4) / model.encoder.width * math.sqrt(min(1, Design.rank / model.design.rank))
    return Recipe(epochs, rate, batch_size, select="last", joined=0 if model.design.whole_texts else 0.3, seed=seed)


def _judged(model: OnePass, scanned: TokenScores, asked: pd.DataFrame) -> pd.DataFrame:
    """A row is judged at its aspect, else at its opinion's words, else as a whole text."""
    start = asked["start"].fillna(asked["opinion_start"]).fillna(0)
    end = asked["end"].fillna(asked["opinion_end"]).fillna(asked["text"].str.len())
    return classify_aspects(model, scanned, asked.assign(start=start, end=end))


def _finished(model: OnePass) -> dict[str, torch.Tensor]:
    """Make the model ready for use, as `load_model` does, and return what it has learnt."""
    learnt = model.finish()
    prepare_for_inference(model.encoder, None)
    return learnt


def _before_training(
    model: OnePass, start: Start, data: TrainingData, asked: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame | None]:
    """The training rows, and the held-out ones as a saved model judges them if it knows their labels."""
    if isinstance(start, Pretrained):
        return data.train, None
    tokenizer = model.encoder.tokenizer
    _finished(reader := deepcopy(model, {id(tokenizer): tokenizer}))  # which then reads several times as fast
    is_complete = data.has_opinions or data.whole_texts or start.whole_texts
    train = data.train if is_complete else distributed.broadcast(_with_found(reader, data.train))
    if not knows_labels(start, data):
        return train, None
    return train, _judged(reader, score_tokens(reader, asked["text"], finding=False), asked)


def _fine_tune(start: Start, data: TrainingData, progress: Path, epochs: int | None) -> FineTuned:
    """The last step's model is kept, so the held-out texts choose nothing that could flatter its scores."""
    torch.manual_seed(data.seed)
    model = starting_network(start, data).to(distributed.device())
    held_out, asked = data.held_out, data.held_out.dropna(subset="label")
    train, before = _before_training(model, start, data, asked)
    fresh = isinstance(start, Pretrained) or (data.has_opinions and not start.opinions)
    recipe = _recipe(model, train, knows_labels(start, data) and not fresh, fresh, epochs, data.seed)

    origin = start.weights if isinstance(start, SavedModel) else model.identity
    key = digest([origin, table_hash(train), table_hash(asked), asdict(recipe), data.classes, version("sentiment-lab")])
    checkpoint = progress / f"{key[:16]}.safetensors"
    fit(model, train, asked.head(1), recipe, checkpoint=checkpoint, save_every=SAVE_EVERY)  # no one reads its curve
    hardware, learnt = describe_hardware(model), _finished(model)
    scanned = score_tokens(model, held_out["text"])
    # The user's aspects may be only some of them, which would push the threshold for finding aspects up.
    calibrated = calibrate(model, scanned, held_out.assign(tagged=held_out["tagged"] & isinstance(start, Pretrained)))
    found = None
    if isinstance(model, OpinionModel) and data.has_opinions:
        if not train["tagged"].any():  # the file names no aspects, so none is reported
            model.threshold = 1.0
        calibrated, found = calibrate_opinions(model, scanned, held_out), opinions_in(model, scanned, held_out)
    after = _judged(model, scanned, asked)
    return FineTuned(model, learnt, start, data, recipe, before, after, found, calibrated, hardware)


def _languages(start: Start, data: TrainingData) -> list[str]:
    """A model that reads only some languages also gains each that has a tenth of the file's texts."""
    if isinstance(start, Pretrained) or not start.languages:
        return []
    texts = data.train["text"].unique()
    counts = count_languages(texts, len(texts))
    return sorted({*start.languages, *(language for language in counts if 10 * counts[language] >= counts.total())})


def _check_folder(out: Path) -> None:
    if out.resolve().is_relative_to(SHIPPED.resolve()):
        raise LabError(f"{out} holds a model that ships with the project. Choose another --out.")
    visible = out.is_dir() and any(not path.name.startswith(".") for path in out.iterdir())
    if visible and not any(out.glob(weights_name("?" * 12))):
        raise LabError(f"The folder {out} holds other files, and no model of ours. Choose a new or empty --out.")


def train_and_save(
    data: TrainingData, out: Path, model: str | Path | None, encoder: str | None, epochs: int | None
) -> list[str]:
    """Returns sentences on how good the model is."""
    if epochs is not None and epochs < 1:
        raise LabError("--epochs must be 1 or more.")
    _check_folder(out)
    with locked_output(out) as progress, torch.random.fork_rng(devices=[]):
        start = find_start(data, model, encoder)
        data = data if finds_opinions(start, data) else data.with_named_aspects_only()
        sizes = [part["sentence_id"].nunique() for part in (data.train, data.held_out)]
        for notice in [*data.notices, "Training on {:,} texts, and holding out {:,}.".format(*sizes)]:
            notify(notice)
        tuned = _fine_tune(start, data, progress, epochs)
        if distributed.is_main_process():
            save_with_card(tuned, out, _languages(start, data))
    if distributed.is_main_process():
        shutil.rmtree(progress, ignore_errors=True)
    return distributed.broadcast(score_sentences(tuned))


def train_model(
    data: str | Path | Reviews,
    out: str | Path,
    *,
    model: str | Path | None = None,
    encoder: str | None = None,
    text: str | None = None,
    aspect: str | None = None,
    opinion: str | None = None,
    label: str | None = None,
    epochs: int | None = None,
    seed: int = 1,
    encoding: str | None = None,
    sheet: str | None = None,
    header: str | int | None = None,
) -> Model:
    """Train on a file or DataFrame of labelled texts, save the model in the folder `out`, and return it.

    The options are those of `sentiment-lab train`. It prints the score on held-out texts, which is also in the card.
    """
    folder = Path(out).expanduser()
    names = {"text": text, "aspect": aspect, "opinion": opinion, "label": label}
    examples = read_training_data(data, seed, encoding=encoding, sheet=sheet, header=header, **names)
    notify("\n".join(train_and_save(examples, folder, model, encoder, epochs)))
    return load_model(folder)
