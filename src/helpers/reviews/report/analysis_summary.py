"""The figures of `analyze`'s report, as plain data. A share is in percent, with its 95% interval."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

import pandas as pd

from helpers.evaluation.intervals import proportion
from helpers.reviews.analyze import Analysis
from helpers.reviews.report.counts import ALL_TOPICS, ANY, Counts, count_verdicts
from helpers.reviews.report.page import Report
from helpers.reviews.topics import display_form

COUNTED, MAPPED, COMPARED, RANKED = 500, 40, 15, 10  # topics in all, on the map, across groups, and in each list
Shares = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class GroupComparison:
    by: str
    overall: pd.DataFrame  # for each group, its reviews with each verdict
    leanings: dict[str, Shares]  # for each polarity, each group's share of reviews that lean that way
    by_topic: dict[str, pd.DataFrame]  # for each polarity, reviews by topic and group


@dataclass(frozen=True)
class Summary:
    analysis: Analysis
    counts: Counts
    wordings: dict[str, Counter[str]]  # of each topic
    main_topics: pd.DataFrame
    coverage: float  # the main topics' share of all verdicts
    rankings: dict[str, Shares]  # for "positive" and "negative", if the model has those labels and found topics
    weak_spots: pd.DataFrame  # the topics that are clearly more criticised than praised
    groups: GroupComparison | None


def top_topics(topics: pd.DataFrame, label: str, reviews: int) -> Shares:
    """The topics to which most reviews give this verdict, each with its share of all reviews."""
    hits = topics[label].sort_values(ascending=False, kind="stable").head(RANKED)
    return {str(topic): proportion(number, reviews) for topic, number in hits[hits > 0].items()}


def weak_spots(topics: pd.DataFrame) -> pd.DataFrame:
    """The topics on which the whole interval of against ÷ (for + against) lies above a half."""
    sides = topics.head(MAPPED).sort_values("negative", ascending=False, kind="stable")[["negative", "positive"]]
    return sides.loc[[proportion(bad, bad + good)["low"] > 50 for bad, good in sides.to_numpy()]]


def compare_groups(counts: Counts, by: str, names: list[str], polarities: list[str]) -> GroupComparison:
    sizes = {name: counts.sizes[name] for name in names if counts.sizes[name]}
    leanings, by_topic = {}, {}
    for label in polarities:
        leanings[label] = {name: proportion(counts.leanings[name, label], size) for name, size in sizes.items()}
        table = counts.counts[label].unstack("group").reindex(index=counts.topics.index[:COMPARED], columns=list(sizes))
        by_topic[label] = table.fillna(0).astype(int)
    overall = counts.counts.xs(ALL_TOPICS, level="topic").reindex(list(sizes), fill_value=0)
    return GroupComparison(by, overall, leanings, by_topic)


def summarize(analysis: Analysis) -> Summary:
    wordings: dict[str, Counter[str]] = defaultdict(Counter)
    for term, times in analysis.terms.items():
        wordings[analysis.topics[term]][display_form(term)] += times
    commonest = sorted(wordings, key=lambda topic: (-wordings[topic].total(), topic))[:COUNTED]
    counts = count_verdicts(analysis.chunks(), analysis.models[0].classes, commonest, quotes=3, doubts=15)
    topics, verdicts, groups = counts.topics, counts.mentions.total(), None
    main = topics.head(MAPPED)
    if (main[ANY] > 1).sum() >= RANKED:
        main = main[main[ANY] > 1]  # one review is not a topic
    coverage = 100 * sum(wordings[topic].total() for topic in main.index) / max(1, verdicts)
    polarities = ["positive", "negative"] if {"positive", "negative"} <= set(topics) and len(topics) else []
    rankings = {label: top_topics(topics, label, analysis.table.count) for label in polarities}
    if analysis.groups and verdicts:
        by = "month" if analysis.groups.by_month else analysis.groups.column
        groups = compare_groups(counts, by, analysis.groups.names, polarities)
    weak = weak_spots(topics) if polarities else pd.DataFrame()
    return Summary(analysis, counts, wordings, main, coverage, rankings, weak, groups)


def analysis_report(summary: Summary) -> Report:
    return Report("analysis.html.j2", summary)
