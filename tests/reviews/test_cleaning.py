"""The opinion model reads one text, however a review was typed."""

import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.reviews.cleaning import clean

PIECES = [
    "Größe",
    "İyi",
    "οδός",
    " isn’t",
    " fish & chips",
    " a<b",
    "😍",
    "👎🏽",
    "👩‍💻",
    "❤️",
    "\r\n",
    ". ",
    "  ",
    "é",
    "\0",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("I CAN&#39;T SAY", "i can't say"),
        ("It isn&rsquo;t &amp;amp; won&#x27;t", "it isn't & won't"),
        ("<p>Fine <b>lid</b></p><p>Weak strap.<BR />Meh", " fine lid, weak strap. meh"),
        ("Pros\r\n- light", "pros, - light"),
        ("Lid👎🏽👎🏽 👎strap ❤️", "lid thumbs down sign strap love"),
        ("Fit⭐️⭐️⭐️⭐️⭐️ price ★☆☆☆☆", "fit 5 stars price 1 star"),
        ("size <10 but >8, AT&T, <i love it>", "size <10 but >8, at&t, <i love it>"),
    ],
)
def test_what_is_read(typed, read):
    assert clean(typed).text == read


@given(TEXTS)
def test_capitals_and_escaping_change_nothing(text):
    for retyped in (text.upper(), html.escape(text), html.escape(text).upper(), text.replace("\r\n", "<br>")):
        assert clean(retyped).text == clean(text).text


@given(
    st.lists(
        st.sampled_from([*PIECES, "&amp;", "&#128545;", "<br>", "<b>", "&#0;", "&nbsp;"]) | st.text(max_size=3)
    ).map("".join)
)
def test_every_letter_stands_for_a_place_in_the_original_in_order(text):
    cleaned, starts, ends = clean(text)
    assert len(cleaned) == len(starts) == len(ends) and list(starts) == sorted(starts)
    assert all(0 <= start <= end <= len(text) for start, end in zip(starts, ends, strict=True))
    for letter, start, end in zip(cleaned, starts, ends, strict=True):
        if text[start:end].isascii() and text[start:end].isalnum():
            assert letter == text[start:end].lower()
