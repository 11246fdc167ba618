"""A trained model, ready to use."""

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import pandas as pd
import torch

from helpers.encoders.hardware import prepare_for_inference
from helpers.errors import LabError
from helpers.paths import SHIPPED
from helpers.process import best_device
from helpers.progress import progress_bar
from helpers.reviews.files.table import whole_frame
from helpers.reviews.journal import in_chunks
from helpers.reviews.model import queries
from helpers.reviews.model.inference import TokenScores, classify_aspects, find_aspects, score_tokens
from helpers.reviews.model.queries import Opinion, Request, aspect_query, limit_mentions
from helpers.reviews.model.storage import DEFAULT, SavedModel, check_precision, find_model, load_network
from helpers.reviews.text import choose_mentions, mentions, plurals

_FIRST_PROCESS = os.getpid()
_TYPES = {"aspect": "str", "start": "Int64", "end": "Int64", "prediction": "str", "confidence": float, "note": "str"}


class Model:
    """Finds the aspects of a review, and judges each. Get one from `load_model` or `train_model`."""

    def __init__(self, saved: SavedModel, precision: str | None = None) -> None:
        check_precision(precision)
        _survive_fork()
        with torch.random.fork_rng(devices=[]):  # new layers draw their first weights from the host's generator
            self._network = load_network(saved)
        self._saved, self._asked_precision = saved, precision
        self._network.finish()
        self._precision = prepare_for_inference(self._network.to(best_device()).encoder, precision)

    def __reduce__(self) -> tuple[Any, ...]:
        """A model is pickled as its name or folder, and another process loads it from there."""
        shipped = self._saved.folder.parent == SHIPPED
        return _reload, (
            self._saved.name if shipped else self._saved.folder,
            self._saved.weights,
            self._asked_precision,
        )

    def __repr__(self) -> str:
        return f"Model({self._saved.name}: {', '.join(self.classes)})"

    @property
    def classes(self) -> list[str]:
        return list(self._network.classes)

    def predict(
        self,
        texts: str | Iterable[str] | pd.DataFrame,
        aspects: str | Sequence[str] | None = None,
        *,
        text: str | None = None,
        aspect: str | None = None,
    ) -> pd.DataFrame:
        """A row for each mention of an aspect, in order, and at least one for each text.

        The aspects are found, unless `aspects` lists them for all texts or a DataFrame has a column of them. `text`
        and `aspect` name those columns, where their names do not say so. The input's columns are kept, and `row`
        counts its rows from 1.
        """
        if not isinstance(texts, pd.DataFrame):
            texts = pd.DataFrame({"text": pd.Series([texts] if isinstance(texts, str) else list(texts), dtype=object)})
            text = "text"
        if texts.columns.empty or not texts.columns.is_unique:
            raise LabError("The DataFrame needs a column of texts, and no two columns with one name.")
        table = whole_frame(texts)
        query = aspect_query(table, self._saved.whole_texts, text, aspect, aspects)
        answers = []
        with progress_bar("Reading", table.count, shown=table.count >= 200) as bar:
            for requests in in_chunks(query.request(row) for _, row in table.rows()):
                answers += answer(self, requests)
                bar.update(len(requests))
        rows = [number for number, lines in enumerate(answers) for _ in lines]
        ours = pd.DataFrame([line for lines in answers for line in lines], columns=Opinion._fields)
        ours = ours.astype(_TYPES).where(ours.notna())  # pandas 2 would write None as text
        ours.insert(0, "row", pd.array(rows, dtype="int64") + 1)
        names = query.own_columns(table, list(ours))
        own = texts.set_axis(table.columns, axis=1)[list(names)].rename(columns=names)
        return pd.concat([own.iloc[rows].reset_index(drop=True), ours], axis=1)


@lru_cache(maxsize=2)  # joblib and Dask send the model again with every task
def _reload(name: str | Path, weights: str, precision: str | None) -> Model:
    if (saved := find_model(name)).weights != weights:
        raise LabError(f"The model {name} was replaced after it was pickled. Load it again with load_model.")
    return Model(saved, precision)


def _survive_fork() -> None:
    """A forked child lacks its parent's OpenMP threads, and would wait for them for ever."""
    if os.getpid() != _FIRST_PROCESS:
        torch.set_num_threads(1)


def load_model(name: str | Path = DEFAULT, *, precision: str | None = None) -> Model:
    """`small`, `base`, `large`, or a folder made by `train_model` or `sentiment-lab train`.

    `precision` is `fp32`, `bf16` or `int8`. The default is bf16 on a CPU that has it, and otherwise fp32.
    """
    return Model(find_model(name), precision)


def _given(request: Request, aspect: str) -> list[Opinion]:
    if not aspect.strip():
        return [Opinion(note=queries.NONE_GIVEN)]
    spans = choose_mentions(request.text, aspect, request.span)
    note = queries.MOVED if request.span and spans != [request.span] else ""
    lines = [Opinion(aspect, *span, note=note) for span in spans]
    for plural in plurals(aspect) if request.plurals else ():
        if plural.casefold() not in map(str.casefold, request.aspects or ()):
            lines += [Opinion(plural, *span) for span in mentions(request.text, plural)]
    return lines or [Opinion(aspect, note=queries.NOT_MENTIONED)]


def _unjudged(model: Model, request: Request, tokens: TokenScores) -> list[Opinion]:
    """A line for each mention, and one with a note for each thing that was looked for in vain."""
    if not len(tokens.start):
        return [Opinion(aspect or None, note=queries.EMPTY) for aspect in request.aspects or [""]]
    if model._saved.whole_texts:
        return [Opinion(None, 0, len(request.text))]
    if request.aspects is None:
        spans = find_aspects(request.text, tokens, model._network.threshold)
        return [Opinion(request.text[start:end], start, end) for start, end in spans] or [
            Opinion(note=queries.NONE_FOUND)
        ]
    lines = [line for aspect in request.aspects for line in _given(request, aspect)]
    return sorted(lines, key=lambda line: len(request.text) if line.start is None else line.start)


def answer(model: Model, requests: Sequence[Request]) -> list[list[Opinion]]:
    """The lines for each request. A text is read once, however many requests name it."""
    _survive_fork()
    scanned = score_tokens(model._network, (request.text for request in requests), shown=False)
    answers = [_unjudged(model, request, scanned[request.text]) for request in requests]
    for request, lines in zip(requests, answers, strict=True):
        limit_mentions(len(lines), f"the text that begins {request.text[:40]!r}")
    spans = [
        (request.text, line.start, line.end)
        for request, lines in zip(requests, answers, strict=True)
        for line in lines
        if line.start is not None
    ]
    judged = classify_aspects(model._network, scanned, pd.DataFrame(spans, columns=["text", "start", "end"]))
    verdicts = zip(judged["prediction"].tolist(), judged["confidence"].tolist(), strict=True)

    def with_verdict(line: Opinion) -> Opinion:
        prediction, confidence = next(verdicts)
        return (Opinion() if line.aspect is None else line)._replace(prediction=prediction, confidence=confidence)

    return [[line if line.start is None else with_verdict(line) for line in lines] for lines in answers]
