"""`sentiment-lab train`, and `train_model`."""

import pandas as pd
import pytest

from helpers import load_model, train_model
from helpers.paths import SAMPLE
from helpers.reviews.files.table import open_table
from helpers.reviews.fine_tuning.train import _recipe, _with_found
from helpers.reviews.fine_tuning.training_data import hold_out, training_examples
from helpers.reviews.text import normalized_words
from helpers.training.checkpoint import State

XML = SAMPLE / "semeval14" / "Laptops_Test_Gold.xml"


def examples_of(file):
    return training_examples(open_table(file))


def test_five_stars(command, cases, tmp_path):
    out = command("train", cases / "five_stars.csv", "--model", "small")
    assert "held-out examples, with its 95% interval" in command.said and "say little" in command.said
    assert sorted(path.suffix for path in out.iterdir()) == [".json", ".md", ".safetensors"]
    analysed = command("analyze", cases / "five_stars.csv", "--model", out, "--by", "label", out=tmp_path / "analysed")
    lines = pd.read_csv(analysed / "predictions.csv")
    assert set(lines["prediction"]) == {1, 2, 3, 4, 5} and lines["aspect"].isna().all()
    assert (lines["prediction"] == lines["label"]).sum() >= 10
    assert "whole text" in command("analyze", cases / "five_stars.csv", "--model", out, "--aspects", "x", fails=True)


def test_one_label(command, cases, no_model):
    assert "every row is `positive`" in command("train", cases / "one_label.csv", fails=True)


def test_label_spellings(command, cases, written, no_model):
    assert "slip for 'neutral'" in command("train", written("text,label\nA,pos\nB,neg\nC,netural\n"), fails=True)
    message = command("train", cases / "label_spellings.csv", fails=True)
    assert "'postive' in line 8" in message and "'negative', 'positive'." in message
    mended = written((cases / "label_spellings.csv").read_text().replace("postive", "Pos"))
    assert examples_of(mended)[0]["label"].value_counts().to_dict() == {"positive": 4, "negative": 3}


@pytest.mark.parametrize(
    "labels",
    [
        ["1 star", "2 stars"],
        ["relevant", "irrelevant"],
        ["negative", "very negative"],
        ["positiv", "negativ"],
        ["0", "1"],
        ["grade b", "grade c"],
    ],
)
def test_labels_that_are_merely_alike_stay_apart(labels):
    frame = pd.DataFrame({"text": [f"Text {n}" for n in range(9)], "label": [labels[0]] * 8 + [labels[1]]})
    assert examples_of(frame)[0]["label"].unique().tolist() == labels


def test_every_format_gives_the_same_examples(written, tmp_path):
    columns = ["text", "aspect", "start", "end", "label"]
    rows = examples_of(XML)[0].dropna(subset="label")[columns].reset_index(drop=True)
    rows.to_csv(tmp_path / "a.csv", index=False, sep=";")
    rows.to_excel(tmp_path / "a.xlsx", index=False)
    rows.to_json(tmp_path / "a.jsonl", orient="records", lines=True)
    three = "".join(
        f"{r.text[: r.start]}$T${r.text[r.end :]}\n{r.aspect}\n{r.label.title()}\n" for r in rows.itertuples()
    )
    for file in [tmp_path / "a.csv", tmp_path / "a.xlsx", tmp_path / "a.jsonl", written(three, "a.apc")]:
        pd.testing.assert_frame_equal(examples_of(file)[0][columns], rows)


@pytest.mark.parametrize(("numbers", "labels"), [(["-1", "1"], ["negative", "positive"]), (["0", "1"], ["0", "1"])])
def test_numbers_are_polarities_only_beside_a_minus_one(written, numbers, labels):
    three = "".join(f"The $T$ {n}\nfan\n{number}\n" for n, number in enumerate(numbers))
    assert examples_of(written(three, "a.seg"))[0]["label"].tolist() == labels


def test_rows_that_cannot_be_used_are_told(written):
    content = "text,aspect,label\nA fan and a fan,fan,pos\nA fan and a fan,fan,neg\nToo dear,price,neg\n,x,pos\n"
    examples, notices = examples_of(written(content))
    assert examples["start"].tolist() == [2, 12]
    assert notices[1:] == [
        "Left out 1 row with no text (line 5).",
        "Left out 1 row whose aspect is not in the text (line 4).",
        "Labels: 'positive' 1, 'negative' 1.",
    ]


