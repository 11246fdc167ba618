"""Where the project's own files and the user's results live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
_IN_CHECKOUT = not (_PACKAGE / "bundled").is_dir()  # a wheel carries the notebooks and data inside the package
PROJECT = _PACKAGE.parents[1] if _IN_CHECKOUT else _PACKAGE / "bundled"
NOTEBOOKS = PROJECT / "notebooks"
SAMPLE = PROJECT / "data" / "sample"
PUBLISHED = PROJECT / "data" / "published"
LABELS = PROJECT / "data" / "labels"
WRITTEN = PROJECT / "data" / "written"
DEMO = PROJECT / "data" / "demo" / "hotel_reviews.csv"
SHIPPED = _PACKAGE / "reviews" / "weights"
RESULTS = PROJECT / "data" / "results"
CODE_HASHES = RESULTS / "code.json"  # of the modules that the records stand for


def runs_folder(chosen: str | Path | None = None) -> Path:
    """The folder for the user's results. JupyterLab and the command line share it, whatever their working folder."""
    default = (PROJECT if _IN_CHECKOUT else Path.cwd()) / "runs"
    return Path(chosen or os.environ.get("SENTIMENT_LAB_RUNS") or default).expanduser().resolve()
