"""What a set of reviews says. Each of the analyst's questions is a method, and the report shows the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from helpers.errors import LabError
from helpers.reviews.files.columns import quoted
from helpers.reviews.files.dates import read_since
from helpers.reviews.files.review_details import ReviewDetails
from helpers.reviews.files.table import Table
from helpers.reviews.findings import comparisons
from helpers.reviews.findings.alerts import COLUMNS, find_alerts, word_marks
from helpers.reviews.findings.effects import contradicts, rating_effects
from helpers.reviews.findings.lines import by_row, with_masked_words
from helpers.reviews.findings.reasons import commonest_reasons, count_reasons, typical_sentences
from helpers.reviews.findings.stability import stays_on_top
from helpers.reviews.findings.trends import find_trends, period_name, periods_of, unit_of
from helpers.reviews.masking import masked
from helpers.reviews.model.queries import EMPTY, OTHER_LANGUAGE, AspectQuery
from helpers.reviews.model.storage import SavedModel
from helpers.reviews.polarity import COMPLAINT, PRAISE, polarity_of
from helpers.reviews.themes.definitions import NO_REASON, OTHER, SubTheme, as_table

EFFECT = ["effect", "effect_low", "effect_high"]
_ASKED_AS = {"complaint": COMPLAINT, "complaints": COMPLAINT, "praise": PRAISE}


@dataclass(frozen=True, repr=False)
class ReviewStatistics:
    """Every count is of reviews, and every share is of those that a model read."""

    table: Table
    query: AspectQuery
    models: Sequence[SavedModel]  # each review went to the first that reads its language
    details: ReviewDetails
    lines: pd.DataFrame  # one for each opinion or note; the offsets count in the text as it was read, after its title
    definitions: Sequence[SubTheme] = ()

    @property
    def classes(self) -> list[str]:
        return self.models[0].classes

    def labels(self, verdict: str) -> list[str]:
        """The model's labels that a verdict stands for. `complaint` and `negative` both take in `very negative`."""
        polarity = _ASKED_AS.get(verdict, verdict)
        if polarity not in (PRAISE, COMPLAINT, *self.classes):
            raise LabError(f"There is no verdict {verdict!r}. Ask for {quoted([*_ASKED_AS, *self.classes])}.")
        return [label for label in self.classes if label == verdict or polarity_of(label) == polarity]

    @cached_property
    def rows(self) -> pd.DataFrame:
        """Each row that is no copy: its `rating`, `date`, `group` and `language`, and the `note` on its first line."""
        rows = self.details.rows[~self.details.rows["copy"]].drop(columns="copy")
        return rows.join(self.lines.drop_duplicates("row").set_index("row")[["language", "note"]])

    @cached_property
    def reviews(self) -> pd.DataFrame:
        """The rows that a model read, each with its `period`. The others could hold no complaint, so do not count."""
        read = self.rows[~self.rows["note"].isin([EMPTY, OTHER_LANGUAGE])].drop(columns="note")
        return read.assign(period=periods_of(read["date"]))

    @cached_property
    def masked_lines(self) -> pd.DataFrame:
        return with_masked_words(self.lines, self.texts())

    @cached_property
    def verdicts(self) -> pd.DataFrame:
        """The masked lines that are counted."""
        return self.masked_lines[self.lines["prediction"].notna() & self.lines["row"].isin(self.reviews.index)]

    def with_verdict(self, verdict: str | None) -> pd.DataFrame:
        """A request is no complaint, although its label is negative."""
        own = self.verdicts
        return own[own["prediction"].isin(self.labels(verdict)) & ~own["request"]] if verdict else own

    @property
    def set_apart(self) -> list[str]:
        """The themes that name nothing to fix."""
        return [*dict.fromkeys(row.theme for row in self.definitions if row.general), OTHER]

    def marks(self, verdict: str | None, with_general: bool = True) -> pd.DataFrame:
        """For each review and theme, whether the review has this verdict on it or, with None, any."""
        defined = [row.theme for row in self.definitions]
        names = pd.Index([*defined, *self.lines["topic"].dropna().unique()]).unique()
        own = self.with_verdict(verdict).dropna(subset="topic")
        own = own if with_general else own[own["sub_theme"] != NO_REASON]
        marked = np.zeros((len(self.reviews), len(names)), bool)
        marked[self.reviews.index.get_indexer(own["row"]), names.get_indexer(own["topic"])] = True
        return pd.DataFrame(marked, self.reviews.index, names.rename("theme"))

    def texts(self) -> Iterator[tuple[int, str]]:
        """Each row's number, and its text as the model read it. The file is read again, since we never hold it."""
        return ((number, self.query.request(row).text) for number, (_, row) in enumerate(self.table.rows(), 1))

    def masked_reviews(self) -> Iterator[tuple[Any, str, list[Any]]]:
        """Each of `reviews` with its masked text and its verdicts, in the file's order."""
        reviews = self.reviews.itertuples()
        for (row, text), lines in zip(self.texts(), by_row(self.masked_lines), strict=True):
            if row in self.reviews.index:
                yield next(reviews), masked(text), [line for line in lines if line.prediction is not None]

    def _with_texts(self, table: pd.DataFrame) -> pd.DataFrame:
        wanted = set(table["row"])
        texts = {row: text for row, text in self.texts() if row in wanted} if wanted else {}
        return table.assign(text=pd.Series([texts[row] for row in table["row"]], table.index, object))

    def counts(self) -> dict[str, Any]:
        """How much was read? The `reviews`, those `answered` with a text, those `with_opinion`, and so on."""
        answered = self.rows[self.rows["note"] != EMPTY]
        languages = answered["language"].value_counts().sort_index().sort_values(ascending=False, kind="stable")
        return {
            "reviews": len(self.rows),
            "answered": len(answered),
            "with_opinion": self.verdicts["row"].nunique(),
            "duplicates": self.table.count - len(self.rows),
            "languages": languages.to_dict(),
        }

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

    def reviews_over_time(self) -> pd.Series:
        """The reviews in each week, month, quarter or year that has any."""
        return self.reviews.groupby("period").size().rename(period_name).rename("reviews")

    def complaints_over_time(self) -> pd.DataFrame:
        """The reviews that criticise each theme, in each of those periods."""
        return self.marks(COMPLAINT).groupby(self.reviews["period"]).sum().rename(period_name)

    def trends(self) -> pd.DataFrame:
        """Is it getting worse? Whether the share of reviews that criticise a theme is `rising`, `falling` or `none`."""
        periods = self.reviews["period"]
        if unit_of(periods) == "year":  # among a few years, a lasting change would pass for their noise
            periods = self.reviews["date"].dt.to_period("Q")
        complaints = self.marks(COMPLAINT).groupby(periods)
        trends = find_trends(complaints.sum(), complaints.size(), unit_of(periods))
        leaps = trends.index.isin(self.rises.query("kind == 'theme' and p < 0.005")["about"])  # which fit no curve
        trends.loc[leaps & (trends["trend"] == "none") & (trends["later"] > trends["earlier"]), "trend"] = "rising"
        return trends if self.reviews["date"].notna().any() else trends.assign(trend=None, earlier=np.nan, later=np.nan)

    @cached_property
    def ranking(self) -> pd.DataFrame:
        """Every theme with all its figures, in the order of `what_to_fix`, and last those that are set apart."""
        table = self.themes().join(self.rating_effects()).join(self.trends())
        rated = self.marks(COMPLAINT)[self.reviews["rating"].notna()]
        table["cost"] = -table["effect"] * rated.mean()
        # A cost is believed only if its interval says that there is one. The other themes follow, by their complaints.
        believed = table["cost"].where(table["effect_high"] < 0, 0)
        return table.iloc[np.lexsort([-table["complaints"], -believed, table.index.isin(self.set_apart)])]

    def what_to_fix(self) -> pd.DataFrame:
        """What should we fix first? Themes by their `cost`: the points of mean rating that go with their complaints.

        Without ratings, the order is that of the complaints.
        """
        return self.ranking[~self.ranking.index.isin(self.set_apart) & (self.ranking["complaints"] > 0)].copy()

    def _about(self, theme: str, prediction: str | None) -> pd.DataFrame:
        if theme not in self.ranking.index:
            raise LabError(f"There is no theme {theme!r}. The themes are: {quoted(list(self.ranking.index), 30)}.")
        own = self.with_verdict(prediction)
        return own[own["topic"] == theme]

    def reasons(self, theme: str, prediction: str | None = COMPLAINT) -> pd.Series:
        """Why? The reviews that give each reason, commonest first. Opinions that say the same are one reason."""
        return count_reasons(self._about(theme, prediction))

    @cached_property
    def _typical_sentences(self) -> pd.Series:
        return typical_sentences(self.verdicts, self.texts())

    def typical_reasons(self, theme: str, prediction: str | None = COMPLAINT) -> pd.DataFrame:
        """The three to five commonest reasons, each with its `reviews` and one masked `sentence` that is typical."""
        return commonest_reasons(self._about(theme, prediction), self._typical_sentences)

    def how_sure(self) -> pd.Series:
        """How sure is the order? For each of the top three, the share of resamples in which it stays among them."""
        return stays_on_top(self.marks(COMPLAINT, with_general=False), self.reviews["rating"], self.what_to_fix())

    def reviews_about(self, theme: str, prediction: str | None = COMPLAINT) -> pd.DataFrame:
        """What did they write? The theme's opinions with their reviews' texts, the surest first."""
        own = self._about(theme, prediction).sort_values("confidence", ascending=False, kind="stable")
        shown = own[["row", "sub_theme", "aspect", "opinion", "prediction", "confidence"]]
        return self._with_texts(shown.reset_index(drop=True))

    @cached_property
    def contradicting(self) -> pd.Index:
        rows = self.reviews.index.to_series()
        said = (rows.isin(self.with_verdict(verdict)["row"]) for verdict in (PRAISE, COMPLAINT))
        asking = rows.isin(self.verdicts.loc[self.verdicts["request"], "row"])  # which may explain any rating
        return self.reviews.index[contradicts(self.reviews["rating"], self.details.scale, *said) & ~asking]

    def contradictions(self) -> pd.DataFrame:
        """Whose stars contradict their text? A top rating with only complaints, or a low one with only praise."""
        return self._with_texts(self.reviews.loc[self.contradicting, ["rating"]].reset_index())

    @cached_property
    def rises(self) -> pd.DataFrame:
        """The alerts, each with the `rows` behind it."""
        dated, since = self.reviews.dropna(subset="date"), self.details.since
        if dated["date"].nunique() < 2 or (since and not dated["date"].min() < since <= dated["date"].max()):
            return pd.DataFrame(columns=COLUMNS)
        themes = self.marks(COMPLAINT).loc[dated.index].drop(columns=OTHER, errors="ignore")
        words = word_marks(masked(text) for row, text in self.texts() if row in dated.index)
        kinds = {"theme": (sparse.csr_array(themes.to_numpy(int)), themes.columns), "words": words}
        found = [alert for kind, own in kinds.items() for alert in find_alerts(*own, kind, dated, since)]
        return pd.DataFrame(found, columns=COLUMNS).sort_values("p", ignore_index=True, kind="stable")

    def alerts(self) -> pd.DataFrame:
        """What just changed? The themes and words that are suddenly in many more `reviews`, from a `period` on."""
        return self.rises.drop(columns="rows")

    def before_and_after(self, since: object = None) -> pd.DataFrame:
        """What changed on this day? The percentage of reviews that criticise each theme `before` and `after`."""
        dated = self.reviews.dropna(subset="date")
        late = (dated["date"] >= read_since(since or self.details.since, dated["date"])).to_numpy()
        changes = comparisons.changes_since(self.marks(COMPLAINT).loc[dated.index], dated["period"], late)
        return changes.loc[self.ranking.index]

    def gaps(self) -> pd.DataFrame:
        """Each group's `share` of reviews that criticise each theme, against the `others`, the clearest first."""
        if self.details.groups is None:
            raise LabError("There are no groups to compare. Name their column with --by.")
        marks = self.marks(COMPLAINT).drop(columns=self.set_apart, errors="ignore")
        return comparisons.theme_gaps(marks, self.reviews["group"]).sort_values("p", kind="stable", ignore_index=True)

    def groups(self) -> pd.DataFrame:
        """Who is worse, and on what? Each group's `mean_rating`, and the themes it is `worse_on` and `better_on`."""
        gaps, table = self.gaps(), comparisons.mean_ratings(self.reviews["rating"], self.reviews["group"])
        for verdict in ("worse", "better"):
            own = gaps[gaps["verdict"] == verdict]
            table[f"{verdict}_on"] = [own.loc[own["group"] == name, "theme"].tolist() for name in table.index]
        names = self.details.groups.names if self.details.groups else []
        return table.loc[[name for name in dict.fromkeys(names) if name in table.index]].rename_axis("name")

    def net_promoter_score(self) -> dict[str, float] | None:
        """Would they recommend us? It counts every score, with or without a text, and is None for other ratings."""
        scores = self.rows["rating"]
        return comparisons.net_promoter_score(scores) if self.details.is_nps and scores.count() else None

    def detractors(self) -> pd.DataFrame:
        """What do detractors speak of more? The percentage of `detractors` and `promoters` who speak of each theme."""
        if not self.details.is_nps:
            raise LabError("The ratings do not say how likely people are to recommend. If they do, add --scale nps.")
        kinds = comparisons.nps_kinds(self.reviews["rating"]).astype(str).loc[lambda kinds: kinds != "passives"]
        marks = self.marks(None).loc[kinds.index].drop(columns=self.set_apart, errors="ignore")
        own = comparisons.theme_gaps(marks, kinds).query("group == 'detractors'").set_index("theme")
        own = own.iloc[np.argsort(own["others"] - own["share"], kind="stable")].drop(columns=["group", "reviews"])
        own["verdict"] = own["verdict"].replace({"worse": "more", "better": "less"})
        return own.rename(columns={"share": "detractors", "others": "promoters"})

    @cached_property
    def wish_list(self) -> pd.DataFrame:
        """The requests, each with the `rows` that make it."""
        asked = self.verdicts[self.verdicts["request"]]
        table = commonest_reasons(asked, self._typical_sentences, most=len(asked), fewest=len(asked))
        table = table.assign(rows=asked.groupby("reason")["row"].agg(set))
        return table.rename_axis("name").reset_index().rename(columns={"sentence": "example"})

    def requests(self) -> pd.DataFrame:
        """What do people ask for? Requests of like meaning under one `name`, with their `reviews` and an `example`."""
        return self.wish_list.drop(columns="rows")

    def theme_table(self) -> pd.DataFrame:
        """The themes as `themes.csv` has them. Edit it, and give it to `with_themes`."""
        order = {theme: place for place, theme in enumerate(self.ranking.index)}
        return as_table(sorted(self.definitions, key=lambda row: order[row.theme]))
