"""Sentences, passages and mentions."""

import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.reviews.model.passages import passages
from helpers.reviews.text import choose_mentions, mentions, sentences


@pytest.mark.parametrize(
    ("text", "aspect", "span"),
    [
        ("The battery\nlife", "Battery  life", (4, 16)),
        ("Nice cafe\u0301!", "café", (5, 10)),
        ("The chef’s menu", "chef's menu", (4, 15)),
        ("这个屏幕很好", "屏幕", (2, 4)),
        ("❤️screen", "screen", (2, 8)),
        ("I use C++ daily", "c++", (6, 9)),
        ("The fish &amp; chips were superb", "fish & chips", (4, 20)),
        ("The fish & chips were superb", "fish &amp; chips", (4, 16)),
        ("The chef&#39;s menu", "chef's menu", (4, 19)),
        ("Nice caf&eacute;!", "café", (5, 16)),
        ("The <b>battery</b>&nbsp;life", "battery life", (7, 28)),
        ("Loud &amp; clear amp", "amp", (17, 20)),
        ('<font size="2">Tiny</font> font', "font", (27, 31)),
        ("DIE GRÖSSE PASST", "Größe", (4, 10)),
    ],
)
def test_a_mention_is_found_however_it_is_typed(text, aspect, span):
    assert mentions(text, aspect) == [span]


@given(st.lists(st.sampled_from(["fish & chips", "amp", "chef's", "Maß", "<3", "quot", '"', " ", ", "])).map("".join))
def test_escaping_and_capitals_change_no_mention(text):
    for retyped in (html.escape(text), html.escape(text).upper()):
        for aspect in ("fish & chips", "amp", "chef's", "maß", "quot"):
            spans = mentions(retyped, aspect)
            read = [html.unescape(retyped[start:end]).casefold() for start, end in spans]
            assert read == [aspect.casefold()] * len(mentions(text, aspect))
            assert [choose_mentions(retyped, aspect, span)[0] for span in spans] == spans


def test_mentions_count_code_points_and_ignore_case():
    assert mentions("😀 Crème brûlée, crème brûlées", "crème brûlée") == [(2, 14)]


def test_sentences_are_split_where_the_space_is_missing():
    assert sentences("It broke.Then it cost $3.50! Why?\nNo idea") == [
        "It broke.",
        "Then it cost $3.50!",
        "Why?",
        "No idea",
    ]


@given(st.text('aB .!?\n"’。', max_size=400))
def test_passages_cover_the_text(text):
    assert "".join(text[start:end] for start, end in passages(text)) == text


@pytest.mark.parametrize(
    "parts",
    [
        ["Breakfast? Do not bother with it. ", "Dr. Lee had the soup. It was stone cold.", "The bed was soft."],
        ["Pros:\r\n- a big bright screen\r\n", "Cons:\n- price\n- the weight of it\n", "I still like the thing"],
        ["The battery\r\nis approx. two feet wide\n\n", "the fan is not"],
    ],
)
def test_a_sentence_that_leans_on_the_last_is_read_with_it(parts):
    text = "".join(parts)
    assert [text[start:end] for start, end in passages(text)] == parts


@pytest.mark.parametrize(
    "parts",
    [
        ["It is made in the U.S. by hand.", "Room no. 5 was dirty.", "I said no.", "They left."],
        ["the wifi...", "so slow!!", "never again"],
        ["It was not for me.", "the fit was OK.", "I sent it back."],
    ],
)
def test_a_sentence_ends_only_where_a_reader_would_end_it(parts):
    assert sentences(" ".join(parts)) == parts
