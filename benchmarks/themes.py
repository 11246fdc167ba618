"""How many opinions land in the right theme, on oats' hotel reviews with their labelled spans."""

import ast
import json
from pathlib import Path

import pandas as pd
import torch

from helpers.course.downloads import locate
from helpers.encoders.hardware import describe_device
from helpers.encoders.pretrained import short_name
from helpers.evaluation.intervals import proportion
from helpers.reviews.themes.assignment import assign_themes
from helpers.reviews.themes.definitions import GENERAL, OTHER, read_themes
from helpers.reviews.themes.embeddings import FOR_ENGLISH

# A category of oats is an entity and an attribute. These two attributes decide, and otherwise the entity does.
ATTRIBUTES = {"prices": "price", "cleanliness": "cleanliness"}
ENTITIES = {"rooms": "room", "room_amenities": "room", "location": "location", "service": "staff and service"}
ENTITIES |= {"facilities": "facilities", "food_drinks": "food and drink"}
NAMES = list(dict.fromkeys([*ENTITIES.values(), *ATTRIBUTES.values()]))


def labelled(part: str) -> pd.DataFrame:
    """The opinions that fall under one of the seven names."""
    lines = (locate("oats") / "oats" / "hotels" / f"{part}.txt").read_text(encoding="utf-8").splitlines()
    rows = [
        (aspect, opinion, ATTRIBUTES.get(category.split()[1]) or ENTITIES.get(category.split()[0]))
        for line in lines
        for aspect, category, _, opinion in ast.literal_eval(line.rpartition("####")[2])
    ]
    table = pd.DataFrame(rows, columns=["aspect", "opinion", "category"]).replace("NULL", "").dropna()
    return table.query("aspect != '' or opinion != ''").assign(language="en", counted=True)


def rightly_named(opinions: pd.DataFrame, names: list[str]) -> pd.Series:
    """An opinion whose category is not among the names belongs in `other`."""
    expected = opinions["category"].where(opinions["category"].isin(names), OTHER)
    return assign_themes(opinions, read_themes(names))[0]["topic"] == expected


def measure(opinions: pd.DataFrame) -> dict[str, dict[str, float]]:
    """A discovered theme is read as its commonest category. There `general` and `other` are wrong."""
    # In these seven lists of three, every name stands three times, and beside each of the others once.
    threes = [[NAMES[(first + step) % 7] for step in (0, 1, 3)] for first in range(7)]
    found = pd.crosstab(assign_themes(opinions, None, most=15)[0]["topic"], opinions["category"])
    hits = {
        "named": rightly_named(opinions, NAMES).sum(),
        "three named": sum(rightly_named(opinions, names).sum() for names in threes) / len(threes),
        "discovered": found.drop([GENERAL, OTHER], errors="ignore").max(axis=1).sum(),
    }
    shares = {kind: proportion(right, len(opinions)) for kind, right in hits.items()}
    return {
        kind: {key: round(share[key], 1) for key in ("value", "low", "high", "of")} for kind, share in shares.items()
    }


if __name__ == "__main__":
    result = {"encoder": short_name(FOR_ENGLISH), "hardware": describe_device(torch.device("cpu"))}
    result |= {part: measure(labelled(part)) for part in ("dev", "test")}
    Path(__file__).with_suffix(".json").write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(result, indent=2))
