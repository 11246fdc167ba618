import pytest

from helpers.course.runs.lab import Lab
from helpers.course.runs.profiles import load_profile
from helpers.errors import LabError


def test_the_profile_is_the_parameter_else_the_environment_else_quick(monkeypatch):
    monkeypatch.setenv("SENTIMENT_LAB_PROFILE", "full")
    assert (load_profile("paper").name, load_profile().name) == ("paper", "full")
    monkeypatch.delenv("SENTIMENT_LAB_PROFILE")
    assert load_profile().name == "quick"


@pytest.mark.parametrize("typed", ["1,2", "1, 2", "[1, 2]", [1, 2], range(1, 3), "1 2 2"])
def test_a_list_may_be_typed_in_the_usual_ways(typed):
    assert load_profile("quick", seeds=typed).seeds == (1, 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"epoch": 2}, "no setting 'epoch'"),
        ({"epochs": 1.5}, "whole numbers"),
        ({"epochs": 0}, "above 0"),
        ({"learning_rate": "nan"}, "above 0"),
        ({"arw_epochs": 1}, "at least 2"),
        ({"domains": "hotel"}, "laptop, rest"),
        ({"seeds": ""}, "at least one"),
        ({"recompute": "maybe"}, "true or false"),
    ],
)
def test_a_wrong_setting_is_named(change, cause):
    with pytest.raises(LabError, match=cause):
        Lab("quick", **change)


def test_a_notebooks_own_settings_follow_the_profile_and_are_typed_like_the_others():
    defaults = {"sizes": {"quick": [10], "full": [20, 30], "sample tweets": [5]}, "rate": {"quick": 0.5}}
    assert [load_profile(name, defaults).sizes for name in ("test", "quick", "paper")] == [(10,), (10,), (20, 30)]
    assert load_profile("quick", defaults, sample_tweets=True).sizes == (5,)
    assert Lab("quick", defaults=defaults, sizes="1,2", rate="2").project().profile.own == {"sizes": (1, 2), "rate": 2}
    with pytest.raises(LabError, match="sizes takes whole numbers"):
        load_profile("quick", defaults, sizes="many")
    with pytest.raises(LabError, match="no setting 'sizes'"):
        load_profile("quick", sizes=1)


def test_papermills_text_false_is_false():
    assert Lab("full", recompute="false").redraws


def test_redrawn_records_never_stand_under_a_changed_setting():
    with pytest.raises(LabError, match="add --train"):
        Lab("full", epochs=1)


def test_full_gives_its_slowest_rows_one_seed_unless_seeds_are_asked_for():
    full = load_profile("full")
    assert full.seeds_of("laptop") == full.seeds_of("rest", "a reader's scheme") == (1, 2, 3)
    assert full.seeds_of("rest", "ABSA-PyTorch") == (1,)
    assert load_profile("full", seeds="4,5").seeds_of("rest", "ABSA-PyTorch") == (4, 5)
    assert len(load_profile("paper").seeds_of("rest", "ABSA-PyTorch")) == 10


def test_the_paper_profile_is_the_papers_job():
    paper = load_profile("paper")
    assert (paper.epochs, paper.arw_epochs, paper.learning_rate, len(paper.seeds)) == (4, 10, 3e-5, 10)
    assert (paper.fine_tune_tweets, paper.fine_tune_epochs, paper.fine_tune_batch) == (0, 1, 512)
    assert paper.tweet_encoder.endswith("roberta-large") and paper.train_embeddings
