"""`sentiment-lab audit`."""

import json
import subprocess
import sys

import pandas as pd
import pytest
import torch
import transformers
from tiny_encoders import save_tiny

from helpers.paths import SAMPLE
from helpers.reviews.audit.predictions import collect_predictions

HEADER = "text,aspect,label,prediction\n"


@pytest.fixture
def audit(command):
    return lambda *arguments: json.loads((command("audit", *arguments) / "audit.json").read_text())


def test_the_blind_model(audit, cases):
    found = audit(cases / "blind_model.csv")
    keys = ["accuracy", "contrastive_accuracy", "contrastive_sentences_right", "one_label_rate"]
    assert [found[key] for key in keys] == pytest.approx([6 / 9, 3 / 6, 0, 1])
    assert [found["blind_ceiling"], found["contrastive_blind_ceiling"]] == pytest.approx([6 / 9, 3 / 6])
    assert found["intervals"]["one_label_rate"] == pytest.approx([0.4385, 1], abs=1e-3)
    assert found["accuracy_without_aspect"] is found["calibration_error"] is None
    assert "seems to ignore" in found["verdict"]


def test_other_spellings_order_and_columns_give_the_same(audit, cases, tmp_path):
    table = pd.read_csv(cases / "blind_model.csv").sample(frac=1, random_state=0)
    table["label"] = table["label"].str[:3].str.upper()
    table["prediction"] = table["prediction"].map({"positive": "1.0", "negative": "-1"})
    table.set_axis(["Sentence", "Term", "Gold", "mine"], axis=1).to_excel(tmp_path / "other.xlsx", index=False)
    clean, other = audit(cases / "blind_model.csv"), audit(tmp_path / "other.xlsx", "--prediction", "MINE")
    assert all(other[key] == clean[key] for key in ("accuracy", "one_label_rate", "verdict"))


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [("good bad", "looks at the aspect"), ("good good", "mostly ignores"), ("bad good", "too often gets them wrong")],
)
def test_the_verdict_follows_the_behaviour(audit, written, answers, verdict):
    first, second = answers.split()
    rows = "".join(f"Tea {n} and cake,tea,good,{first}\nTea {n} and cake,cake,bad,{second}\n" for n in range(30))
    assert verdict in audit(written(HEADER + rows))["verdict"]


def test_a_file_with_no_contrastive_sentence_cannot_answer(audit, written):
    found = audit(written(HEADER + "Good tea,tea,pos,pos\nGood tea,tea,neg,pos\nBad cake,cake,neg,neg\nOk,x,,neg\n"))
    assert "cannot answer" in found["verdict"] and found["contrastive_accuracy"] is found["one_label_rate"] is None
    assert (found["examples"], found["rows_left_out"]) == (3, 1) and "Left out 1 row with no label (line 5)." in found[
        "notices"
    ]


def test_confidence_and_blind_predictions_are_read_from_the_file(audit, written):
    rows = "Tea; cake,tea,pos,pos,90%,neg\nTea; cake,cake,neg,neg,70%,neg\n"
    found = audit(written(HEADER.strip() + ",confidence,prediction_without_aspect\n" + rows))
    assert [found["calibration_error"], found["accuracy_without_aspect"]] == pytest.approx([0.2, 0.5])
    blank = written(HEADER.strip() + ",confidence,prediction_without_aspect\n" + rows.replace("%,neg", "%,"))
    assert audit(blank)["accuracy_without_aspect"] is None


@pytest.mark.parametrize(
    ("right", "said"), [(30, "can be read as a probability"), (48, "not sure enough"), (15, "it is too sure")]
)
def test_many_sure_answers_do_not_hide_misjudged_doubts(command, written, right, said):
    rows = [f"Tea {n},tea,pos,pos,0.999" for n in range(500)]
    rows += [f"Cake {n},cake,pos,{'pos' if n < right else 'neg'},0.6" for n in range(50)]
    out = command("audit", written("\n".join([HEADER.strip() + ",confidence", *rows])))
    assert json.loads((out / "audit.json").read_text())["calibration_error"] < 0.05
    assert said in (out / "report.html").read_text(encoding="utf-8")


def test_our_model_on_a_named_set(audit):
    found = audit("other-products", "--model", "small")
    assert found["examples"] == 318 and found["verdict"].startswith("The model looks at the aspect")
    assert found["contrastive_accuracy_without_aspect"] <= found["contrastive_blind_ceiling"]
    assert found["contrastive_accuracy"] > found["contrastive_blind_ceiling"]


