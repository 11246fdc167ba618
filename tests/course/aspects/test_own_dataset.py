import pandas as pd
import pytest

from helpers import LabError
from helpers.course.aspects.own_dataset import from_file
from helpers.course.aspects.post_training import post_train
from helpers.course.display import caption, comparable
from helpers.course.runs.lab import Lab


def rows(contrastive=20, plain=80):
    mixed = [
        (f"Room {number} had a soft bed and a rude porter.", aspect, label)
        for number in range(contrastive)
        for aspect, label in [("bed", "positive"), ("porter", "negative")]
    ]
    single = [(f"Breakfast number {number} was cold again.", "Breakfast", "negative") for number in range(plain)]
    return pd.DataFrame(mixed + single, columns=["text", "aspect", "label"])


@pytest.fixture
def saved(tmp_path):
    def save(table, name="hotel.csv", **options):
        table.to_csv(tmp_path / name, index=False, **options)
        return tmp_path / name

    return save


def texts(dataset):
    return {name: set(table["text"]) for name, table in dataset.splits.items()}


def test_whole_texts_are_split_with_the_contrastive_ones_in_proportion(saved):
    dataset = from_file(saved(rows()))
    found = texts(dataset)
    assert {name: len(own) for name, own in found.items()} == {"train": 70, "dev": 10, "full": 20, "contrastive": 4}
    assert len(found["train"] | found["dev"] | found["full"]) == 100
    assert found["contrastive"] == {text for text in found["full"] if "porter" in text}
    assert dataset.splits["train"]["contrastive"].sum() == 2 * 14
    assert "the test set has 4" in dataset.notices[-1]


def test_neither_the_order_of_the_rows_nor_the_way_of_saving_moves_a_text(saved):
    shuffled = rows().sample(frac=1, random_state=1).rename(columns=str.upper)
    other = saved(shuffled.assign(LABEL=shuffled["LABEL"].str[:3]), "other.csv", sep=";", encoding="utf-16")
    assert texts(from_file(other)) == texts(from_file(saved(rows())))


def test_a_text_that_is_retyped_stays_on_one_side(saved):
    twice = pd.concat([rows(), rows().assign(text=lambda table: table["text"].str.upper())])
    found = {name: {text.lower() for text in own} for name, own in texts(from_file(saved(twice))).items()}
    assert not found["train"] & (found["dev"] | found["full"])


def test_enough_contrastive_texts_draw_no_warning(saved):
    assert not [notice for notice in from_file(saved(rows(250))).notices if "Too few" in notice]


def test_rows_that_the_paper_would_leave_out_are_counted(saved):
    table = rows(0, 30).assign(text=lambda table: table["text"] + " The tea was odd.")
    conflicts = table.assign(aspect="tea", label="conflict")
    dataset = from_file(saved(pd.concat([rows(20, 0), table, conflicts])))
    assert any(notice.endswith("left out: 30.") for notice in dataset.notices)
    assert all("porter" in text for text in texts(dataset)["contrastive"])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (rows(9), "Only 9 of the 89 texts"),
        (rows().drop(columns="aspect"), "has no aspects"),
        (rows().replace({"positive": "5", "negative": "2"}), "the label '2'"),
        (rows().drop(columns="label"), "save the file with the columns"),
        (rows().assign(text=lambda table: table["text"] + " So on." * 300), "over 1,500 characters"),
    ],
)
def test_a_file_that_cannot_serve_is_told_why(saved, table, cause):
    with pytest.raises(LabError, match=cause):
        from_file(saved(table))


def test_a_file_is_the_only_domain_and_stands_beside_no_published_figure(saved, tiny_bert):
    path = saved(rows(), "laptop.csv")
    lab = Lab("quick", ["asc_failure", "reviews"], dataset=str(path), encoder=str(tiny_bert.folder))
    assert lab.profile.domains == ("laptop.csv",) and not lab.data.missing and not comparable(lab)
    assert "Dataset laptop.csv" in caption(lab)
    assert post_train(lab, "laptop.csv")[1] == []
    assert set(lab.data.reviews("laptop.csv").texts) == texts(from_file(path))["train"]
    with pytest.raises(LabError, match="only one of the two"):
        Lab("quick", dataset=str(path), domains="rest")


def test_unlabelled_reviews_that_quote_the_files_test_set_are_left_out(saved):
    path = saved(rows())
    tested = sorted(texts(from_file(path))["full"])[0]
    reviews = saved(pd.DataFrame({"text": [f"We came late. {tested} Never again.", "A fine stay all round."]}), "r.csv")
    lab = Lab("test", ["reviews"], dataset=str(path), reviews=str(reviews))
    assert lab.data.reviews("hotel.csv").texts == ["A fine stay all round."]


def test_mams_keeps_its_published_split_and_borrows_the_restaurant_reviews():
    lab = Lab("test", ["asc_failure", "reviews"], dataset="MAMS")
    assert lab.data.paths["mams reviews"].name == "rest.jsonl"
    splits = lab.data.splits("mams")
    assert len(splits["contrastive"]) and not set(splits["train"]["text"]) & set(splits["full"]["text"])
