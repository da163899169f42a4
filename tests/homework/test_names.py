"""Spellings of one name, and the name of a file of answers."""

import pytest

from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.homework.names import normalized
from erm_gui.lessons.lesson import Lesson


@pytest.mark.parametrize(
    "spellings",
    [
        ("İpek Işık", "İPEK IŞIK", "ipek ışık"),
        ("Οδυσσέας Μάιος", "ΟΔΥΣΣΕΑΣ ΜΑΪΟΣ"),
        ("O'Neil", "O’Neil", "O´Neil", "Oʼneil"),
        ("Ann-Li", "\u200eAnn\u2011Li\u200b", "\ufeffAnn-L\u00adi\ufe0f "),
    ],
)
def test_spellings_of_one_name_agree(spellings):
    assert len(set(map(normalized, spellings))) == 1


def test_other_names_stay_apart():
    names = "Zoë", "Zoe", "राम", "रमा", "Şen", "Sen"
    assert len(set(map(normalized, names))) == len(names)


def test_an_invisible_name_is_none():
    with pytest.raises(InputError, match="A name or number needs"):
        Answers.blank(Lesson("Sheet"), "\u200b\u3164")


def test_the_name_of_the_file_has_the_title_and_every_vowel():
    stem = Answers.blank(Lesson("Sheet 1/2: \ud800?"), "प्रिया शर्मा").file_stem
    assert stem == "answers-Sheet-1-2-प्रिया-शर्मा"
    assert len(Answers.blank(Lesson("𠮷" * 80), "𠮷" * 80).file_stem.encode()) < 160
