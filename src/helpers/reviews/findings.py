"""What a set of reviews says. `Findings` has a method for each question, and the report shows their answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from helpers.errors import LabError
from helpers.reviews.examples import ASPECT_SPAN, OPINION_SPAN
from helpers.reviews.files.columns import listed
from helpers.reviews.files.review_details import ReviewDetails
from helpers.reviews.files.table import Table
from helpers.reviews.model.queries import AspectQuery, Opinion, Request
from helpers.reviews.model.storage import SavedModel
from helpers.reviews.ratings import contradicts, rating_effects
from helpers.reviews.text import plurals
from helpers.reviews.themes.assignment import assign_themes
from helpers.reviews.themes.definitions import (
    NO_REASON,
    OTHER,
    SubTheme,
    ThemesGiven,
    as_table,
    read_themes,
    themes_file,
)
from helpers.reviews.trends import find_trends, period_name, periods_of

PRAISE, COMPLAINT = "positive", "negative"
EFFECT = ["effect", "effect_low", "effect_high"]


@dataclass(frozen=True, repr=False)
class Findings:
    """Get one from `analyze_reviews`. Every count is of reviews, and a copy of an earlier row is left out."""

    table: Table
    query: AspectQuery
    models: Sequence[SavedModel]  # each review went to the first that reads its language
    details: ReviewDetails
    lines: pd.DataFrame  # one for each opinion or note; the offsets count in the text as it was read, after its title
    definitions: Sequence[SubTheme] = ()
    themes_file: Path | None = None  # from which they were read

    def __repr__(self) -> str:
        return f"Findings({len(self.reviews):,} reviews, {len(self.verdicts):,} opinions, {len(self.themes())} themes)"

    @property
    def classes(self) -> list[str]:
        return self.models[0].classes

    @cached_property
    def reviews(self) -> pd.DataFrame:
        """Each counted row's `rating`, `date`, `period`, `group` and `language`."""
        rows = self.details.rows[~self.details.rows["copy"]].drop(columns="copy")
        return rows.assign(period=periods_of(rows["date"]), language=self.lines.groupby("row")["language"].first())

    @cached_property
    def verdicts(self) -> pd.DataFrame:
        """The lines that are counted."""
        return self.lines[self.lines["prediction"].notna() & self.lines["row"].isin(self.reviews.index)]

    @property
    def set_apart(self) -> list[str]:
        """The themes that name nothing to fix."""
        return [*dict.fromkeys(row.theme for row in self.definitions if row.general), OTHER]

    def marks(self, label: str, with_general: bool = True) -> pd.DataFrame:
        """For each review and theme, whether the review has this verdict on it."""
        names = pd.Index(
            dict.fromkeys([*(row.theme for row in self.definitions), *self.lines["topic"].dropna().unique()])
        )
        own = self.verdicts[(self.verdicts["prediction"] == label) & self.verdicts["topic"].notna()]
        own = own if with_general else own[own["sub_theme"] != NO_REASON]
        marked = np.zeros((len(self.reviews), len(names)), bool)
        marked[self.reviews.index.get_indexer(own["row"]), names.get_indexer(own["topic"])] = True
        return pd.DataFrame(marked, self.reviews.index, names.rename("theme"))

    def requests(self) -> Iterator[tuple[int, Request]]:
        """Each row's number, and its text as the model read it."""
        return ((number, self.query.request(row)) for number, (_, row) in enumerate(self.table.rows(), 1))

    def texts(self, rows: Iterable[int]) -> dict[int, str]:
        wanted = set(rows)
        return {number: request.text for number, request in self.requests() if number in wanted} if wanted else {}

    def counts(self) -> dict[str, Any]:
        """How much was read? The `reviews`, those `with_opinion`, the `duplicates` left out, and the `languages`."""
        languages = self.reviews["language"].value_counts().sort_index().sort_values(ascending=False, kind="stable")
        counts = {"reviews": len(self.reviews), "with_opinion": self.verdicts["row"].nunique()}
        return counts | {"duplicates": self.table.count - len(self.reviews), "languages": languages.to_dict()}

    def themes(self) -> pd.DataFrame:
        """What do people speak of? For each theme, the `reviews` that do, and those with `praise` and `complaints`."""
        counts = pd.DataFrame({"praise": self.marks(PRAISE).sum(), "complaints": self.marks(COMPLAINT).sum()})
        counts.insert(0, "reviews", self.verdicts.groupby("topic")["row"].nunique().reindex(counts.index, fill_value=0))
        return counts.sort_index().sort_values("reviews", ascending=False, kind="stable").astype(int)

    def rating_effects(self) -> pd.DataFrame:
        """How much lower is the rating when a theme is criticised? An association, with its 95% interval.

        General blame mostly restates the rating, so it is not among the things that are held equal for the others.
        """
        ratings = self.reviews["rating"]
        effects = rating_effects(self.marks(COMPLAINT, with_general=False), ratings)
        apart = effects.index.intersection(self.set_apart)
        effects.loc[apart] = rating_effects(self.marks(COMPLAINT), ratings).loc[apart]
        return effects.set_axis(EFFECT, axis=1)

    def complaints_over_time(self) -> pd.DataFrame:
        """The reviews that criticise each theme, in each week, month, quarter or year that has reviews."""
        counts = self.marks(COMPLAINT).groupby(self.reviews["period"]).sum()
        return counts.set_axis(pd.Index(map(period_name, counts.index), name="period"))

    def trends(self) -> pd.DataFrame:
        """Is it getting worse? Whether each theme's share of the complaints is `rising` or `falling`, or `none`."""
        trends = find_trends(self.complaints_over_time())
        return trends if self.reviews["date"].notna().any() else trends.assign(trend=None, earlier=np.nan, later=np.nan)

    @cached_property
    def ranking(self) -> pd.DataFrame:
        """Every theme with all its figures, in the order of `what_to_fix`, and last those that are set apart."""
        table = self.themes().join(self.rating_effects()).join(self.trends())
        rated = self.marks(COMPLAINT)[self.reviews["rating"].notna()]
        table["cost"] = -table["effect"] * rated.mean()
        # A cost is believed only if its interval says that there is one. The other themes follow, by their complaints.
        believed = table["cost"].where(table["effect_high"] < 0, 0)
        order = pd.DataFrame(
            {"apart": table.index.isin(self.set_apart), "cost": -believed, "few": -table["complaints"]}
        )
        return table.loc[order.sort_values(list(order), kind="stable").index]

    def what_to_fix(self) -> pd.DataFrame:
        """What should we fix first? Themes by their `cost`: the points of mean rating that go with their complaints.

        Without ratings, the order is that of the complaints.
        """
        return self.ranking[~self.ranking.index.isin(self.set_apart) & (self.ranking["complaints"] > 0)].copy()

    def _about(self, theme: str, prediction: str | None) -> pd.DataFrame:
        if theme not in self.ranking.index:
            raise LabError(f"There is no theme {theme!r}. The themes are: {listed(list(self.ranking.index), 30)}.")
        own = self.verdicts[self.verdicts["topic"] == theme]
        return own[own["prediction"] == prediction] if prediction else own

    def reasons(self, theme: str, prediction: str | None = COMPLAINT) -> pd.Series:
        """Why? The reviews that give each reason, commonest first. A reason is an aspect with the opinion's words."""
        own = self._about(theme, prediction)
        pairs = zip(own["aspect"].fillna(""), own["opinion"].fillna(""), strict=True)
        reasons = [": ".join(" ".join(part.lower().split()) for part in pair if part) for pair in pairs]
        counts = own["row"].groupby(pd.Series(reasons, own.index, object, "reason")).nunique().rename("reviews")
        return counts.sort_values(ascending=False, kind="stable")

    def reviews_about(self, theme: str, prediction: str | None = COMPLAINT) -> pd.DataFrame:
        """What did they write? The theme's opinions with their reviews' texts, the surest first."""
        own = self._about(theme, prediction).sort_values("confidence", ascending=False, kind="stable")
        shown = own[["row", "sub_theme", "aspect", "opinion", "prediction", "confidence"]]
        return shown.assign(text=self._with_texts(own["row"])).reset_index(drop=True)

    @cached_property
    def contradicting(self) -> pd.Index:
        rows, labels = self.reviews.index.to_series(), self.verdicts["prediction"]
        said = (rows.isin(self.verdicts.loc[labels == label, "row"]) for label in (PRAISE, COMPLAINT))
        return self.reviews.index[contradicts(self.reviews["rating"], self.details.scale, *said)]

    def contradictions(self) -> pd.DataFrame:
        """Whose stars contradict their text? A top rating with only complaints, or a low one with only praise."""
        rows = self.reviews.loc[self.contradicting, ["rating"]].reset_index()
        return rows.assign(text=self._with_texts(rows["row"]))

    def _with_texts(self, rows: pd.Series) -> pd.Series:
        texts = self.texts(rows)
        return pd.Series([texts[row] for row in rows], rows.index, object)

    def theme_table(self) -> pd.DataFrame:
        """The themes as `themes.csv` has them. Edit it, and give it to `with_themes`."""
        order = {theme: place for place, theme in enumerate(self.ranking.index)}
        return as_table(sorted(self.definitions, key=lambda row: order[row.theme]))

    def with_themes(self, themes: ThemesGiven) -> "Findings":
        """The same opinions under other themes, or under discovered ones. The reviews are not read again."""
        return regrouped(replace(self, themes_file=themes_file(themes)), read_themes(themes))

    def save(self, out: str | Path) -> None:
        """Write the files that `sentiment-lab analyze` writes."""
        from helpers.reviews.results_folder import save_findings

        save_findings(self, Path(out).expanduser())


