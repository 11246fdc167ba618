"""Which language a review is in. A short or doubtful one counts as the language of the rest of its file."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from helpers.reviews.model.cleaning import without_html

ENGLISH = "en"
SAMPLE = 1_000  # texts, spread over the file, that say what its language is
ENOUGH, LONGEST = 12, 1_000  # the fewest bytes of words that can show a language, and the most letters that are read
CLEAR, RULED_OUT = 0.3, 0.005  # the least probability of a text's own language, and the greatest of the file's
_NOT_WORDS = re.compile(
    r"https?://\S+|[\d_!-&(-/:-@\s\u2000-\u2018\u2020-\u2bff\ud800-\udfff\ufe0f\U0001f000-\U0001ffff]+"
)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # The longer codes are mostly creoles and dialects, for which a hasty review is easily taken.
    identifier.set_languages([code for code in identifier.labels if len(code) == 2])
    return identifier


@lru_cache(maxsize=2 * SAMPLE)  # the sample is asked about again when its turn comes
def _clear_language(text: str, usual: str) -> str | None:
    """The text's ISO 639-1 code, if that is beyond doubt in a file whose language is `usual`."""
    words = _NOT_WORDS.sub(" ", without_html(text).text).strip().lower()
    if len(words.encode()) < ENOUGH:
        return None
    language, chance = _identifier().classify(words)
    if chance >= CLEAR and (language == usual or dict(_identifier().rank(words))[usual] < RULED_OUT):
        return language
    return None


def language_of(text: str, usual: str) -> str:
    return _clear_language(text[:LONGEST], usual) or usual


def count_languages(texts: Iterable[str], count: int) -> Counter[str]:
    """The clear languages in a sample of `count` texts."""
    sample = islice(texts, 0, None, count // SAMPLE + 1)
    return Counter(filter(None, (_clear_language(text[:LONGEST], ENGLISH) for text in sample)))


def usual_language(texts: Iterable[str], count: int) -> str:
    """The commonest. English wins a tie, and a file in which nothing is clear."""
    counts = count_languages(texts, count)
    return max([ENGLISH, *sorted(counts)], key=counts.__getitem__)
