import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

from helpers.course.display import SAMPLE_NOTICE, by_domain, caption, show_figure
from helpers.course.plots import use_style
from helpers.course.runs.lab import Lab
from helpers.course.runs.records import Run, read_record
from helpers.course.tweets.treemap import treemap
from helpers.paths import RESULTS


def test_treemap_labels_are_legible_inside_tiles_of_the_right_area():
    counts, labels = pd.Series(1000 / np.arange(3, 54)), ["$x$", "birthday", "Â", "love"] * 12 + ["a"] * 3
    figure, axis = plt.subplots(figsize=(6, 7), layout="constrained")
    figure.draw_without_rendering()
    treemap(axis, counts, "blue", labels)
    areas = np.array([tile.get_width() * tile.get_height() for tile in axis.patches])
    assert areas / areas.sum() == pytest.approx((counts / counts.sum()).tolist())
    assert [text.get_text() for text in axis.texts] == labels
    for tile, text in zip(axis.patches, axis.texts, strict=True):
        assert tile.get_window_extent().count_contains(text.get_window_extent().corners()) == 4
        assert text.get_fontsize() > 7
    plt.close(figure)


@pytest.mark.parametrize(
    ("ends", "expected"), [((0.35, 4.5), ["0.4", "0.6", "1", "2", "3", "4"]), ((0.5, 2e3), ["1", "10", "100", "1,000"])]
)
def test_a_log_axis_shows_plain_numbers_however_short_it_is(ends, expected, tmp_path):
    with plt.rc_context():
        use_style()
        figure, axis = plt.subplots()
        axis.set(yscale="log", ylim=ends)
        show_figure(Lab("test", out=tmp_path), figure, "log", "A title")
    labels = {label.get_position()[1]: label.get_text() for label in axis.get_yticklabels(which="both")}
    assert [text for place, text in sorted(labels.items()) if text and ends[0] < place < ends[1]] == expected


def test_a_caption_names_the_runs_own_model_size_hardware_and_origin():
    record = read_record(next((RESULTS / "full" / "both").rglob("sweep*")))
    lab = Lab("test", ["asc_failure"])
    text = caption(lab, [Run(record, "project record")])
    for part in ("Profile full, redrawn", "all-MiniLM-L6-v2", "5,287 training examples", record["hardware"]):
        assert part in text
    assert SAMPLE_NOTICE not in text and "trained here" not in text
    assert "Profile full, trained here." in caption(lab, [Run(record, "recorded earlier")])
    assert SAMPLE_NOTICE in caption(lab) and SAMPLE_NOTICE in caption(lab, [Run(record | {"sample": True}, "")])


def test_a_caption_does_not_list_several_cpus_but_still_names_a_gpu():
    record = read_record(next((RESULTS / "full" / "both").rglob("sweep*")))
    machines = ["AMD EPYC, 1 thread, fp32", "Intel Xeon, 2 threads, bf16", "NVIDIA T4, fp32"]
    text = caption(Lab("test"), [Run(record | {"hardware": each}, "project record") for each in machines])
    assert text.endswith("On CPUs; NVIDIA T4, fp32.")


def test_domains_stand_side_by_side_in_their_order_and_under_their_names():
    scores = pd.DataFrame({"domain": ["rest", "mine", "laptop"], "model": "RAM", "accuracy": [1, 2, 3]})
    table = by_domain(scores.set_index(["domain", "model"]))
    assert list(table) == [("restaurants", "accuracy"), ("mine", "accuracy"), ("laptops", "accuracy")]
    assert table.loc["RAM"].tolist() == [1, 2, 3]
