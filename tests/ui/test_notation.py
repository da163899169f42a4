import html
import re
import shutil
import subprocess

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QMenu, QToolButton, QWidget

from erm_gui.cli import main
from erm_gui.scene.source import Source
from erm_gui.storage.json_files import readable
from erm_gui.storage.notation_file import notation_file, notation_named
from erm_gui.tables.data import TableData
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import OWN, LearnView
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.shatter.settings import Placement
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.topics.uniform_convergence.settings import TubeView
from erm_gui.ui.files.reading import Origin
from erm_gui.ui.painting.equation import EquationView
from erm_gui.ui.painting.picture_row import PictureRowView
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.shell.notation_form import NotationForm
from erm_gui.words.courses import SHIPPED
from erm_gui.words.glossary import explained
from erm_gui.words.notation import DEFAULT, in_force
from erm_gui.words.scripts import plain_text
from tests.nonsense import NONSENSE, leftovers
from tests.sweeps import long, long_except
from tests.ui.conftest import QUICK_SCENE, TOPICS, on_page, showing_all
from tests.ui.layout import check_layout

LFD = SHIPPED["lfd"]
EVERYTHING = showing_all(QUICK_SCENE)
LEARN = EVERYTHING.hiding(OWN)
ROWS = np.random.default_rng(0).normal(size=(2, 60))
TABLE = Source(
    "t", table=TableData(("age", "height"), ("no", "yes"), *map(tuple, ROWS.tolist()), (0, 1) * 30)
)
SCENES = {name: on_page(name, EVERYTHING) for name in TOPICS}
SCENES["shatter"] = SCENES["shatter"].set(Placement.points, ((0, 0), (1, 1), (2, 2)))  # none is D
VARIANTS = {
    "pick": LEARN.set(LearnView.fresh, 50),
    "search": LEARN.set(LearnView.search, 0.4),
    "practical": LEARN.with_experiment(learner="svm"),
    "flexible": LEARN.with_experiment(learner="knn"),
    "line": LEARN.with_experiment(class_id="intervals:2", source=Source("stripes")),
    "finite": LEARN.with_experiment(class_id="grid:4", source=Source("square")).set(
        LearnView.bound, "realizable"
    ),
    "rademacher": LEARN.with_experiment(class_id="stump").set(LearnView.bound, "rademacher"),
    "blobs": LEARN.with_source(Source("gaussians")).with_view(blob=0),
    "table": LEARN.with_source(TABLE),
    "kernel": SCENES["trade-off"].set(Ladder.family, "rbf-svm"),
    "hypothesis": SCENES["coin"].set(Flipping.hypothesis_as_coin, True),
    "lines": SCENES["coins"].set(Coins.lines_as_coins, True),
    "chain": SCENES["tube"].set(TubeView.chain, 4),
    "noisy": SCENES["lunch"].set(Lunch.noisy_cells, True),
    **{
        kind: SCENES["data"].having(Calculator, kind=kind, unknown="gamma")
        for kind in ("finite", "realizable", "bits")
    },
    "sine": SCENES["shatter"].having(
        Placement, class_id="sine", points=((0.4, 0), (0.8, 0)), labeling=1
    ),
}


def texts_in(window):
    """All that is written, said or shown under the pointer."""
    found = []
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
        for action in (each for each in menu.actions() if each.isVisible()):
            found += [action.text(), action.toolTip()]
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        found += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        found += [widget.windowTitle(), widget.property("text") or ""]
        if isinstance(widget, QComboBox):
            found += map(widget.itemText, range(widget.count()))
        elif isinstance(widget, EquationView):
            found += [text for term in widget.equation.terms for text in term]
            found += [row.name for row in widget.equation.rows]
        elif isinstance(widget, PictureRowView):
            found += [text for picture in widget.row.pictures for text in picture[:2]]
        elif isinstance(widget, Plot):
            chart, shares = widget.chart, np.random.default_rng(0).random((4, 2))
            found += [getattr(mark, "text", "") for mark in (*chart.marks, *chart.backdrop)]
            found += [
                *chart.titles,
                *map(widget.readout, chart.box.corners[0] + chart.box.size * shares),
            ]
    found = [html.unescape(re.sub(r"</?(b|p|sub|sup|span)\b[^>]*>", "", text)) for text in found]
    return found + list(map(explained, found))


def notation_menu(user):
    (menu,) = (each for each in user.window.findChildren(QMenu) if each.title() == "Notation")
    menu.aboutToShow.emit()
    return {action.text(): action for action in menu.actions() if action.text()}


def choose(user, title):
    notation_menu(user)[title].trigger()
    user.wait()


