import json
from pathlib import Path

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.scene.changes import VERSION
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.tables.data import TableData
from erm_gui.theory.geometry import Box
from erm_gui.theory.presets import PRESETS
from erm_gui.topics.learn.settings import LearnView

FORMATS = Path(__file__).parent / "formats"
TABLE = TableData(("größe", "<b>"), ("no", "=yes"), (0.1, 1e-9, 3), (1, 2, 1e11), (0, 1, 1), 2)
BUSY = (
    Scene()
    .with_source(Source("t.csv", table=TABLE))
    .with_added_point((1 / 3, 0.2), True)
    .with_view(zoom=Box(0, 1, 2, 3))
    .set(LearnView.search, 0.5)
)


@pytest.fixture(scope="module")
def reopen(tmp_path_factory):
    path = tmp_path_factory.mktemp("scenes") / "scene.ermlab"

    def reopen(content):
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return read_document(path)

    return reopen


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def edited(path, value):
    content = holder = json.loads(document_bytes(BUSY))
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return content


@pytest.mark.parametrize("scene", [Scene(), BUSY])
def test_a_scene_comes_back_whole(reopen, scene):
    assert reopen(document_bytes(scene)) == scene


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_saved_as_a_mixture_draws_the_same_sample(reopen, name):
    source = Source(name, label_noise=0.1)
    saved = reopen(msgspec.json.encode(source.as_mixture()))
    first, second = (Scene().with_source(each).experiment.draw.sample() for each in (source, saved))
    assert np.array_equal(first.points, second.points)
    assert np.array_equal(first.labels, second.labels)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("version", VERSION + 1, f"needs a newer ERM Lab: its `version` is {VERSION + 1}"),
        ("format", "other", "`format`"),
        ("scene.experiment.m", 0, "`scene.experiment.m`"),
        ("scene.experiment.m", "many", "`scene.experiment.m`"),
        ("scene.experiment.delta", float("nan"), "`scene.experiment.delta`"),
        ("scene.experiment.class_id", "__import__", "`scene.experiment.class_id`"),
        ("scene.experiment.sead", 1, "unknown field `sead`"),
        ("scene.experiment.source.table.x1", [1], "`scene.experiment.source.table`"),
        ("scene.calculator.k", "2^2^2^99", "`scene.calculator.k`"),
        ("scene.placement.labeling", 16, "`scene.placement.labeling`"),
        ("scene.view.zoom", [0, 0, 0, 1], "`scene.view.zoom`"),
        ("scene.view.shown.pik", True, "`pik` - at `scene.view.shown`"),
        ("scene.view.enlarged", "plain", "`scene.view.enlarged` must be one of"),
        ("scene.proof.runs.coinz", 5, "`coinz` - at `scene.proof.runs`"),
        ("scene.proof.runs.coins", 0, "`scene.proof.runs.coins`"),
        ("scene.experiment.tuning.regularisation", 1, "`scene.experiment.tuning`"),
        ("scene.experiment.tuning.regularization", 0, "`scene.experiment.tuning.regularization`"),
        ("scene.view.workspace", "home", "`scene.view.workspace`"),
    ],
)
def test_a_fault_is_named(reopen, field, value, message):
    with pytest.raises(InputError) as caught:
        reopen(edited(field.split("."), value))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00\xfe", b"[" * 10**5, document_bytes(BUSY)[:300]]
)
def test_a_damaged_file_is_refused(reopen, content):
    with pytest.raises(InputError, match=r"scene\.ermlab"):
        reopen(content)


@given(
    st.sampled_from(list(places(json.loads(document_bytes(BUSY))))[1:]),
    st.sampled_from([None, True, -1, 0, 10**30, 1e308, float("inf"), "", "x", [], [0, 0], {}]),
)
def test_a_hand_edit_is_refused_or_usable(reopen, path, value):
    try:
        scene = reopen(edited(path, value))
    except InputError:
        return
    assert len(scene.experiment.draw.sample()) == scene.experiment.draw.size
