"""Sentiment Lab. Only the names in a module's `__all__` are a stable interface.

>>> from helpers import load_model
>>> load_model("base").predict(["Lovely screen, dreadful battery"])
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from helpers.errors import LabError

if TYPE_CHECKING:
    from helpers.tools.model import Model, load_model
    from helpers.tools.training import train_model

__all__ = ["LabError", "Model", "load_model", "train_model"]


def __getattr__(name: str) -> Any:
    """Import torch only when a model is wanted, so that the command line starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'helpers' has no attribute {name!r}")
    return getattr(import_module("helpers.tools.training" if name == "train_model" else "helpers.tools.model"), name)
