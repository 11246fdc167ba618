"""The five corpora of opinions, and what keeps their test sentences out of training."""

import pandas as pd
import pytest

from helpers import LabError
from helpers.course.leakage import without_quoted_sentences, without_trained
from helpers.course.models.corpora import DOMAINS, load_language_tests, load_opinions, parts_of
from helpers.course.models.detokenize import detokenize
from helpers.course.models.mixture import Mix, epoch, held_out_sets, with_corpus_tokens
from helpers.course.models.teaching import agrees_with_stars
from helpers.course.models.unlabelled import languages_pool, passages
from helpers.course.models.written import load_written, parse_marked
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


@pytest.mark.parametrize("folder", ["opinions", "languages"])
def test_every_mark_in_our_own_reviews_is_read(folder):
    table = load_written(WRITTEN / folder)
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
    drawn = epoch(pooled, Mix(dmaste=2, oats=0.5))
    sizes = drawn.groupby("corpus")["sentence_id"].nunique()
    assert sizes.index.tolist() == ["dmaste", "oats"] and sizes.iloc[0] == 200 and 80 < sizes.iloc[1] < 120
    assert set(drawn["sentence_id"].value_counts()) == {2}


def test_a_long_review_is_pooled_in_runs_of_whole_sentences():
    review = " ".join(f"This is sentence number {number} of a long review." for number in range(30))
    assert passages(review[:600]) == [review[:600]]
    assert " ".join(passages(review)) == review and {run[-1] for run in passages(review)} == {"."}
    assert len(passages(review)) > 1 and max(map(len, passages(review))) <= 450


def test_mabsa_is_read_with_its_stray_apostrophes_and_its_spellings_of_a_polarity(tmp_path):
    (folder := tmp_path / "mabsa/sight/fr").mkdir(parents=True)
    (folder / "test.txt").write_text(
        "J'aime l'exemple####[['l'exemple', 'A#B', 'POS'], ['NULL', 'Other', 'Neg']]", "utf-8"
    )
    assert triplets(load_language_tests(tmp_path)) == [("l'exemple", "", "positive"), ("", "", "negative")]
    lines = [
        "Un bon cours####[['cours', 'A', 'positive']]",
        "Trop long. Le son est faible.####[['son', 'A', 'negative']]",
    ]
    (folder / "train.txt").write_text("\n".join(lines), "utf-8")
    assert languages_pool(tmp_path, {"le son est faible"}).to_numpy().tolist() == [["fr", "Un bon cours", 5]]


def test_a_late_test_set_loses_each_text_that_training_quoted():
    tests = pd.DataFrame({"text": ["Great. It fits.", "The strap came off today.", "Great strap.", "Good value."]})
    trained = {"great!", "Well, the strap came off today, sadly.", "It is good value for money."}
    assert without_trained(tests, trained)["text"].tolist() == ["Great strap.", "Good value."]


def test_stars_filter_a_teachers_labels():
    rows = [("a", 1, "positive"), ("b", 1, "negative"), ("c", 5, "negative"), ("d", 3, "negative")]
    rows += [("e", 5, "positive"), ("e", 5, "positive"), ("e", 5, "negative"), ("f", None, "negative")]
    opinions = pd.DataFrame(rows, columns=["sentence_id", "stars", "label"])
    assert "".join(opinions.loc[agrees_with_stars(opinions), "sentence_id"]) == "bdeeef"


def test_a_corpus_token_moves_the_offsets_with_the_text():
    rows = parse_marked(["The [lid|1] is {sturdy|+1}. It {leaks|-}."])
    rows = pd.concat([rows.assign(corpus=corpus) for corpus in ("dmaste", "oats", "memd")], ignore_index=True)
    marked = with_corpus_tokens(rows)
    assert marked["text"].str[:3].unique().tolist() == ["The", "α T", "β T"]
    assert triplets(marked) == triplets(rows) == [("lid", "sturdy", "positive"), ("", "leaks", "negative")] * 3
