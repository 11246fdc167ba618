"""A report: sections that a notebook shows as it goes, and that make one page which needs no network or script."""

import json
import sys
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd
import squarify
from markupsafe import Markup

from helpers.files import atomic
from helpers.paths import NOTEBOOKS

REPORT = "report.html"
# Okabe and Ito's colours, as in the figures.
_COLOURS = {"negative": (213, 94, 0), "neutral": (153, 153, 153), "positive": (0, 114, 178)}
_OTHER_COLOURS = ["#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#333333", "#8C6D31", "#F0E442", "#7B68AE"]
MAP_WIDTH, MAP_HEIGHT = 1000, 480


def colours(classes: list[str]) -> dict[str, str]:
    others = {name: _OTHER_COLOURS[index % len(_OTHER_COLOURS)] for index, name in enumerate(classes)}
    return {name: f"rgb{_COLOURS[name]}" if name in _COLOURS else others[name] for name in classes}


def shade(balance: float) -> str:
    """From orange at −1, all criticism, through light grey to blue at +1. Light enough for black text."""
    strength, full = 0.62 * abs(balance), _COLOURS["positive" if balance > 0 else "negative"]
    return f"rgb{tuple(round(236 + strength * (channel - 236)) for channel in full)}"


def tiles(sizes: pd.Series) -> list[dict[str, Any]]:
    """A treemap's tiles, largest first, each with the size of type at which its name fits."""
    placed = squarify.squarify(
        squarify.normalize_sizes(sizes.tolist(), MAP_WIDTH, MAP_HEIGHT), 0, 0, MAP_WIDTH, MAP_HEIGHT
    )
    for tile, name in zip(placed, sizes.index, strict=True):
        words = name.split()
        longest = max(map(len, words), default=1)
        tile |= {
            "name": name,
            "type": min(24, (tile["dx"] - 8) / (0.68 * longest), (tile["dy"] - 6) / (1.2 * (len(words) + 1))),
        }
    return placed


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * bool(number != 1)}"


def percent(value: float) -> str:
    return f"{value:.1f}%" if 0 < value < 9.95 or 99 < value < 100 else f"{value:.0f}%"


def likely(result: Any) -> str:
    """A share and its 95% interval, for a reader who does not know the term."""
    return f"{percent(result['value'])} (likely {percent(result['low'])} to {percent(result['high'])})"


_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
_templates.globals |= {"colours": colours, "shade": shade, "tiles": tiles, "count": count, "percent": percent}
_templates.globals |= {"likely": likely, "WIDTH": MAP_WIDTH, "HEIGHT": MAP_HEIGHT}
blocks: Any = _templates.get_template("blocks.html.j2").module  # each escapes all the text that it is given


class Report:
    def __init__(self, title: str, subtitle: str) -> None:
        self.title, self.subtitle = title, subtitle
        self.sections: dict[str, Markup] = {}

    def add(self, heading: str, *parts: str) -> None:
        """Plain text becomes a paragraph. A heading that is added again replaces its section, so cells can be rerun."""
        self.sections[heading] = blocks.section(heading, parts)
        if "ipykernel" in sys.modules:
            from IPython.display import HTML, display

            display(HTML(blocks.in_notebook(self.sections[heading])))

    def save(self, path: Path) -> None:
        with atomic(path) as draft:
            page = blocks.page(self.title, self.subtitle, self.sections)
            draft.write_text(page, encoding="utf-8", errors="replace")


def run_report_cells(notebook: str, **parameters: Any) -> dict[str, Any]:
    """Run a notebook's cells that are tagged `report`, here and with no kernel. Returns its variables."""
    variables: dict[str, Any] = {"__name__": "__main__"}
    for number, cell in enumerate(json.loads((NOTEBOOKS / f"{notebook}.ipynb").read_bytes())["cells"], start=1):
        tags = cell["metadata"].get("tags", [])
        if {"parameters", "report"} & set(tags):
            exec(compile("".join(cell["source"]), f"{notebook}, cell {number}", "exec"), variables)
        if "parameters" in tags:
            variables |= parameters
    return variables
