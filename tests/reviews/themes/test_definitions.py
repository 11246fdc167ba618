"""Finding and reading a user's themes."""

import pytest

from helpers import LabError
from helpers.reviews.themes.definitions import read_themes


def test_a_code_page_is_named_with_a_cure_that_works(written, capsys):
    read_themes(written("theme\nśniadanie\nłóżko\n", "themes.csv", "cp1250"))
    notice = capsys.readouterr().err
    assert "themes.csv was read as" in notice and "save it as UTF-8" in notice and "--encoding" not in notice


@pytest.mark.parametrize("name", ["results/themes", "reslts/themes", "results/mine", "themes", "~/mine", "C:\\mine"])
def test_a_files_name_without_its_ending_is_no_theme(tmp_path, monkeypatch, name):
    (tmp_path / "results").mkdir()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(LabError, match=r"not a file.*ending"):
        read_themes(name)


def test_a_theme_may_have_a_slash():
    assert [row.theme for row in read_themes("price/value")] == ["price/value"]