def regrouped(findings: Findings, themes: list[SubTheme] | None) -> Findings:
    """Aspects that the user listed are their own themes, unless there are others."""
    lines = findings.lines.assign(topic=None, sub_theme=None)
    judged = lines[lines["prediction"].notna() & lines[["aspect", "opinion"]].notna().any(axis=1)]
    if themes is None and (listed_aspects := findings.query.aspects):
        themes = [SubTheme(aspect) for aspect in listed_aspects]
        forms = {plural: aspect for aspect in listed_aspects for plural in plurals(aspect)}
        lines.loc[judged.index, "topic"] = judged["aspect"].map(forms | {aspect: aspect for aspect in listed_aspects})
        lines.loc[judged.index, "sub_theme"] = ""
    elif len(judged):
        counted = ~findings.details.rows["copy"].to_numpy()[judged["row"] - 1]
        assigned, themes = assign_themes(judged.assign(counted=counted), themes)
        lines.loc[judged.index, ["topic", "sub_theme"]] = assigned
    return replace(findings, lines=lines, definitions=themes or ())


def as_lines(answers: Iterable[list[Opinion]]) -> pd.DataFrame:
    """Words stay Python's own strings, which may hold half an emoji. Equal ones share their memory."""
    shared: dict[object, object] = {}
    records = [
        (number, *(shared.setdefault(value, value) if isinstance(value, str) else value for value in line))
        for number, lines in enumerate(answers, 1)
        for line in lines
    ]
    types: dict[str, Any] = {"row": int, "confidence": float} | dict.fromkeys(ASPECT_SPAN + OPINION_SPAN, "Int64")
    return pd.DataFrame(records, columns=["row", *Opinion._fields], dtype=object).astype(types)
