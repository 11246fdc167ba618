"""Sentiment Lab. Only the names in a module's `__all__` are a stable interface.

>>> from helpers import load_model
>>> load_model("base").predict(["Lovely screen, dreadful battery"])
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from helpers.errors import LabError

if TYPE_CHECKING:
    from helpers.reviews.analyze import Findings, analyze_reviews
    from helpers.reviews.fine_tuning.train import train_model
    from helpers.reviews.model.predictor import Model, load_model

__all__ = ["Findings", "LabError", "Model", "analyze_reviews", "load_model", "train_model"]
_MODULES = {"Findings": "analyze", "analyze_reviews": "analyze", "train_model": "fine_tuning.train"}


def __getattr__(name: str) -> Any:
    """Import torch only when a model is wanted, so that the command line starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'helpers' has no attribute {name!r}")
    module = _MODULES.get(name, "model.predictor")
    return getattr(import_module(f"helpers.reviews.{module}"), name)
