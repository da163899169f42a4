import json

import pytest

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.lessons.built_in_lessons import built_in_lessons
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.scene.scene import Scene
from tests.documents.test_scene_file import BUSY, FORMATS

MIXTURE = read_document(FORMATS / "mixture-1.ermlab")
MINE = Lesson(
    "<i>ĥ</i>",
    (
        Step("a  {m}\n[\n", BUSY, id="first"),
        Step("", BUSY.with_next_sample(), True),
        Step("c", MIXTURE),
        Step("d", Scene()),
    ),
)


@pytest.mark.parametrize("lesson", [MINE, built_in_lessons()["lecture"]])
def test_a_lesson_comes_back_whole(tmp_path, lesson):
    (tmp_path / "a.ermlab").write_bytes(document_bytes(lesson))
    assert read_document(tmp_path / "a.ermlab") == lesson


def test_a_table_is_stored_once():
    assert document_bytes(MINE).count(b'"x1"') == 1


@pytest.mark.parametrize("version", [1, 2])
def test_every_released_format_version_opens(version):
    title, (first, second), homework, *_ = read_document(FORMATS / f"lesson-{version}.ermlab")
    assert not homework
    assert (title, first.caption, first.scene, first.play) == (
        "Two steps",
        "Only {m}?",
        MIXTURE,
        False,
    )
    assert (second.scene, second.play) == (MIXTURE.with_next_sample(), True)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"scene": {}}, "`caption` - at `steps[1]`"),
        ({"caption": "", "task": {"goal": "guess"}}, "`steps[1].task.goal` must be one of"),
        ({"caption": "", "id": "first"}, "`steps[1].id` is that of an earlier step"),
        ({"caption": "x" * 2001}, "`steps[1].caption`"),
        ({"caption": "", "scene": {"experiment": {"m": "x"}}}, "`steps[1].scene.experiment.m`"),
        ({"caption": "", "scene": {"ladder": {"m": 1}}}, "`steps[1].scene.ladder.m`"),
        ({"caption": "", "scene": {"vew": {}}}, "`vew` - at `steps[1].scene`"),
    ],
)
def test_a_fault_is_named(tmp_path, step, message):
    content = json.loads(document_bytes(MINE))
    content["steps"][1] = step
    (tmp_path / "a.ermlab").write_text(json.dumps(content))
    with pytest.raises(InputError) as caught:
        read_document(tmp_path / "a.ermlab")
    assert message in str(caught.value)
