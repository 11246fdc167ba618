"""The corpora of opinions, parsed into one table: a row for each opinion, and one for a text that has none.

Beside the usual columns it has `opinion_start` and `opinion_end`. The aspect or the opinion's words may be missing.
"""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import pandas as pd

from helpers.course.models.detokenize import detokenize
from helpers.errors import LabError
from helpers.reviews.examples import OPINION_SPAN, POLARITIES, as_examples, read_semeval
from helpers.reviews.text import inside_word

Span = tuple[int, int] | None
Labelled = tuple[str, list[tuple[Span, Span, str]]]  # a text, and the (aspect, opinion, polarity) of each opinion

DOMAINS = {
    "dmaste": ("electronics", "fashion", "beauty", "home", "book", "grocery"),
    "oats": ("hotels", "coursera"),
    "memd": ("Clothing", "Laptop", "Restaurant"),
    "aste": ("14lap", "14res"),
    "semeval16": ("es", "fr"),
}
UNSEEN = ("book", "grocery")  # these have no training set
_POLARITIES = {"NEG": "negative", "NEU": "neutral", "POS": "positive"}
_MABSA_LABEL = re.compile(r"""\[['"](.*?)['"], ?'[^']*', ?'(\w+)'\]""")  # not Python: an apostrophe is not escaped


def _whole_words(text: str, start: int, end: int) -> Span:
    """A span that begins at the "n't" of "didn't" takes in the rest of that word."""
    while inside_word(text, start):
        start -= 1
    while inside_word(text, end):
        end += 1
    return start, end


def _from_words(words: Sequence[str], opinions: list[tuple[Sequence[int], Sequence[int], str]]) -> Labelled:
    """Each span is given by its first and last word, or by −1 if it is not named."""
    text, spans = detokenize(words)

    def span(places: Sequence[int]) -> Span:
        return None if places[0] < 0 else _whole_words(text, spans[places[0]][0], spans[places[-1]][1])

    return text, [(span(aspect), span(opinion), _POLARITIES[label]) for aspect, opinion, label in opinions]


def lines_of(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


def _read_triplets(path: Path) -> Iterator[Labelled]:
    for line in lines_of(path):
        words, triplets = line.split("####")[:2]
        yield _from_words(words.split(), ast.literal_eval(triplets))


def _read_memd(path: Path) -> Iterator[Labelled]:
    for example in json.loads(path.read_bytes()):
        opinions: list = [
            (*((each[part]["from"], each[part]["to"] - 1) for part in ("aspect", "opinion")), each["sentiment"])
            for each in example["quadruples"]
        ]
        yield _from_words(example["raw_words"].split(), opinions)


def _places(text: str, phrase: str) -> list[Span]:
    """Where a phrase stands, however it is spaced, and as whole words if it can."""
    pattern = r"\s*".join(map(re.escape, "".join(phrase.split())))
    found = [] if phrase.endswith("NULL") or not pattern else [match.span() for match in re.finditer(pattern, text)]
    whole: list[Span] = [span for span in found if _whole_words(text, *span) == span]
    return whole or [_whole_words(text, *span) for span in found] or [None]


def _distance(pair: tuple[Span, Span]) -> int:
    aspect, opinion = pair
    return abs(sum(aspect) - sum(opinion)) if aspect and opinion else 0


def _read_oats(path: Path) -> Iterator[Labelled]:
    """It has no offsets. Where a phrase is repeated, the aspect and opinion that stand closest are meant."""
    for line in lines_of(path):
        words, _, quadruples = line.rpartition("####")
        text, _ = detokenize(words.split())
        opinions = []
        for aspect, _, label, opinion in ast.literal_eval(quadruples):
            closest = min(product(_places(text, aspect), _places(text, opinion)), key=_distance)
            opinions.append((*closest, label))
        yield text, opinions


def _read_semeval16(path: Path) -> Iterator[Labelled]:
    for (_, text), rows in read_semeval(path, unnamed=True).groupby(["sentence_id", "text"], sort=False):
        marked = rows.dropna(subset="label")[["start", "end", "label"]].itertuples(index=False)
        yield text, [(None if pd.isna(start) else (start, end), None, label) for start, end, label in marked]


def _read_mabsa(path: Path) -> Iterator[Labelled]:
    """It has no offsets and no opinion's words, and spells its polarities in several ways."""
    for line in lines_of(path):
        text, _, labels = line.partition("####")
        marked = _MABSA_LABEL.findall(labels)
        yield text, [(_places(text, aspect)[0], None, _POLARITIES[label[:3].upper()]) for aspect, label in marked]


def as_table(texts: Iterator[Labelled], source: object, name: str) -> pd.DataFrame:
    """An opinion that is listed under several categories counts once. `conflict` is not a polarity, and is dropped."""
    rows, opinion_spans = [], []
    try:
        for number, (text, opinions) in enumerate(texts, start=1):
            distinct: list = [each for each in dict.fromkeys(opinions) if each[2] in POLARITIES]
            for aspect, opinion, label in (distinct or [(None, None, None)]) if text.strip() else ():
                term = (text[slice(*aspect)], *aspect) if aspect else (None, None, None)
                rows.append((text, *term, label, f"{name}:{number}"))
                opinion_spans.append(opinion or (None, None))
    except (IndexError, KeyError, SyntaxError, TypeError, ValueError) as error:
        raise LabError(f"{source} is not in its corpus's format ({error!r}). Replace it with the original.") from error
    return as_examples(rows).join(pd.DataFrame(opinion_spans, columns=OPINION_SPAN, dtype="Int64"))


def parts_of(corpus: str, domain: str) -> tuple[str, ...]:
    if corpus == "semeval16":
        return "train", "test"
    return ("dev", "test") if domain in UNSEEN else ("train", "dev", "test")


def load_opinions(folder: Path, corpus: str, domain: str, part: str) -> pd.DataFrame:
    """One `train`, `dev` or `test` file."""
    reader, file = {
        "dmaste": (_read_triplets, f"{domain}/{part}.txt"),
        "oats": (_read_oats, f"{domain}/{part}.txt"),
        "memd": (_read_memd, f"{domain}/{part.title()}.json"),
        "aste": (_read_triplets, f"{domain}/{part}_triplets.txt"),
        "semeval16": (_read_semeval16, f"{domain}_{part}.xml"),
    }[corpus]
    name = f"{corpus[0]}{DOMAINS[corpus].index(domain)}{part[:2]}"  # short: a record repeats it for every opinion
    return as_table(reader(path := folder / corpus / file), path, name)


def load_language_tests(folder: Path) -> pd.DataFrame:
    """mabsa's test files on phones and lectures, with their `language`. Its hotels are sentences of oats."""
    paths = [path for domain in ("phone", "sight") for path in sorted(folder.glob(f"mabsa/{domain}/*/test.txt"))]
    tables = [as_table(_read_mabsa(path), path, path.parts[-3][0]).assign(language=path.parent.name) for path in paths]
    return pd.concat(tables, ignore_index=True)
