from PySide6.QtWidgets import QToolTip

from erm_gui.documents.scene_file import document_bytes
from erm_gui.topics.how_much_data.settings import Calculator
from tests.ui.conftest import QUICK_SCENE

CALCULATOR = QUICK_SCENE.with_view(workspace="bounds", page="data")


def test_a_number_box_refuses_what_reads_two_ways(user):
    for typed, readings in (("5.000", "5000 or 5"), ("2,5", "25 or 2.5")):
        user.type("m", typed)
        assert user.scene == QUICK_SCENE
        assert QToolTip.text().endswith(f"{typed} could mean {readings}")


def test_so_does_the_calculator(open_window):
    user = open_window(scene := CALCULATOR.having(Calculator, kind="finite", unknown="gamma"))
    for name, typed in (("k", "7.000"), ("m", "5.000"), ("m", "2,5")):
        user.type(name, typed)
        assert user.scene == scene
        assert f"{typed} could mean" in QToolTip.text()


def test_a_scene_saved_with_such_a_k_keeps_its_value(user, tmp_path):
    scene = CALCULATOR.having(Calculator, kind="finite", k="5.000")
    (tmp_path / "a.ermlab").write_bytes(document_bytes(scene))
    user.window.parts.files.open(tmp_path / "a.ermlab")
    user.wait()
    assert user.equation("calculator").numbers[0] == "5"
