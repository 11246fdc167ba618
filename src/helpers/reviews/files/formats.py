"""The formats that need no search for a header."""

import json
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from helpers.errors import LabError
from helpers.reviews.examples import read_semeval
from helpers.reviews.files.grid import Row, column_names
from helpers.reviews.files.source import MAX_WHOLE, Source, lines_of
from helpers.reviews.files.workbook import cell_text

TARGET = "$T$"


def filled_lines(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    lines = enumerate(lines_of(path, encoding), start=1)
    return ((number, line.rstrip("\r\n")) for number, line in lines if line.strip())


def read_plain(path: Path, encoding: str) -> Source:
    return Source(lambda: ((number, {"text": line}) for number, line in filled_lines(path, encoding)))


def read_json_lines(path: Path, encoding: str) -> Source:
    def rows() -> Iterator[Row]:
        for number, line in filled_lines(path, encoding):
            try:
                record = json.loads(line)
                record = {"text": record} if isinstance(record, str) else dict(record.items())
            except (ValueError, AttributeError, RecursionError) as error:
                fault = "begins a JSON array" if line.lstrip().startswith("[") else "is not a JSON object"
                cure = 'Save the file as JSON Lines, with one {"text": "..."} on each line.'
                raise LabError(f"Line {number} of {path.name} {fault}. {cure}") from error
            yield number, {name: cell_text(value) for name, value in record.items()}

    return Source(rows)


def read_targets(path: Path, encoding: str) -> Source:
    """ABSA-PyTorch's and PyABSA's three lines: the sentence with `$T$` for the aspect, the aspect, and the label."""

    def rows() -> Iterator[Row]:
        lines = filled_lines(path, encoding)
        for number, sentence in lines:
            (_, aspect), (label_line, label) = next(lines, (0, "")), next(lines, (0, ""))
            if TARGET not in sentence or not label or TARGET in aspect + label:
                raise LabError(
                    f"Line {number} of {path.name} should begin three lines: a sentence with $T$, its aspect, a label."
                )
            aspect, label, start = aspect.strip(), label.strip(), sentence.index(TARGET)
            yield (
                label_line,
                {"text": sentence.replace(TARGET, aspect), "aspect": aspect, "label": label}
                | {"start": str(start), "end": str(start + len(aspect))},
            )

    return Source(rows)


def read_frame(frame: pd.DataFrame) -> Source:
    names = [name or f"column_{index}" for index, name in enumerate(column_names(list(map(str, frame))), start=1)]
    values = frame.astype(object).where(frame.notna(), None)

    def rows() -> Iterator[Row]:
        for number, cells in enumerate(values.itertuples(index=False), start=1):
            yield number, dict(zip(names, map(cell_text, cells), strict=True))

    return Source(rows, names, unit="row")


def read_xml(path: Path) -> Source:
    if path.stat().st_size > MAX_WHOLE:
        raise LabError(f"{path.name} is over the limit of {MAX_WHOLE // 10**6} MB. Use a part of it.")
    table = read_semeval(path)[["sentence_id", "text", "aspect", "start", "end", "label"]]
    conflict = table["label"] == "conflict"
    source = read_frame(table.assign(label=table["label"].mask(conflict)))
    notices = [f"{conflict.sum():,} aspects marked `conflict` count as unlabelled."] * bool(conflict.any())
    return Source(source.rows, source.columns, notices, unit="example")


def read_parquet(path: Path) -> Source:
    import pyarrow.parquet

    def rows() -> Iterator[Row]:
        with pyarrow.parquet.ParquetFile(path, buffer_size=2**20) as file:
            records = (record for batch in file.iter_batches(1024) for record in batch.to_pylist())
            for number, record in enumerate(records, start=1):
                yield number, {name: cell_text(value) for name, value in record.items()}

    return Source(rows, unit="row")
