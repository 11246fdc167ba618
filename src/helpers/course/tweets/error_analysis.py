"""What makes a tweet hard: the ten error types of Zhang et al.'s Table 4, and parts of speech."""

import html
import re
from collections.abc import Collection
from pathlib import Path

import pandas as pd

RULES = {
    "emoticons": r"(?<!\d)[:;=][-'^]?[)(\]\[DPp/\\|](?![\w/])|<3|\^_*\^|-_+-|\b[xX]D\b",
    "punctuation": r"[!?]{2}|\.{3}",
    "transition": r"(?i)\b(?:but|though|tho|although|however|yet|except|despite)\b",
    "profanities": r"(?i)\b(?:\w*fuck\w*|f[*]+\w*|\w*shit\w*|(?:god)?dam[nm]\w*|crap\w*|"
    r"hell|ass|bitch\w*|piss\w*|wtf)\b",
    "negation": r"(?i)\b(?:no|not|never|nothing|nobody|none|neither|nor|cannot|without|\w+n't|cant|wont|"
    r"(?:do|does|did|is|was|are|could|would|should|have|has|ai)nt)\b",
}
MODEL_LABELLED = {"neutral": "neutral", "sarcasm": "sarcasm", "polysemy": "polysemy", "mixed": "mixed emotion"}
PARTS = {"RB": "adverb", "JJ": "adjective", "VB": "verb", "NN": "noun"}  # in the order that the paper claims
_AUXILIARIES = {"am", "is", "are", "was", "were", "be", "been", "being", "do", "does", "did", "have", "has", "had"}
_AUXILIARIES |= {"im", "ive", "ill", "id", "its", "youre", "youve", "hes", "shes", "theyre", "thats"}


def plain_words(text: str) -> list[str]:
    """Lower-case words without mentions and links. Unlike the paper's cleaning, it never glues two words together."""
    return re.findall(r"[a-z]+", re.sub(r"@\w+|https?://\S+|\bwww\.\S+|'", "", html.unescape(text).lower()))


def error_types(test: pd.DataFrame, known_words: Collection[str], labels: Path) -> pd.DataFrame:
    """Ten true-or-false columns for the test tweets, indexed by `sentence_id`. A tweet may have several, or none."""
    texts = test.set_index("sentence_id")["text"]
    readable = texts.map(html.unescape)
    types = pd.DataFrame({name: [bool(re.search(rule, text)) for text in readable] for name, rule in RULES.items()})
    types["rare words"] = [any(word not in known_words for word in plain_words(text)) for text in texts]
    judged = pd.read_csv(labels, dtype={"row": str}).set_index("row").rename(columns=MODEL_LABELLED)
    return types.set_index(texts.index).join(judged.loc[texts.index].astype(bool))


def tagged_words(tweets: pd.DataFrame) -> pd.DataFrame:
    """One row for each adverb, adjective, verb and noun, with its tweet and TextBlob's `subjectivity` for it.

    Negations and auxiliaries are left out: "dont" is tagged as a verb, but its lean is that of "not".
    """
    from textblob.en import sentiment, tag

    rows = [
        (tweet.sentence_id, tweet.label, word, PARTS[kind[:2]])
        for tweet in tweets.itertuples()
        for word, kind in tag(" ".join(plain_words(tweet.text)), tokenize=False)
        if kind[:2] in PARTS and word not in _AUXILIARIES and not re.fullmatch(RULES["negation"], word)
    ]
    table = pd.DataFrame(rows, columns=["sentence_id", "label", "word", "part"])
    return table.assign(subjectivity=table["word"].map({word: sentiment(word)[1] for word in table["word"].unique()}))
