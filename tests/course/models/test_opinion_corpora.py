"""The five corpora of opinions, and what keeps their test sentences out of training."""

import pandas as pd
import pytest
from helpers.course.opinions.distillation import agrees_with_stars, choose_reviews
from helpers.course.opinions.mixture import OpinionMix, epoch, held_out_sets, with_corpus_tokens

from helpers import LabError
from helpers.course.leakage import without_quoted_sentences
from helpers.course.models.corpora import DOMAINS, load_opinions, load_written, parse_marked, parts_of
from helpers.course.models.detokenize import detokenize
from helpers.paths import SAMPLE, WRITTEN


def triplets(table):
    def words(text, start, end):
        return "" if pd.isna(start) else text[start:end]

    return [
        (
            words(r.text, r.start, r.end),
            words(r.text, r.opinion_start, r.opinion_end),
            "" if pd.isna(r.label) else r.label,
        )
        for r in table.itertuples()
    ]


def read(folder, corpus, file, content):
    (path := folder / corpus / file).parent.mkdir(parents=True)
    path.write_text(content, encoding="utf-8")
    return load_opinions(folder, corpus, DOMAINS[corpus][0], "test")


@pytest.mark.parametrize(
    "typed",
    [
        f'It {each} fit ( $ 5 ) , but the " well - made " lid is 100 % fine !'
        for each in ("didn 't", "didn ' t", "did n't")
    ],
)
def test_spaces_are_put_back(typed):
    text, spans = detokenize(typed.split())
    assert text == 'It didn\'t fit ($5), but the "well-made" lid is 100% fine!'
    assert [text[start:end] for start, end in spans] == typed.split()


def test_dmaste_gives_first_and_last_words_and_a_span_takes_whole_words(tmp_path):
    line = "The zip pull did n't last . Meh####[([1, 2], [4, 5], 'NEG'), ([-1], [7], 'NEU')]####Toys\n"
    table = read(tmp_path, "dmaste", "electronics/test.txt", line)
    assert triplets(table) == [("zip pull", "didn't last", "negative"), ("", "Meh", "neutral")]


def test_oats_is_matched_whatever_the_spaces_and_at_the_nearest_mention(tmp_path):
    quadruples = [["bar", kind, "negative", "isn't open"] for kind in "ab"] + [["NULL", "c", "positive", "NULL"]]
    table = read(
        tmp_path, "oats", "hotels/test.txt", f"By the bar and barn , a bar isn ' t open####{quadruples}\nHello####[]\n"
    )
    assert triplets(table) == [("bar", "isn't open", "negative"), ("", "", "positive"), ("", "", "")]
    assert table.loc[0, "start"] == 23


def test_memds_ends_are_exclusive(tmp_path):
    opinion = '{"aspect": {"from": 1, "to": 2}, "opinion": {"from": -1, "to": -1}, "sentiment": "NEG"}'
    table = read(
        tmp_path, "memd", "Clothing/Test.json", f'[{{"raw_words": "A seam split .", "quadruples": [{opinion}]}}]'
    )
    assert triplets(table) == [("seam", "", "negative")]


def test_a_damaged_file_is_named(tmp_path):
    with pytest.raises(LabError, match=r"test.txt is not in its corpus's format"):
        read(tmp_path, "dmaste", "electronics/test.txt", "Nice####[([4], [0], 'POS')]\n")


@pytest.mark.parametrize("corpus", DOMAINS)
def test_the_sample_stands_in_for_every_file(corpus):
    for domain in DOMAINS[corpus]:
        for part in parts_of(corpus, domain):
            assert {"positive", "negative"} <= set(load_opinions(SAMPLE, corpus, domain, part)["label"])


def test_every_mark_in_our_own_reviews_is_read():
    table = load_written(WRITTEN / "opinions")
    assert not set("".join(table["text"])) & set("[]{}|")
    assert table["label"].notna().equals(table["opinion_start"].notna()) and table["label"].isna().any()


@pytest.mark.needs("dmaste")
def test_the_unseen_domains_have_their_published_sizes(real_data):
    tables = [load_opinions(real_data, "dmaste", domain, "test") for domain in ("book", "grocery")]
    assert [table["sentence_id"].nunique() for table in tables] == [325, 353]
    assert 0.35 < pd.concat(tables)["start"].isna().mean() < 0.5


def test_a_review_loses_only_the_sentence_that_is_tested(tmp_path):
    (tmp_path / "a.txt").write_text(
        "A {fine|+1} [lid|1]. I {really love|+} this pan! The [handle|2] is {weak|-2}.\n"
        "Well, I {really love|+} this pan\n{Great|+}\n{Great|+} and cheap. Great.",
        encoding="utf-8",
    )
    kept = without_quoted_sentences(load_written(tmp_path), {"Great! i really LOVE this pan."})
    assert kept["text"].unique().tolist() == ["A fine lid. The handle is weak.", "Great and cheap. "]
    assert triplets(kept) == [("lid", "fine", "positive"), ("handle", "weak", "negative"), ("", "Great", "positive")]


def test_the_mostly_unlabelled_test_files_of_oats_are_no_test_set():
    opinions = pd.DataFrame({"corpus": ["oats", "memd", "dmaste"], "domain": ["hotels", "Laptop", "book"]})
    assert list(held_out_sets(opinions.assign(part="test"))) == ["memd", "unseen"]


def test_a_mix_repeats_whole_texts():
    pooled = pd.DataFrame({"sentence_id": [str(n // 2) for n in range(800)], "part": "train", "label": "positive"})
    pooled = pooled.assign(corpus=["dmaste"] * 200 + ["oats"] * 400 + ["mams"] * 200)
    drawn = epoch(pooled, OpinionMix(dmaste=2, oats=0.5))
    sizes = drawn.groupby("corpus")["sentence_id"].nunique()
    assert sizes.index.tolist() == ["dmaste", "oats"] and sizes.iloc[0] == 200 and 80 < sizes.iloc[1] < 120
    assert set(drawn["sentence_id"].value_counts()) == {2}


def test_distillation_takes_no_held_out_review_and_seeks_complaints():
    texts = [f"Review number {n} of many" for n in range(20)]
    reviews = pd.DataFrame({"text": texts, "stars": [1] * 4 + [5] * 16})
    chosen = choose_reviews(reviews, {f"Hello. {texts[0].upper()}!"}, 8)
    assert chosen["stars"].tolist() == [1] * 3 + [5] * 5 and texts[0] not in set(chosen["text"])


def test_stars_filter_a_teachers_labels():
    rows = [("a", 1, "positive"), ("b", 1, "negative"), ("c", 5, "negative"), ("d", 3, "negative")]
    rows += [("e", 5, "positive"), ("e", 5, "positive"), ("e", 5, "negative")]
    opinions = pd.DataFrame(rows, columns=["sentence_id", "stars", "label"])
    assert "".join(opinions.loc[agrees_with_stars(opinions), "sentence_id"]) == "bdeee"


def test_a_corpus_token_moves_the_offsets_with_the_text():
    rows = parse_marked(["The [lid|1] is {sturdy|+1}. It {leaks|-}."])
    rows = pd.concat([rows.assign(corpus=corpus) for corpus in ("dmaste", "oats", "memd")], ignore_index=True)
    marked = with_corpus_tokens(rows)
    assert marked["text"].str[:3].unique().tolist() == ["The", "α T", "β T"]
    assert triplets(marked) == triplets(rows) == [("lid", "sturdy", "positive"), ("", "leaks", "negative")] * 3
