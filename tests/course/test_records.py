import gzip
import json
import shutil
from collections import defaultdict
from dataclasses import replace
from functools import partial

import pytest

from helpers.course.aspects.bert_dk import PairClassifier
from helpers.course.aspects.post_training import post_train
from helpers.course.aspects.recipes import bert_dk_experiment, train_bert_dk
from helpers.course.display import caption
from helpers.course.runs import records
from helpers.course.runs.identity import describe
from helpers.course.runs.lab import Lab
from helpers.course.runs.records import predictions, read_record
from helpers.course.runs.training import HASHES, encoder_named, train
from helpers.course.tweets.autoprompt import zero_shot
from helpers.course.tweets.classifiers import LabelWords
from helpers.course.tweets.recipes import Sample, fine_tune, learn
from helpers.course.tweets.svm import tfidf_svm
from helpers.encoders.pretrained import pretrained
from helpers.errors import LabError
from helpers.evaluation.intervals import difference, scores
from helpers.paths import CODE_HASHES, RESULTS
from helpers.training.recipe import Recipe
from helpers.training.schemes import ARW, Focal

RECIPE = Recipe(2, 1e-3)
PLAIN = {"suffix": ". It was <mask>.", "words": {"negative": ["terrible"], "positive": ["great"]}}


@pytest.fixture
def run(tiny_bert, laptops):
    small = {name: table.head(12) for name, table in laptops.items()}

    def run(lab=None, architecture=PairClassifier, start=tiny_bert, edit=dict, recipe=RECIPE, scheme=None):
        build = partial(architecture, start)
        return train(
            lab or Lab("test", ["asc_failure"]),
            build,
            edit(small),
            recipe,
            scheme or ARW(),
            domain="laptop",
            model="tiny",
        )

    return run


def test_a_recorded_run_is_not_repeated(run):
    first, second = run(), run()
    assert (first.origin, second.origin) == ("trained now", "recorded earlier")
    assert first.record == second.record


def test_a_record_says_what_was_run_and_holds_no_text(run, laptops, tiny_bert):
    record = run().record
    assert record["settings"]["recipe"]["seed"] == 1
    assert record["settings"]["model"]["arguments"][0]["sha256"] == tiny_bert.sha256
    assert record["data"]["train"]["rows"] == 12
    assert record["hardware"] and record["versions"]["torch"] and record["seconds"] > 0 and record["sample"]
    assert record["predictions"]["full"]["label"] == laptops["full"]["label"].head(12).tolist()
    assert not any(text in str(record) for table in laptops.values() for text in table["text"])


def test_a_changed_setting_data_or_encoder_never_finds_an_old_record(run, tiny_bert):
    run()
    changes = [
        {"recipe": replace(RECIPE, learning_rate=2e-3)},
        {"scheme": ARW(epsilon=0.1)},
        {"start": replace(tiny_bert, sha256="other weights")},
        {"edit": lambda splits: splits | {"train": splits["train"].assign(label="neutral")}},
        {"edit": lambda splits: splits | {"full": splits["full"].assign(text="the screen")}},
    ]
    assert [run(**change).origin for change in changes] == ["trained now"] * 5


def test_an_edited_model_in_a_notebook_cell_gets_a_new_result(run, cell):
    source = "class Mine(PairClassifier):\n def batch(self, rows):\n  return super().batch(rows.assign(aspect={!r}))"
    models = (cell(source.format(aspect), PairClassifier=PairClassifier)["Mine"] for aspect in "aab")
    assert [run(architecture=model).origin for model in models] == ["trained now", "recorded earlier", "trained now"]


def test_a_record_marked_as_sample_is_not_found_once_the_corpora_are_there(run):
    assert [run(lab).record["sample"] for lab in (Lab("test", ["reviews"]), Lab("test"))] == [True, False]


def test_weights_that_are_post_trained_already_can_be_named(tiny_bert, tmp_path):
    shutil.copytree(tiny_bert.folder, tmp_path / "dk_rest")
    start, made = post_train(Lab("test", domain_encoder=str(tmp_path / "dk_{domain}")), "rest")
    assert (start.name, start.sha256, made) == ("dk_rest", tiny_bert.sha256, [])


