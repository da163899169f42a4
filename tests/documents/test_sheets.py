import csv

import numpy as np
import pytest

from erm_gui.storage.sheets import csv_bytes


def rows(sheet):
    return list(csv.reader(csv_bytes(sheet).decode("utf-8-sig").splitlines(keepends=True)))


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "\r=1", " ＝1"])
def test_text_never_becomes_a_formula(text):
    assert rows([(text, [text])]) == [[f"'{text}"], [f"'{text}"]]


def test_numbers_stay_exact_numbers_and_gaps_stay_empty():
    sheet = [('a,"b"', np.array([-1 / 3, np.inf])), ("ε", [None, 7])]
    assert rows(sheet) == [['a,"b"', "ε"], [repr(-1 / 3), ""], ["", "7"]]
