"""`sentiment-lab train`: a model from the user's own labels."""

import re
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from helpers import team
from helpers.data.tables.table import open_table
from helpers.errors import LabError
from helpers.models.pretrained import located
from helpers.models.saved import DEFAULT, find_model, weights_name
from helpers.paths import SHIPPED
from helpers.progress import tell
from helpers.tools.folders import working_in
from helpers.tools.labelled import hold_out, training_examples

if TYPE_CHECKING:
    from helpers.tools.model import Model


def _check_folder(out: Path) -> None:
    if out.resolve().is_relative_to(SHIPPED.resolve()):
        raise LabError(f"{out} holds a model that ships with the project. Choose another --out.")
    visible = out.is_dir() and any(not path.name.startswith(".") for path in out.iterdir())
    if visible and not any(out.glob(weights_name("?" * 12))):
        raise LabError(f"The folder {out} holds other files, and no model of ours. Choose a new or empty --out.")


def _in_order(label: str) -> tuple[float, str]:
    return float(label) if re.fullmatch(r"-?\d+(\.\d+)?", label) else 0, label


def train_to_folder(
    file: str | Path | pd.DataFrame,
    out: Path,
    model: str | Path | None = None,
    encoder: str | None = None,
    text: str | None = None,
    aspect: str | None = None,
    label: str | None = None,
    epochs: int | None = None,
    seed: int = 1,
    encoding: str | None = None,
    sheet: str | None = None,
) -> list[str]:
    """Returns sentences on how good the model is."""
    if model and encoder:
        raise LabError("Start either from a --model or from an --encoder, not both.")
    if seed < 0 or (epochs is not None and epochs < 1):
        raise LabError("--epochs must be 1 or more, and --seed 0 or more.")
    table = open_table(file, [text, aspect, label], encoding, sheet)
    examples, notices = training_examples(table, text, aspect, label)
    train, held_out = hold_out(examples, seed)
    classes = sorted(examples["label"].dropna().unique(), key=_in_order)
    _check_folder(out)
    with working_in(out) as progress:
        start = located(encoder) if encoder else find_model(model or DEFAULT)
        sizes = [part["sentence_id"].nunique() for part in (train, held_out)]
        for notice in [*notices, "Training on {:,} texts, and holding out {:,}.".format(*sizes)]:
            tell(notice)

        from helpers.tools.cards import save_with_card  # torch takes seconds to import, so it waits for the checks
        from helpers.tools.fitting import fit_to

        fitted = fit_to(start, train, held_out, classes, progress, epochs, seed)
        findings = save_with_card(fitted, start, table.name, train, notices, out) if team.leads() else []
    if team.leads():
        shutil.rmtree(progress, ignore_errors=True)
    return team.leaders(findings)


def train_model(
    data: str | Path | pd.DataFrame,
    out: str | Path,
    *,
    model: str | Path | None = None,
    encoder: str | None = None,
    text: str | None = None,
    aspect: str | None = None,
    label: str | None = None,
    epochs: int | None = None,
    seed: int = 1,
    encoding: str | None = None,
    sheet: str | None = None,
) -> "Model":
    """Train on a file or DataFrame of labelled texts, save the model in the folder `out`, and return it.

    The options are those of `sentiment-lab train`. It prints the score on held-out texts, which is also in the card.
    """
    folder = Path(out).expanduser()
    for finding in train_to_folder(data, folder, model, encoder, text, aspect, label, epochs, seed, encoding, sheet):
        tell(finding)
    from helpers.tools.model import load_model

    return load_model(folder)