@pytest.fixture
def project(run, tmp_path, monkeypatch):
    """Makes the default run the project's only record."""
    monkeypatch.setattr(records, "RESULTS", tmp_path / "results")
    with pytest.raises(LabError, match=r"no full records.*--train"):
        run(Lab("full"))
    trained = run(Lab("full", recompute=True))
    assert not (tmp_path / "results").exists()
    shutil.move(tmp_path / "runs" / "records", tmp_path / "results")
    return trained


def test_a_record_with_the_same_settings_is_redrawn(run, project):
    for redrawn in (run(Lab("full")), Lab("quick").experiment("sweep", run)):
        assert (redrawn.origin, redrawn.record, redrawn.edited) == ("project record", project.record, ())


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"recipe": replace(RECIPE, epochs=1)}, "recipe.epochs is 1 here and 2 in the record"),
        ({"scheme": ARW(epsilon=0.1)}, "scheme.epsilon is 0.1 here and 0.0"),
        ({"scheme": Focal()}, "scheme.type is Focal here and ARW"),
        ({"architecture": partial(PairClassifier, train_embeddings=True)}, "model.train_embeddings is True"),
        ({"edit": lambda splits: splits | {"train": splits["train"].head(6)}}, "data.train.rows is 6 here and 12"),
        ({"edit": lambda splits: splits | {"train": splits["train"].assign(label="neutral")}}, "data.train.sha256"),
    ],
)
def test_with_another_setting_full_stops_and_quick_trains(run, project, change, named):
    with pytest.raises(LabError, match=named):
        run(Lab("full"), **change)
    assert Lab("quick").experiment("sweep", partial(run, **change)).origin == "trained now"


def test_a_parameter_reaches_a_redrawn_experiment(run, project):
    def runs(lab):
        return run(lab, recipe=replace(RECIPE, epochs=lab.profile.epochs))

    assert Lab("quick", epochs=2).experiment("ablation", runs).origin == "project record"
    changed = Lab("quick", epochs=1).experiment("ablation", runs)
    assert (changed.origin, changed.settings["recipe"]["epochs"]) == ("trained now", 1)


def test_a_redrawn_run_loads_no_data(project, tiny_bert):
    job = partial(PairClassifier, tiny_bert), lambda: pytest.fail("the data was loaded"), RECIPE, ARW()
    assert train(Lab("full"), *job, domain="laptop", model="tiny").record == project.record


def test_the_pinned_hash_of_an_encoder_is_that_of_its_files():
    name = "sentence-transformers/all-MiniLM-L6-v2"
    assert pretrained(name).sha256 == HASHES[name]


def test_the_projects_own_records_refuse_another_gamma_or_number_of_tweets(monkeypatch, tmp_path):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(tmp_path))  # which is empty, so the sample stands in
    lab = Lab("full", ["asc_failure"])
    assert train_bert_dk(lab, "laptop", {"focal loss": (Focal(gamma=2), 4)})[0].origin == "project record"
    with pytest.raises(LabError, match=r"scheme\.gamma is 5 here and 2 in the record"):
        train_bert_dk(lab, "laptop", {"focal loss": (Focal(gamma=5), 4)})
    with pytest.raises(LabError, match=r"sample\.tweets is 500 here and None"):
        learner = partial(zero_shot, build=partial(LabelWords, encoder_named(lab, "FacebookAI/roberta-base"), **PLAIN))
        learn(lab, learner, Sample(lab, 500, cleaned=True), model="roberta-base", method="zero-shot, plain prompt")
    with pytest.raises(LabError, match="no full records of tweets, someone/roberta-large"):
        fine_tune(lab, encoder_named(lab, "someone/roberta-large"), 1)


def test_an_edited_helper_is_named_in_the_caption(run, project, tmp_path, monkeypatch):
    known = json.loads(CODE_HASHES.read_bytes()) | {"training/losses.py": "as it was released"}
    (tmp_path / "code.json").write_text(json.dumps(known))
    monkeypatch.setattr("helpers.course.runs.lab.CODE_HASHES", tmp_path / "code.json")
    assert "You edited training/losses.py" in caption(Lab("full"), [run(Lab("full"))])


def test_a_record_does_not_stand_for_a_readers_class_of_the_same_name(run, project, cell):
    own = cell("class ARW(Theirs):\n def loss(self, *arguments): return 0", Theirs=ARW)["ARW"]
    with pytest.raises(LabError, match=r"does not fit: scheme\.code"):
        run(Lab("full"), scheme=own())


