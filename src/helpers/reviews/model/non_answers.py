"""Answers that say nothing, such as "Nothing to improve" or "Rien à signaler"."""

import re
import tomllib
from functools import cache
from pathlib import Path

_CLAUSE = re.compile(r"(?:[^.,;:!?\n。，、！،।–—-]|(?<=\w)[-.](?=\w))+")
_UNSPACED = ("zh", "ja", "ko", "th")
LONGEST = 80  # letters in such a clause


@cache
def _grammar(asks_for_faults: bool) -> re.Pattern[str]:
    languages = []
    for code, words in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items():
        edge = "" if code in _UNSPACED else r"(?![\w'’])"
        nothing = words["nothing"].split(", ") + words["content"].split(", ") * asks_for_faults
        core, padding = ("|".join(sorted(own, key=len)[::-1]) for own in (nothing, words["padding"].split(", ")))
        languages.append(rf"(?:(?:{padding}){edge}\W*)*?(?:{core}){edge}\W*(?:(?:{core}|{padding}){edge}\W*)*+")
    return re.compile(rf"\W*(?:{'|'.join(languages)})", re.IGNORECASE)


def says_nothing_until(answer: str, asks_for_faults: bool) -> int:
    """Where the opening clauses that say nothing end. That is 0 for most answers, and after "Nothing," it is 7."""
    end = 0
    for clause in _CLAUSE.finditer(answer):
        if len(words := clause[0].strip()) > LONGEST or not _grammar(asks_for_faults).fullmatch(words):
            break
        end = clause.end()
    return end
