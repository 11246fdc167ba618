"""What Python's users give in place of a file, and what they are told."""

import pandas as pd
import pytest

from helpers import LabError, analyze_reviews
from helpers.errors import in_python
from helpers.progress import notify

COLUMNS = {"review": ["Lovely screen.", "Dreadful battery."], "hotel": ["Mill", "Inn"]}
VERDICTS = ["positive", "negative"]


def test_a_path_a_dict_and_records_give_what_the_dataframe_gives(small, tmp_path):
    frame = pd.DataFrame(COLUMNS)
    frame.to_csv(file := tmp_path / "hotels.csv", index=False)
    for given in (frame, file, COLUMNS, frame.to_dict("records")):
        assert small.predict(given)[["hotel", "prediction"]].to_numpy().T.tolist() == [COLUMNS["hotel"], VERDICTS]
    for given in (frame, file, str(file), COLUMNS, frame.to_dict("records")):
        assert analyze_reviews(given, small).lines["prediction"].tolist() == VERDICTS


def test_a_files_options_are_arguments(small, written):
    file = written("Great\nThe fan is far too loud\n")
    with pytest.raises(LabError, match="`header=0`"):
        analyze_reviews(file, small)
    assert analyze_reviews(file, small, header=0).counts()["reviews"] == 2


def test_predict_tells_what_it_left_out_of_a_file(small, written, capsys):
    assert small.predict(written("Exported in March\nid,text\n1,Lovely screen.\n"))["id"].tolist() == ["1"]
    assert "The header is in line 2" in capsys.readouterr().err


def test_predict_never_opens_a_file_that_a_text_names(small, written):
    name = str(written("text\nLovely screen.\n"))
    assert set(small.predict(name)["text"]) == {name}


@pytest.mark.parametrize("text", ["😍", "10/10", "!", ""])
def test_a_list_holds_texts_even_if_none_has_a_letter(small, text):
    assert small.predict([text])["text"].tolist() == [text]


def test_a_column_by_its_number_or_in_a_list(small):
    numbered = pd.DataFrame(COLUMNS).set_axis([0, 4], axis=1)
    assert small.predict(numbered, text=0)["prediction"].tolist() == VERDICTS
    assert analyze_reviews(numbered, small, text=0, by=4).reviews["group"].tolist() == COLUMNS["hotel"]
    assert analyze_reviews(COLUMNS, small, by=["hotel"]).reviews["group"].tolist() == COLUMNS["hotel"]


@pytest.mark.parametrize(
    ("given", "options", "cause"),
    [
        ("hotels.csv", {}, "hotels.csv is not a file"),
        pytest.param("Lovely screen. " * 50, {}, "is not a file", id="review"),
        ({"review": ["Fine."], "hotel": []}, {}, "all of one length"),
        (COLUMNS, {"text": 4}, "no column '4'"),
        (COLUMNS, {"by": ["hotel", "review"]}, "Name one column"),
        ({"a": ["Fine."], "b": ["Poor."]}, {}, "Name it with `text`"),
        (COLUMNS, {"aspects": ""}, '`aspects="screen,battery"`'),
    ],
)
def test_a_mistake_is_named_in_pythons_words(small, given, options, cause):
    with pytest.raises(LabError, match=cause):
        analyze_reviews(given, small, **options)


def test_notices_name_arguments_too_and_other_words_stay(monkeypatch, capsys):
    monkeypatch.delenv("SENTIMENT_LAB_PROGRESS")
    notify('Drop --title, or add --aspect "".')
    assert capsys.readouterr().out == 'Drop `title`, or add `aspect=""`.\n'
    assert in_python("Add --train for my--text.csv and '--by'.") == "Add --train for my--text.csv and '--by'."