def test_bert_dk_is_redrawn_in_quick_only_for_a_reader_who_changed_nothing(run, project, tmp_path, monkeypatch):
    def redrawn(lab):
        return bert_dk_experiment(lab, run).origin == "project record"

    assert redrawn(Lab("quick")) and redrawn(Lab("quick", recurrent_epochs=2))
    assert not any(redrawn(Lab("quick", **change)) for change in [{"seeds": 1}, {"reviews": "mine.txt"}])
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(tmp_path))  # which has no corpus
    assert not redrawn(Lab("quick", ["asc_failure"]))


def test_a_caption_says_which_of_its_runs_were_redrawn(run, project):
    theirs = replace(project, origin="project record", record=project.record | {"model": "large"})
    assert "tiny, large (1 run of large redrawn from the project's records)" in caption(Lab("test"), [run(), theirs])


def test_runs_that_share_a_method_but_not_their_settings_are_never_pooled(run):
    first, longer = run(), run(recipe=replace(RECIPE, epochs=3))
    second, other = (run(recipe=replace(RECIPE, seed=2, learning_rate=rate)) for rate in (1e-3, 5e-3))
    relabelled = run(edit=lambda splits: splits | {"train": splits["train"].assign(label="neutral")})

    def judged(*runs):
        return predictions(runs).query("split == 'full'")

    assert len(scores(judged(first, second), ["method"]).loc[0, "seeds"]) == 2
    renamed = replace(second, record=second.record | {"method": "cleaned"})
    for unlike in (longer, other, relabelled, renamed):
        for measure in (partial(scores, by=["split"]), partial(difference, judged(first, unlike))):
            with pytest.raises(ValueError, match="different settings"):
                measure(judged(first, unlike))


@pytest.mark.parametrize(
    ("content", "cause"), [(b"half", "damaged"), (gzip.compress(b'{"format": 99}', mtime=0), "format 99")]
)
def test_an_unreadable_record_is_named(tmp_path, content, cause):
    (tmp_path / "record").write_bytes(content)
    with pytest.raises(LabError, match=cause):
        read_record(tmp_path / "record")


def test_the_committed_records_open_and_come_from_real_data():
    paths = sorted(RESULTS.rglob("*.json.gz"))
    assert len(paths) == len({path.with_name(path.name.rsplit(".", 3)[0]) for path in paths}) > 0
    for record in map(read_record, paths):
        assert not record["sample"]
        assert all(set(columns) <= set(records.KEPT_COLUMNS) for columns in record["predictions"].values())


def test_committed_runs_of_one_encoder_start_from_the_same_weights():
    hashes = defaultdict(set)
    for run in records.project_runs("full"):
        if run.tags["domain"] in ("laptop", "rest"):
            hashes[run.tags["domain"], run.tags["model"]].add(run.record["settings"]["model"]["arguments"][0]["sha256"])
    assert hashes and [model for model, found in hashes.items() if len(found) > 1] == []


def test_a_record_of_cleaned_tweets_does_not_stand_for_raw_ones():
    lab = Lab("full")
    svm = partial(learn, lab, tfidf_svm, model="TF-IDF", method="SVM, 1000 cleaned")
    assert svm(Sample(lab, 1000, cleaned=True)).origin == "project record"
    with pytest.raises(LabError, match=r"sample\.cleaned is False here and True"):
        svm(Sample(lab, 1000))


@pytest.mark.needs("sentiment140")
def test_the_sample_that_a_record_names_gives_the_data_that_it_had(real_data, monkeypatch):
    monkeypatch.setenv("SENTIMENT_LAB_DATA", str(real_data))
    lab, runs = Lab("full", ["sentiment140"]), records.project_runs("full")
    methods = ["fine-tuning, all tweets", "fine-tuning, half the tweets", "fine-tuning, raw", "AutoPrompt"]
    chosen = [run for run in runs if run.tags["method"] in methods]
    assert len(chosen) >= len(methods)
    for run in chosen:
        sample = Sample(lab, **{name: value for name, value in run.settings["sample"].items() if name != "type"})
        drawn, recorded = (
            [table["sha256"] for table in side.values()] for side in (describe(sample()), run.record["data"])
        )
        assert drawn == recorded, run
