"""A model from notebook 08, made ready to ship: its files, and a card computed from its record."""

import json
import shutil
from pathlib import Path

from helpers.atomic import atomic
from helpers.course.one_pass.scorecard import scorecard
from helpers.course.records import Run, predictions
from helpers.evaluation.calibration import calibration_error
from helpers.evaluation.formatting import with_interval
from helpers.reviews.model.storage import SETTINGS_FILE, find_model, write_card

CARD = Path(__file__).with_name("card.md.j2")


def ship(run: Run, weights: Path, folder: Path) -> None:
    """Copy the run's model from `weights` to `folder`, with its card."""
    record, tested, saved = run.record, predictions([run]), find_model(weights)
    results = scorecard(tested).set_index("split")
    others = results.loc["other products"]
    reviews = tested.loc[tested["split"] == "other products", "sentence_id"].nunique()
    sentence = (
        f"In a test on {reviews} model-written, model-labelled "
        f"reviews of hotels, phones, clothes, appliances and apps, {others['value']:.0f}% of its verdicts were right. "
        f"On real restaurant and laptop reviews labelled by people, {results.at['rest full', 'value']:.0f}% and "
        f"{results.at['laptop full', 'value']:.0f}% were."
    )
    errors = {domain: calibration_error(tested[tested["split"] == f"{domain} full"]) for domain in ("laptop", "rest")}
    shutil.rmtree(folder, ignore_errors=True)
    with atomic(folder) as draft:
        shutil.copytree(weights, draft)
        settings = json.loads((draft / SETTINGS_FILE).read_bytes()) | {"tested": sentence}
        (draft / SETTINGS_FILE).write_text(json.dumps(settings, indent=2) + "\n", encoding="utf-8")
        scores = [(split, result["measure"], with_interval(result)) for split, result in results.iterrows()]
        megabytes = (draft / saved.weights).stat().st_size / 1e6
        write_card(CARD, draft, record=record, saved=saved, scores=scores, errors=errors, megabytes=megabytes)
