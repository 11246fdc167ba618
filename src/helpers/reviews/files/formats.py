"""Choosing a file's format, and the formats that need no search for a header."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.examples import COLUMNS, read_semeval
from helpers.reviews.files import source
from helpers.reviews.files.column_names import ROLES, TEXT_NAMES, plain
from helpers.reviews.files.delimited import find_separator, read_delimited
from helpers.reviews.files.header import Hints
from helpers.reviews.files.sheets import read_workbook
from helpers.reviews.files.source import Row, Source, cell_text, distinct_names, lines_of, read_whole

TARGET = "$T$"
_OTHER_PROGRAMS = (".xlsb", ".numbers", ".doc", ".docx", ".rtf", ".odt", ".pdf", ".zip")


def _filled_lines(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    return ((number, line.rstrip("\r\n")) for number, line in enumerate(lines_of(path, encoding), 1) if line.strip())


def _record(value: Any, prefix: str = "") -> dict[str, str]:
    """A nested object stays one cell, unless it holds the text: then its fields are columns, as `review.text`."""
    cells: dict[str, str] = {}
    value = {f"column_{at}": item for at, item in enumerate(value, 1)} if isinstance(value, list) else value
    for name, item in ({"text": value} if isinstance(value, str | None) else value).items():
        opened = isinstance(item, dict) and TEXT_NAMES & set(map(plain, item))
        cells |= _record(item, f"{prefix}{name}.") if opened else {cell_text(prefix + name): cell_text(item)}
    return cells


def _records(document: Any, file: str) -> list[Any]:
    """From a list of records, an object that wraps one such list, or a layout of pandas' `to_json`."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    if {"columns", "data"} <= document.keys() and all(isinstance(row, list) for row in document["data"]):
        heads = [name["name"] if isinstance(name, dict) else str(name) for name in document["columns"]]
        return [dict(zip(heads, row, strict=True)) for row in document["data"]]
    names = TEXT_NAMES - ROLES["text"][-1]  # a `message` is more often the server's
    values, texts = list(document.values()), [item for name, item in document.items() if plain(name) in names]
    lists = [value for value in values if isinstance(value, list) and value and isinstance(value[0], dict)]
    if any(isinstance(text, str) for text in texts) and not any(TEXT_NAMES & set(map(plain, v[0])) for v in lists):
        return [document]
    if len(lists) > 1:
        raise LabError(f"{file} holds several lists of objects. Save the list of reviews as a file of its own.")
    if not lists and all(isinstance(value, list) for value in values):
        return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
    if lists := lists or [text for text in texts if isinstance(text, list)]:
        return lists[0]
    inner = [value for value in values if isinstance(value, dict)]
    wrappers = [value for value in inner if any(isinstance(item, list) for item in value.values())]
    if len(wrappers) == 1 and not texts:
        return _records(wrappers[0], file)
    if inner == values and not all(map(str.isdigit, document)) and not TEXT_NAMES & set(map(plain, values[0])):
        return [{name: column.get(key) for name, column in document.items()} for key in values[0]]
    return values if inner == values else [document]


def _read_json(path: Path, encoding: str, start: str) -> Source:
    """JSON Lines, which is streamed, or one document."""
    first, _, rest = start.partition("\n")
    by_line = bool(rest) and first.strip().endswith(("}", '"')) and not first.startswith("[")
    try:
        whole = [] if by_line else _records(json.loads(read_whole(path).decode(encoding).lstrip("\ufeff")), path.name)
    except (AttributeError, TypeError, RecursionError) as error:
        raise LabError(f'{path.name} is not a table. Save it as JSON like [{{"text": "..."}}, ...].') from error
    unit = "line" if by_line else "record"

    def rows() -> Iterator[Row]:
        for number, value in _filled_lines(path, encoding) if by_line else enumerate(whole, start=1):
            try:
                yield number, _record(json.loads(value) if by_line else value)
            except (ValueError, AttributeError, RecursionError) as error:
                place = f"{unit.title()} {number} of {path.name}"
                raise LabError(f'{place} is not like {{"text": "..."}}. Mend it.') from error

    return Source(rows, unit=unit)


