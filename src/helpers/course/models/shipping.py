"""A trained model, made ready to ship: its files, and a card computed from its records."""

import json
import shutil
from pathlib import Path
from typing import Any

from helpers.atomic import atomic
from helpers.course.opinions.scorecard import given_aspects, matches, opinion_scores, tested_sentence
from helpers.course.runs.records import Run
from helpers.evaluation.calibration import calibration_error
from helpers.evaluation.formatting import with_interval
from helpers.reviews.model.storage import SETTINGS_FILE, find_model, write_card

CARD = Path(__file__).with_name("card.md.j2")


def ship_with_card(card: Path, run: Run, tested: Run, weights: Path, folder: Path, **values: Any) -> None:
    """Copy the run's model from `weights` to `folder`. `tested` is its test on whole reviews."""
    saved, sentence = find_model(weights), tested_sentence(tested)
    shutil.rmtree(folder, ignore_errors=True)
    with atomic(folder) as draft:
        shutil.copytree(weights, draft)
        settings = json.loads((draft / SETTINGS_FILE).read_bytes()) | {"tested": sentence}
        (draft / SETTINGS_FILE).write_text(json.dumps(settings, indent=2) + "\n", encoding="utf-8")
        megabytes = (draft / saved.weights).stat().st_size / 1e6
        write_card(card, draft, record=run.record, saved=saved, tested=sentence, megabytes=megabytes, **values)


def ship_opinion_model(run: Run, tested: Run, weights: Path, folder: Path) -> None:
    scores: dict[str, dict[str, str]] = {}
    for result in opinion_scores([tested]).to_dict("records"):
        scores.setdefault(result["set"], {})[result["measure"]] = with_interval(result)
    reported = matches([tested]).query("measure == 'confidence'").groupby("set", sort=False)
    errors = {name: calibration_error(rows)["value"] / 100 for name, rows in reported}
    given = [(row["split"], row["measure"], with_interval(row)) for row in given_aspects([tested]).to_dict("records")]
    ship_with_card(CARD, run, tested, weights, folder, scores=scores, errors=errors, given=given)
