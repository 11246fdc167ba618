"""Which language a review is in. A doubtful one counts as the language of the rest of its file.

py3langid judges by runs of letters, which takes a sentence. A few words are looked up in wordfreq's lists instead.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from helpers.reviews.cleaning import without_html

ENGLISH = "en"
SAMPLE = 1_000  # texts, spread over the file, that say what its language is
ENOUGH, LONGEST = 12, 1_000  # the fewest bytes of words that can show a language, and the most letters that are read
CLEAR, RULED_OUT = 0.3, 0.005  # the least probability of a text's own language, and the greatest of the file's
SURE = 0.6  # the probability from which a text's words cannot overrule its letters
UNKNOWN, KNOWN, EVERYDAY = 2.0, 3.0, 4.2  # on the Zipf scale, where 3 is one word in a million
PLAINLY = 0.65  # the share of a long text's letters in everyday words of the file's language that settles it
LEAD = 2.5  # on that scale, by which a text's words must fit another language better than the file's
# Languages in Latin letters whose words wordfreq has counted. A misspelling such as "gud" is a word in one of the
# rarer ones, so those need a larger lead.
WIDESPREAD = ("en", "es", "fr", "de", "pt", "it")
LISTED = (*WIDESPREAD, "nl", "pl", "tr", "id", "vi", "sv", "da", "fi", "cs", "sk", "ro", "hu")
# Those of py3langid's languages on which XLM-RoBERTa was pretrained (Conneau et al. 2020). Its Norwegian is no and nn.
XLM_R = """
af am ar as az be bg bn br bs ca cs cy da de el en eo es et eu fa fi fr fy ga gd gl gu ha he hi hr hu hy id is it ja jv
ka kk km kn ko ku ky la lo lt lv mg mk ml mn mr ms my ne nl nn no om or pa pl ps pt ro ru sa si sk sl so sq sr sv sw ta
te th tl tr ug uk ur uz vi xh zh
""".split()  # noqa: SIM905
_LATIN = re.compile(r"[a-zß-ɏḀ-ỿ]+")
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


@cache
def _frequencies(language: str) -> dict[str, float]:
    from wordfreq import get_frequency_dict  # a second report needs none, and it takes half a second

    return get_frequency_dict(language, "small")


@cache
def _everyday_words(language: str) -> set[str]:
    return {word for word, frequency in _frequencies(language).items() if frequency >= 10 ** (EVERYDAY - 9)}


def _zipf(words: list[str], language: str) -> list[float]:
    frequencies = _frequencies(language)
    return [9 + math.log10(frequencies[word]) if word in frequencies else UNKNOWN for word in words]


def is_known(words: Iterable[str], language: str) -> bool:
    """Whether they are all in the language's list, which a misspelling is not."""
    return all(word in _frequencies(language) for word in words)


def _everyday(words: list[str], language: str, usual: str) -> float:
    """The share of the letters in words that are common in `language` and rarer in `usual`. A dish's name is not."""
    rows = zip(words, _zipf(words, language), _zipf(words, usual), strict=True)
    return sum(len(word) for word, own, other in rows if own >= max(EVERYDAY, other + 1)) / sum(map(len, words))


def _by_words(words: list[str], usual: str) -> str | None:
    """The listed language whose everyday words these are, if the file's own language does not have them all."""
    if usual not in LISTED or min(_zipf(words, usual), default=KNOWN) >= KNOWN:
        return None
    fit = {language: sum(_zipf(words, language)) - (language not in WIDESPREAD) for language in LISTED}
    best = max(fit, key=fit.__getitem__)
    return best if fit[best] - fit[usual] >= LEAD and _everyday(words, best, usual) >= 1 / 3 else None


@lru_cache(maxsize=2 * SAMPLE)  # the sample is asked about again when its turn comes
def _clear_language(text: str, usual: str) -> str | None:
    """The text's ISO 639-1 code, if that is beyond doubt in a file whose language is `usual`."""
    plain = _NOT_WORDS.sub(" ", without_html(text).text).strip().casefold()
    if not (letters := sum(map(str.isalpha, plain))):
        return None
    words = _LATIN.findall(plain)
    everyday = sum(len(word) for word in words if word in _everyday_words(usual)) if usual in LISTED else 0
    if everyday >= min(letters, PLAINLY * letters + ENOUGH / 2):  # which spares most texts the slower judges
        return usual if len(plain) >= ENOUGH else None
    guess, chance = _identifier().classify(plain)
    is_clear = chance >= CLEAR and len(plain.encode()) >= ENOUGH
    if guess == usual:
        return usual if is_clear else _by_words(words, usual)
    is_other = dict(_identifier().rank(plain))[usual] < RULED_OUT
    if 2 * sum(map(len, words)) < letters:  # another script, which even one word shows
        return guess if is_other and (is_clear or usual in LISTED) else None
    if not (is_clear and is_other):
        return _by_words(words, usual)
    if guess in LISTED and usual in LISTED:
        return guess if _everyday(words, guess, usual) >= 1 / 5 else _by_words(words, usual)
    return guess if chance >= SURE else _by_words(words, usual) or guess  # Spanish is easily taken for Aragonese


def language_of(text: str, usual: str) -> str:
    return _clear_language(text.lstrip()[:LONGEST], usual) or usual


def count_languages(texts: Iterable[str], count: int) -> Counter[str]:
    """The clear languages in a sample of `count` texts."""
    sample = islice(texts, 0, None, count // SAMPLE + 1)
    return Counter(filter(None, (_clear_language(text.lstrip()[:LONGEST], ENGLISH) for text in sample)))


def usual_language(texts: Iterable[str], count: int) -> str:
    """The commonest. English wins a tie, and a file in which nothing is clear."""
    counts = count_languages(texts, count)
    return max([ENGLISH, *sorted(counts)], key=counts.__getitem__)
