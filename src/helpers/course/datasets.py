"""Which data a notebook reads: the real corpora, or the sample in their place."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.course.aspects import corpora, own_dataset
from helpers.course.aspects.unlabelled_reviews import Reviews, locate_reviews, read_reviews
from helpers.course.downloads import Unavailable, data_folder, locate
from helpers.course.leakage import beyond_a_phrase, without_quotations, without_trained
from helpers.course.models import mixture
from helpers.course.models.corpora import DOMAINS, load_language_tests
from helpers.course.models.unlabelled import english_pool, languages_pool, mentions_pool
from helpers.course.models.written import read_marked, wording_tests
from helpers.course.runs.profiles import MAMS, Profile
from helpers.course.tweets.corpus import TweetCorpus
from helpers.paths import LABELS, SAMPLE, WRITTEN
from helpers.reviews.examples import labelled
from helpers.reviews.text import sentences


def _texts(tables: Iterable[pd.DataFrame]) -> set[str]:
    return {text for table in tables for text in table["text"]}


def _as_one(tables: Iterable[tuple[str, pd.DataFrame]]) -> pd.DataFrame:
    """Each table comes with its domain, which joins its ids: they are unique only within a file."""
    named = (table.assign(sentence_id=f"{domain}:" + table["sentence_id"]) for domain, table in tables)
    return pd.concat(named, ignore_index=True)


class Datasets:
    """Looks for every corpus at the start, so that a notebook can say at its top what it will read."""

    def __init__(self, profile: Profile, names: Sequence[str], fall_back: bool) -> None:
        self.profile, self.fall_back = profile, fall_back
        self.missing: dict[str, str] = {}  # the corpora that the sample stands in for, and why
        self.paths: dict[str, Path] = {}
        data_folder()  # a wrong SENTIMENT_LAB_DATA is an error in every profile
        for corpus in [MAMS] * (profile.dataset == MAMS) if profile.dataset else names:
            if corpus != "reviews":
                self._fetched(corpus)
        for domain in profile.domains if "reviews" in names else ():
            if profile.reviews:
                self.paths[f"{domain} reviews"] = Path(profile.reviews.replace("{domain}", domain)).expanduser()
            elif profile.dataset in ("", MAMS):
                like = "rest" if profile.dataset else domain  # MAMS is about restaurants
                self.paths[f"{domain} reviews"] = self._fetched(f"{like} reviews")
        self.own: own_dataset.OwnDataset | None = None
        if profile.dataset == MAMS:
            self.own = own_dataset.from_mams(self.paths[MAMS])
        elif profile.dataset:
            self.own = own_dataset.from_file(Path(profile.dataset).expanduser())

    def _fetched(self, corpus: str) -> Path:
        """The folder of a corpus or, for `laptop reviews` and `rest reviews`, the file."""
        domain, is_reviews, _ = corpus.partition(" reviews")
        if corpus not in self.paths:
            try:
                if self.profile.on_sample:
                    raise Unavailable(f"The {self.profile.name} profile reads nothing else.")
                self.paths[corpus] = locate_reviews(domain) if is_reviews else locate(corpus)
            except Unavailable as error:
                if not (self.fall_back or self.profile.on_sample):
                    raise
                self.paths[corpus] = SAMPLE / "reviews" / f"{domain}.jsonl" if is_reviews else SAMPLE
                self.missing[corpus] = str(error)
        return self.paths[corpus]

    def semeval(self, domain: str, part: str) -> pd.DataFrame:
        """SemEval-2014's `train` or `test` file, whole."""
        return corpora.load_semeval(self.paths["semeval14"], domain, part)

    def train_and_test(self, domain: str) -> dict[str, pd.DataFrame]:
        """What Table 2 counts: SemEval's two files, or the reader's dataset with its development set put back."""
        if not self.own:
            return {part: self.semeval(domain, part) for part in ("train", "test")}
        train, dev = (self.own.splits[part].astype({"sentence_id": str}) for part in ("train", "dev"))
        dev = dev.assign(sentence_id="dev:" + dev["sentence_id"])
        return {"train": pd.concat([train, dev], ignore_index=True), "test": self.own.splits["full"]}

    def published_splits(self, domain: str) -> dict[str, pd.DataFrame]:
        """The paper's `train`, `dev`, `full` and `contrastive` sets, exactly as published, or the reader's own."""
        return self.own.splits if self.own else corpora.load_splits(self.paths["asc_failure"], domain)

    def splits(self, domain: str) -> dict[str, pd.DataFrame]:
        """The same, ready to train on: with no test sentence in `train` or `dev`."""
        splits = corpora.without_test_sentences(self.published_splits(domain))
        return self._limited(splits) if self.profile.dataset in ("", MAMS) else splits

    def arts(self, domain: str) -> dict[str, pd.DataFrame]:
        """ARTS as one more set to judge, if the notebook asked for it. A reader's dataset has none."""
        return self._limited({"ARTS": corpora.load_arts(self.paths["arts"], domain)}) if "arts" in self.paths else {}

    def pooled_splits(self) -> dict[str, pd.DataFrame]:
        """Both domains as one, with a tenth of the training sentences for development. A reader's dataset as it is."""
        if self.own:
            return self.splits(self.profile.domains[0])
        splits = {domain: self.splits(domain) for domain in corpora.DOMAINS}
        tests = {name: _as_one((domain, splits[domain][name]) for domain in splits) for name in ("full", "contrastive")}
        rest = _as_one((domain, splits[domain][name]) for domain in splits for name in ("train", "dev"))
        rest = without_quotations(rest, _texts(tests.values()))
        dev = rest["text"].map(mixture.part_by_wording) == "dev"
        return {"train": rest[~dev].reset_index(drop=True), "dev": rest[dev].reset_index(drop=True)} | tests

    def _limited(self, tables: dict[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
        if limit := self.profile.max_sentences:
            return {name: table[table["sentence_id"].factorize()[0] < limit] for name, table in tables.items()}
        return tables

    @cached_property
    def _aspect_tests(self) -> dict[str, pd.DataFrame]:
        tests = {}
        for domain in corpora.DOMAINS:
            whole = self.semeval(domain, "test")
            tests[f"{domain} full"] = labelled(whole)  # the paper's examples, with SemEval's true offsets
            tests[f"{domain} contrastive"] = self.published_splits(domain)["contrastive"]
            tests[f"{domain} ARTS"] = corpora.load_arts(self.paths["arts"], domain)
            tests[f"{domain} spans"] = whole
        others = read_marked(WRITTEN / "test")
        tests["MAMS"] = corpora.load_mams(self.paths["mams"], "test")
        return tests | {"other products": labelled(others), "other products spans": others}

    def aspect_tests(self) -> dict[str, pd.DataFrame]:
        """Every set that the one-pass model is tested on. In those named `spans`, it has to find the aspects."""
        return self._limited(self._aspect_tests)

    @cached_property
    def aspect_pool(self) -> pd.DataFrame:
        """Every sentence that the one-pass model may be trained or tuned on."""
        semeval = _as_one((domain, self.semeval(domain, "train")) for domain in corpora.DOMAINS)
        mams = {part: corpora.load_mams(self.paths["mams"], part) for part in ("train", "val")}
        pool = mixture.aspect_pool(semeval, read_marked(WRITTEN / "train"), mams, _texts(self._aspect_tests.values()))
        return self._limited_pool(pool.groupby(["part", "corpus"], sort=False))

    def _limited_pool(self, groups: Iterable[tuple[Any, pd.DataFrame]]) -> pd.DataFrame:
        return pd.concat(self._limited(dict(list(groups))).values(), ignore_index=True)

    @cached_property
    def opinions(self) -> pd.DataFrame:
        """Every labelled opinion of the five corpora and of our own reviews, as published."""
        return mixture.read_opinions({corpus: self._fetched(corpus) for corpus in DOMAINS})

    @cached_property
    def opinion_pool(self) -> pd.DataFrame:
        """Every text that the opinion model may be trained or tuned on."""
        pool = mixture.opinion_pool(self.opinions, self.aspect_pool, _texts(self._aspect_tests.values()))
        return self._limited_pool(pool.groupby([pool["corpus"] == "written_languages", "part", "corpus"]))

    @cached_property
    def held_out_texts(self) -> set[str]:
        """Every text on which a one-pass model is tested or tuned."""
        pools = [pool.query("part != 'train'") for pool in (self.opinions, self.aspect_pool)]
        return _texts([*self._aspect_tests.values(), *pools])

    @cache  # noqa: B019 (a notebook keeps its data to the end)
    def unlabelled(self, name: str) -> pd.DataFrame:
        """The pool of texts, `english`, `languages` or `mentions`, that teachers label. It fetches its own corpora."""
        if name == "languages":
            return languages_pool(self._fetched("mabsa"), self.held_out_texts)
        if name == "mentions":
            return mentions_pool(self.unlabelled("english"))
        sources = ["dmaste_unlabelled", "laptop reviews", "rest reviews", "apps", "sentiment140"]
        paths = {source: self._fetched(source) for source in sources}
        return english_pool(paths, self.opinion_pool, self.held_out_texts)

    def language_tests(self) -> dict[str, pd.DataFrame]:
        """mabsa's test sets, by language. A text of which any sentence was trained on is left out."""
        trained = _texts([self.unlabelled("english"), self.unlabelled("languages"), self.opinion_pool])
        tests = without_trained(load_language_tests(self._fetched("mabsa")), trained)
        return self._limited({str(language): rows for language, rows in tests.groupby("language")})

    def opinion_tests(self, *names: str) -> dict[str, pd.DataFrame]:
        """The test sets of a model of opinions, with given aspects too: all, or those that end in one of the names."""
        given = {name: table for name, table in self._aspect_tests.items() if not name.endswith("spans")}
        tests = self._limited(mixture.held_out_sets(self.opinions) | given | wording_tests())
        return {name: table for name, table in tests.items() if name.endswith(names or "")}

    @cached_property
    def test_sentences(self) -> set[str]:
        """Of both domains, with and without aspects. Of a reader's dataset, those that are more than a phrase."""
        if self.own:
            parts = {part for text in set(self.own.splits["full"]["text"]) for part in (text, *sentences(text))}
            return set(beyond_a_phrase(parts))
        tables = [self.semeval(domain, "test") for domain in corpora.DOMAINS]
        for splits in map(self.published_splits, corpora.DOMAINS):
            tables += [splits["full"], splits["contrastive"]]
        return _texts(tables)

    def has_reviews(self, domain: str) -> bool:
        """A reader's file comes with no unlabelled reviews, unless `reviews` names some."""
        return not self.own or f"{domain} reviews" in self.paths

    @cache  # noqa: B019
    def reviews(self, domain: str) -> Reviews:
        """Unlabelled reviews, less those that quote a test sentence. Where there are none, the training texts."""
        if not self.has_reviews(domain):
            return Reviews(list(self.splits(domain)["train"]["text"].unique()), f"the training texts of {domain}")
        return read_reviews(self.paths[f"{domain} reviews"]).without(self.test_sentences)

    @cached_property
    def tweets(self) -> TweetCorpus:
        return TweetCorpus(self.paths["sentiment140"], self.profile.held_out_tweets)

    @cached_property
    def tweet_tests(self) -> dict[str, pd.DataFrame]:
        """The `test` and `held-out` tweets."""
        return {name: table.iloc[: self.profile.max_sentences or None] for name, table in self.tweets.tests().items()}

    @property
    def error_labels(self) -> Path:
        """The model-labelled error types of the test tweets in use."""
        on_sample = "sentiment140" in self.missing
        return SAMPLE / "sentiment140" / "error_types.csv" if on_sample else LABELS / "sentiment140_error_types.csv"