@pytest.mark.parametrize("name", long_except(SCENES | VARIANTS, "learn", "shatter", "tube"))
def test_no_default_symbol_is_left_once_another_notation_is_chosen(open_window, name):
    user = open_window((SCENES | VARIANTS)[name], size=(1920, 1400))
    for fold in filter(QWidget.isVisible, user.window.findChildren(QToolButton, "fold")):
        fold.click()
    user.wait()
    before = set(texts_in(user.window))
    columns = [panel.panel.columns for panel in user.window.workspace.panels_in_view]
    keys = [[key for key, _ in each(user.results)] for each in filter(None, columns)]
    assert len(leftovers(before)) > 10
    user.window.parts.notations.choose(NONSENSE)
    user.wait()
    for panel in user.window.workspace.topic.panels:
        user.set(user.scene.with_view(enlarged=panel.name))
        assert leftovers(texts_in(user.window)) == []
    sheets = [each(user.results) for each in filter(None, columns)]
    assert [[key for key, _ in sheet] for sheet in sheets] == keys
    cells = (cell for sheet in sheets for _, column in sheet for cell in column)
    assert leftovers(cell for cell in cells if isinstance(cell, str)) == []


def test_dialogs_have_no_default_symbol(user):
    user.window.parts.notations.choose(NONSENSE)
    user.window.commands["export"].trigger()
    user.window.parts.files.preview(Origin(text="age,height,sick\n1,2,no\n3,5,yes\n4,2,no"))
    user.wait()
    assert leftovers(texts_in(user.window)) == []


@pytest.mark.parametrize("id", ["lfd", long("cs229"), long("ssbd"), long("mohri")])
@pytest.mark.parametrize("projecting", [False, long(True)])
def test_nothing_is_clipped_on_a_small_screen(open_window, id, projecting):
    user = open_window(size=(1024, 768))
    choose(user, SHIPPED[id].name)
    if projecting:
        user.window.parts.projector.enlarge(768)
    for page in TOPICS:
        user.set(on_page(page))
        check_layout(user, (1024, 768))


def test_the_choice_is_remembered(open_window, settings):
    user = open_window(settings=settings)
    choose(user, LFD.name)
    assert user.equation().terms[1].name == "out-of-sample error"
    assert settings.value("notation/chosen") == "lfd"
    user.window.parts.notations.choose(DEFAULT, remember=False)
    later = open_window(settings=settings)
    assert later.control("Sample size").toolTip() and later.control("N")
    assert [title for title, each in notation_menu(later).items() if each.isChecked()] == [LFD.name]


def test_a_spoiled_memory_gives_the_default(open_window, settings):
    settings.setValue("notation/chosen", '{"name": "x", "symbols": {"pick": "g"}}')
    open_window(settings=settings)
    assert in_force() == DEFAULT


def test_the_usual_bound_follows_the_notation_unless_another_was_chosen(user):
    choose(user, LFD.name)
    assert user.results.bound.id == user.scene[Calculator.kind] == "vc-classic"
    assert user.window.workspace.results(user.scene.set(LearnView.bound, "vc")).bound.id == "vc"
    user.set(user.scene.set(Calculator.kind, "bits"))
    choose(user, DEFAULT.name)
    assert (user.results.bound.id, user.scene[Calculator.kind]) == ("vc", "bits")


def test_a_lecturer_makes_a_notation_and_a_student_opens_it(open_window, settings, tmp_path):
    user, path = open_window(settings=settings), tmp_path / "course.ermlab"
    choose(user, "Make Your Own…")
    form = user.window.findChild(NotationForm)
    QTest.keyClick(form.start, Qt.Key.Key_Down)
    assert "ERM picks g in ℋ" in form.preview.text()

    def type_pick(text):
        form.symbols["pick"].selectAll()
        QTest.keyClicks(form.symbols["pick"], text)

    type_pick("f")
    assert form.refusal.text().startswith("ERM’s pick and the Bayes classifier cannot both be f")
    assert not form.save.isEnabled()
    type_pick(r"g_{\mathcal D}")
    assert "ERM picks g_𝒟 in ℋ" in form.preview.text() and not form.refusal.text()
    form.save.click()
    user.choose_file(path)
    assert in_force() == notation_named(str(path))
    assert (in_force().name, in_force().vc_bound) == ("My course", "vc-classic")

    choose(user, DEFAULT.name)
    user.window.parts.files.open(path)
    user.wait()
    assert plain_text(user.equation().terms[1].symbol) == "E_out(g_𝒟)"
    path.unlink()
    choose(user, DEFAULT.name)
    assert "My course" in notation_menu(open_window(settings=settings))


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_render_takes_a_notation_from_a_file(qapp, tmp_path):
    file, picture = tmp_path / "course.ermlab", tmp_path / "growth.pdf"
    file.write_bytes(readable(notation_file(NONSENSE)))
    options = ["--panel", "growth", "--size", "800x600", "--notation", str(file)]
    assert main(["render", "shatter", "-o", str(picture), *options]) == 0
    written = subprocess.check_output(["pdftotext", picture, "-"], encoding="utf-8")
    assert NONSENSE.words["size"][0] in written
    assert leftovers(written.splitlines()) == []
    assert in_force() == DEFAULT


@pytest.mark.parametrize("command", [[], ["render", "learn", "-o", "x.png"]])
def test_an_unknown_notation_is_refused(command, capsys):
    assert main([*command, "--notation", "bishop"]) == 2
    assert "not a file, nor one of cs229, lfd, ssbd, mohri" in capsys.readouterr().err
