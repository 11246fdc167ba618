"""A review as the opinion model reads it, so that the way in which it was typed cannot change a verdict."""

import html
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_PICTURE = "[\u2600-\u27bf\u2b50\U0001f300-\U0001f3fa\U0001f400-\U0001faff]"
_MODIFIERS = f"(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d{_PICTURE})*"  # skin tones, and the rest of a joined emoji
_ENTITY = r"&(?:amp;){0,3}(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});"
_LINE_TAG = r"</?(?:br|p|div|li|ul|ol|h[1-6])\b[^<>]{0,200}>"
_STYLE_TAG = r"</?(?:b|i|u|em|strong|span|font|a)(?:\s[^<>=]{1,30}=[^<>]{0,500})?>"
_MARKUP = re.compile(f"({_ENTITY})|({_LINE_TAG})|{_STYLE_TAG}", re.IGNORECASE)
_BLANK = r"[\s\x00-\x1f\ud800-\udfff\u200b\ufeff]"
_STARS = "[★⭐]\ufe0f?(?: ?[★⭐☆]\ufe0f?){0,9}"  # a rating, in which the number matters
_UNUSUAL = re.compile(f"({_STARS})|({_PICTURE}){_MODIFIERS}(?: ?\\2{_MODIFIERS})*|({_BLANK}{{2,}}|(?! ){_BLANK})|[İß]")
_PLAIN_LETTERS = str.maketrans("‘’´“”ς", "'''\"\"σ")
_STOPS = ".,!?;:…。"
# Unicode names a picture, and not its feeling: the red heart is a "heavy black heart", which reads as a complaint.
_FEELINGS = {
    "love": "❤♥❣💕💖💗💓💞💘💝💟🖤🤍🤎🧡💛💚💙💜🩷🫶🫰😘😚😙😗💋",
    "happy": "🙂😀😆😂🤣😅😉🥳🤗😜😝😛🤪😌",
    "great": "👌👏💪🤞🤙👊✊🫡✨💫💥🎊🏆👑🐐✅✔☑",
    "grateful": "🙏",
    "sad": "😔😣😪",
    "angry": "😤👿🤦",
    "bad": "❌🚫",
}
_MEANINGS = {emoji: feeling for feeling, group in _FEELINGS.items() for emoji in group}


class Cleaned(NamedTuple):
    """The text to read and, for each of its letters, the span of the original that it stands for."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]


def _replace(cleaned: Cleaned, changes: list[tuple[int, int, str, bool]]) -> Cleaned:
    """Each change is (start, end, new text, whether that stands for the old or for nothing)."""
    if not changes:
        return cleaned
    pieces, starts, ends, done = [], [], [], 0
    for start, end, new, stands_for in changes:
        pieces += [cleaned.text[done:start], new]
        starts += [*cleaned.starts[done:start], *[cleaned.starts[start]] * len(new)]
        ends += [
            *cleaned.ends[done:start],
            *[cleaned.ends[end - 1] if stands_for else cleaned.starts[start]] * len(new),
        ]
        done = end
    return Cleaned(
        "".join(pieces) + cleaned.text[done:], [*starts, *cleaned.starts[done:]], [*ends, *cleaned.ends[done:]]
    )


def _unescaped(match: re.Match[str]) -> str:
    if not match[1]:
        return "\n" if match[2] else ""
    entity = re.sub("(?i)^&(amp;)+(?=.)", "&", match[1])  # exports often escape twice
    return html.unescape(entity if html.unescape(entity) != entity else entity.lower())


def _plain(match: re.Match[str]) -> tuple[str, bool]:
    text, (start, end) = match.string, match.span()
    if match[1] or match[2]:  # an encoder knows few emoji, but it knows the words of their names
        space_before, space_after = text[start - 1 : start].strip() != "", text[end : end + 1].isalnum()
        stars = sum(map(match[0].count, "★⭐"))
        if stars:
            name = f"{stars} star{'s' * (stars > 1)}"
        else:
            name = _MEANINGS.get(match[2]) or unicodedata.name(match[2], "emoji")
        return " " * space_before + name + " " * space_after, True
    if match[3]:  # an encoder sees no line breaks, so a comma keeps the points of a list apart
        is_list = set(match[3]) & set("\r\n") and start > 0 and end < len(text) and text[start - 1] not in _STOPS
        return ", " if is_list else " ", False
    return {"İ": "i", "ß": "ss"}[match[0]], True  # as they come back from capitals


def without_html(text: str, start: int = 0, end: int | None = None) -> Cleaned:
    part = text[start:end]
    changes = [(*match.span(), _unescaped(match), True) for match in _MARKUP.finditer(part)]
    return _replace(Cleaned(part, range(start, start + len(part)), range(start + 1, start + len(part) + 1)), changes)


def clean(text: str, start: int = 0, end: int | None = None) -> Cleaned:
    """In lower case, without HTML, with single spaces, and with each run of an emoji spelt out in words."""
    cleaned = without_html(text, start, end)
    cleaned = _replace(cleaned, [(*match.span(), *_plain(match)) for match in _UNUSUAL.finditer(cleaned.text)])
    return cleaned._replace(text=cleaned.text.lower().translate(_PLAIN_LETTERS))
