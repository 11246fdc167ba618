"""Drawing a report as one page that needs no network."""

import base64
import hashlib
import re
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2
from babel import Locale
from markupsafe import Markup

from helpers.reviews.polarity import polarity_of
from helpers.reviews.report.output_folder import TITLE

# Okabe and Ito's colours, as in the figures.
_COLOURS = {"negative": (213, 94, 0), "neutral": (153, 153, 153), "positive": (0, 114, 178)}
_OTHER_COLOURS = ["#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#333333", "#8C6D31", "#F0E442", "#7B68AE"]
LONGEST_NAME = 110
_TEMPLATES = Path(__file__).with_name("templates")


def colours(classes: list[str]) -> dict[str, str]:
    """A label such as `very negative` has a darker shade of its polarity's colour."""
    chosen = dict(zip(classes, cycle(_OTHER_COLOURS)))
    for name in classes:
        if polarity := polarity_of(name):
            chosen[name] = (
                f"rgb{tuple(round(channel * (1 if name == polarity else 0.65)) for channel in _COLOURS[polarity])}"
            )
    return chosen


def shade(balance: float) -> str:
    """From orange at −1, all criticism, through light grey to blue at +1. Light enough for black text."""
    strength, full = 0.62 * abs(balance), _COLOURS["positive" if balance > 0 else "negative"]
    return f"rgb{tuple(round(236 + strength * (channel - 236)) for channel in full)}"


def language_name(code: str) -> str:
    return Locale("en").languages.get(code, code)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * bool(number != 1)}"


def percent(value: float) -> str:
    return f"{value:.1f}%" if 0 < value < 9.95 or 99 < value < 100 else f"{value:.0f}%"


def address(view: dict[str, object]) -> str:
    """Of the reviews that pass these filters. The script knows a name by its first letters."""
    names = {key: str(name) if key == "reason" else str(name)[:LONGEST_NAME] for key, name in view.items() if name}
    return f"#reviews?{urlencode(names, errors='replace')}"


_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_TEMPLATES),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
_templates.globals |= {"colours": colours, "shade": shade, "count": count, "percent": percent, "TITLE": TITLE}
_templates.globals["address"] = address
blocks: Any = _templates.get_template("blocks.html.j2").module  # each escapes all the text that it is given


class Report:
    """A template drawn with its figures. It can be saved as one page, or shown in a notebook a section at a time."""

    def __init__(self, template: str, figures: dict[str, Any]) -> None:
        self.sections: dict[str, Markup] = {}
        drawn: Any = _templates.get_template(template).make_module(figures | {"section": self._add_section})
        self.title, self.subtitle = drawn.title, drawn.subtitle
        self.script = (_TEMPLATES / drawn.script).read_text(encoding="utf-8") if hasattr(drawn, "script") else ""

    def _add_section(self, heading: str, caller: Callable[[], Markup]) -> str:
        self.sections[heading] = Markup("<h2>{}</h2>\n{}").format(heading, caller())
        return ""

    def html(self, *headings: str) -> str:
        """The sections whose headings begin with these words, for a notebook to display."""
        chosen = [body for name, body in self.sections.items() if name.startswith(headings)]
        # The links lead to the list of reviews, which only the whole page has.
        return blocks.in_notebook(Markup(re.sub('<a href="#reviews[^>]*>', "<a>", "".join(chosen))))

    def save(self, path: Path) -> None:
        """The page's policy names our own script by its hash, so a browser would run no other."""
        digest = base64.b64encode(hashlib.sha256(self.script.encode()).digest()).decode()
        page = blocks.page(self.title, self.subtitle, self.sections, Markup(self.script), digest)
        path.write_text(page, encoding="utf-8", errors="replace")
