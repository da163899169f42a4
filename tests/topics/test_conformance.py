"""What holds for every topic. None of it needs Qt, and one test makes sure of that."""

import io
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageFont
from pymupdf_fonts import myfont

from erm_gui.charts import Chart, Label, Size, Surface, Theme
from erm_gui.charts.chart import Strip
from erm_gui.charts.labels import place_labels
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.layers import CHALLENGE
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.topics import catalog
from erm_gui.topics.trade_off.settings import Ladder
from tests.toy_topic import DICE

JOBS = Jobs()
TOPICS = [*catalog.TOPICS, DICE]
PANELS = [pytest.param(topic, panel, id=panel.name) for topic in TOPICS for panel in topic.panels]


@cache
def font(pixels, bold):
    return ImageFont.truetype(io.BytesIO(myfont("figbo" if bold else "figo")), pixels)


def ruler(text, pixels, bold):
    lines = text.split("\n")
    return max(map(font(pixels, bold).getlength, lines)), 1.2 * pixels * len(lines)


def quick_scene(topic):
    scene = Scene().with_experiment(trials=3, m_range=(5, 100)).set(Ladder.trials, 8)
    for kind in (kind for kind in topic.settings if "runs" in kind.fields):
        scene = scene.set(kind.runs, 3)
    return scene


@pytest.mark.parametrize(("topic", "panel"), PANELS)
@pytest.mark.parametrize("truth", [True, False])
def test_a_panel_is_drawn_and_every_label_finds_a_place_of_its_own(topic, panel, truth):
    results, theme = topic.results(quick_scene(topic).showing(TRUTH, on=truth), JOBS), Theme()
    size = Size(*((720, 480) if panel is topic.panels[0] else (420, 420)), theme, ruler)
    picture = panel.draw(results, theme, size)
    assert isinstance(picture, panel.shape) and panel.sentence(results)
    if panel.columns:
        assert len({len(list(values)) for _, values in panel.columns(results)}) == 1
    if isinstance(picture, Chart):
        strips = [
            part.chart for part in (*picture.above, *picture.below) if isinstance(part, Strip)
        ]
        for chart in filter(None, (picture, picture.beside, *strips)):
            marks = [*chart.backdrop, *chart.marks]
            tags = place_labels(Surface(size.width, size.height, chart.box, theme), marks, ruler)
            assert [tag.text for tag in tags] == [m.text for m in marks if isinstance(m, Label)]
            for a, b in combinations((tag.edges for tag in tags), 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_all_that_works_with_qt_blocked():
    code = (
        "import sys, pytest; sys.modules.update(PySide6=None, pyqtgraph=None); "
        "sys.exit(pytest.main(sys.argv[1:]))"
    )
    options = (
        "-q",
        "-p",
        "no:pytest-qt",
        "-W",
        "ignore:Unknown config",
        "-k",
        "finds_a_place and True",
    )
    run = subprocess.run(
        [sys.executable, "-c", code, __file__, *options],
        capture_output=True,
        cwd=Path(__file__).parents[2],
        encoding="utf-8",
    )
    assert f"{len(PANELS)} passed" in run.stdout, run.stdout


def test_no_name_stands_for_two_things():
    panels = [panel for topic in TOPICS for panel in topic.panels]
    layers = [each for group in (*panels, *TOPICS) for each in group.layers]
    for things in (
        TOPICS,
        [*panels, *layers, TRUTH, CHALLENGE],
        [each for topic in TOPICS for each in topic.quantities],
        [each for topic in TOPICS for each in topic.statements],
    ):
        distinct = {id(each): each.name for each in things}
        assert max(Counter(distinct.values()).values()) == 1
    keys = [s.path for topic in TOPICS for kind in topic.settings for s in kind.fields.values()]
    assert len(keys) == len({*keys})


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_defaults_are_within_their_limits_and_play_leads_on(topic):
    for kind in topic.settings:
        kind().validate(kind.section)
    scene = quick_scene(topic)
    animation = topic.animation(scene, JOBS)
    assert (animation[0] if animation else animation.start) != scene
    assert topic.another(scene) != scene