def test_our_model_answers_as_predict_does_and_in_any_language(small, cases, written, tmp_path):
    extra = "Das Frühstück war kalt und der Kellner war sehr unhöflich.,Kellner,negative,\nToo dear,price,negative,\n"
    file = written((cases / "blind_model.csv").read_text() + extra)
    audited = collect_predictions(file, tmp_path / "out", "small")
    expected = small.predict(cases / "blind_model.csv")
    assert audited.examples["prediction"][:9].tolist() == expected["prediction"].tolist()
    assert audited.examples["confidence"][:9].tolist() == pytest.approx(expected["confidence"].tolist(), abs=1e-4)
    assert audited.examples.groupby("text")["blind"].nunique().eq(1).all()
    assert audited.notices == ["Left out 1 row whose aspect is not in the text (line 12)."]


def test_a_users_own_file_needs_nothing_of_the_course(cases, tmp_path):
    code = "import sys; from helpers.cli import main; sys.exit(main(sys.argv[1:]) or 'helpers.course' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, "audit", cases / "blind_model.csv", "--out", tmp_path / "out"])
    assert done.returncode == 0


@pytest.fixture(scope="module")
def pair_model(tiny_bert, tmp_path_factory):
    folder, names = tmp_path_factory.mktemp("pairs"), {0: "POS", 1: "Negative", 2: "neutral"}
    return save_tiny(folder, transformers.BertForSequenceClassification, tiny_bert.tokenizer(), id2label=names).folder


@pytest.mark.parametrize("aspect_first", [False, True])
def test_a_pair_classifier_is_run_as_its_library_runs_it(pair_model, cases, tmp_path, aspect_first):
    examples = collect_predictions(
        cases / "blind_model.csv", tmp_path, str(pair_model), aspect_first=aspect_first
    ).examples
    network = transformers.AutoModelForSequenceClassification.from_pretrained(pair_model)
    for row in examples.itertuples():
        pair = (row.aspect, row.text) if aspect_first else (row.text, row.aspect)
        inputs = transformers.AutoTokenizer.from_pretrained(pair_model)(*pair, return_tensors="pt")
        confidence, choice = torch.softmax(network(**inputs).logits[0].detach(), 0).max(0)
        assert row.prediction == ["positive", "negative", "neutral"][choice]
        assert row.confidence == pytest.approx(float(confidence), abs=1e-5)


def test_a_text_too_long_for_a_pair_classifier_is_not_cut_silently(audit, pair_model, written):
    found = audit(written(f"text,aspect,label\n{'so ' * 600}fan,fan,neg\nfan,fan,neg\n"), "--model", pair_model)
    assert found["notices"] == ["Left out 1 row too long for this model (line 2)."]


@pytest.mark.parametrize("name", ["semeval-laptop", "contrastive", "mams", "ARTS-restaurant"])
def test_the_corpora_by_name(audit, pair_model, monkeypatch, name):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(SAMPLE))
    found = audit(name, "--model", pair_model)
    if name.startswith("ARTS"):
        assert found["examples"] == 37 and 0 <= found["robustness_score"] <= 1
    else:
        assert found["contrastive_sentences"] > 0 and found["robustness_score"] is None


def test_an_encoder_without_a_classifier_is_refused(command, tiny_bert, cases):
    arguments = ["audit", cases / "blind_model.csv", "--model", tiny_bert.folder]
    assert "--classes" in command(*arguments, fails=True)
    assert "no trained classifier" in command(*arguments, "--classes", "neg,pos", fails=True)


def test_a_target_that_holds_the_labels_is_not_also_the_aspect(command, written):
    file = written("text,target,prediction\nGood tea,pos,pos\n")
    assert "--aspect" in command("audit", file, "--label", "target", fails=True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("text,aspect,label\nGood tea,tea,pos\n", "--prediction, or give a --model"),
        ("text,label,prediction\nGood tea,pos,pos\n", "--aspect"),
        (HEADER + "Good tea,tea,positive,2\n", "same words"),
        (HEADER + "Bad tea,tea,-1,0\nGood tea,tea,1,2\n", "same words"),
        (HEADER + "Good tea,tea,positive,positive\nBad tea,tea,negative,postive\n", "'postive' in line 3"),
        (HEADER.strip() + ",confidence\nGood tea,tea,pos,pos,high\n", "'high' in line 2"),
    ],
)
def test_a_mistake_is_named(command, written, content, cause):
    assert cause in command("audit", written(content), fails=True)
