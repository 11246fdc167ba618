"""What people call their columns."""

import re

from helpers.reviews.polarity import COMPLAINT, PRAISE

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

# These match a plain name only if they know its every word, so neither `seat_rating` nor `signup_date` fits.
_REVIEW = "reviews?|comment|feedback|post|tweet|avis|bewertungs|of|the|del?"
_WHOLE = f"{_REVIEW}|overall|main|total|gesamt|globale|reviewer|user|customer|guest|your|number|out"
_RATING = "ratings?|stars?|sterne|bewertung|étoiles|estrellas|puntuación|valoración"
RATING_NAMES = [
    re.compile(rf"({_WHOLE})*({_RATING})({_WHOLE}|{_RATING}|value|score|\d)*"),
    re.compile(rf"({_WHOLE}|nps)*(score|overall|note|nota|voto|nps)({_WHOLE}|\d)*|.*howlikely.*recommend.*"),
]
_SIDE = "(review|comments?|feedback|text|points?)?"
_LIKES = "pros?|positives?|likes?|liked|advantages|strengths|vorteile|positiv|avantages|positifs|ventajas"
_DISLIKES = "cons?|contras?|negatives?|dislikes?|disliked|disadvantages|weaknesses|nachteile|negativ|inconvénients"
_ASKS_FOR_FAULTS = "dislike|least|notlike|n?tyoulike|improve|better|change"
QUESTIONS = {  # one that asks for both sides gives no polarity
    PRAISE: re.compile(f"{_SIDE}({_LIKES}){_SIDE}|(?!.*({_ASKS_FOR_FAULTS}))what(do|did)you(most)?(like|love|enjoy).*"),
    COMPLAINT: re.compile(
        f"{_SIDE}({_DISLIKES}|négatifs|desventajas){_SIDE}"
        f"|(?!.*((like|love|well).*(or|and)|(or|and)(like|love)))(what|how)(do|did|could|can|should|would).*({_ASKS_FOR_FAULTS}).*"
    ),
}
NPS_NAMES = re.compile(".*howlikely.*recommend.*|nps.*|.*nps")
_WHEN = "date|time|timestamp|day|month|datum|zeitstempel|fecha|reviewed|published|publication|publicación|posted"
_WHEN += "|created|creation|erstellt|submit|submitted|submission|written|recorded|received|completed|completion"
_AROUND = f"{_REVIEW}|at|on|am|and|utc|iso|unix|local"
DATE_NAMES = [
    re.compile(f"(?=.*(review|publi))({_AROUND})*({_WHEN})({_AROUND}|{_WHEN})*"),
    re.compile(f"({_AROUND})*({_WHEN})({_AROUND}|{_WHEN})*|at|data"),
]
