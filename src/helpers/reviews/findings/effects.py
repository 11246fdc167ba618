"""What complaints have to do with the stars."""

import numpy as np
import pandas as pd
from scipy import stats

FEWEST = 5  # reviews with a complaint about a theme, and without, for its effect to be estimated
HIGH, LOW = 0.85, 0.25  # of the way up the scale: 5 of 5 or 9 of 10, and 2 of 5 or 3 of 10


def rating_effects(complaints: pd.DataFrame, ratings: pd.Series) -> pd.DataFrame:
    """For each theme, the change in rating that goes with a complaint about it, with the other themes held equal.

    `complaints` has a row for each review and a column for each theme. This is least squares, with 95% intervals from
    HC3 errors, because ratings pile up at the ends of their scale. A theme that is too rare, or that never comes
    without another, gets none. Nor does any if all ratings are equal.
    """
    rated = ratings.notna().to_numpy()
    x, y = np.column_stack([complaints.to_numpy(float)[rated], np.ones(rated.sum())]), ratings.to_numpy(float)[rated]
    inverse = np.linalg.pinv(x.T @ x, hermitian=True, rtol=1e-10)
    influence = x @ inverse
    values, leverage = influence.T @ y, (influence * x).sum(1)
    errors = np.linalg.norm(influence * ((y - x @ values) / (1 - leverage).clip(min=1e-3))[:, None], axis=0)
    # A few complaints may happen to agree closely, so the usual error is the least that we accept.
    freedom = max(1, len(y) - round(leverage.sum()))
    errors = np.maximum(errors, np.sqrt(((y - x @ values) ** 2).sum() / freedom * inverse.diagonal().clip(min=0)))
    rarer = np.minimum(x.sum(0), len(y) - x.sum(0))
    margins = errors * stats.t.ppf(0.975, (rarer - 1).clip(1, freedom))
    effects = pd.DataFrame({"value": values, "low": values - margins, "high": values + margins}).round(9)
    estimable = (np.diag(inverse @ x.T @ x) > 0.999) & (rarer >= FEWEST) & (ratings.nunique() > 1)
    return effects.where(pd.Series(estimable), axis=0)[:-1].set_axis(complaints.columns)


def contradicts(ratings: pd.Series, scale: int, praised: pd.Series, criticised: pd.Series) -> pd.Series:
    """For each review, whether it has a top rating and only complaints, or a low rating and only praise."""
    height = ratings if scale == 1 else (ratings - 1) / (scale - 1)  # thumbs are 0 and 1
    return ((height >= HIGH) & criticised & ~praised) | ((height <= LOW) & praised & ~criticised)
