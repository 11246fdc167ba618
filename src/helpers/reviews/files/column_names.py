"""What people call their columns."""

import re

# Within a role, a name in an earlier line beats one in a later line.
_SPELLINGS = {
    "text": [
        "text, review, reviews, review text, review body, review content, sentence, sentences, texts, full text",
        "comment, comments, comment text, feedback, body, content, tweet, customer review, customer feedback, verbatim",
        "message, response, answer, opinion, remarks",
    ],
    "aspect": ["aspect, aspects, aspect term", "term, target"],
    "opinion": ["opinion term, opinion terms, opinion words, opinion phrase", "opinion, opinions, reason"],
    "label": [
        "label, labels, gold, gold label, true label, truth, y true",
        "polarity, sentiment, class",
        "stars, rating, score",
    ],
    "prediction": ["prediction, predictions, predicted, pred, predicted label, y pred"],
    "blind": ["prediction without aspect"],
    "rewrites": ["rewrite group"],
    "confidence": ["confidence, probability"],
    "start": ["start", "from"],
    "end": ["end", "to"],
    "opinion_start": ["opinion start, opinion from"],
    "opinion_end": ["opinion end, opinion to"],
    "title": [
        "title, review title, comment title, headline, review headline, titel, überschrift, titre, título",
        "titulo, titolo, summary, review summary, subject, heading",
    ],
    "rating": [
        "rating, stars, star rating, review rating, overall rating, rating value, user rating, customer rating, star",
        "ratings, review score, overall score, reviewer score, overall, sterne, bewertung, étoiles, estrellas",
        "puntuación, score, note, nota, voto, valoración, nps",
    ],
    "theme": ["theme, themes", "name, topic, category"],
    "sub_theme": ["sub theme"],
    "description": ["description, definition, meaning"],
    "general": ["general"],
}


def plain(name: str) -> str:
    """A name without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


ROLES = {role: [set(map(plain, line.split(","))) for line in lines] for role, lines in _SPELLINGS.items()}
TEXT_NAMES = set().union(*ROLES["text"])
