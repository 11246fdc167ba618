"""How the groups of `--by` differ."""

from dataclasses import dataclass

import pandas as pd

from helpers.reviews.findings.questions import ReviewStatistics
from helpers.reviews.polarity import COMPLAINT, PRAISE


@dataclass(frozen=True)
class GroupComparison:
    by: str
    sizes: pd.Series
    overall: pd.DataFrame  # for each group, its reviews with each verdict
    praise: pd.DataFrame  # reviews, by theme and group
    complaints: pd.DataFrame


def compare_groups(findings: ReviewStatistics) -> GroupComparison | None:
    if (groups := findings.details.groups) is None:
        return None
    group = findings.reviews["group"]
    sizes = group.value_counts().reindex(groups.names).dropna().astype(int)
    once = findings.verdicts.drop_duplicates(["row", "prediction"])
    overall = pd.crosstab(group[once["row"]].to_numpy(), once["prediction"].to_numpy())
    praise, complaints = (
        findings.marks(label).groupby(group).sum().T.loc[findings.ranking.index, sizes.index]
        for label in (PRAISE, COMPLAINT)
    )
    overall = overall.reindex(index=sizes.index, columns=findings.classes, fill_value=0)
    return GroupComparison("month" if groups.by_month else groups.column, sizes, overall, praise, complaints)
