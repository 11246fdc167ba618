"""Model cards, for a user's model and for the shipped ones."""

from pathlib import Path
from typing import Any

import jinja2
import pandas as pd

from helpers.evaluation.audit import accuracy
from helpers.evaluation.intervals import difference, score
from helpers.evaluation.wording import verdict, with_interval
from helpers.files import atomic
from helpers.models.pretrained import Pretrained, short_name
from helpers.models.saved import CARD_FILE, Saved
from helpers.models.storage import save_model
from helpers.tools.fitting import Fitted

FEW = 50  # held-out examples, below which a score says little


def write_card(template: str, folder: Path, **values: Any) -> None:
    loader = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    cards = jinja2.Environment(
        loader=loader, trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    cards.filters["code"] = lambda text: (
        f"`{str(text).replace('`', chr(39)).replace('|', '¦')}`"
    )  # so that it stays text
    with atomic(folder / CARD_FILE) as draft:
        draft.write_text(cards.get_template(template).render(values), encoding="utf-8", errors="replace")


def _findings(fitted: Fitted, start: str, train: pd.DataFrame) -> list[str]:
    after, commonest = fitted.after, train["label"].mode()[0]
    found = [
        f"Accuracy on {len(after):,} held-out examples, with its 95% interval: {with_interval(accuracy(after))}.",
        f"Always answering {commonest!r} would score {100 * (after['label'] == commonest).mean():.1f}.",
    ]
    if fitted.before is not None:
        gap = difference(after, fitted.before)
        found.append(
            f"Before this training, {start} scored {accuracy(fitted.before)['value']:.1f} on them. "
            f"The change is {with_interval(gap, signed=True)}: {verdict(gap)}."
        )
    return found + ["So few held-out examples say little. Label more for a score to trust."] * (len(after) < FEW)


def save_with_card(
    fitted: Fitted, start: Saved | Pretrained, data: str, train: pd.DataFrame, notices: list[str], out: Path
) -> list[str]:
    after, findings = fitted.after, _findings(fitted, start.name, train)
    result = accuracy(after)
    tested = (
        f"On {len(after):,} examples held out from its own training data it was right in {result['value']:.0f}% "
        f"(probably {result['low']:.0f}% to {result['high']:.0f}%)."
    )
    labels = [
        (name, int((train["label"] == name).sum()), len(own), with_interval(accuracy(own)))
        for name in fitted.model.classes
        for own in [after[after["label"] == name]]
    ]
    values = {"name": out.resolve().name, "data": data, "fitted": fitted, "findings": findings, "notices": notices}
    values |= {"labels": labels, "macro_f1": with_interval(score(after, "macro_f1")), "start": start.name}
    values |= {"encoder": short_name(fitted.model.start.source), "continued": isinstance(start, Saved)}
    save_model(fitted.model, fitted.learnt, out, tested)
    write_card("own_card.md.j2", out, **values)
    return findings
