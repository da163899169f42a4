from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened
from erm_gui.words.scripts import has_scripts, plain_text, runs, subscript, superscript

E_OUT = "E" + subscript("out")


def test_a_script_passes_through_a_sentence_and_has_a_plain_spelling():
    sentence = say("{error}(g) is small.", error=E_OUT)
    assert runs(sentence) == [("E", ""), ("out", "_"), ("(g) is small.", "")]
    assert plain_text(sentence) == "E_out(g) is small."


def test_a_script_may_have_one_of_its_own():
    power = "N" + superscript("d" + subscript("VC")) + " + 1"
    assert runs(power) == [("N", ""), ("d", "^"), ("VC", "^_"), (" + 1", "")]


def test_a_users_text_has_no_scripts():
    for name in ("petal_width", "x^2", "a<sub>b</sub>", "E_{out}", shortened(E_OUT)):
        assert not has_scripts(name)
        assert runs(name) == [(name, "")]
