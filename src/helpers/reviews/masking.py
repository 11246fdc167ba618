"""Hiding e-mail addresses, and phone and card numbers, in whatever may be forwarded."""

import re

MASK = "•"
FEWEST_DIGITS = 7  # of a local phone number
# Not \w, which would take a whole sentence in a script that puts no spaces between its words.
_LETTERS = "0-9A-Za-zÀ-ɏͰ-ԯ"
_NAME = rf"[{_LETTERS}_.%+'’-]"
_EMAIL = re.compile(
    rf"(?<!{_NAME}){_NAME}++(?:[@＠]|&#0*64;|&#x0*40;|&commat;| @ | ?[\[(]at[\])] ?)[{_LETTERS}-]+(?:\.[{_LETTERS}-]+)+"
)
_NUMBER = re.compile(r"[+(]{0,2}\d(?:(?:[^\S\r\n]|&nbsp;|[-‐‑–－./()]){0,3}\d)+")
_YEAR = r"(?:19|20)\d\d"
_HARMLESS = re.compile(
    rf"""(?<![\d.])(?:
        \d\d?[./-]\d\d?[./-]{_YEAR} | {_YEAR}[./-]\d\d?[./-]\d\d? | \d\d?/\d\d?/\d\d(?!/)  # dates
        | {_YEAR}\ ?[-–/]\ ?{_YEAR} | [1-9]\d?\d?00\ ?[-–]\ ?[1-9]\d?[05]00  # ranges
        | [1-9]\d?[.\ ]\d{{3}}[.\ ]\d{{3}} | \d{{1,5}}\.\d\d?  # amounts and times
        | (?:\d\.\d\d?|\d\d\.\d)(?:\.\d+){{1,2}}  # versions
    )(?!\.?\d)""",
    re.VERBOSE,
)


def _hide_number(match: re.Match[str]) -> str:
    is_long = sum(map(str.isdigit, _HARMLESS.sub("", match[0]))) >= FEWEST_DIGITS
    return MASK * len(match[0]) if is_long else match[0]


def masked(text: str) -> str:
    """The text keeps its length, so offsets into it still hold. Any long number goes, since it may be a phone's."""
    return _NUMBER.sub(_hide_number, _EMAIL.sub(lambda match: MASK * len(match[0]), text))
