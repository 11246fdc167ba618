"""The table of labelled examples that every model reads, and SemEval's XML form of it."""

from pathlib import Path
from xml.etree import ElementTree

import pandas as pd

from helpers.errors import LabError

COLUMNS = ["text", "aspect", "start", "end", "label", "sentence_id", "contrastive"]
POLARITIES = ("negative", "neutral", "positive")
ASPECT_SPAN, OPINION_SPAN = ["start", "end"], ["opinion_start", "opinion_end"]


def is_contrastive(table: pd.DataFrame) -> pd.Series:
    """Contra(·): whether a row's sentence holds more than one polarity. `conflict` is not a polarity."""
    polarity = table["label"].where(table["label"].isin(POLARITIES))
    return polarity.groupby(table["sentence_id"]).transform("nunique") > 1


def as_examples(rows: list[tuple]) -> pd.DataFrame:
    """The table for rows of (text, aspect, start, end, label, sentence_id)."""
    table = pd.DataFrame(rows, columns=COLUMNS[:-1]).astype({"start": "Int64", "end": "Int64"})
    return table.assign(contrastive=is_contrastive(table))


def labelled(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["label"].isin(POLARITIES)].reset_index(drop=True)


def read_semeval(path: Path, content: bytes | None = None, unnamed: bool = False) -> pd.DataFrame:
    """A SemEval XML file, whole: `conflict` is kept, and a sentence with no aspect is a row with no label.

    With `unnamed`, an opinion whose target is `NULL` is a row with a label and no aspect.
    """
    rows = []
    try:
        for number, sentence in enumerate(
            ElementTree.fromstring(content or path.read_bytes()).iter("sentence"), start=1
        ):
            terms = [term.attrib for term in sentence.iter("aspectTerm")]
            opinions = [opinion.attrib for opinion in sentence.iter("Opinion")]  # as SemEval-2015 and 2016 have them
            terms += [each | {"term": each["target"]} for each in opinions if each.get("target", "NULL") != "NULL"]
            found: list[tuple] = [
                (term["term"], int(term["from"]), int(term["to"]), term["polarity"]) for term in terms
            ]
            if unnamed:
                found += [(None, None, None, each["polarity"]) for each in opinions if each.get("target") == "NULL"]
            name = sentence.get("id", str(number))  # MAMS has none
            rows += [(sentence.findtext("text", ""), *term, name) for term in found or [(None,) * 4]]
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise LabError(f"{path} is not SemEval XML ({error!r}). Replace it with the original file.") from error
    return as_examples(rows)
