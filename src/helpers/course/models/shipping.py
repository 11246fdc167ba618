"""A trained model, made ready to ship: its files, and a card computed from its records."""

from collections.abc import Sequence
from pathlib import Path

from babel import Locale

from helpers.course.models.scorecard import given_aspects, matches, scorecard, side_by_side, tested_sentence
from helpers.course.runs.records import Run
from helpers.evaluation.calibration import calibration_error
from helpers.evaluation.formatting import with_interval
from helpers.evaluation.opinions import MEASURES
from helpers.reviews.languages import ENGLISH
from helpers.reviews.model.storage import SavedModel, copy_model, write_card
from helpers.training import distributed

CARD = Path(__file__).with_name("card.md.j2")
WORSE = 0.5  # points by which a score must have fallen for the card to list it


def ship(
    saved: SavedModel, folder: Path, stages: Sequence[Run], tests: Sequence[Run], earlier: Sequence[Run] = ()
) -> None:
    """Copy the model to `folder`, with a card.

    `stages` are the runs that made it, its teachers' among them, with its own last one at the end. `earlier` are the
    tests of the model that it replaces.
    """
    if not distributed.is_main_process():
        return
    results, names = scorecard(tests), Locale("en").languages
    found = results[results["measure"].isin(list(MEASURES))]
    languages = {code: names[code] for code in found["set"] if code in names}
    copy_model(saved, folder, tested=tested_sentence(results), tested_languages=sorted({ENGLISH, *languages}))
    reported = matches(tests).query("measure == 'confidence'").groupby("set")
    compared = results.merge(scorecard(earlier or tests)[["split", "value"]], on="split", suffixes=("", "_before"))
    write_card(
        CARD,
        folder,
        saved=saved,
        megabytes=(folder / saved.weights).stat().st_size / 1e6,
        stages=[run.record for run in stages],
        tested=tested_sentence(results),
        languages=languages,
        found=side_by_side(found, "set", "measure").fillna("–").to_dict("index"),
        errors={name: calibration_error(rows)["value"] / 100 for name, rows in reported},
        given={row["split"]: with_interval(row) for row in given_aspects(results).to_dict("records")},
        wording={row["split"]: row["value"] for row in results.query("measure == 'accuracy'").to_dict("records")},
        worse=compared[compared["value"] <= compared["value_before"] - WORSE].to_dict("records") if earlier else None,
    )
