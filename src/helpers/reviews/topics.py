"""Grouping the ways in which reviewers name one thing."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

from simplemma import is_known, lemmatize

from helpers.paths import SYNONYMS

_LEADING = re.compile(r"^(?:(?:the|a|an|my|our|their|its|this) )+")
# "Sound quality" is about the sound, but "customer service" is not about the customer.
_ABOUT = re.compile(r"^(?:quality|choice|selection|size|variety) of (?:the )?(.+)$|^(.+) (?:quality|selection|size)$")


def _singular(word: str) -> str:
    """Only a word in -s is looked up, or "parking" would become "park". One that the dictionary lacks loses its s."""
    return lemmatize(word, "en").casefold() if word.endswith("s") and is_known(word, "en") else word.removesuffix("s")


def _words(term: str) -> str:
    bare = unicodedata.normalize("NFKC", term).casefold().replace("’", "'")
    return _LEADING.sub("", " ".join(re.sub(r"[-–_/.,;:!?\"()*]+|'s\b", " ", bare).split())) or bare


@lru_cache(2**16)
def term_key(term: str) -> str:
    """The same for terms that differ only in letter case, accents, spacing, hyphens or number."""
    letters = unicodedata.normalize("NFD", "".join(map(_singular, _words(term).split())))
    return re.sub("[\u0300-\u036f]", "", letters)


def display_form(term: str) -> str:
    """A wording as a report shows it."""
    return " ".join(term.lower().split()).strip("-–/,;:( ") or term


def _synonyms() -> dict[str, str]:
    lines = [line.split(",") for line in SYNONYMS.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return {term_key(term): term_key(line[0]) for line in lines for term in line}


def group_terms(counts: Mapping[str, int]) -> dict[str, str]:
    """Each term's topic, which is named by its commonest wording. The order of the terms makes no difference.

    Terms meet if they are spelt alike, stand in one line of `synonyms.txt`, or name a side of a term that is also
    used alone. Similar embeddings are not enough: they put lunch with dinner, and chicken with beef.
    """
    synonyms = _synonyms()

    def merged(term: str) -> str:
        return synonyms.get(term_key(term), term_key(term))

    alone = set(map(merged, counts))
    members = defaultdict(list)
    for term in counts:
        about = _ABOUT.match(_words(term)) if term_key(term) not in synonyms else None
        subject = merged(about[1] or about[2]) if about else None
        members[subject if subject in alone else merged(term)].append(term)

    topics: dict[str, str] = {}
    for terms in members.values():
        wordings: Counter[str] = Counter()
        for term in terms:
            wordings[display_form(term)] += counts[term]
        topics |= dict.fromkeys(terms, min(wordings, key=lambda wording: (-wordings[wording], len(wording), wording)))
    return topics
