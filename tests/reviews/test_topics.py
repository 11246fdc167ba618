"""Grouping wordings into topics."""

from helpers.reviews.topics import group_terms


def test_wordings_of_one_thing_share_a_topic_and_others_do_not():
    alike = [
        ["battery", "Batteries", "battery life"],
        ["wi-fi", "WiFi", "internet"],
        ["cookie", "cookies"],
        ["sandwich", "sandwiches"],
        ["glass", "glasses"],
        ["menu", "menus"],
        ["tv", "TVs"],
        ["news"],
        ["new"],
        ["lens"],
        ["len"],
        ["parking"],
        ["park", "parks"],
        ["food", "food quality", "quality of the food"],
        ["service"],
        ["room service"],
        ["lunch"],
        ["dinner"],
    ]
    counts = {term: 2 if term == terms[0] else 1 for terms in alike for term in terms}
    expected = {term: terms[0] for terms in alike for term in terms}
    assert group_terms(counts) == group_terms(dict(reversed(counts.items()))) == expected
