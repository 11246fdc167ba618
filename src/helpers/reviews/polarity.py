"""Which of a model's labels are praise, and which are complaints."""

import re

PRAISE, NEUTRAL, COMPLAINT = "positive", "neutral", "negative"
_WORDS = {
    PRAISE: r"posit[ií][fv]\w*|pos|praise",
    COMPLAINT: r"n[eé]gat[ií][fv]\w*|neg|complaints?",
    NEUTRAL: r"neutr\w*",
}
_DENIAL = re.compile(r"\b(no|not|non|nicht|pas|neither)\b")


def polarity_of(label: str) -> str | None:
    """`very negative` is a complaint. A label that names no polarity, names two, or denies one has none."""
    words = label.lower().replace("_", " ")
    named = [polarity for polarity, pattern in _WORDS.items() if re.search(rf"\b({pattern})\b", words)]
    return named[0] if len(named) == 1 and not _DENIAL.search(words) else None