def _target_rows(path: Path, encoding: str) -> Iterator[Row]:
    """ABSA-PyTorch's and PyABSA's three lines: the sentence with `$T$` for the aspect, the aspect, and the label."""
    lines = _filled_lines(path, encoding)
    for number, sentence in lines:
        (_, aspect), (label_line, label) = next(lines, (0, "")), next(lines, (0, ""))
        if TARGET not in sentence or not label or TARGET in aspect + label:
            raise LabError(
                f"Line {number} of {path.name} should begin three lines: a sentence with $T$, its aspect, a label."
            )
        aspect, label, start = aspect.strip(), label.strip(), sentence.index(TARGET)
        row = {"text": sentence.replace(TARGET, aspect), "aspect": aspect, "label": label}
        yield label_line, row | {"start": str(start), "end": str(start + len(aspect))}


def read_frame(frame: pd.DataFrame) -> Source:
    names = [name or f"column_{index}" for index, name in enumerate(distinct_names(list(map(str, frame))), start=1)]
    values = frame.astype(object).where(frame.notna(), None)

    def rows() -> Iterator[Row]:
        for number, cells in enumerate(values.itertuples(index=False), start=1):
            yield number, dict(zip(names, map(cell_text, cells), strict=True))

    return Source(rows, names, unit="row")


def _read_xml(path: Path) -> Source:
    table = read_semeval(path, read_whole(path), unnamed=True)[["sentence_id", *COLUMNS[:5]]]
    conflict = table["label"] == "conflict"
    notices = [f"{conflict.sum():,} aspects marked `conflict` count as unlabelled."] * bool(conflict.any())
    return replace(read_frame(table.assign(label=table["label"].mask(conflict))), notices=notices, unit="example")


def _parquet_rows(path: Path) -> Iterator[Row]:
    import pyarrow.parquet

    def values(column: Any) -> list[Any]:
        try:
            return column.to_pylist()
        except (OverflowError, ValueError):  # Python has no date past the year 9999
            return column.cast("string").to_pylist()

    with pyarrow.parquet.ParquetFile(path, buffer_size=2**20) as file:
        batches = (zip(*map(values, batch.columns), strict=True) for batch in file.iter_batches(1024))
        names = file.schema_arrow.names
        for number, cells in enumerate(chain.from_iterable(batches), start=1):
            yield number, _record(dict(zip(names, cells, strict=True)))


def read_file(path: Path, hints: Hints, encoding: str | None, sheet: str | None) -> Source:
    kind = source.kind_of(path)
    if kind in _OTHER_PROGRAMS:
        raise LabError(f"Cannot read a {kind} file. Save {path.name} as .csv or .xlsx.")
    if kind in (".xlsx", ".xlsm", ".xls", ".ods"):
        return read_workbook(path, hints, sheet)
    if kind in (".parquet", ".pq"):
        return Source(partial(_parquet_rows, path), unit="row")
    if kind == ".xml":
        return _read_xml(path)
    table = _read_text(path, hints, found := encoding or source.encoding_of(path))
    if not encoding and not found.lower().startswith("utf"):
        table.notices.append(f"{path.name} was read as {found}. If its letters look wrong, {source.ENCODING_CURE}.")
    return table


def _read_text(path: Path, hints: Hints, encoding: str) -> Source:
    with source.open_file(path, "rt", encoding=encoding) as file:
        start, kind = file.read(source.MAX_LINE).lstrip("\ufeff").strip(), source.kind_of(path)
    if kind in (".jsonl", ".ndjson", ".json") or source.NESTED.match(start):
        return _read_json(path, encoding, start)
    if kind in (".html", ".htm") or start[:20].lower().startswith(("<!doctype", "<html", "<?xml", "<table")):
        raise LabError(f"{path.name} holds HTML or XML markup. Open it in a spreadsheet, and save it as .csv or .xlsx.")
    if kind in (".csv", ".tsv", ".tab") or hints.header:
        return read_delimited(path, encoding, hints)
    if TARGET in start.partition("\n")[0]:
        return Source(partial(_target_rows, path, encoding))
    # Spreadsheets save tables as .txt too, but there a table needs more proof.
    separator, sample = find_separator(path, encoding, hints)
    if separator == "\t" or any(hints.names_text(cells) for _, cells in sample[: 4 if separator else 1]):
        return read_delimited(path, encoding, hints)
    return Source(lambda: ((number, {"text": line}) for number, line in _filled_lines(path, encoding)))
