"""A model from notebook 08, made ready to keep: its files, and a card computed from its record."""

from pathlib import Path

from helpers.course.lab import Lab
from helpers.course.one_pass.scorecard import scorecard
from helpers.course.opinions.plans import CORPORA, run_tests
from helpers.course.opinions.shipping import ship_with_card
from helpers.course.records import Run, predictions
from helpers.evaluation.calibration import calibration_error
from helpers.evaluation.formatting import with_interval
from helpers.reviews.model.storage import SavedModel, find_model

CARD = Path(__file__).with_name("card.md.j2")


def run_on_unseen_reviews(lab: Lab, size: str, saved: SavedModel) -> Run:
    """Let a model of aspects read whole reviews unaided. Its record must not take the name of a shipped model's."""
    return run_tests(lab, f"{size} of notebook 08", saved, {"unseen": lab.data.opinion_tests()["unseen"]})


def ship_tested(run: Run, on_reviews: Run, weights: Path, folder: Path) -> None:
    """Copy the run's model from `weights` to `folder`. `on_reviews` is its test on whole reviews."""
    tested = predictions([run])
    errors = {domain: calibration_error(tested[tested["split"] == f"{domain} full"]) for domain in ("laptop", "rest")}
    scores = [(row["split"], row["measure"], with_interval(row)) for row in scorecard(tested).to_dict("records")]
    ship_with_card(CARD, run, on_reviews, weights, folder, scores=scores, errors=errors)


def ship(lab: Lab, run: Run, folder: Path) -> None:
    """Test a model that this lab trained on whole reviews, as notebook 13 does, and then ship it."""
    own, weights = Lab(lab.profile.name, CORPORA, lab.out, recompute=True), lab.weights_folder(run.record["key"])
    ship_tested(run, run_on_unseen_reviews(own, run.tags["method"], find_model(weights)), weights, folder)
