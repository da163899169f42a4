"""Saved files show what they showed. Each `shown-N.json` was recorded by format N's release."""

import json

import pytest

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson
from erm_gui.scene import format_1
from erm_gui.scene.changes import VERSION, difference
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import DENSITY
from erm_gui.scene.scene import Scene
from erm_gui.storage.bundled import RESOURCES
from erm_gui.topics.catalog import layers, scene_format
from erm_gui.topics.common.topic import Unknown
from erm_gui.topics.facts import Facts
from erm_gui.topics.learn.settings import INTERVAL, OWN
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.trade_off.settings import VALIDATION
from tests.documents.test_scene_file import FORMATS

RELEASED = 1, 2, 3
RECORDS = {n: json.loads((FORMATS / f"shown-{n}.json").read_bytes()) for n in RELEASED}
FILES = [(1, f"{name}-1") for name in RECORDS[1]["files"]]
FILES += [(n, name) for n in RELEASED[1:] for name in RECORDS[n]["files"]]
JOBS = Jobs()
KNOWN = format_1.LAYERS | format_1.SIDE_PANELS | format_1.CONTROLS
ALWAYS_SHOWN = {"axes", "numbers", "hints"}  # format 1 had them, but no name for them


def to_the_nearest(names, scene):
    """As the records have them. A bound is now shown rounded to its safe side."""

    def written(name):
        try:
            value, style = facts.reading(name.strip("{}"))
        except Unknown:
            return "…"
        return style.nearest(value)

    facts = Facts(scene, JOBS)
    return " ".join(map(written, names.split()))


def in_view(scene):
    return {name for name, layer in layers().items() if scene.shows(layer)}


def shown(document, version):
    scenes = [step.scene for step in document.steps] if isinstance(document, Lesson) else [document]
    unnamed = ALWAYS_SHOWN if version == 1 else set()
    return [
        {
            "in view": " ".join(sorted(in_view(scene) ^ unnamed)),
            "place": " ".join([scene.view.workspace, scene.view.page, scene.view.enlarged]),
            "numbers": to_the_nearest(RECORDS[version]["numbers"], scene),
        }
        for scene in scenes
    ]


def recorded(version, name):
    return RECORDS[version]["files"][name.removesuffix("-1")]


@pytest.mark.parametrize(("version", "name"), FILES)
def test_a_saved_file_shows_the_same_layers_panels_and_numbers(version, name, tmp_path):
    document = read_document(FORMATS / f"{name}.ermlab")
    assert shown(document, version) == recorded(version, name)
    (tmp_path / "again").write_bytes(document_bytes(document))
    assert read_document(tmp_path / "again") == document


def test_what_format_2_leaves_out_means_what_it_did():
    """The second file is the first, with every key as that release read it."""
    sparse, whole = (read_document(FORMATS / f"{n}-2.ermlab") for n in ("sparse", "spelled-out"))
    assert sparse == whole


@pytest.mark.parametrize(("version", "name"), FILES)
def test_a_new_layer_a_new_setting_and_new_defaults_change_no_old_file(
    version, name, monkeypatch, toys, toy_topic
):
    monkeypatch.setitem(vars(DENSITY), "starts_shown", False)
    monkeypatch.setattr(Flipping.runs, "default", 7)
    monkeypatch.setattr(Flipping, "usual", staticmethod(Flipping))
    assert in_view(Scene()) & {"expected", "density"} == {"expected"}
    assert Scene()[Flipping.runs] == 7 and "cells" in Experiment().tuning
    assert shown(read_document(FORMATS / f"{name}.ermlab"), version) == recorded(version, name)


def test_the_newest_format_has_todays_defaults_and_all_of_them():
    """If this fails, see "File formats" in docs/development.md."""
    frozen = json.loads((RESOURCES / "formats" / f"{VERSION}.json").read_bytes())
    assert frozen == json.loads(document_bytes(Scene()))["scene"]


@pytest.mark.parametrize("name", ["mixture", "table"])
def test_format_1_loses_no_setting(name):
    path = FORMATS / f"{name}-1.ermlab"
    now = json.loads(document_bytes(read_document(path)))["scene"]
    now["experiment"] |= now["experiment"]["tuning"]
    now["proof"]["runs"] = [now["proof"]["runs"][p] for p in ("coin", "coins", "tube", "data")]
    now["view"]["hidden"] = sorted(name for name in KNOWN if not now["view"]["shown"][name])
    for part, fields in json.loads(path.read_bytes())["scene"].items():
        assert {key: now[part][key] for key in fields} == fields


def test_format_3_keeps_what_a_student_reads_alone():
    lesson = read_document(FORMATS / "lesson-3.ermlab")
    first, _, squared, *_ = lesson.steps
    assert lesson.question == "What does format 3 add?" and lesson.notation.labels == ("−1", "+1")
    assert first.prediction.goal == "choice" and all(a.reason for a in first.prediction.options)
    assert squared.explanation.startswith("Here we fit") and "regression.degree" in squared.controls


def test_a_step_records_only_the_switch_that_it_turns():
    before, after = map(scene_format().whole, (Scene(), Scene().showing(OWN)))
    assert difference(before, after) == {"view": {"shown": {"own": True}}}


@pytest.mark.parametrize("part", [{"view": {"hidden": 5}}, {"proof": {"runs": [1]}}, {"view": 1}])
def test_a_fault_in_format_1_is_named(part, tmp_path):
    (tmp_path / "a").write_text(
        json.dumps({"format": "erm-lab scene", "version": 1, "scene": part})
    )
    with pytest.raises(InputError, match=f"`scene.{next(iter(part))}"):
        read_document(tmp_path / "a")


def test_format_2_keeps_a_pin_a_flexible_learner_and_validation():
    scene = read_document(FORMATS / "pinned-2.ermlab")
    numbers = "{true_error} {pinned_error} {pinned_home_error} {new_error} {test_margin} {folds}"
    assert to_the_nearest(numbers, scene) == "0.115 0.500 0.187 0.123 0.078 3"
    assert scene.shows(VALIDATION) and scene.shows(INTERVAL)
