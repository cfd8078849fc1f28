import math

import pytest

from halimeda_perception.outputs import write_csv


def test_text_stays_text_and_unknown_stays_empty(tmp_path):
    write_csv(tmp_path / "a.csv", ["name", "value"], [["=1+1", -2.5], ["b", math.nan], ["c", None]])
    assert (tmp_path / "a.csv").read_text().splitlines() == ["name,value", "'=1+1,-2.5", "b,", "c,"]


def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(tmp_path):
    def rows():
        yield ["half"]
        raise OSError("No space left on device")

    (tmp_path / "a.csv").write_text("earlier")
    with pytest.raises(OSError, match="No space"):
        write_csv(tmp_path / "a.csv", ["name"], rows())
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a.csv", "earlier")]
