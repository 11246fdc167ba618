import numpy as np
import pandas as pd
import pytest

from helpers.course.aspects.aoa import AOA
from helpers.course.aspects.attention import attention_run, looks
from helpers.course.aspects.mgan import MGAN
from helpers.course.aspects.ram import RAM
from helpers.course.aspects.tnet import TNet
from helpers.course.runs.lab import Lab
from helpers.course.word_vectors import WordVectors
from helpers.errors import Unrecorded

EXAMPLES = pd.DataFrame(
    [("good keys bad fan", "keys", 5, 9, "positive"), ("bad fan", "fan", 4, 7, "negative")],
    columns=["text", "aspect", "start", "end", "label"],
)


@pytest.mark.parametrize("architecture", [RAM, AOA, MGAN, TNet])
def test_each_example_gets_one_weight_for_each_of_its_words(architecture):
    matrix = np.random.default_rng(0).normal(size=(4, 8))
    model = architecture(WordVectors.from_matrix("made up", ["good", "keys", "bad", "fan"], matrix), size=4)
    weights = [look["weights"] for look in looks(model, EXAMPLES)]
    assert [len(own) for own in weights] == [4, 2]
    assert [sum(own) for own in weights] == pytest.approx([1, 1], abs=0.01)


def test_the_projects_record_does_not_stand_for_another_sentence():
    with pytest.raises(Unrecorded, match="examples"):
        attention_run(Lab("full"), RAM, EXAMPLES)
