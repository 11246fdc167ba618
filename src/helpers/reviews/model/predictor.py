"""A trained model, ready to use."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import pandas as pd
import torch

from helpers.encoders.hardware import prepare_for_inference, survive_fork
from helpers.errors import LabError
from helpers.paths import SHIPPED
from helpers.process import best_device
from helpers.progress import notify, progress_bar
from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN
from helpers.reviews.files.table import Reviews, Table, as_frame, open_table, whole_frame
from helpers.reviews.languages import language_of, usual_language
from helpers.reviews.model import queries
from helpers.reviews.model.answers import answer_with, unanswered
from helpers.reviews.model.journal import in_chunks
from helpers.reviews.model.network import OnePass
from helpers.reviews.model.queries import AspectQuery, Line, Request, aspect_query
from helpers.reviews.model.storage import SavedModel, check_precision, find_models, load_network, model_for

_TYPES: dict[str, Any] = dict.fromkeys(Line._fields, "str") | {"confidence": float}
_TYPES |= dict.fromkeys(ASPECT_SPAN + OPINION_SPAN, "Int64")


def ready_network(saved: SavedModel, precision: str | None) -> OnePass:
    survive_fork()
    with torch.random.fork_rng(devices=[]):  # new layers draw their first weights from the host's generator
        network = load_network(saved)
    network.finish()
    prepare_for_inference(network.to(best_device()).encoder, precision)
    return network


class Model:
    """Finds the opinions in a review, or judges given aspects. Get one from `load_model` or `train_model`."""

    def __init__(self, saved: Sequence[SavedModel], precision: str | None = None) -> None:
        """Of several models, each is loaded only once a text needs it."""
        check_precision(precision)
        self._saved, self._precision = saved, precision
        self._networks = {saved[0].name: ready_network(saved[0], precision)} if len(saved) == 1 else {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A model is pickled as its name or folder, and another process loads it from there."""
        first, *others = self._saved
        name = None if others else first.name if first.folder.parent == SHIPPED else first.folder
        return _reload, (name, tuple(saved.weights for saved in self._saved), self._precision)

    def __repr__(self) -> str:
        return f"Model({' and '.join(saved.name for saved in self._saved)}: {', '.join(self.classes)})"

    @property
    def classes(self) -> list[str]:
        return list(self._saved[0].classes)

    def _network(self, saved: SavedModel) -> OnePass:
        if saved.name not in self._networks:
            self._networks[saved.name] = ready_network(saved, self._precision)
        return self._networks[saved.name]

    def predict(
        self,
        texts: Reviews | Path,
        aspects: str | Sequence[str] | None = None,
        *,
        text: str | None = None,
        aspect: str | None = None,
    ) -> pd.DataFrame:
        """A row for each opinion, or for each mention of a given aspect, in order, and at least one for each text.

        The aspects are found, unless `aspects` lists them for all texts or a DataFrame has a column of them. `text`
        and `aspect` name those columns, where their names do not say so. The input's columns are kept, and `row`
        counts its rows from 1. A string is always a text, so give a file as a `Path`.
        """
        if isinstance(texts, Path):
            file = open_table(texts, [text, aspect])
            for notice in file.source.notices:
                notify(notice)
            texts = [row for _, row in file.rows()]
        table = whole_frame(frame := as_frame(texts))
        query = aspect_query(table, self._saved[0].whole_texts, text, aspect, aspects)
        answers = list(answer_table(self, table, query))
        rows = [number for number, lines in enumerate(answers) for _ in lines]
        ours = pd.DataFrame([line for lines in answers for line in lines], columns=Line._fields)
        ours = ours.astype(_TYPES).where(ours.notna())  # pandas 2 would write None as text
        ours = ours.drop(columns=["column", "request"])  # which only an analysis fills
        ours.insert(0, "row", pd.array(rows, dtype="int64") + 1)
        names = query.own_columns(table, list(ours))
        own = frame.set_axis(table.columns, axis=1)[list(names)].rename(columns=names)
        return pd.concat([own.iloc[rows].reset_index(drop=True), ours], axis=1)


@lru_cache(maxsize=2)  # joblib and Dask send the model again with every task
def _reload(name: str | Path | None, weights: tuple[str, ...], precision: str | None) -> Model:
    saved = find_models(name)
    if tuple(each.weights for each in saved) != weights:
        raise LabError(
            f"The model {name or saved[0].name} was replaced after it was pickled. Load it again with load_model."
        )
    return Model(saved, precision)


def load_model(name: str | Path | None = None, *, precision: str | None = None) -> Model:
    """`small`, `base`, `large`, `multilingual`, or a folder made by `train_model` or `sentiment-lab train`.

    With no name, English goes to `base` and other languages to `multilingual`. `precision` is `fp32`, `bf16` or `int8`.
    The default is bf16 on a CPU or GPU that has it, and otherwise fp32.
    """
    return Model(find_models(name), precision)


def answer_table(model: Model, table: Table, query: AspectQuery) -> Iterator[list[Line]]:
    usual = usual_language((query.request(row).text for _, row in table.rows()), table.count)
    with progress_bar("Reading", table.count, shown=table.count >= 200) as bar:
        for requests in in_chunks(query.request(row) for _, row in table.rows()):
            yield from answer(model, usual, requests)
            bar.update(len(requests))


def answer(model: Model, usual: str, requests: Sequence[Request]) -> list[list[Line]]:
    """The lines for each request, from the model that reads its language. `usual` is the language of the whole file."""
    survive_fork()
    languages = {text: language_of(text, usual) for text in {request.text for request in requests} if text.strip()}
    readers = {text: model_for(language, model._saved) for text, language in languages.items()}
    answers = [
        unanswered(each, queries.OTHER_LANGUAGE if each.text in languages else queries.EMPTY) for each in requests
    ]
    for saved in model._saved:
        if own := [number for number, request in enumerate(requests) if readers.get(request.text) is saved]:
            network = model._network(saved if requests[own[0]].aspects is None else saved.for_given_aspects)
            for number, lines in zip(own, answer_with(network, [requests[n] for n in own]), strict=True):
                answers[number] = lines
    return [
        [line._replace(language=languages.get(request.text)) for line in lines]
        for request, lines in zip(requests, answers, strict=True)
    ]
