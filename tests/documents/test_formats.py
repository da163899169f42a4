"""Saved files show what they showed. `shown.json` was recorded by the first release."""

import json

import pytest

from erm_gui.documents import format_1
from erm_gui.documents.layers import LAYERS
from erm_gui.documents.lesson import Lesson
from erm_gui.documents.names import DOCKS, SWITCHES
from erm_gui.documents.scene import Scene
from erm_gui.documents.scene_changes import VERSION, changed, difference
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.results.figures import Facts
from tests.documents.test_scene_file import FORMATS
from tests.results.test_markup import as_text

RECORD = json.loads((FORMATS / "shown.json").read_bytes())
JOBS = Jobs()
KNOWN = format_1.LAYERS | format_1.SIDE_PANELS | format_1.CONTROLS


def shown(document):
    scenes = [step.scene for step in document.steps] if isinstance(document, Lesson) else [document]
    return [
        {
            "in view": " ".join(sorted(filter(scene.shows, KNOWN))),
            "place": " ".join([scene.view.workspace, scene.view.page, scene.view.enlarged]),
            "numbers": as_text(RECORD["numbers"], Facts(scene, JOBS)),
        }
        for scene in scenes
    ]


@pytest.mark.parametrize("name", RECORD["files"])
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_saved_file_shows_the_same_layers_panels_and_numbers(name, version, tmp_path):
    document = read_document(FORMATS / f"{name}-{version}.ermlab")
    assert shown(document) == RECORD["files"][name]
    (tmp_path / "again").write_bytes(document_bytes(document))
    assert read_document(tmp_path / "again") == document


@pytest.mark.parametrize("name", ["mixture", "table"])
def test_format_1_loses_no_setting(name):
    path = FORMATS / f"{name}-1.ermlab"
    now = json.loads(document_bytes(read_document(path)))["scene"]
    now["experiment"] |= now["experiment"]["tuning"]
    now["proof"]["runs"] = [now["proof"]["runs"][p] for p in ("coin", "coins", "tube", "data")]
    now["view"]["hidden"] = sorted(name for name in KNOWN if not now["view"]["shown"][name])
    for part, fields in json.loads(path.read_bytes())["scene"].items():
        assert {key: now[part][key] for key in fields} == fields


def test_format_1_leaves_no_setting_to_todays_defaults():
    def keys(fields):
        return {k: keys(v) if isinstance(v, dict) else None for k, v in fields.items()}

    today = json.loads(document_bytes(Scene()))["scene"]
    assert keys(format_1.migrated(format_1.DEFAULTS, "scene")) == keys(today)


def test_a_later_layer_stays_out_of_format_1(monkeypatch):
    monkeypatch.setattr(format_1, "LAYERS", {*LAYERS} - {"earlier"})
    assert not changed(None, {}, 1, "scene").shows("earlier")


def test_format_1_keeps_what_it_could_not_hide():
    later = {*SWITCHES} - KNOWN
    assert {*filter(changed(None, {}, 1, "scene").shows, later)} == {"axes", "numbers", "hints"}


def test_a_step_records_only_the_switch_that_it_turns():
    scene = Scene()
    assert difference(scene, scene.showing("own", True)) == {"view": {"shown": {"own": True}}}


@pytest.mark.parametrize("part", [{"view": {"hidden": 5}}, {"proof": {"runs": [1]}}, {"view": 1}])
def test_a_fault_in_format_1_is_named(part, tmp_path):
    (tmp_path / "a").write_text(
        json.dumps({"format": "erm-lab scene", "version": 1, "scene": part})
    )
    with pytest.raises(InputError, match=f"`scene.{next(iter(part))}"):
        read_document(tmp_path / "a")


def test_every_layer_has_its_words():
    assert {*LAYERS} == {*SWITCHES} - {*DOCKS}


def test_format_2_keeps_a_pin_a_flexible_learner_and_validation():
    scene = read_document(FORMATS / "pinned-2.ermlab")
    numbers = "{true_error} {pinned_error} {pinned_home_error} {new_error} {test_margin} {folds}"
    assert as_text(numbers, Facts(scene, JOBS)) == "0.115 0.500 0.187 0.123 0.078 3"
    assert scene.shows("validation") and scene.shows("interval")