@pytest.mark.parametrize(("text", "own"), [("review", "stars"), ("snippet", "sentiment"), ("text", "label")])
def test_a_corrected_predictions_file_teaches_its_verdicts(analyze, tmp_path, text, own):
    reviews = ["The screen is really very lovely.", "The battery is really quite dreadful.", "I bought it on a Monday."]
    pd.DataFrame({text: reviews, own: [5, 1, 3]}).to_csv(tmp_path / "file.csv", index=False)
    lines = pd.DataFrame(analyze(tmp_path / "file.csv", "--no-report"))
    assert lines["prediction"].tolist() == ["positive", "negative", ""]
    for corrected in (lines.assign(prediction=["Neutral", "negative", ""]), lines.assign(gold=["neu", "neg", ""])):
        corrected.to_csv(tmp_path / "corrected.csv", index=False, sep=";")
        examples = examples_of(tmp_path / "corrected.csv")[0].fillna({"label": ""})
        assert examples[["aspect", "label"]].to_numpy().tolist() == [
            ["screen", "neutral"],
            ["battery", "negative"],
            ["", ""],
        ]
        assert examples["opinion"].tolist() == lines["opinion"].tolist()


def test_whole_texts_are_held_out():
    examples = examples_of(XML)[0]
    train, held = hold_out(pd.concat([examples, examples.assign(text=examples["text"].str.upper())]), 1)
    assert not set(map(normalized_words, train["text"])) & set(map(normalized_words, held["text"]))
    assert len(train) + len(held) == 2 * len(examples) and 0.1 < len(held) / (2 * len(examples)) < 0.3
    assert set(train["label"].dropna()) == set(examples["label"].dropna())


def test_with_aspects_it_continues_from_the_shipped_model(tmp_path, capsys):
    model = train_model(XML, tmp_path / "mine", model="small", epochs=1)
    assert "Before this training, small scored" in capsys.readouterr().err
    lines = model.predict(["Lovely screen, dreadful battery"])
    assert lines[["aspect", "prediction"]].to_numpy().tolist() == [["screen", "positive"], ["battery", "negative"]]
    assert "continued from the model `small`" in (tmp_path / "mine/README.md").read_text(encoding="utf-8")


def test_aspects_that_the_user_left_unlabelled_are_added_without_a_label(small):
    rows = {"text": ["Lovely screen, dreadful battery", "The soup was cold"], "aspect": ["screen", "soup"]}
    train = examples_of(rows | {"label": ["positive", "negative"]})[0]
    added = _with_found(small._networks["small"], train)[len(train) :]
    assert added[["aspect", "start", "end"]].to_numpy().tolist() == [["battery", 24, 31]]
    assert added["label"].isna().all() and added["sentence_id"].item() == train["sentence_id"].iloc[0]


@pytest.mark.parametrize(
    ("lengths", "batch_size"),
    [([80] * 1_000, 16), ([80] * 20_000, 40), ([80] * 40_000 + [2_000] * 16, 64), ([6_000] * 40, 2), ([10_000], 1)],
)
def test_a_batch_grows_with_the_file_and_shrinks_only_if_many_texts_are_long(small, lengths, batch_size):
    train = pd.DataFrame({"text": ["x" * length for length in lengths], "sentence_id": range(len(lengths))})
    assert _recipe(small._networks["small"], train, True, False, None, 1).batch_size == batch_size


@pytest.mark.parametrize("texts", [100, 40_000])
def test_the_wide_adapters_of_small_learn_at_a_rate_that_a_long_training_survives(small, texts):
    train = pd.DataFrame({"text": "It broke.", "sentence_id": range(texts)})
    recipe = _recipe(small._networks["small"], train, False, False, None, 1)
    assert 2e-4 < recipe.learning_rate < 5e-4  # at 1e-3, a large file ends with one label for all


def test_a_killed_run_resumes_to_the_same_model_and_spares_the_old_one(
    command, tiny_xlmr, cases, monkeypatch, tmp_path
):
    arguments = ["train", XML, "--encoder", tiny_xlmr.folder, "--epochs", "2"]
    whole = command(*arguments, out=tmp_path / "whole")
    out = command("train", cases / "five_stars.csv", "--encoder", tiny_xlmr.folder, "--epochs", "1")
    save = State.save

    def dying(state, path):
        save(state, path)
        if state.history.step == 3:
            raise OSError("killed")

    with monkeypatch.context() as patch:
        patch.setattr(State, "save", dying)
        patch.setattr("helpers.reviews.fine_tuning.train.SAVE_EVERY", 0)
        command(*arguments, fails=True)
    assert load_model(out).classes == list("12345")
    command(*arguments)
    assert "carrying on from step 3" in command.said
    assert (out / "model.json").read_bytes() == (whole / "model.json").read_bytes()  # which names the weights' hash


def test_a_folder_of_other_files_is_not_written_to(command, cases, written, tmp_path, no_model):
    readme, _ = written("Mine", "README.md"), written("{}", "model.json")
    assert "holds other files" in command("train", cases / "five_stars.csv", out=tmp_path, fails=True)
    assert readme.read_text() == "Mine"
