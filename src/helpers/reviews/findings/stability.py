"""How sure the order of things to fix is: whether other reviews like these would give the same top three."""

import numpy as np
import pandas as pd

TOP, RESAMPLES = 3, 400


def stays_on_top(complaints: pd.DataFrame, ratings: pd.Series, to_fix: pd.DataFrame) -> pd.Series:
    """For each of the first themes of `to_fix`, the share of bootstrap samples that also rank it among the first.

    `complaints` has a row for each review and a column for each theme. The effects are fitted again in each sample, and
    their intervals keep their width.
    """
    stays, random = np.zeros(len(to_fix)), np.random.default_rng(0)
    ranked, margins = complaints.columns.get_indexer(to_fix.index), (to_fix["effect_high"] - to_fix["effect"]).array
    # Reviews with the same complaints and rating are drawn together, which is much quicker in a large file.
    table = np.column_stack([complaints, np.ones(len(ratings)), ratings.notna(), ratings.fillna(0)]).astype(float)
    distinct, sizes = np.unique(table, axis=0, return_counts=True)
    x, is_rated, y = distinct[:, :-2], distinct[:, -2], distinct[:, -1]
    for _ in range(RESAMPLES if len(to_fix) else 0):
        drawn = random.multinomial(len(table), sizes / len(table))
        rated = x.T * drawn * is_rated
        effects = (np.linalg.pinv(rated @ x, hermitian=True, rtol=1e-10) @ (rated @ y))[ranked]
        costs = np.where(effects + margins < 0, -effects * rated.sum(1)[ranked], 0)
        counts = (drawn @ x)[ranked]
        first = np.lexsort([random.random(len(counts)), -counts, -costs])[:TOP]
        stays[first] += counts[first] > 0
    return pd.Series(stays / RESAMPLES, to_fix.index, name="stays").head(TOP)
